/* The numbers that cuBLAS and rocBLAS give to our types. */
#ifndef GS_DROPIN_CODES_H
#define GS_DROPIN_CODES_H

#include "library/types.h"

/* cuBLAS numbers its transposes as gemmsmith_op does, and rocBLAS from this on. */
enum { GS_CUBLAS_DEFAULT_ALGORITHM = -1, GS_ROCBLAS_OP_N = 111 };

static const struct {
    int cublas_data, cublas_compute, rocblas_data;
} gs_vendor_types[GS_TYPE_COUNT] = {
    [GEMMSMITH_F32] = {0, 68, 151},   [GEMMSMITH_F64] = {1, 70, 152},  [GEMMSMITH_F16] = {2, 68, 150},
    [GEMMSMITH_BF16] = {14, 68, 168}, [GEMMSMITH_C32] = {4, 68, 154},  [GEMMSMITH_C64] = {5, 70, 155},
    [GEMMSMITH_I8] = {3, 72, 160},    [GEMMSMITH_I32] = {10, 72, 162},
};

#endif
