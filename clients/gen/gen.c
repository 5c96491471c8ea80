/* gemmsmith gen: a description's variants as source, as objects and as a pack. */
#include <stdio.h>

#include "clients/gen/support.h"
#include "generator/description.h"
#include "generator/pack.h"

typedef struct options {
    char *file, *arch, *folder;
    gboolean verbose, no_generic;
} options;

static void list_builds(const gs_kernel_set *set)
{
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state == GS_BUILD_REJECTED)
            printf("%s: rejected by %s: %s\n", build->kernel.name, build->rejection.rule,
                   build->rejection.detail);
        else if (build->state == GS_BUILD_DONE && set->arch->vendor == GS_VENDOR_CPU)
            puts(build->kernel.name);
        else if (build->state == GS_BUILD_DONE)
            printf("%s: %u registers, %u bytes spilled, %u bytes of LDS, %u resident\n", build->kernel.name,
                   build->usage.registers, build->usage.scratch_bytes, build->kernel.lds_bytes,
                   build->kernel.resident);
    }
}

/* With these a pack can run every problem of its types, split or not. */
static bool add_generic_kernels(gs_kernel_set *set, GError **error)
{
    unsigned types = 0;
    for (guint i = 0; i < set->builds->len; i++)
        types |= 1u << gs_kernel_set_at(set, i)->variant.type;
    return gs_kernel_set_add_generic(set, types, error) &&
           gs_kernel_set_build(set, &(gs_build_options){0}, error);
}

static bool generate(const options *given, GError **error)
{
    if (!given->file || !given->folder)
        return gs_fail(error, GS_FAULT_INPUT, "usage: gemmsmith gen FILE --arch ARCH --out DIR");
    const gs_arch *const arch = gs_arch_option(given->arch, error);
    g_autoptr(GArray) variants = gs_variants_new();
    if (!arch || !gs_description_read(given->file, arch, variants, error))
        return false;
    if (variants->len == 0)
        return gs_fail(error, GS_FAULT_INPUT, "%s has no group for %s", given->file, arch->name);
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(arch);
    gs_kernel_set_add_all(set, variants, GS_ALL_TYPES);
    const bool built = gs_make_folder(given->folder, error) && gs_build_and_report(set, given->folder, error);
    if (given->verbose)
        list_builds(set);
    if (!built)
        return false;
    if (gs_kernel_set_count(set, GS_BUILD_DONE) == 0)
        return gs_fail(error, GS_FAULT_INPUT, "%s: every variant is rejected for %s", given->file,
                       arch->name);
    return (given->no_generic || add_generic_kernels(set, error)) && gs_pack_write(set, given->folder, error);
}

gs_exit gs_gen_command(int argc, char **argv)
{
    options given = {0};
    const GOptionEntry entries[] = {
        {"arch", 0, 0, G_OPTION_ARG_STRING, &given.arch, "The processor, such as gfx906, sm_90 or avx2",
         "ARCH"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &given.folder, "Where to write", "DIR"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &given.verbose, "List each variant's resources or rule", NULL},
        {"no-generic", 0, 0, G_OPTION_ARG_NONE, &given.no_generic,
         "Leave the generic and reducing kernels out of the pack", NULL},
        {0},
    };
    g_autoptr(GError) error = NULL;
    if (gs_options_with_file(argc, argv,
                             "Writes the source and object of each variant that FILE describes, and "
                             "DIR/ARCH.pack with all of them.",
                             entries, &given.file, &error))
        generate(&given, &error);
    g_free(given.file);
    g_free(given.arch);
    g_free(given.folder);
    return gs_tool_exit(argv[0], error);
}
