/* The wait states of GCN and CDNA, after the manuals' sections "Manually Inserted Wait States" and
 * "Dependency Resolution: Required Independent Instructions". */
#include "clients/sim/wave.h"

typedef struct side {
    uint32_t is, is_not; /* classes: any of the first, none of the second */
    unsigned how;        /* it uses the register; 0 if the rule is not about one */
} side;

typedef enum relation { ANY, SAME_RANGE, OTHER_RANGE, OTHER_OPERATION, ACROSS_MOVE, ACROSS_DGEMM } relation;

typedef struct rule {
    const char *name;
    unsigned generations;
    side first, second;
    int wait_states;
    bool plus_passes; /* of the first instruction */
    relation only;
} rule;

enum { MEMORY = IS_VMEM | IS_LDS, MOST_WAIT_STATES = 20 };

/* clang-format off */
#define VALU_WRITES(files) {IS_VALU, IS_MFMA, WRITES | (files)}
#define RESULT_OF(is, is_not) {is, is_not, WRITES | IN_VECTOR}
#define READ_BY(is, is_not) {is, is_not, READS | IN_VECTOR}
#define USED_BY(is, is_not) {is, is_not, READS | WRITES | IN_VECTOR}
#define ADDEND_OF(is, is_not) {is, is_not, READS_ADDEND | IN_VECTOR}
#define FACTOR_OF(is) {is, 0, READS_FACTOR | IN_VECTOR}
#define UNDER_EXEC(is) {is, 0, READS_EXEC | IN_EXEC}
#define FIXED(n) n, false
#define PASSES_PLUS(n) n, true

/* A result must not be read or overwritten, except as the next MFMA's addend. */
#define RESULT_RULES(name, generations, first, wait) \
    {name " as a factor", generations, first, FACTOR_OF(IS_MFMA), wait, ANY}, \
    {name " used", generations, first, USED_BY(IS_VALU | MEMORY, IS_MFMA), wait, ANY}

