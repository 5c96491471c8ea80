/* MFMA and WMMA: D = A B + C over the registers of a whole wave. */
#include "clients/sim/numbers.h"
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <float.h>
#include <stdlib.h>

enum { MOST_SIDE = 32, MOST_DEPTH = 64 };

/* An item is an element's index among those that one lane holds of the operand. */
typedef struct place {
    unsigned lane, item;
} place;

/* Wave64 hands the second half of a wave32 lane's items to the lane 32 further on. */
static place widen(place narrow, unsigned lanes)
{
    return lanes == 32 ? narrow : (place){narrow.lane + narrow.item / 4 * 32, narrow.item % 4};
}

/* Of A's element (i, k), and likewise of B's (k, i). */
static place factor_place(const sim_wave *wave, const sim_matrix *matrix, unsigned block, unsigned i,
                          unsigned k)
{
    if (sim_is(wave->target, GFX11))
        return (place){i, k};
    if (sim_is(wave->target, RDNA4))
        return widen(matrix->input == I8 ? (place){i + k / 8 * 16, k % 8}
                                         : (place){i + k / 4 % 2 * 16, k % 4 + k / 8 * 4},
                     wave->lanes);
    const unsigned items = (unsigned)(matrix->k * matrix->m * matrix->blocks) / 64;
    return (place){i + matrix->m * (block + matrix->blocks * (k / items)), k % items};
}

static place sum_place(const sim_wave *wave, const sim_matrix *matrix, unsigned block, unsigned i, unsigned j)
{
    if (sim_is(wave->target, GFX11))
        return (place){(16 * i + j) % wave->lanes, (16 * i + j) / wave->lanes};
    if (sim_is(wave->target, RDNA4))
        return widen((place){j + i / 8 * 16, i % 8}, wave->lanes);
    if (matrix->output == F64)
        return (place){j + 4 * block + 16 * (i % 4), i / 4};
    /* Strips of four rows, block after block, fill the lanes and then the next four registers. */
    const unsigned position = (block * matrix->m + i) / 4 * matrix->n + j;
    return (place){position % 64, position / 64 * 4 + i % 4};
}

static uint64_t element(sim_wave *wave, const sim_operand *operand, sim_type type, place at)
{
    if (operand->reg < REG_VECTOR)
        return sim_scalar(wave, operand);
    const unsigned bits = sim_type_bits(type), reg = operand->reg + at.item * bits / 32;
    const uint64_t high = bits == 64 ? sim_vector(wave, reg + 1)[at.lane] : 0;
    return (high << 32 | sim_vector(wave, reg)[at.lane]) >> at.item * bits % 32 & low_bits(bits);
}

static double factor_value(const sim_wave *wave, sim_type type, uint64_t bits, bool is_unsigned)
{
    const bool flush = sim_is(wave->target, FLUSHES_MATRIX_HALVES);
    switch (type) {
    case I8: return (double)(is_unsigned ? (int64_t)bits : sign_extend(bits, 8));
    case F16: return flush_below(f16_value(bits), flush ? 0x1p-14F : 0);
    case BF16: return flush_below(bf16_value(bits), flush ? FLT_MIN : 0);
    case F32: return flush_below(f32_value(bits), sim_flushes(wave, F32) ? FLT_MIN : 0);
    default: return f64_value(bits);
    }
}

static void read_factors(sim_wave *wave, const sim_matrix *matrix, unsigned block, bool is_b,
                         double values[][MOST_SIDE])
{
    for (unsigned k = 0; k < matrix->k; k++)
        for (unsigned i = 0; i < matrix->m; i++) {
            const place at = factor_place(wave, matrix, block, i, k);
            const uint64_t bits = element(wave, is_b ? &matrix->b : &matrix->a, matrix->input, at);
            values[k][i] =
                factor_value(wave, matrix->input, bits, is_b ? matrix->unsigned_b : matrix->unsigned_a);
        }
}

static void check_copies(sim_wave *wave, const sim_operand *factor)
{
    for (unsigned reg = factor->reg; reg < factor->reg + factor->count; reg++)
        if (memcmp(sim_vector(wave, reg), sim_vector(wave, reg) + 16,
                   (wave->lanes - 16) * sizeof(uint32_t)) != 0)
            sim_fault(wave, "each 16 lanes must hold the same A and B, but they differ in v%u",
                      reg - REG_VECTOR);
}

/* f32 and f64 round after each product. Narrow types round once, which real hardware only comes close to. */
WITH_HOST_FMA static void add_products(const sim_matrix *matrix, double a, const double *b, double *sums)
{
    if (matrix->input == F32)
        for (size_t j = 0; j < matrix->n; j++)
            sums[j] = fmaf((float)a, (float)b[j], (float)sums[j]);
    else
        for (size_t j = 0; j < matrix->n; j++)
            sums[j] = fma(a, b[j], sums[j]);
}

