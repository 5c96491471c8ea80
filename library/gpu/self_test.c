/* A kernel's first run is on a known problem of more than one tile in each direction. */
#include <stdlib.h>

#include "library/gpu/internal.h"
#include "library/known.h"
#include "library/model.h"

enum { MOST_SIZE = 1024, MOST_BATCH = 33 };

/* Every vector width divides these sizes. */
static int64_t just_beyond(int64_t size)
{
    return (size / GS_MAX_ALIGNMENT + 1) * GS_MAX_ALIGNMENT;
}

/* Each size is `shortfall` less than a multiple of every vector width. */
static gs_query query_for(const gs_kernel *kernel, int64_t shortfall)
{
    const int64_t m = just_beyond(gs_min((int64_t)kernel->tile_m * kernel->cluster_m, MOST_SIZE));
    const int64_t n = just_beyond(gs_min((int64_t)kernel->tile_n * kernel->cluster_n, MOST_SIZE));
    const int64_t k = just_beyond(gs_max(2 * (int64_t)kernel->tile_k, kernel->min_k));
    const int64_t batch = gs_min(kernel->tile_batch + 1, MOST_BATCH);
    const gs_layout layout = kernel->layout == GS_LAYOUT_ANY ? GS_LAYOUT_NN : kernel->layout;
    return gs_query_tight(kernel->type, layout, m - shortfall, n - shortfall, k - shortfall, batch);
}

/* The partial sums of a split follow the operands in `memory`. */
static gemmsmith_status run_on_device(const gs_gpu *gpu, const gs_route *route, const gs_known *test,
                                      char *memory)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    const gemmsmith_problem problem = gs_known_problem(test, memory);
    int code = runtime->upload(memory, test->host, test->bytes, gs_residence_now->test_stream);
    const gemmsmith_status status =
        code ? GEMMSMITH_SUCCESS
             : gs_gpu_launch(gpu, route, &problem, memory + test->bytes, gs_residence_now->test_stream);
    if (code == 0 && status == GEMMSMITH_SUCCESS)
        code = runtime->download(test->host + test->c_offset, problem.d.data, test->bytes - test->c_offset,
                                 gs_residence_now->test_stream);
    const int waited = runtime->stream_synchronize(gs_residence_now->test_stream);
    return status != GEMMSMITH_SUCCESS
               ? status
               : gs_gpu_status(gpu, code ? code : waited, "test", route->product->kernel->name);
}

static gemmsmith_status run(gs_gpu *gpu, const gs_route *route, const gs_known *test)
{
    void *stream = gs_residence_now->test_stream;
    const int code = stream ? 0 : gpu->calls->runtime.stream_create(&stream, GS_STREAM_NON_BLOCKING);
    if (code)
        return gs_gpu_status(gpu, code, "create", "a stream");
    gs_residence_now->test_stream = stream;
    const size_t sums_bytes = route->split > 1 ? route->split * (test->bytes - test->c_offset) : 0;
    gs_lease lease;
    gemmsmith_status status = gs_scratch_take(gpu, NULL, test->bytes + sums_bytes, SIZE_MAX, stream, &lease);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    status = run_on_device(gpu, route, test, lease.memory);
    gs_scratch_give_back(gpu, &lease);
    return status;
}

gemmsmith_status gs_gpu_self_test(gs_gpu *gpu, const gs_route *route, bool *is_wrong)
{
    const gs_kernel *const kernel = route->product->kernel;
    const char *const name = route->reducer ? route->reducer->kernel->name : kernel->name;
    gs_query query = query_for(kernel, 0);
    if (!gs_kernel_accepts(kernel, &query)) /* some are only for unaligned operands */
        query = query_for(kernel, 1);
    if (!gs_kernel_accepts(kernel, &query))
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s does not accept the problem of its self-test", name);
    gs_known test;
    if (!gs_known_make(&test, &query))
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory to test %s", name);
    const gs_route fitted = {route->product, route->reducer,
                             .split = gs_model_fit_split(kernel, &query, route->split)};
    const gemmsmith_status status = run(gpu, &fitted, &test);
    *is_wrong = status == GEMMSMITH_SUCCESS &&
                !gs_known_is_right(&test, kernel->flags & GS_KERNEL_INEXACT ? 0.25 : 0);
    free(test.host);
    return *is_wrong ? gs_report(GEMMSMITH_DEVICE_ERROR, "%s: %s gave wrong numbers in its self-test",
                                 gpu->device.spelling, name)
                     : status;
}
