/* GEMMSMITH_LOG: a shape file with a row for each call. */
#ifndef GS_LOG_H
#define GS_LOG_H

#include "library/types.h"

/* What became of a call. A drop-in refuses what it can neither serve nor pass on to the vendor. */
typedef enum gs_fate { GS_FATE_SERVED, GS_FATE_PASSED, GS_FATE_REFUSED, GS_FATE_COUNT } gs_fate;

extern const char *const gs_fate_names[GS_FATE_COUNT];

/* Whether there is a log or a tally. Set once, before any device is usable. */
extern bool gs_log_is_open __attribute__((visibility("hidden")));

/* Whether each call needs a row of its own, and not just a count. */
extern bool gs_log_has_file __attribute__((visibility("hidden")));

void gs_log_open(void);

/* A problem of no known input type becomes a comment, which readers pass over. */
void gs_log_fate(const gemmsmith_problem *problem, gs_fate fate, const char *reason);

static inline void gs_log_call(const gemmsmith_problem *problem)
{
    gs_log_fate(problem, GS_FATE_SERVED, "");
}

#endif
