/* The self-test of CPU kernels. */
#ifndef GS_HOST_CHECK_H
#define GS_HOST_CHECK_H

#include "library/catalog.h"

/* Runs one kernel of `catalog` on a problem whose result is known. */
gemmsmith_status gs_host_check(const gs_catalog *catalog, const gs_kernel *kernel);

#endif
