#include "generator/hopper/plan.h"

enum {
    BLOCK_ROWS = 64,
    MAX_CLUSTER = 8,
    MAX_STAGES = 8,
    BARRIER_BYTES = 4 * 8,        /* of a stage */
    RESERVED_SHARED_BYTES = 1024, /* the system's part of each workgroup's shared memory */
    UNIT_REGISTERS = 65536,
    MAX_CONSUMER_REGISTERS = 240,
    LOOP_REGISTERS = 40 /* beside sums and a held tile, for each block */
};

static uint32_t choice(const gs_variant *variant, gs_hopper_parameter parameter, int item)
{
    return (uint32_t)variant->values[parameter][item];
}

static uint32_t lines_of(uint32_t rows, bool along_k, uint32_t tile_k)
{
    return along_k ? rows : (uint32_t)gs_round_up(rows, tile_k);
}

static gs_hopper_plan geometry_of(const gs_variant *variant)
{
    const bool x_is_a = choice(variant, GS_HOPPER_ROWS, 0) == GS_HOPPER_ROWS_A;
    const bool along_k[2] = {gs_layout_trans_a(variant->layout), !gs_layout_trans_b(variant->layout)};
    const int x = x_is_a ? 0 : 1, y = 1 - x;
    const uint32_t tile_x = choice(variant, GS_HOPPER_MACRO_TILE, x);
    const uint32_t tile_y = choice(variant, GS_HOPPER_MACRO_TILE, y);
    const uint32_t tile_k = choice(variant, GS_HOPPER_MACRO_TILE, 2);
    const uint32_t consumers = choice(variant, GS_HOPPER_CONSUMERS, 0);
    const bool is_compensated = choice(variant, GS_HOPPER_SUMS, 0) == GS_HOPPER_SUMS_KAHAN;
    return (gs_hopper_plan){
        .element_bytes = gs_types[variant->type].bytes,
        .x_is_a = x_is_a,
        .x_along_k = along_k[x],
        .y_along_k = along_k[y],
        .is_aligned = choice(variant, GS_HOPPER_LOAD, 0) == GS_HOPPER_LOAD_ALIGNED,
        .is_compensated = is_compensated,
        .is_carried = choice(variant, GS_HOPPER_SUMS, 0) == GS_HOPPER_SUMS_CARRIED,
        .grain_bytes = GS_HOPPER_CHUNK_BYTES,
        .chains = is_compensated && tile_y <= 64 ? 2 : 1,
        .tile_x = tile_x,
        .tile_y = tile_y,
        .x_lines = lines_of(tile_x, along_k[x], tile_k),
        .y_lines = lines_of(tile_y, along_k[y], tile_k),
        .consumers = consumers,
        .producers = choice(variant, GS_HOPPER_PRODUCERS, 0),
        .blocks = tile_x / BLOCK_ROWS / consumers,
        .cluster_x = choice(variant, GS_HOPPER_CLUSTER, x),
        .cluster_y = choice(variant, GS_HOPPER_CLUSTER, y),
        .cluster_k = choice(variant, GS_HOPPER_CLUSTER, 2),
        .resident = choice(variant, GS_HOPPER_RESIDENT, 0),
    };
}

static bool check_target(const gs_variant *variant, gs_rejection *rejection)
{
    if (gs_types[variant->type].compute != GEMMSMITH_F32 && variant->type != GEMMSMITH_I8)
        return gs_reject(rejection, "type", "the types are s, h, b and i8");
    if (variant->type == GEMMSMITH_I8 && variant->layout != GS_LAYOUT_TN)
        return gs_reject(rejection, "layout", "wgmma takes int8 only as TN");
    if (variant->layout == GS_LAYOUT_ANY)
        return gs_reject(rejection, "layout", "wgmma fixes the transposes");
    return true;
}

