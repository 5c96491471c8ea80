/* At -O2, GCC vectorizes no loop of unknown length. */
#ifndef __clang__
#pragma GCC optimize("O3", "fp-contract=off")
#endif

#include "library/host/finish.h"

#include <string.h>

enum { RUN = 512, LEAST_RUN = 24 };

static inline uint32_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline float from_bf16(uint16_t half)
{
    return float_of((uint32_t)half << 16);
}

static inline uint16_t to_bf16(float value)
{
    const uint32_t bits = bits_of(value);
    const uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);
    return (uint16_t)(((bits & 0x7fffffff) > 0x7f800000 ? bits | 0x400000 : rounded) >> 16);
}

static inline float from_f16(uint16_t half)
{
    const uint32_t size = (half & 0x7fffU) << 13;
    const uint32_t special = size >= 0x0f800000 ? 0x7f800000 : 0;
    return float_of(bits_of(float_of(size) * 0x1p112F) | special | (half & 0x8000U) << 16);
}

static inline uint16_t to_f16(float value)
{
    const uint32_t size = bits_of(value) & 0x7fffffff;
    /* Adding a half rounds a subnormal result into the low bits. */
    const uint32_t subnormal = bits_of(float_of(size) + 0.5F) - bits_of(0.5F);
    const uint32_t normal = (size - (112U << 23) + 0xfff + (size >> 13 & 1)) >> 13;
    const uint32_t finite = size < 113U << 23 ? subnormal : normal;
    const uint32_t half = size > 0x7f800000 ? 0x7e00 : size >= 143U << 23 ? 0x7c00 : finite;
    return (uint16_t)(half | (bits_of(value) >> 16 & 0x8000));
}

#define SAME(x) ((sum){x})

/* Up to RUN elements down a column or along a row. Steps count elements. */
typedef struct run {
    const void *sums, *c;
    void *d;
    int64_t count, sum_step, c_step, d_step;
} run;

typedef void finisher(const gemmsmith_problem *problem, const gs_sums *sums, run r);

#define DEFINE_FINISHER(name, sum_type, output_type, widen, narrow)                                        \
    static void name(const gemmsmith_problem *problem, const gs_sums *sums, run r)                         \
    {                                                                                                      \
        typedef sum_type sum;                                                                              \
        typedef output_type output;                                                                        \
        const sum alpha = sums->parts ? *(const sum *)problem->alpha : 0;                                  \
        const sum beta = *(const sum *)problem->beta;                                                      \
        const sum *from = r.sums;                                                                          \
        sum totals[RUN];                                                                                   \
        for (int64_t i = 0; i < r.count; i++)                                                              \
            totals[i] = sums->parts ? from[i * r.sum_step] : 0;                                            \
        for (int64_t part = 1; part < sums->parts; part++)                                                 \
            for (int64_t i = 0; i < r.count; i++)                                                          \
                totals[i] += from[part * sums->part_stride + i * r.sum_step];                              \
        const output *const c = r.c;                                                                       \
        output *const d = r.d;                                                                             \
        for (int64_t i = 0; i < r.count; i++)                                                              \
            d[i * r.d_step] =                                                                              \
                narrow(beta != 0 ? alpha * totals[i] + beta * widen(c[i * r.c_step]) : alpha * totals[i]); \
    }

DEFINE_FINISHER(finish_f32, float, float, SAME, SAME)
DEFINE_FINISHER(finish_f64, double, double, SAME, SAME)
DEFINE_FINISHER(finish_i32, uint32_t, uint32_t, SAME, SAME)
DEFINE_FINISHER(finish_f16, float, uint16_t, from_f16, to_f16)
DEFINE_FINISHER(finish_bf16, float, uint16_t, from_bf16, to_bf16)

void gs_finish(const gemmsmith_problem *problem, const gs_sums *sums, const gs_region *region)
{
    static finisher *const finishers[GS_TYPE_COUNT] = {
        [GEMMSMITH_F32] = finish_f32, [GEMMSMITH_F64] = finish_f64,   [GEMMSMITH_I32] = finish_i32,
        [GEMMSMITH_F16] = finish_f16, [GEMMSMITH_BF16] = finish_bf16,
    };
    const int64_t bytes = gs_types[problem->output_type].bytes,
                  sum_bytes = gs_types[gs_types[problem->input_type].compute].bytes;
    const bool by_rows = region->m < LEAST_RUN && region->n > region->m;
    const int64_t length = by_rows ? region->n : region->m, width = by_rows ? region->m : region->n;
    run r = {.sum_step = by_rows ? sums->column_stride : sums->row_stride,
             .c_step = by_rows ? problem->c.ld : 1,
             .d_step = by_rows ? problem->d.ld : 1};
    for (int64_t first = 0; first < length; first += RUN)
        for (int64_t line = 0; line < width; line++) {
            const int64_t i = by_rows ? line : first, j = by_rows ? first : line;
            const int64_t row = region->row + i, column = region->column + j;
            r.sums = (const char *)sums->data + (i * sums->row_stride + j * sums->column_stride) * sum_bytes;
            r.c = (const char *)problem->c.data +
                  (region->matrix * problem->c.stride + column * problem->c.ld + row) * bytes;
            r.d = (char *)problem->d.data +
                  (region->matrix * problem->d.stride + column * problem->d.ld + row) * bytes;
            r.count = gs_min(RUN, length - first);
            finishers[problem->output_type](problem, sums, r);
        }
}
