/* Kernels that add up the splits of another kernel, in an order that only the count of splits decides. Their
 * k counts splits. */
#include "generator/simt/builder.h"

typedef struct partial_sums {
    gs_ref base, split_bytes;
    gs_ref *offsets; /* one for each of the thread's sums */
} partial_sums;

static partial_sums locate(const gs_builder *builder, gs_ref first_split)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const int bytes = (int)gs_types[gs_types[plan->type].compute].bytes, rows = plan->spread[GS_M].repeats;
    gs_ref strides[GS_AXIS_COUNT] = {gs_constant(GS_U64, (uint64_t)bytes)};
    strides[GS_N] = gs_scale(program, GS_ARGUMENT(builder, GS_U64, lda), bytes);
    strides[GS_K] = gs_scale(program, GS_ARGUMENT(builder, GS_U64, stride_split), bytes);
    strides[GS_BATCH] = gs_scale(program, GS_ARGUMENT(builder, GS_U64, stride_a), bytes);
    const gs_ref tile = gs_offset_of(builder, GS_U64, builder->start, strides, GS_AXIS_COUNT);

    const int count = rows * gs_sum_columns(plan);
    const partial_sums partial = {
        .base = gs_counter(program, gs_add(program, GS_ARGUMENT(builder, GS_U64, a), tile)),
        .split_bytes = strides[GS_K],
        .offsets = gs_builder_allocate(builder, count, sizeof(gs_ref)),
    };
    for (int i = 0; i < count; i++) {
        const int repeats[GS_AXIS_COUNT] = {i % rows, i / rows};
        gs_ref at[GS_AXIS_COUNT];
        for (gs_axis axis = GS_M; axis < GS_AXIS_COUNT; axis++)
            at[axis] = axis == GS_K ? first_split
                                    : gs_clamp(builder, axis, gs_thread_origin(builder, &plan->spread[axis]),
                                               gs_spread_place(&plan->spread[axis], repeats[axis]), 1);
        partial.offsets[i] = gs_offset_of(builder, GS_U64, at, strides, GS_AXIS_COUNT);
    }
    return partial;
}

void gs_build_reduce(const gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_spread *const spread = &plan->spread[GS_K];
    const gs_ref first_split = gs_thread_origin(builder, spread);
    const partial_sums partial = locate(builder, first_split);
    const gs_ref splits = gs_counter(program, GS_ARGUMENT(builder, GS_U32, k_steps));
    const int count = gs_sum_count(plan), parts = plan->parts;
    gs_ref *const sums = gs_sums_new(builder);
    gs_ref *const terms = gs_builder_allocate(builder, count * spread->repeats, sizeof *terms);
    gs_await_inputs(builder);

    gs_mark(program, GS_OP_LOOP, GS_NONE);
    for (int repeat = 0; repeat < spread->repeats; repeat++) {
        const int place = gs_spread_place(spread, repeat);
        const gs_ref exists =
            gs_binary(program, GS_OP_LESS, gs_add(program, first_split, gs_int(place)), splits);
        const gs_ref skip = gs_scale(program, partial.split_bytes, place);
        for (int i = 0; i < count; i++) {
            const gs_ref term = terms[repeat * count + i] = gs_variable(program, sums[0].type, parts);
            gs_zero(program, term);
            gs_emit(program, (gs_instruction){.op = GS_OP_LOAD,
                                              .out = term,
                                              .in = {partial.base, partial.offsets[i], skip},
                                              .guard = exists,
                                              .bytes = gs_scalar_bytes(term.type) * parts});
        }
    }
    for (int i = 0; i < count * parts * spread->repeats; i++)
        gs_update(program, GS_OP_ADD, sums[i % (count * parts)], gs_part(terms[i / parts], i % parts, 1));
    gs_update(program, GS_OP_ADD, partial.base, gs_scale(program, partial.split_bytes, plan->tile[GS_K]));
    const gs_ref more = gs_binary(program, GS_OP_LESS, gs_int(plan->tile[GS_K]), splits);
    gs_update(program, GS_OP_SUBTRACT, splits, gs_int(plan->tile[GS_K]));
    gs_mark(program, GS_OP_END_LOOP, more);

    gs_write_output(builder, sums);
}
