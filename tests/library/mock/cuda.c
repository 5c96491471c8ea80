/* cuda.h turns each name into the symbol that programs built with it would call. */
#include <cuda.h>
#include <cudaTypedefs.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/library/mock/mock.h"

#define CODE(call) (CUresult)(call)
#define AS_MOCK(name, value) _Static_assert((int)CUDA_ERROR_##name == (int)MOCK_##value, #name)

AS_MOCK(OUT_OF_MEMORY, OUT_OF_MEMORY);
AS_MOCK(NOT_READY, NOT_READY);

/* The adaptor and the tests call the older versions of these, which every driver exports. */
#undef cuEventElapsedTime
__typeof__(*(PFN_cuEventElapsedTime_v2000)NULL) cuEventElapsedTime;
__typeof__(*(PFN_cuStreamGetCaptureInfo_v11030)NULL) cuStreamGetCaptureInfo_v2;
__typeof__(*(PFN_cuCtxCreate_v3020)NULL) cuCtxCreate_v2;

struct CUuserObject_st {
    CUhostFn destroy;
    void *data;
};

static CUresult unless_failing(void)
{
    return mock_fails() ? CUDA_ERROR_UNKNOWN : CUDA_SUCCESS;
}

CUresult cuInit(unsigned flags)
{
    if (!mock.archs[0])
        mock.archs[0] = "sm_90";
    return flags ? CUDA_ERROR_INVALID_VALUE : unless_failing();
}

CUresult cuGetErrorString(CUresult error, const char **text)
{
    *text = error == CUDA_ERROR_NOT_FOUND ? "named symbol not found" : "mock failure";
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count)
{
    *count = mock.archs[1] ? 2 : 1;
    return unless_failing();
}

CUresult cuDeviceGet(CUdevice *device, int ordinal)
{
    *device = ordinal;
    return unless_failing();
}

CUresult cuDeviceGetName(char *name, int size, CUdevice device)
{
    snprintf(name, (size_t)size, "mock %d", device);
    return unless_failing();
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device)
{
    const int capability = (int)strtol(mock.archs[device] + sizeof "sm", NULL, 10);
    switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = capability / 10; break;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = capability % 10; break;
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = MOCK_UNITS; break;
    case CU_DEVICE_ATTRIBUTE_CLOCK_RATE: *value = 1500000; break;
    case CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: *value = 1000000; break;
    case CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: *value = 4096; break;
    case CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: *value = 1 << 20; break;
    default: g_assert_not_reached();
    }
    return unless_failing();
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device)
{
    mock_context_start(&mock_primaries[device]);
    *context = (CUcontext)&mock_primaries[device];
    return unless_failing();
}

CUresult cuDevicePrimaryCtxReset(CUdevice device)
{
    mock_context_end(&mock_primaries[device]);
    return CUDA_SUCCESS;
}

/* Each has the address of the one before, as may happen with the driver's. */
CUresult cuCtxCreate_v2(CUcontext *context, unsigned flags, CUdevice device)
{
    static mock_context only;
    g_assert(flags == 0 && !only.life);
    only.device = device;
    mock_context_start(&only);
    return cuCtxSetCurrent(*context = (CUcontext)&only);
}

CUresult cuCtxDestroy(CUcontext context)
{
    mock_context_end((mock_context *)context);
    return cuCtxSetCurrent(NULL);
}

CUresult cuCtxGetCurrent(CUcontext *context)
{
    *context =
        (CUcontext)(mock_own_context || mock_device < 0 ? mock_own_context : &mock_primaries[mock_device]);
    return unless_failing();
}

CUresult cuCtxGetId(CUcontext context, unsigned long long *id)
{
    *id = (unsigned)((mock_context *)context)->life;
    return *id ? unless_failing() : CUDA_ERROR_CONTEXT_IS_DESTROYED;
}

CUresult cuCtxGetDevice(CUdevice *device)
{
    *device = mock_device;
    return mock_device < 0 ? CUDA_ERROR_INVALID_CONTEXT : unless_failing();
}

