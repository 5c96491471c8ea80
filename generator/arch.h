/* One row for each processor that kernels are built for. */
#ifndef GS_ARCH_H
#define GS_ARCH_H

#include "library/catalog.h"

typedef enum gs_vendor { GS_VENDOR_CPU, GS_VENDOR_AMD, GS_VENDOR_NVIDIA } gs_vendor;

/* Processors of one generation have the same instructions for GEMM. Each vendor's are in order of age. */
typedef enum gs_generation {
    GS_CPU_PORTABLE,
    GS_CPU_AVX2,
    GS_CPU_AVX512,
    GS_CPU_NEON,
    GS_GCN3,     /* gfx8 */
    GS_GCN5,     /* gfx900 and its siblings */
    GS_GCN5_DOT, /* gfx906 */
    GS_CDNA1,
    GS_CDNA2,
    GS_CDNA3,
    GS_CDNA4,
    GS_RDNA1,
    GS_RDNA2,
    GS_RDNA3,
    GS_RDNA4,
    GS_TURING,
    GS_AMPERE,
    GS_HOPPER,
    GS_BLACKWELL
} gs_generation;

typedef struct gs_arch {
    const char *name;   /* "gfx906", "sm_90", "zen5" */
    const char *target; /* the compiler's word for it */
    const char *logic;  /* the architecture whose logic file it uses: its own, or a sibling's */
    gs_vendor vendor;
    gs_generation generation;
    uint32_t wave;                                         /* lanes */
    uint32_t lds_bytes;                                    /* the most that one workgroup can have */
    uint32_t unit_lds_bytes, unit_registers, unit_threads; /* of a compute unit; registers of 32 bits */
    uint32_t thread_registers;
    gs_traits typical; /* stands in for a device in `explain` and in modelled logic */
} gs_arch;

extern const gs_arch gs_archs[];
extern const size_t gs_arch_count;
extern const char *const gs_vendor_names[GS_VENDOR_NVIDIA + 1];

/* Null when there is no such row. */
const gs_arch *gs_arch_find(const char *name);

/* Whether `word` is the architecture's name, its vendor's, or "all". */
bool gs_arch_matches(const gs_arch *arch, const char *word);

/* Its kernels stay PTX, for the driver of a GPU that has no row to translate. */
bool gs_arch_is_ptx(const gs_arch *arch);

/* Of its AMD code objects: 4, which old runtimes load, unless the target needs more. */
int gs_arch_object_version(const gs_arch *arch);

/* A CPU whose code cannot be linked into this program. */
bool gs_arch_is_foreign(const gs_arch *arch);

#endif
