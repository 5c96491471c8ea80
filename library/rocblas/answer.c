/* A GEMM call meets rocBLAS's checks in rocBLAS's order, and is then served or passed on. */
#include "library/rocblas/rocblas.h"

enum { ALGORITHM_BY_INDEX = 1, FLAG_PACKED_I8 = 1, FLAG_CHECK_INDEX = 8 };

typedef enum value { ZERO, ONE, OTHER, UNKNOWN } value;

/* Scalars on the device are not fetched, because that would wait for the stream. */
static value value_of(const gs_call *call, const gs_rocblas_settings *settings, const void *scalar)
{
    const gemmsmith_type type = gs_type_from_code(GS_PLATFORM_HIP, call->compute_type);
    if (!scalar || settings->pointer_mode != POINTER_MODE_HOST || type == GS_NO_TYPE ||
        (type != GEMMSMITH_F16 && gs_types[type].compute != type))
        return UNKNOWN;
    gemmsmith_problem problem = {.input_type = type, .alpha = scalar};
    gs_scalar room[2];
    if (type == GEMMSMITH_F16)
        gs_problem_widen_scalars(&problem, room);
    return gs_scalar_is(&problem, problem.alpha, 0)   ? ZERO
           : gs_scalar_is(&problem, problem.alpha, 1) ? ONE
                                                      : OTHER;
}

static bool is_nonzero(value scalar)
{
    return scalar == ONE || scalar == OTHER;
}

static int check_pointers(const gs_call *call, const gs_rocblas_settings *settings)
{
    if (!call->beta)
        return STATUS_INVALID_POINTER;
    const value alpha = value_of(call, settings, call->alpha), beta = value_of(call, settings, call->beta);
    if (call->is_typed && beta == ONE && (call->k == 0 || alpha == ZERO))
        return STATUS_SUCCESS;
    const bool lacks_product = !call->alpha || (is_nonzero(alpha) && (!call->a.data || !call->b.data));
    if (!call->d.data || (call->k > 0 && lacks_product) || (!call->c.data && is_nonzero(beta)))
        return STATUS_INVALID_POINTER;
    if (call->c.data != call->d.data)
        return STATUS_CONTINUE;
    if (call->c.ld != call->d.ld)
        return STATUS_INVALID_SIZE;
    if (call->c_type != call->d_type)
        return STATUS_INVALID_VALUE;
    return call->c.stride == call->d.stride ? STATUS_CONTINUE : STATUS_INVALID_SIZE;
}

static int check(const gs_call *call, const gs_rocblas_settings *settings)
{
    const gemmsmith_type input = gs_type_from_code(GS_PLATFORM_HIP, call->a_type);
    /* Only for these does rocBLAS look at the arguments of a query. */
    const bool sums_wider =
        call->compute_type == DATA_F32 && (input == GEMMSMITH_F16 || input == GEMMSMITH_BF16);
    const gs_sizes sizes = gs_call_sizes(call, GS_ROCBLAS_OP_N);
    if (settings->is_size_query && (!sums_wider || sizes == GS_SIZES_VALID || sizes == GS_SIZES_EMPTY))
        return STATUS_SIZE_UNCHANGED;
    switch (sizes) {
    case GS_SIZES_BAD_TRANSPOSE: return STATUS_INVALID_VALUE;
    case GS_SIZES_BAD: return STATUS_INVALID_SIZE;
    case GS_SIZES_EMPTY: return STATUS_SUCCESS;
    default: return check_pointers(call, settings);
    }
}

static gemmsmith_problem problem_of(const gs_call *call, const gs_rocblas_settings *settings)
{
    gemmsmith_problem problem = gs_call_problem(call, GS_ROCBLAS_OP_N);
    if (settings->pointer_mode != POINTER_MODE_HOST)
        problem.scalar_location = GEMMSMITH_SCALARS_ON_DEVICE;
    /* With k = 0, rocBLAS takes a null alpha and leading dimensions of 0. */
    if (call->k == 0) {
        problem.alpha = problem.beta;
        problem.a.ld = gs_max(problem.a.ld, 1);
        problem.b.ld = gs_max(problem.b.ld, 1);
    }
    return problem;
}

/* Kernels read no F16 scalars, so those on the device are fetched. rocBLAS waits for all its scalars so. */
static bool widen_scalars(gs_offer *offer, uint16_t fetched[2], gs_scalar room[2])
{
    gemmsmith_problem *const problem = &offer->problem;
    if (problem->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE &&
        gemmsmith_private_fetch(offer, &fetched[0], problem->alpha, sizeof *fetched) &&
        gemmsmith_private_fetch(offer, &fetched[1], problem->beta, sizeof *fetched)) {
        problem->alpha = &fetched[0];
        problem->beta = &fetched[1];
        problem->scalar_location = GEMMSMITH_SCALARS_ON_HOST;
    }
    return gs_problem_widen_scalars(problem, room);
}

/* Returns the status for when nobody else takes the call. */
static int serve(const gs_call *call, const gs_rocblas_settings *settings, bool has_vendor)
{
    gs_offer offer = {problem_of(call, settings), GS_PLATFORM_HIP, settings->stream,
                      .has_vendor = has_vendor};
    const gemmsmith_type scalar_type = gs_type_from_code(GS_PLATFORM_HIP, call->compute_type);
    uint16_t fetched[2];
    gs_scalar room[2];
    if (!gs_problem_set_types(&offer, call, scalar_type) ||
        (offer.problem.input_type == GEMMSMITH_I8 && call->flags & FLAG_PACKED_I8) ||
        (scalar_type == GEMMSMITH_F16 && !widen_scalars(&offer, fetched, room))) {
        gs_decline_untyped(&offer, call->vendor, "these types are not supported");
        return STATUS_NOT_IMPLEMENTED;
    }
    if (call->algorithm == ALGORITHM_BY_INDEX && call->solution != 0) {
        gemmsmith_private_decline(&offer, "the caller names a solution of rocBLAS");
        return STATUS_INVALID_VALUE;
    }
    if (has_vendor && settings->math_mode != MATH_DEFAULT && offer.problem.input_type == GEMMSMITH_F32) {
        gemmsmith_private_decline(&offer, "the caller allows XF32");
        return STATUS_NOT_IMPLEMENTED;
    }
    if (call->flags & FLAG_CHECK_INDEX)
        return STATUS_SUCCESS;
    switch (gemmsmith_private_serve(&offer)) {
    case GEMMSMITH_SUCCESS: return STATUS_SUCCESS;
    case GEMMSMITH_INVALID_ARGUMENT: return STATUS_INVALID_VALUE;
    case GEMMSMITH_NOT_SUPPORTED: return STATUS_NOT_IMPLEMENTED;
    case GEMMSMITH_OUT_OF_MEMORY: return STATUS_MEMORY_ERROR;
    default: return STATUS_INTERNAL_ERROR;
    }
}

void *gs_answer(const gs_call *call, int *status)
{
    *status = STATUS_INVALID_HANDLE;
    if (!call->handle)
        return NULL;
    const gs_rocblas_settings settings = gs_rocblas_settings_of(call->handle);
    void *const vendor = gs_rocblas_guarded(call->vendor, call->handle);
    *status = check(call, &settings);
    /* We need none of the handle's memory, but a call that is later passed on may. */
    if (*status != STATUS_CONTINUE)
        return settings.is_size_query ? vendor : NULL;
    *status = serve(call, &settings, vendor);
    return *status == STATUS_SUCCESS ? NULL : vendor;
}
