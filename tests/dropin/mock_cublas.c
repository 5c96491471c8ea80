#include <cublasLt.h>
#include <cublas_v2.h>

#include "tests/dropin/mock_vendor.h"

char mock_vendor_call[256];

struct cublasContext {
    cudaStream_t stream;
    cublasPointerMode_t pointer_mode;
    cublasMath_t math_mode;
};

/* NOLINTBEGIN(misc-unused-parameters, readability-*, bugprone-macro-parentheses) */

cublasStatus_t cublasCreate(cublasHandle_t *handle)
{
    static struct cublasContext only;
    only = (struct cublasContext){0};
    *handle = &only;
    return CUBLAS_STATUS_SUCCESS;
}

#define SETTING(get, set, type, field)                     \
    cublasStatus_t get(cublasHandle_t handle, type *value) \
    {                                                      \
        *value = handle->field;                            \
        return CUBLAS_STATUS_SUCCESS;                      \
    }                                                      \
    cublasStatus_t set(cublasHandle_t handle, type value)  \
    {                                                      \
        handle->field = value;                             \
        return CUBLAS_STATUS_SUCCESS;                      \
    }

SETTING(cublasGetStream, cublasSetStream, cudaStream_t, stream)
SETTING(cublasGetPointerMode, cublasSetPointerMode, cublasPointerMode_t, pointer_mode)
SETTING(cublasGetMathMode, cublasSetMathMode, cublasMath_t, math_mode)

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t trans_a, cublasOperation_t trans_b, int m,
                           int n, int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                           const float *beta, float *c, int ldc)
{
    RECORD(" %d %d %d %d %d %p %d %p %d %p %d", trans_a, trans_b, m, n, k, a, lda, b, ldb, c, ldc);
    return (cublasStatus_t)MOCK_CUBLAS_STATUS;
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t matmul, const void *alpha,
                              const void *a, cublasLtMatrixLayout_t a_layout, const void *b,
                              cublasLtMatrixLayout_t b_layout, const void *beta, const void *c,
                              cublasLtMatrixLayout_t c_layout, void *d, cublasLtMatrixLayout_t d_layout,
                              const cublasLtMatmulAlgo_t *algorithm, void *workspace, size_t bytes,
                              cudaStream_t stream)
{
    RECORD(" %p %p %p %p %p", a, b, c, d, (void *)stream);
    return (cublasStatus_t)MOCK_CUBLAS_STATUS;
}

/* NOLINTEND(misc-unused-parameters, readability-*, bugprone-macro-parentheses) */
