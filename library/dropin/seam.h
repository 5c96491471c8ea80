/* How the drop-ins reach libgemmsmith. This is no part of the API: both sides come from one build. */
#ifndef GS_DROPIN_SEAM_H
#define GS_DROPIN_SEAM_H

#include <stdio.h>

#include "library/dropin/import.h"
#include "library/gpu/gpu.h"

/* The input type of a call that has no gemmsmith_problem. Its sizes still count, unless they are 0. */
#define GS_NO_TYPE ((gemmsmith_type)GS_TYPE_COUNT)

enum { GS_REMEMBERED_GPUS = 128 };

typedef struct gs_offer {
    gemmsmith_problem problem; /* with m, n and batch above 0 */
    gs_platform platform;
    void *stream;
    gemmsmith_math_mode math_mode;
    bool has_vendor; /* another library can take the call */
} gs_offer;

/* Queues the problem on the thread's current GPU, or declines it and returns why. Either is logged. */
GEMMSMITH_API gemmsmith_status gemmsmith_private_serve(const gs_offer *offer);

/* Logs a call that the drop-in itself declines. */
GEMMSMITH_API void gemmsmith_private_decline(const gs_offer *offer, const char *reason);

/* Logs a call for which there is no problem, naming its routine. */
static inline void gs_decline_untyped(const gs_offer *offer, const gs_import *routine, const char *reason)
{
    char text[128];
    snprintf(text, sizeof text, "%s: %s", routine->name, reason);
    gs_offer untyped = *offer;
    untyped.problem.input_type = GS_NO_TYPE;
    gemmsmith_private_decline(&untyped, text);
}

/* Copies from the device to the host once the offer's stream gets there, and waits for that. */
GEMMSMITH_API bool gemmsmith_private_fetch(const gs_offer *offer, void *host, const void *device,
                                           size_t bytes);

/* Where `gemmsmith run` wants this thread's served calls of a shape counted, or null. */
GEMMSMITH_API _Atomic uint64_t *gemmsmith_private_counter(const gemmsmith_problem *problem);

/* How many calls the drop-ins have passed on or refused. By this the bench tells whether it timed ours. */
GEMMSMITH_API uint64_t gemmsmith_private_declined(void);

/* The index of the thread's current GPU, or -1. Unless `arch` is null, it gets the GPU's own target. */
GEMMSMITH_API int gemmsmith_private_current_gpu(gs_platform platform, char arch[GS_ARCH_SIZE]);

#endif
