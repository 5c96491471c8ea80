/* The part of HIP that the simulator provides. Work is done inside the call that enqueues it, unless its
 * stream is capturing a graph. */
#ifndef SIM_HIP_H
#define SIM_HIP_H

#include "clients/sim/kernel.h"
#include "clients/sim/sim.h"

typedef enum hip_error {
    HIP_SUCCESS = 0,
    HIP_INVALID_VALUE = 1,
    HIP_OUT_OF_MEMORY = 2,
    HIP_NO_DEVICE = 100,
    HIP_INVALID_DEVICE = 101,
    HIP_NO_BINARY_FOR_GPU = 209,
    HIP_INVALID_HANDLE = 400,
    HIP_ILLEGAL_STATE = 401,
    HIP_NOT_FOUND = 500,
    HIP_LAUNCH_FAILURE = 719, /* any finding */
    HIP_CAPTURE_UNSUPPORTED = 900,
    HIP_CAPTURE_INVALIDATED = 901
} hip_error;

#define HIP_BUFFER_POINTER ((void *)1)
#define HIP_BUFFER_SIZE ((void *)2)
#define HIP_END ((void *)3)

typedef struct hip_stream hip_stream;
typedef struct hip_event hip_event;
typedef struct hip_graph hip_graph;
typedef struct hip_user_object hip_user_object;

#pragma GCC visibility push(default)
hip_error hipInit(unsigned flags);
hip_error hipRuntimeGetVersion(int *version);
hip_error hipGetDeviceCount(int *count);
hip_error hipGetDevice(int *device);
hip_error hipSetDevice(int device);
hip_error hipGetDevicePropertiesR0600(void *properties, int device);
const char *hipGetErrorString(hip_error error);

hip_error hipMalloc(void **memory, size_t bytes);
hip_error hipFree(void *memory);
hip_error hipMemGetAddressRange(void **start, size_t *bytes, void *address);
hip_error hipMemcpyHtoDAsync(void *device, const void *host, size_t bytes, hip_stream *stream);
hip_error hipMemcpyDtoHAsync(void *host, const void *device, size_t bytes, hip_stream *stream);
hip_error hipMemcpyDtoDAsync(void *to, const void *from, size_t bytes, hip_stream *stream);

hip_error hipModuleLoadData(sim_module **module, const void *object);
hip_error hipModuleUnload(sim_module *module);
hip_error hipModuleGetFunction(sim_kernel **kernel, sim_module *module, const char *name);
hip_error hipModuleLaunchKernel(sim_kernel *kernel, unsigned groups_x, unsigned groups_y, unsigned groups_z,
                                unsigned threads_x, unsigned threads_y, unsigned threads_z,
                                unsigned lds_bytes, hip_stream *stream, void **parameters, void **extra);

hip_error hipStreamCreateWithFlags(hip_stream **stream, unsigned flags);
hip_error hipStreamDestroy(hip_stream *stream);
hip_error hipStreamSynchronize(hip_stream *stream);
hip_error hipStreamWaitEvent(hip_stream *stream, hip_event *event, unsigned flags);

hip_error hipEventCreateWithFlags(hip_event **event, unsigned flags);
hip_error hipEventDestroy(hip_event *event);
hip_error hipEventRecord(hip_event *event, hip_stream *stream);
hip_error hipEventQuery(hip_event *event);
hip_error hipEventSynchronize(hip_event *event);
hip_error hipEventElapsedTime(float *milliseconds, hip_event *start, hip_event *stop);

hip_error hipStreamBeginCapture(hip_stream *stream, int mode);
hip_error hipStreamEndCapture(hip_stream *stream, hip_graph **graph);
hip_error hipStreamGetCaptureInfo_v2(hip_stream *stream, int *status, unsigned long long *id,
                                     hip_graph **graph, const void **dependencies, size_t *dependency_count);
hip_error hipThreadExchangeStreamCaptureMode(int *mode);
hip_error hipGraphInstantiateWithFlags(hip_graph **executable, hip_graph *graph, unsigned long long flags);
hip_error hipGraphLaunch(hip_graph *executable, hip_stream *stream);
hip_error hipGraphDestroy(hip_graph *graph);
hip_error hipGraphExecDestroy(hip_graph *executable);
hip_error hipUserObjectCreate(hip_user_object **object, void *pointer, void (*destroy)(void *),
                              unsigned count, unsigned flags);
hip_error hipUserObjectRelease(hip_user_object *object, unsigned count);
hip_error hipGraphRetainUserObject(hip_graph *graph, hip_user_object *object, unsigned count, unsigned flags);
#pragma GCC visibility pop

/* One lock serves all calls. */
extern GRecMutex sim_lock;
#define SIM_LOCKED g_autoptr(GRecMutexLocker) locker G_GNUC_UNUSED = g_rec_mutex_locker_new(&sim_lock)

/* A launch, or else a copy. */
typedef struct sim_command {
    sim_launch launch;
    void *to;
    const void *from;
    size_t bytes;
} sim_command;

hip_error sim_enqueue(hip_stream *stream, const sim_command *command);

/* For calls that an open capture forbids, and that spoil it. */
hip_error sim_refuse_in_capture(void);

#endif
