/* The real cuBLAS on a real GPU, with the drop-in opened beside it. */
#ifndef GS_TEST_REAL_H
#define GS_TEST_REAL_H

#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <stdbool.h>

enum { THEIRS, OURS, SIDES, BUFFER_BYTES = 1 << 18, NOTES_BYTES = 256 };

/* NOLINTBEGIN(readability-redundant-parentheses): typeof needs them. */
typedef struct side {
    __typeof__(cublasGemmStridedBatchedEx) *strided;
    __typeof__(cublasGemmBatchedEx) *pointers;
    __typeof__(cublasSgemm) *sgemm;
    __typeof__(cublasLtMatmul) *matmul;
} side;
/* NOLINTEND(readability-redundant-parentheses) */

typedef struct bench {
    side sides[SIDES];
    cublasHandle_t handle;
    cudaStream_t stream;
    char *a, *b, *c, *d; /* each in the middle of BUFFER_BYTES of the device */
    char *notes;         /* NOTES_BYTES of the device */
    uint64_t (*declined)(void);
} bench;

/* Null without a GPU. GEMMSMITH_DROPIN names the drop-in's file. */
const bench *real_bench(void);

#endif
