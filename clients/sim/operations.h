/* The arithmetic that scalar and vector instructions do, apart from where their operands lie. */
#ifndef SIM_OPERATIONS_H
#define SIM_OPERATIONS_H

#include "clients/sim/instruction.h"

typedef struct sim_lanes {
    uint64_t sources[3][SIM_MAX_LANES], results[SIM_MAX_LANES];
    uint8_t flags[SIM_MAX_LANES]; /* a carry or condition, going in and coming out */
    unsigned parameter;
    bool flush_halves;
} sim_lanes;

typedef enum sim_trait {
    FLAG_IN = 1 << 0,
    FLAG_OUT = 1 << 1,
    NONZERO = 1 << 2,    /* the scalar form sets SCC if the result is not zero */
    KEEPS_HIGH = 1 << 3, /* of a 16-bit result's register, already on gfx9 */
    TRANS = 1 << 4,
    DOT = 1 << 5,
    FMA = 1 << 6
} sim_trait;

typedef enum sim_relation { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 } sim_relation;

struct sim_operation {
    const char *names;
    void (*apply)(sim_lanes *lanes, unsigned count);
    sim_type result, sources[3];
    unsigned traits;
};

/* A name without "s_" or "v_" serves both units. Null if unknown. */
const sim_operation *sim_operation_find(const char *name);

#endif
