/* Calls as programs make them, on the device that GEMMSMITH_TEST_DEVICE names, or else the first GPU. */
#include <math.h>
#include <stdio.h>

#include "library/gpu/gpu.h"
#include "tests/harness.h"
#include "tests/library/product.h"

enum { STREAMS = 4, THREADS = 8, CAPTURE_MODE_GLOBAL = 0, STREAM_NON_BLOCKING = 1 };

static gs_target *target;
static const gs_runtime *runtime;

static bool has_device(void)
{
    static GError *error;
    const char *const name = g_getenv("GEMMSMITH_TEST_DEVICE");
    if (!target && !error && (target = gs_target_open(name, &error)))
        runtime = target->runtime;
    if (error && strstr(error->message, "this build has no kernels")) {
        test_skip(error->message);
        return false;
    }
    if (error) {
        printf("# %s\n", error->message);
        CU_FAIL("the device does not open");
        return false;
    }
    if (!runtime && !name)
        test_skip("no GPU");
    return runtime || name;
}

static bool has_gpu(void)
{
    if (has_device() && !runtime)
        test_skip("the CPU has no streams");
    return runtime;
}

static bool is_real_gpu(void)
{
    return runtime && !target->simulated && !strstr(target->device->traits.name, "mock");
}

static gemmsmith_handle new_handle(void *stream)
{
    gemmsmith_handle handle;
    CU_ASSERT_FATAL(gemmsmith_create(&handle, target->device->spelling) == GEMMSMITH_SUCCESS);
    gemmsmith_set_stream(handle, stream);
    return handle;
}

static void *new_stream(void)
{
    void *stream = NULL;
    CU_ASSERT_FATAL(runtime->stream_create(&stream, STREAM_NON_BLOCKING) == 0);
    return stream;
}

/* A GPU splits its k. */
static product *new_deep_product(void)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 32, 32, is_real_gpu() ? 65536 : 2048);
    shape.beta[0] = 1;
    return product_new(target, shape, 0);
}

static void *capture(const product *work)
{
    void *const stream = new_stream();
    void *graph = NULL, *executable = NULL;
    CU_ASSERT_FATAL(runtime->capture_begin(stream, CAPTURE_MODE_GLOBAL) == 0);
    gemmsmith_handle handle = new_handle(stream);
    CU_ASSERT(gemmsmith_gemm(handle, &work->problem) == GEMMSMITH_SUCCESS);
    gemmsmith_destroy(handle);
    CU_ASSERT_FATAL(runtime->capture_end(stream, &graph) == 0);
    CU_ASSERT_FATAL(runtime->graph_instantiate(&executable, graph, 0) == 0);
    runtime->graph_destroy(graph);
    runtime->stream_destroy(stream);
    return executable;
}

static void first_call_can_be_captured(void)
{
    if (!has_gpu())
        return;
    g_autoptr(product) work = new_deep_product();
    void *const executable = capture(work);
    CU_ASSERT(product_is_untouched(work));
    for (int replay = 0; replay < 2; replay++) {
        product_randomize(work, GS_A);
        product_upload(work, GS_C);
        CU_ASSERT(runtime->graph_launch(executable, target->stream) == 0);
        CU_ASSERT(product_is_right(work));
    }
    runtime->executable_destroy(executable);
}

/* Starts one product on each stream without waiting: as a call on `handle`, or the first `graphs` as replays.
 */
static void check_side_by_side(gemmsmith_handle handle, int graphs)
{
    product *works[STREAMS];
    void *streams[STREAMS], *executables[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        works[i] = new_deep_product();
        streams[i] = new_stream();
        executables[i] = i < graphs ? capture(works[i]) : NULL;
    }
    for (int i = 0; i < STREAMS; i++) {
        gemmsmith_set_stream(handle, streams[i]);
        if (i < graphs)
            CU_ASSERT(runtime->graph_launch(executables[i], streams[i]) == 0)
        else
            CU_ASSERT(gemmsmith_gemm(handle, &works[i]->problem) == GEMMSMITH_SUCCESS)
    }
    for (int i = 0; i < STREAMS; i++) {
        CU_ASSERT(runtime->stream_synchronize(streams[i]) == 0);
        CU_ASSERT(product_is_right(works[i]));
        if (i < graphs)
            runtime->executable_destroy(executables[i]);
        runtime->stream_destroy(streams[i]);
        product_free(works[i]);
    }
    gemmsmith_destroy(handle);
}

