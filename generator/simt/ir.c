#include "generator/simt/ir.h"

void gs_program_init(gs_program *program, gemmsmith_type input_type, const gs_atom *atom)
{
    *program = (gs_program){
        .registers = g_array_new(FALSE, FALSE, sizeof(gs_register)),
        .instructions = g_array_new(FALSE, FALSE, sizeof(gs_instruction)),
        .atom = atom,
        .input_type = input_type,
    };
}

void gs_program_clear(gs_program *program)
{
    g_array_unref(program->registers);
    g_array_unref(program->instructions);
}

gs_scalar gs_scalar_of(gemmsmith_type type)
{
    if (gs_type_part(type) == GEMMSMITH_F64)
        return GS_F64;
    return gs_type_part(type) == GEMMSMITH_F32 ? GS_F32 : GS_U32;
}

int gs_scalar_bytes(gs_scalar type)
{
    return type == GS_U64 || type == GS_F64 ? 8 : 4;
}

gs_ref gs_constant(gs_scalar type, uint64_t bits)
{
    return (gs_ref){
        .kind = GS_REF_CONSTANT, .type = type, .count = 1, .bits = type == GS_U32 ? (uint32_t)bits : bits};
}

gs_ref gs_int(int value)
{
    return gs_constant(GS_U32, (uint32_t)value);
}

gs_ref gs_real(gs_scalar type, double value)
{
    const union {
        double real;
        uint64_t bits;
    } wide = {value};
    const union {
        float real;
        uint32_t bits;
    } narrow = {(float)value};
    return gs_constant(type, type == GS_F64 ? wide.bits : narrow.bits);
}

gs_ref gs_part(gs_ref vector, int first, int count)
{
    g_assert(vector.kind == GS_REF_REGISTER && first + count <= vector.count);
    vector.first += first;
    vector.count = count;
    return vector;
}

bool gs_is_uniform(const gs_program *program, gs_ref value)
{
    return value.kind != GS_REF_REGISTER ||
           g_array_index(program->registers, gs_register, value.index).uniform;
}

static gs_ref new_register(gs_program *program, gs_register entry)
{
    g_array_append_val(program->registers, entry);
    return (gs_ref){.kind = GS_REF_REGISTER,
                    .type = entry.type,
                    .index = (int)program->registers->len - 1,
                    .count = entry.count};
}

gs_ref gs_variable(gs_program *program, gs_scalar type, int count)
{
    return new_register(program, (gs_register){type, count, false});
}

gs_ref gs_counter(gs_program *program, gs_ref value)
{
    return gs_unary(program, GS_OP_MOVE, value.type, value);
}

gs_ref gs_own_copy(gs_program *program, gs_ref value)
{
    const gs_ref copy = gs_variable(program, value.type, 1);
    gs_assign(program, copy, value);
    return copy;
}

gs_ref gs_vector(gs_program *program, const gs_ref *scalars, int count)
{
    gs_ref vector = scalars[0];
    bool is_whole = true;
    for (int i = 0; i < count; i++)
        is_whole &= scalars[i].kind == GS_REF_REGISTER && scalars[i].index == vector.index &&
                    scalars[i].first == vector.first + i;
    vector.count = count;
    if (is_whole)
        return vector;
    vector = gs_variable(program, vector.type, count);
    for (int i = 0; i < count; i++)
        gs_assign(program, gs_part(vector, i, 1), scalars[i]);
    return vector;
}

void gs_emit(gs_program *program, gs_instruction instruction)
{
    g_array_append_val(program->instructions, instruction);
}

void gs_mark(gs_program *program, gs_op op, gs_ref condition)
{
    gs_emit(program, (gs_instruction){.op = op, .in = {condition}});
}

void gs_assign(gs_program *program, gs_ref to, gs_ref from)
{
    gs_emit(program, (gs_instruction){.op = GS_OP_MOVE, .out = to, .in = {from}});
}

void gs_zero(gs_program *program, gs_ref vector)
{
    for (int i = 0; i < vector.count; i++)
        gs_assign(program, gs_part(vector, i, 1), gs_constant(vector.type, 0));
}

void gs_update(gs_program *program, gs_op op, gs_ref to, gs_ref value)
{
    gs_emit(program, (gs_instruction){.op = op, .out = to, .in = {to, value}});
}

