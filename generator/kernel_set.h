/* A kernel set takes one architecture's variants from plan to checked object, and holds what a pack or a
 * logic file is written from. */
#ifndef GS_KERNEL_SET_H
#define GS_KERNEL_SET_H

#include "generator/object.h"
#include "generator/variant.h"

typedef enum gs_build_state {
    GS_BUILD_PLANNED,
    GS_BUILD_DONE,
    GS_BUILD_REJECTED,
    GS_BUILD_FAILED
} gs_build_state;

typedef struct gs_build {
    gs_variant variant;
    gs_kernel kernel;
    gs_correction correction;
    gs_build_state state;
    gs_rejection rejection; /* when rejected */
    GError *error;          /* when failed */
    char *object_path;      /* when done, as are the next two */
    GBytes *object;
    gs_usage usage;
    bool standard;   /* a generic description names it, so every pack has it */
    bool tuned;      /* logic names it */
    GArray *entries; /* of gs_entry, whose kernel index is set only in the pack */
} gs_build;

typedef struct gs_kernel_set {
    const gs_arch *arch;
    gs_traits tuned_on;
    bool measured;
    unsigned modelled_types, borrowed_types, corrected_types; /* as in gs_pack_header */
    gs_network networks[GS_INPUT_TYPE_COUNT];
    GPtrArray *builds; /* of gs_build, rejected ones included */
    GHashTable *by_name;
} gs_kernel_set;

enum { GS_ALL_TYPES = (1 << GS_INPUT_TYPE_COUNT) - 1 };

gs_kernel_set *gs_kernel_set_new(const gs_arch *arch);
void gs_kernel_set_free(gs_kernel_set *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_kernel_set, gs_kernel_set_free)

static inline gs_build *gs_kernel_set_at(const gs_kernel_set *set, size_t index)
{
    return set->builds->pdata[index];
}

size_t gs_kernel_set_count(const gs_kernel_set *set, gs_build_state state);

/* Plans a variant, unless the set has it already. */
gs_build *gs_kernel_set_add(gs_kernel_set *set, const gs_variant *variant);

/* Adds those of the variants whose type is in the bit mask `types`. */
void gs_kernel_set_add_all(gs_kernel_set *set, const GArray *variants, unsigned types);

/* Adds the generic and reducing kernels, likewise. */
bool gs_kernel_set_add_generic(gs_kernel_set *set, unsigned types, GError **error);

typedef struct gs_build_options {
    const char *folder; /* where each source and object is also written; or null */
    /* Called after each kernel, by one thread at a time; or null. */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;
} gs_build_options;

/* Emits, compiles and checks the planned kernels, on all CPUs. Returns the first failure, if there is one,
 * after trying every kernel. */
bool gs_kernel_set_build(gs_kernel_set *set, const gs_build_options *options, GError **error);

/* Appends a line for each rule that rejected variants: how many, and an example. */
void gs_kernel_set_print_rejections(const gs_kernel_set *set, GString *text);

#endif
