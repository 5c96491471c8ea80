#include "library/model.h"

#include <math.h>

#include "library/cuda/hopper.h"
#include "library/host/host.h"
#include "library/rounding.h"

enum { MAX_SPLIT = 4096, SECTOR_BYTES = 32, REPACK_LAUNCH_MICROSECONDS = 2 };

/* What a kernel makes of a query, whatever the split. Counts are floats: they may pass 2^64 when multiplied,
 * and selection has little time for integer division. */
typedef struct workload {
    const float *cost;
    float units, resident;
    float tiles, steps;
    float memory_microseconds;
    float partial_microseconds; /* writing one split's sums and reading them back */
    float repack_microseconds;
    float most_splits;
} workload;

/* Two limits overlap well when one is far the larger, and poorly when they are equal. */
static float overlap(float a, float b)
{
    return sqrtf(a * a + b * b);
}

static float tiles_along(int64_t size, uint32_t tile, uint32_t cluster)
{
    return gs_round_upward((float)size / (float)(tile * cluster)) * (float)cluster;
}

static inline float tile_count(const gs_kernel *kernel, const gs_query *query)
{
    return tiles_along(query->m, kernel->tile_m, kernel->cluster_m) *
           tiles_along(query->n, kernel->tile_n, kernel->cluster_n) *
           tiles_along(query->batch, kernel->tile_batch, 1);
}

/* The bytes that one element costs when a tile reads `run` of the `length` elements of a column. */
static float bytes_moved(const gs_kernel *kernel, uint32_t bytes, uint32_t run, int64_t length,
                         uint32_t alignment)
{
    if (length <= run)
        return (float)bytes;
    const float waste = alignment * bytes >= SECTOR_BYTES / 2 ? SECTOR_BYTES / 4 : SECTOR_BYTES;
    return (float)bytes + kernel->cost[GS_COST_SHORT_RUNS] * waste / (float)run;
}

/* Each element counts once. Tiles that read it again find it in the cache, at a cost that steps include. */
static float traffic(const gs_kernel *kernel, const gs_query *query)
{
    const uint32_t bytes = gs_types[query->type].bytes;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    const float a = bytes_moved(kernel, bytes, trans_a ? kernel->tile_k : kernel->tile_m,
                                trans_a ? query->k : query->m, query->align_a);
    const float b = bytes_moved(kernel, bytes, trans_b ? kernel->tile_n : kernel->tile_k,
                                trans_b ? query->n : query->k, query->align_b);
    const float d = bytes_moved(kernel, query->type == GEMMSMITH_I8 ? sizeof(int32_t) : bytes, kernel->tile_m,
                                query->m, gs_alignment_of((uint64_t)query->m));
    const float m = (float)query->m, n = (float)query->n, k = (float)query->k;
    return (float)query->batch * ((a * m + b * n) * k + (query->reads_c ? 2 * d : d) * m * n);
}

static float partial_bytes(const gs_query *query)
{
    return (float)query->m * (float)query->n * (float)query->batch *
           (float)gs_types[gs_types[query->type].compute].bytes;
}

GS_INLINE workload workload_of(const gs_kernel *kernel, const gs_traits *device, const gs_query *query)
{
    const float per_byte = 1e-3F / device->gigabytes_per_second, partial = partial_bytes(query);
    const float steps = tiles_along(query->k, kernel->tile_k, 1);
    const float repacked = (float)gs_repack_bytes(kernel, query);
    return (workload){
        .cost = kernel->cost,
        .units = (float)device->units,
        .resident = (float)kernel->resident,
        .tiles = tile_count(kernel, query),
        .steps = steps,
        .memory_microseconds = traffic(kernel, query) * per_byte * kernel->cost[GS_COST_MEMORY],
        .partial_microseconds = 2 * partial * per_byte,
        .repack_microseconds = repacked > 0 ? REPACK_LAUNCH_MICROSECONDS + 2.3F * repacked * per_byte : 0,
        .most_splits = gs_round_down(
            gs_least(gs_least(steps, MAX_SPLIT), ((float)query->workspace_bytes - repacked) / (partial + 1))),
    };
}

