/* Branches, barriers, waits and the instructions that change nothing the simulator keeps. */
#include "clients/sim/numbers.h"
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <string.h>

enum { MODE_REGISTER = 1 };

static void nothing(sim_wave *wave G_GNUC_UNUSED, const sim_instruction *instruction G_GNUC_UNUSED)
{
}

static void end(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    wave->next = NULL;
}

static void jump(sim_wave *wave, uint64_t offset)
{
    const sim_kernel *kernel = wave->group->kernel;
    if (offset >= kernel->code_bytes || !(wave->next = kernel->by_word[offset / 4]))
        sim_fault(wave, "jumps to no instruction of this kernel");
}

static void branch(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_control *control = &instruction->control;
    if ((sim_scalar(wave, &control->operand) == 0) == control->if_zero)
        jump(wave, (uint64_t)((int64_t)instruction->offset + instruction->size + control->jump));
}

static void get_pc(sim_wave *wave, const sim_instruction *instruction)
{
    const uint8_t *next = wave->group->kernel->code + instruction->offset + instruction->size;
    sim_set_scalar(wave, &instruction->control.operand, (uintptr_t)next);
}

static void set_pc(sim_wave *wave, const sim_instruction *instruction)
{
    jump(wave, sim_scalar(wave, &instruction->control.operand) - (uintptr_t)wave->group->kernel->code);
}

static void signal_barrier(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    if (wave->signals != wave->barriers)
        sim_fault(wave, "signals the barrier again without having waited for it");
    wave->lds_at_signal[++wave->signals % 2] = wave->finished[QUEUE_LDS];
}

static void await_barrier(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    if (wave->signals == wave->barriers)
        sim_fault(wave, "waits for a barrier that it has not signalled");
    wave->blocked = true;
}

static void barrier(sim_wave *wave, const sim_instruction *instruction)
{
    signal_barrier(wave, instruction);
    await_barrier(wave, instruction);
}

static void set_mode(sim_wave *wave, const sim_instruction *instruction)
{
    const unsigned first = sim_field(instruction->control.immediate, 6, 5),
                   bits = sim_field(instruction->control.immediate, 11, 5) + 1;
    const uint64_t field = low_bits(bits) << first;
    wave->mode = (uint32_t)((wave->mode & ~field) | (instruction->control.operand.value << first & field));
    if (sim_field(instruction->control.immediate, 0, 6) != MODE_REGISTER || sim_field(wave->mode, 0, 4) ||
        field > 255)
        sim_fault(wave,
                  "unknown instruction: only rounding to nearest and the subnormal modes are simulated");
}

static bool decode_mode(sim_syntax *syntax, sim_instruction *instruction)
{
    const bool subnormals = !strcmp(syntax->name, "s_denorm_mode");
    if (!subnormals && strcmp(syntax->name, "s_setreg_imm32_b32") != 0)
        return false;
    instruction->control =
        (sim_control){.operand = syntax->operands[syntax->operand_count - 1],
                      .immediate = subnormals ? MODE_REGISTER | 4 << 6 | 3 << 11 : (uint16_t)syntax->word};
    instruction->run = set_mode;
    instruction->classes = IS_SALU;
    syntax->modifier_count = 0;
    return true;
}