static const rule rules[] = {
    {"scalar from the VALU in a memory instruction", GCN, VALU_WRITES(IN_SCALAR), {IS_VMEM, 0, READS | READS_EXEC | IN_SCALAR}, FIXED(5), ANY},
    {"scalar from the VALU selects a lane", GCN, VALU_WRITES(IN_SCALAR), {IS_VALU, 0, READS_LANE | IN_SCALAR}, FIXED(4), ANY},
    {"vcc from the VALU in a division", GCN, VALU_WRITES(IN_VCC), {IS_DIV_FMAS, 0, READS_MASK | IN_VCC}, FIXED(4), ANY},
    {"exec from the VALU under DPP", GCN, VALU_WRITES(IN_EXEC), UNDER_EXEC(IS_DPP), FIXED(5), ANY},
    {"result read through DPP", GCN, RESULT_OF(IS_VALU | MEMORY, 0), USED_BY(IS_DPP, 0), FIXED(2), ANY},
    {"data of a wide store overwritten", GCN & ~GFX94, {IS_WIDE_STORE, 0, READS_DATA | IN_VECTOR}, RESULT_OF(IS_VALU, 0), FIXED(1), ANY},
    {"data of a wide store overwritten", GFX94, {IS_WIDE_STORE, 0, READS_DATA | IN_VECTOR}, RESULT_OF(IS_VALU, 0), FIXED(2), ANY},

    {"scalar from the VALU read by the VALU", GFX94, VALU_WRITES(IN_SCALAR), {IS_VALU, 0, READS | IN_SCALAR}, FIXED(2), ANY},
    {"exec from the VALU before a lane access", GFX94, VALU_WRITES(IN_EXEC), UNDER_EXEC(IS_READ_LANE | IS_WRITE_LANE), FIXED(4), ANY},
    {"result read by lane", GFX94, VALU_WRITES(IN_VGPR), READ_BY(IS_READ_LANE, 0), FIXED(1), ANY},
    {"transcendental result read", GFX94, RESULT_OF(IS_TRANSCENDENTAL, 0), READ_BY(IS_VALU, IS_TRANSCENDENTAL), FIXED(1), ANY},
    {"partly written register used", GFX94, RESULT_OF(IS_PARTIAL_WRITE, 0), USED_BY(IS_VALU, 0), FIXED(1), ANY},

    {"exec from the VALU under an MFMA", CDNA, VALU_WRITES(IN_EXEC), UNDER_EXEC(IS_MFMA), FIXED(4), ANY},
    {"exec from the VALU under an accumulator write", CDNA1, VALU_WRITES(IN_EXEC), UNDER_EXEC(IS_ACC_WRITE), FIXED(4), ANY},
    {"VALU result read by the matrix unit", CDNA1, VALU_WRITES(IN_VGPR), READ_BY(IS_MFMA | IS_ACC_WRITE, 0), FIXED(2), ANY},
    {"written accumulator as an addend", CDNA1, RESULT_OF(IS_ACC_WRITE, 0), ADDEND_OF(IS_MFMA, 0), FIXED(1), ANY},
    {"written accumulator read", CDNA1, RESULT_OF(IS_ACC_WRITE, 0), {IS_MFMA | IS_ACC_READ, 0, READS_PLAIN | READS_FACTOR | IN_AGPR}, FIXED(3), ANY},
    {"written accumulator overwritten", CDNA1, RESULT_OF(IS_ACC_WRITE, 0), RESULT_OF(IS_ACC_WRITE, 0), FIXED(3), ANY},
    {"copy of an accumulator in a memory instruction", CDNA1, RESULT_OF(IS_ACC_READ, 0), READ_BY(MEMORY, 0), FIXED(2), ANY},
    {"VALU result in a memory instruction", CDNA1, RESULT_OF(IS_VALU, IS_MFMA | IS_ACC_READ | IS_ACC_WRITE), READ_BY(MEMORY, 0), FIXED(2), ACROSS_MOVE},
    {"MFMA result as part of an addend", CDNA1, RESULT_OF(IS_MFMA, 0), ADDEND_OF(IS_MFMA, 0), FIXED(2), OTHER_RANGE},
    {"MFMA result as a factor", CDNA1, RESULT_OF(IS_MFMA, 0), FACTOR_OF(IS_MFMA), FIXED(4), ANY},
    {"MFMA result read", CDNA1, RESULT_OF(IS_MFMA, 0), READ_BY(IS_ACC_READ, 0), PASSES_PLUS(2), ANY},
    {"MFMA result overwritten", CDNA1, RESULT_OF(IS_MFMA, 0), RESULT_OF(IS_ACC_WRITE, 0), PASSES_PLUS(-1), ANY},
    {"MFMA addend overwritten", CDNA1, ADDEND_OF(IS_MFMA, 0), RESULT_OF(IS_ACC_WRITE, 0), PASSES_PLUS(-3), ANY},

    {"VALU result read by an MFMA", CDNA2_ON, RESULT_OF(IS_VALU, IS_MFMA | IS_DOT), READ_BY(IS_MFMA, 0), FIXED(2), ANY},
    {"dot product as a factor", CDNA2_ON, RESULT_OF(IS_DOT, 0), FACTOR_OF(IS_DOT), FIXED(3), ANY},
    {"dot product used", CDNA2_ON, RESULT_OF(IS_DOT, 0), USED_BY(IS_VALU | MEMORY, IS_MFMA), FIXED(3), OTHER_OPERATION},
    {"MFMA addend overwritten", CDNA2_ON, ADDEND_OF(IS_XDL, 0), RESULT_OF(IS_VALU | MEMORY, IS_MFMA), PASSES_PLUS(-1), ANY},
    RESULT_RULES("MFMA result", CDNA2_ON, RESULT_OF(IS_XDL, 0), PASSES_PLUS(3)),
    RESULT_RULES("MFMA result", CDNA4, RESULT_OF(IS_XDL, IS_TWO_PASS), PASSES_PLUS(4)),
    RESULT_RULES("f32 MFMA result", GFX94, RESULT_OF(IS_SGEMM, 0), PASSES_PLUS(2)),
    RESULT_RULES("f64 MFMA result", CDNA2_ON, RESULT_OF(IS_DGEMM4, 0), FIXED(6)),
    RESULT_RULES("f64 MFMA result", CDNA2_ON, RESULT_OF(IS_DGEMM16, 0), FIXED(11)),
    {"f64 MFMA result read", CDNA4, RESULT_OF(IS_DGEMM16, 0), READ_BY(IS_VALU, IS_MFMA), FIXED(19), ANY},
    {"f64 MFMA result as a factor", CDNA4, RESULT_OF(IS_DGEMM16, 0), FACTOR_OF(IS_MFMA), FIXED(19), ANY},
    {"f64 MFMA result in a memory instruction", CDNA2_ON, RESULT_OF(IS_DGEMM4, 0), READ_BY(MEMORY, 0), FIXED(9), ANY},
    {"f64 MFMA result in a memory instruction", CDNA2_ON, RESULT_OF(IS_DGEMM16, 0), READ_BY(MEMORY, 0), FIXED(18), ANY},
    {"VALU result in a memory instruction", CDNA2, RESULT_OF(IS_VALU, 0), READ_BY(MEMORY, 0), FIXED(2), ACROSS_DGEMM},
    {"f64 multiply-add after an f64 MFMA", CDNA2_ON, {IS_DGEMM, 0, 0}, {IS_FMA_F64, 0, 0}, FIXED(2), ANY},

    {"MFMA result as part of an addend", CDNA2, RESULT_OF(IS_XDL, 0), ADDEND_OF(IS_XDL, 0), PASSES_PLUS(0), OTHER_RANGE},
    {"MFMA result as part of an addend", CDNA2, RESULT_OF(IS_XDL, 0), ADDEND_OF(IS_DGEMM, 0), PASSES_PLUS(1), OTHER_RANGE},
    {"MFMA result as part of an addend", GFX94, RESULT_OF(IS_XDL, 0), ADDEND_OF(IS_MFMA, 0), PASSES_PLUS(1), OTHER_RANGE},
    {"MFMA result as part of an addend", CDNA4, RESULT_OF(IS_XDL, 0), ADDEND_OF(IS_XDL, 0), PASSES_PLUS(2), OTHER_RANGE},
    {"MFMA result as part of an addend", CDNA4, RESULT_OF(IS_XDL, IS_TWO_PASS), ADDEND_OF(IS_MFMA, 0), PASSES_PLUS(2), OTHER_RANGE},
    {"f32 MFMA result as part of an addend", GFX94, RESULT_OF(IS_SGEMM, 0), ADDEND_OF(IS_MFMA, IS_XDL), PASSES_PLUS(0), OTHER_RANGE},
    {"f64 MFMA result as part of an addend", CDNA2_ON, RESULT_OF(IS_DGEMM16, 0), ADDEND_OF(IS_DGEMM | IS_SGEMM, 0), PASSES_PLUS(1), OTHER_RANGE},
    {"f64 MFMA result as part of an addend", CDNA2_ON, RESULT_OF(IS_DGEMM4, 0), ADDEND_OF(IS_DGEMM | IS_SGEMM, 0), FIXED(4), OTHER_RANGE},
    {"f64 MFMA result as an addend", CDNA2_ON, RESULT_OF(IS_DGEMM4, 0), ADDEND_OF(IS_DGEMM4, 0), FIXED(4), SAME_RANGE},
    {"short MFMA's result as an addend", GFX94, RESULT_OF(IS_TWO_PASS, 0), ADDEND_OF(IS_MFMA, 0), FIXED(2), SAME_RANGE},
};
/* clang-format on */
G_STATIC_ASSERT(G_N_ELEMENTS(rules) <= 64);

