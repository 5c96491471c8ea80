/* The wgmma family. Its source is the plan's constants and the pipeline in kernels/hopper_*.h. */
#include "generator/hopper/plan.h"
#include "library/cuda/hopper.h"

static const char *const row_words[] = {[GS_HOPPER_ROWS_B] = "b", [GS_HOPPER_ROWS_A] = "a", NULL};
static const char *const sum_words[] = {[GS_HOPPER_SUMS_PLAIN] = "plain",
                                        [GS_HOPPER_SUMS_CARRIED] = "carried",
                                        [GS_HOPPER_SUMS_KAHAN] = "kahan",
                                        NULL};
static const char *const load_words[] = {
    [GS_HOPPER_LOAD_ALIGNED] = "aligned", [GS_HOPPER_LOAD_ANY] = "any", NULL};

static const gs_parameter parameters[GS_HOPPER_PARAMETER_COUNT] = {
    [GS_HOPPER_MACRO_TILE] = {"MacroTile", "MT", .items = 3, .min = 8, .max = 256, .required = true},
    [GS_HOPPER_ROWS] = {"Rows", "R", .items = 1, .max = 1, .words = row_words},
    [GS_HOPPER_LOAD] = {"Load", "L", .items = 1, .max = 1, .words = load_words},
    [GS_HOPPER_SUMS] = {"Sums", "S", .items = 1, .max = 2, .words = sum_words},
    [GS_HOPPER_CONSUMERS] = {"Consumers", "C", .items = 1, .min = 1, .max = 4, .fallback = {2}},
    [GS_HOPPER_PRODUCERS] = {"Producers", "P", .items = 1, .min = 1, .max = 2, .fallback = {1}},
    [GS_HOPPER_CLUSTER] = {"Cluster", "CL", .items = 3, .min = 1, .max = 8, .fallback = {1, 1, 1}},
    [GS_HOPPER_RESIDENT] = {"Resident", "O", .items = 1, .min = 1, .max = 3, .fallback = {1}},
    [GS_HOPPER_SHARED] = {"SharedKiB", "SM", .items = 1, .min = 64, .max = 228, .fallback = {228}},
};

static void describe_tiles(const gs_hopper_plan *plan, gs_kernel *kernel)
{
    /* To the library, workgroups that share k each own a part of their common tile. */
    const uint32_t tiles[2] = {plan->tile_x / plan->cluster_k, plan->tile_y};
    const uint32_t clusters[2] = {plan->cluster_x * plan->cluster_k, plan->cluster_y};
    const int a = plan->x_is_a ? 0 : 1, b = 1 - a;
    kernel->tile_m = tiles[a];
    kernel->tile_n = tiles[b];
    kernel->tile_k = GS_HOPPER_LINE_BYTES / plan->element_bytes;
    kernel->tile_batch = 1;
    kernel->cluster_m = clusters[a];
    kernel->cluster_n = clusters[b];
    const uint32_t box_lines[2] = {(plan->x_along_k ? plan->tile_x : kernel->tile_k) / plan->cluster_y,
                                   (plan->y_along_k ? plan->tile_y : kernel->tile_k) / plan->cluster_x};
    kernel->detail[GS_HOPPER_BOX_LINES_A] = box_lines[a];
    kernel->detail[GS_HOPPER_BOX_LINES_B] = box_lines[b];
}

