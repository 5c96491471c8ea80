/* Cuts a call into tasks, and gives each to its kernel's loop nest. */
#include <math.h>

#include "library/host/block.h"
#include "library/host/finish.h"
#include "library/host/host.h"
#include "library/host/matrices.h"
#include "library/host/pool.h"
#include "library/host/processor.h"
#include "library/host/shortcut.h"
#include "library/status.h"

enum {
    LEAST_THREAD_CYCLES = 5000, /* handing a task over takes about a third of this */
    SHARED_LINE_CYCLES = 60,    /* blocks above one another both write a line of each column */
    STAGED_ROWS = 1024,
    LEAST_SPARE_SIDE = 240 /* of a block that repays packing its operands once more */
};

typedef struct call {
    const gemmsmith_problem *problem;
    gs_host_plan plan;
    const gs_host_kernel *code;
    const gemmsmith_input *a, *b; /* the plan's */
    bool is_staged;               /* sums go through scratch memory and gs_finish() */
    gs_arena *arena;              /* the caller's, if the call needs one */
    /* A task is one part of k, for one block of C, in a group of the batch. */
    int64_t first_matrix, matrices, group;
    int64_t m_tasks, n_tasks, m_unit, n_unit;
} call;

static gs_scalar one_of(gemmsmith_type type)
{
    switch (gs_types[type].compute) {
    case GEMMSMITH_F64:
    case GEMMSMITH_C64: return (gs_scalar){.c64 = {1, 0}};
    case GEMMSMITH_I32: return (gs_scalar){.i32 = 1};
    default: return (gs_scalar){.c32 = {1, 0}};
    }
}

/* From row or column `first` of a matrix of the batch, and from step `step` of k. */
static gs_operand operand_of(const call *c, const gemmsmith_input *input, bool along_k, int64_t matrix,
                             int64_t first, int64_t step)
{
    const int64_t bytes = c->plan.input_bytes;
    gs_operand operand = {gs_input_at(c->problem, input, matrix, bytes), along_k ? input->ld * bytes : bytes,
                          along_k ? bytes : input->ld * bytes};
    operand.data = gs_operand_at(&operand, first, step);
    return operand;
}

static void multiply(const gs_block *block)
{
    switch (block->plan->nest) {
    case GS_NEST_PACKED:
        if (block->code->enter)
            block->code->enter();
        gs_multiply_packed(block);
        if (block->code->leave)
            block->code->leave();
        break;
    case GS_NEST_STREAMING: gs_multiply_streaming(block); break;
    case GS_NEST_SWEEP: gs_multiply_sweep(block); break;
    case GS_NEST_DOT: gs_multiply_dot(block); break;
    case GS_NEST_DIRECT: {
        const gs_tile_args args = gs_tile_args_at(block, 0);
        block->code->whole[block->plan->way](&args, block->a.data, block->b.data, block->c, block->m,
                                             block->n);
    }
    }
}

/* The block's sums go to `to`, which is D itself unless the call is staged. */
static void multiply_into(const call *c, const gs_region *region, int64_t part, gs_arena *arena, char *to,
                          int64_t row_stride, int64_t column_stride)
{
    const gs_host_plan *const plan = &c->plan;
    const int64_t step = part * plan->part_depth;
    const gs_scalar one = one_of(c->problem->input_type);
    gs_block block = {
        .plan = plan,
        .code = c->code,
        .arena = arena,
        .a = operand_of(c, c->a, plan->a_along_k, region->matrix, region->row, step),
        .b = operand_of(c, c->b, plan->b_along_k, region->matrix, region->column, step),
        .c = to,
        .c_row = row_stride * plan->word_bytes,
        .c_column = column_stride * plan->word_bytes,
        .m = region->m,
        .n = region->n,
        .k = gs_min(plan->part_depth, plan->k - step),
        .alpha = one,
        .one = one,
        .conjugates = plan->swapped ? gs_conjugates_of(c->problem->trans_b, c->problem->trans_a)
                                    : gs_conjugates_of(c->problem->trans_a, c->problem->trans_b),
    };
    if (!c->is_staged) {
        gs_scalar_set(&block.alpha, c->problem->alpha, plan->word_bytes);
        gs_scalar_set(&block.beta, c->problem->beta, plan->word_bytes);
    }
    multiply(&block);
}

