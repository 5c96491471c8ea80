/* What a tuning run knows. Each type has a contest, in which candidate kernels are timed on cases: the given
 * shapes, and neighbours of them that train the cost model. */
#ifndef GS_STUDY_H
#define GS_STUDY_H

#include "clients/common/shape.h"
#include "generator/kernel_set.h"
#include "library/select.h"

enum { GS_ID_SIZE = 11, GS_MAX_TURNS = 5 };

/* Times whose ratio is less than this count as equal. */
#define GS_NOISE 1.015F

typedef struct gs_tuning {
    const char *description; /* null for the embedded ones */
    const char *folder, *device;
    const char *vendor; /* the library to race, as gs_contender_peer() names it; or null */
    const gs_arch *arch;
    const GArray *shapes; /* of gs_shape, with their types; null when only preparing */
    unsigned types;       /* a bit for each */
    int neighbours, max_kernels;
    double budget; /* seconds */
    bool modelled;
    int rank, ranks;
} gs_tuning;

/* Siblings differ only in their layout. */
typedef enum gs_kinship { GS_FAMILY, GS_SIBLINGS, GS_SELF, GS_KINSHIP_COUNT } gs_kinship;

typedef struct gs_candidate {
    char id[GS_ID_SIZE]; /* changes with its code or plan */
    guint index;         /* in its contest */
    gs_build *build;     /* its kernel holds the latest costs */
    const gs_kernel *loaded;
    /* Each cost is its estimate times e to the sum of a term for each degree of kinship. */
    float estimate[GS_COST_COUNT];
    double terms[GS_KINSHIP_COUNT][GS_COST_COUNT];
    double spread; /* how far off its predictions may be, as a logarithm */
    gs_correction correction;
    size_t sample_count;
    char *fault; /* why it is barred; or null */
    bool crashed, admitted, verified, chosen, runner_up;
} gs_candidate;

typedef struct gs_sample {
    gs_candidate *candidate;
    uint32_t split, turn_count;
    float turns[GS_MAX_TURNS], microseconds;
    bool borrowed; /* from the twin type, until it has a turn of its own */
    bool settled;  /* by a final race */
    bool checked;  /* its result on this case was right */
} gs_sample;

typedef struct gs_attempt {
    gs_candidate *candidate;
    uint32_t split;
    double microseconds; /* expected */
} gs_attempt;

typedef struct gs_case {
    char id[GS_ID_SIZE];
    gs_shape shape;
    gs_query query;
    bool given;
    bool needs_check;              /* only a checked sample may win */
    double weight;                 /* 0 leaves it out of the cover and the fit */
    const gs_candidate *incumbent; /* what the built-in logic runs for a given shape; or null */
    uint32_t incumbent_split;
    GArray *samples;
    float vendor_microseconds; /* on the samples' scale; 0 when it was not raced */
    double spent;              /* seconds */
} gs_case;

typedef struct gs_contest {
    gemmsmith_type type;
    const gs_traits *device;
    bool on_host;
    GPtrArray *candidates, *cases;
    bool borrows; /* most of its samples are those of its twin type */
    bool is_trained;
    gs_network network;
} gs_contest;

typedef struct gs_study {
    const gs_tuning *tuning;
    gs_kernel_set *set; /* every prepared kernel; tuned_on is the device */
    gs_catalog catalog;
    char software[64]; /* the versions that are measuring */
    gs_contest contests[GS_INPUT_TYPE_COUNT];
    GHashTable *candidates_by_id, *cases_by_id;
} gs_study;

/* DIR/search/ARCH followed by `suffix`. */
char *gs_search_path(const gs_tuning *tuning, const char *suffix);

/* DIR/ARCH followed by `suffix`. */
char *gs_output_path(const gs_tuning *tuning, const char *suffix);

void gs_make_id(char id[GS_ID_SIZE], const void *data, size_t bytes);

/* Makes contests of the kernels of `set`, which it takes over. */
gs_study *gs_study_new(const gs_tuning *tuning, gs_kernel_set *set);

/* The same for what the phase "prepare" left. */
gs_study *gs_study_load(const gs_tuning *tuning, GError **error);

void gs_study_free(gs_study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_study, gs_study_free)

/* Works on all contests side by side, since the device idles meanwhile. */
typedef void gs_contest_work(gs_contest *contest, const gs_tuning *tuning);
void gs_study_for_each(gs_study *study, gs_contest_work *work);

/* On NVIDIA's cards an f16 kernel and its bf16 twin differ only in the type that their instructions name. So
 * when both types have the same cases, f16 borrows the timings that it lacks. */
bool gs_contest_has_twin(const gs_study *study, const gs_contest *contest);
void gs_contest_borrow(const gs_study *study, gs_contest *contest);

/* The kernel of that name in the study's catalog, or null. */
const gs_kernel *gs_study_kernel(const gs_study *study, const char *name);

/* Appends a contest's cases: the given shapes, heaviest first, and then the neighbours in random order. */
void gs_contest_add_cases(gs_contest *contest, const gs_tuning *tuning);

/* How many cases an array of gs_shape makes. */
size_t gs_count_distinct(const GArray *shapes);

/* The query that the library makes for a shape on aligned memory. */
gs_query gs_shape_query(const gs_shape *shape, bool on_host);

/* Gives each case the model's prediction for every candidate, in place of measurements. */
void gs_contest_predict(gs_contest *contest);

static inline gs_sample *gs_sample_at(const gs_case *item, size_t index)
{
    return &g_array_index(item->samples, gs_sample, index);
}

gs_sample *gs_case_find(const gs_case *item, const gs_candidate *candidate, uint32_t split);
void gs_case_add_turn(gs_case *item, gs_candidate *candidate, uint32_t split, float microseconds);

/* The fastest sample of a candidate that is not barred, and is chosen if so asked; or null. */
gs_sample *gs_case_best(const gs_case *item, bool among_chosen);

/* Like gs_case_best() among the chosen, but the incumbent must be beaten by more than noise. */
gs_sample *gs_case_winner(const gs_case *item);

/* The fastest checked sample of a candidate that is verified and not barred; or null. */
const gs_sample *gs_case_best_checked(const gs_case *item);

/* The incumbent's sample with its own split, or null. */
const gs_sample *gs_case_incumbent(const gs_case *item);

/* Whether the vendor's library is faster than the winner by more than the noise of two timings. */
bool gs_case_is_lost(const gs_case *item);

/* The runs that are worth a thought on a case, as an array of gs_attempt. Those of a candidate lie together.
 */
GArray *gs_case_outlook(const gs_contest *contest, const gs_case *item);

/* The weight of a sample in a fit, from the logarithm of how much slower than the leader it is. */
double gs_relevance(double log_slowdown);

/* Fits the candidates' costs to the samples, starting from their estimates. */
void gs_contest_fit(gs_contest *contest, int rounds);

bool gs_are_kin(const gs_candidate *one, const gs_candidate *other, gs_kinship kinship);

/* Learns a correction of the fitted costs from about `lookups` samples, if enough cases have been timed. */
void gs_contest_train(gs_contest *contest, double lookups);

/* Does both. The result depends on the samples alone. A rough one takes a third of the time. */
void gs_contest_learn(gs_contest *contest, bool rough);

/* Marks the generic kernels as chosen, up to `limit` more that together serve the cases best, and the
 * incumbents that those do not match. With `only_verified`, winners of given cases need a check from then on,
 * and the kernels of checked ones are kept like incumbents. */
void gs_contest_cover(gs_contest *contest, int limit, bool only_verified);

#endif
