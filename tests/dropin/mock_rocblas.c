/* With MOCK_ROCBLAS=aborts it does what rocBLAS does on a GPU that it has no kernels for. */
#include <stdlib.h>
#include <string.h>

#include "tests/dropin/mock_vendor.h"
#include "tests/dropin/rocblas_api.h"

char mock_vendor_call[256];

static struct {
    hipStream_t stream;
    rocblas_pointer_mode pointer_mode;
    bool is_query;
} state;

static rocblas_status use_kernels(rocblas_handle handle)
{
    if (getenv("MOCK_ROCBLAS") || handle != (rocblas_handle)&state)
        abort();
    return (rocblas_status)(state.is_query ? rocblas_status_size_unchanged : MOCK_ROCBLAS_STATUS);
}

/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter, readability-function-size) */

void rocblas_initialize(void)
{
    RECORD("");
    use_kernels((rocblas_handle)&state);
}

rocblas_status rocblas_create_handle(rocblas_handle *handle)
{
    *handle = (rocblas_handle)&state;
    RECORD("");
    return rocblas_status_success;
}

rocblas_status rocblas_destroy_handle(rocblas_handle handle)
{
    memset(&state, 0, sizeof state);
    return rocblas_status_success;
}

rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream)
{
    state.stream = stream;
    return rocblas_status_success;
}

rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream)
{
    *stream = state.stream;
    return rocblas_status_success;
}

rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode mode)
{
    state.pointer_mode = mode;
    return rocblas_status_success;
}

rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *mode)
{
    *mode = state.pointer_mode;
    return rocblas_status_success;
}

rocblas_status rocblas_start_device_memory_size_query(rocblas_handle handle)
{
    state.is_query = true;
    return rocblas_status_success;
}

rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle handle, size_t *size)
{
    state.is_query = false;
    *size = 0;
    return rocblas_status_success;
}

bool rocblas_is_device_memory_size_query(rocblas_handle handle)
{
    return state.is_query;
}

rocblas_status rocblas_sgemm(rocblas_handle handle, rocblas_operation trans_a, rocblas_operation trans_b,
                             int m, int n, int k, const float *alpha, const float *a, int lda, const float *b,
                             int ldb, const float *beta, float *c, int ldc)
{
    RECORD(" %d %d %d %d %d %d %d %d", trans_a, trans_b, m, n, k, lda, ldb, ldc);
    return use_kernels(handle);
}

rocblas_status rocblas_gemm_ex(rocblas_handle handle, rocblas_operation trans_a, rocblas_operation trans_b,
                               int m, int n, int k, const void *alpha, const void *a, rocblas_datatype a_type,
                               int lda, const void *b, rocblas_datatype b_type, int ldb, const void *beta,
                               const void *c, rocblas_datatype c_type, int ldc, void *d,
                               rocblas_datatype d_type, int ldd, rocblas_datatype compute_type,
                               rocblas_gemm_algo algorithm, int32_t solution, uint32_t flags)
{
    return use_kernels(handle);
}

rocblas_status rocblas_strsm(rocblas_handle handle, rocblas_side side, rocblas_fill fill,
                             rocblas_operation trans, rocblas_diagonal diagonal, int m, int n,
                             const float *alpha, const float *a, int lda, float *b, int ldb)
{
    RECORD(" %d %d %d %d %d %d %g %p %d %p %d", side, fill, trans, diagonal, m, n, *alpha, a, lda, b, ldb);
    return use_kernels(handle);
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter, readability-function-size) */
