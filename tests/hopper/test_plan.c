/* The wgmma family's plans, and what the compiler makes of them. Running the kernels is conform's job. */
#include <stdio.h>

#include "generator/hopper/plan.h"
#include "generator/kernel_set.h"
#include "generator/toolchain.h"
#include "tests/hopper/variants.h"

static void check_memory(const gs_hopper_plan *plan)
{
    const uint32_t lines = plan->stages * (plan->x_lines + plan->y_lines);
    const bool is_split = gs_hopper_is_split(plan);
    const uint32_t pieces = plan->piece_stages * 3 * plan->tile_y * 32 * 2;
    const uint32_t extra = is_split ? pieces : plan->is_aligned ? 0 : lines * plan->grain_bytes;
    const uint32_t patch = 4 * (plan->x_is_a ? 20 * plan->span : 8 * (plan->span + 8));
    const uint32_t owned_warps =
        plan->cluster_k > 1 ? (uint32_t)gs_ceil_div(4 * plan->consumers, plan->cluster_k) : 0;
    const uint32_t received = (plan->cluster_k - 1) * plan->tile_x * plan->tile_y / plan->consumers;
    CU_ASSERT(plan->x_lines % 8 == 0 && plan->y_lines % 8 == 0);
    CU_ASSERT(plan->extra_at >= lines * 128 && plan->extra_at % 128 == 0);
    CU_ASSERT(plan->inboxes_at >= plan->extra_at + extra && plan->inboxes_at % 16 == 0);
    CU_ASSERT(plan->patches_at >= plan->inboxes_at + owned_warps * received && plan->patches_at % 16 == 0);
    CU_ASSERT(plan->patch_bytes >= patch && plan->patch_bytes % 16 == 0);
    CU_ASSERT(plan->barriers_at >= plan->patches_at + 4 * plan->consumers * plan->patch_bytes);
    CU_ASSERT(plan->shared_bytes >= plan->barriers_at + (plan->stages * 4 + owned_warps) * 8);
    CU_ASSERT(plan->resident * (plan->shared_bytes + 1024) <= hopper()->unit_lds_bytes);
    /* Any longer, and the producers would wait for a stage that the consumers hold until they get the next.
     */
    CU_ASSERT(plan->lookahead >= 1 && plan->lookahead + (is_split ? 1 : 2) <= plan->stages);
    CU_ASSERT(plan->piece_stages <= plan->stages);
}

static uint32_t starting_registers(const gs_hopper_plan *plan)
{
    return 512 / ((plan->consumers + plan->producers) * plan->resident) / 8 * 8;
}

/* A warp that asks for more registers than the others give up waits for ever. */
static void check_registers(const gs_hopper_plan *plan)
{
    const uint32_t producer = plan->producer_registers, consumer = plan->consumer_registers;
    const uint32_t start = starting_registers(plan);
    if (consumer == 0 && producer == 0)
        return;
    CU_ASSERT(producer % 8 == 0 && consumer % 8 == 0);
    CU_ASSERT(24 <= producer && producer <= start && start <= consumer && consumer <= 256);
    CU_ASSERT(producer * plan->producers + consumer * plan->consumers <=
              start * (plan->producers + plan->consumers));
}

static void the_search_space_has_no_rejected_variant(void)
{
    g_autoptr(GArray) variants = gs_variants_new();
    CU_ASSERT_FATAL(gs_description_embedded(GS_SEARCH_FOLDER, hopper(), variants, NULL));
    unsigned count = 0;
    for (guint i = 0; i < variants->len; i++) {
        const gs_variant *const variant = &g_array_index(variants, gs_variant, i);
        gs_hopper_plan plan;
        gs_rejection rejection;
        if (variant->family != gs_hopper_families[0])
            continue;
        CU_ASSERT_FATAL(gs_hopper_derive(variant, &plan, &rejection));
        check_memory(&plan);
        check_registers(&plan);
        count++;
    }
    CU_ASSERT(count > 100);
}

static void random_variants_fit_or_are_rejected(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const gs_family *const family = gs_hopper_families[0];
    unsigned planned = 0;
    for (int i = 0; i < 200000; i++) {
        const bool is_split = g_rand_boolean(random);
        gs_variant variant =
            gs_variant_default(family, is_split ? GEMMSMITH_F32 : GEMMSMITH_F16, (gs_layout)(i % 4));
        for (size_t j = 0; j < family->parameter_count; j++)
            for (int item = 0; item < family->parameters[j].items; item++)
                if (g_rand_boolean(random))
                    variant.values[j][item] =
                        g_rand_int_range(random, family->parameters[j].min, family->parameters[j].max + 1);
        int *const tile = variant.values[GS_HOPPER_MACRO_TILE];
        const int rows = variant.values[GS_HOPPER_ROWS][0] == GS_HOPPER_ROWS_A ? 0 : 1;
        tile[rows] = 64 * g_rand_int_range(random, 1, 5);
        tile[1 - rows] = 8 * g_rand_int_range(random, 1, 33);
        tile[2] = is_split ? 32 : 64;
        gs_hopper_plan plan;
        gs_rejection rejection;
        if (!gs_hopper_derive(&variant, &plan, &rejection))
            continue;
        check_memory(&plan);
        check_registers(&plan);
        planned++;
    }
    CU_ASSERT(planned > 1000);
}

