/* The built-in AMD kernels, in the simulator. GEMMSMITH_TEST_SEED chooses another share of them. */
#include "generator/arch.h"
#include "tests/sim/support.h"

#include <stdio.h>

static uint32_t seed(void)
{
    const char *text = g_getenv("GEMMSMITH_TEST_SEED");
    return text ? (uint32_t)strtoul(text, NULL, 10) : 1;
}

static void for_each_pack(void (*check)(const gs_arch *arch, const gs_catalog *catalog))
{
    unsigned packs = 0;
    for (const gs_arch *arch = gs_archs; arch < gs_archs + gs_arch_count; arch++) {
        gs_catalog catalog;
        if (arch->vendor == GS_VENDOR_AMD && !gs_catalog_builtin(&catalog, arch->name)) {
            check(arch, &catalog);
            packs++;
        }
    }
    if (!packs)
        test_skip("no AMD kernels were built");
}

static bool has_own_logic(const gs_arch *arch)
{
    return !strcmp(arch->name, arch->logic);
}

/* A kind is a family, type and instruction: the name without its layout, sizes and order in the LDS. */
static char *kind_of(const gs_arch *arch, const gs_kernel *kernel)
{
    g_autoptr(GRegex) details = g_regex_new("_[AB][a-z]+|_[A-Z]+\\d[x\\d]*|_LO[A-Z]+", 0, 0, NULL);
    g_autofree char *name = g_regex_replace_literal(details, kernel->name, -1, 0, "", 0, NULL);
    return g_strdup_printf("%s %u", has_own_logic(arch) ? name : "", kernel->flags & GS_KERNEL_ASSEMBLY);
}

/* One kernel of each kind, as conform's --kernel takes them. */
static char *choose_kernels(const gs_arch *arch, const gs_catalog *catalog)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed() + g_str_hash(arch->name));
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) chosen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const gs_kernel *kernel = catalog->kernels;
         kernel < catalog->kernels + catalog->header->kernel_count; kernel++) {
        if (kernel->driver == GS_DRIVER_REDUCE)
            continue;
        char *kind = kind_of(arch, kernel);
        const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, kind)) + 1;
        if (g_rand_int_range(random, 0, count) == 0)
            g_hash_table_insert(chosen, g_strdup(kind), g_strconcat("=", kernel->name, NULL));
        g_hash_table_insert(counts, kind, GINT_TO_POINTER(count));
    }
    GString *list = g_string_new(NULL);
    g_autoptr(GList) names = g_hash_table_get_values(chosen);
    for (const GList *name = names; name; name = name->next)
        g_string_append_printf(list, "%s%s", list->len ? "," : "", (const char *)name->data);
    return g_string_free(list, FALSE);
}

static void conform_share(const gs_arch *arch, const gs_catalog *catalog)
{
    g_autofree char *kernels = choose_kernels(arch, catalog), *output = NULL;
    const int status =
        run_tool(&output, "conform --device sim:%s --seed %u --kernel %s", arch->name, seed(), kernels);
    expect(status ? output : NULL, NULL, "%s", arch->name);
    printf("# %s", status ? "failed\n" : output);
}

/* Also on paths that no case takes, and in the kernels outside the share. */
static void decode_all(const gs_arch *arch, const gs_catalog *catalog)
{
    for (const gs_kernel *shipped = catalog->kernels;
         has_own_logic(arch) && shipped < catalog->kernels + catalog->header->kernel_count; shipped++) {
        g_autofree void *object = NULL;
        CU_ASSERT_FATAL(!gs_catalog_object(catalog, shipped, &object));
        sim_module *module = load_object(arch->name, object);
        const sim_kernel *kernel = kernel_named(module, shipped->name);
        const char *fault = kernel ? kernel->defect : "missing";
        for (const sim_instruction *next = fault ? NULL : kernel->by_word[0]; !fault && next->size; next++)
            if (!next->classes)
                fault = next->text;
        expect(fault, NULL, "%s on %s", shipped->name, arch->name);
        hipModuleUnload(module);
    }
}

static void every_instruction_is_known(void)
{
    for_each_pack(decode_all);
}

static void a_kernel_of_each_kind_conforms(void)
{
    for_each_pack(conform_share);
}

/* A sibling's kernels are compressed against those of its base, which must leave little of them. */
static void unpack_all(const gs_arch *arch, const gs_catalog *catalog)
{
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        g_autofree void *object = NULL;
        const bool failed = gs_catalog_object(catalog, &catalog->kernels[i], &object);
        expect(failed ? gemmsmith_last_error() : NULL, NULL, "%s", arch->name);
    }
    CU_ASSERT(!catalog->base || catalog->header->bytes < catalog->base->bytes * 2 / 3);
}

static void every_object_unpacks(void)
{
    for_each_pack(unpack_all);
}

TEST_MAIN(TEST(every_object_unpacks), TEST(every_instruction_is_known), TEST(a_kernel_of_each_kind_conforms))
