/* A kernel's first run is on small integers, whose product is known exactly, over more than one tile in each
 * direction. Rows of A and columns of B repeat, which makes the expected result cheap. */
#include <math.h>
#include <stdlib.h>

#include "library/gpu/internal.h"
#include "library/model.h"

enum { ROW_PERIOD = 7, COLUMN_PERIOD = 11, MOST_SIZE = 1024, MOST_BATCH = 33, ALPHA = 2, BETA = -1 };

/* The operands, and then the partial sums, lie in one piece of memory. */
typedef struct trial {
    gs_query query;
    gemmsmith_type compute;
    int parts; /* of an element. Numbers are counted in parts, and so is the depth of the patterns */
    size_t b_offset, c_offset, sums_offset;
    char *host;
} trial;

/* From -2 to 2. */
static int pattern(int64_t line, int64_t depth, int64_t matrix)
{
    const uint64_t mixed = (uint64_t)(line + 31 * depth + 1000003 * matrix + 1) * GS_HASH_MULTIPLIER;
    return (int)((mixed ^ mixed >> 29) * GS_HASH_MULTIPLIER >> 40) % 5 - 2;
}

static int a_value(int64_t row, int64_t depth, int64_t matrix)
{
    return pattern(row % ROW_PERIOD, depth, matrix);
}

static int b_value(int64_t column, int64_t depth, int64_t matrix)
{
    return pattern(ROW_PERIOD + column % COLUMN_PERIOD, depth, matrix);
}

static void put(gemmsmith_type type, void *array, int64_t index, int value)
{
    static const uint16_t f16[] = {0xc000, 0xbc00, 0, 0x3c00, 0x4000},
                          bf16[] = {0xc000, 0xbf80, 0, 0x3f80, 0x4000};
    switch (gs_type_part(type)) {
    case GEMMSMITH_F16: ((uint16_t *)array)[index] = f16[value + 2]; break;
    case GEMMSMITH_BF16: ((uint16_t *)array)[index] = bf16[value + 2]; break;
    case GEMMSMITH_I8: ((int8_t *)array)[index] = (int8_t)value; break;
    case GEMMSMITH_I32: ((int32_t *)array)[index] = value; break;
    case GEMMSMITH_F64: ((double *)array)[index] = value; break;
    default: ((float *)array)[index] = (float)value;
    }
}

static double get(gemmsmith_type type, const void *array, int64_t index)
{
    if (type == GEMMSMITH_I32)
        return ((const int32_t *)array)[index];
    return gs_type_part(type) == GEMMSMITH_F64 ? ((const double *)array)[index]
                                               : ((const float *)array)[index];
}

/* Every vector width divides these sizes. */
static int64_t just_beyond(int64_t size)
{
    return (size / GS_MAX_ALIGNMENT + 1) * GS_MAX_ALIGNMENT;
}

static size_t room_for(int64_t elements, gemmsmith_type type)
{
    return (size_t)gs_ceil_div(elements * gs_types[type].bytes, GS_SCRATCH_ALIGNMENT) * GS_SCRATCH_ALIGNMENT;
}

/* Each size is `shortfall` less than a multiple of every vector width. */
static trial plan_trial(const gs_kernel *kernel, int64_t shortfall)
{
    const int64_t m = just_beyond(gs_min((int64_t)kernel->tile_m * kernel->cluster_m, MOST_SIZE));
    const int64_t n = just_beyond(gs_min((int64_t)kernel->tile_n * kernel->cluster_n, MOST_SIZE));
    const int64_t k = just_beyond(gs_max(2 * (int64_t)kernel->tile_k, kernel->min_k));
    const int64_t batch = gs_min(kernel->tile_batch + 1, MOST_BATCH);
    const gs_layout layout = kernel->layout == GS_LAYOUT_ANY ? GS_LAYOUT_NN : kernel->layout;
    trial planned = {
        .query = gs_query_tight(kernel->type, layout, m - shortfall, n - shortfall, k - shortfall, batch),
        .compute = gs_types[kernel->type].compute,
        .parts = gs_type_parts(kernel->type)};
    planned.b_offset = room_for(m * k * batch, kernel->type);
    planned.c_offset = planned.b_offset + room_for(k * n * batch, kernel->type);
    planned.sums_offset = planned.c_offset + room_for(m * n * batch, planned.compute);
    return planned;
}

static void fill(const trial *test)
{
    const gs_query *const query = &test->query;
    const int64_t m = query->m, n = query->n, k = query->k;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    const int parts = test->parts;
    for (int64_t matrix = 0; matrix < query->batch; matrix++)
        for (int64_t depth = 0; depth < k * parts; depth++) {
            const int64_t p = depth / parts, part = depth % parts;
            for (int64_t i = 0; i < m; i++)
                put(query->type, test->host,
                    (matrix * m * k + (trans_a ? i * k + p : p * m + i)) * parts + part,
                    a_value(i, depth, matrix));
            for (int64_t j = 0; j < n; j++)
                put(query->type, test->host + test->b_offset,
                    (matrix * k * n + (trans_b ? p * n + j : j * k + p)) * parts + part,
                    b_value(j, depth, matrix));
        }
    for (int64_t index = 0; index < m * n * query->batch * parts; index++)
        put(test->compute, test->host + test->c_offset, index, pattern(index, 0, 0));
}

