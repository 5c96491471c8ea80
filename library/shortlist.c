/* Finds the runs that the cost model ranks first. A new shape meets dozens of GPU kernels and has two
 * microseconds for them. So the model takes them side by side, ranks them by a few splits, and tries all
 * splits only on the leaders. */
#include "library/correction.h"
#include "library/formula.h"

enum { LANES = GS_SHORTLIST, BATCH = 64, SCREENED_SPLITS = 3 };
enum { FIELDS = sizeof(gs_tiling) / sizeof(float), FIRST_COST = FIELDS - GS_COST_COUNT };

typedef int32_t lanes __attribute__((vector_size(LANES * sizeof(int32_t))));

/* Kernels that accept the query. */
typedef struct batch {
    const gs_kernel *kernels[BATCH];
    _Alignas(lanes) float fields[FIELDS][BATCH + LANES]; /* of their tilings */
    size_t count;
} batch;

/* The best two splits of each lane's kernel: first all the best. More would crowd out the other kernels. */
typedef struct podium {
    float splits[2 * LANES], times[2 * LANES];
} podium;

/* A correction seldom makes up for more. */
static const float gpu_reach = 1.5F, host_reach = 2;

GS_INLINE void put_tiling(batch *self, size_t place, gs_tiling tiling)
{
    float fields[FIELDS];
    memcpy(fields, &tiling, sizeof fields);
#pragma GCC unroll 16
    for (size_t i = 0; i < FIELDS; i++)
        self->fields[i][place] = fields[i];
}

GS_INLINE gs_tiling tiling_at(const batch *self, size_t place)
{
    const float (*const field)[BATCH + LANES] = self->fields;
    gs_tiling tiling = {field[0][place], field[1][place], field[2][place], field[3][place],
                        field[4][place], field[5][place], field[6][place], .repacked_bytes = field[7][place]};
#pragma GCC unroll 8
    for (size_t i = 0; i < GS_COST_COUNT; i++)
        tiling.cost[i] = field[FIRST_COST + i][place];
    return tiling;
}

/* Idle lanes get numbers that are quick to compute with. */
GS_INLINE void pad(batch *self)
{
    for (size_t i = 0; i < FIELDS; i++)
        for (size_t lane = 0; lane < LANES; lane++)
            self->fields[i][self->count + lane] = 1;
}

/* Lists the indices of the least `times`, in order, and then indices from `count` up. Sorting would take
 * longer, for its branches. Positive floats order as their bits do, of which the last give way to the index.
 */
GS_INLINE void find_least(const float *restrict times, size_t count, size_t order[restrict LANES])
{
    int32_t keys[BATCH], least[LANES];
    const size_t padded = (count + LANES - 1) / LANES * LANES;
    for (size_t first = 0; first < padded; first += LANES) {
        memcpy(&keys[first], &times[first], sizeof least);
        for (int32_t i = (int32_t)first; i < (int32_t)first + LANES; i++)
            keys[i] = ((i < (int32_t)count ? keys[i] : INT32_MAX) & (INT32_MAX - BATCH + 1)) | i;
    }
    size_t places[BATCH];
    for (size_t first = 0; first < padded; first += LANES) {
        lanes own, ranks = {0};
        memcpy(&own, &keys[first], sizeof own);
        for (size_t i = 0; i < padded; i += LANES)
            for (size_t lane = 0; lane < LANES; lane++)
                ranks -= own > keys[i + lane];
        for (size_t lane = 0; lane < LANES; lane++)
            places[ranks[lane]] = first + lane;
    }
    memcpy(order, places, LANES * sizeof *order);
}

GS_INLINE void screen(const batch *restrict self, size_t first, const gs_demand *demand,
                      float *restrict least)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const gs_tiling tiling = tiling_at(self, first + lane);
        const gs_labour work = gs_labour_of(&tiling, demand);
        float splits[SCREENED_SPLITS], times[SCREENED_SPLITS];
        gs_predict_splits(&work, SCREENED_SPLITS, splits, times);
        least[lane] = gs_least(times[0], gs_least(times[1], times[2]));
    }
}