GS_INLINE float predict(const workload *work, float split)
{
    const float *const cost = work->cost;
    const float steps = gs_round_upward(work->steps / split);
    const float alone = cost[GS_COST_TILE_ALONE] + steps * cost[GS_COST_STEP_ALONE];
    const float shared = cost[GS_COST_TILE_SHARED] + steps * cost[GS_COST_STEP_SHARED];
    /* The busiest unit runs full waves of resident workgroups, and then the rest. */
    const float groups = gs_round_upward(work->tiles * split / work->units);
    const float waves = gs_most(gs_round_upward(groups / work->resident) - 1, 0);
    const float rest = gs_most(groups - waves * work->resident, 1);
    const float computing = waves * overlap(alone, work->resident * shared) + overlap(alone, rest * shared);
    const float reducing = cost[GS_COST_SPLIT] * (1 + split / 512) + split * work->partial_microseconds;
    return cost[GS_COST_LAUNCH] + work->repack_microseconds + overlap(computing, work->memory_microseconds) +
           (split > 1 ? reducing : 0);
}

/* The splits worth trying, with repeats; a loop of fixed length over them becomes vector code. Those that
 * just fill some share of the device come first, then small ones that even out the last wave. */
static void propose_splits(const workload *work, float splits[GS_MAX_SPLIT_CHOICES])
{
    const float per_unit = work->units / work->tiles, per_wave = per_unit * work->resident;
    const float limit = per_wave < 0.25F ? 1 : work->most_splits, steps = gs_most(work->steps, 1);
    const float wishes[GS_MAX_SPLIT_CHOICES] = {
        1,
        per_unit,
        per_wave,
        2 * per_wave,
        2 * per_unit,
        per_wave / 2,
        per_unit / 2,
        per_unit / 4,
        3 * per_wave,
        2,
        3,
        4,
    };
    for (size_t i = 0; i < GS_MAX_SPLIT_CHOICES; i++)
        splits[i] = gs_round_upward(
            steps / gs_round_upward(steps / gs_round_down(gs_most(gs_least(wishes[i], limit), 1))));
}

size_t gs_model_splits(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                       uint32_t splits[GS_MAX_SPLIT_CHOICES])
{
    if (kernel->driver == GS_DRIVER_HOST)
        return gs_host_splits(kernel, query, splits);
    const workload work = workload_of(kernel, device, query);
    float proposed[GS_MAX_SPLIT_CHOICES];
    propose_splits(&work, proposed);
    size_t count = 0;
    for (size_t i = 0; i < GS_MAX_SPLIT_CHOICES; i++) {
        size_t place = 0;
        while (place < count && splits[place] != (uint32_t)proposed[i])
            place++;
        splits[place] = (uint32_t)proposed[i];
        count += place == count;
    }
    return count;
}

float gs_model_microseconds(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                            uint32_t split)
{
    if (kernel->driver == GS_DRIVER_HOST)
        return gs_host_microseconds(kernel, query, split);
    const workload work = workload_of(kernel, device, query);
    return predict(&work, (float)split);
}

/* No split is predicted to take less than this. */
static float time_floor(const gs_kernel *kernel, const gs_traits *device, const gs_query *query)
{
    const float *const cost = kernel->cost;
    const float tiles = tile_count(kernel, query), steps = tiles_along(query->k, kernel->tile_k, 1);
    const float shared = cost[GS_COST_TILE_SHARED] + steps * cost[GS_COST_STEP_SHARED];
    return cost[GS_COST_LAUNCH] + overlap(cost[GS_COST_TILE_ALONE], tiles * shared / (float)device->units);
}

/* Nor any above 1 less than this. */
static float split_floor(const workload *work)
{
    const float *const cost = work->cost;
    const float shared = 2 * cost[GS_COST_TILE_SHARED] + work->steps * cost[GS_COST_STEP_SHARED];
    const float computing = overlap(cost[GS_COST_TILE_ALONE], work->tiles * shared / work->units);
    return cost[GS_COST_LAUNCH] + cost[GS_COST_SPLIT] + 2 * work->partial_microseconds +
           overlap(computing, work->memory_microseconds);
}

static void add_run(gs_shortlist *list, gs_run run)
{
    /* A correction seldom makes up for more. */
    const float reach = run.kernel->driver == GS_DRIVER_HOST ? 2 : 1.5F;
    if (!(run.microseconds < list->bound))
        return;
    size_t place = list->count < list->room ? list->count++ : list->room - 1;
    for (; place > 0 && list->runs[place - 1].microseconds > run.microseconds; place--)
        list->runs[place] = list->runs[place - 1];
    list->runs[place] = run;
    list->bound = gs_least(list->bound, reach * run.microseconds);
    while (list->runs[list->count - 1].microseconds > list->bound)
        list->count--;
    if (list->count == list->room)
        list->bound = list->runs[list->room - 1].microseconds;
}

