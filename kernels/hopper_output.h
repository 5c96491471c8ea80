/* Where a tile's result goes, and what a call can ask for beyond alpha and beta. */
#ifndef GS_HOPPER_OUTPUT_H
#define GS_HOPPER_OUTPUT_H

#include "hopper_tile.h"

constexpr u32 tile_m = plan::x_is_a ? plan::tile_x : plan::tile_y;
constexpr u32 tile_n = plan::x_is_a ? plan::tile_y : plan::tile_x;
constexpr u32 spans = (plan::tile_y + plan::span - 1) / plan::span; /* the patches along Y */
constexpr u32 activations = plan::element_bytes == 1 ? 0 : GS_ARGS_RELU | GS_ARGS_GELU;
constexpr u32 bias_flag = plan::element_bytes == 1 ? 0 : GS_ARGS_BIAS;

struct output {
    u64 c, d;
    number alpha, beta;
    u32 m, n;                       /* where the tile starts */
    u32 m_own, n_own, m_end, n_end; /* the part to store */
    u32 patch;                      /* in shared memory */
};

/* Which rows or columns to store, counted from some place in the tile. */
struct interval {
    int first, end;

    DEVICE interval(u32 place, u32 own, u32 limit) : first(own - place), end(limit - place)
    {
    }

    DEVICE bool has(int index) const
    {
        return (!moves_tiles || index >= first) && index < end;
    }

    DEVICE interval fixed() const
    {
        return {0, moves_tiles ? opaque(first) : 0, opaque(end)};
    }
};

DEVICE u32 patch_of(u32 warp)
{
    return shared_base() + plan::patches_at + warp * plan::patch_bytes;
}

DEVICE output output_of(const gs_kernel_args &args, const work &tile, u32 warp)
{
    const u32 bytes = output_bytes(args), m = plan::x_is_a ? tile.x : tile.y,
              n = plan::x_is_a ? tile.y : tile.x;
    output to = {
        .c = args.c + tile.batch * args.stride_c * bytes,
        .d = args.d + (tile.batch * args.stride_d + tile.split * args.stride_split) * bytes,
        .alpha = as_number(args.alpha[0]),
        .beta = as_number(args.beta[0]),
        .m = m,
        .n = n,
        .m_own = plan::x_is_a ? tile.own_x : tile.own_y,
        .n_own = plan::x_is_a ? tile.own_y : tile.own_x,
        .m_end = least(args.m, m + tile_m),
        .n_end = least(args.n, n + tile_n),
        .patch = patch_of(warp),
    };
    if (args.flags & (GS_ARGS_DEVICE_SCALARS | GS_ARGS_POINTER_BATCH)) {
        if (args.flags & GS_ARGS_DEVICE_SCALARS) {
            to.alpha = args.alpha[0] ? in_global<number>(args.alpha[0]) : 0;
            to.beta = in_global<number>(args.beta[0]);
        }
        to.d += entry_of(args.array_d, tile.batch);
        to.c = to.beta == 0 ? to.d : to.c + entry_of(args.array_c, tile.batch);
    }
    return to;
}

DEVICE output opaque(output to)
{
    asm volatile("" : "+l"(to.c), "+l"(to.d), "+r"(to.m_end), "+r"(to.n_end));
    return to;
}

DEVICE float read_element(const gs_kernel_args &args, u64 matrix, u64 index)
{
    return output_bytes(args) == 2 ? widen(in_global<unsigned short>(matrix + 2 * index))
                                   : in_global<float>(matrix + 4 * index);
}

DEVICE float relu(float x)
{
    return x < 0 ? 0 : x;
}

/* As x / (1 + e^-2u), which unlike 1 + tanh(u) does not cancel for a negative x. */
DEVICE float gelu(float x)
{
    constexpr double linear = -2 * 0.7978845608028654 / 0.6931471805599453, cubic = 0.044715 * linear;
    const float power = __nvvm_ex2_approx_ftz_f(x * __builtin_fmaf(x * x, cubic, linear));
    return x * __nvvm_rcp_approx_ftz_f(1 + power);
}

/* An activation must wait for C, if there is one. */
DEVICE bool activates_late(const gs_kernel_args &args, const output &to)
{
    return args.flags & activations && to.beta != 0;
}

