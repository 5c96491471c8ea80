/* Times several kernels on one workload at little cost. Its times rank them as gs_race() would. */
#ifndef GS_STOPWATCH_H
#define GS_STOPWATCH_H

#include "clients/common/workload.h"

enum { GS_MAX_HEAT = 12 };

typedef struct gs_stopwatch {
    const gs_target *target;
    void *starts[GS_MAX_HEAT], *stops[GS_MAX_HEAT]; /* events */
    int next_copy;
} gs_stopwatch;

typedef struct gs_runner {
    gs_contender contender;
    double expected, microseconds; /* of a call */
    GError *problem;               /* the caller frees it */
} gs_runner;

bool gs_stopwatch_start(gs_stopwatch *stopwatch, const gs_target *target, GError **error);
void gs_stopwatch_end(gs_stopwatch *stopwatch);

/* Gives each of up to GS_MAX_HEAT runners a turn. False when the device itself failed. */
bool gs_stopwatch_heat(gs_stopwatch *stopwatch, gs_workload *workload, gs_runner *runners, size_t count,
                       GError **error);

#endif
