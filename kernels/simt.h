/* What the source of SIMT kernels needs on every GPU. */
#ifndef GS_SIMT_H
#define GS_SIMT_H

#include "kernel_args.h"

#define GS_DEVICE static __attribute__((device, always_inline)) inline
#define GS_ROLLED _Pragma("clang loop unroll(disable)")

using u32 = gs_u32;
using u64 = gs_u64;
using f32 = float;
using f64 = double;
template <typename T, int count> using vector = T __attribute__((ext_vector_type(count)));

/* Memory is accessed as integers of the access's size, whatever it holds. */
template <int bytes> struct raw_of {
    using type = vector<u32, bytes / 4>;
};
template <> struct raw_of<2> {
    using type = vector<unsigned short, 1>;
};
template <> struct raw_of<1> {
    using type = vector<unsigned char, 1>;
};
template <int bytes> using raw = typename raw_of<bytes>::type;

template <typename To, typename From> GS_DEVICE To as(From value)
{
    if constexpr (sizeof(To) == sizeof(From))
        return __builtin_bit_cast(To, value);
    else
        return __builtin_convertvector(value, To);
}

template <typename T> GS_DEVICE T argument(const gs_kernel_args &args, int offset)
{
    T value;
    __builtin_memcpy(&value, (const char *)&args + offset, sizeof value);
    return value;
}

template <typename T> GS_DEVICE T multiply_add(T a, T b, T c)
{
    if constexpr (__is_same(T, u32))
        return a * b + c;
    else
        return __builtin_elementwise_fma(a, b, c);
}

GS_DEVICE f64 flip_at_run_time(f64 value, u32 sign);

template <typename T> GS_DEVICE T flip(T value, u32 sign)
{
    if (__builtin_constant_p(sign))
        return sign ? -value : value;
    if constexpr (sizeof value == 8)
        return flip_at_run_time(value, sign);
    else
        return as<T>(as<u32>(value) ^ sign);
}

GS_DEVICE f32 unpack_f16(u32 word, int byte)
{
    return as<vector<_Float16, 2>>(word)[byte / 2];
}

GS_DEVICE f32 unpack_bf16(u32 word, int byte)
{
    return as<f32>(byte == 0 ? word << 16 : word & 0xffff0000);
}

GS_DEVICE u32 unpack_int8(u32 word, int byte)
{
    return (signed char)(word >> 8 * byte);
}

GS_DEVICE u32 pack_f16(f32 low, f32 high)
{
    return as<u32>(as<vector<_Float16, 2>>(vector<f32, 2>{low, high}));
}

GS_DEVICE u32 pack_bf16(f32 low, f32 high)
{
    return as<u32>(as<vector<__bf16, 2>>(vector<f32, 2>{low, high}));
}

template <int bytes, typename T> GS_DEVICE T lds_read(const char *address)
{
    return as<T>(*(const raw<bytes> *)address);
}

template <int bytes, typename T> GS_DEVICE void lds_write(bool guard, char *address, T data)
{
    if (guard)
        *(raw<bytes> *)address = as<raw<bytes>>(data);
}

GS_DEVICE u32 shuffle(u32 value, int mask);

template <typename T> GS_DEVICE T shuffle(T value, int mask)
{
    auto words = as<raw<sizeof value>>(value);
    for (unsigned i = 0; i < sizeof value / 4; i++)
        words[i] = shuffle((u32)words[i], mask);
    return as<T>(words);
}

#endif
