/* What the fitted and corrected model expects of each candidate on a case. */
#include <math.h>

#include "clients/tune/study.h"
#include "library/correction.h"
#include "library/model.h"

/* No correction makes up for more: against the best kernel, and against the same kernel's best split. */
static const float hopeless_kernel = 4, hopeless_split = 1.5F;

static void add_runs(const gs_contest *contest, const gs_case *item, gs_candidate *candidate,
                     GArray *attempts)
{
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    const size_t count = gs_model_runs(&candidate->build->kernel, contest->device, &item->query, runs);
    float least = INFINITY;
    for (size_t i = 0; i < count; i++)
        least = MIN(least, runs[i].microseconds);
    for (size_t i = 0; i < count; i++)
        if (runs[i].microseconds < hopeless_split * least)
            g_array_append_vals(attempts, &(gs_attempt){candidate, runs[i].split, runs[i].microseconds}, 1);
}

static void correct(const gs_contest *contest, const gs_case *item, GArray *attempts)
{
    gs_attempt *const all = (gs_attempt *)attempts->data;
    g_autofree gs_run *runs = g_new(gs_run, attempts->len);
    g_autofree const gs_correction **corrections = g_new(const gs_correction *, attempts->len);
    double least = INFINITY;
    for (guint i = 0; i < attempts->len; i++)
        least = MIN(least, all[i].microseconds);
    size_t count = 0;
    for (guint i = 0; i < attempts->len; i++) {
        runs[count] = (gs_run){&all[i].candidate->build->kernel, all[i].split, (float)all[i].microseconds};
        corrections[count] = &all[i].candidate->correction;
        count += all[i].microseconds < hopeless_kernel * least;
    }
    gs_correct(&contest->network, corrections, contest->device, &item->query, runs, count);
    count = 0;
    for (guint i = 0; i < attempts->len; i++)
        if (all[i].microseconds < hopeless_kernel * least)
            all[i].microseconds = runs[count++].microseconds;
}

/* The factor by which the runs near the lead miss their predictions. */
static double common_error(const gs_case *item, const GArray *attempts)
{
    const gs_sample *const leader = gs_case_best(item, false);
    double sum = 0, weights = 1e-9;
    for (guint i = 0; leader && i < attempts->len; i++) {
        const gs_attempt *const next = &g_array_index(attempts, gs_attempt, i);
        const gs_sample *const sample = gs_case_find(item, next->candidate, next->split);
        if (sample) {
            const double weight = gs_relevance(logf(sample->microseconds / leader->microseconds));
            sum += weight * log(sample->microseconds / next->microseconds);
            weights += weight;
        }
    }
    return exp(sum / weights);
}

GArray *gs_case_outlook(const gs_contest *contest, const gs_case *item)
{
    GArray *const attempts = g_array_sized_new(false, false, sizeof(gs_attempt), contest->candidates->len);
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!candidate->fault && candidate->build->state != GS_BUILD_REJECTED &&
            gs_kernel_accepts(&candidate->build->kernel, &item->query))
            add_runs(contest, item, candidate, attempts);
    }
    if (contest->is_trained)
        correct(contest, item, attempts);
    const double error = common_error(item, attempts);
    for (guint i = 0; i < attempts->len; i++)
        g_array_index(attempts, gs_attempt, i).microseconds *= error;
    return attempts;
}
