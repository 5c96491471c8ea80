/* The arithmetic of the GPU cost model. It has no branches and only floats, so that loops over kernels or
 * splits become vector code. Besides, counts may pass 2^64 when multiplied. */
#ifndef GS_FORMULA_H
#define GS_FORMULA_H

#include <math.h>
#include <string.h>

#include "library/cuda/hopper.h"
#include "library/model.h"
#include "library/rounding.h"

enum { GS_MAX_SPLIT = 4096 };

/* What the model needs of a kernel. */
typedef struct gs_tiling {
    float tile_m, tile_n, tile_k, tile_batch, cluster_m, cluster_n, resident;
    float repacked_bytes;
    float cost[GS_COST_COUNT];
} gs_tiling;

/* How an operand lies in memory. */
typedef struct gs_columns {
    float length, element_bytes;
    float waste; /* the bytes that a partial run of a column adds */
    float elements;
} gs_columns;

/* What the model needs of a query and a device. */
typedef struct gs_demand {
    float m, n, k, batch, units;
    float trans_a, trans_b; /* 0 or 1 */
    float epilogue;         /* a factor on the costs of a tile */
    gs_columns a, b, d;
    float byte_microseconds, partial_bytes, workspace_bytes;
    float repacked_bytes; /* by a kernel that repacks */
} gs_demand;

/* What a kernel makes of a query, whatever the split. */
typedef struct gs_labour {
    const float *cost;
    float tile_alone, tile_shared;
    float units, resident;
    float per_unit, per_resident; /* their reciprocals */
    float tiles, steps;
    float memory_microseconds;
    float partial_microseconds; /* writing one split's sums and reading them back */
    float repack_microseconds;
    float most_splits;
} gs_labour;

GS_INLINE gs_tiling gs_tiling_of(const gs_kernel *kernel, const gs_demand *demand)
{
    gs_tiling tiling = {
        (float)kernel->tile_m,
        (float)kernel->tile_n,
        (float)kernel->tile_k,
        (float)kernel->tile_batch,
        (float)kernel->cluster_m,
        (float)kernel->cluster_n,
        (float)kernel->resident,
        .repacked_bytes = kernel->flags & GS_KERNEL_REPACKS ? demand->repacked_bytes : 0,
    };
    memcpy(tiling.cost, kernel->cost, sizeof tiling.cost);
    return tiling;
}

GS_INLINE gs_columns gs_columns_of(int64_t length, uint32_t bytes, uint32_t alignment, float elements)
{
    enum { SECTOR_BYTES = 32 };
    return (gs_columns){(float)length, (float)bytes,
                        alignment * bytes >= SECTOR_BYTES / 2 ? SECTOR_BYTES / 4 : SECTOR_BYTES, elements};
}

GS_INLINE gs_demand gs_demand_of(const gs_traits *device, const gs_query *query)
{
    const uint32_t bytes = gs_types[query->type].bytes;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    const float m = (float)query->m, n = (float)query->n, k = (float)query->k, batch = (float)query->batch;
    return (gs_demand){
        m,
        n,
        k,
        batch,
        (float)device->units,
        trans_a,
        trans_b,
        .epilogue = query->reads_c ? 1.3F : 1,
        .a = gs_columns_of(trans_a ? query->k : query->m, bytes, query->align_a, m * k * batch),
        .b = gs_columns_of(trans_b ? query->n : query->k, bytes, query->align_b, n * k * batch),
        .d = gs_columns_of(query->m, query->type == GEMMSMITH_I8 ? sizeof(int32_t) : bytes,
                           gs_alignment_of((uint64_t)query->m),
                           m * n * batch * (query->reads_c ? 2.0F : 1.0F)),
        .byte_microseconds = 1e-3F / device->gigabytes_per_second,
        .partial_bytes = m * n * batch * (float)gs_types[gs_types[query->type].compute].bytes,
        .workspace_bytes = (float)query->workspace_bytes,
        .repacked_bytes = (float)gs_hopper_repack_bytes(query),
    };
}

/* Two limits overlap well when one is far the larger, and poorly when they are equal. */
GS_INLINE float gs_overlap(float a, float b)
{
    return sqrtf(a * a + b * b);
}

GS_INLINE float gs_tiles_along(float size, float tile, float cluster)
{
    return ceilf(size / (tile * cluster)) * cluster;
}

/* The bytes that an operand costs when a tile reads `run` elements of a column. Each element counts once:
 * tiles that read it again find it in the cache, at a cost that steps include. */
GS_INLINE float gs_traffic(const gs_tiling *tiling, const gs_columns *operand, float run)
{
    const float waste = tiling->cost[GS_COST_SHORT_RUNS] * operand->waste / run;
    return operand->elements * (operand->element_bytes + (operand->length > run ? waste : 0));
}

/* A little short, so that a whole quotient is not rounded up to the next. */
GS_INLINE float gs_reciprocal(float divisor)
{
    return (1 - 0x1p-22F) / divisor;
}

