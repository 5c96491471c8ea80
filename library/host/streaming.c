/* The nest for a large A that is used only a few times. It is read in place, down a few columns at once,
 * while C stays in the cache. */
#include "library/host/block.h"
#include "library/host/processor.h"

/* Lines in flight cover the memory's latency; many more push each other out of L1. */
enum { FETCHED_STEPS = 64 };

/* The strip to fetch while the one at `row` is multiplied. Within a column it aims at the strip's last byte
 * in each line, since a strip that starts inside a line has that line from the strip before. */
static const char *later_strip(const gs_block *block, int64_t first, int64_t end, int64_t row, int64_t step)
{
    const gs_host_plan *plan = block->plan;
    const int64_t later =
        row + (plan->depth < FETCHED_STEPS && end - first > 2 * plan->rows ? 2 : 1) * plan->rows;
    if (later < end)
        return gs_operand_at(&block->a, later, step) + GS_LINE_BYTES - 1;
    const int64_t wrapped = later - end < plan->rows ? 0 : plan->rows;
    return step + plan->depth < block->k ? gs_operand_at(&block->a, first + wrapped, step + plan->depth)
                                         : gs_operand_at(&block->a, end + wrapped, 0);
}

/* The strip's tiles share the fetching of the strip at `next`. */
static void multiply_strip(const gs_block *block, gs_tile_args *args, int64_t row, int64_t rows, int64_t step,
                           const char *next)
{
    const gs_tile_set *set = gs_tiles_for(block->code, rows);
    const char *const a = gs_operand_at(&block->a, row, step);
    int64_t count = GS_AHEAD_PERIOD;
    while (count > 1 && set->widest * (2 * GS_AHEAD_PERIOD / count - 1) < block->n)
        count /= 2;
    args->ahead = (gs_ahead){next, count, args->a_stride, count * args->a_stride};
    for (int64_t j = 0, columns, fetched = 0; j < block->n; j += columns) {
        columns = gs_next_columns(block->n - j, set->widest);
        set->tiles[columns - 1](args, a, gs_operand_at(&block->b, j, step), gs_block_at(block, row, j), rows,
                                columns);
        args->ahead.start += args->k / GS_AHEAD_PERIOD * args->ahead.step;
        if ((fetched += count) >= GS_AHEAD_PERIOD)
            args->ahead.count = 0;
    }
}

void gs_multiply_streaming(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    const int64_t most = gs_max(gs_l2_bytes() / 4 / (block->n * plan->word_bytes), plan->rows);
    const int64_t m_block = gs_even_block(block->m, most, plan->rows);
    for (int64_t first = 0; first < block->m; first += m_block) {
        const int64_t end = gs_min(first + m_block, block->m);
        for (int64_t step = 0; step < block->k; step += plan->depth) {
            gs_tile_args args = gs_tile_args_at(block, step);
            for (int64_t i = first, rows; i < end; i += rows) {
                rows = gs_next_rows(end - i, plan->rows, plan->lanes);
                multiply_strip(block, &args, i, rows, step, later_strip(block, first, end, i, step));
            }
        }
    }
}

/* A tile's steps of k are far apart, so that each column of A is followed in memory by one of the next
 * tile's. */
void gs_multiply_sweep(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    const int64_t tiles = gs_ceil_div(block->k, plan->depth), shallow = block->k / tiles,
                  deep_tiles = block->k % tiles;
    const int64_t reused = (tiles > 1 ? block->n : 0) + (block->n > plan->columns ? plan->depth : 0);
    const int64_t most =
        reused ? gs_max(gs_l2_bytes() / 4 / (reused * plan->word_bytes), plan->lanes) : block->m;
    const int64_t m_block = gs_even_block(block->m, most, plan->lanes);
    for (int64_t i = 0; i < block->m; i += m_block)
        for (int64_t step = 0; step < tiles; step++) {
            gs_tile_args args = gs_tile_args_at(block, step);
            args.a_stride *= tiles;
            args.b_step *= tiles;
            const gs_tile_set *set = gs_tiles_for(block->code, shallow + (step < deep_tiles));
            for (int64_t j = 0, columns; j < block->n; j += columns) {
                columns = gs_next_columns(block->n - j, set->widest);
                set->tiles[columns - 1](&args, gs_operand_at(&block->a, i, step),
                                        gs_operand_at(&block->b, j, step), gs_block_at(block, i, j),
                                        gs_min(m_block, block->m - i), columns);
            }
        }
}
