#include "tests/clients/faulty.h"

#include <complex.h>
#include <math.h>

#include "clients/common/element.h"

typedef struct call {
    const gemmsmith_problem *problem;
    fault planted;
    const gs_format *input, *compute, *output;
    double complex alpha, beta;
} call;

/* C's own product would put a NaN into the imaginary part of a real Inf. */
static double complex multiply(const call *self, double complex x, double complex y)
{
    return self->input->parts == 2 ? x * y : creal(x) * creal(y);
}

static double truncate_to(double value, int digits)
{
    int exponent;
    const double significand = frexp(value, &exponent);
    return isfinite(value) ? ldexp(trunc(ldexp(significand, digits)), exponent - digits) : value;
}

static double complex round_sum(const call *self, double complex sum, int64_t step)
{
    if (self->planted == TRUNCATES_SUMS && step % 8 == 0)
        return truncate_to(creal(sum), self->compute->digits);
    const gemmsmith_type number =
        self->planted == SUMS_NARROWLY ? self->input->number : self->compute->number;
    return __builtin_complex(gs_number_round(number, creal(sum)), gs_number_round(number, cimag(sum)));
}

static double complex spoil_a(const call *self, double complex a)
{
    const double size = cabs(a);
    switch (self->planted) {
    case LOSES_LAST_BIT_OF_A: return truncate_to(creal(a), self->input->digits - 1);
    case FLUSHES_INPUTS: return size < ldexp(1, self->input->min_exponent) ? 0 : a;
    case DROPS_SMALL_ENTRIES: return size < 0x1p-40 && size > 0x1p-70 ? 0 : a;
    case SATURATES_LARGE_VALUES: return isfinite(size) && size > self->input->max * 0.999 ? a * INFINITY : a;
    default: return a;
    }
}

static double complex element_of(const call *self, const gemmsmith_input *of, gemmsmith_op op, int64_t matrix,
                                 int64_t row, int64_t column)
{
    const int64_t index = op == GEMMSMITH_OP_N ? row + column * of->ld : column + row * of->ld;
    const double complex value =
        gs_element_load(self->problem->input_type, of->data, matrix * of->stride + index);
    return op == GEMMSMITH_OP_C && self->planted != IGNORES_CONJUGATION ? conj(value) : value;
}

static double complex dot(const call *self, int64_t matrix, int64_t i, int64_t j)
{
    const gemmsmith_problem *const p = self->problem;
    gemmsmith_input of_a = p->a;
    if (self->planted == ASSUMES_TIGHT_STRIDE && of_a.stride > 0)
        of_a.stride = of_a.ld * (p->trans_a == GEMMSMITH_OP_N ? p->k : p->m);
    double complex sum = 0;
    for (int64_t l = 0; l < p->k - (self->planted == DROPS_ODD_LAST_STEP && p->k % 2); l++) {
        const double complex a = spoil_a(self, element_of(self, &of_a, p->trans_a, matrix, i, l));
        const double complex b = element_of(self, &p->b, p->trans_b, matrix, l, j);
        if (self->planted != SKIPS_ZEROS || b != 0)
            sum = round_sum(self, sum + multiply(self, a, b), l);
    }
    if (self->planted == READS_PAST_K && p->trans_a != GEMMSMITH_OP_N && p->k && i + 1 < p->m &&
        p->a.ld > p->k)
        sum += 0 * element_of(self, &p->a, p->trans_a, matrix, i, p->k);
    return sum;
}

static double finish(const call *self, double x, int64_t i, int64_t j)
{
    const gemmsmith_problem *const p = self->problem;
    if (p->bias && !(self->planted == DROPS_BIAS_WITHOUT_PRODUCT && self->alpha == 0))
        x += creal(
            gs_element_load(p->output_type, p->bias, self->planted == ADDS_BIAS_BY_COLUMN ? j % p->m : i));
    if (p->activation == GEMMSMITH_ACTIVATION_RELU)
        return x < 0 || (self->planted == RELU_LOSES_NAN && isnan(x)) ? 0 : x;
    if (p->activation != GEMMSMITH_ACTIVATION_GELU)
        return x;
    const double z = sqrt(2 / M_PI) * (x + 0.044715 * x * x * x);
    return x / 2 *
           (1 + (self->planted == GELU_BY_ERF      ? erf(x / sqrt(2))
                 : self->planted == GELU_IN_SINGLE ? tanhf((float)z)
                                                   : tanh(z)));
}

