/* Draws the forms, strides and scalars of cases. */
#include "clients/conform/case.h"

#include "clients/conform/sizes.h"

enum { MAX_ATTEMPTS = 200, MOST_PIECES = 300, PAGE = 1 << 16 };

static const struct {
    gs_recipe recipe;
    aim aim;
    gs_spacing spread;
} round_of_cases[GS_CASES_IN_ROUND] = {
    {GS_RECIPE_INTEGERS, WHOLE_TILES, GS_SPREAD_NONE}, {GS_RECIPE_INTEGERS, EDGES, GS_SPREAD_MATRICES},
    {GS_RECIPE_INTEGERS, LONG_K, GS_SPREAD_NONE},      {GS_RECIPE_INTEGERS, SPLIT, GS_SPREAD_NONE},
    {GS_RECIPE_INTEGERS, LONG_M, GS_SPREAD_NONE},      {GS_RECIPE_SIGNED, LONG_N, GS_SPREAD_NONE},
    {GS_RECIPE_SIGNED, LONG_BATCH, GS_SPREAD_NONE},    {GS_RECIPE_SIGNED, TINY_K, GS_SPREAD_NONE},
    {GS_RECIPE_SIGNED, RMS, GS_SPREAD_NONE},           {GS_RECIPE_POSITIVE, RMS, GS_SPREAD_NONE},
    {GS_RECIPE_WIDE, TINY_K, GS_SPREAD_NONE},          {GS_RECIPE_CANCELLING, EDGES, GS_SPREAD_COLUMNS},
    {GS_RECIPE_SUBNORMAL, EDGES, GS_SPREAD_NONE},      {GS_RECIPE_SPECIAL, EDGES, GS_SPREAD_NONE},
    {GS_RECIPE_IDENTITY, EDGES, GS_SPREAD_NONE},       {GS_RECIPE_NO_PRODUCT, EDGES, GS_SPREAD_NONE},
};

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

/* Half the cases are plain, since that is what kernels have their fastest paths for. */
static void draw_forms(drawing *self, gs_case *drawn, uint32_t allowed)
{
    gs_shape *const shape = &drawn->shape;
    shape->out_of_place = one_in(self, 4);
    /* Another kernel may stand in at unaligned pointers, and rule 2 need not apply to that one. */
    if (drawn->compares_rms)
        allowed &= ~(uint32_t)GS_FORM_POINTERS;
    const uint32_t forms = one_in(self, 2) ? 0 : allowed & (uint32_t)gs_random_next(&self->random);
    shape->batch_form = forms & GS_FORM_POINTERS ? GEMMSMITH_BATCH_POINTERS : GEMMSMITH_BATCH_STRIDED;
    shape->scalar_location =
        forms & GS_FORM_DEVICE_SCALARS ? GEMMSMITH_SCALARS_ON_DEVICE : GEMMSMITH_SCALARS_ON_HOST;
    if (!gs_type_takes_epilogue(shape->type) || drawn->recipe == GS_RECIPE_IDENTITY || drawn->compares_rms)
        return;
    shape->has_bias = forms & GS_FORM_BIAS;
    if (forms & GS_FORM_ACTIVATION)
        shape->activation = drawn->recipe == GS_RECIPE_INTEGERS || one_in(self, 3)
                                ? GEMMSMITH_ACTIVATION_RELU
                                : GEMMSMITH_ACTIVATION_GELU;
}

static void draw_margin(drawing *self, gs_case *drawn, int operand, int64_t unit)
{
    const gs_extent extent = gs_case_extent(drawn, operand);
    const int64_t margin = one_in(self, 2) ? 0 : extent.ld + between(self, 0, 64);
    const int64_t before = drawn->at_start ? 0 : extent.span;
    drawn->margin[operand] = gs_round_up(before + margin, unit) - before;
}

/* Gives an operand its leading dimension, stride and margin, with all three keeping it aligned to `unit`.
 * Pointers, whose alignment the host cannot see, may still lead anywhere. */
