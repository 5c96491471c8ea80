/* cuBLAS's GEMM entry points. The symbols have no version, so they answer for any version of cuBLAS. */
#include "library/dropin/entries.h"

#include "library/cublas/cublas.h"

/* NOLINTBEGIN(bugprone-macro-parentheses, readability-function-size) */

#define TYPED(plain, stem, data, compute)                           \
    GS_BOTH_WIDTHS(GS_TYPED_PLAIN, plain, data, compute)            \
    GS_BOTH_WIDTHS(GS_TYPED_POINTERS, stem##Batched, data, compute) \
    GS_BOTH_WIDTHS(GS_TYPED_STRIDED, stem##StridedBatched, data, compute)

TYPED(cublasSgemm_v2, cublasSgemm, DATA_F32, COMPUTE_F32)
TYPED(cublasDgemm_v2, cublasDgemm, DATA_F64, COMPUTE_F64)
TYPED(cublasCgemm_v2, cublasCgemm, DATA_C32, COMPUTE_F32)
TYPED(cublasZgemm_v2, cublasZgemm, DATA_C64, COMPUTE_F64)
TYPED(cublasHgemm, cublasHgemm, DATA_F16, COMPUTE_F16)
TYPED(cublasCgemm3m, cublasCgemm3m, DATA_C32, COMPUTE_F32)
GS_BOTH_WIDTHS(GS_TYPED_PLAIN, cublasZgemm3m, DATA_C64, COMPUTE_F64)

#define MIXED(INT)                                                                                          \
    GS_HEAD(INT), const void *a, int a_type, INT lda, const void *b, int b_type, INT ldb, const void *beta, \
        void *c, int c_type, INT ldc
#define PASS_MIXED GS_PASS_HEAD, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc
#define TYPES(compute) \
    .a_type = a_type, .b_type = b_type, .c_type = c_type, .d_type = c_type, .compute_type = compute

#define SINGLE_EX(name, INT) \
    GS_ENTRY(name, (MIXED(INT)), (PASS_MIXED), GS_IN_PLACE(0, 0, 0), .batch = 1, TYPES(COMPUTE_F32))

#define PLAIN_EX(name, INT)                                                                    \
    GS_ENTRY(name, (MIXED(INT), int compute, int algorithm), (PASS_MIXED, compute, algorithm), \
             GS_IN_PLACE(0, 0, 0), .batch = 1, TYPES(compute), .algorithm = algorithm)

#define POINTERS_EX(name, INT)                                                              \
    GS_ENTRY(name, (MIXED(INT), INT batch, int compute, int algorithm),                     \
             (PASS_MIXED, batch, compute, algorithm), GS_IN_PLACE(0, 0, 0), .batch = batch, \
             .batch_form = GEMMSMITH_BATCH_POINTERS, TYPES(compute), .algorithm = algorithm)

#define STRIDED_EX(name, INT)                                                                                \
    GS_ENTRY(name,                                                                                           \
             (GS_HEAD(INT), const void *a, int a_type, INT lda, int64_t stride_a, const void *b, int b_type, \
              INT ldb, int64_t stride_b, const void *beta, void *c, int c_type, INT ldc, int64_t stride_c,   \
              INT batch, int compute, int algorithm),                                                        \
             (GS_PASS_HEAD, a, a_type, lda, stride_a, b, b_type, ldb, stride_b, beta, c, c_type, ldc,        \
              stride_c, batch, compute, algorithm),                                                          \
             GS_IN_PLACE(stride_a, stride_b, stride_c), .batch = batch, TYPES(compute),                      \
             .algorithm = algorithm)

GS_BOTH_WIDTHS(SINGLE_EX, cublasSgemmEx)
GS_BOTH_WIDTHS(SINGLE_EX, cublasCgemmEx)
GS_BOTH_WIDTHS(SINGLE_EX, cublasCgemm3mEx)
GS_BOTH_WIDTHS(PLAIN_EX, cublasGemmEx)
GS_BOTH_WIDTHS(POINTERS_EX, cublasGemmBatchedEx)
GS_BOTH_WIDTHS(STRIDED_EX, cublasGemmStridedBatchedEx)

/* A grouped call is many problems in one launch. It is only logged, once cuBLAS has accepted its arrays. */
#define GROUPED(name, parameters, arguments)                                                           \
    GEMMSMITH_API int name parameters;                                                                 \
    int name parameters                                                                                \
    {                                                                                                  \
        static gs_import vendor = GS_IMPORT(#name);                                                    \
        gs_import_choose(&vendor, __builtin_return_address(0));                                        \
        __typeof__(name) *const other = gs_import_address(&vendor);                                    \
        const int status = other ? other arguments : CUBLAS_NOT_SUPPORTED;                             \
        for (int64_t i = 0; status == CUBLAS_SUCCESS && i < groups; i++)                               \
            gs_decline_untyped(                                                                        \
                &(gs_offer){{.m = m[i], .n = n[i], .k = k[i], .batch = batch[i]}, .has_vendor = true}, \
                &vendor, "groups are not supported");                                                  \
        return status;                                                                                 \
    }

#define GROUP_HEAD(INT)                                                                             \
    void *handle, const int *trans_a, const int *trans_b, const INT *m, const INT *n, const INT *k, \
        const void *alpha

#define TYPED_GROUPS(name, INT)                                                             \
    GROUPED(name,                                                                           \
            (GROUP_HEAD(INT), const void *a, const INT *lda, const void *b, const INT *ldb, \
             const void *beta, void *c, const INT *ldc, INT groups, const INT *batch),      \
            (GS_PASS_HEAD, a, lda, b, ldb, beta, c, ldc, groups, batch))

#define GROUPS_EX(name, INT)                                                                        \
    GROUPED(name,                                                                                   \
            (GROUP_HEAD(INT), const void *a, int a_type, const INT *lda, const void *b, int b_type, \
             const INT *ldb, const void *beta, void *c, int c_type, const INT *ldc, INT groups,     \
             const INT *batch, int compute),                                                        \
            (PASS_MIXED, groups, batch, compute))

GS_BOTH_WIDTHS(TYPED_GROUPS, cublasSgemmGroupedBatched)
GS_BOTH_WIDTHS(TYPED_GROUPS, cublasDgemmGroupedBatched)
GS_BOTH_WIDTHS(GROUPS_EX, cublasGemmGroupedBatchedEx)

/* NOLINTEND(bugprone-macro-parentheses, readability-function-size) */
