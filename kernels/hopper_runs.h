/* The shorter epilogue of aligned 16-bit results. They are finished in registers, and C and D pass through a
 * patch in their own type. A warp has only 16 rows of X, so where X is A the warpgroup shares a patch, to
 * make its columns a cache line long.
 *
 * Where there are registers to hold a tile of that type, the traffic hides behind the tensor cores: during a
 * tile's first steps the last tile's D leaves those registers, and this tile's C takes its place. */
#ifndef GS_HOPPER_RUNS_H
#define GS_HOPPER_RUNS_H

#include "hopper_output.h"

constexpr bool has_runs = plan::run_span > 0;
constexpr u32 run_span = has_runs ? plan::run_span : 16;
constexpr u32 run_spans = (plan::tile_y + run_span - 1) / run_span, run_patches = plan::blocks * run_spans;
constexpr u32 run_threads = plan::x_is_a ? 128 : 32, run_height = plan::x_is_a ? 64 : run_span;
constexpr u32 run_pitch = run_height * 2 + chunk_bytes, run_chunks = run_span / 16;
constexpr u32 run_lanes = run_height / 8, run_columns = run_threads / run_lanes;
static_assert(run_pitch * (plan::x_is_a ? run_span : 16) <= run_threads / 32 * plan::patch_bytes ||
              !has_runs);

/* A thread's share of a patch: in chunks, as memory wants it, or in squares of 16 by 16, as the sums lie. */
typedef u32x4 run_words[run_chunks];

DEVICE bool suits_runs(const gs_kernel_args &args, const output &to)
{
    return has_runs && args.k_steps > 0 && output_bytes(args) == 2 && !activates_late(args, to) &&
           (to.c | to.d | (args.ldc | args.ldd | args.m) * 2) % chunk_bytes == 0;
}

DEVICE u32 run_leader(u32 warp)
{
    return warp - warp % (run_threads / 32);
}

/* Where a thread's chunks of a tile lie in C or D. */
struct run_place {
    u64 address;
    u32 stored; /* a bit for each chunk of each patch */
    static_assert(run_patches * run_chunks <= 32 || !has_runs);

    static DEVICE constexpr u32 start_of(u32 patch, bool along_x)
    {
        return along_x ? patch / run_spans * 64 : patch % run_spans * run_span;
    }

    static DEVICE run_place in(u64 matrix, u64 ld, const output &to, u32 warp)
    {
        const u32 thread = opaque(thread_index()) % run_threads, x = first_row_of_warp(run_leader(warp), 0);
        const u32 m = to.m + (plan::x_is_a ? x : 0) + thread % run_lanes * 8;
        const u32 n = to.n + (plan::x_is_a ? 0 : x) + thread / run_lanes;
        const interval rows(m, to.m_own, to.m_end), columns(n, to.n_own, to.n_end);
        u32 stored = 0;
        UNROLLED_FOR (u32 patch = 0; patch < run_patches; patch++) {
            u32 chunks = 0;
            UNROLLED_FOR (u32 i = 0; i < run_chunks; i++)
                chunks |= columns.has(start_of(patch, !plan::x_is_a) + i * run_columns) << i;
            stored |= rows.has(start_of(patch, plan::x_is_a)) ? chunks << patch * run_chunks % 32 : 0;
        }
        return {matrix + (n * ld + m) * 2, opaque(stored)};
    }

    template <typename Visit> DEVICE void for_each(u32 patch, u64 ld, Visit visit) const
    {
        const u32 chunks = opaque(stored);
        u64 at = address + (start_of(patch, !plan::x_is_a) * ld + start_of(patch, plan::x_is_a)) * 2;
        UNROLLED_FOR (u32 i = 0; i < run_chunks; i++, at += run_columns * 2 * ld)
            if (chunks >> (patch * run_chunks + i) % 32 & 1)
                visit(i, at);
    }

    DEVICE void read(u32 patch, u64 ld, run_words &chunks) const
    {
        for_each(patch, ld, [&](u32 i, u64 from) { chunks[i] = in_global<u32x4>(from); });
    }

    DEVICE void write(u32 patch, u64 ld, const run_words &chunks) const
    {
        for_each(patch, ld, [&](u32 i, u64 target) { in_global<u32x4>(target) = chunks[i]; });
    }
};

/* Turns chunks into squares and back. */
struct run_patch {
    u32 warp, squares, first_chunk, first_square;

    DEVICE run_patch(u32 warp, u32 patch)
        : warp(warp), squares(least(run_span, plan::tile_y - patch % run_spans * run_span) / 16)
    {
        const u32 thread = opaque(thread_index()) % run_threads, lane = thread % 32;
        const u32 start = patch_of(run_leader(warp));
        first_chunk = start + thread / run_lanes * run_pitch + thread % run_lanes * chunk_bytes;
        first_square = start + (plan::x_is_a ? (lane / 16 * 8 + lane % 8) * run_pitch +
                                                   (warp % 4 * 2 + lane / 8 % 2) * chunk_bytes
                                             : lane % 16 * run_pitch + lane / 16 * chunk_bytes);
    }

