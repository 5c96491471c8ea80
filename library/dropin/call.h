/* What the drop-ins for cuBLAS and rocBLAS share. Each links its own copy. */
#ifndef GS_DROPIN_CALL_H
#define GS_DROPIN_CALL_H

#include "library/dropin/codes.h"
#include "library/dropin/seam.h"

/* The arguments of any GEMM entry point. Transposes and types are the vendor's numbers. */
typedef struct gs_call {
    gs_import *vendor;
    void *handle;
    int trans_a, trans_b;
    int64_t m, n, k, batch;
    const void *alpha, *beta;
    gemmsmith_input a, b, c;
    gemmsmith_output d;
    gemmsmith_batch_form batch_form;
    bool is_typed; /* the routine's name gives the types */
    int a_type, b_type, c_type, d_type, compute_type;
    int algorithm;
    int32_t solution;
    uint32_t flags;
} gs_call;

/* Each drop-in defines this. It returns the vendor's function if that is to take the call, and else sets
 * `status`. */
void *gs_answer(const gs_call *call, int *status);

/* Set while the vendor has a call of this thread, which must not be counted or served again from within. */
extern _Thread_local bool gs_is_handing_on;

typedef enum gs_sizes { GS_SIZES_VALID, GS_SIZES_EMPTY, GS_SIZES_BAD_TRANSPOSE, GS_SIZES_BAD } gs_sizes;

/* `op_n` is the vendor's number for no transpose. A leading dimension may be 0 where there are no rows. */
gs_sizes gs_call_sizes(const gs_call *call, int op_n);

/* For a call of valid sizes. The types are left to gs_problem_set_types(). */
gemmsmith_problem gs_call_problem(const gs_call *call, int op_n);

/* Any scalar of ours. */
typedef union gs_scalar {
    float f32;
    double c64[2];
} gs_scalar;

/* Ours for a vendor's data type, or GS_NO_TYPE. */
gemmsmith_type gs_type_from_code(gs_platform platform, int code);

/* Sets the problem's types from the call's data types and the type of alpha and beta. If we have no such
 * combination, returns false and leaves GS_NO_TYPE. */
bool gs_problem_set_types(gs_offer *offer, const gs_call *call, gemmsmith_type scalar_type);

/* Sums of F16 are always made in F32, so F16 scalars become F32 ones in `room`. False if they are on the
 * device. */
bool gs_problem_widen_scalars(gemmsmith_problem *problem, gs_scalar room[2]);

#endif
