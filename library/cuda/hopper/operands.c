/* Describes A and B to the copy engine, and plans aligned copies of those that it cannot read. */
#include <string.h>

#include "kernels/hopper_maps.h"
#include "library/cuda/hopper.h"
#include "library/divisor.h"

/* From cuda.h. */
enum { SWIZZLE_128_BYTES = 3, PROMOTE_128_BYTES = 2, PROMOTE_256_BYTES = 3 };

enum { OPERANDS = 2, FEW_LINES = 64 };

_Static_assert(sizeof(gs_repack_job) <= sizeof(gs_tensor_map), "a job takes the place of a map");

/* An operand as it is stored. */
typedef struct extent {
    uint64_t element_bytes, rows, columns;
} extent;

/* In bytes. The stride wraps when it is negative. */
typedef struct placement {
    uint64_t address, ld, stride, array;
} placement;

static extent extent_of(gemmsmith_type type, gs_layout layout, int operand, uint64_t lines, uint64_t k)
{
    const bool along_k = operand == 0 ? gs_layout_trans_a(layout) : !gs_layout_trans_b(layout);
    return (extent){gs_types[type].bytes, along_k ? k : lines, along_k ? lines : k};
}

static extent extent_in(const gs_kernel *kernel, const gs_kernel_args *args, int operand)
{
    const uint64_t k = (uint64_t)(args->k_steps - 1) * kernel->tile_k + args->k_last;
    return extent_of(kernel->type, kernel->layout, operand, operand == 0 ? args->m : args->n, k);
}

static placement placement_in(const gs_kernel *kernel, const gs_kernel_args *args, int operand)
{
    const uint64_t bytes = gs_types[kernel->type].bytes;
    return operand == 0 ? (placement){args->a, args->lda * bytes, args->stride_a * bytes, args->array_a}
                        : (placement){args->b, args->ldb * bytes, args->stride_b * bytes, args->array_b};
}

static bool is_aligned(placement at)
{
    return GS_SUITS_TENSOR_MAP(at.address, at.ld, at.stride);
}

/* Pointers may be unaligned too, so a call that copies one such operand copies both. */
static bool stays(placement at)
{
    return is_aligned(at) && !at.array;
}

/* Long columns are read fastest from the start of a cache line. */
static uint64_t packed_ld_bytes(extent size)
{
    const int64_t length = (int64_t)(size.rows * size.element_bytes);
    return (uint64_t)gs_round_up(length, length > 4 * GS_HOPPER_LINE_BYTES ? GS_HOPPER_LINE_BYTES
                                                                           : GS_HOPPER_CHUNK_BYTES);
}

static uint64_t packed_bytes(extent size, uint64_t batch)
{
    return (uint64_t)gs_round_up((int64_t)(packed_ld_bytes(size) * size.columns * batch),
                                 GS_HOPPER_LINE_BYTES);
}

size_t gs_hopper_repack_bytes(const gs_query *query)
{
    size_t bytes = 0;
    for (int operand = 0; operand < OPERANDS && query->k > 0; operand++) {
        const int64_t lines = operand == 0 ? query->m : query->n;
        const int64_t alignment = query->forms & GS_FORM_POINTERS ? gs_min(query->align_a, query->align_b)
                                  : operand == 0                  ? query->align_a
                                                                  : query->align_b;
        if (alignment * gs_types[query->type].bytes >= GS_HOPPER_CHUNK_BYTES)
            continue;
        /* A job counts its chunks in 31 bits. */
        if ((double)lines * (double)query->k * (double)query->batch >= INT32_MAX)
            return SIZE_MAX;
        bytes +=
            packed_bytes(extent_of(query->type, query->layout, operand, (uint64_t)lines, (uint64_t)query->k),
                         (uint64_t)query->batch);
    }
    return bytes;
}