/* More of one kernel's splits would crowd out the other kernels. */
static void add_best_two(gs_shortlist *list, const gs_kernel *kernel, const float *splits, const float *times)
{
    size_t best = 0, second = 0;
    float least = times[0], next = INFINITY;
    for (size_t i = 1; i < GS_MAX_SPLIT_CHOICES; i++) {
        best = times[i] < least ? i : best;
        least = gs_least(times[i], least);
    }
    if (!(least < list->bound))
        return;
    for (size_t i = 0; i < GS_MAX_SPLIT_CHOICES; i++) {
        const float time = splits[i] == splits[best] ? INFINITY : times[i];
        second = time < next ? i : second;
        next = gs_least(time, next);
    }
    add_run(list, (gs_run){kernel, (uint32_t)splits[best], least});
    add_run(list, (gs_run){kernel, (uint32_t)splits[second], next});
}

void gs_model_offer(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                    gs_shortlist *list)
{
    if (kernel->driver == GS_DRIVER_HOST) {
        uint32_t splits[GS_MAX_SPLIT_CHOICES];
        for (size_t i = gs_host_splits(kernel, query, splits); i-- > 0;)
            add_run(list, (gs_run){kernel, splits[i], gs_host_microseconds(kernel, query, splits[i])});
        return;
    }
    if (!(time_floor(kernel, device, query) < list->bound))
        return;
    const workload work = workload_of(kernel, device, query);
    if (!(split_floor(&work) < list->bound)) {
        add_run(list, (gs_run){kernel, 1, predict(&work, 1)});
        return;
    }
    float splits[GS_MAX_SPLIT_CHOICES], times[GS_MAX_SPLIT_CHOICES];
    propose_splits(&work, splits);
    for (size_t i = 0; i < GS_MAX_SPLIT_CHOICES; i++)
        times[i] = predict(&work, splits[i]);
    add_best_two(list, kernel, splits, times);
}

uint32_t gs_model_best_split(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                             float *microseconds)
{
    gs_shortlist list = {.room = 1, .bound = *microseconds};
    gs_model_offer(kernel, device, query, &list);
    *microseconds = list.bound;
    return list.runs[0].split;
}

uint32_t gs_model_fit_split(const gs_kernel *kernel, const gs_query *query, uint32_t wanted)
{
    if (wanted < 2 || query->k == 0 || query->m == 0 || query->n == 0 || query->batch == 0)
        return 1;
    const int64_t steps = gs_ceil_div(query->k, kernel->tile_k);
    const size_t spare = query->workspace_bytes - gs_repack_bytes(kernel, query);
    const int64_t sums = (int64_t)(spare / gs_types[gs_types[query->type].compute].bytes);
    const int64_t split = gs_min(gs_min(wanted, MAX_SPLIT), sums / query->m / query->n / query->batch);
    return split < 2 ? 1 : (uint32_t)gs_ceil_div(steps, gs_ceil_div(steps, split));
}

void gs_model_estimate(gs_kernel *kernel, const gs_traits *device, float flops_per_clock)
{
    const float clock = 1e-3F / device->gigahertz, bytes = (float)gs_types[kernel->type].bytes;
    const float batch = (float)kernel->tile_batch, depth = (float)kernel->tile_k;
    const float sums = (float)kernel->tile_m * (float)kernel->tile_n * batch;
    /* A unit moves about 32 bytes a clock to or from the cache. Memory answers in some 600 clocks, of which
     * prefetching hides half, and a unit needs 256 threads to be busy. */
    const float loading = (float)(kernel->tile_m + kernel->tile_n) * depth * batch * bytes / 32;
    const float step = gs_most(2 * sums * depth / flops_per_clock, loading) + 8;
    const float tile = sums * bytes / 32 + 50;
    const float idleness = gs_most(1, 0.5F + 128 / (float)kernel->threads);
    kernel->cost[GS_COST_LAUNCH] = 2;
    kernel->cost[GS_COST_TILE_ALONE] = (tile + 1200) * clock;
    kernel->cost[GS_COST_STEP_ALONE] = gs_most(step * idleness, 300) * clock;
    kernel->cost[GS_COST_STEP_SHARED] = step * clock;
    kernel->cost[GS_COST_TILE_SHARED] = tile * clock;
    kernel->cost[GS_COST_MEMORY] = 1.1F;
    kernel->cost[GS_COST_SPLIT] = 2;
    kernel->cost[GS_COST_SHORT_RUNS] = 1;
}
