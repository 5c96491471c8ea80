/* The parts of CUDA's driver API that the adaptor uses, so that building needs no toolkit. */
#ifndef GS_CUDA_DRIVER_H
#define GS_CUDA_DRIVER_H

#include <stdint.h>

enum {
    GS_CU_DEVICE_KILOHERTZ = 13,
    GS_CU_DEVICE_UNITS = 16,
    GS_CU_DEVICE_MEMORY_KILOHERTZ = 36,
    GS_CU_DEVICE_BUS_BITS = 37,
    GS_CU_DEVICE_CACHE_BYTES = 38,
    GS_CU_DEVICE_MAJOR = 75,
    GS_CU_DEVICE_MINOR = 76,
    GS_CU_FUNCTION_DYNAMIC_LDS = 8,
    GS_CU_FUNCTION_LARGE_CLUSTERS = 14,
    GS_CU_LAUNCH_CLUSTER = 4,
    GS_CU_LAUNCH_OVERLAPPED = 6
};

/* CUlaunchAttribute. */
typedef struct gs_cu_attribute {
    int id;
    _Alignas(8) uint32_t value[16];
} gs_cu_attribute;

/* CUlaunchConfig. */
typedef struct gs_cu_launch {
    uint32_t grid[3], block[3];
    uint32_t lds_bytes;
    void *stream;
    gs_cu_attribute *attributes;
    uint32_t attribute_count;
} gs_cu_launch;

#endif
