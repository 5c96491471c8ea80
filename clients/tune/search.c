/* The search goes over the cases in passes, refitting the model between them. Each pass raises the time that
 * a case may have had in all, which goes to the kernels and splits with the best hope of beating its leader.
 * So it can stop at any moment, and a later run goes on from the journal alone. */
#include "clients/tune/search.h"

#include <math.h>

#include "clients/common/progress.h"

/* Hopes are logarithms of time. */
static const double optimism = 1.2;     /* spreads by which a kernel may beat its prediction */
static const double chosen_bonus = 0.3; /* the chosen kernels need samples wherever they might be selected */
static const double split_penalty = 0.06; /* for each split of the same kernel that is predicted faster */
static const double first_reach = 0.15, last_reach = 0.6;
static const double close_race = 1.06;
static const double allowance_growth = 1.7, exploring_share = 0.8, refit_growth = 1.5;

typedef struct prospect {
    gs_candidate *candidate;
    uint32_t split;
    double microseconds, hope;
} prospect;

static int by_hope(const void *left, const void *right)
{
    const prospect *const a = left, *const b = right;
    return (a->hope > b->hope) - (a->hope < b->hope);
}

static void add_prospects(const gs_contest *contest, const gs_case *item, gs_candidate *candidate,
                          GArray *prospects)
{
    const gs_kernel *const kernel = &candidate->build->kernel;
    uint32_t splits[GS_MAX_SPLIT_CHOICES];
    double times[GS_MAX_SPLIT_CHOICES];
    const size_t count = gs_model_splits(kernel, contest->device, &item->query, splits);
    for (size_t i = 0; i < count; i++)
        times[i] =
            gs_model_microseconds(kernel, contest->device, &item->query, splits[i]) * exp(item->offset);
    for (size_t i = 0; i < count; i++) {
        int faster = 0;
        for (size_t j = 0; j < count; j++)
            faster += times[j] < times[i];
        double hope = log(times[i]) + split_penalty * faster;
        if (faster == 0)
            hope -= candidate->chosen ? chosen_bonus : 0;
        hope -= optimism * candidate->spread / (1 + faster);
        if (faster == 0 && candidate == item->incumbent)
            hope = -INFINITY;
        g_array_append_vals(prospects, &(prospect){candidate, splits[i], times[i], hope}, 1);
    }
}

static GArray *list_prospects(const gs_contest *contest, const gs_case *item)
{
    GArray *const prospects = g_array_new(false, false, sizeof(prospect));
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!candidate->fault && gs_kernel_accepts(candidate->loaded, &item->query))
            add_prospects(contest, item, candidate, prospects);
    }
    g_array_sort(prospects, by_hope);
    return prospects;
}

/* A case too large for the device's memory is left out. */
static bool take_turn(gs_search *search, gs_case *item, gs_candidate *candidate, uint32_t split,
                      double expected, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    if (gs_trials_place(search->trials, item, &refusal))
        return gs_trial_time(search->trials, candidate, split, expected, error);
    if (!g_error_matches(refusal, GS_ERROR, GS_FAULT_INPUT)) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return false;
    }
    g_autofree char *description = gs_shape_describe(&item->shape);
    gs_progress_clear();
    printf("Left out %s: %s\n", description, refusal->message);
    item->weight = 0;
    return true;
}

/* Notes that there is more to do when there is no time for it. */
static bool has_time(gs_search *search, const gs_case *item, double allowance)
{
    if (item->weight == 0)
        return false;
    search->exhausted = false;
    return item->spent < allowance && gs_seconds() < search->deadline;
}

static bool explore(gs_search *search, gs_case *item, double allowance, GError **error)
{
    g_autoptr(GArray) prospects = list_prospects(search->contest, item);
    for (guint i = 0; i < prospects->len; i++) {
        const prospect *const next = &g_array_index(prospects, prospect, i);
        const gs_sample *const leader = gs_case_best(item, false);
        if (leader && next->hope > logf(leader->microseconds) + search->reach)
            break;
        if (next->candidate->fault || gs_case_find(item, next->candidate, next->split))
            continue;
        if (!has_time(search, item, allowance))
            break;
        const double expected = leader ? fmax(next->microseconds, leader->microseconds) : next->microseconds;
        if (!take_turn(search, item, next->candidate, next->split, expected, error))
            return false;
    }
    return true;
}

