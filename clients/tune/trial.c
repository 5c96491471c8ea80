#include "clients/tune/trial.h"

#include <math.h>

#include "clients/common/timing.h"

enum { MAX_GPU_CALLS = 6, EDGE_SPLIT = 3, RACE_MILLISECONDS = 3 };

/* In microseconds. The host queues a whole turn while the GPU is busy with its blocker. */
static const double host_turn = 150, host_warm_up_below = 3000;
static const double gpu_turn = 70, gpu_warm_up_below = 200, gpu_blocker = 60;

static const double least_patience = 4, vendor_patience = 60, simulator_patience = 300; /* seconds */

/* m, n, k and batch. Some kernels take only aligned, small or deep shapes. */
static const int64_t edge_sizes[][4] = {
    {144, 80, 272, 1}, {67, 17, 13, 2}, {1, 1, 1, 1},     {3, 5, 7, 37},      {16, 16, 16, 5},
    {263, 3, 301, 1},  {2, 131, 70, 1}, {8, 24, 1048, 2}, {259, 137, 259, 1}, {272, 264, 40, 1},
};

double gs_seconds(void)
{
    return (double)g_get_monotonic_time() * 1e-6;
}

static double nanoseconds(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* The thread's own clock stands still while other programs have its CPU; but in some sandboxes it only ticks.
 */
static clockid_t finest_clock(void)
{
    enum { READINGS = 8 };
    double last = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < READINGS; i++) {
        const double now = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
        if (now == last)
            return CLOCK_MONOTONIC;
        last = now;
    }
    return CLOCK_THREAD_CPUTIME_ID;
}

static void free_reference(void *reference)
{
    gs_reference_free(reference);
}

bool gs_trials_start(gs_trials *trials, GError **error)
{
    const gs_target *const target = trials->target;
    trials->clock = finest_clock();
    trials->edge_references = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_reference);
    trials->pool = gs_pool_new(target, GS_DATA_SIGNED);
    trials->edge_pool = gs_pool_new(target, GS_DATA_SIGNED);
    return !target->runtime || target->simulated ||
           (gs_target_check(target, target->runtime->event_create(&trials->start, 0), error) &&
            gs_target_check(target, target->runtime->event_create(&trials->stop, 0), error));
}

void gs_trials_end(gs_trials *trials)
{
    g_clear_pointer(&trials->edge_references, g_hash_table_unref);
    g_clear_pointer(&trials->pool, gs_pool_free);
    g_clear_pointer(&trials->edge_pool, gs_pool_free);
    if (trials->stop) {
        trials->target->runtime->event_destroy(trials->start);
        trials->target->runtime->event_destroy(trials->stop);
    }
}

static void watch_shape(const gs_trials *trials, const gs_shape *shape)
{
    g_autofree char *description = gs_shape_describe(shape);
    g_strlcpy(trials->watch->shape, description, sizeof trials->watch->shape);
}

bool gs_trials_place(gs_trials *trials, gs_case *item, GError **error)
{
    if (trials->placed == item)
        return true;
    trials->placed = NULL;
    /* On the host, the first write to each page of C would be timed. */
    if (!gs_workload_place(&trials->workload, trials->pool, &item->shape, error) ||
        (!trials->target->runtime && !gs_workload_reset(&trials->workload, 1, error)))
        return false;
    trials->placed = item;
    return true;
}

static gs_contender enter(const gs_trials *trials, const gs_candidate *candidate, uint32_t split,
                          const gs_shape *shape, double expected_microseconds)
{
    gs_watch *const watch = trials->watch;
    g_strlcpy(watch->candidate_id, candidate->id, sizeof watch->candidate_id);
    g_strlcpy(watch->kernel, candidate->loaded->name, sizeof watch->kernel);
    watch_shape(trials, shape);
    watch->launches++;
    watch->patience =
        trials->target->simulated ? simulator_patience : least_patience + 200e-6 * expected_microseconds;
    return gs_contender_forced(trials->target, (gs_solution){trials->catalog, candidate->loaded, split});
}

/* Bars the candidate if there is a `problem`, which it frees. A device that has failed does so again here. */
static bool leave(const gs_trials *trials, gs_candidate *candidate, GError *problem, GError **error)
{
    if (problem && !gs_target_wait(trials->target, NULL)) {
        g_propagate_error(error, problem);
        return false;
    }
    trials->watch->patience = 0;
    if (problem) {
        g_prefix_error(&problem, "%s: ", trials->watch->shape);
        gs_journal_fault(trials->journal, candidate, problem->message);
        g_error_free(problem);
    }
    return gs_journal_check(trials->journal, error);
}

