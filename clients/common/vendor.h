/* The parts of cuBLAS, cuBLASLt and rocBLAS that the tools call. A test holds the first two to their headers.
 */
#ifndef GS_VENDOR_H
#define GS_VENDOR_H

#include <stddef.h>
#include <stdint.h>

#include "library/dropin/codes.h"

typedef int gs_vendor_create(void **handle);
typedef int gs_vendor_destroy(void *handle);
typedef int gs_vendor_set_stream(void *handle, void *stream);
typedef int gs_vendor_set_workspace(void *handle, void *memory, size_t bytes);
/* Both vendors number pointer modes as gemmsmith_scalar_location does. */
typedef int gs_vendor_set_mode(void *handle, int mode);

/* cublasGemmEx, cublasGemmStridedBatchedEx and cublasGemmBatchedEx */
typedef int gs_cublas_gemm(void *handle, int trans_a, int trans_b, int m, int n, int k, const void *alpha,
                           const void *a, int a_type, int lda, const void *b, int b_type, int ldb,
                           const void *beta, void *c, int c_type, int ldc, int compute_type, int algorithm);
typedef int gs_cublas_gemm_strided(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                   const void *alpha, const void *a, int a_type, int lda, long long stride_a,
                                   const void *b, int b_type, int ldb, long long stride_b, const void *beta,
                                   void *c, int c_type, int ldc, long long stride_c, int batch,
                                   int compute_type, int algorithm);

typedef int gs_cublas_gemm_pointers(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                    const void *alpha, const void *a, int a_type, int lda, const void *b,
                                    int b_type, int ldb, const void *beta, void *c, int c_type, int ldc,
                                    int batch, int compute_type, int algorithm);

enum { GS_CUBLAS_NOT_SUPPORTED = 15 };

/* Attributes of an operation, of a layout and of a preference. */
enum { GS_LT_POINTER_MODE = 2, GS_LT_TRANS_A = 3, GS_LT_TRANS_B = 4, GS_LT_EPILOGUE = 7, GS_LT_BIAS = 8 };
enum { GS_LT_BATCH_COUNT = 5, GS_LT_BATCH_STRIDE = 6, GS_LT_BATCH_MODE = 8 };
enum { GS_LT_MAX_WORKSPACE = 1 };

enum { GS_LT_EPILOGUE_NONE = 1, GS_LT_EPILOGUE_RELU = 2, GS_LT_EPILOGUE_BIAS = 4, GS_LT_EPILOGUE_GELU = 32 };

/* cublasLtMatmulHeuristicResult_t */
typedef struct gs_lt_choice {
    uint64_t algorithm[8], rest[4];
} gs_lt_choice;

typedef int gs_lt_create_operation(void **operation, int compute_type, int scalar_type);
typedef int gs_lt_create_layout(void **layout, int type, uint64_t rows, uint64_t columns, int64_t ld);
typedef int gs_lt_set(void *descriptor, int attribute, const void *value, size_t bytes);
typedef int gs_lt_heuristic(void *handle, void *operation, void *a, void *b, void *c, void *d,
                            void *preference, int wanted, gs_lt_choice *choices, int *found);
typedef int gs_lt_matmul(void *handle, void *operation, const void *alpha, const void *a, void *a_layout,
                         const void *b, void *b_layout, const void *beta, const void *c, void *c_layout,
                         void *d, void *d_layout, const void *algorithm, void *workspace,
                         size_t workspace_bytes, void *stream);

/* rocblas_gemm_strided_batched_ex and rocblas_gemm_batched_ex */
typedef int gs_rocblas_gemm_strided(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                    const void *alpha, const void *a, int a_type, int lda, int64_t stride_a,
                                    const void *b, int b_type, int ldb, int64_t stride_b, const void *beta,
                                    const void *c, int c_type, int ldc, int64_t stride_c, void *d, int d_type,
                                    int ldd, int64_t stride_d, int batch, int compute_type, int algorithm,
                                    int32_t solution, uint32_t flags);
typedef int gs_rocblas_gemm_pointers(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                     const void *alpha, const void *a, int a_type, int lda, const void *b,
                                     int b_type, int ldb, const void *beta, const void *c, int c_type,
                                     int ldc, void *d, int d_type, int ldd, int batch, int compute_type,
                                     int algorithm, int32_t solution, uint32_t flags);

#endif
