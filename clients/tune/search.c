/* The search goes over the cases in passes, refitting the model between them. Each pass takes in more
 * neighbours and raises the time that a case may have had in all, which goes to the kernels and splits with
 * the best hope of beating its leader. So it can stop at any moment, and a later run goes on from the journal
 * alone. */
#include "clients/tune/search.h"

#include <math.h>

#include "clients/common/element.h"
#include "clients/common/progress.h"

enum { LEAST_GPU_SAMPLES = 10 };

/* Hopes are logarithms of time. */
static const double optimism = 1.2;     /* spreads by which a kernel may beat its prediction */
static const double chosen_bonus = 0.3; /* the chosen kernels need samples wherever they might be selected */
static const double wild_card = 0.35;   /* the most by which a few kernels, drawn for each case, move up */
static const double split_penalty = 0.03; /* for each split of the same kernel that is predicted faster */
static const double first_reach = 0.15, last_reach = 0.6;
static const double close_race = 1.06;
static const double allowance_growth = 1.7, worth_a_return = 0.7, exploring_share = 0.75, refit_growth = 2;

/* In seconds. Many neighbours with this much each teach more than a few with more. */
static const double gpu_neighbour_allowance = 5e-3, host_neighbour_allowance = 25e-3;
static const double turn_overhead = 200e-6, endless_allowance = 1e9;

/* The neighbours together get the allowances of this many cases. */
static const double neighbours_share = 600;

typedef struct prospect {
    gs_attempt attempt;
    double hope;
} prospect;

/* Attempts that are timed together, and how much more time the case may take. */
typedef struct heat {
    gs_attempt attempts[GS_MAX_HEAT];
    size_t count;
    double seconds_left;
} heat;

static int by_hope(const void *left, const void *right)
{
    const prospect *const a = left, *const b = right;
    return (a->hope > b->hope) - (a->hope < b->hope);
}

/* From 0 to 1, as a fixed function of the pair. */
static double luck_of(const gs_case *item, const gs_candidate *candidate)
{
    uint64_t state = ((uint64_t)g_str_hash(item->id) << 32) + candidate->index;
    return gs_random_unit(&state);
}

/* Takes all of one candidate's runs. */
static void add_prospects(const gs_contest *contest, const gs_case *item, const gs_attempt *runs,
                          size_t count, GArray *prospects)
{
    const gs_candidate *const candidate = runs->candidate;
    const double luck = luck_of(item, candidate);
    const double bonus = (candidate->chosen ? contest->is_trained ? chosen_bonus / 4 : chosen_bonus : 0) +
                         wild_card * pow(luck, 12);
    for (size_t i = 0; i < count; i++) {
        int faster = 0;
        for (size_t j = 0; j < count; j++)
            faster += runs[j].microseconds < runs[i].microseconds;
        const double hope = log(runs[i].microseconds) + split_penalty * faster -
                            (bonus + optimism * candidate->spread) / (1 + faster);
        g_array_append_vals(prospects, &(prospect){runs[i], hope}, 1);
    }
    if (candidate == item->incumbent)
        g_array_append_vals(
            prospects, &(prospect){{runs->candidate, item->incumbent_split, runs->microseconds}, -INFINITY},
            1);
}

static GArray *list_prospects(const gs_contest *contest, const gs_case *item)
{
    g_autoptr(GArray) outlook = gs_case_outlook(contest, item);
    const gs_attempt *const runs = (const void *)outlook->data;
    GArray *const prospects = g_array_new(false, false, sizeof(prospect));
    for (guint first = 0, end = 0; first < outlook->len; first = end) {
        while (end < outlook->len && runs[end].candidate == runs[first].candidate)
            end++;
        add_prospects(contest, item, &runs[first], end - first, prospects);
    }
    g_array_sort(prospects, by_hope);
    return prospects;
}