CUresult cuCtxSetCurrent(CUcontext context)
{
    if (mock_fails())
        return CUDA_ERROR_UNKNOWN;
    mock_context *const chosen = (mock_context *)context;
    mock_device = chosen ? chosen->device : -1;
    mock_own_context = chosen && chosen != &mock_primaries[mock_device] ? chosen : NULL;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *memory, size_t bytes)
{
    return CODE(mock_allocate((void **)memory, bytes));
}
CUresult cuMemFree(CUdeviceptr memory)
{
    return CODE(mock_release((void *)memory));
}
CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t bytes, CUstream stream)
{
    return CODE(mock_copy((void *)to, from, bytes, stream));
}
CUresult cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t bytes, CUstream stream)
{
    return CODE(mock_copy(to, (void *)from, bytes, stream));
}
CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream)
{
    return CODE(mock_copy((void *)to, (void *)from, bytes, stream));
}
CUresult cuStreamCreate(CUstream *stream, unsigned flags)
{
    g_assert(flags == CU_STREAM_NON_BLOCKING);
    return CODE(mock_stream_create((void **)stream));
}
CUresult cuStreamDestroy(CUstream stream)
{
    return CODE(mock_stream_destroy(stream));
}
CUresult cuStreamSynchronize(CUstream stream)
{
    return CODE(mock_synchronize(stream));
}
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags)
{
    g_assert(flags == CU_EVENT_WAIT_DEFAULT);
    return CODE(mock_wait(stream, event));
}
CUresult cuEventCreate(CUevent *event, unsigned flags)
{
    g_assert(flags == CU_EVENT_DISABLE_TIMING);
    return CODE(mock_event_create((void **)event));
}
CUresult cuEventDestroy(CUevent event)
{
    return CODE(mock_event_destroy(event));
}
CUresult cuEventRecord(CUevent event, CUstream stream)
{
    return CODE(mock_event_record(event, stream));
}
CUresult cuEventQuery(CUevent event)
{
    return CODE(mock_event_query(event));
}
CUresult cuEventSynchronize(CUevent event G_GNUC_UNUSED)
{
    return CODE(mock_synchronize(NULL));
}
CUresult cuEventElapsedTime(float *elapsed, CUevent start G_GNUC_UNUSED, CUevent end G_GNUC_UNUSED)
{
    *elapsed = 0;
    return CUDA_ERROR_NOT_SUPPORTED;
}
CUresult cuModuleLoadData(CUmodule *module, const void *image)
{
    g_assert(image);
    return CODE(mock_module_load((void **)module));
}
CUresult cuModuleUnload(CUmodule module)
{
    return CODE(mock_module_unload(module));
}
CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name)
{
    return CODE(mock_module_function((void **)function, module, name));
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value)
{
    if (attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
        ((mock_function *)function)->lds_limit = value;
    else
        g_assert(attribute == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED);
    return unless_failing();
}

/* Holds the launch to its kernel's needs, and tells whether it may overlap the one before. */
static bool check_launch(const CUlaunchConfig *config, const mock_function *function, bool repacks)
{
    const gs_kernel *const kernel = function->kernel;
    uint32_t cluster = 1;
    bool is_overlapped = false;
    for (const CUlaunchAttribute *at = config->attrs; at < config->attrs + config->numAttrs; at++) {
        if (at->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) {
            g_assert(at->value.clusterDim.y == 1 && at->value.clusterDim.z == 1);
            cluster = at->value.clusterDim.x;
        } else {
            g_assert(at->id == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION);
            is_overlapped = at->value.programmaticStreamSerializationAllowed == 1;
        }
    }
    g_assert(cluster == kernel->cluster_m * kernel->cluster_n && config->gridDimX % cluster == 0);
    g_assert(config->gridDimY == 1 && config->gridDimZ == 1);
    g_assert(config->blockDimX == kernel->threads && config->blockDimY == 1 && config->blockDimZ == 1);
    g_assert(config->sharedMemBytes == (repacks ? 0 : kernel->lds_bytes) &&
             (int)kernel->lds_bytes <= function->lds_limit);
    return is_overlapped;
}

CUresult cuOccupancyMaxActiveClusters(int *count, CUfunction function, const CUlaunchConfig *config)
{
    check_launch(config, (mock_function *)function, false);
    *count = 3;
    return unless_failing();
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **parameters, void **extra)
{
    g_assert(!extra);
    const gs_kernel_args *const args = parameters[0];
    mock_launch launch = {.args = *args,
                          .groups = config->gridDimX,
                          .is_overlapped =
                              check_launch(config, (mock_function *)function, args->flags & GS_ARGS_REPACK)};
    for (size_t i = 0; i < GS_COUNT(launch.jobs) && launch.args.flags & GS_ARGS_REPACK; i++)
        launch.jobs[i] = *(const gs_repack_job *)parameters[1 + i];
    return CODE(mock_start((mock_function *)function, launch, config->hStream));
}

/* The limits are those that cuda.h lists for this call. */
CUresult cuTensorMapEncodeTiled(CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank, void *address,
                                const cuuint64_t *sizes, const cuuint64_t *strides, const cuuint32_t *box,
                                const cuuint32_t *element_strides, CUtensorMapInterleave interleave,
                                CUtensorMapSwizzle swizzle, CUtensorMapL2promotion promotion,
                                CUtensorMapFloatOOBfill fill)
{
    bool is_valid = (uintptr_t)map % 64 == 0 && (uintptr_t)address % 16 == 0 && rank >= 1 && rank <= 5 &&
                    type <= CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ &&
                    interleave == CU_TENSOR_MAP_INTERLEAVE_NONE && swizzle <= CU_TENSOR_MAP_SWIZZLE_128B &&
                    promotion <= CU_TENSOR_MAP_L2_PROMOTION_L2_256B &&
                    fill == CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE;
    for (cuuint32_t i = 0; is_valid && i < rank; i++)
        is_valid = sizes[i] >= 1 && sizes[i] <= 1ULL << 32 && box[i] >= 1 && box[i] <= 256 &&
                   element_strides[i] >= 1 && element_strides[i] <= 8 &&
                   (i == 0 || (strides[i - 1] % 16 == 0 && strides[i - 1] < 1ULL << 40));
    return is_valid ? unless_failing() : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode)
{
    g_assert(mode == CU_STREAM_CAPTURE_MODE_GLOBAL);
    return CODE(mock_capture_begin(stream));
}
CUresult cuStreamEndCapture(CUstream stream, CUgraph *graph)
{
    return CODE(mock_capture_end(stream, (void **)graph));
}

CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id,
                                   CUgraph *graph, const CUgraphNode **nodes,
                                   size_t *node_count) // NOLINT(readability-non-const-parameter)
{
    g_assert(!nodes && !node_count);
    *graph = mock_capture_of(stream, (unsigned long long *)id);
    *status = *graph ? CU_STREAM_CAPTURE_STATUS_ACTIVE : CU_STREAM_CAPTURE_STATUS_NONE;
    return unless_failing();
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode)
{
    if (mock_fails())
        return CUDA_ERROR_UNKNOWN;
    *mode = mock_exchange_relaxed(*mode == CU_STREAM_CAPTURE_MODE_RELAXED) ? CU_STREAM_CAPTURE_MODE_RELAXED
                                                                           : CU_STREAM_CAPTURE_MODE_GLOBAL;
    return CUDA_SUCCESS;
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *executable, CUgraph graph, unsigned long long flags)
{
    g_assert(flags == 0);
    return CODE(mock_graph_retain((void **)executable, graph));
}
CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream)
{
    return CODE(mock_graph_launch(executable, stream));
}
CUresult cuGraphDestroy(CUgraph graph)
{
    return CODE(mock_graph_release(graph));
}
CUresult cuGraphExecDestroy(CUgraphExec executable)
{
    return CODE(mock_graph_release(executable));
}

CUresult cuUserObjectCreate(CUuserObject *object, void *data, CUhostFn destroy, unsigned references,
                            unsigned flags)
{
    g_assert(references == 1 && flags == CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
    if (mock_fails())
        return CUDA_ERROR_OUT_OF_MEMORY;
    *object = g_memdup2(&(struct CUuserObject_st){destroy, data}, sizeof **object);
    return CUDA_SUCCESS;
}

CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned references, unsigned flags)
{
    g_assert(references == 1 && flags == CU_GRAPH_USER_OBJECT_MOVE);
    const CUresult result = unless_failing();
    if (result == CUDA_SUCCESS)
        mock_graph_own(graph, object->destroy, object->data);
    g_free(object);
    return result;
}