static bool takes_side(const sim_instruction *instruction, const side *wanted)
{
    if (!(instruction->classes & wanted->is) || instruction->classes & wanted->is_not)
        return false;
    for (unsigned i = 0; i < instruction->use_count; i++)
        if (sim_use_is(&instruction->uses[i], wanted->how))
            return true;
    return !wanted->how;
}

void sim_mark_hazards(const sim_target *target, sim_instruction *instruction)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        if (sim_is(target, rules[i].generations)) {
            instruction->starts_hazards |= (uint64_t)takes_side(instruction, &rules[i].first) << i;
            instruction->ends_hazards |= (uint64_t)takes_side(instruction, &rules[i].second) << i;
        }
}

const sim_use *sim_shared_use(const sim_instruction *first, unsigned first_how, const sim_instruction *second,
                              unsigned second_how)
{
    for (const sim_use *a = first->uses; a < first->uses + first->use_count; a++)
        for (const sim_use *b = second->uses;
             sim_use_is(a, first_how) && b < second->uses + second->use_count; b++)
            if (sim_use_is(b, second_how) && sim_overlap(a, b))
                return b;
    return NULL;
}

static bool applies(const rule *hazard, const sim_instruction *first, const sim_instruction *previous,
                    const sim_instruction *second)
{
    if (!hazard->first.how)
        return true;
    const sim_use *use = sim_shared_use(first, hazard->first.how, second, hazard->second.how);
    if (!use || hazard->only == ANY)
        return use;
    if (hazard->only == ACROSS_MOVE || hazard->only == ACROSS_DGEMM)
        return previous->classes & (hazard->only == ACROSS_MOVE ? IS_ACC_READ | IS_ACC_WRITE : IS_DGEMM);
    if (hazard->only == OTHER_OPERATION)
        return !(second->classes & IS_DOT) || first->parts->operation != second->parts->operation;
    return (use->reg == first->matrix.d.reg && use->count == first->matrix.d.count) ==
           (hazard->only == SAME_RANGE);
}

