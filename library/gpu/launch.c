/* From a problem to kernel arguments, cut into as many launches as the grid's limits need. */
#include <string.h>

#include "library/cuda/hopper.h"
#include "library/divisor.h"
#include "library/gpu/internal.h"

enum {
    BAND_ROWS = 8,
    OUTPUT_FLAGS = GS_ARGS_NARROW_OUTPUT | GS_ARGS_DEVICE_SCALARS | GS_ARGS_BIAS | GS_ARGS_RELU | GS_ARGS_GELU
};

typedef enum axis { AXIS_M, AXIS_N, AXIS_BATCH, AXIS_COUNT } axis;

/* How many bytes each operand's address moves for one step along an axis. */
typedef struct advance {
    uint64_t a, b, c, d, bias, array;
} advance;

/* One kernel's share of a call. */
typedef struct pass {
    const gs_gpu *gpu;
    const gs_function *function;
    void *stream;
    uint32_t splits;
    uint64_t output_bytes;
    advance advances[AXIS_COUNT];
} pass;

typedef struct region {
    int64_t sizes[AXIS_COUNT];
} region;

static void order_tiles(gs_kernel_args *args, uint32_t rows, uint32_t columns)
{
    const uint32_t bands = (uint32_t)gs_max(1, (rows + BAND_ROWS / 2) / BAND_ROWS);
    const uint32_t band_rows = (rows + bands - 1) / bands;
    args->tiles = gs_divisor_of(rows * columns);
    args->band_rows = gs_divisor_of(band_rows);
    args->band_tiles = gs_divisor_of(band_rows * columns);
    args->last_band = (rows - 1) / band_rows;
    args->last_band_rows = gs_divisor_of(rows - args->last_band * band_rows);
}

static bool suits_vector_output(const pass *work, const gs_kernel_args *args)
{
    const uint64_t counts = args->m | args->ldc | args->ldd | args->stride_c | args->stride_d |
                            (work->splits > 1 ? args->stride_split : 0) |
                            (args->c | args->d) >> __builtin_ctzll(work->output_bytes);
    return counts % work->function->kernel->vector_d == 0;
}

static int launch_whole(const pass *work, gs_kernel_args *args, region part, const int64_t tiles[AXIS_COUNT])
{
    const gs_kernel *const kernel = work->function->kernel;
    args->m = (uint32_t)part.sizes[AXIS_M];
    args->n = (uint32_t)part.sizes[AXIS_N];
    args->batch = (uint32_t)part.sizes[AXIS_BATCH];
    args->work_items = (uint32_t)(tiles[AXIS_M] * tiles[AXIS_N] * tiles[AXIS_BATCH] * work->splits);
    args->splits = gs_divisor_of(work->splits);
    args->flags |= suits_vector_output(work, args) ? GS_ARGS_VECTOR_OUTPUT : 0;
    order_tiles(args, (uint32_t)tiles[AXIS_M], (uint32_t)tiles[AXIS_N]);
    const int64_t clusters = kernel->flags & GS_KERNEL_PERSISTENT
                                 ? gs_min(args->work_items, work->function->resident)
                                 : args->work_items;
    return work->gpu->adaptor->launch(&work->gpu->place, work->function, args,
                                      (uint32_t)clusters * kernel->cluster_m * kernel->cluster_n,
                                      work->stream);
}

/* The axis to cut along, or AXIS_COUNT when one launch will do. */
static axis axis_to_cut(const pass *work, region part, const int64_t tiles[AXIS_COUNT])
{
    const gs_kernel *const kernel = work->function->kernel;
    double groups = (double)work->splits * kernel->cluster_m * kernel->cluster_n;
    axis longest = AXIS_M;
    for (axis along = 0; along < AXIS_COUNT; along++) {
        if (part.sizes[along] > GS_MAX_LAUNCH_SIZE)
            return along;
        groups *= (double)tiles[along];
        if (tiles[along] > tiles[longest])
            longest = along;
    }
    const bool fits =
        groups <= INT32_MAX && groups * kernel->threads <= (double)work->gpu->adaptor->most_threads;
    return fits || tiles[longest] == 1 ? AXIS_COUNT : longest;
}

static int launch_region(const pass *work, gs_kernel_args args, region part)
{
    const gs_kernel *const kernel = work->function->kernel;
    const int64_t tile[AXIS_COUNT] = {(int64_t)kernel->tile_m * kernel->cluster_m,
                                      (int64_t)kernel->tile_n * kernel->cluster_n, kernel->tile_batch};
    int64_t tiles[AXIS_COUNT];
    for (axis along = 0; along < AXIS_COUNT; along++)
        tiles[along] = gs_ceil_div(part.sizes[along], tile[along]);
    const axis along = axis_to_cut(work, part, tiles);
    if (along == AXIS_COUNT)
        return launch_whole(work, &args, part, tiles);

    /* A power of two of tiles keeps the alignment of both parts. */
    const int64_t first = tile[along] << (63 - __builtin_clzll((uint64_t)tiles[along] - 1));
    region head = part;
    head.sizes[along] = first;
    const int code = launch_region(work, args, head);
    const advance *const step = &work->advances[along];
    args.a += (uint64_t)first * step->a;
    args.b += (uint64_t)first * step->b;
    args.c += (uint64_t)first * step->c;
    args.d += (uint64_t)first * step->d;
    gs_u64 *const optional[] = {&args.bias, &args.array_a, &args.array_b, &args.array_c, &args.array_d};
    for (size_t i = 0; i < GS_COUNT(optional); i++)
        if (*optional[i])
            *optional[i] += (uint64_t)first * (optional[i] == &args.bias ? step->bias : step->array);
    part.sizes[along] -= first;
    return code ? code : launch_region(work, args, part);
}

