/* soak DEVICE SECONDS VOLUME [PAUSE]: 16 threads call over 5,000 shapes of up to VOLUME multiply-adds, and
 * rest for PAUSE milliseconds after each call. Threads, streams and handles come and go. What the process
 * holds after a quarter of the time, it must still hold at the end. */
#include <inttypes.h>
#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "clients/common/element.h"
#include "clients/common/shape.h"
#include "clients/common/target.h"
#include "library/gpu/internal.h"

enum { THREADS = 16, SHAPES = 5000, CALLS_IN_A_ROUND = 50, MOST_ELEMENTS = 1 << 18, WIDEST_ELEMENT = 8 };

typedef enum holding { RESIDENT, HEAP, DESCRIPTORS, TASKS, MODULES, SCRATCH, EVENTS, HOLDING_COUNT } holding;

/* Scratch and its events follow the most calls that were ever under way at once. */
static const struct {
    const char *name;
    int64_t slack;
} holdings[HOLDING_COUNT] = {
    {"resident KiB", 8192}, {"heap KiB", 256},           {"file descriptors", 0}, {"threads", 0},
    {"GPU modules", 0},     {"GPU KiB", THREADS * 2048}, {"GPU events", THREADS},
};

static const gemmsmith_type types[] = {GEMMSMITH_F32, GEMMSMITH_F64, GEMMSMITH_F16, GEMMSMITH_BF16,
                                       GEMMSMITH_I8};

typedef struct caller {
    gs_buffer result;
    char *copy;
    uint64_t random;
    bool is_warming; /* takes its share of the shapes in order */
} caller;

static gs_target *target;
static gs_buffer ones[GS_INPUT_TYPE_COUNT];
static caller callers[THREADS];
static double volume, pause_milliseconds;
static _Atomic int64_t calls, wrong_calls, made[HOLDING_COUNT];
static gs_calls real;

static int load_module(void **module, const void *object)
{
    made[MODULES]++;
    return real.module_load(module, object);
}

static int allocate(void **memory, size_t bytes)
{
    made[SCRATCH] += (int64_t)bytes >> 10;
    return real.runtime.allocate(memory, bytes);
}

static int create_event(void **event, unsigned flags)
{
    made[EVENTS]++;
    return real.runtime.event_create(event, flags);
}

static void count_what_is_made(gs_calls *runtime)
{
    real = *runtime;
    runtime->module_load = load_module;
    runtime->runtime.allocate = allocate;
    runtime->runtime.event_create = create_event;
}

/* From 1 to `most`, evenly on a logarithmic scale. */
static int64_t draw_size(uint64_t *random, double most)
{
    return (int64_t)pow(MAX(most, 1), (double)gs_random_between(random, 0, 1000) / 1000);
}

static gs_shape shape_at(uint64_t index)
{
    uint64_t random = (index + 1) * GS_HASH_MULTIPLIER;
    const double side = MIN(sqrt(volume / 4), sqrt(MOST_ELEMENTS));
    const int64_t m = draw_size(&random, side), n = draw_size(&random, side);
    const double depth = MIN(volume / (double)(m * n), MOST_ELEMENTS / (double)MAX(m, n));
    gs_shape shape = gs_shape_of(types[index % GS_COUNT(types)], m, n, draw_size(&random, depth));
    shape.trans_a = (gemmsmith_op)gs_random_between(&random, 0, 1);
    shape.trans_b = (gemmsmith_op)gs_random_between(&random, 0, 1);
    shape.wide_output = true;
    return shape;
}

static bool runs_right(const caller *self, gemmsmith_handle handle, const gs_shape *shape)
{
    gs_scalars scalars;
    const char *const input = ones[shape->type].data;
    const gemmsmith_problem problem = gs_shape_problem(shape, input, input, self->result.data, &scalars);
    const size_t bytes = (size_t)(shape->m * shape->n) * gs_types[problem.output_type].bytes;
    const gs_runtime *const runtime = target->runtime;
    if (gemmsmith_gemm(handle, &problem) != GEMMSMITH_SUCCESS ||
        (runtime && (runtime->download(self->copy, self->result.data, bytes, handle->stream) ||
                     runtime->stream_synchronize(handle->stream))))
        return false;
    for (int64_t i = 0; i < shape->m * shape->n; i++)
        if (gs_number_load(problem.output_type, runtime ? self->copy : self->result.data, i) !=
            (double)shape->k)
            return false;
    return true;
}

