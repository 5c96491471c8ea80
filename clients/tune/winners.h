/* What follows the search: the chosen kernels are verified, and the given shapes' winners are settled,
 * checked and raced against the vendor. Whatever does not fit before a deadline is left to a later run. */
#ifndef GS_WINNERS_H
#define GS_WINNERS_H

#include "clients/tune/trial.h"

/* About how many seconds the next two take. */
double gs_verifying_seconds(const gs_study *study);
double gs_racing_seconds(const gs_study *study);

/* Starts from the models as they were last fitted. */
bool gs_verify_winners(gs_study *study, gs_trials *trials, double deadline, GError **error);

bool gs_race_vendor(const gs_study *study, gs_trials *trials, double deadline, GError **error);

#endif
