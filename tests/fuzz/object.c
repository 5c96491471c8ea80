/* Code objects and their metadata, as `inspect`, the library and the simulator read them. */
#include "generator/object.h"

#include "clients/sim/kernel.h"
#include "library/gpu/adaptor.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, bytes);
    g_auto(gs_object) object = {0};
    GError *error = NULL;
    const gs_arch *const arch =
        fuzz_outcome(gs_object_read(&object, input, &error), &error) ? gs_arch_find(object.target) : NULL;
    if (arch && object.kernels->len > 0) {
        gs_kernel kernel = {.threads = 64};
        g_strlcpy(kernel.name, g_array_index(object.kernels, gs_usage, 0).name, sizeof kernel.name);
        gs_object_check(input, arch, &kernel, &(gs_usage){0}, &(gs_rejection){0});
    }

    /* As gs_catalog_object() gives it. */
    g_autofree char *ended = memcpy(g_malloc0(bytes + 1), data, bytes);
    gs_cuda_adaptor.object_fault(ended, bytes, "sm_90");
    if (gs_hip_adaptor.object_fault(ended, bytes, "gfx906"))
        return 0;
    sim_module *const module = sim_module_load(ended, "gfx906", &(const char *){NULL});
    if (module)
        sim_module_free(module);
    return 0;
}
