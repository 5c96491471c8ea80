/* The chart: for each setting, a row for each shape and a panel of bars for each type. The scale is
 * logarithmic and bars start at 1, so a loss looks as large as the same gain. */
#include <math.h>

#include "clients/bench/report.h"

enum {
    MARGIN = 16,
    CLASS_WIDTH = 64,
    LETTER_WIDTH = 6,
    PANEL_WIDTH = 210,
    VALUE_WIDTH = 44,
    ROW = 16,
    HEADING = 62,
    CLASS_GAP = 6
};

#define INK "#24292f"
#define FAINT "#6e7781"

typedef struct row {
    const char *class_name, *label;
    double ratios[GS_INPUT_TYPE_COUNT]; /* 0 where there is none */
} row;

typedef struct section {
    const char *setting;
    GArray *rows;
    uint32_t types;
    int label_width;  /* with the class */
    double low, high; /* the scale's ends, as powers of two */
} section;

static const char *label_of(const gs_shape *shape)
{
    g_autofree char *call = gs_shape_describe(shape);
    g_auto(GStrv) sizes = g_regex_split_simple("(?<=[0-9])x", strchr(call, ' ') + 1, 0, 0);
    g_autofree char *label = g_strjoinv("\u00d7", sizes);
    return g_intern_string(label);
}

/* Records of one type keep their order, so the row of another type's twin is rarely far from `*next`. */
static row *row_for(section *part, const gs_shape *shape, guint *next)
{
    const row fresh = {.class_name = shape->class_name, .label = label_of(shape)};
    const bool has_other_types = part->types & ~(1U << shape->type);
    for (guint i = 0; has_other_types && i < part->rows->len; i++) {
        const guint at = (*next + i) % part->rows->len;
        row *const old = &g_array_index(part->rows, row, at);
        if (old->label == fresh.label && old->class_name == fresh.class_name &&
            old->ratios[shape->type] == 0) {
            *next = at + 1;
            return old;
        }
    }
    g_array_append_val(part->rows, fresh);
    part->label_width =
        MAX(part->label_width, CLASS_WIDTH + MARGIN + LETTER_WIDTH * (int)g_utf8_strlen(fresh.label, -1));
    return &g_array_index(part->rows, row, part->rows->len - 1);
}

static bool has_ratio(const gs_record *record)
{
    return record->ratio > 0 && isfinite(record->ratio);
}

static section section_of(const GArray *records, const char *setting)
{
    section part = {.setting = setting, .rows = g_array_new(false, false, sizeof(row)), .low = -1, .high = 1};
    guint next = 0;
    for (guint i = 0; i < records->len; i++) {
        const gs_record *const record = &g_array_index(records, gs_record, i);
        if (record->setting != setting || !has_ratio(record))
            continue;
        row_for(&part, &record->shape, &next)->ratios[record->shape.type] = record->ratio;
        part.types |= 1U << record->shape.type;
        part.low = fmin(part.low, floor(log2(record->ratio)));
        part.high = fmax(part.high, ceil(log2(record->ratio)));
    }
    return part;
}

static int panel_left(const section *part, int type)
{
    return MARGIN + part->label_width + PANEL_WIDTH * __builtin_popcount(part->types & ((1U << type) - 1));
}

static double x_of(const section *part, int type, double ratio)
{
    return panel_left(part, type) +
           (log2(ratio) - part->low) / (part->high - part->low) * (PANEL_WIDTH - VALUE_WIDTH);
}

static void draw_row(GString *svg, const section *part, const row *line, int y, bool is_mean)
{
    const char *const weight = is_mean ? "bold" : "normal";
    gs_markup_append(svg, "<text x='%d' y='%d' text-anchor='end' font-weight='%s'>%s</text>\n",
                     MARGIN + part->label_width - 10, y + 12, weight, line->label);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        const double ratio = line->ratios[type];
        if (!(ratio > 0))
            continue;
        const double one = x_of(part, type, 1), end = x_of(part, type, ratio);
        gs_markup_append(svg, "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>", fmin(one, end),
                         y + 2, fmax(fabs(end - one), 1), ROW - 4,
                         ratio < 1 ? "#d1603d"
                         : is_mean ? "#0b4a8b"
                                   : "#3b82c4");
        gs_markup_append(svg, "<text x='%.1f' y='%d' font-weight='%s'>%.2f</text>\n", fmax(one, end) + 4,
                         y + 12, weight, ratio);
    }
}

