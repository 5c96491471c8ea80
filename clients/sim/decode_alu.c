/* Decodes scalar and vector arithmetic into parts: an operation, and the fields that it reads and writes. */
#include "clients/sim/numbers.h"
#include "clients/sim/operations.h"
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <string.h>

/* What a mnemonic says beyond its operation. */
typedef struct form {
    bool scalar, packed, reversed, saves_exec, short_constant;
} form;

static bool cut_condition(char *name, sim_part *part)
{
    /* A condition's place in this list is its set of relations. */
    static const char *const conditions[] = {
        "_f_",   "_lt_",  "_eq_",  "_le_",  "_gt_", "_lg_", "_ge_", "_o_", "_u_", "_nge_", "_nlg_", "_ngt_",
        "_nle_", "_neq_", "_nlt_", "_tru_", "",     "",     "",     "",    "",    "_ne_",  "",      "_t_"};
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++)
        if (*conditions[i] && strstr(name, conditions[i])) {
            part->parameter = i % 16;
            return sim_cut(name + strlen("v_cmp_"), conditions[i] + 1);
        }
    return false;
}

static form find_operation(sim_syntax *syntax, sim_part *part)
{
    char name[64];
    g_strlcpy(name, syntax->name, sizeof name);
    form found = {.scalar = name[0] == 's' || g_str_has_prefix(name, "v_s_")};
    if (g_str_has_prefix(name, "v_s_"))
        sim_cut(name, "s_");
    sim_cut(name, "_dual");
    sim_cut(name, "_co");
    sim_cut(name, "_nc");
    sim_cut(name, "_num");
    found.packed = g_str_has_prefix(name, "v_pk_") && sim_cut(name, "pk_");
    found.reversed = !strstr(name, "rev_b32") || strstr(name, "_lsh") ? sim_cut(name, "rev") : false;
    found.saves_exec = sim_cut(name, "_saveexec");
    found.short_constant = name[0] == 's' && (strstr(name, "k_i32") || strstr(name, "_cmpk_"));
    if (g_str_has_prefix(name + 1, "_cmp")) {
        part->sets_exec = name[5] == 'x';
        if (name[5] != '_')
            sim_cut(name, part->sets_exec ? "x" : "k");
        cut_condition(name, part);
    }
    if (sim_modifier_text(syntax, "clamp")) {
        part->clamp = g_str_has_suffix(name, "f32");
        if (!part->clamp)
            g_strlcat(name, "_clamp", sizeof name);
    }
    part->operation = sim_operation_find(name);
    return found;
}

static unsigned source_count(const sim_operation *operation)
{
    return operation->sources[2] ? 3 : operation->sources[1] ? 2 : 1;
}

/* The order is: result, flag out, sources, flag in. Scalar instructions have SCC for both flags. */
static bool assign_operands(const sim_syntax *syntax, form shape, sim_part *part)
{
    const sim_operation *operation = part->operation;
    const unsigned sources = source_count(operation);
    const sim_operand *next = syntax->operands, *end = next + syntax->operand_count;
    const bool flag_in = operation->traits & FLAG_IN;
    if (operation->result)
        part->result = *next++;
    if (shape.scalar) {
        part->flag_in = sim_register(REG_SCC, flag_in);
        part->flag_out = sim_register(REG_SCC, (operation->traits & (FLAG_OUT | NONZERO)) != 0);
    } else {
        if (flag_in)
            part->flag_in = end - next > sources ? *--end : sim_register(REG_VCC, syntax->lanes / 32);
        if (operation->traits & FLAG_OUT && end - next > sources)
            part->flag_out = *next++;
    }
    if (end - next > sources || end - next + 1 < sources)
        return false;
    const sim_operand implied = shape.saves_exec ? sim_register(REG_EXEC, part->result.count) : part->result;
    for (unsigned i = 0; i < sources; i++)
        part->sources[i] = next < end ? *next++ : implied;
    return true;
}

static void select_field(const char *selector, sim_operand *operand)
{
    if (!selector || !strcmp(selector, "DWORD"))
        return;
    operand->bits = g_str_has_prefix(selector, "BYTE") ? 8 : 16;
    operand->shift = (uint8_t)(operand->bits * (selector[strlen("BYTE_")] - '0'));
}

