/* The data of cases. Each value is a pure function of its place, so one value can mirror another. */
#include <math.h>

#include "clients/common/element.h"
#include "clients/conform/case.h"

const char *const gs_recipe_names[GS_RECIPE_COUNT] = {
    [GS_RECIPE_SIGNED] = "signed data",      [GS_RECIPE_POSITIVE] = "positive data",
    [GS_RECIPE_INTEGERS] = "integers",       [GS_RECIPE_WIDE] = "wide exponents",
    [GS_RECIPE_CANCELLING] = "cancellation", [GS_RECIPE_SUBNORMAL] = "subnormals",
    [GS_RECIPE_SPECIAL] = "Inf and NaN",     [GS_RECIPE_IDENTITY] = "identity",
    [GS_RECIPE_NO_PRODUCT] = "no product",
};

typedef struct source {
    const gs_case *of;
    int operand;
    const gs_format *format;
    double integer_limit;
} source;

/* `line` is the row of op(A) or C, or the column of op(B); `step` runs along k, or over C's columns. */
typedef struct place {
    int64_t matrix, line, step;
    int part;
} place;

static uint64_t random_at(const source *self, place at)
{
    uint64_t state =
        self->of->data_seed ^ ((uint64_t)at.matrix << 44 ^ (uint64_t)at.line << 24 ^ (uint64_t)at.step << 3 ^
                               (uint64_t)(self->operand << 1 | at.part));
    return gs_random_next(&state);
}

static double random_signed(uint64_t *random)
{
    return gs_random_unit(random) * (double)((int)(gs_random_next(random) & 2) - 1);
}

/* From 1/2 to 1 in size. Products just above a power of two lose the most in rounding. */
static double random_significand(uint64_t *random)
{
    const double value = random_signed(random);
    return (copysign(1, value) + value) / 2;
}

/* Shares between A and B the bits that keep |alpha| |A||B| under half the significand's range. */
static double integer_limit(const gs_case *of, int operand)
{
    const gs_format *const input = &gs_formats[of->shape.type];
    if (operand == GS_C || !input->digits)
        return INT8_MAX;
    const int spare = gs_formats[gs_types[of->shape.type].compute].digits - 2 * input->parts -
                      (int)g_bit_storage((gulong)of->shape.k);
    const int shares[] = {spare / 2, spare - 1, 1};
    const int for_a = shares[of->variant % 3];
    return ldexp(1, CLAMP(operand == GS_A ? for_a : spare - for_a, 0, input->digits));
}

static double wide_value(const source *self, place at, uint64_t *random)
{
    enum { BY_LINE, BY_STEP, BY_ENTRY, FORMS };
    const unsigned form = self->of->variant % FORMS;
    /* A narrower spread keeps an emulating kernel on its fast route. */
    const int64_t widest = self->of->data_seed % 3 ? 60 : 20;
    const int64_t spread = self->of->shape.type == GEMMSMITH_F16 ? 7
                           : self->operand == GS_B               ? widest - 4
                                                                 : widest;
    uint64_t shared =
        self->of->data_seed + (uint64_t)(form == BY_LINE ? at.line * 4 + self->operand : at.step);
    const int64_t exponent =
        lrint((2 * gs_random_unit(form == BY_ENTRY ? random : &shared) - 1) * (double)spread);
    return ldexp(random_significand(random),
                 (int)(form == BY_STEP && self->operand == GS_B ? -exponent : exponent));
}

/* The second half of k takes back the first, all but a little. */
static double cancelling_value(const source *self, place at, uint64_t *random)
{
    const int64_t half = self->of->shape.k / 2;
    if (self->operand == GS_C || at.step >= 2 * half)
        return random_signed(random) / 1024;
    const bool mirrors = at.step >= half;
    at.step -= mirrors ? half : 0;
    uint64_t twin = random_at(self, at);
    const double value = gs_random_unit(&twin);
    return mirrors && self->operand == GS_A
               ? -value * (1 + ldexp(random_signed(random), 2 - self->format->digits))
               : value;
}

static double subnormal_value(const source *self, uint64_t *random)
{
    enum { IN_A, IN_B, IN_PRODUCTS, FORMS };
    const unsigned form = self->of->variant % FORMS;
    const gemmsmith_type type = self->of->shape.type;
    /* BF16's may be flushed, so it gets the least normal numbers. */
    const int least = gs_formats[type].min_exponent + (type == GEMMSMITH_BF16 ? 2 : 0);
    if (self->operand == GS_C)
        return ldexp(random_significand(random), least);
    if (form == IN_PRODUCTS)
        return ldexp(random_significand(random), least / 2 - 2);
    if ((form == IN_A) == (self->operand == GS_A))
        return ldexp(random_significand(random),
                     least - (type == GEMMSMITH_BF16 ? 0 : (int)gs_random_between(random, 0, 3)));
    return ldexp(random_significand(random), self->of->data_seed % 2 ? 0 : -least / 2);
}