static void draw_storage(drawing *self, gs_case *drawn, gs_operand operand, int64_t unit)
{
    int64_t *const ld = &drawn->shape.ld[operand], *const stride = &drawn->shape.stride[operand];
    const gs_extent tight = gs_shape_extent(&drawn->shape, operand);
    *ld = gs_round_up(tight.ld + (one_in(self, 2) ? 0 : between(self, 1, 9)), unit);
    if (drawn->shape.batch_form == GEMMSMITH_BATCH_POINTERS && one_in(self, 3))
        unit = 1;
    *stride = gs_round_up(*ld * tight.columns + (one_in(self, 2) ? 0 : between(self, 1, 9)), unit);
    if (!drawn->spread && one_in(self, 8))
        *stride = operand < GS_C && one_in(self, 2) ? 0 : -*stride;
    draw_margin(self, drawn, (int)operand, unit);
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
        *along_a = gs_round_up(*along_a, MAX(kernel->vector_a, 1));
        *along_b = gs_round_up(*along_b, MAX(kernel->vector_b, 1));
    }
    shape->m = gs_round_up(shape->m, unit_c > 1 ? MAX(kernel->vector_d, 1) : 1);
    drawn->at_start = one_in(self, 4);
    const int64_t units[] = {unit_a, unit_b, unit_c, one_in(self, 4) ? 1 : unit_c};
    for (gs_operand operand = GS_A; operand < (shape->out_of_place ? GS_MATRIX_COUNT : GS_D); operand++)
        draw_storage(self, drawn, operand, units[operand]);
    draw_margin(self, drawn, GS_BIAS, one_in(self, 2) ? 1 : unit_c);
}

static uint32_t draw_split(drawing *self, const gs_query *query)
{
    gs_query deep = *query;
    deep.k = 1 << 20;
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    if (gs_model_runs(self->kernel, &self->target->device->traits, &deep, runs) < 2)
        return 1;
    if (self->aim == SPLIT)
        return (uint32_t)between(self, 2, one_in(self, 2) ? 5 : 40);
    return self->aim >= EDGES && self->aim < RMS && one_in(self, 4) ? (uint32_t)between(self, 2, 4) : 1;
}

static void draw_shape(drawing *self, gs_case *drawn, int attempt, uint32_t forms)
{
    const gs_kernel *const kernel = self->kernel;
    int64_t *const size = self->size;
    if (drawn->kernel)
        gs_sizes_for_tiles(self, drawn->variant);
    else
        gs_sizes_at_large(self);
    /* Some kernels take only small or narrow problems, by rules of their own. */
    for (axis along = AXIS_M; attempt >= MAX_ATTEMPTS / 4 && along < AXIS_COUNT; along++)
        size[along] =
            one_in(self, 2) ? size[along] : between(self, 1, MIN(size[along], 1 << between(self, 0, 5)));
    /* With few columns, neighbours are gigabytes apart. */
    for (axis along = AXIS_M; drawn->spread == GS_SPREAD_COLUMNS && drawn->variant % 2 && along < AXIS_BATCH;
         along++)
        size[along] = between(self, 2, 5);
    gs_shape *const shape = &drawn->shape;
    *shape = gs_shape_of(kernel->type, size[AXIS_M], size[AXIS_N], MAX(size[AXIS_K], kernel->min_k));
    shape->batch = size[AXIS_BATCH];
    if (drawn->spread)
        shape->batch = drawn->spread == GS_SPREAD_COLUMNS ? 1 : CLAMP(shape->batch, 2, MOST_PIECES);
    /* Kernels with less accurate sums take long sums only where the result is large. */
    const int64_t side = attempt < MAX_ATTEMPTS / 4 ? 64 : attempt < MAX_ATTEMPTS / 2 ? 192 : 896;
    if (drawn->compares_rms)
        *shape =
            gs_shape_of(kernel->type, side, side,
                        MAX(kernel->min_k, self->target->simulated ? 256U : 256U << drawn->variant % 3 * 2));
    shape->wide_output = one_in(self, 2);
    shape->trans_a = draw_transpose(self, gs_layout_trans_a(kernel->layout));
    shape->trans_b = draw_transpose(self, gs_layout_trans_b(kernel->layout));
    draw_forms(self, drawn, forms);
    draw_scalars(self, drawn);
    draw_layout(self, drawn);
}

