/* Finds the runs that the cost model ranks first. A new shape meets dozens of kernels, so the model takes
 * several side by side. */
#include "library/correction.h"
#include "library/formula.h"

enum { LANES = 8, BATCH = 64 };

/* Kernels that accept the query. */
typedef struct batch {
    const gs_kernel *kernels[BATCH];
    gs_tiling tilings[BATCH];
    size_t count;
} batch;

/* The best two splits of each lane's kernel. More would crowd out the other kernels. */
typedef struct podium {
    float splits[2][LANES], times[2][LANES];
} podium;

/* A correction seldom makes up for more. */
static const float gpu_reach = 1.5F, host_reach = 2;

static void add_run(gs_shortlist *list, gs_run run, float reach)
{
    if (!(run.microseconds <= list->bound))
        return;
    size_t place = list->count < list->room ? list->count++ : list->room - 1;
    for (; place > 0 && list->runs[place - 1].microseconds > run.microseconds; place--)
        list->runs[place] = list->runs[place - 1];
    list->runs[place] = run;
    list->bound = gs_least(list->bound, reach * run.microseconds);
    while (list->runs[list->count - 1].microseconds > list->bound)
        list->count--;
    if (list->count == list->room)
        list->bound = list->runs[list->room - 1].microseconds;
}

/* Idle lanes repeat the first kernel. */
GS_INLINE void pad(batch *self)
{
    for (size_t i = self->count; i % LANES != 0; i++)
        self->tilings[i] = self->tilings[0];
}

GS_INLINE void try_unsplit(const gs_tiling *restrict tilings, const gs_demand *demand, float *restrict times,
                           float *restrict floors)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const gs_labour work = gs_labour_of(&tilings[lane], demand);
        times[lane] = gs_predict(&work, 1);
        floors[lane] = gs_split_floor(&work);
    }
}

GS_INLINE void try_splits(const gs_tiling *restrict tilings, const gs_demand *demand, podium *restrict best)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const gs_labour work = gs_labour_of(&tilings[lane], demand);
        float first = 1, second = 1, least = gs_predict(&work, 1), next = INFINITY;
#pragma GCC unroll 12
        for (size_t choice = 1; choice < GS_MAX_SPLIT_CHOICES; choice++) {
            const float split = gs_proposed_split(&work, choice), predicted = gs_predict(&work, split);
            const float time = split == first ? INFINITY : predicted;
            const float loser = time < least ? first : split, losers_time = gs_most(time, least);
            first = time < least ? split : first;
            least = gs_least(time, least);
            second = losers_time < next ? loser : second;
            next = gs_least(losers_time, next);
        }
        best->splits[0][lane] = first;
        best->splits[1][lane] = second;
        best->times[0][lane] = least;
        best->times[1][lane] = next;
    }
}

/* Enters the unsplit runs of the kernels that a split cannot help, and keeps only the others. */
GS_INLINE void enter_unsplit(batch *self, const gs_demand *demand, gs_shortlist *list)
{
    float times[BATCH], floors[BATCH], least = INFINITY;
    pad(self);
    for (size_t first = 0; first < self->count; first += LANES)
        try_unsplit(&self->tilings[first], demand, &times[first], &floors[first]);
    for (size_t i = 0; i < self->count; i++)
        least = gs_least(times[i], least);
    list->bound = gs_least(list->bound, (list->room > 1 ? gpu_reach : 1) * least);
    const float bound = list->bound;
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (floors[i] < bound) {
            self->kernels[kept] = self->kernels[i];
            self->tilings[kept++] = self->tilings[i];
        } else if (times[i] <= list->bound) {
            add_run(list, (gs_run){self->kernels[i], 1, times[i]}, gpu_reach);
        }
    }
    self->count = kept;
}

/* Leaves the batch empty. */
static void enter_batch(batch *self, const gs_demand *demand, gs_shortlist *list)
{
    podium best[BATCH / LANES];
    enter_unsplit(self, demand, list);
    pad(self);
    for (size_t first = 0; first < self->count; first += LANES)
        try_splits(&self->tilings[first], demand, &best[first / LANES]);
    for (size_t place = 0; place < 2; place++) {
        for (size_t i = 0; i < self->count; i++) {
            const float time = best[i / LANES].times[place][i % LANES];
            if (time <= list->bound && time < INFINITY)
                add_run(list,
                        (gs_run){self->kernels[i], (uint32_t)best[i / LANES].splits[place][i % LANES], time},
                        gpu_reach);
        }
    }
    self->count = 0;
}

GS_WIDE static void enter_batch_wide(batch *self, const gs_demand *demand, gs_shortlist *list)
{
    enter_batch(self, demand, list);
}

static void enter_host_kernel(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                              gs_shortlist *list)
{
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    for (size_t i = gs_model_runs(kernel, device, query, runs); i-- > 0;)
        add_run(list, runs[i], host_reach);
}

gs_shortlist gs_select_shortlist(const gs_catalog *catalog, const gs_traits *device, const gs_query *query)
{
    gs_shortlist list = {.room = catalog->networks[query->type] ? GS_SHORTLIST : 1, .bound = INFINITY};
    const gs_layout layouts[] = {query->layout, GS_LAYOUT_ANY};
    const gs_demand demand = gs_demand_of(device, query);
    batch waiting;
    waiting.count = 0;
    for (size_t i = 0; i < GS_COUNT(layouts); i++) {
        const gs_span span = catalog->spans[query->type][layouts[i]];
        for (const gs_kernel *kernel = catalog->kernels + span.first; kernel < catalog->kernels + span.end;
             kernel++) {
            if (kernel->layout != layouts[i] || !gs_kernel_accepts(kernel, query))
                continue;
            if (kernel->driver == GS_DRIVER_HOST) {
                enter_host_kernel(kernel, device, query, &list);
                continue;
            }
            waiting.kernels[waiting.count] = kernel;
            waiting.tilings[waiting.count++] = gs_tiling_of(kernel, query);
            if (waiting.count == BATCH)
                GS_WIDEST(enter_batch)(&waiting, &demand, &list);
        }
    }
    if (waiting.count > 0)
        GS_WIDEST(enter_batch)(&waiting, &demand, &list);
    if (list.count < 2)
        return list;
    const gs_correction *corrections[GS_SHORTLIST];
    for (size_t i = 0; i < list.count; i++)
        corrections[i] = &catalog->corrections[list.runs[i].kernel - catalog->kernels];
    gs_correct(catalog->networks[query->type], corrections, device, query, list.runs, list.count);
    return list;
}
