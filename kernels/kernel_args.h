/* The one argument of every GPU kernel, shared by the library, the generator and generated source. */
#ifndef GS_KERNEL_ARGS_H
#define GS_KERNEL_ARGS_H

/* Device code is compiled without system headers. */
typedef unsigned int gs_u32;
typedef unsigned long long gs_u64;

/* For x < 2^31, x / value = (mulhi(x, magic) + x) >> shift. */
typedef struct gs_divisor {
    gs_u32 value, magic, shift;
} gs_divisor;

typedef enum gs_args_flag {
    GS_ARGS_TRANS_A = 1 << 0, /* only kernels of layout GS_LAYOUT_ANY read these two */
    GS_ARGS_TRANS_B = 1 << 1,
    GS_ARGS_NARROW_OUTPUT = 1 << 2, /* C and D have the 16-bit input type, not the compute type */
    GS_ARGS_VECTOR_OUTPUT = 1 << 3, /* m, and C's and D's addresses, ld and stride, suit vector_d */
    GS_ARGS_CONJUGATE_A = 1 << 4,
    GS_ARGS_CONJUGATE_B = 1 << 5,
    GS_ARGS_POINTER_BATCH = 1 << 6,
    GS_ARGS_DEVICE_SCALARS = 1 << 7, /* alpha[0] and beta[0] are addresses */
    GS_ARGS_RELU = 1 << 8,
    GS_ARGS_GELU = 1 << 9,
    GS_ARGS_REPACK = 1 << 10 /* a kernel of GS_KERNEL_REPACKS only copies A to c and B to d */
} gs_args_flag;

/* The grid has one dimension. Work item w is tile (w % tiles) of split (w / tiles % splits) of batch group
 * (w / tiles / splits); a batch group is tile_batch matrices. In a kernel with clusters, a "tile" here is a
 * whole cluster's.
 *
 * Tiles are numbered down the columns of a band of tile rows, band after band, so that tiles that run
 * together share operands in the cache.
 *
 * Split s sums steps [s, s + 1) * steps_per_split, is never empty unless k_steps is 0, and writes to
 * d + s * stride_split. With several splits the library points d at scratch of the compute type, with
 * alpha 1 and beta 0, and then runs the reducing kernel. That gets the caller's arguments, except that a,
 * lda, stride_a and stride_split describe the scratch and k_steps counts its splits. */
typedef struct gs_kernel_args {
    gs_u64 a, b, c, d, bias;
    gs_u64 lda, ldb, ldc, ldd; /* in elements, as are the strides, which wrap when negative */
    gs_u64 stride_a, stride_b, stride_c, stride_d, stride_split;
    gs_u64 alpha[2], beta[2]; /* the compute type's bytes */
    gs_u32 m, n, batch;       /* each at most 2^30: the library cuts larger calls into several launches */
    gs_u32 k_steps;           /* k / tile_k, rounded up; 0 when alpha is 0 */
    gs_u32 k_last;            /* how much of k the last step holds: 1 to tile_k */
    gs_u32 steps_per_split;
    gs_u32 flags;      /* gs_args_flag */
    gs_u32 work_items; /* below 2^31; more than the grid only for persistent kernels */
    gs_divisor tiles, splits;
    gs_divisor band_tiles, band_rows, last_band_rows;
    gs_u32 last_band; /* the index of the band that is last_band_rows high */
} gs_kernel_args;

#endif