GS_INLINE gs_labour gs_labour_of(const gs_tiling *tiling, const gs_demand *demand)
{
    enum { REPACK_LAUNCH_MICROSECONDS = 2 };
    const float steps = gs_tiles_along(demand->k, tiling->tile_k, 1), repacked = tiling->repacked_bytes;
    const float run_a = tiling->tile_m + demand->trans_a * (tiling->tile_k - tiling->tile_m);
    const float run_b = tiling->tile_k + demand->trans_b * (tiling->tile_n - tiling->tile_k);
    const float traffic = gs_traffic(tiling, &demand->a, run_a) + gs_traffic(tiling, &demand->b, run_b) +
                          gs_traffic(tiling, &demand->d, tiling->tile_m);
    const float room = (demand->workspace_bytes - repacked) / (demand->partial_bytes + 1);
    const float units = gs_usable_units(demand->units, tiling->cluster_m * tiling->cluster_n);
    return (gs_labour){
        .cost = tiling->cost,
        .tile_alone = tiling->cost[GS_COST_TILE_ALONE] * demand->epilogue,
        .tile_shared = tiling->cost[GS_COST_TILE_SHARED] * demand->epilogue,
        .units = units,
        .resident = tiling->resident,
        .per_unit = gs_reciprocal(units),
        .per_resident = gs_reciprocal(tiling->resident),
        .tiles = gs_tiles_along(demand->m, tiling->tile_m, tiling->cluster_m) *
                 gs_tiles_along(demand->n, tiling->tile_n, tiling->cluster_n) *
                 gs_tiles_along(demand->batch, tiling->tile_batch, 1),
        .steps = steps,
        .memory_microseconds = traffic * demand->byte_microseconds * tiling->cost[GS_COST_MEMORY],
        .partial_microseconds = 2 * demand->partial_bytes * demand->byte_microseconds,
        .repack_microseconds = gs_least(repacked, 1) * (float)REPACK_LAUNCH_MICROSECONDS +
                               2.3F * repacked * demand->byte_microseconds,
        .most_splits = floorf(gs_least(gs_least(steps, GS_MAX_SPLIT), room)),
    };
}

/* The work of the busiest unit: full waves of resident workgroups, and then the rest. */
typedef struct gs_load {
    float split, steps, waves, rest;
} gs_load;

GS_INLINE gs_load gs_load_of(const gs_labour *work, float split, float steps)
{
    const float groups = ceilf(work->tiles * work->per_unit * split);
    const float waves = gs_most(ceilf(groups * work->per_resident) - 1, 0);
    return (gs_load){split, steps, waves, gs_most(groups - waves * work->resident, 1)};
}

GS_INLINE float gs_computing(const gs_labour *work, const gs_load *load)
{
    const float alone = work->tile_alone + load->steps * work->cost[GS_COST_STEP_ALONE];
    const float shared = work->tile_shared + load->steps * work->cost[GS_COST_STEP_SHARED];
    return load->waves * gs_overlap(alone, work->resident * shared) + gs_overlap(alone, load->rest * shared);
}

GS_INLINE float gs_total(const gs_labour *work, float split, float computing)
{
    const float *const cost = work->cost;
    /* The quickest reducing kernel sums four parts at once. */
    const float reducing =
        cost[GS_COST_SPLIT] * (1 + split / 512 + (split > 4 ? 0.4F : 0)) + split * work->partial_microseconds;
    return cost[GS_COST_LAUNCH] + work->repack_microseconds +
           gs_overlap(computing, work->memory_microseconds) + (split > 1 ? reducing : 0);
}

GS_INLINE float gs_predict(const gs_labour *work, float split)
{
    const gs_load load = gs_load_of(work, split, ceilf(work->steps / split));
    return gs_total(work, split, gs_computing(work, &load));
}

GS_INLINE float gs_split_limit(const gs_labour *work)
{
    return work->units / work->tiles * work->resident < 0.25F ? 1 : work->most_splits;
}

/* The splits worth trying, with repeats. After 1 come those that just fill some share of the device, and then
 * small ones that even out the last wave. */
GS_INLINE float gs_wished_split(const gs_labour *work, size_t choice)
{
    static const float fixed[GS_MAX_SPLIT_CHOICES] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4};
    static const float of_units[GS_MAX_SPLIT_CHOICES] = {0, 1, 0, 0, 2, 0, 0.5F, 0.25F};
    static const float of_waves[GS_MAX_SPLIT_CHOICES] = {0, 0, 1, 2, 0, 0.5F, 0, 0, 3};
    const float per_unit = work->units / gs_most(work->tiles, 1);
    const float wish = fixed[choice] + per_unit * (of_units[choice] + of_waves[choice] * work->resident);
    return floorf(gs_most(gs_least(wish, gs_split_limit(work)), 1));
}

/* The first `count` of those splits, lowered until no part is empty, and their times. Each loop is one link
 * of a long chain of dependent operations: a CPU overlaps the chains only if it meets them in this order. */
GS_INLINE void gs_predict_splits(const gs_labour *work, size_t count, float *restrict splits,
                                 float *restrict times)
{
    const float all_steps = gs_most(work->steps, 1);
    float steps[GS_MAX_SPLIT_CHOICES];
    gs_load loads[GS_MAX_SPLIT_CHOICES];
#pragma GCC unroll 12
    for (size_t i = 0; i < count; i++)
        steps[i] = i == 0 ? work->steps : ceilf(work->steps / gs_wished_split(work, i));
#pragma GCC unroll 12
    for (size_t i = 0; i < count; i++)
        splits[i] = i == 0 ? 1 : ceilf(all_steps / gs_most(steps[i], 1));
#pragma GCC unroll 12
    for (size_t i = 0; i < count; i++)
        loads[i] = gs_load_of(work, splits[i], steps[i]);
#pragma GCC unroll 12
    for (size_t i = 0; i < count; i++)
        times[i] = gs_computing(work, &loads[i]);
#pragma GCC unroll 12
    for (size_t i = 0; i < count; i++)
        times[i] = gs_total(work, splits[i], times[i]);
}

#endif