static bool check_tile(const gs_hopper_plan *plan, uint32_t tile_k, gs_rejection *rejection)
{
    if (tile_k * plan->element_bytes != GS_HOPPER_LINE_BYTES)
        return gs_reject(rejection, "tile-depth", "the tile of this type is %u deep, not %u",
                         GS_HOPPER_LINE_BYTES / plan->element_bytes, tile_k);
    if (plan->tile_x % (BLOCK_ROWS * plan->consumers) != 0)
        return gs_reject(rejection, "tile-rows", "%u consumers cannot share %u rows in blocks of %d",
                         plan->consumers, plan->tile_x, BLOCK_ROWS);
    if (plan->blocks > 1 && gs_hopper_is_split(plan))
        return gs_reject(rejection, "tile-rows", "a consumer of FP32 takes %d rows", BLOCK_ROWS);
    if ((plan->is_compensated || plan->is_carried) && !gs_hopper_is_split(plan))
        return gs_reject(rejection, "sums", "only FP32 has sums outside the tensor cores");
    const uint32_t unit = gs_hopper_is_integer(plan) ? 16 : 8;
    if (plan->tile_y % unit != 0)
        return gs_reject(rejection, "tile-columns", "%u is no multiple of %u", plan->tile_y, unit);
    if (plan->producers > 1 && plan->is_aligned && !gs_hopper_is_split(plan))
        return gs_reject(rejection, "idle-producers", "one thread drives the copy engine");
    return true;
}

static bool check_cluster(const gs_hopper_plan *plan, gs_rejection *rejection)
{
    const uint32_t sharing = plan->cluster_x * plan->cluster_y, size = sharing * plan->cluster_k;
    if (size > MAX_CLUSTER || (size & (size - 1)) != 0)
        return gs_reject(rejection, "cluster-size", "a cluster has 1, 2, 4 or 8 workgroups, not %u", size);
    if (sharing > 1 && (plan->cluster_k > 1 || !plan->is_aligned))
        return gs_reject(rejection, "cluster-sharing", "sharing operands needs Load: aligned, and all of k");
    if (plan->y_along_k && plan->tile_y % (8 * plan->cluster_x) != 0)
        return gs_reject(rejection, "cluster-share", "%u workgroups cannot share %u lines in eights",
                         plan->cluster_x, plan->tile_y);
    return true;
}

static uint32_t round_down_to_eight(uint32_t value)
{
    return value / 8 * 8;
}

static uint32_t starting_registers(const gs_hopper_plan *plan)
{
    const uint32_t groups = (plan->consumers + plan->producers) * plan->resident;
    return round_down_to_eight(UNIT_REGISTERS / (GS_HOPPER_GROUP_THREADS * groups));
}

/* Warps start with equal shares, and the producers hand over what they can spare. */
static bool share_registers(gs_hopper_plan *plan, gs_rejection *rejection)
{
    const bool is_split = gs_hopper_is_split(plan);
    const uint32_t groups = plan->consumers + plan->producers, sums = plan->blocks * plan->tile_y / 2;
    const uint32_t totals = plan->chains * sums + (plan->is_carried ? sums / 2 : 0);
    const uint32_t needed = sums + MAX(is_split ? totals + 32 : 0, MIN(plan->tile_y, 16) + 32);
    const uint32_t start = starting_registers(plan);
    const uint32_t pool = start * groups, producing = MIN(start, plan->is_aligned ? 40U
                                                                 : is_split       ? 48U
                                                                                  : 64U) *
                                                      plan->producers;
    const uint32_t given =
        MIN(round_down_to_eight((pool - producing) / plan->consumers), MAX_CONSUMER_REGISTERS);
    if (given < needed)
        return gs_reject(rejection, "registers", "consumers need %u registers and can have %u", needed,
                         given);
    if (start < plan->tile_y / 2 + 32) /* ptxas holds each instruction to the starting share */
        return gs_reject(rejection, "registers", "a wgmma of %u columns does not fit in %u", plan->tile_y,
                         start);
    const uint32_t taken = MIN(given, round_down_to_eight(sums + (is_split ? MAX(totals + 64, 104) : 104)));
    if (taken > start) {
        plan->consumer_registers = taken;
        plan->producer_registers = round_down_to_eight((pool - taken * plan->consumers) / plan->producers);
    }
    plan->batch_values = MAX(taken, start) >= sums + 96 ? 32 : 16;
    return true;
}

