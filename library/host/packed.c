/* The nest for large shapes. A block of A is packed to fill part of the L2 cache, and B passes by it a few
 * columns at a time. A B that is contiguous along k is already in a good order, and is read in place. */
#include "library/host/block.h"
#include "library/host/processor.h"

/* Lines of an operand that are read side by side while packing: as many as hardware prefetchers follow. */
enum { PACKED_TOGETHER = 32 };

/* Packs `extent` rows of A or columns of B into panels of `width`, each `words` deep. */
static void pack(const gs_block *block, gs_packer *const packers[2], gs_operand from, int64_t extent,
                 int64_t depth, char *to, int64_t width, int64_t panel_bytes)
{
    const gs_host_plan *plan = block->plan;
    const bool along_k = from.along == plan->input_bytes && from.across != plan->input_bytes;
    const int64_t stride = width * plan->word_bytes;
    const int64_t together = along_k ? depth : PACKED_TOGETHER * plan->word_depth;
    for (int64_t step = 0; step < depth; step += together, to += PACKED_TOGETHER * stride) {
        char *panel = to;
        for (int64_t first = 0; first < extent; first += width, panel += panel_bytes)
            packers[along_k](gs_operand_at(&from, first, step), along_k ? from.across : from.along, panel,
                             stride, gs_min(width, extent - first), gs_min(together, depth - step));
    }
}

typedef struct panels {
    const char *a, *b;
    int64_t a_bytes, b_bytes; /* from one panel to the next */
    int64_t rows, columns;    /* of a panel */
} panels;

/* The next panel of B as runs of lines, which a tile's periods walk along. */
static gs_ahead next_panel(const gs_tile_args *args, const panels *p, const char *b, int64_t word_bytes)
{
    if (args->b_step == word_bytes)
        return (gs_ahead){b + p->b_bytes, p->columns, args->b_column, GS_AHEAD_PERIOD * word_bytes};
    const int64_t step = GS_AHEAD_PERIOD * args->b_step, gap = gs_max(args->b_step, GS_LINE_BYTES);
    return (gs_ahead){b + p->b_bytes, gs_ceil_div(step, gap), gap, step};
}

/* A panel's tiles share the fetching of the next. */
static void multiply_panels(const gs_block *block, gs_tile_args *args, const panels *p, char *c, int64_t m,
                            int64_t n)
{
    const int64_t word_bytes = block->plan->word_bytes;
    const char *b = p->b;
    gs_ahead ahead = next_panel(args, p, b, word_bytes);
    const int64_t share = gs_ceil_div(ahead.count, gs_ceil_div(m, p->rows));
    for (int64_t j = 0; j < n; j += p->columns, b += p->b_bytes, ahead.start += p->b_bytes) {
        const int64_t columns = gs_min(p->columns, n - j);
        const char *a = p->a;
        args->ahead = ahead;
        for (int64_t i = 0, left = ahead.count; i < m; i += p->rows, a += p->a_bytes) {
            const int64_t rows = gs_min(p->rows, m - i);
            args->ahead.count = gs_min(share, left);
            gs_tiles_for(block->code, rows)
                ->tiles[columns - 1](args, a, b, c + i * word_bytes + j * args->c_column, rows, columns);
            args->ahead.start += args->ahead.count * ahead.gap;
            left -= args->ahead.count;
        }
    }
}

/* Packing a B that is contiguous along n pays when each element is used often enough. */
static bool packs_b(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    if (plan->input_bytes != plan->word_bytes)
        return block->code->enter || !gs_host_reads_raw_b(plan) || block->k % plan->word_depth != 0;
    return block->b.along > GS_LINE_BYTES && block->k > 32;
}

void gs_multiply_packed(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    gs_arena *const arena = block->arena;
    const bool packing_b = packs_b(block);
    /* Packers of several steps to a word may pad k to whole chunks. */
    const int64_t words = gs_round_up(gs_ceil_div(gs_min(plan->depth, block->k), plan->word_depth),
                                      plan->word_depth > 1 ? PACKED_TOGETHER : 1);
    panels p = {.a = arena->a, .rows = gs_min(plan->rows, gs_round_up(block->m, plan->lanes))};
    p.columns = gs_tiles_for(block->code, p.rows)->widest;
    p.a_bytes = words * p.rows * plan->word_bytes;
    /* A line between packed panels takes the packer's spill. */
    p.b_bytes =
        packing_b ? words * p.columns * plan->word_bytes + GS_LINE_BYTES : p.columns * block->b.across;

    const int64_t a_room = gs_min(gs_l2_bytes() / 2, sizeof arena->a);
    const int64_t m_block = gs_even_block(block->m, gs_max(a_room / p.a_bytes, 1) * p.rows, p.rows);
    const int64_t b_room = block->m <= m_block ? a_room / 2 : (int64_t)sizeof arena->b / 2;
    const int64_t n_block =
        packing_b ? gs_even_block(block->n, gs_max(b_room / p.b_bytes, 1) * p.columns, p.columns) : block->n;

    for (int64_t step = 0; step < block->k; step += plan->depth) {
        gs_tile_args args = gs_tile_args_at(block, step);
        const int64_t depth = args.k;
        args.k = gs_ceil_div(depth, plan->word_depth);
        args.a_stride = p.rows * plan->word_bytes;
        if (packing_b) {
            args.b_step = p.columns * plan->word_bytes;
            args.b_column = plan->word_bytes;
        } else {
            args.b_step *= plan->word_depth;
        }
        for (int64_t j = 0; j < block->n; j += n_block) {
            const int64_t n = gs_min(n_block, block->n - j);
            gs_operand from = block->b;
            p.b = from.data = gs_operand_at(&block->b, j, step);
            if (packing_b) {
                pack(block, block->code->pack_b, from, n, depth, arena->b, p.columns, p.b_bytes);
                p.b = arena->b;
            }
            for (int64_t i = 0; i < block->m; i += m_block) {
                const int64_t m = gs_min(m_block, block->m - i);
                from = block->a;
                from.data = gs_operand_at(&block->a, i, step);
                if (j == 0 || block->m > m_block)
                    pack(block, block->code->pack_a, from, m, depth, arena->a, p.rows, p.a_bytes);
                multiply_panels(block, &args, &p, gs_block_at(block, i, j), m, n);
            }
        }
    }
}
