#include "library/model.h"

#include "library/host/host.h"

enum { MAX_SPLIT = 4096, SECTOR_BYTES = 32 };

/* What a kernel makes of a query, whatever the split. Counts are floats: they may pass 2^64 when multiplied,
 * and selection has little time for integer division. */
typedef struct workload {
    const float *cost;
    float units, resident;
    float tiles, steps;
    float memory_microseconds;
    float partial_microseconds; /* writing one split's sums and reading them back */
    float most_splits;
} workload;

static float least(float a, float b)
{
    return a < b ? a : b;
}

static float most(float a, float b)
{
    return a > b ? a : b;
}

static float round_down(float value)
{
    return value < 0x1p24F ? (float)(int32_t)value : value;
}

static float round_up(float value)
{
    const float whole = round_down(value);
    return whole + (float)(whole < value);
}

/* Two limits overlap well when one is far the larger, and cost a fifth more when they are equal. */
static float overlap(float a, float b)
{
    const float high = most(a, b), low = least(a, b), ratio = low / (high + 1e-9F);
    return high + 0.2F * low * ratio * ratio;
}

static float tiles_along(int64_t size, uint32_t tile, uint32_t cluster)
{
    return round_up((float)size / (float)(tile * cluster)) * (float)cluster;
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
    return (float)query->batch * ((a * m + b * n) * k + d * m * n);
}

static float partial_bytes(const gs_query *query)
{
    return (float)query->m * (float)query->n * (float)query->batch *
           (float)gs_types[gs_types[query->type].compute].bytes;
}

static workload workload_of(const gs_kernel *kernel, const gs_traits *device, const gs_query *query)
{
    const float per_byte = 1e-3F / device->gigabytes_per_second, partial = partial_bytes(query);
    const float steps = tiles_along(query->k, kernel->tile_k, 1);
    return (workload){
        .cost = kernel->cost,
        .units = (float)device->units,
        .resident = (float)kernel->resident,
        .tiles = tiles_along(query->m, kernel->tile_m, kernel->cluster_m) *
                 tiles_along(query->n, kernel->tile_n, kernel->cluster_n) *
                 tiles_along(query->batch, kernel->tile_batch, 1),
        .steps = steps,
        .memory_microseconds = traffic(kernel, query) * per_byte * kernel->cost[GS_COST_MEMORY],
        .partial_microseconds = 2 * partial * per_byte,
        .most_splits =
            round_down(least(least(steps, MAX_SPLIT), (float)query->workspace_bytes / (partial + 1))),
    };
}

static float predict(const workload *work, float split)
{
    const float *const cost = work->cost;
    const float steps = round_up(work->steps / split);
    const float alone = cost[GS_COST_TILE_ALONE] + steps * cost[GS_COST_STEP_ALONE];
    const float shared = cost[GS_COST_TILE_SHARED] + steps * cost[GS_COST_STEP_SHARED];
    /* The busiest unit runs full waves of resident workgroups, and then the rest. */
    const float groups = round_up(work->tiles * split / work->units);
    const float waves = most(round_up(groups / work->resident) - 1, 0);
    const float rest = most(groups - waves * work->resident, 1);
    const float computing = waves * overlap(alone, work->resident * shared) + overlap(alone, rest * shared);
    const float reducing = cost[GS_COST_SPLIT] * (1 + split / 512) + split * work->partial_microseconds;
    return cost[GS_COST_LAUNCH] + overlap(computing, work->memory_microseconds) + (split > 1 ? reducing : 0);
}

