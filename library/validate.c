#include <inttypes.h>

#include "library/handle.h"

#define REFUSE(...) gs_report(GEMMSMITH_INVALID_ARGUMENT, __VA_ARGS__)

/* One operand as it is stored. */
typedef struct operand {
    char letter;
    gemmsmith_input at;
    int64_t rows, columns;
    gemmsmith_type type;
    bool is_used;
} operand;

static gemmsmith_status check_kinds(const gemmsmith_problem *problem)
{
    const struct {
        const char *name;
        unsigned value, most;
    } fields[] = {
        {"input_type", problem->input_type, GS_INPUT_TYPE_COUNT - 1},
        {"output_type", problem->output_type, GS_TYPE_COUNT - 1},
        {"trans_a", problem->trans_a, GEMMSMITH_OP_C},
        {"trans_b", problem->trans_b, GEMMSMITH_OP_C},
        {"activation", problem->activation, GEMMSMITH_ACTIVATION_GELU},
        {"batch_form", problem->batch_form, GEMMSMITH_BATCH_POINTERS},
        {"scalar_location", problem->scalar_location, GEMMSMITH_SCALARS_ON_DEVICE},
    };
#pragma GCC unroll 7
    for (size_t i = 0; i < GS_COUNT(fields); i++)
        if (fields[i].value > fields[i].most)
            return REFUSE("%s is %d; it must be from 0 to %u", fields[i].name, (int)fields[i].value,
                          fields[i].most);
    const gs_type_info *const input = &gs_types[problem->input_type];
    if (problem->output_type != input->compute &&
        (problem->output_type != problem->input_type || input->bytes != 2))
        return REFUSE("output_type is %s, which does not go with %s inputs",
                      gs_types[problem->output_type].name, input->name);
    return GEMMSMITH_SUCCESS;
}

static gemmsmith_status check_address(const char *name, const void *address, uint32_t bytes)
{
    return (uintptr_t)address & (bytes - 1)
               ? REFUSE("%s is %p; it must be a multiple of %u bytes", name, address, bytes)
               : GEMMSMITH_SUCCESS;
}

static gemmsmith_status check_forms(const gemmsmith_problem *problem)
{
    const gemmsmith_type type = problem->input_type;
    if ((problem->bias || problem->activation) && (gs_type_is_complex(type) || type == GEMMSMITH_I8))
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s is only for real floating types, not for %s",
                         problem->bias ? "bias" : "activation", gs_types[type].name);
    const gemmsmith_status status =
        check_address("bias", problem->bias, gs_types[problem->output_type].bytes);
    if (status != GEMMSMITH_SUCCESS || problem->scalar_location == GEMMSMITH_SCALARS_ON_HOST)
        return status;
    const uint32_t bytes = gs_types[gs_type_part(gs_types[type].compute)].bytes;
    return (uintptr_t)problem->alpha & (bytes - 1) ? check_address("alpha", problem->alpha, bytes)
                                                   : check_address("beta", problem->beta, bytes);
}

