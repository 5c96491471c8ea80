#include "library/correction.h"

#include <math.h>
#include <string.h>

#include "library/model.h"

/* Far from what was timed, a network may say anything. */
static const float largest_correction = 1.5F;

/* A feature is a logarithm, held between two limits and then stretched to lie between -2 and 2. */
typedef struct limits {
    float low[GS_SHAPE_FEATURES], high[GS_SHAPE_FEATURES];
} limits;

/* To within 0.008, for positive values. Unlike log2f(), it is vector code, and the same in every libm. */
GS_INLINE float rough_log2(float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    const float fraction = (float)(bits & 0x7fffff) * 0x1p-23F;
    return (float)bits * 0x1p-23F - 127 + 0.346F * fraction * (1 - fraction);
}

/* Likewise to within 0.3%, for small powers. */
GS_INLINE float rough_exp2(float power)
{
    const float fraction = power + 127 - floorf(power + 127);
    const int32_t bits = (int32_t)((power + 127 - 0.34F * fraction * (1 - fraction)) * 0x1p23F);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

GS_INLINE float feature_of(float value, const limits *range, size_t i)
{
    const float held = gs_least(gs_most(rough_log2(value), range->low[i]), range->high[i]);
    return (held - range->low[i]) * (4 / (range->high[i] - range->low[i])) - 2;
}

gs_setting gs_setting_of(const gs_traits *device, const gs_query *query)
{
    const float m = (float)gs_max(query->m, 1), n = (float)gs_max(query->n, 1),
                k = (float)gs_max(query->k, 1);
    const float batch = (float)gs_max(query->batch, 1), bytes = (float)gs_types[query->type].bytes;
    return (gs_setting){
        .query = query,
        .m = m,
        .n = n,
        .k = k,
        .batch = batch,
        .units = (float)device->units,
        .element_microseconds = batch * bytes * 1e-3F / device->gigabytes_per_second,
        .elements = (m + n) * k + m * n,
    };
}

/* The largest power of two that divides a size. */
static float roundness(int64_t size)
{
    return (float)(size & -size);
}

void gs_shape_features(const gs_setting *setting, const gs_traits *device, float features[GS_SHAPE_FEATURES])
{
    const gs_query *const query = setting->query;
    const bool trans_a = gs_layout_trans_a(query->layout), trans_b = gs_layout_trans_b(query->layout);
    const int64_t run_a = trans_a ? query->k : query->m, run_b = trans_b ? query->n : query->k;
    const bool knows_alignment = device->units > 1;
    const float m = setting->m, n = setting->n, k = setting->k;
    const float bytes = setting->batch * setting->elements * (float)gs_types[query->type].bytes;
    const float values[GS_SHAPE_FEATURES] = {
        /* clang-format off */
        m, n, k, setting->batch,
        (float)run_a, (float)run_b, bytes, bytes / (1024 * (float)device->cache_kilobytes + 1),
        m * n * k / setting->elements, m * n / setting->elements, (float)(1 + trans_a), (float)(1 + trans_b),
        knows_alignment ? (float)query->align_a : roundness(run_a),
        knows_alignment ? (float)query->align_b : roundness(run_b), roundness(query->m), (float)(1 + query->reads_c),
        roundness(run_a), roundness(run_b), roundness(query->n), 2,
        /* clang-format on */
    };
    static const limits range = {
        .low = {0, 0, 0, -8, 0, 0, 10, -2, -1, -12, -1, -1, -1, -1, -1, -1, -2, -2, -4, -2},
        .high = {17, 17, 17, 18, 17, 17, 32, 2, 11, 4, 2, 2, 5, 5, 5, 2, 10, 10, 8, 2},
    };
    for (size_t i = 0; i < GS_SHAPE_FEATURES; i++)
        features[i] = feature_of(values[i], &range, i);
}

/* What the features need of a run, in a form that lets several be taken side by side. */
typedef struct outline {
    uint32_t tile[4], cluster_m, cluster_n, resident, split;
} outline;

GS_INLINE outline outline_of(const gs_run *run)
{
    const gs_kernel *const kernel = run->kernel;
    return (outline){{kernel->tile_m, kernel->tile_n, kernel->tile_k, kernel->tile_batch},
                     kernel->cluster_m,
                     kernel->cluster_n,
                     kernel->resident,
                     run->split};
}

/* The features lie `stride` apart. */
GS_INLINE void describe_run(const gs_setting *setting, const outline *run, float microseconds,
                            float *restrict features, size_t stride)
{
    const float m = setting->m, n = setting->n, k = setting->k, split = (float)(int32_t)run->split;
    const float sizes[] = {m, n, k, setting->batch};
    const float tile[] = {(float)(int32_t)run->tile[0], (float)(int32_t)run->tile[1],
                          (float)(int32_t)run->tile[2], (float)(int32_t)run->tile[3]};
    const float cluster[] = {(float)(int32_t)run->cluster_m, (float)(int32_t)run->cluster_n, 1, 1};
    float tiles[GS_COUNT(sizes)], fill[GS_COUNT(sizes)];
#pragma GCC unroll 4
    for (size_t i = 0; i < GS_COUNT(sizes); i++) {
        tiles[i] = ceilf(sizes[i] / (tile[i] * cluster[i])) * cluster[i];
        fill[i] = sizes[i] / (tiles[i] * tile[i]);
    }
    const float groups =
        tiles[0] * tiles[1] * tiles[3] * split / gs_usable_units(setting->units, cluster[0] * cluster[1]);
    const float waves = groups / (float)(int32_t)run->resident;
    const float share = setting->element_microseconds / microseconds;
    const float values[GS_RUN_FEATURES] = {
        /* clang-format off */
        split, gs_least(split, 2), groups, waves,
        groups / ceilf(groups), waves / ceilf(waves), tiles[2] / split, microseconds,
        fill[0], fill[1], fill[2], share * setting->elements,
        tiles[0], tiles[1], share * (m * tiles[1] + n * tiles[0]) * k, share * split * m * n,
        /* clang-format on */
    };
    static const limits range = {
        .low = {-4, -1, -6, -2, -1.5F, -1.5F, -2, -5, -2, -2, -2, -5, -2, -2, -3, -7},
        .high = {9, 2, 8, 2, 0.5F, 0.5F, 10, 11, 0.5F, 0.5F, 0.5F, 1, 7, 7, 3, 1},
    };
#pragma GCC unroll 16
    for (size_t i = 0; i < GS_RUN_FEATURES; i++)
        features[i * stride] = feature_of(values[i], &range, i);
}

void gs_run_features(const gs_setting *setting, const gs_run *run, float features[GS_RUN_FEATURES])
{
    const outline own = outline_of(run);
    describe_run(setting, &own, run->microseconds, features, 1);
}

/* Takes up to GS_SHORTLIST runs. Idle lanes repeat the last. */
GS_INLINE void correct_lanes(const gs_network *network, const gs_correction *const *corrections,
                             const gs_setting *setting, const float *shape_sums, gs_run *runs, size_t count)
{
    enum { LANES = GS_SHORTLIST };
    outline outlines[LANES];
    float times[LANES], features[GS_RUN_FEATURES][LANES], powers[LANES] = {0};
    for (size_t lane = 0; lane < LANES; lane++) {
        const gs_run *const run = &runs[lane < count ? lane : count - 1];
        outlines[lane] = outline_of(run);
        times[lane] = run->microseconds;
    }
    for (size_t lane = 0; lane < LANES; lane++)
        describe_run(setting, &outlines[lane], times[lane], &features[0][lane], LANES);
    for (size_t lane = 0; lane < count; lane++) {
        float own[GS_RUN_FEATURES], hidden[GS_HIDDEN];
        for (size_t i = 0; i < GS_RUN_FEATURES; i++)
            own[i] = features[i][lane];
        powers[lane] = gs_correction_of(network, corrections[lane], shape_sums, own, hidden);
    }
    for (size_t lane = 0; lane < LANES; lane++)
        times[lane] *= rough_exp2(gs_least(gs_most(powers[lane], -largest_correction), largest_correction));
    for (size_t lane = 0; lane < count; lane++)
        runs[lane].microseconds = times[lane];
}

static void correct(const gs_network *network, const gs_correction *const *corrections,
                    const gs_traits *device, const gs_query *query, gs_run *runs, size_t count)
{
    const gs_setting setting = gs_setting_of(device, query);
    float shape[GS_SHAPE_FEATURES], sums[GS_HIDDEN] = {0};
    gs_shape_features(&setting, device, shape);
    gs_add_weighted(sums, network->rows, shape, GS_SHAPE_FEATURES);
    for (size_t first = 0; first < count; first += GS_SHORTLIST)
        correct_lanes(network, corrections + first, &setting, sums, runs + first,
                      (size_t)gs_min((int64_t)(count - first), GS_SHORTLIST));
}

GS_WIDE static void correct_wide(const gs_network *network, const gs_correction *const *corrections,
                                 const gs_traits *device, const gs_query *query, gs_run *runs, size_t count)
{
    correct(network, corrections, device, query, runs, count);
}

void gs_correct(const gs_network *network, const gs_correction *const *corrections, const gs_traits *device,
                const gs_query *query, gs_run *runs, size_t count)
{
    GS_WIDEST(correct)(network, corrections, device, query, runs, count);
}
