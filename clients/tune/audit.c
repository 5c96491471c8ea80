/* gemmsmith audit: how near selection comes to the best kernel on shapes that the tuner never saw, and how
 * long it takes. */
#include <math.h>

#include "clients/commands.h"
#include "clients/common/progress.h"
#include "clients/common/timing.h"
#include "clients/gen/support.h"
#include "clients/tune/phases.h"
#include "clients/tune/trial.h"
#include "library/cache.h"
#include "library/device.h"
#include "library/model.h"

enum {
    FINALISTS = 4,
    HOST_MILLISECONDS = 6,
    TIMED_ROUNDS = 5,
    TIMED_SELECTIONS = 20000,
    SEEN_SHAPES = 200,
    MAX_UNSEEN = 100000
};

/* A run is left out when it is predicted to take this many times as long as the selected one. */
static const double hopeless_kernel = 4, hopeless_long_kernel = 2, hopeless_split = 1.4;
static const double long_call = 1000; /* microseconds */

static const double listed_below = 0.9;

/* A rival this far behind in the heats misses the final. One turn says less on a CPU. */
static const double gpu_clear_lead = 1.05, host_clear_lead = 1.3;

typedef struct options {
    char *shapes, *types, *device;
    int unseen, seed;
} options;

typedef struct auditor {
    const gs_target *target;
    gs_pool *pool;
    gs_stopwatch stopwatch;
    GHashTable *loaded; /* kernels that have run */
    gs_workload workload;
} auditor;

static void add_runner(const auditor *self, GArray *runners, gs_solution solution, double expected)
{
    const gs_runner runner = {.contender = gs_contender_forced(self->target, solution), .expected = expected};
    g_array_append_val(runners, runner);
}

/* The selected run comes first. Its rivals are the kernels of the same logic. */
static GArray *list_runners(const auditor *self, const gs_query *query, gs_solution selected)
{
    const gs_traits *const device = &self->target->device->traits;
    const gs_catalog *const catalog = selected.catalog;
    const double own = gs_model_microseconds(selected.kernel, device, query, selected.split);
    GArray *const runners = g_array_new(false, false, sizeof(gs_runner));
    add_runner(self, runners, selected, own);
    for (const gs_kernel *kernel = catalog->kernels;
         kernel < catalog->kernels + catalog->header->kernel_count; kernel++) {
        gs_run runs[GS_MAX_SPLIT_CHOICES];
        const size_t count =
            gs_kernel_accepts(kernel, query) ? gs_model_runs(kernel, device, query, runs) : 0;
        float least = INFINITY;
        for (const gs_run *run = runs; run < runs + count; run++)
            least = fminf(least, run->microseconds);
        const double limit = own * (own < long_call ? hopeless_kernel : hopeless_long_kernel);
        for (const gs_run *run = runs; run < runs + count && least < limit; run++)
            if ((run->microseconds == least ||
                 (own < long_call && run->microseconds < hopeless_split * own)) &&
                (kernel != selected.kernel || run->split != selected.split))
                add_runner(self, runners, (gs_solution){catalog, kernel, run->split}, run->microseconds);
    }
    return runners;
}

static bool take_turns(auditor *self, gs_runner *runners, size_t count, GError **error)
{
    const gemmsmith_problem call = gs_workload_problem(&self->workload, 0);
    for (gs_runner *next = runners; next < runners + count; next++)
        if (g_hash_table_add(self->loaded, GSIZE_TO_POINTER(next->contender.solution.kernel)) &&
            !next->contender.run(&next->contender, &call, 1, error))
            return false;
    for (size_t i = 0; i < count; i += GS_MAX_HEAT)
        if (!gs_stopwatch_heat(&self->stopwatch, &self->workload, runners + i, MIN(count - i, GS_MAX_HEAT),
                               error))
            return false;
    for (gs_runner *next = runners; next < runners + count; next++) {
        if (next->problem) {
            g_propagate_prefixed_error(error, next->problem, "%s: ", next->contender.name);
            return false;
        }
    }
    return true;
}

/* The best of many noisy times is too good, so the leaders are timed afresh. */
static bool hold_final(auditor *self, gs_runner *runners, size_t count, GError **error)
{
    gs_lane lanes[FINALISTS];
    for (size_t i = 0; i < count; i++)
        lanes[i] = (gs_lane){.contender = runners[i].contender};
    if (!gs_race(&self->workload, lanes, count, self->target->runtime ? 1 : HOST_MILLISECONDS, error))
        return false;
    bool all_ran = true;
    for (size_t i = 0; i < count; i++) {
        runners[i].microseconds = lanes[i].microseconds;
        if (all_ran && lanes[i].error) {
            g_propagate_prefixed_error(error, g_steal_pointer(&lanes[i].error),
                                       "%s: ", lanes[i].contender.name);
            all_ran = false;
        }
        g_clear_error(&lanes[i].error);
    }
    return all_ran;
}

