/* rocBLAS's own header where it is installed, and else the parts of it that the tests use. */
#ifndef GS_TEST_ROCBLAS_API_H
#define GS_TEST_ROCBLAS_API_H

#if __has_include(<rocblas/rocblas.h>)
#include <rocblas/rocblas.h>
/* These drop two arguments of an older interface, and cannot take a macro that stands for several. */
#undef rocblas_gemm_ex
#undef rocblas_gemm_strided_batched_ex
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct rocblas_context *rocblas_handle;
typedef struct stream *hipStream_t;

typedef enum {
    rocblas_status_success = 0,
    rocblas_status_invalid_handle = 1,
    rocblas_status_not_implemented = 2,
    rocblas_status_invalid_pointer = 3,
    rocblas_status_invalid_size = 4,
    rocblas_status_perf_degraded = 7,
    rocblas_status_size_query_mismatch = 8,
    rocblas_status_size_unchanged = 10,
    rocblas_status_invalid_value = 11
} rocblas_status;

typedef enum {
    rocblas_operation_none = 111,
    rocblas_operation_transpose = 112,
    rocblas_operation_conjugate_transpose = 113
} rocblas_operation;

typedef enum {
    rocblas_datatype_f16_r = 150,
    rocblas_datatype_f32_r = 151,
    rocblas_datatype_f64_c = 155,
    rocblas_datatype_i8_r = 160,
    rocblas_datatype_i32_r = 162,
    rocblas_datatype_bf16_r = 168
} rocblas_datatype;

typedef enum { rocblas_pointer_mode_host, rocblas_pointer_mode_device } rocblas_pointer_mode;
typedef enum { rocblas_gemm_algo_standard, rocblas_gemm_algo_solution_index } rocblas_gemm_algo;
typedef enum { rocblas_side_left = 141 } rocblas_side;
typedef enum { rocblas_fill_upper = 121 } rocblas_fill;
typedef enum { rocblas_diagonal_unit = 132 } rocblas_diagonal;
enum { rocblas_gemm_flags_check_solution_index = 8 };

void rocblas_initialize(void);
const char *rocblas_status_to_string(rocblas_status);
rocblas_status rocblas_create_handle(rocblas_handle *);
rocblas_status rocblas_destroy_handle(rocblas_handle);
rocblas_status rocblas_set_stream(rocblas_handle, hipStream_t);
rocblas_status rocblas_get_stream(rocblas_handle, hipStream_t *);
rocblas_status rocblas_set_pointer_mode(rocblas_handle, rocblas_pointer_mode);
rocblas_status rocblas_get_pointer_mode(rocblas_handle, rocblas_pointer_mode *);
rocblas_status rocblas_start_device_memory_size_query(rocblas_handle);
rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle, size_t *);
bool rocblas_is_device_memory_size_query(rocblas_handle);

#define HEAD(INT) rocblas_handle, rocblas_operation, rocblas_operation, INT, INT, INT
#define TAIL rocblas_datatype, rocblas_gemm_algo, int32_t, uint32_t
#define MATRIX(INT) const void *, rocblas_datatype, INT

/* NOLINTBEGIN(readability-function-size) */
rocblas_status rocblas_sgemm(HEAD(int), const float *, const float *, int, const float *, int, const float *,
                             float *, int);
rocblas_status rocblas_dgemm_batched_64(HEAD(int64_t), const double *, const double *const *, int64_t,
                                        const double *const *, int64_t, const double *, double *const *,
                                        int64_t, int64_t);
rocblas_status rocblas_gemm_ex(HEAD(int), const void *, MATRIX(int), MATRIX(int), const void *, MATRIX(int),
                               void *, rocblas_datatype, int, TAIL);
rocblas_status rocblas_gemm_batched_ex(HEAD(int), const void *, MATRIX(int), MATRIX(int), const void *,
                                       MATRIX(int), void *, rocblas_datatype, int, int, TAIL);
rocblas_status rocblas_gemm_strided_batched_ex(HEAD(int), const void *, MATRIX(int), int64_t, MATRIX(int),
                                               int64_t, const void *, MATRIX(int), int64_t, void *,
                                               rocblas_datatype, int, int64_t, int, TAIL);
rocblas_status rocblas_strsm(rocblas_handle, rocblas_side, rocblas_fill, rocblas_operation, rocblas_diagonal,
                             int, int, const float *, const float *, int, float *, int);
/* NOLINTEND(readability-function-size) */
#endif

#endif
