#include "generator/logic.h"
#include "generator/pack.h"
#include "library/select.h"
#include "tests/generator/session.h"

#define HEAD                                                                                                \
    "Version: 1\nArch: portable\nCosts: measured\n"                                                         \
    "Device: {Name: 'a \"b\": #c', Units: 1, Gigahertz: 2.5, GigabytesPerSecond: 10, CacheKilobytes: 64}\n" \
    "Kernels:\n"
#define KERNEL "  - Family: packed\n    Type: s\n    Layout: any\n    Tile: [2, 4]\n"

static gs_kernel_set *parse(const char *text, const char *arch, unsigned types, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(gs_arch_find(arch));
    return gs_logic_parse("l.yaml", bytes, types, set, error) ? g_steal_pointer(&set) : NULL;
}

static bool is_refused(const char *text, const char *arch, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(gs_kernel_set) set = parse(text, arch, GS_ALL_TYPES, &error);
    return !set && session_has(error->message, message);
}

static const char logic[] = HEAD KERNEL "    Depth: 64\n    Cost: [1, 2, 3, 4, 5, 6, 7, 1e-3]\n"
                                        "    Entries: [[TN, 9, 8, 7000000000, 1, 1, 2.5, measured]]\n" KERNEL
                                        "    Depth: 128\n    Entries: [[NN, 5, 5, 5, 2, 1, 0.5, modelled]]\n";

static void logic_survives_writing_and_reaches_the_library(void)
{
    session_enter();
    g_autoptr(gs_kernel_set) first = parse(logic, "portable", GS_ALL_TYPES, NULL);
    CU_ASSERT_FATAL(first && gs_logic_write("l.yaml", first, NULL));
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(first->arch);
    CU_ASSERT_FATAL(gs_logic_read("l.yaml", GS_ALL_TYPES, set, NULL));
    CU_ASSERT_FATAL(gs_kernel_set_build(set, &(gs_build_options){0}, NULL) && gs_pack_write(set, ".", NULL));

    static gs_catalog catalog;
    CU_ASSERT_FATAL(gs_catalog_load(&catalog, "./portable.pack") == GEMMSMITH_SUCCESS);
    CU_ASSERT_STRING_EQUAL(catalog.header->tuned_on.name, "a \"b\": #c");
    CU_ASSERT(catalog.header->measured && catalog.header->tuned_on.gigahertz == 2.5F);
    CU_ASSERT(catalog.kernels[0].cost[1] == 2 && catalog.kernels[0].cost[7] == 1e-3F);
    const gs_query deep = gs_query_tight(GEMMSMITH_F32, GS_LAYOUT_TN, 9, 8, 7000000000, 1);
    const gs_query small = gs_query_tight(GEMMSMITH_F32, GS_LAYOUT_NN, 5, 5, 5, 2);
    const gs_entry *entry = gs_select_entry(&catalog, &set->tuned_on, &deep);
    CU_ASSERT(entry && entry->kernel == 0 && entry->measured && entry->microseconds == 2.5F);
    entry = gs_select_entry(&catalog, &set->tuned_on, &small);
    CU_ASSERT(entry && entry->kernel == 1 && !entry->measured);
}

static void types_can_be_left_out(void)
{
    g_autoptr(gs_kernel_set) set = parse(logic, "portable", 1u << GEMMSMITH_F64, NULL);
    CU_ASSERT(set && set->builds->len == 0);
}

static void bad_logic_is_refused_by_name(void)
{
    CU_ASSERT(is_refused(logic, "avx2", "l.yaml:2: Arch: this logic is for portable, not avx2"));
    CU_ASSERT(is_refused("Version: 7\n", "avx2", "reads version 1, not 7"));
    CU_ASSERT(is_refused(HEAD KERNEL "    Depth: [64, 128]\n", "portable",
                         "l.yaml:6: Kernels: logic gives one value"));
    CU_ASSERT(is_refused(HEAD KERNEL "    Depth: 64\n    Cost: [1, 2]\n", "portable",
                         "l.yaml:11: Cost: expected a list of 8"));
    CU_ASSERT(is_refused(HEAD KERNEL "    Depth: 64\n    Cost: [1, 1, 1, 1, 1, 1, 1, nan]\n", "portable",
                         "'nan' is not a positive"));
    CU_ASSERT(is_refused(HEAD KERNEL "    Depth: 64\n    Entries: [[NN, 1, 1]]\n", "portable",
                         "an entry is a list of"));
    CU_ASSERT(is_refused(HEAD "  - {Family: packed, Type: s, Layout: any, Tile: [8, 8], Depth: 64}\n",
                         "portable", "breaks the rule"));
}

TEST_MAIN(TEST(logic_survives_writing_and_reaches_the_library), TEST(types_can_be_left_out),
          TEST(bad_logic_is_refused_by_name))
