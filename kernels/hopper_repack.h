/* A kernel that needs aligned operands can also make them: under GS_ARGS_REPACK all its threads only copy. */
#ifndef GS_HOPPER_REPACK_H
#define GS_HOPPER_REPACK_H

#include "hopper_load.h"

/* The two aligned chunks that cover 16 bytes of a column. */
struct cover {
    u32 words[8];
    u32 shift;
};

DEVICE u32x4 read_until(u64 from, u64 end)
{
    unsigned __int128 bits = 0;
    ROLLED_FOR (u64 address = end; address > from; address--)
        bits = bits << 8 | in_global<unsigned char>(address - 1);
    return __builtin_bit_cast(u32x4, bits);
}

DEVICE cover read_cover(const gs_repack_job &job, u32 chunk)
{
    const bool is_wanted = chunk < job.chunks;
    u32 column = divide(chunk, job.column_chunks);
    const u32 index = divide(column, job.columns);
    const u64 matrix = job.from + index * job.stride + (is_wanted ? entry_of(job.array, index) : 0);
    const u64 start = matrix + column * job.ld, address = start + (u64)chunk * chunk_bytes;
    const u64 matrix_end = matrix + (job.columns.value - 1) * job.ld + job.length;
    cover found = {.shift = (u32)address % chunk_bytes};
    UNROLLED_FOR (u32 half = 0; half < 2; half++) {
        const u64 from = address - found.shift + half * chunk_bytes;
        u32x4 words = 0;
        if (is_wanted && from < start + job.length)
            words = from + chunk_bytes <= matrix_end ? in_global<u32x4>(from) : read_until(from, matrix_end);
        UNROLLED_FOR (u32 i = 0; i < 4; i++)
            found.words[4 * half + i] = words[i];
    }
    return found;
}

constexpr u32 repack_warps = consumer_warps + producer_threads / 32;
/* A warp copies this many runs of 32 chunks together, as its registers allow. */
constexpr u32 runs_at_once = repack_warps * plan::resident <= 16 ? 8 : 4;

DEVICE void copy_runs(const gs_repack_job &job, u32 first)
{
    cover covers[runs_at_once];
    UNROLLED_FOR (u32 i = 0; i < runs_at_once; i++)
        covers[i] = read_cover(job, first + 32 * i);
    UNROLLED_FOR (u32 i = 0; i < runs_at_once; i++) {
        shift_words(covers[i].words, covers[i].shift);
        const u32x4 chunk = shifted_chunk(covers[i].words, covers[i].shift);
        if (first + 32 * i < job.chunks)
            in_global<u32x4>(job.to + (u64)(first + 32 * i) * chunk_bytes) = chunk;
    }
}

/* The two jobs are dealt out as one, so that small ones run side by side. */
DEVICE void repack(const gs_repack_job &a, const gs_repack_job &b)
{
    constexpr u32 share = 32 * runs_at_once;
    const u32 groups = __nvvm_read_ptx_sreg_nctaid_x();
    const u32 shares_of_a = (a.chunks + share - 1) / share,
              shares = shares_of_a + (b.chunks + share - 1) / share;
    ROLLED_FOR (u32 i = warp_index() * groups + __nvvm_read_ptx_sreg_ctaid_x(); i < shares;
                i += groups * repack_warps)
        copy_runs(i < shares_of_a ? a : b, (i < shares_of_a ? i : i - shares_of_a) * share + lane_index());
}

#endif
