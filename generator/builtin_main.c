/* A build step: compiles the generic kernels and those that logic names, and writes the one object that
 * defines gs_builtin_packs. */
#include <stdlib.h>
#include <string.h>

#include "generator/logic.h"
#include "generator/pack.h"
#include "generator/toolchain.h"

typedef struct builtin {
    const char *logic_folder, *work_folder;
    GString *declarations, *rows, *dependencies;
    GPtrArray *objects;
    size_t pack_count;
    GHashTable *bases;   /* from the name of an AMD logic to the GBytes of the first pack that has it */
    GThreadPool *packer; /* one thread, which compresses a set while the next ones compile */
    GError *packing_error;
} builtin;

/* An architecture's own logic file comes before its sibling's. */
static bool add_logic(builtin *all, gs_kernel_set *set, bool *is_own, GError **error)
{
    const char *const names[] = {set->arch->name, set->arch->logic};
    for (size_t i = 0; i < GS_COUNT(names); i++) {
        g_autofree char *path = g_strconcat(all->logic_folder, "/", names[i], ".yaml", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            *is_own = i == 0;
            gs_append_dependency(all->dependencies, path);
            return gs_logic_read(path, GS_ALL_TYPES, set, error);
        }
    }
    return true;
}

/* Only a sibling's tuned kernels may drop out after planning. */
static bool build_set(gs_kernel_set *set, bool has_own_logic, GError **error)
{
    g_autoptr(GPtrArray) needed = g_ptr_array_new();
    for (guint i = 0; i < set->builds->len; i++) {
        gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state == GS_BUILD_PLANNED && (has_own_logic || build->standard))
            g_ptr_array_add(needed, build);
    }
    if (!gs_kernel_set_build(set, &(gs_build_options){0}, error))
        return false;
    for (guint i = 0; i < needed->len; i++) {
        const gs_build *const build = needed->pdata[i];
        if (build->state != GS_BUILD_DONE)
            return gs_fail(error, GS_FAULT_CHECK, "%s for %s breaks the rule %s: %s", build->kernel.name,
                           set->arch->name, build->rejection.rule, build->rejection.detail);
    }
    return true;
}

/* CPUs share kernel names, so each one's kernels are linked into an object that exports only their table. */
static bool link_host_kernels(builtin *all, const gs_kernel_set *set, const char *table, GError **error)
{
    g_autoptr(GString) source = g_string_new(NULL);
    g_autoptr(GString) addresses = g_string_new(NULL);
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state != GS_BUILD_DONE)
            continue;
        g_string_append_printf(source, "extern const char %s[];\n", build->kernel.name);
        g_string_append_printf(addresses, "    %s,\n", build->kernel.name);
    }
    g_string_append_printf(source, "const void *const %s[] = {\n%s};\n", table, addresses->str);
    g_autofree char *table_object = gs_compile(set->arch, GS_LANGUAGE_C, source->str, error);
    g_autoptr(GPtrArray) objects = gs_pack_objects(set);
    g_ptr_array_add(objects, table_object);
    char *const linked = g_strconcat(all->work_folder, "/", set->arch->name, ".o", NULL);
    g_ptr_array_add(all->objects, linked);
    g_string_append_printf(all->declarations, "extern const void *const %s[];\n", table);
    return table_object && gs_link_relocatable(objects, linked, error) &&
           gs_keep_one_symbol(linked, table, error);
}

static bool add_pack(builtin *all, const gs_kernel_set *set, GError **error)
{
    g_autofree char *name = g_strdelimit(g_strdup(set->arch->name), "-", '_');
    const bool is_host = set->arch->vendor == GS_VENDOR_CPU;
    g_autofree char *table = is_host ? g_strconcat("gs_symbols_", name, NULL) : g_strdup("0");
    g_autofree char *path = g_strconcat(all->work_folder, "/", name, ".pack", NULL);
    GBytes *const sibling = g_hash_table_lookup(all->bases, set->arch->logic);
    const gs_pack_header *const base = sibling ? g_bytes_get_data(sibling, NULL) : NULL;
    g_autofree char *base_symbol = base ? g_strconcat("gs_pack_", base->arch, NULL) : g_strdup("0");
    g_autoptr(GBytes) pack = gs_pack_make_against(set, base);
    if (!base && set->arch->vendor == GS_VENDOR_AMD)
        g_hash_table_insert(all->bases, g_strdup(set->arch->logic), g_bytes_ref(pack));
    g_autofree char *for_assembler = g_strescape(path, NULL);
    g_autofree char *for_compiler = g_strescape(for_assembler, NULL);
    g_string_append_printf(all->declarations,
                           "extern const char gs_pack_%s[];\n"
                           "__asm__(\".pushsection .rodata; .balign 8; gs_pack_%s: .incbin \\\"%s\\\"; "
                           ".popsection\");\n",
                           name, name, for_compiler);
    g_string_append_printf(all->rows, "    {gs_pack_%s, gs_pack_%s + %zu, %s, %s},\n", name, name,
                           g_bytes_get_size(pack), table, base_symbol);
    all->pack_count++;
    return gs_write_file(path, g_bytes_get_data(pack, NULL), g_bytes_get_size(pack), error) &&
           (!is_host || link_host_kernels(all, set, table, error));
}

