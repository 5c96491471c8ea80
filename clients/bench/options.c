#include "clients/bench/options.h"

#include <stdio.h>

#include "clients/common/shape_flags.h"

enum { MAX_THREADS = 1024, MAX_SPLIT = 1 << 16, MAX_MILLISECONDS = 600000 };

/* rocblas-bench's other flags, so that its command lines run. */
static const struct {
    const char *name;
    char letter;
    bool has_value;
} idle_flags[] = {
    {"iters", 'i', true},
    {"cold_iters", 'j', true},
    {"b_type", 0, true},
    {"d_type", 0, true},
    {"compute_type", 0, true},
    {"algo", 0, true},
    {"solution_index", 0, true},
    {"flags", 0, true},
    {"math_mode", 0, true},
    {"initialization", 0, true},
    {"workspace", 0, true},
    {"api", 0, true},
    {"flush_batch_count", 0, true},
    {"flush_memory_size", 0, true},
    {"any_stride", 0, false},
    {"atomics_allowed", 0, false},
    {"atomics_not_allowed", 0, false},
    {"log_function_name", 0, false},
    {"log_datatype", 0, false},
};

/* Options as they were typed. */
typedef struct words {
    gs_shape_flags shapes;
    char *class_names, *against, *through, *data, *splits;
    gboolean sample, full;
} words;

/* GLib gives these callbacks no data of ours. */
static bool verify_flag;

static gboolean note_verify(const char *name, const char *value, gpointer data, GError **error)
{
    (void)data;
    verify_flag = !value || strcmp(value, "0") != 0;
    return !value || strlen(value) == 1 ||
           gs_fail(error, GS_FAULT_INPUT, "%s takes 0, 1 or nothing, not '%s'", name, value);
}

static gboolean note_idle(const char *name, const char *value, gpointer data, GError **error)
{
    (void)value, (void)data, (void)error;
    fprintf(stderr, "gemmsmith bench: note: %s has no effect here\n", name);
    return true;
}

static void add_entries(GArray *entries, gs_bench_options *to, words *typed)
{
    const GOptionEntry own[] = {
        {"class", 0, 0, G_OPTION_ARG_STRING, &typed->class_names, "Only the file's shapes of these classes",
         "LIST"},
        {"unseen", 0, 0, G_OPTION_ARG_INT, &to->unseen,
         "Run this many random shapes near the given ones instead", "COUNT"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &to->seed, "Seed of --unseen (default: a fresh one)", "N"},
        {"device", 0, 0, G_OPTION_ARG_STRING, &to->device, GS_DEVICE_HELP, "DEVICE"},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &typed->against,
         "Race openblas, blis, mkl, cublas, rocblas or libraries' paths", "LIST"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &to->threads,
         "CPU threads of every library (default: as gemmsmith's)", "N"},
        {"through", 0, 0, G_OPTION_ARG_STRING, &typed->through, GS_THROUGH_HELP, "WAY"},
        {"pedantic", 0, 0, G_OPTION_ARG_NONE, &to->pedantic, "Use no kernel that emulates its type", NULL},
        {"data", 0, 0, G_OPTION_ARG_STRING, &typed->data, "Random values from -1 (default) or from 0, to 1",
         "signed|positive"},
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &to->milliseconds,
         "Time each library or kernel this long on each shape", "MS"},
        {"verify", 'v', G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, note_verify,
         "Check results: all of one, or a sample where that would take over seconds", NULL},
        {"verify-sample", 0, 0, G_OPTION_ARG_NONE, &typed->sample,
         "The same, with a sample of all but small results", NULL},
        {"verify-full", 0, 0, G_OPTION_ARG_NONE, &typed->full, "The same, never with a sample", NULL},
        {"names", 0, 0, G_OPTION_ARG_NONE, &to->names_kernels, "Name each shape's kernel in the table", NULL},
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &to->csv, "Write a row for each shape and type", "FILE"},
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &to->html, "Write a page with a chart and every figure",
         "FILE"},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &to->pack, GS_PACK_HELP ", and race them", "PACK"},
        {"kernel", 0, 0, G_OPTION_ARG_STRING, &to->kernel, GS_KERNEL_HELP "; race them", "TEXT"},
        {"split", 0, 0, G_OPTION_ARG_STRING, &typed->splits,
         "Race kernels with these splits of k (default: the model's best 3)", "LIST|all"},
        {"every-kernel", 0, 0, G_OPTION_ARG_NONE, &to->every_kernel,
         "Also race kernels that the cost model thinks hopeless", NULL},
        {"top", 0, 0, G_OPTION_ARG_INT, &to->top,
         "List and verify this many of the racing kernels (default 5; 0 for all)", "COUNT"},
        {"ranking-csv", 0, 0, G_OPTION_ARG_FILENAME, &to->ranking_csv, "Write a row for each racing kernel",
         "FILE"},
    };
    gs_shape_flags_add(&typed->shapes, entries);
    g_array_append_vals(entries, own, GS_COUNT(own));
    for (size_t i = 0; i < GS_COUNT(idle_flags); i++) {
        const GOptionEntry entry = {idle_flags[i].name,
                                    idle_flags[i].letter,
                                    G_OPTION_FLAG_HIDDEN |
                                        (idle_flags[i].has_value ? 0 : G_OPTION_FLAG_NO_ARG),
                                    G_OPTION_ARG_CALLBACK,
                                    note_idle,
                                    NULL,
                                    NULL};
        g_array_append_val(entries, entry);
    }
}

