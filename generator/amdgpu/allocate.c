/* Register allocation. Registers that a move joins become one where their lives allow it. Then each takes the
 * first place that is free whenever its words are live: those that a loop uses first, and large before small.
 */
#include <stdlib.h>

#include "generator/amdgpu/liveness.h"
#include "generator/amdgpu/passes.h"

/* gfx805 always allots 96 scalar registers, of which VCC, XNACK_MASK and FLAT_SCRATCH take six. */
enum { SCALARS = 100, GCN3_SCALARS = 90, UNPLACED = -1, BANK_CHOICES = 8 };

typedef struct word_state {
    int joined; /* the word that this one has become, or itself */
    int place;
    int clashes[AMD_BANKS]; /* of a sum: how often its factors come from each bank */
    bool is_in_loop, is_read_by_vector;
} word_state;

typedef struct allocator {
    amd_code *code;
    amd_liveness liveness;
    word_state *words;
    uint64_t *taken; /* for each physical word, a bit for each time */
    int stride;
} allocator;

typedef struct candidate {
    amd_operand whole;
    bool is_in_loop;
} candidate;

static int root_of(const allocator *state, int word)
{
    while (state->words[word].joined != word)
        word = state->words[word].joined;
    return word;
}

static int alignment_of(const allocator *state, amd_operand whole)
{
    if (whole.file == AMD_SCALAR)
        return MIN(whole.count, 4);
    return whole.count > 1 && amd_has_unified_file(state->code->arch) ? 2 : 1;
}

static bool live_together(const allocator *state, int left, int right)
{
    AMD_EACH_RANGE (one, &state->liveness, left)
        AMD_EACH_RANGE (other, &state->liveness, right)
            if (one->first <= other->last && other->first <= one->last)
                return true;
    return false;
}

static void absorb(allocator *state, int word, int into)
{
    int *link = &state->liveness.heads[into];
    while (*link != 0)
        link = &amd_range_at(&state->liveness, *link)->next;
    *link = state->liveness.heads[word];
    state->words[word].joined = into;
}

/* Makes the smaller of the two words' registers a part of the larger. */
static void coalesce(allocator *state, int left, int right)
{
    const amd_operand large = amd_owner(state->code, left), small = amd_owner(state->code, right);
    if (small.count > large.count) {
        coalesce(state, right, left);
        return;
    }
    const int shift = left - right, offset = small.word + shift - large.word;
    if (MIN(left, right) < AMD_PHYSICAL_WORDS || large.file != small.file || large.word == small.word ||
        offset < 0 || offset + small.count > large.count || offset % alignment_of(state, small) != 0)
        return;
    AMD_EACH_WORD (word, small)
        if (live_together(state, word, word + shift))
            return;
    AMD_EACH_WORD (word, small)
        absorb(state, word, word + shift);
}

static void note_uses(const allocator *state)
{
    bool is_in_loop = false, is_past_loop = false;
    for (int i = 0; i < amd_length(state->code->instructions); i++) {
        const amd_instruction *const instruction = amd_at(state->code->instructions, i);
        is_in_loop |= instruction->op == AMD_LOOP && !is_past_loop;
        AMD_EACH_READ (word, instruction) {
            word_state *const whole = &state->words[amd_owner(state->code, root_of(state, word)).word];
            whole->is_in_loop |= is_in_loop;
            whole->is_read_by_vector |=
                !is_past_loop && (amd_runs_on(instruction, AMD_VALU) ||
                                  (instruction->op == AMD_MOVE && instruction->out.file == AMD_VECTOR));
        }
        is_past_loop |= instruction->op == AMD_END_LOOP;
        is_in_loop &= instruction->op != AMD_END_LOOP;
    }
}

/* Whether the word's life at `place` meets another's. If `claim` is set, it then takes the place. */
static bool meets(const allocator *state, int word, int place, bool claim)
{
    uint64_t *const bits = state->taken + place * state->stride;
    AMD_EACH_RANGE (range, &state->liveness, word)
        for (int i = range->first / 64; i <= range->last / 64; i++) {
            const uint64_t mask =
                (i == range->first / 64 ? UINT64_MAX << range->first % 64 : UINT64_MAX) &
                (i == range->last / 64 ? UINT64_MAX >> (63 - range->last % 64) : UINT64_MAX);
            if (claim)
                bits[i] |= mask;
            else if (bits[i] & mask)
                return true;
        }
    return false;
}

static bool fits(const allocator *state, amd_operand whole, int place)
{
    AMD_EACH_WORD (word, whole)
        if (meets(state, word, place++, false))
            return false;
    return true;
}

/* On RDNA a multiply-add is slower when its operands share a bank. */
static void count_clashes(const allocator *state)
{
    for (int i = 0; i < amd_length(state->code->instructions); i++) {
        const amd_instruction *const instruction = amd_at(state->code->instructions, i);
        for (int j = 0; j < 2 && amd_has(instruction, AMD_MATH) && instruction->in[j].file == AMD_VECTOR;
             j++) {
            const int place = state->words[root_of(state, instruction->in[j].word)].place;
            if (place != UNPLACED)
                state->words[root_of(state, instruction->out.word)].clashes[place % AMD_BANKS]++;
        }
    }
}

static int file_size(const allocator *state, amd_file file)
{
    if (file != AMD_SCALAR)
        return AMD_FILE_WORDS;
    return state->code->arch->generation == GS_GCN3 ? GCN3_SCALARS : SCALARS;
}