static void compute_element(const call *self, int64_t matrix, int64_t i, int64_t j)
{
    const gemmsmith_problem *const p = self->problem;
    double complex value = 0;
    if (self->alpha != 0 || self->planted == READS_A_AT_ALPHA_0)
        value = multiply(self, self->alpha, dot(self, matrix, i, j));
    const int64_t ldc = self->planted == USES_LDD_FOR_C ? MIN(p->c.ld, p->d.ld) : p->c.ld;
    if (self->beta != 0 || self->planted == READS_C_AT_BETA_0)
        value += multiply(self, self->beta,
                          gs_element_load(p->output_type, p->c.data, matrix * p->c.stride + i + j * ldc));
    value = __builtin_complex(finish(self, creal(value), i, j), cimag(value));
    if (self->planted == TRUNCATES_OUTPUT)
        value = truncate_to(creal(value), self->output->digits);
    if (self->planted == FLUSHES_OUTPUT && cabs(value) < ldexp(1, self->output->min_exponent))
        value = 0;
    gs_element_store(p->output_type, p->d.data, matrix * p->d.stride + i + j * p->d.ld, value);
}

static void write_astray(const call *self)
{
    const gemmsmith_problem *const p = self->problem;
    if (self->planted == WRITES_INTO_PADDING && p->d.ld > p->m && p->n > 1)
        gs_number_store(self->output->number, p->d.data, p->m, 0);
    if (self->planted == WRITES_BEFORE_D && (uintptr_t)p->d.data % 4096)
        gs_number_store(self->output->number, p->d.data, -1, 0);
    if (self->planted == WRITES_INTO_B && p->k)
        gs_number_store(self->input->number, (void *)(uintptr_t)p->b.data, 0, 0.123);
}

static void run_strided(const gemmsmith_problem *p, fault planted)
{
    const gemmsmith_type compute = gs_types[p->input_type].compute;
    const call self = {p,
                       planted,
                       &gs_formats[p->input_type],
                       &gs_formats[compute],
                       &gs_formats[p->output_type],
                       gs_element_load(compute, p->alpha, 0),
                       gs_element_load(compute, p->beta, 0)};
    for (int64_t at = 0; at < p->m * p->n * p->batch - (self.planted == SKIPS_LAST_ELEMENT); at++)
        compute_element(&self, at / p->m / p->n, at % p->m, at / p->m % p->n);
    write_astray(&self);
}

static bool run(const gs_contender *contender, const gemmsmith_problem *p, int64_t repeats, GError **error)
{
    (void)repeats, (void)error;
    const fault planted = (fault)GPOINTER_TO_INT(contender->state);
    if (p->batch_form == GEMMSMITH_BATCH_STRIDED)
        run_strided(p, planted);
    for (int64_t i = 0; p->batch_form == GEMMSMITH_BATCH_POINTERS && i < p->batch; i++) {
        gemmsmith_problem one = *p;
        one.batch = 1;
        one.a.data = ((void *const *)p->a.data)[planted == REUSES_FIRST_POINTER ? 0 : i];
        one.b.data = ((void *const *)p->b.data)[i];
        one.c.data = ((void *const *)p->c.data)[i];
        one.d.data = ((void *const *)p->d.data)[i];
        if (planted == ALIGNS_POINTERS && p->a.ld % 4 == 0)
            one.a.data = (const void *)((uintptr_t)one.a.data & ~(uintptr_t)15);
        run_strided(&one, planted == SKIPS_LAST_ELEMENT && i + 1 < p->batch ? NO_FAULT : planted);
    }
    return true;
}

gs_contender faulty_contender(fault planted)
{
    return (gs_contender){.name = "the plain loop", .run = run, .state = GINT_TO_POINTER(planted)};
}