static bool keep_classes(GArray *shapes, const char *list, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(list, -1);
    g_auto(GStrv) wanted = g_strsplit(lower, ",", 0);
    guint kept = 0;
    for (guint i = 0; i < shapes->len; i++) {
        g_autofree char *name = g_ascii_strdown(g_array_index(shapes, gs_shape, i).class_name, -1);
        if (g_strv_contains((const char *const *)wanted, name))
            g_array_index(shapes, gs_shape, kept++) = g_array_index(shapes, gs_shape, i);
    }
    g_array_set_size(shapes, kept);
    return kept || gs_fail(error, GS_FAULT_INPUT, "no shape is of the class '%s'", list);
}

static bool read_shapes(gs_bench_options *options, const words *typed, GError **error)
{
    g_autoptr(GArray) given = gs_shape_flags_read(&typed->shapes, "128", error);
    if (!given || (typed->class_names && !keep_classes(given, typed->class_names, error)))
        return false;
    if (options->seed < 0)
        options->seed = g_random_int_range(1, G_MAXINT32);
    g_autoptr(GArray) unseen = gs_shapes_unseen(given, (size_t)options->unseen, (uint32_t)options->seed);
    options->shapes = gs_shapes_with_types(options->unseen ? unseen : given, typed->shapes.types, error);
    return options->shapes;
}

static bool read_splits(gs_bench_options *options, const char *list, GError **error)
{
    options->tries_all_splits = g_ascii_strcasecmp(list, "all") == 0;
    g_auto(GStrv) items = g_strsplit(options->tries_all_splits ? "" : list, ",", 0);
    for (char **item = items; *item; item++) {
        guint64 number;
        if (!g_ascii_string_to_unsigned(*item, 10, 1, MAX_SPLIT, &number, NULL))
            return gs_fail(error, GS_FAULT_INPUT, "--split takes 'all' or numbers from 1 to %d, not '%s'",
                           MAX_SPLIT, *item);
        const uint32_t split = (uint32_t)number;
        g_array_append_val(options->splits, split);
    }
    return true;
}

static bool read_choice(const char *flag, const char *word, const char *usual, const char *other,
                        bool *is_other, GError **error)
{
    *is_other = word && g_ascii_strcasecmp(word, other) == 0;
    return !word || *is_other || g_ascii_strcasecmp(word, usual) == 0 ||
           gs_fail(error, GS_FAULT_INPUT, "--%s is %s or %s, not '%s'", flag, usual, other, word);
}

