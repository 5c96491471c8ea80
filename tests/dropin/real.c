#include "tests/dropin/real.h"

#include <dlfcn.h>
#include <glib.h>

const bench *real_bench(void)
{
    static bench made;
    if (made.handle)
        return &made;
    char *memory;
    if (cudaMalloc((void **)&memory, 4 * BUFFER_BYTES + NOTES_BYTES) != cudaSuccess ||
        cublasCreate(&made.handle))
        return NULL;
    void *const dropin = dlopen(g_getenv("GEMMSMITH_DROPIN"), RTLD_NOW);
    made.sides[THEIRS] = (side){cublasGemmStridedBatchedEx, cublasGemmBatchedEx, cublasSgemm, cublasLtMatmul};
    made.sides[OURS] =
        (side){dlsym(dropin, "cublasGemmStridedBatchedEx"), dlsym(dropin, "cublasGemmBatchedEx"),
               dlsym(dropin, "cublasSgemm_v2"), dlsym(dropin, "cublasLtMatmul")};
    if (!dropin || made.sides[OURS].sgemm == made.sides[THEIRS].sgemm)
        g_error("GEMMSMITH_DROPIN must name libgemmsmith_cublas.so");
    cudaStreamCreate(&made.stream);
    cublasSetStream(made.handle, made.stream);
    made.a = memory + BUFFER_BYTES / 2;
    made.b = made.a + BUFFER_BYTES;
    made.c = made.b + BUFFER_BYTES;
    made.d = made.c + BUFFER_BYTES;
    made.notes = memory + 4 * BUFFER_BYTES;
    made.declined = dlsym(dropin, "gemmsmith_private_declined");
    return &made;
}
