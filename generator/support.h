/* Errors and files, for the generator and the tools. */
#ifndef GS_SUPPORT_H
#define GS_SUPPORT_H

#include <glib.h>
#include <stdbool.h>

typedef enum gs_fault {
    GS_FAULT_INPUT,      /* the user's files, options or set-up */
    GS_FAULT_CHECK,      /* a kernel, a result or a device failed */
    GS_FAULT_UNSUPPORTED /* a library or kernel does not take the problem */
} gs_fault;

#define GS_ERROR g_quark_from_static_string("gemmsmith")

/* Sets `error` and returns false. */
bool gs_fail(GError **error, gs_fault fault, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The one of the null-ended `choices` that `word` is most likely a slip for. */
const char *gs_nearest_word(const char *word, const char *const *choices);

/* Replaces a file atomically. */
bool gs_write_file(const char *path, const void *data, size_t bytes, GError **error);

/* Reads a file of at most `limit` bytes, and at most 128 MiB of a pipe. A null byte follows the data. */
GBytes *gs_read_file(const char *path, size_t limit, GError **error);

bool gs_make_folder(const char *path, GError **error);

/* Adds a prerequisite to a rule in the syntax of make. */
void gs_append_dependency(GString *rule, const char *path);

#endif
