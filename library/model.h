/* The cost model of GPU kernels, behind gs_model_microseconds(). */
#ifndef GS_MODEL_H
#define GS_MODEL_H

#include "library/select.h"

/* The meaning of a GPU kernel's cost[]. Times are in microseconds. */
typedef enum gs_cost {
    GS_COST_LAUNCH,
    GS_COST_TILE_ALONE,  /* prologue and epilogue of a workgroup that has its compute unit to itself */
    GS_COST_STEP_ALONE,  /* one step of k, likewise */
    GS_COST_STEP_SHARED, /* how much of a busy unit's time one workgroup's step takes */
    GS_COST_TILE_SHARED, /* the same for its prologue and epilogue */
    GS_COST_MEMORY,      /* a factor on the time of the traffic at peak bandwidth */
    GS_COST_SPLIT,       /* the reducing launch */
    GS_COST_SHORT_RUNS   /* a factor on the traffic that short or unaligned runs of memory add */
} gs_cost;

/* A cluster must lie within one group of units, so large ones leave some of each group idle. */
static inline float gs_usable_units(float units, float cluster)
{
    return units * (cluster > 2 ? 0.91F : 1);
}

/* Fills in a first estimate of kernel->cost from its type, tile and threads. `flops_per_clock` is what one
 * compute unit sustains in its main loop, a multiply-add counting two. */
void gs_model_estimate(gs_kernel *kernel, const gs_traits *device, float flops_per_clock);

/* The split with the least predicted time if that is under *microseconds, which it then replaces; else 0. */
uint32_t gs_model_best_split(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                             float *microseconds);

/* The largest split up to `wanted` that leaves no part empty and whose partial sums fit the workspace. */
uint32_t gs_model_fit_split(const gs_kernel *kernel, const gs_query *query, uint32_t wanted);

#endif
