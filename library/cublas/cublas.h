/* The numbers of cuBLAS and cuBLASLt, and what their entry points share. */
#ifndef GS_CUBLAS_H
#define GS_CUBLAS_H

#include "library/dropin/call.h"

enum { CUBLAS_SUCCESS = 0, CUBLAS_NOT_SUPPORTED = 15 };
enum { CUBLAS_NO_TRANSPOSE = 0 };
enum { POINTER_MODE_HOST = 0, POINTER_MODE_DEVICE = 1 };
enum { DATA_F32 = 0, DATA_F64 = 1, DATA_F16 = 2, DATA_C32 = 4, DATA_C64 = 5 };

enum {
    COMPUTE_F16 = 64,
    COMPUTE_F16_PEDANTIC = 65,
    COMPUTE_F32 = 68,
    COMPUTE_F32_PEDANTIC = 69,
    COMPUTE_F64 = 70,
    COMPUTE_F64_PEDANTIC = 71,
    COMPUTE_I32 = 72,
    COMPUTE_I32_PEDANTIC = 73,
    COMPUTE_F32_AS_F16 = 74,
    COMPUTE_F32_AS_BF16 = 75,
    COMPUTE_F32_AS_TF32 = 77,
    COMPUTE_F32_EMULATED = 78,
    COMPUTE_F64_EMULATED = 79
};

/* The flags above the mask allow or forbid things that we never do. */
enum { MATH_DEFAULT = 0, MATH_TENSOR_OP = 1, MATH_PEDANTIC = 2, MATH_TF32 = 3, MATH_MASK = 3 };

/* The type of alpha and beta that goes with the call's compute type, or GS_NO_TYPE. */
gemmsmith_type gs_cublas_scalar_type(const gs_call *call);

/* Finishes an offer that has all but its types, and makes it. True if the call was served. */
bool gs_cublas_serve(gs_offer *offer, const gs_call *call, int math_mode);

#endif
