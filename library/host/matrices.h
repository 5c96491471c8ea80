/* A call's operands and scalars, whatever its form. */
#ifndef GS_HOST_MATRICES_H
#define GS_HOST_MATRICES_H

#include <string.h>

#include "kernels/cpu_kernel.h"
#include "library/types.h"

/* One matrix of the batch, of elements of `bytes`. */
static inline const char *gs_input_at(const gemmsmith_problem *problem, const gemmsmith_input *input,
                                      int64_t matrix, int64_t bytes)
{
    return problem->batch_form == GEMMSMITH_BATCH_POINTERS
               ? ((const char *const *)input->data)[matrix]
               : (const char *)input->data + matrix * input->stride * bytes;
}

static inline char *gs_output_at(const gemmsmith_problem *problem, int64_t matrix, int64_t bytes)
{
    return problem->batch_form == GEMMSMITH_BATCH_POINTERS
               ? ((char *const *)problem->d.data)[matrix]
               : (char *)problem->d.data + matrix * problem->d.stride * bytes;
}

static inline void gs_scalar_set(gs_scalar *scalar, const void *value, int64_t bytes)
{
    if (bytes == sizeof scalar->f32)
        memcpy(&scalar->f32, value, sizeof scalar->f32);
    else if (bytes == sizeof scalar->f64)
        memcpy(&scalar->f64, value, sizeof scalar->f64);
    else
        memcpy(scalar->c64, value, sizeof scalar->c64);
}

/* For gs_tile_args. */
static inline gs_index gs_conjugates_of(gemmsmith_op trans_a, gemmsmith_op trans_b)
{
    return (trans_a == GEMMSMITH_OP_C ? GS_CONJUGATES_A : 0) |
           (trans_b == GEMMSMITH_OP_C ? GS_CONJUGATES_B : 0);
}

/* Whether tiles can leave the result in D as it is. */
static inline bool gs_is_plain_update(const gemmsmith_problem *problem)
{
    return !problem->bias && !problem->activation &&
           (problem->c.data == problem->d.data || gs_scalar_is(problem, problem->beta, 0));
}

#endif
