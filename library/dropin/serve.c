/* The drop-ins' way in. They have no handles of ours: a call brings its stream, and finds its device. */
#include <string.h>

#include "library/device.h"
#include "library/dropin/seam.h"
#include "library/dropin/tally.h"
#include "library/gpu/internal.h"
#include "library/log.h"

static _Atomic uint64_t declined;

static gemmsmith_status ask_runtime(gs_platform platform, const gs_adaptor **adaptor, gs_place *place)
{
    static const gs_adaptor *_Atomic started[GS_PLATFORM_COUNT];
    if (!(*adaptor = started[platform])) {
        const gemmsmith_status status = gs_adaptor_open(platform, adaptor);
        if (status != GEMMSMITH_SUCCESS)
            return status;
        started[platform] = *adaptor;
    }
    return (*adaptor)->current(place) == 0
               ? GEMMSMITH_SUCCESS
               : gs_report(GEMMSMITH_NO_DEVICE, "the thread has no current device");
}

/* A device that cannot be used is remembered too, because describing it again would slow every call. */
static gemmsmith_status open_device(gs_platform platform, int index, const gs_device **device)
{
    static struct {
        const gs_device *_Atomic device;
        const char *_Atomic fault;
    } known[GS_PLATFORM_COUNT][GS_REMEMBERED_GPUS];
    if (index >= GS_REMEMBERED_GPUS)
        return gs_gpu_open(platform, index, device);
    if ((*device = known[platform][index].device))
        return GEMMSMITH_SUCCESS;
    if (known[platform][index].fault)
        return gs_report(GEMMSMITH_NO_DEVICE, "%s", known[platform][index].fault);
    /* A runtime that fails to count its devices may yet recover. */
    gemmsmith_status status = gs_gpu_count(platform, &(int){0});
    if (status != GEMMSMITH_SUCCESS)
        return status;
    status = gs_gpu_open(platform, index, device);
    if (status == GEMMSMITH_SUCCESS)
        known[platform][index].device = *device;
    else if (status == GEMMSMITH_NO_DEVICE)
        known[platform][index].fault = strdup(gemmsmith_last_error());
    return status;
}

static gemmsmith_status find_device(gs_platform platform, const gs_device **device)
{
    const gs_adaptor *adaptor;
    gs_place place = {0};
    const gemmsmith_status status = ask_runtime(platform, &adaptor, &place);
    return status == GEMMSMITH_SUCCESS ? open_device(platform, place.index, device) : status;
}

static bool is_beaten(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    const gs_device *const device = handle->device;
    if (!device->user.header)
        return false;
    const gs_query query = gs_query_of(handle, problem);
    const gs_entry *const entry = gs_select_entry(&device->user, &device->traits, &query);
    return entry && entry->measured == GS_BASIS_BEATEN;
}

static gemmsmith_status run(const gs_offer *offer)
{
    struct gemmsmith_context context = {.stream = offer->stream,
                                        .workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES,
                                        .math_mode = offer->math_mode};
    gemmsmith_status status;
    if ((status = gs_validate(&offer->problem)) || (status = find_device(offer->platform, &context.device)))
        return status;
    if (offer->has_vendor && is_beaten(&context, &offer->problem))
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "the vendor won this shape in tune");
    return gs_gpu_gemm(&context, &offer->problem);
}

gemmsmith_status gemmsmith_private_serve(const gs_offer *offer)
{
    const gemmsmith_status status = run(offer);
    if (status == GEMMSMITH_INVALID_ARGUMENT) {
        gs_offer untyped = *offer;
        untyped.problem.input_type = GS_NO_TYPE;
        gemmsmith_private_decline(&untyped, gemmsmith_last_error());
    } else if (status != GEMMSMITH_SUCCESS) {
        gemmsmith_private_decline(offer, gemmsmith_last_error());
    } else if (gs_log_is_open) {
        gs_log_call(&offer->problem);
    }
    return status;
}

void gemmsmith_private_decline(const gs_offer *offer, const char *reason)
{
    declined++;
    gs_log_open();
    if (gs_log_is_open)
        gs_log_fate(&offer->problem, offer->has_vendor ? GS_FATE_PASSED : GS_FATE_REFUSED, reason);
}

bool gemmsmith_private_fetch(const gs_offer *offer, void *host, const void *device, size_t bytes)
{
    const gs_adaptor *adaptor;
    gs_place place = {0};
    return ask_runtime(offer->platform, &adaptor, &place) == GEMMSMITH_SUCCESS &&
           adaptor->calls->runtime.download(host, device, bytes, offer->stream) == 0 &&
           adaptor->calls->runtime.stream_synchronize(offer->stream) == 0;
}

_Atomic uint64_t *gemmsmith_private_counter(const gemmsmith_problem *problem)
{
    return gs_tally_counter_of(problem, GS_FATE_SERVED, "");
}

uint64_t gemmsmith_private_declined(void)
{
    return declined;
}

int gemmsmith_private_current_gpu(gs_platform platform, char arch[GS_ARCH_SIZE])
{
    const gs_adaptor *adaptor;
    gs_place place = {0};
    if (ask_runtime(platform, &adaptor, &place) != GEMMSMITH_SUCCESS)
        return -1;
    if (arch) {
        gs_description description = {0};
        if (adaptor->describe(place.index, &description) != 0)
            return -1;
        memcpy(arch, description.archs[0], GS_ARCH_SIZE);
    }
    return place.index;
}
