#ifndef GS_DIVISOR_H
#define GS_DIVISOR_H

#include <stdint.h>

#include "kernels/kernel_args.h"

static inline gs_divisor gs_divisor_of(uint32_t value)
{
    if (value == 1)
        return (gs_divisor){1, 1, 0};
    const uint32_t shift = 32 - (uint32_t)__builtin_clz(value - 1);
    return (gs_divisor){value, (uint32_t)((((1ULL << shift) - value) << 32) / value + 1), shift};
}

#endif
