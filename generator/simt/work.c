#include "generator/simt/builder.h"

typedef struct quotient {
    gs_ref whole, rest;
} quotient;

typedef struct divisor {
    gs_ref value, magic, shift;
} divisor;

gs_ref gs_argument(const gs_builder *builder, gs_scalar type, size_t offset)
{
    return gs_compute(builder->program, type,
                      (gs_instruction){.op = GS_OP_ARGUMENT, .immediate = (int)offset});
}

static divisor divisor_at(const gs_builder *builder, size_t offset)
{
    const gs_ref value = gs_argument(builder, GS_U32, offset + offsetof(gs_divisor, value));
    const gs_ref magic = gs_argument(builder, GS_U32, offset + offsetof(gs_divisor, magic));
    return (divisor){value, magic, gs_argument(builder, GS_U32, offset + offsetof(gs_divisor, shift))};
}

static quotient divide(gs_program *program, gs_ref value, divisor by)
{
    const gs_ref high = gs_binary(program, GS_OP_MULTIPLY_HIGH, value, by.magic);
    const gs_ref whole = gs_binary(program, GS_OP_SHIFT_RIGHT, gs_add(program, high, value), by.shift);
    return (quotient){whole,
                      gs_binary(program, GS_OP_SUBTRACT, value, gs_multiply(program, whole, by.value))};
}

static void find_tile(gs_builder *builder, gs_ref tile)
{
    gs_program *const program = builder->program;
    const quotient band = divide(program, tile, divisor_at(builder, offsetof(gs_kernel_args, band_tiles)));
    const gs_ref is_last =
        gs_binary(program, GS_OP_EQUAL, band.whole, GS_ARGUMENT(builder, GS_U32, last_band));
    const divisor full = divisor_at(builder, offsetof(gs_kernel_args, band_rows));
    divisor rows = divisor_at(builder, offsetof(gs_kernel_args, last_band_rows));
    rows.value = gs_select_value(program, is_last, rows.value, full.value);
    rows.magic = gs_select_value(program, is_last, rows.magic, full.magic);
    rows.shift = gs_select_value(program, is_last, rows.shift, full.shift);
    const quotient column = divide(program, band.rest, rows);
    const gs_ref row = gs_add(program, gs_multiply(program, band.whole, full.value), column.rest);
    builder->start[GS_M] = gs_scale(program, row, builder->plan->tile[GS_M]);
    builder->start[GS_N] = gs_scale(program, column.whole, builder->plan->tile[GS_N]);
}

static void find_steps(gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_ref per_split = GS_ARGUMENT(builder, GS_U32, steps_per_split);
    builder->start[GS_K] = gs_multiply(program, builder->split, per_split);
    const gs_ref ahead =
        gs_binary(program, GS_OP_SUBTRACT, GS_ARGUMENT(builder, GS_U32, k_steps), builder->start[GS_K]);
    /* With no k there is one step, on zeros. */
    const gs_ref is_empty = gs_binary(program, GS_OP_EQUAL, ahead, gs_int(0));
    builder->steps =
        gs_select_value(program, is_empty, gs_int(1), gs_binary(program, GS_OP_MINIMUM, ahead, per_split));
    const gs_ref goes_on = gs_binary(program, GS_OP_LESS, per_split, ahead);
    const gs_ref last = gs_select_value(program, goes_on, gs_int(builder->plan->tile[GS_K]),
                                        GS_ARGUMENT(builder, GS_U32, k_last));
    builder->left[GS_K] = gs_select_value(program, is_empty, gs_int(0), last);
}

