/* The search, the cover and the fit against an imagined GPU with a clock of its own, whose kernels have costs
 * that the tuner does not know, and quirks on each shape that no model can. */
#include <math.h>

#include "clients/tune/phases.h"
#include "clients/tune/search.h"
#include "library/model.h"
#include "tests/harness.h"

static const double quirk = 0.04, seconds_for_a_turn = 250e-6;

static const gs_parameter parameters[] = {
    {.key = "Tile", .tag = "MT", .items = 3, .min = 1, .max = 256, .required = true},
    {.key = "Batch", .tag = "B", .items = 1, .min = 1, .max = 64, .required = true},
};

static bool plan(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                 gs_rejection *rejection G_GNUC_UNUSED)
{
    kernel->tile_m = (uint32_t)variant->values[0][0];
    kernel->tile_n = (uint32_t)variant->values[0][1];
    kernel->tile_k = (uint32_t)variant->values[0][2];
    kernel->tile_batch = (uint32_t)variant->values[1][0];
    kernel->vector_a = kernel->vector_b = kernel->cluster_m = kernel->cluster_n = 1;
    kernel->threads = 256;
    kernel->resident = CLAMP(16384 / (kernel->tile_m * kernel->tile_n * kernel->tile_batch), 1, 6);
    gs_model_estimate(kernel, &arch->typical, 230);
    return true;
}

static const gs_family family = {
    .name = "imagined", .parameters = parameters, .parameter_count = 2, .plan = plan};

static double now, idling; /* seconds; reading the clock takes `idling` */

/* A factor on the times of half of the kernels when A is transposed, and of the others when it is not. */
static double dislike = 1;

/* From -1 to 1, as a fixed function of a text and a number. */
static double scatter(const char *text, unsigned number)
{
    uint64_t bits = (g_str_hash(text) + ((uint64_t)number << 32)) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
    return (double)(bits >> 11) * 0x1p-52 - 1;
}