static gemmsmith_status launch_pass(pass *work, const gs_kernel_args *args, const gemmsmith_problem *problem,
                                    uint64_t input_bytes)
{
    const uint64_t in = input_bytes, out = work->output_bytes;
    const uint64_t row_a = args->flags & GS_ARGS_TRANS_A ? args->lda : 1;
    const uint64_t column_b = args->flags & GS_ARGS_TRANS_B ? 1 : args->ldb;
    /* A reducing kernel's A has the shape of D. */
    const uint64_t column_a = work->function->kernel->driver == GS_DRIVER_REDUCE ? args->lda : 0;
    work->advances[AXIS_M] = (advance){row_a * in, 0, out, out, .bias = out};
    work->advances[AXIS_N] = (advance){column_a * in, column_b * in, args->ldc * out, .d = args->ldd * out};
    work->advances[AXIS_BATCH] = (advance){args->stride_a * in, args->stride_b * in, args->stride_c * out,
                                           args->stride_d * out, .array = sizeof(void *)};
    const int code = launch_region(work, *args, (region){{problem->m, problem->n, problem->batch}});
    return gs_gpu_status(work->gpu, code, "launch", work->function->kernel->name);
}

static uint64_t stride_of(const gemmsmith_problem *problem, int64_t stride)
{
    return problem->batch > 1 ? (uint64_t)stride : 0;
}

static uint32_t flags_of(const gemmsmith_problem *problem)
{
    const bool is_complex = gs_type_is_complex(problem->input_type);
    return (problem->trans_a != GEMMSMITH_OP_N ? GS_ARGS_TRANS_A : 0) |
           (problem->trans_b != GEMMSMITH_OP_N ? GS_ARGS_TRANS_B : 0) |
           (is_complex && problem->trans_a == GEMMSMITH_OP_C ? GS_ARGS_CONJUGATE_A : 0) |
           (is_complex && problem->trans_b == GEMMSMITH_OP_C ? GS_ARGS_CONJUGATE_B : 0) |
           (problem->output_type != gs_types[problem->input_type].compute ? GS_ARGS_NARROW_OUTPUT : 0) |
           (problem->batch_form == GEMMSMITH_BATCH_POINTERS ? GS_ARGS_POINTER_BATCH : 0) |
           (problem->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE ? GS_ARGS_DEVICE_SCALARS : 0) |
           (problem->bias ? GS_ARGS_BIAS : 0) |
           (problem->activation == GEMMSMITH_ACTIVATION_RELU ? GS_ARGS_RELU : 0) |
           (problem->activation == GEMMSMITH_ACTIVATION_GELU ? GS_ARGS_GELU : 0);
}

static void write_scalar(const gemmsmith_problem *problem, const void *scalar, gs_u64 field[2])
{
    if (problem->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE)
        field[0] = (uintptr_t)scalar;
    else
        memcpy(field, scalar, gs_types[gs_types[problem->input_type].compute].bytes);
}

static void address_through_arrays(gs_kernel_args *args)
{
    args->array_a = args->k_steps ? args->a : 0;
    args->array_b = args->k_steps ? args->b : 0;
    args->array_c = args->c;
    args->array_d = args->d;
    args->a = args->b = args->c = args->d = 0;
    args->stride_a = args->stride_b = args->stride_c = args->stride_d = 0;
}

static gs_kernel_args arguments_of(const gemmsmith_problem *problem, const gs_kernel *kernel, uint32_t split)
{
    const int64_t k = gs_scalar_is_known(problem, problem->alpha, 0) ? 0 : problem->k;
    const int64_t steps = gs_ceil_div(k, kernel->tile_k);
    /* An unread C may be anything, but it still decides the width of stores. */
    const gemmsmith_input d = {problem->d.data, problem->d.ld, problem->d.stride};
    const gemmsmith_input *const c = gs_scalar_is_known(problem, problem->beta, 0) ? &d : &problem->c;
    gs_kernel_args args = {
        .a = (uintptr_t)problem->a.data,
        .b = (uintptr_t)problem->b.data,
        .c = (uintptr_t)c->data,
        .d = (uintptr_t)d.data,
        .bias = (uintptr_t)problem->bias,
        .lda = (uint64_t)problem->a.ld,
        .ldb = (uint64_t)problem->b.ld,
        .ldc = (uint64_t)c->ld,
        .ldd = (uint64_t)d.ld,
        .stride_a = stride_of(problem, problem->a.stride),
        .stride_b = stride_of(problem, problem->b.stride),
        .stride_c = stride_of(problem, c->stride),
        .stride_d = stride_of(problem, d.stride),
        .k_steps = (uint32_t)steps,
        .k_last = (uint32_t)(k - (steps - 1) * kernel->tile_k),
        .steps_per_split = (uint32_t)gs_ceil_div(steps, split),
        .flags = flags_of(problem),
    };
    /* An empty sum stays 0 even under an infinite alpha. */
    if (k > 0)
        write_scalar(problem, problem->alpha, args.alpha);
    write_scalar(problem, problem->beta, args.beta);
    if (args.flags & GS_ARGS_POINTER_BATCH)
        address_through_arrays(&args);
    return args;
}

