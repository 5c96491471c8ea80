/* gemmsmith tune: its options, and the order of its phases. */
#include <string.h>

#include "clients/common/target.h"
#include "clients/gen/support.h"
#include "clients/tune/journal.h"
#include "clients/tune/phases.h"

enum { MODELLED_NEIGHBOURS = 3000 }; /* more would teach it nothing */
enum { PREPARE = 1, MEASURE = 2, FINISH = 4 };
enum { MAX_NEIGHBOURS = 60000, MAX_KERNELS = 1000, MAX_RANKS = 4096, MAX_DISTINCT_SHAPES = 50000 };

typedef struct options {
    char *file, *shapes, *types, *folder, *device, *arch, *phase, *against;
    double budget;
    int neighbours, max_kernels;
    gboolean modelled, restart;
} options;

static bool parse_phases(const char *list, unsigned *phases, GError **error)
{
    static const char *const names[] = {"prepare", "measure", "finish"};
    g_auto(GStrv) words = g_strsplit(list ? list : "prepare,measure,finish", ",", -1);
    *phases = 0;
    for (char **word = words; *word; word++) {
        size_t i = 0;
        while (i < GS_COUNT(names) && g_ascii_strcasecmp(g_strstrip(*word), names[i]) != 0)
            i++;
        *phases |= 1u << i;
    }
    return (*phases > 0 && *phases <= (PREPARE | MEASURE | FINISH)) ||
           gs_fail(error, GS_FAULT_INPUT, "--phase takes prepare, measure or finish, not '%s'", list);
}

static bool check_options(const options *given, unsigned phases, GError **error)
{
    if (!given->folder || !(given->shapes || (phases == PREPARE && !given->modelled)))
        return gs_fail(error, GS_FAULT_INPUT, "usage: gemmsmith tune [FILE] --shapes FILE --out DIR");
    if (!(given->budget > 0 && given->budget <= 1e7))
        return gs_fail(error, GS_FAULT_INPUT, "--budget must be above 0, and at most 10000000 seconds");
    if (given->neighbours < 0 || given->neighbours > MAX_NEIGHBOURS)
        return gs_fail(error, GS_FAULT_INPUT, "--neighbours must be from 0 to %d", MAX_NEIGHBOURS);
    if (given->max_kernels < 1 || given->max_kernels > MAX_KERNELS)
        return gs_fail(error, GS_FAULT_INPUT, "--max-kernels must be from 1 to %d", MAX_KERNELS);
    return true;
}