/* `sums` and `region` are in the plan's terms, which may be the transpose of the caller's. */
static void finish(const call *c, gs_sums sums, gs_region region)
{
    if (c->plan.swapped) {
        sums = (gs_sums){sums.data, sums.column_stride, sums.row_stride, sums.parts, sums.part_stride};
        region = (gs_region){region.matrix, region.column, region.row, region.n, region.m};
    }
    gs_finish(c->problem, &sums, &region);
}

/* Columns of scratch start on a cache line. */
static int64_t scratch_ld(int64_t m)
{
    return m < 16 ? m : gs_round_up(m, 16);
}

static void multiply_staged(const call *c, const gs_region *region, gs_arena *arena)
{
    const int64_t room = (int64_t)sizeof arena->staging / c->plan.word_bytes;
    const int64_t m_block = gs_even_block(region->m, gs_max(STAGED_ROWS, room / 16 / region->n), c->m_unit);
    const int64_t ld = scratch_ld(m_block), n_block = gs_even_block(region->n, room / ld, 1);
    for (int64_t j = 0; j < region->n; j += n_block)
        for (int64_t i = 0; i < region->m; i += m_block) {
            const gs_region piece = {region->matrix, region->row + i, region->column + j,
                                     gs_min(m_block, region->m - i), gs_min(n_block, region->n - j)};
            multiply_into(c, &piece, 0, arena, arena->staging, 1, ld);
            finish(c, (gs_sums){arena->staging, 1, ld, 1, 0}, piece);
        }
}

/* In words. Parts do not share cache lines. */
static int64_t part_stride(const gs_host_plan *plan)
{
    return (scratch_ld(plan->m) * plan->n + 31) & -32;
}

static char *part_at(const call *c, int64_t matrix, int64_t part)
{
    return c->arena->parts +
           ((matrix - c->first_matrix) * c->plan.parts + part) * part_stride(&c->plan) * c->plan.word_bytes;
}

static void multiply_region(const call *c, const gs_region *region, int64_t part, gs_arena *arena)
{
    const gs_host_plan *const plan = &c->plan;
    const gemmsmith_output *const d = &c->problem->d;
    if (c->is_staged && plan->parts == 1) {
        multiply_staged(c, region, arena);
        return;
    }
    char *const start = c->is_staged ? part_at(c, region->matrix, part)
                                     : gs_output_at(c->problem, region->matrix, plan->word_bytes);
    const int64_t row_stride = !c->is_staged && plan->swapped ? d->ld : 1;
    const int64_t column_stride = c->is_staged ? scratch_ld(plan->m) : plan->swapped ? 1 : d->ld;
    multiply_into(c, region, part, arena,
                  start + (region->row * row_stride + region->column * column_stride) * plan->word_bytes,
                  row_stride, column_stride);
}

static bool needs_arena(const call *c)
{
    return c->is_staged || c->plan.nest == GS_NEST_PACKED || c->plan.nest == GS_NEST_DOT;
}

/* Where share `index` of `count` starts. */
static int64_t share_start(int64_t size, int64_t unit, int64_t index, int64_t count)
{
    return index == 0 ? 0 : index == count ? size : (2 * size * index / count + unit) / (2 * unit) * unit;
}

