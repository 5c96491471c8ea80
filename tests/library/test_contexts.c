/* Calls after a reset of the device, and in contexts of the program's own. GEMMSMITH_TEST_DEVICE names a
 * mock's platform; without it the first GPU serves. */
#include <dlfcn.h>

#include "library/gpu/gpu.h"
#include "tests/harness.h"
#include "tests/library/product.h"

static gemmsmith_handle handle;
static gs_target target;

static bool is_cuda(void)
{
    return g_str_has_prefix(target.device->spelling, "cuda");
}

static void *runtime_function(const char *name)
{
    void *const preloaded = dlsym(RTLD_DEFAULT, name);
    return preloaded ? preloaded
                     : dlsym(dlopen(is_cuda() ? "libcuda.so.1" : "libamdhip64.so", RTLD_LAZY), name);
}

#define CALL(name, parameters) \
    ((int(*) parameters)runtime_function(#name)) // NOLINT(bugprone-macro-parentheses)

static bool has_gpu(void)
{
    const char *const name = g_getenv("GEMMSMITH_TEST_DEVICE");
    if (!handle && gemmsmith_create(&handle, name ? name : "auto") != GEMMSMITH_SUCCESS)
        CU_ASSERT(strstr(gemmsmith_last_error(), "this build has no kernels") != NULL);
    if (!handle || !handle->device->gpu) {
        test_skip("no GPU");
        return false;
    }
    target = (gs_target){.device = handle->device, .runtime = gs_gpu_runtime(handle->device->gpu)};
    return true;
}

/* With the library's scratch and with a workspace, on memory and a stream that are new. */
static bool multiplies(void)
{
    CU_ASSERT_FATAL(gs_gpu_make_current(target.device->gpu) == GEMMSMITH_SUCCESS);
    CU_ASSERT_FATAL(target.runtime->stream_create(&target.stream, 1) == 0);
    gemmsmith_set_stream(handle, target.stream);
    g_autoptr(product) plain = product_new(&target, gs_shape_of(GEMMSMITH_F32, 64, 64, 64), 0);
    g_autoptr(product) split = product_new(&target, gs_shape_of(GEMMSMITH_F32, 8, 8, 8192), 0);
    gs_buffer workspace = {0};
    CU_ASSERT_FATAL(gs_buffer_reserve(&workspace, &target, 1 << 20, NULL));
    bool is_right = true;
    for (int lends = 0; lends < 2; lends++) {
        gemmsmith_set_workspace(handle, lends ? workspace.data : NULL, workspace.bytes);
        is_right &= product_runs_right(plain, handle) && product_runs_right(split, handle);
    }
    gs_buffer_release(&workspace);
    return target.runtime->stream_destroy(target.stream) == 0 && is_right;
}

static void reset(void)
{
    CU_ASSERT((is_cuda() ? CALL(cuDevicePrimaryCtxReset_v2, (int))(0) : CALL(hipDeviceReset, (void))()) == 0);
}

static void calls_go_on_after_a_reset(void)
{
    for (int round = 0; round < 3 && has_gpu(); round++) {
        CU_ASSERT(multiplies());
        reset();
    }
    gemmsmith_destroy(g_steal_pointer(&handle));
}

static void calls_run_in_the_threads_own_context(void)
{
    if (!has_gpu())
        return;
    if (!is_cuda()) {
        test_skip("HIP has one context for each device");
        return;
    }
    for (int round = 0; round < 2; round++) {
        void *own, *current;
        CU_ASSERT_FATAL(CALL(cuCtxCreate_v2, (void **, unsigned, int))(&own, 0, 0) == 0);
        CU_ASSERT(multiplies());
        CU_ASSERT(CALL(cuCtxGetCurrent, (void **))(&current) == 0 && current == own);
        CALL(cuCtxSetCurrent, (void *))(NULL);
        CU_ASSERT(multiplies());
        CALL(cuCtxSetCurrent, (void *))(own);
        CU_ASSERT(multiplies());
        CU_ASSERT(CALL(cuCtxDestroy_v2, (void *))(own) == 0);
    }
}

TEST_MAIN(TEST(calls_go_on_after_a_reset), TEST(calls_run_in_the_threads_own_context))
