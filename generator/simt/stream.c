#include "generator/simt/builder.h"

/* The bytes between neighbours in each direction. */
static void find_strides(const gs_builder *builder, gs_axis side, gs_ref strides[GS_DIRECTION_COUNT])
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_ref element = gs_constant(GS_U64, (uint64_t)plan->bytes);
    const gs_ref ld = side == GS_M ? GS_ARGUMENT(builder, GS_U64, lda) : GS_ARGUMENT(builder, GS_U64, ldb);
    const gs_ref line = gs_multiply(program, ld, element);
    const gs_direction along = plan->operands[side].along;
    strides[along] = element;
    strides[gs_across(along)] = line;
    if (plan->any_layout) {
        const gs_ref turned = gs_test_flag(builder, side == GS_M ? GS_ARGS_TRANS_A : GS_ARGS_TRANS_B);
        strides[along] = gs_select_value(program, turned, line, element);
        strides[gs_across(along)] = gs_select_value(program, turned, element, line);
    }
    const gs_ref stride =
        side == GS_M ? GS_ARGUMENT(builder, GS_U64, stride_a) : GS_ARGUMENT(builder, GS_U64, stride_b);
    strides[GS_MATRIX] = gs_multiply(program, stride, element);
}

/* An offset in a tile of several matrices may have a pointer added to it. */
static gs_ref offset_at(const gs_builder *builder, const gs_ref at[GS_DIRECTION_COUNT],
                        const gs_ref strides[GS_DIRECTION_COUNT])
{
    const gs_ref offset = gs_offset_of(builder, builder->offset_type, at, strides, GS_DIRECTION_COUNT);
    return builder->plan->tile[GS_BATCH] > 1 ? gs_own_copy(builder->program, offset) : offset;
}

/* The pieces of a matrix share the thread's offset. */
static void address_masked(const gs_builder *builder, gs_axis side, const gs_ref origin[GS_DIRECTION_COUNT],
                           const gs_ref strides[GS_DIRECTION_COUNT], gs_piece *pieces, int count)
{
    gs_ref offset = GS_NONE;
    for (gs_piece *piece = pieces; piece < pieces + count; piece++) {
        if (piece == pieces || piece->at[GS_MATRIX] != piece[-1].at[GS_MATRIX])
            offset = offset_at(builder, origin, strides);
        gs_ref at[GS_DIRECTION_COUNT];
        for (int i = 0; i < GS_DIRECTION_COUNT; i++) {
            const bool is_constant = strides[i].kind == GS_REF_CONSTANT;
            at[i] = gs_int(is_constant ? 0 : piece->at[i]);
            piece->immediate += is_constant ? piece->at[i] * builder->plan->bytes : 0;
        }
        piece->offset = offset;
        piece->skip = gs_offset_of(builder, builder->offset_type, at, strides, GS_DIRECTION_COUNT);
        const gs_ref has_matrix = gs_is_inside(builder, GS_BATCH, origin[GS_MATRIX], piece->at[GS_MATRIX]);
        piece->exists = gs_both(builder->program, has_matrix,
                                gs_is_inside(builder, side, origin[GS_SIDE], piece->at[GS_SIDE]));
    }
}

/* Pieces that differ only along k share the thread's offset, and those at one k share the skip. */
static void address_clamped(const gs_builder *builder, gs_axis side, const gs_ref origin[GS_DIRECTION_COUNT],
                            const gs_ref strides[GS_DIRECTION_COUNT], gs_piece *pieces, int count)
{
    const gs_operand_plan *const operand = &builder->plan->operands[side];
    const bool is_depth_constant = strides[GS_DEPTH].kind == GS_REF_CONSTANT;
    for (gs_piece *piece = pieces; piece < pieces + count; piece++) {
        for (const gs_piece *other = pieces; other < piece; other++) {
            if (other->at[GS_SIDE] == piece->at[GS_SIDE] && other->at[GS_MATRIX] == piece->at[GS_MATRIX])
                piece->offset = other->offset;
            if (other->at[GS_DEPTH] == piece->at[GS_DEPTH])
                piece->skip = other->skip;
        }
        if (piece->offset.kind == GS_REF_NONE) {
            gs_ref at[GS_DIRECTION_COUNT] = {[GS_DEPTH] = origin[GS_DEPTH]};
            at[GS_SIDE] = gs_clamp(builder, side, origin[GS_SIDE], piece->at[GS_SIDE],
                                   operand->along == GS_SIDE ? operand->vector : 1);
            at[GS_MATRIX] = gs_clamp(builder, GS_BATCH, origin[GS_MATRIX], piece->at[GS_MATRIX], 1);
            piece->offset = offset_at(builder, at, strides);
        }
        const gs_ref depth = gs_int(is_depth_constant ? 0 : piece->at[GS_DEPTH]);
        if (piece->skip.kind == GS_REF_NONE)
            piece->skip = gs_offset_of(builder, builder->offset_type, &depth, &strides[GS_DEPTH], 1);
        piece->immediate = is_depth_constant ? piece->at[GS_DEPTH] * builder->plan->bytes : 0;
    }
}

