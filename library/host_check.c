#include "library/host_check.h"

#include <stdlib.h>
#include <string.h>

#include "library/host/host.h"
#include "library/status.h"

enum { LONG_SIDE = 37, SHORT_SIDE = 3, DEPTH = 67, WIDEST_ELEMENT = 16 };

typedef struct operands {
    char inputs[(LONG_SIDE + 1) * DEPTH * WIDEST_ELEMENT]; /* B starts a little after A */
    char results[2][LONG_SIDE * LONG_SIDE * WIDEST_ELEMENT];
} operands;

typedef union number {
    uint16_t narrow;
    int8_t i8;
    int32_t i32;
    float f32[2];
    double f64[2];
} number;

static const number zero = {.f64 = {0, 0}},
                    ones[GS_TYPE_COUNT] = {
                        [GEMMSMITH_F32] = {.f32 = {1}},       [GEMMSMITH_F64] = {.f64 = {1}},
                        [GEMMSMITH_C32] = {.f32 = {1, 1}},    [GEMMSMITH_C64] = {.f64 = {1, 1}},
                        [GEMMSMITH_F16] = {.narrow = 0x3c00}, [GEMMSMITH_BF16] = {.narrow = 0x3f80},
                        [GEMMSMITH_I8] = {.i8 = 1},           [GEMMSMITH_I32] = {.i32 = 1},
};

/* Each family takes only some shapes and transposes. */
static bool find_problem(const gs_kernel *kernel, gs_query *query)
{
    for (int sides = 0; sides < 4; sides++)
        for (gs_layout layout = 0; layout < GS_LAYOUT_ANY; layout++) {
            *query = gs_query_tight(kernel->type, layout, sides & 2 ? SHORT_SIDE : LONG_SIDE,
                                    sides & 1 ? SHORT_SIDE : LONG_SIDE, DEPTH, 1);
            if (gs_kernel_accepts(kernel, query))
                return true;
        }
    return false;
}

static gemmsmith_status multiply(const gs_solution *solution, const gs_query *query, const char *inputs,
                                 void *result)
{
    const gs_type_info *const type = &gs_types[query->type];
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    const gemmsmith_problem problem = {
        .input_type = query->type,
        .output_type = type->compute,
        .trans_a = trans_a ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .trans_b = trans_b ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .m = query->m,
        .n = query->n,
        .k = query->k,
        .batch = 1,
        .alpha = &ones[type->compute],
        .beta = &zero,
        .a = {inputs, trans_a ? query->k : query->m, 0},
        .b = {inputs + 5 * type->bytes, trans_b ? query->n : query->k, 0},
        .c = {result, query->m, 0},
        .d = {result, query->m, 0},
    };
    return gs_host_run(&problem, solution);
}

/* As bytes, but for the sign of a floating zero. */
static bool are_equal(gemmsmith_type type, const void *left, const void *right, int64_t count)
{
    if (type == GEMMSMITH_I32)
        return memcmp(left, right, (size_t)count * sizeof(int32_t)) == 0;
    const bool is_double = gs_type_part(type) == GEMMSMITH_F64;
    for (int64_t i = 0; i < count * gs_types[type].bytes / (is_double ? 8 : 4); i++)
        if (is_double ? ((const double *)left)[i] != ((const double *)right)[i]
                      : ((const float *)left)[i] != ((const float *)right)[i])
            return false;
    return true;
}

gemmsmith_status gs_host_check(const gs_catalog *builtin, const gs_catalog *catalog, const gs_kernel *kernel)
{
    gs_query query;
    gs_solution generic;
    if (!find_problem(kernel, &query) || !gs_select_generic(builtin, &query, &generic))
        return GEMMSMITH_SUCCESS;
    operands *const data = calloc(1, sizeof *data);
    if (!data)
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory to test %s", kernel->name);
    const size_t bytes = gs_types[query.type].bytes;
    for (uint64_t i = 0; i < sizeof data->inputs / WIDEST_ELEMENT; i++)
        if (i * i * GS_HASH_MULTIPLIER >> 63)
            memcpy(data->inputs + i * bytes, &ones[query.type], bytes);
    gemmsmith_status status = multiply(&generic, &query, data->inputs, data->results[0]);
    if (status == GEMMSMITH_SUCCESS)
        status = multiply(&(gs_solution){catalog, kernel, 1}, &query, data->inputs, data->results[1]);
    if (status == GEMMSMITH_SUCCESS &&
        !are_equal(gs_types[query.type].compute, data->results[0], data->results[1], query.m * query.n))
        status =
            gs_report(GEMMSMITH_DEVICE_ERROR, "cpu: %s gave wrong numbers in its self-test", kernel->name);
    free(data);
    return status;
}