static void streams_share_no_scratch(void)
{
    if (has_gpu())
        check_side_by_side(new_handle(NULL), 0);
}

static void graphs_share_no_scratch(void)
{
    if (has_gpu())
        check_side_by_side(new_handle(NULL), 2);
}

static void streams_take_turns_on_a_callers_workspace(void)
{
    if (!has_gpu())
        return;
    gemmsmith_handle handle = new_handle(NULL);
    g_autoptr(product) room = product_new(target, gs_shape_of(GEMMSMITH_F32, 512, 512, 1), 0);
    gemmsmith_set_workspace(handle, room->device[GS_C].data, room->bytes[GS_C]);
    check_side_by_side(handle, 0);
}

static void any_workspace_will_do(void)
{
    if (!has_gpu())
        return;
    static const size_t sizes[] = {0, 100, 8192, 16400, 100000};
    g_autoptr(product) work = new_deep_product();
    g_autoptr(product) room = product_new(target, gs_shape_of(GEMMSMITH_F32, 512, 512, 1), 0);
    product_fill(room, GS_C, 0.5F);
    gemmsmith_handle handle = new_handle(NULL);
    for (size_t i = 0; i < GS_COUNT(sizes); i++) {
        CU_ASSERT(gemmsmith_set_workspace(handle, NULL, sizes[i]) == GEMMSMITH_SUCCESS);
        CU_ASSERT(product_runs_right(work, handle));
        CU_ASSERT(gemmsmith_set_workspace(handle, room->device[GS_C].data + 4, sizes[i]) ==
                  GEMMSMITH_SUCCESS);
        CU_ASSERT(product_runs_right(work, handle));
        g_autofree float *memory = product_download(room);
        size_t end = room->bytes[GS_C] / sizeof(float);
        while (end > 0 && memory[end - 1] == 0.5F)
            end--;
        CU_ASSERT(end * sizeof(float) <= 4 + sizes[i]);
        CU_ASSERT(end > 0 || i + 1 < GS_COUNT(sizes));
    }
    gemmsmith_destroy(handle);
}

static gemmsmith_handle shared_handle;

static void *call_on_shared_handle(void *work)
{
    return gemmsmith_gemm(shared_handle, &((const product *)work)->problem) == GEMMSMITH_SUCCESS ? work
                                                                                                 : NULL;
}

static void threads_share_a_handle(void)
{
    if (!has_device())
        return;
    shared_handle = new_handle(target->stream);
    product *works[THREADS];
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        works[i] = new_deep_product();
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("caller", call_on_shared_handle, works[i]);
    for (int i = 0; i < THREADS; i++)
        CU_ASSERT(g_thread_join(threads[i]) != NULL);
    for (int i = 0; i < THREADS; i++) {
        CU_ASSERT(product_is_right(works[i]));
        product_free(works[i]);
    }
    gemmsmith_destroy(shared_handle);
}

/* Launches that overlap must still see what the one before wrote. */
static void calls_in_a_row_accumulate(void)
{
    if (!has_device())
        return;
    const int calls = is_real_gpu() ? 100 : 3;
    const gs_shape shapes[] = {gs_shape_of(GEMMSMITH_F32, 16, 16, 16),
                               gs_shape_of(GEMMSMITH_F32, 16, 16, 4096),
                               gs_shape_of(GEMMSMITH_F32, is_real_gpu() ? 2048 : 64, 256, 64)};
    for (size_t i = 0; i < GS_COUNT(shapes); i++) {
        gs_shape shape = shapes[i];
        shape.beta[0] = 1;
        g_autoptr(product) work = product_new(target, shape, 0);
        for (int call = 0; call < calls; call++)
            CU_ASSERT(gemmsmith_gemm(target->handle, &work->problem) == GEMMSMITH_SUCCESS);
        work->shape.alpha[0] = calls;
        CU_ASSERT(product_is_right(work));
    }
}

