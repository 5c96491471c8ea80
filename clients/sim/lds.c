/* The local data share. Accesses by two waves to one place are ordered only if the first wave waited for its
 * instruction and both then met at a barrier. */
#include "clients/sim/wave.h"

enum { PHASE_LANES = 32 };

static bool races(const sim_wave *wave, uint32_t stamp)
{
    const unsigned other = stamp % SIM_MAX_WAVES;
    return other != wave->index && stamp / SIM_MAX_WAVES > wave->lds_seen[other];
}

static void check_order(const sim_wave *wave, uint32_t address, uint32_t stamp, const char *verb)
{
    if (races(wave, stamp))
        sim_fault(wave, "LDS race: wave %u %s address %u, with no wait and barrier between",
                  stamp % SIM_MAX_WAVES, verb, address);
}

static void record_write(const sim_wave *wave, sim_lds_cell *cell, uint32_t address, uint32_t stamp)
{
    check_order(wave, address, cell->write, "wrote");
    check_order(wave, address, cell->reads[0], "read");
    check_order(wave, address, cell->reads[1], "read");
    *cell = (sim_lds_cell){.write = stamp};
}

/* Keeps the latest read, and an earlier one by another wave, preferring one that no barrier has ordered. */
static void record_read(const sim_wave *wave, sim_lds_cell *cell, uint32_t address, uint32_t stamp)
{
    if (cell->reads[0] == stamp)
        return;
    if (!cell->write)
        sim_fault(wave, "unwritten LDS: nothing has been stored at address %u", address);
    check_order(wave, address, cell->write, "wrote");
    if (races(wave, cell->reads[0]))
        cell->reads[1] = cell->reads[0];
    cell->reads[0] = stamp;
}

static void check_address(const sim_wave *wave, uint32_t address, unsigned bytes)
{
    if ((uint64_t)address + bytes > wave->group->lds_bytes)
        sim_fault(wave, "access outside the LDS: %u bytes at %u, of %u", bytes, address,
                  wave->group->lds_bytes);
    if (sim_is(wave->target, HAS_LDS_LIMIT_IN_M0) &&
        (wave->scalars[REG_M0] == SIM_POISON || address + bytes > wave->scalars[REG_M0]))
        sim_fault(wave, "access outside the LDS: m0 must hold a limit above address %u", address);
    if (sim_is(wave->target, NEEDS_ALIGNED_LDS) && address % (bytes == 12 ? 16 : bytes))
        sim_fault(wave, "unaligned LDS access: %u bytes at %u", bytes, address);
}

/* Lanes are served in phases, each of as many as fill the banks. */
typedef struct schedule {
    unsigned generations, bytes, banks;
    uint32_t phases[4]; /* among 32 lanes */
} schedule;

static schedule schedule_of(const sim_target *target, const sim_instruction *instruction)
{
    static const schedule irregular_loads[] = {
        {CDNA4, 16, 64, {0x0ff0f00f, 0xf00f0ff0}},
        {CDNA4, 8, 64, {0xffffffff}},
        {GCN, 16, 32, {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000}},
        {GCN, 12, 32, {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000}},
    };
    const unsigned bytes = instruction->access.bytes;
    for (size_t i = 0; !(instruction->classes & IS_STORE) && i < G_N_ELEMENTS(irregular_loads); i++)
        if (sim_is(target, irregular_loads[i].generations) && irregular_loads[i].bytes == bytes)
            return irregular_loads[i];
    return bytes > 8   ? (schedule){0, bytes, 32, {0x000000ff, 0x0000ff00, 0x00ff0000, 0xff000000}}
           : bytes > 4 ? (schedule){0, bytes, 32, {0x0000ffff, 0xffff0000}}
                       : (schedule){0, bytes, 32, {0xffffffff}};
}

/* Lanes of one phase that want different words of a bank take turns. */
static unsigned extra_turns(const schedule *plan, const uint32_t *addresses, uint64_t lanes)
{
    const unsigned shift = plan->bytes > 8 ? 4 : plan->bytes > 4 ? 3 : 2, slots = 4 * plan->banks >> shift;
    uint32_t wanted[PHASE_LANES][PHASE_LANES];
    uint8_t turns[PHASE_LANES] = {0};
    unsigned extra = 0;
    FOR_EACH_LANE(lane, lanes)
    {
        const uint32_t unit = addresses[lane] >> shift, slot = unit & (slots - 1);
        unsigned turn = 0;
        while (turn < turns[slot] && wanted[slot][turn] != unit)
            turn++;
        wanted[slot][turn] = unit;
        turns[slot] = (uint8_t)MAX(turns[slot], turn + 1);
        extra = MAX(extra, turn);
    }
    return extra;
}

static unsigned count_conflicts(const sim_wave *wave, const sim_instruction *instruction,
                                const uint32_t *addresses)
{
    const schedule plan = schedule_of(wave->target, instruction);
    unsigned conflicts = 0;
    for (unsigned first = 0; first < wave->lanes; first += PHASE_LANES)
        for (size_t i = 0; i < G_N_ELEMENTS(plan.phases) && plan.phases[i]; i++)
            conflicts += extra_turns(&plan, addresses, sim_exec(wave) & (uint64_t)plan.phases[i] << first);
    return conflicts;
}

static void move_piece(sim_wave *wave, const sim_instruction *instruction, unsigned reg,
                       const uint32_t *addresses)
{
    sim_group *group = wave->group;
    const unsigned bytes = instruction->access.bytes, grain = group->kernel->lds_grain;
    const uint32_t stamp = wave->issued[QUEUE_LDS] * SIM_MAX_WAVES + wave->index;
    const uint64_t active = sim_exec(wave);
    FOR_EACH_LANE(lane, active)
    {
        const uint32_t address = addresses[lane];
        check_address(wave, address, bytes);
        for (uint32_t cell = address >> grain; cell <= (address + bytes - 1) >> grain; cell++)
            if (instruction->classes & IS_STORE)
                record_write(wave, &group->lds_cells[cell], cell << grain, stamp);
            else
                record_read(wave, &group->lds_cells[cell], cell << grain, stamp);
        sim_transfer(wave, instruction, reg, lane, group->lds + address, bytes);
    }
    group->counts.lds_bytes += bytes * (unsigned)__builtin_popcountll(active);
    group->counts.lds_conflicts += count_conflicts(wave, instruction, addresses);
}

void sim_run_lds(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_access *access = &instruction->access;
    const uint32_t *base = sim_vector(wave, access->address.reg);
    uint32_t addresses[2][SIM_MAX_LANES];
    for (unsigned piece = 0; piece < access->pieces; piece++)
        for (unsigned lane = 0; lane < SIM_MAX_LANES; lane++)
            addresses[piece][lane] = base[lane] + (uint32_t)access->offsets[piece];
    for (unsigned piece = 0; piece < access->pieces; piece++)
        move_piece(wave, instruction, access->data[piece].reg, addresses[piece]);
}
