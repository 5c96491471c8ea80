/* The kernels' contract, in plain loops. */
#include <complex.h>
#include <glib.h>
#include <math.h>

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

static double complex load(gemmsmith_type type, uint64_t address, uint64_t index)
{
    return gs_element_load(type, (const void *)address, (int64_t)index);
}

/* A real Inf must not meet an imaginary 0. */
static double complex times(gemmsmith_type type, double complex left, double complex right)
{
    return gs_type_is_complex(type) ? left * right : creal(left) * creal(right);
}

static uint64_t entry(const gs_kernel_args *args, uint64_t array, uint64_t matrix)
{
    g_assert(!array || args->flags & GS_ARGS_POINTER_BATCH);
    return array ? ((const uint64_t *)array)[matrix] : 0;
}

static double complex scalar(gemmsmith_type type, const gs_kernel_args *args, const gs_u64 *field)
{
    const uint64_t address = args->flags & GS_ARGS_DEVICE_SCALARS ? field[0] : (uintptr_t)field;
    return address ? load(type, address, 0) : 0;
}

static double complex sum_at(const gs_kernel *kernel, const gs_kernel_args *args, item at)
{
    double complex sum = 0;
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
    const uint64_t a = args->a + entry(args, args->array_a, at.matrix),
                   b = args->b + entry(args, args->array_b, at.matrix);
    g_assert(!args->array_a || kernel->vector_a * kernel->vector_b == 1 ||
             (a | b) % GS_POINTER_ALIGNMENT == 0);
    const uint64_t first = at.split * share, end = MIN(k, first + share);
    const uint64_t a_step = trans_a ? 1 : args->lda, b_step = trans_b ? args->ldb : 1;
    const uint64_t a_start = at.matrix * args->stride_a + at.row * (trans_a ? args->lda : 1);
    const uint64_t b_start = at.matrix * args->stride_b + at.column * (trans_b ? 1 : args->ldb);
    /* The tests spend most of their time here. */
    if (kernel->type == GEMMSMITH_F32) {
        double real = 0;
        for (uint64_t p = first; p < end; p++)
            real += (double)((const float *)a)[(int64_t)(a_start + p * a_step)] *
                    ((const float *)b)[(int64_t)(b_start + p * b_step)];
        return real;
    }
    for (uint64_t p = first; p < end; p++) {
        const double complex left = load(kernel->type, a, a_start + p * a_step);
        const double complex right = load(kernel->type, b, b_start + p * b_step);
        sum += times(kernel->type, args->flags & GS_ARGS_CONJUGATE_A ? conj(left) : left,
                     args->flags & GS_ARGS_CONJUGATE_B ? conj(right) : right);
    }
    return sum;
}

static double activated(uint32_t flags, double x)
{
    if (flags & GS_ARGS_GELU)
        return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
    return x < 0 ? 0 : x;
}

static void compute(const gs_kernel *kernel, const gs_kernel_args *args, item at)
{
    const uint64_t pointers = entry(args, args->array_a, at.matrix) | entry(args, args->array_b, at.matrix);
    if (args->flags & (pointers % GS_POINTER_ALIGNMENT ? GS_ARGS_SKIP_UNALIGNED : GS_ARGS_SKIP_ALIGNED))
        return;
    const gemmsmith_type type = gs_types[kernel->type].compute;
    const gemmsmith_type output = args->flags & GS_ARGS_NARROW_OUTPUT ? kernel->type : type;
    const double complex alpha = scalar(type, args, args->alpha), beta = scalar(type, args, args->beta);
    double complex value = alpha == 0 ? 0 : times(type, alpha, sum_at(kernel, args, at));
    if (beta != 0)
        value += times(type, beta,
                       load(output, args->c + entry(args, args->array_c, at.matrix),
                            at.row + at.column * args->ldc + at.matrix * args->stride_c));
    if (args->flags & GS_ARGS_BIAS)
        value += load(output, args->bias, at.row);
    if (args->flags & (GS_ARGS_RELU | GS_ARGS_GELU))
        value = activated(args->flags, creal(value));
    const uint64_t index =
        at.row + at.column * args->ldd + at.matrix * args->stride_d + at.split * args->stride_split;
    if (args->flags & GS_ARGS_VECTOR_OUTPUT)
        g_assert((args->d / gs_types[output].bytes + index - at.row) % kernel->vector_d == 0);
    gs_element_store(output, (void *)(args->d + entry(args, args->array_d, at.matrix)), (int64_t)index,
                     value);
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
