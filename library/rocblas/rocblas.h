/* rocBLAS's numbers, and what the parts of its drop-in share. */
#ifndef GS_ROCBLAS_H
#define GS_ROCBLAS_H

#include "library/dropin/call.h"

enum {
    STATUS_SUCCESS = 0,
    STATUS_INVALID_HANDLE = 1,
    STATUS_NOT_IMPLEMENTED = 2,
    STATUS_INVALID_POINTER = 3,
    STATUS_INVALID_SIZE = 4,
    STATUS_MEMORY_ERROR = 5,
    STATUS_INTERNAL_ERROR = 6,
    STATUS_SIZE_QUERY_MISMATCH = 8,
    STATUS_SIZE_UNCHANGED = 10,
    STATUS_INVALID_VALUE = 11,
    STATUS_CONTINUE = 12
};

enum { DATA_F16 = 150, DATA_F32 = 151, DATA_F64 = 152, DATA_C32 = 154, DATA_C64 = 155 };
enum { POINTER_MODE_HOST = 0, MATH_DEFAULT = 0 };

/* What a GEMM call depends on. */
typedef struct gs_rocblas_settings {
    void *stream;
    int pointer_mode, math_mode;
    bool is_size_query;
} gs_rocblas_settings;

/* For a handle that is not null, whether ours or rocBLAS's. */
gs_rocblas_settings gs_rocblas_settings_of(void *handle);

/* Whether the drop-in made the handle, as it does when the process has no rocBLAS. */
bool gs_rocblas_is_own(const void *handle);

/* rocBLAS's function for a routine that needs its GEMM kernels. Null if there is no rocBLAS, if the handle is
 * not rocBLAS's, or if rocBLAS would abort because it has no such kernels for the current GPU. */
void *gs_rocblas_guarded(gs_import *routine, const void *handle);

#endif
