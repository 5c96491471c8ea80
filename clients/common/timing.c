#include "clients/common/timing.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "library/host/host.h"

enum { MIN_TURNS = 3, MAX_TURNS = 255 };

/* A lane is dropped when its best turn is this much slower than the leader's. */
static const double drop_ratio = 1.25;

typedef struct runner {
    gs_lane *lane;
    int64_t calls;                        /* in a turn */
    void *graph;                          /* executable */
    double turns[MAX_TURNS], best, spent; /* microseconds: of a call in each turn, the least, and in all */
    int turn_count;
    bool dropped;
} runner;

typedef struct race {
    gs_workload *workload;
    const gs_target *target;
    runner *runners;
    size_t count;
    double budget;        /* microseconds for a lane */
    double quickest_call; /* the first call of any lane that may drop */
    void *start, *stop;
} race;

static double clock_microseconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec * 1e-3;
}

int gs_compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *times, size_t count)
{
    qsort(times, count, sizeof *times, gs_compare_doubles);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

/* Starts `repeats` calls on one copy, and returns the host's time. A failure goes to the lane. */
static double start_calls(const race *self, gs_lane *lane, int64_t copy, int64_t repeats)
{
    const gemmsmith_problem problem =
        gs_workload_problem(self->workload, (int)(copy % self->workload->copies));
    const double start = clock_microseconds(CLOCK_MONOTONIC);
    if (!lane->error)
        lane->contender.run(&lane->contender, &problem, repeats, &lane->error);
    return clock_microseconds(CLOCK_MONOTONIC) - start;
}

/* Worker threads spin for a while after a call, and would take cores from the next lane. */
static void wait_until_idle(void)
{
    enum { NAP = 2000, MAX_NAPS = 150 };
    for (int nap = 0; nap < MAX_NAPS; nap++) {
        const double before = clock_microseconds(CLOCK_PROCESS_CPUTIME_ID);
        g_usleep(NAP);
        if (clock_microseconds(CLOCK_PROCESS_CPUTIME_ID) - before < NAP / 4.0)
            return;
    }
}

static bool is_threaded(const race *self)
{
    return self->count > 1 && gs_host_threads() > 1;
}

static void prepare_on_host(const race *self, runner *entrant)
{
    const double turn = is_threaded(self) ? self->budget / 4 : fmin(self->budget / 12, 2000);
    double time = start_calls(self, entrant->lane, 0, 1);
    for (entrant->calls = 1; time < turn && !entrant->lane->error; entrant->calls *= 4) {
        time = start_calls(self, entrant->lane, 0, entrant->calls);
        if (time > turn / 4)
            break;
    }
    /* The first call may have been slow only because it was the first. */
    if (entrant->calls == 1 && time < 50 * turn)
        time = start_calls(self, entrant->lane, 0, 1);
    entrant->calls = (int64_t)ceil((double)entrant->calls * turn / time);
}

static double take_host_turn(const race *self, const runner *entrant)
{
    if (is_threaded(self))
        wait_until_idle();
    if (entrant->calls > 1)
        start_calls(self, entrant->lane, 0, gs_ceil_div(entrant->calls, 8));
    return start_calls(self, entrant->lane, 0, entrant->calls);
}

/* Long enough to hide the graph's own launch, even at the speed of the fastest devices. */
static int64_t calls_in_graph(const gs_workload *workload)
{
    const double least = fmax(gs_shape_flops(&workload->shape) / 4e8, (double)workload->copy_bytes / 4e6);
    const int64_t laps = (int64_t)ceil(400 / fmax(least, 2) / workload->copies);
    return CLAMP(laps, 1, GS_MAX_COPIES / workload->copies) * workload->copies;
}

static void measure_host_cost(const race *self, const runner *entrant)
{
    double times[GS_MAX_COPIES];
    const size_t count = (size_t)CLAMP(entrant->calls, 3, 16);
    for (size_t i = 0; i < count; i++)
        times[i] = start_calls(self, entrant->lane, (int64_t)i, 1);
    entrant->lane->host_microseconds = median(times, count);
}

void *gs_capture_calls(gs_workload *workload, const gs_contender *contender, int first_copy, int64_t calls,
                       GError **error)
{
    enum { RELAXED = 2 };
    const gs_target *const target = workload->target;
    const gs_runtime *const runtime = target->runtime;
    bool good = gs_target_check(target, runtime->capture_begin(target->stream, RELAXED), error);
    if (!good)
        return NULL;
    for (int64_t call = 0; call < calls && good; call++) {
        const gemmsmith_problem problem =
            gs_workload_problem(workload, (int)((first_copy + call) % workload->copies));
        good = contender->run(contender, &problem, 1, error);
    }
    void *graph = NULL, *executable = NULL;
    const int code = runtime->capture_end(target->stream, &graph);
    good = good && gs_target_check(target, code, error) &&
           gs_target_check(target, runtime->graph_instantiate(&executable, graph, 0), error);
    if (graph)
        runtime->graph_destroy(graph);
    return good ? executable : NULL;
}

/* By the host's clock, so with the launch and, the first time, the kernel's loading. */
static bool time_one_call(const race *self, gs_lane *lane, double *microseconds, GError **error)
{
    const double start = clock_microseconds(CLOCK_MONOTONIC);
    start_calls(self, lane, 0, 1);
    const bool done = gs_target_wait(self->target, error);
    *microseconds = clock_microseconds(CLOCK_MONOTONIC) - start;
    if (!done)
        g_prefix_error(error, "%s: ", lane->contender.name);
    return done;
}

/* The first call warms a lane up. A hopeless lane gets no graph: that call's time is its result. */
static bool prepare_on_gpu(race *self, runner *entrant, GError **error)
{
    enum { LAUNCH_TIME = 100, LOADING_TIME = 50000 };
    gs_lane *const lane = entrant->lane;
    const double hopeless = lane->may_drop ? 2 * drop_ratio * self->quickest_call + LAUNCH_TIME : INFINITY;
    double time;
    if (!time_one_call(self, lane, &time, error) ||
        (time > hopeless && time < hopeless + LOADING_TIME && !time_one_call(self, lane, &time, error)))
        return false;
    if (lane->error || self->target->simulated)
        return true;
    entrant->calls = calls_in_graph(self->workload);
    entrant->dropped = time > hopeless;
    if (lane->may_drop)
        self->quickest_call = fmin(self->quickest_call, time);
    else
        measure_host_cost(self, entrant);
    if (entrant->dropped)
        entrant->turns[entrant->turn_count++] = time;
    else if (!lane->error)
        entrant->graph = gs_capture_calls(self->workload, &lane->contender, 0, entrant->calls, &lane->error);
    return true;
}

static bool take_gpu_turn(const race *self, const runner *entrant, double *microseconds, GError **error)
{
    const gs_target *const target = self->target;
    const gs_runtime *const runtime = target->runtime;
    float milliseconds = 0;
    /* An untimed replay keeps the device busy while the host queues the timed one, and a graph's first
     * replay uploads it. Neither matters to a long graph. */
    const bool is_short =
        !entrant->turn_count ? entrant->calls > 1 : entrant->best * (double)entrant->calls < 2000;
    const bool done =
        (!is_short ||
         gs_target_check(target, runtime->graph_launch(entrant->graph, target->stream), error)) &&
        (!gs_workload_stays_cached(self->workload) || gs_queue_cache_flush(target, error)) &&
        gs_target_check(target, runtime->event_record(self->start, target->stream), error) &&
        gs_target_check(target, runtime->graph_launch(entrant->graph, target->stream), error) &&
        gs_target_check(target, runtime->event_record(self->stop, target->stream), error) &&
        gs_target_check(target, runtime->event_synchronize(self->stop), error) &&
        gs_target_check(target, runtime->event_milliseconds(&milliseconds, self->start, self->stop), error);
    *microseconds = milliseconds * 1e3;
    return done;
}

static bool take_turn(const race *self, runner *entrant, GError **error)
{
    const double start = clock_microseconds(CLOCK_MONOTONIC);
    double time;
    if (!self->target->runtime)
        time = take_host_turn(self, entrant);
    else if (!take_gpu_turn(self, entrant, &time, error))
        return false;
    entrant->spent += self->target->runtime ? clock_microseconds(CLOCK_MONOTONIC) - start : time;
    entrant->turns[entrant->turn_count++] = time / (double)entrant->calls;
    entrant->best = fmin(entrant->best, time / (double)entrant->calls);
    return true;
}

static bool is_running(const runner *entrant)
{
    return !entrant->dropped && !entrant->lane->error;
}

static void drop_stragglers(const race *self)
{
    double leader = INFINITY;
    for (size_t i = 0; i < self->count; i++)
        if (self->runners[i].lane->may_drop && is_running(&self->runners[i]))
            leader = fmin(leader, self->runners[i].best);
    for (size_t i = 0; i < self->count; i++) {
        runner *const entrant = &self->runners[i];
        /* One turn may have been disturbed. */
        const double ratio = entrant->turn_count > 1 ? drop_ratio : 2 * drop_ratio;
        entrant->dropped |= entrant->lane->may_drop && entrant->best > ratio * leader;
    }
}

/* Every lane runs in every round, so that a change of clock speed falls on all alike. */
static bool run_rounds(const race *self, GError **error)
{
    for (int round = 0; round < MAX_TURNS; round++) {
        double left = 0;
        for (size_t i = 0; i < self->count; i++) {
            runner *const entrant = &self->runners[round % 2 ? self->count - 1 - i : i];
            if (!is_running(entrant))
                continue;
            if (!take_turn(self, entrant, error))
                return false;
            left += self->budget - entrant->spent;
        }
        if (round + 1 >= MIN_TURNS && left <= 0)
            break;
        drop_stragglers(self);
    }
    return true;
}

static bool run_race(race *self, GError **error)
{
    const gs_target *const target = self->target;
    if (!gs_workload_reset(self->workload, self->workload->copies, error))
        return false;
    for (size_t i = 0; i < self->count; i++) {
        if (!target->runtime)
            prepare_on_host(self, &self->runners[i]);
        else if (!prepare_on_gpu(self, &self->runners[i], error))
            return false;
    }
    if (target->simulated)
        return true;
    return (!target->runtime ||
            (gs_target_check(target, target->runtime->event_create(&self->start, 0), error) &&
             gs_target_check(target, target->runtime->event_create(&self->stop, 0), error))) &&
           run_rounds(self, error);
}

bool gs_race(gs_workload *workload, gs_lane *lanes, size_t count, double milliseconds, GError **error)
{
    g_autofree runner *runners = g_new0(runner, count);
    for (size_t i = 0; i < count; i++) {
        runners[i].lane = &lanes[i];
        runners[i].best = INFINITY;
        lanes[i].microseconds = lanes[i].host_microseconds = NAN;
    }
    race self = {.workload = workload,
                 .target = workload->target,
                 .runners = runners,
                 .count = count,
                 .budget = milliseconds * 1e3,
                 .quickest_call = INFINITY};
    const bool done = run_race(&self, error);
    const gs_runtime *const runtime = self.target->runtime;
    for (size_t i = 0; i < count; i++) {
        if (lanes[i].error)
            lanes[i].host_microseconds = NAN;
        else if (done && runners[i].turn_count)
            lanes[i].microseconds = median(runners[i].turns, (size_t)runners[i].turn_count);
        if (runners[i].graph)
            runtime->executable_destroy(runners[i].graph);
    }
    if (self.start)
        runtime->event_destroy(self.start);
    if (self.stop)
        runtime->event_destroy(self.stop);
    return done;
}
