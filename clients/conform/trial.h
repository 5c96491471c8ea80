/* Runs cases on a device. Threads make, copy and check them side by side, but the calls themselves run one at
 * a time, so that a fault is always the current case's. */
#ifndef GS_TRIAL_H
#define GS_TRIAL_H

#include "clients/common/reference.h"
#include "clients/conform/case.h"

/* A contender and its cases. One with no kernel in its solution chooses its own. */
typedef struct gs_trial {
    gs_contender subject;
    int first_case, case_count;
    /* The outcome. */
    int ran, declined; /* the latter counts calls that a drop-in did not serve itself */
    int failed_case;   /* the lowest */
    GError *error;     /* null when every case passed. The caller frees it */
} gs_trial;

/* The call that is on the device. It may lie in memory that outlives a crash. */
typedef struct gs_running {
    const gs_trial *volatile trial;
    volatile int number;
} gs_running;

typedef struct gs_rig {
    gs_brief brief;
    gs_contender baseline;    /* what rule 2 compares with */
    unsigned timeout_seconds; /* a call that takes longer ends the process; 0 for no limit */
    gs_running *running;      /* may be null */
    GHashTable *selected;     /* null, or a set that gets each gs_kernel that selection chose */
    /* May be null. It is told of each trial that has ended, one at a time, and returns whether to go on. */
    bool (*report)(const gs_trial *trial, void *data);
    void *data;
} gs_rig;

/* Once a call has taken the device with it, only the trials that have failed are reported. */
void gs_rig_run(const gs_rig *rig, gs_trial *trials, size_t count);

/* Runs one case through selection and on the baseline. False means that either could not run. */
bool gs_rig_compare(const gs_rig *rig, const gs_case *of, gs_verdict *ours, gs_verdict *usual,
                    GError **error);

/* The library's choice in pedantic mode: the baseline where there is no vendor's library. */
gs_contender gs_plain_baseline(const gs_target *target);

#endif