gs_stream gs_stream_open(const gs_builder *builder, gs_axis side, const gs_ref origin[GS_DIRECTION_COUNT],
                         gs_piece *pieces, int count)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    gs_ref strides[GS_DIRECTION_COUNT];
    find_strides(builder, side, strides);
    /* Background copies of one address run one after another. */
    (plan->async ? address_masked : address_clamped)(builder, side, origin, strides, pieces, count);

    gs_stream stream = {.depth = origin[GS_DEPTH],
                        .matrix = origin[GS_MATRIX],
                        .pieces = pieces,
                        .count = count,
                        .bytes = plan->operands[side].vector * plan->bytes};
    stream.step_bytes = strides[GS_DEPTH] = gs_scale(program, strides[GS_DEPTH], plan->tile[GS_K]);
    const gs_ref start[GS_DIRECTION_COUNT] = {builder->start[side], builder->start[GS_K],
                                              builder->start[GS_BATCH]};
    const gs_ref matrix = side == GS_M ? GS_ARGUMENT(builder, GS_U64, a) : GS_ARGUMENT(builder, GS_U64, b);
    stream.first_base = gs_counter(
        program, gs_add(program, matrix, gs_offset_of(builder, GS_U64, start, strides, GS_DIRECTION_COUNT)));
    const gs_ref last_step = gs_binary(program, GS_OP_SUBTRACT, builder->steps, gs_int(1));
    const gs_ref to_last = gs_offset_of(builder, GS_U64, &last_step, &stream.step_bytes, 1);
    stream.base = gs_counter(program, gs_add(program, stream.first_base, to_last));
    return stream;
}

static void follow_own_pointers(const gs_builder *builder, const gs_stream *stream, size_t array)
{
    gs_ref pointer = GS_NONE;
    for (const gs_piece *piece = stream->pieces; piece < stream->pieces + stream->count; piece++) {
        if (piece == stream->pieces || piece->at[GS_MATRIX] != piece[-1].at[GS_MATRIX])
            pointer = gs_array_entry(builder, array, stream->matrix, piece->at[GS_MATRIX]);
        const gs_piece *first = stream->pieces;
        while (first->offset.index != piece->offset.index)
            first++;
        if (first == piece)
            gs_update(builder->program, GS_OP_ADD, piece->offset, pointer);
    }
}

static void follow_shared_pointers(const gs_builder *builder, const gs_stream *const streams[2],
                                   const size_t arrays[2])
{
    gs_program *const program = builder->program;
    gs_ref pointers[2];
    for (int side = GS_M; side <= GS_N; side++)
        pointers[side] = gs_array_entry(builder, arrays[side], GS_NONE, 0);
    for (int side = GS_M; side <= GS_N; side++) {
        gs_update(program, GS_OP_ADD, streams[side]->base, pointers[side]);
        gs_update(program, GS_OP_ADD, streams[side]->first_base, pointers[side]);
    }
    const gs_ref flag = gs_select_value(program, gs_is_unaligned(builder, pointers),
                                        gs_int(GS_ARGS_SKIP_UNALIGNED), gs_int(GS_ARGS_SKIP_ALIGNED));
    gs_mark(program, GS_OP_IF,
            gs_is_nonzero(program, gs_binary(program, GS_OP_AND, GS_ARGUMENT(builder, GS_U32, flags), flag)));
    gs_mark(program, GS_OP_EXIT, GS_NONE);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

void gs_streams_start(const gs_builder *builder, const gs_stream *a, const gs_stream *b)
{
    gs_program *const program = builder->program;
    const gs_stream *const streams[] = {a, b};
    const size_t arrays[] = {offsetof(gs_kernel_args, array_a), offsetof(gs_kernel_args, array_b)};
    gs_await_inputs(builder);
    gs_if_flags(builder, GS_ARGS_POINTER_BATCH);
    gs_mark(program, GS_OP_IF, gs_is_nonzero(program, gs_argument(builder, GS_U64, arrays[GS_M])));
    if (builder->plan->tile[GS_BATCH] == 1)
        follow_shared_pointers(builder, streams, arrays);
    else
        for (int side = GS_M; side <= GS_N; side++)
            follow_own_pointers(builder, streams[side], arrays[side]);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

gs_instruction gs_stream_load(const gs_builder *builder, const gs_stream *stream, const gs_piece *piece,
                              gs_ref guard)
{
    return (gs_instruction){
        .op = GS_OP_LOAD,
        .out = piece->data,
        .in = {[GS_IN_BASE] = stream->base, [GS_IN_OFFSET] = piece->offset, [GS_IN_SKIP] = piece->skip},
        .guard = gs_both(builder->program, guard, piece->exists),
        .immediate = piece->immediate,
        .bytes = stream->bytes,
    };
}

gs_ref gs_stream_holds(const gs_builder *builder, const gs_stream *stream, const gs_piece *piece)
{
    return gs_is_inside(builder, GS_K, stream->depth, piece->at[GS_DEPTH]);
}

void gs_stream_load_first(const gs_builder *builder, const gs_stream *stream, gs_ref guard)
{
    const gs_piece *const pieces = stream->pieces;
    for (int i = 0; i < stream->count; i++)
        gs_zero(builder->program, pieces[i].data);
    for (int i = 0; i < stream->count; i++) {
        const gs_ref wanted = gs_both(builder->program, guard, gs_stream_holds(builder, stream, &pieces[i]));
        gs_emit(builder->program, gs_stream_load(builder, stream, &pieces[i], wanted));
    }
}

void gs_stream_rewind(const gs_builder *builder, const gs_stream *stream)
{
    gs_assign(builder->program, stream->base, stream->first_base);
}

void gs_stream_advance(const gs_builder *builder, const gs_stream *stream)
{
    gs_update(builder->program, GS_OP_ADD, stream->base, stream->step_bytes);
}
