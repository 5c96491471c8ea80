/* The sm_90a instructions that the Hopper kernels use. Shared memory is addressed by 32-bit offsets. */
#ifndef GS_HOPPER_PTX_H
#define GS_HOPPER_PTX_H

#include "kernel_args.h"

#define ALWAYS_INLINE __attribute__((always_inline))
#define DEVICE __attribute__((device)) ALWAYS_INLINE inline
#define UNROLLED_FOR _Pragma("unroll") for
#define ROLLED_FOR _Pragma("unroll 1") for

typedef gs_u32 u32;
typedef gs_u64 u64;
typedef u32 u32x2 __attribute__((ext_vector_type(2)));
typedef u32 u32x4 __attribute__((ext_vector_type(4)));

/* What sums and scalars are: float, or for int8 an integer that wraps. */
typedef GS_MMA_NUMBER number;
typedef number numberx2 __attribute__((ext_vector_type(2)));
typedef number numberx4 __attribute__((ext_vector_type(4)));

struct tensor_map {
    alignas(64) unsigned char bytes[128];
};

#define MAP_PARAMETER const __attribute__((grid_constant)) tensor_map

template <typename T> constexpr T least(T a, T b)
{
    return a < b ? a : b;
}

DEVICE int clamp(int value, int high)
{
    return value < 0 ? 0 : least(value, high);
}

DEVICE number as_number(u32 bits)
{
    return __builtin_bit_cast(number, bits);
}

DEVICE u32 as_bits(number value)
{
    return __builtin_bit_cast(u32, value);
}

DEVICE float multiply_add(float a, float b, float c)
{
    return __builtin_fmaf(a, b, c);
}

DEVICE u32 multiply_add(u32 a, u32 b, u32 c)
{
    return a * b + c;
}

template <typename T> DEVICE auto &in_shared(u32 address)
{
    return *(__attribute__((address_space(3), may_alias)) T *)(u64)address;
}

template <typename T> DEVICE auto &in_global(u64 address)
{
    return *(__attribute__((address_space(1), may_alias)) T *)address;
}

/* Fixes a value's place in the program. Otherwise the compiler hoists addresses into registers that the sums
 * need, and sinks loads into the conditional stores that use them. */
DEVICE u32 opaque(u32 value)
{
    asm volatile("" : "+r"(value));
    return value;
}

DEVICE u32x4 opaque(u32x4 value)
{
    return {opaque(value.x), opaque(value.y), opaque(value.z), opaque(value.w)};
}

/* Threads */

DEVICE u32 thread_index()
{
    return __nvvm_read_ptx_sreg_tid_x();
}

DEVICE u32 lane_index()
{
    return thread_index() % 32;
}

/* The shuffle tells the assembler that all lanes agree. */
DEVICE u32 uniform(u32 value)
{
    return __nvvm_shfl_sync_idx_i32(~0U, value, 0, 31);
}

DEVICE u32 warp_index()
{
    return uniform(thread_index() / 32);
}

DEVICE bool is_elected()
{
    u32 elected;
    asm volatile("{ .reg .pred p; elect.sync _|p, -1; selp.u32 %0, 1, 0, p; }" : "=r"(elected));
    return elected;
}

DEVICE void sync_warp()
{
    asm volatile("bar.warp.sync -1;" ::: "memory");
}

template <u32 threads> DEVICE void sync_threads(u32 name)
{
    asm volatile("bar.sync %0, %1;" ::"r"(name), "n"(threads) : "memory");
}

/* Publishes nothing, and so does not wait for the thread's stores. */
DEVICE void cluster_arrive_relaxed()
{
    asm volatile("barrier.cluster.arrive.relaxed;" ::: "memory");
}

DEVICE void cluster_wait()
{
    asm volatile("barrier.cluster.wait;" ::: "memory");
}

DEVICE u32 address_in_rank(u32 address, u32 rank)
{
    asm("mapa.shared::cluster.u32 %0, %0, %1;" : "+r"(address) : "r"(rank));
    return address;
}

/* Stores in another workgroup's shared memory, and counts the bytes at its barrier. */
DEVICE void send_four(u32 address, const number *four, u32 barrier)
{
    asm volatile(
        "st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%0], {%1, %2, %3, %4}, [%5];" ::
            "r"(address),
        "r"(as_bits(four[0])), "r"(as_bits(four[1])), "r"(as_bits(four[2])), "r"(as_bits(four[3])),
        "r"(barrier)
        : "memory");
}

