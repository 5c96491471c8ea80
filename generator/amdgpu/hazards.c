/* The dependences that the hardware does not check. Sections are those of AMD's ISA manuals; a rule that only
 * LLVM records has the name of LLVM's feature. */
#include <string.h>

#include "generator/amdgpu/passes.h"

typedef enum use {
    WRITES = 1 << 0,
    READS = 1 << 1,
    WIDE_DATA = 1 << 2, /* reads as store data of over 64 bits */
    RUNS = 1 << 3,      /* whatever its registers */
    TOUCHES = READS | WRITES
} use;

typedef enum scope {
    ALWAYS,
    PLUS_PASSES,       /* the matrix instruction's passes add to the distance */
    WITH_F64_MATRIX,   /* only in kernels that have that instruction */
    AFTER_VECTOR_READ, /* only for pairs of registers that a vector instruction has read */
} scope;

typedef struct party {
    int units, accesses;
} party;

typedef struct rule {
    gs_generation first, last;
    party producer, consumer;
    amd_file file; /* AMD_NOTHING for any */
    int distance;  /* in wait states; 0 if time does not help */
    scope scope;
    amd_opcode cure; /* where time does not help */
    int cleared_by;  /* the units that cure it too */
} rule;

enum { MEMORY = AMD_VMEM | AMD_LDS, NOT_MATRIX = AMD_PLAIN_VALU | AMD_DOT, FOREVER = G_MAXINT, MAX_NOP = 8 };

// clang-format off
static const rule rules[] = {
    /* GCN and CDNA, "Manually Inserted Wait States". */
    {GS_GCN3, GS_CDNA4, {AMD_ANY_VALU, WRITES}, {AMD_VMEM, READS}, AMD_SCALAR, .distance = 5},
    {GS_GCN3, GS_CDNA2, {AMD_STORE, WIDE_DATA}, {AMD_ANY_VALU, WRITES}, .distance = 1},
    {GS_CDNA3, GS_CDNA4, {AMD_STORE, WIDE_DATA}, {AMD_ANY_VALU, WRITES}, .distance = 2},
    {GS_CDNA3, GS_CDNA4, {AMD_ANY_VALU, WRITES}, {AMD_ANY_VALU, READS}, AMD_SCALAR, .distance = 2},
    {GS_CDNA3, GS_CDNA4, {AMD_TRANSCENDENTAL, WRITES}, {AMD_ANY_VALU, READS}, .distance = 1},

    /* CDNA, "Dependency Resolution: Required Independent Instructions". A matrix or dot instruction may follow
     * another on the same sums at once, and we never use sums as its factors. */
    {GS_CDNA1, GS_CDNA4, {NOT_MATRIX, WRITES}, {AMD_MATRIX, READS}, .distance = 2},
    {GS_CDNA1, GS_CDNA1, {AMD_MATRIX, WRITES}, {NOT_MATRIX, TOUCHES}, .distance = 2, .scope = PLUS_PASSES},
    {GS_CDNA2, GS_CDNA3, {AMD_MATRIX, WRITES}, {NOT_MATRIX, TOUCHES}, .distance = 3, .scope = PLUS_PASSES},
    {GS_CDNA4, GS_CDNA4, {AMD_MATRIX, WRITES}, {NOT_MATRIX, TOUCHES}, .distance = 4, .scope = PLUS_PASSES},
    {GS_CDNA2, GS_CDNA4, {AMD_MATRIX, WRITES}, {MEMORY, TOUCHES}, .distance = 20},
    {GS_CDNA2, GS_CDNA4, {AMD_DOT, WRITES}, {AMD_PLAIN_VALU | MEMORY, TOUCHES}, .distance = 3},
    {GS_CDNA1, GS_CDNA1, {AMD_PLAIN_VALU | AMD_DOT, WRITES}, {AMD_TO_ACCUMULATOR, READS}, .distance = 2},
    {GS_CDNA1, GS_CDNA1, {AMD_TO_ACCUMULATOR, WRITES}, {AMD_FROM_ACCUMULATOR, READS}, .distance = 3},
    {GS_CDNA1, GS_CDNA1, {AMD_FROM_ACCUMULATOR, WRITES}, {MEMORY, READS}, .distance = 2},
    {GS_CDNA1, GS_CDNA1, {AMD_FROM_ACCUMULATOR | AMD_TO_ACCUMULATOR, RUNS}, {MEMORY, RUNS}, .distance = 1},
    /* LLVM takes packed results for ones that are forwarded in halves. */
    {GS_CDNA3, GS_CDNA4, {AMD_PACKED, WRITES}, {AMD_ANY_VALU, TOUCHES}, .distance = 1},
    /* LLVM's DMFMABetweenVALUWriteVMEMRead. */
    {GS_CDNA2, GS_CDNA2, {NOT_MATRIX, WRITES}, {MEMORY, READS}, AMD_VECTOR, .distance = 2, .scope = WITH_F64_MATRIX},

    /* "Data Dependency Resolution": with XNACK a run of loads is replayed whole, so it must keep its inputs. */
    {GS_GCN3, GS_RDNA1, {AMD_VMEM, READS}, {AMD_LOAD, WRITES}, .cure = S_NOP, .cleared_by = ~AMD_VMEM},
    {GS_GCN3, GS_RDNA1, {AMD_LOAD, RUNS}, {AMD_STORE, RUNS}, .cure = S_NOP, .cleared_by = ~AMD_VMEM},
    {GS_GCN3, GS_RDNA1, {AMD_SMEM, READS}, {AMD_SMEM, WRITES}, .cure = S_NOP, .cleared_by = ~AMD_SMEM},

    /* smem-to-vector-write-hazard, vmem-to-scalar-write-hazard and lds-branch-vmem-war-hazard. */
    {GS_RDNA1, GS_RDNA1, {AMD_SMEM, READS}, {AMD_ANY_VALU, WRITES}, AMD_SCALAR,
     .cure = S_WAIT_SCALAR_LOADS, .cleared_by = AMD_SALU},
    {GS_RDNA1, GS_RDNA1, {MEMORY, READS}, {AMD_SALU | AMD_SMEM, WRITES}, AMD_SCALAR,
     .cure = S_WAIT_MEMORY_SOURCES, .cleared_by = AMD_ANY_VALU},
    {GS_RDNA1, GS_RDNA1, {MEMORY, RUNS}, {AMD_BRANCH, RUNS}, .cure = S_WAIT_STORES},

    /* valu-trans-use-hazard. */
    {GS_RDNA3, GS_RDNA3, {AMD_TRANSCENDENTAL, WRITES}, {AMD_ANY_VALU, READS}, .cure = S_WAIT_VECTOR_RESULTS},

    /* valu-read-sgpr-hazard. */
    {GS_RDNA4, GS_RDNA4, {AMD_SALU, WRITES}, {AMD_SALU | AMD_ANY_VALU, READS}, AMD_SCALAR,
     .scope = AFTER_VECTOR_READ, .cure = S_WAIT_SCALAR_RESULTS},
    {GS_RDNA4, GS_RDNA4, {AMD_ANY_VALU, WRITES}, {AMD_ANY_VALU, READS}, AMD_SCALAR,
     .scope = AFTER_VECTOR_READ, .cure = S_WAIT_MASK_RESULTS},
};
// clang-format on

