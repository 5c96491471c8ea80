/* HIP's calls for devices, memory and modules. */
#include "clients/sim/hip.h"

#include "clients/sim/heap.h"
#include "clients/sim/report.h"

enum {
    VERSION = 60342131,
    PROPERTIES_BYTES = 1472,
    UNITS_OFFSET = 388,
    ARCH_OFFSET = 1160,
    NAME_BYTES = 256
};

GRecMutex sim_lock;
static _Thread_local int current_device;

static char **device_names(void)
{
    const char *list = g_getenv("GEMMSMITH_SIM");
    return g_strsplit(list ? list : "", ",", 0);
}

static char *device_name(int device)
{
    g_auto(GStrv) names = device_names();
    return device >= 0 && (unsigned)device < g_strv_length(names) ? g_strdup(g_strstrip(names[device]))
                                                                  : NULL;
}

hip_error hipGetDeviceCount(int *count)
{
    g_auto(GStrv) names = device_names();
    *count = (int)g_strv_length(names);
    return *count ? HIP_SUCCESS : HIP_NO_DEVICE;
}

hip_error hipInit(unsigned flags)
{
    return flags ? HIP_INVALID_VALUE : hipGetDeviceCount(&(int){0});
}

hip_error hipRuntimeGetVersion(int *version)
{
    *version = VERSION;
    return HIP_SUCCESS;
}

hip_error hipGetDevice(int *device)
{
    *device = current_device;
    return HIP_SUCCESS;
}

hip_error hipSetDevice(int device)
{
    g_autofree char *name = device_name(device);
    if (!name)
        return HIP_INVALID_DEVICE;
    current_device = device;
    return HIP_SUCCESS;
}

hip_error hipGetDevicePropertiesR0600(void *properties, int device)
{
    g_autofree char *name = device_name(device);
    if (!name)
        return HIP_INVALID_DEVICE;
    const sim_target *target = sim_target_find(name);
    char *bytes = memset(properties, 0, PROPERTIES_BYTES);
    g_snprintf(bytes, NAME_BYTES, "simulated %s", name);
    g_strlcpy(bytes + ARCH_OFFSET, name, NAME_BYTES);
    if (target)
        memcpy(bytes + UNITS_OFFSET, &target->compute_units, sizeof target->compute_units);
    return HIP_SUCCESS;
}

const char *hipGetErrorString(hip_error error)
{
    switch (error) {
    case HIP_SUCCESS: return "no error";
    case HIP_INVALID_VALUE: return "invalid argument";
    case HIP_OUT_OF_MEMORY: return "out of memory";
    case HIP_NO_DEVICE: return "GEMMSMITH_SIM names no device";
    case HIP_INVALID_DEVICE: return "no such device";
    case HIP_INVALID_HANDLE: return "invalid handle";
    case HIP_ILLEGAL_STATE: return "not allowed in the stream's present state";
    case HIP_NOT_FOUND: return "no such kernel";
    case HIP_NO_BINARY_FOR_GPU:
    case HIP_LAUNCH_FAILURE: return sim_last_finding();
    case HIP_CAPTURE_UNSUPPORTED: return "not allowed while a stream is capturing";
    case HIP_CAPTURE_INVALIDATED: return "an earlier error spoiled the capture";
    }
    return "unknown error";
}

hip_error hipMalloc(void **memory, size_t bytes)
{
    SIM_LOCKED;
    const hip_error refusal = sim_refuse_in_capture();
    *memory = bytes && !refusal ? sim_allocate(bytes) : NULL;
    return refusal ? refusal : *memory || !bytes ? HIP_SUCCESS : HIP_OUT_OF_MEMORY;
}

hip_error hipFree(void *memory)
{
    SIM_LOCKED;
    const hip_error refusal = sim_refuse_in_capture();
    return refusal ? refusal : !memory || sim_release(memory) ? HIP_SUCCESS : HIP_INVALID_VALUE;
}

hip_error hipMemGetAddressRange(void **start, size_t *bytes, void *address)
{
    SIM_LOCKED;
    const sim_range range = sim_allocation_near((uintptr_t)address);
    *start = (void *)range.start;
    *bytes = range.end - range.start;
    return sim_within(range, (uintptr_t)address, 1) ? HIP_SUCCESS : HIP_NOT_FOUND;
}

static bool on_device(const void *memory, size_t bytes)
{
    SIM_LOCKED;
    if (!bytes || sim_within(sim_allocation_near((uintptr_t)memory), (uintptr_t)memory, bytes))
        return true;
    sim_report_finding("access outside an allocation: a copy of %zu bytes at %p", bytes, memory);
    return false;
}

static hip_error copy(void *to, const void *from, size_t bytes, hip_stream *stream)
{
    return sim_enqueue(stream, &(sim_command){.to = to, .from = from, .bytes = bytes});
}

hip_error hipMemcpyHtoDAsync(void *device, const void *host, size_t bytes, hip_stream *stream)
{
    return on_device(device, bytes) ? copy(device, host, bytes, stream) : HIP_INVALID_VALUE;
}

