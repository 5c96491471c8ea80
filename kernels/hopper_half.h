/* The product of f16, bf16 or int8 operands, which the tensor cores read straight from the stages. */
#ifndef GS_HOPPER_HALF_H
#define GS_HOPPER_HALF_H

#include "hopper_load.h"

/* An unaligned line is copied as the aligned grains that cover it, and then shifted into place. The last
 * grain waits apart from the stage. */
constexpr u32 grain_bytes = plan::grain_bytes, grain_chunks = grain_bytes / chunk_bytes;

template <typename Operand> DEVICE u32 last_grains_at(u32 slot)
{
    return shared_base() + plan::extra_at + (slot * stage_lines + Operand::first_line) * grain_bytes;
}

template <typename Operand, bool is_whole> DEVICE void copy_eight_chunks(u32 slot, const window &from)
{
    constexpr u32 lines_at_once = producer_threads / 8;
    const u32 first = producer_index() / 8, chunk = producer_index() % 8;
    const u64 start = from.origin + first * from.ld_bytes;
    const int place = chunk * chunk_bytes - start % grain_bytes;
    const u32 to = lines_at<Operand>(slot) + chunk_offset(first, chunk);
    u64 address = start + place;
    UNROLLED_FOR (u32 line = 0; line < Operand::panel_lines; line += lines_at_once) {
        if (line + lines_at_once > Operand::panel_lines && line + first >= Operand::panel_lines)
            break;
        UNROLLED_FOR (u32 panel = 0; panel < Operand::panels; panel++) {
            const u32 target = to + (panel * Operand::panel_lines + line) * line_bytes;
            const u32 bytes = clamp(from.bytes - place - panel * line_bytes, chunk_bytes);
            if (is_whole)
                copy_chunk(target, address + panel * line_bytes);
            else
                copy_chunk(target, address + panel * line_bytes,
                           (int)(line + first) < from.lines ? bytes : 0);
        }
        address += lines_at_once * from.ld_bytes;
    }
}

template <typename Operand> DEVICE void copy_last_grains(u32 slot, const window &from)
{
    UNROLLED_FOR (u32 first = 0; first < Operand::lines * grain_chunks; first += producer_threads) {
        const u32 chunk = first + producer_index(), index = chunk / grain_chunks;
        const u32 line = Operand::along_k ? index : index % tile_k;
        const u32 end = (Operand::along_k ? 1 : index / tile_k + 1) * line_bytes;
        const u64 address = from.origin + line * from.ld_bytes + end;
        const int before_end = address % grain_bytes - chunk % grain_chunks * chunk_bytes;
        const u32 bytes = (int)line < from.lines ? clamp(from.bytes - end + before_end, chunk_bytes) : 0;
        if (index < Operand::lines && before_end > 0)
            copy_chunk(last_grains_at<Operand>(slot) + chunk * chunk_bytes, address - before_end, bytes);
    }
}

template <typename Operand> DEVICE void copy_lines(u32 slot, const window &from)
{
    if (from.lines == Operand::panel_lines && from.bytes == Operand::panels * line_bytes)
        copy_eight_chunks<Operand, true>(slot, from);
    else
        copy_eight_chunks<Operand, false>(slot, from);
    copy_last_grains<Operand>(slot, from);
}

/* Moves lines to where the tensor cores expect them, in place: each thread takes whole lines. */
template <typename Operand> DEVICE void realign_lines(const gs_kernel_args &args, u32 slot, u32 origin)
{
    if (Operand::is_mapped(args))
        return;
    /* Y starts with the threads that X left idle. */
    const u32 first = (producer_index() - Operand::first_line) % producer_threads;
    const u32 shift = (origin + first * (u32)Operand::ld_bytes(args)) % grain_bytes; /* the same for all */
    ROLLED_FOR (u32 line = first; line < Operand::lines && shift != 0; line += producer_threads) {
        const u32 start = lines_at<Operand>(slot) + chunk_offset(line, 0);
        u32 words[32 + 4 * grain_chunks];
        UNROLLED_FOR (u32 chunk = 0; chunk < 8; chunk++)
            read_chunk(words, chunk, start ^ chunk * chunk_bytes);
        UNROLLED_FOR (u32 chunk = 0; chunk < grain_chunks; chunk++)
            read_chunk(words, 8 + chunk,
                       last_grains_at<Operand>(slot) + line * grain_bytes + chunk * chunk_bytes);
        shift_words<grain_bytes>(words, shift);
        UNROLLED_FOR (u32 chunk = 0; chunk < 8; chunk++)
            in_shared<u32x4>(start ^ chunk * chunk_bytes) = shifted_chunk(&words[4 * chunk], shift);
    }
}

/* What the producers do to a stage once it has landed. */
struct preparer {
    static constexpr bool is_needed = !plan::is_aligned;
    stage_cursor stage;

    DEVICE void prepare(const gs_kernel_args &args, u32 origin_x, u32 origin_y)
    {
        stage.wait_for(LANDED);
        realign_lines<X>(args, stage.slot, origin_x);
        realign_lines<Y>(args, stage.slot, origin_y);
        publish_shared();
        stage.announce(READY);
        stage.advance();
    }
};

/* 64 rows take 64 lines, whichever way the operand lies. */
template <typename Operand> DEVICE u64 describe_rows(u32 slot, u32 row)
{
    return describe_matrix(lines_at<Operand>(slot) + row * line_bytes, tile_k * line_bytes, 8 * line_bytes,
                           true);
}

template <typename Operand> DEVICE u64 at_depth(u64 matrix, u32 k)
{
    return advance_matrix(matrix, k * (Operand::along_k ? plan::element_bytes : line_bytes));
}

struct multiplier {
    stage_cursor stage;

    DEVICE void start_step(tile_sums &sums, u32 warp) const
    {
        const u64 x = describe_rows<X>(stage.slot, warp / 4 * plan::blocks * 64);
        const u64 y = describe_rows<Y>(stage.slot, 0);
        stage.wait_for(preparer::is_needed ? READY : LANDED);
        mma_begin();
        UNROLLED_FOR (u32 k = 0; k < tile_k; k += tile_k / 4)
            UNROLLED_FOR (u32 block = 0; block < plan::blocks; block++)
                mma_add(sums[block], at_depth<X>(advance_matrix(x, block * 64 * line_bytes), k),
                        at_depth<Y>(y, k));
        mma_commit();
    }

    /* Each step starts before the one before it has ended, so that the tensor cores never drain. `chores`
     * gets a function that starts all steps before a given one, and works while they run. */
    template <typename Chores>
    DEVICE void multiply(const gs_kernel_args &, const work &tile, u32 warp, tile_sums &sums, Chores chores)
    {
        stage_cursor previous;
        u32 step = 0;
        UNROLLED_FOR (block_sums &block : sums)
            pin(block);
        chores([&](u32 end) ALWAYS_INLINE {
            ROLLED_FOR (; step < end; step++) {
                start_step(sums, warp);
                mma_wait<1>();
                previous.announce(VACANT, step > 0);
                previous = stage;
                stage.advance();
            }
        });
        mma_wait<0>();
        UNROLLED_FOR (block_sums &block : sums)
            pin(block);
        previous.announce(VACANT, tile.steps > 0);
    }
};

#endif
