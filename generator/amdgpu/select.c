/* Selection: where the program's registers live, its inputs, and its control flow. */
#include "generator/amdgpu/select.h"

#include "kernels/kernel_args.h"

enum {
    BLOCK_WORDS = 4,
    BLOCK_BYTES = 4 * BLOCK_WORDS,
    EARLY_BYTES = offsetof(gs_kernel_args, array_a),
    ARGUMENT_BLOCKS = (EARLY_BYTES + BLOCK_BYTES - 1) / BLOCK_BYTES,
    MANY_SUMS = 128 /* this many words go to accumulators, to leave room for the operands */
};

typedef struct block {
    amd_operand outer; /* the lanes that were active before it */
    int label;
} block;

typedef struct walk {
    amd_selector selector;
    amd_operand arguments[ARGUMENT_BLOCKS];
    block blocks[AMD_MAX_NESTING];
    int depth, labels;
} walk;

static int words_of(const gs_program *program, int index)
{
    const gs_register *const entry = &g_array_index(program->registers, gs_register, index);
    return entry->count * gs_scalar_bytes(entry->type) / 4;
}

static void survey(amd_selector *selector)
{
    const gs_program *const program = selector->program;
    int sum_words = 0;
    for (guint i = 0; i < program->instructions->len; i++) {
        const gs_instruction *const instruction = &g_array_index(program->instructions, gs_instruction, i);
        if (amd_is_buffer_access(instruction))
            selector->values[instruction->in[GS_IN_BASE].index].is_buffer = true;
        if (instruction->out.kind != GS_REF_REGISTER)
            continue;
        amd_value *const value = &selector->values[instruction->out.index];
        value->definition = value->writes++ == 0 ? instruction : NULL;
        if (instruction->op == GS_OP_ATOM && program->atom->kind == GS_ATOM_MATRIX && !value->is_matrix_sum) {
            value->is_matrix_sum = true;
            sum_words += words_of(program, instruction->out.index);
        }
    }
    const gs_arch *const arch = selector->code->arch;
    selector->uses_accumulators =
        arch->generation == GS_CDNA1 || (amd_has_unified_file(arch) && sum_words >= MANY_SUMS);
}

/* The scalar unit has no floating point and no LDS. */
static bool has_scalar_form(const amd_selector *selector, const gs_instruction *instruction)
{
    for (const gs_ref *input = instruction->in; input < instruction->in + GS_IN_COUNT; input++) {
        const amd_value *const value =
            input->kind == GS_REF_REGISTER ? &selector->values[input->index] : NULL;
        if (value != NULL && (value->place.file > AMD_SCALAR || value->condition.lanes.file != AMD_NOTHING))
            return false;
    }
    switch (instruction->op) {
    case GS_OP_ARGUMENT:
    case GS_OP_LOAD_UNIFORM:
    case GS_OP_MOVE:
    case GS_OP_SELECT: return true;
    case GS_OP_UNPACK:
    case GS_OP_PACK:
    case GS_OP_PERMUTE:
    case GS_OP_SHUFFLE:
    case GS_OP_MULTIPLY_ADD:
    case GS_OP_LOAD:
    case GS_OP_LDS_READ: return false;
    default: return instruction->out.type == GS_U32 || instruction->out.type == GS_U64;
    }
}

static void place_output(const amd_selector *selector, const gs_instruction *instruction)
{
    if (instruction->out.kind != GS_REF_REGISTER || instruction->out.type == GS_BOOL)
        return;
    amd_value *const value = &selector->values[instruction->out.index];
    if (value->place.file != AMD_NOTHING)
        return;
    amd_file file = value->is_matrix_sum && selector->uses_accumulators ? AMD_ACCUMULATOR : AMD_VECTOR;
    if (gs_is_uniform(selector->program, instruction->out) && has_scalar_form(selector, instruction))
        file = AMD_SCALAR;
    value->place = amd_virtual(selector->code, file,
                               value->is_buffer ? 4 : words_of(selector->program, instruction->out.index));
    if (value->is_buffer)
        amd_describe_buffer(selector, value->place);
}

static void load_scalars(amd_code *code, amd_operand out, amd_operand address, int offset)
{
    amd_append(code,
               (amd_instruction){
                   .op = S_LOAD, .out = out, .in = {address}, .immediate = offset, .bytes = 4 * out.count});
}

/* All at once, so that they are waited for once. The loads that nothing reads are removed as dead. */
static void load_arguments(walk *at)
{
    amd_code *const code = at->selector.code;
    for (int i = 0; i < ARGUMENT_BLOCKS; i++) {
        at->arguments[i] = amd_virtual(code, AMD_SCALAR, BLOCK_WORDS);
        load_scalars(code, at->arguments[i], amd_physical(0, 2), i * BLOCK_BYTES);
    }
}

/* These are loaded where they are used, to take no registers from plain calls. */
static bool is_rare_argument(const gs_instruction *instruction)
{
    return instruction->op == GS_OP_ARGUMENT && (instruction->immediate >= EARLY_BYTES ||
                                                 instruction->immediate == offsetof(gs_kernel_args, bias));
}

