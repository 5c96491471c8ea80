/* Packers for inputs that are narrower than a word. The including source defines input, packed, CONVERT,
 * word, LANES and transpose(). Steps past the end of k become zeros. */

enum { WORD_DEPTH = sizeof(word) / sizeof(packed), STAGED_WORDS = 64 };

typedef input inputs VECTOR(LANES);
typedef packed packeds VECTOR(LANES);
typedef unsigned words VECTOR(LANES);

static inline packeds load_converted(const char *from, gs_index count)
{
    inputs values = 0;
    if (count >= LANES)
        values = *(const inputs *)from;
    else
        for (gs_index i = 0; i < count; i++)
            ((input *)&values)[i] = ((const input *)from)[i];
    return CONVERT(values);
}

static PACKER(interleave)
{
    for (gs_index step = 0; step < k; step += WORD_DEPTH, to += to_stride)
        for (gs_index i = 0; i < width; i += LANES) {
            words merged = 0;
            for (int part = 0; part < WORD_DEPTH; part++)
                if (step + part < k) {
                    const char *source = from + (step + part) * from_stride + i * sizeof(input);
                    merged |= __builtin_convertvector(load_converted(source, width - i), words)
                              << (part * 8 * sizeof(packed));
                }
            *(words *)(to + i * sizeof(word)) = merged;
        }
}

static PACKER(convert_and_transpose)
{
    packed staged[LANES][STAGED_WORDS * WORD_DEPTH] __attribute__((aligned(GS_LINE_BYTES)));
    /* Backwards, as the last vector may spill into the first one of the next word of k. */
    for (gs_index first = (width - 1) & -LANES; first >= 0; first -= LANES)
        for (gs_index step = 0; step < k; step += STAGED_WORDS * WORD_DEPTH) {
            const gs_index lines = width - first < LANES ? width - first : LANES;
            const gs_index depth =
                k - step < STAGED_WORDS * WORD_DEPTH ? k - step : STAGED_WORDS * WORD_DEPTH;
            for (gs_index line = 0; line < lines; line++)
                for (gs_index i = 0; i < depth; i += LANES)
                    *(packeds *)&staged[line][i] = load_converted(
                        from + (first + line) * from_stride + (step + i) * sizeof(input), depth - i);
            transpose((const char *)staged, sizeof *staged,
                      to + step / WORD_DEPTH * to_stride + first * sizeof(word), to_stride, lines,
                      (depth + WORD_DEPTH - 1) / WORD_DEPTH);
        }
}
