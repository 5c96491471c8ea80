/* The kernels' contract, in plain loops. */
#include <glib.h>

#include "clients/common/element.h"
#include "tests/library/mock/mock.h"

typedef struct item {
    uint64_t row, column, matrix, split;
} item;

/* Leaves the remainder in *value. */
static uint32_t divide(uint32_t *value, gs_divisor by)
{
    const uint32_t quotient = ((uint32_t)((uint64_t)*value * by.magic >> 32) + *value) >> by.shift;
    *value -= quotient * by.value;
    return quotient;
}

static item locate(const gs_kernel *kernel, const gs_kernel_args *args, uint32_t tile)
{
    uint32_t split = divide(&tile, args->tiles);
    const uint64_t group = divide(&split, args->splits);
    const uint64_t band = divide(&tile, args->band_tiles);
    const uint64_t column = divide(&tile, band == args->last_band ? args->last_band_rows : args->band_rows);
    return (item){(band * args->band_rows.value + tile) * kernel->tile_m * kernel->cluster_m,
                  column * kernel->tile_n * kernel->cluster_n, group * kernel->tile_batch, split};
}

static double load(gemmsmith_type type, uint64_t address, uint64_t index)
{
    return gs_number_load(type, (const void *)address, (int64_t)index);
}

static double sum_at(const gs_kernel *kernel, const gs_kernel_args *args, item at)
{
    double sum = 0;
    if (kernel->driver == GS_DRIVER_REDUCE) {
        for (uint64_t split = 0; split < args->k_steps; split++)
            sum += load(gs_types[kernel->type].compute, args->a,
                        at.row + at.column * args->lda + at.matrix * args->stride_a +
                            split * args->stride_split);
        return sum;
    }
    const bool is_any = kernel->layout == GS_LAYOUT_ANY;
    const bool trans_a = is_any ? args->flags & GS_ARGS_TRANS_A : gs_layout_trans_a(kernel->layout);
    const bool trans_b = is_any ? args->flags & GS_ARGS_TRANS_B : gs_layout_trans_b(kernel->layout);
    const uint64_t k = args->k_steps ? (args->k_steps - 1ULL) * kernel->tile_k + args->k_last : 0;
    const uint64_t share = (uint64_t)args->steps_per_split * kernel->tile_k;
    g_assert(k == 0 || at.split * share < k);
    for (uint64_t p = at.split * share; p < MIN(k, (at.split + 1) * share); p++)
        sum +=
            load(kernel->type, args->a,
                 at.matrix * args->stride_a + (trans_a ? p + at.row * args->lda : at.row + p * args->lda)) *
            load(kernel->type, args->b,
                 at.matrix * args->stride_b +
                     (trans_b ? at.column + p * args->ldb : p + at.column * args->ldb));
    return sum;
}

static void compute(const gs_kernel *kernel, const gs_kernel_args *args, item at)
{
    const gemmsmith_type compute_type = gs_types[kernel->type].compute;
    const gemmsmith_type output = args->flags & GS_ARGS_NARROW_OUTPUT ? kernel->type : compute_type;
    const double beta = gs_number_load(compute_type, args->beta, 0);
    double value = gs_number_load(compute_type, args->alpha, 0) * sum_at(kernel, args, at);
    if (beta != 0)
        value += beta * load(output, args->c, at.row + at.column * args->ldc + at.matrix * args->stride_c);
    const uint64_t index =
        at.row + at.column * args->ldd + at.matrix * args->stride_d + at.split * args->stride_split;
    if (args->flags & GS_ARGS_VECTOR_OUTPUT)
        g_assert((args->d / gs_types[output].bytes + index - at.row) % kernel->vector_d == 0);
    gs_number_store(output, (void *)args->d, (int64_t)index, value);
}

static void repack(const gs_repack_job *job)
{
    for (uint32_t first = 0; first < job->chunks; first += job->column_chunks.value) {
        uint32_t chunk = first, column = divide(&chunk, job->column_chunks);
        const uint64_t matrix = divide(&column, job->columns);
        memcpy((void *)(job->to + 16ULL * first),
               (void *)(job->from + matrix * job->stride + column * job->ld), job->length);
    }
}

void mock_execute(const mock_launch *launch)
{
    const gs_kernel *const kernel = launch->kernel;
    const gs_kernel_args *const args = &launch->args;
    if (args->flags & GS_ARGS_REPACK) {
        repack(&launch->jobs[0]);
        repack(&launch->jobs[1]);
        return;
    }
    const uint32_t clusters = launch->groups / (kernel->cluster_m * kernel->cluster_n);
    g_assert(kernel->flags & GS_KERNEL_PERSISTENT ? clusters <= args->work_items
                                                  : clusters == args->work_items);
    if (mock.idle_kernel && strstr(kernel->name, mock.idle_kernel))
        return;
    for (uint32_t index = 0; index < args->work_items; index++) {
        const item start = locate(kernel, args, index);
        const item end = {MIN(args->m, start.row + kernel->tile_m * kernel->cluster_m),
                          MIN(args->n, start.column + kernel->tile_n * kernel->cluster_n),
                          MIN(args->batch, start.matrix + kernel->tile_batch), 0};
        for (item at = start; at.matrix < end.matrix; at.matrix++)
            for (at.column = start.column; at.column < end.column; at.column++)
                for (at.row = start.row; at.row < end.row; at.row++)
                    compute(kernel, args, at);
    }
}
