/* Stands in for rocBLAS beside the simulator, whose device memory the host can reach. It knows f32 without
 * transposes. With MOCK_ROCBLAS=aborts it does what rocBLAS does on a card that it has no kernels for. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "clients/common/vendor.h"

enum { SUCCESS = 0, NOT_IMPLEMENTED = 2, F32 = 151 };

int rocblas_create_handle(void **handle)
{
    const char *behaviour = getenv("MOCK_ROCBLAS");
    if (behaviour && !strcmp(behaviour, "aborts")) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        abort();
    }
    *handle = handle;
    return SUCCESS;
}

int rocblas_set_stream(void *handle, void *stream)
{
    return handle && stream ? SUCCESS : NOT_IMPLEMENTED;
}

gs_rocblas_gemm_strided rocblas_gemm_strided_batched_ex;

#define UNUSED __attribute__((unused))

int rocblas_set_pointer_mode(void *handle UNUSED, int mode)
{
    return mode == 0 ? SUCCESS : NOT_IMPLEMENTED;
}

/* The bench only looks for it. */
int rocblas_gemm_batched_ex(void)
{
    return NOT_IMPLEMENTED;
}

/* NOLINTNEXTLINE(readability-function-size) */
int rocblas_gemm_strided_batched_ex(void *handle UNUSED, int trans_a, int trans_b, int m, int n, int k,
                                    const void *alpha, const void *a, int a_type, int lda,
                                    int64_t stride_a UNUSED, const void *b, int b_type UNUSED, int ldb,
                                    int64_t stride_b UNUSED, const void *beta, const void *c UNUSED,
                                    int c_type UNUSED, int ldc UNUSED, int64_t stride_c UNUSED, void *d,
                                    int d_type UNUSED, int ldd, int64_t stride_d UNUSED, int batch,
                                    int compute_type UNUSED, int algorithm UNUSED, int32_t solution UNUSED,
                                    uint32_t flags UNUSED)
{
    if (a_type != F32 || trans_a != GS_ROCBLAS_OP_N || trans_b != GS_ROCBLAS_OP_N || batch != 1 ||
        *(const float *)beta != 0)
        return NOT_IMPLEMENTED;
    for (int j = 0; j < n; j++)
        for (int i = 0; i < m; i++) {
            float sum = 0;
            for (int l = 0; l < k; l++)
                sum += ((const float *)a)[i + l * lda] * ((const float *)b)[l + j * ldb];
            ((float *)d)[i + j * ldd] = *(const float *)alpha * sum;
        }
    return SUCCESS;
}
