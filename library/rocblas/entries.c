/* rocBLAS's GEMM entry points. */
#include "library/dropin/entries.h"

#include "library/rocblas/rocblas.h"

/* NOLINTBEGIN(bugprone-macro-parentheses, readability-function-size) */

#define TYPED(stem, data)                                         \
    GS_BOTH_WIDTHS(GS_TYPED_PLAIN, stem, data, data)              \
    GS_BOTH_WIDTHS(GS_TYPED_POINTERS, stem##_batched, data, data) \
    GS_BOTH_WIDTHS(GS_TYPED_STRIDED, stem##_strided_batched, data, data)

TYPED(rocblas_sgemm, DATA_F32)
TYPED(rocblas_dgemm, DATA_F64)
TYPED(rocblas_hgemm, DATA_F16)
TYPED(rocblas_cgemm, DATA_C32)
TYPED(rocblas_zgemm, DATA_C64)

#define MIXED(INT)                                                                                          \
    GS_HEAD(INT), const void *a, int a_type, INT lda, const void *b, int b_type, INT ldb, const void *beta, \
        const void *c, int c_type, INT ldc, void *d, int d_type, INT ldd
#define PASS_MIXED GS_PASS_HEAD, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, d, d_type, ldd

#define TAIL int compute, int algorithm, int32_t solution, uint32_t flags
#define PASS_TAIL compute, algorithm, solution, flags
#define CHOICES                                                                                      \
    .a_type = a_type, .b_type = b_type, .c_type = c_type, .d_type = d_type, .compute_type = compute, \
    .algorithm = algorithm, .solution = solution, .flags = flags

#define PLAIN_EX(name, INT)                                                                             \
    GS_ENTRY(name, (MIXED(INT), TAIL), (PASS_MIXED, PASS_TAIL), GS_OPERANDS(0, 0, 0), .d = {d, ldd, 0}, \
             .batch = 1, CHOICES)

#define POINTERS_EX(name, INT)                                                                          \
    GS_ENTRY(name, (MIXED(INT), INT batch, TAIL), (PASS_MIXED, batch, PASS_TAIL), GS_OPERANDS(0, 0, 0), \
             .d = {d, ldd, 0}, .batch = batch, .batch_form = GEMMSMITH_BATCH_POINTERS, CHOICES)

#define STRIDED_EX(name, INT)                                                                                \
    GS_ENTRY(name,                                                                                           \
             (GS_HEAD(INT), const void *a, int a_type, INT lda, int64_t stride_a, const void *b, int b_type, \
              INT ldb, int64_t stride_b, const void *beta, const void *c, int c_type, INT ldc,               \
              int64_t stride_c, void *d, int d_type, INT ldd, int64_t stride_d, INT batch, TAIL),            \
             (GS_PASS_HEAD, a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc,        \
              stride_c, d, d_type, ldd, stride_d, batch, PASS_TAIL),                                         \
             GS_OPERANDS(stride_a, stride_b, stride_c), .d = {d, ldd, stride_d}, .batch = batch, CHOICES)

GS_BOTH_WIDTHS(PLAIN_EX, rocblas_gemm_ex)
GS_BOTH_WIDTHS(POINTERS_EX, rocblas_gemm_batched_ex)
GS_BOTH_WIDTHS(STRIDED_EX, rocblas_gemm_strided_batched_ex)

/* NOLINTEND(bugprone-macro-parentheses, readability-function-size) */
