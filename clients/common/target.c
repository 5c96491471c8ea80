#include "clients/common/target.h"

#include <dlfcn.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "clients/sim/load.h"
#include "library/device.h"
#include "library/host/host.h"

static bool start_gpu(gs_target *target, GError **error)
{
    target->runtime = gs_gpu_runtime(target->device->gpu);
    if (!gs_tool_status(gs_gpu_make_current(target->device->gpu), error) ||
        !gs_target_check(target, target->runtime->stream_create(&target->stream, 1), error) ||
        !gs_tool_status(gemmsmith_set_stream(target->handle, target->stream), error))
        return false;
    /* With a workspace of ours, a captured graph holds kernels only. */
    return target->simulated ||
           (gs_buffer_reserve(&target->workspace, target, GS_DEFAULT_WORKSPACE_BYTES, error) &&
            gs_tool_status(
                gemmsmith_set_workspace(target->handle, target->workspace.data, target->workspace.bytes),
                error));
}

gs_target *gs_target_open(const char *name, GError **error)
{
    g_autofree char *spelling = g_ascii_strdown(name ? name : "auto", -1);
    g_autoptr(gs_target) target = g_new0(gs_target, 1);
    target->simulated = g_str_has_prefix(spelling, "sim:");
    const char *const refusal = target->simulated ? gs_sim_load(spelling + strlen("sim:")) : NULL;
    if (refusal || gemmsmith_create(&target->handle, target->simulated ? "hip:0" : spelling)) {
        gs_fail(error, GS_FAULT_INPUT, "device %s: %s", spelling, refusal ? refusal : gemmsmith_last_error());
        return NULL;
    }
    target->device = target->handle->device;
    target->name = g_strdup(target->simulated ? spelling : target->device->spelling);
    if (target->device->gpu && !start_gpu(target, error))
        return NULL;
    return g_steal_pointer(&target);
}

void gs_target_close(gs_target *target)
{
    if (target->handle)
        gemmsmith_destroy(target->handle);
    gs_buffer_release(&target->workspace);
    if (target->stream)
        target->runtime->stream_destroy(target->stream);
    g_free(target->name);
    g_free(target);
}

const gs_catalog *gs_target_catalog(const gs_target *target, const char *path, GError **error)
{
    if (!path)
        return &target->device->builtin;
    /* Like the pack's memory, the catalog stays for the life of the process. */
    static GSList *catalogs;
    gs_catalog *const catalog = g_new0(gs_catalog, 1);
    catalogs = g_slist_prepend(catalogs, catalog);
    const bool is_builtin = !g_file_test(path, G_FILE_TEST_EXISTS) && !gs_catalog_builtin(catalog, path);
    if (!is_builtin && gs_catalog_load(catalog, path))
        gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
    else if (!gs_target_runs(target, catalog->header->arch))
        gs_fail(error, GS_FAULT_INPUT, "%s is for %s, but %s is %s", path, catalog->header->arch,
                target->name, target->device->arch);
    else
        return catalog;
    return NULL;
}

double gs_target_driver_version(const gs_target *target)
{
    const bool is_cuda = g_str_has_prefix(target->name, "cuda");
    void *const library =
        target->runtime ? dlopen(is_cuda ? "libcuda.so.1" : "libamdhip64.so", RTLD_LAZY | RTLD_NOLOAD) : NULL;
    int (*const get)(int *) =
        library ? dlsym(library, is_cuda ? "cuDriverGetVersion" : "hipDriverGetVersion") : NULL;
    int version;
    return get && get(&version) == 0 ? (double)version : NAN;
}

bool gs_target_runs(const gs_target *target, const char *arch)
{
    if (!target->runtime)
        return g_strv_contains(gs_host_archs(), arch);
    return strcmp(arch, target->device->builtin.header->arch) == 0;
}

gs_solution gs_target_choice(const gs_target *target, const gemmsmith_problem *problem)
{
    const gs_query query = gs_query_of(target->handle, problem);
    const char *name;
    gs_solution chosen;
    gs_reason reason;
    if (gemmsmith_kernel_name(target->handle, problem, &name) ||
        gs_device_select(target->device, &query, &chosen, &reason))
        return (gs_solution){0};
    if (chosen.kernel->name == name)
        return chosen;
    /* Arrays of pointers and failed self-tests change the choice. The name is its kernel's first member. */
    return (gs_solution){.kernel = *name ? (const void *)name : NULL};
}

bool gs_target_check(const gs_target *target, int code, GError **error)
{
    return code == 0 ||
           gs_fail(error, GS_FAULT_CHECK, "%s: %s", target->name, target->runtime->error_text(code));
}

