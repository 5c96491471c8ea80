/* The epilogue. Each warp turns its sums around in its own part of shared memory, a patch at a time, so that
 * its lanes read C and write D along m. */
#ifndef GS_HOPPER_STORE_H
#define GS_HOPPER_STORE_H

#include "hopper_tile.h"

/* A patch has `span` of Y's rows, and of the warp's 16 rows of X all (if X is A) or half. */
constexpr u32 patch_height = plan::x_is_a ? 16 : plan::span, patch_width = plan::x_is_a ? plan::span : 8;
constexpr u32 patch_pitch = patch_height + (plan::x_is_a || (is_split && X::along_k) ? 4 : 8);
constexpr u32 patch_column_step = !plan::x_is_a && is_split && !X::along_k ? 2 : 1;
constexpr u32 spans = (plan::tile_y + plan::span - 1) / plan::span, halves = plan::x_is_a ? 1 : 2;
constexpr u32 tile_m = plan::x_is_a ? plan::tile_x : plan::tile_y;
constexpr u32 tile_n = plan::x_is_a ? plan::tile_y : plan::tile_x;

/* A lane holds this many values at once, to have their loads in flight together. */
constexpr u32 batch_values = least(plan::batch_values, patch_height *patch_width / 32);
constexpr u32 batch_columns = batch_values * 32 / patch_height;

struct output {
    u64 c, d;
    float alpha, beta;
    u32 m_end, n_end;
    u32 patch; /* in shared memory */
};

/* A lane's share of a batch of columns, in vectors of `width` elements of `bytes` each. */
template <u32 width, u32 bytes> struct batch_access {
    static constexpr u32 vectors = batch_values / width, column_lanes = least(patch_height / width, 32U);
    static constexpr u32 column_vectors = patch_height / width / column_lanes;
    u32 m, n, staged;
    int rows_left, columns_left;
    bool is_whole;

    DEVICE batch_access(const output &to, u32 patch_m, u32 patch_n, u32 first_column)
    {
        const u32 lane = opaque(lane_index());
        const u32 row = lane % column_lanes * width, column = first_column + lane / column_lanes;
        m = patch_m + row, n = patch_n + column * patch_column_step;
        staged = to.patch + (column * patch_pitch + row) * 4;
        rows_left = to.m_end - m, columns_left = to.n_end - n;
        /* Testing each of many small vectors would take longer than moving them. */
        is_whole = vectors > 8 && patch_m + patch_height <= to.m_end &&
                   patch_n + (first_column + batch_columns - 1) * patch_column_step < to.n_end;
    }

    static DEVICE constexpr u32 row_of(u32 vector)
    {
        return vector % column_vectors * column_lanes * width;
    }

    static DEVICE constexpr u32 column_of(u32 vector)
    {
        return vector / column_vectors * (32 / column_lanes);
    }

    template <bool visits_all, typename Visit> DEVICE void walk(u64 matrix, u64 ld, Visit visit) const
    {
        u64 column = matrix + (n * ld + m) * bytes;
        const int rows = opaque(rows_left), columns = opaque(columns_left);
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            if (visits_all || ((int)row_of(i) < rows && (int)(column_of(i) * patch_column_step) < columns))
                visit(i, column + row_of(i) * bytes);
            if ((i + 1) % column_vectors == 0)
                column += column_of(column_vectors) * patch_column_step * bytes * ld;
        }
    }

    /* Calls `visit` with the index and address of each vector that lies inside the matrix. */
    template <typename Visit> DEVICE void for_each(u64 matrix, u64 ld, Visit visit) const
    {
        if (is_whole)
            walk<true>(matrix, ld, visit);
        else
            walk<false>(matrix, ld, visit);
    }

    DEVICE void read_c(const gs_kernel_args &args, const output &to, u32x4 (&words)[vectors]) const
    {
        for_each(to.c, args.ldc, [&](u32 i, u64 from) {
            if (width * bytes == 16)
                words[i] = in_global<u32x4>(from);
            else if (width * bytes == 8)
                words[i].xy = in_global<u32x2>(from);
            else
                words[i].x = bytes == 4 ? in_global<u32>(from) : in_global<unsigned short>(from);
        });
    }

    static DEVICE void write_d(u64 target, u32x4 words)
    {
        if (width * bytes == 16)
            in_global<u32x4>(target) = words;
        else if (width * bytes == 8)
            in_global<u32x2>(target) = words.xy;
        else if (bytes == 4)
            in_global<u32>(target) = words.x;
        else
            in_global<unsigned short>(target) = words.x;
    }

    template <bool reads_c> DEVICE void store(const gs_kernel_args &args, const output &to) const
    {
        u32x4 words[vectors] = {};
        if (reads_c)
            read_c(args, to, words);
        floatx4 sums[vectors];
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            const u32 from = staged + (column_of(i) * patch_pitch + row_of(i)) * 4;
            sums[i] = width == 4 ? in_shared<floatx4>(from) : floatx4{in_shared<float>(from)};
        }
        sync_warp(); /* keeps the assembler from delaying each read until its write */
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            floatx4 values = sums[i];
            UNROLLED_FOR (u32 j = 0; j < width; j++) {
                const float c = bytes == 4 ? as_float(words[i][j]) : widen(words[i][j / 2] >> j % 2 * 16);
                values[j] = __builtin_fmaf(to.alpha, values[j], reads_c ? to.beta * c : 0);
            }
            UNROLLED_FOR (u32 j = 0; j < (width * bytes + 3) / 4; j++)
                words[i][j] =
                    opaque(bytes == 4 ? as_bits(values[j]) : round_pair(values[2 * j], values[2 * j + 1]));
        }
        for_each(to.d, args.ldd, [&](u32 i, u64 target) { write_d(target, words[i]); });
    }
};

