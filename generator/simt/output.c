#include "generator/simt/builder.h"

/* Sums are finished in groups: large enough for the loads of C to overlap, small enough to find registers. */
enum { GROUP_BYTES = 128, MAX_VECTOR = 16, VECTOR_BYTES = 16 };

/* A matrix that the tile is read from or written to. */
typedef struct target {
    gs_ref base, offset, column_bytes;
} target;

/* One way of writing the tile. */
typedef struct writer {
    const gs_builder *builder;
    const gs_ref *sums;
    const gs_ref *origin; /* the thread's */
    gemmsmith_type type;  /* of C and D */
    int vector;
} writer;

static void add_lanes(const gs_builder *builder, gs_ref *sums, int count)
{
    for (int mask = builder->plan->spread[GS_K].lane_mask; mask != 0; mask &= mask - 1)
        for (int i = 0; i < count; i++) {
            const gs_instruction shuffle = {.op = GS_OP_SHUFFLE, .in = {sums[i]}, .immediate = mask & -mask};
            sums[i] = gs_add(builder->program, sums[i], gs_compute(builder->program, sums[i].type, shuffle));
        }
}

/* The waves that did not start k leave their sums in LDS. */
static void send_sums(const gs_builder *builder, const gs_ref *sums, int count, int owners)
{
    gs_program *const program = builder->program;
    const int bytes = gs_scalar_bytes(sums[0].type);
    gs_mark(program, GS_OP_IF, gs_binary(program, GS_OP_LESS, gs_int(owners - 1), builder->thread));
    const gs_ref address =
        gs_scale(program, gs_binary(program, GS_OP_SUBTRACT, builder->thread, gs_int(owners)), bytes);
    for (int i = 0; i < count; i++)
        gs_emit(program, (gs_instruction){.op = GS_OP_LDS_WRITE,
                                          .in = {[GS_IN_LDS] = address, [GS_IN_DATA] = sums[i]},
                                          .immediate = i * (builder->plan->threads - owners) * bytes,
                                          .bytes = bytes});
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_mark(program, GS_OP_BARRIER, GS_NONE);
}

static void receive_sums(const gs_builder *builder, gs_ref *sums, int count, int owners)
{
    gs_program *const program = builder->program;
    const int bytes = gs_scalar_bytes(sums[0].type), senders = builder->plan->threads - owners;
    const gs_ref address = gs_scale(program, builder->thread, bytes);
    for (int sender = 0; sender < senders; sender += owners)
        for (int i = 0; i < count; i++) {
            const gs_instruction read = {.op = GS_OP_LDS_READ,
                                         .in = {[GS_IN_LDS] = address},
                                         .immediate = (i * senders + sender) * bytes,
                                         .bytes = bytes};
            sums[i] = gs_add(program, sums[i], gs_compute(program, sums[i].type, read));
        }
}

static int column_place(const gs_plan *plan, int column)
{
    const gs_atom_sums *const sums = &plan->atom.sums;
    const int within = column % sums->columns;
    const int slot = within % sums->run + within / sums->run * sums->run_stride;
    return gs_spread_place(&plan->spread[GS_N], column / sums->columns) + slot * plan->spread[GS_N].run;
}

static gs_ref column_origin(const gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_spread *const spread = &plan->spread[GS_N];
    const gs_ref wave = gs_scale(program, gs_thread_bits(builder, spread->wave_mask),
                                 spread->repeats * gs_mask_size(spread->lane_mask));
    const gs_ref lane = gs_thread_bits(builder, plan->atom.sums.mask);
    return gs_add(program, wave, gs_scale(program, lane, plan->atom.sums.lane_stride * spread->run));
}

