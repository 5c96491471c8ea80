#include "generator/amdgpu/select.h"

enum { BF16_HALF = 0x7fff, QUIET_BIT = 0x400000, LOW_HALVES = 0x5410, HIGH_HALVES = 0x7632 };

/* The operations that are one instruction: on scalar and on vector integers, and on the two floats. */
static const struct {
    amd_opcode scalar, vector, f32, f64;
} simple[GS_OP_COUNT] = {
    [GS_OP_ADD] = {S_ADD, V_ADD, V_ADD_F32, V_ADD_F64},
    [GS_OP_SUBTRACT] = {.scalar = S_SUBTRACT, .vector = V_SUBTRACT},
    [GS_OP_MULTIPLY] = {S_MULTIPLY, V_MULTIPLY, V_MULTIPLY_F32, V_MULTIPLY_F64},
    [GS_OP_MULTIPLY_HIGH] = {.scalar = S_MULTIPLY_HIGH, .vector = V_MULTIPLY_HIGH},
    [GS_OP_MINIMUM] = {.scalar = S_MINIMUM, .vector = V_MINIMUM},
    [GS_OP_AND] = {.scalar = S_AND, .vector = V_AND},
    [GS_OP_XOR] = {.scalar = S_XOR, .vector = V_XOR},
    [GS_OP_SHIFT_LEFT] = {.scalar = S_SHIFT_LEFT, .vector = V_SHIFT_LEFT},
    [GS_OP_SHIFT_RIGHT] = {.scalar = S_SHIFT_RIGHT, .vector = V_SHIFT_RIGHT},
    [GS_OP_EXP2] = {.f32 = V_EXP2},
    [GS_OP_RECIPROCAL] = {.f32 = V_RECIPROCAL},
    [GS_OP_LESS] = {S_LESS, V_LESS, V_LESS_F32, V_LESS_F64},
    [GS_OP_EQUAL] = {.scalar = S_EQUAL, .vector = V_EQUAL},
    [GS_OP_NOT_EQUAL] = {S_NOT_EQUAL, V_NOT_EQUAL, V_NOT_EQUAL_F32, V_NOT_EQUAL_F64},
};

static amd_opcode simple_opcode(gs_op op, gs_scalar type, bool is_scalar)
{
    if (type == GS_F32 || type == GS_F64)
        return type == GS_F32 ? simple[op].f32 : simple[op].f64;
    if (type == GS_U64 && op != GS_OP_SHIFT_LEFT && op != GS_OP_SHIFT_RIGHT &&
        !(op == GS_OP_NOT_EQUAL && is_scalar))
        return AMD_DELETED;
    return is_scalar ? simple[op].scalar : simple[op].vector;
}

static bool is_made_by(const amd_selector *selector, gs_ref ref, gs_op op)
{
    const gs_instruction *const definition =
        ref.kind == GS_REF_REGISTER ? selector->values[ref.index].definition : NULL;
    return definition != NULL && definition->op == op;
}

static void emit(const amd_selector *selector, amd_opcode op, amd_operand out, amd_operand left,
                 amd_operand right)
{
    if (op != S_MULTIPLY_HIGH || selector->code->arch->generation > GS_GCN3) {
        amd_emit(selector, (amd_instruction){.op = op, .out = out, .in = {left, right}});
        return;
    }
    const amd_operand high = amd_compute(selector, V_MULTIPLY_HIGH, left, right);
    amd_emit(selector, (amd_instruction){.op = V_FIRST_LANE, .out = out, .in = {high}});
}

static amd_operand compute_3(const amd_selector *selector, amd_opcode op, amd_operand first,
                             amd_operand second, amd_operand third)
{
    const amd_operand out = amd_virtual(selector->code, AMD_VECTOR, 1);
    amd_emit(selector, (amd_instruction){.op = op, .out = out, .in = {first, second, third}});
    return out;
}

