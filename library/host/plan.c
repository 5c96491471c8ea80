#include "library/host/plan.h"

#include "library/host/host.h"

enum {
    DEPTH_UNIT = 64,           /* whole vectors and words of any type */
    LEAST_PART_WORK = 1 << 19, /* multiply-adds, of a C that is at least a vector high */
    LEAST_PART_DEPTH = 512,
    MOST_SPLIT_SIDE = 256,
    MOST_UNSWAPPED_SIDE = 192,
    MOST_STREAMED_COLUMNS = 128,
    MOST_SWEPT_COLUMNS = 16,
    MOST_DOT_ROWS = 192,
    TURNED_ROW_BYTES = 2048,
    DOT_BLOCK_BYTES = 384 << 10
};

/* A dot kernel wants the larger operand as B. While that is small, updating C by whole columns matters more.
 */
static bool swaps(gs_nest nest, gs_layout layout, int64_t m, int64_t n, int64_t k)
{
    if (nest == GS_NEST_DOT)
        return m > n &&
               (k > MOST_UNSWAPPED_SIDE || m > MOST_UNSWAPPED_SIDE || n < 4 || !gs_layout_trans_a(layout));
    return gs_nest_streams(nest) && gs_layout_trans_b(layout) && (gs_layout_trans_a(layout) || n > m);
}

/* With a wide B, streaming is at best level with packing, and far more at the mercy of the caches. Dot
 * products of two wide operands are slower, which a model fitted on quick calls may not foresee. */
bool gs_host_accepts(const gs_kernel *kernel, const gs_query *query)
{
    const gs_nest nest = (gs_nest)kernel->detail[GS_DETAIL_NEST];
    if (nest == GS_NEST_DOT)
        return gs_min(query->m, query->n) <= MOST_DOT_ROWS;
    const int64_t width = swaps(nest, query->layout, query->m, query->n, query->k) ? query->m : query->n;
    const int64_t widest = nest == GS_NEST_SWEEP ? MOST_SWEPT_COLUMNS : MOST_STREAMED_COLUMNS;
    return !gs_nest_streams(nest) || (query->layout != GS_LAYOUT_TN && width <= widest);
}

size_t gs_host_splits(const gs_kernel *kernel, const gs_query *query, uint32_t splits[GS_MAX_SPLIT_CHOICES])
{
    /* A split only pays with threads, which tuning must not see; so the plan decides it. */
    (void)kernel, (void)query;
    splits[0] = 1;
    return 1;
}

/* A small C leaves threads nothing to share but k. */
static int64_t parts_of(const gs_host_plan *plan)
{
    if (plan->k < 2 * LEAST_PART_DEPTH || gs_max(plan->m, plan->n) > MOST_SPLIT_SIDE ||
        plan->m * plan->n > GS_HOST_MAX_SPLIT_OUTPUT)
        return 1;
    const int64_t depth =
        gs_max(LEAST_PART_DEPTH, LEAST_PART_WORK / (gs_max(plan->m, 16) * gs_max(plan->n, 4)));
    int64_t parts = GS_HOST_MAX_PARTS;
    while (parts > 1 && parts * depth > plan->k)
        parts /= 2;
    return parts;
}

/* A is read again and again, so it has to stay in L2. When B is thin too, or turned, both stay nearer. */
static int64_t dot_depth_of(const gs_host_plan *plan, int64_t depth)
{
    const bool is_deep = plan->n <= GS_HOST_DOT_BLOCK;
    if (!plan->b_along_k || (is_deep && !plan->a_along_k))
        return gs_min(depth, TURNED_ROW_BYTES) / plan->input_bytes;
    if (is_deep && (plan->m > plan->rows || plan->n > plan->columns))
        return depth / plan->input_bytes;
    return gs_min(depth, DOT_BLOCK_BYTES / (gs_min(plan->m, GS_HOST_DOT_BLOCK) * plan->input_bytes));
}

/* The kernel's depth suits a tall A. A block of a low one has room for more of k. */
static int64_t depth_of(const gs_host_plan *plan, int64_t depth)
{
    switch (plan->nest) {
    case GS_NEST_DIRECT: return plan->part_depth;
    case GS_NEST_SWEEP: return depth;
    case GS_NEST_PACKED:
        if (plan->m <= plan->rows && plan->b_along_k)
            depth = gs_max(depth, gs_min(4 * depth, 2048));
        return gs_even_block(plan->part_depth, depth, DEPTH_UNIT / 4 * plan->word_depth);
    case GS_NEST_STREAMING:
        if (plan->m < 4 * plan->rows)
            depth = gs_max(depth, 256 * plan->rows / gs_max(plan->m, plan->rows / 2) / 2);
        return gs_even_block(plan->part_depth, depth, GS_AHEAD_PERIOD);
    case GS_NEST_DOT:
        return gs_even_block(plan->part_depth, gs_max(dot_depth_of(plan, depth), DEPTH_UNIT), DEPTH_UNIT);
    }
    return depth;
}

void gs_host_plan_init(gs_host_plan *plan, const gs_kernel *kernel, gs_layout layout, int64_t m, int64_t n,
                       int64_t k)
{
    const bool a_along_k = gs_layout_trans_a(layout), b_along_k = !gs_layout_trans_b(layout);
    const gs_nest nest = (gs_nest)kernel->detail[GS_DETAIL_NEST];
    const bool swapped = swaps(nest, layout, m, n, k);
    *plan = (gs_host_plan){.nest = nest,
                           .swapped = swapped,
                           .a_along_k = swapped ? b_along_k : a_along_k,
                           .b_along_k = swapped ? a_along_k : b_along_k,
                           .prefetches = kernel->detail[GS_DETAIL_PREFETCH] != 0,
                           .way = gs_host_way(kernel, layout, m, n, k),
                           .m = swapped ? n : m,
                           .n = swapped ? m : n,
                           .k = k,
                           .rows = kernel->tile_m,
                           .columns = kernel->tile_n,
                           .lanes = kernel->detail[GS_DETAIL_LANES],
                           .input_bytes = gs_types[kernel->type].bytes,
                           .word_bytes = gs_types[gs_types[kernel->type].compute].bytes,
                           .word_depth = kernel->detail[GS_DETAIL_WORD_DEPTH],
                           .numbers = gs_type_parts((gemmsmith_type)kernel->type),
                           .parts = 1,
                           .part_depth = k,
                           .depth = k};
    plan->parts = parts_of(plan);
    if (plan->parts > 1) {
        plan->part_depth = gs_round_up(gs_ceil_div(k, plan->parts), DEPTH_UNIT);
        plan->parts = gs_ceil_div(k, plan->part_depth);
    }
    plan->depth = depth_of(plan, kernel->tile_k);
}
