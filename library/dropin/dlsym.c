/* Preloading does not reach a program that opens the vendor's library and asks it for a function by name.
 * So `gemmsmith run` preloads this dlsym() too, which answers with the drop-in's function. */
#include <dlfcn.h>
#include <string.h>

#include "library/dropin/import.h"
#include "library/types.h"

typedef void *lookup(void *library, const char *name);

static lookup *real_dlsym(void)
{
    /* Its versions since glibc 2.34, and before that on x86-64 and AArch64. */
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17"};
    static lookup *_Atomic real;
    for (size_t i = 0; !real && i < GS_COUNT(versions); i++)
        real = (lookup *)dlvsym(RTLD_NEXT, "dlsym", versions[i]);
    return real;
}

/* The drop-ins and the bench mean the vendor's own function. And of several versions of the vendor's library,
 * a drop-in takes such a caller to use the first. */
static __attribute__((noinline)) void *redirect(void *library, const char *name, const void *caller)
{
    void *const theirs = real_dlsym()(library, name);
    if (!theirs || gs_is_in_gemmsmith(caller))
        return theirs;
    void *const ours = real_dlsym()(RTLD_DEFAULT, name);
    const bool redirects =
        ours && gs_is_in_gemmsmith(ours) && gs_import_find(&(gs_import)GS_IMPORT(name)) == theirs;
    dlerror();
    return redirects ? ours : theirs;
}

static bool is_vendor_name(const char *name)
{
    return strncmp(name, "cublas", strlen("cublas")) == 0 ||
           strncmp(name, "rocblas_", strlen("rocblas_")) == 0;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
GEMMSMITH_API void *dlsym(void *library, const char *name)
{
    if (library != RTLD_NEXT && library != RTLD_DEFAULT && is_vendor_name(name))
        return redirect(library, name, __builtin_return_address(0));
    /* This must be a jump: glibc tells from the return address where RTLD_NEXT and RTLD_DEFAULT search. */
    return real_dlsym()(library, name);
}
