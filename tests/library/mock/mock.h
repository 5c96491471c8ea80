/* A stand-in GPU behind CUDA's or HIP's interface. The entry points are compiled against the vendors' own
 * headers, so running the library on them checks the adaptors' declarations.
 *
 * Work waits until something synchronizes, and then all streams advance in turn, one item each. A launch
 * computes what kernels/kernel_args.h says that it should. */
#ifndef GS_TEST_MOCK_H
#define GS_TEST_MOCK_H

#include "kernels/hopper_maps.h"
#include "kernels/kernel_args.h"
#include "library/catalog.h"

/* The codes that both runtimes share. */
enum {
    MOCK_INVALID_VALUE = 1,
    MOCK_OUT_OF_MEMORY = 2,
    MOCK_NOT_FOUND = 500,
    MOCK_NOT_READY = 600,
    MOCK_CAPTURE_UNSUPPORTED = 900,
    MOCK_CAPTURE_INVALIDATED = 901,
    MOCK_UNKNOWN = 999,
    MOCK_DEVICES = 2,
    MOCK_UNITS = 40
};

typedef struct mock_launch {
    const gs_kernel *kernel;
    gs_kernel_args args;
    gs_repack_job jobs[2]; /* under GS_ARGS_REPACK */
    uint32_t groups;
    int device;
    bool is_overlapped;
} mock_launch;

/* What a test sets and reads. */
typedef struct mock_controls {
    const char *archs[MOCK_DEVICES]; /* "sm_90", "gfx906:xnack-" */
    const gs_catalog *extra;         /* kernels beyond the built-in ones */
    const char *idle_kernel;         /* kernels whose name contains this write nothing */
    int failing_call;                /* the call with this number fails */
    bool keeps_failing;              /* and so do all after it */
    bool has_error;                  /* a call has failed since hipGetLastError(), as HIP 7 counts */
    int calls, modules, allocations, events;
    void (*observer)(const mock_launch *launch); /* takes the place of the launches */
} mock_controls;

extern mock_controls mock;

/* Runs all queued work. */
void mock_finish(void);

/* The rest is for the entry points. */
extern _Thread_local int mock_device; /* -1 when there is none */

/* Whatever is made in a context dies with it, and using it then ends the process. */
typedef struct mock_context {
    int device;
    int life; /* 0 while it is dead */
} mock_context;

extern mock_context mock_primaries[MOCK_DEVICES];
extern _Thread_local mock_context *mock_own_context; /* null in a primary one */

void mock_context_start(mock_context *context);
void mock_context_end(mock_context *context);

typedef struct mock_function {
    const gs_kernel *kernel;
    int life, lds_limit;
} mock_function;

/* Counts a call and tells whether it is to fail. */
bool mock_fails(void);

int mock_allocate(void **memory, size_t bytes);
int mock_release(void *memory);
int mock_address_range(void **start, size_t *bytes, void *address);
int mock_copy(void *to, const void *from, size_t bytes, void *stream);
int mock_stream_create(void **stream);
int mock_stream_destroy(void *stream);
int mock_synchronize(void *stream);
int mock_wait(void *stream, void *event);
int mock_event_create(void **event);
int mock_event_destroy(void *event);
int mock_event_record(void *event, void *stream);
int mock_event_query(void *event);
int mock_module_load(void **module);
int mock_module_unload(void *module);
int mock_module_function(void **function, void *module, const char *name);
int mock_start(const mock_function *function, mock_launch launch, void *stream);

int mock_capture_begin(void *stream);
int mock_capture_end(void *stream, void **graph);
void *mock_capture_of(void *stream, unsigned long long *id);
bool mock_exchange_relaxed(bool is_relaxed);
int mock_graph_retain(void **executable, void *graph);
int mock_graph_release(void *graph);
int mock_graph_launch(void *graph, void *stream);
void mock_graph_own(void *graph, void (*destroy)(void *), void *data);

void mock_execute(const mock_launch *launch);

#endif
