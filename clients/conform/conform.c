/* gemmsmith conform. The trials run in a child process: a crash, a hang or a lost GPU context ends only that
 * child, and the next one takes up the trials that are left. */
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
#include "clients/conform/errors.h"
#include "clients/conform/options.h"
#include "clients/conform/trial.h"
#include "library/host/host.h"

/* A trial is a kernel, or a block of random calls. */
enum { MAX_TRIALS = 1 << 17, CALLS_IN_BLOCK = 1000, MOST_FAILED_BLOCKS = 20 };

typedef struct entry {
    char kernel[GS_NAME_SIZE]; /* empty for a block */
    bool is_settled;
} entry;

/* What outlives a child. Only the pages that are used take memory. */
typedef struct ledger {
    const gs_conform_options *given;
    char device[GS_NAME_SIZE];
    int total, passed, failed, cases, declined, selected;
    gs_running running;
    gs_trial trials[MAX_TRIALS]; /* the latest child's */
    entry *entry_of[MAX_TRIALS]; /* for each of those */
    entry entries[MAX_TRIALS];
} ledger;

static entry *entry_of(const ledger *book, const gs_trial *trial)
{
    return book->entry_of[trial - book->trials];
}

static void report_failure(ledger *book, entry *failed, int number, const char *reason)
{
    const char *const kernel = *failed->kernel ? failed->kernel : NULL;
    g_autofree char *command = gs_conform_command_for(book->given, book->device, kernel, number);
    gs_progress_clear();
    printf("FAILED %s\n  %s\n  %s\n", kernel ? kernel : "a random call", reason, command);
    book->failed++;
    failed->is_settled = true;
}

static bool has_work_left(const ledger *book)
{
    return book->passed + book->failed < book->total &&
           !(book->given->calls && book->failed >= MOST_FAILED_BLOCKS);
}

static bool report(const gs_trial *trial, void *data)
{
    ledger *const book = data;
    entry *const ended = entry_of(book, trial);
    book->cases += trial->ran;
    book->declined += trial->declined;
    ended->is_settled = true;
    if (trial->error)
        report_failure(book, ended, trial->failed_case, trial->error->message);
    else
        book->passed++;
    if (!trial->error && book->given->verbose && *ended->kernel) {
        gs_progress_clear();
        printf("ok %s (%d cases)\n", ended->kernel, trial->ran);
    }
    fflush(stdout);
    gs_progress_show((size_t)book->passed + (size_t)book->failed, (size_t)book->total, ended->kernel);
    return has_work_left(book);
}

/* The share is taken at even steps through the pack, so that it reaches every family. */
static bool plan_kernels(GArray *trials, const gs_conform_options *given, const gs_target *target,
                         GError **error)
{
    const gs_catalog *const catalog = gs_target_catalog(target, given->pack, error);
    if (!catalog)
        return false;
    g_autoptr(GArray) matches = gs_kernels_named(catalog, given->kernel, given->type_mask);
    const guint count = MIN((guint)ceil(given->share * matches->len), MAX_TRIALS);
    uint64_t random = (uint64_t)given->seed;
    const guint phase = (guint)(gs_random_unit(&random) * matches->len);
    const int cases = given->cases ? given->cases : GS_CASES_IN_ROUND * (target->simulated ? 1 : 3);
    for (uint64_t i = 0; i < count; i++) {
        const uint32_t index = g_array_index(matches, uint32_t, (i * matches->len + phase) / count);
        const gs_trial next = {
            .subject = gs_contender_forced(target, (gs_solution){catalog, &catalog->kernels[index], 1}),
            .first_case = MAX(given->only_case, 0),
            .case_count = given->only_case == GS_NO_CASE ? cases : 1};
        g_array_append_val(trials, next);
    }
    return count || gs_fail(error, GS_FAULT_INPUT, "no kernel of %s matches; 'gemmsmith inspect' lists them",
                            catalog->header->arch);
}

static void plan_calls(GArray *trials, const gs_conform_options *given, const gs_contender *subject)
{
    const int end = given->only_case == GS_NO_CASE ? given->calls : given->only_case + 1;
    for (int first = MAX(given->only_case, 0); first < end; first += CALLS_IN_BLOCK) {
        const gs_trial next = {
            .subject = *subject, .first_case = first, .case_count = MIN(end - first, CALLS_IN_BLOCK)};
        g_array_append_val(trials, next);
    }
}

/* Copies the trials that no earlier child has settled into the ledger, and returns their count. */
static size_t enter_trials(ledger *book, const GArray *trials)
{
    size_t count = 0;
    book->total = (int)trials->len;
    for (guint i = 0; i < trials->len; i++) {
        if (book->entries[i].is_settled)
            continue;
        book->trials[count] = g_array_index(trials, gs_trial, i);
        const gs_kernel *const kernel = book->trials[count].subject.solution.kernel;
        g_strlcpy(book->entries[i].kernel, kernel ? kernel->name : "", GS_NAME_SIZE);
        book->entry_of[count++] = &book->entries[i];
    }
    return count;
}

