#include "clients/run/summary.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 5 };

typedef struct total {
    const gs_tally_row *row; /* the first one of those summed */
    uint64_t calls;
    double flops;
} total;

static void add(total *sum, total part)
{
    sum->calls += part.calls;
    sum->flops += part.flops;
}

static int heaviest_first(const void *left, const void *right)
{
    const total *const a = left, *const b = right;
    if (a->flops != b->flops)
        return a->flops > b->flops ? -1 : 1;
    return (a->calls < b->calls) - (a->calls > b->calls);
}

/* The programs could write to the tally, so nothing in it is taken on trust. */
static GArray *collect_shapes(const gs_tally *tally)
{
    GArray *const shapes = g_array_new(false, false, sizeof(total));
    for (const gs_tally_row *row = tally->rows; row < tally->rows + GS_TALLY_ROWS; row++) {
        uint64_t calls = 0;
        for (size_t i = 0; row->key && i < GS_TALLY_COUNTERS; i++)
            calls += row->counters[i].calls;
        const total shape = {row, calls, gs_tally_flops(row) * (double)calls};
        if (shape.calls > 0 && row->fate < GS_FATE_COUNT && MAX(row->trans_a, row->trans_b) <= GEMMSMITH_OP_C)
            g_array_append_val(shapes, shape);
    }
    g_array_sort(shapes, heaviest_first);
    return shapes;
}

static void print_total(FILE *stream, const char *name, total sum, double all_flops)
{
    fprintf(stream, "  %-26s %10" PRIu64 " call%s %6.1f%%", name, sum.calls, sum.calls == 1 ? " " : "s",
            all_flops > 0 ? 100 * sum.flops / all_flops : 0);
}

static void print_reasons(FILE *stream, const GArray *shapes, gs_fate fate, double all_flops)
{
    g_autoptr(GArray) reasons = g_array_new(false, false, sizeof(total));
    for (guint i = 0; i < shapes->len; i++) {
        const total shape = g_array_index(shapes, total, i);
        if (shape.row->fate != fate)
            continue;
        guint at = 0;
        while (at < reasons->len && strncmp(g_array_index(reasons, total, at).row->reason, shape.row->reason,
                                            GS_TALLY_TEXT_SIZE) != 0)
            at++;
        if (at < reasons->len)
            add(&g_array_index(reasons, total, at), shape);
        else
            g_array_append_val(reasons, shape);
    }
    g_array_sort(reasons, heaviest_first);
    for (guint i = 0; i < MIN(reasons->len, MOST_LINES); i++) {
        const total reason = g_array_index(reasons, total, i);
        print_total(stream, "", reason, all_flops);
        fprintf(stream, "  %.*s\n", GS_TALLY_TEXT_SIZE, reason.row->reason);
    }
}

static void print_shapes(FILE *stream, const GArray *shapes, double all_flops)
{
    for (guint i = 0; i < MIN(shapes->len, MOST_LINES) && g_array_index(shapes, total, i).flops > 0; i++) {
        const total shape = g_array_index(shapes, total, i);
        const gs_tally_row *const row = shape.row;
        g_autoptr(GString) name = g_string_new(NULL);
        g_string_printf(name, "%s %c%c %" PRId64 "x%" PRId64 "x%" PRId64,
                        row->type < GS_TYPE_COUNT ? gs_types[row->type].letter : "?", "NTC"[row->trans_a],
                        "NTC"[row->trans_b], row->m, row->n, row->k);
        if (row->batch > 1)
            g_string_append_printf(name, " x%" PRId64, row->batch);
        fputs(i == 0 ? "The heaviest shapes (type, transposes, m x n x k, batch):\n" : "", stream);
        print_total(stream, name->str, shape, all_flops);
        fprintf(stream, "  %s\n", gs_fate_names[row->fate]);
    }
}

void gs_summary_print(FILE *stream, const gs_tally *tally)
{
    g_autoptr(GArray) shapes = collect_shapes(tally);
    total fates[GS_FATE_COUNT], all = {0};
    for (gs_fate fate = 0; fate < GS_FATE_COUNT; fate++) {
        fates[fate] = (total){NULL, tally->other_calls[fate], 1000 * (double)tally->other_kiloflops[fate]};
        for (guint i = 0; i < shapes->len; i++)
            if (g_array_index(shapes, total, i).row->fate == fate)
                add(&fates[fate], g_array_index(shapes, total, i));
        add(&all, fates[fate]);
    }
    if (all.calls == 0) {
        fputs("gemmsmith run: saw no GEMM call. The program made none, or has its BLAS linked in statically, "
              "or\n"
              "multiplies with kernels of its own.\n",
              stream);
        return;
    }
    fprintf(stream, "gemmsmith run: %.4g GFLOP in all. The calls, and their share of that arithmetic:\n",
            all.flops / 1e9);
    for (gs_fate fate = 0; fate < GS_FATE_COUNT; fate++) {
        if (fate == GS_FATE_REFUSED && fates[fate].calls == 0)
            continue;
        print_total(stream, gs_fate_names[fate], fates[fate], all.flops);
        fputc('\n', stream);
        if (fate != GS_FATE_SERVED)
            print_reasons(stream, shapes, fate, all.flops);
    }
    print_shapes(stream, shapes, all.flops);
    for (size_t i = 0; i < GS_TALLY_DEVICES && tally->devices[i].key; i++)
        fprintf(stream, "%.*s.\n", (int)sizeof tally->devices[i].text, tally->devices[i].text);
}
