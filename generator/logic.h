/* A logic file names an architecture's tuned kernels by their choices, each with its costs and the sizes that
 * it won. */
#ifndef GS_LOGIC_H
#define GS_LOGIC_H

#include "generator/kernel_set.h"

enum { GS_LOGIC_VERSION = 1 };

/* Adds the kernels whose type is in the bit mask `types` to the set, as tuned ones, and takes over the
 * device. A kernel that a rule rejects is an error, unless the logic is a sibling's. */
bool gs_logic_parse(const char *origin, GBytes *text, unsigned types, gs_kernel_set *set, GError **error);
bool gs_logic_read(const char *path, unsigned types, gs_kernel_set *set, GError **error);

/* Writes the set's tuned kernels. */
bool gs_logic_write(const char *path, const gs_kernel_set *set, GError **error);

#endif
