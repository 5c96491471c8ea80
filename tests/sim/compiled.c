/* Code from clang must run without a finding and give the right result, on every generation. */
#include "tests/sim/support.h"

static void check_products(const char *prefix, unsigned m, unsigned n, unsigned k)
{
    unsigned checked = 0;
    for (const sample_build *build = sample_builds; build->processor; build++) {
        sim_module *module = load_samples(build);
        for (unsigned i = 0; i < module->kernels->len; i++) {
            sim_kernel *kernel = kernel_named(module, ((sim_kernel *)module->kernels->pdata[i])->name);
            if (!g_str_has_prefix(kernel->name, prefix))
                continue;
            expect(run_product(kernel, m, n, k), NULL, "%s on %s", kernel->name, build->processor);
            CU_ASSERT_EQUAL(kernel->lanes, build->lanes);
            checked++;
        }
        hipModuleUnload(module);
    }
    CU_ASSERT(checked > 0);
}

static void tiled_products_are_right_at_the_edges(void)
{
    check_products("tiled_", 67, 70, 19);
}

static void matrix_instructions_are_right(void)
{
    check_products("matrix_", 128, 64, 64);
}

static void arithmetic_agrees_with_the_host(void)
{
    for (const sample_build *build = sample_builds; build->processor; build++) {
        sim_module *module = load_samples(build);
        expect(run_arithmetic(kernel_named(module, "vector_arithmetic"), 4, 1024), NULL, "vector on %s",
               build->processor);
        expect(run_arithmetic(kernel_named(module, "scalar_arithmetic"), 256, 256), NULL, "scalar on %s",
               build->processor);
        hipModuleUnload(module);
    }
}

static void a_large_product_is_right_and_counted(void)
{
    enum { SIDE = 256 };
    sim_module *module = load_samples(&(sample_build){"gfx906", 64});
    expect(run_product(kernel_named(module, "tiled_f32"), SIDE, SIDE, SIDE), NULL, "gfx906");
    const sim_counts counts = sim_last_counts();
    CU_ASSERT_EQUAL(counts.bytes_written, sizeof(float) * SIDE * SIDE);
    CU_ASSERT_EQUAL(counts.lds_bytes, sizeof(float) * SIDE * SIDE * SIDE * (2 * 64 + 8 * 256) / (64 * 64));
    hipModuleUnload(module);
}

TEST_MAIN(TEST(tiled_products_are_right_at_the_edges), TEST(matrix_instructions_are_right),
          TEST(arithmetic_agrees_with_the_host), TEST(a_large_product_is_right_and_counted))