template <u32 width, u32 bytes>
DEVICE void store_columns(const gs_kernel_args &args, const output &to, u32 m, u32 n)
{
    ROLLED_FOR (u32 column = 0; column < patch_width; column += batch_columns) {
        const batch_access<width, bytes> access(to, m, n, column);
        if (to.beta == 0)
            access.template store<false>(args, to);
        else
            access.template store<true>(args, to);
    }
}

DEVICE void store_patch(const gs_kernel_args &args, const output &to, u32 m, u32 n)
{
    constexpr u32 width = batch_values >= 4 ? 4 : 1;
    const bool is_vector = args.flags & GS_ARGS_VECTOR_OUTPUT;
    if (output_bytes(args) == 4)
        is_vector ? store_columns<width, 4>(args, to, m, n) : store_columns<1, 4>(args, to, m, n);
    else
        is_vector ? store_columns<width, 2>(args, to, m, n) : store_columns<1, 2>(args, to, m, n);
}

DEVICE void stage_patch(u32 patch, const block_sums &sums, u32 span, u32 half)
{
    const u32 lane = opaque(lane_index()), pair = lane % 4 * 2;
    UNROLLED_FOR (u32 y = 0; y < least(plan::span, plan::tile_y - span * plan::span); y += 8) {
        const float *const four = &sums[(span * plan::span + y) / 2];
        if (plan::x_is_a) {
            UNROLLED_FOR (u32 i = 0; i < 4; i++)
                in_shared<float>(patch + (pair * patch_pitch + row_in_warp(lane / 4, i / 2)) * 4 +
                                 (y + i % 2) * patch_pitch * 4) = four[i];
        } else {
            const u32 column = row_in_warp(lane / 4, 0) / patch_column_step;
            in_shared<floatx2>(patch + (column * patch_pitch + pair) * 4 + y * 4) =
                floatx2{four[2 * half], four[2 * half + 1]};
        }
    }
}

/* One loop serves all patches, to keep the code small; only the staging names registers. */
DEVICE void store_in_patches(const gs_kernel_args &args, const output &to, const work &tile, u32 warp,
                             const tile_sums &sums)
{
    constexpr u32 patches = plan::blocks * spans * halves;
    ROLLED_FOR (u32 patch = 0; patch < patches; patch++) {
        const u32 x =
            tile.x + first_row_of_warp(warp, patch / halves / spans) + row_in_warp(0, patch % halves);
        const u32 y = tile.y + patch / halves % spans * plan::span;
        if (x >= X::size(args) || y >= Y::size(args))
            continue;
        UNROLLED_FOR (u32 i = 0; i < patches; i++)
            if (i == opaque(patch))
                stage_patch(to.patch, sums[i / halves / spans], i / halves % spans, i % halves);
        sync_warp();
        store_patch(args, to, plan::x_is_a ? x : y, plan::x_is_a ? y : x);
    }
}

/* Aligned 16-bit results take a shorter way: they are finished in registers, and C and D pass through the
 * patch in their own type, all 16 columns at once. */
constexpr bool has_runs = !is_split && !plan::x_is_a && plan::tile_y % 16 == 0;

DEVICE bool suits_runs(const gs_kernel_args &args, const output &to)
{
    return output_bytes(args) == 2 && (to.c | to.d | (args.ldc | args.ldd | args.m) * 2) % chunk_bytes == 0;
}

/* A lane's share of such a patch, in chunks. */
struct run_access {
    static constexpr u32 pitch = plan::span * 2 + chunk_bytes;
    static constexpr u32 column_lanes = plan::span / 8, columns_at_once = 32 / column_lanes;
    static constexpr u32 chunks = has_runs ? 16 / columns_at_once : 1;
    u32 m, n, staged;
    int columns_left;

    DEVICE run_access(const output &to, u32 patch_m, u32 patch_n)
    {
        const u32 lane = opaque(lane_index()), row = lane % column_lanes * 8, column = lane / column_lanes;
        m = patch_m + row, n = patch_n + column;
        staged = to.patch + column * pitch + row * 2;
        columns_left = m < to.m_end ? to.n_end - n : 0;
    }