/* The sample close to the lead that most needs another turn; or null. */
static const gs_sample *least_certain(const gs_case *item)
{
    const gs_sample *const leader = gs_case_best(item, false), *const chosen_leader =
                                                                   gs_case_best(item, true);
    const gs_sample *neediest = NULL;
    double most = 0;
    for (guint i = 0; leader && i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        const gs_sample *const rival = sample->candidate->chosen && chosen_leader ? chosen_leader : leader;
        const double margin = close_race - sample->microseconds / rival->microseconds;
        const uint32_t wanted = item->given                                     ? GS_MAX_TURNS
                                : sample->candidate->chosen || sample == leader ? 3
                                                                                : 1;
        const double need =
            (margin + 0.04 * sample->candidate->chosen) / (sample->turn_count * sample->turn_count);
        if (!sample->candidate->fault && sample->turn_count < wanted && need > most) {
            most = need;
            neediest = sample;
        }
    }
    return neediest;
}

static bool confirm(gs_search *search, gs_case *item, double allowance, GError **error)
{
    /* Turns in different passes meet different disturbances. */
    enum { TURNS_IN_A_PASS = 10 };
    for (int turn = 0; turn < TURNS_IN_A_PASS; turn++) {
        const gs_sample *const sample = least_certain(item);
        if (!sample || !has_time(search, item, allowance))
            break;
        if (!take_turn(search, item, sample->candidate, sample->split, sample->microseconds, error))
            return false;
    }
    return true;
}

static void show_progress(const gs_search *search)
{
    const double left = fmax(search->run_deadline - gs_seconds(), 0), budget = search->tuning->budget;
    g_autofree char *label =
        g_strdup_printf("timing %s, at most %.0f s left", gs_types[search->contest->type].name, left);
    gs_progress_show((size_t)fmax(budget - left, 0), (size_t)ceil(budget), label);
}

/* Heavy cases and slow calls get more time, though not in proportion. */
static double share_of(const gs_contest *contest, const gs_case *item)
{
    const gs_sample *const leader = gs_case_best(item, false);
    const double short_call = contest->on_host ? 1000 : 300;
    return fmin(item->weight, item->weight / 2 + 0.5) *
           sqrt(1 + (leader ? leader->microseconds / short_call : 0));
}

static bool run_pass(gs_search *search, double allowance, GError **error)
{
    const gs_contest *const contest = search->contest;
    search->exhausted = true;
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        const double own = allowance * share_of(contest, item);
        if (!gs_is_own_case(search->tuning, i))
            continue;
        if (item->spent >= own || gs_seconds() >= search->deadline) {
            search->exhausted &= item->weight == 0;
            continue;
        }
        show_progress(search);
        const double for_exploring = item->spent + exploring_share * (own - item->spent);
        if (!explore(search, item, for_exploring, error) || !confirm(search, item, own, error))
            return false;
    }
    return true;
}

static double total_spent(const gs_contest *contest)
{
    double spent = 0;
    for (guint i = 0; i < contest->cases->len; i++)
        spent += ((const gs_case *)contest->cases->pdata[i])->spent;
    return spent;
}

bool gs_search_run(gs_search *search, GError **error)
{
    gs_contest *const contest = search->contest;
    search->reach = first_reach;
    double allowance = 5e-4, spent_at_fit = -1;
    gs_contest_fit_afresh(contest);
    while (!search->exhausted && gs_seconds() < search->deadline) {
        /* The device idles during a fit, which is worth it only after much has been learnt. */
        if (total_spent(contest) > refit_growth * spent_at_fit) {
            spent_at_fit = total_spent(contest);
            gs_contest_fit(contest, false);
            gs_contest_cover(contest, search->tuning->max_kernels, false);
        }
        if (!run_pass(search, allowance, error))
            return false;
        allowance *= allowance_growth;
        /* Spare time goes to kernels that the model may misjudge. */
        if (search->exhausted && search->reach < last_reach) {
            search->reach *= 2;
            search->exhausted = false;
        }
    }
    return true;
}
