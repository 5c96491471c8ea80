#include <elf.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "library/gpu/adaptor.h"
#include "library/hip/properties.h"

enum { PROPERTIES_ROOM = 4096, CODE_INVALID_POINTER = 17, CODE_NOT_FOUND = 500 };

#define PARAMETER_BUFFER ((void *)1)
#define PARAMETER_BUFFER_SIZE ((void *)2)
#define PARAMETER_END ((void *)3)

static struct {
    int (*properties_5)(void *properties, int device);
    int (*properties_6)(void *properties, int device);
    int (*get_device)(int *device);
    int (*set_device)(int device);
    int (*address_range)(void **start, size_t *bytes, void *address);
    int (*launch)(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                  unsigned block_y, unsigned block_z, unsigned lds_bytes, void *stream, void **parameters,
                  void **extra);
} hip;

/* HIP's user objects stay unbound: nothing promises that an executable graph keeps those of its template. */
static gs_calls calls = {.runtime = {.name = "HIP"}};

static const char *bind_own(void *library)
{
    static const gs_symbol symbols[] = {
        {"hipGetErrorString", &calls.runtime.error_text, false},
        {"hipGetLastError", &calls.clear_error, true},
        {"hipGetDeviceProperties", &hip.properties_5, true},
        {"hipGetDevicePropertiesR0600", &hip.properties_6, true},
        {"hipGetDevice", &hip.get_device, false},
        {"hipSetDevice", &hip.set_device, false},
        {"hipMemGetAddressRange", &hip.address_range, false},
        {"hipModuleLaunchKernel", &hip.launch, false},
    };
    const char *const missing = gs_bind_symbols(library, symbols, GS_COUNT(symbols));
    return missing || hip.properties_5 || hip.properties_6 ? missing : "hipGetDeviceProperties";
}

/* The target whose code runs on every member of a processor's family, later ones included. */
static const char *family_target(const char *arch)
{
    static const struct {
        const char *prefix;
        size_t length;
        const char *target;
    } families[] = {
        {"gfx90", 6, "gfx9-generic"},     {"gfx94", 6, "gfx9-4-generic"},   {"gfx95", 6, "gfx9-4-generic"},
        {"gfx101", 7, "gfx10-1-generic"}, {"gfx103", 7, "gfx10-3-generic"}, {"gfx11", 7, "gfx11-generic"},
        {"gfx120", 7, "gfx12-generic"},
    };
    for (size_t i = 0; i < GS_COUNT(families); i++)
        if (strlen(arch) == families[i].length &&
            strncmp(arch, families[i].prefix, strlen(families[i].prefix)) == 0)
            return families[i].target;
    return "";
}

static int integer_at(const char *properties, size_t offset)
{
    int value;
    memcpy(&value, properties + offset, sizeof value);
    return value > 0 ? value : 0;
}

/* The memory clock that HIP reports does not give the bandwidth, so the pack's typical figure serves. */
static int describe(int index, gs_description *description)
{
    static const gs_hip_layout layout_5 = GS_HIP_LAYOUT_5, layout_6 = GS_HIP_LAYOUT_6;
    const gs_hip_layout *const layout = hip.properties_6 ? &layout_6 : &layout_5;
    _Alignas(16) char properties[PROPERTIES_ROOM] = {0};
    const int code = (hip.properties_6 ? hip.properties_6 : hip.properties_5)(properties, index);
    if (code)
        return code;
    gs_traits *const traits = &description->traits;
    memcpy(traits->name, properties, sizeof traits->name - 1);
    traits->units = (uint32_t)integer_at(properties, layout->units);
    traits->gigahertz = (float)integer_at(properties, layout->kilohertz) * 1e-6F;
    /* The code objects run in any mode: gfx906:sramecc+:xnack-. */
    const char *const arch = properties + layout->arch;
    memcpy(description->archs[0], arch, (size_t)gs_min((int64_t)strcspn(arch, ":"), GS_ARCH_SIZE - 1));
    snprintf(description->archs[1], GS_ARCH_SIZE, "%s", family_target(description->archs[0]));
    return 0;
}

