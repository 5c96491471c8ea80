/* A family is one kernel algorithm: the choices that a description may make, the rules they must keep, and
 * the code they stand for. A variant is one value for each choice. */
#ifndef GS_FAMILY_H
#define GS_FAMILY_H

#include <glib.h>

#include "generator/arch.h"

enum { GS_MAX_PARAMETERS = 16, GS_MAX_ITEMS = 4 };

typedef struct gs_parameter {
    const char *key; /* in YAML: "MacroTile" */
    /* In kernel names: "MT". The items follow, joined by x; a word is written as it is, in capitals. */
    const char *tag;
    int items; /* 1 for a scalar; else the length of its list, as in [128, 64, 16] */
    int min, max;
    const char *const *words;   /* null-ended: the value is written as one of these and held as its index */
    int fallback[GS_MAX_ITEMS]; /* when a description is silent; such a value is left out of names */
    bool required;              /* no fallback, and always in names */
} gs_parameter;

typedef struct gs_family gs_family;

typedef struct gs_variant {
    const gs_family *family;
    gemmsmith_type type;
    gs_layout layout;
    int values[GS_MAX_PARAMETERS][GS_MAX_ITEMS]; /* in the order of family->parameters; unused ones are 0 */
} gs_variant;

typedef enum gs_language {
    GS_LANGUAGE_C,
    GS_LANGUAGE_HIP,
    GS_LANGUAGE_CUDA,
    GS_LANGUAGE_ASSEMBLY
} gs_language;

typedef struct gs_rejection {
    const char *rule; /* a short fixed name, such as "lds-capacity" */
    char detail[160];
} gs_rejection;

struct gs_family {
    const char *name; /* in YAML */
    const char *tag;  /* in kernel names, after the parameters; null for none */
    const gs_parameter *parameters;
    size_t parameter_count;
    /* Names the rule that rejects the variant, or fills in `kernel`, which arrives zeroed but for its name,
     * type and layout. `cost` gets an estimate, and `resident` may be lowered after compiling. */
    bool (*plan)(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel, gs_rejection *rejection);
    /* Appends the source of a planned variant, which defines the symbol kernel->name and may include headers
     * from kernels/ by their bare names. It rejects only what planning cannot foresee. */
    bool (*emit)(const gs_variant *variant, const gs_arch *arch, const gs_kernel *kernel, GString *source,
                 gs_rejection *rejection);
};

/* Each pipeline lists its families, ending with null. */
extern const gs_family *const gs_simt_families[];
extern const gs_family *const gs_hopper_families[];
extern const gs_family *const gs_cpu_families[];

/* Fills in `rejection` and returns false. */
bool gs_reject(gs_rejection *rejection, const char *rule, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline gs_language gs_language_of(const gs_arch *arch, const gs_kernel *kernel)
{
    if (kernel->flags & GS_KERNEL_ASSEMBLY)
        return GS_LANGUAGE_ASSEMBLY;
    if (arch->vendor == GS_VENDOR_CPU)
        return GS_LANGUAGE_C;
    return arch->vendor == GS_VENDOR_AMD ? GS_LANGUAGE_HIP : GS_LANGUAGE_CUDA;
}

#endif