    DEVICE auto &staged_chunk(u32 index) const
    {
        return in_shared<u32x4>(staged + index * columns_at_once * pitch);
    }

    template <typename Visit> DEVICE void for_each(u64 matrix, u64 ld, Visit visit) const
    {
        u64 address = matrix + (n * ld + m) * 2;
        UNROLLED_FOR (u32 i = 0; i < chunks; i++, address += columns_at_once * 2 * ld)
            if ((int)(i * columns_at_once) < columns_left)
                visit(i, address);
    }
};

template <bool reads_c> DEVICE void finish_run(const output &to, const block_sums &sums, u32 first)
{
    const u32 lane = opaque(lane_index()),
              row = to.patch + lane % 16 * run_access::pitch + lane / 16 * chunk_bytes;
    const u32 length = least(plan::span, plan::tile_y - first);
    u32x4 c[(plan::span + 15) / 16] = {};
    if (reads_c) {
        UNROLLED_FOR (u32 y = 0; y < length; y += 16)
            c[y / 16] = load_matrices(row + y * 2);
        sync_warp();
    }
    UNROLLED_FOR (u32 y = 0; y < length; y += 16) {
        u32x4 words = c[y / 16];
        UNROLLED_FOR (u32 i = 0; i < 4; i++) {
            float pair[2];
            UNROLLED_FOR (u32 j = 0; j < 2; j++)
                pair[j] = __builtin_fmaf(to.alpha, sums[(first + y) / 2 + 2 * i + j],
                                         reads_c ? to.beta * widen(words[i] >> 16 * j) : 0);
            words[i] = round_pair(pair[0], pair[1]);
        }
        store_matrices(row + y * 2, words);
    }
}

template <bool reads_c>
DEVICE void store_in_runs(const gs_kernel_args &args, const output &to, const work &tile, u32 warp,
                          const tile_sums &sums)
{
    UNROLLED_FOR (u32 patch = 0; patch < plan::blocks * spans; patch++) {
        const u32 first = patch % spans * plan::span;
        const run_access access(to, tile.y + first, tile.x + first_row_of_warp(warp, patch / spans));
        u32x4 chunks[run_access::chunks] = {};
        if (reads_c) {
            access.for_each(to.c, args.ldc, [&](u32 i, u64 from) { chunks[i] = in_global<u32x4>(from); });
            UNROLLED_FOR (u32 i = 0; i < run_access::chunks; i++)
                access.staged_chunk(i) = chunks[i];
            sync_warp();
        }
        finish_run<reads_c>(to, sums[patch / spans], first);
        sync_warp();
        UNROLLED_FOR (u32 i = 0; i < run_access::chunks; i++)
            chunks[i] = opaque(access.staged_chunk(i));
        sync_warp();
        access.for_each(to.d, args.ldd, [&](u32 i, u64 target) { in_global<u32x4>(target) = chunks[i]; });
    }
}

DEVICE void store_tile(const gs_kernel_args &args, const work &tile, u32 warp, const tile_sums &sums)
{
    const u32 bytes = output_bytes(args);
    const output to = {
        .c = args.c + tile.batch * args.stride_c * bytes,
        .d = args.d + (tile.batch * args.stride_d + tile.split * args.stride_split) * bytes,
        .alpha = as_float((u32)args.alpha[0]),
        .beta = as_float((u32)args.beta[0]),
        .m_end = least(args.m, (plan::x_is_a ? tile.x : tile.y) + tile_m),
        .n_end = least(args.n, (plan::x_is_a ? tile.y : tile.x) + tile_n),
        .patch = shared_base() + plan::patches_at + warp * plan::patch_bytes,
    };
    if (!has_runs || !suits_runs(args, to))
        store_in_patches(args, to, tile, warp, sums);
    else if (to.beta == 0)
        store_in_runs<false>(args, to, tile, warp, sums);
    else
        store_in_runs<true>(args, to, tile, warp, sums);
}

/* The producers, who run ahead of the epilogue, bring the tile of C into the cache. */
DEVICE void prefetch_c(const gs_kernel_args &args, const work &tile, u32 warp, u32 warps)
{
    const u32 m = plan::x_is_a ? tile.x : tile.y, n = plan::x_is_a ? tile.y : tile.x;
    if (as_float((u32)args.beta[0]) == 0 || m >= args.m)
        return;
    const u32 bytes = output_bytes(args), length = least(tile_m, args.m - m) * bytes;
    ROLLED_FOR (u32 column = n + warp * 32 + lane_index(); column < least(args.n, n + tile_n);
                column += warps * 32) {
        const u64 run = args.c + (tile.batch * args.stride_c + column * args.ldc + m) * bytes;
        ROLLED_FOR (u32 offset = 0; offset < length; offset += line_bytes)
            prefetch_line(run + offset);
    }
}

#endif
