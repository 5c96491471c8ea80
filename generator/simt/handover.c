/* Without LDS a thread writes the sums that it made. Through LDS the threads line up along m, which suits
 * memory better, and add up the waves that shared k. */
#include "generator/simt/builder.h"

/* A matrix instruction adds its own lanes. */
static int sharing_lanes(const gs_plan *plan)
{
    return plan->atom.kind == GS_ATOM_MATRIX ? 0 : plan->spread[GS_K].lane_mask;
}

static void add_lanes(const gs_builder *builder, gs_ref *sums, int count)
{
    for (int mask = sharing_lanes(builder->plan); mask != 0; mask &= mask - 1)
        for (int i = 0; i < count; i++) {
            const gs_instruction shuffle = {.op = GS_OP_SHUFFLE, .in = {sums[i]}, .immediate = mask & -mask};
            sums[i] = gs_add(builder->program, sums[i], gs_compute(builder->program, sums[i].type, shuffle));
        }
}

static gs_ref column_origin(const gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_spread *const spread = &plan->spread[GS_N];
    const gs_ref wave =
        gs_scale(program, gs_thread_bits(builder, spread->wave_mask), gs_spread_stretch(spread));
    const gs_ref lane = gs_thread_bits(builder, plan->atom.sums.mask);
    return gs_add(program, wave, gs_scale(program, lane, plan->atom.sums.lane_stride * spread->run));
}

static gs_share own_share(const gs_builder *builder, int vector)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const int rows = plan->spread[GS_M].repeats;
    gs_share share = {.count = rows * gs_sum_columns(plan), .vector = vector};
    share.origin[GS_M] = gs_thread_origin(builder, &plan->spread[GS_M]);
    share.origin[GS_N] = column_origin(builder);
    share.origin[GS_K] = gs_int(0);
    share.origin[GS_BATCH] = gs_thread_origin(builder, &plan->spread[GS_BATCH]);
    if (sharing_lanes(plan) != 0) {
        const gs_ref sharer = gs_binary(program, GS_OP_AND, builder->thread, gs_int(sharing_lanes(plan)));
        share.exists = gs_binary(program, GS_OP_EQUAL, sharer, gs_int(0));
    }
    share.places = gs_builder_allocate(builder, share.count, sizeof *share.places);
    for (int i = 0; i < share.count; i++) {
        share.places[i][GS_M] = gs_spread_place(&plan->spread[GS_M], i % rows);
        share.places[i][GS_N] = gs_column_place(plan, i / rows);
    }
    return share;
}

static void write_to_lds(const gs_builder *builder, const gs_ref *sums)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_lds_plan *const lds = &plan->output;
    const gs_share own =
        own_share(builder, MIN(plan->spread[GS_M].run, GS_VECTOR_BYTES / lds->element_bytes));
    const gs_ref layer =
        gs_scale(program, gs_thread_bits(builder, plan->spread[GS_K].wave_mask), plan->tile[GS_BATCH]);
    const gs_ref origin[] = {own.origin[GS_M], own.origin[GS_N],
                             gs_add(program, own.origin[GS_BATCH], layer)};
    const gs_ref address = gs_lds_origin(builder, lds, origin);
    for (int i = 0; i < own.count; i += own.vector) {
        const int at[GS_DIRECTION_COUNT] = {own.places[i][GS_M], own.places[i][GS_N]};
        gs_instruction write = gs_lds_access(builder, lds, GS_OP_LDS_WRITE, address, at);
        write.in[GS_IN_DATA] = gs_vector(program, sums + i * plan->parts, own.vector * plan->parts);
        write.guard = own.exists;
        write.bytes = own.vector * lds->element_bytes;
        gs_emit(program, write);
    }
    gs_mark(program, GS_OP_BARRIER, GS_NONE);
}

void gs_hand_over(const gs_builder *builder, gs_ref *sums)
{
    const gs_plan *const plan = builder->plan;
    const int count = gs_sum_count(plan) * plan->parts;
    for (int i = 0; i < count; i++)
        sums[i] = gs_convert(builder->program, gs_scalar_of(gs_types[plan->type].compute), sums[i]);
    add_lanes(builder, sums, count);
    if (plan->lds_output)
        write_to_lds(builder, sums);
}

gs_share gs_share_of(const gs_builder *builder, int vector)
{
    const gs_plan *const plan = builder->plan;
    if (!plan->lds_output)
        return own_share(builder, vector);
    const gs_copy_plan copy = gs_plan_output_copy(plan, vector);
    const gs_axis axes[GS_DIRECTION_COUNT] = {GS_M, GS_N, GS_BATCH};
    gs_share share = {
        .origin = {[GS_K] = gs_int(0)}, .count = gs_copy_passes(&copy) * vector, .vector = vector};
    gs_ref origin[GS_DIRECTION_COUNT];
    share.exists = gs_copy_origin(builder, &copy, origin);
    for (int i = 0; i < GS_DIRECTION_COUNT; i++)
        share.origin[axes[i]] = origin[i];
    share.lds_address = gs_lds_origin(builder, &plan->output, origin);
    share.places = gs_builder_allocate(builder, share.count, sizeof *share.places);
    for (int first = 0; first < share.count; first += vector) {
        int at[GS_DIRECTION_COUNT];
        gs_copy_place(&copy, GS_SIDE, first / vector, at);
        for (int i = 0; i < GS_DIRECTION_COUNT; i++)
            share.places[first][axes[i]] = at[i];
    }
    return share;
}

void gs_share_take(const gs_builder *builder, const gs_share *share, const gs_ref *sums, int first,
                   gs_ref *values)
{
    const gs_plan *const plan = builder->plan;
    if (!plan->lds_output) {
        memcpy(values, sums + first * plan->parts, (size_t)(share->vector * plan->parts) * sizeof *values);
        return;
    }
    const int *const place = share->places[first];
    const int vector = MIN(share->vector, GS_VECTOR_BYTES / plan->output.element_bytes);
    for (int layer = 0; layer < gs_mask_size(plan->spread[GS_K].wave_mask); layer++)
        for (int row = 0; row < share->vector; row += vector) {
            const int at[GS_DIRECTION_COUNT] = {place[GS_M] + row, place[GS_N],
                                                place[GS_BATCH] + layer * plan->tile[GS_BATCH]};
            gs_instruction read =
                gs_lds_access(builder, &plan->output, GS_OP_LDS_READ, share->lds_address, at);
            read.out = gs_variable(builder->program, sums[0].type, vector * plan->parts);
            read.bytes = vector * plan->output.element_bytes;
            gs_emit(builder->program, read);
            gs_ref *const run = values + row * plan->parts;
            for (int i = 0; i < read.out.count; i++) {
                const gs_ref term = gs_part(read.out, i, 1);
                run[i] = layer == 0 ? term : gs_add(builder->program, run[i], term);
            }
        }
}
