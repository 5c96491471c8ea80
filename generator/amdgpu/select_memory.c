/* With 32-bit offsets, memory is a buffer of 2^31 bytes at the base, which drops what lies outside it and
 * reads it as zeros. So a guard costs no branch: its scalar part empties the buffer, and its lanes move their
 * offsets past the end. Other accesses run with the guard's lanes alone switched on. */
#include "generator/amdgpu/select.h"

#define BUFFER_BYTES 0x80000000u

enum { BUFFER_REACH = 4096, GLOBAL_REACH = 2048, LDS_REACH = 65536 };

/* The descriptor's last word: a format of 32 bits, and on RDNA a range check of the offset alone. */
static uint32_t buffer_format(const gs_arch *arch)
{
    if (arch->generation >= GS_RDNA3)
        return 0x31004000;
    return amd_is_rdna(arch) ? 0x31014000 : 0x00020000;
}

void amd_describe_buffer(const amd_selector *selector, amd_operand address)
{
    amd_move(selector, amd_part(address, 3, 1), amd_int(buffer_format(selector->code->arch)));
}

bool amd_is_buffer_access(const gs_instruction *instruction)
{
    return (instruction->op == GS_OP_LOAD || instruction->op == GS_OP_STORE) &&
           instruction->in[GS_IN_OFFSET].type == GS_U32;
}

/* Leaves the access the part of its immediate that is under `reach`, and returns the rest. */
static uint32_t take_excess(amd_instruction *access, int reach)
{
    const int excess = access->immediate / reach * reach;
    access->immediate -= excess;
    return (uint32_t)excess;
}

static void address_buffer(const amd_selector *selector, const gs_instruction *instruction,
                           const amd_condition *guard, amd_instruction *access)
{
    const amd_operand descriptor = amd_part(amd_operand_of(selector, instruction->in[GS_IN_BASE]), 0, 4);
    const amd_operand size = amd_part(descriptor, 2, 1), whole = amd_int(BUFFER_BYTES);
    if (guard->test == AMD_DELETED)
        amd_move(selector, size, whole);
    else
        amd_emit(selector, (amd_instruction){.op = AMD_CHOOSE,
                                             .test = guard->test,
                                             .out = size,
                                             .in = {guard->left, guard->right, whole, amd_int(0)}});

    amd_operand offset =
        amd_in_file(selector, AMD_VECTOR, amd_operand_of(selector, instruction->in[GS_IN_OFFSET]));
    if (guard->lanes.file != AMD_NOTHING) {
        const amd_operand guarded = amd_virtual(selector->code, AMD_VECTOR, 1);
        amd_emit(selector,
                 (amd_instruction){.op = V_SELECT, .out = guarded, .in = {guard->lanes, offset, whole}});
        offset = guarded;
    }
    amd_operand skip = amd_operand_of(selector, instruction->in[GS_IN_SKIP]);
    const uint32_t excess = take_excess(access, BUFFER_REACH);
    if (excess != 0)
        skip = amd_compute(selector, S_ADD, skip, amd_int(excess));
    access->op = instruction->op == GS_OP_LOAD ? BUFFER_LOAD : BUFFER_STORE;
    access->in[0] = offset;
    access->in[1] = descriptor;
    if (!amd_same(skip, amd_int(0)))
        access->in[3] = amd_in_file(selector, AMD_SCALAR, skip);
}

static amd_operand sum_64(const amd_selector *selector, amd_operand left, amd_operand right)
{
    if (amd_same(right, amd_constant(0, 2)))
        return left;
    const amd_operand sum = amd_virtual(selector->code, MAX(left.file, right.file), 2);
    amd_add_64(selector, sum, left, right);
    return sum;
}

static void address_globally(const amd_selector *selector, const gs_instruction *instruction,
                             amd_instruction *access)
{
    const uint32_t excess =
        take_excess(access, selector->code->arch->generation == GS_GCN3 ? 1 : GLOBAL_REACH);
    amd_operand address = amd_operand_of(selector, instruction->in[GS_IN_BASE]);
    address = sum_64(selector, address, amd_operand_of(selector, instruction->in[GS_IN_SKIP]));
    address = sum_64(selector, address, amd_operand_of(selector, instruction->in[GS_IN_OFFSET]));
    access->op = instruction->op == GS_OP_LOAD ? GLOBAL_LOAD : GLOBAL_STORE;
    access->in[0] = amd_in_file(selector, AMD_VECTOR, sum_64(selector, address, amd_constant(excess, 2)));
    if (instruction->op == GS_OP_LOAD && instruction->guard.kind != GS_REF_NONE)
        access->in[2] = access->out;
}

static void address_lds(const amd_selector *selector, const gs_instruction *instruction,
                        amd_instruction *access)
{
    const amd_operand address = amd_operand_of(selector, instruction->in[GS_IN_LDS]);
    const uint32_t excess = take_excess(access, LDS_REACH);
    access->op = instruction->op == GS_OP_LDS_READ ? DS_READ : DS_WRITE;
    access->in[0] = excess == 0 ? amd_in_file(selector, AMD_VECTOR, address)
                                : amd_compute(selector, V_ADD, address, amd_int(excess));
}

void amd_select_memory(const amd_selector *selector, const gs_instruction *instruction)
{
    const bool is_guarded = instruction->guard.kind != GS_REF_NONE;
    const amd_condition guard =
        is_guarded ? selector->values[instruction->guard.index].condition : (amd_condition){0};
    amd_instruction access = {.out = amd_operand_of(selector, instruction->out),
                              .immediate = instruction->immediate,
                              .bytes = instruction->bytes};
    if (access.out.file == AMD_NOTHING)
        access.in[2] =
            amd_in_file(selector, AMD_VECTOR, amd_operand_of(selector, instruction->in[GS_IN_DATA]));

    if (amd_is_buffer_access(instruction))
        address_buffer(selector, instruction, &guard, &access);
    else if (instruction->op == GS_OP_LOAD || instruction->op == GS_OP_STORE)
        address_globally(selector, instruction, &access);
    else
        address_lds(selector, instruction, &access);
    if (is_guarded && !amd_is_buffer_access(instruction))
        access.in[AMD_GUARD] = amd_both(selector, selector->active, guard.mask);
    amd_emit(selector, access);
}
