/* Value numbering. Each word holds a number for its contents, so a register that is written again simply
 * stops matching. */
#include <string.h>

#include "generator/amdgpu/passes.h"

enum { REMEMBERED = 1024, KEY_INPUTS = 4 };

typedef uint64_t number; /* under 2^32: that constant */

typedef struct expression {
    uint64_t operation;
    number inputs[KEY_INPUTS][2];
} expression;

typedef struct result {
    expression of;
    amd_operand holder;
    number first; /* the words' numbers count up from this */
    int last_wanted;
} result;

typedef struct numbering {
    amd_code *code;
    number *numbers;
    int *sources; /* the word that each one was last moved from */
    result *results;
    number next;
    int reach;
} numbering;

static number number_of(const numbering *state, amd_operand operand, int index)
{
    return operand.file == AMD_CONSTANT ? amd_part(operand, index, 1).bits
                                        : state->numbers[operand.word + index];
}

static void renumber(numbering *state, amd_operand operand)
{
    AMD_EACH_WORD (word, operand)
        state->numbers[word] = state->next++;
}

static bool holds(const numbering *state, amd_operand operand, number first)
{
    AMD_EACH_WORD (word, operand)
        if (state->numbers[word] != first++)
            return false;
    return true;
}

/* The register that `operand` is a copy of, if there still is one that can stand in for it. */
static amd_operand original_of(const numbering *state, amd_operand operand)
{
    if (amd_words(operand) == 0 || operand.count > 2)
        return operand;
    const int first = state->sources[operand.word];
    const amd_operand owner = amd_owner(state->code, first);
    if (owner.file != operand.file || (first - owner.word) % operand.count != 0 ||
        first + operand.count > owner.word + owner.count)
        return operand;
    for (int i = 0; i < operand.count; i++)
        if (state->numbers[first + i] != state->numbers[operand.word + i])
            return operand;
    return amd_part(owner, first - owner.word, operand.count);
}

static void note_move(numbering *state, amd_instruction *move)
{
    for (int i = 0; i < move->out.count; i++) {
        state->numbers[move->out.word + i] = number_of(state, move->in[0], i);
        state->sources[move->out.word + i] =
            move->in[0].file == move->out.file ? move->in[0].word + i : move->out.word + i;
    }
}

static expression expression_of(const numbering *state, const amd_instruction *instruction)
{
    expression key = {.operation = (uint64_t)instruction->op << 24 | (uint64_t)instruction->test << 16 |
                                   (uint64_t)instruction->out.file << 8 | (uint64_t)instruction->out.count};
    for (int i = 0; i < KEY_INPUTS; i++)
        for (int j = 0; j < instruction->in[i].count; j++)
            key.inputs[i][j] = number_of(state, instruction->in[i], j) + 1;
    return key;
}

static result *slot_of(const numbering *state, const expression *key)
{
    uint64_t hash = key->operation;
    for (int i = 0; i < KEY_INPUTS; i++)
        hash = (hash * GS_HASH_MULTIPLIER + key->inputs[i][0]) ^ key->inputs[i][1] << 17;
    return &state->results[(hash * GS_HASH_MULTIPLIER >> 32) % REMEMBERED];
}

static void reuse(numbering *state, amd_instruction *instruction, int position)
{
    const expression key = expression_of(state, instruction);
    result *const known = slot_of(state, &key);
    const bool is_move = instruction->op == AMD_MOVE, is_known = memcmp(&known->of, &key, sizeof key) == 0;
    const number first = is_move    ? number_of(state, instruction->in[0], 0)
                         : is_known ? known->first
                                    : state->next;
    if (holds(state, instruction->out, first)) {
        instruction->op = AMD_DELETED;
        return;
    }
    /* Only a lone word can give way to its twin: the words of a larger register have their places to fill. */
    const bool is_whole = amd_same(instruction->out, amd_owner(state->code, instruction->out.word));
    if (is_move && (!is_whole || instruction->in[0].file == instruction->out.file)) {
        note_move(state, instruction);
    } else if (is_known && holds(state, known->holder, first) &&
               position - known->last_wanted <= state->reach) {
        *instruction = (amd_instruction){.op = AMD_MOVE, .out = instruction->out, .in = {known->holder}};
        known->last_wanted = position;
        note_move(state, instruction);
    } else {
        *known = (result){key, instruction->out, first, position};
        for (int i = 0; i < instruction->out.count; i++) {
            state->numbers[instruction->out.word + i] = first + (number)i;
            state->sources[instruction->out.word + i] = instruction->out.word + i;
        }
        state->next += (number)instruction->out.count;
    }
}

/* What a block writes is unknown at the top of a loop, and after a block that may have been skipped. */
static void forget_block(numbering *state, int index)
{
    const int other = amd_other_end(state->code->instructions, index);
    for (int i = MIN(index, other); i < MAX(index, other); i++)
        if (amd_at(state->code->instructions, i)->op != AMD_DELETED)
            renumber(state, amd_at(state->code->instructions, i)->out);
}

void amd_number_values(amd_code *code, int reach)
{
    g_autofree number *numbers = g_new(number, code->owners->len);
    g_autofree int *sources = g_new(int, code->owners->len);
    g_autofree result *results = g_new0(result, REMEMBERED);
    numbering state = {code, numbers, sources, results, 1ULL << 32, reach};
    for (int word = 0; word < amd_length(code->owners); word++) {
        numbers[word] = state.next++;
        sources[word] = word;
    }
    for (int i = 0; i < amd_length(code->instructions); i++) {
        amd_instruction *const instruction = amd_at(code->instructions, i);
        for (int j = 0; j < AMD_INPUTS; j++)
            if (!amd_overlap(instruction->in[j], instruction->out))
                instruction->in[j] = original_of(&state, instruction->in[j]);
        if (instruction->op == AMD_LOOP || instruction->op == AMD_END_IF)
            forget_block(&state, i);
        else if (amd_runs_on(instruction, AMD_SALU | AMD_VALU) && !amd_has(instruction, AMD_TIED))
            reuse(&state, instruction, i);
        else
            renumber(&state, instruction->out);
    }
    amd_drop_deleted(code);
}
