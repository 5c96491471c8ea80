#include "clients/common/workload.h"

#include <math.h>

#include "clients/common/element.h"
#include "clients/common/forms.h"

enum {
    PERIOD = 1048573, /* a prime, so that no leading dimension lines up with it */
    ALIGNMENT = 256,
    BIAS_START = 1009, /* in the sequence, so that the bias is no column of C */
    NAN_RUN = 1 << 12,
    MERGE_BYTES = 64 << 10 /* fetching a gap this long costs less than another transfer */
};

struct gs_pool {
    const gs_target *target;
    gs_data data;
    void *sequences[GS_TYPE_COUNT];
    gs_buffer inputs, outputs, forms, bias;
    gs_buffer mirror; /* of the outputs, on the host */
    gemmsmith_type filled_type;
    size_t filled_bytes;
};

gs_pool *gs_pool_new(const gs_target *target, gs_data data)
{
    gs_pool *pool = g_new(gs_pool, 1);
    *pool = (gs_pool){.target = target, .data = data};
    return pool;
}

void gs_pool_free(gs_pool *pool)
{
    for (int type = 0; type < GS_TYPE_COUNT; type++)
        g_free(pool->sequences[type]);
    gs_buffer_release(&pool->inputs);
    gs_buffer_release(&pool->outputs);
    gs_buffer_release(&pool->forms);
    gs_buffer_release(&pool->bias);
    gs_buffer_release(&pool->mirror);
    g_free(pool);
}

static const void *sequence_of(gs_pool *pool, gemmsmith_type type)
{
    if (!g_once_init_enter(&pool->sequences[type]))
        return pool->sequences[type];
    const gs_format *const format = &gs_formats[type];
    void *const data = g_malloc_n(PERIOD, gs_types[type].bytes);
    uint64_t random = type;
    for (int64_t i = 0; i < PERIOD * format->parts; i++) {
        const double size = gs_random_unit(&random) * (format->digits ? 1 : INT8_MAX);
        const bool negative = pool->data == GS_DATA_SIGNED && gs_random_next(&random) & 1;
        gs_number_store(format->number, data, i, negative ? -size : size);
    }
    g_once_init_leave(&pool->sequences[type], data);
    return data;
}

static size_t element_bytes(const gs_shape *shape, gs_operand operand)
{
    return gs_types[gs_shape_type(shape, operand)].bytes;
}

static bool fill_inputs(gs_pool *pool, gemmsmith_type type, size_t bytes, GError **error)
{
    if (pool->filled_bytes && type == pool->filled_type && bytes <= pool->filled_bytes)
        return true;
    pool->filled_bytes = 0;
    if (!gs_buffer_reserve(&pool->inputs, pool->target, bytes, error) ||
        !gs_target_fill(pool->target, pool->inputs.data, pool->inputs.bytes, sequence_of(pool, type),
                        (size_t)PERIOD * gs_types[type].bytes, error))
        return false;
    pool->filled_type = type;
    pool->filled_bytes = pool->inputs.bytes;
    return true;
}

static bool reads_c(const gs_shape *shape)
{
    return shape->beta[0] != 0 || (gs_formats[shape->type].parts == 2 && shape->beta[1] != 0);
}

bool gs_workload_reset(const gs_workload *workload, int copies, GError **error)
{
    const gemmsmith_type type = gs_shape_output_type(&workload->shape);
    const size_t size = gs_types[type].bytes, bytes = (size_t)(copies * workload->copy_stride[GS_C]) * size;
    char *const memory = workload->pool->outputs.data;
    if (reads_c(&workload->shape))
        return gs_target_fill(workload->target, memory, bytes, sequence_of(workload->pool, type),
                              PERIOD * size, error);
    g_autofree void *run = g_malloc(NAN_RUN * size);
    for (int i = 0; i < NAN_RUN * gs_formats[type].parts; i++)
        gs_number_store(gs_formats[type].number, run, i, NAN);
    return gs_target_fill(workload->target, memory, bytes, run, NAN_RUN * size, error);
}

/* How much traffic empties the cache. */
static size_t cold_bytes(const gs_target *target)
{
    return 2 * ((size_t)target->device->traits.cache_kilobytes << 10);
}

