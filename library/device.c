#include "library/device.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "library/cache.h"
#include "library/dropin/tally.h"
#include "library/gpu/gpu.h"
#include "library/host/host.h"
#include "library/host_check.h"
#include "library/log.h"
#include "library/model.h"

gemmsmith_status gs_catalog_builtin(gs_catalog *catalog, const char *arch)
{
    const gs_builtin_pack *pack;
    for (size_t i = 0; (pack = gemmsmith_internal_pack(i)); i++) {
        if (strcmp(((const gs_pack_header *)pack->start)->arch, arch) != 0)
            continue;
        const size_t bytes = (size_t)((const char *)pack->end - (const char *)pack->start);
        const gemmsmith_status status = gs_catalog_open(catalog, pack->start, bytes, arch);
        catalog->host_symbols = pack->host_symbols;
        catalog->base = pack->base;
        return status;
    }
    return gs_report(GEMMSMITH_NOT_SUPPORTED, "this build has no kernels for %s", arch);
}

/* GPU kernels are tested at their first use. A CPU call is too short to ask whether that is still due. */
static gemmsmith_status check_user_pack(const gs_device *device, const gs_catalog *user, const char *path)
{
    if (strcmp(user->header->arch, device->arch) != 0 || !user->host_symbols != !device->builtin.host_symbols)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: the pack is for %s, not %s", path,
                         user->header->arch, device->arch);
    for (uint32_t i = 0; user->host_symbols && i < user->header->kernel_count; i++) {
        const gemmsmith_status status = gs_host_check(user, &user->kernels[i]);
        if (status != GEMMSMITH_SUCCESS)
            return gs_report(status, "%s: %s", path, gemmsmith_last_error());
    }
    return GEMMSMITH_SUCCESS;
}

/* A fault here costs only the user's tuning, so it is kept for the tools to show. */
static void load_user_logic(gs_device *device, const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.pack", folder, device->arch);
    device->lacks_user_pack = access(folder, F_OK) == 0 && access(path, F_OK) != 0 && errno == ENOENT;
    gs_catalog user;
    gemmsmith_status status = gs_catalog_load(&user, path);
    if (status == GEMMSMITH_SUCCESS && (status = check_user_pack(device, &user, path)))
        gs_catalog_unload(&user);
    if (status == GEMMSMITH_SUCCESS)
        device->user = user;
    else
        snprintf(device->user_fault, sizeof device->user_fault, "%s", gemmsmith_last_error());
}

static void complete_traits(gs_traits *traits, const gs_traits *typical)
{
    if (traits->units == 0)
        traits->units = typical->units;
    if (traits->gigahertz <= 0)
        traits->gigahertz = typical->gigahertz;
    if (traits->gigabytes_per_second <= 0)
        traits->gigabytes_per_second = typical->gigabytes_per_second;
    if (traits->cache_kilobytes == 0)
        traits->cache_kilobytes = typical->cache_kilobytes;
}

gemmsmith_status gs_device_equip(gs_device *device, const char *const *archs)
{
    const char *const *arch = archs;
    while (*arch && gs_catalog_builtin(&device->builtin, *arch) != GEMMSMITH_SUCCESS)
        arch++;
    if (!*arch)
        return gs_report(GEMMSMITH_NO_DEVICE, "%s (%s): this build has no kernels for %s", device->spelling,
                         device->traits.name, archs[0]);
    snprintf(device->arch, sizeof device->arch, "%s", *arch);
    complete_traits(&device->traits, &device->builtin.header->tuned_on);

    const char *const kernels = secure_getenv("GEMMSMITH_KERNELS");
    if (kernels && *kernels && !device->builtin.host_symbols) {
        if (strcasecmp(kernels, "compiled") != 0)
            return gs_report(GEMMSMITH_INVALID_ARGUMENT,
                             "GEMMSMITH_KERNELS is '%.40s'; it must be 'compiled' or unset", kernels);
        device->excluded_flags = GS_KERNEL_ASSEMBLY;
    }
    const char *const folder = secure_getenv("GEMMSMITH_LOGIC");
    if (folder && *folder)
        load_user_logic(device, folder);
    gs_log_open();
    gs_tally_logic(device);
    return GEMMSMITH_SUCCESS;
}

static gs_cache cpu_cache;
static gs_device cpu = {.spelling = "cpu", .cache = &cpu_cache};

static void open_cpu(void)
{
    gs_host_traits(&cpu.traits);
    gs_device_equip(&cpu, gs_host_archs());
}

