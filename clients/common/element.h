/* Elements of any type, as the tools read and write them. A complex element is two numbers. */
#ifndef GS_ELEMENT_H
#define GS_ELEMENT_H

#include <string.h>

#include "library/types.h"

typedef struct gs_format {
    gemmsmith_type number; /* the type of each part */
    int parts;
    int digits;       /* of the significand; 0 for integers */
    int min_exponent; /* the least normal number is 2 to this power */
    double max;
} gs_format;

extern const gs_format gs_formats[GS_TYPE_COUNT];

/* The least positive number, or 0 for integers. */
double gs_format_tiniest(const gs_format *format);

/* `index` counts numbers, not elements. */
static inline double gs_number_load(gemmsmith_type number, const void *data, int64_t index)
{
    switch (number) {
    case GEMMSMITH_F32: return ((const float *)data)[index];
    case GEMMSMITH_F16: return (float)((const _Float16 *)data)[index];
    case GEMMSMITH_BF16: {
        const uint32_t bits = (uint32_t)((const uint16_t *)data)[index] << 16;
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    case GEMMSMITH_I8: return ((const int8_t *)data)[index];
    case GEMMSMITH_I32: return ((const int32_t *)data)[index];
    default: return ((const double *)data)[index];
    }
}

/* Rounds to nearest. Integers have no NaN, and store a conspicuous value for it. */
void gs_number_store(gemmsmith_type number, void *data, int64_t index, double value);

/* What storing and loading gives. */
double gs_number_round(gemmsmith_type number, double value);

/* The same for whole elements. A real type has an imaginary part of 0, and stores none. */
double _Complex gs_element_load(gemmsmith_type type, const void *data, int64_t index);
void gs_element_store(gemmsmith_type type, void *data, int64_t index, double _Complex value);

/* SplitMix64, which unlike GRand costs nothing to seed. */
static inline uint64_t gs_random_next(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* From 0 up to 1, with every bit of the significand random. */
static inline double gs_random_unit(uint64_t *state)
{
    return (double)(int64_t)(gs_random_next(state) >> 1) * 0x1p-63;
}

/* From `low` to `high`, both included. */
static inline int64_t gs_random_between(uint64_t *state, int64_t low, int64_t high)
{
    return low + (int64_t)(gs_random_next(state) % (uint64_t)(high - low + 1));
}

#endif