static amd_operand input_of(const walk *at, const gs_instruction *instruction)
{
    const gs_arch *const arch = at->selector.code->arch;
    if (instruction->op == GS_OP_THREAD)
        return amd_physical(AMD_V0, 1);
    if (instruction->op == GS_OP_GROUP)
        return amd_physical(arch->generation == GS_RDNA4 ? AMD_TTMP9 : amd_user_scalars(arch), 1);
    return amd_part(at->arguments[instruction->immediate / BLOCK_BYTES],
                    instruction->immediate % BLOCK_BYTES / 4, gs_scalar_bytes(instruction->out.type) / 4);
}

/* A branch on a condition that is the same in every lane. */
static amd_instruction branch_on(amd_opcode op, const amd_condition *condition)
{
    if (condition->lanes.file == AMD_NOTHING)
        return (amd_instruction){
            .op = op, .test = condition->test, .in = {condition->left, condition->right}};
    return (amd_instruction){
        .op = op, .test = S_NOT_EQUAL, .in = {condition->mask, amd_constant(0, condition->mask.count)}};
}

static void open_block(walk *at, const gs_instruction *instruction)
{
    amd_selector *const selector = &at->selector;
    g_assert(at->depth < AMD_MAX_NESTING);
    at->blocks[at->depth++] = (block){selector->active, ++at->labels};
    amd_instruction start = {.op = AMD_LOOP};
    if (instruction->op == GS_OP_IF) {
        const amd_condition *const condition = &selector->values[instruction->in[0].index].condition;
        if (gs_is_uniform(selector->program, instruction->in[0])) {
            start = branch_on(AMD_IF, condition);
        } else {
            selector->active = amd_both(selector, selector->active, condition->mask);
            start = (amd_instruction){.op = AMD_IF_LANES, .in = {selector->active}};
        }
    }
    start.immediate = at->labels;
    amd_emit(selector, start);
}

static void close_block(walk *at, const gs_instruction *instruction)
{
    amd_selector *const selector = &at->selector;
    const block closed = at->blocks[--at->depth];
    /* The block's lanes stay live to its end, for guards to return to. */
    amd_instruction end = {.op = AMD_END_IF, .in = {selector->active}};
    if (instruction->op == GS_OP_END_LOOP)
        end = branch_on(AMD_END_LOOP, &selector->values[instruction->in[0].index].condition);
    end.immediate = closed.label;
    amd_emit(selector, end);
    selector->active = closed.outer;
}

static bool select_one(walk *at, const gs_instruction *instruction)
{
    const amd_selector *const selector = &at->selector;
    place_output(selector, instruction);
    switch (instruction->op) {
    case GS_OP_ARGUMENT:
    case GS_OP_THREAD:
    case GS_OP_GROUP:
        if (is_rare_argument(instruction))
            load_scalars(selector->code, amd_operand_of(selector, instruction->out), amd_physical(0, 2),
                         instruction->immediate);
        else
            amd_move(selector, amd_operand_of(selector, instruction->out), input_of(at, instruction));
        break;
    case GS_OP_LOAD_UNIFORM:
        load_scalars(selector->code, amd_operand_of(selector, instruction->out),
                     amd_operand_of(selector, instruction->in[0]), instruction->immediate);
        break;
    case GS_OP_EXIT: amd_append(selector->code, (amd_instruction){.op = S_END}); break;
    case GS_OP_LOAD:
    case GS_OP_STORE:
    case GS_OP_LDS_READ:
    case GS_OP_LDS_WRITE: amd_select_memory(selector, instruction); break;
    case GS_OP_BARRIER: amd_append(selector->code, (amd_instruction){.op = S_BARRIER}); break;
    case GS_OP_AWAIT_GRID:
    case GS_OP_ADMIT_GRID: break;
    case GS_OP_IF:
    case GS_OP_LOOP: open_block(at, instruction); break;
    case GS_OP_END_IF:
    case GS_OP_END_LOOP: close_block(at, instruction); break;
    default: return instruction->out.kind == GS_REF_REGISTER && amd_select_arithmetic(selector, instruction);
    }
    return true;
}

bool amd_select(amd_code *code, const gs_program *program, gs_rejection *rejection)
{
    g_autofree amd_value *values = g_new0(amd_value, program->registers->len);
    walk at = {.selector = {.code = code, .program = program, .values = values}};
    survey(&at.selector);
    load_arguments(&at);
    /* gfx8 checks LDS addresses against M0. */
    if (code->arch->generation == GS_GCN3)
        amd_move(&at.selector, amd_physical(AMD_M0, 1), amd_int(UINT32_MAX));
    for (guint i = 0; i < program->instructions->len; i++) {
        const gs_instruction *const instruction = &g_array_index(program->instructions, gs_instruction, i);
        if (!select_one(&at, instruction))
            return gs_reject(rejection, "assembly", "operation %d has no AMDGPU form", instruction->op);
    }
    amd_append(code, (amd_instruction){.op = S_END});
    return true;
}
