/* How operands and sums pass through LDS, and how they lie there. */
#include <limits.h>

#include "generator/simt/plan.h"

enum {
    BANKS = 32,
    MAX_BANKS = 64,
    QUAD = 4,
    BANK_BYTES = 4,
    MAX_WAVE = 64,
    MAX_GROUP_LINES = 32,
    MAX_PASSES = 64,
    ROUND_BYTES = BANKS * BANK_BYTES
};

int gs_lds_offset(const gs_lds_plan *lds, const int at[GS_DIRECTION_COUNT])
{
    const int line = at[GS_MATRIX] * lds->lines + at[gs_across(lds->along)];
    const int plain = line * lds->line_bytes + at[lds->along] * lds->element_bytes;
    const int shift = line / lds->group_lines * lds->shift;
    return lds->swizzle != 0 ? plain ^ (shift & lds->swizzle) : plain + shift;
}

/* Gives each direction in turn as many threads as divide it, up to `most`. */
static void share_blocks(gs_copy_plan *copy, const int size[GS_DIRECTION_COUNT], gs_direction along,
                         int threads, int most)
{
    const gs_direction order[] = {along, gs_across(along), GS_MATRIX};
    copy->threads = 1;
    for (size_t i = 0; i < GS_COUNT(order); i++) {
        const int blocks = size[order[i]] / copy->block[order[i]];
        const int sharers = gs_power_dividing(blocks, MIN(most, threads / copy->threads));
        copy->masks[order[i]] = copy->threads * (sharers - 1);
        copy->passes[order[i]] = blocks / sharers;
        copy->threads *= sharers;
    }
}

int gs_copy_passes(const gs_copy_plan *copy)
{
    return copy->passes[GS_SIDE] * copy->passes[GS_DEPTH] * copy->passes[GS_MATRIX];
}

void gs_copy_place(const gs_copy_plan *copy, gs_direction along, int pass, int at[GS_DIRECTION_COUNT])
{
    const gs_direction order[] = {along, gs_across(along), GS_MATRIX};
    for (size_t i = 0; i < GS_COUNT(order); i++) {
        const gs_direction direction = order[i];
        at[direction] =
            pass % copy->passes[direction] * copy->block[direction] * gs_mask_size(copy->masks[direction]);
        pass /= copy->passes[direction];
    }
}

gs_copy_plan gs_plan_output_copy(const gs_plan *plan, int vector)
{
    const int size[GS_DIRECTION_COUNT] = {plan->tile[GS_M], plan->tile[GS_N], plan->tile[GS_BATCH]};
    gs_copy_plan copy = {.block = {vector, 1, 1}};
    share_blocks(&copy, size, GS_SIDE, plan->threads, plan->threads);
    return copy;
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

    *copy = (gs_copy_plan){.block = {1, 1, 1}};
    copy->block[along] = operand->vector;
    /* Narrow elements are transposed in registers, so that LDS is written in whole words. */
    if (turns && operand->vector > 1 && plan->bytes < BANK_BYTES)
        copy->block[across] = gs_power_dividing(
            size[across], gs_power_dividing(MAX(share / operand->vector, 1), GS_VECTOR_BYTES / plan->bytes));

    /* With any layout the threads form a square, whose two coordinates swap at run time. */
    const int most = plan->any_layout ? 1 << __builtin_ctz((unsigned)plan->threads) / 2 : plan->threads;
    share_blocks(copy, size, along, plan->threads, most);
    if (plan->any_layout && gs_mask_size(copy->masks[along]) != gs_mask_size(copy->masks[across]))
        return gs_reject(rejection, "layout", "with any layout, the tile's sides must be multiples of %d",
                         most);
    return gs_copy_passes(copy) * copy->block[across] <= MAX_PASSES ||
           gs_reject(rejection, "code-size", "a thread has over %d loads of an operand in a step",
                     MAX_PASSES);
}

