/* Waits for memory. A counter holds how many of its operations are under way, and they end in order, so a
 * word has arrived once no more are left than were issued after it. Where paths join, the smaller number
 * holds, and a loop is walked until its numbers settle. */
#include <string.h>

#include "generator/amdgpu/passes.h"

typedef enum counter { LOADS, LDS, ARGUMENTS, COUNTERS } counter;

enum { ARRIVED = UINT8_MAX, HISTORY = 64, RECENT = 12 };

/* A wait also covers whatever was issued this many cycles ago, which saves a later wait and seldom stalls. */
static const int settled_cycles[COUNTERS] = {[LOADS] = 1024, [LDS] = 64};

typedef struct pending {
    uint8_t later[COUNTERS][AMD_PHYSICAL_WORDS]; /* operations issued after the word's own */
    bool is_unordered[COUNTERS];
} pending;

typedef struct tracker {
    pending now;
    int clock, issued[COUNTERS], issued_at[COUNTERS][HISTORY];
} tracker;

/* The largest count that a wait can name, less one: a full counter says nothing. */
static int count_limit(const gs_arch *arch, counter which)
{
    const bool is_short = which == LOADS ? arch->generation == GS_GCN3 : !amd_is_rdna(arch);
    return is_short ? 14 : 62;
}

static void issue(tracker *state, counter which, amd_operand out, bool is_unordered)
{
    uint8_t *const later = state->now.later[which];
    for (int word = 0; word < AMD_PHYSICAL_WORDS; word++)
        later[word] = (uint8_t)(later[word] + (later[word] < ARRIVED - 1));
    AMD_EACH_WORD (word, out)
        later[word] = 0;
    state->now.is_unordered[which] |= is_unordered;
    state->issued_at[which][state->issued[which]++ % HISTORY] = state->clock;
}

static void note_issue(const gs_arch *arch, tracker *state, const amd_instruction *instruction)
{
    const bool is_flat = arch->generation == GS_GCN3 && amd_has(instruction, AMD_FLAT);
    if (amd_runs_on(instruction, amd_is_rdna(arch) ? AMD_LOAD : AMD_VMEM))
        issue(state, LOADS, instruction->out, is_flat);
    if (amd_runs_on(instruction, AMD_SMEM))
        issue(state, arch->generation == GS_RDNA4 ? ARGUMENTS : LDS, instruction->out, true);
    if (amd_runs_on(instruction, AMD_LDS) || is_flat)
        issue(state, LDS, instruction->out, is_flat);
    if (amd_runs_on(instruction, AMD_LDS))
        state->now.later[LDS][AMD_ANY_WORD] = 0;
}

/* How many operations may still be under way when the instruction starts. */
static int allowed_count(const tracker *state, counter which, const amd_instruction *instruction)
{
    const uint8_t *const later = state->now.later[which];
    int count = instruction->op == S_BARRIER ? later[AMD_ANY_WORD] : ARRIVED;
    AMD_EACH_READ (word, instruction)
        count = MIN(count, later[word]);
    AMD_EACH_WORD (word, instruction->out)
        count = MIN(count, later[word]);
    return count;
}

/* Of the operation that was issued `back` ago, where 1 is the last. */
static bool has_settled(const tracker *state, counter which, int back)
{
    return back <= state->issued[which] &&
           state->clock - state->issued_at[which][(state->issued[which] - back) % HISTORY] >=
               settled_cycles[which];
}

static int await(const gs_arch *arch, tracker *state, counter which, int count)
{
    count = state->now.is_unordered[which] ? 0 : MIN(count, count_limit(arch, which));
    while (count > 0 && has_settled(state, which, count))
        count--;
    uint8_t *const later = state->now.later[which];
    for (int word = 0; word < AMD_PHYSICAL_WORDS; word++)
        later[word] = later[word] >= (uint8_t)count ? ARRIVED : later[word];
    state->now.is_unordered[which] = false;
    return count;
}

/* The wait before the last few instructions, if they are too quick to hide anything and all run on `units`.
 */
