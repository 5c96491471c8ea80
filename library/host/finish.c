/* At -O2, GCC vectorizes no loop of unknown length, nor one that chooses between floats. */
#ifndef __clang__
#pragma GCC optimize("O3", "fp-contract=off", "no-trapping-math")
#endif

#include "library/host/finish.h"

#include "library/host/matrices.h"
#include "library/host/numbers.h"

enum { RUN = 512, LEAST_RUN = 24 };

#define SAME(x) (x)

/* Up to RUN elements down a column or along a row. Steps count elements. */
typedef struct run {
    const void *sums, *c, *bias; /* null where they have no part in the result */
    void *d;
    int64_t count, sum_step, c_step, d_step, bias_step;
} run;

#define EACH(i) for (int64_t i = 0; (i) < r->count; (i)++)

#define DEFINE_FINISHER(name, sum_type, output_type, widen, narrow, gelu)                                 \
    GS_INLINE void name(const gemmsmith_problem *problem, const gs_sums *sums, const run *r)              \
    {                                                                                                     \
        typedef sum_type sum;                                                                             \
        typedef output_type output;                                                                       \
        const sum alpha = r->sums ? *(const sum *)problem->alpha : 0, beta = *(const sum *)problem->beta; \
        const sum *const from = r->sums;                                                                  \
        const output *const c = r->c, *const bias = r->bias;                                              \
        sum totals[RUN];                                                                                  \
        EACH(i) totals[i] = from ? from[i * r->sum_step] : 0;                                             \
        for (int64_t part = 1; part < sums->parts; part++)                                                \
            EACH(i) totals[i] += from[part * sums->part_stride + i * r->sum_step];                        \
        EACH(i) totals[i] = c ? alpha * totals[i] + beta * widen(c[i * r->c_step]) : alpha * totals[i];   \
        if (bias)                                                                                         \
            EACH(i) totals[i] += widen(bias[i * r->bias_step]);                                           \
        if (problem->activation == GEMMSMITH_ACTIVATION_RELU)                                             \
            EACH(i) totals[i] = totals[i] <= 0 ? 0 : totals[i];                                           \
        if (problem->activation == GEMMSMITH_ACTIVATION_GELU)                                             \
            EACH(i) totals[i] = gelu(totals[i]);                                                          \
        EACH(i)((output *)r->d)[i * r->d_step] = narrow(totals[i]);                                       \
    }

DEFINE_FINISHER(finish_f32, float, float, SAME, SAME, gelu_f32)
DEFINE_FINISHER(finish_f64, double, double, SAME, SAME, gelu_f64)
DEFINE_FINISHER(finish_i32, uint32_t, uint32_t, SAME, SAME, SAME)
DEFINE_FINISHER(finish_f16, float, uint16_t, from_f16, to_f16, gelu_f32)
DEFINE_FINISHER(finish_bf16, float, uint16_t, from_bf16, to_bf16, gelu_f32)

/* A real factor leaves the parts apart, so that an infinite one makes no NaN of the other. */
#define TIMES(x, y)                                                                             \
    ((x).im != 0 ? (word){(x).re * (y).re - (x).im * (y).im, (x).re * (y).im + (x).im * (y).re} \
                 : (word){(x).re * (y).re, (x).re * (y).im})
#define PLUS(x, y) ((word){(x).re + (y).re, (x).im + (y).im})

#define DEFINE_COMPLEX_FINISHER(name, real)                                                                  \
    GS_INLINE void name(const gemmsmith_problem *problem, const gs_sums *sums, const run *r)                 \
    {                                                                                                        \
        typedef struct {                                                                                     \
            real re, im;                                                                                     \
        } word;                                                                                              \
        const word zero = {0, 0}, *const from = r->sums, *const c = r->c;                                    \
        const word alpha = from ? *(const word *)problem->alpha : zero, beta = *(const word *)problem->beta; \
        EACH(i)                                                                                              \
        {                                                                                                    \
            word total = from ? from[i * r->sum_step] : zero;                                                \
            for (int64_t part = 1; part < sums->parts; part++)                                               \
                total = PLUS(total, from[part * sums->part_stride + i * r->sum_step]);                       \
            total = TIMES(alpha, total);                                                                     \
            ((word *)r->d)[i * r->d_step] = c ? PLUS(total, TIMES(beta, c[i * r->c_step])) : total;          \
        }                                                                                                    \
    }

DEFINE_COMPLEX_FINISHER(finish_c32, float)
DEFINE_COMPLEX_FINISHER(finish_c64, double)

GS_INLINE void finish_run(const gemmsmith_problem *problem, const gs_sums *sums, const run *r)
{
    switch (problem->output_type) {
    case GEMMSMITH_F32: finish_f32(problem, sums, r); break;
    case GEMMSMITH_F64: finish_f64(problem, sums, r); break;
    case GEMMSMITH_F16: finish_f16(problem, sums, r); break;
    case GEMMSMITH_BF16: finish_bf16(problem, sums, r); break;
    case GEMMSMITH_C32: finish_c32(problem, sums, r); break;
    case GEMMSMITH_C64: finish_c64(problem, sums, r); break;
    default: finish_i32(problem, sums, r);
    }
}

GS_INLINE void finish_region(const gemmsmith_problem *problem, const gs_sums *sums, const gs_region *region)
{
    const int64_t bytes = gs_types[problem->output_type].bytes,
                  sum_bytes = gs_types[gs_types[problem->input_type].compute].bytes;
    const char *const c = gs_scalar_is(problem, problem->beta, 0)
                              ? NULL
                              : gs_input_at(problem, &problem->c, region->matrix, bytes);
    char *const d = gs_output_at(problem, region->matrix, bytes);
    const bool by_rows = region->m < LEAST_RUN && region->n > region->m;
    const int64_t length = by_rows ? region->n : region->m, width = by_rows ? region->m : region->n;
    for (int64_t first = 0; first < length; first += RUN)
        for (int64_t line = 0; line < width; line++) {
            const int64_t i = by_rows ? line : first, j = by_rows ? first : line;
            const int64_t row = region->row + i, column = region->column + j;
            const int64_t place = i * sums->row_stride + j * sums->column_stride;
            const run r = {.sums = sums->parts ? (const char *)sums->data + place * sum_bytes : NULL,
                           .c = c ? c + (column * problem->c.ld + row) * bytes : NULL,
                           .bias = problem->bias ? (const char *)problem->bias + row * bytes : NULL,
                           .d = d + (column * problem->d.ld + row) * bytes,
                           .count = gs_min(RUN, length - first),
                           .sum_step = by_rows ? sums->column_stride : sums->row_stride,
                           .c_step = by_rows ? problem->c.ld : 1,
                           .d_step = by_rows ? problem->d.ld : 1,
                           .bias_step = !by_rows};
            finish_run(problem, sums, &r);
        }
}

#ifdef __x86_64__

static __attribute__((target("avx2"))) void finish_avx2(const gemmsmith_problem *problem, const gs_sums *sums,
                                                        const gs_region *region)
{
    finish_region(problem, sums, region);
}

static __attribute__((target("avx512bw,avx512vl"))) void
finish_avx512(const gemmsmith_problem *problem, const gs_sums *sums, const gs_region *region)
{
    finish_region(problem, sums, region);
}
#endif

void gs_finish(const gemmsmith_problem *problem, const gs_sums *sums, const gs_region *region)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        finish_avx512(problem, sums, region);
    else if (__builtin_cpu_supports("avx2"))
        finish_avx2(problem, sums, region);
    else
#endif
        finish_region(problem, sums, region);
}
