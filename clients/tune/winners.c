#include "clients/tune/winners.h"

#include <math.h>

#include "clients/common/element.h"
#include "clients/common/progress.h"
#include "clients/tune/search.h"

/* The seconds that each step takes on a GPU, besides its calls on the shape itself. */
static const double choosing = 0.5, verifying = 0.004, checking = 0.015, holding_final = 0.025;
static const double reading_an_element = 5e-9; /* for a reference, which reads all of B */
static const double opening_vendor = 1, racing = 0.015;

static const double calls_in_a_final = 28, calls_in_a_race = 14;

/* The most that one final may take of the time that is left. */
static const double final_share = 0.2;

/* This rank's given cases, type after type. */
static GPtrArray *list_given(const gs_study *study)
{
    GPtrArray *const given = g_ptr_array_new();
    for (int type = 0; type < GS_INPUT_TYPE_COUNT && !study->tuning->modelled; type++) {
        const GPtrArray *const cases = study->contests[type].cases;
        for (guint i = 0; i < cases->len; i++)
            if (((const gs_case *)cases->pdata[i])->given && gs_is_own_case(study->tuning, i))
                g_ptr_array_add(given, cases->pdata[i]);
    }
    return given;
}

/* By the model, for a case that has not been timed. */
static double call_seconds(const gs_study *study, const gs_case *item)
{
    const gs_sample *const leader = gs_case_best(item, false);
    if (leader)
        return 1e-6 * leader->microseconds;
    g_autoptr(GArray) outlook = gs_case_outlook(&study->contests[item->shape.type], item);
    double least = outlook->len > 0 ? INFINITY : 0;
    for (guint i = 0; i < outlook->len; i++)
        least = fmin(least, g_array_index(outlook, gs_attempt, i).microseconds);
    return 1e-6 * least;
}

static double check_seconds(const gs_study *study, const gs_case *item)
{
    const gs_shape *const shape = &item->shape;
    const double parts = gs_formats[shape->type].parts;
    return checking + call_seconds(study, item) +
           reading_an_element * parts * parts * (double)shape->k * (double)(shape->n + 4);
}

double gs_verifying_seconds(const gs_study *study)
{
    double seconds = choosing;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        const gs_contest *const contest = &study->contests[type];
        if (contest->cases->len > 0)
            seconds += verifying * fmin(contest->candidates->len, 2 * study->tuning->max_kernels);
    }
    g_autoptr(GPtrArray) given = list_given(study);
    for (guint i = 0; i < given->len; i++)
        seconds += holding_final + 2 * check_seconds(study, given->pdata[i]);
    return seconds;
}

double gs_racing_seconds(const gs_study *study)
{
    g_autoptr(GPtrArray) given = list_given(study);
    double seconds = opening_vendor;
    for (guint i = 0; i < given->len; i++)
        seconds += racing + calls_in_a_race * call_seconds(study, given->pdata[i]);
    return study->tuning->vendor ? seconds : 0;
}

static size_t count_barred(const gs_study *study)
{
    size_t count = 0;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        const GPtrArray *const candidates = study->contests[type].candidates;
        for (guint i = 0; i < candidates->len; i++)
            count += ((const gs_candidate *)candidates->pdata[i])->fault != NULL;
    }
    return count;
}

/* Runners-up are verified too, since "finish" fits more finely, and may be asked for more kernels. */
static void choose(gs_contest *contest, const gs_tuning *tuning)
{
    gs_contest_cover(contest, (tuning->modelled ? 1 : 2) * tuning->max_kernels, false);
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        candidate->runner_up = candidate->chosen;
    }
    gs_contest_cover(contest, tuning->max_kernels, false);
}

/* The generic kernels are verified however late it is, so that what was measured gives some logic. */
static bool verify_kernels(const gs_study *study, bool runners_up, gs_trials *trials, double deadline,
                           GError **error)
{
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        const gs_contest *const contest = &study->contests[type];
        for (guint i = 0; i < contest->candidates->len && contest->cases->len > 0; i++) {
            gs_candidate *const candidate = contest->candidates->pdata[i];
            gs_progress_show(i, contest->candidates->len, "verifying");
            if ((runners_up ? candidate->runner_up : candidate->chosen) && !candidate->verified &&
                (gs_seconds() < deadline || candidate->build->standard) &&
                !gs_trial_verify(trials, candidate, error))
                return false;
        }
    }
    return true;
}

