/* Chooses a small set of kernels greedily: each time the one that most lowers the weighted loss, which grows
 * with how much slower each case's best chosen kernel is than its best of all.
 *
 * Most kernels are not timed on most cases, and some cases not at all. There the fitted model speaks. */
#include <math.h>
#include <string.h>

#include "clients/tune/study.h"

enum { IMAGINED_CASES = 3000 };

/* A kernel must gain this much: about 1% on one given shape, or 4% on one neighbour. */
static const float least_gain = 0.04F;

/* Beyond this many, neighbours share their weight, so that they do not drown out the given shapes. */
static const double most_neighbours = 1500;

/* The slowdown assumed for a case that no chosen kernel serves well. */
static const double unknown_slowdown = 3;

/* The share of its spread by which a prediction is raised, or the luckiest errors would be chosen. */
static const double doubt = 0.3;
static const float untimed_slowdown = 1.04F;

/* A run that cannot win for lack of a check may cost another kernel. */
static const float unchecked_slowdown = 1.1F;

typedef struct cell {
    guint column;
    float loss;
} cell;

/* A row for each candidate and a column for each case. Rows hold only the cells that beat the unknown. */
typedef struct cover {
    gs_candidate **candidates;
    guint candidate_count;
    GArray **rows;
    GArray *unknown; /* each column's loss with no kernel chosen */
    float *standing; /* and with those chosen so far */
    bool only_verified;
} cover;

static float loss_of(double weight, double slowdown)
{
    const double logarithm = log(slowdown);
    return (float)(weight * logarithm * (1 + 2 * logarithm));
}

/* `times` has each candidate's, or infinity. */
static void add_column(const cover *self, const float *times, double weight)
{
    float best = INFINITY;
    for (guint i = 0; i < self->candidate_count; i++)
        best = self->candidates[i]->fault ? best : fminf(best, times[i]);
    for (guint i = 0; i < self->candidate_count; i++)
        if (!self->candidates[i]->fault && times[i] < unknown_slowdown * best)
            g_array_append_vals(self->rows[i], &(cell){self->unknown->len, loss_of(weight, times[i] / best)},
                                1);
    const float unknown = loss_of(weight, unknown_slowdown);
    g_array_append_val(self->unknown, unknown);
}

/* A kernel that was not timed may come close to the leader, but is not believed to beat it. */
static void list_times(const cover *self, const gs_contest *contest, const gs_case *item, float *times)
{
    const gs_sample *const leader = gs_case_best(item, false);
    for (guint i = 0; i < self->candidate_count; i++)
        times[i] = INFINITY;
    g_autoptr(GArray) outlook = item->given ? NULL : gs_case_outlook(contest, item);
    for (guint i = 0; outlook && i < outlook->len; i++) {
        const gs_attempt *const next = &g_array_index(outlook, gs_attempt, i);
        const float time = (float)(next->microseconds * (1 + doubt * next->candidate->spread));
        float *const own = &times[next->candidate->index];
        *own = MIN(*own, MAX(time, leader ? untimed_slowdown * leader->microseconds : 0));
    }
    for (guint i = 0; i < item->samples->len; i++)
        times[gs_sample_at(item, i)->candidate->index] = INFINITY;
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        const float factor = item->needs_check && !sample->checked ? unchecked_slowdown : 1;
        times[sample->candidate->index] =
            fminf(times[sample->candidate->index], factor * sample->microseconds);
    }
}

/* Cases that were never timed count only while too few others were. */
static bool counts(const gs_case *item, guint index)
{
    return item->weight > 0 && (item->samples->len > 0 || index < IMAGINED_CASES);
}