/* Only the alignment of its addresses means anything. */
static gemmsmith_problem sketch_of(const gs_case *drawn, gs_scalars *scalars)
{
    gs_buffer buffers[GS_CASE_OPERANDS];
    for (int i = 0; i < GS_CASE_OPERANDS; i++)
        buffers[i] = (gs_buffer){.data = (char *)((uintptr_t)(i + 1) << 40), .bytes = (size_t)1 << 36};
    return gs_case_problem(drawn, buffers, scalars);
}

static void adopt(gs_case *drawn, gs_solution solution)
{
    drawn->kernel = solution.kernel;
    drawn->split = solution.split;
    drawn->exact = (drawn->recipe == GS_RECIPE_INTEGERS || drawn->recipe == GS_RECIPE_IDENTITY) &&
                   !(drawn->kernel && drawn->kernel->flags & GS_KERNEL_INEXACT);
}

void gs_case_select(gs_case *given, const gs_target *target)
{
    gs_scalars scalars;
    const gemmsmith_problem problem = sketch_of(given, &scalars);
    adopt(given, gs_target_choice(target, &problem));
}

/* Whether the subject takes the case. If so, this settles its kernel and split. */
static bool settle(drawing *self, gs_case *drawn, const gs_contender *subject)
{
    gs_scalars scalars;
    const gemmsmith_problem problem = sketch_of(drawn, &scalars);
    const gs_query query = gs_query_of(self->target->handle, &problem);
    if (drawn->kernel ? !gs_kernel_accepts(drawn->kernel, &query)
                      : subject->refusal && subject->refusal(subject, &problem))
        return false;
    if (drawn->kernel)
        adopt(drawn, (gs_solution){.kernel = drawn->kernel, .split = draw_split(self, &query)});
    else
        gs_case_select(drawn, self->target);
    return true;
}

/* The same for a case that is spread out. It gets the widest gap that the subject takes, which for a kernel
 * with 32-bit offsets is near its limit. */
static bool settle_spread(drawing *self, gs_case *drawn, const gs_contender *subject)
{
    int64_t pieces = 2;
    size_t least = 0;
    for (int i = 0; i < GS_MATRIX_COUNT; i++) {
        const gs_extent extent = gs_case_extent(drawn, i);
        const int64_t elements = extent.span + drawn->margin[i] + extent.ld + GS_GUARD_ELEMENTS;
        pieces = MAX(pieces, gs_case_pieces(drawn, i));
        least = MAX(least, (size_t)elements * gs_types[gs_case_type(drawn, i)].bytes);
    }
    drawn->lane = (size_t)gs_round_up((int64_t)least, PAGE);
    const size_t lanes = GS_MATRIX_COUNT * drawn->lane;
    if (pieces > MOST_PIECES || lanes > GS_SPREAD_BYTES)
        return false;
    for (size_t gap = (GS_SPREAD_BYTES - lanes) / (size_t)(pieces - 1); gap >= lanes; gap -= gap / 4) {
        drawn->gap = gap / PAGE * PAGE;
        if (settle(self, drawn, subject))
            return true;
    }
    return false;
}

/* For a call through selection: a kernel of one of the types that takes anything. */
static gs_kernel any_kernel(drawing *self, uint32_t type_mask)
{
    gs_kernel kernel = {
        .layout = GS_LAYOUT_ANY, .flags = GS_KERNEL_RAGGED, .vector_a = 1, .vector_b = 1, .vector_d = 1};
    do
        kernel.type = (uint32_t)between(self, 0, GS_INPUT_TYPE_COUNT - 1);
    while (!(type_mask >> kernel.type & 1));
    return kernel;
}

static void take_kernel(drawing *self, gs_case *drawn, const gs_kernel *kernel, gs_recipe recipe)
{
    self->kernel = kernel;
    self->tile[AXIS_M] = MAX(kernel->tile_m * MAX(kernel->cluster_m, 1), 1);
    self->tile[AXIS_N] = MAX(kernel->tile_n * MAX(kernel->cluster_n, 1), 1);
    self->tile[AXIS_K] = MAX(kernel->tile_k, 1);
    self->tile[AXIS_BATCH] = MAX(kernel->tile_batch, 1);
    drawn->recipe =
        gs_formats[kernel->type].digits || recipe == GS_RECIPE_NO_PRODUCT ? recipe : GS_RECIPE_INTEGERS;
    drawn->compares_rms = self->aim == RMS && kernel->flags & GS_KERNEL_EMULATED;
}