static void *call_for_a_round(void *data)
{
    caller *const self = data;
    gemmsmith_handle handle;
    void *stream = NULL;
    if (gemmsmith_create(&handle, target->device->spelling) ||
        (target->runtime && (gs_gpu_make_current(target->device->gpu) ||
                             target->runtime->stream_create(&stream, GS_STREAM_NON_BLOCKING))))
        g_error("a thread cannot start: %s", gemmsmith_last_error());
    gemmsmith_set_stream(handle, stream);
    for (int i = 0; i < (self->is_warming ? gs_ceil_div(SHAPES, THREADS) : CALLS_IN_A_ROUND); i++, calls++) {
        const int64_t index = self->is_warming ? (self - callers + (int64_t)i * THREADS) % SHAPES
                                               : gs_random_between(&self->random, 0, SHAPES - 1);
        const gs_shape shape = shape_at((uint64_t)index);
        if (!runs_right(self, handle, &shape) && wrong_calls++ == 0) {
            g_autofree char *name = gs_shape_describe(&shape);
            printf("# %s is wrong; the last error is: %s\n", name, gemmsmith_last_error());
        }
        if (!self->is_warming && pause_milliseconds > 0)
            g_usleep((gulong)(pause_milliseconds * 1000));
    }
    if (stream)
        target->runtime->stream_destroy(stream);
    gemmsmith_destroy(handle);
    return NULL;
}

static void run_round(bool is_warming)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        callers[i].is_warming = is_warming;
        if (pthread_create(&threads[i], NULL, call_for_a_round, &callers[i]) != 0)
            g_error("a thread cannot start");
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

static void run_for(double seconds)
{
    const gint64 end = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    do
        run_round(false);
    while (g_get_monotonic_time() < end);
}

static int64_t count_entries(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    int64_t count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void take_stock(int64_t held[HOLDING_COUNT])
{
    g_usleep(G_USEC_PER_SEC / 5); /* a thread that has been joined stays listed for a moment */
    for (holding i = 0; i < HOLDING_COUNT; i++)
        held[i] = made[i];
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    const struct mallinfo2 heap = mallinfo2();
    held[HEAP] = (int64_t)(heap.uordblks + heap.hblkhd) >> 10;
    /* A sanitizer has a heap of its own, and holds freed memory back. */
    held[RESIDENT] = held[HEAP] ? strtoll(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10) : 0;
    held[DESCRIPTORS] = count_entries("/proc/self/fd");
    held[TASKS] = count_entries("/proc/self/task");
}

static bool set_up(GError **error)
{
    for (size_t i = 0; i < GS_COUNT(types); i++) {
        double one;
        gs_number_store(types[i], &one, 0, 1);
        const size_t bytes = gs_types[types[i]].bytes;
        if (!gs_buffer_reserve(&ones[types[i]], target, MOST_ELEMENTS * bytes, error) ||
            !gs_target_fill(target, ones[types[i]].data, MOST_ELEMENTS * bytes, &one, bytes, error))
            return false;
    }
    for (int i = 0; i < THREADS; i++) {
        callers[i] = (caller){.copy = g_malloc(MOST_ELEMENTS * WIDEST_ELEMENT), .random = (uint64_t)i + 1};
        if (!gs_buffer_reserve(&callers[i].result, target, MOST_ELEMENTS * WIDEST_ELEMENT, error))
            return false;
    }
    if (target->runtime)
        count_what_is_made(target->device->gpu->adaptor->calls);
    return true;
}

static bool report(const int64_t early[HOLDING_COUNT], const int64_t late[HOLDING_COUNT])
{
    bool is_level = true;
    for (holding i = 0; i < HOLDING_COUNT; i++) {
        /* A mock's device memory is the host's. */
        const int64_t scratch = i == HEAP || i == RESIDENT ? late[SCRATCH] - early[SCRATCH] : 0;
        const bool holds = late[i] <= early[i] + holdings[i].slack + scratch;
        printf("%sok %u - %s: %" PRId64 ", then %" PRId64 "\n", holds ? "" : "not ", i + 1, holdings[i].name,
               early[i], late[i]);
        is_level &= holds;
    }
    printf("%sok %d - %" PRId64 " calls, %" PRId64 " wrong\n1..%d\n", wrong_calls ? "not " : "",
           HOLDING_COUNT + 1, (int64_t)calls, (int64_t)wrong_calls, HOLDING_COUNT + 1);
    return is_level && wrong_calls == 0;
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 5) {
        fputs("Usage: soak DEVICE SECONDS VOLUME [PAUSE]\n", stderr);
        return GS_EXIT_USAGE;
    }
    const double seconds = g_ascii_strtod(argv[2], NULL);
    volume = g_ascii_strtod(argv[3], NULL);
    pause_milliseconds = argc == 5 ? g_ascii_strtod(argv[4], NULL) : 0;
    g_autoptr(GError) error = NULL;
    if (!(target = gs_target_open(argv[1], &error))) {
        printf("1..0 # SKIP %s\n", error->message);
        return GS_EXIT_DONE;
    }
    if (!set_up(&error))
        return (int)gs_tool_exit("soak", error);
    int64_t early[HOLDING_COUNT], late[HOLDING_COUNT];
    run_round(true);
    run_for(seconds / 4);
    take_stock(early);
    run_for(seconds * 3 / 4);
    take_stock(late);
    return report(early, late) ? GS_EXIT_DONE : GS_EXIT_FAILED;
}