gemmsmith_status gs_device_cpu(const gs_device **device)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_cpu);
    if (!cpu.builtin.header)
        return gs_report(GEMMSMITH_NO_DEVICE, "cpu (%s): this build has no kernels for it", cpu.traits.name);
    *device = &cpu;
    return GEMMSMITH_SUCCESS;
}

static gemmsmith_status find_best(const gs_device **device)
{
    for (gs_platform platform = 0; platform < GS_PLATFORM_COUNT; platform++) {
        int count = 0;
        gs_gpu_count(platform, &count);
        for (int index = 0; index < count; index++) {
            const gemmsmith_status status = gs_gpu_open(platform, index, device);
            if (status == GEMMSMITH_SUCCESS || status == GEMMSMITH_INVALID_ARGUMENT)
                return status;
        }
    }
    return gs_device_cpu(device);
}

/* Reads ":N", or nothing for device 0. */
static bool parse_index(const char *text, int *index)
{
    const size_t digits = *text == ':' ? strspn(text + 1, "0123456789") : 0;
    if (*text && (digits == 0 || digits > 6 || text[1 + digits]))
        return false;
    *index = digits ? (int)strtol(text + 1, NULL, 10) : 0;
    return true;
}

gemmsmith_status gs_device_find(const char *spelling, const gs_device **device)
{
    if (strcasecmp(spelling, "cpu") == 0)
        return gs_device_cpu(device);
    if (strcasecmp(spelling, "auto") == 0)
        return find_best(device);
    for (gs_platform platform = 0; platform < GS_PLATFORM_COUNT; platform++) {
        const size_t length = strlen(gs_platform_names[platform]);
        int index;
        if (strncasecmp(spelling, gs_platform_names[platform], length) == 0 &&
            parse_index(spelling + length, &index))
            return gs_gpu_open(platform, index, device);
    }
    return gs_report(GEMMSMITH_INVALID_ARGUMENT, "device is '%.40s'; it must be auto, cpu, cuda:N or hip:N",
                     spelling);
}

static float predicted(const gs_device *device, const gs_query *query, const gs_solution *solution)
{
    return gs_model_microseconds(solution->kernel, &device->traits, query, solution->split);
}

static bool is_near(int64_t size, int64_t other)
{
    return size / 2 <= other && other / 2 <= size;
}

/* Whether the tuner timed neighbours of the query. Of very many entries it looks only at some. */
static bool has_evidence(const gs_catalog *catalog, const gs_query *query)
{
    enum { MOST_LOOKS = 256 };
    const gs_span span = catalog->networks[query->type] ? catalog->entry_spans[query->type] : (gs_span){0};
    for (uint32_t i = span.first; i < span.end; i += (span.end - span.first) / MOST_LOOKS + 1) {
        const gs_entry *const entry = &catalog->entries[i];
        if (is_near(entry->m, query->m) && is_near(entry->n, query->n) && is_near(entry->k, query->k) &&
            is_near(entry->batch, query->batch))
            return true;
    }
    return false;
}

/* Far from a user's sizes, their costs are trusted only where the built-in ones are estimates. */
static void consult_user(const gs_device *device, const gs_query *query, gs_solution *solution,
                         gs_reason *reason)
{
    gs_solution user;
    gs_reason user_reason;
    if (device->user.header && device->user.header->measured && !device->builtin.header->measured &&
        gs_select(&device->user, &device->traits, query, &user, &user_reason) &&
        (*reason == GS_REASON_GENERIC ||
         predicted(device, query, &user) < predicted(device, query, solution))) {
        *solution = user;
        *reason = user_reason;
    }
}

gemmsmith_status gs_device_select(const gs_device *device, const gs_query *query, gs_solution *solution,
                                  gs_reason *reason)
{
    const gs_catalog *const user = &device->user;
    const bool is_users =
        user->header && (has_evidence(user, query) || gs_select_entry(user, &device->traits, query));
    if (!is_users || !gs_select(user, &device->traits, query, solution, reason)) {
        if (!gs_select(&device->builtin, &device->traits, query, solution, reason))
            return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s has no %s kernel for this problem", device->arch,
                             gs_types[query->type].name);
        consult_user(device, query, solution, reason);
    }
    if (solution->kernel->driver != GS_DRIVER_HOST)
        solution->split = gs_model_fit_split(solution->kernel, query, solution->split);
    return GEMMSMITH_SUCCESS;
}
