#include <elf.h>
#include <stdio.h>
#include <string.h>

#include "library/cuda/driver.h"
#include "library/cuda/hopper.h"
#include "library/gpu/adaptor.h"

enum { PORTABLE_CLUSTER = 8, OLDEST_CAPABILITY = 75 };

static struct {
    int (*error_text)(int code, const char **text);
    int (*device)(int *device, int index);
    int (*device_name)(char *name, int size, int device);
    int (*device_attribute)(int *value, int attribute, int device);
    int (*retain_context)(void **context, int device);
    int (*get_context)(void **context);
    int (*context_device)(int *device);
    int (*context_id)(void *context, unsigned long long *id);
    int (*set_context)(void *context);
    int (*set_attribute)(void *function, int attribute, int value);
    int (*resident_clusters)(int *count, void *function, const gs_cu_launch *launch);
    int (*launch)(const gs_cu_launch *launch, void *function, void **parameters, void **extra);
    gs_tensor_map_encoder encode_tensor_map;
} cuda;

static const char *error_text(int code)
{
    const char *text = NULL;
    cuda.error_text(code, &text);
    return text ? text : "unknown error";
}

static gs_calls calls = {.runtime = {.name = "CUDA", .error_text = error_text}};

static const char *bind_own(void *library)
{
    static const gs_symbol symbols[] = {
        {"cuGetErrorString", &cuda.error_text, false},
        {"cuDeviceGet", &cuda.device, false},
        {"cuDeviceGetName", &cuda.device_name, false},
        {"cuDeviceGetAttribute", &cuda.device_attribute, false},
        {"cuDevicePrimaryCtxRetain", &cuda.retain_context, false},
        {"cuCtxGetCurrent", &cuda.get_context, false},
        {"cuCtxGetDevice", &cuda.context_device, false},
        {"cuCtxGetId", &cuda.context_id, false},
        {"cuCtxSetCurrent", &cuda.set_context, false},
        {"cuFuncSetAttribute", &cuda.set_attribute, false},
        {"cuOccupancyMaxActiveClusters", &cuda.resident_clusters, false},
        {"cuLaunchKernelEx", &cuda.launch, false},
        {"cuTensorMapEncodeTiled", &cuda.encode_tensor_map, false},
        {"cuUserObjectCreate", &calls.object_create, false},
        {"cuGraphRetainUserObject", &calls.graph_retain, false},
    };
    return gs_bind_symbols(library, symbols, GS_COUNT(symbols));
}

/* 0 for one that the driver no longer reports. */
static int attribute(int device, int which)
{
    int value;
    return cuda.device_attribute(&value, which, device) == 0 ? value : 0;
}

/* Machine code runs on later minor versions, and PTX on everything later. */
static void list_archs(int major, int minor, gs_description *description)
{
    size_t count = 0;
    for (int older = minor; older >= 0 && count < GS_MAX_ARCH_CHOICES - 1; older--)
        snprintf(description->archs[count++], GS_ARCH_SIZE, "sm_%d%d", major, older);
    if (10 * major + minor >= OLDEST_CAPABILITY)
        snprintf(description->archs[count], GS_ARCH_SIZE, "compute_%d", OLDEST_CAPABILITY);
}

static int describe(int index, gs_description *description)
{
    gs_traits *const traits = &description->traits;
    int device, major, minor, code;
    if ((code = cuda.device(&device, index)) ||
        (code = cuda.device_name(traits->name, sizeof traits->name - 1, device)) ||
        (code = cuda.device_attribute(&major, GS_CU_DEVICE_MAJOR, device)) ||
        (code = cuda.device_attribute(&minor, GS_CU_DEVICE_MINOR, device)))
        return code;
    traits->units = (uint32_t)attribute(device, GS_CU_DEVICE_UNITS);
    traits->gigahertz = (float)attribute(device, GS_CU_DEVICE_KILOHERTZ) * 1e-6F;
    /* Two transfers a clock, eight bits a byte. */
    traits->gigabytes_per_second = (float)attribute(device, GS_CU_DEVICE_MEMORY_KILOHERTZ) * 1e-6F *
                                   (float)attribute(device, GS_CU_DEVICE_BUS_BITS) / 4;
    traits->cache_kilobytes = (uint32_t)attribute(device, GS_CU_DEVICE_CACHE_BYTES) / 1024;
    list_archs(major, minor, description);
    return 0;
}

static int retain_primary(int index, void **context)
{
    int device;
    const int code = cuda.device(&device, index);
    return code ? code : cuda.retain_context(context, device);
}

static int attach(gs_place *place, const char *arch)
{
    place->overlaps_launches = strcmp(arch, "sm_90") == 0;
    return retain_primary(place->index, &place->primary_context);
}

static int current(gs_place *place)
{
    return cuda.context_device(&place->index);
}

