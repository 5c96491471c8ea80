/* The hazards of RDNA. The manuals give few of them; these are the ones that LLVM works around. */
#include "clients/sim/wave.h"

/* The fields of s_waitcnt_depctr and s_wait_alu. */
enum { SA_SDST = 0x0001, VA_VCC = 0x0002, VM_VSRC = 0x001c, VA_SDST = 0x0e00, VA_VDST = 0xf000 };

static bool drains(const sim_instruction *instruction, unsigned field)
{
    return instruction->classes & IS_ALU_WAIT && !(instruction->control.immediate & field);
}

static bool waits_for_all(const sim_instruction *instruction, sim_queue queue)
{
    return instruction->run == sim_run_wait && instruction->control.limits[queue] == 0;
}

static bool uses(const sim_instruction *instruction, unsigned how)
{
    return sim_shared_use(instruction, how, instruction, how);
}

static void report(const sim_wave *wave, const char *name, const sim_instruction *first, const char *cure)
{
    sim_fault(wave, "missed hazard: %s: needs %s after \"%s\" at 0x%x", name, cure, first->text,
              first->offset);
}

/* Sets `reg` to each register that the instruction uses in that way. */
#define FOR_EACH_REG(instruction, how)                                                                     \
    for (const sim_use *use_ = (instruction)->uses; use_ < (instruction)->uses + (instruction)->use_count; \
         use_++)                                                                                           \
        for (unsigned reg = use_->reg; sim_use_is(use_, how) && reg < use_->reg + use_->count; reg++)

static void open_register(sim_open *open, unsigned reg, const sim_instruction *instruction)
{
    open->by[reg] = instruction;
    open->any = true;
}

static void open_uses(sim_open *open, const sim_instruction *instruction, unsigned how)
{
    FOR_EACH_REG(instruction, how)
    open_register(open, reg, instruction);
}

static void close_if(sim_open *open, bool condition)
{
    if (condition && open->any)
        *open = (sim_open){0};
}

static void forbid(const sim_wave *wave, const sim_open *open, unsigned how, const char *name,
                   const char *cure)
{
    if (!open->any)
        return;
    FOR_EACH_REG(wave->current, how)
    if (open->by[reg])
        report(wave, name, open->by[reg], cure);
}

static void check_early_overwrites(sim_wave *wave, const sim_instruction *instruction)
{
    sim_history *history = &wave->history;
    const uint32_t classes = instruction->classes;
    const unsigned exempt = classes & IS_SALU && instruction->part_count == 2 ? IN_EXEC : 0; /* saveexec */
    if (classes & (IS_SALU | IS_SMEM))
        forbid(wave, &history->memory_reads, WRITES | (IN_SCALAR & ~exempt),
               "scalar of a memory instruction overwritten", "a VALU instruction or depctr_vm_vsrc(0)");
    if (classes & IS_VALU) {
        forbid(wave, &history->scalar_load_reads, WRITES | IN_SCALAR, "address of a scalar load overwritten",
               "a SALU instruction or lgkmcnt(0)");
        forbid(wave, &history->exec_reads, WRITES | IN_EXEC, "exec overwritten by the VALU",
               "depctr_sa_sdst(0)");
    }
    close_if(&history->memory_reads,
             classes & IS_VALU || drains(instruction, VM_VSRC) ||
                 (waits_for_all(instruction, QUEUE_LOAD) && waits_for_all(instruction, QUEUE_LDS)));
    close_if(&history->scalar_load_reads, classes & IS_SALU || waits_for_all(instruction, QUEUE_SCALAR));
    close_if(&history->exec_reads,
             ((classes & (IS_VALU | IS_READ_LANE)) == IS_VALU && uses(instruction, WRITES | IN_SCALAR)) ||
                 drains(instruction, SA_SDST));
    if (classes & (IS_VMEM | IS_LDS))
        open_uses(&history->memory_reads, instruction, READS | READS_EXEC | IN_SCALAR);
    if (classes & IS_SMEM)
        open_uses(&history->scalar_load_reads, instruction, READS | IN_SCALAR);
    if (!(classes & (IS_VALU | IS_BRANCH)))
        open_uses(&history->exec_reads, instruction, READS | READS_EXEC | IN_EXEC);
}

static void check_accesses_around_branch(sim_wave *wave, const sim_instruction *instruction)
{
    sim_history *history = &wave->history;
    const sim_instruction *before = history->access_before_branch;
    if (instruction->classes & (IS_VMEM | IS_LDS | IS_CACHE_CONTROL)) {
        if (before && (before->classes ^ instruction->classes) & IS_LDS)
            report(wave, "LDS and memory instructions on either side of a branch", before,
                   "s_waitcnt_vscnt null, 0");
        history->last_access = instruction;
        history->access_before_branch = NULL;
    } else if (instruction->classes & IS_BRANCH) {
        history->access_before_branch = history->last_access;
    } else if (waits_for_all(instruction, QUEUE_STORE)) {
        history->last_access = history->access_before_branch = NULL;
    }
}