/* Barriers in shared memory */

DEVICE void barrier_init(u32 barrier, u32 arrivals)
{
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals) : "memory");
}

DEVICE void barrier_wait(u32 barrier, u32 phase)
{
    asm volatile("{ .reg .pred p;\n"
                 "again: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1;\n"
                 "@!p bra again; }" ::"r"(barrier),
                 "r"(phase)
                 : "memory");
}

DEVICE void barrier_arrive(u32 barrier)
{
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
}

DEVICE void barrier_arrive_in_rank(u32 barrier, u32 rank)
{
    asm volatile("mbarrier.arrive.shared::cluster.b64 _, [%0];" ::"r"(address_in_rank(barrier, rank))
                 : "memory");
}

DEVICE void barrier_expect(u32 barrier, u32 bytes)
{
    asm volatile("mbarrier.expect_tx.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(bytes) : "memory");
}

DEVICE void barrier_arrive_expecting(u32 barrier, u32 bytes)
{
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
}

/* Copies */

/* Shows this thread's stores in shared memory to the tensor cores and the copy engine. */
DEVICE void publish_shared()
{
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

/* These go through the L1 cache, which merges the requests that unaligned lines make for the same sector. */
#define GS_COPY "cp.async.ca.shared.global.L2::256B [%0], [%1], "

DEVICE void copy_word_or_zero(u32 to, u64 from, bool is_zero)
{
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %2, 0; " GS_COPY "4, p; }" ::"r"(to), "l"(from),
                 "r"((u32)is_zero)
                 : "memory");
}

DEVICE void copy_chunk(u32 to, u64 from)
{
    asm volatile(GS_COPY "16;" ::"r"(to), "l"(from) : "memory");
}

/* Reads only the first `bytes` of the 16, and writes zeros for the rest. */
DEVICE void copy_chunk(u32 to, u64 from, u32 bytes)
{
    asm volatile(GS_COPY "16, %2;" ::"r"(to), "l"(from), "r"(bytes) : "memory");
}

/* Arrives once this thread's copies so far have landed. */
DEVICE void barrier_arrive_after_copies(u32 barrier)
{
    asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(barrier) : "memory");
}

/* Where a box starts. `low` and `high` say which matrix, as hopper_maps.h explains. */
struct box {
    const tensor_map *map;
    u32 element, line, low, high;
};

#define GS_BOX "[%0, {%1, %2, %3, %4}]"
#define GS_BOX_OPERANDS(at) "l"((at).map), "r"((at).element), "r"((at).line), "r"((at).low), "r"((at).high)
#define GS_COPY_BOX "cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes"

DEVICE void copy_box(u32 to, const box &from, u32 barrier)
{
    asm volatile(GS_COPY_BOX " [%5], " GS_BOX ", [%6];" ::GS_BOX_OPERANDS(from), "r"(to), "r"(barrier)
                 : "memory");
}

DEVICE void copy_box(u32 to, const box &from, u32 barrier, unsigned short ranks)
{
    asm volatile(GS_COPY_BOX ".multicast::cluster [%5], " GS_BOX ", [%6], %7;" ::GS_BOX_OPERANDS(from),
                 "r"(to), "r"(barrier), "h"(ranks)
                 : "memory");
}

DEVICE void prefetch_box(const box &from)
{
    asm volatile("cp.async.bulk.prefetch.tensor.4d.L2.global " GS_BOX ";" ::GS_BOX_OPERANDS(from));
}

DEVICE void prefetch_map(const tensor_map *map)
{
    asm volatile("prefetch.tensormap [%0];" ::"l"(map));
}

DEVICE void prefetch_line(u64 address)
{
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

DEVICE void prefetch_line_near(u64 address)
{
    asm volatile("prefetch.global.L1 [%0];" ::"l"(address));
}

#define GS_LOAD_MATRICES(form)                                                              \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" form ".shared.b16 {%0, %1, %2, %3}, [%4];" \
                 : "=r"(a), "=r"(b), "=r"(c), "=r"(d)                                       \
                 : "r"(row)                                                                 \
                 : "memory")

