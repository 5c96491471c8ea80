/* Defines cuBLAS's functions against its own headers, and writes down what they are given. */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char mock_cublas_call[1024];
static cublasPointerMode_t pointer_mode;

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
             "%s%s %dx%dx%d %s %s:%s,%d,%lld %s:%s,%d,%lld %s %s:%s,%d,%lld x%d in %s%s", op_name(transa),
             op_name(transb), m, n, k, (const char *)alpha, (const char *)A, type_name(Atype), lda, strideA,
             (const char *)B, type_name(Btype), ldb, strideB, (const char *)beta, (const char *)C,
             type_name(Ctype), ldc, strideC, batchCount, compute_name(computeType),
             pointer_mode == CUBLAS_POINTER_MODE_DEVICE ? " on device" : "");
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

cublasStatus_t cublasSetPointerMode(cublasHandle_t handle, cublasPointerMode_t mode)
{
    pointer_mode = mode;
    return handle ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
}

/* Arrays of pointers show as strides of -1. NOLINTNEXTLINE(readability-function-size) */
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
                                   int m, int n, int k, const void *alpha, const void *const Aarray[],
                                   cudaDataType Atype, int lda, const void *const Barray[],
                                   cudaDataType Btype, int ldb, const void *beta, void *const Carray[],
                                   cudaDataType Ctype, int ldc, int batchCount,
                                   cublasComputeType_t computeType, cublasGemmAlgo_t algo)
{
    return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, Aarray, Atype, lda, -1, Barray,
                                      Btype, ldb, -1, beta, (void *)Carray, Ctype, ldc, -1, batchCount,
                                      computeType, algo);
}

/* Each of cuBLASLt's descriptors is a text that its setters add to. */
enum { DESCRIPTOR_BYTES = 128, ALGORITHM = 42 };
#define APPEND(descriptor, ...)                                                        \
    (sprintf(strchr((char *)(descriptor), 0), __VA_ARGS__) > 0 ? CUBLAS_STATUS_SUCCESS \
                                                               : CUBLAS_STATUS_INTERNAL_ERROR)
#define DESTROYER(name, type, parameter) \
    cublasStatus_t name(type parameter)  \
    {                                    \
        free(parameter);                 \
        return CUBLAS_STATUS_SUCCESS;    \
    }

DESTROYER(cublasLtMatmulDescDestroy, cublasLtMatmulDesc_t, matmulDesc)
DESTROYER(cublasLtMatrixLayoutDestroy, cublasLtMatrixLayout_t, matLayout)
DESTROYER(cublasLtMatmulPreferenceDestroy, cublasLtMatmulPreference_t, pref)

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t *matmulDesc, cublasComputeType_t computeType,
                                        cudaDataType_t scaleType)
{
    *matmulDesc = calloc(1, DESCRIPTOR_BYTES);
    return APPEND(*matmulDesc, "in %s by %s", compute_name(computeType), type_name(scaleType));
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
                                              cublasLtMatmulDescAttributes_t attr, const void *buf,
                                              size_t sizeInBytes)
{
    const int value = *(const int *)buf;
    if (sizeInBytes != (attr == CUBLASLT_MATMUL_DESC_BIAS_POINTER ? sizeof(void *) : sizeof value))
        return CUBLAS_STATUS_INVALID_VALUE;
    switch (attr) {
    case CUBLASLT_MATMUL_DESC_TRANSA: return APPEND(matmulDesc, " A%s", op_name(value));
    case CUBLASLT_MATMUL_DESC_TRANSB: return APPEND(matmulDesc, " B%s", op_name(value));
    case CUBLASLT_MATMUL_DESC_BIAS_POINTER: return APPEND(matmulDesc, " of %s", *(const char *const *)buf);
    case CUBLASLT_MATMUL_DESC_POINTER_MODE:
        return APPEND(matmulDesc, " %s", value == CUBLASLT_POINTER_MODE_DEVICE ? "device" : "host");
    case CUBLASLT_MATMUL_DESC_EPILOGUE:
        return APPEND(matmulDesc, " %s",
                      value == CUBLASLT_EPILOGUE_GELU_BIAS ? "gelu+bias"
                      : value == CUBLASLT_EPILOGUE_RELU    ? "relu"
                      : value == CUBLASLT_EPILOGUE_DEFAULT ? "plain"
                                                           : "?");
    default: return CUBLAS_STATUS_INVALID_VALUE;
    }
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t *matLayout, cudaDataType type, uint64_t rows,
                                          uint64_t cols, int64_t ld)
{
    *matLayout = calloc(1, DESCRIPTOR_BYTES);
    return APPEND(*matLayout, "%s,%dx%d,%d", type_name(type), (int)rows, (int)cols, (int)ld);
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout,
                                                cublasLtMatrixLayoutAttribute_t attr, const void *buf,
                                                size_t sizeInBytes)
{
    if (attr == CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT && sizeInBytes == sizeof(int32_t))
        return APPEND(matLayout, ",x%d", *(const int32_t *)buf);
    if (attr == CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET && sizeInBytes == sizeof(long long))
        return APPEND(matLayout, ",%lld", *(const long long *)buf);
    if (attr == CUBLASLT_MATRIX_LAYOUT_BATCH_MODE &&
        *(const int32_t *)buf == CUBLASLT_BATCH_MODE_POINTER_ARRAY)
        return APPEND(matLayout, ",pointers");
    return CUBLAS_STATUS_INVALID_VALUE;
}

cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t *pref)
{
    *pref = calloc(1, DESCRIPTOR_BYTES);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
                                                    cublasLtMatmulPreferenceAttributes_t attr,
                                                    const void *buf, size_t sizeInBytes)
{
    return attr == CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES && sizeInBytes == sizeof(uint64_t)
               ? APPEND(pref, "%d MiB", (int)(*(const uint64_t *)buf >> 20))
               : CUBLAS_STATUS_INVALID_VALUE;
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle,
                                              cublasLtMatmulDesc_t operationDesc,
                                              cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
                                              cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
                                              cublasLtMatmulPreference_t preference, int requestedAlgoCount,
                                              cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
                                              int *returnAlgoCount)
{
    *heuristicResultsArray = (cublasLtMatmulHeuristicResult_t){.algo.data = {ALGORITHM}};
    *returnAlgoCount = lightHandle && Adesc && Bdesc && Cdesc && Ddesc ? requestedAlgoCount : 0;
    return APPEND(operationDesc, " within %s", (const char *)preference);
}

/* NOLINTNEXTLINE(readability-function-size) */
cublasStatus_t cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc,
                              const void *alpha, const void *A, cublasLtMatrixLayout_t Adesc, const void *B,
                              cublasLtMatrixLayout_t Bdesc, const void *beta, const void *C,
                              cublasLtMatrixLayout_t Cdesc, void *D, cublasLtMatrixLayout_t Ddesc,
                              const cublasLtMatmulAlgo_t *algo, void *workspace, size_t workspaceSizeInBytes,
                              cudaStream_t stream)
{
    const void *const texts[] = {computeDesc, alpha, A, Adesc, B,         Bdesc, beta,
                                 C,           Cdesc, D, Ddesc, workspace, stream};
    *(char *)lightHandle = 0;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        (void)APPEND(lightHandle, "%s ", (const char *)texts[i]);
    return algo->data[0] == ALGORITHM && workspaceSizeInBytes ? CUBLAS_STATUS_SUCCESS
                                                              : CUBLAS_STATUS_INVALID_VALUE;
}
