#include "clients/tune/stopwatch.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "clients/common/timing.h"

enum { MAX_GPU_CALLS = 16 };

/* In microseconds. */
static const double host_turn = 100, gpu_turn = 40, gpu_warm_up_below = 300;

static double nanoseconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static long preemptions(void)
{
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nivcsw;
}

bool gs_stopwatch_start(gs_stopwatch *stopwatch, const gs_target *target, GError **error)
{
    *stopwatch = (gs_stopwatch){.target = target};
    for (size_t i = 0; i < GS_MAX_HEAT && target->runtime && !target->simulated; i++)
        if (!gs_target_check(target, target->runtime->event_create(&stopwatch->starts[i], 0), error) ||
            !gs_target_check(target, target->runtime->event_create(&stopwatch->stops[i], 0), error))
            return false;
    return true;
}

void gs_stopwatch_end(gs_stopwatch *stopwatch)
{
    for (size_t i = 0; i < GS_MAX_HEAT && stopwatch->stops[i]; i++) {
        stopwatch->target->runtime->event_destroy(stopwatch->starts[i]);
        stopwatch->target->runtime->event_destroy(stopwatch->stops[i]);
    }
}

/* The thread's own clock leaves out the time for which other programs have its CPU. But a virtual machine
 * may hold it still, so it is believed only after such a pause, and only so far. */
static double time_on_host(gs_workload *workload, gs_runner *runner, double wanted, double expected)
{
    const gemmsmith_problem call = gs_workload_problem(workload, 0);
    const int64_t calls = (int64_t)ceil(wanted / expected);
    const long pauses = preemptions();
    const double own_start = nanoseconds(CLOCK_THREAD_CPUTIME_ID), start = nanoseconds(CLOCK_MONOTONIC);
    if (!runner->problem)
        runner->contender.run(&runner->contender, &call, calls, &runner->problem);
    const double wall = nanoseconds(CLOCK_MONOTONIC) - start,
                 own = nanoseconds(CLOCK_THREAD_CPUTIME_ID) - own_start;
    return fmax(preemptions() > pauses && own > wall / 8 ? own : wall, 1) * 1e-3 / (double)calls;
}

static void take_host_turn(gs_workload *workload, gs_runner *runner)
{
    double expected = runner->expected;
    if (expected < host_turn)
        expected = time_on_host(workload, runner, host_turn / 8, expected);
    runner->microseconds = time_on_host(workload, runner, host_turn, expected);
}

/* It follows from the shape alone, so that the cost of starting a turn falls on all kernels alike. */
static int calls_in_turn(const gs_workload *workload)
{
    const gs_traits *const device = &workload->target->device->traits;
    const double element = CLAMP(gs_types[workload->shape.type].bytes, 2, 8);
    const double computing =
        gs_shape_flops(&workload->shape) * element * element / (1e7 * device->units * device->gigahertz);
    const double moving = (double)workload->copy_bytes / (1e3 * device->gigabytes_per_second);
    return (int)fmin(ceil(gpu_turn / (fmax(computing, moving) + 2)), MAX_GPU_CALLS);
}

/* Returns the first of the copies of the operands that the next calls use. */
static int take_copies(gs_stopwatch *self, const gs_workload *workload, int calls)
{
    const int first = self->next_copy % workload->copies;
    self->next_copy = first + calls;
    return first;
}

static bool queue_turn(gs_stopwatch *self, gs_workload *workload, gs_runner *runner, void *graph,
                       GError **error)
{
    if (graph)
        return gs_target_check(self->target, self->target->runtime->graph_launch(graph, self->target->stream),
                               error);
    const gemmsmith_problem call = gs_workload_problem(workload, take_copies(self, workload, 1));
    if (!runner->problem)
        runner->contender.run(&runner->contender, &call, 1, &runner->problem);
    return true;
}

/* Also runs the graph once, which uploads it. Returns null if the runner has a problem. */
static void *capture(gs_stopwatch *self, gs_workload *workload, gs_runner *runner, int calls)
{
    void *const graph = runner->problem
                            ? NULL
                            : gs_capture_calls(workload, &runner->contender,
                                               take_copies(self, workload, calls), calls, &runner->problem);
    if (graph)
        queue_turn(self, workload, runner, graph, &runner->problem);
    return graph;
}

/* What a copy leaves in the cache would be written back at the first runner's cost. */
static bool warms_up(const gs_workload *workload, const gs_runner *first)
{
    return !gs_workload_stays_cached(workload) && first->expected < gpu_warm_up_below;
}

static bool run_turns(gs_stopwatch *self, gs_workload *workload, gs_runner *runners, void *const *graphs,
                      size_t count, int calls, GError **error)
{
    const gs_target *const target = self->target;
    const gs_runtime *const runtime = target->runtime;
    bool good = gs_queue_cache_flush(target, error);
    if (good && warms_up(workload, runners))
        good = queue_turn(self, workload, runners, graphs[GS_MAX_HEAT], error);
    for (size_t i = 0; i < count && good; i++)
        good = (!gs_workload_stays_cached(workload) || gs_queue_cache_flush(target, error)) &&
               gs_target_check(target, runtime->event_record(self->starts[i], target->stream), error) &&
               queue_turn(self, workload, &runners[i], graphs[i], error) &&
               gs_target_check(target, runtime->event_record(self->stops[i], target->stream), error);
    good = good && gs_target_wait(target, error);
    for (size_t i = 0; i < count && good; i++) {
        float milliseconds = 0;
        good = gs_target_check(
            target, runtime->event_milliseconds(&milliseconds, self->starts[i], self->stops[i]), error);
        runners[i].microseconds = fmax(milliseconds * 1e3 / calls, 1e-3);
    }
    return good;
}

/* Short calls run in graphs, as in gs_race(). The host waits only once for the whole heat. */
static bool take_gpu_turns(gs_stopwatch *self, gs_workload *workload, gs_runner *runners, size_t count,
                           GError **error)
{
    const int calls = calls_in_turn(workload);
    void *graphs[GS_MAX_HEAT + 1] = {0}; /* the last is for warming up */
    if (calls > 1 && warms_up(workload, runners))
        graphs[GS_MAX_HEAT] = capture(self, workload, runners, calls);
    for (size_t i = 0; i < count && calls > 1; i++)
        graphs[i] = capture(self, workload, &runners[i], calls);
    const bool good = run_turns(self, workload, runners, graphs, count, calls, error);
    for (size_t i = 0; i < GS_COUNT(graphs); i++)
        if (graphs[i])
            self->target->runtime->executable_destroy(graphs[i]);
    return good;
}

bool gs_stopwatch_heat(gs_stopwatch *stopwatch, gs_workload *workload, gs_runner *runners, size_t count,
                       GError **error)
{
    if (stopwatch->target->runtime)
        return take_gpu_turns(stopwatch, workload, runners, count, error);
    for (size_t i = 0; i < count; i++)
        take_host_turn(workload, &runners[i]);
    return true;
}
