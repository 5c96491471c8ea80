/* The calls that gemmsmith makes into CUDA's driver API or HIP's module API, which mirror each other. Each
 * returns the runtime's own code, 0 for success. Device addresses are held as pointers. */
#ifndef GS_GPU_RUNTIME_H
#define GS_GPU_RUNTIME_H

#include "library/handle.h"

typedef struct gs_runtime {
    const char *name;
    const char *(*error_text)(int code);

    int (*allocate)(void **memory, size_t bytes);
    int (*release)(void *memory);
    int (*upload)(void *device, const void *host, size_t bytes, void *stream);
    int (*download)(void *host, const void *device, size_t bytes, void *stream);
    int (*copy)(void *to, const void *from, size_t bytes, void *stream);

    int (*stream_create)(void **stream, unsigned flags); /* 1: does not wait for the null stream */
    int (*stream_destroy)(void *stream);
    int (*stream_synchronize)(void *stream);

    int (*event_create)(void **event, unsigned flags); /* 2: without timing */
    int (*event_destroy)(void *event);
    int (*event_record)(void *event, void *stream);
    int (*event_synchronize)(void *event);
    int (*event_milliseconds)(float *elapsed, void *start, void *stop);

    int (*capture_begin)(void *stream, int mode);
    int (*capture_end)(void *stream, void **graph);
    int (*graph_instantiate)(void **executable, void *graph, unsigned long long flags);
    int (*graph_launch)(void *executable, void *stream);
    int (*graph_destroy)(void *graph);
    int (*executable_destroy)(void *executable);
} gs_runtime;

const gs_runtime *gs_gpu_runtime(const gs_gpu *gpu);

/* Makes the device current on this thread and leaves it so, for tools that call the runtime themselves. */
gemmsmith_status gs_gpu_make_current(gs_gpu *gpu);

#endif
