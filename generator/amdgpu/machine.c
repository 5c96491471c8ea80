#include "generator/amdgpu/machine.h"

enum { MIN_INLINE = -16, MAX_INLINE = 64, ISSUE_CYCLES = 4, SIMDS_PER_UNIT = 4 };

const amd_opcode_row amd_opcodes[] = {
#define OPCODE(name, unit, traits, ...) [name] = {unit, traits, {[GS_GCN3] = __VA_ARGS__}},
#include "generator/amdgpu/opcodes.h"
#undef OPCODE
};

void amd_code_init(amd_code *code, const gs_arch *arch, const gs_atom *atom)
{
    *code = (amd_code){
        .arch = arch,
        .atom = atom,
        .instructions = g_array_new(FALSE, FALSE, sizeof(amd_instruction)),
        .owners = g_array_new(FALSE, FALSE, sizeof(amd_operand)),
    };
    for (int word = 0; word < AMD_PHYSICAL_WORDS; word++) {
        const amd_operand itself = amd_physical(word, 1);
        g_array_append_val(code->owners, itself);
    }
}

void amd_code_clear(amd_code *code)
{
    g_array_unref(code->instructions);
    g_array_unref(code->owners);
}

amd_operand amd_virtual(amd_code *code, amd_file file, int count)
{
    const amd_operand whole = {.file = file, .count = count, .word = amd_length(code->owners)};
    for (int i = 0; i < count; i++)
        g_array_append_val(code->owners, whole);
    return whole;
}

amd_operand amd_physical(int word, int count)
{
    return (amd_operand){
        .file = (amd_file)(AMD_SCALAR + word / AMD_FILE_WORDS), .count = count, .word = word};
}

amd_operand amd_constant(uint64_t bits, int count)
{
    return (amd_operand){.file = AMD_CONSTANT, .count = count, .bits = count == 1 ? (uint32_t)bits : bits};
}

amd_operand amd_part(amd_operand whole, int first, int count)
{
    if (whole.file == AMD_CONSTANT)
        return amd_constant(whole.bits >> 32 * first, count);
    return (amd_operand){.file = whole.file, .count = count, .word = whole.word + first};
}

bool amd_is_literal(amd_operand operand)
{
    const int64_t value = operand.count == 1 ? (int32_t)operand.bits : (int64_t)operand.bits;
    return operand.file == AMD_CONSTANT && (value < MIN_INLINE || value > MAX_INLINE);
}

void amd_append(amd_code *code, amd_instruction instruction)
{
    g_array_append_val(code->instructions, instruction);
}

GArray *amd_take_instructions(amd_code *code)
{
    GArray *const taken = code->instructions;
    code->instructions =
        g_array_sized_new(FALSE, FALSE, sizeof(amd_instruction), taken->len + taken->len / 4);
    return taken;
}

void amd_drop_deleted(amd_code *code)
{
    int kept = 0;
    for (int i = 0; i < amd_length(code->instructions); i++)
        if (amd_at(code->instructions, i)->op != AMD_DELETED)
            *amd_at(code->instructions, kept++) = *amd_at(code->instructions, i);
    g_array_set_size(code->instructions, (guint)kept);
}

int amd_other_end(const GArray *instructions, int index)
{
    const int direction = amd_has(amd_at(instructions, index), AMD_OPENS) ? 1 : -1;
    for (int depth = direction; depth != 0;) {
        index += direction;
        depth += amd_has(amd_at(instructions, index), AMD_OPENS);
        depth -= amd_has(amd_at(instructions, index), AMD_CLOSES);
    }
    return index;
}

int amd_cycles(const amd_code *code, const amd_instruction *instruction)
{
    const gs_atom *const atom = code->atom;
    if (instruction->op != V_MATRIX)
        return instruction->op == V_FMA_DUAL || instruction->op == V_FMA_F64 ? 2 * ISSUE_CYCLES
                                                                             : ISSUE_CYCLES;
    const int products = gs_mask_size(atom->row_mask) * gs_mask_size(atom->column_mask) *
                         gs_mask_size(atom->depth_mask) * atom->depth;
    return 2 * products * SIMDS_PER_UNIT / atom->flops_per_clock;
}
