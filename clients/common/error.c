#include "clients/common/error.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "clients/common/progress.h"

bool gs_tool_status(gemmsmith_status status, GError **error)
{
    if (status == GEMMSMITH_SUCCESS)
        return true;
    const gs_fault code = status == GEMMSMITH_INVALID_ARGUMENT ? GS_FAULT_INPUT
                          : status == GEMMSMITH_NOT_SUPPORTED  ? GS_FAULT_UNSUPPORTED
                                                               : GS_FAULT_CHECK;
    return gs_fail(error, code, "%s", gemmsmith_last_error());
}

gs_exit gs_tool_exit(const char *command, const GError *error)
{
    if (!error)
        return GS_EXIT_DONE;
    gs_progress_clear();
    fflush(stdout);
    fprintf(stderr, "gemmsmith %s: %s\n", command, error->message);
    return g_error_matches(error, GS_ERROR, GS_FAULT_CHECK) ? GS_EXIT_FAILED : GS_EXIT_USAGE;
}

bool gs_tool_options(int argc, char **argv, const char *summary, const GOptionEntry *entries, GError **error)
{
    g_autofree char *name = g_strconcat("gemmsmith ", argv[0], NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    /* Parsing removes words from the list. */
    g_autofree char **words = g_memdup2(argv, sizeof *argv * (size_t)argc);
    if (!g_option_context_parse(context, &argc, &words, error))
        return false;
    return argc == 1 || gs_fail(error, GS_FAULT_INPUT, "'%s' is not an option; see --help", words[1]);
}

bool gs_check_files_differ(const char *one, const char *other, GError **error)
{
    g_autofree char *whole = g_canonicalize_filename(one, NULL);
    g_autofree char *other_whole = g_canonicalize_filename(other, NULL);
    struct stat a, b;
    const bool same = stat(one, &a) == 0 && stat(other, &b) == 0
                          ? S_ISREG(a.st_mode) && a.st_dev == b.st_dev && a.st_ino == b.st_ino
                          : strcmp(whole, other_whole) == 0;
    return !same || gs_fail(error, GS_FAULT_INPUT, "%s and %s are the same file", one, other);
}