static row mean_row(const section *part)
{
    row mean = {.label = "geometric mean"};
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        double logs = 0, count = 0;
        for (guint i = 0; i < part->rows->len; i++) {
            const double ratio = g_array_index(part->rows, row, i).ratios[type];
            logs += ratio > 0 ? log(ratio) : 0;
            count += ratio > 0;
        }
        mean.ratios[type] = count > 0 ? exp(logs / count) : 0;
    }
    return mean;
}

static void draw_scales(GString *svg, const section *part, int top, int bottom)
{
    const int step = (int)ceil((part->high - part->low) / 6);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        if (!(part->types >> type & 1))
            continue;
        gs_markup_append(
            svg, "<text x='%.1f' y='%d' font-size='13' font-weight='bold' text-anchor='middle'>%s</text>\n",
            x_of(part, type, 1), top - 22, gs_types[type].name);
        for (int power = (int)part->low / step * step; power <= (int)part->high; power += step) {
            const double x = x_of(part, type, exp2(power));
            gs_markup_append(svg, "<path d='M%.1f %dV%d' stroke='%s'/>", x, top, bottom,
                             power ? "#e4e8ec" : FAINT);
            gs_markup_append(
                svg, "<text x='%.1f' y='%d' text-anchor='middle' fill='" FAINT "'>%s%.0f\u00d7</text>\n", x,
                top - 5, power < 0 ? "1/" : "", exp2(ABS(power)));
        }
    }
}

/* Returns the y below the section. */
static int draw_section(GString *svg, const section *part, int top)
{
    g_autoptr(GString) bars = g_string_new(NULL);
    int y = top + HEADING;
    for (guint i = 0; i < part->rows->len; i++, y += ROW) {
        const row *const line = &g_array_index(part->rows, row, i);
        if (i == 0 || line->class_name != line[-1].class_name) {
            y += i ? CLASS_GAP : 0;
            g_autofree char *name = g_utf8_substring(
                line->class_name, 0, MIN(g_utf8_strlen(line->class_name, -1), CLASS_WIDTH / LETTER_WIDTH));
            gs_markup_append(bars, "<text x='%d' y='%d' fill='" FAINT "'>%s</text>\n", MARGIN, y + 12, name);
        }
        draw_row(bars, part, line, y, false);
    }
    const row mean = mean_row(part);
    draw_row(bars, part, &mean, y + 2 * CLASS_GAP, true);
    y += 2 * CLASS_GAP + ROW;
    gs_markup_append(svg, "<text x='%d' y='%d' font-size='14' font-weight='bold'>%s</text>\n", MARGIN,
                     top + 14, part->setting);
    draw_scales(svg, part, top + HEADING, y);
    g_string_append(svg, bars->str);
    return y + MARGIN;
}

size_t gs_report_chart(GString *svg, const GArray *records)
{
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    int width = 0, height = MARGIN;
    size_t count = 0;
    for (guint i = 0; i < records->len; i++) {
        const gs_record *const record = &g_array_index(records, gs_record, i);
        count += has_ratio(record);
        if (!has_ratio(record) || g_ptr_array_find(drawn, record->setting, NULL))
            continue;
        g_ptr_array_add(drawn, (gpointer)(uintptr_t)record->setting);
        const section part = section_of(records, record->setting);
        height = draw_section(body, &part, height);
        width = MAX(width,
                    MAX(panel_left(&part, GS_INPUT_TYPE_COUNT), 2 * MARGIN + 9 * (int)strlen(part.setting)));
        g_array_unref(part.rows);
    }
    if (count)
        g_string_append_printf(
            svg,
            "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='Helvetica, Arial, sans-serif' font-size='11' fill='" INK "'>\n"
            "<title>How many times as fast gemmsmith is, for each shape</title>\n<rect width='100%%' "
            "height='100%%' fill='white'/>\n%s</svg>\n",
            width, height, width, height, body->str);
    return count;
}
