/* The local data share. Accesses by two waves to one place are ordered only if the first wave waited for its
 * instruction and both then met at a barrier. */
#include "clients/sim/wave.h"

enum { MOST_BANKS = 64 };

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

/* Neighbouring lanes are served together, as many as fill the banks. Those that want different words of one
 * bank take turns. */
static unsigned count_conflicts(const sim_wave *wave, const uint32_t *addresses, uint64_t active,
                                unsigned bytes)
{
    const unsigned banks = sim_is(wave->target, CDNA4) ? 64 : 32, words = bytes > 8 ? 4 : (bytes + 3) / 4;
    const unsigned together = banks / words;
    unsigned conflicts = 0;
    for (unsigned first = 0; first < wave->lanes; first += together) {
        uint32_t wanted[MOST_BANKS][SIM_MAX_LANES];
        uint8_t turns[MOST_BANKS] = {0};
        unsigned most = 1;
        FOR_EACH_LANE(lane, active & (UINT64_MAX >> (64 - together)) << first)
        {
            const uint32_t unit = addresses[lane] / 4 >> __builtin_ctz(words), bank = unit & (together - 1);
            unsigned turn = 0;
            while (turn < turns[bank] && wanted[bank][turn] != unit)
                turn++;
            wanted[bank][turn] = unit;
            turns[bank] = (uint8_t)MAX(turns[bank], turn + 1);
            most = MAX(most, turn + 1);
        }
        conflicts += most - 1;
    }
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
    group->counts.lds_conflicts += count_conflicts(wave, addresses, active, bytes);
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
