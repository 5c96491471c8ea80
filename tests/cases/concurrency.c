#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/sim/load.h"
#include "library/gpu/adaptor.h"
#include "library/host/host.h"
#include "tests/cases/cases.h"
#include "tests/cases/device.h"

enum { STREAMS = 4, THREADS = 8, CALLS_IN_THREAD = 6, CAPTURE_MODE_GLOBAL = 0, HANG_SECONDS = 120 };

/* A GPU splits its k, and so needs scratch. Each layout gives other sums. */
static gs_shape deep_shape(const gs_target *on, int layout)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 32, 32, on->simulated ? 4096 : 262144);
    shape.trans_a = gs_layout_trans_a((gs_layout)layout);
    shape.trans_b = gs_layout_trans_b((gs_layout)layout);
    return shape;
}

/* Starts the GPU's runtime as a program would, without the library's own device. */
static bool start_bare(gs_target *bare)
{
    static const gs_device unknown;
    static char name[] = "the GPU";
    const char *const device = device_name();
    *bare = (gs_target){.name = name, .device = &unknown, .simulated = g_str_has_prefix(device, "sim:")};
    gs_place place = {
        .index = bare->simulated ? 0 : (int)strtol(device + strcspn(device, "0123456789"), NULL, 10)};
    const gs_adaptor *adaptor;
    gs_description description = {0};
    gs_catalog catalog;
    gs_visit visit;
    if ((bare->simulated &&
         (gs_catalog_builtin(&catalog, device + strlen("sim:")) || gs_sim_load(device + strlen("sim:")))) ||
        gs_adaptor_open(g_str_has_prefix(device, "cuda") ? GS_PLATFORM_CUDA : GS_PLATFORM_HIP, &adaptor) ||
        adaptor->describe(place.index, &description) ||
        (adaptor->attach && adaptor->attach(&place, description.archs[0])) || adaptor->enter(&place, &visit))
        return false;
    bare->runtime = &adaptor->calls->runtime;
    return bare->runtime->stream_create(&bare->stream, GS_STREAM_NON_BLOCKING) == 0;
}

static bool has_streams(void)
{
    const bool is_cpu = strcmp(device_name(), "cpu") == 0;
    if (is_cpu)
        test_skip("the CPU has no streams");
    return !is_cpu;
}

void the_first_handle_and_call_may_be_captured(void)
{
    gs_target bare;
    if (!has_streams())
        return;
    if (!start_bare(&bare)) {
        CU_ASSERT_FALSE(has_device());
        return;
    }
    const gs_runtime *const runtime = bare.runtime;
    g_autoptr(job) work = job_new(&bare, deep_shape(&bare, GS_LAYOUT_NN), GS_EFFORT_FULL);
    void *graph = NULL, *executable = NULL;
    gemmsmith_handle handle;
    CU_ASSERT_FATAL(runtime->capture_begin(bare.stream, CAPTURE_MODE_GLOBAL) == 0);
    CU_ASSERT_FATAL(gemmsmith_create(&handle, bare.simulated ? "hip:0" : device_name()) == GEMMSMITH_SUCCESS);
    gemmsmith_set_stream(handle, bare.stream);
    CU_ASSERT_EQUAL(gemmsmith_gemm(handle, &work->problem), GEMMSMITH_SUCCESS);
    CU_ASSERT_FATAL(runtime->capture_end(bare.stream, &graph) == 0);
    gemmsmith_destroy(handle);
    CU_ASSERT_FATAL(runtime->graph_instantiate(&executable, graph, 0) == 0);
    runtime->graph_destroy(graph);
    for (int replay = 0; replay < 3; replay++)
        CU_ASSERT(runtime->graph_launch(executable, bare.stream) == 0 && job_is_right(work));
    runtime->executable_destroy(executable);
    runtime->stream_destroy(bare.stream);
}

/* A handle with no workspace of the caller's, so that the library finds the scratch. */
static gemmsmith_handle new_handle(void)
{
    gemmsmith_handle handle;
    CU_ASSERT_FATAL(gemmsmith_create(&handle, target->device->spelling) == GEMMSMITH_SUCCESS);
    return handle;
}