static double true_microseconds(const gs_candidate *candidate, const gs_case *item, uint32_t split)
{
    gs_kernel kernel = candidate->build->kernel;
    for (unsigned i = 0; i < GS_COST_COUNT; i++)
        kernel.cost[i] =
            candidate->estimate[i] * (float)exp(0.7 * scatter("all", i) + 0.3 * scatter(kernel.name, i));
    const bool dislikes = (kernel.tile_k >= 16) == gs_layout_trans_a(item->query.layout);
    return (dislikes ? dislike : 1) *
           gs_model_microseconds(&kernel, &gs_arch_find("sm_90")->typical, &item->query, split) *
           exp(0.2 * scatter(item->id, 0) + quirk * scatter(kernel.name, g_str_hash(item->id)));
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker names these
double __wrap_gs_seconds(void)
{
    return now += idling;
}

bool __wrap_gs_trials_place(gs_trials *trials, gs_case *item, GError **error G_GNUC_UNUSED)
{
    trials->placed = item;
    return true;
}

bool __wrap_gs_trial_time(gs_trials *trials, const gs_attempt *attempts, size_t count,
                          GError **error G_GNUC_UNUSED)
{
    CU_ASSERT(count >= 1 && count <= GS_MAX_HEAT);
    for (const gs_attempt *next = attempts; next < attempts + count; next++) {
        const double microseconds = true_microseconds(next->candidate, trials->placed, next->split);
        gs_case_add_turn(trials->placed, next->candidate, next->split, (float)microseconds);
        trials->placed->spent += seconds_for_a_turn + microseconds * 1e-6;
        now += seconds_for_a_turn + microseconds * 1e-6;
    }
    return true;
}
// NOLINTEND(bugprone-reserved-identifier)

static gs_study *new_study(gs_tuning *tuning)
{
    g_autoptr(GArray) rows = gs_shapes_read("benchmarks/shapes-gpu.csv", NULL);
    CU_ASSERT_PTR_NOT_NULL_FATAL(rows);
    static GArray *shapes;
    tuning->shapes = shapes = shapes ? shapes : gs_shapes_with_types(rows, "s", NULL);
    tuning->arch = gs_arch_find("sm_90");
    tuning->ranks = MAX(tuning->ranks, 1);
    gs_kernel_set *const set = gs_kernel_set_new(tuning->arch);
    for (int i = 0; i < 7 * 7 * 4 * 3; i++) {
        const gs_variant variant = {&family,
                                    GEMMSMITH_F32,
                                    GS_LAYOUT_ANY,
                                    {{4 << i % 7, 4 << i / 7 % 7, 4 << i / 49 % 4}, {1 << 2 * (i / 196)}}};
        if (variant.values[0][0] * variant.values[0][1] * variant.values[1][0] <= 32768)
            gs_kernel_set_add(set, &variant);
    }
    gs_study *const study = gs_study_new(tuning, set);
    const GPtrArray *const candidates = study->contests[GEMMSMITH_F32].candidates;
    for (guint i = 0; i < candidates->len; i++) {
        gs_candidate *const candidate = candidates->pdata[i];
        candidate->loaded = &candidate->build->kernel;
    }
    return study;
}

static gs_contest *search_for(gs_study *study, double seconds)
{
    gs_contest *const contest = &study->contests[GEMMSMITH_F32];
    gs_trials trials = {0};
    gs_search search = {study->tuning, contest, &trials, .deadline = now + seconds};
    gs_contest_learn(contest, true);
    CU_ASSERT(gs_search_run(&search, NULL));
    gs_contest_learn(contest, true);
    gs_contest_cover(contest, study->tuning->max_kernels, false);
    return contest;
}

/* The true time of the best candidate, or of the one that the fitted model selects. */
static double time_of(const gs_contest *contest, const gs_case *item, bool selected, bool among_chosen)
{
    double least = INFINITY, time = 0;
    for (guint i = 0; i < contest->candidates->len; i++) {
        const gs_candidate *const candidate = contest->candidates->pdata[i];
        gs_run runs[GS_MAX_SPLIT_CHOICES];
        const size_t count = gs_model_runs(candidate->loaded, contest->device, &item->query, runs);
        for (size_t j = 0; j < count && (candidate->chosen || !among_chosen); j++) {
            const double truth = true_microseconds(candidate, item, runs[j].split);
            const double rank = selected ? runs[j].microseconds : truth;
            time = rank < least ? truth : time;
            least = fmin(least, rank);
        }
    }
    return time;
}

static void finds_winners_and_a_model_for_unseen_shapes(void)
{
    gs_tuning tuning = {.neighbours = 200, .max_kernels = 32, .budget = 10};
    g_autoptr(gs_study) study = new_study(&tuning);
    const double start = now;
    const gs_contest *const contest = search_for(study, tuning.budget);
    CU_ASSERT(now - start < tuning.budget + 0.2);

    double given = 0, unseen = 0, worst = 1;
    for (guint i = 0; i < tuning.shapes->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        given += log(time_of(contest, item, false, false) / gs_case_winner(item)->microseconds);
    }
    g_autoptr(GArray) shapes = gs_shapes_unseen(tuning.shapes, 200, 77);
    for (guint i = 0; i < shapes->len; i++) {
        gs_case item = {.query = gs_shape_query(&g_array_index(shapes, gs_shape, i), false)};
        gs_make_id(item.id, &i, sizeof i);
        const double ratio = time_of(contest, &item, false, true) / time_of(contest, &item, true, true);
        unseen += log(ratio);
        worst = fmin(worst, ratio);
    }
    given = exp(given / tuning.shapes->len);
    unseen = exp(unseen / shapes->len);
    printf("# given %.3f, unseen %.3f, worst %.3f, %.1f s\n", given, unseen, worst, now - start);
    CU_ASSERT(given > 0.97);
    CU_ASSERT(unseen > 0.97);
    CU_ASSERT(worst > 0.8);
}

static void keeps_to_the_kernel_limit_and_passes_over_barred_kernels(void)
{
    gs_tuning tuning = {.max_kernels = 3, .budget = 2};
    g_autoptr(gs_study) study = new_study(&tuning);
    gs_contest *const contest = search_for(study, tuning.budget);
    gs_candidate *const barred = gs_case_winner(contest->cases->pdata[0])->candidate;
    barred->fault = g_strdup("wrong");
    const size_t samples = barred->sample_count;
    search_for(study, tuning.budget);
    int chosen = 0;
    for (guint i = 0; i < contest->candidates->len; i++)
        chosen += ((const gs_candidate *)contest->candidates->pdata[i])->chosen;
    CU_ASSERT_EQUAL(chosen, 3);
    CU_ASSERT_FALSE(barred->chosen);
    CU_ASSERT_EQUAL(barred->sample_count, samples);
}

static void a_rank_times_only_its_share(void)
{
    gs_tuning tuning = {.max_kernels = 3, .budget = 1, .rank = 1, .ranks = 3};
    g_autoptr(gs_study) study = new_study(&tuning);
    const gs_contest *const contest = search_for(study, tuning.budget);
    for (guint i = 0; i < contest->cases->len; i++)
        CU_ASSERT_EQUAL(((const gs_case *)contest->cases->pdata[i])->samples->len > 0, i % 3 == 1);
}

/* Time passes here whenever the search looks at the clock, so one that spins uses up its budget. Kernels with
 * little spread have splits whose hope lies beyond their own prediction. */
static void a_search_with_nothing_left_ends_early(void)
{
    gs_tuning tuning = {.max_kernels = 8, .budget = 1000};
    g_autoptr(gs_study) study = new_study(&tuning);
    gs_contest *const contest = &study->contests[GEMMSMITH_F32];
    g_ptr_array_set_size(contest->candidates, 12);
    gs_trials trials = {0};
    gs_search search = {&tuning, contest, &trials, .deadline = now + tuning.budget};
    idling = 1e-3;
    CU_ASSERT(gs_search_run(&search, NULL));
    idling = 0;
    CU_ASSERT(search.exhausted);
    CU_ASSERT(search.deadline - now > tuning.budget / 2);
}

static void more_neighbours_keep_the_earlier_ones(void)
{
    gs_tuning few = {.neighbours = 3000}, many = {.neighbours = 7000};
    g_autoptr(gs_study) earlier = new_study(&few);
    g_autoptr(gs_study) later = new_study(&many);
    const GPtrArray *const cases = earlier->contests[GEMMSMITH_F32].cases;
    CU_ASSERT(later->contests[GEMMSMITH_F32].cases->len > cases->len + 3900);
    for (guint i = 0; i < cases->len; i++)
        CU_ASSERT_FATAL(g_hash_table_contains(later->cases_by_id, ((const gs_case *)cases->pdata[i])->id));
}

/* No choice of costs can express what `dislike` does. */
static void the_correction_learns_what_costs_cannot(void)
{
    gs_tuning tuning = {.neighbours = 1000, .max_kernels = 32, .budget = 6};
    g_autoptr(gs_study) study = new_study(&tuning);
    dislike = 1.4;
    const gs_forecast forecast = gs_contest_forecast(search_for(study, tuning.budget), tuning.max_kernels);
    dislike = 1;
    printf("# %.3f of the best on %zu shapes, %zu poor\n", forecast.of_chosen, forecast.cases, forecast.poor);
    CU_ASSERT(forecast.cases > 500 && forecast.of_chosen > 0.975 && forecast.poor < 10);
}

static void an_incumbent_stays_within_the_noise(void)
{
    gs_tuning tuning = {0};
    g_autoptr(gs_study) study = new_study(&tuning);
    const gs_contest *const contest = &study->contests[GEMMSMITH_F32];
    gs_candidate *const incumbent = contest->candidates->pdata[0], *const rival =
                                                                       contest->candidates->pdata[1];
    gs_case *const item = contest->cases->pdata[0];
    incumbent->chosen = rival->chosen = true;
    item->incumbent = incumbent;
    item->incumbent_split = 1;
    gs_case_add_turn(item, incumbent, 1, 100);
    gs_case_add_turn(item, rival, 1, 99.5F);
    CU_ASSERT_PTR_EQUAL(gs_case_winner(item)->candidate, incumbent);
    gs_case_add_turn(item, rival, 2, 95);
    CU_ASSERT_PTR_EQUAL(gs_case_winner(item)->candidate, rival);

    /* With no room for it in the cover, it is still kept where it is the fastest. */
    gs_case_add_turn(item, incumbent, 1, 90);
    gs_contest_cover(&study->contests[GEMMSMITH_F32], 0, false);
    CU_ASSERT(incumbent->chosen && !rival->chosen);
}

static void only_a_checked_run_gets_an_entry(void)
{
    gs_tuning tuning = {0};
    g_autoptr(gs_study) study = new_study(&tuning);
    gs_contest *const contest = &study->contests[GEMMSMITH_F32];
    gs_candidate *const fast = contest->candidates->pdata[0], *const slow = contest->candidates->pdata[1];
    gs_case *const item = contest->cases->pdata[0];
    fast->verified = slow->verified = true;
    gs_case_add_turn(item, fast, 1, 50);
    gs_case_add_turn(item, slow, 1, 90);
    gs_case_add_turn(item, slow, 2, 100);
    gs_contest_cover(contest, 1, true);
    CU_ASSERT(fast->chosen && !gs_case_winner(item));

    /* Its kernel comes on top of the limit. */
    gs_case_find(item, slow, 2)->checked = true;
    gs_contest_cover(contest, 1, true);
    CU_ASSERT_PTR_EQUAL(gs_case_winner(item), gs_case_find(item, slow, 2));
}

TEST_MAIN(TEST(finds_winners_and_a_model_for_unseen_shapes),
          TEST(keeps_to_the_kernel_limit_and_passes_over_barred_kernels), TEST(a_rank_times_only_its_share),
          TEST(a_search_with_nothing_left_ends_early), TEST(more_neighbours_keep_the_earlier_ones),
          TEST(the_correction_learns_what_costs_cannot), TEST(an_incumbent_stays_within_the_noise),
          TEST(only_a_checked_run_gets_an_entry))
