/* GEMMSMITH_LOG: a shape file with a row for each call. */
#ifndef GS_LOG_H
#define GS_LOG_H

#include "library/types.h"

/* Set once, before any device is usable. */
extern bool gs_log_is_open __attribute__((visibility("hidden")));

void gs_log_open(void);
void gs_log_call(const gemmsmith_problem *problem);

#endif
