/* A small call on a direct kernel needs no plan, no scratch and no threads: it is one function call. */
#ifndef GS_HOST_SHORTCUT_H
#define GS_HOST_SHORTCUT_H

#include "library/host/plan.h"
#include "library/select.h"

enum { GS_SHORTCUT_SIZE_BITS = 8, GS_SHORTCUT_WORK = 1 << 19 };

static inline const gs_host_kernel *gs_host_code(const gs_solution *solution)
{
    return solution->catalog->host_symbols[solution->kernel - solution->catalog->kernels];
}

/* Also false for sizes under 1. */
static inline bool gs_shortcut_fits(int64_t m, int64_t n, int64_t k)
{
    return (uint64_t)((m - 1) | (n - 1) | (k - 1)) >> GS_SHORTCUT_SIZE_BITS == 0;
}

/* Of one matrix, in real multiply-adds. */
static inline int64_t gs_shortcut_work(const gemmsmith_problem *problem)
{
    return problem->m * problem->n * problem->k * (gs_type_is_complex(problem->input_type) ? 4 : 1);
}

/* The function that computes one matrix of the problem, or null. */
static inline gs_tile *gs_shortcut_of(const gemmsmith_problem *problem, const gs_solution *solution)
{
    const int64_t m = problem->m, n = problem->n, k = problem->k;
    if (solution->kernel->detail[GS_DETAIL_NEST] != GS_NEST_DIRECT ||
        problem->output_type != gs_types[problem->input_type].compute || !gs_shortcut_fits(m, n, k) ||
        gs_shortcut_work(problem) > GS_SHORTCUT_WORK)
        return NULL;
    const gs_host_kernel *const code = gs_host_code(solution);
    const gs_way way =
        gs_host_way(solution->kernel, gs_layout_of(problem->trans_a, problem->trans_b), m, n, k);
    if (problem->input_type != problem->output_type)
        return code->whole[way];
    if (way == GS_WAY_PLAIN && m <= solution->kernel->tile_m && n <= gs_tiles_for(code, m)->widest)
        return gs_tiles_for(code, m)->tiles[n - 1];
    if (way == GS_WAY_PLAIN || m > solution->kernel->detail[GS_DETAIL_LANES])
        return code->whole[way];
    const gs_low_tiles *const low = gs_low_tiles_for(code, m);
    if (way == GS_WAY_TURNING)
        return low->turning[n - 1];
    if (way == GS_WAY_TURNED_TWINS)
        return low->turned_twins[n - 1];
    if (way == GS_WAY_TWINS)
        return n <= GS_MOST_TWIN_COLUMNS ? low->twins[n - 1] : code->whole[way];
    return k <= GS_LOW_DEPTH ? low->staged : code->whole[way];
}

/* `bytes` is the size of an input. */
static inline void gs_shortcut_args(gs_tile_args *args, int64_t bytes, int64_t k, int64_t lda, bool trans_b,
                                    int64_t ldb, int64_t ldc)
{
    args->k = k;
    args->a_stride = lda * bytes;
    args->b_step = trans_b ? ldb * bytes : bytes;
    args->b_column = trans_b ? bytes : ldb * bytes;
    args->c_column = ldc * gs_max(bytes, sizeof(float));
}

/* Gives each matrix of an in-place problem to `function`, on this thread. */
void gs_run_direct(const gemmsmith_problem *problem, gs_tile *function);

/* The same, on as many threads as the batch is worth. */
void gs_run_direct_batch(const gemmsmith_problem *problem, gs_tile *function);

/* The BLAS library's way in, which is no part of the API. It runs a valid in-place problem.
 * Unless `shortcut` is null, it gets the function that may serve later calls of the shape, or null. */
GEMMSMITH_API gemmsmith_status gemmsmith_private_blas_gemm(const gemmsmith_problem *problem,
                                                           gs_tile **shortcut);

#endif
