/* RDNA 3 and 4 issue two multiply-adds at once if one sum is in an even register and one in an odd, and if
 * their first factors, and their second, come from different banks (ISA manual, "Dual Issue VALU"). */
#include "generator/amdgpu/passes.h"

enum { WINDOW = 96 };

static bool is_pairable(const amd_instruction *instruction)
{
    return instruction->op == V_FMA_F32 && instruction->in[0].file == AMD_VECTOR &&
           instruction->in[1].file == AMD_VECTOR;
}

static bool banks_differ(amd_operand left, amd_operand right)
{
    return (left.word - right.word) % AMD_BANKS != 0;
}

static bool try_pair(amd_instruction *first, amd_instruction *second)
{
    for (int turn = 0; turn < 2 && (first->out.word - second->out.word) % 2 != 0; turn++)
        if (banks_differ(first->in[0], second->in[turn]) &&
            banks_differ(first->in[1], second->in[1 - turn])) {
            first->op = V_FMA_DUAL;
            first->in[3] = second->in[turn];
            first->in[4] = second->in[1 - turn];
            first->in[5] = second->out;
            *second = (amd_instruction){.op = AMD_DELETED};
            return true;
        }
    return false;
}

/* Brings forward the first multiply-add that suits the one at `index` and depends on nothing in between.
 * `read` and `written` mark with index + 1 the words that those in between use. */
static void find_partner(const amd_code *code, int index, int *read, int *written)
{
    const int mark = index + 1, end = MIN(index + WINDOW, amd_length(code->instructions));
    for (int i = index; i < end; i++) {
        amd_instruction *const other = amd_at(code->instructions, i);
        if (amd_has(other, AMD_OPENS | AMD_CLOSES) || other->out.word == AMD_EXEC)
            return;
        if (i > index && is_pairable(other) && read[other->out.word] != mark &&
            written[other->out.word] != mark && written[other->in[0].word] != mark &&
            written[other->in[1].word] != mark && try_pair(amd_at(code->instructions, index), other))
            return;
        AMD_EACH_READ (word, other)
            read[word] = mark;
        AMD_EACH_WORD (word, other->out)
            written[word] = mark;
    }
}

void amd_pair(amd_code *code)
{
    if (code->arch->generation < GS_RDNA3)
        return;
    int read[AMD_PHYSICAL_WORDS] = {0}, written[AMD_PHYSICAL_WORDS] = {0};
    for (int i = 0; i < amd_length(code->instructions); i++)
        if (is_pairable(amd_at(code->instructions, i)))
            find_partner(code, i, read, written);
    amd_drop_deleted(code);
}
