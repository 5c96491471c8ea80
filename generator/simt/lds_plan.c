/* How a tiled kernel copies its operands to LDS and lays them out there. */
#include <limits.h>

#include "generator/simt/plan.h"

enum { BANKS = 32, BANK_BYTES = 4, MAX_WAVE = 64, MAX_PADDED_LINES = 32, MAX_PASSES = 64, ALIGNMENT = 16 };

int gs_lds_offset(const gs_lds_plan *lds, int element_bytes, const int at[GS_DIRECTION_COUNT])
{
    const int line = at[GS_MATRIX] * lds->lines + at[gs_across(lds->along)];
    return line * lds->line_bytes + line / lds->padded_lines * lds->padding + at[lds->along] * element_bytes;
}

static bool plan_copy(const gs_plan *plan, gs_operand_plan *operand, const int size[GS_DIRECTION_COUNT],
                      gs_rejection *rejection)
{
    gs_copy_plan *const copy = &operand->copy;
    const gs_direction along = operand->along, across = gs_across(along);
    const bool turns = operand->lds.along != along;
    const int share = size[GS_SIDE] * size[GS_DEPTH] * size[GS_MATRIX] / plan->threads;
    operand->vector = gs_power_dividing(size[along], operand->vector);
    if (plan->async && (operand->vector * plan->bytes < BANK_BYTES || (turns && operand->vector > 1)))
        return gs_reject(rejection, "async", "a background copy moves 4 bytes or more, and cannot transpose");

    *copy = (gs_copy_plan){.block = {1, 1, 1}, .threads = 1};
    copy->block[along] = operand->vector;
    /* Narrow elements are transposed in registers, so that LDS is written in whole words. */
    if (turns && operand->vector > 1 && plan->bytes < BANK_BYTES)
        copy->block[across] = gs_power_dividing(
            size[across], gs_power_dividing(MAX(share / operand->vector, 1), ALIGNMENT / plan->bytes));

    /* With any layout the threads form a square, whose two coordinates swap at run time. */
    const int most = plan->any_layout ? 1 << __builtin_ctz((unsigned)plan->threads) / 2 : plan->threads;
    const gs_direction order[] = {along, across, GS_MATRIX};
    int passes = 1;
    for (size_t i = 0; i < GS_COUNT(order); i++) {
        const int blocks = size[order[i]] / copy->block[order[i]];
        const int sharers = gs_power_dividing(blocks, MIN(most, plan->threads / copy->threads));
        copy->masks[order[i]] = copy->threads * (sharers - 1);
        copy->passes[order[i]] = blocks / sharers;
        copy->threads *= sharers;
        passes *= blocks / sharers;
    }
    if (plan->any_layout && gs_mask_size(copy->masks[along]) != gs_mask_size(copy->masks[across]))
        return gs_reject(rejection, "layout", "with any layout, the tile's sides must be multiples of %d",
                         most);
    return passes * copy->block[across] <= MAX_PASSES ||
           gs_reject(rejection, "code-size", "a thread has over %d loads of an operand in a step",
                     MAX_PASSES);
}

/* The cycles of one access by a wave. LDS serves as many lanes at once as its banks have bytes for. */
static int access_cycles(const int *offsets, int lanes, int bytes)
{
    const int width = MAX(bytes, BANK_BYTES), group = BANKS * BANK_BYTES / width;
    int cycles = 0;
    for (int first = 0; first < lanes; first += group) {
        int queued[BANKS] = {0}, longest = 0;
        for (int lane = first; lane < MIN(first + group, lanes); lane++) {
            bool is_shared = false;
            for (int other = first; other < lane; other++)
                is_shared |= offsets[other] / width == offsets[lane] / width;
            int *const queue = &queued[offsets[lane] / width % group];
            *queue += !is_shared;
            longest = MAX(longest, *queue);
        }
        cycles += longest;
    }
    return cycles;
}

typedef struct wave_access {
    int at[MAX_WAVE][GS_DIRECTION_COUNT];
    int lanes, bytes;
    int count; /* in a step, by one wave */
} wave_access;

