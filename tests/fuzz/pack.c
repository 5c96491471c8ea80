/* The checksum is made right, or nearly every input would end there. */
#include <stdlib.h>

#include "library/gpu/adaptor.h"
#include "library/model.h"
#include "tests/fuzz/fuzz.h"

static void seal(gs_pack_header *header, size_t bytes)
{
    const size_t tables = header->kernel_count * sizeof(gs_kernel) + header->entry_count * sizeof(gs_entry);
    if (tables <= bytes - sizeof *header)
        header->checksum = gs_pack_checksum(header + 1, tables);
}

static void select_for(const gs_catalog *catalog, const gs_kernel *kernel, int64_t m, int64_t n, int64_t k)
{
    const gs_traits device = {"a device", 60, 1.5F, 1000, 4096};
    const gs_query query = gs_query_tight(kernel->type, kernel->layout % GS_LAYOUT_ANY, m, n, k, 1);
    gs_solution solution;
    gs_reason reason;
    if (gs_select(catalog, &device, &query, &solution, &reason) && solution.kernel->driver != GS_DRIVER_HOST)
        g_assert(gs_model_fit_split(solution.kernel, &query, solution.split) >= 1);
}

static void check_code(const gs_catalog *catalog, const gs_kernel *kernel)
{
    void *object;
    if (kernel->driver == GS_DRIVER_HOST || gs_catalog_object(catalog, kernel, &object) != GEMMSMITH_SUCCESS)
        return;
    gs_cuda_adaptor.object_fault(object, kernel->object_bytes, catalog->header->arch);
    gs_hip_adaptor.object_fault(object, kernel->object_bytes, catalog->header->arch);
    free(object);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    g_autofree void *pack = g_memdup2(data, bytes);
    gs_catalog catalog;
    if (bytes >= sizeof(gs_pack_header))
        seal(pack, bytes);
    if (gs_catalog_open(&catalog, pack, bytes, "input") != GEMMSMITH_SUCCESS)
        return 0;
    for (uint32_t i = 0; i < MIN(catalog.header->kernel_count, 8); i++) {
        select_for(&catalog, &catalog.kernels[i], 64, 64, 512);
        select_for(&catalog, &catalog.kernels[i], 4097, 3, 100001);
        check_code(&catalog, &catalog.kernels[i]);
    }
    return 0;
}
