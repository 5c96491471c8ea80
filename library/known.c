/* Rows of A and columns of B repeat, which makes the expected result cheap. */
#include "library/known.h"

#include <math.h>
#include <stdlib.h>

enum { ROW_PERIOD = 7, COLUMN_PERIOD = 11, ALPHA = 2, BETA = -1, OPERAND_ALIGNMENT = 256 };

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

static size_t room_for(int64_t elements, gemmsmith_type type)
{
    return (size_t)gs_round_up(elements * gs_types[type].bytes, OPERAND_ALIGNMENT);
}

static void fill(const gs_known *test)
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

static int sum_of(const gs_known *test, int row, int column, int64_t matrix, int part)
{
    int sum = 0;
    for (int64_t depth = 0; depth < test->query.k * test->parts; depth++) {
        const bool is_imaginary_square = part == 0 && depth % test->parts == 1;
        sum += (is_imaginary_square ? -1 : 1) * a_value(row, depth, matrix) *
               b_value(column, depth ^ part, matrix);
    }
    return sum;
}

static bool is_right(const gs_known *test, int64_t matrix, int part, double tolerance)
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

bool gs_known_make(gs_known *test, const gs_query *query)
{
    const int64_t m = query->m, n = query->n, k = query->k, batch = query->batch;
    *test = (gs_known){
        .query = *query, .compute = gs_types[query->type].compute, .parts = gs_type_parts(query->type)};
    test->b_offset = room_for(m * k * batch, query->type);
    test->c_offset = test->b_offset + room_for(k * n * batch, query->type);
    test->bytes = test->c_offset + room_for(m * n * batch, test->compute);
    put(test->compute, &test->alpha, 0, ALPHA);
    put(test->compute, &test->beta, 0, BETA);
    if ((test->host = calloc(test->bytes, 1)))
        fill(test);
    return test->host;
}

gemmsmith_problem gs_known_problem(const gs_known *test, char *memory)
{
    const gs_query *const query = &test->query;
    const int64_t m = query->m, n = query->n, k = query->k;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    char *const c = memory + test->c_offset;
    return (gemmsmith_problem){
        .input_type = query->type,
        .output_type = test->compute,
        .trans_a = trans_a ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .trans_b = trans_b ? GEMMSMITH_OP_T : GEMMSMITH_OP_N,
        .m = m,
        .n = n,
        .k = k,
        .batch = query->batch,
        .alpha = &test->alpha,
        .beta = &test->beta,
        .a = {memory, trans_a ? k : m, m * k},
        .b = {memory + test->b_offset, trans_b ? n : k, k * n},
        .c = {c, m, m * n},
        .d = {c, m, m * n},
    };
}

bool gs_known_is_right(const gs_known *test, double tolerance)
{
    for (int64_t matrix = 0; matrix < test->query.batch; matrix++)
        for (int part = 0; part < test->parts; part++)
            if (!is_right(test, matrix, part, tolerance))
                return false;
    return true;
}
