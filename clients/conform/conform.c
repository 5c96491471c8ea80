/* gemmsmith conform. The kernels run in a child process: a crash, a hang or a lost GPU context ends only that
 * child, and the next one starts at the following kernel. */
#include <malloc.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/common/element.h"
#include "clients/common/progress.h"
#include "clients/common/reference.h"
#include "clients/conform/trial.h"
#include "library/host/host.h"

enum { MAX_CASES = 1000000, NO_CASE = -1 };

typedef struct options {
    char *device, *pack, *kernel, *types, *against;
    uint32_t type_mask;
    double share;
    int seed, cases, only_case, timeout;
    gboolean verbose;
} options;

/* What outlives a child. */
typedef struct ledger {
    uint32_t next; /* the kernel being tried, among those chosen */
    int passed, failed, cases;
    volatile int running;
    bool finished;
    char kernel[GS_NAME_SIZE], device[GS_NAME_SIZE];
} ledger;

static bool parse_options(options *given, int argc, char **argv, GError **error)
{
    *given = (options){.share = 1, .seed = 1, .only_case = NO_CASE, .timeout = -1, .type_mask = UINT32_MAX};
    const GOptionEntry entries[] = {
        {"device", 0, 0, G_OPTION_ARG_STRING, &given->device, GS_DEVICE_HELP, "DEVICE"},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &given->pack, GS_PACK_HELP, "PACK"},
        {"kernel", 0, 0, G_OPTION_ARG_STRING, &given->kernel, GS_KERNEL_HELP, "TEXT"},
        {"type", 0, 0, G_OPTION_ARG_STRING, &given->types, "Only kernels of these types: s,d,h,b,c,z,i8",
         "LIST"},
        {"share", 0, 0, G_OPTION_ARG_DOUBLE, &given->share,
         "Only this share of the kernels, chosen by the seed", "0.25"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &given->seed, "Seed of the cases (default 1)", "N"},
        {"cases", 0, 0, G_OPTION_ARG_INT, &given->cases,
         "Cases for each kernel (default 48; 16 in the simulator)", "N"},
        {"case", 0, 0, G_OPTION_ARG_INT, &given->only_case, "Run only this case, and in this process", "N"},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &given->against,
         "Compare emulating kernels' RMS error with this library's, not pedantic mode's", "LIBRARY"},
        {"timeout", 0, 0, G_OPTION_ARG_INT, &given->timeout,
         "Give up on a call after this long (default 10 on a GPU, else 120; 0 never)", "SECONDS"},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &given->verbose, "Name the kernels that pass too", NULL},
        {0},
    };
    if (!gs_tool_options(argc, argv,
                         "Forces each kernel in turn through seeded random calls, and holds the results to "
                         "the accuracy rules.",
                         entries, error))
        return false;
    if (!(given->share > 0 && given->share <= 1))
        return gs_fail(error, GS_FAULT_INPUT, "--share must be above 0 and at most 1");
    if (given->cases < 0 || given->cases > MAX_CASES || given->only_case < NO_CASE ||
        given->only_case > MAX_CASES)
        return gs_fail(error, GS_FAULT_INPUT, "--cases and --case must be from 0 to %d", MAX_CASES);
    return !given->types || gs_types_parse(given->types, &given->type_mask, error);
}

static void append_option(GString *command, const char *name, const char *value)
{
    g_autofree char *quoted = value ? g_shell_quote(value) : NULL;
    if (value)
        g_string_append_printf(command, " --%s %s", name, quoted);
}

static void report_failure(const options *given, ledger *book, int number, const char *reason)
{
    g_autoptr(GString) command = g_string_new(NULL);
    g_autofree char *whole_name = g_strconcat("=", book->kernel, NULL);
    append_option(command, "pack", given->pack);
    append_option(command, "against", given->against);
    append_option(command, "kernel", whole_name);
    gs_progress_clear();
    printf("FAILED %s\n  %s\n  gemmsmith conform --device %s%s --seed %d --case %d\n", book->kernel, reason,
           book->device, command->str, given->seed, number);
    book->failed++;
}

/* The share is taken at even steps through the pack, so that it reaches every family. */
static GArray *choose_kernels(const options *given, const gs_catalog *catalog)
{
    g_autoptr(GArray) matches = gs_kernels_named(catalog, given->kernel, given->type_mask);
    GArray *chosen = g_array_new(false, false, sizeof(uint32_t));
    const guint count = (guint)ceil(given->share * matches->len);
    uint64_t random = (uint64_t)given->seed;
    const guint phase = (guint)(gs_random_unit(&random) * matches->len);
    for (uint64_t i = 0; i < count; i++)
        g_array_append_val(chosen, g_array_index(matches, uint32_t, (i * matches->len + phase) / count));
    return chosen;
}

