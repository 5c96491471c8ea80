/* Trains a contest's correction by stochastic gradient descent (AdamW), after the costs have been fitted.
 *
 * As in the fit, only the order of kernels on a case matters, and most of all near its best. A kernel's bias
 * is a sum of what follows from its plan, what its siblings share, and a little of its own. So a kernel with
 * few samples learns from the others. */
#include <math.h>
#include <string.h>

#include "clients/tune/study.h"
#include "library/correction.h"

enum { TRAITS = 16, MOST_EPOCHS = 150, LEAST_CASES = 100, SEED = 1 };

static const float peak_rate = 0.02F, shared_decay = 0.01F, sibling_decay = 0.02F, own_decay = 0.2F;

/* As binary logarithms: a larger error counts linearly; and a run this far behind the best counts half. */
static const float outlier = 0.3F, relevant = 0.36F;

/* The rows of weights that all kernels share. Those of each set of siblings and of each kernel follow. */
enum {
    RUN_ROWS = GS_SHAPE_FEATURES,
    TRAIT_ROWS = RUN_ROWS + GS_RUN_FEATURES,
    OUTPUT_ROW = TRAIT_ROWS + TRAITS,
    SHARED_ROWS
};

typedef struct pupil {
    float traits[TRAITS];
    guint sibling_bias, sibling_output, own_bias; /* rows */
    gs_correction correction, slope;
    float squares, weights; /* of its errors */
} pupil;

typedef struct point {
    pupil *pupil;
    float features[GS_RUN_FEATURES];
    float modelled, measured; /* logarithms */
    float hidden[GS_HIDDEN], corrected, weight;
} point;

typedef struct lesson {
    float features[GS_SHAPE_FEATURES], weight;
    guint first, count; /* points */
} lesson;

typedef struct school {
    GArray *lessons, *points;
    pupil *pupils;
    guint pupil_count, first_own_row, row_count;
    gs_weights *weights, *slopes, *means, *squares;
    gs_network network;
} school;

static void describe_kernel(const gs_candidate *candidate, float traits[TRAITS])
{
    const gs_kernel *const kernel = &candidate->build->kernel;
    const bool on_host = kernel->driver == GS_DRIVER_HOST;
    const uint32_t family = g_str_hash(candidate->build->variant.family->name);
    const float all[TRAITS] = {
        log2f((float)kernel->tile_m) / 2 - 3,
        log2f((float)kernel->tile_n) / 2 - 2.5F,
        on_host ? 0 : log2f((float)kernel->tile_k) / 2 - 3,
        log2f((float)kernel->tile_batch) / 3,
        on_host ? 0 : log2f((float)kernel->threads) - 8,
        log2f((float)kernel->resident) / 2 - 1,
        log2f((float)kernel->cluster_m),
        log2f((float)kernel->cluster_n),
        log2f((float)kernel->vector_a) / 2,
        log2f((float)kernel->vector_b) / 2,
        (float)kernel->lds_bytes * 1e-5F,
        kernel->flags & GS_KERNEL_PERSISTENT ? 1.0F : 0.0F,
        (float)(family & 1),
        (float)(family >> 1 & 1),
        (float)(family >> 2 & 1),
        (float)(family >> 3 & 1),
    };
    memcpy(traits, all, sizeof all);
}

static void enrol(school *self, const gs_contest *contest)
{
    gs_candidate *const *const candidates = (gs_candidate **)contest->candidates->pdata;
    self->row_count = SHARED_ROWS;
    for (guint i = 0; i < self->pupil_count; i++) {
        pupil *const next = &self->pupils[i];
        describe_kernel(candidates[i], next->traits);
        guint eldest = 0;
        while (!gs_are_kin(candidates[eldest], candidates[i], GS_SIBLINGS))
            eldest++;
        next->sibling_bias = eldest < i ? self->pupils[eldest].sibling_bias : self->row_count++;
        next->sibling_output = eldest < i ? self->pupils[eldest].sibling_output : self->row_count++;
    }
    self->first_own_row = self->row_count;
    for (guint i = 0; i < self->pupil_count; i++)
        self->pupils[i].own_bias = self->row_count++;
}

static void add_lesson(const school *self, const gs_contest *contest, const gs_case *item)
{
    const gs_setting setting = gs_setting_of(contest->device, &item->query);
    lesson added = {.weight = (float)fmin(item->weight, 1), .first = self->points->len};
    gs_shape_features(&setting, contest->device, added.features);
    for (guint i = 0; i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        const gs_kernel *const kernel = &sample->candidate->build->kernel;
        if (sample->candidate->fault)
            continue;
        const gs_run run = {kernel, sample->split,
                            gs_model_microseconds(kernel, contest->device, &item->query, sample->split)};
        point next = {.pupil = &self->pupils[sample->candidate->index],
                      .modelled = log2f(run.microseconds),
                      .measured = log2f(sample->microseconds)};
        gs_run_features(&setting, &run, next.features);
        g_array_append_val(self->points, next);
        added.count++;
    }
    if (added.count > 1)
        g_array_append_val(self->lessons, added);
}

