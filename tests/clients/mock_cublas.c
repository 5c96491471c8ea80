/* Defines cuBLAS's functions against its own headers, and writes down what they are given. */
#include <cublas_v2.h>
#include <stdio.h>
#include <string.h>

char mock_cublas_call[256];

static const char *type_name(cudaDataType type)
{
    switch (type) {
    case CUDA_R_32F: return "f32";
    case CUDA_R_64F: return "f64";
    case CUDA_R_16F: return "f16";
    case CUDA_R_16BF: return "bf16";
    case CUDA_C_32F: return "c32";
    case CUDA_C_64F: return "c64";
    case CUDA_R_8I: return "int8";
    case CUDA_R_32I: return "int32";
    default: return "?";
    }
}

static const char *compute_name(cublasComputeType_t type)
{
    return type == CUBLAS_COMPUTE_32F   ? "f32"
           : type == CUBLAS_COMPUTE_64F ? "f64"
           : type == CUBLAS_COMPUTE_32I ? "int32"
                                        : "?";
}

static const char *op_name(cublasOperation_t op)
{
    return op == CUBLAS_OP_N ? "N" : op == CUBLAS_OP_T ? "T" : op == CUBLAS_OP_C ? "C" : "?";
}

cublasStatus_t cublasCreate(cublasHandle_t *handle)
{
    *handle = (cublasHandle_t)mock_cublas_call;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t streamId)
{
    snprintf((char *)handle, sizeof mock_cublas_call, "stream %s", (const char *)streamId);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetWorkspace(cublasHandle_t handle, void *workspace, size_t workspaceSizeInBytes)
{
    sprintf(strchr((char *)handle, 0), ", then %s of %zu MiB", (const char *)workspace,
            workspaceSizeInBytes >> 20);
    return CUBLAS_STATUS_SUCCESS;
}

/* NOLINTNEXTLINE(readability-function-size) */
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
                                          cublasOperation_t transb, int m, int n, int k, const void *alpha,
                                          const void *A, cudaDataType Atype, int lda, long long strideA,
                                          const void *B, cudaDataType Btype, int ldb, long long strideB,
                                          const void *beta, void *C, cudaDataType Ctype, int ldc,
                                          long long strideC, int batchCount, cublasComputeType_t computeType,
                                          cublasGemmAlgo_t algo)
{
    snprintf((char *)handle, sizeof mock_cublas_call,
             "%s%s %dx%dx%d %s %s:%s,%d,%lld %s:%s,%d,%lld %s %s:%s,%d,%lld x%d in %s", op_name(transa),
             op_name(transb), m, n, k, (const char *)alpha, (const char *)A, type_name(Atype), lda, strideA,
             (const char *)B, type_name(Btype), ldb, strideB, (const char *)beta, (const char *)C,
             type_name(Ctype), ldc, strideC, batchCount, compute_name(computeType));
    return algo == CUBLAS_GEMM_DEFAULT && k ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_SUPPORTED;
}

/* NOLINTNEXTLINE(readability-function-size) */
cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
                            int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda,
                            const void *B, cudaDataType Btype, int ldb, const void *beta, void *C,
                            cudaDataType Ctype, int ldc, cublasComputeType_t computeType,
                            cublasGemmAlgo_t algo)
{
    return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, 0, B, Btype, ldb,
                                      0, beta, C, Ctype, ldc, 0, 1, computeType, algo);
}
