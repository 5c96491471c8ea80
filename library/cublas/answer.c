/* Whatever is not served goes to cuBLAS untouched, so bad arguments get cuBLAS's own status. */
#include <stdlib.h>
#include <string.h>

#include "library/cublas/cublas.h"

enum { LAST_ALGORITHM = 23, FIRST_TENSOR_ALGORITHM = 99, LAST_TENSOR_ALGORITHM = 115 };

typedef enum precision { USUAL, PEDANTIC, REDUCED } precision;

typedef struct compute_type {
    int code;
    gemmsmith_type real, complex;
    precision precision;
} compute_type;

static const compute_type *compute_type_of(const gs_call *call)
{
    static const compute_type types[] = {
        {COMPUTE_F32, GEMMSMITH_F32, GEMMSMITH_C32, USUAL},
        {COMPUTE_F64, GEMMSMITH_F64, GEMMSMITH_C64, USUAL},
        {COMPUTE_F16, GEMMSMITH_F16, GS_NO_TYPE, USUAL},
        {COMPUTE_I32, GEMMSMITH_I32, GS_NO_TYPE, USUAL},
        {COMPUTE_F32_PEDANTIC, GEMMSMITH_F32, GEMMSMITH_C32, PEDANTIC},
        {COMPUTE_F64_PEDANTIC, GEMMSMITH_F64, GEMMSMITH_C64, PEDANTIC},
        {COMPUTE_F16_PEDANTIC, GEMMSMITH_F16, GS_NO_TYPE, PEDANTIC},
        {COMPUTE_I32_PEDANTIC, GEMMSMITH_I32, GS_NO_TYPE, PEDANTIC},
        {COMPUTE_F32_AS_F16, GEMMSMITH_F32, GEMMSMITH_C32, REDUCED},
        {COMPUTE_F32_AS_BF16, GEMMSMITH_F32, GEMMSMITH_C32, REDUCED},
        {COMPUTE_F32_AS_TF32, GEMMSMITH_F32, GEMMSMITH_C32, REDUCED},
        {COMPUTE_F32_EMULATED, GEMMSMITH_F32, GEMMSMITH_C32, USUAL},
        {COMPUTE_F64_EMULATED, GEMMSMITH_F64, GEMMSMITH_C64, USUAL},
        {-1, GS_NO_TYPE, GS_NO_TYPE, USUAL},
    };
    const compute_type *type = types;
    while (type->code != call->compute_type && type->real != GS_NO_TYPE)
        type++;
    return type;
}

gemmsmith_type gs_cublas_scalar_type(const gs_call *call)
{
    const compute_type *const type = compute_type_of(call);
    return call->c_type == DATA_C32 || call->c_type == DATA_C64 ? type->complex : type->real;
}

static bool forbids_tf32;

/* cuBLAS reads this too, whatever the program asks for. */
static __attribute__((constructor)) void read_override(void)
{
    const char *const value = getenv("NVIDIA_TF32_OVERRIDE");
    forbids_tf32 = value && strcmp(value, "0") == 0;
}

static precision precision_of(const gs_call *call, int math_mode)
{
    const precision named = compute_type_of(call)->precision;
    const int mode = math_mode & MATH_MASK;
    if (named == PEDANTIC || mode == MATH_PEDANTIC)
        return PEDANTIC;
    if (forbids_tf32 && mode != MATH_TENSOR_OP &&
        (named == USUAL || call->compute_type == COMPUTE_F32_AS_TF32))
        return USUAL;
    return mode == MATH_DEFAULT ? named : REDUCED;
}

/* Up to about this many real multiply-adds, our full precision is as fast as cuBLAS's TF32 on an H200. */
static bool gains_from_tf32(const gemmsmith_problem *p)
{
    const double work = (double)p->m * (double)p->n * (double)p->k * (double)p->batch;
    return gs_type_part(p->input_type) == GEMMSMITH_F32 &&
           work * (gs_type_is_complex(p->input_type) ? 4 : 1) > 0x1p26;
}

