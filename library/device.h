/* Finding devices, and the kernels for them. */
#ifndef GS_DEVICE_H
#define GS_DEVICE_H

#include "library/handle.h"

/* Opens a device on first request. `spelling` is as for gemmsmith_create(). */
gemmsmith_status gs_device_find(const char *spelling, const gs_device **device);
gemmsmith_status gs_device_cpu(const gs_device **device);

/* Gives `device` the first of the null-ended `archs` that has a built-in pack, and applies GEMMSMITH_LOGIC
 * and GEMMSMITH_KERNELS. Traits that are 0 become those that the pack was tuned on. */
gemmsmith_status gs_device_equip(gs_device *device, const char *const *archs);

/* gs_select() over both of the device's catalogs. The split is one that k and the workspace can hold. */
gemmsmith_status gs_device_select(const gs_device *device, const gs_query *query, gs_solution *solution,
                                  gs_reason *reason);

#endif
