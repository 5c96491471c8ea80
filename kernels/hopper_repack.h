/* A kernel that needs aligned operands can also make them: under GS_ARGS_REPACK all its threads only copy. */
#ifndef GS_HOPPER_REPACK_H
#define GS_HOPPER_REPACK_H

#include "hopper_load.h"

/* Where the 16 bytes of a chunk come from. The two aligned chunks that cover them are read whole, except at
 * the end of a matrix. */
struct chunk_source {
    static constexpr u32 cover_bytes = 2 * chunk_bytes;
    u64 address;
    u32 bytes_left; /* in the matrix, up to cover_bytes */

    static DEVICE chunk_source of(const gs_repack_job &job, u32 chunk)
    {
        u32 column = divide(chunk, job.column_chunks);
        const u32 index = divide(column, job.columns);
        const u64 offset = column * job.ld + (u64)chunk * chunk_bytes;
        const u64 end = (job.columns.value - 1) * job.ld + job.length;
        return {job.from + index * job.stride + entry_of(job.array, index) + offset,
                (u32)least<u64>(end - least(offset, end), cover_bytes)};
    }

    DEVICE u32x4 read_bytewise() const
    {
        unsigned __int128 bits = 0;
        ROLLED_FOR (u32 i = least(bytes_left, chunk_bytes); i > 0; i--)
            bits = bits << 8 | in_global<unsigned char>(address + i - 1);
        return __builtin_bit_cast(u32x4, bits);
    }
};

constexpr u32 repack_warps = consumer_warps + producer_threads / 32;
/* A warp copies this many runs of 32 chunks together, as its registers allow. */
constexpr u32 runs_at_once = repack_warps * plan::resident <= 16 ? 8 : 4;

/* Nothing that waits for memory comes between the loads, so that all are in flight together. */
DEVICE void copy_runs(const gs_repack_job &job, u32 first)
{
    chunk_source sources[runs_at_once];
    u32x4 covers[runs_at_once][2] = {};
    UNROLLED_FOR (u32 i = 0; i < runs_at_once; i++) {
        sources[i] = chunk_source::of(job, least(first + 32 * i, job.chunks - 1));
        sources[i].bytes_left = opaque(sources[i].bytes_left);
    }
    sync_warp();
    UNROLLED_FOR (u32 i = 0; i < runs_at_once; i++)
        UNROLLED_FOR (u32 half = 0; half < 2; half++)
            if (sources[i].bytes_left == chunk_source::cover_bytes)
                covers[i][half] = in_global<u32x4>((sources[i].address / chunk_bytes + half) * chunk_bytes);
    sync_warp();
    UNROLLED_FOR (u32 i = 0; i < runs_at_once; i++) {
        const u32 shift = sources[i].address % chunk_bytes;
        u32 words[8];
        __builtin_memcpy(words, covers[i], sizeof words);
        shift_words(words, shift);
        const u32x4 chunk = sources[i].bytes_left == chunk_source::cover_bytes ? shifted_chunk(words, shift)
                                                                               : sources[i].read_bytewise();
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
