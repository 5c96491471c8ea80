/* For each setting and type, two plots on logarithmic axes: a roofline, and a map of the winning kernels. */
#include <math.h>

#include "clients/bench/report.h"

enum {
    LEFT = 56,
    TOP = 30,
    WIDTH = 340,
    HEIGHT = 260,
    PITCH = LEFT + WIDTH + 30,
    FOOT = 44,
    LEGEND_WIDTH = 600
};
enum { ROW = 18, MAX_LABELS = 7 };

static const char *const colours[] = {"#3b82c4", "#d1603d", "#3f9b5b", "#8a5fc0", "#d9a400", "#17a5b0",
                                      "#d45c9e", "#7a5232", "#0b3a6b", "#93bf2e", "#8f1d21", "#f0a07c"};
static const char other_colour[] = "#c3c9d0";

/* Coordinates and their bounds are powers of ten. */
typedef struct plot {
    const char *title, *x_name, *y_name;
    void (*place)(const gs_record *record, double at[2]);
    int left;
    double low[2], high[2];
} plot;

typedef struct tally {
    const char *kernel;
    int wins;
} tally;

static double bytes_of(const gs_shape *shape)
{
    const double m = (double)shape->m, n = (double)shape->n, k = (double)shape->k;
    const double outputs =
        m * n * (shape->beta[0] != 0 ? 2 : 1) * gs_types[gs_shape_output_type(shape)].bytes;
    return ((m + n) * k * gs_types[shape->type].bytes + outputs) * (double)shape->batch;
}

static void place_by_speed(const gs_record *record, double at[2])
{
    at[0] = log10(gs_shape_flops(&record->shape) / bytes_of(&record->shape));
    at[1] = log10(gs_shape_flops(&record->shape) / record->microseconds / 1e3);
}

static void place_by_size(const gs_record *record, double at[2])
{
    at[0] = log10((double)record->shape.m);
    at[1] = log10((double)record->shape.n);
}

static double x_of(const plot *self, double power)
{
    return self->left + (power - self->low[0]) / (self->high[0] - self->low[0]) * WIDTH;
}

static double y_of(const plot *self, double power)
{
    return TOP + HEIGHT - (power - self->low[1]) / (self->high[1] - self->low[1]) * HEIGHT;
}

static void find_bounds(plot *self, const GArray *records)
{
    for (guint i = 0; i < records->len; i++) {
        double at[2];
        self->place(&g_array_index(records, gs_record, i), at);
        for (int axis = 0; axis < 2; axis++) {
            self->low[axis] = fmin(i ? self->low[axis] : INFINITY, floor(at[axis]));
            self->high[axis] = fmax(i ? self->high[axis] : -INFINITY, floor(at[axis]) + 1);
        }
    }
}

static void draw_axes(GString *svg, const plot *self)
{
    for (int axis = 0; axis < 2; axis++) {
        const int step = (int)ceil((self->high[axis] - self->low[axis]) / MAX_LABELS);
        for (int power = (int)self->low[axis]; power <= (int)self->high[axis]; power += step) {
            const double x = axis ? self->left : x_of(self, power),
                         y = axis ? y_of(self, power) : TOP + HEIGHT;
            gs_markup_append(svg,
                             "<path d='M%.1f %.1f%s%d' stroke='#e4e8ec'/>"
                             "<text x='%.1f' y='%.1f' text-anchor='%s' fill='#6e7781'>%g</text>\n",
                             x, y, axis ? "h" : "v", axis ? WIDTH : -HEIGHT, x - (axis ? 4 : 0),
                             y + (axis ? 4 : 14), axis ? "end" : "middle", pow(10, power));
        }
    }
    gs_markup_append(svg,
                     "<text x='%d' y='%d' font-size='13' font-weight='bold'>%s</text>"
                     "<text x='%d' y='%d' text-anchor='middle'>%s</text>"
                     "<text transform='translate(%d %d) rotate(-90)' text-anchor='middle'>%s</text>\n",
                     self->left, TOP - 12, self->title, self->left + WIDTH / 2, TOP + HEIGHT + 32,
                     self->x_name, self->left - LEFT + 10, TOP + HEIGHT / 2, self->y_name);
}

/* The roofs are the highest rates of bytes and of flops among the records, not the device's nominal peaks. */
static void draw_roofs(GString *svg, const plot *self, const GArray *records)
{
    double bandwidth = -INFINITY, speed = -INFINITY;
    for (guint i = 0; i < records->len; i++) {
        double at[2];
        place_by_speed(&g_array_index(records, gs_record, i), at);
        bandwidth = fmax(bandwidth, at[1] - at[0]);
        speed = fmax(speed, at[1]);
    }
    const double start = fmax(self->low[0], self->low[1] - bandwidth);
    gs_markup_append(
        svg,
        "<path d='M%.1f %.1fL%.1f %.1fH%d' fill='none' stroke='#24292f'/>"
        "<text x='%d' y='%d' text-anchor='end' fill='#6e7781'>highest seen: %.1f GB/s, %.1f GFLOP/s</text>\n",
        x_of(self, start), y_of(self, start + bandwidth), x_of(self, speed - bandwidth), y_of(self, speed),
        self->left + WIDTH, self->left + WIDTH - 4, TOP + HEIGHT - 6, pow(10, bandwidth), pow(10, speed));
}