static int find_place(const allocator *state, amd_operand whole)
{
    const word_state *const first = &state->words[whole.word];
    const int step = alignment_of(state, whole), start = (int)(whole.file - AMD_SCALAR) * AMD_FILE_WORDS;
    const int last = (file_size(state, whole.file) - whole.count) / step * step;
    /* On RDNA 4 a scalar register costs waits ever after a vector instruction has read it, so the loop's
     * other scalars keep to the far end. */
    const bool is_far = whole.file == AMD_SCALAR && state->code->arch->generation == GS_RDNA4 &&
                        !first->is_read_by_vector && first->is_in_loop;
    int best = UNPLACED;
    for (int tried = 0, end = last; tried <= end; tried += step) {
        const int place = start + (is_far ? last - tried : tried);
        if (!fits(state, whole, place))
            continue;
        if (best == UNPLACED)
            end = MIN(end, tried + BANK_CHOICES);
        if (best == UNPLACED || first->clashes[place % AMD_BANKS] < first->clashes[best % AMD_BANKS])
            best = place;
        if (first->clashes[best % AMD_BANKS] == 0)
            break;
    }
    return best;
}

static int compare_candidates(const void *left, const void *right)
{
    const candidate *const a = left, *const b = right;
    if (a->is_in_loop != b->is_in_loop)
        return b->is_in_loop - a->is_in_loop;
    return a->whole.count != b->whole.count ? b->whole.count - a->whole.count : a->whole.word - b->whole.word;
}

static GArray *list_candidates(const allocator *state)
{
    GArray *const candidates = g_array_new(FALSE, FALSE, sizeof(candidate));
    for (int word = AMD_PHYSICAL_WORDS; word < amd_length(state->code->owners);) {
        const candidate next = {amd_owner(state->code, word), state->words[word].is_in_loop};
        bool is_live = false;
        for (; word < next.whole.word + next.whole.count; word++)
            is_live |= state->words[word].joined == word && state->liveness.heads[word] != 0;
        if (is_live)
            g_array_append_val(candidates, next);
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static bool place_all(const allocator *state, gs_rejection *rejection)
{
    static const char *const names[] = {
        [AMD_SCALAR] = "scalar", [AMD_VECTOR] = "vector", [AMD_ACCUMULATOR] = "accumulator"};
    g_autoptr(GArray) candidates = list_candidates(state);
    bool minds_banks = amd_is_rdna(state->code->arch);
    for (guint i = 0; i < candidates->len; i++) {
        const amd_operand whole = g_array_index(candidates, candidate, i).whole;
        if (minds_banks && whole.count == 1) {
            count_clashes(state);
            minds_banks = false;
        }
        int place = find_place(state, whole);
        if (place == UNPLACED)
            return gs_reject(rejection, "registers", "a thread needs over %d %s registers",
                             file_size(state, whole.file), names[whole.file]);
        AMD_EACH_WORD (word, whole) {
            meets(state, word, place, true);
            state->words[word].place = place++;
        }
    }
    return true;
}

static void rename_operand(const allocator *state, amd_operand *operand, amd_registers *used)
{
    if (amd_words(*operand) == 0)
        return;
    operand->word = state->words[root_of(state, operand->word)].place;
    int *const count = operand->file == AMD_SCALAR   ? &used->scalar
                       : operand->file == AMD_VECTOR ? &used->vector
                                                     : &used->accumulator;
    if (operand->word < SCALARS || operand->file != AMD_SCALAR)
        *count = MAX(*count, operand->word % AMD_FILE_WORDS + operand->count);
}

bool amd_allocate(amd_code *code, amd_registers *used, gs_rejection *rejection)
{
    g_auto(amd_liveness) liveness = amd_find_liveness(code);
    const int length = amd_length(code->instructions), stride = 2 * length / 64 + 1;
    g_autofree word_state *words = g_new(word_state, code->owners->len);
    g_autofree uint64_t *taken = g_new0(uint64_t, (size_t)stride *AMD_PHYSICAL_WORDS);
    allocator state = {code, liveness, words, taken, stride};
    for (int word = 0; word < amd_length(code->owners); word++)
        words[word] = (word_state){.joined = word, .place = word < AMD_PHYSICAL_WORDS ? word : UNPLACED};
    for (int word = 0; word < AMD_PHYSICAL_WORDS; word++)
        meets(&state, word, word, true);
    /* The arguments' address is never overwritten, so their loads can be replayed at any time. */
    for (int i = 0; i < 2 * stride; i++)
        taken[i] = UINT64_MAX;

    for (int i = 0; i < length; i++) {
        const amd_instruction *const move = amd_at(code->instructions, i);
        if (move->op == AMD_MOVE && move->in[0].file != AMD_CONSTANT)
            coalesce(&state, root_of(&state, move->out.word), root_of(&state, move->in[0].word));
    }
    note_uses(&state);
    if (!place_all(&state, rejection))
        return false;

    *used = (amd_registers){.scalar = amd_user_scalars(code->arch) + 1, .vector = 1};
    for (int i = 0; i < length; i++) {
        amd_instruction *const instruction = amd_at(code->instructions, i);
        rename_operand(&state, &instruction->out, used);
        for (int j = 0; j < AMD_INPUTS; j++)
            rename_operand(&state, &instruction->in[j], used);
    }
    amd_drop_deleted(code);
    return true;
}
