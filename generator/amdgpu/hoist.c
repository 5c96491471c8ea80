#include "generator/amdgpu/passes.h"

static bool is_invariant(const amd_instruction *instruction, const int *writes, const bool *varies)
{
    bool invariant = amd_runs_on(instruction, AMD_SALU | AMD_VALU);
    AMD_EACH_WORD (word, instruction->out)
        invariant &= writes[word] == 1;
    AMD_EACH_READ (word, instruction)
        invariant &= !varies[word];
    return invariant;
}

/* Appends the invariants that come before the loop's first inner block, and deletes them from `old`. */
static void hoist_loop(amd_code *code, const GArray *old, int start, const int *writes)
{
    g_autofree bool *varies = g_new0(bool, code->owners->len);
    for (int i = amd_other_end(old, start); i > start; i--)
        AMD_EACH_WORD (word, amd_at(old, i)->out)
            varies[word] = true;
    for (int i = start + 1; !amd_has(amd_at(old, i), AMD_OPENS | AMD_CLOSES); i++) {
        amd_instruction *const instruction = amd_at(old, i);
        if (!is_invariant(instruction, writes, varies))
            continue;
        AMD_EACH_WORD (word, instruction->out)
            varies[word] = false;
        amd_append(code, *instruction);
        instruction->op = AMD_DELETED;
    }
}

void amd_hoist(amd_code *code)
{
    g_autoptr(GArray) old = amd_take_instructions(code);
    g_autofree int *writes = g_new0(int, code->owners->len);
    for (int i = 0; i < amd_length(old); i++)
        AMD_EACH_WORD (word, amd_at(old, i)->out)
            writes[word]++;
    for (int i = 0; i < amd_length(old); i++) {
        if (amd_at(old, i)->op == AMD_LOOP)
            hoist_loop(code, old, i, writes);
        if (amd_at(old, i)->op != AMD_DELETED)
            amd_append(code, *amd_at(old, i));
    }
}
