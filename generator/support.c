#include "generator/support.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { COMPARED_LETTERS = 48, MAX_STREAM_BYTES = 128 << 20 };

bool gs_fail(GError **error, gs_fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(GS_ERROR, (int)fault, format, arguments));
    va_end(arguments);
    return false;
}

static size_t edit_distance(const char *from, const char *to)
{
    const size_t length = strnlen(to, COMPARED_LETTERS);
    size_t row[COMPARED_LETTERS + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 0; i < COMPARED_LETTERS && from[i]; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced = diagonal + (g_ascii_tolower(from[i]) != g_ascii_tolower(to[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *gs_nearest_word(const char *word, const char *const *choices)
{
    const char *nearest = "";
    double least = G_MAXDOUBLE;
    for (; *choices; choices++) {
        const size_t longer = MAX(strnlen(word, COMPARED_LETTERS), strlen(*choices));
        const double distance = (double)edit_distance(word, *choices) / (double)longer;
        if (distance < least) {
            least = distance;
            nearest = *choices;
        }
    }
    return nearest;
}

bool gs_write_file(const char *path, const void *data, size_t bytes, GError **error)
{
    return g_file_set_contents(path, data ? data : "", (gssize)bytes, error);
}

GBytes *gs_read_file(const char *path, size_t limit, GError **error)
{
    FILE *const file = fopen(path, "rbe");
    if (!file) {
        gs_fail(error, GS_FAULT_INPUT, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    /* A plain file's size is known before it is read; a pipe's is not. */
    struct stat facts;
    const bool is_plain = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode);
    const bool is_too_large = is_plain && (size_t)facts.st_size > limit;
    limit = is_plain ? limit : MIN(limit, MAX_STREAM_BYTES);
    g_autoptr(GString) data = g_string_new(NULL);
    char block[1 << 16];
    size_t count;
    while (!is_too_large && data->len <= limit && (count = fread(block, 1, sizeof block, file)) > 0)
        g_string_append_len(data, block, (gssize)count);
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        gs_fail(error, GS_FAULT_INPUT, "%s: %s", path, g_strerror(failure));
    else if (is_too_large || data->len > limit)
        gs_fail(error, GS_FAULT_INPUT, "%s is larger than the limit of %zu MiB", path, limit >> 20);
    else
        return g_string_free_to_bytes(g_steal_pointer(&data));
    return NULL;
}

bool gs_make_folder(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0777) == 0 ||
           gs_fail(error, GS_FAULT_INPUT, "cannot make the folder %s: %s", path, g_strerror(errno));
}

void gs_append_dependency(GString *rule, const char *path)
{
    g_string_append_c(rule, ' ');
    for (; *path; path++) {
        if (strchr(" #$", *path))
            g_string_append_c(rule, *path == '$' ? '$' : '\\');
        g_string_append_c(rule, *path);
    }
}