static void select_result(sim_syntax *syntax, sim_part *part, bool high)
{
    const sim_operation *operation = part->operation;
    sim_operand *result = &part->result;
    const char *selector = sim_modifier_text(syntax, "dst_sel"),
               *rest = sim_modifier_text(syntax, "dst_unused");
    if (selector) {
        select_field(selector, result);
        result->keep_rest = rest && !strcmp(rest, "UNUSED_PRESERVE");
        result->sign_extend = rest && !strcmp(rest, "UNUSED_SEXT");
    } else if (operation->result && sim_type_bits(operation->result) == 16 && result->reg >= REG_VECTOR) {
        result->bits = 16;
        if (high || strstr(syntax->name, "mixhi"))
            result->shift = 16;
        result->keep_rest = result->shift || sim_is(syntax->target, RDNA) ||
                            (sim_is(syntax->target, GFX9) && operation->traits & KEEPS_HIGH);
    }
}

static void select_fields(sim_syntax *syntax, sim_part *part)
{
    const unsigned sources = source_count(part->operation);
    const unsigned high = part->operation->traits & DOT ? 0 : sim_modifier_bits(syntax, "op_sel", 0);
    const unsigned halves = strstr(syntax->name, "_mix") ? sim_modifier_bits(syntax, "op_sel_hi", 0) : 0;
    for (unsigned i = 0; i < sources; i++) {
        part->sources[i].from_half = halves >> i & 1;
        if (high >> i & 1)
            part->sources[i].shift = 16;
    }
    select_field(sim_modifier_text(syntax, "src0_sel"), &part->sources[0]);
    select_field(sim_modifier_text(syntax, "src1_sel"), &part->sources[1]);
    select_result(syntax, part, high >> sources & 1);
}

static void select_half(sim_operand *operand, sim_type type, bool high)
{
    if (sim_type_bits(type) == 16) {
        operand->shift = high ? 16 : 0;
        operand->bits = 16;
        operand->keep_rest = true;
    } else if (operand->count) {
        operand->reg = (uint16_t)(operand->reg + high);
        operand->count = 1;
    } else if (high) {
        *operand = (sim_operand){.spelling = INTEGER};
    }
}

static void split_packed(sim_syntax *syntax, sim_part *parts)
{
    const unsigned selects[] = {sim_modifier_bits(syntax, "op_sel", 0),
                                sim_modifier_bits(syntax, "op_sel_hi", 7)};
    const unsigned negates[] = {sim_modifier_bits(syntax, "neg_lo", 0),
                                sim_modifier_bits(syntax, "neg_hi", 0)};
    const sim_operation *operation = parts->operation;
    parts[1] = parts[0];
    for (unsigned half = 0; half < 2; half++) {
        select_half(&parts[half].result, operation->result, half);
        for (unsigned i = 0; i < source_count(operation); i++) {
            select_half(&parts[half].sources[i], operation->sources[i], selects[half] >> i & 1);
            parts[half].sources[i].negate = negates[half] >> i & 1;
        }
    }
}

/* Each half of the result comes from a source of its own. */
static bool decode_packed_move(sim_syntax *syntax, sim_part *parts)
{
    const unsigned select = sim_modifier_bits(syntax, "op_sel", 0);
    sim_modifier_text(syntax, "op_sel_hi");
    for (unsigned half = 0; half < 2; half++) {
        parts[half].result = syntax->operands[0];
        parts[half].sources[0] = sim_typed(syntax->operands[1 + half], U32);
        parts[half].operation = sim_operation_find("mov_b32");
        select_half(&parts[half].result, U32, half);
        select_half(&parts[half].sources[0], U32, select >> half & 1);
    }
    return true;
}

static void finish_sources(form shape, sim_part *part)
{
    const sim_operation *operation = part->operation;
    if (shape.reversed) {
        const sim_operand first = part->sources[0];
        part->sources[0] = part->sources[1];
        part->sources[1] = first;
    }
    for (unsigned i = 0; i < source_count(operation); i++) {
        sim_operand *source = &part->sources[i];
        *source = sim_typed(*source, source->from_half ? F16 : operation->sources[i]);
        if (shape.short_constant && (operation->result || operation->sources[i] == I32))
            source->value = (uint32_t)sign_extend(source->value, 16);
    }
}

static void describe_part(const sim_syntax *syntax, const sim_part *part, sim_instruction *instruction)
{
    const unsigned traits = part->operation->traits;
    const sim_operand exec = sim_register(REG_EXEC, syntax->lanes / 32);
    for (unsigned i = 0; i < source_count(part->operation); i++)
        sim_add_use(instruction, part->sources[i],
                    !(traits & DOT) ? READS_PLAIN
                    : i < 2         ? READS_FACTOR
                                    : READS_ADDEND);
    sim_add_use(instruction, part->flag_in, READS_MASK);
    sim_add_use(instruction, part->result, WRITES);
    sim_add_use(instruction, part->flag_out, WRITES);
    if (part->sets_exec)
        sim_add_use(instruction, exec, WRITES);
    if (instruction->classes & IS_VALU)
        instruction->classes |= (traits & DOT ? IS_DOT : 0) | (traits & TRANS ? IS_TRANSCENDENTAL : 0) |
                                (traits & FMA ? IS_MULTIPLY_ADD : 0) |
                                (traits & FMA && part->operation->result == F64 ? IS_FMA_F64 : 0);
}

