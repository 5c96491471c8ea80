#include "library/select.h"

#include <stdlib.h>

#include "library/cuda/hopper.h"
#include "library/host/host.h"
#include "library/model.h"

gs_query gs_query_tight(gemmsmith_type type, gs_layout layout, int64_t m, int64_t n, int64_t k, int64_t batch)
{
    const int64_t lda = gs_layout_trans_a(layout) ? k : m, ldb = gs_layout_trans_b(layout) ? n : k;
    return (gs_query){
        .m = m,
        .n = n,
        .k = k,
        .batch = batch,
        .type = type,
        .layout = layout,
        .align_a = gs_alignment_of((uint64_t)lda),
        .align_b = gs_alignment_of((uint64_t)ldb),
        .largest_ld = gs_max(gs_max(lda, ldb), m),
        .workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES,
    };
}

/* Alignments are powers of two, so a vector that divides one is too. */
static bool suits_vector(const gs_kernel *kernel, uint32_t vector, uint32_t alignment, int64_t contiguous)
{
    return vector <= alignment && (kernel->flags & GS_KERNEL_RAGGED || (contiguous & (vector - 1)) == 0);
}

static bool suits_32_bit_offsets(const gs_kernel *kernel, const gs_query *query)
{
    const int64_t columns = gs_max(gs_max(kernel->tile_m, kernel->tile_n), kernel->tile_k) + 1;
    return query->largest_ld <= INT32_MAX &&
           query->largest_ld * columns * gs_types[gs_types[query->type].compute].bytes <= INT32_MAX;
}

static const char *gpu_refusal(const gs_kernel *kernel, const gs_query *query)
{
    const int64_t run_a = gs_layout_trans_a(query->layout) ? query->k : query->m;
    const int64_t run_b = gs_layout_trans_b(query->layout) ? query->n : query->k;
    if (!suits_vector(kernel, kernel->vector_a, query->align_a, run_a))
        return "A is not aligned to its loads";
    if (!suits_vector(kernel, kernel->vector_b, query->align_b, run_b))
        return "B is not aligned to its loads";
    if (gs_kernel_needs_stand_in(kernel, query) && kernel->tile_batch > 1)
        return "it cannot leave out the matrices at unaligned pointers";
    if (query->k > (int64_t)kernel->tile_k * INT32_MAX)
        return "k is too long";
    if (kernel->flags & GS_KERNEL_OFFSETS_32 && !suits_32_bit_offsets(kernel, query))
        return "a leading dimension is too large for 32-bit offsets";
    return kernel->driver == GS_DRIVER_HOPPER ? gs_hopper_refusal(kernel, query) : NULL;
}

const char *gs_kernel_refusal(const gs_kernel *kernel, const gs_query *query)
{
    if (!gs_kernel_is_built_for(kernel, query))
        return "it is for another type, other transposes or another job";
    if (kernel->flags & query->excluded_flags)
        return "pedantic mode or GEMMSMITH_KERNELS leaves it out";
    if (query->k < kernel->min_k)
        return "k is too short";
    if (kernel->driver != GS_DRIVER_HOST)
        return gpu_refusal(kernel, query);
    return gs_host_accepts(kernel, query) ? NULL : "its loops do not suit the shape";
}

const gs_entry *gs_select_entry(const gs_catalog *catalog, const gs_traits *device, const gs_query *query)
{
    if (catalog->header->tuned_on.units != device->units || catalog->header->entry_count == 0)
        return NULL;
    const gs_entry key = {
        query->m, query->n, query->k, query->batch, .type = query->type, .layout = query->layout};
    const gs_entry *const entry =
        bsearch(&key, catalog->entries, catalog->header->entry_count, sizeof key, gs_entry_compare);
    if (!entry || !gs_kernel_accepts(&catalog->kernels[entry->kernel], query))
        return NULL;
    /* The kernel won with its split; without room for that, another may be better. */
    const gs_kernel *const kernel = &catalog->kernels[entry->kernel];
    gs_query roomy = *query;
    roomy.workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES;
    const bool has_room =
        kernel->driver == GS_DRIVER_HOST ||
        gs_model_fit_split(kernel, query, entry->split) >= gs_model_fit_split(kernel, &roomy, entry->split);
    return has_room ? entry : NULL;
}

bool gs_select_generic(const gs_catalog *catalog, const gs_query *query, gs_solution *solution)
{
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        if (kernel->flags & GS_KERNEL_GENERIC && gs_kernel_accepts(kernel, query)) {
            *solution = (gs_solution){catalog, kernel, 1};
            return true;
        }
    }
    return false;
}

bool gs_select(const gs_catalog *catalog, const gs_traits *device, const gs_query *query,
               gs_solution *solution, gs_reason *reason)
{
    const gs_entry *const entry = gs_select_entry(catalog, device, query);
    if (entry) {
        *solution = (gs_solution){catalog, &catalog->kernels[entry->kernel], entry->split};
        *reason = GS_REASON_ENTRY;
        return true;
    }
    const gs_shortlist list = gs_select_shortlist(catalog, device, query);
    const gs_run *best = list.runs;
    for (const gs_run *run = list.runs; run < list.runs + list.count; run++)
        best = run->microseconds < best->microseconds ? run : best;
    *solution = (gs_solution){catalog, best->kernel, best->split};
    if (list.count == 0 && !gs_select_generic(catalog, query, solution))
        return false;
    *reason = solution->kernel->flags & GS_KERNEL_GENERIC ? GS_REASON_GENERIC : GS_REASON_MODEL;
    return true;
}