template <typename Change> DEVICE void change_each(tile_sums &sums, Change change)
{
    UNROLLED_FOR (u32 block = 0; block < plan::blocks; block++)
        UNROLLED_FOR (u32 i = 0; i < plan::tile_y / 2; i++)
            sums[block][i] = change(sums[block][i], block, i);
}

DEVICE void prefetch_bias(const gs_kernel_args &args, const work &tile)
{
    const u32 row = (plan::x_is_a ? tile.x : tile.y) + opaque(lane_index()) * (tile_m - 1) / 31;
    if (args.flags & bias_flag && row < args.m)
        prefetch_line_near(args.bias + (u64)row * output_bytes(args));
}

/* The tile's rows of the bias, or zeros, wait in the patch. Along Y, each lane's four of 16 lie together. */
DEVICE void stage_bias(const gs_kernel_args &args, const work &tile, u32 warp)
{
    constexpr u32 rows = plan::x_is_a ? 16 * plan::blocks : tile_m, loads = (rows + 31) / 32;
    static_assert(loads * 32 * sizeof(float) <= plan::patch_bytes);
    if (!(args.flags & (bias_flag | activations)))
        return;
    const u32 lane = opaque(lane_index());
    const u32 place = plan::x_is_a ? lane : (lane & 17) | lane / 8 % 2 * 2 | lane / 2 % 4 * 4;
    u32 words[loads] = {};
    const auto read_all = [&](auto element) ALWAYS_INLINE {
        UNROLLED_FOR (u32 i = 0; i < loads; i++) {
            const u32 index = 32 * i + lane;
            const u32 row =
                plan::x_is_a ? tile.x + first_row_of_warp(warp, index / 16) + index % 16 : tile.y + index;
            words[i] = in_global<decltype(element)>(args.bias + least(row, args.m - 1) * sizeof element);
        }
    };
    /* A branch between the loads would make each wait for the one before. */
    if (args.flags & bias_flag)
        output_bytes(args) == 2 ? read_all((unsigned short)0) : read_all(0U);
    UNROLLED_FOR (u32 i = 0; i < loads; i++)
        in_shared<float>(patch_of(warp) + (32 * i + place) * 4) =
            output_bytes(args) == 2 ? widen(words[i]) : __builtin_bit_cast(float, words[i]);
    sync_warp();
}

DEVICE void scale_and_bias(const output &to, tile_sums &sums)
{
    const u32 lane = opaque(lane_index());
    change_each(sums, [&](float sum, u32 block, u32 i) {
        const float bias =
            plan::x_is_a ? in_shared<float>(to.patch + (16 * block + row_in_warp(lane / 4, i / 2 % 2)) * 4)
                         : in_shared<numberx4>(to.patch + lane % 4 * 16 + i / 8 * 64)[i / 4 % 2 * 2 + i % 2];
        return __builtin_fmaf(to.alpha, sum, bias);
    });
    sync_warp();
}

/* Does in registers all that does not depend on C, and then leaves an alpha of 1. */
DEVICE void apply_forms(const gs_kernel_args &args, output &to, tile_sums &sums)
{
    if (!(args.flags & (GS_ARGS_DEVICE_SCALARS | bias_flag | activations)))
        return;
    if (to.alpha == 0)
        change_each(sums, [](number, u32, u32) { return 0; });
    if (!(args.flags & (bias_flag | activations)))
        return;
    scale_and_bias(to, sums);
    to.alpha = 1;
    if (args.flags & GS_ARGS_RELU && to.beta == 0)
        change_each(sums, [](float sum, u32, u32) { return relu(sum); });
    if (args.flags & GS_ARGS_GELU && to.beta == 0)
        change_each(sums, [](float sum, u32, u32) { return gelu(sum); });
}

/* The producers, who run ahead of the epilogue, bring the tile of C into the cache. */
DEVICE void prefetch_c(const gs_kernel_args &args, const work &tile, u32 warp, u32 warps)
{
    const output to = output_of(args, tile, 0);
    if (to.beta == 0 || to.m >= args.m)
        return;
    const u32 bytes = output_bytes(args), length = (to.m_end - to.m) * bytes;
    ROLLED_FOR (u32 column = to.n + warp * 32 + lane_index(); column < to.n_end; column += warps * 32) {
        const u64 run = to.c + (column * args.ldc + to.m) * bytes;
        ROLLED_FOR (u32 offset = 0; offset < length; offset += line_bytes)
            prefetch_line(run + offset);
    }
}

#endif