static int sum_of(const trial *test, int row, int column, int64_t matrix, int part)
{
    int sum = 0;
    for (int64_t depth = 0; depth < test->query.k * test->parts; depth++) {
        const bool is_imaginary_square = part == 0 && depth % test->parts == 1;
        sum += (is_imaginary_square ? -1 : 1) * a_value(row, depth, matrix) *
               b_value(column, depth ^ part, matrix);
    }
    return sum;
}

static bool is_right(const trial *test, int64_t matrix, int part, double tolerance)
{
    const gs_query *const query = &test->query;
    int sums[COLUMN_PERIOD][ROW_PERIOD];
    for (int j = 0; j < COLUMN_PERIOD; j++)
        for (int i = 0; i < ROW_PERIOD; i++)
            sums[j][i] = sum_of(test, i, j, matrix, part);
    int64_t index = matrix * query->m * query->n * test->parts + part;
    for (int64_t j = 0; j < query->n; j++)
        for (int64_t i = 0; i < query->m; i++, index += test->parts) {
            const int expected =
                ALPHA * sums[j % COLUMN_PERIOD][i % ROW_PERIOD] + BETA * pattern(index, 0, 0);
            if (!(fabs(get(test->compute, test->host + test->c_offset, index) - expected) <= tolerance))
                return false;
        }
    return true;
}

static gemmsmith_status run_on_device(const gs_gpu *gpu, const gs_route *route, const trial *test,
                                      char *memory)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    const gs_query *const query = &test->query;
    const int64_t m = query->m, n = query->n, k = query->k;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    union {
        float f32;
        double f64[2];
        int32_t i32;
    } alpha = {.f64 = {0}}, beta = {.f64 = {0}};
    put(test->compute, &alpha, 0, ALPHA);
    put(test->compute, &beta, 0, BETA);
    char *const c = memory + test->c_offset;
    const gemmsmith_problem problem = {
        .input_type = query->type,
        .output_type = test->compute,
        .trans_a = trans_a ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .trans_b = trans_b ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .m = m,
        .n = n,
        .k = k,
        .batch = query->batch,
        .alpha = &alpha,
        .beta = &beta,
        .a = {memory, trans_a ? k : m, m * k},
        .b = {memory + test->b_offset, trans_b ? n : k, k * n},
        .c = {c, m, m * n},
        .d = {c, m, m * n},
    };
    int code = runtime->upload(memory, test->host, test->sums_offset, gs_residence_now->test_stream);
    const gemmsmith_status status =
        code ? GEMMSMITH_SUCCESS
             : gs_gpu_launch(gpu, route, &problem, memory + test->sums_offset, gs_residence_now->test_stream);
    if (code == 0 && status == GEMMSMITH_SUCCESS)
        code = runtime->download(test->host + test->c_offset, c, test->sums_offset - test->c_offset,
                                 gs_residence_now->test_stream);
    const int waited = runtime->stream_synchronize(gs_residence_now->test_stream);
    return status != GEMMSMITH_SUCCESS
               ? status
               : gs_gpu_status(gpu, code ? code : waited, "test", route->product->kernel->name);
}

static gemmsmith_status run(gs_gpu *gpu, const gs_route *route, const trial *test)
{
    void *stream = gs_residence_now->test_stream;
    const int code = stream ? 0 : gpu->calls->runtime.stream_create(&stream, GS_STREAM_NON_BLOCKING);
    if (code)
        return gs_gpu_status(gpu, code, "create", "a stream");
    gs_residence_now->test_stream = stream;
    const size_t sums_bytes = route->split > 1 ? route->split * (test->sums_offset - test->c_offset) : 0;
    gs_lease lease;
    gemmsmith_status status =
        gs_scratch_take(gpu, NULL, test->sums_offset + sums_bytes, SIZE_MAX, stream, &lease);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    fill(test);
    status = run_on_device(gpu, route, test, lease.memory);
    gs_scratch_give_back(gpu, &lease);
    return status;
}

gemmsmith_status gs_gpu_self_test(gs_gpu *gpu, const gs_route *route, bool *is_wrong)
{
    const gs_kernel *const kernel = route->product->kernel;
    const char *const name = route->reducer ? route->reducer->kernel->name : kernel->name;
    trial test = plan_trial(kernel, 0);
    if (!gs_kernel_accepts(kernel, &test.query)) /* some are only for unaligned operands */
        test = plan_trial(kernel, 1);
    if (!gs_kernel_accepts(kernel, &test.query))
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s does not accept the problem of its self-test", name);
    if (!(test.host = calloc(test.sums_offset, 1)))
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory to test %s", name);
    const gs_route fitted = {route->product, route->reducer,
                             .split = gs_model_fit_split(kernel, &test.query, route->split)};
    const gemmsmith_status status = run(gpu, &fitted, &test);
    for (int64_t matrix = 0; status == GEMMSMITH_SUCCESS && matrix < test.query.batch; matrix++)
        for (int part = 0; part < test.parts; part++)
            *is_wrong |= !is_right(&test, matrix, part, kernel->flags & GS_KERNEL_INEXACT ? 0.25 : 0);
    free(test.host);
    return *is_wrong ? gs_report(GEMMSMITH_DEVICE_ERROR, "%s: %s gave wrong numbers in its self-test",
                                 gpu->device.spelling, name)
                     : status;
}