static void pack_set(void *job, void *context)
{
    g_autoptr(gs_kernel_set) set = job;
    builtin *const all = context;
    if (!all->packing_error && gs_kernel_set_count(set, GS_BUILD_DONE) > 0)
        add_pack(all, set, &all->packing_error);
}

static bool add_arch(builtin *all, const gs_arch *arch, GError **error)
{
    g_autoptr(GError) missing = NULL;
    if (!gs_toolchain_check(arch, &missing)) {
        g_print("Left out: %s\n", missing->message);
        return true;
    }
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(arch);
    bool has_own_logic = false;
    if (!gs_kernel_set_add_generic(set, GS_ALL_TYPES, error) || !add_logic(all, set, &has_own_logic, error) ||
        !build_set(set, has_own_logic, error))
        return false;
    g_print("%s: %zu kernels\n", arch->name, gs_kernel_set_count(set, GS_BUILD_DONE));
    return g_thread_pool_push(all->packer, g_steal_pointer(&set), error);
}

/* The portable kernels are always wanted, so that every call runs on the CPU. */
static bool add_archs(builtin *all, char **words, GError **error)
{
    g_autofree bool *wanted = g_new0(bool, gs_arch_count);
    for (; *words; words++) {
        bool known = false;
        for (size_t i = 0; i < gs_arch_count; i++)
            if (gs_arch_matches(&gs_archs[i], *words))
                known = wanted[i] = true;
        if (!known)
            return gs_fail(error, GS_FAULT_INPUT, "-Darchs: '%s' is no architecture or vendor", *words);
    }
    all->packer = g_thread_pool_new(pack_set, all, 1, true, NULL);
    bool is_built = true;
    for (size_t i = 0; is_built && i < gs_arch_count; i++) {
        const gs_arch *const arch = &gs_archs[i];
        if ((wanted[i] || arch->generation == GS_CPU_PORTABLE) && !gs_arch_is_foreign(arch))
            is_built = add_arch(all, arch, error);
    }
    g_thread_pool_free(all->packer, false, true);
    if (is_built && all->packing_error)
        g_propagate_error(error, all->packing_error);
    return is_built && !all->packing_error;
}

static bool link_all(builtin *all, const char *output, GError **error)
{
    g_autofree char *source = g_strdup_printf(
        "#pragma GCC visibility push(hidden)\n%s"
        "const struct { const void *start, *end, *symbols, *base; } gs_builtin_packs[] = {\n%s{0}};\n"
        "const __SIZE_TYPE__ gs_builtin_pack_count = %zu;\n",
        all->declarations->str, all->rows->str, all->pack_count);
    /* This object is as large as all packs, and does not stay in the cache. */
    char *const object = g_strconcat(all->work_folder, "/packs.o", NULL);
    g_ptr_array_add(all->objects, object);
    return gs_compile_to(gs_arch_find("portable"), GS_LANGUAGE_C, source, object, error) &&
           gs_link_relocatable(all->objects, output, error);
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        g_printerr("Usage: %s LOGIC-FOLDER WORK-FOLDER OUTPUT DEPFILE [ARCH...]\n", argv[0]);
        return EXIT_FAILURE;
    }
    g_autofree char *work_folder = g_canonicalize_filename(argv[2], NULL);
    g_autofree char *cache = g_build_filename(work_folder, "cache", NULL);
    g_setenv("GEMMSMITH_CACHE", cache, false);
    g_autoptr(GString) declarations = g_string_new(NULL);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) dependencies = g_string_new(argv[3]);
    g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) bases =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    builtin all = {argv[1], work_folder, declarations, rows, dependencies, objects, .bases = bases};
    g_string_append_c(dependencies, ':');
    gs_append_dependency(dependencies, all.logic_folder);
    if (gs_make_folder(work_folder, &error) && add_archs(&all, argv + 5, &error) &&
        gs_write_file(argv[4], dependencies->str, dependencies->len, &error) &&
        link_all(&all, argv[3], &error))
        return EXIT_SUCCESS;
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
}
