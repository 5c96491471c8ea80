/* What the source of SIMT kernels needs on AMD GPUs. */
#ifndef GS_SIMT_HIP_H
#define GS_SIMT_HIP_H

#include "simt.h"

#define GS_KERNEL(threads, occupancy) \
    extern "C" __attribute__((global, amdgpu_flat_work_group_size(threads, threads))) void
#define GS_LDS(name, bytes) __attribute__((shared, aligned(16))) char name[bytes]

template <int count> using halves = vector<_Float16, count>;
template <int count> using brains = vector<__bf16, count>;
template <int count> using shorts = vector<short, count>;
template <int bytes> using global_pointer = __attribute__((address_space(1))) raw<bytes> *;

GS_DEVICE u32 thread_number()
{
    return __builtin_amdgcn_workitem_id_x();
}

GS_DEVICE u32 group_number()
{
    return __builtin_amdgcn_workgroup_id_x();
}

GS_DEVICE u32 permute(u32 low, u32 high, u32 digits)
{
    return __builtin_amdgcn_perm(
        high, low, (digits & 0xf) | (digits & 0xf0) << 4 | (digits & 0xf00) << 8 | (digits & 0xf000) << 12);
}

GS_DEVICE u32 shuffle(u32 value, int mask)
{
    return __builtin_amdgcn_ds_bpermute((thread_number() ^ mask) * 4, value);
}

GS_DEVICE f64 flip_at_run_time(f64 value, u32 sign)
{
    return as<f64>(as<u64>(value) ^ (u64)sign << 32);
}

GS_DEVICE f32 power_of_two(f32 value)
{
    return __builtin_amdgcn_exp2f(value);
}

GS_DEVICE f32 reciprocal(f32 value)
{
    return __builtin_amdgcn_rcpf(value);
}

template <typename T> GS_DEVICE T load_uniform(u64 address)
{
    return *(const __attribute__((address_space(4))) T *)address;
}

GS_DEVICE u64 address_of(u64 base, u64 offset, u64 skip)
{
    return base + skip + offset;
}

template <int bytes, typename T> GS_DEVICE void load(bool guard, u64 address, T &data)
{
    if (guard) {
        const raw<bytes> loaded = *(global_pointer<bytes>)address;
        data = as<T>(loaded);
    }
}

template <int bytes, typename T> GS_DEVICE void store(bool guard, u64 address, T data)
{
    if (guard)
        *(global_pointer<bytes>)address = as<raw<bytes>>(data);
}

GS_DEVICE void barrier()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

/* The kernels of a HIP stream never overlap. */
#define await_grid()
#define admit_grid()

#endif
