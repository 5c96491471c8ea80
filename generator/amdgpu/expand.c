/* Expansion knows what SCC and EXEC hold, and sets them only when they must change. */
#include "generator/amdgpu/passes.h"

typedef struct expander {
    amd_code *code;
    amd_instruction compared; /* whose result is in SCC */
    amd_operand lanes;        /* what EXEC is a copy of */
    amd_operand block_lanes[AMD_MAX_NESTING + 1];
    int depth;
} expander;

static void put(expander *state, amd_instruction instruction)
{
    const amd_instruction *const compared = &state->compared;
    if ((amd_runs_on(&instruction, AMD_SALU) && !amd_has(&instruction, AMD_KEEPS_SCC)) ||
        amd_has(&instruction, AMD_OPENS | AMD_CLOSES) || amd_overlap(instruction.out, compared->in[0]) ||
        amd_overlap(instruction.out, compared->in[1]))
        state->compared.op = AMD_DELETED;
    if (amd_overlap(instruction.out, state->lanes))
        state->lanes = (amd_operand){0};
    amd_append(state->code, instruction);
}

static void compare(expander *state, const amd_instruction *user)
{
    const amd_instruction wanted = {.op = user->test, .in = {user->in[0], user->in[1]}};
    if (state->compared.op == wanted.op && amd_same(state->compared.in[0], wanted.in[0]) &&
        amd_same(state->compared.in[1], wanted.in[1]))
        return;
    put(state, wanted);
    state->compared = wanted;
}

static void set_lanes(expander *state, amd_operand lanes)
{
    if (!amd_same(state->lanes, lanes))
        put(state,
            (amd_instruction){.op = S_MOVE, .out = amd_physical(AMD_EXEC, lanes.count), .in = {lanes}});
    state->lanes = lanes;
}

static void move(expander *state, amd_operand to, amd_operand from)
{
    if (amd_same(to, from))
        return;
    if (to.file == AMD_SCALAR) {
        put(state, (amd_instruction){.op = S_MOVE, .out = to, .in = {from}});
        return;
    }
    set_lanes(state, state->block_lanes[state->depth]);
    const amd_opcode op = to.file == AMD_ACCUMULATOR     ? V_TO_ACCUMULATOR
                          : from.file == AMD_ACCUMULATOR ? V_FROM_ACCUMULATOR
                                                         : V_MOVE;
    const bool goes_down = from.file == to.file && from.word < to.word;
    for (int i = 0; i < to.count; i++) {
        const int part = goes_down ? to.count - 1 - i : i;
        put(state,
            (amd_instruction){.op = op, .out = amd_part(to, part, 1), .in = {amd_part(from, part, 1)}});
    }
}

static void add_64(expander *state, const amd_instruction *add)
{
    const bool is_scalar = add->op == AMD_SCALAR_ADD_64;
    const amd_operand carry =
        is_scalar ? (amd_operand){0} : amd_physical(AMD_VCC, state->block_lanes[0].count);
    put(state, (amd_instruction){.op = is_scalar ? S_ADD : V_ADD_LOW,
                                 .out = amd_part(add->out, 0, 1),
                                 .in = {add->in[0], add->in[1]}});
    put(state, (amd_instruction){.op = is_scalar ? S_ADD_CARRY : V_ADD_CARRY,
                                 .out = amd_part(add->out, 1, 1),
                                 .in = {add->in[2], add->in[3], carry}});
}

static void expand_one(expander *state, amd_instruction instruction)
{
    if (amd_has(&instruction, AMD_OPENS)) {
        state->block_lanes[state->depth + 1] =
            instruction.op == AMD_IF_LANES ? instruction.in[0] : state->block_lanes[state->depth];
        state->depth++;
    }
    if (instruction.in[AMD_GUARD].file != AMD_NOTHING)
        set_lanes(state, instruction.in[AMD_GUARD]);
    else if (!amd_runs_on(&instruction, AMD_SALU))
        set_lanes(state, state->block_lanes[state->depth]);
    instruction.in[AMD_GUARD] = (amd_operand){0};
    state->depth -= amd_has(&instruction, AMD_CLOSES);
    if (instruction.test != AMD_DELETED)
        compare(state, &instruction);

    if (instruction.op == AMD_MOVE)
        move(state, instruction.out, instruction.in[0]);
    else if (instruction.op == AMD_CHOOSE)
        put(state, (amd_instruction){
                       .op = S_SELECT, .out = instruction.out, .in = {instruction.in[2], instruction.in[3]}});
    else if (instruction.op == AMD_SCALAR_ADD_64 || instruction.op == AMD_VECTOR_ADD_64)
        add_64(state, &instruction);
    else if (amd_has(&instruction, AMD_OPENS | AMD_CLOSES))
        put(state, (amd_instruction){.op = instruction.op, .immediate = instruction.immediate});
    else
        put(state, instruction);
}

void amd_expand(amd_code *code)
{
    /* Workgroups are whole waves, so a kernel starts with every lane. */
    const amd_operand all = amd_constant(UINT64_MAX, (int)code->arch->wave / 32);
    expander state = {.code = code, .lanes = all, .block_lanes = {all}};
    g_autoptr(GArray) old = amd_take_instructions(code);
    for (int i = 0; i < amd_length(old); i++)
        expand_one(&state, *amd_at(old, i));
}
