/* The nest for a large A that is used only a few times. It is read in place, down a few columns at once,
 * while C stays in the cache. */
#include "library/host/block.h"
#include "library/host/processor.h"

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
                const char *next = gs_operand_at(&block->a, i + rows, step);
                if (i + rows == end)
                    next = step + plan->depth < block->k ? gs_operand_at(&block->a, first, step + plan->depth)
                                                         : gs_operand_at(&block->a, end, 0);
                multiply_strip(block, &args, i, rows, step, next);
            }
        }
    }
}
