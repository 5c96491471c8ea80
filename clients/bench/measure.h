/* Times and verifies one shape. */
#ifndef GS_BENCH_MEASURE_H
#define GS_BENCH_MEASURE_H

#include "clients/bench/options.h"
#include "clients/bench/oracle.h"

typedef struct gs_bench {
    const gs_bench_options *options;
    gs_target *target;
    gs_pool *pool;
    gs_oracle *oracle;
    const gs_catalog *catalog; /* of the racing kernels */
    GArray *kernels;           /* their indices; null when the library chooses */
    gs_contender own, peers[GS_MAX_PEERS];
    size_t peer_count;
    int threads; /* 0 on a GPU */
} gs_bench;

typedef enum gs_check {
    GS_CHECK_NONE,
    GS_CHECK_FULL,
    GS_CHECK_SAMPLED,
    GS_CHECK_SKIPPED, /* the contender does not take the shape */
    GS_CHECK_WRONG,
    GS_CHECK_FAILED /* the call itself */
} gs_check;

extern const char *const gs_check_names[];

/* What was not measured is NaN. */
typedef struct gs_score {
    const char *kernel; /* empty when unknown */
    uint32_t split;
    double microseconds, host_microseconds, rms_error;
    gs_check check;
    char *remark; /* null, or why the check is not good */
} gs_score;

typedef struct gs_result {
    gs_shape shape;
    gs_score peers[GS_MAX_PEERS];
    /* Of gs_score: the library's, or one for each racing kernel, with the fastest right one first. */
    GArray *ranking;
    int left_out; /* kernels and splits that were not raced, being hopeless by the model */
} gs_result;

/* Measures the options' shape `index`. False when the device failed or has no room. The result must be
 * cleared either way. */
bool gs_measure(const gs_bench *bench, guint index, gs_result *result, GError **error);
void gs_result_clear(gs_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_result, gs_result_clear)

static inline const gs_score *gs_result_own(const gs_result *result)
{
    return &g_array_index(result->ranking, gs_score, 0);
}

static inline bool gs_score_is_bad(const gs_score *score)
{
    return score->check >= GS_CHECK_WRONG;
}

/* How many times as fast as a peer; `peer_count` stands for the best of them. NaN for a bad score. */
double gs_result_ratio(const gs_result *result, const gs_score *own, size_t peer, size_t peer_count);

#endif
