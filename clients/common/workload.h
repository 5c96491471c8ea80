/* Shapes on random data. A pool fills device memory once, with repeats of a short random sequence that the
 * host keeps, so a shape of any size costs no generation and no transfer. */
#ifndef GS_WORKLOAD_H
#define GS_WORKLOAD_H

#include "clients/common/contender.h"
#include "clients/common/reference.h"

enum { GS_MAX_COPIES = 64 };

typedef enum gs_data { GS_DATA_SIGNED, GS_DATA_POSITIVE } gs_data;

typedef struct gs_pool gs_pool;

gs_pool *gs_pool_new(const gs_target *target, gs_data data);
void gs_pool_free(gs_pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_pool, gs_pool_free)

/* A shape placed in a pool. It lasts until the pool's next workload. A change of type refills the pool. */
typedef struct gs_workload {
    const gs_target *target;
    gs_pool *pool;
    gs_shape shape;
    gs_scalars scalars;
    int copies;                           /* sets of operands, which timed calls take in turn */
    int64_t start[GS_MATRIX_COUNT];       /* of copy 0, in elements from the start of the pool's memory */
    int64_t copy_stride[GS_MATRIX_COUNT]; /* in elements */
    size_t copy_bytes;                    /* of all the matrices together */
} gs_workload;

bool gs_workload_place(gs_workload *workload, gs_pool *pool, const gs_shape *shape, GError **error);

/* Whether all the copies fit in the cache together. */
bool gs_workload_stays_cached(const gs_workload *workload);

/* Queues a copy that empties the cache. */
bool gs_queue_cache_flush(const gs_target *target, GError **error);

/* Gives the first `copies` of C and D their random values, or NaN when beta is 0. */
bool gs_workload_reset(const gs_workload *workload, int copies, GError **error);

/* Operands are aligned to 256 bytes. The problem points into the workload. */
gemmsmith_problem gs_workload_problem(gs_workload *workload, int copy);

/* One reference serves any number of contenders. `extended` is as in gs_rules. */
gs_reference *gs_workload_reference(const gs_workload *workload, gs_effort effort, bool extended,
                                    GError **error);

/* The same for a shape that has yet to be placed. Safe to call from several threads. */
gs_reference *gs_pool_reference(gs_pool *pool, const gs_shape *shape, gs_effort effort, bool extended,
                                GError **error);

/* Judges the D of copy 0 as it stands. */
bool gs_workload_judge(const gs_workload *workload, const gs_reference *reference, gs_verdict *verdict,
                       GError **error);

/* Resets C, runs the contender once and judges D. False means that it could not run;
 * a wrong result shows in verdict->wrong. */
bool gs_workload_verify(gs_workload *workload, const gs_contender *contender, const gs_reference *reference,
                        gs_verdict *verdict, GError **error);

#endif
