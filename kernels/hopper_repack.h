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
    ROLLED_FOR (u64 address = end; address > from; address -= 2)
        bits = bits << 16 | in_global<unsigned short>(address - 2);
    return __builtin_bit_cast(u32x4, bits);
}

DEVICE cover read_cover(const gs_repack_job &job, u32 chunk)
{
    const bool is_wanted = chunk < job.chunks;
    u32 column = divide(chunk, job.column_chunks);
    const u64 matrix = job.from + divide(column, job.columns) * job.stride;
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

DEVICE void repack(const gs_repack_job &job)
{
    constexpr u32 threads = consumer_warps * 32 + producer_threads, at_once = 4;
    const u32 stride = __nvvm_read_ptx_sreg_nctaid_x() * threads;
    ROLLED_FOR (u32 first = __nvvm_read_ptx_sreg_ctaid_x() * threads + thread_index(); first < job.chunks;
                first += at_once * stride) {
        cover covers[at_once];
        UNROLLED_FOR (u32 i = 0; i < at_once; i++)
            covers[i] = read_cover(job, first + i * stride);
        UNROLLED_FOR (u32 i = 0; i < at_once; i++) {
            shift_words(covers[i].words, covers[i].shift);
            const u32x4 chunk = shifted_chunk(covers[i].words, covers[i].shift);
            if (first + i * stride < job.chunks)
                in_global<u32x4>(job.to + (u64)(first + i * stride) * chunk_bytes) = chunk;
        }
    }
}

#endif