static void each_rule_is_named(void)
{
    static const char *const cases[][2] = {
        {"type", "Type: d, Layout: NN, MacroTile: [128, 128, 16]"},
        {"layout", "Type: b, Layout: any, MacroTile: [128, 128, 64]"},
        {"layout", "Type: i8, Layout: NN, MacroTile: [128, 128, 128]"},
        {"tile-columns", "Type: i8, Layout: TN, MacroTile: [40, 128, 128]"},
        {"tile-depth", "Type: s, Layout: NN, MacroTile: [128, 128, 64]"},
        {"tile-rows", "Type: b, Layout: NN, MacroTile: [128, 192, 64]"},
        {"tile-rows", "Type: s, Layout: NN, MacroTile: [64, 256, 32]"},
        {"tile-columns", "Type: b, Layout: NN, MacroTile: [100, 128, 64]"},
        {"sums", "Type: b, Layout: NN, MacroTile: [128, 128, 64], Sums: kahan"},
        {"idle-producers", "Type: b, Layout: NN, MacroTile: [128, 128, 64], Producers: 2"},
        {"cluster-size", "Type: b, Layout: NN, MacroTile: [128, 128, 64], Cluster: [3, 1, 1]"},
        {"cluster-sharing", "Type: b, Layout: NN, MacroTile: [128, 128, 64], Cluster: [2, 1, 2]"},
        {"cluster-sharing", "Type: b, Layout: NN, MacroTile: [128, 128, 64], Cluster: [2, 1, 1], Load: any"},
        {"cluster-share", "Type: b, Layout: TN, MacroTile: [24, 128, 64], Cluster: [1, 2, 1]"},
        {"registers", "Type: s, Layout: NN, MacroTile: [256, 128, 32]"},
        {"registers", "Type: b, Layout: NN, MacroTile: [256, 128, 64], Load: any, Producers: 2"},
        {"lds-capacity", "Type: b, Layout: NN, MacroTile: [256, 128, 64], SharedKiB: 132"},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        const gs_variant variant = variant_of(cases[i][1]);
        gs_kernel kernel;
        gs_rejection rejection = {.rule = "none"};
        gs_variant_plan(&variant, hopper(), &kernel, &rejection);
        if (strcmp(rejection.rule, cases[i][0]) != 0)
            printf("# %s: %s\n", cases[i][1], rejection.rule);
        CU_ASSERT_STRING_EQUAL(rejection.rule, cases[i][0]);
    }
}

static void a_cluster_along_k_covers_one_tile(void)
{
    const gs_kernel kernel = kernel_of("Type: b, Layout: NN, MacroTile: [64, 128, 64], Cluster: [1, 1, 4]");
    CU_ASSERT(kernel.tile_m * kernel.cluster_m == 64 && kernel.tile_n * kernel.cluster_n == 128);
    CU_ASSERT(kernel.cluster_m * kernel.cluster_n == 4 && !(kernel.flags & GS_KERNEL_PERSISTENT));
}

static void kernels_compile_to_their_planned_registers(void)
{
    static const char *const groups[] = {
        "Type: s, Layout: NN, MacroTile: [128, 128, 32], Sums: carried",
        "Type: s, Layout: TT, MacroTile: [128, 16, 32], Rows: a, Load: any, Sums: kahan, Resident: 2",
        "Type: b, Layout: TN, MacroTile: [256, 128, 64], Cluster: [1, 2, 1]",
        "Type: i8, Layout: TN, MacroTile: [128, 64, 128], Rows: a",
        "Type: b, Layout: NN, MacroTile: [128, 80, 64], Rows: a",
        "Type: h, Layout: NT, MacroTile: [64, 64, 64], Load: any, Consumers: 1, Cluster: [1, 1, 2]",
    };
    g_autoptr(GError) error = NULL;
    if (!gs_toolchain_check(hopper(), &error)) {
        test_skip("no compiler for sm_90");
        return;
    }
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(hopper());
    for (size_t i = 0; i < GS_COUNT(groups); i++) {
        const gs_variant variant = variant_of(groups[i]);
        gs_kernel_set_add(set, &variant);
    }
    CU_ASSERT_FATAL(gs_kernel_set_build(set, &(gs_build_options){0}, &error));
    for (size_t i = 0; i < GS_COUNT(groups); i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        gs_hopper_plan plan;
        gs_rejection rejection;
        CU_ASSERT_FATAL(build->state == GS_BUILD_DONE &&
                        gs_hopper_derive(&build->variant, &plan, &rejection));
        CU_ASSERT(build->usage.scratch_bytes == 0 && build->kernel.resident == plan.resident);
        CU_ASSERT(plan.consumer_registers == 0 || build->usage.registers == starting_registers(&plan));
    }
}

TEST_MAIN(TEST(the_search_space_has_no_rejected_variant), TEST(random_variants_fit_or_are_rejected),
          TEST(each_rule_is_named), TEST(a_cluster_along_k_covers_one_tile),
          TEST(kernels_compile_to_their_planned_registers))