void amd_add_64(const amd_selector *selector, amd_operand out, amd_operand left, amd_operand right)
{
    const gs_generation generation = selector->code->arch->generation;
    if (out.file == AMD_VECTOR && (generation == GS_CDNA3 || generation == GS_CDNA4)) {
        emit(selector, V_ADD_64, out, left, right);
        return;
    }
    amd_instruction add = {
        .op = out.file == AMD_SCALAR ? AMD_SCALAR_ADD_64 : AMD_VECTOR_ADD_64,
        .out = out,
        .in = {amd_part(left, 0, 1), amd_part(right, 0, 1), amd_part(left, 1, 1), amd_part(right, 1, 1)},
    };
    /* The carry takes the place of a scalar operand. */
    for (int i = 2; i < 4 && out.file == AMD_VECTOR; i++)
        if (add.in[i].file == AMD_SCALAR)
            add.in[i] = amd_in_file(selector, AMD_VECTOR, add.in[i]);
    amd_emit(selector, add);
}

static bool fits_32(const amd_selector *selector, gs_ref ref)
{
    return ref.kind == GS_REF_CONSTANT ? ref.bits <= UINT32_MAX : is_made_by(selector, ref, GS_OP_CONVERT);
}

static void multiply_64(const amd_selector *selector, amd_operand out, const gs_ref *factors)
{
    const bool is_scalar = out.file == AMD_SCALAR;
    const amd_opcode multiply = is_scalar ? S_MULTIPLY : V_MULTIPLY;
    const amd_operand in[] = {amd_operand_of(selector, factors[0]), amd_operand_of(selector, factors[1])};
    const amd_operand low[] = {amd_part(in[0], 0, 1), amd_part(in[1], 0, 1)};
    amd_operand high = amd_virtual(selector->code, out.file, 1);
    emit(selector, is_scalar ? S_MULTIPLY_HIGH : V_MULTIPLY_HIGH, high, low[0], low[1]);
    for (int i = 0; i < 2; i++)
        if (!fits_32(selector, factors[i]))
            high = amd_compute(selector, is_scalar ? S_ADD : V_ADD, high,
                               amd_compute(selector, multiply, amd_part(in[i], 1, 1), low[1 - i]));
    emit(selector, multiply, amd_part(out, 0, 1), low[0], low[1]);
    amd_move(selector, amd_part(out, 1, 1), high);
}

static amd_opcode multiply_add_opcode(const amd_selector *selector, const gs_instruction *instruction)
{
    const gs_atom_kind kind = selector->program->atom->kind;
    if (instruction->op == GS_OP_ATOM)
        return kind == GS_ATOM_MATRIX ? V_MATRIX : kind == GS_ATOM_DOT ? V_DOT : V_FMA_PACKED;
    if (instruction->out.type != GS_U32)
        return instruction->out.type == GS_F32 ? V_FMA_F32 : V_FMA_F64;
    const bool is_narrow = is_made_by(selector, instruction->in[0], GS_OP_UNPACK) &&
                           is_made_by(selector, instruction->in[1], GS_OP_UNPACK);
    return is_narrow ? V_FMA_I24 : AMD_DELETED;
}

static void multiply_add(const amd_selector *selector, const gs_instruction *instruction, amd_operand out,
                         const amd_operand *in)
{
    const amd_opcode op = multiply_add_opcode(selector, instruction);
    if (op == AMD_DELETED) {
        emit(selector, V_ADD, out, amd_compute(selector, V_MULTIPLY, in[0], in[1]), in[2]);
        return;
    }
    const amd_operand sum = amd_same(out, in[2]) ? out : amd_virtual(selector->code, out.file, out.count);
    if (!amd_same(sum, out))
        amd_move(selector, sum, in[2]);
    amd_emit(selector, (amd_instruction){.op = op, .out = sum, .in = {in[0], in[1], sum}});
    if (!amd_same(sum, out))
        amd_move(selector, out, sum);
}

static amd_operand permute(const amd_selector *selector, amd_operand low, amd_operand high, int digits)
{
    uint32_t bytes = 0;
    for (int i = 0; i < 4; i++)
        bytes |= ((uint32_t)digits >> 4 * i & 7) << 8 * i;
    return compute_3(selector, V_PERMUTE, low, high, amd_int(bytes));
}

