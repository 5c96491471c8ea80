/* Small matrices on a direct kernel: each is one function call, and threads share out only the batch. */
#include "library/host/host.h"
#include "library/host/matrices.h"
#include "library/host/pool.h"
#include "library/host/shortcut.h"

enum { TASKS_PER_THREAD = 4 };

typedef struct batch {
    const gemmsmith_problem *problem;
    gs_tile *function;
    int64_t group;
} batch;

GS_INLINE void run_matrices(const gemmsmith_problem *problem, gs_tile *function, int64_t first, int64_t end)
{
    const int64_t bytes = gs_types[problem->input_type].bytes,
                  word_bytes = gs_types[problem->output_type].bytes;
    gs_tile_args args;
    gs_shortcut_args(&args, bytes, problem->k, problem->a.ld, problem->trans_b != GEMMSMITH_OP_N,
                     problem->b.ld, problem->d.ld);
    gs_scalar_set(&args.alpha, problem->alpha, word_bytes);
    gs_scalar_set(&args.beta, problem->beta, word_bytes);
    args.conjugates = gs_conjugates_of(problem->trans_a, problem->trans_b);
    for (int64_t i = first; i < end; i++)
        function(&args, gs_input_at(problem, &problem->a, i, bytes),
                 gs_input_at(problem, &problem->b, i, bytes), gs_output_at(problem, i, word_bytes),
                 problem->m, problem->n);
}

void gs_run_direct(const gemmsmith_problem *problem, gs_tile *function)
{
    run_matrices(problem, function, 0, problem->batch);
}

static void run_group(const void *context, int64_t index)
{
    const batch *const b = context;
    run_matrices(b->problem, b->function, index * b->group,
                 gs_min((index + 1) * b->group, b->problem->batch));
}

void gs_run_direct_batch(const gemmsmith_problem *problem, gs_tile *function)
{
    /* The smallest matrices cost more than their multiplies. */
    const int64_t least = gs_ceil_div(GS_SHORTCUT_WORK / 2, gs_shortcut_work(problem) + 1024);
    const int threads = problem->batch < 2 * least
                            ? 1
                            : gs_pool_claim((int)gs_min(problem->batch / least, gs_host_threads()));
    if (threads == 1) {
        gs_run_direct(problem, function);
        return;
    }
    const batch b = {problem, function, gs_ceil_div(problem->batch, (int64_t)TASKS_PER_THREAD * threads)};
    gs_pool_run(threads, run_group, &b, gs_ceil_div(problem->batch, b.group));
}
