/* The state of a running workgroup and its waves, and what instructions do to it. */
#ifndef SIM_WAVE_H
#define SIM_WAVE_H

#include "clients/sim/hazards.h"
#include "clients/sim/kernel.h"
#include "clients/sim/sim.h"

#include <setjmp.h>
#include <string.h>

/* What registers start with: a NaN in each type, and no address. */
enum { SIM_POISON = 0x7ff77ff7 };

/* Loads take effect at once; their registers are marked until a wait covers them. */
typedef struct sim_pending {
    const sim_instruction *load;
    uint32_t number; /* in the load's queue, from 1 */
} sim_pending;

/* Who last touched a piece of LDS. A stamp is an instruction's number in its queue, and its wave. */
typedef struct sim_lds_cell {
    uint32_t write, reads[2];
} sim_lds_cell;

typedef struct sim_range {
    uintptr_t start, end;
} sim_range;

typedef struct sim_group {
    const sim_kernel *kernel;
    sim_wave *waves;
    unsigned wave_count;
    uint32_t id[3];
    uint8_t *lds;
    sim_lds_cell *lds_cells;
    uint32_t lds_bytes;
    sim_range recent; /* the allocation last used */
    sim_counts counts;
    jmp_buf stop;
} sim_group;

struct sim_wave {
    sim_group *group;
    const sim_target *target;
    const sim_instruction *current, *next; /* no next: ended */
    unsigned index, lanes;
    bool blocked;
    uint32_t mode; /* the MODE register's rounding and subnormal fields */
    uint32_t scalars[REG_SCALAR_END];

    uint32_t issued[QUEUE_COUNT], finished[QUEUE_COUNT];
    sim_pending pending[REG_END];
    sim_history history;

    uint32_t signals, barriers;       /* given and passed */
    uint32_t lds_at_signal[2];        /* finished LDS instructions, for the last two signals */
    uint32_t lds_seen[SIM_MAX_WAVES]; /* those of each wave that a barrier has ordered before this one */

    uint32_t vectors[REG_END - REG_VECTOR][SIM_MAX_LANES];
};

/* Reports a fault of the current instruction and abandons the launch. */
_Noreturn void sim_fault(const sim_wave *wave, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline bool sim_flushes(const sim_wave *wave, sim_type type)
{
    return (type == F32 || type == F16 || type == F64) && sim_field(wave->mode, type == F32 ? 4 : 6, 2) != 3;
}

static inline uint32_t *sim_vector(sim_wave *wave, unsigned reg)
{
    return wave->vectors[reg - REG_VECTOR];
}

static inline uint64_t sim_scalar(const sim_wave *wave, const sim_operand *operand)
{
    if (!operand->count)
        return operand->value;
    const uint32_t *words = &wave->scalars[operand->reg];
    return operand->count > 1 ? words[0] | (uint64_t)words[1] << 32 : words[0];
}

static inline void sim_set_scalar(sim_wave *wave, const sim_operand *operand, uint64_t value)
{
    for (unsigned i = 0; i < operand->count && i < 2; i++)
        wave->scalars[operand->reg + i] = (uint32_t)(value >> 32 * i);
}

static inline uint64_t sim_exec(const sim_wave *wave)
{
    return sim_scalar(wave, &(sim_operand){.reg = REG_EXEC, .count = (uint8_t)(wave->lanes / 32)});
}

#define FOR_EACH_LANE(lane, mask)                                                                   \
    for (uint64_t rest_ = (mask), lane; rest_ && ((lane) = (uint64_t)__builtin_ctzll(rest_), true); \
         rest_ &= rest_ - 1)

void sim_run_scalar(sim_wave *wave, const sim_instruction *instruction);
void sim_run_vector(sim_wave *wave, const sim_instruction *instruction);
void sim_run_scalar_load(sim_wave *wave, const sim_instruction *instruction);
void sim_run_global(sim_wave *wave, const sim_instruction *instruction);
void sim_run_buffer(sim_wave *wave, const sim_instruction *instruction);
void sim_run_lds(sim_wave *wave, const sim_instruction *instruction);

void sim_transfer_narrow(sim_wave *wave, const sim_instruction *instruction, uint32_t *word, uint8_t *memory);

/* Moves one lane's data between its registers and memory, in the instruction's direction. */
static inline void sim_transfer(sim_wave *wave, const sim_instruction *instruction, unsigned reg, size_t lane,
                                uint8_t *memory, unsigned bytes)
{
    if (bytes < 4)
        sim_transfer_narrow(wave, instruction, &sim_vector(wave, reg)[lane], memory);
    else if (instruction->classes & IS_STORE)
        for (unsigned i = 0; i < bytes / 4; i++)
            memcpy(memory + 4 * i, &sim_vector(wave, reg + i)[lane], 4);
    else
        for (unsigned i = 0; i < bytes / 4; i++)
            memcpy(&sim_vector(wave, reg + i)[lane], memory + 4 * i, 4);
}

void sim_check_waits(sim_wave *wave, const sim_instruction *instruction);
void sim_run_wait(sim_wave *wave, const sim_instruction *instruction);

#endif