static int faster_first(const void *left, const void *right)
{
    const gs_runner *const a = left, *const b = right;
    return (a->microseconds > b->microseconds) - (a->microseconds < b->microseconds);
}

static void print_miss(const gs_shape *shape, const gs_runner *selected, const gs_runner *best)
{
    g_autofree char *description = gs_shape_describe(shape);
    gs_progress_clear();
    printf("%3.0f%%  %s\n", 100 * best->microseconds / selected->microseconds, description);
    for (int i = 0; i < 2; i++) {
        const gs_runner *const runner = i == 0 ? selected : best;
        printf("      %-8s %10.3f us  %s, split %u\n", i == 0 ? "selected" : "best", runner->microseconds,
               runner->contender.name, runner->contender.solution.split);
    }
}

static bool audit_shape(auditor *self, const gs_shape *shape, double *ratio, GError **error)
{
    if (!gs_workload_place(&self->workload, self->pool, shape, error) ||
        !gs_workload_reset(&self->workload, 1, error))
        return false;
    const gemmsmith_problem problem = gs_workload_problem(&self->workload, 0);
    const gs_query query = gs_query_of(self->target->handle, &problem);
    gs_solution selected;
    gs_reason reason;
    if (!gs_tool_status(gs_device_select(self->target->device, &query, &selected, &reason), error))
        return false;
    g_autoptr(GArray) all = list_runners(self, &query, selected);
    gs_runner *const runners = (gs_runner *)all->data;
    if (!take_turns(self, runners, all->len, error))
        return false;
    qsort(runners + 1, all->len - 1, sizeof *runners, faster_first);
    const double clear_lead = self->target->runtime ? gpu_clear_lead : host_clear_lead;
    size_t finalists = 1;
    while (finalists < MIN(all->len, FINALISTS) &&
           runners[finalists].microseconds < clear_lead * runners->microseconds)
        finalists++;
    if (finalists > 1 && !hold_final(self, runners, finalists, error))
        return false;
    const gs_runner *best = runners;
    for (size_t i = 1; i < finalists; i++)
        best = runners[i].microseconds < best->microseconds ? &runners[i] : best;
    *ratio = best->microseconds / runners->microseconds;
    if (*ratio < listed_below)
        print_miss(shape, runners, best);
    return true;
}

static void print_selection_times(const gs_target *target, const GArray *rows, uint32_t seed)
{
    g_autoptr(GArray) shapes = gs_shapes_unseen(rows, TIMED_SELECTIONS, seed);
    g_autofree gs_query *queries = g_new(gs_query, TIMED_SELECTIONS);
    /* A stride mixes the classes, so that the branch predictor has no easy time. */
    for (size_t i = 0; i < TIMED_SELECTIONS; i++)
        queries[i] =
            gs_shape_query(&g_array_index(shapes, gs_shape, i * 7919 % TIMED_SELECTIONS), !target->runtime);
    double fresh = INFINITY, seen = INFINITY;
    for (int round = 0; round < TIMED_ROUNDS; round++) {
        gs_solution solution;
        gs_reason reason;
        const double start = gs_seconds();
        for (size_t i = 0; i < TIMED_SELECTIONS; i++)
            gs_device_select(target->device, &queries[i], &solution, &reason);
        const double middle = gs_seconds();
        for (size_t i = 0; i < TIMED_SELECTIONS; i++) {
            const gs_query *const query = &queries[i % SEEN_SHAPES];
            const gs_cache_key key = gs_cache_key_of(query);
            if (!gs_cache_find(target->device, &key, &solution) &&
                gs_device_select(target->device, query, &solution, &reason) == GEMMSMITH_SUCCESS)
                gs_cache_add(target->device, &key, &solution);
        }
        fresh = fmin(fresh, middle - start);
        seen = fmin(seen, gs_seconds() - middle);
    }
    printf("  Selecting takes %.2f us for a new shape, and %.0f ns for one of %d seen before\n",
           fresh * 1e6 / TIMED_SELECTIONS, seen * 1e9 / TIMED_SELECTIONS, SEEN_SHAPES);
}