typedef struct watch {
    const rule *rule;
    int produced_at[AMD_PHYSICAL_WORDS]; /* on the clock */
    int latest, cured_at, distance;
} watch;

typedef struct checker {
    amd_code *code;
    watch watches[GS_COUNT(rules)];
    int count;
    int clock; /* wait states so far, from 1 */
    bool was_read_by_vector[AMD_FILE_WORDS / 2];
} checker;

/* Lists the registers that the instruction accesses as `who` does, and returns how many. */
static int accessed_by(const checker *state, const amd_instruction *instruction, party who, amd_operand *list)
{
    const int mask_words = (int)state->code->arch->wave / 32;
    int count = 0;
    if (who.accesses & RUNS)
        list[count++] = amd_physical(AMD_ANY_WORD, 1);
    if ((who.accesses & WIDE_DATA) && instruction->in[2].count > 2)
        list[count++] = instruction->in[2];
    if (who.accesses & WRITES)
        list[count++] = instruction->out;
    if ((who.accesses & WRITES) && amd_has(instruction, AMD_WRITES_VCC))
        list[count++] = amd_physical(AMD_VCC, mask_words);
    if ((who.accesses & READS) && amd_runs_on(instruction, MEMORY))
        list[count++] = amd_physical(AMD_EXEC, mask_words);
    for (int i = 0; (who.accesses & READS) && i < AMD_INPUTS; i++)
        list[count++] = instruction->in[i];
    return count;
}

