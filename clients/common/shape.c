#include "clients/common/shape.h"

#include <inttypes.h>
#include <math.h>

#include "clients/common/element.h"

static const double max_elements = 0x1p40;

const char *const gs_batch_form_names[] = {"strided", "pointers", NULL};
const char *const gs_scalar_location_names[] = {"host", "device", NULL};
const char *const gs_activation_names[] = {"none", "relu", "gelu", NULL};

gs_shape gs_shape_of(gemmsmith_type type, int64_t m, int64_t n, int64_t k)
{
    return (gs_shape){
        .class_name = g_intern_static_string(""),
        .has_type = true,
        .type = type,
        .m = m,
        .n = n,
        .k = k,
        .batch = 1,
        .ld = {GS_TIGHT, GS_TIGHT, GS_TIGHT, GS_TIGHT},
        .stride = {GS_TIGHT, GS_TIGHT, GS_TIGHT, GS_TIGHT},
        .alpha = {1, 0},
    };
}

gs_shape gs_shape_plain(const gs_shape *shape)
{
    gs_shape plain = *shape;
    plain.batch_form = GEMMSMITH_BATCH_STRIDED;
    plain.scalar_location = GEMMSMITH_SCALARS_ON_HOST;
    plain.activation = GEMMSMITH_ACTIVATION_NONE;
    plain.has_bias = plain.out_of_place = false;
    plain.ld[GS_D] = plain.stride[GS_D] = GS_TIGHT;
    return plain;
}

bool gs_type_takes_epilogue(gemmsmith_type type)
{
    return gs_formats[type].digits && gs_formats[type].parts == 1;
}

gemmsmith_type gs_shape_output_type(const gs_shape *shape)
{
    return gs_types[shape->type].bytes == 2 && !shape->wide_output ? shape->type
                                                                   : gs_types[shape->type].compute;
}

gemmsmith_type gs_shape_type(const gs_shape *shape, gs_operand operand)
{
    return operand < GS_C ? shape->type : gs_shape_output_type(shape);
}

static gs_operand matrix_count(const gs_shape *shape)
{
    return shape->out_of_place ? GS_MATRIX_COUNT : GS_OPERAND_COUNT;
}

/* Sets only what cannot overflow. */
static gs_extent matrix_extent(const gs_shape *shape, gs_operand operand)
{
    const int64_t rows = operand == GS_B ? shape->k : shape->m;
    const int64_t columns = operand == GS_A ? shape->k : shape->n;
    const bool transposed =
        operand < GS_C && (operand == GS_A ? shape->trans_a : shape->trans_b) != GEMMSMITH_OP_N;
    gs_extent extent = {.rows = transposed ? columns : rows, .columns = transposed ? rows : columns};
    extent.ld = shape->ld[operand] == GS_TIGHT ? MAX(extent.rows, 1) : shape->ld[operand];
    return extent;
}

gs_extent gs_shape_extent(const gs_shape *shape, gs_operand operand)
{
    operand = operand < matrix_count(shape) ? operand : GS_C;
    gs_extent extent = matrix_extent(shape, operand);
    extent.stride = shape->stride[operand] == GS_TIGHT ? extent.ld * extent.columns : shape->stride[operand];
    if (extent.rows && extent.columns && shape->batch) {
        const int64_t reach = (shape->batch - 1) * ABS(extent.stride);
        extent.first = extent.stride < 0 ? reach : 0;
        extent.span = reach + (extent.columns - 1) * extent.ld + extent.rows;
    }
    return extent;
}

double gs_shape_flops(const gs_shape *shape)
{
    return (gs_formats[shape->type].parts == 2 ? 8 : 2) * (double)shape->m * (double)shape->n *
           (double)shape->k * (double)shape->batch;
}

static bool validate_operand(const gs_shape *shape, gs_operand operand, GError **error)
{
    const gs_extent extent = matrix_extent(shape, operand);
    if (extent.ld < MAX(extent.rows, 1))
        return gs_fail(error, GS_FAULT_INPUT, "ld%c is %" PRId64 ", but must be at least %" PRId64,
                       "abcd"[operand], extent.ld, MAX(extent.rows, 1));
    const double matrix = (double)extent.ld * (double)extent.columns;
    const double stride = shape->stride[operand] == GS_TIGHT ? matrix : fabs((double)shape->stride[operand]);
    if (matrix + stride * (double)MAX(shape->batch - 1, 0) > max_elements)
        return gs_fail(error, GS_FAULT_INPUT, "%c would span more than 2^40 elements", "ABCD"[operand]);
    if (operand >= GS_C && shape->batch > 1 && extent.rows &&
        stride < matrix - (double)(extent.ld - extent.rows))
        return gs_fail(error, GS_FAULT_INPUT, "stride_%c is %" PRId64 ", less than one matrix of %c",
                       "abcd"[operand], shape->stride[operand], "ABCD"[operand]);
    return true;
}

bool gs_shape_validate(const gs_shape *shape, GError **error)
{
    for (gs_operand operand = GS_A; operand < matrix_count(shape); operand++)
        if (!validate_operand(shape, operand, error))
            return false;
    return !gs_shape_has_epilogue(shape) || gs_type_takes_epilogue(shape->type) ||
           gs_fail(error, GS_FAULT_INPUT, "%s takes no bias or activation", gs_types[shape->type].name);
}

