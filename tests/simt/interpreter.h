/* Runs SIMT programs for NVIDIA GPUs on the host, so that what only they have (mma.sync and background
 * copies) is tested without one. */
#ifndef GS_TEST_INTERPRETER_H
#define GS_TEST_INTERPRETER_H

#include "generator/simt/ir.h"
#include "kernels/kernel_args.h"

typedef struct test_region {
    char *start;
    size_t bytes;
} test_region;

/* Returns null, or the first fault: an access that is misaligned or outside the regions, or an LDS race. */
const char *interpret(const gs_program *program, const gs_kernel *kernel, const gs_kernel_args *args,
                      const test_region *regions, int region_count);

#endif
