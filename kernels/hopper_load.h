/* Filling a stage. The copy engine fetches operands that are aligned to 16 bytes; the producers copy others
 * themselves, in a way that depends on the type. Both give zeros past a matrix's edge. */
#ifndef GS_HOPPER_LOAD_H
#define GS_HOPPER_LOAD_H

#include "hopper_tile.h"

/* One operand of a tile, as the copy engine sees it. Workgroups that need the same rows each fetch a share of
 * the lines, for all of them. */
template <typename Operand> struct boxes {
    static constexpr bool is_x = Operand::is_a == X::is_a;
    static constexpr u32 sharers = is_x ? plan::cluster_y : plan::cluster_x;
    const tensor_map *map;
    u32 row, last_row, low, high;

    DEVICE boxes(const gs_kernel_args &args, const tensor_map *map, const work &tile)
        : map(map), row(is_x ? tile.x : tile.y),
          last_row((Operand::size(args) - 1) &
                   (Operand::along_k ? ~0U : -(chunk_bytes / plan::element_bytes))),
          high(0)
    {
        /* A map's strides are positive, so a batch that runs downward is mapped from its last matrix. */
        const long long stride = Operand::stride(args);
        low = stride > 0 ? tile.batch : stride < 0 ? args.batch - 1 - tile.batch : 0;
        if (plan::is_aligned && Operand::array(args)) {
            const u64 base = Operand::array(args) / chunk_bytes * chunk_bytes;
            const u64 units = (entry_of(Operand::array(args), tile.batch) - base) / chunk_bytes;
            low = units % (1 << GS_HOPPER_LOW_BITS), high = units >> GS_HOPPER_LOW_BITS;
        }
    }

    static DEVICE u32 first_line()
    {
        const u32 rank = is_x ? cluster_rank() / plan::cluster_x : cluster_rank();
        return rank % sharers * (Operand::panel_lines / sharers);
    }

    /* Rows past the edge reach no result, so a box that would miss the matrix moves to its last rows. */
    DEVICE box at(u32 step, u32 panel) const
    {
        const u32 k = step * tile_k;
        const u32 wanted = row + (Operand::along_k ? first_line() : panel * tile_k);
        const u32 first = least(wanted, last_row);
        return {map, Operand::along_k ? k : first, Operand::along_k ? first : k + first_line(), low, high};
    }

    DEVICE void fetch(stage_cursor stage, u32 step) const
    {
        const u32 rank_x = cluster_rank() % plan::cluster_x, rank_y = cluster_rank() / plan::cluster_x;
        u32 ranks = 0;
        UNROLLED_FOR (u32 i = 0; i < sharers; i++)
            ranks |= 1 << (is_x ? i * plan::cluster_x + rank_x : rank_y * plan::cluster_x + i);
        UNROLLED_FOR (u32 panel = 0; panel < Operand::panels; panel++) {
            const u32 to =
                lines_at<Operand>(stage.slot) + (panel * Operand::panel_lines + first_line()) * line_bytes;
            if (sharers > 1)
                copy_box(to, at(step, panel), stage.barrier(LANDED), ranks);
            else
                copy_box(to, at(step, panel), stage.barrier(LANDED));
        }
    }

    DEVICE void prefetch(u32 step) const
    {
        UNROLLED_FOR (u32 panel = 0; panel < Operand::panels; panel++)
            prefetch_box(at(step, panel));
    }
};

/* The part of a step that lies inside the matrix. */
struct window {
    u64 origin, ld_bytes;
    int lines, bytes;
};

template <typename Operand>
DEVICE window window_of(const gs_kernel_args &args, u64 origin, u32 row, int depth)
{
    const int rows = least(Operand::size(args) - row, Operand::lines);
    return {origin, Operand::ld_bytes(args), Operand::along_k ? rows : depth,
            (Operand::along_k ? depth : rows) * (int)plan::element_bytes};
}

template <u32 count> DEVICE void read_chunk(u32 (&words)[count], u32 index, u32 address)
{
    const u32x4 chunk = in_shared<u32x4>(address);
    UNROLLED_FOR (u32 i = 0; i < 4; i++)
        words[4 * index + i] = chunk[i];
}

/* Takes values, so that the compiler cannot choose between addresses and put an array in memory. */
DEVICE u32 choose(bool condition, u32 yes, u32 no)
{
    return condition ? yes : no;
}

/* Drops the first `shift` / 4 words. */
template <u32 limit = chunk_bytes, u32 count> DEVICE void shift_words(u32 (&words)[count], u32 shift)
{
    UNROLLED_FOR (u32 distance = limit / 8; distance > 0; distance /= 2)
        UNROLLED_FOR (u32 i = 0; i + 1 < count; i++)
            if (i + distance < count)
                words[i] = choose(shift & 4 * distance, words[i + distance], words[i]);
}

/* Drops the half of a word that shift_words() has left. */
DEVICE u32x4 shifted_chunk(const u32 *words, u32 shift)
{
    u32x4 chunk;
    UNROLLED_FOR (u32 i = 0; i < 4; i++)
        chunk[i] = is_split ? words[i] : __builtin_elementwise_fshr(words[i + 1], words[i], shift * 8);
    return chunk;
}

#endif
