/* conform --errors: our error beside a baseline's, on each kind of data. */
#ifndef GS_CONFORM_ERRORS_H
#define GS_CONFORM_ERRORS_H

#include "clients/conform/trial.h"

/* Prints a table for each floating type of the brief. Fails if a result of ours breaks a rule. */
bool gs_errors_print(const gs_rig *rig, GError **error);

#endif