bool gs_case_draw(gs_case *drawn, const gs_brief *brief, const gs_contender *subject, int number)
{
    const gs_kernel *const forced = subject->solution.kernel;
    const gs_recipe recipe = round_of_cases[number % GS_CASES_IN_ROUND].recipe;
    drawing self = {.target = brief->target,
                    .aim = round_of_cases[number % GS_CASES_IN_ROUND].aim,
                    .random = (uint64_t)brief->seed << 32 | g_str_hash(forced ? forced->name : "")};
    const unsigned first_variant = (unsigned)between(&self, 0, 59);
    self.random = gs_random_next(&self.random) + (uint64_t)number;
    *drawn = (gs_case){.kernel = forced,
                       .variant = first_variant + (unsigned)number / GS_CASES_IN_ROUND,
                       .data_seed = gs_random_next(&self.random)};
    if (recipe == GS_RECIPE_WIDE && one_in(&self, 2))
        self.aim = EDGES;
    /* Such cases take turns on one buffer, so few of the random calls are. */
    const bool may_spread = brief->has_room && (forced || one_in(&self, 8));
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const gs_kernel kernel = forced ? *forced : any_kernel(&self, brief->type_mask);
        take_kernel(&self, drawn, &kernel, recipe);
        drawn->spread = may_spread && attempt < MAX_ATTEMPTS / 8
                            ? round_of_cases[number % GS_CASES_IN_ROUND].spread
                            : GS_SPREAD_NONE;
        draw_shape(&self, drawn, attempt, brief->forms);
        if ((drawn->spread ? settle_spread : settle)(&self, drawn, subject))
            return true;
    }
    return false;
}

gs_extent gs_case_extent(const gs_case *of, int operand)
{
    const int64_t m = of->shape.m;
    return operand == GS_BIAS ? (gs_extent){.rows = m, .columns = 1, .ld = m, .span = m}
                              : gs_shape_extent(&of->shape, (gs_operand)operand);
}

int64_t gs_case_pieces(const gs_case *of, int operand)
{
    if (operand == GS_BIAS || !of->spread)
        return 1;
    return of->spread == GS_SPREAD_COLUMNS ? MAX(gs_case_extent(of, operand).columns, 1) : of->shape.batch;
}

static gs_shape shape_on_device(const gs_case *of)
{
    gs_shape shape = of->shape;
    int64_t *const steps = of->spread == GS_SPREAD_COLUMNS ? shape.ld : shape.stride;
    for (int i = 0; of->spread && i < GS_MATRIX_COUNT; i++)
        steps[i] += (int64_t)of->gap / gs_types[gs_case_type(of, i)].bytes;
    return shape;
}

char *gs_case_describe(const gs_case *of)
{
    const gs_shape shape = shape_on_device(of);
    g_autofree char *call = gs_shape_describe(&shape);
    return g_strdup_printf("%s, split %u, %s", call, of->split, gs_recipe_names[of->recipe]);
}

gemmsmith_type gs_case_type(const gs_case *of, int operand)
{
    return gs_shape_type(&of->shape, (gs_operand)operand);
}

gemmsmith_problem gs_case_problem(const gs_case *of, const gs_buffer buffers[GS_CASE_OPERANDS],
                                  gs_scalars *scalars)
{
    char *matrices[GS_CASE_OPERANDS] = {0};
    for (int operand = 0; operand < GS_CASE_OPERANDS; operand++) {
        if (!gs_case_has(of, operand))
            continue;
        const gs_extent extent = gs_case_extent(of, operand);
        const int64_t size = gs_types[gs_case_type(of, operand)].bytes;
        const int64_t lowest =
            of->at_start ? of->margin[operand] * size
                         : (int64_t)buffers[operand].bytes - (of->margin[operand] + extent.span) * size;
        matrices[operand] = buffers[operand].data + lowest + extent.first * size;
    }
    const gs_shape shape = shape_on_device(of);
    gemmsmith_problem problem =
        gs_shape_problem(&shape, matrices[GS_A], matrices[GS_B], matrices[GS_C], scalars);
    problem.d.data = matrices[of->shape.out_of_place ? GS_D : GS_C];
    problem.bias = matrices[GS_BIAS];
    return problem;
}
