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

GS_INLINE void take_logarithms(float *restrict features, const float *restrict values, const limits *range,
                               size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float held = gs_least(gs_most(rough_log2(values[i]), range->low[i]), range->high[i]);
        features[i] = (held - range->low[i]) * (4 / (range->high[i] - range->low[i])) - 2;
    }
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
    take_logarithms(features, values, &range, GS_SHAPE_FEATURES);
}

void gs_run_features(const gs_setting *setting, const gs_run *run, float features[GS_RUN_FEATURES])
{
    const gs_kernel *const kernel = run->kernel;
    const float m = setting->m, n = setting->n, k = setting->k, split = (float)run->split;
    const float sizes[] = {m, n, k, setting->batch};
    const float tile[] = {(float)kernel->tile_m, (float)kernel->tile_n, (float)kernel->tile_k,
                          (float)kernel->tile_batch};
    const float cluster[] = {(float)kernel->cluster_m, (float)kernel->cluster_n, 1, 1};
    float tiles[GS_COUNT(sizes)], fill[GS_COUNT(sizes)];
    for (size_t i = 0; i < GS_COUNT(sizes); i++) {
        tiles[i] = ceilf(sizes[i] / (tile[i] * cluster[i])) * cluster[i];
        fill[i] = sizes[i] / (tiles[i] * tile[i]);
    }
    const float groups =
        tiles[0] * tiles[1] * tiles[3] * split / gs_usable_units(setting->units, cluster[0] * cluster[1]);
    const float waves = groups / (float)kernel->resident;
    const float share = setting->element_microseconds / run->microseconds;
    const float values[GS_RUN_FEATURES] = {
        /* clang-format off */
        split, gs_least(split, 2), groups, waves,
        groups / ceilf(groups), waves / ceilf(waves), tiles[2] / split, run->microseconds,
        fill[0], fill[1], fill[2], share * setting->elements,
        tiles[0], tiles[1], share * (m * tiles[1] + n * tiles[0]) * k, share * split * m * n,
        /* clang-format on */
    };
    static const limits range = {
        .low = {-4, -1, -6, -2, -1.5F, -1.5F, -2, -5, -2, -2, -2, -5, -2, -2, -3, -7},
        .high = {9, 2, 8, 2, 0.5F, 0.5F, 10, 11, 0.5F, 0.5F, 0.5F, 1, 7, 7, 3, 1},
    };
    take_logarithms(features, values, &range, GS_RUN_FEATURES);
}

static void correct(const gs_network *network, const gs_correction *const *corrections,
                    const gs_traits *device, const gs_query *query, gs_run *runs, size_t count)
{
    const gs_setting setting = gs_setting_of(device, query);
    float shape[GS_SHAPE_FEATURES], sums[GS_HIDDEN] = {0};
    gs_shape_features(&setting, device, shape);
    gs_add_weighted(sums, network->rows, shape, GS_SHAPE_FEATURES);
    for (gs_run *run = runs; run < runs + count; run++) {
        float features[GS_RUN_FEATURES], hidden[GS_HIDDEN];
        gs_run_features(&setting, run, features);
        const float power = gs_correction_of(network, corrections[run - runs], sums, features, hidden);
        run->microseconds *= rough_exp2(gs_least(gs_most(power, -largest_correction), largest_correction));
    }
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
