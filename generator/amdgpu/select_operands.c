#include "generator/amdgpu/select.h"

amd_operand amd_operand_of(const amd_selector *selector, gs_ref ref)
{
    const int words = gs_scalar_bytes(ref.type) / 4;
    if (ref.kind == GS_REF_REGISTER)
        return amd_part(selector->values[ref.index].place, ref.first * words, ref.count * words);
    return ref.kind == GS_REF_CONSTANT ? amd_constant(ref.bits, words) : (amd_operand){0};
}

amd_operand amd_int(uint32_t value)
{
    return amd_constant(value, 1);
}

int amd_mask_words(const amd_selector *selector)
{
    return (int)selector->code->arch->wave / 32;
}

void amd_move(const amd_selector *selector, amd_operand to, amd_operand from)
{
    for (int i = 0; i < to.count; i++)
        amd_append(
            selector->code,
            (amd_instruction){.op = AMD_MOVE, .out = amd_part(to, i, 1), .in = {amd_part(from, i, 1)}});
}

amd_operand amd_in_file(const amd_selector *selector, amd_file file, amd_operand value)
{
    if (value.file == file)
        return value;
    const amd_operand copy = amd_virtual(selector->code, file, value.count);
    amd_move(selector, copy, value);
    return copy;
}

static void limit_literals(const amd_selector *selector, amd_instruction *instruction)
{
    int literals = 0;
    for (amd_operand *input = instruction->in; input < instruction->in + AMD_INPUTS; input++)
        if (amd_is_literal(*input) && (++literals > 1 || input->count > 1))
            *input = amd_in_file(selector, AMD_SCALAR, *input);
}

/* A vector instruction reads one scalar register or literal, and on RDNA two. */
static void limit_scalars(const amd_selector *selector, amd_instruction *instruction)
{
    amd_operand *const in = instruction->in;
    if (amd_has(instruction, AMD_COMMUTES) && in[1].file < AMD_VECTOR) {
        const amd_operand first = in[0];
        in[0] = in[1];
        in[1] = first;
    }
    int room = amd_is_rdna(selector->code->arch) && instruction->out.count == 1 ? 2 : 1;
    for (int i = 0; i < AMD_INPUTS; i++) {
        const bool is_scalar = in[i].file == AMD_SCALAR || amd_is_literal(in[i]);
        if (in[i].file == AMD_ACCUMULATOR || (is_scalar && room-- <= 0))
            in[i] = amd_in_file(selector, AMD_VECTOR, in[i]);
        else if (is_scalar && !(i == 0 && amd_has(instruction, AMD_SHORT) && in[1].file == AMD_VECTOR))
            in[i] = amd_in_file(selector, AMD_SCALAR, in[i]);
    }
}

void amd_emit(const amd_selector *selector, amd_instruction instruction)
{
    if (amd_runs_on(&instruction, AMD_VALU))
        limit_scalars(selector, &instruction);
    else if (amd_runs_on(&instruction, AMD_SALU | AMD_BRANCH))
        limit_literals(selector, &instruction);
    amd_append(selector->code, instruction);
}

amd_operand amd_compute(const amd_selector *selector, amd_opcode op, amd_operand left, amd_operand right)
{
    const amd_file file = amd_opcodes[op].unit == AMD_SALU ? AMD_SCALAR : AMD_VECTOR;
    const amd_operand out = amd_virtual(selector->code, file, 1);
    amd_emit(selector, (amd_instruction){.op = op, .out = out, .in = {left, right}});
    return out;
}

amd_operand amd_compute_mask(const amd_selector *selector, amd_opcode op, amd_operand left, amd_operand right)
{
    const amd_operand out = amd_virtual(selector->code, AMD_SCALAR, amd_mask_words(selector));
    amd_emit(selector, (amd_instruction){.op = op, .out = out, .in = {left, right}});
    return out;
}

amd_operand amd_both(const amd_selector *selector, amd_operand left, amd_operand right)
{
    if (left.file == AMD_NOTHING || right.file == AMD_NOTHING)
        return left.file == AMD_NOTHING ? right : left;
    return amd_compute_mask(selector, S_AND, left, right);
}
