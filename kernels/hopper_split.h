/* The product of FP32 operands on the bf16 tensor cores.
 *
 * Each value is the exact sum of three bf16 pieces, rounded to nearest. The producers split Y into shared
 * memory; the consumers split X in their registers. Of the nine products of pieces the three smallest,
 * together under one unit roundoff, are dropped. Tensor cores truncate as they add, so a step adds its small
 * products first, and its total then joins the sums by an ordinary addition. Two ways keep the error of those
 * additions from growing with k: Kahan's, in which what each rounds away starts the next step's total; and
 * the cheaper one of carrying the sums' leading bits aside every few steps.
 *
 * Values are scaled up before they are split, so that even a subnormal's pieces are normal numbers. That
 * leaves one way to fail: Inf or NaN in a sum, whether from the data or from the scaling. A warp that finds
 * one computes its rows again with plain FMA. */
#ifndef GS_HOPPER_SPLIT_H
#define GS_HOPPER_SPLIT_H

#include "hopper_load.h"

/* Unaligned lines go word by word straight to their places, a line for each warp at a time. */
template <typename Operand> DEVICE void copy_lines(u32 slot, const window &from)
{
    const u32 word = producer_index() % 32;
    ROLLED_FOR (u32 first = producer_index() / 32; first < 8; first += producer_threads / 32) {
        const u32 to = lines_at<Operand>(slot) + chunk_offset(first, word / 4) + word % 4 * 4;
        const int bytes = from.bytes - word * 4, lines = from.lines - first;
        u64 address = from.origin + first * from.ld_bytes + word * 4;
        UNROLLED_FOR (int line = 0; line < (int)Operand::panel_lines; line += 8, address += 8 * from.ld_bytes)
            UNROLLED_FOR (int panel = 0; panel < (int)Operand::panels; panel++)
                copy_word_or_zero(to + (panel * Operand::panel_lines + line) * line_bytes,
                                  address + panel * line_bytes,
                                  line >= lines || panel * (int)line_bytes >= bytes);
    }
}

enum piece { HIGH, MIDDLE, LOW, PIECES };

constexpr float piece_scale = 0x1p23F, sum_scale = 1 / (piece_scale * piece_scale);

struct pair_pieces {
    u32 of[PIECES];
};

DEVICE float first_of(u32 pair)
{
    return as_number(pair << 16);
}

DEVICE float second_of(u32 pair)
{
    return as_number(pair & 0xffff0000);
}

DEVICE pair_pieces split_pair(float first, float second)
{
    pair_pieces pieces;
    first *= piece_scale, second *= piece_scale;
    UNROLLED_FOR (u32 piece = HIGH; piece < LOW; piece++) {
        pieces.of[piece] = round_pair(first, second);
        first -= first_of(pieces.of[piece]);
        second -= second_of(pieces.of[piece]);
    }
    pieces.of[LOW] = __nvvm_prmt(as_bits(first), as_bits(second), 0x7632); /* eight bits are left: exact */
    return pieces;
}

/* A stage of pieces has a plane for each piece. A plane is made of wgmma's unswizzled core matrices, 8 rows
 * by 8 of k, which lie the same way as Y does; those of the same rows are adjacent. */
typedef ring_cursor<plan::piece_stages> piece_cursor;

constexpr u32 core_bytes = 8 * chunk_bytes, cores_along_k = tile_k / 8;
constexpr u32 plane_cores = plan::tile_y / 8 * cores_along_k, plane_bytes = plane_cores * core_bytes;

DEVICE u32 pieces_at(u32 slot)
{
    return shared_base() + plan::extra_at + slot * PIECES * plane_bytes;
}

/* What the producers do to a stage once it has landed. Eight threads make a core matrix, a line each. */
struct preparer {
    static constexpr bool is_needed = true;
    static constexpr u32 cores_at_once = producer_threads / 8;
    static constexpr u32 rounds = (plane_cores + cores_at_once - 1) / cores_at_once;
    static constexpr u32 chunks = 2;
    stage_cursor stage;
    piece_cursor pieces;

    static DEVICE bool has_core(u32 thread, u32 round)
    {
        return (round + 1) * cores_at_once <= plane_cores || round * cores_at_once + thread / 8 < plane_cores;
    }

    /* From round to round a thread moves on by whole panels, or as many lines. */
    DEVICE void read(u32 (&words)[4 * chunks], u32 thread, u32 round) const
    {
        const u32 row = thread / 32 * 8, k = thread / 8 % cores_along_k * 8;
        const u32 line = (Y::along_k ? row : row / tile_k * tile_k + k) + thread % 8;
        const u32 first = (Y::along_k ? k : row % tile_k) / 4;
        const u32 start = lines_at<Y>(stage.slot) + round * (producer_threads / 4) * line_bytes;
        UNROLLED_FOR (u32 chunk = 0; chunk < chunks; chunk++)
            read_chunk(words, chunk, start + chunk_offset(line, first + chunk));
    }

