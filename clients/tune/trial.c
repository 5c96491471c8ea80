#include "clients/tune/trial.h"

#include <math.h>
#include <string.h>

#include "clients/common/timing.h"

enum { EDGE_SPLIT = 3, RACE_MILLISECONDS = 3, FINALISTS = 4 };

static const double final_margin = 1.08;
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

static void free_reference(void *reference)
{
    gs_reference_free(reference);
}

bool gs_trials_start(gs_trials *trials, GError **error)
{
    const gs_target *const target = trials->target;
    trials->edge_references = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_reference);
    trials->pool = gs_pool_new(target, GS_DATA_SIGNED);
    trials->edge_pool = gs_pool_new(target, GS_DATA_SIGNED);
    return gs_stopwatch_start(&trials->stopwatch, target, error);
}

void gs_trials_end(gs_trials *trials)
{
    g_clear_pointer(&trials->edge_references, g_hash_table_unref);
    g_clear_pointer(&trials->pool, gs_pool_free);
    g_clear_pointer(&trials->edge_pool, gs_pool_free);
    gs_stopwatch_end(&trials->stopwatch);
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

/* Adds a candidate to those that are running. */
static gs_contender enter(const gs_trials *trials, const gs_candidate *candidate, uint32_t split,
                          const gs_shape *shape, double expected_microseconds)
{
    gs_watch *const watch = trials->watch;
    if (watch->patience == 0) {
        watch_shape(trials, shape);
        *watch->running = '\0';
        watch->launches++;
        watch->patience = trials->target->simulated ? simulator_patience : least_patience;
    }
    g_strlcat(watch->running, *watch->running ? " " : "", sizeof watch->running);
    g_strlcat(watch->running, candidate->id, sizeof watch->running);
    g_strlcpy(watch->kernel, candidate->loaded->name, sizeof watch->kernel);
    watch->patience = watch->patience + 200e-6 * expected_microseconds;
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

/* Fills in the attempts' times, and bars the candidates that fail. */
static bool time_together(gs_trials *trials, gs_attempt *attempts, size_t count, GError **error)
{
    gs_runner runners[GS_MAX_HEAT];
    for (size_t i = 0; i < count; i++) {
        const gs_attempt *const next = &attempts[i];
        runners[i] = (gs_runner){.contender = enter(trials, next->candidate, next->split,
                                                    &trials->workload.shape, next->microseconds),
                                 .expected = next->microseconds};
    }
    bool good = gs_stopwatch_heat(&trials->stopwatch, &trials->workload, runners, count, error);
    for (size_t i = 0; i < count && good; i++) {
        attempts[i].microseconds = runners[i].microseconds;
        good = leave(trials, attempts[i].candidate, runners[i].problem, error);
    }
    return good;
}

/* A first run on small shapes loads the kernel and its reducer, and keeps a wrong one from looking fast. */
static bool admit(gs_trials *trials, const gs_attempt *attempt, GError **error)
{
    gs_candidate *const candidate = attempt->candidate;
    if (!candidate->admitted && !verify_edges(trials, candidate, 2, error))
        return false;
    if (candidate->admitted || candidate->fault)
        return true;
    const gs_contender contender =
        enter(trials, candidate, attempt->split, &trials->workload.shape, attempt->microseconds);
    const gemmsmith_problem call = gs_workload_problem(&trials->workload, 0);
    GError *problem = NULL;
    candidate->admitted =
        contender.run(&contender, &call, 1, &problem) && gs_target_wait(trials->target, &problem);
    return leave(trials, candidate, problem, error);
}

/* A crash can be laid to a kernel only when it ran alone. */
static bool must_run_alone(const gs_trials *trials, const gs_candidate *candidate)
{
    return strstr(trials->suspects, candidate->id);
}

static bool time_heat(gs_trials *trials, gs_attempt *heat, size_t count, GError **error)
{
    bool together = count > 0;
    for (size_t i = 0; i < count; i++)
        together &= !must_run_alone(trials, heat[i].candidate);
    if (together)
        return time_together(trials, heat, count, error);
    for (size_t i = 0; i < count; i++)
        if (!time_together(trials, &heat[i], 1, error))
            return false;
    return true;
}

/* A shared core runs at half speed for milliseconds at a time, and the last cache takes several passes to
 * keep large operands. Both only ever slow a turn, so each runner keeps its best of some rounds. */
static bool time_rounds(gs_trials *trials, gs_attempt *heat, size_t count, GError **error)
{
    enum { ROUNDS = 3, WARMING_TURNS = 2, LONG_MICROSECONDS = 20000 };
    const double beaten = 1.25;
    for (int turn = 0; turn < WARMING_TURNS && count > 0; turn++)
        if (!heat->candidate->fault && heat->microseconds < (double)LONG_MICROSECONDS / 4 &&
            !time_together(trials, &(gs_attempt){heat->candidate, heat->split, heat->microseconds}, 1, error))
            return false;
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        for (gs_attempt *next = heat; next < heat + count; next++) {
            gs_attempt turn = *next;
            const bool is_decided = turn.microseconds > fmin(beaten * best, LONG_MICROSECONDS);
            if (turn.candidate->fault || (round == ROUNDS - 1 && is_decided))
                continue;
            if (!time_together(trials, &turn, 1, error))
                return false;
            next->microseconds = round == 0 ? turn.microseconds : fmin(next->microseconds, turn.microseconds);
            best = turn.candidate->fault ? best : fmin(best, turn.microseconds);
        }
    return true;
}

/* The speed of a shared CPU changes between heats. The runs that were timed before tell by how much. Returns
 * 0 if there are none. */
static double drift_of(const gs_case *item, const gs_attempt *heat, size_t count)
{
    double ratios[GS_MAX_HEAT + 1];
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        const gs_sample *const earlier = gs_case_find(item, heat[i].candidate, heat[i].split);
        if (earlier && !earlier->candidate->fault)
            ratios[known++] = heat[i].microseconds / earlier->microseconds;
    }
    qsort(ratios, known, sizeof *ratios, gs_compare_doubles);
    return known ? sqrt(ratios[(known - 1) / 2] * ratios[known / 2]) : 0;
}

bool gs_trial_time(gs_trials *trials, const gs_attempt *attempts, size_t count, GError **error)
{
    gs_case *const item = trials->placed;
    gs_attempt heat[GS_MAX_HEAT + 1];
    size_t size = 0;
    for (const gs_attempt *next = attempts; next < attempts + count; next++) {
        if (!admit(trials, next, error))
            return false;
        if (!next->candidate->fault)
            heat[size++] = *next;
    }
    const bool on_host = !trials->target->runtime;
    const gs_sample *const leader = gs_case_best(item, false);
    const bool needs_pacer = on_host && leader && drift_of(item, heat, size) == 0;
    if (needs_pacer)
        heat[size] = (gs_attempt){leader->candidate, leader->split, leader->microseconds};
    const double start = gs_seconds();
    if (!(on_host ? time_rounds : time_heat)(trials, heat, size + needs_pacer, error))
        return false;
    const double seconds = gs_seconds() - start,
                 drift = on_host ? drift_of(item, heat, size + needs_pacer) : 0;
    for (const gs_attempt *next = heat; next < heat + size; next++)
        if (!next->candidate->fault)
            gs_journal_turn(trials->journal, item, next->candidate, next->split,
                            (float)(next->microseconds / (drift > 0 ? drift : 1)), seconds / (double)size);
    return gs_journal_check(trials->journal, error);
}

static int faster_first(const void *left, const void *right)
{
    const gs_sample *const a = *(gs_sample *const *)left, *const b = *(gs_sample *const *)right;
    return (a->microseconds > b->microseconds) - (a->microseconds < b->microseconds);
}

/* Empty when the leader has won a final already. */
static GPtrArray *list_finalists(const gs_trials *trials)
{
    const gs_case *const item = trials->placed;
    const gs_sample *const leader = gs_case_best(item, true), *const incumbent = gs_case_incumbent(item);
    GPtrArray *const finalists = g_ptr_array_new();
    for (guint i = 0; leader && !leader->settled && i < item->samples->len; i++) {
        gs_sample *const sample = gs_sample_at(item, i);
        if (sample->candidate->chosen && !sample->candidate->fault &&
            !must_run_alone(trials, sample->candidate) &&
            sample->microseconds < final_margin * leader->microseconds)
            g_ptr_array_add(finalists, sample);
    }
    g_ptr_array_sort(finalists, faster_first);
    for (guint i = finalists->len; i-- > FINALISTS;)
        if (finalists->pdata[i] != incumbent)
            g_ptr_array_remove_index(finalists, i);
    return finalists;
}

bool gs_trial_final(gs_trials *trials, GError **error)
{
    g_autoptr(GPtrArray) finalists = list_finalists(trials);
    gs_sample *const *const samples = (gs_sample **)finalists->pdata;
    if (finalists->len == 0)
        return true;
    gs_lane lanes[FINALISTS + 1] = {0};
    for (guint i = 0; i < finalists->len; i++)
        lanes[i].contender = enter(trials, samples[i]->candidate, samples[i]->split, &trials->workload.shape,
                                   10 * samples[i]->microseconds);
    /* Long calls need a long race to meet the clocks that they run at in bulk. */
    const double milliseconds = CLAMP(samples[0]->microseconds / 50, 1, 10);
    bool good = gs_race(&trials->workload, lanes, finalists->len, milliseconds, error);
    /* The order is the race's, and the scale that of the other samples. */
    double before = 0, now = 0;
    for (guint i = 0; i < finalists->len; i++) {
        before += samples[i]->microseconds;
        now += lanes[i].microseconds;
    }
    for (guint i = 0; i < finalists->len && good; i++) {
        if (isnormal(now))
            gs_journal_settled(trials->journal, trials->placed, samples[i],
                               (float)(lanes[i].microseconds * before / now));
        good = leave(trials, samples[i]->candidate, lanes[i].error, error);
    }
    return good;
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