hip_error hipMemcpyDtoHAsync(void *host, const void *device, size_t bytes, hip_stream *stream)
{
    return on_device(device, bytes) ? copy(host, device, bytes, stream) : HIP_INVALID_VALUE;
}

hip_error hipMemcpyDtoDAsync(void *to, const void *from, size_t bytes, hip_stream *stream)
{
    return on_device(to, bytes) && on_device(from, bytes) ? copy(to, from, bytes, stream) : HIP_INVALID_VALUE;
}

hip_error hipModuleLoadData(sim_module **module, const void *object)
{
    SIM_LOCKED;
    g_autofree char *device = device_name(current_device);
    const char *error;
    if (!device)
        return HIP_NO_DEVICE;
    if ((*module = sim_module_load(object, device, &error)))
        return HIP_SUCCESS;
    sim_report_finding("%s cannot load a code object: %s", device, error);
    return HIP_NO_BINARY_FOR_GPU;
}

hip_error hipModuleUnload(sim_module *module)
{
    SIM_LOCKED;
    sim_module_free(module);
    return HIP_SUCCESS;
}

hip_error hipModuleGetFunction(sim_kernel **kernel, sim_module *module, const char *name)
{
    SIM_LOCKED;
    for (unsigned i = 0; i < module->kernels->len; i++)
        if (!strcmp((*kernel = module->kernels->pdata[i])->name, name)) {
            if (!(*kernel)->defect)
                sim_decode(*kernel);
            return HIP_SUCCESS;
        }
    *kernel = NULL;
    return HIP_NOT_FOUND;
}

/* Like the runtime, it copies what the metadata lists and nothing else. Returns null or what is wrong. */
static const char *pack_arguments(const sim_kernel *kernel, void **parameters, void **extra, uint8_t *packed)
{
    if (extra ? parameters || extra[0] != HIP_BUFFER_POINTER || extra[2] != HIP_BUFFER_SIZE ||
                    extra[4] != HIP_END
              : !parameters && kernel->arguments->len)
        return "argument layout: give either a list of parameters, or a buffer, its size and the end mark";
    const size_t given = extra ? *(const size_t *)extra[3] : 0;
    size_t end = 0;
    for (unsigned i = 0; i < kernel->arguments->len; i++) {
        const sim_argument *argument = &g_array_index(kernel->arguments, sim_argument, i);
        end = argument->offset + argument->bytes;
        if (extra && end > given)
            return "argument layout: the launch gives fewer bytes than the metadata lists";
        memcpy(packed + argument->offset, extra ? (uint8_t *)extra[1] + argument->offset : parameters[i],
               argument->bytes);
    }
    return given > (end + 7) / 8 * 8 ? "argument layout: the launch gives more bytes than the metadata lists"
                                     : NULL;
}

static const char *check_launch(const sim_launch *launch)
{
    const sim_kernel *kernel = launch->kernel;
    g_autofree char *device = device_name(current_device);
    uint64_t threads = 1;
    for (unsigned axis = 0; axis < 3; axis++) {
        const uint64_t extent = (uint64_t)launch->groups[axis] * launch->threads[axis];
        if (!extent || extent > UINT32_MAX || (axis && launch->groups[axis] > UINT16_MAX))
            return "the grid is empty or too large";
        threads *= MIN(launch->threads[axis], kernel->max_threads + 1);
    }
    if (kernel->defect)
        return kernel->defect;
    if (!device || sim_target_find(device) != kernel->target)
        return "it was loaded on another device";
    if (threads > kernel->max_threads)
        return "the workgroup is larger than the metadata allows";
    if (!sim_registers_fit(kernel, (unsigned)threads))
        return "the workgroup needs more registers than a compute unit has";
    if ((uint64_t)kernel->descriptor.lds_bytes + launch->dynamic_lds > sim_lds_limit(kernel->target))
        return "it needs more LDS than the processor has";
    return NULL;
}

hip_error hipModuleLaunchKernel(sim_kernel *kernel, unsigned groups_x, unsigned groups_y, unsigned groups_z,
                                unsigned threads_x, unsigned threads_y, unsigned threads_z,
                                unsigned lds_bytes, hip_stream *stream, void **parameters, void **extra)
{
    SIM_LOCKED;
    if (!kernel)
        return HIP_INVALID_HANDLE;
    g_autofree uint8_t *arguments = g_malloc0(kernel->argument_bytes + 1UL);
    const sim_command command = {
        .launch = {
            kernel, {groups_x, groups_y, groups_z}, {threads_x, threads_y, threads_z}, lds_bytes, arguments}};
    const char *error = check_launch(&command.launch);
    if (!error && !(error = pack_arguments(kernel, parameters, extra, arguments)))
        return sim_enqueue(stream, &command);
    sim_report_finding("cannot launch %s on %s: %s", kernel->name, kernel->target->name, error);
    return HIP_LAUNCH_FAILURE;
}