static wave_access reads_of(const gs_plan *plan, gs_axis side)
{
    const int vector = plan->operands[side].read_vector;
    wave_access reads = {.lanes = plan->wave,
                         .bytes = vector * plan->bytes,
                         .count = plan->spread[side].repeats * plan->spread[GS_K].repeats / vector};
    const gs_axis axes[GS_DIRECTION_COUNT] = {side, GS_K, GS_BATCH};
    for (int lane = 0; lane < plan->wave; lane++)
        for (int i = 0; i < GS_DIRECTION_COUNT; i++)
            reads.at[lane][i] = gs_spread_origin(&plan->spread[axes[i]], lane);
    return reads;
}

static wave_access writes_of(const gs_plan *plan, const gs_operand_plan *operand)
{
    const gs_copy_plan *const copy = &operand->copy;
    wave_access writes = {.lanes = MIN(plan->wave, copy->threads),
                          .bytes = copy->block[operand->lds.along] * plan->bytes,
                          .count = copy->block[gs_across(operand->lds.along)]};
    for (int i = 0; i < GS_DIRECTION_COUNT; i++) {
        writes.count *= copy->passes[i];
        for (int lane = 0; lane < writes.lanes; lane++)
            writes.at[lane][i] = gs_mask_extract(copy->masks[i], lane) * copy->block[i];
    }
    return writes;
}

static int step_cycles(const gs_lds_plan *lds, int element_bytes, const wave_access *accesses)
{
    int offsets[MAX_WAVE];
    for (int lane = 0; lane < accesses->lanes; lane++)
        offsets[lane] = gs_lds_offset(lds, element_bytes, accesses->at[lane]);
    return accesses->count * access_cycles(offsets, accesses->lanes, accesses->bytes);
}

static void pad(gs_plan *plan, gs_axis side)
{
    gs_operand_plan *const operand = &plan->operands[side];
    const wave_access reads = reads_of(plan, side), writes = writes_of(plan, operand);
    /* Padding that falls inside a wave's stretch of lines at differing places would not be a constant. */
    const gs_spread *const across = &plan->spread[operand->lds.along == GS_SIDE ? GS_K : side];
    const int most_lines =
        gs_power_dividing(across->repeats * gs_mask_size(across->lane_mask), MAX_PADDED_LINES);
    const int unit = MAX(MAX(reads.bytes, writes.bytes), BANK_BYTES);

    gs_lds_plan trial = operand->lds;
    int fewest = INT_MAX;
    for (trial.padded_lines = 1; trial.padded_lines <= most_lines; trial.padded_lines *= 2)
        for (trial.padding = 0; trial.padding <= BANKS * BANK_BYTES / 2; trial.padding += unit) {
            const int end[GS_DIRECTION_COUNT] = {[GS_MATRIX] = plan->tile[GS_BATCH]};
            trial.bytes = (int)gs_ceil_div(gs_lds_offset(&trial, plan->bytes, end), ALIGNMENT) * ALIGNMENT;
            const int cycles =
                step_cycles(&trial, plan->bytes, &reads) + step_cycles(&trial, plan->bytes, &writes);
            if (cycles < fewest || (cycles == fewest && trial.bytes < operand->lds.bytes)) {
                fewest = cycles;
                operand->lds = trial;
            }
        }
}

bool gs_plan_lds(gs_plan *plan, gs_rejection *rejection)
{
    for (gs_axis side = GS_M; side <= GS_N; side++) {
        gs_operand_plan *const operand = &plan->operands[side];
        const int size[GS_DIRECTION_COUNT] = {plan->tile[side], plan->tile[GS_K], plan->tile[GS_BATCH]};
        if ((int64_t)size[GS_SIDE] * size[GS_DEPTH] * size[GS_MATRIX] > 1 << 20)
            return gs_reject(rejection, "lds-capacity", "an operand's tile has over 2^20 elements");
        if (!plan_copy(plan, operand, size, rejection))
            return false;
        operand->lds.line_bytes = size[operand->lds.along] * plan->bytes;
        operand->lds.lines = size[gs_across(operand->lds.along)];
        operand->lds.start = plan->stage_bytes;
        pad(plan, side);
        plan->stage_bytes += operand->lds.bytes;
    }
    return true;
}
