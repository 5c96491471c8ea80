/* What follows from a Hopper variant's choices. The operands X and Y are explained in kernels/hopper_tile.h,
 * and the device code reads these fields by the same names. */
#ifndef GS_HOPPER_PLAN_H
#define GS_HOPPER_PLAN_H

#include "generator/family.h"
#include "library/cuda/hopper.h"

typedef enum gs_hopper_parameter {
    GS_HOPPER_MACRO_TILE,
    GS_HOPPER_ROWS,
    GS_HOPPER_LOAD,
    GS_HOPPER_SUMS,
    GS_HOPPER_CONSUMERS,
    GS_HOPPER_PRODUCERS,
    GS_HOPPER_CLUSTER,
    GS_HOPPER_RESIDENT,
    GS_HOPPER_SHARED,
    GS_HOPPER_PARAMETER_COUNT
} gs_hopper_parameter;

typedef enum gs_hopper_rows { GS_HOPPER_ROWS_B, GS_HOPPER_ROWS_A } gs_hopper_rows;
typedef enum gs_hopper_load { GS_HOPPER_LOAD_ALIGNED, GS_HOPPER_LOAD_ANY } gs_hopper_load;

enum { GS_HOPPER_GROUP_THREADS = 128 };

#define GS_HOPPER_PLAN_FIELDS(FLAG, COUNT)                                                            \
    COUNT(element_bytes)                                                                              \
    FLAG(x_is_a)                                                                                      \
    FLAG(x_along_k)                                                                                   \
    FLAG(y_along_k)                                                                                   \
    FLAG(is_aligned)                                                                                  \
    FLAG(is_compensated)                                                                              \
    FLAG(is_carried)                                                                                  \
    COUNT(grain_bytes)                                                                                \
    COUNT(tile_x)                                                                                     \
    COUNT(tile_y)                                                                                     \
    COUNT(x_lines)                                                                                    \
    COUNT(y_lines)                                                                                    \
    COUNT(consumers)                                                                                  \
    COUNT(producers)                                                                                  \
    COUNT(blocks) /* of 64 rows, for each consumer */                                                 \
    COUNT(chains) /* of dependent wgmmas in a step of FP32 */                                         \
    COUNT(cluster_x)                                                                                  \
    COUNT(cluster_y)                                                                                  \
    COUNT(cluster_k)                                                                                  \
    COUNT(resident)                                                                                   \
    COUNT(stages)                                                                                     \
    COUNT(piece_stages)                                                                               \
    COUNT(lookahead)                                                                                  \
    COUNT(span)                                                                                       \
    COUNT(run_span) /* 0 where there is no epilogue for aligned 16-bit results */                     \
    FLAG(holds_tile)                                                                                  \
    COUNT(batch_values)                                                                               \
    COUNT(producer_registers) /* this and the next are 0 where all warps keep what they start with */ \
    COUNT(consumer_registers)                                                                         \
    COUNT(extra_at) /* the stages of pieces, or the lines' ninth chunks */                            \
    COUNT(inboxes_at)                                                                                 \
    COUNT(patches_at)                                                                                 \
    COUNT(patch_bytes)                                                                                \
    COUNT(barriers_at)                                                                                \
    COUNT(shared_bytes)

#define GS_HOPPER_FLAG_FIELD(name) bool name;
#define GS_HOPPER_COUNT_FIELD(name) uint32_t name;

typedef struct gs_hopper_plan {
    GS_HOPPER_PLAN_FIELDS(GS_HOPPER_FLAG_FIELD, GS_HOPPER_COUNT_FIELD)
} gs_hopper_plan;

/* FP32 operands are split into bf16 pieces. */
static inline bool gs_hopper_is_split(const gs_hopper_plan *plan)
{
    return plan->element_bytes == 4;
}

static inline bool gs_hopper_is_integer(const gs_hopper_plan *plan)
{
    return plan->element_bytes == 1;
}

bool gs_hopper_derive(const gs_variant *variant, gs_hopper_plan *plan, gs_rejection *rejection);

void gs_hopper_estimate(const gs_hopper_plan *plan, float cost[GS_COST_COUNT]);

#endif