static void write_one(gemmsmith_type compute, gs_u64 scalar[2])
{
    const union {
        float f32;
        double f64;
        int32_t i32;
    } ones[] = {[GEMMSMITH_F32] = {.f32 = 1}, [GEMMSMITH_F64] = {.f64 = 1}, [GEMMSMITH_I32] = {.i32 = 1}};
    scalar[0] = scalar[1] = 0;
    memcpy(scalar, &ones[gs_type_part(compute)], gs_types[gs_type_part(compute)].bytes);
}

/* Queues the copies of unaligned operands, and points `args` at them. */
static gemmsmith_status repack(const gs_gpu *gpu, const gs_function *function,
                               const gemmsmith_problem *problem, void *scratch, void *stream,
                               gs_kernel_args *args)
{
    const gs_kernel *const kernel = function->kernel;
    gs_kernel_args copying = gs_hopper_repack(kernel, problem, scratch, args);
    const uint32_t groups = function->resident * kernel->cluster_m * kernel->cluster_n;
    const int code = gpu->adaptor->launch(&gpu->place, function, &copying, groups, stream);
    return gs_gpu_status(gpu, code, "launch", kernel->name);
}

/* `work` and `args` are those of the launch for the aligned matrices. */
static gemmsmith_status launch_pair(pass *work, gs_kernel_args *args, const gs_function *stand_in,
                                    const gemmsmith_problem *problem)
{
    const uint64_t bytes = gs_types[problem->input_type].bytes;
    args->flags |= GS_ARGS_SKIP_UNALIGNED;
    const gemmsmith_status status = launch_pass(work, args, problem, bytes);
    *args = arguments_of(problem, stand_in->kernel, 1);
    args->flags |= GS_ARGS_SKIP_ALIGNED;
    work->function = stand_in;
    return status == GEMMSMITH_SUCCESS ? launch_pass(work, args, problem, bytes) : status;
}

gemmsmith_status gs_gpu_launch(const gs_gpu *gpu, const gs_route *route, const gemmsmith_problem *problem,
                               void *scratch, void *stream)
{
    const gs_type_info *const input = &gs_types[problem->input_type];
    const uint64_t sum_bytes = gs_types[input->compute].bytes,
                   output_bytes = gs_types[problem->output_type].bytes;
    gs_kernel_args args = arguments_of(problem, route->product->kernel, route->split);
    if (route->repack_bytes > 0) {
        const gemmsmith_status status = repack(gpu, route->product, problem, scratch, stream, &args);
        if (status != GEMMSMITH_SUCCESS)
            return status;
        scratch = (char *)scratch + route->repack_bytes;
    }
    pass work = {.gpu = gpu,
                 .function = route->product,
                 .stream = stream,
                 .splits = route->split,
                 .output_bytes = route->split > 1 ? sum_bytes : output_bytes};
    if (route->stand_in)
        return launch_pair(&work, &args, route->stand_in, problem);
    if (route->split == 1)
        return launch_pass(&work, &args, problem, input->bytes);

    gs_kernel_args partial = args;
    partial.c = partial.d = args.a = (uintptr_t)scratch;
    partial.ldc = partial.ldd = args.lda = (uint64_t)problem->m;
    partial.stride_c = partial.stride_d = args.stride_a = stride_of(problem, problem->m * problem->n);
    partial.stride_split = args.stride_split = (uint64_t)(problem->m * problem->n * problem->batch);
    partial.flags &= ~(uint32_t)OUTPUT_FLAGS;
    partial.beta[0] = partial.beta[1] = partial.bias = 0;
    partial.array_c = partial.array_d = args.array_a = args.array_b = 0;
    write_one(input->compute, partial.alpha);
    const gemmsmith_status status = launch_pass(&work, &partial, problem, input->bytes);
    if (status != GEMMSMITH_SUCCESS)
        return status;

    args.k_steps = args.steps_per_split = route->split;
    args.flags &= OUTPUT_FLAGS | GS_ARGS_POINTER_BATCH;
    work = (pass){
        .gpu = gpu, .function = route->reducer, .stream = stream, .splits = 1, .output_bytes = output_bytes};
    return launch_pass(&work, &args, problem, sum_bytes);
}
