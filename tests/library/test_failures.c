/* Each allocation and each call into the GPU's runtime fails in turn, once or from then on, under the API and
 * under the platform's drop-in. A call is then right, or says why not and leaves C alone; and the next one
 * after the trouble is right. One program is built for the CPU and one for each mock. */
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "tests/library/packs.h"
#include "tests/library/story.h"

#if defined ON_CPU
#include "library/host/host.h"
#define DEVICE "cpu"
#define ARCH "portable"
void sgemm_(const char *, const char *, const int *, const int *, const int *, const float *, const float *,
            const int *, const float *, const int *, const float *, float *, const int *);
#elif defined ON_CUDA
#include <cublas_v2.h>
#define DEVICE "cuda"
#define ARCH "sm_90"
#else
#include "tests/dropin/rocblas_api.h"
#define DEVICE "hip"
#define ARCH "gfx906"
#endif

#ifndef ON_CPU
#include "tests/library/mock/mock.h"
#endif

typedef enum route { OWN_SCRATCH, CALLERS_SCRATCH, IN_A_GRAPH, DROP_IN, ROUTE_COUNT } route;

static route first_route;
static bool keeps_failing;
static atomic_int failing_allocation, allocations;

static bool allocation_fails(void)
{
    const int number = ++allocations, failing = failing_allocation;
    return number == failing || (keeps_failing && failing && number > failing);
}

/* The linker sends the allocations of the library, of zstd and of the drop-in here. */
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define WRAP(type, name, failure, parameters, ...)                        \
    type __real_##name parameters;                                        \
    type __wrap_##name parameters                                         \
    {                                                                     \
        return allocation_fails() ? failure : __real_##name(__VA_ARGS__); \
    }

WRAP(void *, malloc, NULL, (size_t bytes), bytes)
WRAP(void *, calloc, NULL, (size_t count, size_t bytes), count, bytes)
WRAP(void *, aligned_alloc, NULL, (size_t alignment, size_t bytes), alignment, bytes)
WRAP(char *, strdup, NULL, (const char *text), text)
WRAP(void *, mmap64, MAP_FAILED, (void *at, size_t bytes, int access, int flags, int file, off_t offset), at,
     bytes, access, flags, file, offset)
WRAP(int, pthread_create, EAGAIN,
     (pthread_t * thread, const pthread_attr_t *attributes, void *(*start)(void *), void *data), thread,
     attributes, start, data)
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

static void *stream;

/* True if the drop-in served the call. Otherwise it went to a mock of the vendor, which writes nothing. */
static bool call_drop_in(const gemmsmith_problem *p)
{
    const int m = (int)p->m, n = (int)p->n, k = (int)p->k;
#if defined ON_CPU
    sgemm_("N", "N", &m, &n, &k, p->alpha, p->a.data, &m, p->b.data, &k, p->beta, p->d.data, &m);
    return true;
#elif defined ON_CUDA
    cublasHandle_t handle;
    mock_device = 0;
    return !cublasCreate(&handle) && !cublasSetStream(handle, stream) &&
           !cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, p->alpha, p->a.data, m, p->b.data, k,
                        p->beta, p->d.data, m);
#else
    rocblas_handle handle;
    if (rocblas_create_handle(&handle))
        return false;
    const bool is_served = !rocblas_set_stream(handle, stream) &&
                           !rocblas_sgemm(handle, rocblas_operation_none, rocblas_operation_none, m, n, k,
                                          p->alpha, p->a.data, m, p->b.data, k, p->beta, p->d.data, m);
    rocblas_destroy_handle(handle);
    return is_served;
#endif
}

static bool call_api(const gemmsmith_problem *problem, bool lends)
{
    static char workspace[1 << 20];
    gemmsmith_handle handle;
    const bool is_served = !gemmsmith_create(&handle, DEVICE) && !gemmsmith_set_stream(handle, stream) &&
                           !gemmsmith_set_workspace(handle, lends ? workspace : NULL, sizeof workspace) &&
                           !gemmsmith_gemm(handle, problem);
    gemmsmith_destroy(handle);
    EXPECT(is_served || *gemmsmith_last_error());
    return is_served;
}

/* The program's own calls into the runtime neither fail nor count. */
#define UNFAILING(call)                                             \
    do {                                                            \
        const int failing = mock.failing_call, before = mock.calls; \
        mock.failing_call = 0;                                      \
        EXPECT((call) == 0);                                        \
        mock.failing_call = failing, mock.calls = before;           \
    } while (0)

/* The capture stays valid whatever fails. */
static bool call_in_a_graph(const gemmsmith_problem *problem)
{
#ifdef ON_CPU
    return call_api(problem, false);
#else
    void *graph;
    UNFAILING(mock_capture_begin(stream));
    const bool is_served = call_api(problem, false);
    UNFAILING(mock_capture_end(stream, &graph));
    UNFAILING(mock_graph_launch(graph, stream) || mock_graph_release(graph));
    return is_served;
#endif
}

