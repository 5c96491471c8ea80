/* The host back end, as the rest of the library sees it. */
#ifndef GS_HOST_H
#define GS_HOST_H

#include "library/select.h"

/* The architectures whose kernels this CPU can run, best first, ending with null. */
const char *const *gs_host_archs(void);

void gs_host_traits(gs_traits *traits);

int gs_host_threads(void);
void gs_host_set_threads(int count);

/* gs_kernel_accepts(), gs_model_runs() and gs_model_microseconds() for GS_DRIVER_HOST. */
bool gs_host_accepts(const gs_kernel *kernel, const gs_query *query);
size_t gs_host_splits(const gs_kernel *kernel, const gs_query *query, uint32_t splits[GS_MAX_SPLIT_CHOICES]);
float gs_host_microseconds(const gs_kernel *kernel, const gs_query *query, uint32_t split);

/* Whether the choice of a kernel heeds beta. Reading a small C costs little, and small calls remember their
 * kernel by shape alone. */
static inline bool gs_host_heeds_beta(int64_t m, int64_t n)
{
    return (double)m * (double)n > 1 << 16;
}

/* Runs a valid problem with m, n and batch above 0. Either of k and alpha may be 0. */
gemmsmith_status gs_host_run(const gemmsmith_problem *problem, const gs_solution *solution);

#endif
