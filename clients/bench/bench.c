/* gemmsmith bench */
#include <string.h>

#include "clients/bench/report.h"
#include "clients/bench/sheet.h"
#include "clients/bench/table.h"
#include "clients/common/progress.h"
#include "library/host/host.h"

/* Peers that only run on the CPU decide what "auto" means. rocblas-bench gives a device by its number. */
static char *device_name(const gs_bench_options *options)
{
    if (options->device && g_ascii_isdigit(*options->device))
        return g_strconcat("hip:", options->device, NULL);
    const bool is_auto = !options->device || g_ascii_strcasecmp(options->device, "auto") == 0;
    const bool wants_cpu =
        options->through
            ? strcmp(options->through, "blas") == 0
            : *options->peers && !g_regex_match_simple("(cu|roc)blas", *options->peers, G_REGEX_CASELESS, 0);
    return g_strdup(is_auto && wants_cpu ? "cpu" : options->device);
}

static bool open_peers(gs_bench *bench, GError **error)
{
    for (char **name = bench->options->peers; *name; name++) {
        gs_contender *const peer = &bench->peers[bench->peer_count++];
        if (!gs_contender_peer(peer, bench->target, *name, error))
            return false;
        /* Two builds of one library need columns of their own. */
        for (const gs_contender *other = bench->peers; other < peer; other++) {
            g_autofree char *numbered = g_strdup_printf("%s%zu", peer->name, bench->peer_count);
            peer->name = strcmp(other->name, peer->name) == 0 ? g_intern_string(numbered) : peer->name;
        }
    }
    return true;
}

static bool choose_kernels(gs_bench *bench, GError **error)
{
    bench->catalog = gs_target_catalog(bench->target, bench->options->pack, error);
    if (!bench->catalog)
        return false;
    bench->kernels = gs_kernels_named(bench->catalog, bench->options->kernel, UINT32_MAX);
    return bench->kernels->len ||
           gs_fail(error, GS_FAULT_INPUT, "no kernel of %s matches; 'gemmsmith inspect' lists them",
                   bench->catalog->header->arch);
}

static bool open_bench(gs_bench *bench, GError **error)
{
    const gs_bench_options *const options = bench->options;
    g_autofree char *device = device_name(options);
    bench->target = gs_target_open(device, error);
    if (!bench->target)
        return false;
    const int threads = options->threads ? options->threads : gs_host_threads();
    bench->threads = bench->target->runtime ? 0 : threads;
    /* Beside a GPU only the reference uses threads, and samples are many at once, on one thread each. */
    const bool looks_ahead = bench->target->runtime && options->effort == GS_EFFORT_SAMPLE;
    gs_contenders_set_threads(looks_ahead ? 1 : threads);
    if (options->pedantic)
        gemmsmith_set_math_mode(bench->target->handle, GEMMSMITH_MATH_PEDANTIC);
    bench->pool = gs_pool_new(bench->target, options->data);
    bench->oracle = gs_oracle_new(bench->pool, options->shapes, options->effort, !bench->target->simulated,
                                  looks_ahead ? MAX(threads / 2, 1) : 0);
    bench->own = gs_contender_selected(bench->target);
    return open_peers(bench, error) &&
           (!options->through || gs_contender_dropin(&bench->own, bench->target, options->through, error)) &&
           (!options->races_kernels || choose_kernels(bench, error)) &&
           (!options->verifies || gs_reference_start(error));
}

static void close_bench(gs_bench *bench)
{
    gs_contender_clear(&bench->own);
    for (size_t i = 0; i < bench->peer_count; i++)
        gs_contender_clear(&bench->peers[i]);
    g_clear_pointer(&bench->kernels, g_array_unref);
    g_clear_pointer(&bench->oracle, gs_oracle_free);
    g_clear_pointer(&bench->pool, gs_pool_free);
    g_clear_pointer(&bench->target, gs_target_close);
}

