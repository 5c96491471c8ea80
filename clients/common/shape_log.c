/* Reads rocBLAS's logs. A line of the bench log is a rocblas-bench command; one of the profile log is a YAML
 * mapping with a count of calls. Either may stand among a program's own output. */
#include <string.h>

#include "clients/common/shape.h"
#include "clients/common/shape_row.h"

enum { MAX_DIFFERENT_CALLS = 100000 };

static const char bench_mark[] = "rocblas-bench ", profile_mark[] = "rocblas_function:";

/* Both kinds of line become names and values in turn. */
static GPtrArray *split_words(char *line)
{
    GPtrArray *const words = g_ptr_array_new();
    char *rest;
    for (char *word = strtok_r(line, " \t,:={}'\"", &rest); word && *word != '#';
         word = strtok_r(NULL, " \t,:={}'\"", &rest))
        g_ptr_array_add(words, word);
    return words;
}

bool gs_rocblas_function(const char *function, char *type, const char **batch_form)
{
    static const char *const endings[] = {
        "", "_batched", "_strided_batched", "_ex", "_batched_ex", "_strided_batched_ex", NULL};
    g_autofree char *name =
        g_strdup(function + (g_str_has_prefix(function, "rocblas_") ? strlen("rocblas_") : 0));
    if (g_str_has_suffix(name, "_64"))
        name[strlen(name) - strlen("_64")] = '\0';
    const bool is_typed = *name && strchr("sdhcz", *name);
    *type = is_typed ? *name : '\0';
    *batch_form = gs_batch_form_names[strstr(name, "gemm_batched") != NULL];
    return g_str_has_prefix(name + is_typed, "gemm") &&
           g_strv_contains(endings, name + is_typed + strlen("gemm"));
}

typedef struct row {
    GArray *names, *cells;
} row;

static void add_cell(const row *to, const char *name, const char *cell)
{
    g_array_append_val(to->names, name);
    g_array_append_val(to->cells, cell);
}

static bool add_call(GArray *shapes, char *line, bool is_command, GError **error)
{
    g_autoptr(GPtrArray) words = split_words(line);
    g_autoptr(GArray) names = g_array_new(false, false, sizeof(char *));
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(char *));
    const row call = {names, cells};
    char type[2] = "";
    const char *batch_form = NULL;
    bool wanted = false;
    for (guint i = 0; i < words->len; i++) {
        const char *const name = words->pdata[i], *const value =
                                                      i + 1 < words->len ? words->pdata[i + 1] : "";
        if (is_command && *name != '-')
            continue;
        /* A scalar that was on the device, or is complex, is logged as nan or in brackets. */
        const bool is_unknown = (strstr(name, "alpha") || strstr(name, "beta")) && strpbrk(value, "n([");
        if (g_strv_contains((const char *const[]){"-f", "--function", "rocblas_function", NULL}, name)) {
            wanted = gs_rocblas_function(value, type, &batch_form);
        } else if (strcmp(name, "--outofplace") == 0) {
            add_cell(&call, name, "1");
        } else if (strcmp(name, "-r") == 0 || (gs_shape_column(name) >= 0 && !is_unknown)) {
            add_cell(&call, strcmp(name, "-r") == 0 ? "type" : name, value);
            i++;
        }
    }
    add_cell(&call, "type", type);
    add_cell(&call, "batch_form", batch_form);
    return !wanted || gs_shapes_add_row(shapes, (void *)names->data, (void *)cells->data, names->len, error);
}

bool gs_shapes_count_repeat(GArray *shapes, GHashTable *places, const char *call)
{
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, call));
    if (place > 0)
        g_array_index(shapes, gs_shape, place - 1).calls++;
    return place > 0;
}

bool gs_shapes_note_call(const GArray *shapes, GHashTable *places, const char *call, GError **error)
{
    g_hash_table_insert(places, g_strdup(call), GUINT_TO_POINTER(shapes->len));
    return g_hash_table_size(places) <= MAX_DIFFERENT_CALLS ||
           gs_fail(error, GS_FAULT_INPUT, "the log has more than %d different calls", MAX_DIFFERENT_CALLS);
}

bool gs_is_rocblas_log(const char *text)
{
    return strstr(text, profile_mark) || strstr(text, "rocblas-bench -");
}

GArray *gs_shapes_from_log(const char *path, char *text, GError **error)
{
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(gs_shape));
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* Progress bars end their lines with a bare CR. */
    for (char *end = text; (end = strchr(end, '\r')); end++)
        *end = end[1] == '\n' ? ' ' : '\n';
    size_t number = 0;
    for (char *line; (line = strsep(&text, "\n"));) {
        number++;
        char *const command = strstr(line, bench_mark);
        char *const call = command ? command : strstr(line, profile_mark);
        if (!call)
            continue;
        if (command && gs_shapes_count_repeat(shapes, places, call))
            continue;
        const guint before = shapes->len;
        g_autofree char *key = g_strdup(call);
        if (!add_call(shapes, call, command != NULL, error) ||
            (shapes->len == before + 1 && !gs_shapes_note_call(shapes, places, key, error))) {
            g_prefix_error(error, "%s:%zu: ", path, number);
            return NULL;
        }
    }
    if (shapes->len > 0)
        return g_steal_pointer(&shapes);
    gs_fail(error, GS_FAULT_INPUT, "%s is a rocBLAS log with no GEMM calls", path);
    return NULL;
}
