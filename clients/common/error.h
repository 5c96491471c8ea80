/* How the tools report failure: a GError whose code decides the exit status. */
#ifndef GS_TOOL_ERROR_H
#define GS_TOOL_ERROR_H

#include <glib.h>
#include <stdbool.h>

#include "clients/commands.h"
#include "gemmsmith.h"

#define GS_TOOL_ERROR g_quark_from_static_string("gemmsmith-tool")

typedef enum gs_tool_error {
    GS_TOOL_FAILED,     /* a wrong result, or a device that failed */
    GS_TOOL_USAGE,      /* bad options or input */
    GS_TOOL_UNSUPPORTED /* a library or kernel does not take the problem */
} gs_tool_error;

/* Sets `error` and returns false. */
bool gs_tool_fail(GError **error, gs_tool_error code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* True on success; else sets `error` to the library's message. */
bool gs_tool_status(gemmsmith_status status, GError **error);

/* Prints "gemmsmith COMMAND: message". Errors of other domains, such as GLib's own, count as bad input. */
gs_exit gs_tool_exit(const char *command, const GError *error);

/* Parses a command's options, and refuses any other word. */
bool gs_tool_options(int argc, char **argv, const char *summary, const GOptionEntry *entries, GError **error);

/* Refuses two paths that lead to one file, so that no output replaces an input or another output. */
bool gs_check_files_differ(const char *one, const char *other, GError **error);

#endif
