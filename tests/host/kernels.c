/* Every built-in kernel that this CPU can run. */
#include "library/host/host.h"
#include "tests/harness.h"
#include "tests/host/sweep.h"

static void check_each_kernel(bool (*check)(const gs_solution *))
{
    int checked = 0;
    for (const char *const *arch = gs_host_archs(); *arch; arch++) {
        gs_catalog catalog;
        if (gs_catalog_builtin(&catalog, *arch) != GEMMSMITH_SUCCESS)
            continue;
        for (uint32_t i = 0; i < catalog.header->kernel_count; i++, checked++)
            CU_ASSERT(check(&(gs_solution){&catalog, &catalog.kernels[i], 1}));
    }
    CU_ASSERT(checked > 0);
}

static void edges_and_blocks_are_exact(void)
{
    check_each_kernel(sweep_is_exact);
}

static void bits_do_not_depend_on_threads_or_alignment(void)
{
    check_each_kernel(sweep_is_reproducible);
}

TEST_MAIN(TEST(edges_and_blocks_are_exact), TEST(bits_do_not_depend_on_threads_or_alignment))