static void add_scaled(gs_weights *restrict to, const float *restrict from, float factor)
{
    for (size_t j = 0; j < GS_HIDDEN; j++)
        to->of[j] += factor * from[j];
}

/* Sums the weights into what selection uses. */
static void expand(school *self)
{
    const gs_weights *const weights = self->weights;
    memcpy(self->network.rows, weights, sizeof self->network.rows);
    for (pupil *next = self->pupils; next < self->pupils + self->pupil_count; next++) {
        next->correction = (gs_correction){weights[next->own_bias], weights[OUTPUT_ROW]};
        add_scaled(&next->correction.bias, weights[next->sibling_bias].of, 1);
        add_scaled(&next->correction.output, weights[next->sibling_output].of, 1);
        gs_add_weighted(next->correction.bias.of, weights + TRAIT_ROWS, next->traits, TRAITS);
        next->slope = (gs_correction){0};
    }
}

/* The reverse, for the slopes. */
static void collect(const school *self)
{
    gs_weights *const slopes = self->slopes;
    for (const pupil *next = self->pupils; next < self->pupils + self->pupil_count; next++) {
        add_scaled(&slopes[next->own_bias], next->slope.bias.of, 1);
        add_scaled(&slopes[next->sibling_bias], next->slope.bias.of, 1);
        add_scaled(&slopes[next->sibling_output], next->slope.output.of, 1);
        add_scaled(&slopes[OUTPUT_ROW], next->slope.output.of, 1);
        for (size_t i = 0; i < TRAITS; i++)
            add_scaled(&slopes[TRAIT_ROWS + i], next->slope.bias.of, next->traits[i]);
    }
}

/* Corrects and weighs the points, so that their weights add up to the result. */
static float answer(const school *self, const lesson *topic, point *points)
{
    float sums[GS_HIDDEN] = {0}, best = INFINITY, best_corrected = INFINITY, total = 0;
    gs_add_weighted(sums, self->network.rows, topic->features, GS_SHAPE_FEATURES);
    for (point *p = points; p < points + topic->count; p++) {
        p->corrected = p->modelled +
                       gs_correction_of(&self->network, &p->pupil->correction, sums, p->features, p->hidden);
        best = MIN(best, p->measured);
        best_corrected = MIN(best_corrected, p->corrected);
    }
    for (point *p = points; p < points + topic->count; p++) {
        const float distance = MIN(p->measured - best, p->corrected - best_corrected) / relevant;
        total += p->weight = 1 / (1 + distance * distance);
    }
    return total;
}

/* What all of a case's points miss by. */
static float offset_of(const point *points, guint count, float total_weight)
{
    float sum = 0;
    for (const point *p = points; p < points + count; p++)
        sum += p->weight * (p->corrected - p->measured);
    return sum / total_weight;
}

static float pull_of(const point *p, float offset)
{
    return p->weight * CLAMP((p->corrected - p->measured - offset) / outlier, -1, 1);
}

static void teach(const school *self, const lesson *topic)
{
    point *const points = &g_array_index(self->points, point, topic->first);
    const float total = answer(self, topic, points);
    const float offset = offset_of(points, topic->count, total);
    float pulls = 0;
    for (const point *p = points; p < points + topic->count; p++)
        pulls += pull_of(p, offset);
    gs_weights shape_slope = {0};
    for (const point *p = points; p < points + topic->count; p++) {
        /* The offset is held to zero only loosely. */
        const float slope = topic->weight * (pull_of(p, offset) + p->weight / total * (offset - pulls));
        float inner[GS_HIDDEN];
        for (size_t j = 0; j < GS_HIDDEN; j++)
            inner[j] = p->pupil->correction.output.of[j] * (p->hidden[j] > 0 ? slope : 0);
        add_scaled(&p->pupil->slope.output, p->hidden, slope);
        add_scaled(&p->pupil->slope.bias, inner, 1);
        add_scaled(&shape_slope, inner, 1);
        for (size_t i = 0; i < GS_RUN_FEATURES; i++)
            add_scaled(&self->slopes[RUN_ROWS + i], inner, p->features[i]);
    }
    for (size_t i = 0; i < GS_SHAPE_FEATURES; i++)
        add_scaled(&self->slopes[i], shape_slope.of, topic->features[i]);
}

