#include "clients/conform/sizes.h"

#include <math.h>

enum { SHORT_K = 16 };

/* At, just under, just over or anywhere past the edge of one of the first tiles. */
static int64_t near_edge(drawing *self, axis along, int64_t least_tiles, int64_t most_tiles)
{
    const int64_t tile = self->tile[along];
    const int64_t past[] = {0, -1, 1, between(self, 2, 8), between(self, 1, tile), between(self, 1, tile)};
    const int64_t size =
        between(self, least_tiles, most_tiles) * tile + past[between(self, 0, GS_COUNT(past) - 1)];
    return MAX(size, 1);
}

static void stretch(drawing *self, axis along)
{
    const gs_kernel *const kernel = self->kernel;
    /* Past a band of tiles on a GPU, a cache block on a CPU, and the grid of a persistent kernel. */
    int64_t most = MAX(20, 1500 / self->tile[along]);
    if (along == AXIS_BATCH)
        most = 2 * (int64_t)self->target->device->traits.units * CLAMP(kernel->resident, 1, 2) + 8;
    self->size[along] = near_edge(self, along, most / 2, most);
    for (axis other = AXIS_M; along == AXIS_BATCH && other < AXIS_BATCH; other++)
        self->size[other] = between(self, 1, other == AXIS_K ? 40 : 20);
}

/* More than one band of tiles, each two tiles wide, so that a wrong tile order shows. */
static void draw_many_tiles(drawing *self)
{
    self->size[AXIS_M] = near_edge(self, AXIS_M, 12, 13);
    self->size[AXIS_N] = self->tile[AXIS_N] + between(self, 1, 8);
    self->size[AXIS_K] = between(self, 1, MIN(self->tile[AXIS_K], 32));
    self->size[AXIS_BATCH] = 1;
}

static void draw_sizes(drawing *self)
{
    int64_t *const size = self->size;
    for (axis along = AXIS_M; along < AXIS_BATCH; along++)
        size[along] = near_edge(self, along, 0, MAX(along == AXIS_K ? 5 : 2, 48 / self->tile[along]));
    size[AXIS_BATCH] = one_in(self, 2) ? 1 : near_edge(self, AXIS_BATCH, 0, 2);
    if (self->aim <= LONG_BATCH)
        stretch(self, (axis)self->aim);
    if (self->aim == SPLIT || self->aim == RMS)
        stretch(self, AXIS_K);
    if (self->aim == TINY_K)
        size[AXIS_K] = between(self, 1, one_in(self, 2) ? 3 : SHORT_K);
    for (axis along = AXIS_M; self->aim == WHOLE_TILES && along < AXIS_COUNT; along++)
        size[along] = gs_round_up(size[along], self->tile[along]);
}

/* The simulator is slow and computes whole tiles; elsewhere the host's checking is what takes time. */
static bool is_too_large(const drawing *self)
{
    const int64_t *const size = self->size;
    double work = 1, one_step = 1;
    for (axis along = AXIS_M; along < AXIS_COUNT; along++) {
        work *= (double)(self->target->simulated ? gs_round_up(size[along], self->tile[along]) : size[along]);
        one_step *= (double)self->tile[along];
    }
    const double outputs = (double)(size[AXIS_M] * size[AXIS_N] * size[AXIS_BATCH]);
    const double inputs = (double)((size[AXIS_M] + size[AXIS_N]) * size[AXIS_K] * size[AXIS_BATCH]);
    if (self->target->simulated)
        return work > fmax(1e6, (self->aim == EDGES || self->aim == TINY_K ? 8 : 12) * one_step);
    return outputs + inputs / 2 > fmax(1.5e5, 2.5 * (double)(self->tile[AXIS_M] * self->tile[AXIS_N]));
}

/* Cuts axes down, the stretched one last, and keeps each one's distance from a tile's edge where it can. */
static void shrink(drawing *self)
{
    const axis stretched = self->aim == SPLIT || self->aim == RMS ? AXIS_K : (axis)self->aim;
    for (int cut = 0; is_too_large(self); cut++) {
        const axis along = (axis)between(self, AXIS_M, AXIS_BATCH);
        const int64_t tile = self->tile[along], whole = (self->size[along] - 1) / tile;
        if (along == stretched && cut < 60)
            continue;
        if (whole)
            self->size[along] -= gs_ceil_div(whole, 3) * tile;
        else if (cut > 80)
            self->size[along] = gs_ceil_div(self->size[along], 2);
    }
}

void gs_sizes_for_tiles(drawing *self, unsigned variant)
{
    if (self->aim == LONG_M && self->target->runtime && (variant % 2 || self->target->simulated)) {
        draw_many_tiles(self);
    } else {
        draw_sizes(self);
        shrink(self);
    }
}

/* Roughly what making and checking the call costs the host, in elements. */
static double cost_of(const int64_t size[AXIS_COUNT])
{
    const double m = (double)size[AXIS_M], n = (double)size[AXIS_N], k = (double)size[AXIS_K];
    return (double)size[AXIS_BATCH] * (m * n + (m + n) * k / 2 + m * n * k / 200 + 10);
}

void gs_sizes_at_large(drawing *self)
{
    static const double most_bits[AXIS_COUNT] = {14, 14, 16, 14};
    const gs_target *const target = self->target;
    const double usual = !target->runtime ? 700 : target->simulated ? 500 : 6000;
    const double budget = usual / fmax(gs_random_unit(&self->random), target->simulated ? 1e-2 : 5e-4);
    int64_t *const size = self->size;
    for (axis along = AXIS_M; along < AXIS_COUNT; along++)
        size[along] = (int64_t)exp2(gs_random_unit(&self->random) * most_bits[along]);
    if (self->aim == TINY_K)
        size[AXIS_K] = between(self, 1, SHORT_K);
    if (self->aim != LONG_BATCH && !one_in(self, 4))
        size[AXIS_BATCH] = 1;
    /* Mostly the longest axis is cut, or few results would be square. */
    for (const bool evens_out = self->aim >= EDGES && self->aim != SPLIT; cost_of(size) > budget;) {
        axis along = (axis)between(self, AXIS_M, AXIS_BATCH);
        for (axis other = AXIS_M; evens_out && other < AXIS_COUNT; other++)
            along = size[other] > size[along] ? other : along;
        size[along] -= size[along] / 3 + (size[along] == 2);
    }
    const int64_t unit = (int64_t)8 << between(self, 0, 4);
    const bool is_round = self->aim == WHOLE_TILES || one_in(self, 3);
    for (axis along = AXIS_M; is_round && along < AXIS_BATCH; along++)
        if (size[along] >= unit / 2)
            size[along] = gs_round_up(size[along], unit) +
                          (self->aim != WHOLE_TILES && one_in(self, 4) ? between(self, -1, 1) : 0);
}
