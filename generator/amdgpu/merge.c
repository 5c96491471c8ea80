/* One instruction can write LDS in two places, if both offsets are small multiples of its size or of 64 times
 * its size. That halves the narrow writes that transpose a tile. */
#include "generator/amdgpu/passes.h"

enum { MAX_OFFSET = 255, FAR_SCALE = 64, WINDOW = 16 };

static bool is_reachable(const amd_instruction *write, int scale)
{
    const int unit = scale * write->bytes;
    return write->immediate % unit == 0 && write->immediate / unit <= MAX_OFFSET;
}

static bool try_merge(amd_instruction *first, amd_instruction *second)
{
    if (second->bytes != first->bytes || !amd_same(first->in[0], second->in[0]) ||
        !amd_same(first->in[AMD_GUARD], second->in[AMD_GUARD]))
        return false;
    const int scale = is_reachable(first, 1) && is_reachable(second, 1) ? 1 : FAR_SCALE;
    if (!is_reachable(first, scale) || !is_reachable(second, scale))
        return false;
    const int unit = scale * first->bytes;
    second->op = scale == 1 ? DS_WRITE_TWO : DS_WRITE_TWO_FAR;
    second->in[1] = first->in[2];
    second->in[3] = amd_constant((uint64_t)(first->immediate / unit), 1);
    second->immediate /= unit;
    *first = (amd_instruction){.op = AMD_DELETED};
    return true;
}

/* Delays the write at `index` to the next one, if only arithmetic on other registers lies between. */
static void merge_with_next(const amd_code *code, int index)
{
    amd_instruction *const write = amd_at(code->instructions, index);
    for (int i = index + 1; i < MIN(index + WINDOW, amd_length(code->instructions)); i++) {
        amd_instruction *const other = amd_at(code->instructions, i);
        if (other->op == DS_WRITE && try_merge(write, other))
            return;
        if (!amd_runs_on(other, AMD_SALU | AMD_VALU) || amd_reads(write, other->out))
            return;
    }
}

void amd_merge_writes(amd_code *code)
{
    for (int i = 0; i < amd_length(code->instructions); i++) {
        const amd_instruction *const instruction = amd_at(code->instructions, i);
        if (instruction->op == DS_WRITE && (instruction->bytes == 4 || instruction->bytes == 8))
            merge_with_next(code, i);
    }
    amd_drop_deleted(code);
}