static amd_instruction *recent_wait(const amd_code *code, int units)
{
    const int length = amd_length(code->instructions);
    for (int i = length - 1; i >= MAX(length - RECENT, 0); i--) {
        amd_instruction *const earlier = amd_at(code->instructions, i);
        if (earlier->op == S_WAIT_LOADS || earlier->op == S_WAIT_LDS || earlier->op == S_WAIT_BOTH)
            return earlier;
        if (amd_has(earlier, AMD_MATH) || !amd_runs_on(earlier, units))
            break;
    }
    return NULL;
}

static void put_wait(amd_code *code, const amd_instruction *counts)
{
    /* A count means the same earlier only if nothing in between adds to its counter. */
    const int units = AMD_SALU | AMD_VALU | AMD_WAIT | (counts->in[LDS].file == AMD_NOTHING ? AMD_LDS : 0);
    if (recent_wait(code, units) == NULL)
        amd_append(code, (amd_instruction){.op = S_WAIT_BOTH});
    amd_instruction *const wait = recent_wait(code, units);
    for (counter which = LOADS; which <= LDS; which++)
        if (counts->in[which].file != AMD_NOTHING)
            wait->in[which] = counts->in[which];
    if (wait->in[LOADS].file == AMD_NOTHING)
        wait->op = S_WAIT_LDS;
    else
        wait->op = wait->in[LDS].file == AMD_NOTHING ? S_WAIT_LOADS : S_WAIT_BOTH;
}

static void step(amd_code *code, tracker *state, const amd_instruction *instruction)
{
    amd_instruction wait = {0};
    for (counter which = LOADS; which < COUNTERS; which++) {
        int count = allowed_count(state, which, instruction);
        const bool is_idle = state->now.later[LDS][AMD_ANY_WORD] == ARRIVED;
        if (which == LDS && wait.in[LOADS].file != AMD_NOTHING && !is_idle && has_settled(state, LDS, 1))
            count = 0;
        if (count != ARRIVED)
            wait.in[which] = amd_constant((uint64_t)await(code->arch, state, which, count), 1);
    }
    if (wait.in[LOADS].file != AMD_NOTHING || wait.in[LDS].file != AMD_NOTHING)
        put_wait(code, &wait);
    if (wait.in[ARGUMENTS].file != AMD_NOTHING)
        amd_append(code, (amd_instruction){.op = S_WAIT_ARGUMENTS});
    amd_append(code, *instruction);
    note_issue(code->arch, state, instruction);
    state->clock += amd_cycles(code, instruction);
}

static void join(pending *into, const pending *other)
{
    for (counter which = LOADS; which < COUNTERS; which++) {
        for (int word = 0; word < AMD_PHYSICAL_WORDS; word++)
            into->later[which][word] = MIN(into->later[which][word], other->later[which][word]);
        into->is_unordered[which] |= other->is_unordered[which];
    }
}

static void walk(amd_code *code, tracker *state, const GArray *old, int first, int end);

/* The first trip has no earlier trip to go by, so at least two are walked. */
static void walk_loop(amd_code *code, tracker *state, const GArray *old, int first, int end)
{
    const guint length = code->instructions->len;
    for (int trip = 0;; trip++) {
        const pending entry = state->now;
        walk(code, state, old, first, end);
        pending next = entry;
        join(&next, &state->now);
        if (trip > 0 && memcmp(&next, &entry, sizeof next) == 0)
            return;
        state->now = next;
        g_array_set_size(code->instructions, length);
    }
}

static void walk(amd_code *code, tracker *state, const GArray *old, int first, int end)
{
    for (int i = first; i < end; i++) {
        const amd_instruction *const instruction = amd_at(old, i);
        step(code, state, instruction);
        if (!amd_has(instruction, AMD_OPENS))
            continue;
        const int close = amd_other_end(old, i);
        if (instruction->op == AMD_LOOP) {
            walk_loop(code, state, old, i + 1, close + 1);
        } else {
            const pending skipped = state->now;
            walk(code, state, old, i + 1, close + 1);
            join(&state->now, &skipped);
        }
        i = close;
    }
}

void amd_insert_waits(amd_code *code)
{
    tracker state = {0};
    memset(state.now.later, ARRIVED, sizeof state.now.later);
    g_autoptr(GArray) old = amd_take_instructions(code);
    walk(code, &state, old, 0, amd_length(old));
}
