/* What kernels of GS_DRIVER_HOPPER need beyond other GPU kernels. */
#ifndef GS_CUDA_HOPPER_H
#define GS_CUDA_HOPPER_H

#include "kernels/kernel_args.h"
#include "library/select.h"

enum { GS_MAX_TENSOR_MAPS = 2, GS_HOPPER_LINE_BYTES = 128, GS_HOPPER_CHUNK_BYTES = 16 };

/* A longer m, n or batch is cut into several launches. */
enum { GS_MAX_LAUNCH_SIZE = 1 << 30 };

/* The meaning of gs_kernel.detail[]. */
typedef enum gs_hopper_detail {
    GS_HOPPER_BOX_LINES_A, /* how many lines of 128 bytes one copy brings */
    GS_HOPPER_BOX_LINES_B,
    GS_HOPPER_SUMS_OF_STEPS /* a gs_hopper_sums */
} gs_hopper_detail;

/* How a kernel that emulates FP32 adds up its steps, from the fastest to the most accurate. */
typedef enum gs_hopper_sums {
    GS_HOPPER_SUMS_PLAIN,
    GS_HOPPER_SUMS_CARRIED,
    GS_HOPPER_SUMS_KAHAN
} gs_hopper_sums;

/* CUtensorMap. */
typedef struct gs_tensor_map {
    _Alignas(128) unsigned char bytes[128];
} gs_tensor_map;

/* cuTensorMapEncodeTiled(). */
typedef int (*gs_tensor_map_encoder)(gs_tensor_map *map, int type, uint32_t rank, void *address,
                                     const uint64_t *sizes, const uint64_t *strides, const uint32_t *box,
                                     const uint32_t *element_strides, int interleave, int swizzle,
                                     int promotion, int fill);

/* The rules that come on top of those in gs_kernel. Null when they are kept. */
const char *gs_hopper_refusal(const gs_kernel *kernel, const gs_query *query);

/* The scratch that copies of the unaligned operands take; SIZE_MAX when they are too large to copy. */
size_t gs_hopper_repack_bytes(const gs_query *query);

static inline size_t gs_repack_bytes(const gs_kernel *kernel, const gs_query *query)
{
    return kernel->flags & GS_KERNEL_REPACKS ? gs_hopper_repack_bytes(query) : 0;
}

/* Points `args` at copies in `scratch`, and returns the arguments of the launch that makes them. */
gs_kernel_args gs_hopper_repack(const gs_kernel *kernel, const gemmsmith_problem *problem, void *scratch,
                                gs_kernel_args *args);

/* Encodes the maps that follow `args` as the kernel's parameters, for one launch. Returns the driver's code.
 */
int gs_hopper_encode(gs_tensor_map_encoder encode, const gs_kernel *kernel, gs_kernel_args *args,
                     gs_tensor_map maps[GS_MAX_TENSOR_MAPS]);

#endif