gs_ref gs_compute(gs_program *program, gs_scalar type, gs_instruction instruction)
{
    bool uniform = instruction.op != GS_OP_THREAD;
    for (int i = 0; i < GS_IN_COUNT; i++)
        uniform &= gs_is_uniform(program, instruction.in[i]);
    instruction.out = new_register(program, (gs_register){type, 1, uniform});
    gs_emit(program, instruction);
    return instruction.out;
}

static bool is_integer(gs_ref value, uint64_t bits)
{
    return value.kind == GS_REF_CONSTANT && (value.type == GS_U32 || value.type == GS_U64) &&
           value.bits == bits;
}

gs_ref gs_binary(gs_program *program, gs_op op, gs_ref left, gs_ref right)
{
    const bool keeps_left = op == GS_OP_ADD || op == GS_OP_SUBTRACT || op == GS_OP_XOR ||
                            op == GS_OP_SHIFT_LEFT || op == GS_OP_SHIFT_RIGHT || op == GS_OP_FLIP;
    const bool keeps_zero =
        op == GS_OP_MULTIPLY || op == GS_OP_MINIMUM || op == GS_OP_SHIFT_LEFT || op == GS_OP_SHIFT_RIGHT;
    if ((keeps_left && is_integer(right, 0)) || (keeps_zero && is_integer(left, 0)))
        return left;
    const bool compares = op == GS_OP_LESS || op == GS_OP_EQUAL || op == GS_OP_NOT_EQUAL;
    return gs_compute(program, compares ? GS_BOOL : left.type,
                      (gs_instruction){.op = op, .in = {left, right}});
}

gs_ref gs_unary(gs_program *program, gs_op op, gs_scalar type, gs_ref value)
{
    return gs_compute(program, type, (gs_instruction){.op = op, .in = {value}});
}

gs_ref gs_multiply_add(gs_program *program, gs_ref left, gs_ref right, gs_ref addend)
{
    return gs_compute(program, left.type,
                      (gs_instruction){.op = GS_OP_MULTIPLY_ADD, .in = {left, right, addend}});
}

gs_ref gs_negate(gs_program *program, gs_ref real)
{
    return gs_binary(program, GS_OP_FLIP, real, gs_constant(GS_U32, GS_SIGN_BIT));
}

gs_ref gs_is_nonzero(gs_program *program, gs_ref value)
{
    return gs_binary(program, GS_OP_NOT_EQUAL, value, gs_constant(value.type, 0));
}

gs_ref gs_add(gs_program *program, gs_ref left, gs_ref right)
{
    if (left.kind == GS_REF_CONSTANT && right.kind == GS_REF_CONSTANT)
        return gs_constant(left.type, left.bits + right.bits);
    return is_integer(left, 0) ? right : gs_binary(program, GS_OP_ADD, left, right);
}

gs_ref gs_multiply(gs_program *program, gs_ref left, gs_ref right)
{
    if (left.kind == GS_REF_CONSTANT && right.kind == GS_REF_CONSTANT)
        return gs_constant(left.type, left.bits * right.bits);
    const gs_ref value = left.kind == GS_REF_CONSTANT ? right : left;
    const gs_ref factor = left.kind == GS_REF_CONSTANT ? left : right;
    if (is_integer(factor, 0))
        return factor;
    const int shift = __builtin_ctzll(factor.bits | 1ULL << 63);
    if (is_integer(factor, 1ULL << shift))
        return gs_binary(program, GS_OP_SHIFT_LEFT, value, gs_int(shift));
    return gs_binary(program, GS_OP_MULTIPLY, value, factor);
}

gs_ref gs_scale(gs_program *program, gs_ref value, int factor)
{
    return gs_multiply(program, value, gs_constant(value.type, (uint64_t)factor));
}

gs_ref gs_select_value(gs_program *program, gs_ref condition, gs_ref if_true, gs_ref if_false)
{
    return gs_compute(program, if_true.type,
                      (gs_instruction){.op = GS_OP_SELECT, .in = {condition, if_true, if_false}});
}

gs_ref gs_convert(gs_program *program, gs_scalar type, gs_ref value)
{
    if (value.type == type)
        return value;
    if (value.kind == GS_REF_CONSTANT)
        return gs_constant(type, value.bits);
    return gs_unary(program, GS_OP_CONVERT, type, value);
}

gs_ref gs_both(gs_program *program, gs_ref left, gs_ref right)
{
    if (left.kind == GS_REF_NONE || right.kind == GS_REF_NONE)
        return left.kind == GS_REF_NONE ? right : left;
    return gs_binary(program, GS_OP_AND, left, right);
}
