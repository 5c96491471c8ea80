/* The nest for shapes whose long contiguous direction is k. Unless both are small, the plan makes A the
 * thinner operand, and B is read once. An operand that runs the other way is turned first. */
#include <string.h>

#include "library/host/block.h"

enum { FETCH_DISTANCE = 1536 };

/* Rows of A or columns of B, contiguous along k. */
typedef struct side {
    const char *data;
    int64_t stride, count;
} side;

static bool needs_turning(const gs_block *block, const gs_operand *operand)
{
    return operand->along != block->plan->input_bytes;
}

static side side_of(const gs_block *block, const gs_operand *operand, const char *from, int64_t count,
                    int64_t depth, char *room)
{
    if (!needs_turning(block, operand))
        return (side){from, operand->across, count};
    /* An odd number of lines spreads the rows over the cache's sets. */
    const int64_t stride = (gs_ceil_div(depth * block->plan->input_bytes, GS_LINE_BYTES) | 1) * GS_LINE_BYTES;
    block->code->pack_a[true](from, operand->along, room, stride, depth, count);
    return (side){room, stride, count};
}

static int64_t next_rows(const gs_host_plan *plan, int64_t left)
{
    if (left <= plan->rows || left >= 2 * plan->rows)
        return gs_min(left, plan->rows);
    const int64_t unit = plan->lanes >> __builtin_ctzll((uint64_t)plan->word_depth);
    return ((left + 1) / 2 + unit - 1) & -unit;
}

static int64_t interleaved_stride(const gs_host_plan *plan, int64_t rows)
{
    return (rows * plan->word_depth * plan->input_bytes + plan->lanes * plan->input_bytes - 1) &
           -(plan->lanes * plan->input_bytes);
}

/* Each tile's rows become a panel of runs, which starts `stride` times its first row into the result. */
static inline __attribute__((always_inline)) side interleave(const gs_host_plan *plan, side from,
                                                             int64_t depth, char *room, int64_t run_bytes)
{
    const int64_t whole = depth * plan->input_bytes / run_bytes, rest = depth * plan->input_bytes % run_bytes;
    const side result = {room, (whole + 1) * run_bytes, from.count};
    for (int64_t first = 0, rows; first < from.count; first += rows) {
        rows = next_rows(plan, from.count - first);
        const int64_t stride = interleaved_stride(plan, rows);
        char *const panel = room + first * result.stride;
        if (stride > rows * run_bytes)
            memset(panel, 0, (size_t)(whole * stride));
        memset(panel + whole * stride, 0, (size_t)stride);
        for (int64_t i = 0; i < rows; i++) {
            const char *const row = from.data + (first + i) * from.stride;
            for (int64_t run = 0; run < whole; run++)
                memcpy(panel + run * stride + i * run_bytes, row + run * run_bytes, (size_t)run_bytes);
            memcpy(panel + whole * stride + i * run_bytes, row + whole * run_bytes, (size_t)rest);
        }
    }
    return result;
}

/* What some tiles are to fetch between them: first all of one stream of lines, then all of the other. */
typedef struct supply {
    gs_ahead a, b;
    int64_t share;
} supply;

static gs_ahead take_share(supply *s)
{
    gs_ahead *const rest = s->a.count > 0 ? &s->a : &s->b;
    gs_ahead share = *rest;
    share.count = gs_min(s->share, rest->count);
    rest->count -= share.count;
    rest->start += share.count * rest->gap;
    return share;
}

/* `count` rows or columns of an operand, from step `step` on, at the pace of a tile's loop. */
static gs_ahead lines_of(const gs_block *block, const gs_operand *operand, int64_t count, int64_t step)
{
    const char *const start = gs_operand_at(operand, 0, step);
    if (!needs_turning(block, operand))
        return (gs_ahead){start, count, operand->across, GS_LINE_BYTES};
    const int64_t ld = operand->along >> __builtin_ctzll((uint64_t)block->plan->input_bytes);
    return (gs_ahead){start, ld <= 2 * count ? ld : 0, GS_LINE_BYTES, ld * GS_LINE_BYTES};
}