/* Enough that an operand has left the cache before its next use. */
static int copies_for(const gs_target *target, size_t copy_bytes)
{
    if (!target->runtime || target->simulated)
        return 1;
    const size_t cold = cold_bytes(target);
    return (int)CLAMP(gs_ceil_div((int64_t)cold, (int64_t)copy_bytes), 1, GS_MAX_COPIES);
}

bool gs_workload_stays_cached(const gs_workload *workload)
{
    return workload->copy_bytes * (size_t)workload->copies < cold_bytes(workload->target);
}

bool gs_queue_cache_flush(const gs_target *target, GError **error)
{
    const size_t half = MIN(cold_bytes(target), target->workspace.bytes) / 2;
    char *const memory = target->workspace.data;
    return gs_target_check(target, target->runtime->copy(memory + half, memory, half, target->stream), error);
}

/* B follows A in the inputs, and a D that is out of place follows C in the outputs. */
static gs_workload lay_out(gs_pool *pool, const gs_shape *shape)
{
    gs_workload made = {.target = pool->target, .pool = pool, .shape = *shape};
    int64_t room[GS_MATRIX_COUNT];
    for (gs_operand operand = GS_A; operand < GS_MATRIX_COUNT; operand++) {
        const gs_extent extent = gs_shape_extent(shape, operand);
        const int64_t size = (int64_t)element_bytes(shape, operand);
        const int64_t span = operand == GS_D && !shape->out_of_place ? 0 : MAX(extent.span, 1);
        room[operand] = gs_round_up(span * size, ALIGNMENT) / size;
        made.start[operand] = extent.first;
        made.copy_bytes += (size_t)(room[operand] * size);
    }
    made.start[GS_B] += room[GS_A];
    made.start[GS_D] += shape->out_of_place ? room[GS_C] : 0;
    made.copy_stride[GS_A] = made.copy_stride[GS_B] = room[GS_A] + room[GS_B];
    made.copy_stride[GS_C] = made.copy_stride[GS_D] = room[GS_C] + room[GS_D];
    made.copies = copies_for(pool->target, made.copy_bytes);
    return made;
}

static char *address_of(const gs_workload *workload, gs_operand operand, int copy)
{
    const gs_buffer *const buffer = operand < GS_C ? &workload->pool->inputs : &workload->pool->outputs;
    return buffer->data + (size_t)(workload->start[operand] + copy * workload->copy_stride[operand]) *
                              element_bytes(&workload->shape, operand);
}

static gemmsmith_problem on_matrices(gs_workload *workload, int copy)
{
    gemmsmith_problem problem =
        gs_shape_problem(&workload->shape, address_of(workload, GS_A, copy), address_of(workload, GS_B, copy),
                         address_of(workload, GS_C, copy), &workload->scalars);
    problem.d.data = address_of(workload, GS_D, copy);
    return problem;
}

static gs_view bias_of(gs_pool *pool, const gs_shape *shape)
{
    const char *const sequence = sequence_of(pool, gs_shape_output_type(shape));
    return (gs_view){sequence + BIAS_START * element_bytes(shape, GS_C), 0, PERIOD - BIAS_START};
}

static bool place_bias(gs_pool *pool, const gs_shape *shape, GError **error)
{
    const gs_view bias = bias_of(pool, shape);
    const size_t size = element_bytes(shape, GS_C), bytes = (size_t)shape->m * size;
    return gs_buffer_reserve(&pool->bias, pool->target, bytes, error) &&
           gs_target_fill(pool->target, pool->bias.data, bytes, bias.data, (size_t)bias.period * size, error);
}

static bool place_forms(gs_workload *workload, GError **error)
{
    const size_t each = gs_forms_bytes(&workload->shape), bytes = each * (size_t)workload->copies;
    if (!each)
        return true;
    if (!gs_buffer_reserve(&workload->pool->forms, workload->target, bytes, error))
        return false;
    g_autofree char *image = g_malloc0(bytes);
    for (int copy = 0; copy < workload->copies; copy++) {
        const gemmsmith_problem problem = on_matrices(workload, copy);
        gs_forms_write(&workload->shape, &problem, image + (size_t)copy * each);
    }
    return gs_target_upload(workload->target, workload->pool->forms.data, image, bytes, error);
}

static size_t bytes_of_copies(const gs_workload *workload, gs_operand operand)
{
    return (size_t)(workload->copies * workload->copy_stride[operand]) *
           element_bytes(&workload->shape, operand);
}