/* Places everything for the plan's stages, piece_stages and span, and tells whether it fits. */
static bool lay_out(gs_hopper_plan *plan, uint32_t capacity)
{
    const uint32_t lines = plan->stages * (plan->x_lines + plan->y_lines);
    const uint32_t ninth_chunks =
        plan->is_aligned || gs_hopper_is_split(plan) ? 0 : lines * plan->grain_bytes;
    const uint32_t pieces = plan->piece_stages * 3 * plan->tile_y * GS_HOPPER_LINE_BYTES / 2;
    plan->extra_at = lines * GS_HOPPER_LINE_BYTES;
    const uint32_t inboxes = plan->cluster_k > 1 ? (4 * plan->consumers - 1) / plan->cluster_k + 1 : 0;
    plan->inboxes_at = plan->extra_at + ninth_chunks + pieces;
    plan->patches_at =
        plan->inboxes_at + inboxes * (plan->cluster_k - 1) * plan->blocks * 16 * plan->tile_y * 4;
    plan->patch_bytes = 4 * (plan->x_is_a ? (16 + 4) * plan->span : (plan->span + 8) * 8);
    plan->barriers_at = plan->patches_at + 4 * plan->consumers * plan->patch_bytes;
    plan->shared_bytes = plan->barriers_at + plan->stages * BARRIER_BYTES + inboxes * 8;
    return plan->shared_bytes <= capacity;
}

static bool try_layout(gs_hopper_plan *plan, uint32_t *field, uint32_t value, uint32_t capacity)
{
    const uint32_t before = *field;
    *field = value;
    if (lay_out(plan, capacity))
        return true;
    *field = before;
    lay_out(plan, capacity);
    return false;
}

/* Starts from the least of everything, and spends what is left in the order of what it is worth. */
static bool share_memory(gs_hopper_plan *plan, uint32_t unit_bytes, gs_rejection *rejection)
{
    const bool is_split = gs_hopper_is_split(plan);
    const uint32_t capacity = unit_bytes / plan->resident - RESERVED_SHARED_BYTES;
    const uint32_t widest = MIN(1U << g_bit_storage(plan->tile_y - 1), plan->x_is_a ? 64U : 128U);
    plan->stages = 3;
    plan->piece_stages = is_split ? 2 : 0;
    plan->span = MIN(widest, 32);
    if (!lay_out(plan, capacity))
        return gs_reject(rejection, "lds-capacity", "%u stages need %u bytes of %u", plan->stages,
                         plan->shared_bytes, capacity);
    if (!plan->x_is_a)
        try_layout(plan, &plan->span, MIN(widest, 64), capacity);
    while (plan->stages < MAX_STAGES) {
        if (is_split && plan->stages == 4)
            try_layout(plan, &plan->piece_stages, 3, capacity);
        if (!try_layout(plan, &plan->stages, plan->stages + 1, capacity))
            break;
    }
    while (plan->span < widest && try_layout(plan, &plan->span, 2 * plan->span, capacity))
        continue;
    if (is_split)
        try_layout(plan, &plan->piece_stages, 3, capacity);
    /* 16-bit consumers hold two stages at once. Others hold one, and gain from slack only in a long ring. */
    plan->lookahead = plan->stages - (is_split && plan->stages == 3 ? 1 : 2);
    return true;
}

static void plan_runs(gs_hopper_plan *plan)
{
    if (plan->element_bytes != 2 || plan->tile_y % 16 != 0 || (plan->x_is_a && plan->cluster_k > 1))
        return;
    plan->run_span = MIN(plan->span, 64);
    const uint32_t sums = plan->blocks * plan->tile_y / 2;
    const uint32_t held = plan->blocks * ((plan->tile_y - 1) / plan->run_span + 1) * plan->run_span / 4;
    plan->holds_tile = plan->cluster_k == 1 && sums + held + LOOP_REGISTERS * plan->blocks <=
                                                   MAX(plan->consumer_registers, starting_registers(plan));
}

bool gs_hopper_derive(const gs_variant *variant, gs_hopper_plan *plan, gs_rejection *rejection)
{
    *plan = geometry_of(variant);
    if (!check_target(variant, rejection) ||
        !check_tile(plan, choice(variant, GS_HOPPER_MACRO_TILE, 2), rejection) ||
        !check_cluster(plan, rejection) || !share_registers(plan, rejection) ||
        !share_memory(plan, choice(variant, GS_HOPPER_SHARED, 0) * 1024, rejection))
        return false;
    plan_runs(plan);
    return true;
}
