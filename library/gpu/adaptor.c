#include "library/gpu/adaptor.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

const char *const gs_platform_names[GS_PLATFORM_COUNT] = {"cuda", "hip"};

static const gs_adaptor *const adaptors[GS_PLATFORM_COUNT] = {&gs_cuda_adaptor, &gs_hip_adaptor};

#define CALL(field) offsetof(gs_calls, field)

static const struct {
    size_t offset;
    const char *names[GS_PLATFORM_COUNT];
    bool is_optional;
} mirrored[] = {
    {CALL(initialize), {"cuInit", "hipInit"}, false},
    {CALL(device_count), {"cuDeviceGetCount", "hipGetDeviceCount"}, false},
    {CALL(module_load), {"cuModuleLoadData", "hipModuleLoadData"}, false},
    {CALL(module_unload), {"cuModuleUnload", "hipModuleUnload"}, false},
    {CALL(module_function), {"cuModuleGetFunction", "hipModuleGetFunction"}, false},
    {CALL(runtime.allocate), {"cuMemAlloc_v2", "hipMalloc"}, false},
    {CALL(runtime.release), {"cuMemFree_v2", "hipFree"}, false},
    {CALL(runtime.upload), {"cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync"}, false},
    {CALL(runtime.download), {"cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync"}, false},
    {CALL(runtime.copy), {"cuMemcpyDtoDAsync_v2", "hipMemcpyDtoDAsync"}, false},
    {CALL(runtime.stream_create), {"cuStreamCreate", "hipStreamCreateWithFlags"}, false},
    {CALL(runtime.stream_destroy), {"cuStreamDestroy_v2", "hipStreamDestroy"}, false},
    {CALL(runtime.stream_synchronize), {"cuStreamSynchronize", "hipStreamSynchronize"}, false},
    {CALL(stream_wait), {"cuStreamWaitEvent", "hipStreamWaitEvent"}, false},
    {CALL(runtime.event_create), {"cuEventCreate", "hipEventCreateWithFlags"}, false},
    {CALL(runtime.event_destroy), {"cuEventDestroy_v2", "hipEventDestroy"}, false},
    {CALL(runtime.event_record), {"cuEventRecord", "hipEventRecord"}, false},
    {CALL(runtime.event_synchronize), {"cuEventSynchronize", "hipEventSynchronize"}, false},
    {CALL(runtime.event_milliseconds), {"cuEventElapsedTime", "hipEventElapsedTime"}, false},
    {CALL(event_query), {"cuEventQuery", "hipEventQuery"}, false},
    {CALL(runtime.capture_begin), {"cuStreamBeginCapture_v2", "hipStreamBeginCapture"}, true},
    {CALL(runtime.capture_end), {"cuStreamEndCapture", "hipStreamEndCapture"}, true},
    {CALL(capture_info), {"cuStreamGetCaptureInfo_v2", "hipStreamGetCaptureInfo_v2"}, true},
    {CALL(exchange_capture_mode),
     {"cuThreadExchangeStreamCaptureMode", "hipThreadExchangeStreamCaptureMode"},
     true},
    {CALL(runtime.graph_instantiate), {"cuGraphInstantiateWithFlags", "hipGraphInstantiateWithFlags"}, true},
    {CALL(runtime.graph_launch), {"cuGraphLaunch", "hipGraphLaunch"}, true},
    {CALL(runtime.graph_destroy), {"cuGraphDestroy", "hipGraphDestroy"}, true},
    {CALL(runtime.executable_destroy), {"cuGraphExecDestroy", "hipGraphExecDestroy"}, true},
};

const char *gs_bind_symbols(void *library, const gs_symbol *symbols, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        void *const address = dlsym(library, symbols[i].name);
        if (!address && !symbols[i].is_optional)
            return symbols[i].name;
        memcpy(symbols[i].slot, &address, sizeof address);
    }
    return NULL;
}

static const char *bind_calls(gs_platform platform, void *library)
{
    gs_symbol symbols[GS_COUNT(mirrored)];
    for (size_t i = 0; i < GS_COUNT(mirrored); i++)
        symbols[i] =
            (gs_symbol){mirrored[i].names[platform], (char *)adaptors[platform]->calls + mirrored[i].offset,
                        mirrored[i].is_optional};
    const char *const missing = gs_bind_symbols(library, symbols, GS_COUNT(symbols));
    return missing ? missing : adaptors[platform]->bind(library);
}

int gs_calls_relax_mode(const gs_calls *calls, int *mode)
{
    *mode = GS_CAPTURE_MODE_RELAXED;
    return calls->exchange_capture_mode ? calls->exchange_capture_mode(mode) : 0;
}

void gs_calls_restore_mode(const gs_calls *calls, int mode)
{
    if (calls->exchange_capture_mode && calls->exchange_capture_mode(&mode) != 0)
        gs_calls_clear_error(calls);
}

void gs_calls_clear_error(const gs_calls *calls)
{
    if (calls->clear_error)
        calls->clear_error();
}

typedef struct search {
    const char *soname;
    char path[PATH_MAX];
} search;

/* Python wheels put a hash into the name: libamdhip64-1a2b3c4d.so.6. */
static int match_mapped(struct dl_phdr_info *object, size_t size, void *data)
{
    (void)size;
    search *const wanted = data;
    const char *const name = basename(object->dlpi_name);
    const size_t stem = strcspn(wanted->soname, ".");
    if (strncmp(name, wanted->soname, stem) != 0 || (name[stem] != '.' && name[stem] != '-'))
        return 0;
    snprintf(wanted->path, sizeof wanted->path, "%s", object->dlpi_name);
    return 1;
}

/* A second copy of a runtime would not know the streams and memory of the first. */
static void *open_library(const char *const *sonames)
{
    search mapped = {.soname = sonames[0]};
    if (dl_iterate_phdr(match_mapped, &mapped))
        return dlopen(mapped.path, RTLD_LAZY | RTLD_NOLOAD);
    void *library = NULL;
    for (const char *const *name = sonames; *name && !library; name++)
        library = dlopen(*name, RTLD_LAZY | RTLD_LOCAL);
    return library;
}

static gemmsmith_status start(gs_platform platform)
{
    const gs_adaptor *const adaptor = adaptors[platform];
    const gs_runtime *const runtime = &adaptor->calls->runtime;
    void *const library = open_library(adaptor->sonames);
    if (!library)
        return gs_report(GEMMSMITH_NO_DEVICE, "%s is not installed: %s cannot be opened", runtime->name,
                         adaptor->sonames[0]);
    const char *const missing = bind_calls(platform, library);
    if (missing)
        return gs_report(GEMMSMITH_NO_DEVICE, "the installed %s is too old: it lacks %s", runtime->name,
                         missing);
    const int code = adaptor->calls->initialize(0);
    return code ? gs_report(GEMMSMITH_NO_DEVICE, "%s did not start: %s", runtime->name,
                            runtime->error_text(code))
                : GEMMSMITH_SUCCESS;
}

gemmsmith_status gs_adaptor_open(gs_platform platform, const gs_adaptor **adaptor)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static bool has_started[GS_PLATFORM_COUNT];
    pthread_mutex_lock(&lock);
    const gemmsmith_status status = has_started[platform] ? GEMMSMITH_SUCCESS : start(platform);
    has_started[platform] = status == GEMMSMITH_SUCCESS;
    pthread_mutex_unlock(&lock);
    *adaptor = adaptors[platform];
    return status;
}