static amd_operand unpack(const amd_selector *selector, amd_operand word, int byte)
{
    if (selector->program->input_type == GEMMSMITH_I8)
        return compute_3(selector, V_SIGNED_FIELD, word, amd_int(8 * (uint32_t)byte), amd_int(8));
    if (selector->program->input_type == GEMMSMITH_BF16)
        return byte == 0 ? amd_compute(selector, V_SHIFT_LEFT, word, amd_int(16))
                         : amd_compute(selector, V_AND, word, amd_int(0xffff0000));
    const amd_operand half = byte == 0 ? word : amd_compute(selector, V_SHIFT_RIGHT, word, amd_int(16));
    return amd_compute(selector, V_F16_TO_F32, half, (amd_operand){0});
}

/* To nearest, ties to even, in the high half. The carry could turn a NaN into a number. */
static amd_operand round_to_bf16(const amd_selector *selector, amd_operand value)
{
    const amd_operand odd = compute_3(selector, V_FIELD, value, amd_int(16), amd_int(1));
    const amd_operand is_nan = amd_compute_mask(selector, V_NOT_EQUAL_F32, value, value);
    const amd_operand rounded =
        amd_compute(selector, V_ADD, amd_compute(selector, V_ADD, value, odd), amd_int(BF16_HALF));
    return compute_3(selector, V_SELECT, is_nan, amd_compute(selector, V_OR, value, amd_int(QUIET_BIT)),
                     rounded);
}

static amd_operand pack(const amd_selector *selector, const amd_operand *in)
{
    const bool is_f16 = selector->program->input_type == GEMMSMITH_F16;
    if (!is_f16 && selector->code->arch->generation == GS_CDNA4)
        return amd_compute(selector, V_PACK_BF16, in[0], in[1]);
    amd_operand halves[2];
    for (int i = 0; i < 2; i++)
        halves[i] = is_f16 ? amd_compute(selector, V_F32_TO_F16, in[i], (amd_operand){0})
                           : round_to_bf16(selector, in[i]);
    if (amd_same(in[0], in[1]) && is_f16)
        return halves[0];
    return permute(selector, halves[0], halves[1], is_f16 ? LOW_HALVES : HIGH_HALVES);
}

static void convert(const amd_selector *selector, gs_scalar type, amd_operand out, amd_operand in)
{
    if (type == GS_F32 || type == GS_F64) {
        emit(selector, type == GS_F32 ? V_F64_TO_F32 : V_F32_TO_F64, out, in, (amd_operand){0});
        return;
    }
    amd_move(selector, amd_part(out, 0, 1), in);
    if (type == GS_U64)
        amd_move(selector, amd_part(out, 1, 1), amd_int(0));
}

static void flip(const amd_selector *selector, amd_operand out, const amd_operand *in)
{
    const int last = out.count - 1;
    amd_move(selector, amd_part(out, 0, last), in[0]);
    emit(selector, V_XOR, amd_part(out, last, 1), amd_part(in[0], last, 1), in[1]);
}

static void choose(const amd_selector *selector, const amd_condition *condition, amd_operand out,
                   const amd_operand *in)
{
    for (int i = 0; i < out.count; i++) {
        const amd_operand word = amd_part(out, i, 1), yes = amd_part(in[1], i, 1), no = amd_part(in[2], i, 1);
        if (out.file == AMD_VECTOR)
            amd_emit(selector,
                     (amd_instruction){.op = V_SELECT, .out = word, .in = {condition->mask, yes, no}});
        else
            amd_emit(selector, (amd_instruction){.op = AMD_CHOOSE,
                                                 .test = condition->test,
                                                 .out = word,
                                                 .in = {condition->left, condition->right, yes, no}});
    }
}

static void shuffle(const amd_selector *selector, amd_operand out, amd_operand in, int mask)
{
    const amd_operand lane = amd_compute(selector, V_XOR, amd_physical(AMD_V0, 1), amd_int((uint32_t)mask));
    const amd_operand address = amd_compute(selector, V_SHIFT_LEFT, lane, amd_int(2));
    for (int i = 0; i < out.count; i++)
        emit(selector, DS_FROM_LANE, amd_part(out, i, 1), address,
             amd_in_file(selector, AMD_VECTOR, amd_part(in, i, 1)));
}

