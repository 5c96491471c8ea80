/* Each kernel is decompressed, loaded and tested when it is first needed. Finding it again takes no lock. */
#include <stdio.h>
#include <stdlib.h>

#include "library/gpu/internal.h"

static gs_loaded *_Atomic *bucket_of(gs_residence *residence, const gs_kernel *kernel)
{
    return &residence->loaded[(uintptr_t)kernel * GS_HASH_MULTIPLIER >> (64 - GS_LOADED_BUCKET_BITS)];
}

static gs_loaded *find(gs_residence *residence, const gs_catalog *catalog, const gs_kernel *kernel)
{
    gs_loaded *loaded = *bucket_of(residence, kernel);
    while (loaded && (loaded->origin != kernel || loaded->checksum != catalog->header->checksum))
        loaded = loaded->next;
    return loaded;
}

static gs_loaded *add(gs_residence *residence, const gs_catalog *catalog, const gs_kernel *kernel)
{
    gs_loaded *const loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return NULL;
    loaded->origin = kernel;
    loaded->checksum = catalog->header->checksum;
    loaded->kernel = *kernel;
    loaded->function.kernel = &loaded->kernel;
    loaded->next = *bucket_of(residence, kernel);
    *bucket_of(residence, kernel) = loaded;
    return loaded;
}

static gemmsmith_status load_object(const gs_gpu *gpu, gs_loaded *loaded)
{
    const void *const object = loaded->object;
    gs_function *const function = &loaded->function;
    const gs_kernel *const kernel = function->kernel;
    const char *const fault = gpu->adaptor->object_fault(object, kernel->object_bytes, gpu->device.arch);
    if (fault)
        return gs_report(GEMMSMITH_DEVICE_ERROR, "%s: the code of %s is refused: %s", gpu->device.spelling,
                         kernel->name, fault);
    int code = gpu->calls->module_load(&loaded->module, object);
    if (code)
        return gs_gpu_status(gpu, code, "load", kernel->name);
    function->resident = (uint32_t)gs_max(1, (int64_t)gpu->device.traits.units * kernel->resident /
                                                 (kernel->cluster_m * kernel->cluster_n));
    code = gpu->calls->module_function(&function->handle, loaded->module, kernel->name);
    const char *const action = code ? "find in its code object the kernel" : "set up";
    if (code == 0 && gpu->adaptor->prepare)
        code = gpu->adaptor->prepare(function);
    if (code)
        gpu->calls->module_unload(loaded->module);
    return gs_gpu_status(gpu, code, action, kernel->name);
}

static void condemn(gs_loaded *loaded)
{
    snprintf(loaded->fault, sizeof loaded->fault, "%s", gemmsmith_last_error());
    loaded->health = GS_HEALTH_FAULTY;
}

static gemmsmith_status load(const gs_gpu *gpu, const gs_catalog *catalog, gs_loaded *loaded)
{
    /* The object stays, since HIP does not promise to copy it. */
    gemmsmith_status status =
        loaded->object ? GEMMSMITH_SUCCESS : gs_catalog_object(catalog, loaded->origin, &loaded->object);
    if (status == GEMMSMITH_SUCCESS)
        status = load_object(gpu, loaded);
    if (status == GEMMSMITH_SUCCESS) {
        loaded->health = GS_HEALTH_LOADED;
        return status;
    }
    /* Memory may come free, and the last resort is always worth another try. */
    const bool is_last_resort = catalog == &gpu->device.builtin && loaded->kernel.flags & GS_KERNEL_GENERIC;
    if (status != GEMMSMITH_OUT_OF_MEMORY && !is_last_resort)
        condemn(loaded);
    return status;
}

static gemmsmith_status test(gs_gpu *gpu, gs_loaded *loaded, const gs_function *product)
{
    const gs_route route = product ? (gs_route){.product = product, .reducer = &loaded->function, .split = 3}
                                   : (gs_route){.product = &loaded->function, .split = 1};
    bool is_wrong = false;
    const gemmsmith_status status = gs_gpu_self_test(gpu, &route, &is_wrong);
    if (status == GEMMSMITH_SUCCESS)
        loaded->health = GS_HEALTH_TESTED;
    else if (is_wrong)
        condemn(loaded);
    return status;
}

static gemmsmith_status advance(gs_gpu *gpu, const gs_catalog *catalog, gs_loaded *loaded, gs_health wanted,
                                const gs_function *product)
{
    int mode;
    const int code = gs_calls_relax_mode(gpu->calls, &mode);
    if (code)
        return gs_gpu_status(gpu, code, "load", loaded->kernel.name);
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    if (loaded->health == GS_HEALTH_FAULTY)
        status = gs_report(GEMMSMITH_DEVICE_ERROR, "%s", loaded->fault);
    if (loaded->health == GS_HEALTH_UNLOADED)
        status = load(gpu, catalog, loaded);
    if (loaded->health == GS_HEALTH_LOADED && wanted == GS_HEALTH_TESTED)
        status = test(gpu, loaded, product);
    gs_calls_restore_mode(gpu->calls, mode);
    return status;
}

static gemmsmith_status get(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel, gs_health wanted,
                            const gs_function *product, const gs_function **function)
{
    gs_residence *const residence = gs_residence_now;
    gs_loaded *loaded = find(residence, catalog, kernel);
    const gs_health health = loaded ? loaded->health : GS_HEALTH_UNLOADED;
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    if (health != wanted && health != GS_HEALTH_TESTED) {
        pthread_mutex_lock(&gpu->load_lock);
        if ((loaded = find(residence, catalog, kernel)) || (loaded = add(residence, catalog, kernel)))
            status = advance(gpu, catalog, loaded, wanted, product);
        else
            status = gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory to load %s", kernel->name);
        pthread_mutex_unlock(&gpu->load_lock);
    }
    *function = status == GEMMSMITH_SUCCESS ? &loaded->function : NULL;
    return status;
}

gemmsmith_status gs_gpu_load(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel,
                             const gs_function **function)
{
    return get(gpu, catalog, kernel, GS_HEALTH_LOADED, NULL, function);
}

gemmsmith_status gs_gpu_load_tested(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel,
                                    const gs_function *product, const gs_function **function)
{
    return get(gpu, catalog, kernel, GS_HEALTH_TESTED, product, function);
}

bool gs_gpu_is_faulty(gs_gpu *gpu, const gs_catalog *catalog, const gs_kernel *kernel)
{
    for (gs_residence *residence = gpu->residences; residence; residence = residence->next) {
        const gs_loaded *const loaded = find(residence, catalog, kernel);
        if (loaded && loaded->health == GS_HEALTH_FAULTY)
            return true;
    }
    return false;
}

/* A reset is the cure for a broken context, so kernels that failed in it get another chance. */
void gs_gpu_forget_modules(gs_residence *residence)
{
    for (size_t i = 0; i < GS_COUNT(residence->loaded); i++)
        for (gs_loaded *loaded = residence->loaded[i]; loaded; loaded = loaded->next)
            loaded->health = GS_HEALTH_UNLOADED;
}