    DEVICE auto &chunk(u32 index) const
    {
        return in_shared<u32x4>(first_chunk + index * run_columns * run_pitch);
    }

    DEVICE u32 square(u32 index) const
    {
        return first_square + index * 16 * (plan::x_is_a ? run_pitch : 2);
    }

    DEVICE void sync() const
    {
        plan::x_is_a ? sync_threads<128>(FIRST_WARPGROUP + warp / 4) : sync_warp();
    }

    DEVICE void make_squares(run_words &words) const
    {
        UNROLLED_FOR (u32 i = 0; i < run_chunks; i++)
            chunk(i) = words[i];
        sync();
        UNROLLED_FOR (u32 i = 0; i < squares; i++)
            words[i] = load_matrices<plan::x_is_a>(square(i));
        sync();
    }

    DEVICE void make_chunks(run_words &words) const
    {
        UNROLLED_FOR (u32 i = 0; i < squares; i++)
            store_matrices<plan::x_is_a>(square(i), words[i]);
        sync();
        UNROLLED_FOR (u32 i = 0; i < run_chunks; i++)
            words[i] = opaque(chunk(i));
        sync();
    }
};

/* Replaces squares of C by those of D. */
template <bool reads_c>
DEVICE void finish_squares(const output &to, const number *sums, u32 squares, run_words &words)
{
    UNROLLED_FOR (u32 square = 0; square < squares; square++) {
        UNROLLED_FOR (u32 i = 0; i < 4; i++) {
            float pair[2];
            UNROLLED_FOR (u32 j = 0; j < 2; j++)
                pair[j] = __builtin_fmaf(to.alpha, sums[8 * square + 2 * i + j],
                                         reads_c ? to.beta * widen(words[square][i] >> 16 * j) : 0);
            words[square][i] = round_pair(pair[0], pair[1]);
        }
    }
}

struct run_epilogue {
    run_words held[run_patches] = {};
    run_place d;
    bool holds_d = false;

    /* All workgroups get here at once, so the patches are spread out to what the cache can take. They are not
     * moved inside a loop of steps, because the assembler would then wait for each load at the next step. */
    template <typename Start>
    DEVICE void exchange(const gs_kernel_args &args, const output &to, u32 warp, u32 steps,
                         Start start_before)
    {
        const bool awaits_c = uniform(to.beta != 0 && suits_runs(args, to));
        holds_d = uniform(holds_d);
        if (!awaits_c && !holds_d)
            return;
        const run_place c = run_place::in(to.c, args.ldc, to, warp);
        const u32 window = least(steps - steps / 4, 3 * run_patches);
        UNROLLED_FOR (u32 patch = 0; patch < run_patches; patch++) {
            start_before(patch * window / run_patches + holds_d);
            if (holds_d) {
                run_patch(warp, patch).make_chunks(held[patch]);
                d.write(patch, args.ldd, held[patch]);
            }
            if (awaits_c)
                c.read(patch, args.ldc, held[patch]);
        }
    }

    template <bool reads_c>
    DEVICE void finish_tile(const gs_kernel_args &args, const output &to, u32 warp, const tile_sums &sums,
                            bool has_successor)
    {
        holds_d = plan::holds_tile && has_successor;
        d = run_place::in(to.d, args.ldd, to, warp);
        run_words passing[run_patches] = {};
        const run_place c = run_place::in(to.c, args.ldc, to, warp);
        const auto fetch_c = [&](u32 patch) ALWAYS_INLINE {
            if (reads_c && !plan::holds_tile && patch < run_patches)
                c.read(patch, args.ldc, passing[patch]);
        };
        fetch_c(0);
        run_patch(warp, 0).sync();
        UNROLLED_FOR (u32 patch = 0; patch < run_patches; patch++) {
            const run_patch turner(warp, patch);
            run_words &words = plan::holds_tile ? held[patch] : passing[patch];
            if (reads_c)
                turner.make_squares(words);
            finish_squares<reads_c>(to, &sums[patch / run_spans][patch % run_spans * run_span / 2],
                                    turner.squares, words);
            if (patch == 0)
                fetch_c(1);
            fetch_c(patch + 2); /* into the registers that these sums leave */
            if (!holds_d) {
                turner.make_chunks(words);
                d.write(patch, args.ldd, words);
            }
        }
    }

    /* The registers are free for another epilogue. */
    DEVICE void forget()
    {
        holds_d = false;
        UNROLLED_FOR (run_words &words : held)
            UNROLLED_FOR (u32x4 &word : words)
                word = u32x4{};
    }
};

#endif