static bool runs_right(gs_shape shape, int64_t offset)
{
    g_autoptr(product) work = product_new(target, shape, offset);
    return product_runs_right(work, target->handle);
}

static void odd_shapes_at_any_offset(void)
{
    if (!has_device())
        return;
    static const int64_t sizes[][3] = {{67, 17, 13}, {127, 17, 31}, {1300, 130, 3}, {5, 3, 3001}};
    for (size_t i = 0; i < GS_COUNT(sizes); i++)
        for (gs_layout layout = 0; layout < GS_LAYOUT_ANY; layout++) {
            gs_shape shape = gs_shape_of(GEMMSMITH_F32, sizes[i][0], sizes[i][1], sizes[i][2]);
            shape.trans_a = gs_layout_trans_a(layout) ? GEMMSMITH_OP_T : GEMMSMITH_OP_N;
            shape.trans_b = gs_layout_trans_b(layout) ? GEMMSMITH_OP_C : GEMMSMITH_OP_N;
            shape.ld[GS_C] = shape.m + layout;
            shape.alpha[0] = -2;
            shape.beta[0] = 3;
            CU_ASSERT(runs_right(shape, layout));
        }
}

static void batches_with_any_stride(void)
{
    if (!has_device())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 32, 32, 32);
    shape.batch = 32;
    shape.stride[GS_A] = 0;
    CU_ASSERT(runs_right(shape, 0));
    shape = gs_shape_of(GEMMSMITH_F32, 8, 4, 2000);
    shape.batch = 3;
    shape.stride[GS_B] = -8001;
    shape.stride[GS_C] = -40;
    CU_ASSERT(runs_right(shape, 0));
    shape = gs_shape_of(GEMMSMITH_F32, 8, 8, 64);
    shape.batch = target->simulated ? 67 : 65537;
    shape.stride[GS_A] = shape.stride[GS_B] = 8;
    CU_ASSERT(runs_right(shape, 0));
}

static void zero_scalars_read_nothing(void)
{
    if (!has_device())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 2, 2, 2);
    shape.batch = 3;
    g_autoptr(product) no_beta = product_new(target, shape, 0);
    product_fill(no_beta, GS_C, NAN);
    CU_ASSERT(product_runs_right(no_beta, target->handle));
    for (int beta = 0; beta <= 2; beta++) {
        shape = gs_shape_of(GEMMSMITH_F32, 4, 1, 4);
        shape.alpha[0] = 0;
        shape.beta[0] = beta;
        g_autoptr(product) no_alpha = product_new(target, shape, 0);
        no_alpha->problem.a.data = no_alpha->problem.b.data = NULL;
        CU_ASSERT(product_runs_right(no_alpha, target->handle));
    }
    shape = gs_shape_of(GEMMSMITH_F32, 1, 1, 0);
    shape.alpha[0] = INFINITY;
    shape.beta[0] = 0.5;
    g_autoptr(product) no_depth = product_new(target, shape, 0);
    product_fill(no_depth, GS_C, 3);
    CU_ASSERT(product_runs_right(no_depth, target->handle));
}

static void d_may_be_apart_from_c(void)
{
    if (!has_device())
        return;
    g_autoptr(product) work = new_deep_product();
    g_autoptr(product) other = product_new(target, work->shape, 0);
    memcpy(other->host[GS_C], work->host[GS_C], work->bytes[GS_C]);
    product_upload(other, GS_C);
    work->problem.c.data = other->problem.c.data;
    const float poison = NAN;
    CU_ASSERT(gs_target_fill(target, work->problem.d.data, work->bytes[GS_C] - sizeof poison, &poison,
                             sizeof poison, NULL));
    CU_ASSERT(gemmsmith_gemm(target->handle, &work->problem) == GEMMSMITH_SUCCESS);
    CU_ASSERT(product_is_right(work));
    CU_ASSERT(product_is_untouched(other));
}

