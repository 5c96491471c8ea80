/* first_call [DEVICE]: what a new process pays for its first 64x64x64 product, beyond the runtime's own
 * start. */
#include <dlfcn.h>
#include <stdio.h>

#include "library/gpu/gpu.h"
#include "tests/library/product.h"

enum { MOST_MILLISECONDS = 50 };

static double lap(void)
{
    static gint64 latest;
    const gint64 before = latest;
    latest = g_get_monotonic_time();
    return (double)(latest - before) / 1000;
}

/* As a program has done by the time that it has matrices on the GPU. */
static void start_runtime(const char *device)
{
    int count;
    void *context;
    if (g_str_has_prefix(device, "hip"))
        gs_gpu_count(GS_PLATFORM_HIP, &count);
    else if (g_str_has_prefix(device, "cuda") && gs_gpu_count(GS_PLATFORM_CUDA, &count) == GEMMSMITH_SUCCESS)
        ((int (*)(void **, int))dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "cuDevicePrimaryCtxRetain"))(
            &context, 0);
}

int main(int argc, char **argv)
{
    const char *const device = argc > 1 ? argv[1] : "cpu";
    lap();
    start_runtime(device);
    const double start = lap();
    gemmsmith_handle handle;
    if (gemmsmith_create(&handle, device) != GEMMSMITH_SUCCESS) {
        printf("1..0 # SKIP %s\n", gemmsmith_last_error());
        return 0;
    }
    const double creation = lap();
    gs_gpu *const gpu = handle->device->gpu;
    const gs_target target = {.device = handle->device, .runtime = gpu ? gs_gpu_runtime(gpu) : NULL};
    if (gpu)
        gs_gpu_make_current(gpu);
    g_autoptr(product) work = product_new(&target, gs_shape_of(GEMMSMITH_F32, 64, 64, 64), 0);
    lap();
    const bool has_run =
        !gemmsmith_gemm(handle, &work->problem) && !(gpu && target.runtime->stream_synchronize(NULL));
    const double call = lap();
    const bool is_good = has_run && product_is_right(work) && creation + call < MOST_MILLISECONDS;
    printf("%sok 1 - %s: the handle took %.2f ms and the first call %.2f ms, after %.0f ms for the "
           "runtime\n1..1\n",
           is_good ? "" : "not ", handle->device->traits.name, creation, call, start);
    gemmsmith_destroy(handle);
    return !is_good;
}