static void run_trials(ledger *book, const gs_target *target, gs_contender baseline, const GArray *trials)
{
    const gs_conform_options *const given = book->given;
    const bool is_gpu = target->runtime && !target->simulated;
    const int usual_timeout = given->only_case != GS_NO_CASE ? 0 : is_gpu ? 10 : 120;
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    const gs_rig rig = {
        .brief = {target, (uint32_t)given->seed, given->type_mask, given->forms},
        .baseline = baseline,
        .timeout_seconds = (unsigned)(given->timeout < 0 ? usual_timeout : given->timeout),
        .running = &book->running,
        .selected = selected,
        .report = report,
        .data = book,
    };
    const size_t count = enter_trials(book, trials);
    gs_rig_run(&rig, book->trials, count);
    gs_progress_clear();
    for (size_t i = 0; i < count; i++)
        g_clear_error(&book->trials[i].error);
    book->selected = MAX(book->selected, (int)g_hash_table_size(selected));
}

static bool has_emulating_kernel(const GArray *trials)
{
    for (guint i = 0; i < trials->len; i++)
        if (g_array_index(trials, gs_trial, i).subject.solution.kernel->flags & GS_KERNEL_EMULATED)
            return true;
    return false;
}

/* Rule 2 is about the vendor's library, so that is the baseline wherever it is installed. */
static bool choose_baseline(gs_contender *baseline, const gs_conform_options *given, const gs_target *target,
                            bool is_needed, GError **error)
{
    if (given->against)
        return gs_contender_peer(baseline, target, given->against, error);
    if (is_needed && target->runtime && !target->simulated)
        gs_contender_peer(baseline, target, g_str_has_prefix(target->name, "cuda") ? "cublas" : "rocblas",
                          NULL);
    return true;
}

static gs_exit list_errors(const gs_conform_options *given)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(gs_target) target = gs_reference_start(&error) ? gs_target_open(given->device, &error) : NULL;
    if (!target)
        return gs_tool_exit("conform", error);
    gs_rig rig = {.brief = {target, .type_mask = given->type_mask}, .baseline = gs_plain_baseline(target)};
    if (choose_baseline(&rig.baseline, given, target, true, &error))
        gs_errors_print(&rig, &error);
    gs_contender_clear(&rig.baseline);
    return gs_tool_exit("conform", error);
}

/* Goes on to the end, or until the device is lost. */
static gs_exit try_here(ledger *book)
{
    const gs_conform_options *const given = book->given;
    g_autoptr(GError) error = NULL;
    g_autoptr(gs_target) target = gs_reference_start(&error) ? gs_target_open(given->device, &error) : NULL;
    if (!target)
        return gs_tool_exit("conform", error);
    g_strlcpy(book->device, target->name, sizeof book->device);
    gs_contender baseline = gs_plain_baseline(target), subject = gs_contender_selected(target);
    g_autoptr(GArray) trials = g_array_new(false, false, sizeof(gs_trial));
    if (!given->calls && plan_kernels(trials, given, target, &error))
        choose_baseline(&baseline, given, target, has_emulating_kernel(trials), &error);
    if (given->calls && (!given->through || gs_contender_dropin(&subject, target, given->through, &error)))
        plan_calls(trials, given, &subject);
    if (!error)
        run_trials(book, target, baseline, trials);
    gs_contender_clear(&baseline);
    gs_contender_clear(&subject);
    return gs_tool_exit("conform", error);
}

static gs_exit try_in_child(ledger *book)
{
    fflush(stdout);
    book->running.trial = NULL;
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        exit((int)try_here(book));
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
    if (!book->running.trial) {
        fprintf(stderr, "gemmsmith conform: outside any kernel: %s\n", reason);
        return GS_EXIT_FAILED;
    }
    report_failure(book, entry_of(book, book->running.trial), book->running.number, reason);
    return GS_EXIT_DONE;
}

static void print_summary(const ledger *book, double seconds)
{
    const gs_conform_options *const given = book->given;
    if (!given->calls) {
        printf("%s: %d kernel%s passed and %d failed, in %d cases and %.1f s\n", book->device, book->passed,
               book->passed == 1 ? "" : "s", book->failed, book->cases, seconds);
        return;
    }
    printf("%s: %d random call%s through %s on %d kernel%s, and %d failed, in %.1f s\n", book->device,
           book->cases, book->cases == 1 ? "" : "s", given->through ? given->through : "the C API",
           book->selected, book->selected == 1 ? "" : "s", book->failed, seconds);
    if (book->declined)
        printf("The drop-in did not serve %d more itself, and they do not count.\n", book->declined);
}

static gs_exit conform(const gs_conform_options *given)
{
    /* The cases fill the cores, so OpenBLAS gets one thread; they would also keep mapping fresh memory. */
    gs_host_set_threads(gs_host_threads());
    g_setenv("OPENBLAS_NUM_THREADS", "1", true);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    ledger *const book =
        mmap(NULL, sizeof *book, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (book == MAP_FAILED) {
        perror("gemmsmith conform");
        return GS_EXIT_FAILED;
    }
    book->given = given;
    const gint64 start = g_get_monotonic_time();
    gs_exit status;
    do
        status = given->only_case == GS_NO_CASE ? try_in_child(book) : try_here(book);
    while (status == GS_EXIT_DONE && has_work_left(book));
    if (status != GS_EXIT_DONE)
        return status;
    print_summary(book, (double)(g_get_monotonic_time() - start) / 1e6);
    return book->failed ? GS_EXIT_FAILED : GS_EXIT_DONE;
}

gs_exit gs_conform_command(int argc, char **argv)
{
    g_auto(gs_conform_options) given = {0};
    g_autoptr(GError) error = NULL;
    if (!gs_conform_options_parse(&given, argc, argv, &error))
        return gs_tool_exit("conform", error);
    return given.errors ? list_errors(&given) : conform(&given);
}
