#include "library/host_check.h"

#include <stdlib.h>

#include "library/host/host.h"
#include "library/known.h"
#include "library/status.h"

enum { LONG_SIDE = 37, SHORT_SIDE = 3, DEPTH = 67 };

/* Each family takes only some shapes and transposes. */
static bool find_problem(const gs_kernel *kernel, gs_query *query)
{
    for (int sides = 0; sides < 4; sides++)
        for (gs_layout layout = 0; layout < GS_LAYOUT_ANY; layout++) {
            *query = gs_query_tight(kernel->type, layout, sides & 2 ? SHORT_SIDE : LONG_SIDE,
                                    sides & 1 ? SHORT_SIDE : LONG_SIDE, DEPTH, 1);
            if (gs_kernel_accepts(kernel, query))
                return true;
        }
    return false;
}

gemmsmith_status gs_host_check(const gs_catalog *catalog, const gs_kernel *kernel)
{
    gs_query query;
    gs_known test;
    if (!find_problem(kernel, &query))
        return GEMMSMITH_SUCCESS;
    if (!gs_known_make(&test, &query))
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory to test %s", kernel->name);
    const gemmsmith_problem problem = gs_known_problem(&test, test.host);
    gemmsmith_status status = gs_host_run(&problem, &(gs_solution){catalog, kernel, 1});
    if (status == GEMMSMITH_SUCCESS && !gs_known_is_right(&test, 0))
        status =
            gs_report(GEMMSMITH_DEVICE_ERROR, "cpu: %s gave wrong numbers in its self-test", kernel->name);
    free(test.host);
    return status;
}
