#include "generator/simt/builder.h"

static const gs_family families[3];

static gs_algorithm algorithm_of(const gs_variant *variant)
{
    return (gs_algorithm)(variant->family - families);
}

static uint32_t flags_of(const gs_plan *plan)
{
    const bool is_generic =
        plan->any_layout && plan->algorithm == GS_TILED && !plan->assembly && plan->atom.kernel_flags == 0;
    return plan->atom.kernel_flags | (is_generic ? GS_KERNEL_GENERIC : 0) |
           (plan->assembly ? GS_KERNEL_ASSEMBLY : 0) | (plan->wide_offsets ? 0 : GS_KERNEL_OFFSETS_32);
}

/* Background copies of 16 bytes fetch a sector twice when a line starts in its middle, which halves the
 * speed of kernels as hungry as the 16-bit ones. */
static uint32_t alignment_of(const gs_plan *plan, gs_axis side)
{
    const uint32_t vector = (uint32_t)plan->operands[side].vector;
    return plan->async && plan->bytes == 2 && vector == 8 ? 2 * vector : vector;
}

static bool plan_kernel(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                        gs_rejection *rejection)
{
    gs_plan plan;
    if (!gs_plan_derive(algorithm_of(variant), variant, arch, &plan, rejection))
        return false;
    kernel->driver = plan.algorithm == GS_REDUCE ? GS_DRIVER_REDUCE : GS_DRIVER_GRID;
    kernel->flags = flags_of(&plan);
    kernel->tile_m = (uint32_t)plan.tile[GS_M];
    kernel->tile_n = (uint32_t)plan.tile[GS_N];
    kernel->tile_k = (uint32_t)plan.tile[GS_K];
    kernel->tile_batch = (uint32_t)plan.tile[GS_BATCH];
    kernel->vector_a = alignment_of(&plan, GS_M);
    kernel->vector_b = alignment_of(&plan, GS_N);
    kernel->vector_d = (uint32_t)plan.output_vector;
    kernel->threads = (uint32_t)plan.threads;
    kernel->lds_bytes = (uint32_t)plan.lds_bytes;
    kernel->cluster_m = kernel->cluster_n = 1;
    kernel->resident =
        MIN(arch->unit_threads / kernel->threads, arch->unit_lds_bytes / MAX(kernel->lds_bytes, 1));
    gs_plan_estimate(&plan, arch, kernel);
    return true;
}

void gs_build_program(const gs_plan *plan, gs_program *program)
{
    static void (*const build[])(const gs_builder *) = {
        [GS_TILED] = gs_build_tiled, [GS_DIRECT] = gs_build_direct, [GS_REDUCE] = gs_build_reduce};
    gs_program_init(program, plan->type, &plan->atom);
    program->occupancy = plan->occupancy;
    gs_builder builder;
    gs_builder_init(&builder, program, plan);
    build[plan->algorithm](&builder);
    gs_builder_clear(&builder);
}

static bool emit_kernel(const gs_variant *variant, const gs_arch *arch, const gs_kernel *kernel,
                        GString *source, gs_rejection *rejection)
{
    gs_plan plan;
    if (!gs_plan_derive(algorithm_of(variant), variant, arch, &plan, rejection))
        return false;
    gs_program program;
    gs_build_program(&plan, &program);

    bool is_printed = true;
    if (plan.assembly)
        is_printed = gs_print_assembly(&program, arch, kernel, source, rejection);
    else
        gs_print_source(&program, arch, kernel, source);
    gs_program_clear(&program);
    return is_printed;
}

static const gs_family families[] = {
    [GS_TILED] = {"tiled", NULL, gs_simt_parameters, GS_CHOICE_COUNT, plan_kernel, emit_kernel},
    [GS_DIRECT] = {"direct", "DIRECT", gs_simt_parameters, GS_STAGES, plan_kernel, emit_kernel},
    [GS_REDUCE] = {"reduce", "REDUCE", gs_simt_parameters, GS_INSTRUCTION, plan_kernel, emit_kernel},
};

const gs_family *const gs_simt_families[] = {&families[GS_TILED], &families[GS_DIRECT], &families[GS_REDUCE],
                                             NULL};
