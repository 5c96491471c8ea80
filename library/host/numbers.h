/* Conversions and activations, without branches or calls so that loops over them become vector code. */
#ifndef GS_HOST_NUMBERS_H
#define GS_HOST_NUMBERS_H

#include <math.h>
#include <stdint.h>
#include <string.h>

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

/* e^x to 2 units in the last place from -87 to 88; beyond, it stays tiny or is infinite. */
static inline float exp_f32(float x)
{
    const float magic = 0x1.8p23F; /* adding it leaves an integer in the low bits */
    x = x < -87 ? -87 : x > 89 ? 89 : x;
    const float shifted = x * (float)M_LOG2E + magic, power = shifted - magic;
    const float r = x - power * 0x1.62e4p-1F - power * 0x1.7f7d1cp-20F;
    const float tail = 1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720 + r * (1.0F / 5040)));
    return (1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * tail)))) * float_of((bits_of(shifted) + 127) << 23);
}

/* (1 + tanh u) / 2 is 1 / (1 + e^-2u), which does not cancel. */
#define GELU_SLOPE (-2 * M_2_SQRTPI * M_SQRT1_2)
#define GELU_CUBIC 0.044715

static inline float gelu_f32(float x)
{
    return x / (1 + exp_f32((float)GELU_SLOPE * x * (1 + (float)GELU_CUBIC * x * x)));
}

static inline double gelu_f64(double x)
{
    return x / (1 + exp(GELU_SLOPE * x * (1 + GELU_CUBIC * x * x)));
}

#endif
