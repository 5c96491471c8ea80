/* Runs candidates on the device, and tells the guard which ones are running.
 *
 * A candidate that is refused or wrong is barred in the journal. A result of false means that the device or
 * the journal failed. */
#ifndef GS_TRIAL_H
#define GS_TRIAL_H

#include "clients/tune/guard.h"
#include "clients/tune/journal.h"
#include "clients/tune/stopwatch.h"

typedef struct gs_trials {
    const gs_target *target;
    const gs_catalog *catalog;
    gs_journal *journal;
    gs_watch *watch;
    const char *suspects; /* the ids of candidates that ran together when one of them crashed */
    gs_pool *pool, *edge_pool;
    GHashTable *edge_references; /* by the description of their shapes */
    gs_stopwatch stopwatch;
    gs_case *placed;
    gs_workload workload;
} gs_trials;

/* Takes the first five members as set. */
bool gs_trials_start(gs_trials *trials, GError **error);
void gs_trials_end(gs_trials *trials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_trials, gs_trials_end)

/* Makes `item` the case of the next calls. Fails only for lack of memory, or of the device. */
bool gs_trials_place(gs_trials *trials, gs_case *item, GError **error);

/* Adds a turn for each of up to GS_MAX_HEAT attempts. */
bool gs_trial_time(gs_trials *trials, const gs_attempt *attempts, size_t count, GError **error);

/* Races the chosen kernels that are close to the lead as bench would, and settles their times. */
bool gs_trial_final(gs_trials *trials, GError **error);

/* Holds the result of a sample's kernel and split to the accuracy rules. */
bool gs_trial_check(gs_trials *trials, gs_sample *sample, GError **error);

/* The same on small shapes with ragged edges, in each layout, split and not. */
bool gs_trial_verify(gs_trials *trials, gs_candidate *candidate, GError **error);

/* Races another library against the winner, as bench would. A shape that it does not take is passed over. */
bool gs_trial_race(gs_trials *trials, const gs_contender *vendor, const gs_sample *winner, GError **error);

double gs_seconds(void);

#endif
