#include "generator/simt/builder.h"

/* Sums are finished in groups: large enough for the loads of C to overlap, small enough to find registers. */
enum { GROUP_BYTES = 128, MAX_VECTOR = 16 };

/* A matrix that the tile is read from or written to. */
typedef struct target {
    gs_ref base;
    gs_ref *offsets;               /* by the place along the batch */
    gs_ref strides[GS_AXIS_COUNT]; /* in bytes */
} target;

/* One way of writing the tile. */
typedef struct writer {
    const gs_builder *builder;
    const gs_ref *sums;
    const gs_settings *settings;
    gemmsmith_type type; /* of C and D */
    gs_share share;
} writer;

/* What a multiplication by a scalar adds to each part of the result, for each part of the other factor. */
typedef struct factor {
    gs_ref of[2][2];
} factor;

static void add_own_pointers(const writer *out, const target *place, size_t array)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    gs_if_flags(builder, GS_ARGS_POINTER_BATCH);
    gs_mark(program, GS_OP_IF, gs_is_nonzero(program, gs_argument(builder, GS_U64, array)));
    for (int matrix = 0; matrix < builder->plan->tile[GS_BATCH]; matrix++)
        if (place->offsets[matrix].kind != GS_REF_NONE)
            gs_update(program, GS_OP_ADD, place->offsets[matrix],
                      gs_array_entry(builder, array, out->share.origin[GS_BATCH], matrix));
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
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
    const gs_ref tile = gs_offset_of(builder, GS_U64, start, strides, GS_AXIS_COUNT);
    const int matrices = builder->plan->tile[GS_BATCH];
    target place = {.base = gs_add(program, out->settings->matrices[is_d], tile),
                    .offsets = gs_builder_allocate(builder, matrices, sizeof(gs_ref))};
    memcpy(place.strides, strides, sizeof strides);
    const gs_ref offset =
        gs_offset_of(builder, builder->offset_type, out->share.origin, strides, GS_AXIS_COUNT);
    for (int i = 0; i < out->share.count; i += out->share.vector) {
        gs_ref *const own = &place.offsets[out->share.places[i][GS_BATCH]];
        if (own->kind == GS_REF_NONE)
            *own = matrices > 1 ? gs_own_copy(program, offset) : offset;
    }
    if (matrices > 1)
        add_own_pointers(out, &place,
                         is_d ? offsetof(gs_kernel_args, array_d) : offsetof(gs_kernel_args, array_c));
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
                            .in = {place->base, place->offsets[at[GS_BATCH]], skip},
                            .guard = guard,
                            .immediate = at[GS_M] * bytes,
                            .bytes = out->share.vector * bytes};
}

/* With a `sign` of GS_SIGN_BIT the other factor is conjugated. */
static factor factor_of(const gs_builder *builder, const gs_ref scalar[2], gs_ref sign)
{
    gs_program *const program = builder->program;
    factor times = {{{scalar[0]}, {scalar[1]}}};
    if (builder->plan->parts == 2) {
        times.of[0][1] = gs_binary(program, GS_OP_FLIP, gs_negate(program, scalar[1]), sign);
        times.of[1][1] = gs_binary(program, GS_OP_FLIP, scalar[0], sign);
    }
    return times;
}

static gs_ref computed_part(const writer *out, gs_element element, int part)
{
    const gemmsmith_type compute = gs_types[out->builder->plan->type].compute;
    return out->type == compute ? gs_part(element.word, part, 1)
                                : gs_gather(out->builder, compute, &element, 1);
}

static bool has_bias(const gs_plan *plan)
{
    return plan->parts == 1 && plan->type != GEMMSMITH_I8;
}

/* A register for each of the thread's rows, by its place. Without a bias they hold -0, which changes no sum.
 */
static const gs_ref *load_bias(const writer *out)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const gs_share *const share = &out->share;
    const int rows = builder->plan->tile[GS_M], bytes = (int)gs_types[out->type].bytes;
    gs_ref *const bias = gs_builder_allocate(builder, 2 * rows, sizeof *bias), *const loaded = bias + rows;
    for (int i = 0; i < share->count; i++) {
        const int row = share->places[i - i % share->vector][GS_M] + i % share->vector;
        if (bias[row].kind == GS_REF_NONE)
            bias[row] = gs_own_copy(program, gs_real(out->sums[0].type, -0.0));
    }
    gs_if_flags(builder, GS_ARGS_BIAS);
    const gs_ref size = gs_constant(GS_U64, (uint64_t)bytes);
    const gs_ref base = gs_add(program, GS_ARGUMENT(builder, GS_U64, bias),
                               gs_offset_of(builder, GS_U64, &builder->start[GS_M], &size, 1));
    const gs_ref offset = gs_offset_of(builder, builder->offset_type, &share->origin[GS_M], &size, 1);
    for (int row = 0; row < rows; row++) {
        if (bias[row].kind == GS_REF_NONE)
            continue;
        loaded[row] = gs_own_copy(program, gs_constant(gs_scalar_of(out->type), 0));
        gs_emit(program, (gs_instruction){.op = GS_OP_LOAD,
                                          .out = loaded[row],
                                          .in = {base, offset, gs_constant(offset.type, 0)},
                                          .guard = gs_is_inside(builder, GS_M, share->origin[GS_M], row),
                                          .immediate = row * bytes,
                                          .bytes = bytes});
    }
    for (int row = 0; row < rows; row++)
        if (bias[row].kind != GS_REF_NONE)
            gs_assign(program, bias[row], computed_part(out, (gs_element){loaded[row], 0}, 0));
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    return bias;
}