static bool plan_kernel(const gs_variant *variant, G_GNUC_UNUSED const gs_arch *arch, gs_kernel *kernel,
                        gs_rejection *rejection)
{
    gs_hopper_plan plan;
    if (!gs_hopper_derive(variant, &plan, rejection))
        return false;
    const bool is_split = gs_hopper_is_split(&plan);
    describe_tiles(&plan, kernel);
    kernel->driver = GS_DRIVER_HOPPER;
    kernel->flags = GS_KERNEL_RAGGED | (is_split ? GS_KERNEL_EMULATED : 0U) |
                    (plan.cluster_k == 1 ? GS_KERNEL_PERSISTENT : 0U);
    kernel->flags |= plan.is_aligned ? GS_KERNEL_REPACKS : 0U;
    kernel->detail[GS_HOPPER_SUMS_OF_STEPS] = (uint32_t)variant->values[GS_HOPPER_SUMS][0];
    kernel->vector_a = kernel->vector_b = 1;
    kernel->vector_d = 4;
    kernel->threads = GS_HOPPER_GROUP_THREADS * (plan.consumers + plan.producers);
    kernel->lds_bytes = plan.shared_bytes;
    kernel->resident = plan.resident;
    gs_hopper_estimate(&plan, kernel->cost);
    return true;
}

/* Inline assembly needs its operands spelled out. */
static void emit_instruction(const gs_variant *variant, const gs_hopper_plan *plan, GString *source)
{
    const char *const type = variant->type == GEMMSMITH_F16 ? "f16" : "bf16";
    const bool is_integer = gs_hopper_is_integer(plan);
    g_string_append_printf(source, "#define GS_MMA_TYPE \"%s\"\n#define GS_MMA_NUMBER %s\n", type,
                           is_integer ? "unsigned" : "float");
    g_string_append_printf(source, "#define GS_MMA_FORM \"m64n%u\" %s\n", plan->tile_y,
                           is_integer ? "\"k32.s32.s8.s8\"" : "\"k16.f32.\" GS_MMA_TYPE \".\" GS_MMA_TYPE");
    g_string_append(source, "#define GS_MMA_SUMS \"{%0");
    for (uint32_t i = 1; i < plan->tile_y / 2; i++)
        g_string_append_printf(source, ", %%%u", i);
    g_string_append(source, "}\"\n#define GS_MMA_OPERANDS(as, sums) as(sums[0])");
    for (uint32_t i = 1; i < plan->tile_y / 2; i++)
        g_string_append_printf(source, ", as(sums[%u])", i);
    g_string_append(source, "\n\n");
}

static void emit_constants(const gs_hopper_plan *plan, GString *source)
{
#define EMIT_FLAG(name) \
    g_string_append_printf(source, "constexpr bool " #name " = %s;\n", plan->name ? "true" : "false");
#define EMIT_COUNT(name) g_string_append_printf(source, "constexpr unsigned " #name " = %u;\n", plan->name);
    g_string_append(source, "namespace plan {\n");
    GS_HOPPER_PLAN_FIELDS(EMIT_FLAG, EMIT_COUNT)
    g_string_append(source, "}\n\n");
}

static bool emit_kernel(const gs_variant *variant, G_GNUC_UNUSED const gs_arch *arch, const gs_kernel *kernel,
                        GString *source, gs_rejection *rejection)
{
    gs_hopper_plan plan;
    if (!gs_hopper_derive(variant, &plan, rejection))
        return false;
    emit_constants(&plan, source);
    emit_instruction(variant, &plan, source);
    g_string_append_printf(source,
                           "#include \"hopper_%s.h\"\n"
                           "#include \"hopper_kernel.h\"\n\n"
                           "extern \"C\" __attribute__((global, launch_bounds(%u, %u))) void\n"
                           "%s(const gs_kernel_args args, MAP_PARAMETER a, MAP_PARAMETER b)\n"
                           "{\n    run_pipeline(args, &a, &b);\n}\n",
                           gs_hopper_is_split(&plan) ? "split" : "half", kernel->threads, plan.resident,
                           kernel->name);
    return true;
}

static const gs_family wgmma = {
    .name = "wgmma",
    .tag = "WGMMA",
    .parameters = parameters,
    .parameter_count = GS_COUNT(parameters),
    .plan = plan_kernel,
    .emit = emit_kernel,
};

const gs_family *const gs_hopper_families[] = {&wgmma, NULL};