static uint32_t classes_by_name(const char *name)
{
    return (name[0] == 's' ? IS_SALU : IS_VALU) | (g_str_has_prefix(name, "v_div_fmas") ? IS_DIV_FMAS : 0) |
           (g_str_has_prefix(name, "v_mad_u64") || g_str_has_prefix(name, "v_mad_i64") ? IS_MAD_64 : 0) |
           (g_str_has_prefix(name, "v_accvgpr_read") ? IS_ACC_READ : 0) |
           (g_str_has_prefix(name, "v_accvgpr_write") ? IS_ACC_WRITE : 0);
}

static void read_output_modifiers(sim_syntax *syntax, sim_part *part)
{
    if (strstr(syntax->name, "_iu8"))
        part->parameter = (uint8_t)sim_modifier_bits(syntax, "neg_lo", 0);
    if (strstr(syntax->name, "bitop3"))
        part->parameter = (uint8_t)sim_modifier_number(syntax, "bitop3", 0);
    if (part->operation->result == F32) {
        const float scale =
            (float)sim_modifier_number(syntax, "mul", 1) / (float)sim_modifier_number(syntax, "div", 1);
        part->scale = scale == 1 ? 0 : scale;
    }
}

/* In packed and mixed instructions, LLVM takes the first bit of op_sel_hi as the destination's too. */
static bool writes_partly(sim_syntax *syntax, form shape, const sim_part *part)
{
    if (shape.packed || strstr(syntax->name, "_mix"))
        return sim_modifier_bits(syntax, "op_sel_hi", shape.packed) & 1;
    return part->result.bits && (part->result.shift || sim_modifier_text(syntax, "dst_sel"));
}

/* Returns how many parts it filled. */
static unsigned decode_parts(sim_syntax *syntax, sim_instruction *instruction, sim_part *parts)
{
    instruction->run = sim_run_vector;
    if (!strcmp(syntax->name, "v_pk_mov_b32"))
        return decode_packed_move(syntax, parts) ? 2 : 0;
    if (g_str_has_prefix(syntax->name, "v_swap_b")) {
        for (unsigned i = 0; i < 2; i++) {
            parts[i] =
                (sim_part){sim_operation_find(g_str_has_suffix(syntax->name, "16") ? "mov_b16" : "mov_b32"),
                           .result = syntax->operands[i], .sources = {syntax->operands[1 - i]}};
            select_result(syntax, &parts[i], false);
        }
        return 2;
    }
    const form shape = find_operation(syntax, parts);
    if (!parts->operation || !assign_operands(syntax, shape, parts))
        return 0;
    if (shape.scalar)
        instruction->run = sim_run_scalar;
    read_output_modifiers(syntax, parts);
    if (shape.packed) {
        split_packed(syntax, parts);
        finish_sources(shape, &parts[1]);
    } else {
        select_fields(syntax, parts);
    }
    if (writes_partly(syntax, shape, parts))
        instruction->classes |= IS_PARTIAL_WRITE;
    finish_sources(shape, parts);
    if (shape.saves_exec) {
        parts[1] = (sim_part){sim_operation_find("mov_b64"), .result = parts->result,
                              .sources = {parts->sources[1]}};
        parts->result = parts->sources[1];
    }
    return shape.packed || shape.saves_exec ? 2 : 1;
}

/* Called once for each half of a dual instruction. */
bool sim_decode_alu(sim_syntax *syntax, sim_instruction *instruction)
{
    if (!g_str_has_prefix(syntax->name, "s_") && !g_str_has_prefix(syntax->name, "v_"))
        return false;
    sim_part parts[2] = {0};
    const unsigned count = decode_parts(syntax, instruction, parts);
    if (!count || instruction->part_count + count > 2)
        return false;
    instruction->classes |= classes_by_name(syntax->name);
    for (unsigned i = 0; i < count; i++) {
        describe_part(syntax, &parts[i], instruction);
        instruction->parts[instruction->part_count++] = parts[i];
    }
    if ((instruction->dpp = sim_decode_dpp(syntax)))
        instruction->classes |= IS_DPP;
    return true;
}
