/* The main loops that large shapes get, against Tensile's. docs/amd.md says how those were counted. */
#include <stdio.h>

#include "generator/amdgpu/loop_counts.h"
#include "generator/toolchain.h"
#include "library/select.h"
#include "tests/harness.h"

static const struct rival {
    const char *arch;
    gemmsmith_type type;
    int above_floor, products; /* in one trip by one wave */
    uint32_t waves;            /* on a compute unit */
} tensile[] = {
    {"gfx803", GEMMSMITH_F32, 104, 1024 * 64, 8},  {"gfx906", GEMMSMITH_F32, 162, 2048 * 64, 8},
    {"gfx906", GEMMSMITH_F64, 90, 384 * 64, 8},    {"gfx1030", GEMMSMITH_F32, 88, 2048 * 32, 16},
    {"gfx1100", GEMMSMITH_F32, 88, 2048 * 32, 16}, {"gfx90a", GEMMSMITH_F32, 76, 256 * 1024, 8},
    {"gfx90a", GEMMSMITH_F64, 72, 128 * 1024, 8},  {"gfx942", GEMMSMITH_F32, 86, 512 * 1024, 4},
    {"gfx942", GEMMSMITH_F16, 132, 128 * 8192, 4}, {"gfx1100", GEMMSMITH_F16, 160, 32 * 4096, 20},
};

/* Null, and the test skipped, if the build lacks the processor. */
static const gs_kernel *large_kernel(const char *arch, gemmsmith_type type, gs_layout layout,
                                     gs_loop_counts *loop)
{
    gs_catalog catalog;
    if (gs_catalog_builtin(&catalog, arch) != GEMMSMITH_SUCCESS) {
        test_skip("some AMD processors were left out of the build");
        return NULL;
    }
    const gs_query query = gs_query_tight(type, layout, 8192, 8192, 8192, 1);
    gs_solution solution;
    gs_reason reason;
    void *data;
    CU_ASSERT_FATAL(gs_select(&catalog, &catalog.header->tuned_on, &query, &solution, &reason));
    CU_ASSERT_FATAL(gs_catalog_object(&catalog, solution.kernel, &data) == GEMMSMITH_SUCCESS);
    g_autoptr(GBytes) object = g_bytes_new_with_free_func(data, solution.kernel->object_bytes, free, data);
    g_autofree char *text = gs_disassemble(object, solution.kernel->name);
    CU_ASSERT_FATAL(text != NULL && gs_count_main_loop(text, loop));
    return solution.kernel;
}

static void loops_are_counted_from_their_disassembly(void)
{
    static const char text[] =
        "0000000000001000 <k>:\n"
        "\tv_fmac_f32 v0, v1, v2 // 000000001000: 56000501\n"
        "\tds_load_b64 v[0:1], v2 // 000000001004: D9D80000 00000002\n"
        "\tds_load_2addr_b32 v[0:1], v2 // 00000000100C: D8DC0000 00000002\n"
        "\tbuffer_load_u16 v0, v1 // 000000001014: E0480000 80400001\n"
        "\tv_dual_fmac_f32 v0, v1, v2 :: v_dual_mov_b32 v3, 0 // 00000000101C: C8100501 00020080\n"
        "\tv_fmac_f32 v0, v1, v2 // 000000001024: 56000501\n"
        "\ts_cbranch_scc1 65526 // 000000001028: BFA2FFF6 <k+0x4>\n";
    gs_loop_counts loop;
    CU_ASSERT(gs_count_main_loop(text, &loop));
    CU_ASSERT(loop.math == 2 && loop.dual == 1 && loop.other == 5 && loop.floor == 2);
    CU_ASSERT(!gs_count_main_loop("\ts_endpgm // 000000001000: BFB00000\n", &loop));
}

static void overhead_is_at_most_half_of_tensiles_at_no_lower_occupancy(void)
{
    for (const struct rival *rival = tensile; rival < tensile + GS_COUNT(tensile); rival++) {
        gs_loop_counts loop;
        const gs_kernel *const kernel = large_kernel(rival->arch, rival->type, GS_LAYOUT_NN, &loop);
        if (kernel == NULL)
            continue;
        const uint32_t waves = kernel->threads / gs_arch_find(rival->arch)->wave;
        const double products = (double)kernel->tile_m * kernel->tile_n * kernel->tile_k / waves;
        const double ratio = (loop.other - loop.floor) / products * rival->products / rival->above_floor;
        printf("# %s %s: %d math, %d other, floor %d, %u waves: %.2f of Tensile's overhead\n", rival->arch,
               kernel->name, loop.math, loop.other, loop.floor, kernel->resident * waves, ratio);
        CU_ASSERT(ratio <= 0.5);
        CU_ASSERT(kernel->resident * waves >= rival->waves);
    }
}

static void those_loops_have_no_bank_conflicts(void)
{
    g_setenv("GEMMSMITH_SIM_COUNTS", "1", TRUE);
    for (const struct rival *rival = tensile; rival < tensile + GS_COUNT(tensile); rival++) {
        gs_loop_counts loop;
        const gs_kernel *const kernel = large_kernel(rival->arch, rival->type, GS_LAYOUT_NN, &loop);
        if (kernel == NULL)
            continue;
        g_autofree char *command = g_strdup_printf("'%s' conform --device sim:%s --kernel =%s --case 0",
                                                   GS_TOOL, rival->arch, kernel->name);
        g_autofree char *clean = g_strconcat(kernel->name, ": .*; 0 LDS bank conflicts", NULL);
        g_autofree char *output = NULL, *counts = NULL;
        CU_ASSERT_FATAL(g_spawn_command_line_sync(command, &output, &counts, NULL, NULL));
        CU_ASSERT(g_regex_match_simple(clean, counts, 0, 0));
    }
}

static void rdna_3_and_4_issue_sgemm_in_pairs(void)
{
    for (int i = 0; i < 2 * GS_LAYOUT_ANY; i++) {
        gs_loop_counts loop;
        if (large_kernel(i % 2 ? "gfx1201" : "gfx1100", GEMMSMITH_F32, (gs_layout)(i / 2), &loop) != NULL)
            CU_ASSERT(loop.dual >= 0.9 * loop.math);
    }
}

TEST_MAIN(TEST(loops_are_counted_from_their_disassembly),
          TEST(overhead_is_at_most_half_of_tensiles_at_no_lower_occupancy),
          TEST(those_loops_have_no_bank_conflicts), TEST(rdna_3_and_4_issue_sgemm_in_pairs))