static void multiply_columns(const gs_block *block, gs_tile_args *args, side a, const char *b, char *c,
                             int64_t columns, supply *next)
{
    const gs_host_plan *plan = block->plan;
    for (int64_t i = 0, rows; i < a.count; i += rows) {
        rows = next_rows(plan, a.count - i);
        args->a_stride = plan->word_depth < plan->lanes ? interleaved_stride(plan, rows) : a.stride;
        if (plan->prefetches)
            args->ahead = take_share(next);
        gs_tiles_for(block->code, rows)
            ->tiles[columns - 1](args, a.data + i * a.stride, b, c + i * args->c_row, rows, columns);
    }
}

/* A tile's columns are far apart, so that each is followed in memory by one of the next tile's, and the
 * hardware's prefetcher never has to start again. When B is thin too, tiles fetch the next steps of k. */
static void multiply_sides(const gs_block *block, gs_tile_args *args, side a, side b, char *c,
                           int64_t next_step)
{
    const gs_host_plan *plan = block->plan;
    const int64_t widest = gs_tiles_for(block->code, gs_min(a.count, plan->rows))->widest;
    const int64_t tiles = gs_ceil_div(b.count, widest), passes = gs_ceil_div(a.count, plan->rows);
    const int64_t narrow = b.count / tiles, wide_tiles = b.count % tiles;
    const bool is_deep = block->n <= GS_HOST_DOT_BLOCK;
    supply next = {.share = gs_ceil_div(widest, passes)};
    if (is_deep && next_step < block->k) {
        next.a = lines_of(block, &block->a, a.count, next_step);
        next.b = lines_of(block, &block->b, b.count, next_step);
        next.share = gs_ceil_div(next.a.count + next.b.count, tiles * passes);
    }
    args->b_column = tiles * b.stride;
    args->c_column = tiles * block->c_column;
    for (int64_t j = 0; j < tiles; j++) {
        const char *const first = b.data + j * b.stride;
        const int64_t columns = narrow + (j < wide_tiles);
        if (!is_deep)
            next.b = (gs_ahead){first + (passes > 1 ? b.stride : FETCH_DISTANCE), columns, args->b_column,
                                GS_LINE_BYTES};
        multiply_columns(block, args, a, first, c + j * block->c_column, columns, &next);
    }
}

static int dealt_as(const gs_block *block, const gs_operand *operand, int64_t count, int flag)
{
    return !needs_turning(block, operand)                       ? 0
           : operand->along == count * block->plan->input_bytes ? flag
                                                                : -1;
}

/* Returns the steps of k that it did. Threads never cut a single tile, so they cannot change the outcome. */
static int64_t try_dealing(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    const int dealt =
        dealt_as(block, &block->a, plan->m, GS_DEALS_A) | dealt_as(block, &block->b, plan->n, GS_DEALS_B);
    if (!block->code->dealing || gs_max(plan->m, plan->n) > GS_MOST_DEALT || dealt <= 0 ||
        block->k < plan->lanes)
        return 0;
    gs_tile *const tile = (*block->code->dealing)[dealt][plan->m - 1][plan->n - 1];
    if (!tile)
        return 0;
    gs_tile_args args = gs_tile_args_at(block, 0);
    args.k = block->k & -plan->lanes;
    tile(&args, block->a.data, block->b.data, block->c, plan->m, plan->n);
    return args.k;
}

void gs_multiply_dot(const gs_block *block)
{
    const gs_host_plan *plan = block->plan;
    gs_arena *const arena = block->arena;
    const int64_t n_block = needs_turning(block, &block->b) ? GS_HOST_DOT_BLOCK : block->n;
    for (int64_t step = try_dealing(block); step < block->k; step += plan->depth) {
        gs_tile_args args = gs_tile_args_at(block, step);
        for (int64_t i = 0; i < block->m; i += GS_HOST_DOT_BLOCK) {
            const bool interleaves = plan->word_depth < plan->lanes;
            side a =
                side_of(block, &block->a, gs_operand_at(&block->a, i, step),
                        gs_min(GS_HOST_DOT_BLOCK, block->m - i), args.k, interleaves ? arena->b : arena->a);
            if (interleaves)
                a = plan->word_depth * plan->input_bytes == 16 ? interleave(plan, a, args.k, arena->a, 16)
                                                               : interleave(plan, a, args.k, arena->a, 32);
            for (int64_t j = 0; j < block->n; j += n_block) {
                const side b = side_of(block, &block->b, gs_operand_at(&block->b, j, step),
                                       gs_min(n_block, block->n - j), args.k, arena->b);
                multiply_sides(block, &args, a, b, gs_block_at(block, i, j), step + plan->depth);
            }
        }
    }
}
