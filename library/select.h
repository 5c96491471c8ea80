/* Which kernel runs a problem: its tuned entry, else the cost model's best, else the generic kernel. */
#ifndef GS_SELECT_H
#define GS_SELECT_H

#include "kernels/kernel_args.h"
#include "library/catalog.h"

/* All that selection may depend on. */
typedef struct gs_query {
    int64_t m, n, k, batch;
    gemmsmith_type type;
    gs_layout layout;
    /* The largest power of two, up to 16 elements, that divides the address, ld and stride. Always 1 on the
     * CPU, whose bits must not depend on alignment. With arrays of pointers only ld counts. */
    uint32_t align_a, align_b;
    int64_t largest_ld;
    uint32_t excluded_flags; /* gs_kernel_flag */
    uint32_t forms;          /* gs_form; always 0 on the CPU */
    bool reads_c;            /* beta may not be 0; on the CPU, only for a large C */
    size_t workspace_bytes;
} gs_query;

typedef struct gs_solution {
    const gs_catalog *catalog;
    const gs_kernel *kernel;
    uint32_t split; /* how many parts k is summed in */
} gs_solution;

/* A way to run a query, and its predicted time. */
typedef struct gs_run {
    const gs_kernel *kernel;
    uint32_t split;
    float microseconds;
} gs_run;

enum { GS_SHORTLIST = 8 };

/* The runs that the cost model ranks first. */
typedef struct gs_shortlist {
    gs_run runs[GS_SHORTLIST]; /* in the order of their uncorrected times */
    size_t count, room;
    float bound; /* a slower run does not get in */
} gs_shortlist;

typedef enum gs_reason { GS_REASON_ENTRY, GS_REASON_MODEL, GS_REASON_GENERIC } gs_reason;

enum { GS_MAX_SPLIT_CHOICES = 12, GS_MAX_ALIGNMENT = 16, GS_DEFAULT_WORKSPACE_BYTES = 256 << 20 };

/* The alignment, as a query holds it, of element counts that have been or-ed together. */
static inline uint32_t gs_alignment_of(uint64_t counts)
{
    return 1U << __builtin_ctzll(counts | GS_MAX_ALIGNMENT);
}

/* A query for aligned operands with tight leading dimensions and the default workspace. */
gs_query gs_query_tight(gemmsmith_type type, gs_layout layout, int64_t m, int64_t n, int64_t k,
                        int64_t batch);

static inline bool gs_kernel_is_built_for(const gs_kernel *kernel, const gs_query *query)
{
    return kernel->type == query->type && kernel->driver != GS_DRIVER_REDUCE &&
           (kernel->layout == query->layout || kernel->layout == GS_LAYOUT_ANY);
}

/* Whether the kernel leaves the matrices that lie at unaligned pointers to another one. */
static inline bool gs_kernel_needs_stand_in(const gs_kernel *kernel, const gs_query *query)
{
    if (!(query->forms & GS_FORM_POINTERS) || query->k == 0)
        return false;
    /* One that repacks copies through any pointer, but only when a leading dimension makes it copy. */
    if (kernel->flags & GS_KERNEL_REPACKS)
        return gs_min(query->align_a, query->align_b) * gs_types[query->type].bytes >= GS_POINTER_ALIGNMENT;
    return kernel->vector_a > 1 || kernel->vector_b > 1;
}

/* Why the kernel cannot run the query, or null if it can. */
const char *gs_kernel_refusal(const gs_kernel *kernel, const gs_query *query);

static inline bool gs_kernel_accepts(const gs_kernel *kernel, const gs_query *query)
{
    return !gs_kernel_refusal(kernel, query);
}

/* The kernel's runs with the splits that are worth trying, 1 first. Returns their count. */
size_t gs_model_runs(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                     gs_run runs[GS_MAX_SPLIT_CHOICES]);

/* The predicted time of the whole call. The tuner fits kernel->cost through this function alone. */
float gs_model_microseconds(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                            uint32_t split);

/* The entry for the query's size, if its kernel accepts the query and it was made for as many compute units
 * as the device has; else null. */
const gs_entry *gs_select_entry(const gs_catalog *catalog, const gs_traits *device, const gs_query *query);

/* The runs that selection decides among when there is no entry, with their times corrected. */
gs_shortlist gs_select_shortlist(const gs_catalog *catalog, const gs_traits *device, const gs_query *query);

/* False when the catalog has no generic kernel that accepts the query. */
bool gs_select_generic(const gs_catalog *catalog, const gs_query *query, gs_solution *solution);

/* False when the catalog has no kernel for the type. */
bool gs_select(const gs_catalog *catalog, const gs_traits *device, const gs_query *query,
               gs_solution *solution, gs_reason *reason);

#endif