static bool decode_branch(const sim_syntax *syntax, sim_instruction *instruction)
{
    static const struct {
        const char *name;
        unsigned reg;
        bool if_zero;
    } rows[] = {{"s_branch", 0, true},
                {"s_cbranch_scc0", REG_SCC, true},
                {"s_cbranch_scc1", REG_SCC, false},
                {"s_cbranch_vccz", REG_VCC, true},
                {"s_cbranch_vccnz", REG_VCC, false},
                {"s_cbranch_execz", REG_EXEC, true},
                {"s_cbranch_execnz", REG_EXEC, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (strcmp(syntax->name, rows[i].name) != 0)
            continue;
        const unsigned count = !rows[i].reg ? 0 : rows[i].reg == REG_SCC ? 1 : syntax->lanes / 32;
        instruction->control = (sim_control){.operand = sim_register(rows[i].reg, count),
                                             .jump = 4 * (int16_t)syntax->word,
                                             .if_zero = rows[i].if_zero};
        instruction->run = branch;
        instruction->classes = IS_CONTROL | IS_BRANCH;
        sim_add_use(instruction, instruction->control.operand, READS_MASK);
        return true;
    }
    return false;
}

static bool decode_wait(sim_syntax *syntax, sim_instruction *instruction)
{
    enum {
        LOAD = 1 << QUEUE_LOAD,
        STORE = 1 << QUEUE_STORE,
        LDS = 1 << QUEUE_LDS,
        SCALAR = 1 << QUEUE_SCALAR
    };
    /* A counter is named by a modifier, or else its limit is a field of the instruction. */
    static const struct {
        const char *name, *modifier;
        unsigned queues, first_bit;
    } rows[] = {{"s_waitcnt", "vmcnt", LOAD, 0},
                {"s_waitcnt", "lgkmcnt", LDS | SCALAR, 0},
                {"s_waitcnt", "expcnt", 0, 0},
                {"s_waitcnt_vmcnt", NULL, LOAD, 0},
                {"s_waitcnt_vscnt", NULL, STORE, 0},
                {"s_waitcnt_lgkmcnt", NULL, LDS | SCALAR, 0},
                {"s_wait_loadcnt", NULL, LOAD, 0},
                {"s_wait_storecnt", NULL, STORE, 0},
                {"s_wait_dscnt", NULL, LDS, 0},
                {"s_wait_kmcnt", NULL, SCALAR, 0},
                {"s_wait_loadcnt_dscnt", NULL, LOAD, 8},
                {"s_wait_loadcnt_dscnt", NULL, LDS, 0},
                {"s_wait_storecnt_dscnt", NULL, STORE, 8},
                {"s_wait_storecnt_dscnt", NULL, LDS, 0},
                {"s_wait_expcnt", NULL, 0, 0},
                {"s_wait_samplecnt", NULL, 0, 0},
                {"s_wait_bvhcnt", NULL, 0, 0}};
    sim_control control = {.limits = {SIM_NO_WAIT, SIM_NO_WAIT, SIM_NO_WAIT, SIM_NO_WAIT}};
    bool known = false;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (strcmp(syntax->name, rows[i].name) != 0)
            continue;
        known = true;
        const uint8_t limit = rows[i].modifier
                                  ? (uint8_t)sim_modifier_number(syntax, rows[i].modifier, SIM_NO_WAIT)
                                  : (uint8_t)sim_field(syntax->word, rows[i].first_bit, 6);
        for (unsigned queue = 0; queue < QUEUE_COUNT; queue++)
            if (rows[i].queues >> queue & 1)
                control.limits[queue] = limit;
    }
    if (!known || syntax->operands[0].count)
        return false;
    instruction->control = control;
    instruction->run = sim_run_wait;
    instruction->classes = IS_CONTROL | IS_WAIT;
    return true;
}

bool sim_decode_control(sim_syntax *syntax, sim_instruction *instruction)
{
    static const struct {
        const char *name;
        void (*run)(sim_wave *, const sim_instruction *);
        uint32_t classes;
        sim_role role;
    } rows[] = {{"s_endpgm", end, IS_CONTROL, 0},
                {"s_barrier", barrier, IS_CONTROL, 0},
                {"s_barrier_signal", signal_barrier, IS_CONTROL, 0},
                {"s_barrier_wait", await_barrier, IS_CONTROL, 0},
                {"s_getpc_b64", get_pc, IS_SALU, WRITES},
                {"s_setpc_b64", set_pc, IS_SALU | IS_BRANCH, READS_PLAIN},
                {"s_nop", nothing, IS_CONTROL | IS_WAIT, 0},
                {"v_nop", nothing, IS_VALU, 0},
                {"s_waitcnt_depctr", nothing, IS_CONTROL | IS_WAIT | IS_ALU_WAIT, 0},
                {"s_wait_alu", nothing, IS_CONTROL | IS_WAIT | IS_ALU_WAIT, 0},
                {"s_delay_alu", nothing, IS_CONTROL | IS_WAIT, 0},
                {"s_clause", nothing, IS_CONTROL, 0},
                {"s_setprio", nothing, IS_CONTROL, 0},
                {"s_sleep", nothing, IS_CONTROL, 0},
                {"s_sendmsg", nothing, IS_CONTROL, 0},
                {"s_inst_prefetch", nothing, IS_CONTROL, 0},
                {"s_set_inst_prefetch_distance", nothing, IS_CONTROL, 0},
                {"buffer_gl0_inv", nothing, IS_CONTROL | IS_CACHE_CONTROL, 0},
                {"buffer_gl1_inv", nothing, IS_CONTROL | IS_CACHE_CONTROL, 0},
                {"buffer_inv", nothing, IS_CONTROL, 0},
                {"buffer_wbinvl1_vol", nothing, IS_CONTROL, 0},
                {"global_inv", nothing, IS_CONTROL, 0},
                {"global_wb", nothing, IS_CONTROL, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (strcmp(syntax->name, rows[i].name) != 0)
            continue;
        instruction->run = rows[i].run;
        instruction->classes = rows[i].classes;
        instruction->control =
            (sim_control){.operand = syntax->operands[0], .immediate = (uint16_t)syntax->word};
        if (rows[i].role)
            sim_add_use(instruction, syntax->operands[0], rows[i].role);
        if (!strcmp(syntax->name, "s_nop"))
            instruction->wait_states =
                (uint8_t)(sim_field(syntax->word, 0, sim_is(syntax->target, GCN3) ? 3 : 4) + 1);
        syntax->modifier_count = 0;
        return true;
    }
    return decode_branch(syntax, instruction) || decode_wait(syntax, instruction) ||
           decode_mode(syntax, instruction);
}
