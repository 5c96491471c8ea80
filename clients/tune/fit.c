/* Fits kernels' costs to their samples by damped least squares on logarithms, treating the cost model as a
 * black box. A family is fitted as one first, so that a kernel with few samples learns from its relatives.
 *
 * Selection needs only the order of kernels on each case. So what all kernels miss on a case goes to its
 * offset, and samples count for little when they neither are nor seem close to its best. */
#include <math.h>
#include <string.h>

#include "clients/tune/study.h"

enum { TERMS = GS_COST_COUNT, STEPS = 4, MAX_FAMILY_POINTS = 1500, FINAL_ROUNDS = 8 };

static const double pull_to_prior = 0.004; /* the weight of each term's square */
static const double outlier = 0.1;         /* a larger residual counts linearly */
static const double offset_share = 0.8, nudge = 0.03, largest_term = 7, unknown_spread = 0.5;

typedef struct point {
    const gs_candidate *candidate;
    const gs_query *query;
    uint32_t split;
    double target, weight;
} point;

/* Sets of terms are fitted one at a time: a family's, or a kernel's own. */
typedef struct problem {
    const gs_traits *device;
    gs_candidate *const *members;
    guint member_count;
    const GArray *points;
    bool is_family;
} problem;

static void apply_terms(const problem *self, const double terms[TERMS])
{
    for (guint i = 0; i < self->member_count; i++) {
        gs_candidate *const member = self->members[i];
        memmove(self->is_family ? member->family_terms : member->own_terms, terms, sizeof member->own_terms);
        for (int j = 0; j < TERMS; j++) {
            const double term = member->family_terms[j] + (self->is_family ? 0 : member->own_terms[j]);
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
        loss += pull_to_prior * terms[j] * terms[j];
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
        system.at[j][j] = pull_to_prior;
        system.at[j][TERMS] = -pull_to_prior * terms[j];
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
    memcpy(terms, self->is_family ? self->members[0]->family_terms : self->members[0]->own_terms,
           sizeof terms);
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

static bool takes_part(const gs_candidate *candidate, bool only_chosen)
{
    return !candidate->fault && (candidate->chosen || !only_chosen);
}

static double relevance(double log_slowdown)
{
    const double distance = fmax(log_slowdown, 0) / 0.25;
    return 0.02 + 1 / (1 + distance * distance);
}

/* Renews the case's offset, and appends each of its samples to its candidate's array in `points`. */
static void gather_case(const gs_contest *contest, gs_case *item, bool only_chosen, GHashTable *points)
{
    const gs_sample *const best = gs_case_best(item, only_chosen);
    if (!best || item->weight == 0)
        return;
    g_autofree double *predictions = g_new(double, item->samples->len);
    const double least = logf(best->microseconds);
    double sum = 0, weights = 0;
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        if (!takes_part(sample->candidate, only_chosen))
            continue;
        const double measured = logf(sample->microseconds), weight = relevance(measured - least);
        predictions[i] = log_prediction(contest->device, sample->candidate, &item->query, sample->split);
        sum += weight * (measured - predictions[i]);
        weights += weight;
    }
    item->offset = sum / weights;
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        if (!takes_part(sample->candidate, only_chosen))
            continue;
        const double measured = logf(sample->microseconds);
        const double closeness = relevance(fmin(measured, predictions[i] + item->offset) - least);
        /* A case with few samples cannot tell its offset from their errors. */
        const point added = {sample->candidate, &item->query, sample->split,
                             measured - offset_share * item->offset * weights / (weights + 0.5),
                             fmin(item->weight, 1) * closeness};
        g_array_append_val(g_hash_table_lookup(points, sample->candidate), added);
    }
}

static void free_points(void *points)
{
    g_array_unref(points);
}

static GHashTable *gather(const gs_contest *contest, bool only_chosen)
{
    GHashTable *const points = g_hash_table_new_full(NULL, NULL, NULL, free_points);
    for (guint i = 0; i < contest->candidates->len; i++)
        g_hash_table_insert(points, contest->candidates->pdata[i], g_array_new(false, false, sizeof(point)));
    for (guint i = 0; i < contest->cases->len; i++)
        gather_case(contest, contest->cases->pdata[i], only_chosen, points);
    return points;
}

static bool are_relatives(const gs_candidate *a, const gs_candidate *b)
{
    return a->build->variant.family == b->build->variant.family &&
           a->build->kernel.flags == b->build->kernel.flags;
}

/* Fits the family of candidate `first`, unless an earlier candidate belongs to it. */
static void fit_family(const gs_contest *contest, guint first, GHashTable *points)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GArray) pooled = g_array_new(false, false, sizeof(point));
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!are_relatives(candidate, contest->candidates->pdata[first]))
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
    solve(&(problem){contest->device, (gs_candidate **)members->pdata, members->len, pooled, true});
}

static void fit_round(const gs_contest *contest, bool only_chosen)
{
    g_autoptr(GHashTable) points = gather(contest, only_chosen);
    for (guint i = 0; i < contest->candidates->len && !only_chosen; i++)
        fit_family(contest, i, points);
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!only_chosen || candidate->chosen)
            candidate->spread = solve(
                &(problem){contest->device, &candidate, 1, g_hash_table_lookup(points, candidate), false});
    }
}

void gs_contest_fit(gs_contest *contest, bool only_chosen)
{
    for (int round = 0; round < (only_chosen ? FINAL_ROUNDS : 1); round++)
        fit_round(contest, only_chosen);
    g_hash_table_unref(gather(contest, only_chosen));
}