static target locate(const writer *out, bool is_d)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const int bytes = (int)gs_types[out->type].bytes;
    gs_ref strides[GS_AXIS_COUNT] = {gs_constant(GS_U64, 1)};
    strides[GS_N] = is_d ? GS_ARGUMENT(builder, GS_U64, ldd) : GS_ARGUMENT(builder, GS_U64, ldc);
    strides[GS_K] = is_d ? GS_ARGUMENT(builder, GS_U64, stride_split) : gs_constant(GS_U64, 0);
    strides[GS_BATCH] =
        is_d ? GS_ARGUMENT(builder, GS_U64, stride_d) : GS_ARGUMENT(builder, GS_U64, stride_c);
    for (int axis = 0; axis < GS_AXIS_COUNT; axis++)
        strides[axis] = gs_scale(program, strides[axis], bytes);
    const gs_ref start[GS_AXIS_COUNT] = {builder->start[GS_M], builder->start[GS_N], builder->split,
                                         builder->start[GS_BATCH]};
    const gs_ref matrix = is_d ? GS_ARGUMENT(builder, GS_U64, d) : GS_ARGUMENT(builder, GS_U64, c);
    target place = {
        .base = gs_add(program, matrix, gs_offset_of(builder, GS_U64, start, strides, GS_AXIS_COUNT))};
    place.offset = gs_offset_of(builder, builder->offset_type, out->origin, strides, GS_AXIS_COUNT);
    place.column_bytes = gs_convert(program, builder->offset_type, strides[GS_N]);
    return place;
}

/* The load or store of the vector that starts at the thread's sum `index`, without its data. */
static gs_instruction access_at(const writer *out, const target *place, gs_op op, int index)
{
    const gs_builder *const builder = out->builder;
    const gs_plan *const plan = builder->plan;
    const int rows = plan->spread[GS_M].repeats, bytes = (int)gs_types[out->type].bytes;
    const int row = gs_spread_place(&plan->spread[GS_M], index % rows),
              column = column_place(plan, index / rows);
    const gs_ref has_row = gs_is_inside(builder, GS_M, out->origin[GS_M], row);
    const gs_ref guard =
        gs_both(builder->program, has_row, gs_is_inside(builder, GS_N, out->origin[GS_N], column));
    return (gs_instruction){
        .op = op,
        .in = {place->base, place->offset, gs_scale(builder->program, place->column_bytes, column)},
        .guard = guard,
        .immediate = row * bytes,
        .bytes = out->vector * bytes};
}

static void add_c(const writer *out, const gs_ref *results, int first, int count)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const gemmsmith_type compute = gs_types[builder->plan->type].compute;
    const gs_ref beta = GS_ARGUMENT(builder, results[0].type, beta);
    gs_mark(program, GS_OP_IF, gs_binary(program, GS_OP_NOT_EQUAL, beta, gs_constant(beta.type, 0)));
    const target c = locate(out, false);
    gs_ref *const loaded = gs_builder_allocate(builder, count / out->vector, sizeof *loaded);
    for (int i = 0; i < count; i += out->vector) {
        gs_instruction load = access_at(out, &c, GS_OP_LOAD, first + i);
        load.out = loaded[i / out->vector] = gs_element_variable(builder, out->type, out->vector);
        gs_zero(program, load.out);
        gs_emit(program, load);
    }
    for (int i = 0; i < count; i++) {
        const gs_element element = gs_element_at(loaded[i / out->vector], out->type, i % out->vector);
        const gs_ref value = out->type == compute ? element.word : gs_gather(builder, compute, &element, 1);
        gs_emit(program, (gs_instruction){
                             .op = GS_OP_MULTIPLY_ADD, .out = results[i], .in = {beta, value, results[i]}});
    }
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

static gs_ref output_vector(const writer *out, const gs_ref *results)
{
    gs_program *const program = out->builder->program;
    if (gs_types[out->type].bytes != 2)
        return gs_vector(program, results, out->vector);
    gs_ref words[MAX_VECTOR];
    for (int i = 0; i < out->vector; i += 2) {
        const gs_instruction pack = {.op = GS_OP_PACK,
                                     .in = {results[i], results[MIN(i + 1, out->vector - 1)]}};
        words[i / 2] = gs_compute(program, GS_U32, pack);
    }
    return gs_vector(program, words, MAX(out->vector / 2, 1));
}

