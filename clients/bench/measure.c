#include "clients/bench/measure.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "clients/common/timing.h"

enum { MODELLED_SPLITS = 3 };

const char *const gs_check_names[] = {
    [GS_CHECK_NONE] = "",           [GS_CHECK_FULL] = "ok",     [GS_CHECK_SAMPLED] = "sampled",
    [GS_CHECK_SKIPPED] = "skipped", [GS_CHECK_WRONG] = "WRONG", [GS_CHECK_FAILED] = "FAILED",
};

/* Keeps the splits that the model likes best. */
static size_t likely_splits(const gs_bench *bench, const gs_kernel *kernel, const gs_query *query,
                            uint32_t *splits)
{
    const gs_traits *const device = &bench->target->device->traits;
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    size_t count = gs_model_runs(kernel, device, query, runs);
    while (count > MODELLED_SPLITS && !bench->options->tries_all_splits) {
        size_t worst = 0;
        for (size_t i = 1; i < count; i++)
            if (runs[i].microseconds > runs[worst].microseconds)
                worst = i;
        runs[worst] = runs[--count];
    }
    for (size_t i = 0; i < count; i++)
        splits[i] = runs[i].split;
    return count;
}

typedef struct candidate {
    gs_solution solution;
    float modelled;
} candidate;

static int compare_candidates(const void *left, const void *right)
{
    const float a = ((const candidate *)left)->modelled, b = ((const candidate *)right)->modelled;
    return (a > b) - (a < b);
}

