#include "generator/description.h"

#include "generator/kernel_set.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_PLANS = 3 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    static const char *const archs[] = {"gfx906", "gfx942", "gfx1100", "sm_90", "zen5", "sapphirerapids"};
    g_autoptr(GBytes) text = g_bytes_new_static(data, bytes);
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(gs_arch_find(archs[bytes % GS_COUNT(archs)]));
    g_autoptr(GArray) variants = gs_variants_new();
    GError *error = NULL;
    if (fuzz_outcome(gs_description_parse("input", text, set->arch, variants, &error), &error))
        for (guint i = 0; i < variants->len; i += (guint)gs_ceil_div(variants->len, MOST_PLANS))
            gs_kernel_set_add(set, &g_array_index(variants, gs_variant, i));
    return 0;
}
