/* Holds a result to its reference. */
#include <inttypes.h>
#include <math.h>

#include "clients/common/element.h"
#include "clients/common/reference.h"

typedef struct judge {
    const gs_format *output;
    bool exact;
    double rounding, underflow; /* of an output that is narrower than the sums */
    double worst;
    long double error_squares, value_squares;
} judge;

/* Rule 4. A complex product may turn either of Inf and NaN into the other, as its formula decides. */
static bool matches_special(const judge *self, const double *got, const long double *expected)
{
    if (self->output->parts == 2)
        return !isfinite(got[0]) || !isfinite(got[1]);
    return isnan(expected[0]) ? isnan(got[0]) : got[0] == expected[0];
}

static bool matches_exactly(const judge *self, const double *got, const long double *expected)
{
    for (int part = 0; part < self->output->parts; part++)
        if (got[part] != gs_number_round(self->output->number, (double)expected[part]))
            return false;
    return true;
}

/* Widens `bound` by the rounding to the output. */
static bool is_right(judge *self, const double *got, const long double *expected, double *bound)
{
    const bool is_complex = self->output->parts == 2;
    const double real = (double)expected[0], imaginary = is_complex ? (double)expected[1] : 0;
    if (!isfinite(real) || !isfinite(imaginary))
        return (isfinite(expected[0]) && isinf(*bound)) || matches_special(self, got, expected);
    if (self->exact)
        *bound = 0;
    if (self->exact || !self->output->digits)
        return matches_exactly(self, got, expected);
    const double size = is_complex ? hypot(real, imaginary) : fabs(real);
    *bound += self->rounding * (size + *bound) + self->underflow;
    if (!isfinite(got[0]) || !isfinite(got[1]))
        return !isfinite(*bound) ||
               (isinf(got[0]) && copysign(1, got[0]) * real + *bound > self->output->max);
    const long double error =
        is_complex ? hypotl(got[0] - expected[0], got[1] - expected[1]) : fabsl(got[0] - expected[0]);
    self->error_squares += error * error;
    self->value_squares += (long double)size * size;
    self->worst = MAX(self->worst, *bound > 0 ? (double)error / *bound : 0);
    return !isfinite(*bound) || error <= *bound;
}

static void describe_fault(gs_verdict *verdict, const gs_format *output, const int64_t place[3],
                           const double *got, const long double *expected, double bound)
{
    const int part = output->parts == 2 && fabsl(got[1] - expected[1]) > fabsl(got[0] - expected[0]);
    const int digits = output->number == GEMMSMITH_F64 ? 17 : 10;
    g_snprintf(verdict->fault, sizeof verdict->fault,
               "%sD(%" PRId64 ", %" PRId64 ") of matrix %" PRId64 " is %.*g, not %.*g within %.3g",
               part ? "the imaginary part of " : "", place[0], place[1], place[2], digits, got[part], digits,
               (double)expected[part], isfinite(bound) ? bound : 0);
}

static judge judge_of(const gs_reference *reference)
{
    const gemmsmith_type type = gs_shape_output_type(&reference->shape);
    judge self = {.output = &gs_formats[type], .exact = reference->rules.exact};
    if (type != gs_types[type].compute) {
        self.rounding = ldexp(1, -self.output->digits);
        self.underflow = gs_format_tiniest(self.output) / 2;
    }
    return self;
}

gs_verdict gs_reference_judge(const gs_reference *reference, const void *result)
{
    const gs_shape *const shape = &reference->shape;
    const gs_extent extent = gs_shape_extent(shape, GS_D);
    judge self = judge_of(reference);
    const int parts = self.output->parts;
    gs_verdict verdict = {0};
    for (int64_t matrix = 0; matrix < reference->matrices.count; matrix++) {
        for (int64_t j = 0; j < reference->columns.count; j++) {
            for (int64_t i = 0; i < reference->rows.count; i++, verdict.checked++) {
                const int64_t place[] = {reference->rows.at[i], reference->columns.at[j],
                                         reference->matrices.at[matrix]};
                const int64_t index = place[0] + place[1] * extent.ld + place[2] * extent.stride;
                double got[2] = {0}, bound = reference->bounds[verdict.checked];
                for (int part = 0; part < parts; part++)
                    got[part] = gs_number_load(self.output->number, result, index * parts + part);
                const long double *const expected = &reference->values[verdict.checked * parts];
                if (!is_right(&self, got, expected, &bound) && verdict.wrong++ == 0)
                    describe_fault(&verdict, self.output, place, got, expected, bound);
            }
        }
    }
    verdict.sampled = verdict.checked < shape->m * shape->n * shape->batch;
    verdict.rms_error = self.value_squares > 0 ? (double)sqrtl(self.error_squares / self.value_squares) : 0;
    verdict.worst = self.worst;
    return verdict;
}
