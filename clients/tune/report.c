#include <math.h>

#include "clients/bench/report.h"
#include "clients/tune/phases.h"

enum { MOST_MAPPED = 1500 }; /* shapes of a type; more would only make the page heavy */

static void report_shapes(const gs_contest *contest, GString *summary, GString *details)
{
    double speed_ups = 0, shortfalls = 0;
    size_t raced = 0, won = 0, untimed = 0;
    g_string_append_printf(details, "\n%-36s %11s %9s %8s %7s %5s %5s  %s\n", "shape", "us", "GFLOP/s",
                           "speed-up", "of best", "tried", "split", "kernel");
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        const gs_sample *const winner = item->given ? gs_case_winner(item) : NULL;
        untimed += item->given && !winner;
        if (!winner)
            continue;
        const gs_sample *const incumbent = gs_case_incumbent(item);
        const double speed_up = incumbent ? incumbent->microseconds / winner->microseconds : NAN;
        const double of_best = gs_case_best(item, false)->microseconds / winner->microseconds;
        g_autofree char *description = gs_shape_describe(&item->shape);
        g_autofree char *ratio = incumbent ? g_strdup_printf("%.2f", speed_up) : g_strdup("-");
        g_string_append_printf(
            details, "%-36s %11.3f %9.1f %8s %6.0f%% %5u %5u  %s\n", description, winner->microseconds,
            gs_shape_flops(&item->shape) / winner->microseconds * 1e-3, ratio, 100 * of_best,
            item->samples->len, winner->split, winner->candidate->build->kernel.name);
        speed_ups += incumbent ? log(speed_up) : 0;
        shortfalls += log(of_best);
        raced += incumbent != NULL;
        won++;
    }
    g_string_append_printf(summary, "  %zu given shapes", won);
    if (won > 0)
        g_string_append_printf(summary, ": %.1f%% of the best candidate",
                               100 * exp(shortfalls / (double)won));
    if (raced > 0)
        g_string_append_printf(summary, ", %.2f times the built-in kernel", exp(speed_ups / (double)raced));
    if (untimed > 0)
        g_string_append_printf(summary, "; %zu more have no entry", untimed);
    g_string_append_c(summary, '\n');
}

static void report_vendor(const gs_contest *contest, GString *summary, GString *details)
{
    double logarithms = 0;
    size_t raced = 0, lost = 0;
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        const gs_sample *const winner = gs_case_winner(item);
        if (!winner || !(item->vendor_microseconds > 0))
            continue;
        const double ratio = item->vendor_microseconds / winner->microseconds;
        raced++;
        logarithms += log(ratio);
        if (gs_case_is_lost(item)) {
            g_autofree char *description = gs_shape_describe(&item->shape);
            g_string_append_printf(details, "The other library wins %s: ours has %.2f times its speed\n",
                                   description, ratio);
            lost++;
        }
    }
    if (raced > 0)
        g_string_append_printf(summary, "  %zu raced shapes: %.2f times the other library, which wins %zu\n",
                               raced, exp(logarithms / (double)raced), lost);
}

static void report_kernels(const gs_contest *contest, GString *details)
{
    g_string_append_printf(details, "\n%5s %7s  %s\n", "wins", "timings", "kernel");
    for (guint i = 0; i < contest->candidates->len; i++) {
        const gs_candidate *const candidate = contest->candidates->pdata[i];
        size_t wins = 0;
        for (guint j = 0; j < contest->cases->len && candidate->chosen; j++) {
            const gs_sample *const winner = gs_case_winner(contest->cases->pdata[j]);
            wins += winner && winner->candidate == candidate;
        }
        if (candidate->chosen)
            g_string_append_printf(details, "%5zu %7zu  %s\n", wins, candidate->sample_count,
                                   candidate->build->kernel.name);
    }
    for (guint i = 0; i < contest->candidates->len; i++) {
        const gs_candidate *const candidate = contest->candidates->pdata[i];
        if (candidate->fault)
            g_string_append_printf(details, "Barred %s: %s\n", candidate->build->kernel.name,
                                   candidate->fault);
    }
}

static void add_records(const gs_contest *contest, GArray *records)
{
    const char *const setting = gs_report_setting(contest->device->name, contest->on_host,
                                                  (const char *const[]){"the built-in kernel", NULL}, false);
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        const gs_sample *const winner = gs_case_winner(item), *const incumbent = gs_case_incumbent(item);
        if (!winner || (!item->given && i >= MOST_MAPPED))
            continue;
        const gs_record record = {
            .shape = item->shape,
            .setting = setting,
            .check = winner->checked ? "sampled" : "",
            .kernel = winner->candidate->build->kernel.name,
            .microseconds = winner->microseconds,
            .ratio = incumbent ? incumbent->microseconds / winner->microseconds : NAN,
            .rms_error = NAN,
            .only_mapped = !item->given,
        };
        g_array_append_val(records, record);
    }
}

void gs_contest_report(const gs_contest *contest, const gs_forecast *forecast, const gs_tune_report *report)
{
    GString *const summary = report->summary, *const details = report->details;
    size_t chosen = 0, barred = 0;
    for (guint i = 0; i < contest->candidates->len; i++) {
        const gs_candidate *const candidate = contest->candidates->pdata[i];
        chosen += candidate->chosen;
        barred += candidate->fault != NULL;
    }
    g_string_append_printf(summary, "%s: %zu kernels chosen of %u, %zu barred\n",
                           gs_types[contest->type].name, chosen, contest->candidates->len, barred);
    report_shapes(contest, summary, details);
    report_vendor(contest, summary, details);
    if (forecast->cases > 0)
        g_string_append_printf(
            summary,
            "  %zu held-out shapes: %.1f%% of the best chosen kernel (%zu under %.0f%%, at worst %.0f%%), "
            "%.1f%% of the best candidate\n",
            forecast->cases, 100 * forecast->of_chosen, forecast->poor, 100 * GS_POOR_SELECTION,
            100 * forecast->worst, 100 * forecast->of_all);
    if (forecast->untimed > 0)
        g_string_append_printf(summary, "  %zu more selected a kernel or split that was not timed there\n",
                               forecast->untimed);
    if (contest->borrows)
        g_string_append(summary, "  The costs are fitted to the timings of bf16's twin kernels\n");
    report_kernels(contest, details);
    add_records(contest, report->records);
}
