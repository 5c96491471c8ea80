/* Reads shape files as spreadsheets and editors save them. */
#include <csv.h>

#include "clients/common/shape.h"
#include "clients/common/shape_row.h"

enum {
    MAX_FILE_BYTES = 128 << 20,
    MAX_CONVERTED_BYTES = 32 << 20,
    MAX_ROW_BYTES = 1 << 20,
    MAX_LINES = 4000000,
    MAX_TITLE_ROWS = 100
};

typedef struct reader {
    GArray *shapes;
    gs_row_observer *observer;
    void *observer_data;
    GPtrArray *names; /* null until the header is found */
    GPtrArray *cells;
    GHashTable *logged; /* in a log of calls: from a row's text to its shape's index plus 1 */
    size_t line, rows, row_bytes;
    GError *error;
} reader;

static void add_cell(void *text, size_t length, void *data)
{
    const reader *const self = data;
    g_ptr_array_add(self->cells, g_strstrip(g_strndup(text ? text : "", length)));
}

/* Whether the row names m, n and k. `repeated` gets a column that it names twice. */
static bool is_header(const GPtrArray *cells, const char **repeated)
{
    const uint32_t required = (1U << GS_REQUIRED_COLUMNS) - 1;
    uint32_t seen = 0;
    for (guint i = 0; i < cells->len; i++) {
        const int column = gs_shape_column(cells->pdata[i]);
        if (column >= 0 && seen >> column & 1)
            *repeated = cells->pdata[i];
        seen |= column >= 0 ? 1U << column : 0;
    }
    return (seen & required) == required;
}

static void add_shapes(reader *self)
{
    const char *const *const names = (void *)self->names->pdata;
    const char *const *const cells = (void *)self->cells->pdata;
    if (gs_shapes_add_row(self->shapes, names, cells, self->cells->len, &self->error) && self->observer)
        self->observer(&g_array_index(self->shapes, gs_shape, self->shapes->len - 1), names, cells,
                       self->cells->len, self->observer_data);
}

/* A program repeats a few calls very often. */
static void add_logged_call(reader *self)
{
    g_autoptr(GString) row = g_string_new(NULL);
    for (guint i = 0; i < self->cells->len; i++)
        g_string_append_c(g_string_append(row, self->cells->pdata[i]), ',');
    if (gs_shapes_count_repeat(self->shapes, self->logged, row->str))
        return;
    const guint before = self->shapes->len;
    add_shapes(self);
    if (!self->error && self->shapes->len == before + 1)
        gs_shapes_note_call(self->shapes, self->logged, row->str, &self->error);
}

/* The label of a row that sums up the others, or null. */
static const char *total_label(const GPtrArray *cells)
{
    static const char *const labels[] = {"total", "totals",  "grand total", "subtotal",
                                         "sum",   "average", NULL};
    char *const *first = (void *)cells->pdata;
    while (!**first)
        first++;
    g_autofree char *word = g_ascii_strdown(*first, (gssize)strcspn(*first, ":"));
    return g_strv_contains(labels, word) ? *first : NULL;
}

static void take_header(reader *self)
{
    g_clear_pointer(&self->names, g_ptr_array_unref);
    g_clear_pointer(&self->logged, g_hash_table_unref);
    self->names = self->cells;
    self->cells = g_ptr_array_new_with_free_func(g_free);
    /* Only GEMMSMITH_LOG writes this column. */
    if (g_ptr_array_find_with_equal_func(self->names, "fate", g_str_equal, NULL))
        self->logged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void take_row(reader *self)
{
    const char *const total = total_label(self->cells);
    if (self->cells->len > self->names->len)
        gs_fail(&self->error, GS_FAULT_INPUT, "the row has %u cells, but the header names %u",
                self->cells->len, self->names->len);
    else if (total)
        gs_fail(&self->error, GS_FAULT_INPUT,
                "the row '%.60s' seems to sum up the others: delete it, or rename it if it is a shape",
                total);
    else if (self->logged)
        add_logged_call(self);
    else
        add_shapes(self);
}

/* What a spreadsheet leaves of a failed formula is no comment: #DIV/0!, #NAME?, #N/A, or their like in
 * another language. */
static bool starts_comment(const char *cell)
{
    static const char *const not_available[] = {"#N/A", "#N/B", "#N/D", "#NV", NULL};
    const size_t length = strcspn(cell, " abcdefghijklmnopqrstuvwxyz");
    const bool exclaims = length > 2 && !cell[length] && strchr("!?", cell[length - 1]);
    return *cell == '#' && !exclaims && !g_strv_contains(not_available, cell);
}

static void use_row(reader *self)
{
    GPtrArray *const cells = self->cells;
    while (cells->len && !*(char *)cells->pdata[cells->len - 1])
        g_ptr_array_remove_index(cells, cells->len - 1);
    /* Where the first column is the class, a whole row that starts with # has a class such as "#1". */
    const bool may_be_class = self->names && cells->len > GS_REQUIRED_COLUMNS &&
                              gs_shape_column(self->names->pdata[0]) == gs_shape_column("class");
    if (!cells->len || (starts_comment(cells->pdata[0]) && !may_be_class))
        return;
    self->rows++;
    const char *repeated = NULL;
    if (is_header(cells, &repeated)) {
        if (repeated)
            gs_fail(&self->error, GS_FAULT_INPUT, "the column %s is there twice", repeated);
        take_header(self);
    } else if (self->names) {
        take_row(self);
    }
}

static void end_row(int terminator, void *data)
{
    (void)terminator;
    reader *const self = data;
    if (!self->error)
        use_row(self);
    self->row_bytes = 0;
    g_ptr_array_set_size(self->cells, 0);
}

/* The bytes of the line end that `text` starts with. */
static size_t line_end_bytes(const char *text)
{
    const size_t bytes = *text == '\r';
    return bytes + (text[bytes] == '\n');
}

/* The lines with a digit, comments aside. Counting them costs far less than reading them. */
static size_t count_rows(const char *text)
{
    size_t rows = 0;
    while (*(text += strspn(text, "\r\n")) && rows <= GS_MAX_SHAPES) {
        const size_t length = strcspn(text, "\r\n");
        rows += *text != '#' && strcspn(text, "0123456789\r\n") < length;
        text += length;
    }
    return rows;
}

static void parse(reader *self, const char *text, unsigned char separator)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    self->line = self->rows = self->row_bytes = 0;
    bool well_quoted = true;
    while (*text && well_quoted && !self->error && (self->names || self->rows < MAX_TITLE_ROWS)) {
        size_t length = strcspn(text, "\r\n");
        length += line_end_bytes(text + length);
        self->line++;
        const bool had_header = self->names;
        well_quoted = csv_parse(&parser, text, length, add_cell, end_row, self) == length;
        text += length;
        /* Only an open quotation makes a row of many lines. */
        self->row_bytes += length;
        well_quoted = well_quoted && self->row_bytes <= 2 * (size_t)MAX_ROW_BYTES;
        if (!had_header && self->names && !self->logged && !self->error)
            gs_shapes_check_count((double)count_rows(text), &self->error);
        /* A title may hold anything. */
        if (!well_quoted && !self->names) {
            csv_fini(&parser, NULL, NULL, NULL);
            g_ptr_array_set_size(self->cells, 0);
            self->row_bytes = 0;
            well_quoted = true;
        }
    }
    well_quoted = well_quoted && csv_fini(&parser, add_cell, end_row, self) == 0;
    if (!well_quoted && self->names && !self->error)
        gs_fail(&self->error, GS_FAULT_INPUT, "a quotation mark is out of place or never closed");
    g_ptr_array_set_size(self->cells, 0);
    csv_free(&parser);
}