/* How many more wait states must pass before something produced at that time is safe. */
static int time_left(const checker *state, const watch *watched, int produced_at)
{
    if (produced_at <= watched->cured_at)
        return 0;
    return watched->rule->distance == 0 ? FOREVER : produced_at + watched->distance - state->clock;
}

static int time_left_for(const checker *state, const watch *watched, const amd_instruction *instruction)
{
    amd_operand list[AMD_INPUTS + 3];
    if (!amd_runs_on(instruction, watched->rule->consumer.units) ||
        time_left(state, watched, watched->latest) <= 0)
        return 0;
    int produced_at = 0;
    for (int i = accessed_by(state, instruction, watched->rule->consumer, list) - 1; i >= 0; i--)
        AMD_EACH_WORD (word, list[i])
            produced_at = MAX(produced_at, watched->produced_at[word]);
    return time_left(state, watched, produced_at);
}

static void note_production(const checker *state, watch *watched, const amd_instruction *instruction)
{
    const rule *const own = watched->rule;
    amd_operand list[AMD_INPUTS + 3];
    if (own->scope == PLUS_PASSES)
        watched->distance = own->distance + amd_cycles(state->code, instruction) / 4;
    for (int i = accessed_by(state, instruction, own->producer, list) - 1; i >= 0; i--)
        AMD_EACH_WORD (word, list[i])
            if ((own->file == AMD_NOTHING || own->file == list[i].file) &&
                (own->scope != AFTER_VECTOR_READ || state->was_read_by_vector[word / 2]))
                watched->latest = watched->produced_at[word] = state->clock;
}

static void run(checker *state, const amd_instruction *instruction)
{
    if (!amd_runs_on(instruction, AMD_ANY_UNIT))
        return;
    state->clock += instruction->op == S_NOP ? instruction->immediate + 1 : 1;
    if (amd_runs_on(instruction, AMD_ANY_VALU))
        AMD_EACH_READ (word, instruction)
            if (word < AMD_FILE_WORDS)
                state->was_read_by_vector[word / 2] = true;
    for (watch *watched = state->watches; watched < state->watches + state->count; watched++) {
        if (instruction->op == watched->rule->cure || amd_runs_on(instruction, watched->rule->cleared_by))
            watched->cured_at = state->clock - 1;
        if (amd_runs_on(instruction, watched->rule->producer.units))
            note_production(state, watched, instruction);
    }
}

static void put(checker *state, amd_instruction instruction)
{
    amd_append(state->code, instruction);
    run(state, &instruction);
}

/* A block starts with nothing outstanding, so that skipping it or repeating it hides nothing. */
static void protect(checker *state, const amd_instruction *instruction)
{
    int states = 0;
    for (const watch *watched = state->watches; watched < state->watches + state->count; watched++) {
        int left = time_left_for(state, watched, instruction);
        if (amd_has(instruction, AMD_OPENS))
            left = time_left(state, watched, watched->latest);
        if (left == FOREVER)
            put(state, (amd_instruction){.op = watched->rule->cure});
        else
            states = MAX(states, left);
    }
    for (; states > 0; states -= MAX_NOP)
        put(state, (amd_instruction){.op = S_NOP, .immediate = MIN(states, MAX_NOP) - 1});
}

static bool applies(const rule *candidate, const amd_code *code)
{
    return candidate->first <= code->arch->generation && code->arch->generation <= candidate->last &&
           (candidate->scope != WITH_F64_MATRIX ||
            (code->atom->kind == GS_ATOM_MATRIX && code->atom->type == GEMMSMITH_F64));
}

void amd_avoid_hazards(amd_code *code)
{
    g_autofree checker *state = g_new0(checker, 1);
    state->code = code;
    state->clock = 1;
    for (const rule *candidate = rules; candidate < rules + GS_COUNT(rules); candidate++)
        if (applies(candidate, code)) {
            state->watches[state->count].rule = candidate;
            state->watches[state->count++].distance = candidate->distance;
        }
    g_autoptr(GArray) old = amd_take_instructions(code);
    for (int i = 0; i < amd_length(old); i++) {
        protect(state, amd_at(old, i));
        put(state, *amd_at(old, i));
        if (amd_at(old, i)->op != AMD_LOOP)
            continue;
        /* Two trips with no cures in them leave at least what any real trip leaves for the next. */
        const int length = amd_other_end(old, i) - i;
        for (int j = 0; j < 2 * length; j++) {
            const amd_instruction *const instruction = amd_at(old, i + 1 + j % length);
            run(state, instruction);
        }
    }
}
