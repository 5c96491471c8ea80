/* Runs cases on a device. The host's share of the work runs in parallel; the device gets one case at a time,
 * so that a fault is always the current case's. */
#ifndef GS_TRIAL_H
#define GS_TRIAL_H

#include "clients/common/contender.h"
#include "clients/conform/case.h"

typedef struct gs_rig {
    const gs_target *target;
    gs_contender baseline; /* what rule 2 compares with */
    uint32_t seed;
    int first_case, case_count;
    unsigned timeout_seconds; /* a call that takes longer ends the process; 0 for no limit */
    volatile int *running;    /* null, or where the number of the case on the device is kept */
    GMutex lock;              /* guards the rest, and the device */
    gs_buffer buffers[GS_CASE_OPERANDS];
    bool device_lost;
} gs_rig;

typedef struct gs_outcome {
    int ran;
    int failed_case;
    GError *error; /* null when every case passed. The caller frees it */
} gs_outcome;

/* Tries `subject`, a contender with a solution, and reports the lowest case that fails. */
gs_outcome gs_trial(gs_rig *rig, const gs_contender *subject);

/* The library's choice in pedantic mode: the baseline where there is no vendor's library. */
gs_contender gs_plain_baseline(const gs_target *target);

void gs_rig_release(gs_rig *rig);

#endif
