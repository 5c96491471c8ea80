/* What the cost model misses, as learnt from the tuner's timings. Each type has a network with one hidden
 * layer, whose inputs describe the shape and how a kernel's tiles fall on it. Each kernel has its own bias
 * and output weights. The result is the binary logarithm of a factor on the modelled time. */
#ifndef GS_CORRECTION_H
#define GS_CORRECTION_H

#include <string.h>

#include "library/rounding.h"
#include "library/select.h"

/* What the features of all of a query's runs share. */
typedef struct gs_setting {
    const gs_query *query;
    float m, n, k, batch, units;
    float element_microseconds; /* to move one element of each matrix in the batch */
    float elements;             /* of one A, B and C */
} gs_setting;

gs_setting gs_setting_of(const gs_traits *device, const gs_query *query);

/* Features lie about between -2 and 2. Logic stores weights for them, so a change needs a new format. */
void gs_shape_features(const gs_setting *setting, const gs_traits *device, float features[GS_SHAPE_FEATURES]);
void gs_run_features(const gs_setting *setting, const gs_run *run, float features[GS_RUN_FEATURES]);

/* Adds each row of weights times its feature to `sums`. */
static inline void gs_add_weighted(float sums[restrict GS_HIDDEN], const gs_weights *restrict rows,
                                   const float *features, size_t count)
{
    float own[GS_HIDDEN];
    memcpy(own, sums, sizeof own);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < GS_HIDDEN; j++)
            own[j] += rows[i].of[j] * features[i];
    memcpy(sums, own, sizeof own);
}

/* Takes the sums for the shape, and leaves the hidden layer in `hidden`. */
static inline float gs_correction_of(const gs_network *network, const gs_correction *correction,
                                     const float *shape_sums, const float features[GS_RUN_FEATURES],
                                     float hidden[restrict GS_HIDDEN])
{
    enum { LANES = 8 };
    for (size_t j = 0; j < GS_HIDDEN; j++)
        hidden[j] = shape_sums[j] + correction->bias.of[j];
    gs_add_weighted(hidden, network->rows + GS_SHAPE_FEATURES, features, GS_RUN_FEATURES);
    float products[GS_HIDDEN], sums[LANES] = {0};
    for (size_t j = 0; j < GS_HIDDEN; j++) {
        hidden[j] = gs_most(hidden[j], 0);
        products[j] = hidden[j] * correction->output.of[j];
    }
    for (size_t j = 0; j < GS_HIDDEN; j += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            sums[lane] += products[j + lane];
    return GS_OUTPUT_SCALE *
           (((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7])));
}

/* Corrects the times of runs, each with its kernel's correction. */
void gs_correct(const gs_network *network, const gs_correction *const *corrections, const gs_traits *device,
                const gs_query *query, gs_run *runs, size_t count);

#endif
