/* The nest for shapes whose only long contiguous direction is k. An operand that runs the other way is turned
 * first. */
#include "library/host/block.h"

enum { TURNED_TOGETHER = 48 };

typedef struct side {
    const char *data;
    int64_t stride, count;
} side;

static bool needs_turning(const gs_block *block, const gs_operand *operand)
{
    return operand->along != block->plan->word_bytes;
}

static side side_of(const gs_block *block, const gs_operand *operand, int64_t first, int64_t count,
                    int64_t step, int64_t depth, char *room, bool is_ready)
{
    const char *const from = gs_operand_at(operand, first, step);
    if (!needs_turning(block, operand))
        return (side){from, operand->across, count};
    /* An odd number of lines spreads the rows over the cache's sets. */
    const int64_t stride = (gs_ceil_div(depth * block->plan->word_bytes, GS_LINE_BYTES) | 1) * GS_LINE_BYTES;
    if (!is_ready)
        block->code->pack_a[true](from, operand->along, room, stride, depth, count);
    return (side){room, stride, count};
}

/* The longer side is read once, and each of its strips fetches the next. */
static void multiply_sides(const gs_block *block, gs_tile_args *args, side a, side b, char *c)
{
    const gs_host_plan *plan = block->plan;
    const bool a_is_long = a.count > b.count;
    const side outer = a_is_long ? a : b, inner = a_is_long ? b : a;
    const int64_t outer_most = a_is_long ? plan->rows : plan->columns;
    const int64_t inner_most = a_is_long ? plan->columns : plan->rows;
    const int64_t share = gs_ceil_div(outer_most, gs_ceil_div(inner.count, inner_most));
    args->a_stride = a.stride;
    args->b_column = b.stride;
    for (int64_t x = 0, outer_size; x < outer.count; x += outer_size) {
        outer_size = gs_next_columns(outer.count - x, outer_most);
        int64_t fetched = x + outer_size;
        const int64_t fetch_end = gs_min(fetched + outer_most, outer.count);
        for (int64_t y = 0, inner_size; y < inner.count; y += inner_size) {
            inner_size = gs_next_columns(inner.count - y, inner_most);
            args->ahead = (gs_ahead){outer.data + fetched * outer.stride, gs_min(share, fetch_end - fetched),
                                     outer.stride, plan->lanes * plan->word_bytes};
            fetched += args->ahead.count;
            const int64_t i = a_is_long ? x : y, rows = a_is_long ? outer_size : inner_size;
            const int64_t j = a_is_long ? y : x, columns = a_is_long ? inner_size : outer_size;
            gs_tiles_for(block->code, rows)
                ->tiles[columns - 1](args, a.data + i * a.stride, b.data + j * b.stride,
                                     c + i * plan->word_bytes + j * args->c_column, rows, columns);
        }
    }
}

void gs_multiply_dot(const gs_block *block)
{
    const int64_t room =
        (int64_t)sizeof block->arena->a / (block->plan->depth * block->plan->word_bytes + 128);
    const int64_t most = gs_min(TURNED_TOGETHER, room);
    const int64_t m_block = needs_turning(block, &block->a) || block->m <= block->n ? most : block->m;
    const int64_t n_block = needs_turning(block, &block->b) || block->n < block->m ? most : block->n;
    for (int64_t step = 0; step < block->k; step += block->plan->depth) {
        gs_tile_args args = gs_tile_args_at(block, step);
        for (int64_t j = 0; j < block->n; j += n_block) {
            const side b = side_of(block, &block->b, j, gs_min(n_block, block->n - j), step, args.k,
                                   block->arena->b, false);
            for (int64_t i = 0; i < block->m; i += m_block) {
                const side a = side_of(block, &block->a, i, gs_min(m_block, block->m - i), step, args.k,
                                       block->arena->a, j > 0 && block->m <= m_block);
                multiply_sides(block, &args, a, b, gs_block_at(block, i, j));
            }
        }
    }
}
