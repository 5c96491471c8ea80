/* Alone in its file, so that a program which defines this function itself links no packs. */
#include "library/catalog.h"

extern const gs_builtin_pack gs_builtin_packs[];
extern const size_t gs_builtin_pack_count;

const gs_builtin_pack *gemmsmith_internal_pack(size_t index)
{
    return index < gs_builtin_pack_count ? &gs_builtin_packs[index] : NULL;
}