static bool verify(const gs_trials *trials, gs_workload *workload, const gs_reference *reference,
                   const gs_sample *sample, GError **error)
{
    gs_candidate *const candidate = sample->candidate;
    const gs_contender contender =
        enter(trials, candidate, sample->split, &workload->shape, sample->microseconds);
    GError *problem = NULL;
    gs_verdict verdict;
    if (gs_workload_verify(workload, &contender, reference, &verdict, &problem) && verdict.wrong > 0)
        gs_fail(&problem, GS_FAULT_CHECK, "wrong with split %u: %s", sample->split, verdict.fault);
    return leave(trials, candidate, problem, error);
}

/* Edge case `number` runs through the sizes, and then through the layouts. False if the kernel refuses it. */
static bool edge_shape(const gs_trials *trials, const gs_kernel *kernel, size_t number, gs_shape *shape)
{
    const size_t row = number % GS_COUNT(edge_sizes);
    const gs_layout layout = (gs_layout)(number / GS_COUNT(edge_sizes));
    *shape =
        gs_shape_of((gemmsmith_type)kernel->type, edge_sizes[row][0], edge_sizes[row][1], edge_sizes[row][2]);
    shape->batch = edge_sizes[row][3];
    if (shape->k < kernel->min_k)
        shape->k += kernel->min_k;
    shape->trans_a = gs_layout_trans_a(layout) ? GEMMSMITH_OP_T : GEMMSMITH_OP_N;
    shape->trans_b = gs_layout_trans_b(layout) ? GEMMSMITH_OP_T : GEMMSMITH_OP_N;
    shape->beta[0] = (double)((row + layout) % 2);
    const gs_query query = gs_shape_query(shape, !trials->target->runtime);
    return gs_kernel_accepts(kernel, &query);
}

static const gs_reference *edge_reference(const gs_trials *trials, const gs_workload *workload,
                                          GError **error)
{
    g_autofree char *key = gs_shape_describe(&workload->shape);
    gs_reference *reference = g_hash_table_lookup(trials->edge_references, key);
    if (!reference && (reference = gs_workload_reference(workload, GS_EFFORT_GLANCE, false, error)))
        g_hash_table_insert(trials->edge_references, g_steal_pointer(&key), reference);
    return reference;
}

static bool verify_edges(const gs_trials *trials, gs_candidate *candidate, size_t most, GError **error)
{
    size_t done = 0;
    for (size_t i = 0; i < GS_LAYOUT_ANY * GS_COUNT(edge_sizes) && done < most && !candidate->fault; i++) {
        gs_shape shape;
        gs_workload workload;
        if (!edge_shape(trials, candidate->loaded, i, &shape))
            continue;
        const uint32_t split = done++ % 2 && trials->target->runtime ? EDGE_SPLIT : 1;
        if (!gs_workload_place(&workload, trials->edge_pool, &shape, error))
            return false;
        const gs_reference *const reference = edge_reference(trials, &workload, error);
        if (!reference || !verify(trials, &workload, reference,
                                  &(gs_sample){.candidate = candidate, .split = split}, error))
            return false;
    }
    candidate->admitted = done > 0;
    return true;
}

bool gs_trial_verify(gs_trials *trials, gs_candidate *candidate, GError **error)
{
    if (!verify_edges(trials, candidate, SIZE_MAX, error))
        return false;
    if (!candidate->fault)
        gs_journal_verified(trials->journal, candidate);
    return true;
}

bool gs_trial_check(gs_trials *trials, gs_sample *sample, GError **error)
{
    g_autoptr(gs_reference) reference =
        gs_workload_reference(&trials->workload, GS_EFFORT_GLANCE, false, error);
    if (!reference || !verify(trials, &trials->workload, reference, sample, error))
        return false;
    if (!sample->candidate->fault)
        gs_journal_checked(trials->journal, trials->placed, sample);
    return true;
}

static double time_on_host(gs_trials *trials, const gs_contender *contender, int64_t calls, GError **problem)
{
    const gemmsmith_problem call = gs_workload_problem(&trials->workload, 0);

    const double start = nanoseconds(trials->clock);
    if (!*problem)
        contender->run(contender, &call, calls, problem);
    return fmax(nanoseconds(trials->clock) - start, 1) * 1e-3 / (double)calls;
}

