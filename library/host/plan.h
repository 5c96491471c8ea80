/* The decisions that fix a result's bits. They follow from the kernel and the shape alone; whatever depends
 * on threads, caches or addresses is decided later, and only moves work about. */
#ifndef GS_HOST_PLAN_H
#define GS_HOST_PLAN_H

#include "kernels/cpu_kernel.h"
#include "library/catalog.h"

enum {
    GS_HOST_MAX_PARTS = 16,
    GS_HOST_MAX_SPLIT_OUTPUT = 8192,
    GS_HOST_DOT_BLOCK = 64 /* rows of A, or turned columns of B */
};

typedef struct gs_host_plan {
    gs_nest nest;
    bool swapped;              /* it computes the transposed product; m, n, A and B below are that one's */
    bool a_along_k, b_along_k; /* which way each operand is contiguous */
    bool prefetches;
    gs_way way; /* of a direct kernel */
    int64_t m, n, k;
    int64_t rows, columns, lanes; /* of a whole tile */
    int64_t input_bytes, word_bytes, word_depth;
    int64_t numbers;           /* in a word */
    int64_t parts, part_depth; /* k is summed in parts, which are then added in order */
    int64_t depth;             /* of k between updates of C */
} gs_host_plan;

void gs_host_plan_init(gs_host_plan *plan, const gs_kernel *kernel, gs_layout layout, int64_t m, int64_t n,
                       int64_t k);

static inline gs_way gs_host_way(const gs_kernel *kernel, gs_layout layout, int64_t m, int64_t n, int64_t k)
{
    const int64_t lanes = kernel->detail[GS_DETAIL_LANES];
    if (!kernel->detail[GS_DETAIL_LOW_TILES])
        return gs_layout_trans_a(layout) ? GS_WAY_STAGED : GS_WAY_PLAIN;
    /* Short sums stay in order whatever m is: LAPACK's testers expect the same eigenvalues, to the bit, from
     * updates of part of a matrix and of all of it. */
    if (!gs_layout_trans_a(layout))
        return layout == GS_LAYOUT_NN && m <= lanes / 2 && k >= 8 ? GS_WAY_TWINS : GS_WAY_PLAIN;
    /* Twins must repay their merging. */
    if (layout == GS_LAYOUT_TN && n <= gs_most_turned_twins(lanes) && k >= gs_max(2 * n, 8))
        return GS_WAY_TURNED_TWINS;
    /* Tall tiles repay the pass over the stack when there are many columns, or few steps to turn. */
    const bool turns =
        m <= lanes ? n <= GS_MOST_LOW_COLUMNS : n <= 3 * GS_MOST_LOW_COLUMNS / 4 && k > lanes / 2;
    return turns ? GS_WAY_TURNING : GS_WAY_STAGED;
}

/* Whether narrow inputs of B lie in memory as words that a tile can use. */
static inline bool gs_host_reads_raw_b(const gs_host_plan *plan)
{
    return plan->b_along_k && plan->word_depth * plan->input_bytes == plan->word_bytes;
}

/* The size, a multiple of `unit`, that cuts `total` into the fewest even blocks of about `most` or less. */
static inline int64_t gs_even_block(int64_t total, int64_t most, int64_t unit)
{
    return total <= most ? total : gs_round_up(gs_ceil_div(total, gs_ceil_div(total, most)), unit);
}

#endif
