/* Races contenders on one workload, taking turns. A GPU turn is a graph of calls between two events, on
 * operands that are not in the cache. A CPU turn repeats the call on the same operands. */
#ifndef GS_TIMING_H
#define GS_TIMING_H

#include "clients/common/workload.h"

typedef struct gs_lane {
    gs_contender contender;
    bool may_drop; /* gets no more turns once it is clearly slower than the best lane that may drop */
    /* Results. The times are NaN after an error, and in the simulator. */
    double microseconds;      /* of a call: the median of the turns */
    double host_microseconds; /* what a GPU call costs its caller; only for lanes that may not drop */
    GError *error;            /* the caller frees it. A lane that comes with one is left out */
} gs_lane;

/* Spends about `milliseconds` on each lane, and at least three turns. False when the device itself failed. */
bool gs_race(gs_workload *workload, gs_lane *lanes, size_t count, double milliseconds, GError **error);

/* For qsort(), the smaller first. */
int gs_compare_doubles(const void *left, const void *right);

/* Returns an executable graph of calls on successive copies of the operands, or null. */
void *gs_capture_calls(gs_workload *workload, const gs_contender *contender, int first_copy, int64_t calls,
                       GError **error);

#endif