static bool audit_type(auditor *self, const options *given, const GArray *rows, GError **error)
{
    g_autoptr(GArray) shapes = gs_shapes_unseen(rows, (size_t)given->unseen, (uint32_t)given->seed);
    const char *const type = gs_types[g_array_index(rows, gs_shape, 0).type].name;
    double logarithms = 0, worst = 1;
    size_t poor = 0;
    for (guint i = 0; i < shapes->len; i++) {
        double ratio;
        gs_progress_show(i, shapes->len, type);
        if (!audit_shape(self, &g_array_index(shapes, gs_shape, i), &ratio, error))
            return false;
        logarithms += log(ratio);
        worst = fmin(worst, ratio);
        poor += ratio < GS_POOR_SELECTION;
    }
    gs_progress_clear();
    printf("%s: %u unseen shapes, seed %d: %.1f%% of the best kernel (%zu under %.0f%%, at worst %.0f%%)\n",
           type, shapes->len, given->seed, 100 * exp(logarithms / shapes->len), poor, 100 * GS_POOR_SELECTION,
           100 * worst);
    print_selection_times(self->target, rows, (uint32_t)given->seed);
    fflush(stdout);
    return true;
}

static bool audit_types(auditor *self, const options *given, const GArray *shapes, GError **error)
{
    for (gemmsmith_type type = 0; type < (gemmsmith_type)GS_INPUT_TYPE_COUNT; type++) {
        g_autoptr(GArray) rows = g_array_new(false, false, sizeof(gs_shape));
        for (guint i = 0; i < shapes->len; i++) {
            const gs_shape row = gs_shape_plain(&g_array_index(shapes, gs_shape, i));
            if (row.type == type && gs_shape_flops(&row) > 0)
                g_array_append_val(rows, row);
        }
        if (rows->len > 0 && !audit_type(self, given, rows, error))
            return false;
    }
    return true;
}

static bool audit(const options *given, GError **error)
{
    if (!given->shapes)
        return gs_fail(error, GS_FAULT_INPUT, "usage: gemmsmith audit --shapes FILE");
    if (given->unseen < 1 || given->unseen > MAX_UNSEEN)
        return gs_fail(error, GS_FAULT_INPUT, "--unseen must be from 1 to %d", MAX_UNSEEN);
    g_autoptr(GArray) rows = gs_shapes_read(given->shapes, error);
    g_autoptr(GArray) shapes = rows ? gs_shapes_with_types(rows, given->types, error) : NULL;
    gs_contenders_set_threads(1);
    g_autoptr(gs_target) target = shapes ? gs_target_open(given->device, error) : NULL;
    if (!target)
        return false;
    if (target->simulated)
        return gs_fail(error, GS_FAULT_INPUT, "the simulator has no timings");
    printf("%s\n", target->device->traits.name);
    g_autoptr(GHashTable) loaded = g_hash_table_new(NULL, NULL);
    auditor self = {.target = target, .pool = gs_pool_new(target, GS_DATA_SIGNED), .loaded = loaded};
    const bool done =
        gs_stopwatch_start(&self.stopwatch, target, error) && audit_types(&self, given, shapes, error);
    gs_stopwatch_end(&self.stopwatch);
    gs_pool_free(self.pool);
    return done;
}

gs_exit gs_audit_command(int argc, char **argv)
{
    options given = {.unseen = 200, .seed = g_random_int_range(0, 1000000)};
    const GOptionEntry entries[] = {
        {"shapes", 0, 0, G_OPTION_ARG_FILENAME, &given.shapes, "The shapes to draw near: CSV, or a log",
         "FILE"},
        {"type", 0, 0, G_OPTION_ARG_STRING, &given.types,
         "Types, such as s,d (default: each shape's own, else s)", "LIST"},
        {"device", 0, 0, G_OPTION_ARG_STRING, &given.device, GS_DEVICE_HELP, "DEVICE"},
        {"unseen", 0, 0, G_OPTION_ARG_INT, &given.unseen, "Shapes to draw for each type (default 200)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &given.seed, "For the draw (default: a fresh one)", "N"},
        {0},
    };
    g_autoptr(GError) error = NULL;
    g_autofree char *stray = NULL;
    if (gs_options_with_file(argc, argv, "Races the selected kernel against the others on unseen shapes.",
                             entries, &stray, &error) &&
        (!stray || gs_fail(&error, GS_FAULT_INPUT, "give the file as --shapes %s", stray)))
        audit(&given, &error);
    g_free(given.shapes);
    g_free(given.types);
    g_free(given.device);
    return gs_tool_exit(argv[0], error);
}