static void multiply_block(sim_wave *wave, const sim_matrix *matrix, unsigned block,
                           uint64_t results[][SIM_MAX_LANES])
{
    const sim_type type = matrix->output;
    double a[MOST_DEPTH][MOST_SIDE], b[MOST_DEPTH][MOST_SIDE], sums[MOST_SIDE];
    place places[MOST_SIDE];
    read_factors(wave, matrix, block, false, a);
    read_factors(wave, matrix, block, true, b);
    for (unsigned i = 0; i < matrix->m; i++) {
        for (unsigned j = 0; j < matrix->n; j++) {
            places[j] = sum_place(wave, matrix, block, i, j);
            const uint64_t bits = element(wave, &matrix->c, type, places[j]);
            sums[j] = type == F64 ? f64_value(bits) : type == F32 ? f32_value(bits) : (double)(int32_t)bits;
        }
        for (unsigned k = 0; k < matrix->k; k++)
            add_products(matrix, a[k][i], b[k], sums);
        for (unsigned j = 0; j < matrix->n; j++)
            results[places[j].item][places[j].lane] = type == F64   ? f64_bits(sums[j])
                                                      : type == F32 ? f32_bits((float)sums[j])
                                                                    : (uint64_t)(int64_t)sums[j];
    }
}

static void run_matrix(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_matrix *matrix = &instruction->matrix;
    const unsigned words = sim_type_bits(matrix->output) / 32;
    uint64_t results[32][SIM_MAX_LANES];
    if (sim_exec(wave) != low_bits(wave->lanes))
        sim_fault(wave, "a matrix instruction needs every lane active");
    if (sim_is(wave->target, GFX11)) {
        check_copies(wave, &matrix->a);
        check_copies(wave, &matrix->b);
    }
    for (unsigned block = 0; block < matrix->blocks; block++)
        multiply_block(wave, matrix, block, results);
    for (unsigned i = 0; i < matrix->d.count; i++)
        for (unsigned lane = 0; lane < wave->lanes; lane++)
            sim_vector(wave, matrix->d.reg + i)[lane] =
                (uint32_t)(results[i / words][lane] >> i % words * 32);
}

/* Reads a name's tail, such as "32x32x8f16", "16x16x4_4b_bf16" or "16x16x16_iu8". */
static bool decode_shape(char *text, sim_matrix *matrix)
{
    static const struct {
        const char *name;
        sim_type type;
    } inputs[] = {{"f16", F16}, {"bf16", BF16}, {"bf16_1k", BF16}, {"f32", F32},
                  {"f64", F64}, {"i8", I8},     {"iu8", I8}};
    matrix->m = (uint8_t)strtoul(text, &text, 10);
    matrix->n = (uint8_t)strtoul(text + 1, &text, 10);
    matrix->k = (uint8_t)strtoul(text + 1, &text, 10);
    const char *blocks = strstr(text, "b_"), *type = blocks ? blocks + 2 : text + (*text == '_');
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        if (!strcmp(type, inputs[i].name))
            matrix->input = inputs[i].type;
    return matrix->input != NONE;
}

static uint8_t passes_of(const sim_target *target, const sim_matrix *matrix)
{
    if (matrix->input == F64)
        return matrix->m == 4 ? 4 : sim_is(target, CDNA4) ? 16 : 8;
    const bool twice_as_fast = sim_is(target, GFX94) && matrix->blocks == 1 && matrix->input != F32;
    return twice_as_fast ? matrix->m / 4 : matrix->m / 2;
}

static uint32_t unit_of(const sim_target *target, const sim_matrix *matrix)
{
    if (sim_is(target, RDNA))
        return IS_WMMA;
    if (matrix->input == F64)
        return matrix->m == 4 ? IS_DGEMM4 : IS_DGEMM16;
    return (matrix->input == F32 && sim_is(target, GFX94) ? IS_SGEMM : IS_XDL) |
           (matrix->passes == 2 ? IS_TWO_PASS : 0);
}

bool sim_decode_matrix(sim_syntax *syntax, sim_instruction *instruction)
{
    char name[64];
    g_strlcpy(name, syntax->name, sizeof name);
    if (!sim_cut(name, "v_mfma_") && !sim_cut(name, "v_wmma_"))
        return false;
    sim_matrix *matrix = &instruction->matrix;
    *matrix = (sim_matrix){.d = syntax->operands[0], .a = syntax->operands[1], .b = syntax->operands[2]};
    matrix->output = sim_cut(name, "i32_")   ? I32
                     : sim_cut(name, "f64_") ? F64
                     : sim_cut(name, "f32_") ? F32
                                             : NONE;
    if (!matrix->output || !decode_shape(name, matrix))
        return false;
    matrix->c = sim_typed(syntax->operands[3], matrix->output);
    matrix->blocks = (uint8_t)(matrix->d.count * syntax->lanes * 32 / sim_type_bits(matrix->output) /
                               matrix->m / matrix->n);
    matrix->passes = passes_of(syntax->target, matrix);
    if (strstr(name, "iu8")) {
        const unsigned signs = sim_modifier_bits(syntax, "neg_lo", 0);
        matrix->unsigned_a = !(signs & 1);
        matrix->unsigned_b = !(signs & 2);
    }
    instruction->run = run_matrix;
    instruction->classes = IS_VALU | IS_MULTIPLY_ADD | unit_of(syntax->target, matrix);
    sim_add_use(instruction, matrix->d, WRITES);
    sim_add_use(instruction, matrix->a, READS_FACTOR);
    sim_add_use(instruction, matrix->b, READS_FACTOR);
    sim_add_use(instruction, matrix->c, READS_ADDEND);
    return matrix->a.count && matrix->b.count;
}