gemmsmith_problem gs_shape_problem(const gs_shape *shape, const void *a, const void *b, void *c,
                                   gs_scalars *scalars)
{
    const gs_format *const compute = &gs_formats[gs_types[shape->type].compute];
    for (int part = 0; part < compute->parts; part++) {
        gs_number_store(compute->number, scalars->alpha, part, shape->alpha[part]);
        gs_number_store(compute->number, scalars->beta, part, shape->beta[part]);
    }
    const gs_extent of_a = gs_shape_extent(shape, GS_A), of_b = gs_shape_extent(shape, GS_B);
    const gs_extent of_c = gs_shape_extent(shape, GS_C), of_d = gs_shape_extent(shape, GS_D);
    return (gemmsmith_problem){
        .input_type = shape->type,
        .output_type = gs_shape_output_type(shape),
        .trans_a = shape->trans_a,
        .trans_b = shape->trans_b,
        .m = shape->m,
        .n = shape->n,
        .k = shape->k,
        .batch = shape->batch,
        .alpha = scalars->alpha,
        .beta = scalars->beta,
        .a = {a, of_a.ld, of_a.stride},
        .b = {b, of_b.ld, of_b.stride},
        .c = {c, of_c.ld, of_c.stride},
        .d = {c, of_d.ld, of_d.stride},
        .bias = shape->has_bias ? scalars : NULL,
        .activation = shape->activation,
        .batch_form = shape->batch_form,
        .scalar_location = shape->scalar_location,
    };
}

static void describe_scalar(GString *text, const char *name, const double value[2], double usual)
{
    if (value[0] != usual || value[1] != 0)
        g_string_append_printf(text, " %s %g", name, value[0]);
    if (value[1] != 0)
        g_string_append_printf(text, "%+gi", value[1]);
}

void gs_shape_describe_forms(GString *text, const gs_shape *shape)
{
    if (shape->batch_form == GEMMSMITH_BATCH_POINTERS)
        g_string_append(text, " pointers");
    if (shape->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE)
        g_string_append(text, " device scalars");
    if (shape->out_of_place)
        g_string_append(text, " D apart");
    if (shape->has_bias)
        g_string_append(text, " bias");
    if (shape->activation != GEMMSMITH_ACTIVATION_NONE)
        g_string_append_printf(text, " %s", gs_activation_names[shape->activation]);
}

char *gs_shape_describe(const gs_shape *shape)
{
    GString *text = g_string_new(gs_types[shape->type].name);
    g_string_append_printf(text, " %c%c %" PRId64 "x%" PRId64 "x%" PRId64, "NTC"[shape->trans_a],
                           "NTC"[shape->trans_b], shape->m, shape->n, shape->k);
    if (shape->batch != 1)
        g_string_append_printf(text, " batch %" PRId64, shape->batch);
    for (gs_operand operand = GS_A; operand < matrix_count(shape); operand++) {
        if (shape->ld[operand] != GS_TIGHT)
            g_string_append_printf(text, " ld%c %" PRId64, "abcd"[operand], shape->ld[operand]);
        if (shape->stride[operand] != GS_TIGHT && shape->batch > 1)
            g_string_append_printf(text, " stride_%c %" PRId64, "abcd"[operand], shape->stride[operand]);
    }
    describe_scalar(text, "alpha", shape->alpha, 1);
    describe_scalar(text, "beta", shape->beta, 0);
    if (shape->wide_output && gs_types[shape->type].bytes == 2)
        g_string_append(text, " to f32");
    gs_shape_describe_forms(text, shape);
    return g_string_free(text, false);
}

static int64_t scale_size(int64_t size, bool keep_eights, uint64_t *random)
{
    const int64_t unit = keep_eights && size % 8 == 0 ? 8 : 1;
    const double factor = exp2(2 * gs_random_unit(random) - 1);
    return MAX(llround((double)size * factor / (double)unit), 1) * unit;
}

GArray *gs_shapes_unseen(const GArray *shapes, size_t count, uint32_t seed)
{
    GArray *drawn = g_array_new(false, false, sizeof(gs_shape));
    uint64_t random = seed;
    const double phase = gs_random_unit(&random);
    for (size_t i = 0; i < count; i++) {
        const size_t index = (size_t)(((double)i + phase) * shapes->len / (double)count);
        const gs_shape *const row = &g_array_index(shapes, gs_shape, MIN(index, shapes->len - 1));
        const bool keep_eights = g_ascii_strcasecmp(row->class_name, "large") == 0 ||
                                 g_ascii_strcasecmp(row->class_name, "mid") == 0;
        gs_shape shape = *row;
        for (gs_operand operand = GS_A; operand < GS_MATRIX_COUNT; operand++)
            shape.ld[operand] = shape.stride[operand] = GS_TIGHT;
        shape.m = scale_size(row->m, keep_eights, &random);
        shape.n = scale_size(row->n, keep_eights, &random);
        shape.k = scale_size(row->k, keep_eights, &random);
        shape.trans_a = (gemmsmith_op)gs_random_between(&random, GEMMSMITH_OP_N, GEMMSMITH_OP_T);
        shape.trans_b = (gemmsmith_op)gs_random_between(&random, GEMMSMITH_OP_N, GEMMSMITH_OP_T);
        shape.beta[0] = (double)gs_random_between(&random, 0, 1);
        shape.beta[1] = 0;
        g_array_append_val(drawn, shape);
    }
    return drawn;
}
