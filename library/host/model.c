/* The host's cost model. Each kind of work is counted in the cycles of a typical core, and a kernel's
 * coefficients say how many nanoseconds such a cycle takes. */
#include "library/host/model.h"

#include <math.h>
#include <string.h>

#include "library/host/host.h"
#include "library/host/plan.h"
#include "library/rounding.h"

enum { L1_BYTES = 32 << 10, L2_BYTES = 768 << 10, L3_BYTES = 12 << 20, MULTIPLY_LATENCY = 4 };

typedef struct work {
    gs_host_plan plan;
    float m, n, k;
    float a_bytes, b_bytes, c_bytes;
    float strips, column_tiles, depth_blocks;
    float cycles[GS_COST_COUNT];
} work;

static float blocks_of(int64_t size, int64_t block)
{
    return (float)gs_ceil_div(size, block);
}

/* The share of the accesses to `bytes` that miss a cache: none while they fit, and all at twice its size. */
static float missing(float bytes, float capacity)
{
    return 1 - gs_most(0, 1 - gs_most(0, bytes / capacity - 1));
}

static float cache_cycles_per_byte(float bytes)
{
    return missing(bytes, L1_BYTES) / 128 + missing(bytes, L2_BYTES) / 32;
}

static float memory_cycles_per_byte(float bytes)
{
    return missing(bytes, L3_BYTES) / 16;
}

static float rereading(float bytes, float times, float span)
{
    return bytes * times * (cache_cycles_per_byte(span) + memory_cycles_per_byte(span));
}

/* A core does two multiply-adds and two loads in a cycle. */
static void count_tiles(work *w, const gs_kernel *kernel)
{
    const gs_host_plan *const plan = &w->plan;
    const bool is_dot = plan->nest == GS_NEST_DOT;
    const int64_t unit = is_dot ? plan->lanes / plan->word_depth : plan->lanes;
    w->strips = blocks_of(plan->m, plan->rows);
    w->column_tiles =
        blocks_of(plan->n, plan->m > plan->rows - unit ? plan->columns : kernel->detail[GS_DETAIL_WIDEST]);
    w->depth_blocks = blocks_of(plan->k, plan->depth);
    const bool pairs = kernel->detail[GS_DETAIL_PAIRS] && plan->m > unit;
    const float vectors = (pairs ? blocks_of(plan->m, unit / 2) / 2 : blocks_of(plan->m, unit)) / w->strips,
                columns = w->n / w->column_tiles * (float)plan->numbers;
    const float loads = vectors + columns * (is_dot && unit > 2 ? 2.0F : 1.0F);
    const float step = gs_most(gs_most(vectors * columns, loads) / 2, MULTIPLY_LATENCY);
    const float tiles = w->strips * w->column_tiles;
    w->cycles[GS_HOST_COST_MULTIPLY] = tiles * blocks_of(plan->k, plan->word_depth) * step;
    w->cycles[GS_HOST_COST_TILE] =
        w->depth_blocks *
        (tiles * (12 + vectors * columns) + (is_dot ? w->m * w->n * (plan->swapped ? 1 : 0.4F) : 0));
}

/* Turning goes by whole vectors across and by fours along the source's lines. */
static float turning(const gs_host_plan *plan, int64_t lines, int64_t length)
{
    return blocks_of(lines, plan->lanes) *
           (float)(length <= plan->lanes / 2 ? length : 2 * gs_round_up(length, 4));
}

/* A large B comes back from beyond L2 for each block of A, and some of the wait is not hidden. */
static float waiting_for_b(const work *w, float blocks)
{
    return rereading(w->b_bytes, gs_most(0, blocks - 4), w->b_bytes) * missing(w->b_bytes, 2 * L2_BYTES) *
           (w->plan.prefetches ? 0.15F : 0.5F);
}