static void run_task(const void *context, int64_t index)
{
    const call *const c = context;
    const int64_t i = index % c->m_tasks, j = index / c->m_tasks % c->n_tasks;
    const int64_t rest = index / c->m_tasks / c->n_tasks, first = rest / c->plan.parts * c->group;
    gs_region region = {.row = share_start(c->plan.m, c->m_unit, i, c->m_tasks),
                        .column = share_start(c->plan.n, c->n_unit, j, c->n_tasks)};
    region.m = gs_min(share_start(c->plan.m, c->m_unit, i + 1, c->m_tasks), c->plan.m) - region.row;
    region.n = gs_min(share_start(c->plan.n, c->n_unit, j + 1, c->n_tasks), c->plan.n) - region.column;
    if (region.m <= 0 || region.n <= 0)
        return;
    gs_arena *const arena = needs_arena(c) ? gs_arena_of_thread() : NULL;
    for (int64_t matrix = first; matrix < gs_min(first + c->group, c->matrices); matrix++) {
        region.matrix = c->first_matrix + matrix;
        multiply_region(c, &region, rest % c->plan.parts, arena);
    }
}

/* Rough cycles for one block: its multiplies, and moving each operand once. */
static float cycles_of(const gs_host_plan *plan, int64_t m, int64_t n)
{
    const float height = (float)(plan->nest == GS_NEST_DOT ? m : (m + plan->lanes - 1) & -plan->lanes);
    const float width = (float)n, depth = (float)plan->k;
    const float sharing = m < plan->m && plan->nest != GS_NEST_DOT ? (float)SHARED_LINE_CYCLES * width : 0;
    return (height * width * depth * (float)plan->numbers / 2 + (2 * height + width) * depth +
            height * width) /
               (float)plan->lanes +
           sharing;
}

/* Cuts C into the grid of at most `count` blocks whose largest is quickest. */
static void choose_grid(call *c, int64_t count)
{
    const int64_t m_units = gs_ceil_div(c->plan.m, c->m_unit), n_units = gs_ceil_div(c->plan.n, c->n_unit);
    float best = INFINITY;
    for (int64_t m_tasks = 1; m_tasks <= gs_min(count, m_units); m_tasks++) {
        const int64_t n_tasks = gs_min(count / m_tasks, n_units);
        const float cycles = cycles_of(&c->plan, gs_min(gs_ceil_div(m_units, m_tasks) * c->m_unit, c->plan.m),
                                       gs_min(gs_ceil_div(n_units, n_tasks) * c->n_unit, c->plan.n));
        if (cycles < best) {
            best = cycles;
            c->m_tasks = m_tasks;
            c->n_tasks = n_tasks;
        }
    }
}

/* Cores differ in speed, the more so when they are shared. With several blocks each, the fast ones do more.
 */
static int64_t blocks_wanted(const gs_host_plan *plan, int threads)
{
    const int64_t worthwhile = plan->m * plan->n / ((int64_t)LEAST_SPARE_SIDE * LEAST_SPARE_SIDE * threads);
    const bool has_spares = plan->nest == GS_NEST_PACKED && threads > 2 && plan->k >= LEAST_SPARE_SIDE;
    return threads * (has_spares ? gs_min(gs_max(worthwhile, 1), 4) : 1);
}

static void run_alone(const call *c)
{
    for (int64_t matrix = c->first_matrix; matrix < c->first_matrix + c->matrices; matrix++)
        for (int64_t part = 0; part < c->plan.parts; part++)
            multiply_region(c, &(gs_region){matrix, 0, 0, c->plan.m, c->plan.n}, part, c->arena);
}

static void run_matrices(call *c)
{
    const float useful =
        cycles_of(&c->plan, c->plan.m, c->plan.n) * (float)c->matrices / (float)LEAST_THREAD_CYCLES;
    const int threads = useful < 2 ? 1 : gs_pool_claim((int)fminf(useful, (float)gs_host_threads()));
    if (threads == 1) {
        run_alone(c);
        return;
    }
    c->m_tasks = c->n_tasks = 1;
    c->group = gs_ceil_div(c->matrices, 8 * (int64_t)threads);
    const int64_t tasks = c->plan.parts * gs_ceil_div(c->matrices, c->group);
    if (tasks < 4 * (int64_t)threads && tasks % threads != 0)
        choose_grid(c, tasks < threads ? gs_ceil_div(blocks_wanted(&c->plan, threads), tasks) : threads);
    gs_pool_run(threads, run_task, c, tasks * c->m_tasks * c->n_tasks);
}

