/* Draws the sizes, strides and scalars of cases. */
#include "clients/conform/case.h"

#include <math.h>

#include "clients/common/element.h"

enum { MAX_ATTEMPTS = 200, SHORT_K = 16 };

typedef enum axis { AXIS_M, AXIS_N, AXIS_K, AXIS_BATCH, AXIS_COUNT } axis;

/* What a case's sizes are after. The first four stretch that axis. */
typedef enum aim { LONG_M, LONG_N, LONG_K, LONG_BATCH, EDGES, WHOLE_TILES, TINY_K, SPLIT, RMS } aim;

static const struct {
    gs_recipe recipe;
    aim aim;
} round_of_cases[GS_CASES_IN_ROUND] = {
    {GS_RECIPE_INTEGERS, WHOLE_TILES}, {GS_RECIPE_INTEGERS, EDGES},  {GS_RECIPE_INTEGERS, LONG_K},
    {GS_RECIPE_INTEGERS, SPLIT},       {GS_RECIPE_INTEGERS, LONG_M}, {GS_RECIPE_SIGNED, LONG_N},
    {GS_RECIPE_SIGNED, LONG_BATCH},    {GS_RECIPE_SIGNED, TINY_K},   {GS_RECIPE_SIGNED, RMS},
    {GS_RECIPE_POSITIVE, RMS},         {GS_RECIPE_WIDE, TINY_K},     {GS_RECIPE_CANCELLING, EDGES},
    {GS_RECIPE_SUBNORMAL, EDGES},      {GS_RECIPE_SPECIAL, EDGES},   {GS_RECIPE_IDENTITY, EDGES},
    {GS_RECIPE_NO_PRODUCT, EDGES},
};

typedef struct drawing {
    const gs_target *target;
    const gs_kernel *kernel;
    aim aim;
    int64_t tile[AXIS_COUNT], size[AXIS_COUNT];
    uint64_t random;
} drawing;

static int64_t between(drawing *self, int64_t low, int64_t high)
{
    return gs_random_between(&self->random, low, high);
}

static bool one_in(drawing *self, int64_t odds)
{
    return between(self, 1, odds) == 1;
}

static int64_t round_up(int64_t value, int64_t unit)
{
    return gs_ceil_div(value, unit) * unit;
}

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
        size[along] = round_up(size[along], self->tile[along]);
}