/* Tiles of one vector wait for their loads, or for the multiplier's latency. */
static void count_low_tiles(work *w)
{
    const gs_host_plan *const plan = &w->plan;
    const bool twins = plan->way == GS_WAY_TWINS;
    w->strips = blocks_of(plan->m, plan->lanes);
    w->column_tiles = twins ? blocks_of(plan->n, GS_MOST_TWIN_COLUMNS) : 1;
    const float columns = w->n / w->column_tiles, tiles = w->strips * w->column_tiles;
    const float steps = twins ? w->k / 2 : w->k + 2;
    w->cycles[GS_HOST_COST_MULTIPLY] = tiles * steps * gs_most((columns + 2) / 2, MULTIPLY_LATENCY);
    w->cycles[GS_HOST_COST_TILE] = tiles * (12 + columns);
    if (plan->way == GS_WAY_TURNED_TWINS) {
        w->cycles[GS_HOST_COST_MULTIPLY] =
            tiles * steps * gs_most((columns + 1) / 2, (float)MULTIPLY_LATENCY / 2);
        w->cycles[GS_HOST_COST_TILE] += 2 * tiles * columns;
    }
}

static void count_direct(work *w)
{
    const gs_host_plan *const plan = &w->plan;
    const bool turns = plan->way == GS_WAY_TURNING || plan->way == GS_WAY_TURNED_TWINS;
    if (turns || plan->way == GS_WAY_TWINS)
        count_low_tiles(w);
    const float strip_bytes = w->a_bytes / w->strips, all = w->a_bytes + w->b_bytes + w->c_bytes;
    if (turns)
        w->cycles[GS_HOST_COST_PACK] = rereading(w->a_bytes, 1, all);
    else if (plan->a_along_k)
        w->cycles[GS_HOST_COST_PACK] = 20 + turning(plan, plan->m, plan->k) + rereading(w->a_bytes, 1, all);
    else
        w->cycles[GS_HOST_COST_REREAD] = rereading(w->a_bytes, w->column_tiles - 1, 2 * strip_bytes);
    w->cycles[GS_HOST_COST_REREAD] +=
        rereading(w->b_bytes, (w->strips - 1) * (plan->b_along_k ? 1.0F : 2.0F), 2 * w->b_bytes);
    w->cycles[GS_HOST_COST_PACK] += waiting_for_b(w, w->strips);
    /* What it reads across many columns at once, which prefetchers miss. */
    const float across =
        (w->strips > 1 ? (plan->n > 16 ? w->c_bytes : 0) + (plan->a_along_k || plan->k <= 16 ? 0 : w->a_bytes)
                       : 0) +
        (plan->b_along_k || plan->n <= 64 ? 0 : w->b_bytes);
    w->cycles[GS_HOST_COST_SCATTER] = across * (missing(all, L2_BYTES) / 128 + memory_cycles_per_byte(all));
}

static void count_packed(work *w)
{
    const gs_host_plan *const plan = &w->plan;
    const float all = w->a_bytes + w->b_bytes + w->c_bytes;
    w->cycles[GS_HOST_COST_PACK] =
        (plan->a_along_k ? turning(plan, plan->m, plan->k) : 1.5F * blocks_of(plan->m, plan->lanes) * w->k) +
        rereading(w->a_bytes, 1, all);
    if (plan->input_bytes < plan->word_bytes || (!plan->b_along_k && plan->n > plan->lanes && plan->k > 32))
        w->cycles[GS_HOST_COST_PACK] += 2 * w->column_tiles * w->k + rereading(w->b_bytes, 1, all);
    w->cycles[GS_HOST_COST_PACK] += waiting_for_b(w, 2 * w->a_bytes / w->depth_blocks / (float)L2_BYTES);
    w->cycles[GS_HOST_COST_REREAD] = rereading(w->c_bytes, w->depth_blocks - 1, all);
}

static void count_streaming(work *w)
{
    const float b_block = w->b_bytes / w->depth_blocks;
    w->cycles[GS_HOST_COST_REREAD] =
        w->c_bytes * (w->depth_blocks - 1) * missing(w->c_bytes, L1_BYTES) / 64 +
        rereading(w->b_bytes, w->strips - 1, w->plan.b_along_k ? b_block : 2 * b_block);
    /* It packs nothing; this counts the walk across a wide C. */
    w->cycles[GS_HOST_COST_PACK] =
        w->plan.n > 64 ? rereading(w->c_bytes, w->depth_blocks, 4 * w->c_bytes) : 0;
}

static void count_sweep(work *w)
{
    w->cycles[GS_HOST_COST_MULTIPLY] =
        w->strips * w->n * (float)w->plan.numbers * (w->k + 3 * w->depth_blocks) / 2;
    w->cycles[GS_HOST_COST_TILE] = w->depth_blocks * w->column_tiles * 60 + w->k * w->n;
    w->cycles[GS_HOST_COST_REREAD] = w->c_bytes * (w->depth_blocks - 1) * missing(w->c_bytes, L1_BYTES) / 64;
    w->cycles[GS_HOST_COST_PACK] =
        rereading(w->a_bytes, w->column_tiles - 1, 2 * w->a_bytes / w->depth_blocks);
}

