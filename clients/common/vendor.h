/* The parts of cuBLAS and rocBLAS that the tools call. A test holds the former to cuBLAS's headers. */
#ifndef GS_VENDOR_H
#define GS_VENDOR_H

#include <stddef.h>
#include <stdint.h>

#include "library/dropin/codes.h"

typedef int gs_vendor_create(void **handle);
typedef int gs_vendor_set_stream(void *handle, void *stream);
typedef int gs_vendor_set_workspace(void *handle, void *memory, size_t bytes);

/* cublasGemmEx and cublasGemmStridedBatchedEx */
typedef int gs_cublas_gemm(void *handle, int trans_a, int trans_b, int m, int n, int k, const void *alpha,
                           const void *a, int a_type, int lda, const void *b, int b_type, int ldb,
                           const void *beta, void *c, int c_type, int ldc, int compute_type, int algorithm);
typedef int gs_cublas_gemm_strided(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                   const void *alpha, const void *a, int a_type, int lda, long long stride_a,
                                   const void *b, int b_type, int ldb, long long stride_b, const void *beta,
                                   void *c, int c_type, int ldc, long long stride_c, int batch,
                                   int compute_type, int algorithm);

/* rocblas_gemm_strided_batched_ex */
typedef int gs_rocblas_gemm_strided(void *handle, int trans_a, int trans_b, int m, int n, int k,
                                    const void *alpha, const void *a, int a_type, int lda, int64_t stride_a,
                                    const void *b, int b_type, int ldb, int64_t stride_b, const void *beta,
                                    const void *c, int c_type, int ldc, int64_t stride_c, void *d, int d_type,
                                    int ldd, int64_t stride_d, int batch, int compute_type, int algorithm,
                                    int32_t solution, uint32_t flags);

#endif