static void descend(const school *self, float rate)
{
    /* It keeps the averages of idle weights from becoming subnormal, which is slow. */
    const float trace = 1e-12F;
    for (guint i = 0; i < self->row_count; i++) {
        const float decay = i < SHARED_ROWS           ? shared_decay
                            : i < self->first_own_row ? sibling_decay
                                                      : own_decay;
        float *restrict const weight = self->weights[i].of, *restrict const slope = self->slopes[i].of;
        float *restrict const mean = self->means[i].of, *restrict const square = self->squares[i].of;
        for (size_t j = 0; j < GS_HIDDEN; j++) {
            mean[j] = 0.9F * mean[j] + 0.1F * slope[j] + trace;
            square[j] = 0.995F * square[j] + 0.005F * slope[j] * slope[j] + trace;
            weight[j] -= rate * (mean[j] / (sqrtf(square[j]) + 1e-4F) + decay * weight[j]);
            slope[j] = 0;
        }
    }
}

static void hold_classes(school *self, guint epochs)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (size_t i = 0; i < SHARED_ROWS; i++)
        for (size_t j = 0; j < GS_HIDDEN; j++)
            self->weights[i].of[j] = (float)g_rand_double_range(random, -0.15, 0.15);
    lesson *const lessons = (lesson *)self->lessons->data;
    const guint count = self->lessons->len;
    const guint cases_in_a_step = CLAMP(count / 16, 8, 32);
    expand(self);
    for (guint done = 0; done < epochs * count; done++) {
        /* Draws without replacement in each epoch. */
        const guint next = done % count, drawn = (guint)g_rand_int_range(random, (gint32)next, (gint32)count);
        const lesson topic = lessons[drawn];
        lessons[drawn] = lessons[next];
        lessons[next] = topic;
        teach(self, &topic);
        if ((done + 1) % cases_in_a_step == 0) {
            const float progress = (float)done / (float)(epochs * count);
            collect(self);
            descend(self, peak_rate * MIN(20 * progress, 1) * (1 - progress));
            expand(self);
        }
    }
}

GS_WIDE static void hold_classes_wide(school *self, guint epochs)
{
    hold_classes(self, epochs);
}

/* Renews each candidate's spread, in which an imagined bad point stands for what few samples leave unknown.
 */
static void examine(const school *self, const gs_contest *contest)
{
    for (guint i = 0; i < self->lessons->len; i++) {
        const lesson *const topic = &g_array_index(self->lessons, lesson, i);
        point *const points = &g_array_index(self->points, point, topic->first);
        const float offset = offset_of(points, topic->count, answer(self, topic, points));
        for (const point *p = points; p < points + topic->count; p++) {
            const float error = p->corrected - p->measured - offset;
            p->pupil->squares += p->weight * error * error;
            p->pupil->weights += p->weight;
        }
    }
    for (guint i = 0; i < self->pupil_count; i++)
        ((gs_candidate *)contest->candidates->pdata[i])->spread =
            G_LN2 * sqrtf((self->pupils[i].squares + 1) / (self->pupils[i].weights + 2));
}

/* As logic stores them, so that it and the pack select alike. */
static gs_weights rounded(gs_weights weights)
{
    for (size_t j = 0; j < GS_HIDDEN; j++)
        weights.of[j] = (float)lrintf(weights.of[j] * GS_WEIGHT_UNITS) / GS_WEIGHT_UNITS;
    return weights;
}

void gs_contest_train(gs_contest *contest, double lookups)
{
    g_autoptr(GArray) lessons = g_array_new(false, false, sizeof(lesson));
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(point));
    g_autofree pupil *pupils = g_new0(pupil, contest->candidates->len);
    school self = {
        .lessons = lessons, .points = points, .pupils = pupils, .pupil_count = contest->candidates->len};
    enrol(&self, contest);
    for (guint i = 0; i < contest->cases->len; i++)
        if (((const gs_case *)contest->cases->pdata[i])->weight > 0)
            add_lesson(&self, contest, contest->cases->pdata[i]);
    contest->is_trained = lessons->len >= LEAST_CASES;
    if (!contest->is_trained)
        return;
    g_autofree gs_weights *rows = g_new0(gs_weights, 4 * (size_t)self.row_count);
    self.weights = rows;
    self.slopes = self.weights + self.row_count;
    self.means = self.slopes + self.row_count;
    self.squares = self.means + self.row_count;
    GS_WIDEST(hold_classes)(&self, (guint)ceil(fmin(lookups / points->len, MOST_EPOCHS)));
    examine(&self, contest);
    for (size_t i = 0; i < GS_COUNT(self.network.rows); i++)
        contest->network.rows[i] = rounded(self.network.rows[i]);
    for (guint i = 0; i < self.pupil_count; i++)
        ((gs_candidate *)contest->candidates->pdata[i])->correction =
            (gs_correction){rounded(pupils[i].correction.bias), rounded(pupils[i].correction.output)};
}