static int enter(gs_place *place, gs_visit *visit)
{
    int index, code = cuda.get_context(&visit->earlier_context);
    if (code)
        return code;
    visit->has_switched =
        visit->earlier_context != place->primary_context &&
        (!visit->earlier_context || cuda.context_device(&index) != 0 || index != place->index);
    visit->context = visit->has_switched ? place->primary_context : visit->earlier_context;
    unsigned long long id = 0;
    code = cuda.context_id(visit->context, &id);
    /* After a reset the primary context is dead until somebody asks for it. */
    if (code && visit->context == place->primary_context &&
        !(code = retain_primary(place->index, &visit->context)))
        code = cuda.context_id(visit->context, &id);
    visit->life = id;
    return code == 0 && visit->has_switched ? cuda.set_context(visit->context) : code;
}

static void leave(const gs_visit *visit)
{
    if (visit->has_switched)
        cuda.set_context(visit->earlier_context);
}

static const char *object_fault(const char *object, size_t bytes, const char *arch)
{
    (void)arch;
    if (bytes < sizeof(Elf64_Ehdr) || memcmp(object, ELFMAG, SELFMAG) != 0)
        return strstr(object, ".target") ? NULL : "it is neither machine code nor PTX";
    return ((const Elf64_Ehdr *)object)->e_machine == EM_CUDA ? NULL : "it is not code for an NVIDIA GPU";
}

static uint32_t cluster_size(const gs_kernel *kernel)
{
    return kernel->cluster_m * kernel->cluster_n;
}

static gs_cu_launch launch_of(const gs_kernel *kernel, uint32_t groups, gs_cu_attribute *attributes)
{
    gs_cu_launch launch = {{groups, 1, 1}, {kernel->threads, 1, 1}, kernel->lds_bytes, NULL, attributes, 0};
    if (cluster_size(kernel) > 1)
        attributes[launch.attribute_count++] =
            (gs_cu_attribute){GS_CU_LAUNCH_CLUSTER, {cluster_size(kernel), 1, 1}};
    return launch;
}

static int prepare(gs_function *function)
{
    const gs_kernel *const kernel = function->kernel;
    int code = cuda.set_attribute(function->handle, GS_CU_FUNCTION_DYNAMIC_LDS, (int)kernel->lds_bytes);
    if (code == 0 && cluster_size(kernel) > PORTABLE_CLUSTER)
        code = cuda.set_attribute(function->handle, GS_CU_FUNCTION_LARGE_CLUSTERS, 1);
    if (code != 0 || cluster_size(kernel) == 1)
        return code;
    /* A cluster cannot straddle groups of compute units, so some units may stay empty. */
    gs_cu_attribute cluster;
    const gs_cu_launch launch = launch_of(kernel, function->resident * cluster_size(kernel), &cluster);
    int count = 0;
    if (cuda.resident_clusters(&count, function->handle, &launch) == 0 && count > 0)
        function->resident = (uint32_t)gs_min(function->resident, count);
    return 0;
}

/* Workgroups that start early crowd onto the multiprocessors that are free by then. If others stay short of
 * work, a long kernel loses more than the early start gains. */
static bool may_start_early(const gs_function *function, const gs_kernel_args *args, uint32_t groups)
{
    enum { LONG_STEPS = 128 };
    return function->kernel->flags & GS_KERNEL_PERSISTENT || function->kernel->driver == GS_DRIVER_REDUCE ||
           groups >= function->resident || args->steps_per_split < LONG_STEPS;
}

static int launch_kernel(const gs_place *place, const gs_function *function, gs_kernel_args *args,
                         uint32_t groups, void *stream)
{
    gs_tensor_map maps[GS_MAX_TENSOR_MAPS];
    void *parameters[1 + GS_MAX_TENSOR_MAPS] = {args};
    if (function->kernel->driver == GS_DRIVER_HOPPER) {
        const int code = gs_hopper_encode(cuda.encode_tensor_map, function->kernel, args, maps);
        if (code)
            return code;
        for (size_t i = 0; i < GS_MAX_TENSOR_MAPS; i++)
            parameters[1 + i] = &maps[i];
    }
    gs_cu_attribute attributes[2];
    gs_cu_launch launch = launch_of(function->kernel, groups, attributes);
    launch.stream = stream;
    /* Copies in flight need room in the L1 cache, which is what shared memory leaves. */
    if (args->flags & GS_ARGS_REPACK)
        launch.lds_bytes = 0;
    if (place->overlaps_launches && may_start_early(function, args, groups))
        attributes[launch.attribute_count++] = (gs_cu_attribute){GS_CU_LAUNCH_OVERLAPPED, {1}};
    return cuda.launch(&launch, function->handle, parameters, NULL);
}

const gs_adaptor gs_cuda_adaptor = {
    .sonames = (const char *const[]){"libcuda.so.1", NULL},
    .calls = &calls,
    .most_threads = UINT64_MAX,
    .bind = bind_own,
    .describe = describe,
    .attach = attach,
    .current = current,
    .enter = enter,
    .leave = leave,
    .object_fault = object_fault,
    .prepare = prepare,
    .launch = launch_kernel,
};
