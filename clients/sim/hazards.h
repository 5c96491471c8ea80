/* Dependences that the hardware does not wait for by itself. GCN and CDNA need a number of wait states
 * between two instructions (hazards.c); RDNA needs a certain instruction between them (hazards_rdna.c). */
#ifndef SIM_HAZARDS_H
#define SIM_HAZARDS_H

#include "clients/sim/instruction.h"

enum { SIM_HISTORY = 32 };

/* For each scalar register, the instruction that has opened a hazard on it. */
typedef struct sim_open {
    bool any;
    const sim_instruction *by[REG_SCC];
} sim_open;

typedef struct sim_history {
    const sim_instruction *recent[SIM_HISTORY]; /* a ring; on RDNA, of vector arithmetic alone */
    unsigned count;

    unsigned settled; /* `count` when vector results were last waited for */
    sim_open memory_reads, scalar_load_reads, exec_reads, vector_reads, scalar_writes, vector_writes;
    const sim_instruction *last_access, *access_before_branch;
} sim_history;

void sim_mark_hazards(const sim_target *target, sim_instruction *instruction);
void sim_check_hazards(sim_wave *wave, const sim_instruction *instruction);
void sim_check_rdna_hazards(sim_wave *wave, const sim_instruction *instruction);

/* The instruction that ran `back` before the current one, from 1; null if there was none. */
static inline const sim_instruction *sim_earlier(const sim_history *history, unsigned back)
{
    return history->recent[(history->count - back) % SIM_HISTORY];
}

static inline void sim_remember(sim_history *history, const sim_instruction *instruction)
{
    history->recent[history->count++ % SIM_HISTORY] = instruction;
}

/* `how` holds one or more roles and one or more files. */
static inline bool sim_use_is(const sim_use *use, unsigned how)
{
    return use->role & how & IN_ANY && use->role & how & ~(unsigned)IN_ANY;
}

/* A use by `second` of a register that `first` uses too, each in the way given; or null. */
const sim_use *sim_shared_use(const sim_instruction *first, unsigned first_how, const sim_instruction *second,
                              unsigned second_how);

#endif
