/* A first guess at a main loop's speed, from the instructions that one wave issues in a step. It ranks
 * kernels that nobody has timed. */
#include "generator/simt/plan.h"
#include "library/model.h"

enum {
    SIMDS = 4,
    LDS_BYTES_PER_CLOCK = 128,
    LOAD_CLOCKS = 32,
    WRITE_CLOCKS = 16,
    LOOP_CLOCKS = 128,
    MEMORY_CLOCKS = 600
};

static float flops_per_clock(const gs_plan *plan, const gs_arch *arch)
{
    const gs_spread *const spread = plan->spread;
    const int waves = plan->threads / plan->wave;
    const float flops = 2.0F * (float)(plan->tile[GS_M] * plan->tile[GS_N]) *
                        (float)(plan->tile[GS_K] * plan->tile[GS_BATCH]) / (float)waves;
    float arithmetic = flops * (float)(plan->parts * plan->parts * SIMDS) / (float)plan->atom.flops_per_clock;
    float lds = 0, issue = LOOP_CLOCKS;
    /* An RDNA unit is two compute units. */
    const int lds_rate =
        LDS_BYTES_PER_CLOCK * (arch->vendor == GS_VENDOR_AMD && arch->wave == 32 ? 2 : 1) / SIMDS;
    for (int side = GS_M; side <= GS_N; side++) {
        const gs_operand_plan *const operand = &plan->operands[side];
        const int elements = spread[side].repeats * spread[GS_K].repeats;
        if (plan->atom.type != gs_type_part(plan->type))
            arithmetic += (float)(elements * plan->parts * plan->wave) / 16;
        if (plan->algorithm != GS_TILED) {
            issue += (float)(elements * LOAD_CLOCKS) / (float)operand->vector;
            continue;
        }
        const gs_copy_plan *const copy = &operand->copy;
        const int passes = gs_copy_passes(copy);
        lds += (float)(elements * plan->wave * MAX(plan->bytes * operand->read_vector, 4)) /
               (float)(operand->read_vector * lds_rate);
        issue += (float)(passes * copy->block[gs_across(operand->along)] * LOAD_CLOCKS);
        if (!plan->async)
            issue += (float)(passes * copy->block[gs_across(operand->lds.along)] * WRITE_CLOCKS);
    }
    return flops * SIMDS /
           (MAX(arithmetic, lds) + MIN(arithmetic, lds) / (plan->prefetch_local ? 4.0F : 2.0F) + issue);
}

void gs_plan_estimate(const gs_plan *plan, const gs_arch *arch, gs_kernel *kernel)
{
    gs_model_estimate(kernel, &arch->typical, flops_per_clock(plan, arch));
    /* The model charges a lone workgroup for its stalls, which prefetching at both levels hides in a long
     * step. */
    float *const alone = &kernel->cost[GS_COST_STEP_ALONE];
    if (plan->prefetch_local && plan->threads >= SIMDS * plan->wave)
        *alone = MAX(*alone / 2, MIN(*alone, (float)MEMORY_CLOCKS * 1e-3F / arch->typical.gigahertz));
    /* The waves that share k each hand over a whole tile of sums. */
    kernel->cost[GS_COST_TILE_SHARED] *= (float)(1 + gs_mask_size(plan->spread[GS_K].wave_mask)) / 2;
}