bool gs_workload_place(gs_workload *workload, gs_pool *pool, const gs_shape *shape, GError **error)
{
    if (!gs_shape_validate(shape, error))
        return false;
    *workload = lay_out(pool, shape);
    return gs_buffer_reserve(&pool->outputs, pool->target, bytes_of_copies(workload, GS_C), error) &&
           fill_inputs(pool, shape->type, bytes_of_copies(workload, GS_A), error) &&
           (!shape->has_bias || place_bias(pool, shape, error)) && place_forms(workload, error);
}

gemmsmith_problem gs_workload_problem(gs_workload *workload, int copy)
{
    const gs_pool *const pool = workload->pool;
    const size_t each = gs_forms_bytes(&workload->shape);
    gemmsmith_problem problem = on_matrices(workload, copy);
    gs_forms_attach(&workload->shape, &problem, each ? pool->forms.data + (size_t)copy * each : NULL,
                    pool->bias.data);
    return problem;
}

gs_reference *gs_workload_reference(const gs_workload *workload, gs_effort effort, bool extended,
                                    GError **error)
{
    const gs_shape *const shape = &workload->shape;
    gs_pool *const pool = workload->pool;
    gs_inputs inputs = {.a = {sequence_of(pool, shape->type), workload->start[GS_A], PERIOD},
                        .b = {sequence_of(pool, shape->type), workload->start[GS_B], PERIOD}};
    if (reads_c(shape))
        inputs.c = (gs_view){sequence_of(pool, gs_shape_output_type(shape)), workload->start[GS_C], PERIOD};
    if (shape->has_bias)
        inputs.bias = bias_of(pool, shape);
    const gs_rules rules = {
        .effort = effort, .random_signs = pool->data == GS_DATA_SIGNED, .extended = extended};
    return gs_reference_new(shape, &inputs, rules, error);
}

gs_reference *gs_pool_reference(gs_pool *pool, const gs_shape *shape, gs_effort effort, bool extended,
                                GError **error)
{
    if (!gs_shape_validate(shape, error))
        return NULL;
    const gs_workload workload = lay_out(pool, shape);
    return gs_workload_reference(&workload, effort, extended, error);
}

/* Downloads the columns that the reference samples to the same offsets from `mirror`. */
static bool fetch_sample(const gs_workload *workload, const gs_reference *reference, char *mirror,
                         GError **error)
{
    const gs_extent extent = gs_shape_extent(&workload->shape, GS_D);
    const int64_t size = (int64_t)element_bytes(&workload->shape, GS_C);
    const char *const device = workload->pool->outputs.data;
    int64_t from = 0, to = 0;
    for (int64_t matrix = 0; matrix < reference->matrices.count; matrix++) {
        for (int64_t j = 0; j < reference->columns.count; j++) {
            const int64_t start =
                size * (workload->start[GS_D] + reference->matrices.at[matrix] * extent.stride +
                        reference->columns.at[j] * extent.ld);
            if (start < to || start > to + MERGE_BYTES) {
                if (!gs_target_start_download(workload->target, mirror + from, device + from,
                                              (size_t)(to - from), error))
                    return false;
                from = start;
            }
            to = start + extent.rows * size;
        }
    }
    return gs_target_download(workload->target, mirror + from, device + from, (size_t)(to - from), error);
}

bool gs_workload_judge(const gs_workload *workload, const gs_reference *reference, gs_verdict *verdict,
                       GError **error)
{
    gs_pool *const pool = workload->pool;
    const char *result = pool->outputs.data;
    if (workload->target->runtime && workload->shape.m) {
        /* Only the pages that a sample touches take memory. */
        static const gs_target host = {0};
        if (!gs_buffer_reserve(&pool->mirror, &host, pool->outputs.bytes, error) ||
            !fetch_sample(workload, reference, pool->mirror.data, error))
            return false;
        result = pool->mirror.data;
    }
    *verdict = gs_reference_judge(reference, result + (address_of(workload, GS_D, 0) - pool->outputs.data));
    return true;
}

bool gs_workload_verify(gs_workload *workload, const gs_contender *contender, const gs_reference *reference,
                        gs_verdict *verdict, GError **error)
{
    const gemmsmith_problem problem = gs_workload_problem(workload, 0);
    return gs_workload_reset(workload, 1, error) && contender->run(contender, &problem, 1, error) &&
           gs_target_wait(workload->target, error) && gs_workload_judge(workload, reference, verdict, error);
}