static gemmsmith_status check_sizes(const gemmsmith_problem *problem)
{
    const int64_t sizes[] = {problem->m, problem->n, problem->k, problem->batch};
    static const char *const names[] = {"m", "n", "k", "batch"};
#pragma GCC unroll 4
    for (size_t i = 0; i < GS_COUNT(sizes); i++)
        if (sizes[i] < 0)
            return REFUSE("%s is %" PRId64 "; it must not be negative", names[i], sizes[i]);
    if (!problem->alpha || !problem->beta)
        return REFUSE("%s is null", problem->alpha ? "beta" : "alpha");
    return GEMMSMITH_SUCCESS;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

GS_INLINE bool spans_too_much(const operand *matrix, int64_t batch)
{
    int64_t one, others, all;
    return __builtin_mul_overflow(matrix->columns - 1, matrix->at.ld, &one) ||
           __builtin_add_overflow(one, matrix->rows, &one) ||
           __builtin_mul_overflow(batch - 1, magnitude(matrix->at.stride), &others) ||
           __builtin_add_overflow(one, others, &all) ||
           __builtin_mul_overflow(all, gs_types[matrix->type].bytes, &all);
}

GS_INLINE gemmsmith_status check_operand(const operand *matrix, int64_t batch, bool is_array)
{
    const char letter = matrix->letter;
    const uint32_t bytes = is_array ? sizeof(void *) : gs_types[gs_type_part(matrix->type)].bytes;
    if (matrix->at.ld < gs_max(matrix->rows, 1))
        return REFUSE("ld%c is %" PRId64 "; it must be at least %" PRId64, letter, matrix->at.ld,
                      gs_max(matrix->rows, 1));
    if (!matrix->is_used)
        return GEMMSMITH_SUCCESS;
    if (!matrix->at.data)
        return REFUSE("%c is null", letter);
    if ((uintptr_t)matrix->at.data & (bytes - 1))
        return check_address((char[]){letter, '\0'}, matrix->at.data, bytes);
    if (spans_too_much(matrix, batch))
        return REFUSE("%c spans 2^63 bytes or more, with ld%c %" PRId64 " and stride_%c %" PRId64, letter,
                      letter, matrix->at.ld, letter, matrix->at.stride);
    return GEMMSMITH_SUCCESS;
}

/* Matrices may interleave, so a short stride alone proves nothing. All lie alike, so it is enough to compare
 * the first with those that start near one of its columns. */
static bool matrices_overlap(const operand *matrix, uint64_t batch)
{
    const uint64_t stride = magnitude(matrix->at.stride), ld = (uint64_t)matrix->at.ld;
    const uint64_t rows = (uint64_t)matrix->rows, columns = (uint64_t)matrix->columns;
    for (uint64_t other = 1; other < batch;) {
        const uint64_t column = other * stride / ld, row = other * stride % ld;
        if (column >= columns)
            return false;
        if (row < rows)
            return true;
        if (ld - row < rows)
            return column + 1 < columns;
        other = ((column + 1) * ld - rows) / stride + 1;
    }
    return false;
}

static gemmsmith_status check_operands(const gemmsmith_problem *problem)
{
    const bool is_array = problem->batch_form == GEMMSMITH_BATCH_POINTERS;
    /* Of a batch in arrays, no more can be checked than of one matrix. */
    const int64_t m = problem->m, n = problem->n, k = problem->k,
                  batch = is_array ? problem->batch > 0 : problem->batch;
    const bool writes = m > 0 && n > 0 && batch > 0, is_in_place = problem->c.data == problem->d.data;
    const bool reads_inputs = writes && k > 0 && !gs_scalar_is_known(problem, problem->alpha, 0);
    const bool reads_c = writes && !gs_scalar_is_known(problem, problem->beta, 0);
    const bool plain_a = problem->trans_a == GEMMSMITH_OP_N, plain_b = problem->trans_b == GEMMSMITH_OP_N;
    const bool d_is_c = is_in_place && problem->c.ld == problem->d.ld &&
                        (batch < 2 || problem->c.stride == problem->d.stride);
    const gemmsmith_input output = {problem->d.data, problem->d.ld, problem->d.stride};
    const operand a = {'a', problem->a, plain_a ? m : k, plain_a ? k : m, problem->input_type, reads_inputs};
    const operand b = {'b', problem->b, plain_b ? k : n, plain_b ? n : k, problem->input_type, reads_inputs};
    const operand c = {'c', problem->c, m, n, problem->output_type, reads_c};
    const operand d = {d_is_c ? 'c' : 'd', output, m, n, problem->output_type, writes};
    gemmsmith_status status;
    if ((status = check_operand(&a, batch, is_array)) || (status = check_operand(&b, batch, is_array)) ||
        (status = check_operand(&d, batch, is_array)) ||
        (reads_c && !d_is_c && (status = check_operand(&c, batch, is_array))))
        return status;
    if (reads_c && is_in_place && !d_is_c)
        return REFUSE("d has the address of c, so ldd and stride_d must equal ldc and stride_c");
    if (writes && batch > 1 && matrices_overlap(&d, (uint64_t)batch))
        return REFUSE("stride_%c is %" PRId64 ", so the results of the batch would overlap", d.letter,
                      d.at.stride);
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gs_validate(const gemmsmith_problem *problem)
{
    if (!problem)
        return REFUSE("problem is null");
    gemmsmith_status status = check_kinds(problem);
    if (status == GEMMSMITH_SUCCESS)
        status = check_sizes(problem);
    if (status == GEMMSMITH_SUCCESS && gs_forms_of(problem))
        status = check_forms(problem);
    return status == GEMMSMITH_SUCCESS ? check_operands(problem) : status;
}
