/* HIP 6's header renames hipGetDeviceProperties and changes its structure, so this file serves either. */
#define __HIP_PLATFORM_AMD__ // NOLINT(bugprone-reserved-identifier)
#include <glib.h>
#include <hip/hip_runtime_api.h>
#include <stdio.h>

#include "tests/library/mock/mock.h"

#define CODE(call) (hipError_t)(call)

#if HIP_VERSION_MAJOR >= 7
typedef const void *host_source;
#else
typedef void *host_source;
#endif

_Static_assert((int)hipErrorOutOfMemory == (int)MOCK_OUT_OF_MEMORY &&
                   (int)hipErrorNotFound == (int)MOCK_NOT_FOUND &&
                   (int)hipErrorNotReady == (int)MOCK_NOT_READY,
               "codes");

static hipError_t unless_failing(void)
{
    return mock_fails() ? hipErrorUnknown : hipSuccess;
}

hipError_t hipInit(unsigned flags)
{
    if (!mock.archs[0])
        mock.archs[0] = "gfx906:sramecc+:xnack-";
    return flags ? hipErrorInvalidValue : unless_failing();
}

const char *hipGetErrorString(hipError_t error)
{
    return error == hipErrorNotFound ? "named symbol not found" : "mock failure";
}
hipError_t hipGetLastError(void)
{
    return __atomic_exchange_n(&mock.has_error, false, __ATOMIC_RELAXED) ? hipErrorUnknown : hipSuccess;
}
hipError_t hipGetDeviceCount(int *count)
{
    *count = mock.archs[1] ? 2 : 1;
    return unless_failing();
}

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device)
{
    *properties = (hipDeviceProp_t){.multiProcessorCount = MOCK_UNITS, .clockRate = 1500000};
    snprintf(properties->name, sizeof properties->name, "mock %d", device);
    snprintf(properties->gcnArchName, sizeof properties->gcnArchName, "%s", mock.archs[device]);
    return unless_failing();
}

hipError_t hipGetDevice(int *device)
{
    *device = mock_device = MAX(mock_device, 0);
    return unless_failing();
}
hipError_t hipSetDevice(int device)
{
    if (mock_fails())
        return hipErrorUnknown;
    mock_device = device;
    return hipSuccess;
}
hipError_t hipDeviceReset(void)
{
    mock_context_end(&mock_primaries[mock_device]);
    mock_context_start(&mock_primaries[mock_device]);
    return hipSuccess;
}
hipError_t hipMemGetAddressRange(hipDeviceptr_t *start, size_t *bytes, hipDeviceptr_t address)
{
    return CODE(mock_address_range(start, bytes, address));
}
hipError_t hipMalloc(void **memory, size_t bytes)
{
    return CODE(mock_allocate(memory, bytes));
}
hipError_t hipFree(void *memory)
{
    return CODE(mock_release(memory));
}
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, host_source from, size_t bytes, hipStream_t stream)
{
    return CODE(mock_copy(to, from, bytes, stream));
}
hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t bytes, hipStream_t stream)
{
    return CODE(mock_copy(to, from, bytes, stream));
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t stream)
{
    return CODE(mock_copy(to, from, bytes, stream));
}
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags)
{
    g_assert(flags == hipStreamNonBlocking);
    return CODE(mock_stream_create((void **)stream));
}
hipError_t hipStreamDestroy(hipStream_t stream)
{
    return CODE(mock_stream_destroy(stream));
}
hipError_t hipStreamSynchronize(hipStream_t stream)
{
    return CODE(mock_synchronize(stream));
}
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags)
{
    g_assert(flags == 0);
    return CODE(mock_wait(stream, event));
}
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags)
{
    g_assert(flags == hipEventDisableTiming);
    return CODE(mock_event_create((void **)event));
}
hipError_t hipEventDestroy(hipEvent_t event)
{
    return CODE(mock_event_destroy(event));
}
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    return CODE(mock_event_record(event, stream));
}
hipError_t hipEventQuery(hipEvent_t event)
{
    return CODE(mock_event_query(event));
}
hipError_t hipEventSynchronize(hipEvent_t event G_GNUC_UNUSED)
{
    return CODE(mock_synchronize(NULL));
}
hipError_t hipEventElapsedTime(float *elapsed, hipEvent_t start G_GNUC_UNUSED, hipEvent_t end G_GNUC_UNUSED)
{
    *elapsed = 0;
    return hipErrorNotSupported;
}
hipError_t hipModuleLoadData(hipModule_t *module, const void *image)
{
    g_assert(image);
    return CODE(mock_module_load((void **)module));
}
hipError_t hipModuleUnload(hipModule_t module)
{
    return CODE(mock_module_unload(module));
}
hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name)
{
    return CODE(mock_module_function((void **)function, module, name));
}

hipError_t hipModuleLaunchKernel(hipFunction_t handle, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z, unsigned lds_bytes,
                                 hipStream_t stream, void **parameters, void **extra)
{
    const mock_function *const function = (mock_function *)handle;
    g_assert(grid_y == 1 && grid_z == 1 && (uint64_t)grid_x * block_x <= UINT32_MAX);
    g_assert(block_x == function->kernel->threads && block_y == 1 && block_z == 1 && lds_bytes == 0);
    g_assert(!parameters && extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER &&
             extra[2] == HIP_LAUNCH_PARAM_BUFFER_SIZE &&
             *(const size_t *)extra[3] == sizeof(gs_kernel_args) && extra[4] == HIP_LAUNCH_PARAM_END);
    return CODE(mock_start(
        function, (mock_launch){.args = *(const gs_kernel_args *)extra[1], .groups = grid_x}, stream));
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
{
    g_assert(mode == hipStreamCaptureModeGlobal);
    return CODE(mock_capture_begin(stream));
}
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph)
{
    return CODE(mock_capture_end(stream, (void **)graph));
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph, const hipGraphNode_t **nodes,
                                      size_t *node_count) // NOLINT(readability-non-const-parameter)
{
    g_assert(stream && !nodes && !node_count);
    *graph = mock_capture_of(stream, id);
    *status = *graph ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    return unless_failing();
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode)
{
    if (mock_fails())
        return hipErrorUnknown;
    *mode = mock_exchange_relaxed(*mode == hipStreamCaptureModeRelaxed) ? hipStreamCaptureModeRelaxed
                                                                        : hipStreamCaptureModeGlobal;
    return hipSuccess;
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags)
{
    g_assert(flags == 0);
    return CODE(mock_graph_retain((void **)executable, graph));
}
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
{
    return CODE(mock_graph_launch(executable, stream));
}
hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return CODE(mock_graph_release(graph));
}
hipError_t hipGraphExecDestroy(hipGraphExec_t executable)
{
    return CODE(mock_graph_release(executable));
}
