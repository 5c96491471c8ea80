/* Opening GPUs, and the small services of an open one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/device.h"
#include "library/gpu/internal.h"

gemmsmith_status gs_gpu_status(const gs_gpu *gpu, int code, const char *action, const char *object)
{
    if (code == 0)
        return GEMMSMITH_SUCCESS;
    gs_calls_clear_error(gpu->calls);
    return gs_report(code == GS_CODE_OUT_OF_MEMORY ? GEMMSMITH_OUT_OF_MEMORY : GEMMSMITH_DEVICE_ERROR,
                     "%s: cannot %s %s: %s", gpu->device.spelling, action, object,
                     gpu->calls->runtime.error_text(code));
}

const gs_runtime *gs_gpu_runtime(const gs_gpu *gpu)
{
    return &gpu->calls->runtime;
}

gemmsmith_status gs_gpu_make_current(gs_gpu *gpu)
{
    gs_visit visit;
    return gs_gpu_status(gpu, gs_gpu_enter(gpu, &visit), "use", "the device");
}

static gemmsmith_status count_devices(gs_platform platform, const gs_adaptor **adaptor, int *count)
{
    static _Atomic int counted[GS_PLATFORM_COUNT];
    *count = counted[platform];
    const gemmsmith_status status = gs_adaptor_open(platform, adaptor);
    if (status != GEMMSMITH_SUCCESS || *count > 0)
        return status;
    const gs_calls *const calls = (*adaptor)->calls;
    int found = 0;
    const int code = calls->device_count(&found);
    counted[platform] = *count = code ? 0 : found;
    if (code)
        gs_calls_clear_error(calls);
    return code ? gs_report(GEMMSMITH_NO_DEVICE, "%s finds no device: %s", calls->runtime.name,
                            calls->runtime.error_text(code))
                : GEMMSMITH_SUCCESS;
}

gemmsmith_status gs_gpu_count(gs_platform platform, int *count)
{
    const gs_adaptor *adaptor;
    return count_devices(platform, &adaptor, count);
}

static void list_reducers(gs_gpu *gpu)
{
    const gs_catalog *const catalog = &gpu->device.builtin;
    size_t counts[GS_INPUT_TYPE_COUNT] = {0};
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        if (kernel->driver == GS_DRIVER_REDUCE && !(kernel->flags & gpu->device.excluded_flags) &&
            counts[kernel->type] < GS_MAX_REDUCERS)
            gpu->reducers[kernel->type][counts[kernel->type]++] = kernel;
    }
}

static gemmsmith_status set_up(gs_gpu *gpu)
{
    gs_description description = {0};
    gemmsmith_status status =
        gs_gpu_status(gpu, gpu->adaptor->describe(gpu->place.index, &description), "describe", "the device");
    if (status != GEMMSMITH_SUCCESS)
        return status;
    const char *archs[GS_MAX_ARCH_CHOICES + 1] = {description.archs[0]};
    for (size_t i = 1; i < GS_MAX_ARCH_CHOICES && description.archs[i][0]; i++)
        archs[i] = description.archs[i];
    gpu->device.traits = description.traits;
    status = gs_device_equip(&gpu->device, archs);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    list_reducers(gpu);
    const int code = gpu->adaptor->attach ? gpu->adaptor->attach(&gpu->place, gpu->device.arch) : 0;
    return gs_gpu_status(gpu, code, "use", "the device");
}

static gemmsmith_status make_gpu(gs_platform platform, const gs_adaptor *adaptor, int index, gs_gpu **made)
{
    gs_gpu *const gpu = aligned_alloc(_Alignof(gs_gpu), sizeof *gpu);
    if (!gpu)
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory for a device");
    memset(gpu, 0, sizeof *gpu);
    snprintf(gpu->device.spelling, sizeof gpu->device.spelling, "%s:%d", gs_platform_names[platform], index);
    gpu->device.gpu = gpu;
    gpu->device.cache = &gpu->cache;
    gpu->adaptor = adaptor;
    gpu->calls = adaptor->calls;
    gpu->place.index = index;
    pthread_mutex_init(&gpu->load_lock, NULL);
    pthread_mutex_init(&gpu->scratch_lock, NULL);
    const gemmsmith_status status = set_up(gpu);
    if (status == GEMMSMITH_SUCCESS) {
        *made = gpu;
    } else {
        gs_catalog_unload(&gpu->device.user);
        free(gpu);
    }
    return status;
}

gemmsmith_status gs_gpu_open(gs_platform platform, int index, const gs_device **device)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static gs_gpu *opened[GS_PLATFORM_COUNT];
    const gs_adaptor *adaptor;
    int count;
    gemmsmith_status status = count_devices(platform, &adaptor, &count);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    if (index >= count)
        return gs_report(GEMMSMITH_NO_DEVICE, "there is no %s:%d: %s counts %d device%s",
                         gs_platform_names[platform], index, adaptor->calls->runtime.name, count,
                         count == 1 ? "" : "s");
    pthread_mutex_lock(&lock);
    gs_gpu **link = &opened[platform];
    while (*link && (*link)->place.index != index)
        link = &(*link)->next;
    if (!*link)
        status = make_gpu(platform, adaptor, index, link);
    if (*link)
        *device = &(*link)->device;
    pthread_mutex_unlock(&lock);
    return status;
}