static bool call(const product *work, route way)
{
    product_upload(work, GS_C);
#ifdef ON_HIP
    mock_device = way == CALLERS_SCRATCH; /* so that one route has to switch devices */
#endif
    const bool is_served = way == DROP_IN      ? call_drop_in(&work->problem)
                           : way == IN_A_GRAPH ? call_in_a_graph(&work->problem)
                                               : call_api(&work->problem, way == CALLERS_SCRATCH);
#ifndef ON_CPU
    mock_finish();
#endif
#ifdef ON_HIP
    EXPECT(!is_served || !mock.has_error);
    mock.has_error = false;
#endif
    EXPECT(is_served ? product_is_right(work) : product_is_untouched(work));
    return is_served;
}

/* Fails the allocation or else the runtime's call of that number. Returns how many there were since the last
 * time. */
static int arm(bool is_allocation, int number)
{
    if (is_allocation) {
        failing_allocation = number;
        return atomic_exchange(&allocations, 0);
    }
#ifdef ON_CPU
    return 0;
#else
    const int calls = mock.calls;
    mock.calls = 0;
    mock.failing_call = number;
    mock.keeps_failing = keeps_failing;
    return calls;
#endif
}

#ifndef ON_CPU
/* Each block of scratch has an event, and so may the lent workspace. Two streams need a block, and each of
 * the two captures may keep one. HIP's adaptor also holds a marker. From here on a call adds nothing,
 * except that HIP never gives a graph's block back. */
static void expect_no_leak(const product *work)
{
    const int held = mock.allocations, events = mock.events, modules = mock.modules;
    const bool is_hip = strcmp(DEVICE, "hip") == 0;
    const int blocks = held - is_hip;
    EXPECT(blocks <= 4 && events >= blocks && events <= blocks + 1 && modules <= 6);
    EXPECT(call(work, OWN_SCRATCH) && (is_hip || call(work, IN_A_GRAPH)));
    EXPECT(mock.allocations == held && mock.events == events && mock.modules == modules);
}
#endif

static void survive(bool is_allocation, int number)
{
    /* On a GPU the first needs scratch and the second is in the user's pack. On the CPU they pack, on
     * threads. */
    g_autoptr(product) deep = story_product(4, 4, 8192);
#ifdef ON_CPU
    g_autoptr(product) wide = story_product(500, 300, 200);
    gs_host_set_threads(4);
#else
    g_autoptr(product) wide = story_product(PACK_M, PACK_N, PACK_K);
    g_autofree test_pack *pack = pack_new(ARCH, MOCK_UNITS);
#ifdef ON_CUDA
    pack->kernel.cluster_m = 2;
    pack_make_repacking(pack);
#endif
    static gs_catalog known;
    known.header = &pack->header;
    mock.extra = &known;
    pack_install(pack, ARCH, pack->header.bytes);
    mock_stream_create(&stream);
#endif
    arm(is_allocation, number);
    call(wide, first_route);
    for (int i = 0; i < ROUTE_COUNT; i++)
        call(deep, (first_route + i) % ROUTE_COUNT);
    if (arm(is_allocation, 0) < number)
        exit(STORY_NEVER_FAILED);
    for (route way = 0; way < ROUTE_COUNT; way++)
        EXPECT(call(deep, way));
#ifndef ON_CPU
    expect_no_leak(deep);
#endif
}

static void fail_allocation(int number)
{
    survive(true, number);
}

static void fail_runtime_call(int number)
{
    survive(false, number);
}

static void fail_in_turn(story *told, int least)
{
    for (int manner = 0; manner < 4; manner++) {
        first_route = manner & 1 ? DROP_IN : OWN_SCRATCH;
        keeps_failing = manner & 2;
        int number = 1;
        story_end end;
        while ((end = story_tell(ARCH, told, number)) == STORY_DONE)
            number++;
        printf("# %d failures%s, %s first\n", number - 1, keeps_failing ? " that last" : "",
               first_route == DROP_IN ? "the drop-in" : "the API");
        CU_ASSERT(end == STORY_SKIPPED || number > least);
    }
}

static void each_allocation_may_fail(void)
{
    fail_in_turn(fail_allocation, 5);
}

static void each_runtime_call_may_fail(void)
{
    if (strcmp(DEVICE, "cpu") == 0)
        test_skip("the CPU has no runtime");
    else
        fail_in_turn(fail_runtime_call, 40);
}

TEST_MAIN(TEST(each_allocation_may_fail), TEST(each_runtime_call_may_fail))