static void count_dot(work *w)
{
    const gs_host_plan *const plan = &w->plan;
    const float all = w->a_bytes + w->b_bytes + w->c_bytes;
    const bool deals = !w->plan.prefetches && plan->word_depth == plan->lanes;
    if (deals && plan->m <= plan->rows && plan->n <= gs_min(plan->columns, GS_MOST_DEALT))
        return;
    if (!plan->a_along_k && plan->m > 1)
        w->cycles[GS_HOST_COST_PACK] +=
            40 + turning(plan, plan->k, plan->m) + rereading(w->a_bytes, 0.5F, all);
    if (!plan->b_along_k)
        w->cycles[GS_HOST_COST_PACK] +=
            40 + turning(plan, plan->k, plan->n) + rereading(w->b_bytes, plan->n > 8 ? 1 : 0.5F, all);
    if (plan->word_depth < plan->lanes)
        w->cycles[GS_HOST_COST_PACK] += 100 + w->a_bytes / 16 * 1.5F + rereading(w->a_bytes, 1, all);
    w->cycles[GS_HOST_COST_REREAD] = rereading(
        w->b_bytes, w->strips - 1, 2 * (w->a_bytes + w->b_bytes / w->column_tiles) / w->depth_blocks);
}

float gs_host_microseconds(const gs_kernel *kernel, const gs_query *query, uint32_t split)
{
    (void)split;
    work w;
    memset(w.cycles, 0, sizeof w.cycles);
    gs_host_plan_init(&w.plan, kernel, query->layout, gs_max(query->m, 1), gs_max(query->n, 1),
                      gs_max(query->k, 1));
    const gs_host_plan *const plan = &w.plan;
    w.m = (float)plan->m;
    w.n = (float)plan->n;
    w.k = (float)plan->k;
    w.a_bytes = w.m * w.k * (float)plan->input_bytes;
    w.b_bytes = w.n * w.k * (float)plan->input_bytes;
    w.c_bytes = w.m * w.n * (float)plan->word_bytes;
    count_tiles(&w, kernel);
    if (plan->parts > 1 || (plan->swapped && plan->nest != GS_NEST_DOT && plan->n > 1))
        w.cycles[GS_HOST_COST_SCATTER] =
            100 + w.m * w.n * ((float)plan->parts / 3 + (plan->swapped ? 2.0F : 0));
    switch (plan->nest) {
    case GS_NEST_DIRECT: count_direct(&w); break;
    case GS_NEST_PACKED: count_packed(&w); break;
    case GS_NEST_STREAMING: count_streaming(&w); break;
    case GS_NEST_SWEEP: count_sweep(&w); break;
    case GS_NEST_DOT: count_dot(&w); break;
    }
    const float batch = (float)query->batch, bytes = w.a_bytes + w.b_bytes + w.c_bytes;
    const float *const cost = kernel->cost;
    const float computing = cost[GS_HOST_COST_MULTIPLY] * w.cycles[GS_HOST_COST_MULTIPLY] +
                            cost[GS_HOST_COST_TILE] * w.cycles[GS_HOST_COST_TILE];
    const float moving = bytes * (cost[GS_HOST_COST_CACHE] * cache_cycles_per_byte(bytes * batch) +
                                  cost[GS_HOST_COST_MEMORY] * memory_cycles_per_byte(bytes * batch)) +
                         cost[GS_HOST_COST_REREAD] * w.cycles[GS_HOST_COST_REREAD];
    /* Computing and moving overlap, though least well when they are level. */
    const float matrix = sqrtf(computing * computing + moving * moving) +
                         cost[GS_HOST_COST_PACK] * w.cycles[GS_HOST_COST_PACK] +
                         cost[GS_HOST_COST_SCATTER] * w.cycles[GS_HOST_COST_SCATTER];
    const float calling = plan->nest == GS_NEST_DIRECT ? 20 : 200 + 100 * batch;
    return 1e-3F * (cost[GS_HOST_COST_CALL] * calling + batch * matrix);
}
