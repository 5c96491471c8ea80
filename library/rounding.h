/* For counts that are held as floats. Unlike libm's, these become vector code on every CPU. */
#ifndef GS_ROUNDING_H
#define GS_ROUNDING_H

#include <stdint.h>

static inline float gs_least(float a, float b)
{
    return a < b ? a : b;
}

static inline float gs_most(float a, float b)
{
    return a > b ? a : b;
}

/* Of a value that is not negative. */
static inline float gs_round_down(float value)
{
    const float whole = (float)(int32_t)gs_least(value, 0x1p24F);
    return value < 0x1p24F ? whole : value;
}

static inline float gs_round_upward(float value)
{
    const float whole = gs_round_down(value);
    return whole + (whole < value ? 1.0F : 0.0F);
}

#endif
