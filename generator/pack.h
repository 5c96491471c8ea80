/* Writes the finished kernels of a set as a pack, the format of library/catalog.h. */
#ifndef GS_PACK_H
#define GS_PACK_H

#include "generator/kernel_set.h"

/* Sorts the set's builds by type and layout, which is the pack's order. */
GBytes *gs_pack_make(const gs_kernel_set *set);

/* The same for a built-in pack, whose `base` may be null: see gs_builtin_pack. */
GBytes *gs_pack_make_against(const gs_kernel_set *set, const gs_pack_header *base);

/* The paths of the finished kernels' objects. They belong to the set. */
GPtrArray *gs_pack_objects(const gs_kernel_set *set);

/* Writes FOLDER/ARCH.pack, and for a CPU also FOLDER/ARCH.so. */
bool gs_pack_write(const gs_kernel_set *set, const char *folder, GError **error);

#endif
