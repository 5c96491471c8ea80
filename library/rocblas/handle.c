/* The handle calls. They go to rocBLAS if the process has one, since its other routines need its handle.
 * Otherwise they work on a handle of our own. */
#include <stdlib.h>
#include <string.h>

#include "library/rocblas/rocblas.h"

static const char mark[8] = "gsmith\1";
static const char version[] = "gemmsmith " GS_VERSION;

typedef enum memory_owner { LIBRARY_MANAGED, USER_MANAGED, USER_OWNED } memory_owner;

/* Scratch is always libgemmsmith's own, so the device memory is only remembered. */
typedef struct own_handle {
    char mark[sizeof mark];
    gs_rocblas_settings settings;
    int atomics_mode, performance_metric;
    size_t memory_bytes;
    memory_owner owner;
} own_handle;

bool gs_rocblas_is_own(const void *handle)
{
    return handle && memcmp(handle, mark, sizeof mark) == 0;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists. */

/* Defines `name`, and begins the function that stands in for it. `handle` is what tells whose call it is. */
#define EITHER(type, name, handle, parameters, arguments)                                              \
    static type own_##name parameters;                                                                 \
    GEMMSMITH_API type name parameters;                                                                \
    type name parameters                                                                               \
    {                                                                                                  \
        static gs_import vendor = GS_IMPORT(#name);                                                    \
        __typeof__(name) *const other = gs_rocblas_is_own(handle) ? NULL : gs_import_address(&vendor); \
        return (other ? other : own_##name)arguments;                                                  \
    }                                                                                                  \
    static type own_##name parameters

#define GETTER(name, type, field)                                                                 \
    EITHER(int, rocblas_get_##name, handle, (own_handle * handle, type * value), (handle, value)) \
    {                                                                                             \
        if (!gs_rocblas_is_own(handle) || !value)                                                 \
            return gs_rocblas_is_own(handle) ? STATUS_INVALID_POINTER : STATUS_INVALID_HANDLE;    \
        *value = handle->field;                                                                   \
        return STATUS_SUCCESS;                                                                    \
    }

#define SETTER(name, type, statement)                                                           \
    EITHER(int, rocblas_set_##name, handle, (own_handle * handle, type value), (handle, value)) \
    {                                                                                           \
        if (!gs_rocblas_is_own(handle))                                                         \
            return STATUS_INVALID_HANDLE;                                                       \
        statement;                                                                              \
        return STATUS_SUCCESS;                                                                  \
    }

#define SETTING(name, type, field) GETTER(name, type, field) SETTER(name, type, handle->field = value)

#define QUESTION(name, answer)                                  \
    EITHER(bool, name, handle, (own_handle * handle), (handle)) \
    {                                                           \
        return gs_rocblas_is_own(handle) && (answer);           \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

static void set_memory(own_handle *handle, size_t bytes, memory_owner owner)
{
    handle->memory_bytes = bytes;
    handle->owner = bytes ? owner : LIBRARY_MANAGED;
}

SETTING(stream, void *, settings.stream)
SETTING(pointer_mode, int, settings.pointer_mode)
SETTING(atomics_mode, int, atomics_mode)
SETTING(performance_metric, int, performance_metric)
/* As on a GPU without XF32, the mode stays the default. */
GETTER(math_mode, int, settings.math_mode)
SETTER(math_mode, int, (void)value)
GETTER(device_memory_size, size_t, memory_bytes)
SETTER(device_memory_size, size_t, set_memory(handle, value, USER_MANAGED))
QUESTION(rocblas_is_device_memory_size_query, handle->settings.is_size_query)
QUESTION(rocblas_is_managing_device_memory, handle->owner == LIBRARY_MANAGED)
QUESTION(rocblas_is_user_managing_device_memory, handle->owner == USER_MANAGED)

EITHER(int, rocblas_create_handle, NULL, (own_handle * *handle), (handle))
{
    if (!handle)
        return STATUS_INVALID_HANDLE;
    if (!(*handle = calloc(1, sizeof **handle)))
        return STATUS_MEMORY_ERROR;
    memcpy((*handle)->mark, mark, sizeof mark);
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_destroy_handle, handle, (own_handle * handle), (handle))
{
    if (!gs_rocblas_is_own(handle))
        return STATUS_INVALID_HANDLE;
    /* rocBLAS may later get this memory for a handle of its own. */
    explicit_bzero(handle->mark, sizeof handle->mark);
    free(handle);
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_set_workspace, handle, (own_handle * handle, void *memory, size_t bytes),
       (handle, memory, bytes))
{
    if (!gs_rocblas_is_own(handle))
        return STATUS_INVALID_HANDLE;
    set_memory(handle, memory ? bytes : 0, USER_OWNED);
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_start_device_memory_size_query, handle, (own_handle * handle), (handle))
{
    if (!gs_rocblas_is_own(handle))
        return STATUS_INVALID_HANDLE;
    if (handle->settings.is_size_query)
        return STATUS_SIZE_QUERY_MISMATCH;
    handle->settings.is_size_query = true;
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_stop_device_memory_size_query, handle, (own_handle * handle, size_t *bytes),
       (handle, bytes))
{
    if (!gs_rocblas_is_own(handle))
        return STATUS_INVALID_HANDLE;
    if (!handle->settings.is_size_query)
        return STATUS_SIZE_QUERY_MISMATCH;
    if (!bytes)
        return STATUS_INVALID_POINTER;
    *bytes = 0;
    handle->settings.is_size_query = false;
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_get_version_string_size, NULL, (size_t *bytes), (bytes))
{
    if (!bytes)
        return STATUS_INVALID_POINTER;
    *bytes = sizeof version;
    return STATUS_SUCCESS;
}

EITHER(int, rocblas_get_version_string, NULL, (char *text, size_t bytes), (text, bytes))
{
    if (!text || bytes < sizeof version)
        return text ? STATUS_INVALID_SIZE : STATUS_INVALID_POINTER;
    memcpy(text, version, sizeof version);
    return STATUS_SUCCESS;
}

EITHER(const char *, rocblas_status_to_string, NULL, (int status), (status))
{
    static const char *const names[] = {
        "rocblas_status_success",
        "rocblas_status_invalid_handle",
        "rocblas_status_not_implemented",
        "rocblas_status_invalid_pointer",
        "rocblas_status_invalid_size",
        "rocblas_status_memory_error",
        "rocblas_status_internal_error",
        "rocblas_status_perf_degraded",
        "rocblas_status_size_query_mismatch",
        "rocblas_status_size_increased",
        "rocblas_status_size_unchanged",
        "rocblas_status_invalid_value",
        "rocblas_status_continue",
        "rocblas_status_check_numerics_fail",
        "rocblas_status_excluded_from_build",
        "rocblas_status_arch_mismatch",
    };
    return (size_t)status < GS_COUNT(names) ? names[status] : "<undefined rocblas_status value>";
}

gs_rocblas_settings gs_rocblas_settings_of(void *handle)
{
    /* An old rocBLAS has no math mode, and a search for it would fail anew on every call. */
    static _Atomic bool lacks_math_mode;
    if (gs_rocblas_is_own(handle))
        return ((const own_handle *)handle)->settings;
    gs_rocblas_settings settings = {.is_size_query = rocblas_is_device_memory_size_query(handle)};
    rocblas_get_stream(handle, &settings.stream);
    rocblas_get_pointer_mode(handle, &settings.pointer_mode);
    if (!lacks_math_mode && rocblas_get_math_mode(handle, &settings.math_mode) != STATUS_SUCCESS)
        lacks_math_mode = true;
    return settings;
}
