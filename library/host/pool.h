/* The library's worker threads. They start at the first call that can use them. */
#ifndef GS_HOST_POOL_H
#define GS_HOST_POOL_H

#include <stdint.h>

typedef void gs_task(const void *context, int64_t index);

/* Claims the workers for one call, and returns how many threads it has, itself included. That is 1, with
 * nothing claimed, while another call has them and inside an OpenMP parallel region. */
int gs_pool_claim(int wanted);

/* Runs every task, on the two or more `threads` that were claimed, and gives the workers up. Each worker has
 * its arena.
 */
void gs_pool_run(int threads, gs_task *task, const void *context, int64_t count);

#endif