    DEVICE void write(const u32 (&words)[4 * chunks], u32 thread, u32 round) const
    {
        u32x4 lines[PIECES];
        UNROLLED_FOR (u32 i = 0; i < 4; i++) {
            const pair_pieces pair = split_pair(as_number(words[2 * i]), as_number(words[2 * i + 1]));
            UNROLLED_FOR (u32 piece = 0; piece < PIECES; piece++)
                lines[piece][i] = pair.of[piece];
        }
        const u32 start = pieces_at(pieces.slot) + (round * producer_threads + thread) * chunk_bytes;
        UNROLLED_FOR (u32 piece = 0; piece < PIECES; piece++)
            in_shared<u32x4>(start + piece * plane_bytes) = lines[piece];
    }

    DEVICE void prepare(const gs_kernel_args &, u32, u32)
    {
        const u32 thread = producer_index();
        u32 words[rounds][4 * chunks];
        stage.wait_for(LANDED);
        if (has_core(thread, 0))
            read(words[0], thread, 0);
        pieces.wait_for(SPENT);
        UNROLLED_FOR (u32 round = 0; round < rounds && has_core(thread, round); round++) {
            if (round + 1 < rounds && has_core(thread, round + 1))
                read(words[round + 1], thread, round + 1);
            write(words[round], thread, round);
        }
        publish_shared();
        pieces.announce(READY);
        stage.advance();
        pieces.advance();
    }
};

/* A thread's share of 64 rows of X for one step: for each piece, two of wgmma's register operands. */
struct fragments {
    u32 of[PIECES][2][4];
};

/* Reads the thread's two rows, at its two k within the given group of eight. */
DEVICE void read_square(u32 lines, u32 row, u32 octet, float (&values)[2][2])
{
    const u32 group = lane_index() / 4, k = lane_index() % 4 * 2;
    UNROLLED_FOR (u32 i = 0; i < 2; i++) {
        const u32 line = X::along_k ? row_in_warp(group, 0) : k + i;
        const u32 element = X::along_k ? k : row % tile_k + row_in_warp(group, 0);
        const u32 start = lines + (X::along_k ? row + 8 * i : row / tile_k * tile_k + 8 * octet) * line_bytes;
        const u32 onward = X::along_k ? 8 * octet * sizeof(float) : 0;
        const numberx2 two =
            in_shared<numberx2>(start + ((chunk_offset(line, element / 4) + element % 4 * 4) ^ onward));
        UNROLLED_FOR (u32 j = 0; j < 2; j++)
            (X::along_k ? values[i][j] : values[j][i]) = two[j];
    }
}

DEVICE fragments split_rows(u32 lines, u32 row)
{
    fragments x;
    UNROLLED_FOR (u32 octet = 0; octet < 4; octet++) {
        float values[2][2];
        read_square(lines, row, octet, values);
        UNROLLED_FOR (u32 half = 0; half < 2; half++) {
            const pair_pieces pair = split_pair(values[half][0], values[half][1]);
            UNROLLED_FOR (u32 piece = 0; piece < PIECES; piece++)
                x.of[piece][octet / 2][octet % 2 * 2 + half] = pair.of[piece];
        }
    }
    /* Finish the split before waiting for anything. */
    UNROLLED_FOR (auto &piece : x.of)
        UNROLLED_FOR (auto &words : piece)
            asm volatile("" : "+r"(words[0]), "+r"(words[1]), "+r"(words[2]), "+r"(words[3]));
    return x;
}

/* With two chains each half of the step has its own total, which is truncated only once at full size. */
typedef block_sums step_totals[plan::chains];

DEVICE void start_products(step_totals &totals, const fragments &x, u32 planes)
{
    constexpr piece smallest_first[6][2] = {{LOW, HIGH},    {HIGH, LOW},    {MIDDLE, MIDDLE},
                                            {MIDDLE, HIGH}, {HIGH, MIDDLE}, {HIGH, HIGH}};
    const u64 first = describe_matrix(planes, core_bytes, cores_along_k * core_bytes, false);
    if (plan::is_compensated)
        pin(totals[0]);
    mma_begin();
    UNROLLED_FOR (u32 i = 0; i < 12; i++) {
        const u32 half = i % 2;
        const auto &words = x.of[smallest_first[i / 2][0]][half];
        const u64 y = advance_matrix(first, smallest_first[i / 2][1] * plane_bytes + half * 2 * core_bytes);
        if (i == 0 ? !plan::is_compensated : i < plan::chains)
            mma_set(totals[half % plan::chains], words, y);
        else
            mma_add(totals[half % plan::chains], words, y);
    }
    mma_commit();
}

