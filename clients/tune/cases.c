/* The cases of a contest. They are a pure function of the options, so that every phase has the same ones. */
#include <math.h>

#include "clients/tune/study.h"
#include "library/host/host.h"

enum { SEED = 1, DRAW = 3000, FAR_ONE_IN = 6, PEDANTIC_ONE_IN = 9, HOST_BYTES = 96 << 20 };

static const double given_weight = 8, far_weight = 0.5, pedantic_weight = 0.3;

static uint32_t alignment_of(const gs_shape *shape, gs_operand operand)
{
    const gs_extent extent = gs_shape_extent(shape, operand);
    return gs_alignment_of((uint64_t)(extent.ld | (shape->batch > 1 ? extent.stride : 0)));
}

gs_query gs_shape_query(const gs_shape *shape, bool on_host)
{
    gs_query query = gs_query_tight(shape->type, gs_layout_of(shape->trans_a, shape->trans_b), shape->m,
                                    shape->n, shape->k, shape->batch);
    query.align_a = on_host ? 1 : alignment_of(shape, GS_A);
    query.align_b = on_host ? 1 : alignment_of(shape, GS_B);
    gs_scalars scalars;
    const gemmsmith_problem problem = gs_shape_problem(shape, NULL, NULL, NULL, &scalars);
    query.forms = on_host ? 0 : gs_forms_of(&problem);
    query.reads_c = (!on_host || gs_host_heeds_beta(shape->m, shape->n)) &&
                    !gs_scalar_is_known(&problem, problem.beta, 0);
    for (gs_operand operand = GS_A; operand < GS_MATRIX_COUNT; operand++)
        query.largest_ld = MAX(query.largest_ld, gs_shape_extent(shape, operand).ld);
    return query;
}

/* Of the scalars, speed depends only on whether C is read. Arrays of pointers share the entry of a strided
 * batch, and the library weighs for each call whether its kernel suits them. */
static gs_shape as_timed(gs_shape shape)
{
    shape.batch_form = GEMMSMITH_BATCH_STRIDED;
    shape.alpha[0] = 1;
    shape.beta[0] = shape.beta[0] != 0 || shape.beta[1] != 0;
    shape.alpha[1] = shape.beta[1] = 0;
    return shape;
}

/* Returns the case for a shape, which is new and has no weight unless `known` has it. */
static gs_case *add_case(gs_contest *contest, GHashTable *known, gs_shape shape, uint32_t excluded_flags)
{
    shape = as_timed(shape);
    g_autofree char *description = gs_shape_describe(&shape);
    g_autofree char *key = g_strdup_printf("%s %u", description, excluded_flags);
    gs_case made = {.shape = shape, .query = gs_shape_query(&shape, contest->on_host)};
    made.query.excluded_flags = excluded_flags;
    gs_make_id(made.id, key, strlen(key));
    gs_case *item = g_hash_table_lookup(known, made.id);
    if (!item) {
        made.samples = g_array_new(false, false, sizeof(gs_sample));
        item = g_memdup2(&made, sizeof made);
        g_hash_table_insert(known, item->id, item);
        g_ptr_array_add(contest->cases, item);
    }
    return item;
}

static int heavier_first(const void *left, const void *right)
{
    const gs_case *const a = *(gs_case *const *)left, *const b = *(gs_case *const *)right;
    return (a->weight < b->weight) - (a->weight > b->weight);
}

/* A shape weighs more when it is called more often than others. */
static void add_given(gs_contest *contest, GHashTable *known, const GArray *shapes)
{
    double calls = 0;
    for (guint i = 0; i < shapes->len; i++) {
        const gs_shape *const shape = &g_array_index(shapes, gs_shape, i);
        if (shape->type == contest->type && shape->m > 0 && shape->n > 0 && shape->k > 0 &&
            shape->batch > 0) {
            add_case(contest, known, *shape, 0)->weight += (double)MAX(shape->calls, 1);
            calls += (double)MAX(shape->calls, 1);
        }
    }
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        item->given = true;
        item->weight = given_weight * fmax(0.5, sqrt(item->weight * contest->cases->len / calls));
    }
    g_ptr_array_sort(contest->cases, heavier_first);
}

static int64_t random_size(GRand *random, double most, bool round)
{
    const int64_t size = (int64_t)exp(g_rand_double_range(random, 0.5, log(most)));
    return round ? gs_ceil_div(size, 8) * 8 : size;
}

/* Shapes unlike the given ones keep the model sane for any call. */
static void move_far(gs_shape *shape, GRand *random, bool on_host)
{
    const double most = on_host ? 3000 : 20000;
    const bool round = g_rand_int_range(random, 0, 3) > 0;
    shape->m = random_size(random, most, round);
    shape->n = random_size(random, most, round);
    shape->k = random_size(random, 2 * most, round);
    shape->batch = !on_host && g_rand_int_range(random, 0, 4) == 0 ? random_size(random, 1000, false) : 1;
}

