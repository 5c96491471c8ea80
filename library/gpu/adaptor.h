/* What the back end needs from CUDA or HIP. Calls return the runtime's own code, 0 for success. */
#ifndef GS_GPU_ADAPTOR_H
#define GS_GPU_ADAPTOR_H

#include "kernels/kernel_args.h"
#include "library/gpu/gpu.h"
#include "library/gpu/runtime.h"

/* Numbers that both runtimes share. */
enum {
    GS_CODE_OUT_OF_MEMORY = 2,
    GS_STREAM_NON_BLOCKING = 1,
    GS_EVENT_UNTIMED = 2,
    GS_CAPTURE_MODE_RELAXED = 2,
    GS_CAPTURE_STATUS_NONE = 0,
    GS_OBJECT_NO_DESTRUCTOR_SYNC = 1,
    GS_GRAPH_TAKES_REFERENCE = 1
};

enum { GS_MAX_ARCH_CHOICES = 12 };

/* A device as its runtime reports it. */
typedef struct gs_description {
    gs_traits traits;
    char archs[GS_MAX_ARCH_CHOICES][GS_ARCH_SIZE]; /* packs that it can run, best first; the rest empty */
} gs_description;

/* A device within its runtime. */
typedef struct gs_place {
    int index;
    void *primary_context;  /* CUDA's */
    bool overlaps_launches; /* its kernels wait for their predecessor themselves */
    /* HIP's: an allocation that a reset frees, of a size that no other has. */
    void *_Atomic marker;
    _Atomic size_t marker_bytes;
} gs_place;

/* A thread's stay on a device. */
typedef struct gs_visit {
    void *context; /* null in HIP, which has one for each device */
    uint64_t life; /* tells the context from an earlier one of the same address */
    bool has_switched;
    int earlier_index;
    void *earlier_context;
} gs_visit;

typedef struct gs_function {
    const gs_kernel *kernel;
    void *handle;
    uint32_t resident; /* clusters, or workgroups without them, that the whole device holds at once */
} gs_function;

/* The calls that mirror each other, beyond those that the tools use. */
typedef struct gs_calls {
    gs_runtime runtime;
    int (*initialize)(unsigned flags);
    int (*device_count)(int *count);
    int (*event_query)(void *event);
    int (*stream_wait)(void *stream, void *event, unsigned flags);
    int (*module_load)(void **module, const void *object);
    int (*module_unload)(void *module);
    int (*module_function)(void **function, void *module, const char *name);
    /* Null where the runtime lacks them. */
    int (*capture_info)(void *stream, int *status, unsigned long long *id, void **graph, void *nodes,
                        size_t *node_count);
    int (*exchange_capture_mode)(int *mode);
    int (*object_create)(void **object, void *data, void (*destroy)(void *data), unsigned references,
                         unsigned flags);
    int (*graph_retain)(void *graph, void *object, unsigned references, unsigned flags);
    int (*clear_error)(void);
} gs_calls;

typedef struct gs_adaptor {
    const char *const *sonames; /* null-ended; the first is how every version's file name starts */
    gs_calls *calls;
    uint64_t most_threads; /* in one launch */
    /* Finds the calls that only this runtime has. Returns the name of a missing one, or null. */
    const char *(*bind)(void *library);
    int (*describe)(int index, gs_description *description);
    int (*attach)(gs_place *place, const char *arch); /* may be null */
    int (*current)(gs_place *place);                  /* the thread's device */
    int (*enter)(gs_place *place, gs_visit *visit);   /* leave() follows even if it fails */
    void (*leave)(const gs_visit *visit);
    /* What is wrong with a code object, or null. */
    const char *(*object_fault)(const char *object, size_t bytes, const char *arch);
    int (*prepare)(gs_function *function); /* may be null */
    int (*launch)(const gs_place *place, const gs_function *function, gs_kernel_args *args, uint32_t groups,
                  void *stream);
} gs_adaptor;

extern const gs_adaptor gs_cuda_adaptor, gs_hip_adaptor;

typedef struct gs_symbol {
    const char *name;
    void *slot; /* the address of a function pointer */
    bool is_optional;
} gs_symbol;

/* Returns the name of the first required symbol that is missing, or null. */
const char *gs_bind_symbols(void *library, const gs_symbol *symbols, size_t count);

/* Allows calls that an open capture would otherwise forbid. If it succeeds, pass `mode` on to
 * gs_calls_restore_mode(). */
int gs_calls_relax_mode(const gs_calls *calls, int *mode);
void gs_calls_restore_mode(const gs_calls *calls, int mode);

/* HIP 7 keeps an error until somebody asks, and the program would take one of ours for its own. */
void gs_calls_clear_error(const gs_calls *calls);

/* Opens and starts the runtime unless that has been done. */
gemmsmith_status gs_adaptor_open(gs_platform platform, const gs_adaptor **adaptor);

#endif