DEVICE void promote(block_sums &sums, step_totals &totals)
{
    UNROLLED_FOR (block_sums &total : totals)
        pin(total);
    UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 2; i++) {
        const float total = plan::chains == 1 ? totals[0][i] : totals[0][i] + totals[plan::chains - 1][i];
        const float sum = sums[i] + total;
        totals[0][i] = total - (sum - sums[i]);
        sums[i] = sum;
    }
}

/* The leading bits of the sums, as pairs of bf16. What stays behind is small, and so is its error. */
struct carries {
    u32 pairs[plan::tile_y / 4] = {};

    DEVICE void take_from(block_sums &sums)
    {
        UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 4; i++) {
            const float first = first_of(pairs[i]), second = second_of(pairs[i]);
            pairs[i] = round_pair(first + sums[2 * i], second + sums[2 * i + 1]);
            sums[2 * i] += first - first_of(pairs[i]);
            sums[2 * i + 1] += second - second_of(pairs[i]);
        }
    }

    DEVICE void add_to(block_sums &sums) const
    {
        UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 4; i++)
            sums[2 * i] += first_of(pairs[i]), sums[2 * i + 1] += second_of(pairs[i]);
    }
};

DEVICE void multiply_plainly(const gs_kernel_args &args, const work &tile, u32 warp, block_sums &sums)
{
    constexpr u32 loads = (plan::tile_y + 31) / 32;
    const u64 matrix_x = matrix_of<X>(args, tile.batch), matrix_y = matrix_of<Y>(args, tile.batch);
    const u32 last = tile.first_step + tile.steps - 1;
    const u64 end = (u64)last * tile_k + depth_of_step(args, last);
    UNROLLED_FOR (float &sum : sums)
        sum = 0;
    ROLLED_FOR (u64 k = (u64)tile.first_step * tile_k; k < end; k++) {
        const u32 lane = opaque(lane_index());
        float x[2], y[loads];
        UNROLLED_FOR (u32 half = 0; half < 2; half++) {
            const u32 row = tile.x + first_row_of_warp(warp, 0) + row_in_warp(lane / 4, half);
            x[half] = in_global<float>(matrix_x + X::offset(args, least(row, X::size(args) - 1), k));
        }
        UNROLLED_FOR (u32 i = 0; i < loads; i++)
            y[i] = in_global<float>(matrix_y +
                                    Y::offset(args, least(tile.y + 32 * i + lane, Y::size(args) - 1), k));
        UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 4; i++) {
            const float value =
                __nvvm_shfl_sync_idx_f32(~0U, y[i / 8], i / 2 % 4 * 8 + i % 2 + lane % 4 * 2, 31);
            UNROLLED_FOR (u32 half = 0; half < 2; half++) {
                float &sum = sums[i / 2 * 4 + half * 2 + i % 2];
                sum = __builtin_fmaf(x[half], value, sum);
            }
        }
    }
}

/* Undoes the scaling, and tells whether all the warp's sums are finite. */
DEVICE bool unscale(block_sums &sums)
{
    float zeros[4] = {};
    UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 2; i++) {
        zeros[i % 4] = __builtin_fmaf(sums[i], 0, zeros[i % 4]);
        sums[i] *= sum_scale;
    }
    return __nvvm_vote_all_sync(~0U, zeros[0] + zeros[1] + zeros[2] + zeros[3] == 0);
}

/* While one consumer splits or adds, the tensor cores work for another. */
struct multiplier {
    stage_cursor stage;
    piece_cursor pieces;

    template <typename Chores>
    DEVICE void multiply(const gs_kernel_args &args, const work &tile, u32 warp, tile_sums &sums,
                         Chores chores)
    {
        const u32 carry_steps = (u64)args.m * args.n < GS_HOPPER_MANY_RESULTS ? 8 : 32;
        step_totals totals = {};
        carries carried;
        ROLLED_FOR (u32 step = 0; step < tile.steps; step++) {
            if (plan::is_carried && step > 0 && (step & (carry_steps - 1)) == 0)
                carried.take_from(sums[0]);
            stage.wait_for(LANDED);
            const fragments x = split_rows(lines_at<X>(stage.slot), first_row_of_warp(warp, 0));
            pieces.wait_for(READY); /* which also means that the producers are done with the stage */
            stage.announce(VACANT);
            start_products(totals, x, pieces_at(pieces.slot));
            mma_wait<0>();
            pieces.announce(SPENT);
            promote(sums[0], totals);
            stage.advance();
            pieces.advance();
        }
        if (plan::is_carried && tile.steps > carry_steps)
            carried.add_to(sums[0]);
        if (!unscale(sums[0]))
            multiply_plainly(args, tile, warp, sums[0]);
        chores([](u32) {});
    }
};

#endif
