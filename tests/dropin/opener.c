/* opener CUBLAS CUDA: a program that knows nothing of gemmsmith, and opens its libraries privately as
 * TensorFlow does. It prints each call's status, and C after it. */
#include <cublas_v2.h>
#include <cuda.h>
#include <dlfcn.h>
#include <stdio.h>

#define TEXT(name) #name
#define CALL(library, name) ((__typeof__(name) *)dlsym(library, TEXT(name)))

int main(int argc, char **argv)
{
    void *const cublas = argc == 3 ? dlopen(argv[1], RTLD_NOW) : NULL, *const cuda =
                                                                           dlopen(argv[argc - 1], RTLD_NOW);
    if (!cublas || !cuda)
        return 1;
    CUcontext context;
    CUstream stream;
    CUdeviceptr memory;
    cublasHandle_t handle;
    CALL(cuda, cuDevicePrimaryCtxRetain)(&context, 0);
    CALL(cuda, cuCtxSetCurrent)(context);
    CALL(cuda, cuStreamCreate)(&stream, CU_STREAM_NON_BLOCKING);
    CALL(cuda, cuMemAlloc)(&memory, 4 * sizeof(float));
    CALL(cublas, cublasCreate)(&handle);
    CALL(cublas, cublasSetStream)(handle, stream);

    /* The mock's device memory is the host's. */
    float *const x = (float *)memory;
    const float one = 1;
    x[0] = 3, x[1] = 4, x[2] = 0, x[3] = 0;
    for (int turn = 0; turn < 6; turn++) {
        CALL(cublas, cublasSetPointerMode)(handle,
                                           turn == 3 ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST);
        CALL(cuda, cuCtxSetCurrent)(turn == 4 ? NULL : context);
        const int status =
            CALL(cublas, cublasSgemm)(handle, CUBLAS_OP_T, CUBLAS_OP_N, 1, 1, 2, &one, turn == 2 ? NULL : x,
                                      turn == 5 ? 1 : 2, x, 2, &one, x + 2, 1);
        CALL(cuda, cuStreamSynchronize)(stream);
        printf("%d:%g ", status, x[2]);
    }
    /* From here the next dlsym() is the first one; from a preloaded one it would be the C library's. */
    puts(dlsym(RTLD_NEXT, "dlsym") == dlsym(RTLD_DEFAULT, "dlsym") ? "next" : "skipped");
    return 0;
}
