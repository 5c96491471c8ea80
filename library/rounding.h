/* Helps loops over floats to become vector code. */
#ifndef GS_ROUNDING_H
#define GS_ROUNDING_H

#include <stdbool.h>

/* Marks a second copy of a function and of all that it calls, for CPUs that round in one instruction and have
 * wider vectors. Without fused multiply-adds it gives the same bits. */
#ifdef __x86_64__
#define GS_WIDE __attribute__((target("avx2"), flatten))
#define GS_WIDEST(function) (__builtin_cpu_supports("avx2") ? function##_wide : (function))
#else
#define GS_WIDE __attribute__((unused))
#define GS_WIDEST(function) (function)
#endif

static inline float gs_least(float a, float b)
{
    return a < b ? a : b;
}

static inline float gs_most(float a, float b)
{
    return a > b ? a : b;
}

#endif