static guint rank_of(const GArray *tallies, const char *kernel)
{
    guint rank = 0;
    while (rank < tallies->len && g_strcmp0(g_array_index(tallies, tally, rank).kernel, kernel) != 0)
        rank++;
    return rank;
}

static int most_wins_first(const void *left, const void *right)
{
    return ((const tally *)right)->wins - ((const tally *)left)->wins;
}

static GArray *count_wins(const GArray *records)
{
    GArray *const tallies = g_array_new(false, false, sizeof(tally));
    for (guint i = 0; i < records->len; i++) {
        const char *const kernel = g_array_index(records, gs_record, i).kernel;
        const guint rank = rank_of(tallies, kernel);
        if (rank == tallies->len)
            g_array_append_vals(tallies, &(tally){.kernel = kernel}, 1);
        g_array_index(tallies, tally, rank).wins++;
    }
    g_array_sort(tallies, most_wins_first);
    return tallies;
}

static const char *colour_of(guint rank)
{
    return rank < GS_COUNT(colours) ? colours[rank] : other_colour;
}

static void draw_points(GString *svg, const plot *self, const GArray *records, const GArray *tallies)
{
    for (guint i = records->len; i-- > 0;) {
        const gs_record *const record = &g_array_index(records, gs_record, i);
        g_autofree char *call = gs_shape_describe(&record->shape);
        double at[2];
        self->place(record, at);
        gs_markup_append(
            svg, "<circle cx='%.1f' cy='%.1f' r='%s' fill='%s' stroke='%s'><title>%s\n%s</title></circle>\n",
            x_of(self, at[0]), y_of(self, at[1]), record->only_mapped ? "2.5" : "4.5",
            colour_of(rank_of(tallies, record->kernel)), record->only_mapped ? "none" : "#24292f", call,
            record->kernel);
    }
}

static void draw_legend(GString *svg, const GArray *tallies)
{
    for (guint rank = 0; rank < MIN(tallies->len, GS_COUNT(colours) + 1); rank++) {
        const tally *const entry = &g_array_index(tallies, tally, rank);
        g_autofree char *label = rank < GS_COUNT(colours)
                                     ? g_strdup_printf("%s (%d)", entry->kernel, entry->wins)
                                     : g_strdup_printf("%u more", tallies->len - rank);
        gs_markup_append(svg, "<circle cx='%d' cy='%u' r='4.5' fill='%s'/><text x='%d' y='%u'>%s</text>\n",
                         2 * PITCH, TOP + rank * ROW, colour_of(rank), 2 * PITCH + 10, TOP + rank * ROW + 4,
                         label);
    }
}

static void draw_maps(GString *svg, const GArray *records)
{
    plot plots[] = {
        {"Roofline", "flops for each byte of the operands", "GFLOP/s", place_by_speed, .left = LEFT},
        {"Which kernel runs where", "m", "n", place_by_size, .left = LEFT + PITCH}};
    g_autoptr(GArray) tallies = count_wins(records);
    const gs_record *const first = &g_array_index(records, gs_record, 0);
    const int width = 2 * PITCH + LEGEND_WIDTH, height = TOP + HEIGHT + FOOT;
    gs_markup_append(
        svg,
        "<h3>%s: %s</h3>\n<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' "
        "viewBox='0 0 %d %d' font-family='Helvetica, Arial, sans-serif' font-size='11' fill='#24292f'>\n",
        gs_types[first->shape.type].name, first->setting, width, height, width, height);
    for (size_t i = 0; i < GS_COUNT(plots); i++) {
        find_bounds(&plots[i], records);
        draw_axes(svg, &plots[i]);
        draw_points(svg, &plots[i], records, tallies);
    }
    draw_roofs(svg, &plots[0], records);
    draw_legend(svg, tallies);
    g_string_append(svg, "</svg>\n");
}

void gs_report_maps(GString *page, const GArray *records)
{
    const gs_record *const all = (const void *)records->data;
    for (guint start = 0, end = 0; start < records->len; start = end) {
        while (end < records->len && all[end].setting == all[start].setting)
            end++;
        for (gemmsmith_type type = 0; (int)type < GS_INPUT_TYPE_COUNT; type++) {
            g_autoptr(GArray) timed = g_array_new(false, false, sizeof(gs_record));
            for (guint i = start; i < end; i++)
                if (all[i].shape.type == type &&
                    isnormal(gs_shape_flops(&all[i].shape) / all[i].microseconds) && all[i].microseconds > 0)
                    g_array_append_val(timed, all[i]);
            if (timed->len > 0)
                draw_maps(page, timed);
        }
    }
}