static bool measure_next(const gs_bench *bench, GArray *results, GError **error)
{
    const GArray *const shapes = bench->options->shapes;
    const gs_shape *const shape = &g_array_index(shapes, gs_shape, results->len);
    g_autofree char *call = gs_shape_describe(shape);
    gs_progress_show(results->len, shapes->len, call);
    gs_result result;
    const bool done = gs_measure(bench, results->len, &result, error);
    gs_progress_clear();
    if (!done) {
        g_prefix_error(error, "%s: ", call);
        gs_result_clear(&result);
        return false;
    }
    gs_table_print_row(bench, &result);
    g_array_append_val(results, result);
    return true;
}

static char *page_of(const gs_bench *bench, const GArray *results)
{
    const char *peers[GS_MAX_PEERS + 1] = {0};
    for (size_t i = 0; i < bench->peer_count; i++)
        peers[i] = bench->peers[i].name;
    const char *const setting =
        gs_report_setting(bench->target->device->traits.name, bench->threads, peers, bench->options->unseen);
    g_autoptr(GArray) records = g_array_new(false, false, sizeof(gs_record));
    for (guint i = 0; i < results->len; i++) {
        const gs_result *const result = &g_array_index(results, gs_result, i);
        const gs_score *const own = gs_result_own(result);
        const gs_record record = {.shape = result->shape,
                                  .setting = setting,
                                  .check = gs_check_names[own->check],
                                  .kernel = own->kernel,
                                  .microseconds = own->microseconds,
                                  .ratio = gs_result_ratio(result, own, bench->peer_count, bench->peer_count),
                                  .rms_error = own->rms_error};
        g_array_append_val(records, record);
    }
    return gs_report_page(records);
}

static bool sweep(const gs_bench *bench, GArray *results, GError **error)
{
    g_auto(gs_sheet) sheet = {0};
    g_auto(gs_sheet) ranking = {0};
    g_auto(gs_sheet) page = {0};
    if (!gs_sheet_open(&page, bench->options->html, error) ||
        !gs_sheet_open(&sheet, bench->options->csv, error) ||
        !gs_sheet_open(&ranking, bench->options->ranking_csv, error))
        return false;
    gs_table_print_heading(bench);
    while (results->len < bench->options->shapes->len) {
        if (!measure_next(bench, results, error))
            return false;
        const gs_result *const result = &g_array_index(results, gs_result, results->len - 1);
        if (!gs_sheet_add(&sheet, bench, result, gs_result_own(result), error))
            return false;
        for (guint i = 0; i < result->ranking->len; i++)
            if (!gs_sheet_add(&ranking, bench, result, &g_array_index(result->ranking, gs_score, i), error))
                return false;
    }
    gs_table_print_summary(bench, results);
    g_autofree char *html = page.path ? page_of(bench, results) : NULL;
    return !html || gs_sheet_write(&page, html, error);
}

/* Racing kernels may leave some shapes to others, but the library itself must run every one. */
static gs_exit status_of(const gs_bench *bench, const GArray *results)
{
    guint skipped = 0;
    for (guint i = 0; i < results->len; i++) {
        const gs_result *const result = &g_array_index(results, gs_result, i);
        skipped += gs_result_own(result)->check == GS_CHECK_SKIPPED;
        for (guint j = 0; j < result->ranking->len; j++)
            if (gs_score_is_bad(&g_array_index(result->ranking, gs_score, j)))
                return GS_EXIT_FAILED;
    }
    return skipped > (bench->options->races_kernels ? results->len - 1 : 0) ? GS_EXIT_USAGE : GS_EXIT_DONE;
}

static void clear_result(gpointer result)
{
    gs_result_clear(result);
}

gs_exit gs_bench_command(int argc, char **argv)
{
    g_auto(gs_bench_options) options = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) results = g_array_new(false, false, sizeof(gs_result));
    g_array_set_clear_func(results, clear_result);
    gs_bench bench = {.options = &options};
    const bool done = gs_bench_options_parse(&options, argc, argv, &error) && open_bench(&bench, &error) &&
                      sweep(&bench, results, &error);
    close_bench(&bench);
    return done ? status_of(&bench, results) : gs_tool_exit("bench", error);
}
