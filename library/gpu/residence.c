/* Modules, streams, events and memory belong to one context, and die with it or when its device is reset. So
 * each context has a residence, which is emptied when the runtime says that the context is no longer the
 * same. No call can be under way in a context that has died, so nobody is using what is emptied. */
#include <stdlib.h>

#include "library/gpu/internal.h"

_Thread_local gs_residence *gs_residence_now;

static gs_residence *find(const gs_gpu *gpu, const void *context)
{
    gs_residence *residence = gpu->residences;
    while (residence && residence->context != context)
        residence = residence->next;
    return residence;
}

static gs_residence *add(gs_gpu *gpu, void *context)
{
    gs_residence *const residence = calloc(1, sizeof *residence);
    if (!residence)
        return NULL;
    residence->context = context;
    residence->next = gpu->residences;
    gpu->residences = residence;
    return residence;
}

static gs_residence *move_in(gs_gpu *gpu, const gs_visit *visit)
{
    pthread_mutex_lock(&gpu->load_lock);
    gs_residence *residence = find(gpu, visit->context);
    if ((residence || (residence = add(gpu, visit->context))) && residence->life != visit->life) {
        residence->test_stream = NULL;
        gs_gpu_forget_modules(residence);
        gs_scratch_forget(residence);
        residence->life = visit->life;
    }
    pthread_mutex_unlock(&gpu->load_lock);
    return residence;
}

int gs_gpu_enter(gs_gpu *gpu, gs_visit *visit)
{
    *visit = (gs_visit){0};
    int code = gpu->adaptor->enter(&gpu->place, visit);
    if (code == 0) {
        gs_residence *const known = find(gpu, visit->context);
        gs_residence_now = known && known->life == visit->life ? known : move_in(gpu, visit);
        code = gs_residence_now ? 0 : GS_CODE_OUT_OF_MEMORY;
    }
    if (code)
        gpu->adaptor->leave(visit);
    return code;
}
