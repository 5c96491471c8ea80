/* Chooses a small set of kernels greedily: each time the one that most lowers the weighted loss, which grows
 * with how much slower each case's best chosen kernel is than its best of all. */
#include <math.h>

#include "clients/tune/study.h"

/* A kernel must gain this much: about 1% on one given shape, or 4% on one neighbour. */
static const double least_gain = 0.04;

/* The slowdown assumed for a case on which no chosen kernel was timed. */
static const double unknown_slowdown = 3;

static double loss_of(const gs_case *item, double slowdown)
{
    const double logarithm = log(fmin(slowdown, unknown_slowdown));
    return item->weight * logarithm * (1 + 2 * logarithm);
}

/* A row for each candidate, with its loss on each case. */
static float *tabulate_losses(const gs_contest *contest)
{
    const guint cases = contest->cases->len;
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    float *const losses = g_new(float, (size_t)contest->candidates->len *cases);
    for (guint i = 0; i < contest->candidates->len; i++)
        g_hash_table_insert(rows, contest->candidates->pdata[i], &losses[(size_t)i * cases]);
    for (guint j = 0; j < cases; j++) {
        const gs_case *const item = contest->cases->pdata[j];
        const gs_sample *const best = gs_case_best(item, false);
        const float unknown = (float)loss_of(item, unknown_slowdown);
        for (guint i = 0; i < contest->candidates->len; i++)
            losses[(size_t)i * cases + j] = unknown;
        for (guint i = 0; best && i < item->samples->len; i++) {
            const gs_sample *const sample = gs_sample_at(item, i);
            float *const row = g_hash_table_lookup(rows, sample->candidate);
            row[j] = fminf(row[j], (float)loss_of(item, fmax(sample->microseconds / best->microseconds, 1)));
        }
    }
    return losses;
}

typedef struct cover {
    gs_candidate **candidates;
    guint candidate_count, case_count;
    const float *losses;
    float *standing; /* each case's loss with the kernels chosen so far */
    bool only_verified;
} cover;

static void restate(const cover *self, const gs_contest *contest)
{
    for (guint j = 0; j < self->case_count; j++)
        self->standing[j] = (float)loss_of(contest->cases->pdata[j], unknown_slowdown);
    for (guint i = 0; i < self->candidate_count; i++)
        for (guint j = 0; self->candidates[i]->chosen && j < self->case_count; j++)
            self->standing[j] = MIN(self->standing[j], self->losses[(size_t)i * self->case_count + j]);
}

static bool choose_one(const cover *self, const gs_contest *contest)
{
    restate(self, contest);
    gs_candidate *best = NULL;
    double most = least_gain;
    for (guint i = 0; i < self->candidate_count; i++) {
        gs_candidate *const candidate = self->candidates[i];
        if (candidate->chosen || candidate->fault || (self->only_verified && !candidate->verified))
            continue;
        double gain = 0;
        for (guint j = 0; j < self->case_count; j++)
            gain += MAX(self->standing[j] - self->losses[(size_t)i * self->case_count + j], 0);
        if (gain > most) {
            most = gain;
            best = candidate;
        }
    }
    if (best)
        best->chosen = true;
    return best != NULL;
}

void gs_contest_cover(gs_contest *contest, int limit, bool only_verified)
{
    g_autofree float *losses = tabulate_losses(contest);
    g_autofree float *standing = g_new(float, contest->cases->len);
    const cover self = {(gs_candidate **)contest->candidates->pdata,
                        contest->candidates->len,
                        contest->cases->len,
                        losses,
                        standing,
                        only_verified};
    for (guint i = 0; i < self.candidate_count; i++)
        self.candidates[i]->chosen = self.candidates[i]->build->standard && !self.candidates[i]->fault;
    int count = 0;
    while (count < limit && choose_one(&self, contest))
        count++;
    /* Later choices may have made an early one needless, or another better in its place. */
    for (guint i = 0; i < self.candidate_count; i++) {
        if (self.candidates[i]->chosen && !self.candidates[i]->build->standard) {
            self.candidates[i]->chosen = false;
            count -= !choose_one(&self, contest);
        }
    }
    while (count < limit && choose_one(&self, contest))
        count++;
}