/* Why cuBLAS may refuse a problem that we could compute, or null. */
static const char *doubt_about(const gemmsmith_problem *p)
{
    if ((p->a.stride | p->b.stride | p->c.stride | p->d.stride) < 0)
        return "a stride is negative";
    if (p->k == 0)
        return "k is zero";
    const int64_t steps = p->a.ld | p->b.ld | (p->batch > 1 ? p->a.stride | p->b.stride : 0);
    const uintptr_t starts = (uintptr_t)p->a.data | (uintptr_t)p->b.data | (uintptr_t)steps;
    return p->input_type == GEMMSMITH_I8 && starts % sizeof(int32_t)
               ? "cuBLAS wants int8 aligned to four bytes"
               : NULL;
}

bool gs_cublas_serve(gs_offer *offer, const gs_call *call, int math_mode)
{
    const gemmsmith_type scalar_type = gs_cublas_scalar_type(call);
    gs_scalar room[2];
    if (!gs_problem_set_types(offer, call, scalar_type) ||
        (scalar_type == GEMMSMITH_F16 && !gs_problem_widen_scalars(&offer->problem, room))) {
        gs_decline_untyped(offer, call->vendor, "these types are not supported");
        return false;
    }
    const char *const doubt = offer->has_vendor ? doubt_about(&offer->problem) : NULL;
    if (doubt) {
        gemmsmith_private_decline(offer, doubt);
        return false;
    }
    const precision wanted = precision_of(call, math_mode);
    if (wanted == REDUCED && gains_from_tf32(&offer->problem)) {
        gemmsmith_private_decline(offer, "the caller allows TF32");
        return false;
    }
    offer->math_mode = wanted == PEDANTIC ? GEMMSMITH_MATH_PEDANTIC : GEMMSMITH_MATH_DEFAULT;
    return gemmsmith_private_serve(offer) == GEMMSMITH_SUCCESS;
}

static bool read_setting(gs_import *getter, void *handle, void *value)
{
    int (*const get)(void *handle, void *value) = gs_import_address(getter);
    return get && get(handle, value) == CUBLAS_SUCCESS;
}

static bool is_algorithm(int code)
{
    return (code >= GS_CUBLAS_DEFAULT_ALGORITHM && code <= LAST_ALGORITHM) ||
           (code >= FIRST_TENSOR_ALGORITHM && code <= LAST_TENSOR_ALGORITHM);
}

static bool serve(const gs_call *call, bool has_vendor)
{
    static gs_import get_stream = GS_IMPORT("cublasGetStream_v2");
    static gs_import get_pointer_mode = GS_IMPORT("cublasGetPointerMode_v2");
    static gs_import get_math_mode = GS_IMPORT("cublasGetMathMode");
    gs_offer offer = {.platform = GS_PLATFORM_CUDA, .has_vendor = has_vendor};
    const gs_sizes sizes = gs_call_sizes(call, CUBLAS_NO_TRANSPOSE);
    if (sizes == GS_SIZES_EMPTY)
        return false;
    int pointer_mode, math_mode;
    if (sizes != GS_SIZES_VALID || !is_algorithm(call->algorithm) || !call->handle ||
        !read_setting(&get_stream, call->handle, &offer.stream) ||
        !read_setting(&get_pointer_mode, call->handle, &pointer_mode) ||
        !read_setting(&get_math_mode, call->handle, &math_mode)) {
        gs_decline_untyped(&offer, call->vendor, "an argument is bad or unknown");
        return false;
    }
    offer.problem = gs_call_problem(call, CUBLAS_NO_TRANSPOSE);
    if (pointer_mode != POINTER_MODE_HOST)
        offer.problem.scalar_location = GEMMSMITH_SCALARS_ON_DEVICE;
    return gs_cublas_serve(&offer, call, math_mode);
}

void *gs_answer(const gs_call *call, int *status)
{
    void *const vendor = gs_import_address(call->vendor);
    const bool is_served = serve(call, vendor);
    *status = is_served ? CUBLAS_SUCCESS : CUBLAS_NOT_SUPPORTED;
    return is_served ? NULL : vendor;
}