static void try_kernel(const options *given, gs_rig *rig, gs_solution solution, ledger *book)
{
    g_strlcpy(book->kernel, solution.kernel->name, sizeof book->kernel);
    const gs_contender subject = gs_contender_forced(rig->target, solution);
    const gs_outcome outcome = gs_trial(rig, &subject);
    book->running = NO_CASE;
    book->cases += outcome.ran;
    g_autoptr(GError) fault = outcome.error;
    if (fault)
        report_failure(given, book, outcome.failed_case, fault->message);
    else
        book->passed++;
    if (!fault && given->verbose) {
        gs_progress_clear();
        printf("ok %s (%d cases)\n", book->kernel, outcome.ran);
    }
    fflush(stdout);
}

static gs_rig rig_of(const options *given, const gs_target *target, ledger *book)
{
    const bool is_single = given->only_case != NO_CASE, is_gpu = target->runtime && !target->simulated;
    const int usual_cases = GS_CASES_IN_ROUND * (target->simulated ? 1 : 3);
    const int usual_timeout = is_single ? 0 : is_gpu ? 10 : 120;
    return (gs_rig){
        .target = target,
        .baseline = gs_plain_baseline(target),
        .seed = (uint32_t)given->seed,
        .first_case = is_single ? given->only_case : 0,
        .case_count = is_single      ? 1
                      : given->cases ? given->cases
                                     : usual_cases,
        .timeout_seconds = (unsigned)(given->timeout < 0 ? usual_timeout : given->timeout),
        .running = &book->running,
    };
}

/* Goes on from book->next, to the end or until the device is lost. */
static bool try_kernels(const options *given, ledger *book, GError **error)
{
    g_autoptr(gs_target) target = gs_reference_start(error) ? gs_target_open(given->device, error) : NULL;
    const gs_catalog *const catalog = target ? gs_target_catalog(target, given->pack, error) : NULL;
    if (!catalog)
        return false;
    g_strlcpy(book->device, target->name, sizeof book->device);
    g_autoptr(GArray) kernels = choose_kernels(given, catalog);
    if (!kernels->len)
        return gs_fail(error, GS_FAULT_INPUT, "no kernel of %s matches; 'gemmsmith inspect' lists them",
                       catalog->header->arch);
    gs_rig rig = rig_of(given, target, book);
    if (given->against && !gs_contender_peer(&rig.baseline, target, given->against, error))
        return false;
    for (; book->next < kernels->len && !rig.device_lost; book->next++) {
        const gs_kernel *const kernel = &catalog->kernels[g_array_index(kernels, uint32_t, book->next)];
        gs_progress_show(book->next, kernels->len, kernel->name);
        try_kernel(given, &rig, (gs_solution){catalog, kernel, 1}, book);
    }
    gs_progress_clear();
    book->finished = book->next == kernels->len;
    gs_rig_release(&rig);
    return true;
}

static gs_exit try_here(const options *given, ledger *book)
{
    g_autoptr(GError) error = NULL;
    return try_kernels(given, book, &error) ? GS_EXIT_DONE : gs_tool_exit("conform", error);
}

static gs_exit try_in_child(const options *given, ledger *book)
{
    fflush(stdout);
    book->running = NO_CASE;
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        exit((int)try_here(given, book));
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("gemmsmith conform");
        return GS_EXIT_FAILED;
    }
    if (WIFEXITED(status))
        return (gs_exit)WEXITSTATUS(status);
    const char *const reason = WTERMSIG(status) == SIGALRM ? "the call did not finish; see --timeout"
                                                           : g_strsignal(WTERMSIG(status));
    if (book->running == NO_CASE) {
        fprintf(stderr, "gemmsmith conform: outside any kernel: %s\n", reason);
        return GS_EXIT_FAILED;
    }
    report_failure(given, book, book->running, reason);
    book->next++;
    return GS_EXIT_DONE;
}

static gs_exit conform(const options *given)
{
    /* The cases fill the cores, so OpenBLAS gets one thread; they would also keep mapping fresh memory. */
    gs_host_set_threads(gs_host_threads());
    g_setenv("OPENBLAS_NUM_THREADS", "1", true);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    ledger *const book = mmap(NULL, sizeof *book, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const gint64 start = g_get_monotonic_time();
    gs_exit status = book == MAP_FAILED ? GS_EXIT_FAILED : GS_EXIT_DONE;
    while (status == GS_EXIT_DONE && !book->finished)
        status = given->only_case == NO_CASE ? try_in_child(given, book) : try_here(given, book);
    if (status != GS_EXIT_DONE)
        return status;
    printf("%s: %d kernel%s passed and %d failed, in %d cases and %.1f s\n", book->device, book->passed,
           book->passed == 1 ? "" : "s", book->failed, book->cases,
           (double)(g_get_monotonic_time() - start) / 1e6);
    return book->failed ? GS_EXIT_FAILED : GS_EXIT_DONE;
}

gs_exit gs_conform_command(int argc, char **argv)
{
    options given;
    g_autoptr(GError) error = NULL;
    const gs_exit status =
        parse_options(&given, argc, argv, &error) ? conform(&given) : gs_tool_exit("conform", error);
    char *const texts[] = {given.device, given.pack, given.kernel, given.types, given.against};
    for (size_t i = 0; i < GS_COUNT(texts); i++)
        g_free(texts[i]);
    return status;
}
