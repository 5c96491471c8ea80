/* What producers and consumers agree on: the tiles, and the ring of stages in shared memory.
 *
 * X is the operand whose rows wgmma takes 64 at a time, and Y the other; either may be A. A stage holds one
 * step of k of both, as lines of 128 bytes that are contiguous in memory. An operand that lies along k has a
 * line for each row. Otherwise it is cut into panels a line wide, each with a line for each k. */
#ifndef GS_HOPPER_TILE_H
#define GS_HOPPER_TILE_H

#include "hopper_maps.h"
#include "hopper_ptx.h"

constexpr u32 line_bytes = 128, chunk_bytes = 16;
constexpr u32 tile_k = line_bytes / plan::element_bytes;
constexpr u32 consumer_warps = 4 * plan::consumers, producer_threads = 128 * plan::producers;
constexpr u32 sharing_ranks = plan::cluster_x * plan::cluster_y,
              cluster_size = sharing_ranks * plan::cluster_k;
constexpr bool is_split = plan::element_bytes == 4;

typedef block_sums tile_sums[plan::blocks];

template <bool is_x> struct operand {
    static constexpr bool is_a = is_x == plan::x_is_a;
    static constexpr bool along_k = is_x ? plan::x_along_k : plan::y_along_k;
    static constexpr u32 rows = is_x ? plan::tile_x : plan::tile_y;
    static constexpr u32 first_line = is_x ? 0 : plan::x_lines;
    static constexpr u32 lines = is_x ? plan::x_lines : plan::y_lines;
    static constexpr u32 panel_lines = along_k ? rows : tile_k, panels = lines / panel_lines;

    static DEVICE u32 size(const gs_kernel_args &args)
    {
        return is_a ? args.m : args.n;
    }

    static DEVICE u64 ld_bytes(const gs_kernel_args &args)
    {
        return (is_a ? args.lda : args.ldb) * plan::element_bytes;
    }

    static DEVICE u64 stride(const gs_kernel_args &args)
    {
        return is_a ? args.stride_a : args.stride_b;
    }

    static DEVICE u64 array(const gs_kernel_args &args)
    {
        return is_a ? args.array_a : args.array_b;
    }

    static DEVICE u64 offset(const gs_kernel_args &args, u64 row, u64 k)
    {
        return (along_k ? row : k) * ld_bytes(args) + (along_k ? k : row) * plan::element_bytes;
    }

    /* Whether the copy engine fetches it. */
    static DEVICE bool is_mapped(const gs_kernel_args &args)
    {
        return plan::is_aligned ||
               (!array(args) && GS_SUITS_TENSOR_MAP(is_a ? args.a : args.b, ld_bytes(args),
                                                    stride(args) * plan::element_bytes));
    }
};

typedef operand<true> X;
typedef operand<false> Y;

DEVICE u64 entry_of(u64 array, u32 batch)
{
    return array ? in_global<u64>(array + batch * sizeof(u64)) : 0;
}

template <typename Operand> DEVICE u64 matrix_of(const gs_kernel_args &args, u32 batch)
{
    return (Operand::is_a ? args.a : args.b) + batch * Operand::stride(args) * plan::element_bytes +
           entry_of(Operand::array(args), batch);
}

/* Whether another launch computes this matrix. */
DEVICE bool is_skipped(const gs_kernel_args &args, u32 batch)
{
    return args.flags & (plan::is_aligned ? GS_ARGS_SKIP_UNALIGNED : GS_ARGS_SKIP_ALIGNED) &&
           ((entry_of(args.array_a, batch) | entry_of(args.array_b, batch)) % GS_POINTER_ALIGNMENT == 0) !=
               plan::is_aligned;
}

DEVICE u32 output_bytes(const gs_kernel_args &args)
{
    return plan::element_bytes == 2 && args.flags & GS_ARGS_NARROW_OUTPUT ? 2 : 4;
}

/* Tiles */

/* The copy engine fills rows past an edge more slowly than it loads real ones, and than the tensor cores use
 * them. So a tile that would stick out moves back over its neighbour, and stores only its own part. */
constexpr bool moves_tiles = plan::is_aligned && !is_split;

template <typename Operand> DEVICE u32 moved_inside(const gs_kernel_args &args, u32 row)
{
    const u32 end = (Operand::size(args) + 7) & -8;
    return moves_tiles ? least(row, end - least(end, Operand::rows)) : row;
}

struct work {
    u32 x, y;         /* the first row of each operand */
    u32 own_x, own_y; /* the first that no other tile stores */
    u32 batch, split;
    u32 first_step, steps;
    u32 item;
};

DEVICE u32 cluster_rank()
{
    return __nvvm_read_ptx_sreg_ctaid_x() % cluster_size;
}

DEVICE u32 first_item()
{
    return __nvvm_read_ptx_sreg_ctaid_x() / cluster_size;
}

DEVICE u32 item_stride()
{
    return __nvvm_read_ptx_sreg_nctaid_x() / cluster_size;
}

/* Returns the quotient and leaves the remainder. */
DEVICE u32 divide(u32 &value, gs_divisor divisor)
{
    const u32 quotient = ((u32)((u64)value * divisor.magic >> 32) + value) >> divisor.shift;
    value -= quotient * divisor.value;
    return quotient;
}

