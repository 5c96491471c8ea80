#include "generator/simt/builder.h"

enum { WORD_BYTES = 4 };

static int per_word(gemmsmith_type type)
{
    return MAX(WORD_BYTES / (int)gs_types[type].bytes, 1);
}

gs_ref gs_element_variable(const gs_builder *builder, gemmsmith_type type, int count)
{
    return gs_variable(builder->program, gs_scalar_of(type),
                       MAX(count / per_word(type), 1) * builder->plan->parts);
}

gs_element gs_element_at(gs_ref vector, gemmsmith_type type, int index)
{
    if (gs_type_is_complex(type))
        return (gs_element){gs_part(vector, 2 * index, 2), 0};
    return (gs_element){gs_part(vector, index / per_word(type), 1),
                        index % per_word(type) * (int)gs_types[type].bytes};
}

/* Puts `bytes` of each element side by side, at the start of a word unless they are side by side already. */
static gs_element join(gs_program *program, gs_element low, gs_element high, int bytes)
{
    if (low.word.index == high.word.index && low.word.first == high.word.first &&
        high.byte == low.byte + bytes)
        return low;
    int selector = 0;
    for (int i = 0; i < bytes; i++)
        selector |= (low.byte + i) << 4 * i | (WORD_BYTES + high.byte + i) << 4 * (bytes + i);
    const gs_instruction permute = {.op = GS_OP_PERMUTE, .in = {low.word, high.word}, .immediate = selector};
    return (gs_element){gs_compute(program, GS_U32, permute), 0};
}

static gs_element pack(gs_program *program, const gs_element *elements, int count, int bytes)
{
    if (count == 1)
        return elements[0];
    const gs_element low = pack(program, elements, count / 2, bytes);
    return join(program, low, pack(program, elements + count / 2, count / 2, bytes), bytes * count / 2);
}

static gs_ref widen(const gs_builder *builder, gemmsmith_type type, gs_element element)
{
    if (builder->plan->bytes >= WORD_BYTES)
        return gs_convert(builder->program, gs_scalar_of(type), element.word);
    return gs_compute(builder->program, gs_scalar_of(type),
                      (gs_instruction){.op = GS_OP_UNPACK, .in = {element.word}, .immediate = element.byte});
}

gs_ref gs_gather(const gs_builder *builder, gemmsmith_type type, const gs_element *elements, int count)
{
    /* Only narrow elements are transposed in blocks. */
    if (gs_type_is_complex(type))
        return elements[0].word;
    const int packed = MIN(per_word(type), count), word_count = count / packed;
    gs_ref *const words = gs_builder_allocate(builder, word_count, sizeof *words);
    for (int i = 0; i < word_count; i++) {
        if (type != builder->plan->type) {
            words[i] = widen(builder, type, elements[i]);
            continue;
        }
        const gs_element word = pack(builder->program, elements + i * packed, packed, builder->plan->bytes);
        words[i] = gs_binary(builder->program, GS_OP_SHIFT_RIGHT, word.word, gs_int(8 * word.byte));
    }
    return gs_vector(builder->program, words, word_count);
}