/* A call of about a millisecond on a GPU, or ten on a CPU, says as much as a longer one. */
static bool is_quick(const gs_shape *shape, const gs_arch *arch)
{
    const gs_traits *const device = &arch->typical;
    const double element = gs_types[shape->type].bytes;
    const double bytes =
        element * (double)shape->batch *
        ((double)(shape->m + shape->n) * (double)shape->k + (double)shape->m * (double)shape->n);
    if (arch->vendor == GS_VENDOR_CPU)
        return gs_shape_flops(shape) * element <= 6e9 && bytes <= HOST_BYTES;
    /* The rate of arithmetic falls with the square of the size of a real floating-point element. */
    const double width = shape->type == GEMMSMITH_I8 ? sizeof(float) : fmin(element, sizeof(double));
    return gs_shape_flops(shape) * width * width <= 8e9 * device->units * device->gigahertz &&
           bytes <= 2e5 * device->gigabytes_per_second;
}

/* Halving keeps each size's remainder, and with it the kernels that accept the shape. */
static void shrink(gs_shape *shape, const gs_arch *arch)
{
    while (!is_quick(shape, arch)) {
        int64_t *const sizes[] = {&shape->k, &shape->m, &shape->n, &shape->batch};
        int64_t *largest = sizes[0];
        for (size_t i = 1; i < GS_COUNT(sizes); i++)
            largest = *sizes[i] > *largest ? sizes[i] : largest;
        *largest = *largest < 4 * GS_MAX_ALIGNMENT
                       ? *largest / 2
                       : *largest / 2 / GS_MAX_ALIGNMENT * GS_MAX_ALIGNMENT + *largest % GS_MAX_ALIGNMENT;
    }
}

static bool has_emulation(const gs_contest *contest)
{
    for (guint i = 0; i < contest->candidates->len; i++)
        if (((const gs_candidate *)contest->candidates->pdata[i])->build->kernel.flags & GS_KERNEL_EMULATED)
            return true;
    return false;
}

/* Returns an array of gs_case, with only their shapes, excluded flags and weights set. */
static GArray *draw_neighbours(const gs_contest *contest, size_t count, uint32_t seed)
{
    g_autoptr(GArray) given = g_array_new(false, false, sizeof(gs_shape));
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        gs_shape shape = gs_shape_plain(&item->shape);
        /* A program's own shapes have no class, and round sizes have round neighbours. */
        if (!*shape.class_name && (shape.m | shape.n | shape.k) % 8 == 0 && i % 2 == 0)
            shape.class_name = "mid";
        if (item->given)
            g_array_append_val(given, shape);
    }
    g_autoptr(GArray) drawn = gs_shapes_unseen(given, count, seed);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GArray *const neighbours = g_array_new(false, false, sizeof(gs_case));
    const bool emulates = has_emulation(contest);
    for (guint i = 0; i < drawn->len; i++) {
        const bool far = g_rand_int_range(random, 0, FAR_ONE_IN) == 0;
        const bool pedantic = g_rand_int_range(random, 0, PEDANTIC_ONE_IN) == 0 && emulates;
        gs_case item = {
            .shape = g_array_index(drawn, gs_shape, i),
            .query.excluded_flags = pedantic ? GS_KERNEL_EMULATED : 0,
            .weight = (far ? far_weight : 1) * (pedantic ? pedantic_weight : 1),
        };
        if (far)
            move_far(&item.shape, random, contest->on_host);
        g_array_append_val(neighbours, item);
    }
    return neighbours;
}

static void add_neighbours(gs_contest *contest, GHashTable *known, const gs_tuning *tuning, int first)
{
    const uint32_t seed =
        SEED + (uint32_t)first + (contest->type == GEMMSMITH_F16 ? GEMMSMITH_BF16 : contest->type);
    g_autoptr(GArray) drawn = draw_neighbours(contest, (size_t)MIN(tuning->neighbours - first, DRAW), seed);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    /* The search may get to only the first of them. */
    while (drawn->len > 0) {
        const guint index = (guint)g_rand_int_range(random, 0, (gint32)drawn->len);
        gs_case neighbour = g_array_index(drawn, gs_case, index);
        g_array_remove_index_fast(drawn, index);
        if (!tuning->modelled)
            shrink(&neighbour.shape, tuning->arch);
        gs_case *const item = add_case(contest, known, neighbour.shape, neighbour.query.excluded_flags);
        if (!item->given)
            item->weight = neighbour.weight;
    }
}

size_t gs_count_distinct(const GArray *shapes)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < shapes->len; i++) {
        const gs_shape shape = as_timed(g_array_index(shapes, gs_shape, i));
        g_hash_table_add(seen, gs_shape_describe(&shape));
    }
    return g_hash_table_size(seen);
}

void gs_contest_add_cases(gs_contest *contest, const gs_tuning *tuning)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    add_given(contest, known, tuning->shapes);
    /* In draws of one size, so that a later run with more neighbours keeps those that were timed. */
    for (int first = 0; contest->cases->len > 0 && first < tuning->neighbours; first += DRAW)
        add_neighbours(contest, known, tuning, first);
}
