#include "library/handle.h"

#include <stdlib.h>

#include "library/device.h"
#include "library/gpu/gpu.h"

static gemmsmith_status refuse_null(const void *handle, const char *otherwise)
{
    return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s is null", handle ? otherwise : "handle");
}

gemmsmith_status gemmsmith_create(gemmsmith_handle *handle, const char *device)
{
    if (handle)
        *handle = NULL;
    if (!handle || !device)
        return refuse_null(handle, "device");
    const gs_device *found;
    const gemmsmith_status status = gs_device_find(device, &found);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    if (!(*handle = malloc(sizeof **handle)))
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory for a handle");
    **handle = (struct gemmsmith_context){.device = found, .workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES};
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_destroy(gemmsmith_handle handle)
{
    free(handle);
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_get_device(gemmsmith_handle handle, const char **device)
{
    if (!handle || !device)
        return refuse_null(handle, "device");
    *device = handle->device->spelling;
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_set_stream(gemmsmith_handle handle, void *stream)
{
    if (!handle)
        return refuse_null(handle, "handle");
    handle->stream = stream;
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_get_stream(gemmsmith_handle handle, void **stream)
{
    if (!handle || !stream)
        return refuse_null(handle, "stream");
    *stream = handle->stream;
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_set_workspace(gemmsmith_handle handle, void *memory, size_t bytes)
{
    if (!handle)
        return refuse_null(handle, "handle");
    if (!handle->device->gpu)
        return GEMMSMITH_SUCCESS;
    const size_t skipped = -(uintptr_t)memory % GS_SCRATCH_ALIGNMENT;
    handle->workspace = memory ? (char *)memory + skipped : NULL;
    handle->workspace_bytes = bytes > skipped ? bytes - skipped : 0;
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gemmsmith_set_math_mode(gemmsmith_handle handle, gemmsmith_math_mode mode)
{
    if (!handle)
        return refuse_null(handle, "handle");
    if (mode != GEMMSMITH_MATH_DEFAULT && mode != GEMMSMITH_MATH_PEDANTIC)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "mode is %d; it must be 0 or 1", (int)mode);
    handle->math_mode = mode;
    return GEMMSMITH_SUCCESS;
}

const char *gemmsmith_version(void)
{
    return GS_VERSION;
}