static bool decide_entry(gs_case *item, bool with_final, gs_trials *trials, GError **error)
{
    if (!gs_trials_place(trials, item, error) || (with_final && !gs_trial_final(trials, error)))
        return false;
    gs_sample *const winner = gs_case_winner(item);
    if (!winner || winner->checked)
        return true;
    /* The journal can record the check only of a run that it has a time for. */
    const gs_attempt own = {winner->candidate, winner->split, winner->microseconds};
    return (!winner->borrowed || gs_trial_time(trials, &own, 1, error)) &&
           (winner->candidate->fault || gs_trial_check(trials, winner, error));
}

/* A shape gets no entry without a check, so all checks come before any final. */
static bool decide_entries(const gs_study *study, bool with_finals, gs_trials *trials, double deadline,
                           GError **error)
{
    g_autoptr(GPtrArray) given = list_given(study);
    for (guint i = 0; i < given->len; i++) {
        gs_case *const item = given->pdata[i];
        const gs_sample *const winner = gs_case_winner(item);
        gs_progress_show(i, given->len, with_finals ? "racing the leaders" : "checking");
        if (!winner || (winner->checked && (winner->settled || !with_finals)))
            continue;
        const double left = deadline - gs_seconds() - check_seconds(study, item);
        const double final = holding_final + calls_in_a_final * call_seconds(study, item);
        if ((with_finals ? final < final_share * left : left > 0) &&
            !decide_entry(item, with_finals, trials, error))
            return false;
    }
    return true;
}

static void print_outcome(const gs_study *study, double seconds)
{
    g_autoptr(GPtrArray) given = list_given(study);
    size_t unchecked = 0;
    for (guint i = 0; i < given->len; i++)
        unchecked += gs_case_winner(given->pdata[i]) && !gs_case_best_checked(given->pdata[i]);
    gs_progress_clear();
    printf("Winners verified in %.1f s, %zu barred\n", seconds, count_barred(study));
    if (unchecked > 0)
        printf("The budget left no time to check the winners of %zu shapes; run again to go on\n", unchecked);
    fflush(stdout);
}

bool gs_verify_winners(gs_study *study, gs_trials *trials, double deadline, GError **error)
{
    const double start = gs_seconds();
    size_t barred;
    do {
        barred = count_barred(study);
        gs_study_for_each(study, choose);
        if (!verify_kernels(study, false, trials, deadline, error) ||
            !decide_entries(study, false, trials, deadline, error) ||
            !verify_kernels(study, true, trials, deadline, error) ||
            (trials->target->runtime && !decide_entries(study, true, trials, deadline, error)))
            return false;
    } while (count_barred(study) > barred && gs_seconds() < deadline);
    print_outcome(study, gs_seconds() - start);
    return true;
}

bool gs_race_vendor(const gs_study *study, gs_trials *trials, double deadline, GError **error)
{
    gs_contender vendor;
    trials->watch->in_vendor = true;
    if (!gs_contender_peer(&vendor, trials->target, study->tuning->vendor, error))
        return false;
    g_autoptr(GPtrArray) given = list_given(study);
    size_t missed = 0;
    for (guint i = 0; i < given->len; i++) {
        gs_case *const item = given->pdata[i];
        const gs_sample *const winner = gs_case_winner(item);
        gs_progress_show(i, given->len, vendor.name);
        if (!winner || item->vendor_microseconds > 0)
            continue;
        if (gs_seconds() + calls_in_a_race * 1e-6 * winner->microseconds > deadline)
            missed++;
        else if (!gs_trials_place(trials, item, error) || !gs_trial_race(trials, &vendor, winner, error))
            return false;
    }
    gs_progress_clear();
    if (missed > 0)
        printf("The budget left no time to race %s on %zu shapes; run again to go on\n", vendor.name, missed);
    return true;
}
