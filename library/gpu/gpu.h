/* The GPU back end, as the rest of the library sees it. */
#ifndef GS_GPU_H
#define GS_GPU_H

#include "library/handle.h"

typedef enum gs_platform { GS_PLATFORM_CUDA, GS_PLATFORM_HIP, GS_PLATFORM_COUNT } gs_platform;

enum { GS_SCRATCH_ALIGNMENT = 256 };

extern const char *const gs_platform_names[GS_PLATFORM_COUNT];

/* Both open the platform's runtime when they first succeed. */
gemmsmith_status gs_gpu_count(gs_platform platform, int *count);
gemmsmith_status gs_gpu_open(gs_platform platform, int index, const gs_device **device);

/* Queues a valid problem with m, n and batch above 0. Kernels are tested at first use, and one that cannot be
 * used gives way to the built-in choice and then to the generic kernel. */
gemmsmith_status gs_gpu_run(gemmsmith_handle handle, const gemmsmith_problem *problem, const gs_query *query,
                            const gs_solution *solution);

/* The same with no test and no fallback. */
gemmsmith_status gs_gpu_run_forced(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                   const gs_query *query, const gs_solution *solution);

/* Replaces a kernel that is known to be faulty as gs_gpu_run() would. */
void gs_gpu_avoid_faults(const gs_device *device, const gs_query *query, gs_solution *solution);

/* Loads and tests one kernel of either of the device's catalogs, unless that has been done. */
gemmsmith_status gs_gpu_check(const gs_device *device, const gs_catalog *catalog, const gs_kernel *kernel);

#endif