static void results_repeat_to_the_bit(void)
{
    if (!has_device())
        return;
    g_autoptr(product) work = new_deep_product();
    for (size_t i = 0; i < work->bytes[GS_A] / sizeof(float); i++)
        work->host[GS_A][i] /= (float)(1 + i % 97);
    product_upload(work, GS_A);
    g_autofree float *first = NULL;
    for (int run = 0; run < (is_real_gpu() ? 20 : 2); run++) {
        product_upload(work, GS_C);
        CU_ASSERT(gemmsmith_gemm(target->handle, &work->problem) == GEMMSMITH_SUCCESS);
        g_autofree float *result = product_download(work);
        if (first)
            CU_ASSERT(memcmp((const void *)first, (const void *)result, work->bytes[GS_C]) == 0)
        else
            first = g_steal_pointer(&result);
    }
}

static void kernels_pass_their_self_tests(void)
{
    if (!has_gpu())
        return;
    const gs_catalog *const catalog = &target->device->builtin;
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        if (!is_real_gpu() && !(kernel->flags & GS_KERNEL_GENERIC) && kernel->driver != GS_DRIVER_REDUCE)
            continue;
        const gemmsmith_status status = gs_gpu_check(target->device, catalog, kernel);
        if (status != GEMMSMITH_SUCCESS)
            printf("# %s\n", gemmsmith_last_error());
        CU_ASSERT(status == GEMMSMITH_SUCCESS);
    }
}

/* With A and B all ones, the first and last results are k. */
static void check_ones(gemmsmith_op trans_a, int64_t m, int64_t k)
{
    const float one = 1;
    gs_buffer a = {0}, c = {0};
    if (gs_buffer_reserve(&a, target, (size_t)(m * k) * sizeof one, NULL) &&
        gs_buffer_reserve(&c, target, (size_t)m * sizeof one, NULL)) {
        const float *const ones = (const float *)a.data;
        float *const sums = (float *)c.data, first = 0, last = 0;
        CU_ASSERT(gs_target_fill(target, a.data, a.bytes, &one, sizeof one, NULL));
        CU_ASSERT(gemmsmith_sgemm(target->handle, trans_a, GEMMSMITH_OP_N, m, 1, k, 1, ones, trans_a ? k : m,
                                  ones, k, 0, sums, m) == GEMMSMITH_SUCCESS);
        CU_ASSERT(gs_target_download(target, &first, sums, sizeof one, NULL));
        CU_ASSERT(gs_target_download(target, &last, sums + m - 1, sizeof one, NULL));
        CU_ASSERT(first == (float)k && last == (float)k);
    } else {
        test_skip("too little device memory");
    }
    gs_buffer_release(&a);
    gs_buffer_release(&c);
}

static void sizes_beyond_32_bits(void)
{
    if (!has_device() || !is_real_gpu()) {
        test_skip("needs a real GPU");
        return;
    }
    check_ones(GEMMSMITH_OP_T, 35783, 65133);
    check_ones(GEMMSMITH_OP_N, (1LL << 31) + 5, 2);
}

TEST_MAIN(TEST(first_call_can_be_captured), TEST(streams_share_no_scratch), TEST(graphs_share_no_scratch),
          TEST(streams_take_turns_on_a_callers_workspace), TEST(any_workspace_will_do),
          TEST(threads_share_a_handle), TEST(calls_in_a_row_accumulate), TEST(odd_shapes_at_any_offset),
          TEST(batches_with_any_stride), TEST(zero_scalars_read_nothing), TEST(d_may_be_apart_from_c),
          TEST(results_repeat_to_the_bit), TEST(kernels_pass_their_self_tests), TEST(sizes_beyond_32_bits))
