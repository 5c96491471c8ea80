/* Scalars on the device and pointers from arrays. A plain call passes all of it with one branch. */
#include "generator/simt/builder.h"

gs_ref gs_scalar_is_nonzero(const gs_builder *builder, const gs_ref scalar[2])
{
    gs_program *const program = builder->program;
    const gs_ref has_real = gs_is_nonzero(program, scalar[0]);
    return builder->plan->parts == 1
               ? has_real
               : gs_is_nonzero(program, gs_select_value(program, has_real, scalar[0], scalar[1]));
}

static void load_scalar(const gs_builder *builder, const gs_ref scalar[2], gs_ref address)
{
    for (int part = 0; part < builder->plan->parts; part++)
        gs_emit(builder->program, (gs_instruction){.op = GS_OP_LOAD_UNIFORM,
                                                   .out = scalar[part],
                                                   .in = {address},
                                                   .immediate = part * gs_scalar_bytes(scalar[0].type)});
}

static void load_scalars(const gs_builder *builder, const gs_settings *settings, const gs_ref *sums)
{
    gs_program *const program = builder->program;
    gs_if_flags(builder, GS_ARGS_DEVICE_SCALARS);
    load_scalar(builder, settings->beta, GS_ARGUMENT(builder, GS_U64, beta));
    /* A null address has the bytes of 0. */
    const gs_ref address = GS_ARGUMENT(builder, GS_U64, alpha);
    gs_mark(program, GS_OP_IF, gs_is_nonzero(program, address));
    load_scalar(builder, settings->alpha, address);
    gs_mark(program, GS_OP_END_IF, GS_NONE);

    const gs_ref keeps =
        gs_select_value(program, gs_scalar_is_nonzero(builder, settings->alpha), gs_int(1), gs_int(0));
    gs_mark(program, GS_OP_IF, gs_binary(program, GS_OP_EQUAL, keeps, gs_int(0)));
    for (int i = 0; i < gs_sum_count(builder->plan) * builder->plan->parts; i++)
        gs_zero(program, sums[i]);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

/* Threads with pointers of their own could disagree on vectors, so they use none. */
static void follow_pointers(const gs_builder *builder, const gs_settings *settings)
{
    gs_program *const program = builder->program;
    const size_t arrays[] = {offsetof(gs_kernel_args, array_c), offsetof(gs_kernel_args, array_d)};
    gs_mark(program, GS_OP_IF, gs_is_nonzero(program, gs_argument(builder, GS_U64, arrays[1])));
    gs_ref flags = gs_binary(program, GS_OP_AND, settings->flags, gs_int(~GS_ARGS_VECTOR_OUTPUT));
    if (builder->plan->tile[GS_BATCH] == 1) {
        gs_ref pointers[2];
        for (int i = 0; i < 2; i++)
            pointers[i] = gs_array_entry(builder, arrays[i], GS_NONE, 0);
        for (int i = 0; i < 2; i++)
            gs_update(program, GS_OP_ADD, settings->matrices[i], pointers[i]);
        flags = gs_select_value(program, gs_is_unaligned(builder, pointers), flags, settings->flags);
    }
    gs_assign(program, settings->flags, flags);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
}

gs_settings gs_fetch_settings(const gs_builder *builder, const gs_ref *sums)
{
    gs_program *const program = builder->program;
    const gs_scalar type = gs_scalar_of(gs_types[builder->plan->type].compute);
    gs_settings settings = {0};
    for (int part = 0; part < builder->plan->parts; part++) {
        const size_t offset = (size_t)part * (size_t)gs_scalar_bytes(type);
        settings.alpha[part] = gs_argument(builder, type, offsetof(gs_kernel_args, alpha) + offset);
        settings.beta[part] = gs_argument(builder, type, offsetof(gs_kernel_args, beta) + offset);
    }
    settings.matrices[0] = GS_ARGUMENT(builder, GS_U64, c);
    settings.matrices[1] = GS_ARGUMENT(builder, GS_U64, d);
    settings.flags = GS_ARGUMENT(builder, GS_U32, flags);

    gs_if_flags(builder, GS_ARGS_DEVICE_SCALARS | GS_ARGS_POINTER_BATCH);
    follow_pointers(builder, &settings);
    load_scalars(builder, &settings, sums);
    gs_mark(program, GS_OP_END_IF, GS_NONE);
    return settings;
}