static void tabulate(const cover *self, const gs_contest *contest)
{
    g_autofree float *times = g_new(float, self->candidate_count);
    double neighbours = 0;
    for (guint j = 0; j < contest->cases->len; j++)
        neighbours +=
            !((const gs_case *)contest->cases->pdata[j])->given && counts(contest->cases->pdata[j], j);
    for (guint j = 0; j < contest->cases->len; j++) {
        const gs_case *const item = contest->cases->pdata[j];
        if (!counts(item, j))
            continue;
        list_times(self, contest, item, times);
        add_column(self, times, item->weight * (item->given ? 1 : fmin(most_neighbours / neighbours, 1)));
    }
}

static void restate(const cover *self)
{
    memcpy(self->standing, self->unknown->data, self->unknown->len * sizeof(float));
    for (guint i = 0; i < self->candidate_count; i++) {
        for (guint j = 0; self->candidates[i]->chosen && j < self->rows[i]->len; j++) {
            const cell own = g_array_index(self->rows[i], cell, j);
            self->standing[own.column] = MIN(self->standing[own.column], own.loss);
        }
    }
}

static bool may_choose(const cover *self, const gs_candidate *candidate)
{
    return !candidate->chosen && !candidate->fault && (candidate->verified || !self->only_verified);
}

static bool choose_one(const cover *self)
{
    restate(self);
    gs_candidate *best = NULL;
    float most = least_gain;
    for (guint i = 0; i < self->candidate_count; i++) {
        gs_candidate *const candidate = self->candidates[i];
        if (!may_choose(self, candidate))
            continue;
        float gain = 0;
        for (guint j = 0; j < self->rows[i]->len; j++) {
            const cell own = g_array_index(self->rows[i], cell, j);
            gain += MAX(self->standing[own.column] - own.loss, 0);
        }
        if (gain > most) {
            most = gain;
            best = candidate;
        }
    }
    if (best)
        best->chosen = true;
    return best != NULL;
}

static void choose(const cover *self, int limit)
{
    int count = 0;
    while (count < limit && choose_one(self))
        count++;
    /* Later choices may have made an early one needless, or another better in its place. */
    for (guint i = 0; i < self->candidate_count; i++) {
        if (self->candidates[i]->chosen && !self->candidates[i]->build->standard) {
            self->candidates[i]->chosen = false;
            count -= !choose_one(self);
        }
    }
    while (count < limit && choose_one(self))
        count++;
}

/* New logic must not be slower on a given shape than the built-in logic is, nor lack an entry that it could
 * have. */
static void keep_for_entry(const cover *self, const gs_case *item)
{
    const gs_sample *const incumbent = gs_case_incumbent(item), *const winner = gs_case_winner(item);
    if (winner && !(incumbent && winner->microseconds > GS_NOISE * incumbent->microseconds) &&
        winner->microseconds < unchecked_slowdown * gs_case_best(item, true)->microseconds)
        return;
    const gs_sample *const kept = item->needs_check ? gs_case_best_checked(item) : incumbent;
    if (kept && may_choose(self, kept->candidate))
        kept->candidate->chosen = true;
}

void gs_contest_cover(gs_contest *contest, int limit, bool only_verified)
{
    const guint count = contest->candidates->len;
    g_autofree GArray **rows = g_new(GArray *, count);
    g_autoptr(GArray) unknown = g_array_new(false, false, sizeof(float));
    g_autofree float *standing = g_new(float, contest->cases->len);
    const cover self = {
        (gs_candidate **)contest->candidates->pdata, count, rows, unknown, standing, only_verified};
    for (guint i = 0; i < count; i++) {
        rows[i] = g_array_new(false, false, sizeof(cell));
        self.candidates[i]->chosen = self.candidates[i]->build->standard && !self.candidates[i]->fault;
    }
    for (guint j = 0; j < contest->cases->len; j++) {
        gs_case *const item = contest->cases->pdata[j];
        item->needs_check = only_verified && item->given;
    }
    tabulate(&self, contest);
    if (unknown->len > 0)
        choose(&self, limit);
    for (guint j = 0; j < contest->cases->len; j++)
        keep_for_entry(&self, contest->cases->pdata[j]);
    for (guint i = 0; i < count; i++)
        g_array_unref(rows[i]);
}
