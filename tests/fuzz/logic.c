#include "generator/logic.h"

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    static const char *const archs[] = {"gfx906", "gfx1101", "sm_90", "zen5"};
    g_autoptr(GBytes) text = g_bytes_new_static(data, bytes);
    for (size_t i = 0; i < GS_COUNT(archs); i++) {
        g_autoptr(gs_kernel_set) set = gs_kernel_set_new(gs_arch_find(archs[i]));
        GError *error = NULL;
        fuzz_outcome(gs_logic_parse("input", text, GS_ALL_TYPES, set, &error), &error);
    }
    return 0;
}
