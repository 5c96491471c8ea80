/* What the simulator exports beside HIP's calls. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include <stdint.h>

#define SIM_EXPORT __attribute__((visibility("default")))

/* Sums over all waves. They say nothing about time. */
typedef struct sim_counts {
    uint64_t issue_slots; /* instructions, a dual one counting once */
    uint64_t multiply_add, other_vector, scalar, lds, memory, waits; /* those, by kind */
    uint64_t lds_conflicts; /* extra turns that LDS instructions took for a bank */
    uint64_t lds_bytes, bytes_read, bytes_written;
} sim_counts;

SIM_EXPORT unsigned sim_finding_count(void);
SIM_EXPORT const char *sim_last_finding(void);

/* Of the last launch. */
SIM_EXPORT sim_counts sim_last_counts(void);

#endif
