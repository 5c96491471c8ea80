/* A catalog is one architecture's kernels and selection tables. A pack is a catalog's stored form: a header,
 * the kernels, the entries, the networks, each kernel's correction if there are any networks, and one zstd
 * frame for each GPU code object. The same reader serves the built-in packs and a user's. */
#ifndef GS_CATALOG_H
#define GS_CATALOG_H

#include "library/types.h"

#define GS_PACK_MAGIC "gspack\r\n"

enum {
    GS_PACK_VERSION = 1,
    GS_NAME_SIZE = 128,
    GS_ARCH_SIZE = 32,
    GS_COST_COUNT = 8,
    GS_MAX_OBJECT_BYTES = 64 << 20,
    GS_MAX_PACK_BYTES = 1 << 30
};

/* How the library drives a kernel. Packs store these numbers. */
typedef enum gs_driver {
    GS_DRIVER_GRID = 0,   /* a GPU kernel that takes gs_kernel_args */
    GS_DRIVER_REDUCE = 1, /* sums the splits of another GPU kernel; never selected */
    GS_DRIVER_HOPPER = 2, /* takes tensor maps after gs_kernel_args */
    GS_DRIVER_HOST = 3    /* a CPU kernel: its symbol is a gs_host_kernel */
} gs_driver;

typedef enum gs_kernel_flag {
    GS_KERNEL_GENERIC = 1 << 0,    /* accepts every problem of its type */
    GS_KERNEL_EMULATED = 1 << 1,   /* left out in pedantic mode */
    GS_KERNEL_ASSEMBLY = 1 << 2,   /* left out under GEMMSMITH_KERNELS=compiled */
    GS_KERNEL_PERSISTENT = 1 << 3, /* the grid is at most what is resident, and loops over the work items */
    GS_KERNEL_OFFSETS_32 = 1 << 4, /* a tile of any operand must span less than 2^31 bytes */
    GS_KERNEL_INEXACT = 1 << 5,    /* its instruction rounds even small integers */
    GS_KERNEL_RAGGED = 1 << 6,     /* vector_a and vector_b do not bind m, n and k */
    GS_KERNEL_REPACKS = 1 << 7     /* first copies unaligned operands to scratch */
} gs_kernel_flag;

typedef struct gs_kernel {
    char name[GS_NAME_SIZE]; /* also its symbol */
    uint32_t driver;         /* gs_driver */
    uint32_t type;           /* gemmsmith_type of A and B */
    uint32_t layout;         /* gs_layout */
    uint32_t flags;          /* gs_kernel_flag */
    uint32_t tile_m, tile_n, tile_k, tile_batch;
    /* The address, ld, stride and contiguous size of A, and of B, must be multiples of this many elements. */
    uint32_t vector_a, vector_b;
    uint32_t vector_d; /* the same for C and D, but only to set GS_ARGS_VECTOR_OUTPUT */
    uint32_t min_k;
    uint32_t threads;
    uint32_t lds_bytes;            /* dynamic on CUDA; part of the code object on AMD */
    uint32_t cluster_m, cluster_n; /* workgroups; 1 by 1 without clusters */
    uint32_t resident;             /* workgroups that one compute unit holds at once */
    uint32_t detail[7];            /* what only its driver reads */
    float cost[GS_COST_COUNT];     /* the cost model's coefficients, all positive */
    /* Its frame, from the pack's start. For a CPU, the checksum and size of NAME.so; 0 when it is built in.
     */
    uint64_t code_offset;
    uint32_t code_bytes, object_bytes;
} gs_kernel;

/* Where an entry's time comes from. Packs store these numbers. */
typedef enum gs_basis {
    GS_BASIS_MODELLED = 0,
    GS_BASIS_MEASURED = 1,
    GS_BASIS_BEATEN = 2 /* measured, and the vendor's library was faster */
} gs_basis;

/* A tuned size. Entries are sorted by gs_entry_compare(). */
typedef struct gs_entry {
    int64_t m, n, k, batch;
    uint32_t type, layout;
    uint32_t kernel; /* an index into the kernels */
    uint32_t split;
    float microseconds;
    uint32_t measured; /* gs_basis */
} gs_entry;

