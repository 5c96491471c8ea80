#include "library/dropin/import.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>

static void *foreign_symbol(void *library, const char *name)
{
    static const char marker;
    void *const address = library ? dlsym(library, name) : NULL;
    Dl_info found, own;
    return address && dladdr(address, &found) && dladdr(&marker, &own) && found.dli_fbase != own.dli_fbase
               ? address
               : NULL;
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
    static void *_Atomic vendor;
    void *address = foreign_symbol(vendor, import->name);
    cursor at;
    for (size_t i = 1; !address && (at.skipped = i, dl_iterate_phdr(name_mapped, &at)); i++) {
        void *const library = dlopen(at.path, RTLD_LAZY | RTLD_NOLOAD);
        if ((address = foreign_symbol(library, import->name)))
            vendor = library;
        else if (library)
            dlclose(library);
    }
    dlerror();
    if (address)
        import->address = address;
    return address;
}

void gs_decline_untyped(const gs_offer *offer, const gs_import *routine, const char *reason)
{
    char text[128];
    snprintf(text, sizeof text, "%s: %s", routine->name, reason);
    gs_offer untyped = *offer;
    untyped.problem.input_type = GS_NO_TYPE;
    gemmsmith_private_decline(&untyped, text);
}
