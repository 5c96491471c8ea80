/* The inside of a handle, for the back ends and for the tools, which link the library statically. */
#ifndef GS_HANDLE_H
#define GS_HANDLE_H

#include "library/select.h"
#include "library/status.h"

typedef struct gs_gpu gs_gpu;
typedef struct gs_cache gs_cache;

/* One for each device in use, kept for the life of the process. */
typedef struct gs_device {
    char spelling[16]; /* "cpu", "cuda:0" */
    char arch[GS_ARCH_SIZE];
    gs_traits traits;
    gs_catalog builtin;
    gs_catalog user; /* from GEMMSMITH_LOGIC; its header is null when there is none */
    gs_gpu *gpu;     /* null for the CPU */
    gs_cache *cache;
    uint32_t excluded_flags;          /* by GEMMSMITH_KERNELS */
    char user_fault[GS_MESSAGE_SIZE]; /* why GEMMSMITH_LOGIC gave no catalog; else empty */
    bool lacks_user_pack;             /* the folder is there, but was tuned for other devices */
} gs_device;

struct gemmsmith_context {
    const gs_device *device;
    void *stream;
    void *workspace; /* null when the library allocates scratch */
    size_t workspace_bytes;
    gemmsmith_math_mode math_mode;
};

/* Checks all that can be checked without reading the operands. */
gemmsmith_status gs_validate(const gemmsmith_problem *problem);

/* Runs a valid problem on the CPU. After the first call, the way to the host back end takes no lock and
 * allocates nothing. */
gemmsmith_status gs_cpu_gemm(const gemmsmith_problem *problem);

/* Queues a valid problem with m, n and batch above 0 on a GPU, and does not log it. */
gemmsmith_status gs_gpu_gemm(gemmsmith_handle handle, const gemmsmith_problem *problem);

gs_query gs_query_of(gemmsmith_handle handle, const gemmsmith_problem *problem);

/* Turns the query into that for the matrices at unaligned pointers, and finds their kernel. */
gemmsmith_status gs_choose_stand_in(const gs_device *device, gs_query *query, gs_solution *solution);

/* Checks `problem` and runs it on the given solution, which may come from any catalog of the device's
 * architecture. Returns GEMMSMITH_NOT_SUPPORTED when the kernel does not accept the problem. A split that k
 * or the workspace cannot hold is lowered. There is no self-test and no fallback. */
gemmsmith_status gs_gemm_forced(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                const gs_solution *solution);

#endif
