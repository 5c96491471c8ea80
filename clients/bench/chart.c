/* gemmsmith chart: draws the CSV files that bench wrote. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "clients/bench/report.h"

typedef struct cells {
    const char *const *names, *const *texts;
    size_t count;
} cells;

static const char *text_of(const cells *row, const char *name)
{
    for (size_t i = 0; i < row->count; i++)
        if (g_ascii_strcasecmp(row->names[i], name) == 0)
            return g_intern_string(row->texts[i]);
    return "";
}

static double number_of(const cells *row, const char *name)
{
    const char *const text = text_of(row, name);
    char *end;
    const double value = g_ascii_strtod(text, &end);
    return *text && !*end ? value : NAN;
}

static void add_record(const gs_shape *shape, const char *const *names, const char *const *texts,
                       size_t count, void *records)
{
    const cells row = {names, texts, count};
    gs_record record = {.shape = *shape,
                        .check = text_of(&row, "check"),
                        .kernel = text_of(&row, "kernel"),
                        .microseconds = number_of(&row, "us"),
                        .ratio = NAN,
                        .rms_error = number_of(&row, "rms_error")};
    g_autoptr(GPtrArray) peers = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++) {
        if (g_str_has_suffix(names[i], "_ratio")) {
            record.ratio = fmin(record.ratio, number_of(&row, names[i]));
            g_ptr_array_add(peers, g_strndup(names[i], strlen(names[i]) - strlen("_ratio")));
        }
    }
    g_ptr_array_add(peers, NULL);
    const int threads = (int)fmin(fmax(number_of(&row, "threads"), 0), G_MAXINT);
    record.setting =
        gs_report_setting(text_of(&row, "device"), threads, (void *)peers->pdata, *text_of(&row, "seed"));
    g_array_append_val(records, record);
}

static bool draw(char **paths, const char *out, GError **error)
{
    const bool is_page = out && g_str_has_suffix(out, ".html");
    if (!paths || !out || !(is_page || g_str_has_suffix(out, ".svg")))
        return gs_fail(error, GS_FAULT_INPUT,
                       "name CSV files from bench, and with --out a .svg or .html file");
    g_autoptr(GArray) records = g_array_new(false, false, sizeof(gs_record));
    for (; *paths; paths++) {
        g_autoptr(GArray) shapes = gs_check_files_differ(*paths, out, error)
                                       ? gs_shapes_read_rows(*paths, add_record, records, error)
                                       : NULL;
        if (!shapes)
            return false;
    }
    g_autoptr(GString) svg = g_string_new(NULL);
    const size_t drawn = gs_report_chart(svg, records);
    if (!is_page && !drawn)
        return gs_fail(error, GS_FAULT_INPUT, "no row has a ratio: run bench with --against and --csv");
    if (!is_page && drawn < records->len)
        fprintf(stderr, "gemmsmith chart: note: rows without a ratio, left out: %zu\n", records->len - drawn);
    g_autofree char *page = is_page ? gs_report_page(records) : NULL;
    return g_file_set_contents(out, is_page ? page : svg->str, -1, error);
}

gs_exit gs_chart_command(int argc, char **argv)
{
    g_auto(GStrv) paths = NULL;
    g_autofree char *out = NULL;
    const GOptionEntry entries[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out,
         "The chart (.svg), or a page with the chart and all figures (.html)", "FILE"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, "RESULTS.csv..."},
        {0},
    };
    g_autoptr(GError) error = NULL;
    const bool done =
        gs_tool_options(argc, argv, "Draws each shape's speed-up, from the files of 'bench --csv'.", entries,
                        &error) &&
        draw(paths, out, &error);
    return done ? GS_EXIT_DONE : gs_tool_exit("chart", error);
}
