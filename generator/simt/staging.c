#include "generator/simt/staging.h"

enum { MAX_BLOCK = 16 };

static void list_pieces(gs_staging *staging)
{
    const gs_builder *const builder = staging->builder;
    const gs_copy_plan *const copy = &staging->plan->copy;
    const gs_direction along = staging->plan->along, across = gs_across(along);
    const int lines = copy->block[across];
    staging->piece_count = lines * gs_copy_passes(copy);
    staging->pieces = gs_builder_allocate(builder, staging->piece_count, sizeof(gs_piece));
    for (int i = 0; i < staging->piece_count; i++) {
        gs_piece *const piece = &staging->pieces[i];
        gs_copy_place(copy, along, i / lines, piece->at);
        piece->at[across] += i % lines;
        if (!builder->plan->async)
            piece->data = gs_element_variable(builder, builder->plan->type, staging->plan->vector);
    }
}

gs_staging gs_staging_open(const gs_builder *builder, gs_axis side)
{
    gs_program *const program = builder->program;
    gs_staging staging = {.builder = builder, .plan = &builder->plan->operands[side], .side = side};
    gs_ref origin[GS_DIRECTION_COUNT];
    staging.takes_part = gs_copy_origin(builder, &staging.plan->copy, origin);
    if (builder->plan->any_layout) {
        const gs_ref turned = gs_test_flag(builder, side == GS_M ? GS_ARGS_TRANS_A : GS_ARGS_TRANS_B);
        const gs_ref first = origin[GS_SIDE];
        origin[GS_SIDE] = gs_select_value(program, turned, origin[GS_DEPTH], first);
        origin[GS_DEPTH] = gs_select_value(program, turned, first, origin[GS_DEPTH]);
    }
    list_pieces(&staging);
    staging.stream = gs_stream_open(builder, side, origin, staging.pieces, staging.piece_count);
    staging.write_address = gs_lds_origin(builder, &staging.plan->lds, origin);
    gs_fragment_origin(builder, side, origin);
    staging.read_address = gs_lds_origin(builder, &staging.plan->lds, origin);
    return staging;
}

static void copy_piece(const gs_staging *staging, const gs_piece *piece, gs_ref address, gs_ref guard,
                       gs_ref holds)
{
    gs_instruction copy = gs_stream_load(staging->builder, &staging->stream, piece, guard);
    copy.op = GS_OP_COPY;
    const gs_instruction to =
        gs_lds_access(staging->builder, &staging->plan->lds, copy.op, address, piece->at);
    copy.in[GS_IN_LDS] = gs_add(staging->builder->program, to.in[GS_IN_LDS], gs_int(to.immediate));
    copy.in[GS_IN_DATA] = holds;
    gs_emit(staging->builder->program, copy);
}

void gs_staging_fetch_first(const gs_staging *staging)
{
    const gs_builder *const builder = staging->builder;
    const gs_piece *const pieces = staging->pieces;
    if (builder->plan->async)
        for (int i = 0; i < staging->piece_count; i++)
            copy_piece(staging, &pieces[i], staging->write_address, staging->takes_part,
                       gs_stream_holds(builder, &staging->stream, &pieces[i]));
    else
        gs_stream_load_first(builder, &staging->stream, staging->takes_part);
    gs_stream_rewind(builder, &staging->stream);
}

void gs_staging_fetch(const gs_staging *staging, gs_ref stage, gs_ref more)
{
    const gs_builder *const builder = staging->builder;
    const gs_ref guard = gs_both(builder->program, more, staging->takes_part);
    const gs_ref address =
        builder->plan->async ? gs_add(builder->program, staging->write_address, stage) : GS_NONE;
    for (const gs_piece *piece = staging->pieces; piece < staging->pieces + staging->piece_count; piece++)
        if (builder->plan->async)
            copy_piece(staging, piece, address, guard, GS_NONE);
        else
            gs_emit(builder->program, gs_stream_load(staging->builder, &staging->stream, piece, guard));
    gs_stream_advance(builder, &staging->stream);
}

static void write_line(const gs_staging *staging, gs_ref address, const int at[GS_DIRECTION_COUNT],
                       gs_ref data)
{
    const gs_lds_plan *const lds = &staging->plan->lds;
    gs_instruction write = gs_lds_access(staging->builder, lds, GS_OP_LDS_WRITE, address, at);
    write.in[GS_IN_DATA] = data;
    write.guard = staging->takes_part;
    write.bytes = staging->plan->copy.block[lds->along] * lds->element_bytes;
    gs_emit(staging->builder->program, write);
}

static void write_transposed(const gs_staging *staging, gs_ref address, const gs_piece *block, int lines)
{
    const gemmsmith_type type = staging->builder->plan->type;
    gs_piece line = block[0];
    for (int i = 0; i < staging->plan->vector; i++, line.at[staging->plan->along]++) {
        gs_element elements[MAX_BLOCK];
        for (int j = 0; j < lines; j++)
            elements[j] = gs_element_at(block[j].data, type, i);
        write_line(staging, address, line.at, gs_gather(staging->builder, type, elements, lines));
    }
}

void gs_staging_store(const gs_staging *staging, gs_ref stage)
{
    const gs_operand_plan *const plan = staging->plan;
    const gs_ref address = gs_add(staging->builder->program, staging->write_address, stage);
    const int lines = plan->copy.block[gs_across(plan->along)];
    for (const gs_piece *block = staging->pieces; block < staging->pieces + staging->piece_count;
         block += lines)
        if (plan->lds.along == plan->along)
            write_line(staging, address, block->at, block->data);
        else
            write_transposed(staging, address, block, lines);
}

void gs_staging_read(const gs_staging *staging, gs_ref address, const gs_piece *fragment, int chunk)
{
    const gs_plan *const plan = staging->builder->plan;
    const int depth = gs_spread_place(&plan->spread[GS_K], chunk * plan->chunk_depth);
    for (int i = 0; i < gs_fragment_size(plan, staging->side); i++) {
        const int at[GS_DIRECTION_COUNT] = {fragment[i].at[GS_SIDE], fragment[i].at[GS_DEPTH] + depth};
        gs_instruction read =
            gs_lds_access(staging->builder, &staging->plan->lds, GS_OP_LDS_READ, address, at);
        read.out = fragment[i].data;
        read.bytes = staging->plan->read_vector * plan->bytes;
        gs_emit(staging->builder->program, read);
    }
}
