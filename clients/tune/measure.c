#include <math.h>
#include <string.h>

#include "clients/common/progress.h"
#include "clients/gen/support.h"
#include "clients/tune/phases.h"
#include "clients/tune/search.h"
#include "clients/tune/winners.h"

enum { CRASHES_OF_A_FAMILY = 3, MAX_CRASHES = 40 };

/* The most of the budget that is kept for what follows the search. */
static const double verifying_share = 0.35, racing_share = 0.15;

typedef struct job {
    const gs_tuning *tuning;
    double deadline;
    GString *suspects;
} job;

static bool name_arch(const void *context, gs_watch *watch, GError **error)
{
    g_autoptr(gs_target) target = gs_target_open(((const gs_tuning *)context)->device, error);
    return target && g_strlcpy(watch->answer, target->device->builtin.header->arch, sizeof watch->answer);
}

const gs_arch *gs_tune_probe(const gs_tuning *tuning, GError **error)
{
    gs_watch outcome;
    return gs_guard(name_arch, tuning, &outcome, error) == GS_ENDING_DONE
               ? gs_arch_option(outcome.answer, error)
               : NULL;
}

/* Each crash costs a restart, so the untried relatives of several such kernels are passed over. */
static void bar_crashing_families(const gs_contest *contest)
{
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (candidate->fault || candidate->sample_count > 0 || candidate->build->standard)
            continue;
        int crashes = 0, working = 0;
        for (guint j = 0; j < contest->candidates->len; j++) {
            const gs_candidate *const other = contest->candidates->pdata[j];
            if (other->build->variant.family == candidate->build->variant.family) {
                crashes += other->crashed;
                working += other->sample_count > 0 && !other->fault;
            }
        }
        if (crashes >= CRASHES_OF_A_FAMILY + working / 16)
            candidate->fault = g_strdup("its family crashes");
    }
}

static void print_tally(const gs_search *search)
{
    const gs_contest *const contest = search->contest;
    size_t samples = 0, shapes = 0;
    for (guint i = 0; i < contest->cases->len; i++) {
        samples += ((const gs_case *)contest->cases->pdata[i])->samples->len;
        shapes += ((const gs_case *)contest->cases->pdata[i])->samples->len > 0;
    }
    gs_progress_clear();
    printf("%s: %zu timings of %u kernels on %zu shapes; %s\n", gs_types[contest->type].name, samples,
           contest->candidates->len, shapes,
           search->exhausted ? "the search is complete" : "another run would search further");
    fflush(stdout);
}

static void learn_roughly(gs_contest *contest, const gs_tuning *tuning)
{
    (void)tuning;
    gs_contest_learn(contest, true);
}

static bool is_searched(const gs_study *study, int type)
{
    return study->contests[type].cases->len > 0 && !gs_contest_has_twin(study, &study->contests[type]);
}

/* The types share the time equally, and pass on what they leave. */
static bool search_all(const job *work, gs_study *study, gs_trials *trials, double deadline, GError **error)
{
    int left = 0;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++)
        left += is_searched(study, type);
    const double start = gs_seconds();
    gs_study_for_each(study, learn_roughly);
    double learning = gs_seconds() - start;
    deadline -= fmin(gs_verifying_seconds(study), verifying_share * work->tuning->budget);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        if (!is_searched(study, type))
            continue;
        gs_search search = {.tuning = work->tuning,
                            .contest = &study->contests[type],
                            .trials = trials,
                            .deadline = gs_seconds() + (deadline - learning - gs_seconds()) / left--,
                            .run_deadline = work->deadline};
        if (!gs_search_run(&search, error))
            return false;
        learning = fmax(learning, search.learning_seconds);
        print_tally(&search);
    }
    if (gs_contest_has_twin(study, &study->contests[GEMMSMITH_F16]))
        gs_contest_borrow(study, &study->contests[GEMMSMITH_F16]);
    gs_study_for_each(study, learn_roughly);
    return true;
}

static bool run_contests(const job *work, gs_study *study, gs_trials *trials, GError **error)
{
    const gs_tuning *const tuning = work->tuning;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        bar_crashing_families(&study->contests[type]);
        if (tuning->modelled)
            gs_contest_predict(&study->contests[type]);
    }
    if (tuning->modelled)
        return gs_verify_winners(study, trials, INFINITY, error);
    const double deadline = work->deadline - fmin(gs_racing_seconds(study), racing_share * tuning->budget);
    return search_all(work, study, trials, deadline, error) &&
           gs_verify_winners(study, trials, deadline, error) &&
           (!tuning->vendor || gs_race_vendor(study, trials, work->deadline, error));
}

static bool measure(const void *context, gs_watch *watch, GError **error)
{
    const job *const work = context;
    const gs_tuning *const tuning = work->tuning;
    /* A CPU's selection must not depend on the thread count. */
    gs_contenders_set_threads(1);
    g_autoptr(gs_target) target = gs_target_open(tuning->device, error);
    if (!target)
        return false;
    if (!gs_target_runs(target, tuning->arch->name))
        return gs_fail(error, GS_FAULT_INPUT, "the device %s is %s, not %s; --modelled needs no device",
                       target->name, target->device->arch, tuning->arch->name);
    g_autoptr(gs_study) study = gs_study_load(tuning, error);
    if (!study)
        return false;
    if (!tuning->modelled)
        study->set->tuned_on = target->device->traits;
    g_snprintf(study->software, sizeof study->software, "gemmsmith %s", gemmsmith_version());
    if (target->runtime)
        g_snprintf(strchr(study->software, 0), sizeof study->software / 2, " and driver %.0f",
                   gs_target_driver_version(target));
    if (!gs_journal_read(study, true, error))
        return false;
    g_autoptr(gs_journal) journal = gs_journal_open(tuning, error);
    if (!journal)
        return false;
    if (!tuning->modelled)
        gs_journal_device(journal, study);
    g_auto(gs_trials) trials = {.target = target,
                                .catalog = &study->catalog,
                                .journal = journal,
                                .watch = watch,
                                .suspects = work->suspects->str};
    return gs_trials_start(&trials, error) && run_contests(work, study, &trials, error);
}

bool gs_tune_measure(const gs_tuning *tuning, GError **error)
{
    g_autoptr(GString) suspects = g_string_new(NULL);
    const job work = {tuning, gs_seconds() + tuning->budget, suspects};
    for (int crashes = 0; crashes < MAX_CRASHES; crashes++) {
        gs_watch outcome = {0};
        const gs_ending ending = gs_guard(measure, &work, &outcome, error);
        /* A vendor's library may be missing, or abort on a card that it does not know. */
        if (ending != GS_ENDING_DONE && outcome.in_vendor) {
            printf("Going on without %s: %s\n", tuning->vendor, outcome.answer);
            g_clear_error(error);
            return true;
        }
        if (ending != GS_ENDING_CRASHED)
            return ending == GS_ENDING_DONE;
        g_string_append_printf(suspects, "%s ", outcome.running);
        if (strchr(outcome.running, ' '))
            continue;
        g_autoptr(gs_journal) journal = gs_journal_open(tuning, error);
        if (!journal)
            return false;
        g_autofree char *reason = g_strdup_printf("%s: %s", outcome.shape, outcome.answer);
        printf("Barred %s: %s\n", outcome.kernel, reason);
        gs_journal_crash(journal, outcome.running, reason);
        if (!gs_journal_check(journal, error))
            return false;
    }
    return gs_fail(error, GS_FAULT_CHECK, "%d kernels crashed; if the device is sound, run again to go on",
                   MAX_CRASHES);
}