/* For library/correction.h. Weights are whole multiples of 1 / GS_WEIGHT_UNITS. */
enum { GS_HIDDEN = 24, GS_SHAPE_FEATURES = 20, GS_RUN_FEATURES = 16, GS_WEIGHT_UNITS = 500 };

#define GS_OUTPUT_SCALE 0.125F

typedef struct gs_weights {
    float of[GS_HIDDEN];
} gs_weights;

typedef struct gs_network {
    gs_weights rows[GS_SHAPE_FEATURES + GS_RUN_FEATURES];
} gs_network;

typedef struct gs_correction {
    gs_weights bias, output;
} gs_correction;

/* What the cost model needs to know of a device. */
typedef struct gs_traits {
    char name[64];
    uint32_t units; /* compute units; 1 on the CPU, whose selection must not depend on the thread count */
    float gigahertz;
    float gigabytes_per_second;
    uint32_t cache_kilobytes; /* the last level */
} gs_traits;

typedef struct gs_pack_header {
    char magic[8];
    uint32_t version;
    uint32_t checksum; /* gs_pack_checksum() of all before the frames; each frame has zstd's own */
    uint64_t bytes;
    uint32_t kernel_count, entry_count;
    char arch[GS_ARCH_SIZE];
    gs_traits tuned_on; /* the device of the entries and the costs; else a typical one */
    uint32_t measured;  /* 0 when the costs are modelled */
    /* A bit for each type whose costs are modelled even so; were fitted to its twin type's timings; and have
     * a network. */
    uint8_t modelled_types, borrowed_types, corrected_types, unused;
} gs_pack_header;

typedef struct gs_span {
    uint32_t first, end;
} gs_span;

typedef struct gs_catalog {
    const gs_pack_header *header; /* the start of the pack */
    const gs_pack_header *base;   /* as in gs_builtin_pack; null for a file */
    const gs_kernel *kernels;
    const gs_entry *entries;
    const void *const *host_symbols;                 /* for a CPU, each kernel's gs_host_kernel; else null */
    const gs_network *networks[GS_INPUT_TYPE_COUNT]; /* or null */
    const gs_correction *corrections;
    gs_span spans[GS_INPUT_TYPE_COUNT][GS_LAYOUT_ANY + 1]; /* where the kernels of a type and layout lie */
    gs_span entry_spans[GS_INPUT_TYPE_COUNT];
} gs_catalog;

/* The build step defines these. Packs are aligned to 8 bytes. */
typedef struct gs_builtin_pack {
    const void *start, *end;
    const void *const *host_symbols;
    /* Null, or a sibling's pack, which has no base itself. A kernel is compressed with its twin there as the
     * dictionary, since the two hardly differ. */
    const gs_pack_header *base;
} gs_builtin_pack;

/* Null after the last one. It is exported for the installed tool, and is no part of the API. */
__attribute__((visibility("default"))) const gs_builtin_pack *gemmsmith_internal_pack(size_t index);

uint32_t gs_pack_checksum(const void *tables, size_t bytes);
int gs_entry_compare(const void *left, const void *right);

/* Fills in the spans, which are short if the kernels are sorted. */
void gs_catalog_index(gs_catalog *catalog);

/* Checks a pack in memory, which must outlive the catalog. `origin` names it in messages. */
gemmsmith_status gs_catalog_open(gs_catalog *catalog, const void *pack, size_t bytes, const char *origin);

/* Reads NAME.pack, and for a CPU opens NAME.so beside it. The memory stays for the life of the process. */
gemmsmith_status gs_catalog_load(gs_catalog *catalog, const char *path);

gemmsmith_status gs_catalog_builtin(gs_catalog *catalog, const char *arch);

/* For a loaded catalog that nothing has used. */
void gs_catalog_unload(const gs_catalog *catalog);

/* The kernel of the same name in `base`, which may be null; or null. */
const gs_kernel *gs_pack_twin(const gs_pack_header *base, const gs_kernel *kernel);

/* Decompresses a GPU kernel's code object, of object_bytes. The caller frees it. */
gemmsmith_status gs_catalog_object(const gs_catalog *catalog, const gs_kernel *kernel, void **object);

#endif
