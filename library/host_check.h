/* The self-test of CPU kernels. */
#ifndef GS_HOST_CHECK_H
#define GS_HOST_CHECK_H

#include "library/catalog.h"

/* Runs one kernel of `catalog` on zeros and ones, and compares with the generic kernel of `builtin`. */
gemmsmith_status gs_host_check(const gs_catalog *builtin, const gs_catalog *catalog, const gs_kernel *kernel);

#endif
