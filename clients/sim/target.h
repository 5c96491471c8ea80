/* The processors that can be simulated, and how their generations differ. */
#ifndef SIM_TARGET_H
#define SIM_TARGET_H

#include <stdbool.h>
#include <stdint.h>

/* One bit each, so that a table's row can name a set. */
typedef enum sim_generation {
    GCN3 = 1 << 0,
    GCN5 = 1 << 1,
    CDNA1 = 1 << 2,
    CDNA2 = 1 << 3,
    CDNA3 = 1 << 4,
    CDNA4 = 1 << 5,
    RDNA1 = 1 << 6,
    RDNA2 = 1 << 7,
    RDNA3 = 1 << 8,
    RDNA3_5 = 1 << 9,
    RDNA4 = 1 << 10,

    GFX94 = CDNA3 | CDNA4,
    CDNA2_ON = CDNA2 | GFX94,
    CDNA = CDNA1 | CDNA2_ON,
    GFX9 = GCN5 | CDNA,
    GCN = GCN3 | GFX9,
    GFX10 = RDNA1 | RDNA2,
    GFX11 = RDNA3 | RDNA3_5,
    RDNA = GFX10 | GFX11 | RDNA4,

    HAS_PACKED_THREAD_IDS = CDNA2_ON | GFX11 | RDNA4,
    HAS_GROUP_IDS_IN_TTMP = RDNA4,
    HAS_UNIFIED_REGISTERS = CDNA2_ON,
    HAS_STORE_COUNTER = RDNA,
    HAS_UNORDERED_LOAD_WRITES = RDNA4,
    HAS_LDS_LIMIT_IN_M0 = GCN3,
    NEEDS_ALIGNED_LDS = GCN3 | RDNA1,
    FLUSHES_MATRIX_HALVES = CDNA2
} sim_generation;

typedef enum sim_quirk {
    SIM_ECC = 1 << 0,             /* a 16-bit load clears the register's other half */
    SIM_SIXTEEN_SCALARS = 1 << 1, /* wave32 must start with at least 16 scalar registers filled */
    SIM_XNACK = 1 << 2            /* a clause of loads may be replayed after a page fault */
} sim_quirk;

typedef struct sim_target {
    const char *name;
    uint32_t machine, generic_machine; /* in a code object's ELF flags */
    sim_generation generation;
    uint32_t compute_units;
    unsigned quirks;
} sim_target;

extern const sim_target sim_targets[];
extern const unsigned sim_target_count;

/* Ignores features, as in "gfx906:xnack-". Null if unknown. */
const sim_target *sim_target_find(const char *name);

static inline bool sim_is(const sim_target *target, unsigned generations)
{
    return target->generation & generations;
}

static inline uint32_t sim_lds_limit(const sim_target *target)
{
    return sim_is(target, CDNA4) ? 160 << 10 : 64 << 10;
}

#endif
