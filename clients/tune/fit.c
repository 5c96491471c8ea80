/* Fits kernels' costs to their samples by damped least squares on logarithms, treating the cost model as a
 * black box. A family is fitted as one first, and then siblings, so that a kernel with few samples learns
 * from its relatives.
 *
 * Selection needs only the order of kernels on each case. So what all kernels miss on a case goes to its
 * offset, and samples count for little when they neither are nor seem close to its best. */
#include <math.h>
#include <string.h>

#include "clients/tune/study.h"

enum { TERMS = GS_COST_COUNT, STEPS = 4, MAX_FAMILY_POINTS = 1500 };

/* The weight of each term's square: how firmly a fit is held to its wider kin's. */
static const double pulls[GS_KINSHIP_COUNT] = {[GS_FAMILY] = 0.004, [GS_SIBLINGS] = 0.01, [GS_SELF] = 0.07};
static const double outlier = 0.2; /* a larger residual counts linearly */
static const double offset_share = 0.9, nudge = 0.03, largest_term = 7, unknown_spread = 0.5;

typedef struct point {
    const gs_candidate *candidate;
    const gs_query *query;
    uint32_t split;
    double target, weight;
} point;

/* Sets of terms are fitted one at a time: those of one kin. */
typedef struct problem {
    const gs_traits *device;
    gs_candidate *const *members;
    guint member_count;
    const GArray *points;
    gs_kinship kinship;
} problem;

static void apply_terms(const problem *self, const double terms[TERMS])
{
    for (guint i = 0; i < self->member_count; i++) {
        gs_candidate *const member = self->members[i];
        memmove(member->terms[self->kinship], terms, sizeof *member->terms);
        for (int j = 0; j < TERMS; j++) {
            double term = 0;
            for (gs_kinship kinship = 0; kinship <= self->kinship; kinship++)
                term += member->terms[kinship][j];
            member->build->kernel.cost[j] = member->estimate[j] * (float)exp(term);
        }
    }
}

static double log_prediction(const gs_traits *device, const gs_candidate *candidate, const gs_query *query,
                             uint32_t split)
{
    return logf(gs_model_microseconds(&candidate->build->kernel, device, query, split));
}

/* Fills in the residuals, and returns the loss. */
static double evaluate(const problem *self, const double terms[TERMS], double *residuals)
{
    apply_terms(self, terms);
    double loss = 0;
    for (int j = 0; j < TERMS; j++)
        loss += pulls[self->kinship] * terms[j] * terms[j];
    for (guint i = 0; i < self->points->len; i++) {
        const point *const p = &g_array_index(self->points, point, i);
        residuals[i] = log_prediction(self->device, p->candidate, p->query, p->split) - p->target;
        const double size = fabs(residuals[i]);
        loss += p->weight * (size < outlier ? size * size : outlier * (2 * size - outlier));
    }
    return loss;
}

/* Normal equations, with the right-hand side as the last column. */
typedef struct equations {
    double at[TERMS][TERMS + 1];
} equations;

static equations linearize(const problem *self, const double terms[TERMS], const double *residuals)
{
    const guint count = self->points->len;
    g_autofree double *nudged = g_new(double, (size_t)TERMS *count);
    equations system = {0};
    for (int j = 0; j < TERMS; j++) {
        double moved[TERMS];
        memcpy(moved, terms, sizeof moved);
        moved[j] += nudge;
        evaluate(self, moved, nudged + (size_t)j * count);
        system.at[j][j] = pulls[self->kinship];
        system.at[j][TERMS] = -pulls[self->kinship] * terms[j];
    }
    for (guint i = 0; i < count; i++) {
        const double weight =
            g_array_index(self->points, point, i).weight / fmax(fabs(residuals[i]) / outlier, 1);
        double row[TERMS + 1] = {[TERMS] = -residuals[i]};
        for (int j = 0; j < TERMS; j++)
            row[j] = (nudged[(size_t)j * count + i] - residuals[i]) / nudge;
        for (int j = 0; j < TERMS; j++)
            for (int l = 0; l <= TERMS; l++)
                system.at[j][l] += weight * row[j] * row[l];
    }
    return system;
}

/* The matrix is positive definite, so elimination needs no pivoting. */
static void take_step(equations system, double damping, const double terms[TERMS], double next[TERMS])
{
    for (int j = 0; j < TERMS; j++)
        system.at[j][j] += damping;
    for (int j = 0; j < TERMS; j++) {
        for (int i = 0; i < TERMS; i++) {
            const double factor = i == j ? 0 : system.at[i][j] / system.at[j][j];
            for (int l = j; l <= TERMS; l++)
                system.at[i][l] -= factor * system.at[j][l];
        }
    }
    for (int j = 0; j < TERMS; j++) {
        const double step = system.at[j][TERMS] / system.at[j][j];
        next[j] = CLAMP(terms[j] + CLAMP(step, -1.5, 1.5), -largest_term, largest_term);
    }
}

