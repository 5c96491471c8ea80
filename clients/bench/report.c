#include "clients/bench/report.h"

#include <math.h>

void gs_markup_append(GString *markup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(markup, text);
}

static const char *proper_name(const char *peer)
{
    static const char *const names[] = {"OpenBLAS", "BLIS", "MKL", "cuBLAS", "rocBLAS"};
    for (size_t i = 0; i < GS_COUNT(names); i++)
        if (g_ascii_strcasecmp(peer, names[i]) == 0)
            return names[i];
    return g_ascii_strcasecmp(peer, "mkl_rt") == 0 ? "MKL" : peer;
}

const char *gs_report_setting(const char *device, int threads, const char *const *peers, bool unseen)
{
    g_autoptr(GString) text = g_string_new(!peers[0]  ? "Speed"
                                           : peers[1] ? "Speed-up over the best of "
                                                      : "Speed-up over ");
    for (size_t i = 0; peers[i]; i++)
        g_string_append_printf(text, "%s%s",
                               i == 0         ? ""
                               : peers[i + 1] ? ", "
                                              : " and ",
                               proper_name(peers[i]));
    if (*device)
        g_string_append_printf(text, " on %s", device);
    if (threads)
        g_string_append_printf(text, ", %d thread%s", threads, threads == 1 ? "" : "s");
    g_string_append(text, unseen ? ", unseen shapes" : "");
    return g_intern_string(text->str);
}

static void append_figure(GString *page, double value, int digits)
{
    if (isnan(value))
        g_string_append(page, "<td></td>");
    else
        g_string_append_printf(page, "<td class='figure'>%.*g</td>", value >= 1000 ? 15 : digits,
                               value >= 1000 ? round(value) : value);
}

static void append_row(GString *page, const gs_record *record)
{
    g_autofree char *call = gs_shape_describe(&record->shape);
    gs_markup_append(page, "<tr><td>%s</td><td>%s</td>", record->shape.class_name, call);
    append_figure(page, record->microseconds, 4);
    append_figure(page, gs_shape_flops(&record->shape) / record->microseconds / 1e3, 4);
    append_figure(page, record->ratio, 3);
    append_figure(page, record->rms_error, 2);
    gs_markup_append(page, "<td class='%s'>%s</td><td class='kernel'>%s</td></tr>\n",
                     g_ascii_isupper(*record->check) ? "bad" : "good",
                     *record->check ? record->check : "not verified", record->kernel);
}

char *gs_report_page(const GArray *records)
{
    GString *page = g_string_new(
        "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n<title>gemmsmith "
        "results</title>\n<style>\n"
        "body { font: 14px Helvetica, Arial, sans-serif; margin: 2em; color: #24292f; background: white }\n"
        "svg { max-width: 100%; height: auto }\n"
        "table { border-collapse: collapse }\n"
        "th, td { padding: 3px 10px; border-bottom: 1px solid #e4e8ec; text-align: left; white-space: nowrap "
        "}\n"
        ".figure { text-align: right }\n.bad { color: #b3261e; font-weight: bold }\n.kernel { font: 11px "
        "monospace }\n"
        "</style>\n</head>\n<body>\n<h1>gemmsmith results</h1>\n");
    gs_report_chart(page, records);
    gs_report_maps(page, records);
    const gs_record *const all = (const void *)records->data;
    for (guint i = 0; i < records->len; i++) {
        if (i == 0 || all[i].setting != all[i - 1].setting)
            gs_markup_append(page,
                             "<h2>%s</h2>\n<table>\n<tr><th>Class</th><th>Call</th><th "
                             "class='figure'>\u00b5s</th><th class='figure'>GFLOP/s</th>"
                             "<th class='figure'>Speed-up</th><th class='figure'>RMS "
                             "error</th><th>Check</th><th>Kernel</th></tr>\n",
                             all[i].setting);
        if (!all[i].only_mapped)
            append_row(page, &all[i]);
        if (i + 1 == records->len || all[i].setting != all[i + 1].setting)
            g_string_append(page, "</table>\n");
    }
    g_string_append(page, "</body>\n</html>\n");
    return g_string_free(page, false);
}
