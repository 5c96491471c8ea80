/* What the cost model misses, as learnt from the tuner's timings. Each type has a network with one hidden
 * layer, whose inputs describe the shape and how a kernel's tiles fall on it. Each kernel has its own bias
 * and output weights. The result is the binary logarithm of a factor on the modelled time. */
#ifndef GS_CORRECTION_H
#define GS_CORRECTION_H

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
void gs_add_weighted(float sums[restrict GS_HIDDEN], const gs_weights *restrict rows, const float *features,
                     size_t count);

/* Takes the sums for the shape, and leaves the hidden layer in `hidden`. */
float gs_correction_of(const gs_network *network, const gs_correction *correction, const float *shape_sums,
                       const float features[GS_RUN_FEATURES], float hidden[restrict GS_HIDDEN]);

/* Corrects the times of runs of the catalog's kernels, if it has a network for the type. */
void gs_correct(const gs_catalog *catalog, const gs_traits *device, const gs_query *query, gs_run *runs,
                size_t count);

#endif
