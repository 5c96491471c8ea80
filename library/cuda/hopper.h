/* What kernels of GS_DRIVER_HOPPER need beyond other GPU kernels. */
#ifndef GS_CUDA_HOPPER_H
#define GS_CUDA_HOPPER_H

#include "kernels/kernel_args.h"
#include "library/select.h"

enum { GS_MAX_TENSOR_MAPS = 4 };

/* CUtensorMap. */
typedef struct gs_tensor_map {
    _Alignas(128) unsigned char bytes[128];
} gs_tensor_map;

/* cuTensorMapEncodeTiled(). */
typedef int (*gs_tensor_map_encoder)(gs_tensor_map *map, int type, uint32_t rank, void *address,
                                     const uint64_t *sizes, const uint64_t *strides, const uint32_t *box,
                                     const uint32_t *element_strides, int interleave, int swizzle,
                                     int promotion, int fill);

/* The rules that come on top of those in gs_kernel. */
bool gs_hopper_accepts(const gs_kernel *kernel, const gs_query *query);

/* Encodes the maps that follow `args` as the kernel's parameters, for one launch. Returns the driver's code.
 */
int gs_hopper_encode(gs_tensor_map_encoder encode, const gs_kernel *kernel, gs_kernel_args *args,
                     gs_tensor_map maps[GS_MAX_TENSOR_MAPS]);

#endif