/* The simulator is slow and computes whole tiles; elsewhere the host's checking is what takes time. */
static bool is_too_large(const drawing *self)
{
    const int64_t *const size = self->size;
    double work = 1, one_step = 1;
    for (axis along = AXIS_M; along < AXIS_COUNT; along++) {
        work *= (double)(self->target->simulated ? round_up(size[along], self->tile[along]) : size[along]);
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

static gemmsmith_op draw_transpose(drawing *self, bool kernel_transposes)
{
    if (self->kernel->layout == GS_LAYOUT_ANY ? one_in(self, 2) : !kernel_transposes)
        return GEMMSMITH_OP_N;
    return one_in(self, 3) ? GEMMSMITH_OP_C : GEMMSMITH_OP_T;
}

static void draw_scalar(drawing *self, const gs_case *drawn, double value[2])
{
    const gs_format *const format = &gs_formats[drawn->shape.type];
    for (int part = 0; part < format->parts; part++) {
        const bool is_whole = drawn->recipe == GS_RECIPE_INTEGERS || !format->digits;
        const double size =
            is_whole ? (double)between(self, 1, 2) : 0.25 + 1.75 * gs_random_unit(&self->random);
        value[part] = one_in(self, 2) ? size : -size;
    }
}

static void draw_scalars(drawing *self, gs_case *drawn)
{
    gs_shape *const shape = &drawn->shape;
    if (drawn->recipe == GS_RECIPE_IDENTITY || drawn->compares_rms)
        return;
    if (one_in(self, 2))
        draw_scalar(self, drawn, shape->alpha);
    shape->beta[0] = !one_in(self, 3);
    if (shape->beta[0] != 0 && !one_in(self, 3))
        draw_scalar(self, drawn, shape->beta);
    if (drawn->recipe == GS_RECIPE_NO_PRODUCT && drawn->variant % 3 == 2)
        shape->k = 0;
    else if (drawn->recipe == GS_RECIPE_NO_PRODUCT)
        shape->alpha[0] = shape->alpha[1] = 0;
}

/* Gives an operand its leading dimension, stride and margin, with all three keeping it aligned to `unit`. */
static void draw_storage(drawing *self, gs_case *drawn, int operand, int64_t unit)
{
    int64_t *const ld = operand == GS_D ? &drawn->ldd : &drawn->shape.ld[operand];
    int64_t *const stride = operand == GS_D ? &drawn->stride_d : &drawn->shape.stride[operand];
    const gs_extent tight = gs_case_extent(drawn, operand);
    *ld = round_up(tight.ld + (one_in(self, 2) ? 0 : between(self, 1, 9)), unit);
    *stride = round_up(*ld * tight.columns + (one_in(self, 2) ? 0 : between(self, 1, 9)), unit);
    if (one_in(self, 8))
        *stride = operand < GS_C && one_in(self, 2) ? 0 : -*stride;
    const int64_t margin = one_in(self, 2) ? 0 : *ld + between(self, 0, 64);
    const int64_t before = drawn->at_start ? 0 : gs_case_extent(drawn, operand).span;
    drawn->margin[operand] = round_up(before + margin, unit) - before;
}

static void draw_layout(drawing *self, gs_case *drawn)
{
    const gs_kernel *const kernel = self->kernel;
    gs_shape *const shape = &drawn->shape;
    /* Kernels that take any alignment may still have a faster path for a good one. */
    const int64_t favour =
        self->aim == WHOLE_TILES || one_in(self, 4) ? 16 / gs_types[kernel->type].bytes : 1;
    const int64_t unit_a = MAX(kernel->vector_a, favour), unit_b = MAX(kernel->vector_b, favour);
    const int64_t unit_c = favour > 1 || one_in(self, 3) ? MAX(kernel->vector_d, favour) : 1;
    if (!(kernel->flags & GS_KERNEL_RAGGED)) {
        int64_t *const along_a = shape->trans_a == GEMMSMITH_OP_N ? &shape->m : &shape->k;
        int64_t *const along_b = shape->trans_b == GEMMSMITH_OP_N ? &shape->k : &shape->n;
        *along_a = round_up(*along_a, MAX(kernel->vector_a, 1));
        *along_b = round_up(*along_b, MAX(kernel->vector_b, 1));
    }
    shape->m = round_up(shape->m, unit_c > 1 ? MAX(kernel->vector_d, 1) : 1);
    drawn->at_start = one_in(self, 4);
    drawn->d_apart = one_in(self, 4);
    const int64_t units[] = {unit_a, unit_b, unit_c, one_in(self, 4) ? 1 : unit_c};
    for (int operand = 0; operand < GS_CASE_OPERANDS; operand++)
        draw_storage(self, drawn, operand, units[operand]);
}

static uint32_t draw_split(drawing *self, const gs_query *query)
{
    gs_query deep = *query;
    deep.k = 1 << 20;
    uint32_t splits[GS_MAX_SPLIT_CHOICES];
    if (gs_model_splits(self->kernel, &self->target->device->traits, &deep, splits) < 2)
        return 1;
    if (self->aim == SPLIT)
        return (uint32_t)between(self, 2, one_in(self, 2) ? 5 : 40);
    return self->aim >= EDGES && self->aim < RMS && one_in(self, 4) ? (uint32_t)between(self, 2, 4) : 1;
}

static void draw_shape(drawing *self, gs_case *drawn, int attempt)
{
    const gs_kernel *const kernel = self->kernel;
    int64_t *const size = self->size;
    if (self->aim == LONG_M && self->target->runtime && (drawn->variant % 2 || self->target->simulated)) {
        draw_many_tiles(self);
    } else {
        draw_sizes(self);
        shrink(self);
    }
    /* Some kernels take only small or narrow problems, by rules of their own. */
    for (axis along = AXIS_M; attempt >= MAX_ATTEMPTS / 4 && along < AXIS_COUNT; along++)
        size[along] =
            one_in(self, 2) ? size[along] : between(self, 1, MIN(size[along], 1 << between(self, 0, 5)));
    gs_shape *const shape = &drawn->shape;
    *shape = gs_shape_of(kernel->type, size[AXIS_M], size[AXIS_N], MAX(size[AXIS_K], kernel->min_k));
    shape->batch = size[AXIS_BATCH];
    /* Kernels with less accurate sums take long sums only where the result is large. */
    const int64_t side = attempt < MAX_ATTEMPTS / 4 ? 64 : attempt < MAX_ATTEMPTS / 2 ? 192 : 896;
    if (drawn->compares_rms)
        *shape =
            gs_shape_of(kernel->type, side, side,
                        MAX(kernel->min_k, self->target->simulated ? 256 : 256 << drawn->variant % 3 * 2));
    shape->wide_output = one_in(self, 2);
    shape->trans_a = draw_transpose(self, gs_layout_trans_a(kernel->layout));
    shape->trans_b = draw_transpose(self, gs_layout_trans_b(kernel->layout));
    drawn->ldd = drawn->stride_d = GS_TIGHT;
    draw_scalars(self, drawn);
    draw_layout(self, drawn);
}

static gs_query query_of(const gs_target *target, const gs_case *drawn)
{
    /* Only the alignment of these addresses matters. */
    const gs_buffer somewhere = {.data = (char *)((uintptr_t)1 << 30), .bytes = (size_t)1 << 30};
    const gs_buffer buffers[] = {somewhere, somewhere, somewhere, somewhere};
    gs_scalars scalars;
    const gemmsmith_problem problem = gs_case_problem(drawn, buffers, &scalars);
    return gs_query_of(target->handle, &problem);
}

bool gs_case_draw(gs_case *drawn, const gs_target *target, const gs_kernel *kernel, uint32_t seed, int number)
{
    drawing self = {
        .target = target,
        .kernel = kernel,
        .aim = round_of_cases[number % GS_CASES_IN_ROUND].aim,
        .tile = {MAX(kernel->tile_m * MAX(kernel->cluster_m, 1), 1),
                 MAX(kernel->tile_n * MAX(kernel->cluster_n, 1), 1), MAX(kernel->tile_k, 1),
                 MAX(kernel->tile_batch, 1)},
        .random = (uint64_t)seed << 32 | g_str_hash(kernel->name),
    };
    const unsigned first_variant = (unsigned)between(&self, 0, 59);
    self.random = gs_random_next(&self.random) + (uint64_t)number;
    *drawn = (gs_case){
        .recipe = round_of_cases[number % GS_CASES_IN_ROUND].recipe,
        .variant = first_variant + (unsigned)number / GS_CASES_IN_ROUND,
        .data_seed = gs_random_next(&self.random),
        .compares_rms = self.aim == RMS && kernel->flags & GS_KERNEL_EMULATED,
    };
    if (!gs_formats[kernel->type].digits && drawn->recipe != GS_RECIPE_NO_PRODUCT)
        drawn->recipe = GS_RECIPE_INTEGERS;
    if (drawn->recipe == GS_RECIPE_WIDE && one_in(&self, 2))
        self.aim = EDGES;
    drawn->exact = (drawn->recipe == GS_RECIPE_INTEGERS || drawn->recipe == GS_RECIPE_IDENTITY) &&
                   !(kernel->flags & GS_KERNEL_INEXACT);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        draw_shape(&self, drawn, attempt);
        const gs_query query = query_of(target, drawn);
        if (gs_kernel_accepts(kernel, &query)) {
            drawn->split = draw_split(&self, &query);
            return true;
        }
    }
    return false;
}

gs_shape gs_case_output_shape(const gs_case *of)
{
    gs_shape shape = of->shape;
    shape.ld[GS_C] = of->ldd;
    shape.stride[GS_C] = of->stride_d;
    return shape;
}

gs_extent gs_case_extent(const gs_case *of, int operand)
{
    const gs_shape shape = operand == GS_D ? gs_case_output_shape(of) : of->shape;
    return gs_shape_extent(&shape, operand == GS_D ? GS_C : (gs_operand)operand);
}

gemmsmith_type gs_case_type(const gs_case *of, int operand)
{
    return operand < GS_C ? of->shape.type : gs_shape_output_type(&of->shape);
}

gemmsmith_problem gs_case_problem(const gs_case *of, const gs_buffer buffers[GS_CASE_OPERANDS],
                                  gs_scalars *scalars)
{
    char *matrices[GS_CASE_OPERANDS];
    for (int operand = 0; operand < GS_CASE_OPERANDS; operand++) {
        const gs_extent extent = gs_case_extent(of, operand);
        const int64_t size = gs_types[gs_case_type(of, operand)].bytes;
        const int64_t lowest =
            of->at_start ? of->margin[operand] * size
                         : (int64_t)buffers[operand].bytes - (of->margin[operand] + extent.span) * size;
        matrices[operand] = buffers[operand].data + lowest + extent.first * size;
    }
    gemmsmith_problem problem =
        gs_shape_problem(&of->shape, matrices[GS_A], matrices[GS_B], matrices[GS_C], scalars);
    if (of->d_apart)
        problem.d = (gemmsmith_output){matrices[GS_D], of->ldd, of->stride_d};
    return problem;
}
