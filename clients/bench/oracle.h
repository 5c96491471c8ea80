/* The references of a list of shapes, in order. Threads may compute them ahead, so that a GPU does not wait.
 */
#ifndef GS_BENCH_ORACLE_H
#define GS_BENCH_ORACLE_H

#include "clients/common/workload.h"

typedef struct gs_judges {
    gs_reference *check;
    gs_reference *precise; /* null when `check` is precise enough to give the RMS error */
} gs_judges;

void gs_judges_clear(gs_judges *judges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_judges, gs_judges_clear)

typedef struct gs_oracle gs_oracle;

/* With no threads, each shape's work is done when it is taken. */
gs_oracle *gs_oracle_new(gs_pool *pool, const GArray *shapes, gs_effort effort, bool gives_rms, int threads);
void gs_oracle_free(gs_oracle *oracle);

/* The next shape's. */
bool gs_oracle_take(gs_oracle *oracle, gs_judges *judges, GError **error);

#endif
