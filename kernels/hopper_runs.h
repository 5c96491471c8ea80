/* The shorter epilogue of aligned 16-bit results. They are finished in registers, and C and D pass through a
 * patch in their own type. A warp has only 16 rows of X, so where X is A the warpgroup shares a patch, to
 * make its columns a cache line long. */
#ifndef GS_HOPPER_RUNS_H
#define GS_HOPPER_RUNS_H

#include "hopper_output.h"

constexpr bool has_runs =
    plan::element_bytes == 2 && plan::tile_y % 16 == 0 && !(plan::x_is_a && plan::cluster_k > 1);

DEVICE bool suits_runs(const gs_kernel_args &args, const output &to)
{
    return has_runs && output_bytes(args) == 2 && !activates_late(args, to) &&
           (to.c | to.d | (args.ldc | args.ldd | args.m) * 2) % chunk_bytes == 0;
}

/* A thread's share of a patch: in chunks, as memory wants it, and in squares of 16 by 16, as the sums lie. */
struct run_access {
    static constexpr u32 threads = plan::x_is_a ? 128 : 32, height = plan::x_is_a ? 64 : plan::span;
    static constexpr u32 pitch = height * 2 + chunk_bytes, chunks = (plan::span + 15) / 16;
    static constexpr u32 column_lanes = height / 8, columns_at_once = threads / column_lanes;
    static_assert(pitch * (plan::x_is_a ? plan::span : 16) <= threads / 32 * plan::patch_bytes || !has_runs);
    u32 m, n, first_chunk, first_square;
    int columns_left;

    DEVICE run_access(const output &to, u32 warp, u32 block, u32 first)
    {
        const u32 thread = opaque(thread_index()) % threads, lane = thread % 32;
        const u32 leader = warp - warp % (threads / 32), x = first_row_of_warp(leader, block);
        const u32 row = thread % column_lanes * 8, column = thread / column_lanes;
        m = to.m + (plan::x_is_a ? x : first) + row, n = to.n + (plan::x_is_a ? first : x) + column;
        columns_left = m < to.m_end ? to.n_end - n : 0;
        first_chunk = patch_of(leader) + column * pitch + row * 2;
        first_square = patch_of(leader) + (plan::x_is_a ? (lane / 16 * 8 + lane % 8) * pitch +
                                                              (warp % 4 * 2 + lane / 8 % 2) * chunk_bytes
                                                        : lane % 16 * pitch + lane / 16 * chunk_bytes);
    }

    DEVICE auto &chunk(u32 index) const
    {
        return in_shared<u32x4>(first_chunk + index * columns_at_once * pitch);
    }

    DEVICE u32 square(u32 index) const
    {
        return first_square + index * 16 * (plan::x_is_a ? pitch : 2);
    }

    template <typename Visit> DEVICE void for_each(u64 matrix, u64 ld, Visit visit) const
    {
        u64 address = matrix + (n * ld + m) * 2;
        UNROLLED_FOR (u32 i = 0; i < chunks; i++, address += columns_at_once * 2 * ld)
            if ((int)(i * columns_at_once) < columns_left)
                visit(i, address);
    }
};

DEVICE void sync_patch(u32 warp)
{
    plan::x_is_a ? sync_threads<128>(FIRST_WARPGROUP + warp / 4) : sync_warp();
}

/* Each warp replaces its own squares of C by those of D. */
template <bool reads_c>
DEVICE void finish_run(const output &to, const run_access &access, const block_sums &sums, u32 first)
{
    const u32 squares = least(plan::span, plan::tile_y - first) / 16;
    u32x4 c[run_access::chunks] = {};
    if (reads_c) {
        UNROLLED_FOR (u32 square = 0; square < squares; square++)
            c[square] = load_matrices<plan::x_is_a>(access.square(square));
        sync_warp();
    }
    UNROLLED_FOR (u32 square = 0; square < squares; square++) {
        u32x4 words = c[square];
        UNROLLED_FOR (u32 i = 0; i < 4; i++) {
            float pair[2];
            UNROLLED_FOR (u32 j = 0; j < 2; j++)
                pair[j] = __builtin_fmaf(to.alpha, sums[first / 2 + 8 * square + 2 * i + j],
                                         reads_c ? to.beta * widen(words[i] >> 16 * j) : 0);
            words[i] = round_pair(pair[0], pair[1]);
        }
        store_matrices<plan::x_is_a>(access.square(square), words);
    }
}

template <bool reads_c>
DEVICE void store_in_runs(const gs_kernel_args &args, const output &to, u32 warp, const tile_sums &sums)
{
    sync_patch(warp);
    UNROLLED_FOR (u32 patch = 0; patch < plan::blocks * spans; patch++) {
        const u32 first = patch % spans * plan::span;
        const run_access access(to, warp, patch / spans, first);
        u32x4 chunks[run_access::chunks] = {};
        if (reads_c) {
            access.for_each(to.c, args.ldc, [&](u32 i, u64 from) { chunks[i] = in_global<u32x4>(from); });
            UNROLLED_FOR (u32 i = 0; i < run_access::chunks; i++)
                access.chunk(i) = chunks[i];
            sync_patch(warp);
        }
        finish_run<reads_c>(to, access, sums[patch / spans], first);
        sync_patch(warp);
        UNROLLED_FOR (u32 i = 0; i < run_access::chunks; i++)
            chunks[i] = opaque(access.chunk(i));
        sync_patch(warp);
        access.for_each(to.d, args.ldd, [&](u32 i, u64 target) { in_global<u32x4>(target) = chunks[i]; });
    }
}

#endif
