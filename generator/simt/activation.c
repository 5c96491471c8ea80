/* GELU's tanh form is x / (1 + 2^t), where t = -2 log2(e) sqrt(2 / pi) (x + 0.044715 x^3). */
#include <math.h>

#include "generator/simt/builder.h"

enum { TAYLOR_TERMS = 13, NEWTON_STEPS = 2, F64_FRACTION_BITS = 52, F32_AT_ONCE = 4 };

/* Beyond this, 1 / (1 + 2^t) counts as 0 or 1. Within it, FP32 holds its first guess. */
static const double LARGEST_EXPONENT = 120;

/* 2^t is 2^whole times a polynomial in the rest. Adding `rounder` leaves `whole` in the lowest bits. */
static gs_ref power_of_two(gs_program *program, gs_ref t)
{
    const double rounder = 0x1.8p52;
    const gs_ref rounded = gs_add(program, t, gs_real(GS_F64, rounder));
    const gs_ref whole = gs_add(program, rounded, gs_real(GS_F64, -rounder));
    const gs_ref rest = gs_add(program, t, gs_negate(program, whole));
    double terms[TAYLOR_TERMS + 1] = {1};
    for (int i = 1; i <= TAYLOR_TERMS; i++)
        terms[i] = terms[i - 1] * M_LN2 / i;
    gs_ref sum = gs_real(GS_F64, terms[TAYLOR_TERMS]);
    for (int i = TAYLOR_TERMS - 1; i >= 0; i--)
        sum = gs_multiply_add(program, sum, rest, gs_real(GS_F64, terms[i]));
    const gs_ref exponent = gs_binary(
        program, GS_OP_SHIFT_LEFT, gs_unary(program, GS_OP_BITS, GS_U64, rounded), gs_int(F64_FRACTION_BITS));
    return gs_unary(program, GS_OP_BITS, GS_F64,
                    gs_add(program, gs_unary(program, GS_OP_BITS, GS_U64, sum), exponent));
}

static gs_ref logistic_f64(gs_program *program, gs_ref t)
{
    const gs_ref one = gs_real(GS_F64, 1), divisor = gs_add(program, power_of_two(program, t), one);
    const gs_ref guess = gs_unary(program, GS_OP_RECIPROCAL, GS_F32, gs_convert(program, GS_F32, divisor));
    const gs_ref negated = gs_negate(program, divisor);
    gs_ref share = gs_convert(program, GS_F64, guess);
    for (int step = 0; step < NEWTON_STEPS; step++)
        share = gs_multiply_add(program, share, gs_multiply_add(program, negated, share, one), share);
    const gs_ref is_none = gs_binary(program, GS_OP_LESS, gs_real(GS_F64, LARGEST_EXPONENT), t);
    share = gs_select_value(program, is_none, gs_real(GS_F64, 0), share);
    const gs_ref is_all = gs_binary(program, GS_OP_LESS, t, gs_real(GS_F64, -LARGEST_EXPONENT));
    return gs_select_value(program, is_all, one, share);
}

static gs_ref gelu(gs_program *program, gs_ref x)
{
    const double linear = -M_LOG2E * M_SQRT2 * M_2_SQRTPI, cubic = 0.044715 * linear;
    const gs_ref square = gs_multiply(program, x, x);
    const gs_ref t = gs_multiply(
        program, x, gs_multiply_add(program, square, gs_real(x.type, cubic), gs_real(x.type, linear)));
    if (x.type == GS_F64)
        return gs_multiply(program, x, logistic_f64(program, t));
    const gs_ref divisor = gs_add(program, gs_unary(program, GS_OP_EXP2, GS_F32, t), gs_real(GS_F32, 1));
    return gs_multiply(program, x, gs_unary(program, GS_OP_RECIPROCAL, GS_F32, divisor));
}

/* Unrolled, GELU would be most of a kernel's code. So a loop takes a few values from the front of the queue
 * and puts their results at its back. */
static void apply_gelu(gs_program *program, const gs_ref *values, int count)
{
    const int at_once = values[0].type == GS_F64 ? 1 : gs_power_dividing(count, count > 16 ? F32_AT_ONCE : 2);
    const gs_ref left = gs_counter(program, gs_int(count / at_once));
    gs_mark(program, GS_OP_LOOP, GS_NONE);
    gs_ref results[F32_AT_ONCE];
    for (int i = 0; i < at_once; i++)
        results[i] = gelu(program, values[i]);
    for (int i = 0; i < count; i++)
        gs_assign(program, values[i],
                  i + at_once < count ? values[i + at_once] : results[i + at_once - count]);
    gs_update(program, GS_OP_SUBTRACT, left, gs_int(1));
    gs_mark(program, GS_OP_END_LOOP, gs_is_nonzero(program, left));
}

void gs_activate(const gs_builder *builder, const gs_ref *values, int count)
{
    gs_program *const program = builder->program;
    gs_if_flags(builder, GS_ARGS_RELU | GS_ARGS_GELU);
    gs_if_flags(builder, GS_ARGS_GELU);
    apply_gelu(program, values, count);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_if_flags(builder, GS_ARGS_RELU);
    const gs_ref zero = gs_real(values[0].type, 0);
    for (int i = 0; i < count; i++) {
        const gs_ref is_negative = gs_binary(program, GS_OP_LESS, values[i], zero);
        gs_assign(program, values[i], gs_select_value(program, is_negative, zero, values[i]));
    }
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}
