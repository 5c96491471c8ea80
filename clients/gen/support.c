#include "clients/gen/support.h"

#include <stdio.h>

#include "clients/common/progress.h"

bool gs_options_with_file(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                          char **file, GError **error)
{
    g_auto(GStrv) files = NULL;
    g_autoptr(GArray) all = g_array_new(true, false, sizeof(GOptionEntry));
    for (; entries->long_name; entries++)
        g_array_append_vals(all, entries, 1);
    const GOptionEntry rest = {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, "[FILE]"};
    g_array_append_val(all, rest);
    if (!gs_tool_options(argc, argv, summary, (const GOptionEntry *)all->data, error))
        return false;
    if (files && files[1])
        return gs_fail(error, GS_FAULT_INPUT, "it takes one FILE, but got '%s' and '%s'", files[0], files[1]);
    *file = files ? g_strdup(files[0]) : NULL;
    return true;
}

const gs_arch *gs_arch_option(const char *name, GError **error)
{
    const gs_arch *const arch = name ? gs_arch_find(name) : NULL;
    if (arch)
        return arch;
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < gs_arch_count; i++)
        g_string_append_printf(names, " %s", gs_archs[i].name);
    if (name)
        gs_fail(error, GS_FAULT_INPUT, "there is no architecture '%s'; there are%s", name, names->str);
    else
        gs_fail(error, GS_FAULT_INPUT, "--arch is needed; it is one of%s", names->str);
    return NULL;
}

static void show_compiled(void *context G_GNUC_UNUSED, size_t done, size_t total)
{
    gs_progress_show(done, total, "compiling");
}

bool gs_build_and_report(gs_kernel_set *set, const char *folder, GError **error)
{
    const gs_build_options options = {.folder = folder, .progress = show_compiled};
    const bool built = gs_kernel_set_build(set, &options, error);
    gs_progress_clear();
    g_autoptr(GString) rejections = g_string_new(NULL);
    gs_kernel_set_print_rejections(set, rejections);
    printf("%6zu kernels built for %s\n%s", gs_kernel_set_count(set, GS_BUILD_DONE), set->arch->name,
           rejections->str);
    if (gs_kernel_set_count(set, GS_BUILD_FAILED) > 0)
        printf("%6zu failed to compile\n", gs_kernel_set_count(set, GS_BUILD_FAILED));
    fflush(stdout);
    return built;
}
