/* Finds uses of a register that a load may not have reached yet. */
#include "clients/sim/wave.h"

void sim_run_wait(sim_wave *wave, const sim_instruction *instruction)
{
    for (unsigned queue = 0; queue < QUEUE_COUNT; queue++) {
        const uint32_t limit = instruction->control.limits[queue];
        const bool tells_which = queue == QUEUE_SCALAR ? limit == 0 : limit != SIM_NO_WAIT;
        if (tells_which && wave->issued[queue] - wave->finished[queue] > limit)
            wave->finished[queue] = wave->issued[queue] - limit;
    }
}

static bool lands_after(const sim_wave *wave, const sim_instruction *later, const sim_instruction *load)
{
    if (!(later->classes & (IS_VMEM | IS_LDS)) || later->queue != load->queue)
        return false;
    /* Loads into the two halves of a register do not meet. */
    return later->classes & IS_LDS || !sim_is(wave->target, HAS_UNORDERED_LOAD_WRITES) ||
           (later->access.is_d16 && load->access.is_d16 && later->access.is_high != load->access.is_high);
}

static void check_register(const sim_wave *wave, const sim_instruction *instruction, unsigned reg,
                           bool writes)
{
    const sim_pending *pending = &wave->pending[reg];
    const sim_instruction *load = pending->load;
    if (!load || pending->number <= wave->finished[load->queue] ||
        (writes && lands_after(wave, instruction, load)))
        return;
    sim_fault(wave, "use before wait: %c%u is still being loaded by \"%s\" at 0x%x", "sva"[reg / REG_VECTOR],
              reg % REG_VECTOR, load->text, load->offset);
}

void sim_check_waits(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_use *const end = instruction->uses + instruction->use_count;
    for (const sim_use *use = instruction->uses; use < end; use++)
        for (unsigned i = 0; i < use->count; i++)
            check_register(wave, instruction, use->reg + i, use->role & WRITES);
    if (!(instruction->classes & (IS_SMEM | IS_VMEM | IS_LDS)))
        return;
    const sim_pending pending = {instruction, ++wave->issued[instruction->queue]};
    for (const sim_use *use = instruction->uses; use < end; use++)
        for (unsigned i = 0; use->role & WRITES && i < use->count; i++)
            wave->pending[use->reg + i] = pending;
}
