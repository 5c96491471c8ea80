/* The epilogue. Each warp turns its sums around in its own part of shared memory, a patch at a time, so that
 * its lanes read C and write D along m. */
#ifndef GS_HOPPER_STORE_H
#define GS_HOPPER_STORE_H

#include "hopper_runs.h"

/* A patch has `span` of Y's rows, and of the warp's 16 rows of X all (if X is A) or half. */
constexpr u32 patch_height = plan::x_is_a ? 16 : plan::span, patch_width = plan::x_is_a ? plan::span : 8;
constexpr u32 patch_pitch = patch_height + (plan::x_is_a || (is_split && X::along_k) ? 4 : 8);
constexpr u32 patch_column_step = !plan::x_is_a && is_split && !X::along_k ? 2 : 1;
constexpr u32 halves = plan::x_is_a ? 1 : 2;

/* A lane holds this many values at once, to have their loads in flight together. */
constexpr u32 batch_values = least(plan::batch_values, patch_height *patch_width / 32);
constexpr u32 batch_columns = batch_values * 32 / patch_height;

/* A lane's share of a batch of columns, in vectors of `width` elements of `bytes` each. */
template <u32 width, u32 bytes> struct batch_access {
    static constexpr u32 vectors = batch_values / width, column_lanes = least(patch_height / width, 32U);
    static constexpr u32 column_vectors = patch_height / width / column_lanes;
    u32 m, n, staged;
    interval own_rows = {0, 0, 0}, own_columns = {0, 0, 0};
    bool is_whole;

    DEVICE batch_access(const output &to, u32 patch_m, u32 patch_n, u32 first_column)
    {
        const u32 lane = opaque(lane_index());
        const u32 row = lane % column_lanes * width, column = first_column + lane / column_lanes;
        m = patch_m + row, n = patch_n + column * patch_column_step;
        staged = to.patch + (column * patch_pitch + row) * 4;
        own_rows = {m, to.m_own, to.m_end}, own_columns = {n, to.n_own, to.n_end};
        /* Testing each of many small vectors would take longer than moving them. */
        is_whole = vectors > 8 && (!moves_tiles || (patch_m >= to.m_own && patch_n >= to.n_own)) &&
                   patch_m + patch_height <= to.m_end &&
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
        const interval rows = own_rows.fixed(), columns = own_columns.fixed();
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            if (visits_all || (rows.has(row_of(i)) && columns.has(column_of(i) * patch_column_step)))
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
        numberx4 sums[vectors];
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            const u32 from = staged + (column_of(i) * patch_pitch + row_of(i)) * 4;
            sums[i] = width == 4 ? in_shared<numberx4>(from) : numberx4{in_shared<number>(from)};
        }
        sync_warp(); /* keeps the assembler from delaying each read until its write */
        UNROLLED_FOR (u32 i = 0; i < vectors; i++) {
            numberx4 values = sums[i];
            UNROLLED_FOR (u32 j = 0; j < width; j++) {
                const number c =
                    bytes == 4 ? as_number(words[i][j]) : (number)widen(words[i][j / 2] >> j % 2 * 16);
                values[j] = multiply_add(to.alpha, values[j], reads_c ? to.beta * c : 0);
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

/* Adds C to a patch and activates it, in place. */
DEVICE void activate_patch(const gs_kernel_args &args, const output &to, u32 patch_m, u32 patch_n)
{
    constexpr u32 at_once = least(4U, patch_height * patch_width / 32);
    ROLLED_FOR (u32 first = opaque(lane_index()); first < patch_height * patch_width; first += 32 * at_once) {
        float c[at_once];
        UNROLLED_FOR (u32 i = 0; i < at_once; i++) {
            const u32 index = first + 32 * i;
            const u32 m = least(patch_m + index % patch_height, to.m_end - 1);
            const u32 n = least(patch_n + index / patch_height * patch_column_step, to.n_end - 1);
            c[i] = read_element(args, to.c, n * args.ldc + m);
        }
        UNROLLED_FOR (u32 i = 0; i < at_once; i++) {
            const u32 index = first + 32 * i;
            auto &staged =
                in_shared<float>(to.patch + (index / patch_height * patch_pitch + index % patch_height) * 4);
            const float value = __builtin_fmaf(to.beta, c[i], staged);
            staged = args.flags & GS_ARGS_RELU ? relu(value) : gelu(value);
        }
    }
    sync_warp();
}

DEVICE void store_patch(const gs_kernel_args &args, output to, u32 m, u32 n)
{
    constexpr u32 width = batch_values >= 4 ? 4 : 1;
    if (activates_late(args, to)) {
        activate_patch(args, to, m, n);
        to.beta = 0;
    }
    const bool is_vector =
        args.flags & GS_ARGS_VECTOR_OUTPUT && ((to.c | to.d) & (4 * output_bytes(args) - 1)) == 0;
    if (output_bytes(args) == 4)
        is_vector ? store_columns<width, 4>(args, to, m, n) : store_columns<1, 4>(args, to, m, n);
    else
        is_vector ? store_columns<width, 2>(args, to, m, n) : store_columns<1, 2>(args, to, m, n);
}

DEVICE void stage_patch(u32 patch, const block_sums &sums, u32 span, u32 half)
{
    const u32 lane = opaque(lane_index()), pair = lane % 4 * 2;
    UNROLLED_FOR (u32 y = 0; y < least(plan::span, plan::tile_y - span * plan::span); y += 8) {
        const number *const four = &sums[(span * plan::span + y) / 2];
        if (plan::x_is_a) {
            UNROLLED_FOR (u32 i = 0; i < 4; i++)
                in_shared<number>(patch + (pair * patch_pitch + row_in_warp(lane / 4, i / 2)) * 4 +
                                  (y + i % 2) * patch_pitch * 4) = four[i];
        } else {
            const u32 column = row_in_warp(lane / 4, 0) / patch_column_step;
            in_shared<numberx2>(patch + (column * patch_pitch + pair) * 4 + y * 4) =
                numberx2{four[2 * half], four[2 * half + 1]};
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

DEVICE void store_tile(const gs_kernel_args &args, output to, const work &tile, u32 warp, tile_sums &sums,
                       run_epilogue &runs)
{
    /* The later tiles of an array of pointers may all be skipped. */
    const bool has_successor = !is_last(args, tile) && !(args.flags & GS_ARGS_POINTER_BATCH);
    apply_forms(args, to, sums);
    if (!suits_runs(args, to)) {
        store_in_patches(args, to, tile, warp, sums);
        runs.forget();
    } else if (to.beta == 0) {
        runs.finish_tile<false>(args, to, warp, sums, has_successor);
    } else {
        runs.finish_tile<true>(args, to, warp, sums, has_successor);
    }
}

#endif
