#include "library/dropin/import.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { PAGE_BITS = 12, CALLERS = 4096, MOST_PROBES = 64 };

_Thread_local int gs_vendor_version;
static void *_Atomic versions[GS_VENDOR_VERSIONS];

bool gs_is_in_gemmsmith(const void *address)
{
    static const char marker;
    Dl_info place, own;
    if (!dladdr(address, &place) || !place.dli_fname)
        return false;
    const char *const file = basename(place.dli_fname);
    return strcmp(file, "gemmsmith") == 0 || strncmp(file, "libgemmsmith", strlen("libgemmsmith")) == 0 ||
           (dladdr(&marker, &own) && place.dli_fbase == own.dli_fbase);
}

static void *foreign_symbol(void *library, const char *name)
{
    void *const address = library ? dlsym(library, name) : NULL;
    return address && !gs_is_in_gemmsmith(address) ? address : NULL;
}

/* The library stays loaded from then on, since we remember addresses in it. */
static void *library_at(const void *address)
{
    Dl_info place;
    struct link_map *object;
    return address && dladdr1(address, &place, (void **)&object, RTLD_DL_LINKMAP) && *object->l_name
               ? dlopen(object->l_name, RTLD_LAZY | RTLD_NOLOAD)
               : NULL;
}

static int version_for(const gs_import *routine, const void *caller)
{
    void *const library = library_at(foreign_symbol(library_at(caller), routine->name));
    dlerror();
    for (int version = 1; library && version < GS_VENDOR_VERSIONS; version++) {
        void *held = NULL;
        if (atomic_compare_exchange_strong(&versions[version], &held, library) || held == library)
            return version;
    }
    return 0;
}

/* A slot holds a page of calling code, and below that its version. */
void gs_import_choose(const gs_import *routine, const void *caller)
{
    static _Atomic uintptr_t callers[CALLERS];
    const uintptr_t page = (uintptr_t)caller >> PAGE_BITS;
    _Atomic uintptr_t *slot = &callers[page % CALLERS];
    uintptr_t held = *slot;
    for (uintptr_t probe = 1; held && held / GS_VENDOR_VERSIONS != page && probe < MOST_PROBES; probe++)
        held = *(slot = &callers[(page + probe) % CALLERS]);
    if (held / GS_VENDOR_VERSIONS != page)
        *slot = held = page * GS_VENDOR_VERSIONS + (uintptr_t)version_for(routine, caller);
    gs_vendor_version = (int)(held % GS_VENDOR_VERSIONS);
}

typedef struct cursor {
    size_t skipped;
    char path[PATH_MAX];
} cursor;

/* It only copies a name, because dlopen() within the walk could deadlock. */
static int name_mapped(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    cursor *const at = data;
    return at->skipped-- == 0 && snprintf(at->path, sizeof at->path, "%s", object->dlpi_name) >= 0;
}

/* Every mapped library is asked. RTLD_NEXT would miss those that were opened with RTLD_LOCAL, as Python opens
 * them, and a soname would miss renamed copies and those linked into another library. */
void *gs_import_find(gs_import *import)
{
    void *address = foreign_symbol(versions[gs_vendor_version], import->name);
    cursor at;
    for (size_t i = 1; !address && (at.skipped = i, dl_iterate_phdr(name_mapped, &at)); i++) {
        void *const library = dlopen(at.path, RTLD_LAZY | RTLD_NOLOAD);
        if ((address = foreign_symbol(library, import->name)))
            break;
        if (library)
            dlclose(library);
    }
    dlerror();
    if (address)
        import->addresses[gs_vendor_version] = address;
    return address;
}