static int current(gs_place *place)
{
    return hip.get_device(&place->index);
}

/* HIP does not say that a device was reset, but then the marker is gone. Its size, odd and never used before,
 * tells it from a later allocation at its address. Gives the size, or 0 when there is no marker. */
static int find_marker(const gs_place *place, uint64_t *life)
{
    void *const marker = place->marker, *start = NULL;
    size_t bytes = 0;
    const int code = marker ? hip.address_range(&start, &bytes, marker) : 0;
    *life = code == 0 && start == marker && bytes == place->marker_bytes ? bytes : 0;
    if (code)
        gs_calls_clear_error(&calls);
    return code == CODE_NOT_FOUND || code == CODE_INVALID_POINTER ? 0 : code;
}

static int renew_marker(gs_place *place, uint64_t *life)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static size_t latest_bytes = 1235;
    pthread_mutex_lock(&lock);
    int mode, code = find_marker(place, life);
    if (code == 0 && *life == 0 && (code = gs_calls_relax_mode(&calls, &mode)) == 0) {
        void *marker;
        place->marker_bytes = *life = latest_bytes += 2;
        code = calls.runtime.allocate(&marker, place->marker_bytes);
        gs_calls_restore_mode(&calls, mode);
        place->marker = code ? NULL : marker;
    }
    pthread_mutex_unlock(&lock);
    return code;
}

static int enter(gs_place *place, gs_visit *visit)
{
    int code = hip.get_device(&visit->earlier_index);
    visit->has_switched = code == 0 && visit->earlier_index != place->index;
    if (code || (visit->has_switched && (code = hip.set_device(place->index))) ||
        (code = find_marker(place, &visit->life)))
        return code;
    return visit->life ? 0 : renew_marker(place, &visit->life);
}

static void leave(const gs_visit *visit)
{
    if (visit->has_switched && hip.set_device(visit->earlier_index) != 0)
        gs_calls_clear_error(&calls);
}

/* HIP may end the process over an object that it cannot use. */
static const char *object_fault(const char *object, size_t bytes, const char *arch)
{
    static const char kernels_key[] = "amdhsa.kernels", target_prefix[] = "amdgcn-amd-amdhsa--";
    const Elf64_Ehdr *const header = (const Elf64_Ehdr *)object;
    if (bytes < sizeof *header || memcmp(object, ELFMAG, SELFMAG) != 0 || header->e_machine != EM_AMDGPU)
        return "it is not code for an AMD GPU";
    if (header->e_shoff > bytes || (size_t)header->e_shnum * header->e_shentsize > bytes - header->e_shoff)
        return "it is cut short";
    if (!memmem(object, bytes, kernels_key, sizeof kernels_key - 1))
        return "it has no metadata note";
    const char *const target = memmem(object, bytes, target_prefix, sizeof target_prefix - 1);
    if (target && strncmp(target + sizeof target_prefix - 1, arch, strlen(arch)) != 0)
        return "it is for another processor";
    return NULL;
}

static int launch_kernel(const gs_place *place, const gs_function *function, gs_kernel_args *args,
                         uint32_t groups, void *stream)
{
    (void)place;
    size_t bytes = sizeof *args;
    void *extra[] = {PARAMETER_BUFFER, args, PARAMETER_BUFFER_SIZE, &bytes, PARAMETER_END};
    return hip.launch(function->handle, groups, 1, 1, function->kernel->threads, 1, 1, 0, stream, NULL,
                      extra);
}

const gs_adaptor gs_hip_adaptor = {
    .sonames = (const char *const[]){"libamdhip64.so", "libamdhip64.so.7", "libamdhip64.so.6",
                                     "libamdhip64.so.5", "/opt/rocm/lib/libamdhip64.so", NULL},
    .calls = &calls,
    .most_threads = UINT32_MAX,
    .bind = bind_own,
    .describe = describe,
    .current = current,
    .enter = enter,
    .leave = leave,
    .object_fault = object_fault,
    .launch = launch_kernel,
};
