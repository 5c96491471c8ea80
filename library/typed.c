/* The BLAS-style calls. */
#include "gemmsmith.h"

/* Naming every field spares the compiler from clearing the structure first. */
#define PROBLEM_OF_ARGUMENTS(type)                    \
    {                                                 \
        .input_type = (type),                         \
        .output_type = (type),                        \
        .trans_a = trans_a,                           \
        .trans_b = trans_b,                           \
        .m = m,                                       \
        .n = n,                                       \
        .k = k,                                       \
        .batch = batch,                               \
        .alpha = &alpha,                              \
        .beta = &beta,                                \
        .a = {a, lda, stride_a},                      \
        .b = {b, ldb, stride_b},                      \
        .c = {c, ldc, stride_c},                      \
        .d = {c, ldc, stride_c},                      \
        .bias = NULL,                                 \
        .activation = GEMMSMITH_ACTIVATION_NONE,      \
        .batch_form = GEMMSMITH_BATCH_STRIDED,        \
        .scalar_location = GEMMSMITH_SCALARS_ON_HOST, \
    }

// NOLINTBEGIN(readability-non-const-parameter): c is written through the problem
gemmsmith_status gemmsmith_sgemm_strided_batched(gemmsmith_handle handle, gemmsmith_op trans_a,
                                                 gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
                                                 float alpha, const float *a, int64_t lda, int64_t stride_a,
                                                 const float *b, int64_t ldb, int64_t stride_b, float beta,
                                                 float *c, int64_t ldc, int64_t stride_c, int64_t batch)
{
    const gemmsmith_problem problem = PROBLEM_OF_ARGUMENTS(GEMMSMITH_F32);
    return gemmsmith_gemm(handle, &problem);
}

gemmsmith_status gemmsmith_dgemm_strided_batched(gemmsmith_handle handle, gemmsmith_op trans_a,
                                                 gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
                                                 double alpha, const double *a, int64_t lda, int64_t stride_a,
                                                 const double *b, int64_t ldb, int64_t stride_b, double beta,
                                                 double *c, int64_t ldc, int64_t stride_c, int64_t batch)
{
    const gemmsmith_problem problem = PROBLEM_OF_ARGUMENTS(GEMMSMITH_F64);
    return gemmsmith_gemm(handle, &problem);
}
// NOLINTEND(readability-non-const-parameter)

gemmsmith_status gemmsmith_sgemm(gemmsmith_handle handle, gemmsmith_op trans_a, gemmsmith_op trans_b,
                                 int64_t m, int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
                                 const float *b, int64_t ldb, float beta, float *c, int64_t ldc)
{
    return gemmsmith_sgemm_strided_batched(handle, trans_a, trans_b, m, n, k, alpha, a, lda, 0, b, ldb, 0,
                                           beta, c, ldc, 0, 1);
}

gemmsmith_status gemmsmith_dgemm(gemmsmith_handle handle, gemmsmith_op trans_a, gemmsmith_op trans_b,
                                 int64_t m, int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
                                 const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    return gemmsmith_dgemm_strided_batched(handle, trans_a, trans_b, m, n, k, alpha, a, lda, 0, b, ldb, 0,
                                           beta, c, ldc, 0, 1);
}
