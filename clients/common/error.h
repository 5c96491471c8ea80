/* How the tools report failure: a GError whose code decides the exit status. */
#ifndef GS_TOOL_ERROR_H
#define GS_TOOL_ERROR_H

#include "clients/commands.h"
#include "gemmsmith.h"
#include "generator/support.h"

/* True on success; else sets `error` to the library's message. */
bool gs_tool_status(gemmsmith_status status, GError **error);

/* Prints "gemmsmith COMMAND: message". Errors of other domains, such as GLib's own, count as bad input.
 * A null error is success. */
gs_exit gs_tool_exit(const char *command, const GError *error);

/* Parses a command's options, and refuses any other word. */
bool gs_tool_options(int argc, char **argv, const char *summary, const GOptionEntry *entries, GError **error);

/* Refuses two paths that lead to one file, so that no output replaces an input or another output. */
bool gs_check_files_differ(const char *one, const char *other, GError **error);

#endif
