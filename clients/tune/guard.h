/* Runs work on a device in a child process, since a kernel that faults or hangs takes its process with it. */
#ifndef GS_GUARD_H
#define GS_GUARD_H

#include <stdatomic.h>

#include "clients/tune/stopwatch.h"
#include "clients/tune/study.h"

/* Memory that the child shares with its parent. */
typedef struct gs_watch {
    char running[GS_MAX_HEAT * GS_ID_SIZE]; /* the candidates' ids, with spaces between them */
    char kernel[GS_NAME_SIZE], shape[160];
    _Atomic double patience; /* seconds that the running kernel may take; 0 between kernels */
    _Atomic unsigned launches;
    bool in_vendor;    /* the search is over, and another library's code is running */
    char answer[2048]; /* what the work found out, or why it failed */
    int fault;         /* gs_fault */
} gs_watch;

typedef bool gs_guarded_work(const void *context, gs_watch *watch, GError **error);

typedef enum gs_ending {
    GS_ENDING_DONE,
    GS_ENDING_FAILED, /* `error` says why */
    GS_ENDING_CRASHED /* while watch->running ran; watch->answer says how */
} gs_ending;

/* `outcome` gets the watch as the child left it, if it started. Work that fails while a kernel runs counts as
 * a crash. */
gs_ending gs_guard(gs_guarded_work *work, const void *context, gs_watch *outcome, GError **error);

#endif