/* The target, with a stream of its own on a GPU. */
static gs_target new_lane(void)
{
    gs_target lane = *target;
    CU_ASSERT_FATAL(!lane.runtime || lane.runtime->stream_create(&lane.stream, GS_STREAM_NON_BLOCKING) == 0);
    return lane;
}

void streams_share_no_scratch(void)
{
    if (!has_streams() || !has_device())
        return;
    gemmsmith_handle handle = new_handle();
    gs_target lanes[STREAMS];
    job *jobs[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        lanes[i] = new_lane();
        jobs[i] = job_new(&lanes[i], deep_shape(target, i), GS_EFFORT_FULL);
    }
    /* The first round loads the kernels, and only the later ones overlap. */
    for (int round = 0; round < (target->simulated ? 1 : 10); round++) {
        for (int i = 0; i < STREAMS; i++) {
            gemmsmith_set_stream(handle, lanes[i].stream);
            CU_ASSERT_EQUAL(gemmsmith_gemm(handle, &jobs[i]->problem), GEMMSMITH_SUCCESS);
        }
        for (int i = 0; i < STREAMS; i++)
            CU_ASSERT(job_is_right(jobs[i]));
    }
    gemmsmith_destroy(handle);
    for (int i = 0; i < STREAMS; i++) {
        job_free(jobs[i]);
        target->runtime->stream_destroy(lanes[i].stream);
    }
}

/* Returns its job if every result is right. */
static gpointer call_repeatedly(gpointer data)
{
    const job *const work = data;
    const gs_target *const lane = work->workload.target;
    bool is_right = !lane->runtime || gs_gpu_make_current(lane->device->gpu) == GEMMSMITH_SUCCESS;
    for (int i = 0; i < CALLS_IN_THREAD && is_right; i++)
        is_right = gemmsmith_gemm(lane->handle, &work->problem) == GEMMSMITH_SUCCESS && job_is_right(work);
    return is_right ? data : NULL;
}

/* Each call is large enough for the CPU's workers, and half are deep enough for a GPU to split them. */
void eight_threads_call_at_once(void)
{
    if (!has_device())
        return;
    gs_host_set_threads(MAX(gs_host_threads(), 4));
    const int64_t side = target->simulated ? 24 : 300;
    gs_target lanes[THREADS];
    job *jobs[THREADS];
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        lanes[i] = new_lane();
        lanes[i].handle = new_handle();
        gemmsmith_set_stream(lanes[i].handle, lanes[i].stream);
        const gs_shape square = gs_shape_of(i % 4 ? GEMMSMITH_F64 : GEMMSMITH_F32, side + i, side - i, side);
        const gs_shape deep = gs_shape_of(GEMMSMITH_F32, 16 + i, 16, 100 * side);
        jobs[i] = job_new(&lanes[i], i % 2 ? deep : square, GS_EFFORT_FULL);
    }
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("caller", call_repeatedly, jobs[i]);
    for (int i = 0; i < THREADS; i++) {
        CU_ASSERT_PTR_NOT_NULL(g_thread_join(threads[i]));
        gemmsmith_destroy(lanes[i].handle);
        job_free(jobs[i]);
        if (target->runtime)
            target->runtime->stream_destroy(lanes[i].stream);
    }
}

void both_sides_of_a_fork_finish(void)
{
    if (!has_device())
        return;
    if (target->runtime) {
        test_skip("a GPU's runtime does not survive a fork");
        return;
    }
    gs_host_set_threads(MAX(gs_host_threads(), 4));
    g_autoptr(job) work = job_new(target, gs_shape_of(GEMMSMITH_F32, 512, 512, 512), GS_EFFORT_FULL);
    CU_ASSERT_PTR_NOT_NULL(call_repeatedly(work));
    const pid_t child = fork();
    alarm(HANG_SECONDS);
    const bool is_right = call_repeatedly(work);
    if (child == 0)
        _exit(!is_right);
    int status = -1;
    CU_ASSERT(is_right && waitpid(child, &status, 0) == child && status == 0);
    alarm(0);
}
