/* What the files of the GPU back end share. Their functions expect gs_gpu_enter() to have been called. */
#ifndef GS_GPU_INTERNAL_H
#define GS_GPU_INTERNAL_H

#include <pthread.h>
#include <stdatomic.h>

#include "library/cache.h"
#include "library/gpu/adaptor.h"

enum { GS_LOADED_BUCKET_BITS = 9, GS_MAX_REDUCERS = 16 };

typedef enum gs_health { GS_HEALTH_UNLOADED, GS_HEALTH_LOADED, GS_HEALTH_TESTED, GS_HEALTH_FAULTY } gs_health;

/* A kernel that has been asked for. Records are added at the head of their bucket and never removed. */
typedef struct gs_loaded {
    struct gs_loaded *next;
    const gs_kernel *origin; /* with the checksum, the key: a tool may free a catalog and reuse its memory */
    uint32_t checksum;
    _Atomic gs_health health;
    gs_function function;
    gs_kernel kernel;
    void *object, *module;
    char fault[GS_MESSAGE_SIZE];
} gs_loaded;

typedef struct gs_block gs_block;
typedef struct gs_loan gs_loan;

/* What the library keeps in one context. Residences are never removed. */
typedef struct gs_residence {
    struct gs_residence *next;
    void *context;
    _Atomic uint64_t life;
    void *test_stream;
    gs_loaded *_Atomic loaded[1 << GS_LOADED_BUCKET_BITS];
    gs_block *blocks;
    gs_loan *loans;
} gs_residence;

/* That of the context which this thread entered last. */
extern _Thread_local gs_residence *gs_residence_now;

struct gs_gpu {
    gs_device device;
    const gs_adaptor *adaptor;
    const gs_calls *calls;
    gs_place place;
    gs_gpu *next;
    const gs_kernel *reducers[GS_INPUT_TYPE_COUNT][GS_MAX_REDUCERS + 1]; /* built in; null-ended */

    gs_residence *_Atomic residences;
    pthread_mutex_t load_lock; /* held to load or test a kernel, and to add or empty a residence */
    pthread_mutex_t scratch_lock;

    gs_cache cache;
};

/* The kernels of one call. */
typedef struct gs_route {
    const gs_function *product;
    const gs_function *reducer; /* null unless split is above 1 */
    uint32_t split;
    size_t repack_bytes;
    const gs_function *stand_in; /* null, or for the matrices at pointers that do not suit `product` */
} gs_route;

/* Scratch that one call holds while it queues its kernels. */
typedef struct gs_lease {
    void *memory, *stream;
    gs_block *block;
    gs_loan *loan;
    bool is_captured;
} gs_lease;

/* Reports a runtime's code as the reason that `action` failed; 0 is success. */
gemmsmith_status gs_gpu_status(const gs_gpu *gpu, int code, const char *action, const char *object);

/* Makes the device current, in the thread's context if that is one of the device's. Returns the runtime's
 * code; after success, the adaptor's leave() undoes it. */
int gs_gpu_enter(gs_gpu *gpu, gs_visit *visit);

/* For a context that has died. Neither calls the runtime. */
void gs_gpu_forget_modules(gs_residence *residence);
void gs_scratch_forget(gs_residence *residence);

/* Loads a kernel unless that has been done. */
gemmsmith_status gs_gpu_load(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel,
                             const gs_function **function);

/* Loads and tests one. A reducing kernel is tested behind `product`. */
gemmsmith_status gs_gpu_load_tested(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel,
                                    const gs_function *product, const gs_function **function);

bool gs_gpu_is_faulty(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel);

/* Runs a small problem on the private stream and waits for it. *is_wrong tells a wrong result from a failure
 * to get one. */
gemmsmith_status gs_gpu_self_test(gs_gpu *gpu, const gs_route *route, bool *is_wrong);

/* `scratch` holds any repacked operands, and then the partial sums of a split. */
gemmsmith_status gs_gpu_launch(const gs_gpu *gpu, const gs_route *route, const gemmsmith_problem *problem,
                               void *scratch, void *stream);

/* Scratch for work on `stream`: the caller's if `lent` is set, else a block of at most `most_bytes`. */
gemmsmith_status gs_scratch_take(gs_gpu *gpu, void *lent, size_t bytes, size_t most_bytes, void *stream,
                                 gs_lease *lease);
void gs_scratch_give_back(gs_gpu *gpu, const gs_lease *lease);

#endif
