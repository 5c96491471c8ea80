/* Floating-point values to and from their bits. */
#ifndef SIM_NUMBERS_H
#define SIM_NUMBERS_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define REINTERPRET(From, To, value) \
    ((union {                        \
         From from;                  \
         To to;                      \
     }){.from = (value)}             \
         .to)

__extension__ typedef _Float16 sim_half;

static inline float f32_value(uint64_t bits)
{
    return REINTERPRET(uint32_t, float, (uint32_t)bits);
}

static inline uint32_t f32_bits(float value)
{
    return REINTERPRET(float, uint32_t, value);
}

static inline double f64_value(uint64_t bits)
{
    return REINTERPRET(uint64_t, double, bits);
}

static inline uint64_t f64_bits(double value)
{
    return REINTERPRET(double, uint64_t, value);
}

/* Several times quicker than the compiler's conversion, where the host has no instruction for it. */
static inline float f16_value(uint64_t bits)
{
    const uint32_t magnitude = bits & 0x7fff, sign = (uint32_t)(bits & 0x8000) << 16;
    if (magnitude < 0x400)
        return f32_value(sign | f32_bits((float)magnitude * 0x1p-24F));
    return f32_value(sign | ((magnitude << 13) + (magnitude >= 0x7c00 ? 0x70000000 : 0x38000000)));
}

static inline uint32_t f16_bits(double value)
{
    return REINTERPRET(sim_half, uint16_t, (sim_half)value);
}

static inline float bf16_value(uint64_t bits)
{
    return f32_value(bits << 16);
}

static inline uint32_t bf16_bits(float value)
{
    const uint32_t bits = f32_bits(value);
    return isnan(value) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static inline float flush_below(float value, float least)
{
    return fabsf(value) < least ? copysignf(0, value) : value;
}

static inline uint64_t low_bits(unsigned count)
{
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static inline int64_t sign_extend(uint64_t value, unsigned bits)
{
    return bits ? (int64_t)(value << (64 - bits)) >> (64 - bits) : 0;
}

/* Lets the hottest loops use the host's own fused multiply-add. */
#ifdef __x86_64__
#define WITH_HOST_FMA __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define WITH_HOST_FMA
#endif

#endif