static GArray *list_candidates(const gs_bench *bench, const gs_query *query)
{
    GArray *candidates = g_array_new(false, false, sizeof(candidate));
    const GArray *const given = bench->options->splits;
    for (guint i = 0; i < bench->kernels->len; i++) {
        const gs_kernel *const kernel = &bench->catalog->kernels[g_array_index(bench->kernels, uint32_t, i)];
        if (!gs_kernel_accepts(kernel, query))
            continue;
        uint32_t splits[GS_MAX_SPLIT_CHOICES];
        const size_t count = given->len ? given->len : likely_splits(bench, kernel, query, splits);
        for (size_t j = 0; j < count; j++) {
            const uint32_t split = given->len ? g_array_index(given, uint32_t, j) : splits[j];
            const candidate next = {
                {bench->catalog, kernel, split},
                gs_model_microseconds(kernel, &bench->target->device->traits, query, split)};
            g_array_append_val(candidates, next);
        }
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

/* The likeliest come first, so that the race can drop the others early. Returns how many it left out. */
static int add_kernel_lanes(GArray *lanes, const gs_bench *bench, const gemmsmith_problem *problem)
{
    const gs_query query = gs_query_of(bench->target->handle, problem);
    g_autoptr(GArray) candidates = list_candidates(bench, &query);
    const candidate *const all = (const void *)candidates->data;
    const bool prunes =
        !bench->options->every_kernel && !bench->options->splits->len && !bench->target->simulated;
    guint count = 0;
    for (; count < candidates->len && !(prunes && all[count].modelled > GS_HOPELESS_RATIO * all->modelled);
         count++) {
        const gs_lane lane = {.contender = gs_contender_forced(bench->target, all[count].solution),
                              .may_drop = true};
        g_array_append_val(lanes, lane);
    }
    return (int)(candidates->len - count);
}

static int compare_lanes(const void *left, const void *right)
{
    const double a = fmin(((const gs_lane *)left)->microseconds, INFINITY),
                 b = fmin(((const gs_lane *)right)->microseconds, INFINITY);
    return (a > b) - (a < b);
}

static void note_error(gs_score *score, const GError *error)
{
    score->check =
        g_error_matches(error, GS_ERROR, GS_FAULT_UNSUPPORTED) ? GS_CHECK_SKIPPED : GS_CHECK_FAILED;
    score->remark = g_strdup(error->message);
}

static gs_score score_of(const gs_lane *lane)
{
    const gs_solution *const solution = &lane->contender.solution;
    gs_score score = {.kernel = solution->kernel ? solution->kernel->name : "",
                      .split = solution->split,
                      .microseconds = lane->microseconds,
                      .host_microseconds = lane->host_microseconds,
                      .rms_error = NAN};
    if (lane->error)
        note_error(&score, lane->error);
    return score;
}

/* Returns how many elements the RMS error rests on. */
static int64_t verify(gs_workload *workload, const gs_lane *lane, const gs_judges *by, gs_score *score)
{
    if (lane->error)
        return 0;
    g_autoptr(GError) error = NULL;
    gs_verdict verdict, precise;
    if (!gs_workload_verify(workload, &lane->contender, by->check, &verdict, &error) ||
        (by->precise && !gs_workload_judge(workload, by->precise, &precise, &error))) {
        note_error(score, error);
        return 0;
    }
    score->check = verdict.wrong ? GS_CHECK_WRONG : verdict.sampled ? GS_CHECK_SAMPLED : GS_CHECK_FULL;
    score->rms_error = by->precise ? precise.rms_error : verdict.rms_error;
    if (verdict.wrong)
        score->remark = g_strdup_printf("%" PRId64 " of %" PRId64 " elements are wrong: %s", verdict.wrong,
                                        verdict.checked, verdict.fault);
    return by->precise ? precise.checked : verdict.checked;
}

/* Rule 2, allowing for the chance in a small sample. */
static void compare_rms(const gs_bench *bench, const gs_result *result, const gs_kernel *kernel,
                        int64_t elements, gs_score *score)
{
    if (!kernel || !(kernel->flags & GS_KERNEL_EMULATED) || result->shape.k < GS_RMS_LEAST_K ||
        !bench->peer_count || score->remark)
        return;
    const double ratio = score->rms_error / result->peers[0].rms_error;
    if (ratio > GS_MAX_RMS_RATIO * (1 + 4 / sqrt((double)elements))) {
        score->check = GS_CHECK_WRONG;
        score->remark =
            g_strdup_printf("the RMS error is %.2f times that of %s", ratio, bench->peers[0].name);
    }
}

static bool verify_lanes(const gs_bench *bench, gs_workload *workload, const gs_lane *lanes,
                         gs_result *result, GError **error)
{
    const gs_bench_options *const options = bench->options;
    g_auto(gs_judges) judges = {0};
    if (!gs_oracle_take(bench->oracle, &judges, error))
        return false;
    const gs_judges for_peers = {.check = judges.precise ? judges.precise : judges.check};
    for (size_t i = 0; i < bench->peer_count; i++)
        verify(workload, &lanes[i], &for_peers, &result->peers[i]);
    int right = 0;
    for (guint i = 0;
         i < result->ranking->len && (!options->top || right < options->top || bench->target->simulated);
         i++) {
        const gs_lane *const lane = &lanes[bench->peer_count + i];
        gs_score *const score = &g_array_index(result->ranking, gs_score, i);
        const int64_t elements = verify(workload, lane, &judges, score);
        compare_rms(bench, result, lane->contender.solution.kernel, elements, score);
        right += !score->remark;
    }
    /* A call that failed may have taken the device with it. */
    gs_target_wait(bench->target, NULL);
    return gs_target_wait(bench->target, error);
}

static void promote_first_right(GArray *ranking)
{
    for (guint i = 0; i < ranking->len; i++) {
        const gs_score score = g_array_index(ranking, gs_score, i);
        if (!score.remark) {
            g_array_prepend_val(g_array_remove_index(ranking, i), score);
            return;
        }
    }
}

static double default_milliseconds(const gs_bench *bench)
{
    if (bench->target->runtime)
        return bench->kernels ? 4 : 30;
    return bench->kernels ? 20 : 100;
}

static bool run_lanes(const gs_bench *bench, gs_workload *workload, GArray *all, gs_result *result,
                      GError **error)
{
    gs_lane *const lanes = (void *)all->data, *const own = lanes + bench->peer_count;
    const size_t own_count = all->len - bench->peer_count;
    const double milliseconds =
        bench->options->milliseconds > 0 ? bench->options->milliseconds : default_milliseconds(bench);
    for (guint i = 0; i < all->len; i++)
        lanes[i].microseconds = lanes[i].host_microseconds = NAN;
    if (!bench->target->simulated && !gs_race(workload, lanes, all->len, milliseconds, error))
        return false;
    qsort(own, own_count, sizeof *own, compare_lanes);
    for (size_t i = 0; i < bench->peer_count; i++)
        result->peers[i] = score_of(&lanes[i]);
    for (size_t i = 0; i < own_count; i++) {
        const gs_score score = score_of(&own[i]);
        g_array_append_val(result->ranking, score);
    }
    if ((bench->options->verifies || bench->target->simulated) &&
        !verify_lanes(bench, workload, lanes, result, error))
        return false;
    promote_first_right(result->ranking);
    return true;
}

bool gs_measure(const gs_bench *bench, guint index, gs_result *result, GError **error)
{
    const gs_shape *const shape = &g_array_index(bench->options->shapes, gs_shape, index);
    *result = (gs_result){.shape = *shape, .ranking = g_array_new(false, false, sizeof(gs_score))};
    gs_workload workload;
    if (!gs_workload_place(&workload, bench->pool, shape, error))
        return false;
    const gemmsmith_problem problem = gs_workload_problem(&workload, 0);
    g_autoptr(GArray) lanes = g_array_new(false, false, sizeof(gs_lane));
    for (size_t i = 0; i < bench->peer_count; i++)
        g_array_append_vals(lanes, &(gs_lane){.contender = bench->peers[i]}, 1);
    if (bench->kernels)
        result->left_out = add_kernel_lanes(lanes, bench, &problem);
    if (lanes->len == bench->peer_count) {
        gs_lane lane = {.contender = bench->own};
        if (bench->kernels)
            gs_fail(&lane.error, GS_FAULT_UNSUPPORTED, "none of the kernels accepts this shape");
        else
            lane.contender.solution = gs_target_choice(bench->target, &problem);
        g_array_append_val(lanes, lane);
    }
    const bool done = run_lanes(bench, &workload, lanes, result, error);
    for (guint i = 0; i < lanes->len; i++)
        g_clear_error(&g_array_index(lanes, gs_lane, i).error);
    return done;
}

void gs_result_clear(gs_result *result)
{
    for (size_t i = 0; i < GS_MAX_PEERS; i++)
        g_free(result->peers[i].remark);
    for (guint i = 0; i < result->ranking->len; i++)
        g_free(g_array_index(result->ranking, gs_score, i).remark);
    g_array_unref(result->ranking);
}

double gs_result_ratio(const gs_result *result, const gs_score *own, size_t peer, size_t peer_count)
{
    double time = NAN;
    for (size_t i = 0; i < peer_count; i++)
        if (i == peer || peer == peer_count)
            time = fmin(time, result->peers[i].microseconds);
    return gs_score_is_bad(own) ? NAN : time / own->microseconds;
}
