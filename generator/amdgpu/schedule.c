/* A loop's multiply-adds keep their order and serve as its clock. Every other instruction is given a time, no
 * earlier than it had, and the stretch between two barriers is then sorted by time. Within such a stretch no
 * LDS read depends on an LDS write.
 *
 * Reads of fragments follow each other closely, since the next multiplies need them. The refill of LDS takes
 * up the first half of the stretch, and each global load follows the write that frees its registers. */
#include <stdlib.h>
#include <string.h>

#include "generator/amdgpu/passes.h"

enum { READ_CYCLES = 16, LOAD_CYCLES = 32 };

/* Time 2n is just before the stretch's multiply-add n, which is at 2n + 1. */
typedef struct slot {
    int time, index;
} slot;

typedef struct stretch {
    const amd_code *code;
    amd_instruction *instructions;
    slot *slots;
    int count;
    int maths, math_cycles, writes;
} stretch;

static void keep_time(stretch *part)
{
    for (int i = 0; i < part->count; i++) {
        const amd_instruction *const instruction = &part->instructions[i];
        const bool is_math = amd_has(instruction, AMD_MATH);
        part->slots[i] = (slot){2 * part->maths + is_math, i};
        part->maths += is_math;
        part->writes += instruction->op == DS_WRITE;
        if (is_math)
            part->math_cycles = amd_cycles(part->code, instruction);
    }
}

static bool reads(const amd_instruction *instruction, amd_operand operand)
{
    for (int i = 0; i < AMD_INPUTS; i++)
        if (amd_overlap(instruction->in[i], operand))
            return true;
    return false;
}

/* Spreads the reads from `first` to the next multiply-add over at most half the time until one is needed. */
static int spread_reads(const stretch *part, int first)
{
    int count = 0, end = first;
    for (; end < part->count && !amd_has(&part->instructions[end], AMD_MATH); end++)
        count += part->instructions[end].op == DS_READ;
    int needed = first + 1;
    while (needed < part->count && !reads(&part->instructions[needed], part->instructions[first].out))
        needed++;
    const int now = part->slots[first].time / 2;
    const int slack = (needed < part->count ? part->slots[needed].time / 2 : part->maths) - now;
    const int span = MIN(slack / 2, count * READ_CYCLES / part->math_cycles);
    for (int i = first, done = 0; i < end && slack / 2 >= count / 2 && slack > 1; i++)
        if (part->instructions[i].op == DS_READ)
            part->slots[i].time = 2 * (now + 1 + done++ * span / count);
    return end;
}

/* What prepares a write's data goes with the write. */
static void spread_writes(const stretch *part)
{
    for (int i = 0, done = 0; done < part->writes; i++) {
        if (!amd_has(&part->instructions[i], AMD_MATH))
            part->slots[i].time = MAX(part->slots[i].time, 2 * (done * (part->maths / 2) / part->writes));
        done += part->instructions[i].op == DS_WRITE;
    }
}

/* Delays each instruction until after those that it depends on. */
static void follow_sources(const stretch *part, int *read, int *written)
{
    int next_load = 0;
    for (int i = 0; i < part->count; i++) {
        const amd_instruction *const instruction = &part->instructions[i];
        int time = part->slots[i].time;
        if (amd_has(instruction, AMD_MATH))
            continue;
        AMD_EACH_READ (word, instruction)
            time = MAX(time, written[word]);
        AMD_EACH_WORD (word, instruction->out)
            time = MAX(time, MAX(read[word], written[word]));
        if (amd_runs_on(instruction, AMD_LOAD) && part->writes > 0) {
            time = MAX(time, MIN(next_load, part->maths / 2 * 2));
            next_load = time + 2 * MAX(LOAD_CYCLES / part->math_cycles, 1);
        }
        AMD_EACH_READ (word, instruction)
            read[word] = MAX(read[word], time);
        AMD_EACH_WORD (word, instruction->out)
            written[word] = time;
        part->slots[i].time = time;
    }
}

/* Brings each instruction forward to before those that depend on it. Times here count back from the end. */
static void precede_users(const stretch *part, int *read, int *written)
{
    const int end = 2 * part->maths;
    for (int i = part->count - 1; i >= 0; i--) {
        const amd_instruction *const instruction = &part->instructions[i];
        int lead = MAX(end - part->slots[i].time, 0);
        AMD_EACH_READ (word, instruction)
            lead = MAX(lead, written[word]);
        AMD_EACH_WORD (word, instruction->out)
            lead = MAX(lead, MAX(read[word], written[word]));
        AMD_EACH_READ (word, instruction)
            read[word] = MAX(read[word], lead);
        AMD_EACH_WORD (word, instruction->out)
            written[word] = lead;
        part->slots[i].time = end - lead;
    }
}

static int compare_slots(const void *left, const void *right)
{
    const slot *const a = left, *const b = right;
    return a->time != b->time ? a->time - b->time : a->index - b->index;
}

static void schedule_stretch(const amd_code *code, int first, int end)
{
    const size_t count = (size_t)(end - first), words = code->owners->len;
    g_autofree slot *slots = g_new(slot, count);
    stretch part = {.code = code,
                    .instructions = amd_at(code->instructions, first),
                    .slots = slots,
                    .count = end - first};
    keep_time(&part);
    if (part.maths == 0)
        return;
    for (int i = 0; i < part.count;)
        i = part.instructions[i].op == DS_READ ? spread_reads(&part, i) : i + 1;
    spread_writes(&part);
    g_autofree int *times = g_new0(int, 4 * words);
    follow_sources(&part, times, times + words);
    precede_users(&part, times + 2 * words, times + 3 * words);

    qsort(slots, count, sizeof *slots, compare_slots);
    g_autofree amd_instruction *before = g_memdup2(part.instructions, count * sizeof *before);
    for (size_t i = 0; i < count; i++)
        part.instructions[i] = before[slots[i].index];
}

void amd_schedule(amd_code *code)
{
    bool is_in_loop = false;
    for (int i = 0, first = 0; i < amd_length(code->instructions); i++) {
        const amd_instruction *const instruction = amd_at(code->instructions, i);
        if (!amd_has(instruction, AMD_OPENS | AMD_CLOSES) && !amd_runs_on(instruction, AMD_WAIT | AMD_STORE))
            continue;
        if (is_in_loop)
            schedule_stretch(code, first, i);
        is_in_loop = instruction->op == AMD_LOOP || (is_in_loop && instruction->op != AMD_END_LOOP);
        first = i + 1;
    }
}
