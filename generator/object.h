/* Reads what a compiled object says of itself, and checks it against the kernel that it should be. */
#ifndef GS_OBJECT_H
#define GS_OBJECT_H

#include "generator/family.h"
#include "generator/support.h"

enum { GS_MAX_OBJECT_KERNELS = 50000 };

/* What one kernel of an object uses. Zero stands for what its format does not record. */
typedef struct gs_usage {
    char name[2 * GS_NAME_SIZE];
    uint32_t registers, scalar_registers;
    uint32_t lds_bytes;     /* static */
    uint32_t scratch_bytes; /* of each thread: spills and stack */
    uint32_t argument_bytes, max_threads, wave, code_bytes;
    bool defined, hostcall;
} gs_usage;

typedef struct gs_object {
    gs_vendor vendor;
    char target[GS_ARCH_SIZE];
    int version;     /* of an AMD code object */
    GArray *kernels; /* of gs_usage */
} gs_object;

/* Reads an AMD code object, a cubin, PTX or a CPU object. */
bool gs_object_read(gs_object *object, GBytes *bytes, GError **error);
void gs_object_clear(gs_object *object);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_object, gs_object_clear)

bool gs_object_is_for(const gs_object *object, const gs_arch *arch);

/* The rules that any kernel must keep. */
bool gs_usage_check(const gs_usage *usage, gs_vendor vendor, gs_rejection *rejection);

/* How many of the kernel's workgroups fit on a compute unit. */
uint32_t gs_resident_workgroups(const gs_arch *arch, const gs_kernel *kernel, const gs_usage *usage);

/* Names the rule that the object breaks, or fills in `usage` and lowers kernel->resident to what fits. */
bool gs_object_check(GBytes *bytes, const gs_arch *arch, gs_kernel *kernel, gs_usage *usage,
                     gs_rejection *rejection);

/* Adds what the MessagePack of an AMDGPU metadata note says to `object`. */
bool gs_metadata_read(gs_object *object, const uint8_t *note, size_t bytes);

#endif
