/* What the cuBLAS drop-in adds to the host's time for a call, on a real GPU. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "gemmsmith.h"
#include "tests/dropin/real.h"

enum { SIZE = 64, CALLS = 100, TURNS = 201 };

typedef enum way {
    API,
    SGEMM_OURS,
    MATMUL_OURS,
    SGEMM_THEIRS,
    TF32_THEIRS,
    TF32_OURS,
    BIAS_THEIRS,
    BIAS_OURS,
    WAYS
} way;

static const char *const names[WAYS] = {"gemmsmith_sgemm",
                                        "cublasSgemm, served",
                                        "cublasLtMatmul, served",
                                        "cublasSgemm, cuBLAS alone",
                                        "cublasSgemm with TF32, cuBLAS alone",
                                        "cublasSgemm with TF32, served",
                                        "cublasLtMatmul with a bias, cuBLAS alone",
                                        "cublasLtMatmul with a bias, served"};

static gemmsmith_handle own;
static cublasLtMatmulDesc_t plain, biased;
static cublasLtMatrixLayout_t layouts[3];

static int call(const bench *on, way how)
{
    const float one = 1, zero = 0, *const a = (float *)on->a, *const b = (float *)on->b;
    float *const c = (float *)on->c;
    const side *const with =
        &on->sides[how == SGEMM_THEIRS || how == TF32_THEIRS || how == BIAS_THEIRS ? THEIRS : OURS];
    if (how == API)
        return gemmsmith_sgemm(own, GEMMSMITH_OP_N, GEMMSMITH_OP_N, SIZE, SIZE, SIZE, 1, a, SIZE, b, SIZE, 0,
                               c, SIZE);
    if (how == MATMUL_OURS || how >= BIAS_THEIRS)
        return with->matmul((cublasLtHandle_t)on->handle, how == MATMUL_OURS ? plain : biased, &one, a,
                            layouts[0], b, layouts[1], &zero, c, layouts[2], c, layouts[2], NULL, NULL, 0,
                            on->stream);
    return with->sgemm(on->handle, CUBLAS_OP_N, CUBLAS_OP_N, SIZE, SIZE, SIZE, &one, a, SIZE, b, SIZE, &zero,
                       c, SIZE);
}

static double microseconds(const bench *on, way how)
{
    cublasSetMathMode(on->handle, how == TF32_THEIRS || how == TF32_OURS ? CUBLAS_TF32_TENSOR_OP_MATH
                                                                         : CUBLAS_DEFAULT_MATH);
    cudaStreamSynchronize(on->stream);
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int i = 0; i < CALLS; i++)
        if (call(on, how) != 0)
            g_error("%s failed", names[how]);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return ((double)(end.tv_sec - start.tv_sec) * 1e6 + (double)(end.tv_nsec - start.tv_nsec) / 1e3) / CALLS;
}

static int rising(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

int main(void)
{
    const bench *const on = real_bench();
    if (!on || gemmsmith_create(&own, "cuda:0") != GEMMSMITH_SUCCESS) {
        puts("There is no NVIDIA GPU.");
        return 77;
    }
    gemmsmith_set_stream(own, on->stream);
    const cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_BIAS;
    cublasLtMatmulDescCreate(&plain, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatmulDescCreate(&biased, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    cublasLtMatmulDescSetAttribute(biased, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue);
    cublasLtMatmulDescSetAttribute(biased, CUBLASLT_MATMUL_DESC_BIAS_POINTER, (const void *)&on->d,
                                   sizeof on->d);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        cublasLtMatrixLayoutCreate(&layouts[i], CUDA_R_32F, SIZE, SIZE, SIZE);
    static double times[WAYS][TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        for (way how = 0; how < WAYS; how++)
            times[how][turn] = microseconds(on, how);
    for (way how = 0; how < WAYS; how++) {
        qsort(times[how], TURNS, sizeof(double), rising);
        printf("%6.2f us  %s\n", times[how][TURNS / 2], names[how]);
    }
    return 0;
}