gs_kernel_args gs_hopper_repack(const gs_kernel *kernel, const gemmsmith_problem *problem, void *scratch,
                                gs_kernel_args *args)
{
    gs_kernel_args copying = *args;
    copying.flags = GS_ARGS_REPACK;
    copying.m = (uint32_t)problem->m;
    copying.n = (uint32_t)problem->n;
    copying.batch = (uint32_t)problem->batch;
    uint64_t next = (uintptr_t)scratch;
    for (int operand = 0; operand < OPERANDS; operand++) {
        if (stays(placement_in(kernel, &copying, operand)))
            continue;
        const extent size = extent_in(kernel, &copying, operand);
        const uint64_t ld = packed_ld_bytes(size) / size.element_bytes,
                       stride = copying.batch > 1 ? ld * size.columns : 0;
        if (operand == 0)
            args->a = copying.c = next, args->lda = ld, args->stride_a = stride, args->array_a = 0;
        else
            args->b = copying.d = next, args->ldb = ld, args->stride_b = stride, args->array_b = 0;
        next += packed_bytes(size, copying.batch);
    }
    return copying;
}

static void write_job(const gs_kernel *kernel, const gs_kernel_args *args, int operand, gs_tensor_map *map)
{
    const placement from = placement_in(kernel, args, operand);
    gs_repack_job job = {0};
    if (!stays(from)) {
        const extent size = extent_in(kernel, args, operand);
        const uint32_t column_chunks = (uint32_t)(packed_ld_bytes(size) / GS_HOPPER_CHUNK_BYTES);
        job = (gs_repack_job){
            .from = from.address,
            .array = from.array,
            .to = operand == 0 ? args->c : args->d,
            .length = size.rows * size.element_bytes,
            .ld = from.ld,
            .stride = from.stride,
            .column_chunks = gs_divisor_of(column_chunks),
            .columns = gs_divisor_of((uint32_t)size.columns),
            .chunks = column_chunks * (uint32_t)size.columns * args->batch,
        };
    }
    memcpy(map, &job, sizeof job);
}

static int write_map(gs_tensor_map_encoder encode, const gs_kernel *kernel, const gs_kernel_args *args,
                     int operand, gs_tensor_map *map)
{
    const placement at = placement_in(kernel, args, operand);
    if (!is_aligned(at))
        return 0;
    const extent size = extent_in(kernel, args, operand);
    /* Strides must be positive, so a batch that runs downward is mapped from its last matrix. */
    const bool runs_down = (int64_t)at.stride < 0;
    const uint64_t matrices = at.stride == 0 ? 1 : args->batch;
    uint64_t address = at.address + (runs_down ? (matrices - 1) * at.stride : 0);
    const uint64_t distance = runs_down ? -at.stride : at.stride;
    uint64_t sizes[] = {size.rows, size.columns, matrices, 1},
             strides[] = {at.ld, matrices > 1 ? distance : at.ld, at.ld};
    if (at.array) {
        address = at.array - at.array % GS_HOPPER_CHUNK_BYTES;
        sizes[2] = sizes[3] = UINT64_C(1) << GS_HOPPER_LOW_BITS;
        strides[1] = GS_HOPPER_CHUNK_BYTES;
        strides[2] = strides[1] * sizes[2];
    }
    const uint32_t box[] = {kernel->tile_k, kernel->detail[GS_HOPPER_BOX_LINES_A + operand], 1, 1},
                   steps[] = {1, 1, 1, 1};
    /* Wide fetches speed up an operand that streams from memory, and slow unaligned lines in the cache. */
    const bool streams = gs_min(args->m, args->n) <= FEW_LINES;
    const int promotion =
        streams || (at.address | at.ld) % GS_HOPPER_LINE_BYTES == 0 ? PROMOTE_256_BYTES : PROMOTE_128_BYTES;
    /* The types of 1, 2 and 4 bytes are numbered from 0. */
    return encode(map, __builtin_ctzll(size.element_bytes), GS_COUNT(sizes), (void *)(uintptr_t)address,
                  sizes, strides, box, steps, 0, SWIZZLE_128_BYTES, promotion, 0);
}

int gs_hopper_encode(gs_tensor_map_encoder encode, const gs_kernel *kernel, gs_kernel_args *args,
                     gs_tensor_map maps[GS_MAX_TENSOR_MAPS])
{
    int code = 0;
    for (int operand = 0; operand < OPERANDS && code == 0 && args->k_steps > 0; operand++)
        if (args->flags & GS_ARGS_REPACK)
            write_job(kernel, args, operand, &maps[operand]);
        else
            code = write_map(encode, kernel, args, operand, &maps[operand]);
    return code;
}