/* The comparison is made again wherever it is wanted, so it keeps copies of operands that may change. */
static amd_condition compare_scalars(const amd_selector *selector, amd_opcode test, const amd_operand *in)
{
    amd_operand kept[2] = {in[0], in[1]};
    for (int i = 0; i < 2; i++)
        if (in[i].file == AMD_SCALAR)
            amd_move(selector, kept[i] = amd_virtual(selector->code, AMD_SCALAR, in[i].count), in[i]);
    const int words = amd_mask_words(selector);
    const amd_operand mask = amd_virtual(selector->code, AMD_SCALAR, words);
    amd_emit(selector, (amd_instruction){
                           .op = AMD_CHOOSE,
                           .test = test,
                           .out = mask,
                           .in = {kept[0], kept[1], amd_constant(UINT64_MAX, words), amd_constant(0, words)},
                       });
    return (amd_condition){.test = test, .left = kept[0], .right = kept[1], .mask = mask};
}

static amd_condition conjoin(const amd_selector *selector, amd_condition left, amd_condition right)
{
    if (left.test == AMD_DELETED && right.test != AMD_DELETED)
        return conjoin(selector, right, left);
    left.lanes = amd_both(selector, left.lanes, right.mask);
    left.mask = left.test == AMD_DELETED ? left.lanes : amd_both(selector, left.mask, right.mask);
    return left;
}

static bool select_condition(const amd_selector *selector, const gs_instruction *instruction,
                             const amd_operand *in)
{
    amd_value *const values = selector->values;
    amd_condition *const condition = &values[instruction->out.index].condition;
    if (instruction->op == GS_OP_AND) {
        *condition = conjoin(selector, values[instruction->in[0].index].condition,
                             values[instruction->in[1].index].condition);
        return true;
    }
    const amd_opcode op = simple_opcode(instruction->op, instruction->in[0].type,
                                        in[0].file < AMD_VECTOR && in[1].file < AMD_VECTOR);
    if (amd_opcodes[op].unit == AMD_SALU)
        *condition = compare_scalars(selector, op, in);
    else
        condition->mask = condition->lanes = amd_compute_mask(selector, op, in[0], in[1]);
    return op != AMD_DELETED;
}

bool amd_select_arithmetic(const amd_selector *selector, const gs_instruction *instruction)
{
    const gs_scalar type = instruction->out.type;
    amd_operand in[3];
    for (int i = 0; i < 3; i++)
        in[i] = amd_operand_of(selector, instruction->in[i]);
    if (type == GS_BOOL)
        return select_condition(selector, instruction, in);
    const amd_operand out = amd_operand_of(selector, instruction->out);
    const amd_opcode op = simple_opcode(instruction->op, type, out.file == AMD_SCALAR);
    if (op != AMD_DELETED) {
        emit(selector, op, out, in[0], in[1]);
        return true;
    }
    switch (instruction->op) {
    case GS_OP_MOVE:
    case GS_OP_BITS: amd_move(selector, out, in[0]); break;
    case GS_OP_FLIP: flip(selector, out, in); break;
    case GS_OP_ADD: amd_add_64(selector, out, in[0], in[1]); break;
    case GS_OP_MULTIPLY: multiply_64(selector, out, instruction->in); break;
    case GS_OP_MULTIPLY_ADD:
    case GS_OP_ATOM: multiply_add(selector, instruction, out, in); break;
    case GS_OP_SELECT:
        choose(selector, &selector->values[instruction->in[0].index].condition, out, in);
        break;
    case GS_OP_CONVERT: convert(selector, type, out, in[0]); break;
    case GS_OP_UNPACK: amd_move(selector, out, unpack(selector, in[0], instruction->immediate)); break;
    case GS_OP_PACK: amd_move(selector, out, pack(selector, in)); break;
    case GS_OP_PERMUTE:
        amd_move(selector, out, permute(selector, in[0], in[1], instruction->immediate));
        break;
    case GS_OP_SHUFFLE: shuffle(selector, out, in[0], instruction->immediate); break;
    default: return false;
    }
    return true;
}
