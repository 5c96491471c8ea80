/* Packers for inputs that are narrower than a word. The including source defines input, packed, CONVERT, RAW
 * (inputs are multiplied as they are), transpose() and, where masks are free, LOAD_INPUTS. Steps past the end
 * of k become zeros. */

enum { WORD_DEPTH = sizeof(word) / sizeof(packed), STAGED_WORDS = 64 };

typedef input inputs VECTOR(LANES);
typedef packed packeds VECTOR(LANES);
typedef unsigned words VECTOR(LANES);

ATOM packeds load_converted(const char *from, gs_index count)
{
    inputs values = 0;
    if (count >= LANES)
        values = *(const inputs *)from;
    else
#ifdef LOAD_INPUTS
        values = AS(inputs, LOAD_INPUTS(from, first_lanes(count)));
#else
        for (gs_index i = 0; i < count; i++)
            ((input *)&values)[i] = ((const input *)from)[i];
#endif
    return CONVERT(values);
}

ATOM void merge(const char *from, gs_index from_stride, char *to, gs_index count, int steps)
{
    words merged = 0;
#pragma unroll
    for (int part = 0; part < WORD_DEPTH; part++)
        if (part < steps)
            merged |= __builtin_convertvector(load_converted(from + part * from_stride, count), words)
                      << (part * 8 * sizeof(packed));
    *(words *)to = merged;
}

ATOM void merge_line(const char *from, gs_index from_stride, char *to, gs_index width, int steps)
{
    ROLLED for (; width > LANES; width -= LANES, from += sizeof(inputs), to += sizeof(words))
        merge(from, from_stride, to, LANES, steps);
    merge(from, from_stride, to, width, steps);
}

static PACKER(interleave)
{
    ROLLED for (; k >= WORD_DEPTH; k -= WORD_DEPTH, from += WORD_DEPTH * from_stride, to += to_stride)
        merge_line(from, from_stride, to, width, WORD_DEPTH);
    if (k > 0)
        merge_line(from, from_stride, to, width, k);
}

/* Lines stay contiguous along k, `to_stride` apart. */
ATOM PACKER(convert_lines)
{
    ROLLED for (; width > 0; width--, from += from_stride, to += to_stride)
            ROLLED for (gs_index i = 0; i < k; i += LANES) *
        (packeds *)(to + i * sizeof(packed)) = load_converted(from + i * sizeof(input), k - i);
}

static __attribute__((unused)) PACKER(convert_and_transpose)
{
    enum { DEPTH = STAGED_WORDS * WORD_DEPTH };
    packed staged[LANES][DEPTH] __attribute__((aligned(GS_LINE_BYTES)));
    const gs_index raw = RAW ? k / WORD_DEPTH : 0;
    /* Backwards, as the last vector may spill into the first one of the next word of k. */
    for (gs_index first = (width - 1) & -LANES; first >= 0; first -= LANES) {
        const gs_index lines = width - first < LANES ? width - first : LANES;
        const char *const source = from + first * from_stride;
        char *const target = to + first * sizeof(word);
        if (raw)
            transpose(source, from_stride, target, to_stride, lines, raw);
        for (gs_index step = raw * WORD_DEPTH; step < k; step += DEPTH) {
            const gs_index depth = k - step < DEPTH ? k - step : DEPTH;
            convert_lines(source + step * sizeof(input), from_stride, (char *)staged, sizeof *staged, lines,
                          depth);
            transpose((const char *)staged, sizeof *staged, target + step / WORD_DEPTH * to_stride, to_stride,
                      lines, (depth + WORD_DEPTH - 1) / WORD_DEPTH);
        }
    }
}

/* transpose() for single inputs: `width` lines of `k` become `k` lines of `width`. */
static __attribute__((unused)) PACKER(transpose_inputs)
{
    enum { DEPTH = STAGED_WORDS * WORD_DEPTH };
    words staged[STAGED_WORDS] __attribute__((aligned(GS_LINE_BYTES)));
    for (gs_index line = 0; line < width; line += DEPTH)
        for (gs_index first = 0; first < k; first += LANES) {
            const gs_index lines = width - line < DEPTH ? width - line : DEPTH;
            const gs_index count = k - first < LANES ? k - first : LANES;
            interleave(from + line * from_stride + first * sizeof(input), from_stride, (char *)staged,
                       sizeof *staged, count, lines);
            transpose((const char *)staged, sizeof *staged, to + first * to_stride + line * sizeof(input),
                      to_stride, (lines + WORD_DEPTH - 1) / WORD_DEPTH, count);
        }
}
