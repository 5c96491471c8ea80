/* Chooses a contest's kernels and model, and estimates how well they will select on other shapes. */
#include <math.h>

#include "clients/tune/phases.h"

enum { FOLDS = 4, ENOUGH_CASES = 700 };

void gs_contest_conclude(gs_contest *contest, int limit, bool only_verified)
{
    gs_contest_learn(contest, false);
    gs_contest_cover(contest, limit, only_verified);
}

typedef struct trial {
    const gs_contest *contest;
    guint fold;
    gs_forecast forecast; /* with sums of logarithms for its means */
} trial;

static bool is_held_out(const trial *self, guint index)
{
    return !((const gs_case *)self->contest->cases->pdata[index])->given && index % FOLDS == self->fold;
}

static void judge(gs_forecast *forecast, const gs_case *item, const gs_candidate *candidate, uint32_t split)
{
    const gs_sample *const selected = gs_case_find(item, candidate, split);
    forecast->untimed += !selected;
    if (!selected)
        return;
    const double of_chosen = gs_case_best(item, true)->microseconds / selected->microseconds;
    forecast->cases++;
    forecast->of_chosen += log(of_chosen);
    forecast->of_all += logf(gs_case_best(item, false)->microseconds / selected->microseconds);
    forecast->worst = fmin(forecast->worst, of_chosen);
    forecast->poor += of_chosen < GS_POOR_SELECTION;
}

static int by_layout(const void *left, const void *right)
{
    const gs_candidate *const a = *(gs_candidate *const *)left, *const b = *(gs_candidate *const *)right;
    return (int)a->build->kernel.layout - (int)b->build->kernel.layout;
}

/* Judges what the library would select among the chosen kernels, if it had no entries. */
static void judge_fold(trial *self)
{
    const gs_contest *const contest = self->contest;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < contest->candidates->len; i++)
        if (((const gs_candidate *)contest->candidates->pdata[i])->chosen)
            g_ptr_array_add(chosen, contest->candidates->pdata[i]);
    g_ptr_array_sort(chosen, by_layout);
    g_autofree gs_kernel *kernels = g_new(gs_kernel, chosen->len);
    g_autofree gs_correction *corrections = g_new(gs_correction, chosen->len);
    for (guint i = 0; i < chosen->len; i++) {
        const gs_candidate *const candidate = chosen->pdata[i];
        kernels[i] = candidate->build->kernel;
        corrections[i] = candidate->correction;
    }
    const gs_pack_header header = {.kernel_count = chosen->len};
    gs_catalog catalog = {.header = &header, .kernels = kernels, .corrections = corrections};
    catalog.networks[contest->type] = contest->is_trained ? &contest->network : NULL;
    gs_catalog_index(&catalog);
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        gs_solution solution;
        gs_reason reason;
        if (is_held_out(self, i) && item->samples->len > 0 &&
            gs_select(&catalog, contest->device, &item->query, &solution, &reason))
            judge(&self->forecast, item, chosen->pdata[solution.kernel - kernels], solution.split);
    }
}

/* Cross-validation: each share of the neighbours in turn is hidden from the choice, the fit and the training.
 */
gs_forecast gs_contest_forecast(gs_contest *contest, int limit)
{
    gs_case *const *const cases = (gs_case **)contest->cases->pdata;
    g_autofree double *weights = g_new(double, contest->cases->len);
    trial self = {.contest = contest, .forecast.worst = 1};
    for (; self.fold < FOLDS && self.forecast.cases < ENOUGH_CASES; self.fold++) {
        for (guint i = 0; i < contest->cases->len; i++) {
            weights[i] = cases[i]->weight;
            cases[i]->weight *= !is_held_out(&self, i);
        }
        gs_contest_conclude(contest, limit, false);
        for (guint i = 0; i < contest->cases->len; i++)
            cases[i]->weight = weights[i];
        judge_fold(&self);
    }
    self.forecast.of_chosen = exp(self.forecast.of_chosen / (double)MAX(self.forecast.cases, 1));
    self.forecast.of_all = exp(self.forecast.of_all / (double)MAX(self.forecast.cases, 1));
    return self.forecast;
}