/* The cycles of one access by a wave. LDS serves as many lanes at once as its banks have bytes for. */
static int access_cycles(const int *offsets, int banks, int lanes, int bytes)
{
    const int width = MAX(bytes, BANK_BYTES), group = banks * BANK_BYTES / width;
    int cycles = 0;
    for (int first = 0; first < lanes; first += group) {
        int queued[MAX_BANKS] = {0}, longest = 0;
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
    int banks, lanes, bytes;
    int count; /* in a step, by one wave */
} wave_access;

/* Where a lane comes in the order that LDS serves reads. On GCN and CDNA 16-byte reads take lanes 0-3 with
 * 20-23, and so on (Composable Kernel, "Understanding AMD GPU LDS and Bank Conflicts"); gfx950 takes 12-15
 * and 24-27 too. */
static int turn_of(const gs_arch *arch, int bytes, int lane)
{
    if (arch->generation < GS_GCN3 || arch->generation > GS_CDNA4 || bytes != GS_VECTOR_BYTES)
        return lane;
    const int four = lane >> 2 & 1, eight = lane >> 3 & 1, sixteen = lane >> 4 & 1;
    const int rest = (lane & ~0x1c) | sixteen << 2;
    if (arch->generation == GS_CDNA4)
        return rest | eight << 3 | (four ^ eight ^ sixteen) << 4;
    return rest | (four ^ sixteen) << 3 | eight << 4;
}

static wave_access reads_of(const gs_plan *plan, const gs_arch *arch, gs_axis side)
{
    const int vector = plan->operands[side].read_vector;
    wave_access reads = {.banks = arch->generation == GS_CDNA4 ? MAX_BANKS : BANKS,
                         .lanes = plan->wave,
                         .bytes = vector * plan->bytes,
                         .count = plan->spread[side].repeats * plan->spread[GS_K].repeats / vector};
    const gs_axis axes[GS_DIRECTION_COUNT] = {side, GS_K, GS_BATCH};
    for (int lane = 0; lane < plan->wave; lane++)
        for (int i = 0; i < GS_DIRECTION_COUNT; i++)
            reads.at[turn_of(arch, reads.bytes, lane)][i] = gs_spread_origin(&plan->spread[axes[i]], lane);
    return reads;
}

static wave_access copies_of(const gs_plan *plan, const gs_copy_plan *copy, const gs_lds_plan *lds)
{
    wave_access copies = {.banks = BANKS,
                          .lanes = MIN(plan->wave, copy->threads),
                          .bytes = MIN(copy->block[lds->along] * lds->element_bytes, GS_VECTOR_BYTES),
                          .count = copy->block[gs_across(lds->along)] * gs_copy_passes(copy)};
    for (int lane = 0; lane < copies.lanes; lane++)
        for (int i = 0; i < GS_DIRECTION_COUNT; i++)
            copies.at[lane][i] = gs_mask_extract(copy->masks[i], lane) * copy->block[i];
    return copies;
}

static int step_cycles(const gs_lds_plan *lds, const wave_access *accesses)
{
    int offsets[MAX_WAVE];
    for (int lane = 0; lane < accesses->lanes; lane++)
        offsets[lane] = gs_lds_offset(lds, accesses->at[lane]);
    return accesses->count * access_cycles(offsets, accesses->banks, accesses->lanes, accesses->bytes);
}

/* The search for the layout with the fewest cycles, and of those the smallest. */
typedef struct layout_search {
    gs_lds_plan *best;
    wave_access reads, writes;
    int matrices, alignment, cycles;
    /* Groups and swizzles stay within these, so that a place adds the same to every thread's origin. */
    int most_lines, most_swizzled_bytes;
} layout_search;

static void try_layout(layout_search *search, gs_lds_plan trial)
{
    const int end[GS_DIRECTION_COUNT] = {[GS_MATRIX] = search->matrices};
    trial.bytes = (int)gs_ceil_div(gs_lds_offset(&trial, end), search->alignment) * search->alignment;
    const int cycles = step_cycles(&trial, &search->reads) + step_cycles(&trial, &search->writes);
    if (cycles < search->cycles || (cycles == search->cycles && trial.bytes < search->best->bytes)) {
        search->cycles = cycles;
        *search->best = trial;
    }
}

static void search_layouts(layout_search *search)
{
    const int unit = MAX(MAX(search->reads.bytes, search->writes.bytes), BANK_BYTES);
    gs_lds_plan trial = *search->best;
    search->cycles = INT_MAX;
    for (trial.group_lines = 1; trial.group_lines <= search->most_lines; trial.group_lines *= 2)
        for (trial.shift = 0; trial.shift <= ROUND_BYTES / 2; trial.shift += unit) {
            trial.swizzle = 0;
            try_layout(search, trial);
            if (trial.shift == 0 || gs_power_dividing(trial.shift, ROUND_BYTES) != trial.shift)
                continue;
            for (int groups = 2; groups * trial.shift <= search->most_swizzled_bytes &&
                                 groups * trial.group_lines <= search->most_lines;
                 groups *= 2) {
                trial.swizzle = (groups - 1) * trial.shift;
                try_layout(search, trial);
            }
        }
}

/* Returns the cycles that a wave then spends on the operand in a step. */
static int lay_out_operand(gs_plan *plan, const gs_arch *arch, gs_axis side)
{
    gs_operand_plan *const operand = &plan->operands[side];
    const bool is_along_side = operand->lds.along == GS_SIDE;
    layout_search search = {
        .best = &operand->lds,
        .reads = reads_of(plan, arch, side),
        .writes = copies_of(plan, &operand->copy, &operand->lds),
        .matrices = plan->tile[GS_BATCH],
        .alignment = plan->async ? ROUND_BYTES : GS_VECTOR_BYTES,
        .most_lines =
            gs_power_dividing(gs_spread_stretch(&plan->spread[is_along_side ? GS_K : side]), MAX_GROUP_LINES),
    };
    /* Background copies slow down when padding moves a line off its place in the banks. */
    if (plan->async) {
        const int bytes = gs_spread_stretch(&plan->spread[is_along_side ? side : GS_K]) * plan->bytes;
        search.most_swizzled_bytes =
            gs_power_dividing((bytes & (bytes - 1)) == 0 ? operand->lds.line_bytes : bytes, ROUND_BYTES);
    }
    search_layouts(&search);
    return search.cycles;
}

/* The same copy, with `across` lanes that step across the operand after every `along` that step along it. */
static gs_copy_plan interleaved(const gs_operand_plan *operand, int along, int across)
{
    gs_copy_plan copy = operand->copy;
    const int both = copy.masks[GS_SIDE] | copy.masks[GS_DEPTH];
    const int all_along = gs_mask_size(copy.masks[operand->along]);
    copy.masks[operand->along] = (along - 1) | (all_along - along) * across;
    copy.masks[gs_across(operand->along)] = both & ~copy.masks[operand->along];
    return copy;
}

/* Writes that transpose are far apart, and padding alone may not part their banks. AMD's loads stay whole as
 * long as each four lanes are neighbours in memory, so the other lanes are free to fill the gaps. */
static void arrange_operand(gs_plan *plan, const gs_arch *arch, gs_axis side)
{
    gs_operand_plan *const operand = &plan->operands[side];
    const gs_operand_plan plain = *operand;
    int fewest = lay_out_operand(plan, arch, side);
    if (arch->vendor != GS_VENDOR_AMD || plan->any_layout || operand->lds.along == operand->along)
        return;
    gs_operand_plan best = *operand;
    const int most_across = gs_mask_size(plain.copy.masks[gs_across(plain.along)]);
    for (int along = MIN(gs_mask_size(plain.copy.masks[plain.along]), BANKS) / 2; along >= QUAD; along /= 2) {
        operand->copy = interleaved(&plain, along, MIN(BANKS / along, most_across));
        const int cycles = lay_out_operand(plan, arch, side);
        if (cycles < fewest) {
            fewest = cycles;
            best = *operand;
        }
    }
    *operand = best;
}

bool gs_plan_lds(gs_plan *plan, const gs_arch *arch, gs_rejection *rejection)
{
    for (gs_axis side = GS_M; side <= GS_N; side++) {
        gs_operand_plan *const operand = &plan->operands[side];
        const int size[GS_DIRECTION_COUNT] = {plan->tile[side], plan->tile[GS_K], plan->tile[GS_BATCH]};
        if ((int64_t)size[GS_SIDE] * size[GS_DEPTH] * size[GS_MATRIX] > 1 << 20)
            return gs_reject(rejection, "lds-capacity", "an operand's tile has over 2^20 elements");
        if (!plan_copy(plan, operand, size, rejection))
            return false;
        operand->lds.element_bytes = plan->bytes;
        operand->lds.line_bytes = size[operand->lds.along] * plan->bytes;
        operand->lds.lines = size[gs_across(operand->lds.along)];
        operand->lds.start = plan->stage_bytes;
        arrange_operand(plan, arch, side);
        plan->stage_bytes += operand->lds.bytes;
    }
    return true;
}

void gs_plan_lds_output(gs_plan *plan)
{
    const int bytes = (int)gs_types[gs_types[plan->type].compute].bytes;
    const gs_spread *const spread = plan->spread;
    plan->output = (gs_lds_plan){.along = GS_SIDE,
                                 .element_bytes = bytes,
                                 .line_bytes = plan->tile[GS_M] * bytes,
                                 .lines = plan->tile[GS_N]};
    const gs_copy_plan copy = gs_plan_output_copy(plan, plan->output_vector);
    layout_search search = {
        .best = &plan->output,
        .reads = copies_of(plan, &copy, &plan->output),
        .writes = {.banks = BANKS,
                   .lanes = plan->wave,
                   .bytes = MIN(spread[GS_M].run * bytes, GS_VECTOR_BYTES)},
        .matrices = plan->tile[GS_BATCH] * gs_mask_size(spread[GS_K].wave_mask),
        .alignment = GS_VECTOR_BYTES,
        .most_lines = gs_power_dividing(gs_spread_stretch(&spread[GS_N]), MAX_GROUP_LINES),
    };
    search.writes.count = spread[GS_M].repeats * gs_sum_columns(plan) * bytes / search.writes.bytes;
    for (int lane = 0; lane < plan->wave; lane++) {
        int *const at = search.writes.at[lane];
        at[GS_SIDE] = gs_spread_origin(&spread[GS_M], lane);
        at[GS_DEPTH] =
            gs_mask_extract(plan->atom.sums.mask, lane) * plan->atom.sums.lane_stride * spread[GS_N].run;
        at[GS_MATRIX] = gs_spread_origin(&spread[GS_BATCH], lane);
    }
    search_layouts(&search);
}
