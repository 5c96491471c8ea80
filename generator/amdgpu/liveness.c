#include "generator/amdgpu/liveness.h"

#include "generator/amdgpu/passes.h"

enum { DEAD = -1 };

static void add_range(amd_liveness *liveness, int word, int first, int last)
{
    const amd_range range = {first, last, liveness->heads[word]};
    liveness->heads[word] = amd_length(liveness->ranges);
    g_array_append_val(liveness->ranges, range);
}

/* What the loop reads before it has surely written it is live until its end. */
static void carry_around(const amd_code *code, int end, int *until)
{
    g_autofree bool *is_written = g_new0(bool, code->owners->len);
    for (int i = amd_other_end(code->instructions, end) + 1, depth = 0; i <= end; i++) {
        const amd_instruction *const instruction = amd_at(code->instructions, i);
        depth += amd_has(instruction, AMD_OPENS) - amd_has(instruction, AMD_CLOSES);
        AMD_EACH_READ (word, instruction)
            if (!is_written[word])
                until[word] = MAX(until[word], 2 * end + 1);
        AMD_EACH_WORD (word, instruction->out)
            is_written[word] |= depth == 0;
    }
}

static bool is_dead(const amd_instruction *instruction, const int *until)
{
    AMD_EACH_WORD (word, instruction->out)
        if (until[word] != DEAD || word < AMD_PHYSICAL_WORDS)
            return false;
    return amd_words(instruction->out) > 0;
}

amd_liveness amd_find_liveness(amd_code *code)
{
    amd_liveness liveness = {g_array_new(FALSE, TRUE, sizeof(amd_range)), g_new0(int, code->owners->len)};
    g_array_set_size(liveness.ranges, 1);
    g_autofree int *until = g_new(int, code->owners->len);
    for (int word = 0; word < amd_length(code->owners); word++)
        until[word] = DEAD;

    /* A write in a block that may be skipped does not start the life of what is read after the block. */
    int block_ends[AMD_MAX_NESTING + 1] = {G_MAXINT}, depth = 0;
    for (int i = amd_length(code->instructions) - 1; i >= 0; i--) {
        amd_instruction *const instruction = amd_at(code->instructions, i);
        if (instruction->op == AMD_END_LOOP)
            carry_around(code, i, until);
        else if (instruction->op == AMD_END_IF)
            block_ends[++depth] = 2 * i + 1;
        else if (instruction->op == AMD_IF || instruction->op == AMD_IF_LANES)
            depth--;
        if (is_dead(instruction, until)) {
            *instruction = (amd_instruction){.op = AMD_DELETED};
            continue;
        }
        AMD_EACH_WORD (word, instruction->out)
            if (until[word] <= block_ends[depth]) {
                add_range(&liveness, word, 2 * i + 1, MAX(until[word], 2 * i + 1));
                until[word] = DEAD;
            }
        AMD_EACH_READ (word, instruction)
            until[word] = MAX(until[word], 2 * i + amd_has(instruction, AMD_EARLY_OUTPUT));
    }
    for (int word = 0; word < amd_length(code->owners); word++)
        if (until[word] != DEAD)
            add_range(&liveness, word, 0, until[word]);
    return liveness;
}

void amd_liveness_clear(amd_liveness *liveness)
{
    g_array_unref(liveness->ranges);
    g_free(liveness->heads);
}

void amd_remove_dead(amd_code *code)
{
    amd_liveness liveness = amd_find_liveness(code);
    amd_liveness_clear(&liveness);
    amd_drop_deleted(code);
}
