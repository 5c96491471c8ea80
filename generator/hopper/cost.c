/* A kernel's costs until the tuner has measured it. The coefficients were fitted to timings of many variants
 * on an H200. */
#include "generator/hopper/plan.h"
#include "library/model.h"

/* In microseconds. A block is 64 rows of X by 128 of Y. */
typedef struct coefficients {
    float launch, split, memory, short_runs;
    float step, step_per_consumer_block;                  /* of a workgroup alone */
    float step_per_block, step_per_x_row, step_per_y_row; /* of a busy multiprocessor; rows count in 128s */
    float tile, tile_per_consumer_block;                  /* alone */
    float busy_tile, tile_per_block, tile_per_block_of_a; /* busy; the last for 16 rows at a time */
    float exchange, busy_exchange;                        /* of a cluster along k */
    float kahan;                                          /* a factor on the steps of blocks */
} coefficients;

/* By whether FP32 is split, and then by whether loads are aligned. */
static const coefficients fitted[2][2] = {
    {{0.90F, 1.50F, 0.90F, 1.80F, 0.94F, 0.116F, 0.247F, 0.230F, 0.119F, 0.209F, 0.233F, 0.090F, 0.61F, 1.27F,
      1.01F, 1.00F, 0.99F},
     {1.43F, 2.00F, 1.01F, 1.29F, 0.113F, 0.022F, 0.134F, 0.058F, 0.019F, 0.195F, 0.238F, 0.072F, 0.210F,
      0.76F, 0.45F, 1.00F, 1.00F}},
    {{1.60F, 1.50F, 0.90F, 0.37F, 0.43F, 0.154F, 0.39F, 0.46F, 0.133F, 0.72F, 0.35F, 0.209F, 0.50F, 0.75F,
      1.00F, 1.01F, 1.23F},
     {1.09F, 1.97F, 0.90F, 0.54F, 0.41F, 0.246F, 0.39F, 0.148F, 0.057F, 0.35F, 0.47F, 0.128F, 0.41F, 0.56F,
      0.70F, 1.00F, 1.41F}},
};

void gs_hopper_estimate(const gs_hopper_plan *plan, float cost[GS_COST_COUNT])
{
    const coefficients *const of = &fitted[gs_hopper_is_split(plan)][plan->is_aligned];
    const float x_rows = (float)plan->tile_x / 128, y_rows = (float)plan->tile_y / 128;
    const float blocks = 2 * x_rows * y_rows, consumer_blocks = blocks / (float)plan->consumers;
    const float summing = plan->is_compensated ? of->kahan : 1, exchanges = plan->cluster_k > 1 ? 1 : 0;
    const float loading = of->step_per_x_row * x_rows + of->step_per_y_row * y_rows;
    const bool is_in_short_columns = plan->x_is_a && (plan->element_bytes != 2 || plan->cluster_k > 1);
    /* The model takes every workgroup of a cluster through all of k. */
    const float share = 1 / (float)plan->cluster_k;
    cost[GS_COST_LAUNCH] = of->launch;
    cost[GS_COST_SPLIT] = of->split;
    cost[GS_COST_MEMORY] = of->memory;
    cost[GS_COST_SHORT_RUNS] = of->short_runs;
    cost[GS_COST_STEP_ALONE] = (of->step + of->step_per_consumer_block * consumer_blocks * summing) * share;
    cost[GS_COST_STEP_SHARED] = (of->step_per_block * blocks * summing + loading) * share;
    cost[GS_COST_TILE_ALONE] =
        of->tile + of->tile_per_consumer_block * consumer_blocks + of->exchange * exchanges;
    cost[GS_COST_TILE_SHARED] =
        of->busy_tile + (is_in_short_columns ? of->tile_per_block_of_a : of->tile_per_block) * blocks +
        of->busy_exchange * exchanges;
}
