/* How a drop-in reaches the library that it stands in for. Each links its own copy. */
#ifndef GS_DROPIN_IMPORT_H
#define GS_DROPIN_IMPORT_H

#include "library/dropin/seam.h"

/* A function of the vendor's library. */
typedef struct gs_import {
    const char *name;
    void *_Atomic address;
} gs_import;

void *gs_import_find(gs_import *import);

/* Null while the process has not loaded the library. The drop-ins never load it themselves. */
static inline void *gs_import_address(gs_import *import)
{
    void *const address = import->address;
    return address ? address : gs_import_find(import);
}

/* Logs a call for which there is no problem, naming its routine. */
void gs_decline_untyped(const gs_offer *offer, const gs_import *routine, const char *reason);

#endif