/* A case too large for the device's memory is left out. */
static bool run_heat(gs_search *search, gs_case *item, const heat *next, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    if (gs_trials_place(search->trials, item, &refusal))
        return gs_trial_time(search->trials, next->attempts, next->count, error);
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

static heat new_heat(const gs_search *search, const gs_case *item, double allowance)
{
    return (heat){.seconds_left = fmin(allowance - item->spent, search->deadline - gs_seconds())};
}

/* False when the heat is full or the time is spent. Either way, notes that there was more to do. */
static bool add_attempt(gs_search *search, heat *next, gs_attempt attempt)
{
    search->exhausted = false;
    if (next->count == GS_MAX_HEAT || next->seconds_left <= 0 ||
        gs_seconds() + 1e-6 * attempt.microseconds > search->deadline)
        return false;
    for (size_t i = 0; i < next->count; i++)
        if (next->attempts[i].candidate == attempt.candidate && next->attempts[i].split == attempt.split)
            return true;
    next->attempts[next->count++] = attempt;
    next->seconds_left -= turn_overhead + 1e-6 * attempt.microseconds;
    return true;
}

static double hope_limit(const gs_search *search, const gs_case *item)
{
    const gs_sample *const leader = gs_case_best(item, false);
    return leader ? logf(leader->microseconds) + search->reach : INFINITY;
}

/* A GPU's first heat is filled from further behind, so that the model also learns where kernels fail. */
static bool explore(gs_search *search, gs_case *item, double allowance, GError **error)
{
    g_autoptr(GArray) prospects = list_prospects(search->contest, item);
    const prospect *const all = (const void *)prospects->data;
    const guint least_samples = search->contest->on_host ? 0 : LEAST_GPU_SAMPLES;
    for (guint i = 0; i < prospects->len && item->weight > 0;) {
        /* Until there is a leader, the best prediction stands for it, and is always within reach. */
        const double predicted_limit = fmax(all[i].hope, log(all[i].attempt.microseconds) + search->reach);
        const double limit = item->samples->len > 0 ? hope_limit(search, item) : predicted_limit;
        heat next = new_heat(search, item, allowance);
        for (; i < prospects->len; i++) {
            const gs_attempt attempt = all[i].attempt;
            if (all[i].hope > limit + (item->samples->len + next.count < least_samples ? last_reach : 0))
                break;
            if (!attempt.candidate->fault && !gs_case_find(item, attempt.candidate, attempt.split) &&
                !add_attempt(search, &next, attempt))
                break;
        }
        if (next.count == 0)
            break;
        if (!run_heat(search, item, &next, error))
            return false;
    }
    return true;
}

/* Samples close to the lead that need another turn, the neediest first. */
static GArray *list_uncertain(const gs_contest *contest, const gs_case *item)
{
    const gs_sample *const leader = gs_case_best(item, false);
    const gs_sample *const chosen_leader = gs_case_best(item, true);
    const uint32_t neighbour_turns = contest->on_host ? 3 : 1;
    GArray *const uncertain = g_array_new(false, false, sizeof(prospect));
    for (guint i = 0; leader && i < item->samples->len; i++) {
        const gs_sample *const sample = gs_sample_at(item, i);
        const bool chosen = sample->candidate->chosen;
        const gs_sample *const rival = chosen && chosen_leader ? chosen_leader : leader;
        const double margin = close_race + 0.04 * chosen - sample->microseconds / rival->microseconds;
        const uint32_t wanted = item->given ? GS_MAX_TURNS : chosen || sample == leader ? neighbour_turns : 1;
        const prospect again = {{sample->candidate, sample->split, sample->microseconds},
                                -margin / (sample->turn_count * sample->turn_count)};
        if (!sample->candidate->fault && sample->turn_count < wanted && margin > 0)
            g_array_append_val(uncertain, again);
    }
    g_array_sort(uncertain, by_hope);
    return uncertain;
}

/* Once in a pass, since turns in different passes meet different disturbances. */
static bool confirm(gs_search *search, gs_case *item, double allowance, GError **error)
{
    g_autoptr(GArray) uncertain = list_uncertain(search->contest, item);
    heat next = new_heat(search, item, allowance);
    for (guint i = 0; i < uncertain->len && item->weight > 0; i++)
        add_attempt(search, &next, g_array_index(uncertain, prospect, i).attempt);
    return next.count == 0 || run_heat(search, item, &next, error);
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
    const double for_all = neighbours_share * allowance * search->tuning->ranks;
    const double for_each = fmax(contest->on_host ? host_neighbour_allowance : gpu_neighbour_allowance,
                                 for_all / MAX(search->tuning->neighbours, neighbours_share));
    double neighbours_left = for_all / for_each;
    search->exhausted = true;
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        const double base = item->given ? allowance : for_each;
        neighbours_left -= !item->given;
        if (!gs_is_own_case(search->tuning, i) || item->weight == 0)
            continue;
        /* Coming back to a case costs time, so it must bring a good deal more. */
        if (item->spent >= worth_a_return * base * share_of(contest, item) || neighbours_left < 0 ||
            gs_seconds() >= search->deadline) {
            search->exhausted = false;
            continue;
        }
        show_progress(search);
        const double own = base * share_of(contest, item);
        const bool confirms = item->given || contest->on_host;
        if (!explore(search, item, confirms ? item->spent + exploring_share * (own - item->spent) : own,
                     error) ||
            !confirm(search, item, own, error))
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
    double allowance = 5e-4, spent_at_fit = total_spent(contest);
    gs_contest_cover(contest, search->tuning->max_kernels, false);
    while (!search->exhausted && gs_seconds() < search->deadline && allowance < endless_allowance) {
        /* The device idles during a fit, which is worth it only after much has been learnt, and while there
         * is time to use it. */
        const double start = gs_seconds();
        if (total_spent(contest) > refit_growth * spent_at_fit &&
            start + 2 * refit_growth * search->learning_seconds < search->deadline) {
            spent_at_fit = total_spent(contest);
            gs_contest_learn(contest, true);
            gs_contest_cover(contest, search->tuning->max_kernels, false);
            search->learning_seconds = gs_seconds() - start;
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