/* The library may hide a simulator's finding by falling back on another kernel, so they are counted too. */
static bool has_no_new_finding(GError **error)
{
    static _Atomic unsigned seen;
    const unsigned now = gs_sim_findings();
    return atomic_exchange(&seen, now) == now ||
           gs_fail(error, GS_FAULT_CHECK, "the simulator found a fault (see above)");
}

bool gs_target_wait(const gs_target *target, GError **error)
{
    if (!target->runtime)
        return true;
    const int code = target->runtime->stream_synchronize(target->stream);
    return has_no_new_finding(error) && gs_target_check(target, code, error);
}

bool gs_target_start_upload(const gs_target *target, void *device, const void *host, size_t bytes,
                            GError **error)
{
    if (!target->runtime)
        memcpy(device, host, bytes);
    return !target->runtime || !bytes ||
           gs_target_check(target, target->runtime->upload(device, host, bytes, target->stream), error);
}

bool gs_target_start_download(const gs_target *target, void *host, const void *device, size_t bytes,
                              GError **error)
{
    if (!target->runtime)
        memcpy(host, device, bytes);
    return !target->runtime || !bytes ||
           gs_target_check(target, target->runtime->download(host, device, bytes, target->stream), error);
}

bool gs_target_upload(const gs_target *target, void *device, const void *host, size_t bytes, GError **error)
{
    return gs_target_start_upload(target, device, host, bytes, error) && gs_target_wait(target, error);
}

bool gs_target_download(const gs_target *target, void *host, const void *device, size_t bytes, GError **error)
{
    return gs_target_start_download(target, host, device, bytes, error) && gs_target_wait(target, error);
}

bool gs_target_fill(const gs_target *target, void *device, size_t bytes, const void *pattern,
                    size_t pattern_bytes, GError **error)
{
    if (!gs_target_start_upload(target, device, pattern, MIN(bytes, pattern_bytes), error))
        return false;
    for (size_t done = pattern_bytes; done < bytes; done *= 2) {
        char *const rest = (char *)device + done;
        const size_t step = MIN(done, bytes - done);
        if (!target->runtime)
            memcpy(rest, device, step);
        else if (!gs_target_check(target, target->runtime->copy(rest, device, step, target->stream), error))
            return false;
    }
    return gs_target_wait(target, error);
}

static char *map_between_guards(size_t bytes, int flags)
{
    const size_t page = (size_t)getpagesize();
    char *const region = mmap(NULL, bytes + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    if (region == MAP_FAILED)
        return NULL;
    if (mprotect(region + page, bytes, PROT_READ | PROT_WRITE) == 0)
        return region + page;
    munmap(region, bytes + 2 * page);
    return NULL;
}

bool gs_buffer_reserve(gs_buffer *buffer, const gs_target *target, size_t bytes, GError **error)
{
    if (buffer->data && bytes <= buffer->bytes)
        return true;
    gs_buffer_release(buffer);
    const size_t page = (size_t)getpagesize();
    const size_t whole = (size_t)gs_round_up((int64_t)MAX(bytes, 1), (int64_t)page);
    void *data = NULL;
    /* Beyond physical memory, filling the buffer would bring the out-of-memory killer. */
    if (!target->runtime)
        data = whole / page > (size_t)sysconf(_SC_PHYS_PAGES) ? NULL : map_between_guards(whole, 0);
    else if (target->runtime->allocate(&data, whole) != 0)
        data = NULL;
    if (!data)
        return gs_fail(error, GS_FAULT_INPUT, "%s has no room for %.4g GB",
                       target->runtime ? target->name : "the host", (double)whole / 1e9);
    *buffer = (gs_buffer){.target = target, .data = data, .bytes = whole};
    return true;
}

bool gs_buffer_reserve_sparse(gs_buffer *buffer, const gs_target *target, size_t bytes)
{
    if (target->runtime)
        return gs_buffer_reserve(buffer, target, bytes, NULL);
    *buffer = (gs_buffer){.target = target, .data = map_between_guards(bytes, MAP_NORESERVE), .bytes = bytes};
    if (buffer->data)
        madvise(buffer->data, bytes, MADV_NOHUGEPAGE);
    return buffer->data;
}

void gs_buffer_release(gs_buffer *buffer)
{
    const size_t page = (size_t)getpagesize();
    if (buffer->data && buffer->target->runtime)
        buffer->target->runtime->release(buffer->data);
    else if (buffer->data)
        munmap(buffer->data - page, buffer->bytes + 2 * page);
    *buffer = (gs_buffer){0};
}