/* As UTF-8 with no byte-order mark. Text that is so already is not copied. */
static char *read_text(const char *path, GError **error)
{
    GBytes *const content = gs_read_file(path, MAX_FILE_BYTES, error);
    if (!content)
        return NULL;
    gsize length;
    g_autofree char *bytes = g_bytes_unref_to_data(content, &length);
    bytes = g_realloc(bytes, length + 1);
    bytes[length] = '\0';
    const bool is_utf8 = g_utf8_validate_len(bytes, length, NULL);
    if (!is_utf8 && length > MAX_CONVERTED_BYTES) {
        gs_fail(error, GS_FAULT_INPUT, "%s has more than %d MiB, and must then be UTF-8 text", path,
                MAX_CONVERTED_BYTES >> 20);
        return NULL;
    }
    char *text = NULL;
    if (g_str_has_prefix(bytes, "\xff\xfe") || g_str_has_prefix(bytes, "\xfe\xff"))
        text = g_convert(bytes, (gssize)length, "UTF-8", "UTF-16", NULL, NULL, NULL);
    else if (strlen(bytes) == length)
        text = is_utf8 ? g_steal_pointer(&bytes) : g_utf8_make_valid(bytes, -1);
    if (!text)
        gs_fail(error, GS_FAULT_INPUT, "%s is not text: save it as CSV", path);
    else if (strncmp(text, "\xef\xbb\xbf", 3) == 0)
        memmove(text, text + 3, strlen(text + 3) + 1);
    return text;
}

static bool check_lines(const char *path, const char *text, GError **error)
{
    for (size_t line = 1; *text; line++) {
        const size_t length = strcspn(text, "\r\n");
        if (length > MAX_ROW_BYTES)
            return gs_fail(error, GS_FAULT_INPUT, "%s:%zu: the line is longer than %d MiB", path, line,
                           MAX_ROW_BYTES >> 20);
        if (line > MAX_LINES)
            return gs_fail(error, GS_FAULT_INPUT, "%s has more than %d lines", path, MAX_LINES);
        text += length + line_end_bytes(text + length);
    }
    return true;
}

GArray *gs_shapes_read(const char *path, GError **error)
{
    return gs_shapes_read_rows(path, NULL, NULL, error);
}

GArray *gs_shapes_read_rows(const char *path, gs_row_observer *observer, void *data, GError **error)
{
    g_autofree char *text = read_text(path, error);
    if (!text || !check_lines(path, text, error))
        return NULL;
    if (gs_is_rocblas_log(text))
        return gs_shapes_from_log(path, text, error);
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(gs_shape));
    reader self = {.shapes = shapes,
                   .observer = observer,
                   .observer_data = data,
                   .cells = g_ptr_array_new_with_free_func(g_free)};
    for (const char *separator = ",;\t|"; *separator && !self.names; separator++)
        parse(&self, text, (unsigned char)*separator);
    g_ptr_array_unref(self.cells);
    g_clear_pointer(&self.logged, g_hash_table_unref);
    g_autoptr(GPtrArray) names = self.names;
    if (self.error)
        g_propagate_prefixed_error(error, self.error, "%s:%zu: ", path, self.line);
    else if (!names)
        gs_fail(error, GS_FAULT_INPUT,
                "%s has no header line that names m, n and k, with commas, semicolons or tabs between", path);
    else if (!shapes->len)
        gs_fail(error, GS_FAULT_INPUT, "%s has a header but no shapes", path);
    else
        return g_steal_pointer(&shapes);
    return NULL;
}