static bool check_range(const char *flag, double value, double most, GError **error)
{
    return (value >= 0 && value <= most) ||
           gs_fail(error, GS_FAULT_INPUT, "--%s must be from 0 to %.0f", flag, most);
}

static bool check_files_differ(const gs_bench_options *options, const words *typed, GError **error)
{
    const char *const paths[] = {typed->shapes.file, options->pack, options->csv, options->ranking_csv,
                                 options->html};
    for (size_t i = 0; i < GS_COUNT(paths); i++)
        for (size_t j = 0; j < i; j++)
            if (paths[i] && paths[j] && !gs_check_files_differ(paths[i], paths[j], error))
                return false;
    return true;
}

static bool interpret(gs_bench_options *options, const words *typed, GError **error)
{
    bool positive = false;
    if (!gs_through_parse(typed->through, &options->through, error) ||
        !read_choice("data", typed->data, "signed", "positive", &positive, error) ||
        !check_range("threads", options->threads, MAX_THREADS, error) ||
        !check_range("unseen", options->unseen, GS_MAX_SHAPES, error) ||
        !check_range("seed", (double)(options->seed == -1 ? 0 : options->seed), G_MAXUINT32, error) ||
        !check_range("time", options->milliseconds, MAX_MILLISECONDS, error) ||
        !check_range("top", options->top, G_MAXINT, error) || !check_files_differ(options, typed, error) ||
        (typed->splits && !read_splits(options, typed->splits, error)))
        return false;
    options->data = positive ? GS_DATA_POSITIVE : GS_DATA_SIGNED;
    options->verifies = verify_flag || typed->sample || typed->full;
    options->effort = typed->full ? GS_EFFORT_FULL : typed->sample ? GS_EFFORT_SAMPLE : GS_EFFORT_NORMAL;
    options->races_kernels =
        options->pack || options->kernel || options->every_kernel || typed->splits || options->ranking_csv;
    options->peers = g_strsplit(typed->against ? typed->against : "", ",", 0);
    if (g_strv_length(options->peers) > GS_MAX_PEERS)
        return gs_fail(error, GS_FAULT_INPUT, "--against takes at most %d libraries", GS_MAX_PEERS);
    if (options->through && (options->races_kernels || options->pedantic))
        return gs_fail(error, GS_FAULT_INPUT, "--through %s cannot force kernels or a mode",
                       options->through);
    return read_shapes(options, typed, error);
}

bool gs_bench_options_parse(gs_bench_options *options, int argc, char **argv, GError **error)
{
    *options =
        (gs_bench_options){.seed = -1, .top = 5, .splits = g_array_new(false, false, sizeof(uint32_t))};
    words typed = {0};
    verify_flag = false;
    g_autoptr(GArray) entries = g_array_new(true, true, sizeof(GOptionEntry));
    add_entries(entries, options, &typed);
    const bool done = gs_tool_options(argc, argv,
                                      "Times and verifies shapes, from a file or from rocblas-bench's flags, "
                                      "where a size is 128 unless given.",
                                      (const void *)entries->data, error) &&
                      interpret(options, &typed, error);
    char *const texts[] = {typed.class_names, typed.against, typed.through, typed.data, typed.splits};
    for (size_t i = 0; i < GS_COUNT(texts); i++)
        g_free(texts[i]);
    gs_shape_flags_clear(&typed.shapes);
    return done;
}

void gs_bench_options_clear(gs_bench_options *options)
{
    g_clear_pointer(&options->shapes, g_array_unref);
    g_clear_pointer(&options->splits, g_array_unref);
    g_strfreev(options->peers);
    char *const texts[] = {options->device, options->pack,        options->kernel,
                           options->csv,    options->ranking_csv, options->html};
    for (size_t i = 0; i < GS_COUNT(texts); i++)
        g_free(texts[i]);
}
