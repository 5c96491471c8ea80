#include "clients/common/workload.h"

#include <math.h>

#include "clients/common/element.h"

enum {
    PERIOD = 1048573, /* a prime, so that no leading dimension lines up with it */
    ALIGNMENT = 256,
    NAN_RUN = 1 << 14,
    MERGE_BYTES = 64 << 10 /* fetching a gap this long costs less than another transfer */
};

struct gs_pool {
    const gs_target *target;
    gs_data data;
    void *sequences[GS_TYPE_COUNT];
    gs_buffer inputs, outputs;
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
    gs_buffer_release(&pool->mirror);
    g_free(pool);
}

static const void *sequence_of(gs_pool *pool, gemmsmith_type type)
{
    if (pool->sequences[type])
        return pool->sequences[type];
    const gs_format *const format = &gs_formats[type];
    void *const data = g_malloc_n(PERIOD, gs_types[type].bytes);
    uint64_t random = type;
    for (int64_t i = 0; i < PERIOD * format->parts; i++) {
        const double size = gs_random_unit(&random) * (format->digits ? 1 : INT8_MAX);
        const bool negative = pool->data == GS_DATA_SIGNED && gs_random_next(&random) & 1;
        gs_number_store(format->number, data, i, negative ? -size : size);
    }
    return pool->sequences[type] = data;
}

static size_t element_bytes(const gs_shape *shape, gs_operand operand)
{
    return gs_types[operand == GS_C ? gs_shape_output_type(shape) : shape->type].bytes;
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

/* Enough that an operand has left the cache before its next use. */
static int copies_for(const gs_target *target, size_t copy_bytes)
{
    if (!target->runtime || target->simulated)
        return 1;
    const size_t cold = gs_cold_bytes(target);
    return (int)CLAMP((cold + copy_bytes - 1) / copy_bytes, 1, GS_MAX_COPIES);
}

size_t gs_cold_bytes(const gs_target *target)
{
    return 2 * ((size_t)target->device->traits.cache_kilobytes << 10);
}

bool gs_workload_place(gs_workload *workload, gs_pool *pool, const gs_shape *shape, GError **error)
{
    if (!gs_shape_validate(shape, error))
        return false;
    *workload = (gs_workload){.target = pool->target, .pool = pool, .shape = *shape};
    int64_t room[GS_OPERAND_COUNT];
    for (gs_operand operand = GS_A; operand < GS_OPERAND_COUNT; operand++) {
        const gs_extent extent = gs_shape_extent(shape, operand);
        const int64_t size = (int64_t)element_bytes(shape, operand);
        room[operand] = gs_ceil_div(MAX(extent.span, 1) * size, ALIGNMENT) * ALIGNMENT / size;
        workload->start[operand] = extent.first;
        workload->copy_bytes += (size_t)(room[operand] * size);
    }
    workload->start[GS_B] += room[GS_A];
    workload->copy_stride[GS_A] = workload->copy_stride[GS_B] = room[GS_A] + room[GS_B];
    workload->copy_stride[GS_C] = room[GS_C];
    workload->copies = copies_for(pool->target, workload->copy_bytes);
    const size_t inputs =
        (size_t)(workload->copies * workload->copy_stride[GS_A]) * element_bytes(shape, GS_A);
    const size_t outputs = (size_t)(workload->copies * room[GS_C]) * element_bytes(shape, GS_C);
    return gs_buffer_reserve(&pool->outputs, pool->target, outputs, error) &&
           fill_inputs(pool, shape->type, inputs, error);
}

static char *address_of(const gs_workload *workload, gs_operand operand, int copy)
{
    const gs_buffer *const buffer = operand == GS_C ? &workload->pool->outputs : &workload->pool->inputs;
    return buffer->data + (size_t)(workload->start[operand] + copy * workload->copy_stride[operand]) *
                              element_bytes(&workload->shape, operand);
}

gemmsmith_problem gs_workload_problem(gs_workload *workload, int copy)
{
    return gs_shape_problem(&workload->shape, address_of(workload, GS_A, copy),
                            address_of(workload, GS_B, copy), address_of(workload, GS_C, copy),
                            &workload->scalars);
}

gs_reference *gs_workload_reference(const gs_workload *workload, gs_effort effort, bool extended,
                                    GError **error)
{
    const gs_shape *const shape = &workload->shape;
    const void *const inputs = sequence_of(workload->pool, shape->type);
    const void *const c = reads_c(shape) ? sequence_of(workload->pool, gs_shape_output_type(shape)) : NULL;
    const gs_view views[] = {{inputs, workload->start[GS_A], PERIOD},
                             {inputs, workload->start[GS_B], PERIOD},
                             {c, workload->start[GS_C], PERIOD}};
    const gs_rules rules = {
        .effort = effort, .random_signs = workload->pool->data == GS_DATA_SIGNED, .extended = extended};
    return gs_reference_new(shape, views, rules, error);
}

/* Downloads the columns that the reference samples to the same offsets from `mirror`. */
static bool fetch_sample(const gs_workload *workload, const gs_reference *reference, char *mirror,
                         GError **error)
{
    const gs_extent extent = gs_shape_extent(&workload->shape, GS_C);
    const int64_t size = (int64_t)element_bytes(&workload->shape, GS_C);
    const char *const device = workload->pool->outputs.data;
    int64_t from = 0, to = 0;
    for (int64_t matrix = 0; matrix < reference->matrices.count; matrix++) {
        for (int64_t j = 0; j < reference->columns.count; j++) {
            const int64_t start = size * (extent.first + reference->matrices.at[matrix] * extent.stride +
                                          reference->columns.at[j] * extent.ld);
            if (start < to || start > to + MERGE_BYTES) {
                if (!gs_target_download(workload->target, mirror + from, device + from, (size_t)(to - from),
                                        error))
                    return false;
                from = start;
            }
            to = start + extent.rows * size;
        }
    }
    return gs_target_download(workload->target, mirror + from, device + from, (size_t)(to - from), error);
}

bool gs_workload_verify(gs_workload *workload, const gs_contender *contender, const gs_reference *reference,
                        gs_verdict *verdict, GError **error)
{
    const gemmsmith_problem problem = gs_workload_problem(workload, 0);
    if (!gs_workload_reset(workload, 1, error) || !contender->run(contender, &problem, 1, error) ||
        !gs_target_wait(workload->target, error))
        return false;
    gs_pool *const pool = workload->pool;
    const char *result = pool->outputs.data;
    if (workload->target->runtime && problem.m) {
        /* Only the pages that a sample touches take memory. */
        static const gs_target host = {0};
        if (!gs_buffer_reserve(&pool->mirror, &host, pool->outputs.bytes, error) ||
            !fetch_sample(workload, reference, pool->mirror.data, error))
            return false;
        result = pool->mirror.data;
    }
    *verdict = gs_reference_judge(reference, result + ((char *)problem.d.data - pool->outputs.data));
    return true;
}