static double take_host_turn(gs_trials *trials, const gs_contender *contender, double expected,
                             GError **problem)
{
    if (expected < host_warm_up_below)
        expected = time_on_host(trials, contender, (int64_t)ceil(host_turn / 8 / expected), problem);
    const int64_t calls = (int64_t)ceil(host_turn / expected);
    const double time = time_on_host(trials, contender, calls, problem);
    return calls > 1 ? fmin(time, time_on_host(trials, contender, calls, problem)) : time;
}

static bool launch(gs_trials *trials, const gs_contender *contender, int calls, GError **problem)
{
    for (int i = 0; i < calls; i++) {
        trials->next_copy = (trials->next_copy + 1) % trials->workload.copies;
        const gemmsmith_problem call = gs_workload_problem(&trials->workload, trials->next_copy);
        if (!contender->run(contender, &call, 1, problem))
            return false;
    }
    return true;
}

/* A copy keeps the device busy while the calls are queued, so the host's speed is not timed. It also empties
 * the cache. */
static bool block(const gs_trials *trials, int copies, GError **problem)
{
    const gs_target *const target = trials->target;
    const double wanted = gpu_blocker * 1e3 * target->device->traits.gigabytes_per_second / 2;
    const size_t half = target->workspace.bytes / 2;
    const size_t bytes = MIN(MAX((size_t)wanted / 4096 * 4096, gs_cold_bytes(target) / 2), half);
    char *const memory = target->workspace.data;
    for (int i = 0; i < copies; i++)
        if (!gs_target_check(target, target->runtime->copy(memory + half, memory, bytes, target->stream),
                             problem))
            return false;
    return true;
}

static double take_gpu_turn(gs_trials *trials, const gs_contender *contender, double expected,
                            GError **problem)
{
    const gs_target *const target = trials->target;
    const gs_runtime *const runtime = target->runtime;
    const int calls = (int)fmin(ceil(gpu_turn / expected), MAX_GPU_CALLS);
    float milliseconds = 0;
    if (block(trials, calls > 2 ? 2 : 1, problem) &&
        launch(trials, contender, expected < gpu_warm_up_below, problem) &&
        gs_target_check(target, runtime->event_record(trials->start, target->stream), problem) &&
        launch(trials, contender, calls, problem) &&
        gs_target_check(target, runtime->event_record(trials->stop, target->stream), problem) &&
        gs_target_wait(target, problem))
        gs_target_check(target, runtime->event_milliseconds(&milliseconds, trials->start, trials->stop),
                        problem);
    return fmax(milliseconds * 1e3 / calls, 1e-3);
}

bool gs_trial_time(gs_trials *trials, gs_candidate *candidate, uint32_t split, double expected_microseconds,
                   GError **error)
{
    /* A first run on small shapes loads the kernel and its reducer, and keeps a wrong one from looking fast.
     */
    if (!candidate->admitted && !verify_edges(trials, candidate, 2, error))
        return false;
    if (candidate->fault)
        return true;
    const double start = gs_seconds();
    const gs_contender contender =
        enter(trials, candidate, split, &trials->workload.shape, expected_microseconds);
    GError *problem = NULL;
    if (!candidate->admitted)
        launch(trials, &contender, 1, &problem);
    candidate->admitted = true;
    double time = 0;
    if (!problem)
        time = (trials->target->runtime ? take_gpu_turn : take_host_turn)(trials, &contender,
                                                                          expected_microseconds, &problem);
    if (!problem)
        gs_journal_turn(trials->journal, trials->placed, candidate, split, (float)time, gs_seconds() - start);
    return leave(trials, candidate, problem, error);
}

bool gs_trial_race(gs_trials *trials, const gs_contender *vendor, const gs_sample *winner, GError **error)
{
    gs_lane lanes[] = {{.contender = enter(trials, winner->candidate, winner->split, &trials->workload.shape,
                                           winner->microseconds)},
                       {.contender = *vendor}};
    trials->watch->patience = trials->watch->patience + vendor_patience;
    const bool raced = gs_race(&trials->workload, lanes, GS_COUNT(lanes), RACE_MILLISECONDS, error);
    trials->watch->patience = 0;
    const double ratio = lanes[1].microseconds / lanes[0].microseconds;
    if (raced && isnormal(ratio))
        gs_journal_vendor(trials->journal, trials->placed, (float)(ratio * winner->microseconds));
    g_clear_error(&lanes[0].error);
    g_clear_error(&lanes[1].error);
    return raced;
}
