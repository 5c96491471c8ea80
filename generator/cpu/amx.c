/* The family for Intel's tile registers. Its one tile shape fills them, so it is written out in cpu_amx.h. */
#include "generator/cpu/cpu.h"
#include "library/host/model.h"

enum { SIDE = 32, LANES = 16, SPEED_OVER_VECTORS = 5 };

static const gs_parameter parameters[] = {
    {.key = "Depth", .tag = "DU", .items = 1, .min = 64, .max = 4096, .required = true},
};

static gs_cpu_plan plan_of(const gs_variant *variant, const gs_arch *arch)
{
    return (gs_cpu_plan){.nest = GS_NEST_PACKED,
                         .isa = gs_cpu_isa_of(arch),
                         .atom = gs_cpu_matrix_atom_of(arch, variant->type),
                         .word_bytes = sizeof(float),
                         .lanes = LANES,
                         .parts = 1,
                         .fewest_lanes = LANES / 4,
                         .rows = SIDE,
                         .columns = SIDE,
                         .run = 1,
                         .is_matrix = true,
                         .heights = {{.widest = SIDE}}};
}

static bool plan_kernel(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                        gs_rejection *rejection)
{
    const gs_cpu_plan plan = plan_of(variant, arch);
    if (!gs_cpu_check_layout(variant, rejection))
        return false;
    if (!plan.atom)
        return gs_reject(rejection, "type", "%s has no AMX for %s", arch->name, gs_types[variant->type].name);
    gs_cpu_describe(&plan, arch, variant->values[0][0], kernel);
    kernel->cost[GS_HOST_COST_MULTIPLY] /= (float)SPEED_OVER_VECTORS;
    return true;
}

static bool emit_kernel(const gs_variant *variant, const gs_arch *arch, const gs_kernel *kernel, GString *out,
                        gs_rejection *rejection G_GNUC_UNUSED)
{
    const gs_cpu_plan plan = plan_of(variant, arch);
    gs_cpu_print_atoms(out, &plan);
    gs_cpu_print_packers(out, &plan);
    gs_cpu_line(out, 0, "\n#define KERNEL %s\n#define MULTIPLY_TILES \"%s\"", kernel->name,
                plan.atom->multiply_add);
    gs_cpu_line(out, 0, "#include \"cpu_narrow.h\"\n#include \"cpu_amx.h\"");
    return true;
}

const gs_family gs_cpu_amx_family = {"amx",       "AMX",      parameters, GS_COUNT(parameters),
                                     plan_kernel, emit_kernel};
