/* The device that a command works on, and its memory. */
#ifndef GS_TARGET_H
#define GS_TARGET_H

#include "clients/common/error.h"
#include "library/gpu/runtime.h"

typedef struct gs_target gs_target;

/* On the CPU a buffer lies between two unmapped pages. */
typedef struct gs_buffer {
    const gs_target *target;
    char *data;
    size_t bytes; /* whole pages */
} gs_buffer;

struct gs_target {
    char *name; /* as --device spells it, never "auto" */
    gemmsmith_handle handle;
    const gs_device *device;
    const gs_runtime *runtime; /* null for the CPU */
    void *stream;              /* the handle's */
    gs_buffer workspace;
    bool simulated; /* results are real, but there are no timings */
};

#define GS_DEVICE_HELP "auto (default), cpu, cuda:N, hip:N or sim:gfxNNN"

/* Null means "auto". A process can simulate only one processor. */
gs_target *gs_target_open(const char *name, GError **error);
void gs_target_close(gs_target *target);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_target, gs_target_close)

/* As the runtime numbers it; NaN for the CPU. */
double gs_target_driver_version(const gs_target *target);

/* Whether kernels built for `arch` run here. */
bool gs_target_runs(const gs_target *target, const char *arch);

#define GS_PACK_HELP "Take kernels from this pack file, or from the built-in pack of this name"

/* A pack that this device runs, by its path or built-in name. Null gives the device's own. */
const gs_catalog *gs_target_catalog(const gs_target *target, const char *path, GError **error);

/* True when `code`, from the target's runtime, is success. */
bool gs_target_check(const gs_target *target, int code, GError **error);

/* What the library runs when it chooses. The kernel is null where there is none, and the split 0 where it
 * is not known. */
gs_solution gs_target_choice(const gs_target *target, const gemmsmith_problem *problem);

/* These two only queue a transfer. */
bool gs_target_start_upload(const gs_target *target, void *device, const void *host, size_t bytes,
                            GError **error);
bool gs_target_start_download(const gs_target *target, void *host, const void *device, size_t bytes,
                              GError **error);

/* These three return once the device has finished everything on the stream. */
bool gs_target_wait(const gs_target *target, GError **error);
bool gs_target_upload(const gs_target *target, void *device, const void *host, size_t bytes, GError **error);
bool gs_target_download(const gs_target *target, void *host, const void *device, size_t bytes,
                        GError **error);

/* Fills device memory with repeats of a pattern from the host. */
bool gs_target_fill(const gs_target *target, void *device, size_t bytes, const void *pattern,
                    size_t pattern_bytes, GError **error);

/* Makes a buffer, which starts as {0}, hold at least `bytes`. Growing loses its contents. */
bool gs_buffer_reserve(gs_buffer *buffer, const gs_target *target, size_t bytes, GError **error);

/* A new buffer of which little will be touched, so that on the host it may exceed the memory. */
bool gs_buffer_reserve_sparse(gs_buffer *buffer, const gs_target *target, size_t bytes);

void gs_buffer_release(gs_buffer *buffer);

#endif