void gs_builder_init(gs_builder *builder, gs_program *program, const gs_plan *plan)
{
    *builder = (gs_builder){
        .program = program,
        .plan = plan,
        .offset_type = plan->wide_offsets ? GS_U64 : GS_U32,
        .thread = gs_compute(program, GS_U32, (gs_instruction){.op = GS_OP_THREAD}),
        .memory = g_ptr_array_new_with_free_func(g_free),
    };
    const gs_ref item = gs_compute(program, GS_U32, (gs_instruction){.op = GS_OP_GROUP});
    const quotient layer = divide(program, item, divisor_at(builder, offsetof(gs_kernel_args, tiles)));
    const quotient group =
        divide(program, layer.whole, divisor_at(builder, offsetof(gs_kernel_args, splits)));
    builder->split = group.rest;
    builder->start[GS_BATCH] = gs_scale(program, group.whole, plan->tile[GS_BATCH]);
    find_tile(builder, layer.rest);
    find_steps(builder);
    if (plan->parts == 2) {
        const gs_ref sign_of_a = gs_flag_as_sign(builder, GS_ARGS_CONJUGATE_A);
        builder->sign_of_b =
            gs_binary(program, GS_OP_XOR, sign_of_a, gs_flag_as_sign(builder, GS_ARGS_CONJUGATE_B));
    }

    const size_t sizes[] = {[GS_M] = offsetof(gs_kernel_args, m),
                            [GS_N] = offsetof(gs_kernel_args, n),
                            [GS_BATCH] = offsetof(gs_kernel_args, batch)};
    for (int axis = 0; axis < GS_AXIS_COUNT; axis++)
        if (axis != GS_K)
            builder->left[axis] = gs_binary(program, GS_OP_SUBTRACT,
                                            gs_argument(builder, GS_U32, sizes[axis]), builder->start[axis]);
}

void gs_builder_clear(gs_builder *builder)
{
    g_ptr_array_unref(builder->memory);
}

void *gs_builder_allocate(const gs_builder *builder, int count, size_t size)
{
    void *const memory = g_malloc0_n((size_t)count, size);
    g_ptr_array_add(builder->memory, memory);
    return memory;
}

gs_ref gs_test_flag(const gs_builder *builder, gs_args_flag flag)
{
    const gs_ref bit =
        gs_binary(builder->program, GS_OP_AND, GS_ARGUMENT(builder, GS_U32, flags), gs_int((int)flag));
    return gs_binary(builder->program, GS_OP_NOT_EQUAL, bit, gs_int(0));
}

void gs_if_flags(const gs_builder *builder, int flags)
{
    gs_mark(builder->program, GS_OP_IF, gs_test_flag(builder, (gs_args_flag)flags));
}

gs_ref gs_flag_as_sign(const gs_builder *builder, gs_args_flag flag)
{
    const gs_ref bit =
        gs_binary(builder->program, GS_OP_AND, GS_ARGUMENT(builder, GS_U32, flags), gs_int((int)flag));
    return gs_binary(builder->program, GS_OP_SHIFT_LEFT, bit, gs_int(__builtin_clz(flag)));
}

gs_ref gs_array_entry(const gs_builder *builder, size_t offset, gs_ref origin, int place)
{
    gs_program *const program = builder->program;
    const gs_ref size = gs_constant(GS_U64, sizeof(gs_u64));
    const gs_ref first = gs_add(program, gs_argument(builder, GS_U64, offset),
                                gs_offset_of(builder, GS_U64, &builder->start[GS_BATCH], &size, 1));
    if (builder->plan->tile[GS_BATCH] == 1)
        return gs_unary(program, GS_OP_LOAD_UNIFORM, GS_U64, first);
    const gs_ref matrix = gs_clamp(builder, GS_BATCH, origin, place, 1);
    const gs_instruction load = {
        .op = GS_OP_LOAD,
        .out = gs_own_copy(program, gs_constant(GS_U64, 0)),
        .in = {first, gs_offset_of(builder, GS_U64, &matrix, &size, 1), gs_constant(GS_U64, 0)},
        .bytes = sizeof(gs_u64)};
    gs_emit(program, load);
    return load.out;
}

gs_ref gs_is_unaligned(const gs_builder *builder, const gs_ref pointers[2])
{
    gs_program *const program = builder->program;
    gs_ref rest = gs_int(0);
    for (int i = 0; i < 2; i++) {
        const gs_ref low = gs_convert(program, GS_U32, pointers[i]);
        rest = gs_add(program, rest, gs_binary(program, GS_OP_AND, low, gs_int(GS_POINTER_ALIGNMENT - 1)));
    }
    return gs_is_nonzero(program, rest);
}

gs_ref gs_thread_bits(const gs_builder *builder, int mask)
{
    gs_program *const program = builder->program;
    gs_ref value = gs_int(0);
    for (int place = 0; mask != 0;) {
        const int run = mask & ~(mask + (mask & -mask));
        const gs_ref bits = gs_binary(program, GS_OP_AND, builder->thread, gs_int(run));
        const gs_ref shift = gs_int(__builtin_ctz((unsigned)run) - place);
        value = gs_add(program, value, gs_binary(program, GS_OP_SHIFT_RIGHT, bits, shift));
        place += __builtin_popcount((unsigned)run);
        mask -= run;
    }
    return value;
}

