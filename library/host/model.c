/* The host's cost model: each kind of work is counted in rough cycles, and a kernel's coefficients say how
 * many nanoseconds such a cycle takes. */
#include <math.h>

#include "library/host/host.h"
#include "library/host/plan.h"

typedef enum term { CALL, MULTIPLY, TILE, COPY, TRANSPOSE, MEMORY, SCATTERED, STAGING } term;

float gs_host_microseconds(const gs_kernel *kernel, const gs_query *query, uint32_t split)
{
    (void)split;
    const gs_host_plan plan =
        gs_host_plan_of(kernel, query->layout, gs_max(query->m, 1), gs_max(query->n, 1), gs_max(query->k, 1));
    const float m = (float)plan.m, n = (float)plan.n, k = (float)plan.k, lanes = (float)plan.lanes;
    float cycles[GS_COST_COUNT] = {[CALL] = plan.nest == GS_NEST_DIRECT ? 20 : 200};
    cycles[MULTIPLY] = (plan.nest == GS_NEST_DOT ? m * ceilf(k / lanes) : ceilf(m / lanes) * k) * n / 2;
    cycles[TILE] = plan.nest == GS_NEST_DOT ? m * n * 2 : 0;
    cycles[SCATTERED] = plan.nest == GS_NEST_DIRECT && m * k + k * n > 1e5F ? cycles[MULTIPLY] : 0;
    float nanoseconds = 0;
    for (int i = 0; i < GS_COST_COUNT; i++)
        nanoseconds += cycles[i] * kernel->cost[i];
    return 1e-3F * nanoseconds * (float)query->batch;
}
