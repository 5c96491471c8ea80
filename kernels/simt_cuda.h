/* What the source of SIMT kernels needs on NVIDIA GPUs. Guarded accesses are written in PTX, because the
 * compiler would branch round each one. */
#ifndef GS_SIMT_CUDA_H
#define GS_SIMT_CUDA_H

#include "simt.h"

#define GS_KERNEL(threads, occupancy) \
    extern "C" __attribute__((global, launch_bounds(threads, occupancy))) void
#define GS_LDS(name, bytes) extern __attribute__((shared, aligned(128))) char name[]
#define GS_GUARDED(guard, text) "{ .reg .pred p; setp.ne.u32 p, " guard ", 0; @p " text "; }"

GS_DEVICE u32 thread_number()
{
    return __nvvm_read_ptx_sreg_tid_x();
}

GS_DEVICE u32 group_number()
{
    return __nvvm_read_ptx_sreg_ctaid_x();
}

GS_DEVICE u32 permute(u32 low, u32 high, u32 digits)
{
    return __nvvm_prmt(low, high, digits);
}

GS_DEVICE u32 shuffle(u32 value, int mask)
{
    return __nvvm_shfl_sync_bfly_i32(~0U, value, mask, 31);
}

/* In C this would make the compiler cut the LDS reads before it in two. */
GS_DEVICE f64 flip_at_run_time(f64 value, u32 sign)
{
    asm("{ .reg .b32 l, h; mov.b64 {l, h}, %0; xor.b32 h, h, %1; mov.b64 %0, {l, h}; }"
        : "+d"(value)
        : "r"(sign));
    return value;
}

GS_DEVICE f32 power_of_two(f32 value)
{
    return __nvvm_ex2_approx_ftz_f(value);
}

GS_DEVICE f32 reciprocal(f32 value)
{
    return __nvvm_rcp_approx_ftz_f(value);
}

template <typename T> GS_DEVICE u64 moved(u64 address, T bytes)
{
    if (__builtin_constant_p(bytes))
        return address + bytes;
    if constexpr (sizeof bytes == 4)
        asm("mad.wide.u32 %0, %1, 1, %0;" : "+l"(address) : "r"(bytes));
    else
        asm("add.u64 %0, %0, %1;" : "+l"(address) : "l"(bytes));
    return address;
}

/* Left to itself, the compiler would keep offset + skip in two registers for each load of a loop. */
template <typename T> GS_DEVICE u64 address_of(u64 base, T offset, T skip)
{
    return moved(moved(base, offset), skip);
}

template <int bytes, typename T> GS_DEVICE void load(bool guard, u64 address, T &data)
{
    constexpr int count = sizeof data / sizeof data[0];
    auto a = data[0], b = data[1 % count], c = data[2 % count], d = data[3 % count];
#define GS_LOAD(text, guard_at, ...)                              \
    asm volatile(GS_GUARDED(guard_at, "ld.global.L2::128B." text) \
                 : __VA_ARGS__                                    \
                 : "l"(address), "r"((u32)guard))
    if constexpr (sizeof a == 8 && count == 2)
        GS_LOAD("v2.b64 {%0, %1}, [%2]", "%3", "+d"(a), "+d"(b));
    else if constexpr (sizeof a == 8)
        GS_LOAD("b64 %0, [%1]", "%2", "+d"(a));
    else if constexpr (count == 4)
        GS_LOAD("v4.b32 {%0, %1, %2, %3}, [%4]", "%5", "+r"(a), "+r"(b), "+r"(c), "+r"(d));
    else if constexpr (count == 2)
        GS_LOAD("v2.b32 {%0, %1}, [%2]", "%3", "+r"(a), "+r"(b));
    else if constexpr (bytes == 4)
        GS_LOAD("b32 %0, [%1]", "%2", "+r"(a));
    else if constexpr (bytes == 2)
        GS_LOAD("u16 %0, [%1]", "%2", "+r"(a));
    else
        GS_LOAD("u8 %0, [%1]", "%2", "+r"(a));
    const decltype(a) parts[] = {a, b, c, d};
    for (int i = 0; i < count; i++)
        data[i] = parts[i];
}

/* The shuffles tell ptxas that all lanes agree, so what follows from the value stays in uniform registers. */
template <typename T> GS_DEVICE T load_uniform(u64 address)
{
    raw<sizeof(T)> words = {};
    load<sizeof(T)>(true, address, words);
    for (unsigned i = 0; i < sizeof(T) / 4; i++)
        words[i] = __nvvm_shfl_sync_idx_i32(~0U, words[i], 0, 31);
    return as<T>(words);
}

template <int bytes, typename T> GS_DEVICE void store(bool guard, u64 address, T data)
{
    const auto words = as<raw<sizeof data>>(data);
#define GS_STORE(text, ...) \
    asm volatile(GS_GUARDED("%0", "st.global." text) : : "r"((u32)guard), "l"(address), __VA_ARGS__)
    if constexpr (bytes == 16)
        GS_STORE("v4.b32 [%1], {%2, %3, %4, %5}", "r"(words[0]), "r"(words[1]), "r"(words[2]), "r"(words[3]));
    else if constexpr (bytes == 8)
        GS_STORE("v2.b32 [%1], {%2, %3}", "r"(words[0]), "r"(words[1]));
    else if constexpr (bytes == 4)
        GS_STORE("b32 [%1], %2", "r"(words[0]));
    else
        GS_STORE("u16 [%1], %2", "r"(words[0]));
}

/* Only copies of 16 bytes can bypass the L1. */
#define GS_COPY(tail, ...)                                                                      \
    const u32 to = (u32)(u64)(__attribute__((address_space(3))) char *)lds;                     \
    if constexpr (bytes == 16)                                                                  \
        asm volatile(GS_GUARDED("%0", "cp.async.cg.shared.global.L2::128B [%1], [%2], %3" tail) \
                     :                                                                          \
                     : "r"((u32)guard), "r"(to), "l"(address), "n"(bytes), __VA_ARGS__          \
                     : "memory");                                                               \
    else                                                                                        \
        asm volatile(GS_GUARDED("%0", "cp.async.ca.shared.global.L2::128B [%1], [%2], %3" tail) \
                     :                                                                          \
                     : "r"((u32)guard), "r"(to), "l"(address), "n"(bytes), __VA_ARGS__          \
                     : "memory")

template <int bytes> GS_DEVICE void copy(bool guard, char *lds, u64 address)
{
    GS_COPY("", "n"(0));
}

template <int bytes> GS_DEVICE void copy_or_zero(bool guard, char *lds, u64 address, bool holds)
{
    GS_COPY(", %4", "r"(holds ? bytes : 0));
}

GS_DEVICE void copy_commit()
{
    asm volatile("cp.async.commit_group;" ::: "memory");
}

template <int groups> GS_DEVICE void copy_wait()
{
    asm volatile("cp.async.wait_group %0;" : : "n"(groups) : "memory");
}

GS_DEVICE void barrier()
{
    __syncthreads();
}

GS_DEVICE void await_grid()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

GS_DEVICE void admit_grid()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

#endif