/* Under mpirun or srun, each rank measures a share of the shapes. */
static bool find_rank(gs_tuning *tuning, unsigned phases, GError **error)
{
    static const char *const variables[][2] = {{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
                                               {"PMI_RANK", "PMI_SIZE"},
                                               {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}};
    guint64 rank = 0, ranks = 1;
    for (size_t i = 0; i < GS_COUNT(variables) && ranks == 1; i++) {
        const char *const own = g_getenv(variables[i][0]), *const all = g_getenv(variables[i][1]);
        if (own && all &&
            !(g_ascii_string_to_unsigned(all, 10, 1, MAX_RANKS, &ranks, error) &&
              g_ascii_string_to_unsigned(own, 10, 0, ranks - 1, &rank, error))) {
            g_prefix_error(error, "%s and %s: ", variables[i][0], variables[i][1]);
            return false;
        }
    }
    tuning->rank = (int)rank;
    tuning->ranks = (int)ranks;
    return ranks == 1 || phases == MEASURE ||
           gs_fail(error, GS_FAULT_INPUT,
                   "only --phase measure runs on several ranks; run prepare before it and finish after it");
}

static GArray *read_shapes(const options *given, gs_tuning *tuning, GError **error)
{
    g_autoptr(GArray) rows = gs_shapes_read(given->shapes, error);
    g_autoptr(GArray) shapes = rows ? gs_shapes_with_types(rows, given->types, error) : NULL;
    const size_t distinct = shapes ? gs_count_distinct(shapes) : 0;
    if (distinct > MAX_DISTINCT_SHAPES) {
        gs_fail(error, GS_FAULT_INPUT, "%s has %zu different shapes in these types; the limit is %d",
                given->shapes, distinct, MAX_DISTINCT_SHAPES);
        return NULL;
    }
    for (guint i = 0; shapes && i < shapes->len; i++)
        tuning->types |= 1u << g_array_index(shapes, gs_shape, i).type;
    tuning->shapes = shapes;
    return g_steal_pointer(&shapes);
}

static const char *vendor_of(const options *given, const gs_arch *arch)
{
    static const char *const usual[] = {[GS_VENDOR_AMD] = "rocblas", [GS_VENDOR_NVIDIA] = "cublas"};
    if (given->modelled || (given->against && g_ascii_strcasecmp(given->against, "none") == 0))
        return NULL;
    return given->against ? given->against : usual[arch->vendor];
}

static bool tune(options *given, GError **error)
{
    const bool simulated = given->device && g_ascii_strncasecmp(given->device, "sim:", strlen("sim:")) == 0;
    given->modelled |= simulated;
    gs_tuning tuning = {
        .description = given->file,
        .folder = given->folder,
        .device = given->device,
        .neighbours = given->modelled ? MIN(given->neighbours, MODELLED_NEIGHBOURS) : given->neighbours,
        .max_kernels = given->max_kernels,
        .budget = given->budget,
        .modelled = given->modelled,
    };
    unsigned phases;
    if (!parse_phases(given->phase, &phases, error) || !check_options(given, phases, error) ||
        !find_rank(&tuning, phases, error))
        return false;
    g_autoptr(GArray) shapes = given->shapes ? read_shapes(given, &tuning, error) : NULL;
    if (given->shapes ? !shapes : !gs_types_parse(given->types ? given->types : "s", &tuning.types, error))
        return false;
    const char *const arch = given->arch || !simulated ? given->arch : given->device + strlen("sim:");
    if (!(tuning.arch = arch ? gs_arch_option(arch, error) : gs_tune_probe(&tuning, error)))
        return false;
    tuning.vendor = vendor_of(given, tuning.arch);
    if (!tuning.device && tuning.arch->vendor == GS_VENDOR_CPU)
        tuning.device = "cpu";
    if (tuning.modelled && !simulated)
        phases &= ~(unsigned)MEASURE;
    if (given->restart && tuning.ranks > 1)
        return gs_fail(error, GS_FAULT_INPUT, "give --restart to --phase prepare, not to each rank");
    if (given->restart)
        gs_journal_remove(&tuning);
    return (!(phases & PREPARE) || gs_tune_prepare(&tuning, error)) &&
           (!(phases & MEASURE) || gs_tune_measure(&tuning, error)) &&
           (!(phases & FINISH) || gs_tune_finish(&tuning, error));
}

gs_exit gs_tune_command(int argc, char **argv)
{
    options given = {.budget = 300, .neighbours = 12000, .max_kernels = 64};
    const GOptionEntry entries[] = {
        {"shapes", 0, 0, G_OPTION_ARG_FILENAME, &given.shapes, "The shapes to tune for: CSV, or a log",
         "FILE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &given.folder, "Where results and progress go", "DIR"},
        {"type", 0, 0, G_OPTION_ARG_STRING, &given.types,
         "Types, such as s,d (default: each shape's own, else s)", "LIST"},
        {"device", 0, 0, G_OPTION_ARG_STRING, &given.device, GS_DEVICE_HELP, "DEVICE"},
        {"arch", 0, 0, G_OPTION_ARG_STRING, &given.arch, "The processor (default: the device's)", "ARCH"},
        {"against", 0, 0, G_OPTION_ARG_STRING, &given.against,
         "A library to race, or none (default: cublas or rocblas on a GPU)", "NAME"},
        {"budget", 0, 0, G_OPTION_ARG_DOUBLE, &given.budget, "Time for measuring in this run (default 300)",
         "SECONDS"},
        {"phase", 0, 0, G_OPTION_ARG_STRING, &given.phase, "Some of prepare,measure,finish (default all)",
         "LIST"},
        {"max-kernels", 0, 0, G_OPTION_ARG_INT, &given.max_kernels,
         "Tuned kernels for each type (default 64)", "N"},
        {"neighbours", 0, 0, G_OPTION_ARG_INT, &given.neighbours,
         "At most this many random shapes for each type train the model (default 12000)", "N"},
        {"modelled", 0, 0, G_OPTION_ARG_NONE, &given.modelled, "Choose by the cost model, with no device",
         NULL},
        {"restart", 0, 0, G_OPTION_ARG_NONE, &given.restart, "Forget the measurements of earlier runs", NULL},
        {0},
    };
    g_autoptr(GError) error = NULL;
    if (gs_options_with_file(
            argc, argv,
            "Searches the variants that FILE describes, or else all of gemmsmith's own, and "
            "writes DIR/ARCH.yaml,\na pack and a report. A later run with the same DIR goes on "
            "from where this one stops.",
            entries, &given.file, &error))
        tune(&given, &error);
    char *const texts[] = {given.file,   given.shapes, given.types, given.folder,
                           given.device, given.arch,   given.phase, given.against};
    for (size_t i = 0; i < GS_COUNT(texts); i++)
        g_free(texts[i]);
    return gs_tool_exit(argv[0], error);
}