DEVICE work work_of(const gs_kernel_args &args, const u32 whole_item)
{
    u32 item = whole_item;
    u32 split = divide(item, args.tiles);
    const u32 batch = divide(split, args.splits), band = divide(item, args.band_tiles);
    const u32 column =
        band == args.last_band ? divide(item, args.last_band_rows) : divide(item, args.band_rows);
    const u32 row = band * args.band_rows.value + item, rank = cluster_rank();
    const u32 x = ((plan::x_is_a ? row : column) * plan::cluster_x + rank % plan::cluster_x) * plan::tile_x;
    const u32 y =
        ((plan::x_is_a ? column : row) * plan::cluster_y + rank / plan::cluster_x % plan::cluster_y) *
        plan::tile_y;
    const u32 first = split * args.steps_per_split;
    const u64 steps = least(args.steps_per_split, args.k_steps - first), part = rank / sharing_ranks;
    const u32 begin = steps * part / plan::cluster_k, end = steps * (part + 1) / plan::cluster_k;
    return {moved_inside<X>(args, x),
            moved_inside<Y>(args, y),
            x,
            y,
            batch,
            split,
            first + begin,
            end - begin,
            whole_item};
}

/* A cluster along k has only one tile. */
DEVICE bool is_last(const gs_kernel_args &args, const work &tile)
{
    return plan::cluster_k > 1 || tile.item + item_stride() >= args.work_items;
}

/* Calls `visit` for each of the workgroup's tiles, from `tile` on. */
template <typename Visit> DEVICE void for_each_tile(const gs_kernel_args &args, work tile, Visit visit)
{
    ROLLED_FOR (;; tile = work_of(args, tile.item + item_stride())) {
        if (!is_skipped(args, tile.batch))
            visit(tile);
        if (is_last(args, tile))
            return;
    }
}

DEVICE u32 depth_of_step(const gs_kernel_args &args, u32 step)
{
    return step + 1 == args.k_steps ? args.k_last : tile_k;
}

/* Which of its warp's 16 rows a thread holds as wgmma's row `group` + 8 * `half`. Where consumers read X
 * themselves they take the rows in the order that avoids bank conflicts. */
DEVICE u32 row_in_warp(u32 group, u32 half)
{
    if (!is_split)
        return group + 8 * half;
    return X::along_k ? group % 4 * 2 + group / 4 + 8 * half : 2 * group + half;
}

DEVICE u32 first_row_of_warp(u32 warp, u32 block)
{
    return (warp / 4 * plan::blocks + block) * 64 + warp % 4 * 16;
}

/* Shared memory */

extern __attribute__((shared, aligned(1024))) unsigned char shared_memory[];

DEVICE u32 shared_base()
{
    return (u32)(u64)(__attribute__((address_space(3))) unsigned char *)shared_memory;
}

enum barrier_kind {
    LANDED, /* a stage's copies have arrived */
    VACANT, /* the consumers are done with a stage */
    READY,  /* the producers have realigned a stage, or filled a stage of pieces */
    SPENT,  /* the consumers are done with a stage of pieces */
    BARRIER_KINDS
};

/* One lane can arrive for its warp, but compute-sanitizer cannot follow that where lanes have made copies. */
constexpr u32 arrivals_of_warp = plan::is_aligned ? 1 : 32;

enum barrier_name { EVERYONE, FIRST_WARPGROUP };

template <u32 slots> struct ring_cursor {
    u32 slot = 0, phase = 0;

    DEVICE u32 barrier(barrier_kind kind) const
    {
        return shared_base() + plan::barriers_at + (slot * BARRIER_KINDS + kind) * 8;
    }

    DEVICE void wait_for(barrier_kind kind) const
    {
        barrier_wait(barrier(kind), kind == VACANT || kind == SPENT ? phase ^ 1 : phase);
    }

    /* A stage that a cluster fills together is vacated in all its workgroups. */
    DEVICE void announce(barrier_kind kind, bool is_due = true) const
    {
        sync_warp();
        if (kind == VACANT && sharing_ranks > 1) {
            if (is_due & (lane_index() < sharing_ranks))
                barrier_arrive_in_rank(barrier(kind), lane_index());
        } else if (is_due & (lane_index() < arrivals_of_warp)) {
            barrier_arrive(barrier(kind));
        }
    }

    DEVICE void advance()
    {
        if (++slot == slots)
            slot = 0, phase ^= 1;
    }
};

typedef ring_cursor<plan::stages> stage_cursor;

constexpr u32 stage_lines = plan::x_lines + plan::y_lines;

template <typename Operand> DEVICE u32 lines_at(u32 slot)
{
    return shared_base() + (slot * stage_lines + Operand::first_line) * line_bytes;
}

/* The 128-byte swizzle. */
DEVICE u32 chunk_offset(u32 line, u32 chunk)
{
    return line * line_bytes + (chunk ^ line % 8) * chunk_bytes;
}

DEVICE u32 producer_index()
{
    return opaque(thread_index()) % producer_threads;
}

#endif
