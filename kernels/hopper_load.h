/* Filling a stage. The copy engine fetches operands that are aligned to 16 bytes; the producers copy others
 * themselves, in a way that depends on the type. Both give zeros past a matrix's edge. */
#ifndef GS_HOPPER_LOAD_H
#define GS_HOPPER_LOAD_H

#include "hopper_tile.h"

/* Workgroups that need the same rows each fetch a share of the lines, for all of them. */
template <typename Operand>
DEVICE void fetch_boxes(const gs_kernel_args &args, const tensor_map *map, stage_cursor stage, u32 row, u32 k,
                        u32 batch)
{
    constexpr bool is_x = Operand::is_a == X::is_a;
    constexpr u32 sharers = is_x ? plan::cluster_y : plan::cluster_x;
    const u32 rank_x = cluster_rank() % plan::cluster_x, rank_y = cluster_rank() / plan::cluster_x;
    const u32 first = (is_x ? rank_y : rank_x) % sharers * (Operand::panel_lines / sharers);
    u32 ranks = 0;
    UNROLLED_FOR (u32 i = 0; i < sharers; i++)
        ranks |= 1 << (is_x ? i * plan::cluster_x + rank_x : rank_y * plan::cluster_x + i);
    /* A map's strides are positive, so a batch that runs downward is mapped from its last matrix. */
    const long long stride = Operand::stride(args);
    const u32 matrix = stride > 0 ? batch : stride < 0 ? args.batch - 1 - batch : 0;
    UNROLLED_FOR (u32 panel = 0; panel < Operand::panels; panel++) {
        const u32 to = lines_at<Operand>(stage.slot) + (panel * Operand::panel_lines + first) * line_bytes;
        const u32 element = Operand::along_k ? k : row + panel * tile_k;
        const u32 line = (Operand::along_k ? row : k) + first;
        if (sharers > 1)
            copy_box(to, map, element, line, matrix, stage.barrier(LANDED), ranks);
        else
            copy_box(to, map, element, line, matrix, stage.barrier(LANDED));
    }
}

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
