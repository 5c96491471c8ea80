#ifndef GS_TEST_HOPPER_VARIANTS_H
#define GS_TEST_HOPPER_VARIANTS_H

#include "generator/description.h"
#include "tests/harness.h"

static inline const gs_arch *hopper(void)
{
    return gs_arch_find("sm_90");
}

/* The one variant of a group with these keys. */
static inline gs_variant variant_of(const char *keys)
{
    char *const text = g_strdup_printf("Version: 1\nGroups: [{Family: wgmma, %s}]\n", keys);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GArray) variants = gs_variants_new();
    CU_ASSERT_FATAL(gs_description_parse("test", bytes, hopper(), variants, NULL) && variants->len == 1);
    return g_array_index(variants, gs_variant, 0);
}

static inline gs_kernel kernel_of(const char *keys)
{
    const gs_variant variant = variant_of(keys);
    gs_kernel kernel;
    gs_rejection rejection;
    CU_ASSERT_FATAL(gs_variant_plan(&variant, hopper(), &kernel, &rejection));
    return kernel;
}

#endif
