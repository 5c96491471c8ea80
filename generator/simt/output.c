#include "generator/simt/builder.h"

/* Sums are finished in groups: large enough for the loads of C to overlap, small enough to find registers. */
enum { GROUP_BYTES = 128, MAX_VECTOR = 16 };

/* A matrix that the tile is read from or written to. */
typedef struct target {
    gs_ref base, offset;
    gs_ref strides[GS_AXIS_COUNT]; /* in bytes */
} target;

/* One way of writing the tile. */
typedef struct writer {
    const gs_builder *builder;
    const gs_ref *sums;
    gemmsmith_type type; /* of C and D */
    gs_share share;
} writer;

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
    place.offset = gs_offset_of(builder, builder->offset_type, out->share.origin, strides, GS_AXIS_COUNT);
    memcpy(place.strides, strides, sizeof strides);
    return place;
}

/* The load or store of the run that starts at the share's element `index`, without its data. */
static gs_instruction access_at(const writer *out, const target *place, gs_op op, int index)
{
    const gs_builder *const builder = out->builder;
    const int *const at = out->share.places[index], bytes = (int)gs_types[out->type].bytes;
    gs_ref guard = GS_NONE;
    for (gs_axis axis = GS_M; axis < GS_AXIS_COUNT; axis++)
        if (axis != GS_K)
            guard = gs_both(builder->program, guard,
                            gs_is_inside(builder, axis, out->share.origin[axis], at[axis]));
    const gs_ref skipped[GS_AXIS_COUNT] = {gs_int(0), gs_int(at[GS_N]), gs_int(0), gs_int(at[GS_BATCH])};
    const gs_ref skip = gs_offset_of(builder, builder->offset_type, skipped, place->strides, GS_AXIS_COUNT);
    return (gs_instruction){.op = op,
                            .in = {place->base, place->offset, skip},
                            .guard = guard,
                            .immediate = at[GS_M] * bytes,
                            .bytes = out->share.vector * bytes};
}

static void add_c(const writer *out, const gs_ref *results, int first, int count)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const gemmsmith_type compute = gs_types[builder->plan->type].compute;
    const gs_ref beta = GS_ARGUMENT(builder, results[0].type, beta);
    gs_mark(program, GS_OP_IF, gs_binary(program, GS_OP_NOT_EQUAL, beta, gs_constant(beta.type, 0)));
    const target c = locate(out, false);
    gs_ref *const loaded = gs_builder_allocate(builder, count / out->share.vector, sizeof *loaded);
    for (int i = 0; i < count; i += out->share.vector) {
        gs_instruction load = access_at(out, &c, GS_OP_LOAD, first + i);
        load.out = loaded[i / out->share.vector] = gs_element_variable(builder, out->type, out->share.vector);
        gs_zero(program, load.out);
        gs_emit(program, load);
    }
    for (int i = 0; i < count; i++) {
        const gs_element element =
            gs_element_at(loaded[i / out->share.vector], out->type, i % out->share.vector);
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
        return gs_vector(program, results, out->share.vector);
    gs_ref words[MAX_VECTOR];
    for (int i = 0; i < out->share.vector; i += 2) {
        const gs_instruction pack = {.op = GS_OP_PACK,
                                     .in = {results[i], results[MIN(i + 1, out->share.vector - 1)]}};
        words[i / 2] = gs_compute(program, GS_U32, pack);
    }
    return gs_vector(program, words, MAX(out->share.vector / 2, 1));
}

static void write_tile(const writer *out)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const gs_ref alpha = GS_ARGUMENT(builder, out->sums[0].type, alpha);
    const int total = out->share.count;
    /* In assembly a group takes all its registers at once, and should not need more than the loop did. */
    const int group = GROUP_BYTES / gs_scalar_bytes(alpha.type) / (builder->plan->assembly ? 2 : 1) /
                      (out->share.vector == 1 && !builder->plan->lds_output ? 2 : 1);
    if (out->share.exists.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_IF, out->share.exists);
    const target d = locate(out, true);
    for (int first = 0; first < total; first += group) {
        const int count = MIN(group, total - first);
        gs_ref results[GROUP_BYTES / 4];
        for (int i = 0; i < count; i += out->share.vector)
            gs_share_take(builder, &out->share, out->sums, first + i, results + i);
        for (int i = 0; i < count; i++)
            results[i] = gs_multiply(program, results[i], alpha);
        add_c(out, results, first, count);
        for (int i = 0; i < count; i += out->share.vector) {
            gs_instruction store = access_at(out, &d, GS_OP_STORE, first + i);
            store.in[GS_IN_DATA] = output_vector(out, results + i);
            gs_emit(program, store);
        }
    }
    if (out->share.exists.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_END_IF, GS_NONE);
}

static void write_as(const gs_builder *builder, const gs_ref *sums, gemmsmith_type type)
{
    const int widths[] = {MIN(builder->plan->output_vector, GS_VECTOR_BYTES / (int)gs_types[type].bytes), 1};
    const bool has_choice = widths[0] > 1;
    for (int i = 0; i <= has_choice; i++) {
        if (has_choice)
            gs_mark(builder->program, GS_OP_IF,
                    gs_test_flag(builder, i == 0 ? GS_OP_NOT_EQUAL : GS_OP_EQUAL, GS_ARGS_VECTOR_OUTPUT));
        write_tile(&(writer){builder, sums, type, gs_share_of(builder, widths[i])});
        if (has_choice)
            gs_mark(builder->program, GS_OP_END_IF, GS_NONE);
    }
}

void gs_write_output(const gs_builder *builder, gs_ref *sums)
{
    const gs_plan *const plan = builder->plan;
    const gemmsmith_type compute = gs_types[plan->type].compute;
    gs_hand_over(builder, sums);
    if (plan->bytes != 2)
        write_as(builder, sums, compute);
    for (int narrow = 0; plan->bytes == 2 && narrow <= 1; narrow++) {
        gs_mark(builder->program, GS_OP_IF,
                gs_test_flag(builder, narrow ? GS_OP_NOT_EQUAL : GS_OP_EQUAL, GS_ARGS_NARROW_OUTPUT));
        write_as(builder, sums, narrow ? plan->type : compute);
        gs_mark(builder->program, GS_OP_END_IF, GS_NONE);
    }
}
