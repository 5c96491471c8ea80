/* Device memory: host memory whose allocations are known to the byte. */
#ifndef SIM_HEAP_H
#define SIM_HEAP_H

#include "clients/sim/wave.h"

/* Null if the host has no room. */
void *sim_allocate(size_t bytes);

/* False unless `memory` starts an allocation. */
bool sim_release(void *memory);

/* The allocation that starts nearest below `address`, or an empty range. */
sim_range sim_allocation_near(uintptr_t address);

static inline bool sim_within(sim_range range, uintptr_t address, size_t bytes)
{
    return address >= range.start && address <= range.end && bytes <= range.end - address;
}

#endif
