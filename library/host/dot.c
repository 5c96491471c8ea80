/* The nest for shapes whose long contiguous direction is k. The plan makes A the thinner operand, and B is
 * read once. An operand that runs the other way is turned first. */
#include <string.h>

#include "library/host/block.h"

enum { TURNED_TOGETHER = 48, FETCH_DISTANCE = 1024 };

/* Rows of A or columns of B, contiguous along k. */
typedef struct side {
    const char *data;
    int64_t stride, count;
} side;

static bool needs_turning(const gs_block *block, const gs_operand *operand)
{
    return operand->along != block->plan->word_bytes;
}

static side side_of(const gs_block *block, const gs_operand *operand, const char *from, int64_t count,
                    int64_t depth, char *room)
{
    if (!needs_turning(block, operand))
        return (side){from, operand->across, count};
    /* An odd number of lines spreads the rows over the cache's sets. */
    const int64_t stride = (gs_ceil_div(depth * block->plan->word_bytes, GS_LINE_BYTES) | 1) * GS_LINE_BYTES;
    block->code->pack_a[true](from, operand->along, room, stride, depth, count);
    return (side){room, stride, count};
}

static int64_t next_rows(const gs_host_plan *plan, int64_t left)
{
    const int64_t unit = plan->lanes / plan->word_depth;
    if (left <= plan->rows)
        return left;
    return left < 2 * plan->rows ? ((left + 1) / 2 + unit - 1) & -unit : plan->rows;
}

static int64_t interleaved_stride(const gs_host_plan *plan, int64_t rows)
{
    return (rows * GS_RUN_BYTES + plan->lanes * plan->word_bytes - 1) & -(plan->lanes * plan->word_bytes);
}

/* Each tile's rows become a panel of runs, which starts `stride` times its first row into the result. */
static side interleave(const gs_host_plan *plan, side from, int64_t depth, char *room)
{
    const int64_t whole = depth * plan->word_bytes / GS_RUN_BYTES,
                  rest = depth * plan->word_bytes % GS_RUN_BYTES;
    const side result = {room, (whole + 1) * GS_RUN_BYTES, from.count};
    for (int64_t first = 0, rows; first < from.count; first += rows) {
        rows = next_rows(plan, from.count - first);
        const int64_t stride = interleaved_stride(plan, rows);
        char *const panel = room + first * result.stride;
        if (stride > rows * GS_RUN_BYTES)
            memset(panel, 0, (size_t)(whole * stride));
        memset(panel + whole * stride, 0, (size_t)stride);
        for (int64_t i = 0; i < rows; i++) {
            const char *const row = from.data + (first + i) * from.stride;
            for (int64_t run = 0; run < whole; run++)
                memcpy(panel + run * stride + i * GS_RUN_BYTES, row + run * GS_RUN_BYTES, GS_RUN_BYTES);
            memcpy(panel + whole * stride + i * GS_RUN_BYTES, row + whole * GS_RUN_BYTES, (size_t)rest);
        }
    }
    return result;
}

/* All of A's tiles against some columns of B. They share the fetching of the columns at `next`. */
static void multiply_columns(const gs_block *block, gs_tile_args *args, side a, const char *b, char *c,
                             int64_t columns, const char *next)
{
    const gs_host_plan *plan = block->plan;
    const int64_t share =
        a.count <= plan->rows ? columns : gs_ceil_div(columns, gs_ceil_div(a.count, plan->rows));
    for (int64_t i = 0, rows, fetched = 0; i < a.count; i += rows, fetched += args->ahead.count) {
        rows = next_rows(plan, a.count - i);
        args->a_stride = plan->word_depth < plan->lanes ? interleaved_stride(plan, rows) : a.stride;
        args->ahead = (gs_ahead){next + fetched * args->b_column, gs_min(share, columns - fetched),
                                 args->b_column, GS_LINE_BYTES};
        gs_tiles_for(block->code, rows)
            ->tiles[columns - 1](args, a.data + i * a.stride, b, c + i * args->c_row, rows, columns);
    }
}

/* A tile's columns are far apart, so that each is followed in memory by one of the next tile's, and the
 * hardware's prefetcher never has to start again. */
static void multiply_sides(const gs_block *block, gs_tile_args *args, side a, side b, char *c)
{
    const int64_t widest = gs_tiles_for(block->code, gs_min(a.count, block->plan->rows))->widest;
    const int64_t tiles = b.count <= widest ? 1 : gs_ceil_div(b.count, widest);
    const int64_t narrow = b.count / tiles, wide_tiles = b.count - narrow * tiles;
    args->b_column = tiles * b.stride;
    args->c_column = tiles * block->c_column;
    for (int64_t j = 0; j < tiles; j++) {
        const char *const first = b.data + j * b.stride;
        multiply_columns(block, args, a, first, c + j * block->c_column, narrow + (j < wide_tiles),
                         first + (a.count > block->plan->rows ? b.stride : FETCH_DISTANCE));
    }
}

void gs_multiply_dot(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    gs_arena *const arena = block->arena;
    const int64_t n_block = needs_turning(block, &block->b) ? TURNED_TOGETHER : block->n;
    for (int64_t step = 0; step < block->k; step += plan->depth) {
        gs_tile_args args = gs_tile_args_at(block, step);
        for (int64_t i = 0; i < block->m; i += TURNED_TOGETHER) {
            const bool interleaves = plan->word_depth < plan->lanes;
            side a =
                side_of(block, &block->a, gs_operand_at(&block->a, i, step),
                        gs_min(TURNED_TOGETHER, block->m - i), args.k, interleaves ? arena->b : arena->a);
            if (interleaves)
                a = interleave(plan, a, args.k, arena->a);
            for (int64_t j = 0; j < block->n; j += n_block) {
                const side b = side_of(block, &block->b, gs_operand_at(&block->b, j, step),
                                       gs_min(n_block, block->n - j), args.k, arena->b);
                multiply_sides(block, &args, a, b, gs_block_at(block, i, j));
            }
        }
    }
}