/* Returns the RMS residual, in which two imagined bad points stand for what few samples leave unknown. */
static double solve(const problem *self)
{
    double terms[TERMS], next[TERMS];
    memcpy(terms, self->members[0]->terms[self->kinship], sizeof terms);
    g_autofree double *residuals = g_new(double, self->points->len + 1);
    double loss = evaluate(self, terms, residuals);
    for (int step = 0; step < STEPS; step++) {
        const equations system = linearize(self, terms, residuals);
        double next_loss = INFINITY, damping = 1e-3;
        for (int attempt = 0; attempt < 6 && !(next_loss < loss); attempt++, damping *= 10) {
            take_step(system, damping, terms, next);
            next_loss = evaluate(self, next, residuals);
        }
        const bool settled = !(next_loss < 0.99 * loss);
        if (next_loss < loss)
            memcpy(terms, next, sizeof terms);
        if (settled)
            break;
        loss = next_loss;
    }
    evaluate(self, terms, residuals);
    double squares = 2 * unknown_spread * unknown_spread, weights = 2;
    for (guint i = 0; i < self->points->len; i++) {
        const double weight = g_array_index(self->points, point, i).weight;
        squares += weight * residuals[i] * residuals[i];
        weights += weight;
    }
    return sqrt(squares / weights);
}

double gs_relevance(double log_slowdown)
{
    const double distance = fmax(log_slowdown, 0) / 0.25;
    return 0.02 + 1 / (1 + distance * distance);
}

/* Appends each of the case's samples to its candidate's array in `points`. */
static void gather_case(const gs_contest *contest, const gs_case *item, GHashTable *points)
{
    const gs_sample *const best = gs_case_best(item, false);
    if (!best || item->weight == 0)
        return;
    g_autofree double *predictions = g_new(double, item->samples->len);
    const double least = logf(best->microseconds);
    double sum = 0, weights = 0;
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        if (sample->candidate->fault)
            continue;
        const double measured = logf(sample->microseconds), weight = gs_relevance(measured - least);
        predictions[i] = log_prediction(contest->device, sample->candidate, &item->query, sample->split);
        sum += weight * (measured - predictions[i]);
        weights += weight;
    }
    const double offset = sum / weights;
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        if (sample->candidate->fault)
            continue;
        const double measured = logf(sample->microseconds);
        const double closeness = gs_relevance(fmin(measured, predictions[i] + offset) - least);
        /* A case with few samples cannot tell its offset from their errors. */
        const point added = {sample->candidate, &item->query, sample->split,
                             measured - offset_share * offset * weights / (weights + 0.5),
                             fmin(item->weight, 1) * closeness};
        g_array_append_val(g_hash_table_lookup(points, sample->candidate), added);
    }
}

static void free_points(void *points)
{
    g_array_unref(points);
}

static GHashTable *gather(const gs_contest *contest)
{
    GHashTable *const points = g_hash_table_new_full(NULL, NULL, NULL, free_points);
    for (guint i = 0; i < contest->candidates->len; i++)
        g_hash_table_insert(points, contest->candidates->pdata[i], g_array_new(false, false, sizeof(point)));
    for (guint i = 0; i < contest->cases->len; i++)
        gather_case(contest, contest->cases->pdata[i], points);
    return points;
}

bool gs_are_kin(const gs_candidate *one, const gs_candidate *other, gs_kinship kinship)
{
    const gs_variant *const a = &one->build->variant, *const b = &other->build->variant;
    if (kinship == GS_SELF || a->family != b->family)
        return one == other;
    if (kinship == GS_FAMILY)
        return one->build->kernel.flags == other->build->kernel.flags;
    return memcmp(a->values, b->values, sizeof a->values) == 0 &&
           one->build->kernel.flags == other->build->kernel.flags;
}

/* Fits the kin of candidate `first` as one, unless an earlier candidate is among them. */
static void fit_kin(const gs_contest *contest, guint first, gs_kinship kinship, GHashTable *points)
{
    gs_candidate *const eldest = contest->candidates->pdata[first];
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GArray) pooled = g_array_new(false, false, sizeof(point));
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!gs_are_kin(candidate, eldest, kinship))
            continue;
        if (i < first)
            return;
        const GArray *const own = g_hash_table_lookup(points, candidate);
        g_ptr_array_add(members, candidate);
        g_array_append_vals(pooled, own->data, own->len);
    }
    const guint stride = pooled->len / MAX_FAMILY_POINTS + 1;
    for (guint i = 0; i < pooled->len / stride; i++)
        g_array_index(pooled, point, i) = g_array_index(pooled, point, (size_t)i * stride);
    g_array_set_size(pooled, pooled->len / stride);
    const double spread =
        solve(&(problem){contest->device, (gs_candidate **)members->pdata, members->len, pooled, kinship});
    if (kinship == GS_SELF)
        eldest->spread = spread;
}

void gs_contest_fit(gs_contest *contest, int rounds)
{
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        memset(candidate->terms, 0, sizeof candidate->terms);
        memcpy(candidate->build->kernel.cost, candidate->estimate, sizeof candidate->estimate);
    }
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GHashTable) points = gather(contest);
        for (gs_kinship kinship = GS_FAMILY; kinship < GS_KINSHIP_COUNT; kinship++)
            for (guint i = 0; i < contest->candidates->len; i++)
                fit_kin(contest, i, kinship, points);
    }
}

void gs_contest_learn(gs_contest *contest, bool rough)
{
    gs_contest_fit(contest, rough ? 3 : 6);
    gs_contest_train(contest, rough ? 2.5e6 : 1e7);
}
