/* rocBLAS aborts when it first needs its GEMM kernels and has none for the GPU. Every routine that may need
 * them is intercepted here, and reaches rocBLAS only if it has them. */
#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/rocblas/rocblas.h"

typedef enum verdict { UNASKED, USABLE, ABORTS } verdict;

/* `folder` is plain text, and `rest` a pattern with braces. */
static bool has_file(const char *folder, size_t length, const char *rest)
{
    char pattern[2 * PATH_MAX];
    size_t at = 0;
    for (size_t i = 0; i < length && at < PATH_MAX; i++) {
        if (strchr("*?[{},\\", folder[i]))
            pattern[at++] = '\\';
        pattern[at++] = folder[i];
    }
    snprintf(pattern + at, sizeof pattern - at, "%s", rest);
    glob_t found;
    const bool exists = glob(pattern, GLOB_BRACE | GLOB_NOSORT, NULL, &found) == 0;
    globfree(&found);
    return exists;
}

/* These are the places where rocBLAS looks; Debian's has a version in the path. A rocBLAS with no such files
 * at all was built without them or keeps them elsewhere, and is trusted. */
static bool lacks_kernels(void *function, const char *arch)
{
    const char *const chosen = getenv("ROCBLAS_TENSILE_LIBPATH");
    Dl_info library;
    if (!dladdr(function, &library))
        return false;
    const char *const folder = chosen ? chosen : library.dli_fname;
    const size_t length = chosen ? strlen(chosen) : (size_t)(basename(folder) - folder);
    const char *const places =
        chosen ? "" : "{../../Tensile/library,library,../rocblas/library,rocblas/library,rocblas/*/library}";
    char own[512], any[512];
    snprintf(own, sizeof own, "%s{,/%s}/TensileLibrary{_lazy_%s,_%s,}.{dat,yaml}*", places, arch, arch, arch);
    snprintf(any, sizeof any, "%s{,/gfx*}/TensileLibrary*", places);
    return !has_file(folder, length, own) && (chosen || has_file(folder, length, any));
}

void *gs_rocblas_guarded(gs_import *routine, const void *handle)
{
    static _Atomic verdict verdicts[GS_REMEMBERED_GPUS];
    void *const function = gs_rocblas_is_own(handle) ? NULL : gs_import_address(routine);
    const int device = function ? gemmsmith_private_current_gpu(GS_PLATFORM_HIP, NULL) : -1;
    if (device < 0 || device >= GS_REMEMBERED_GPUS)
        return function;
    char arch[GS_ARCH_SIZE];
    if (verdicts[device] == UNASKED && gemmsmith_private_current_gpu(GS_PLATFORM_HIP, arch) >= 0)
        verdicts[device] = lacks_kernels(function, arch) ? ABORTS : USABLE;
    return verdicts[device] == ABORTS ? NULL : function;
}

GEMMSMITH_API void rocblas_initialize(void);

void rocblas_initialize(void)
{
    static gs_import vendor = GS_IMPORT("rocblas_initialize");
    void (*const other)(void) = gs_rocblas_guarded(&vendor, NULL);
    if (other)
        other();
}

/* NOLINTBEGIN(bugprone-macro-parentheses, readability-function-size) */

/* Every argument of these routines is an integer or a pointer, and so takes one register or stack word. One
 * list as long as the longest therefore passes any of them on; the words past the end are never used. */
#define SIX(prefix) prefix##0, prefix##1, prefix##2, prefix##3, prefix##4, prefix##5
#define WORDS(type) SIX(type a), SIX(type b), SIX(type c), SIX(type d), SIX(type e)

typedef int routine(void *handle, WORDS(uintptr_t));

static int refuse(const gs_import *vendor, const void *handle)
{
    if (!handle)
        return STATUS_INVALID_HANDLE;
    gs_decline_untyped(&(gs_offer){0}, vendor, "there are no rocBLAS kernels for this GPU");
    return STATUS_NOT_IMPLEMENTED;
}

#define GUARD(name)                                                      \
    GEMMSMITH_API routine name;                                          \
    int name(void *handle, WORDS(uintptr_t))                             \
    {                                                                    \
        static gs_import vendor = GS_IMPORT(#name);                      \
        routine *const other = gs_rocblas_guarded(&vendor, handle);      \
        return other ? other(handle, WORDS()) : refuse(&vendor, handle); \
    }

#define BATCH_FORMS(stem, suffix) \
    GUARD(stem##suffix) GUARD(stem##_batched##suffix) GUARD(stem##_strided_batched##suffix)
#define ALL_FORMS(stem) BATCH_FORMS(stem, ) BATCH_FORMS(stem, _64)
#define COMPLEX_TYPES(name) ALL_FORMS(rocblas_c##name) ALL_FORMS(rocblas_z##name)
#define ALL_TYPES(name) ALL_FORMS(rocblas_s##name) ALL_FORMS(rocblas_d##name) COMPLEX_TYPES(name)

/* clang-format off */
ALL_TYPES(trsm) ALL_TYPES(trmm) ALL_TYPES(symm) ALL_TYPES(gemmt)
ALL_TYPES(syrk) ALL_TYPES(syr2k) ALL_TYPES(syrkx)
COMPLEX_TYPES(hemm) COMPLEX_TYPES(herk) COMPLEX_TYPES(her2k) COMPLEX_TYPES(herkx)
BATCH_FORMS(rocblas_strtri, ) BATCH_FORMS(rocblas_dtrtri, )
BATCH_FORMS(rocblas_ctrtri, ) BATCH_FORMS(rocblas_ztrtri, )
BATCH_FORMS(rocblas_trsm, _ex) BATCH_FORMS(rocblas_gemm, _ex3) BATCH_FORMS(rocblas_gemm, _ex_get_solutions)
GUARD(rocblas_gemm_ex_get_solutions_by_type) GUARD(rocblas_gemm_batched_ex_get_solutions_by_type)
    /* clang-format on */

    /* NOLINTEND(bugprone-macro-parentheses, readability-function-size) */