GS_INLINE void try_splits(const batch *restrict self, const gs_demand *demand, podium *restrict best)
{
    for (size_t lane = 0; lane < LANES; lane++) {
        const gs_tiling tiling = tiling_at(self, lane);
        const gs_labour work = gs_labour_of(&tiling, demand);
        float splits[GS_MAX_SPLIT_CHOICES], times[GS_MAX_SPLIT_CHOICES];
        gs_predict_splits(&work, GS_MAX_SPLIT_CHOICES, splits, times);
        float first = 1, second = 1, least = times[0], next = INFINITY;
#pragma GCC unroll 12
        for (size_t choice = 1; choice < GS_MAX_SPLIT_CHOICES; choice++) {
            const float split = splits[choice], time = split == first ? INFINITY : times[choice];
            const float loser = time < least ? first : split, losers_time = gs_most(time, least);
            first = time < least ? split : first;
            least = gs_least(time, least);
            second = losers_time < next ? loser : second;
            next = gs_least(losers_time, next);
        }
        best->splits[lane] = first;
        best->splits[LANES + lane] = second;
        best->times[lane] = least;
        best->times[LANES + lane] = next;
    }
}

/* Leaves a lane's worth of kernels in the batch. */
static void keep_leaders(batch *self, const gs_demand *demand)
{
    float times[BATCH];
    pad(self);
    for (size_t first = 0; first < self->count; first += LANES)
        screen(self, first, demand, &times[first]);
    size_t order[LANES];
    find_least(times, self->count, order);
    const gs_kernel *kernels[LANES];
    for (size_t i = 0; i < LANES; i++)
        kernels[i] = self->kernels[order[i]];
    memcpy(self->kernels, kernels, sizeof kernels);
    for (size_t i = 0; i < FIELDS; i++) {
        float field[LANES];
        for (size_t lane = 0; lane < LANES; lane++)
            field[lane] = self->fields[i][order[lane]];
        memcpy(self->fields[i], field, sizeof field);
    }
    self->count = LANES;
}

GS_WIDE static void keep_leaders_wide(batch *self, const gs_demand *demand)
{
    keep_leaders(self, demand);
}

/* Takes up to a lane's worth of kernels. */
static void list_runs(batch *self, const gs_demand *demand, gs_shortlist *list)
{
    podium best;
    pad(self);
    try_splits(self, demand, &best);
    for (size_t lane = self->count; lane < LANES; lane++)
        best.times[lane] = best.times[LANES + lane] = INFINITY;
    size_t order[LANES];
    find_least(best.times, GS_COUNT(best.times), order);
    const float bound = gpu_reach * best.times[order[0]];
    for (size_t i = 0; i < list->room; i++) {
        const float time = best.times[order[i]];
        list->runs[i] = (gs_run){self->kernels[order[i] % LANES], (uint32_t)best.splits[order[i]], time};
        list->count += time <= bound && time < INFINITY;
    }
}

GS_WIDE static void list_runs_wide(batch *self, const gs_demand *demand, gs_shortlist *list)
{
    list_runs(self, demand, list);
}

static void add_host_run(gs_shortlist *list, gs_run run)
{
    if (!(run.microseconds <= list->bound))
        return;
    size_t place = list->count < list->room ? list->count++ : list->room - 1;
    for (; place > 0 && list->runs[place - 1].microseconds > run.microseconds; place--)
        list->runs[place] = list->runs[place - 1];
    list->runs[place] = run;
    list->bound = gs_least(list->bound, host_reach * run.microseconds);
    while (list->runs[list->count - 1].microseconds > list->bound)
        list->count--;
    if (list->count == list->room)
        list->bound = list->runs[list->room - 1].microseconds;
}

static void enter_host_kernel(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                              gs_shortlist *list)
{
    gs_run runs[GS_MAX_SPLIT_CHOICES];
    for (size_t i = gs_model_runs(kernel, device, query, runs); i-- > 0;)
        add_host_run(list, runs[i]);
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
            put_tiling(&waiting, waiting.count++, gs_tiling_of(kernel, &demand));
            if (waiting.count == BATCH)
                GS_WIDEST(keep_leaders)(&waiting, &demand);
        }
    }
    if (waiting.count > LANES)
        GS_WIDEST(keep_leaders)(&waiting, &demand);
    if (waiting.count > 0)
        GS_WIDEST(list_runs)(&waiting, &demand, &list);
    if (list.count < 2)
        return list;
    const gs_correction *corrections[GS_SHORTLIST];
    for (size_t i = 0; i < list.count; i++)
        corrections[i] = &catalog->corrections[list.runs[i].kernel - catalog->kernels];
    gs_correct(catalog->networks[query->type], corrections, device, query, list.runs, list.count);
    return list;
}
