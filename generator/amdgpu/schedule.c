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

static bool writes_lds(const amd_instruction *instruction)
{
    return amd_runs_on(instruction, AMD_LDS) && instruction->out.file == AMD_NOTHING;
}

static bool ends_stretch(const amd_instruction *instruction)
{
    return amd_has(instruction, AMD_OPENS | AMD_CLOSES) || amd_runs_on(instruction, AMD_WAIT | AMD_STORE);
}

static void keep_time(stretch *part)
{
    for (int i = 0; i < part->count; i++) {
        const amd_instruction *const instruction = &part->instructions[i];
        const bool is_math = amd_has(instruction, AMD_MATH);
        part->slots[i] = (slot){2 * part->maths + is_math, i};
        part->maths += is_math;
        part->writes += writes_lds(instruction);
        if (is_math)
            part->math_cycles = amd_cycles(part->code, instruction);
    }
}

/* Spreads the reads from `first` to the next multiply-add over at most a third of the time until one is
 * needed. */
static int spread_reads(const stretch *part, int first)
{
    int count = 0, end = first;
    for (; end < part->count && !amd_has(&part->instructions[end], AMD_MATH); end++)
        count += part->instructions[end].op == DS_READ;
    int needed = first + 1;
    while (needed < part->count && !amd_reads(&part->instructions[needed], part->instructions[first].out))
        needed++;
    const int now = part->slots[first].time / 2;
    const int slack = (needed < part->count ? part->slots[needed].time / 2 : part->maths) - now;
    const int span = MIN(slack / 3, count * READ_CYCLES / part->math_cycles);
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
        done += writes_lds(&part->instructions[i]);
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

static bool depends_on(const amd_instruction *later, const amd_instruction *earlier)
{
    return amd_reads(later, earlier->out) || amd_reads(earlier, later->out) ||
           amd_overlap(later->out, earlier->out);
}

/* A refill that stands between two barriers has no multiply-adds to hide behind, so it takes the first half
 * of those that follow the barrier at `end`, with what prepares them. Returns where that barrier then is. */
static int borrow_math(const amd_code *code, int end)
{
    amd_instruction *const all = amd_at(code->instructions, 0);
    int maths = 0;
    for (int i = end + 1; !ends_stretch(&all[i]); i++)
        maths += amd_has(&all[i], AMD_MATH);
    for (int i = end + 1, wanted = maths / 2; wanted > 0; i++) {
        const amd_instruction moved = all[i];
        if (amd_runs_on(&moved, AMD_LDS | AMD_VMEM))
            continue;
        for (int j = end + 1; j < i; j++)
            if (depends_on(&moved, &all[j]))
                return end;
        memmove(&all[end + 1], &all[end], (size_t)(i - end) * sizeof *all);
        all[end++] = moved;
        wanted -= amd_has(&moved, AMD_MATH);
    }
    return end;
}

static bool is_bare_refill(const amd_code *code, int first, int end)
{
    bool has_write = false, has_math = false;
    for (int i = first; i < end; i++) {
        has_write |= writes_lds(amd_at(code->instructions, i));
        has_math |= amd_has(amd_at(code->instructions, i), AMD_MATH);
    }
    return has_write && !has_math && amd_at(code->instructions, end)->op == S_BARRIER;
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
        const amd_opcode op = amd_at(code->instructions, i)->op;
        if (!ends_stretch(amd_at(code->instructions, i)))
            continue;
        if (is_in_loop && is_bare_refill(code, first, i))
            i = borrow_math(code, i);
        if (is_in_loop)
            schedule_stretch(code, first, i);
        is_in_loop = op == AMD_LOOP || (is_in_loop && op != AMD_END_LOOP);
        first = i + 1;
    }
}
