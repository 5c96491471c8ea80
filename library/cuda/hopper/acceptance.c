#include "kernels/hopper_maps.h"
#include "library/cuda/hopper.h"

/* Emulated FP32 is held to the vendor's RMS error from this k on. The other limits come from comparing with
 * cuBLAS, whose error is least where it splits k most: on small or thin results. */
enum { COMPARED_K = 256, PLAIN_K = 1024, THICK = 48, CARRIED_RESULTS = 1 << 15, CARRIED_THICKNESS = 32 };

static bool is_accurate_enough(gs_hopper_sums sums, const gs_query *query)
{
    const double results = (double)query->m * (double)query->n * (double)query->batch;
    const int64_t thickness = gs_min(query->m, query->n);
    if (query->k < COMPARED_K)
        return true;
    switch (sums) {
    case GS_HOPPER_SUMS_PLAIN:
        return query->k <= PLAIN_K && results >= GS_HOPPER_MANY_RESULTS && thickness >= THICK;
    case GS_HOPPER_SUMS_CARRIED: return results >= CARRIED_RESULTS && thickness >= CARRIED_THICKNESS;
    default: return thickness > 1;
    }
}

const char *gs_hopper_refusal(const gs_kernel *kernel, const gs_query *query)
{
    const uint32_t bytes = gs_types[query->type].bytes;
    if (kernel->flags & GS_KERNEL_EMULATED &&
        !is_accurate_enough(kernel->detail[GS_HOPPER_SUMS_OF_STEPS], query))
        return "its sums are not accurate enough for this shape";
    /* The copy engine's coordinates are signed 32-bit numbers, and its strides have 40 bits. */
    if (query->k > INT32_MAX - (int64_t)kernel->tile_k || query->largest_ld >= (INT64_C(1) << 40) / bytes)
        return "tensor maps cannot describe the operands";
    if (query->forms & GS_FORM_POINTERS && gs_max(query->m, query->n) > GS_MAX_LAUNCH_SIZE)
        return "a map of pointers cannot start at a later launch's first row";
    if (kernel->flags & GS_KERNEL_REPACKS)
        return gs_hopper_repack_bytes(query) > query->workspace_bytes
                   ? "the workspace cannot hold aligned copies"
                   : NULL;
    /* It would run much faster on them, which would spoil the fit of its costs. */
    return gs_min(query->align_a, query->align_b) * bytes >= GS_HOPPER_CHUNK_BYTES
               ? "it is for unaligned operands"
               : NULL;
}