template <bool turns> DEVICE u32x4 load_matrices(u32 row)
{
    u32 a, b, c, d;
    if (turns)
        GS_LOAD_MATRICES(".trans");
    else
        GS_LOAD_MATRICES("");
    return {a, b, c, d};
}

#define GS_STORE_MATRICES(form)                                                                         \
    asm volatile("stmatrix.sync.aligned.m8n8.x4" form ".shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row), \
                 "r"(words[0]), "r"(words[1]), "r"(words[2]), "r"(words[3])                             \
                 : "memory")

template <bool turns> DEVICE void store_matrices(u32 row, u32x4 words)
{
    if (turns)
        GS_STORE_MATRICES(".trans");
    else
        GS_STORE_MATRICES("");
}

/* 16-bit numbers, of the type that the tensor cores multiply. No int8 kernel calls these. */

DEVICE u32 round_pair(float low, float high)
{
    u32 pair;
    asm("cvt.rn." GS_MMA_TYPE "x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    return pair;
}

DEVICE float widen(u32 bits)
{
    float value;
    asm("cvt.f32." GS_MMA_TYPE " %0, %1;" : "=f"(value) : "h"((unsigned short)bits));
    return value;
}

/* Tensor cores. GS_MMA_SUMS and GS_MMA_OPERANDS list a thread's sums, whose count follows from the tile. */

#define GS_MMA "wgmma.mma_async.sync.aligned." GS_MMA_FORM " " GS_MMA_SUMS

typedef number block_sums[plan::tile_y / 2];

/* `leading` and `stride` are the PTX manual's two byte offsets. */
DEVICE u64 describe_matrix(u32 address, u32 leading, u32 stride, bool is_swizzled)
{
    const u32 offset = address % (1 << 18); /* in a cluster, higher bits name the workgroup */
    return __builtin_bit_cast(u64,
                              u32x2{offset / 16 + (leading / 16 << 16), stride / 16 | is_swizzled << 30});
}

DEVICE u64 advance_matrix(u64 matrix, u32 bytes)
{
    return __builtin_bit_cast(u64, __builtin_bit_cast(u32x2, matrix) + u32x2{bytes / 16, 0});
}

DEVICE void mma_add(block_sums &sums, u64 x, u64 y)
{
    if constexpr (plan::element_bytes == 1)
        asm volatile(GS_MMA ", %[x], %[y], 1;" : GS_MMA_OPERANDS("+r", sums) : [x] "l"(x), [y] "l"(y));
    else
        asm volatile(
            GS_MMA ", %[x], %[y], 1, 1, 1, %[turn_x], %[turn_y];"
            : GS_MMA_OPERANDS("+f", sums)
            : [x] "l"(x), [y] "l"(y), [turn_x] "n"(+!plan::x_along_k), [turn_y] "n"(+!plan::y_along_k));
}

#define GS_MMA_FROM_REGISTERS(constraint, keep)                                                \
    asm volatile(GS_MMA ", {%[x0], %[x1], %[x2], %[x3]}, %[y], " keep ", 1, 1, %[turn_y];"     \
                 : GS_MMA_OPERANDS(constraint, sums)                                           \
                 : [x0] "r"(x[0]), [x1] "r"(x[1]), [x2] "r"(x[2]), [x3] "r"(x[3]), [y] "l"(y), \
                   [turn_y] "n"(+!plan::y_along_k))

DEVICE void mma_add(block_sums &sums, const u32 (&x)[4], u64 y)
{
    GS_MMA_FROM_REGISTERS("+f", "1");
}

DEVICE void mma_set(block_sums &sums, const u32 (&x)[4], u64 y)
{
    GS_MMA_FROM_REGISTERS("=f", "0");
}

DEVICE void mma_begin()
{
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

DEVICE void mma_commit()
{
    asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

template <int unfinished> DEVICE void mma_wait()
{
    asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(unfinished) : "memory");
}

/* Stops the compiler from moving uses of the sums across mma_begin() or mma_wait(). */
DEVICE void pin(block_sums &sums)
{
    if constexpr (plan::element_bytes == 1)
        asm volatile("" : GS_MMA_OPERANDS("+r", sums));
    else
        asm volatile("" : GS_MMA_OPERANDS("+f", sums));
}

#endif