static size_t list_splits(const workload *work, uint32_t splits[GS_MAX_SPLIT_CHOICES])
{
    size_t count = 0;
    splits[count++] = 1;
    const float per_unit = work->units / work->tiles, per_wave = per_unit * work->resident;
    if (work->most_splits < 2 || per_wave < 0.25F)
        return count;
    /* Those that just fill some share of the device come first, then small ones that even out the last wave.
     */
    const float wishes[GS_MAX_SPLIT_CHOICES - 1] = {per_unit,
                                                    per_wave,
                                                    2 * per_wave,
                                                    2 * per_unit,
                                                    per_wave / 2,
                                                    per_unit / 2,
                                                    per_unit / 4,
                                                    3 * per_wave,
                                                    2,
                                                    3,
                                                    4};
    for (size_t i = 0; i < GS_COUNT(wishes); i++) {
        const float wish = round_down(least(wishes[i], work->most_splits));
        if (wish < 2)
            continue;
        const uint32_t split = (uint32_t)round_up(work->steps / round_up(work->steps / wish));
        bool is_listed = false;
        for (size_t j = 0; j < count; j++)
            is_listed |= splits[j] == split;
        if (!is_listed)
            splits[count++] = split;
    }
    return count;
}

size_t gs_model_splits(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                       uint32_t splits[GS_MAX_SPLIT_CHOICES])
{
    if (kernel->driver == GS_DRIVER_HOST)
        return gs_host_splits(kernel, query, splits);
    const workload work = workload_of(kernel, device, query);
    return list_splits(&work, splits);
}

float gs_model_microseconds(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                            uint32_t split)
{
    if (kernel->driver == GS_DRIVER_HOST)
        return gs_host_microseconds(kernel, query, split);
    const workload work = workload_of(kernel, device, query);
    return predict(&work, (float)split);
}

/* No split above 1 is predicted to take less than this. */
static float split_floor(const workload *work)
{
    const float *const cost = work->cost;
    const float shared = 2 * cost[GS_COST_TILE_SHARED] + work->steps * cost[GS_COST_STEP_SHARED];
    const float computing = most(cost[GS_COST_TILE_ALONE], work->tiles * shared / work->units);
    return cost[GS_COST_LAUNCH] + cost[GS_COST_SPLIT] + 2 * work->partial_microseconds +
           overlap(computing, work->memory_microseconds);
}

uint32_t gs_model_best_split(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                             float *microseconds)
{
    const bool is_host = kernel->driver == GS_DRIVER_HOST;
    const workload work = is_host ? (workload){0} : workload_of(kernel, device, query);
    uint32_t splits[GS_MAX_SPLIT_CHOICES] = {1}, best = 0;
    size_t count = 1;
    if (is_host)
        count = gs_host_splits(kernel, query, splits);
    else if (split_floor(&work) < *microseconds)
        count = list_splits(&work, splits);
    for (size_t i = 0; i < count; i++) {
        const float time =
            is_host ? gs_host_microseconds(kernel, query, splits[i]) : predict(&work, (float)splits[i]);
        if (time < *microseconds) {
            *microseconds = time;
            best = splits[i];
        }
    }
    return best;
}

uint32_t gs_model_fit_split(const gs_kernel *kernel, const gs_query *query, uint32_t wanted)
{
    if (wanted < 2 || query->k == 0 || query->m == 0 || query->n == 0 || query->batch == 0)
        return 1;
    const int64_t steps = gs_ceil_div(query->k, kernel->tile_k);
    const int64_t sums = (int64_t)(query->workspace_bytes / gs_types[gs_types[query->type].compute].bytes);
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
    const float step = overlap(2 * sums * depth / flops_per_clock, loading) + 8;
    const float tile = sums * bytes / 32 + 50;
    const float idleness = most(1, 0.5F + 128 / (float)kernel->threads);
    kernel->cost[GS_COST_LAUNCH] = 2;
    kernel->cost[GS_COST_TILE_ALONE] = (tile + 1200) * clock;
    kernel->cost[GS_COST_STEP_ALONE] = most(step * idleness, 300) * clock;
    kernel->cost[GS_COST_STEP_SHARED] = step * clock;
    kernel->cost[GS_COST_TILE_SHARED] = tile * clock;
    kernel->cost[GS_COST_MEMORY] = 1.1F;
    kernel->cost[GS_COST_SPLIT] = 2;
    kernel->cost[GS_COST_SHORT_RUNS] = 1;
}