/* The result is ready after six more vector instructions, or two transcendental ones. */
static void check_transcendental_use(sim_wave *wave, const sim_instruction *instruction)
{
    sim_history *history = &wave->history;
    if (instruction->classes & (IS_VMEM | IS_LDS) || drains(instruction, VA_VDST))
        history->settled = history->count;
    if (!(instruction->classes & IS_VALU))
        return;
    for (unsigned back = 1, seen = 0; back <= MIN(6, history->count - history->settled) && seen < 2; back++) {
        const sim_instruction *earlier = sim_earlier(history, back);
        if (!(earlier->classes & IS_TRANSCENDENTAL))
            continue;
        if (sim_shared_use(earlier, WRITES | IN_VGPR, instruction, READS | IN_VGPR))
            report(wave, "transcendental result read", earlier, "depctr_va_vdst(0)");
        seen++;
    }
}

/* Compilers do put the result over the addend's high half, when that half does not matter. */
static void check_wide_multiply(sim_wave *wave, const sim_instruction *instruction)
{
    if (!(instruction->classes & IS_MAD_64))
        return;
    const sim_operand *result = &instruction->parts->result, *sources = instruction->parts->sources;
    for (unsigned i = 0; i < 3; i++)
        if (sources[i].reg == result->reg || sources[i].reg == result->reg + 1)
            sim_fault(wave, "missed hazard: the result of a 64-bit multiply-add overlaps a source");
}

static void check_wmma_factor(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_instruction *last = sim_earlier(&wave->history, 1);
    if (instruction->classes & IS_WMMA && last && last->classes & IS_WMMA &&
        sim_shared_use(last, WRITES | IN_VGPR, instruction, READS_FACTOR | IN_VGPR))
        report(wave, "WMMA result as a factor", last, "a VALU instruction");
}

static void close_vector_writes(sim_open *open, bool numbered, bool vcc)
{
    for (unsigned reg = 0; open->any && (numbered || vcc) && reg < REG_SCC; reg++)
        if ((reg & ~1U) == REG_VCC ? vcc : numbered)
            open->by[reg] = NULL;
}

/* Once the VALU has read a pair of scalar registers, later writes to the pair must be waited for. */
static void check_scalar_forwarding(sim_wave *wave, const sim_instruction *instruction)
{
    enum { FILES = IN_SGPR | IN_VCC };
    sim_history *history = &wave->history;
    const bool vector = instruction->classes & IS_VALU, scalar = instruction->classes & (IS_SALU | IS_BRANCH);
    const bool memory = instruction->classes & (IS_BUFFER | IS_SMEM);
    close_if(&history->scalar_writes, memory || drains(instruction, SA_SDST));
    close_if(&history->vector_writes, memory);
    close_vector_writes(&history->vector_writes,
                        drains(instruction, VA_SDST) || (scalar && uses(instruction, READS | IN_SGPR)),
                        drains(instruction, VA_VCC) || (scalar && uses(instruction, READS | IN_VCC)));
    if (!vector && !scalar)
        return;
    forbid(wave, &history->scalar_writes, READS | FILES,
           "scalar that the VALU has read, rewritten by the SALU", "depctr_sa_sdst(0)");
    if (vector) {
        forbid(wave, &history->vector_writes, READS | FILES,
               "scalar that the VALU has read, rewritten by the VALU",
               "depctr_va_sdst(0) or depctr_va_vcc(0)");
        open_uses(&history->vector_reads, instruction, READS | FILES);
    }
    FOR_EACH_REG(instruction, WRITES | FILES)
    {
        if ((reg & ~1U) == REG_VCC)
            history->scalar_writes.by[reg] = history->vector_writes.by[reg] = NULL;
        if (history->vector_reads.by[reg] || history->vector_reads.by[reg ^ 1])
            open_register(vector ? &history->vector_writes : &history->scalar_writes, reg, instruction);
    }
}

void sim_check_rdna_hazards(sim_wave *wave, const sim_instruction *instruction)
{
    static const struct {
        unsigned generations;
        void (*check)(sim_wave *, const sim_instruction *);
    } checks[] = {{RDNA1, check_early_overwrites},    {RDNA1, check_accesses_around_branch},
                  {RDNA3, check_transcendental_use},  {RDNA3, check_wide_multiply},
                  {GFX11 | RDNA4, check_wmma_factor}, {RDNA4, check_scalar_forwarding}};
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        if (sim_is(wave->target, checks[i].generations))
            checks[i].check(wave, instruction);
    if (instruction->classes & IS_VALU)
        sim_remember(&wave->history, instruction);
}