static void check_pair(const sim_wave *wave, const sim_instruction *first, const sim_instruction *second,
                       int between)
{
    const rule *worst = NULL;
    int most = between;
    for (uint64_t open = first->starts_hazards & second->ends_hazards; open; open &= open - 1) {
        const rule *hazard = &rules[__builtin_ctzll(open)];
        const int needed = hazard->wait_states + (hazard->plus_passes ? first->matrix.passes : 0);
        if (needed > most && applies(hazard, first, sim_earlier(&wave->history, 1), second)) {
            worst = hazard;
            most = needed;
        }
    }
    if (worst)
        sim_fault(wave, "missed hazard: %s: needs %d wait states after \"%s\" at 0x%x, has %d", worst->name,
                  most, first->text, first->offset, between);
}

/* After a page fault, a run of memory instructions of one kind starts again from its first. */
static void check_clause(const sim_wave *wave, const sim_instruction *last)
{
    const uint32_t kind = last->classes & (IS_VMEM | IS_SMEM);
    const sim_instruction *clause[SIM_HISTORY] = {last}, *earlier;
    unsigned length = 1;
    bool has_load = false;
    while (length < SIM_HISTORY && (earlier = sim_earlier(&wave->history, length)) &&
           earlier->classes & kind) {
        clause[length++] = earlier;
        has_load |= !(earlier->classes & IS_STORE);
    }
    if (has_load && last->classes & IS_STORE)
        sim_fault(wave, "missed hazard: a store joins a clause of loads that xnack may replay");
    for (unsigned i = 0; has_load && i < length; i++)
        if (sim_shared_use(clause[i], READS | IN_ANY, last, WRITES | IN_ANY) ||
            sim_shared_use(clause[i], READS | IN_ANY, clause[1], WRITES | IN_ANY))
            sim_fault(wave,
                      "missed hazard: a clause that xnack may replay overwrites a source of \"%s\" at 0x%x",
                      clause[i]->text, clause[i]->offset);
}

static void check_wait_states(sim_wave *wave, const sim_instruction *instruction)
{
    if (instruction->classes & (IS_VMEM | IS_SMEM) && wave->group->kernel->replays)
        check_clause(wave, instruction);
    const sim_instruction *earlier;
    int between = 0;
    for (unsigned back = 1; instruction->ends_hazards && between < MOST_WAIT_STATES &&
                            (earlier = sim_earlier(&wave->history, back));
         back++) {
        if (earlier->starts_hazards & instruction->ends_hazards)
            check_pair(wave, earlier, instruction, between);
        between += earlier->wait_states;
    }
    sim_remember(&wave->history, instruction);
}

void sim_check_hazards(sim_wave *wave, const sim_instruction *instruction)
{
    if (sim_is(wave->target, RDNA))
        sim_check_rdna_hazards(wave, instruction);
    else
        check_wait_states(wave, instruction);
}
