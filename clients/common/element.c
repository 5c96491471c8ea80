#include "clients/common/element.h"

#include <float.h>
#include <math.h>

const gs_format gs_formats[GS_TYPE_COUNT] = {
    [GEMMSMITH_F32] = {GEMMSMITH_F32, 1, 24, -126, FLT_MAX},
    [GEMMSMITH_F64] = {GEMMSMITH_F64, 1, 53, -1022, DBL_MAX},
    [GEMMSMITH_F16] = {GEMMSMITH_F16, 1, 11, -14, 65504},
    [GEMMSMITH_BF16] = {GEMMSMITH_BF16, 1, 8, -126, 0x1.fep127},
    [GEMMSMITH_C32] = {GEMMSMITH_F32, 2, 24, -126, FLT_MAX},
    [GEMMSMITH_C64] = {GEMMSMITH_F64, 2, 53, -1022, DBL_MAX},
    [GEMMSMITH_I8] = {GEMMSMITH_I8, 1, 0, 0, INT8_MAX},
    [GEMMSMITH_I32] = {GEMMSMITH_I32, 1, 0, 0, INT32_MAX},
};

double gs_format_tiniest(const gs_format *format)
{
    return format->digits ? ldexp(1, format->min_exponent - format->digits + 1) : 0;
}

static uint16_t round_to_bf16(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (uint16_t)(isnan(value) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

void gs_number_store(gemmsmith_type number, void *data, int64_t index, double value)
{
    switch (number) {
    case GEMMSMITH_F32: ((float *)data)[index] = (float)value; break;
    case GEMMSMITH_F16: ((_Float16 *)data)[index] = (_Float16)value; break;
    case GEMMSMITH_BF16: ((uint16_t *)data)[index] = round_to_bf16((float)value); break;
    case GEMMSMITH_I8: ((int8_t *)data)[index] = (int8_t)(isnan(value) ? 0x5a : llrint(value)); break;
    case GEMMSMITH_I32:
        ((int32_t *)data)[index] = (int32_t)(isnan(value) ? 0x5a5a5a5a : llrint(value));
        break;
    default: ((double *)data)[index] = value; break;
    }
}

double gs_number_round(gemmsmith_type number, double value)
{
    union {
        double f64;
        float f32;
        _Float16 f16;
        uint16_t bf16;
        int32_t i32;
    } stored;
    gs_number_store(number, &stored, 0, value);
    return gs_number_load(number, &stored, 0);
}

double _Complex gs_element_load(gemmsmith_type type, const void *data, int64_t index)
{
    const gs_format *const format = &gs_formats[type];
    return __builtin_complex(gs_number_load(format->number, data, index * format->parts),
                             format->parts == 2 ? gs_number_load(format->number, data, 2 * index + 1) : 0);
}

void gs_element_store(gemmsmith_type type, void *data, int64_t index, double _Complex value)
{
    const gs_format *const format = &gs_formats[type];
    for (int part = 0; part < format->parts; part++)
        gs_number_store(format->number, data, index * format->parts + part,
                        part ? __imag__ value : __real__ value);
}
