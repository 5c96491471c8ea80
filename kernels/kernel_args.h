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
    GS_ARGS_CONJUGATE_A = 1 << 4,   /* only for complex types */
    GS_ARGS_CONJUGATE_B = 1 << 5,
    GS_ARGS_POINTER_BATCH = 1 << 6,  /* some array_ field is not 0 */
    GS_ARGS_DEVICE_SCALARS = 1 << 7, /* alpha[0] and beta[0] are addresses; a null alpha stands for 0 */
    GS_ARGS_RELU = 1 << 8,           /* x < 0 ? 0 : x */
    GS_ARGS_GELU = 1 << 9,           /* x / 2 (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) */
    GS_ARGS_REPACK = 1 << 10,        /* a kernel of GS_KERNEL_REPACKS only copies A to c and B to d */
    GS_ARGS_BIAS = 1 << 11,
    /* With pointer arrays and a tile_batch of 1: leave out the matrices for which either, or neither, of
     * array_a's and array_b's entries is off a multiple of GS_POINTER_ALIGNMENT. The host cannot see that, so
     * it launches a kernel with vector loads under the first flag, and one without under the second. */
    GS_ARGS_SKIP_UNALIGNED = 1 << 12,
    GS_ARGS_SKIP_ALIGNED = 1 << 13
} gs_args_flag;

enum { GS_POINTER_ALIGNMENT = 16 };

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
 * lda, stride_a and stride_split describe the scratch and k_steps counts its splits. So device scalars, the
 * bias, the activation and the arrays of C and D go to the reducing kernel alone, and conjugation and the
 * arrays of A and B to the first kernel alone.
 *
 * A result is activation(alpha sum + beta C + bias[row]), rounded once to the output type. The bias has that
 * type too, is aligned only to its elements, and is the same for the whole batch. Under a device alpha of 0,
 * A and B may be read, but the sum counts as 0. Under any beta of 0, C is not read.
 *
 * Matrix i of A starts at byte a + i * stride_a * its element's bytes + (array_a ? array_a[i] : 0), and so do
 * the others. With an array the stride is 0, and `a` is what a cut launch skips: 0 or a multiple of a tile.
 * Entries are aligned only to elements. GS_ARGS_VECTOR_OUTPUT does not cover them, so the kernel checks.
 * An earlier kernel of the stream may write arrays, scalars and the bias, just as it may the operands. */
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
    gs_u32 last_band;                          /* the index of the band that is last_band_rows high */
    gs_u64 array_a, array_b, array_c, array_d; /* array_a and array_b are 0 when k_steps is */
} gs_kernel_args;

#endif
