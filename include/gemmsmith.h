/* gemmsmith: tuned matrix multiplication for CPUs and GPUs.
 *
 * Matrices are column-major. Every call computes D = alpha op(A) op(B) + beta C, where op(A) is m by k and
 * op(B) is k by n. A call that fails returns a status, writes nothing, and leaves its reason in
 * gemmsmith_last_error(). */
#ifndef GEMMSMITH_H
#define GEMMSMITH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GEMMSMITH_API __attribute__((visibility("default")))

typedef enum gemmsmith_status {
    GEMMSMITH_SUCCESS = 0,
    GEMMSMITH_INVALID_ARGUMENT = 1,
    GEMMSMITH_NOT_SUPPORTED = 2,
    GEMMSMITH_NO_DEVICE = 3, /* the runtime or the device is missing or unusable */
    GEMMSMITH_OUT_OF_MEMORY = 4,
    GEMMSMITH_DEVICE_ERROR = 5 /* the runtime failed, or the device failed its self-test */
} gemmsmith_status;

typedef enum gemmsmith_type {
    GEMMSMITH_F32 = 0,
    GEMMSMITH_F64 = 1,
    GEMMSMITH_F16 = 2,
    GEMMSMITH_BF16 = 3,
    GEMMSMITH_C32 = 4, /* complex: two F32 */
    GEMMSMITH_C64 = 5,
    GEMMSMITH_I8 = 6,
    GEMMSMITH_I32 = 7
} gemmsmith_type;

typedef enum gemmsmith_op { GEMMSMITH_OP_N = 0, GEMMSMITH_OP_T = 1, GEMMSMITH_OP_C = 2 } gemmsmith_op;

typedef enum gemmsmith_batch_form {
    GEMMSMITH_BATCH_STRIDED = 0,
    GEMMSMITH_BATCH_POINTERS = 1 /* each `data` is an array of `batch` pointers in the device's memory */
} gemmsmith_batch_form;

typedef enum gemmsmith_scalar_location {
    GEMMSMITH_SCALARS_ON_HOST = 0,
    GEMMSMITH_SCALARS_ON_DEVICE = 1
} gemmsmith_scalar_location;

typedef enum gemmsmith_activation {
    GEMMSMITH_ACTIVATION_NONE = 0,
    GEMMSMITH_ACTIVATION_RELU = 1,
    GEMMSMITH_ACTIVATION_GELU = 2
} gemmsmith_activation;

typedef enum gemmsmith_math_mode {
    GEMMSMITH_MATH_DEFAULT = 0, /* the fastest route that is as accurate as plain FMA */
    GEMMSMITH_MATH_PEDANTIC = 1 /* no route that emulates its type */
} gemmsmith_math_mode;

/* `ld` and `stride` count elements: from column to column, and from one matrix of a batch to the next. */
typedef struct gemmsmith_input {
    const void *data;
    int64_t ld, stride;
} gemmsmith_input;

typedef struct gemmsmith_output {
    void *data;
    int64_t ld, stride;
} gemmsmith_output;

/* Any GEMM call. Sums, alpha and beta have the compute type: F32 for F16 and BF16 inputs, I32 for I8, and
 * otherwise the input type. */
typedef struct gemmsmith_problem {
    gemmsmith_type input_type;  /* of A and B */
    gemmsmith_type output_type; /* of C, D and the bias: the compute type, or for F16 and BF16 also that */
    gemmsmith_op trans_a, trans_b;
    int64_t m, n, k, batch;
    const void *alpha, *beta;
    gemmsmith_input a, b, c; /* A and B are not read when alpha is 0, nor C when beta is 0 */
    gemmsmith_output d;      /* either exactly C, or apart from it */
    const void *bias;        /* null, or m values added to each column before the activation */
    gemmsmith_activation activation;
    gemmsmith_batch_form batch_form;
    gemmsmith_scalar_location scalar_location;
} gemmsmith_problem;

/* A device, with a stream and a workspace. Threads may share a handle while none of them changes it. */
typedef struct gemmsmith_context *gemmsmith_handle;

/* `device` is "cpu", "cuda:N", "hip:N", or "auto" for the first usable GPU and else the CPU. */
GEMMSMITH_API gemmsmith_status gemmsmith_create(gemmsmith_handle *handle, const char *device);
GEMMSMITH_API gemmsmith_status gemmsmith_destroy(gemmsmith_handle handle);

/* The device as gemmsmith_create() spells it, never "auto". The text lives as long as the handle. */
GEMMSMITH_API gemmsmith_status gemmsmith_get_device(gemmsmith_handle handle, const char **device);

/* A cudaStream_t or hipStream_t; at first the null stream. A CPU handle computes before it returns. */
GEMMSMITH_API gemmsmith_status gemmsmith_set_stream(gemmsmith_handle handle, void *stream);
GEMMSMITH_API gemmsmith_status gemmsmith_get_stream(gemmsmith_handle handle, void **stream);

/* Gives GPU calls `bytes` of the caller's device memory as their only scratch. With null `memory` the library
 * allocates scratch itself, at most `bytes` for a call. Less workspace costs only speed. */
GEMMSMITH_API gemmsmith_status gemmsmith_set_workspace(gemmsmith_handle handle, void *memory, size_t bytes);

GEMMSMITH_API gemmsmith_status gemmsmith_set_math_mode(gemmsmith_handle handle, gemmsmith_math_mode mode);

GEMMSMITH_API gemmsmith_status gemmsmith_gemm(gemmsmith_handle handle, const gemmsmith_problem *problem);

GEMMSMITH_API gemmsmith_status gemmsmith_sgemm(gemmsmith_handle handle, gemmsmith_op trans_a,
                                               gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
                                               float alpha, const float *a, int64_t lda, const float *b,
                                               int64_t ldb, float beta, float *c, int64_t ldc);
GEMMSMITH_API gemmsmith_status gemmsmith_dgemm(gemmsmith_handle handle, gemmsmith_op trans_a,
                                               gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
                                               double alpha, const double *a, int64_t lda, const double *b,
                                               int64_t ldb, double beta, double *c, int64_t ldc);
GEMMSMITH_API gemmsmith_status gemmsmith_sgemm_strided_batched(
    gemmsmith_handle handle, gemmsmith_op trans_a, gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
    float alpha, const float *a, int64_t lda, int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b,
    float beta, float *c, int64_t ldc, int64_t stride_c, int64_t batch);
GEMMSMITH_API gemmsmith_status gemmsmith_dgemm_strided_batched(
    gemmsmith_handle handle, gemmsmith_op trans_a, gemmsmith_op trans_b, int64_t m, int64_t n, int64_t k,
    double alpha, const double *a, int64_t lda, int64_t stride_a, const double *b, int64_t ldb,
    int64_t stride_b, double beta, double *c, int64_t ldc, int64_t stride_c, int64_t batch);

/* The kernel that gemmsmith_gemm() would run for `problem`. The text lives as long as the library. */
GEMMSMITH_API gemmsmith_status gemmsmith_kernel_name(gemmsmith_handle handle,
                                                     const gemmsmith_problem *problem, const char **name);

/* Why this thread's latest failed call failed. */
GEMMSMITH_API const char *gemmsmith_last_error(void);
GEMMSMITH_API const char *gemmsmith_status_name(gemmsmith_status status);
GEMMSMITH_API const char *gemmsmith_version(void);

#ifdef __cplusplus
}
#endif

#endif