gs_ref gs_thread_origin(const gs_builder *builder, const gs_spread *spread)
{
    gs_program *const program = builder->program;
    const gs_ref wave =
        gs_scale(program, gs_thread_bits(builder, spread->wave_mask), gs_spread_stretch(spread));
    return gs_add(program, wave, gs_scale(program, gs_thread_bits(builder, spread->lane_mask), spread->run));
}

gs_ref gs_copy_origin(const gs_builder *builder, const gs_copy_plan *copy, gs_ref origin[GS_DIRECTION_COUNT])
{
    for (int i = 0; i < GS_DIRECTION_COUNT; i++)
        origin[i] = gs_scale(builder->program, gs_thread_bits(builder, copy->masks[i]), copy->block[i]);
    return copy->threads < builder->plan->threads
               ? gs_binary(builder->program, GS_OP_LESS, builder->thread, gs_int(copy->threads))
               : GS_NONE;
}

gs_ref gs_is_inside(const gs_builder *builder, gs_axis axis, gs_ref origin, int place)
{
    if (axis != GS_K && builder->plan->tile[axis] == 1)
        return GS_NONE;
    return gs_binary(builder->program, GS_OP_LESS, gs_add(builder->program, origin, gs_int(place)),
                     builder->left[axis]);
}

gs_ref gs_clamp(const gs_builder *builder, gs_axis axis, gs_ref origin, int place, int vector)
{
    gs_program *const program = builder->program;
    if (builder->plan->tile[axis] == vector)
        return gs_int(0);
    const gs_ref last = gs_binary(program, GS_OP_SUBTRACT, builder->left[axis], gs_int(vector));
    return gs_binary(program, GS_OP_MINIMUM, gs_add(program, origin, gs_int(place)), last);
}

gs_ref gs_offset_of(const gs_builder *builder, gs_scalar type, const gs_ref *at, const gs_ref *strides,
                    int count)
{
    gs_program *const program = builder->program;
    gs_ref sum = gs_constant(type, 0);
    for (int i = 0; i < count; i++) {
        const gs_ref coordinate = gs_convert(program, type, at[i]);
        sum = gs_add(program, sum, gs_multiply(program, coordinate, gs_convert(program, type, strides[i])));
    }
    return sum;
}

gs_ref gs_lds_origin(const gs_builder *builder, const gs_lds_plan *lds, const gs_ref at[GS_DIRECTION_COUNT])
{
    gs_program *const program = builder->program;
    const gs_ref line =
        gs_add(program, gs_scale(program, at[GS_MATRIX], lds->lines), at[gs_across(lds->along)]);
    const gs_ref plain = gs_add(program, gs_scale(program, line, lds->line_bytes),
                                gs_scale(program, at[lds->along], lds->element_bytes));
    const gs_ref group =
        gs_binary(program, GS_OP_SHIFT_RIGHT, line, gs_int(__builtin_ctz((unsigned)lds->group_lines)));
    const gs_ref shift = gs_scale(program, group, lds->shift);
    if (lds->swizzle == 0)
        return gs_add(program, plain, shift);
    return gs_binary(program, GS_OP_XOR, plain, gs_binary(program, GS_OP_AND, shift, gs_int(lds->swizzle)));
}

gs_instruction gs_lds_access(const gs_builder *builder, const gs_lds_plan *lds, gs_op op, gs_ref origin,
                             const int at[GS_DIRECTION_COUNT])
{
    const int place = gs_lds_offset(lds, at);
    return (gs_instruction){
        .op = op,
        .in = {[GS_IN_LDS] = gs_binary(builder->program, GS_OP_XOR, origin, gs_int(place & lds->swizzle))},
        .immediate = lds->start + (place & ~lds->swizzle)};
}

void gs_await_inputs(const gs_builder *builder)
{
    gs_mark(builder->program, GS_OP_AWAIT_GRID, GS_NONE);
    if (builder->plan->early_launch)
        gs_mark(builder->program, GS_OP_ADMIT_GRID, GS_NONE);
}
