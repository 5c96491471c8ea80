/* The inside of a handle, for the back ends and for the tools, which link the library statically. */
#ifndef GS_HANDLE_H
#define GS_HANDLE_H

#include "library/select.h"

typedef struct gs_gpu gs_gpu;

/* One for each device in use, kept for the life of the process. */
typedef struct gs_device {
    char spelling[16]; /* "cpu", "cuda:0" */
    char arch[GS_ARCH_SIZE];
    gs_traits traits;
    gs_catalog builtin;
    gs_catalog user; /* from GEMMSMITH_LOGIC; its header is null when there is none */
    gs_gpu *gpu;     /* null for the CPU */
} gs_device;

struct gemmsmith_context {
    const gs_device *device;
    void *stream;
    void *workspace;
    size_t workspace_bytes;
    gemmsmith_math_mode math_mode;
};

gs_query gs_query_of(gemmsmith_handle handle, const gemmsmith_problem *problem);

/* Checks `problem` and runs it on the given solution, which may come from any catalog of the device's
 * architecture. Returns GEMMSMITH_NOT_SUPPORTED when the kernel does not accept the problem. A split that k
 * or the workspace cannot hold is lowered. */
gemmsmith_status gs_gemm_forced(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                const gs_solution *solution);

#endif
