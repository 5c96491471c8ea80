#include "library/model.h"

#include "library/formula.h"
#include "library/host/host.h"

static size_t list_host_runs(const gs_kernel *kernel, const gs_query *query, gs_run *runs)
{
    uint32_t splits[GS_MAX_SPLIT_CHOICES];
    const size_t count = gs_host_splits(kernel, query, splits);
    for (size_t i = 0; i < count; i++)
        runs[i] = (gs_run){kernel, splits[i], gs_host_microseconds(kernel, query, splits[i])};
    return count;
}

static size_t list_runs(const gs_kernel *kernel, const gs_traits *device, const gs_query *query, gs_run *runs)
{
    const gs_demand demand = gs_demand_of(device, query);
    const gs_tiling tiling = gs_tiling_of(kernel, &demand);
    const gs_labour work = gs_labour_of(&tiling, &demand);
    if (gs_split_limit(&work) < 2) {
        runs[0] = (gs_run){kernel, 1, gs_predict(&work, 1)};
        return 1;
    }
    float splits[GS_MAX_SPLIT_CHOICES], times[GS_MAX_SPLIT_CHOICES];
    gs_predict_splits(&work, GS_MAX_SPLIT_CHOICES, splits, times);
    size_t count = 0;
    for (size_t i = 0; i < GS_MAX_SPLIT_CHOICES; i++) {
        bool is_new = true;
        for (size_t j = 0; j < i; j++)
            is_new &= splits[j] != splits[i];
        runs[count] = (gs_run){kernel, (uint32_t)splits[i], times[i]};
        count += is_new;
    }
    return count;
}

GS_WIDE static size_t list_runs_wide(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                                     gs_run *runs)
{
    return list_runs(kernel, device, query, runs);
}

size_t gs_model_runs(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                     gs_run runs[GS_MAX_SPLIT_CHOICES])
{
    return kernel->driver == GS_DRIVER_HOST ? list_host_runs(kernel, query, runs)
                                            : GS_WIDEST(list_runs)(kernel, device, query, runs);
}

static float predict(const gs_kernel *kernel, const gs_traits *device, const gs_query *query, uint32_t split)
{
    const gs_demand demand = gs_demand_of(device, query);
    const gs_tiling tiling = gs_tiling_of(kernel, &demand);
    const gs_labour work = gs_labour_of(&tiling, &demand);
    return gs_predict(&work, (float)split);
}

GS_WIDE static float predict_wide(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                                  uint32_t split)
{
    return predict(kernel, device, query, split);
}

float gs_model_microseconds(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                            uint32_t split)
{
    return kernel->driver == GS_DRIVER_HOST ? gs_host_microseconds(kernel, query, split)
                                            : GS_WIDEST(predict)(kernel, device, query, split);
}

uint32_t gs_model_best_split(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                             float *microseconds)
{
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    uint32_t best = 0;
    const size_t count = gs_model_runs(kernel, device, query, runs);
    for (size_t i = 0; i < count; i++) {
        best = runs[i].microseconds < *microseconds ? runs[i].split : best;
        *microseconds = gs_least(runs[i].microseconds, *microseconds);
    }
    return best;
}

uint32_t gs_model_fit_split(const gs_kernel *kernel, const gs_query *query, uint32_t wanted)
{
    if (wanted < 2 || query->k == 0 || query->m == 0 || query->n == 0 || query->batch == 0)
        return 1;
    const int64_t steps = gs_ceil_div(query->k, kernel->tile_k);
    const size_t spare = query->workspace_bytes - gs_repack_bytes(kernel, query);
    const int64_t sums = (int64_t)(spare / gs_types[gs_types[query->type].compute].bytes);
    const int64_t split = gs_min(gs_min(wanted, GS_MAX_SPLIT), sums / query->m / query->n / query->batch);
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
