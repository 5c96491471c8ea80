/* What the contenders for BLAS, cuBLAS and rocBLAS share. */
#ifndef GS_PEER_H
#define GS_PEER_H

#include "clients/common/contender.h"

/* Loaded libraries. They differ for the drop-in for cuBLAS, which has no handles of its own. */
typedef struct gs_peer_files {
    void *gemm, *handles;
} gs_peer_files;

/* The start of a contender's state. */
typedef struct gs_peer {
    /* Makes the call `repeats` times, and returns the library's status. */
    int (*call)(struct gs_peer *self, const gemmsmith_problem *problem, int64_t repeats);
    /* Why the interface has no way to make the call, or null. */
    const char *(*refusal)(const struct gs_peer *self, const gemmsmith_problem *problem);
    uint64_t (*declined)(void);         /* for a drop-in, the count of calls that it has not served */
    void (*stop)(struct gs_peer *self); /* may be null */
} gs_peer;

/* Each returns null, and sets `status`, when the library does not start. The caller frees the state. */
gs_peer *gs_peer_blas(gs_peer_files files, const gs_target *target, int *status);
gs_peer *gs_peer_cublas(gs_peer_files files, const gs_target *target, int *status);
gs_peer *gs_peer_rocblas(gs_peer_files files, const gs_target *target, int *status);

static inline bool gs_is_out_of_place(const gemmsmith_problem *problem)
{
    return problem->c.data != problem->d.data;
}

static inline bool gs_has_epilogue(const gemmsmith_problem *problem)
{
    return problem->bias || problem->activation != GEMMSMITH_ACTIVATION_NONE;
}

#endif