static void write_tile(const writer *out)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const gs_ref alpha = GS_ARGUMENT(builder, out->sums[0].type, alpha);
    const int total = builder->plan->spread[GS_M].repeats * gs_sum_columns(builder->plan);
    const int group = GROUP_BYTES / gs_scalar_bytes(alpha.type) / (out->vector == 1 ? 2 : 1);
    const target d = locate(out, true);
    for (int first = 0; first < total; first += group) {
        const int count = MIN(group, total - first);
        gs_ref results[GROUP_BYTES / 4];
        for (int i = 0; i < count; i++)
            results[i] = gs_multiply(program, out->sums[first + i], alpha);
        add_c(out, results, first, count);
        for (int i = 0; i < count; i += out->vector) {
            gs_instruction store = access_at(out, &d, GS_OP_STORE, first + i);
            store.in[GS_IN_DATA] = output_vector(out, results + i);
            gs_emit(program, store);
        }
    }
}

static void write_as(writer out, gemmsmith_type type)
{
    const gs_builder *const builder = out.builder;
    out.type = type;
    out.vector = MIN(builder->plan->output_vector, VECTOR_BYTES / (int)gs_types[type].bytes);
    if (out.vector == 1) {
        write_tile(&out);
        return;
    }
    for (gs_op test = GS_OP_NOT_EQUAL; test >= GS_OP_EQUAL; test--, out.vector = 1) {
        gs_mark(builder->program, GS_OP_IF, gs_test_flag(builder, test, GS_ARGS_VECTOR_OUTPUT));
        write_tile(&out);
        gs_mark(builder->program, GS_OP_END_IF, GS_NONE);
    }
}

void gs_write_output(const gs_builder *builder, gs_ref *sums)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gs_spread *const depth = &plan->spread[GS_K];
    const gemmsmith_type compute = gs_types[plan->type].compute;
    const int count = plan->spread[GS_M].repeats * gs_sum_columns(plan);
    const int owners = plan->threads / gs_mask_size(depth->wave_mask);
    for (int i = 0; i < count; i++)
        sums[i] = gs_convert(program, gs_scalar_of(compute), sums[i]);
    /* A matrix instruction adds its own lanes. */
    const int lanes = plan->atom.kind == GS_ATOM_MATRIX ? 0 : depth->lane_mask;
    if (lanes != 0)
        add_lanes(builder, sums, count);
    if (depth->wave_mask != 0)
        send_sums(builder, sums, count, owners);

    gs_ref origin[GS_AXIS_COUNT] = {gs_thread_origin(builder, &plan->spread[GS_M]), [GS_K] = gs_int(0)};
    origin[GS_N] = column_origin(builder);
    origin[GS_BATCH] = gs_thread_origin(builder, &plan->spread[GS_BATCH]);
    gs_ref writes = gs_is_inside(builder, GS_BATCH, origin[GS_BATCH], 0);
    if ((lanes | depth->wave_mask) != 0) {
        const gs_ref sharer =
            gs_binary(program, GS_OP_AND, builder->thread, gs_int(lanes | depth->wave_mask));
        writes = gs_both(program, writes, gs_binary(program, GS_OP_EQUAL, sharer, gs_int(0)));
    }
    if (writes.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_IF, writes);
    receive_sums(builder, sums, count, owners);

    const writer out = {.builder = builder, .sums = sums, .origin = origin};
    if (plan->bytes != 2)
        write_as(out, compute);
    for (int narrow = 0; plan->bytes == 2 && narrow <= 1; narrow++) {
        gs_mark(program, GS_OP_IF,
                gs_test_flag(builder, narrow ? GS_OP_NOT_EQUAL : GS_OP_EQUAL, GS_ARGS_NARROW_OUTPUT));
        write_as(out, narrow ? plan->type : compute);
        gs_mark(program, GS_OP_END_IF, GS_NONE);
    }
    if (writes.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_END_IF, GS_NONE);
}
