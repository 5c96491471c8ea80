/* Counts of calls, for the summary of `gemmsmith run`. That command makes a file of this layout and names it
 * in GEMMSMITH_TALLY. Every process maps it, so a count costs no system call and survives a crash. */
#ifndef GS_TALLY_H
#define GS_TALLY_H

#include <stdatomic.h>

#include "library/handle.h"
#include "library/log.h"

#define GS_TALLY_VARIABLE "GEMMSMITH_TALLY"
#define GS_TALLY_MAGIC "gstally2"

enum { GS_TALLY_ROWS = 1 << 14, GS_TALLY_DEVICES = 32, GS_TALLY_TEXT_SIZE = 128 };

/* Threads count in different cache lines, or small calls would spend their time waiting for one. */
enum { GS_TALLY_COUNTERS = 16 };

typedef struct gs_tally_counter {
    _Alignas(64) _Atomic uint64_t calls;
} gs_tally_counter;

/* Whoever changes a key from 0 fills in the rest. */
typedef struct gs_tally_row {
    _Atomic uint64_t key;
    int64_t m, n, k, batch;
    uint32_t type, trans_a, trans_b, fate;
    char reason[GS_TALLY_TEXT_SIZE];
    gs_tally_counter counters[GS_TALLY_COUNTERS];
} gs_tally_row;

typedef struct gs_tally_device {
    _Atomic uint64_t key;
    char text[2 * GS_MESSAGE_SIZE];
} gs_tally_device;

typedef struct gs_tally {
    char magic[8];
    _Atomic uint32_t threads;
    /* Of calls whose shapes found no row. */
    _Atomic uint64_t other_calls[GS_FATE_COUNT], other_kiloflops[GS_FATE_COUNT];
    gs_tally_device devices[GS_TALLY_DEVICES];
    gs_tally_row rows[GS_TALLY_ROWS];
} gs_tally;

static inline double gs_tally_flops(const gs_tally_row *row)
{
    const bool is_complex = gs_type_is_complex((gemmsmith_type)row->type);
    return (is_complex ? 8 : 2) * (double)row->m * (double)row->n * (double)row->k * (double)row->batch;
}

/* False when there is no tally. The others then do nothing. */
bool gs_tally_open(void);
void gs_tally_call(const gemmsmith_problem *problem, gs_fate fate, const char *reason);
void gs_tally_logic(const gs_device *device);

/* Where this thread counts such calls. Null without a tally, or if it has no room for the shape. */
_Atomic uint64_t *gs_tally_counter_of(const gemmsmith_problem *problem, gs_fate fate, const char *reason);

#endif