/* alpha times the sums of the run that starts at the share's element `first`, plus any bias. */
static void scale_run(const writer *out, const factor *alpha, const gs_ref *bias, int first, gs_ref *results)
{
    gs_program *const program = out->builder->program;
    const int parts = out->builder->plan->parts;
    gs_ref sums[MAX_VECTOR];
    gs_share_take(out->builder, &out->share, out->sums, first, sums);
    for (int i = 0; i < out->share.vector * parts; i++) {
        const gs_ref *const sum = sums + i / parts * parts, *const times = alpha->of[i % parts];
        results[i] = bias != NULL ? gs_multiply_add(program, times[0], sum[0],
                                                    bias[out->share.places[first][GS_M] + i])
                                  : gs_multiply(program, sum[0], times[0]);
        if (parts == 2)
            results[i] = gs_multiply_add(program, times[1], sum[1], results[i]);
    }
}

static void add_c(const writer *out, const gs_ref *results, int first, int count)
{
    const gs_builder *const builder = out->builder;
    gs_program *const program = builder->program;
    const int parts = builder->plan->parts;
    gs_mark(program, GS_OP_IF, gs_scalar_is_nonzero(builder, out->settings->beta));
    const factor beta = factor_of(builder, out->settings->beta, gs_int(0));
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
        for (int from = 0; from < parts; from++) {
            const gs_ref value = computed_part(out, element, from);
            for (int to = 0; to < parts; to++)
                gs_emit(program, (gs_instruction){.op = GS_OP_MULTIPLY_ADD,
                                                  .out = results[i * parts + to],
                                                  .in = {beta.of[to][from], value, results[i * parts + to]}});
        }
    }
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

static gs_ref output_vector(const writer *out, const gs_ref *results)
{
    gs_program *const program = out->builder->program;
    if (gs_types[out->type].bytes != 2)
        return gs_vector(program, results, out->share.vector * out->builder->plan->parts);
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
    const gs_plan *const plan = builder->plan;
    const int total = out->share.count, parts = plan->parts;
    /* In assembly a group takes all its registers at once, and should not need more than the loop did. */
    const int group = GROUP_BYTES / (int)gs_types[gs_types[plan->type].compute].bytes /
                      (plan->assembly ? 2 : 1) /
                      (out->share.vector == 1 && !plan->lds_output && parts == 1 ? 2 : 1);
    if (out->share.exists.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_IF, out->share.exists);
    const factor alpha = factor_of(builder, out->settings->alpha,
                                   parts == 2 ? gs_flag_as_sign(builder, GS_ARGS_CONJUGATE_A) : GS_NONE);
    const gs_ref *const bias = has_bias(plan) ? load_bias(out) : NULL;
    const target d = locate(out, true);
    for (int first = 0; first < total; first += group) {
        const int count = MIN(group, total - first);
        gs_ref results[GROUP_BYTES / 4];
        for (int i = 0; i < count; i += out->share.vector)
            scale_run(out, &alpha, bias, first + i, results + i * parts);
        add_c(out, results, first, count);
        if (has_bias(plan))
            gs_activate(builder, results, count);
        for (int i = 0; i < count; i += out->share.vector) {
            gs_instruction store = access_at(out, &d, GS_OP_STORE, first + i);
            store.in[GS_IN_DATA] = output_vector(out, results + i * parts);
            gs_emit(program, store);
        }
    }
    if (out->share.exists.kind != GS_REF_NONE)
        gs_mark(program, GS_OP_END_IF, GS_NONE);
}

/* Writes the tile if, of the flags in `mask`, just those in `wanted` are set. */
static void write_case(const gs_builder *builder, const gs_ref *sums, const gs_settings *settings, int mask,
                       int wanted)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const gemmsmith_type type = wanted & GS_ARGS_NARROW_OUTPUT ? plan->type : gs_types[plan->type].compute;
    const int vector = MIN(plan->output_vector, GS_VECTOR_BYTES / (int)gs_types[type].bytes);
    if (mask != 0) {
        const gs_ref flags = gs_binary(program, GS_OP_AND, settings->flags, gs_int(mask));
        gs_mark(program, GS_OP_IF, gs_binary(program, GS_OP_EQUAL, flags, gs_int(wanted)));
    }
    write_tile(&(writer){builder, sums, settings, type,
                         gs_share_of(builder, wanted & GS_ARGS_VECTOR_OUTPUT ? vector : 1)});
    if (mask != 0) {
        gs_mark(program, GS_OP_EXIT, GS_NONE);
        gs_mark(program, GS_OP_END_IF, GS_NONE);
    }
}

void gs_write_output(const gs_builder *builder, gs_ref *sums)
{
    const gs_plan *const plan = builder->plan;
    const gs_settings settings = gs_fetch_settings(builder, sums);
    gs_hand_over(builder, sums);
    const int mask = (plan->bytes == 2 ? GS_ARGS_NARROW_OUTPUT : 0) |
                     (plan->output_vector > 1 ? GS_ARGS_VECTOR_OUTPUT : 0);
    /* Each subset of the mask, from the whole of it, which is the usual one. The last needs no test. */
    for (int wanted = mask; wanted != 0; wanted = (wanted - 1) & mask)
        write_case(builder, sums, &settings, mask, wanted);
    write_case(builder, sums, &settings, 0, 0);
}