/* About one line in eight has an Inf or a NaN, so that most results stay finite. Zeros turn Inf into NaN. */
static double special_value(const source *self, uint64_t *random)
{
    static const double specials[] = {INFINITY, -INFINITY, INFINITY, NAN};
    if (gs_random_between(random, 0, self->operand == GS_C ? 50 : 8 * self->of->shape.k) == 0)
        return specials[gs_random_between(random, 0, GS_COUNT(specials) - 1)];
    return gs_random_between(random, 0, 7) ? random_signed(random) : 0;
}

/* One operand picks a single element of each line of the other, as the identity does at any size. */
static double identity_value(const source *self, place at, uint64_t *random)
{
    const gs_format *const format = self->format;
    if (self->operand == (self->of->data_seed % 3 ? GS_B : GS_A))
        return at.part == 0 && at.step == at.line % self->of->shape.k;
    if (self->of->variant % 2 == 0 || gs_random_between(random, 0, 3))
        return ldexp(random_significand(random), (int)gs_random_between(random, -10, 10));
    const double sign = copysign(1, random_signed(random));
    const double normal = ldexp(1, format->min_exponent);
    const bool may_flush = self->of->shape.type == GEMMSMITH_BF16;
    const double extremes[] = {format->max,
                               format->max * fabs(random_significand(random)),
                               normal,
                               normal * (1 + gs_random_unit(random)),
                               normal * gs_random_unit(random),
                               gs_format_tiniest(format)};
    return sign * extremes[gs_random_between(random, 0, may_flush ? 3 : 5)];
}

static double value_at(const source *self, place at)
{
    uint64_t random = random_at(self, at);
    switch (self->of->recipe) {
    case GS_RECIPE_POSITIVE: return gs_random_unit(&random);
    case GS_RECIPE_INTEGERS: return (double)(int64_t)(random_signed(&random) * (self->integer_limit + 1));
    case GS_RECIPE_WIDE: return wide_value(self, at, &random);
    case GS_RECIPE_CANCELLING: return cancelling_value(self, at, &random);
    case GS_RECIPE_SUBNORMAL: return subnormal_value(self, &random);
    case GS_RECIPE_SPECIAL: return special_value(self, &random);
    case GS_RECIPE_IDENTITY: return identity_value(self, at, &random);
    default: return random_signed(&random) * (self->format->digits ? 1 : INT8_MAX);
    }
}

void gs_case_fill(const gs_case *of, int operand, void *matrix)
{
    const gs_shape *const shape = &of->shape;
    const gs_extent extent = gs_case_extent(of, operand);
    const gs_format *const format = &gs_formats[gs_case_type(of, operand)];
    /* The bias has the values of one more matrix of C. */
    const bool is_bias = operand == GS_BIAS;
    const int role = is_bias ? GS_C : operand;
    const int64_t first = is_bias ? shape->batch : 0, end = shape->batch + is_bias;
    const source self = {
        .of = of, .operand = role, .format = format, .integer_limit = integer_limit(of, role)};
    const double *const factor = operand < GS_C ? shape->alpha : shape->beta;
    const bool is_read = is_bias || (operand != GS_D && (factor[0] != 0 || factor[1] != 0));
    const bool rows_are_lines = operand == GS_B ? shape->trans_b != GEMMSMITH_OP_N
                                                : operand != GS_A || shape->trans_a == GEMMSMITH_OP_N;
    const size_t size = gs_types[gs_case_type(of, operand)].bytes;
    for (int64_t b = first; b < end && extent.span; b++) {
        for (int64_t j = 0; j < extent.columns; j++) {
            char *const column = (char *)matrix + (b * extent.stride + j * extent.ld) * (int64_t)size;
            /* All ones is a NaN in every floating type. */
            if (!is_read)
                memset(column, 0xff, (size_t)extent.rows * size);
            for (int64_t i = 0; is_read && i < extent.rows; i++)
                for (int part = 0; part < format->parts; part++)
                    gs_number_store(
                        format->number, column, i * format->parts + part,
                        value_at(&self, (place){b, rows_are_lines ? i : j, rows_are_lines ? j : i, part}));
        }
    }
}