static void run_in_parts(call *c)
{
    const int64_t bytes = part_stride(&c->plan) * c->plan.parts * c->plan.word_bytes;
    const int64_t together = (int64_t)sizeof c->arena->parts / bytes;
    for (; c->first_matrix < c->problem->batch; c->first_matrix += together) {
        c->matrices = gs_min(together, c->problem->batch - c->first_matrix);
        run_matrices(c);
        for (int64_t matrix = c->first_matrix; matrix < c->first_matrix + c->matrices; matrix++)
            finish(c,
                   (gs_sums){part_at(c, matrix, 0), 1, scratch_ld(c->plan.m), c->plan.parts,
                             part_stride(&c->plan)},
                   (gs_region){matrix, 0, 0, c->plan.m, c->plan.n});
    }
}

static void describe(call *c, const gemmsmith_problem *problem, const gs_solution *solution)
{
    const gs_host_plan *const plan = &c->plan;
    c->problem = problem;
    c->is_staged = (plan->swapped && plan->nest != GS_NEST_DOT && problem->d.ld > 1) || plan->parts > 1 ||
                   gs_types[problem->output_type].bytes != plan->word_bytes || !gs_is_plain_update(problem);
    c->code = gs_host_code(solution);
    c->a = plan->swapped ? &problem->b : &problem->a;
    c->b = plan->swapped ? &problem->a : &problem->b;
    c->first_matrix = 0;
    c->matrices = problem->batch;
    c->m_unit = plan->nest == GS_NEST_DOT ? plan->rows : plan->lanes;
    c->n_unit = plan->columns;
}

static __attribute__((noinline)) gemmsmith_status run_planned(const gemmsmith_problem *problem,
                                                              const gs_solution *solution)
{
    call c;
    gs_host_plan_init(&c.plan, solution->kernel, gs_layout_of(problem->trans_a, problem->trans_b), problem->m,
                      problem->n, problem->k);
    describe(&c, problem, solution);
    c.arena = needs_arena(&c) ? gs_arena_of_thread() : NULL;
    if (needs_arena(&c) && !c.arena)
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory for this thread's %zu MiB of scratch",
                         sizeof *c.arena >> 20);
    if (c.plan.parts == 1)
        run_matrices(&c);
    else
        run_in_parts(&c);
    return GEMMSMITH_SUCCESS;
}

static gemmsmith_status run_without_amx(const gemmsmith_problem *problem, const gs_solution *solution)
{
    const gs_catalog *const catalog = solution->catalog;
    for (const gs_kernel *kernel = catalog->kernels;
         kernel < catalog->kernels + catalog->header->kernel_count; kernel++)
        if (kernel->type == problem->input_type && kernel->flags & GS_KERNEL_GENERIC)
            return run_planned(problem, &(gs_solution){catalog, kernel, 1});
    return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s needs AMX, which the system refuses",
                     solution->kernel->name);
}

static void scale(const gemmsmith_problem *problem)
{
    for (int64_t matrix = 0; matrix < problem->batch; matrix++)
        gs_finish(problem, &(gs_sums){0}, &(gs_region){matrix, 0, 0, problem->m, problem->n});
}

gemmsmith_status gs_host_run(const gemmsmith_problem *problem, const gs_solution *solution)
{
    if (problem->k == 0 || gs_scalar_is(problem, problem->alpha, 0)) {
        if (!gs_is_plain_update(problem) || !gs_scalar_is(problem, problem->beta, 1))
            scale(problem);
        return GEMMSMITH_SUCCESS;
    }
    if (gs_host_code(solution)->enter && !gs_amx_is_allowed())
        return run_without_amx(problem, solution);
    gs_tile *const shortcut = gs_shortcut_of(problem, solution);
    if (!shortcut || !gs_is_plain_update(problem))
        return run_planned(problem, solution);
    gs_run_direct_batch(problem, shortcut);
    return GEMMSMITH_SUCCESS;
}
