/* How a drop-in reaches the library that it stands in for. Each links its own copy. */
#ifndef GS_DROPIN_IMPORT_H
#define GS_DROPIN_IMPORT_H

#include <stdbool.h>

/* A process may have several versions of the vendor's library, and a handle suits only the one that made it.
 * They are numbered from 1. Version 0 is whichever was loaded first. */
enum { GS_VENDOR_VERSIONS = 16 };

extern _Thread_local int gs_vendor_version __attribute__((visibility("hidden")));

/* A function of the vendor's library. */
typedef struct gs_import {
    const char *name;
    void *_Atomic addresses[GS_VENDOR_VERSIONS];
} gs_import;

#define GS_IMPORT(text) {.name = (text)}

/* Makes this thread's imports come from the version that the code at `caller` was linked against. */
void gs_import_choose(const gs_import *routine, const void *caller);

void *gs_import_find(gs_import *import);

/* Null while the process has not loaded the library. The drop-ins never load it themselves. */
static inline void *gs_import_address(gs_import *import)
{
    void *const address = import->addresses[gs_vendor_version];
    return address ? address : gs_import_find(import);
}

/* Whether an address lies in the tool or in one of our libraries. */
bool gs_is_in_gemmsmith(const void *address);

#endif
