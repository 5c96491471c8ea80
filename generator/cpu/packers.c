/* Packers of whole words. */
#include "generator/cpu/cpu.h"

static void print_copy(GString *out, const gs_cpu_plan *plan)
{
    const int lanes = plan->lanes, bytes = plan->word_bytes;
    gs_cpu_line(out, 0, "\nstatic __attribute__((unused)) PACKER(copy)\n{");
    gs_cpu_line(out, 1, "const gs_index last = (width - 1) & -%d;", lanes);
    gs_cpu_line(out, 1, "const lane_mask mask = first_lanes(width - last);");
    gs_cpu_line(out, 1, "ROLLED for (; k > 0; k--, from += from_stride, to += to_stride) {");
    gs_cpu_line(out, 2, "ROLLED for (gs_index i = 0; i < last; i += %d)", lanes);
    gs_cpu_line(out, 3, "store%d(to + %d * i, load%d(from + %d * i));", lanes, bytes, lanes, bytes);
    gs_cpu_line(out, 2, "store%d(to + %d * last, load_part%d(from + %d * last, mask));", lanes, bytes, lanes,
                bytes);
    gs_cpu_line(out, 1, "}\n}");
}

/* The vector of `count` pieces from every `piece`th line, starting at `line`. */
static void print_gathered(GString *out, const gs_cpu_plan *plan, int piece, int line, int count,
                           bool partial)
{
    if (count == 1) {
        g_string_append_printf(out, "load%s%d(from + line%d%s)", partial ? "_part" : "", piece, line,
                               partial ? ", steps" : "");
        return;
    }
    g_string_append(out, "__builtin_shufflevector(");
    print_gathered(out, plan, piece, line, count / 2, partial);
    g_string_append(out, ", ");
    print_gathered(out, plan, piece, line + count / 2 * piece, count / 2, partial);
    for (int i = 0; i < count * piece; i++)
        gs_cpu_print_lane(out, plan, i);
    g_string_append_c(out, ')');
}

int gs_cpu_piece_of(const gs_cpu_plan *plan, int lanes)
{
    return lanes == plan->lanes && lanes >= 8 && plan->isa->free_masks ? 8 : plan->fewest_lanes;
}

void gs_cpu_print_lines(GString *out, const gs_cpu_plan *plan, int lanes)
{
    for (int i = 0; i < lanes; i++)
        if (i == 0 || (lanes > plan->fewest_lanes && i <= lanes / 2))
            gs_cpu_line(out, 1, "const gs_index line%d = %d * from_stride;", i, i);
        else
            gs_cpu_line(out, 1, "const gs_index line%d = line%d + (width > %d ? from_stride : 0);", i, i - 1,
                        i);
}

/* Zips vectors `first` and `second` of the round before, by `unit` words at a time within each `span`. */
static void print_zip(GString *out, const gs_cpu_plan *plan, int lanes, int round, int index, int first,
                      int second, int unit, int span, int half)
{
    g_string_append_printf(out, "        const v%d x%d_%d = __builtin_shufflevector(x%d_%d, x%d_%d", lanes,
                           round, index, round / 2, first, round / 2, second);
    for (int lane = 0; lane < lanes; lane++)
        gs_cpu_print_lane(out, plan,
                          lane / unit % 2 * lanes + lane / span * span + half * span / 2 +
                              lane % span / (2 * unit) * unit + lane % unit);
    g_string_append(out, ");\n");
}

static void print_pieces(GString *out, const gs_cpu_plan *plan, int lanes, int piece, int round, bool partial)
{
    if (partial)
        gs_cpu_line(out, 2, "const lane_mask steps = first_lanes(k);");
    for (int i = 0; i < piece; i++) {
        g_string_append_printf(out, "        const v%d x%d_%d = ", lanes, round, i);
        print_gathered(out, plan, piece, i, lanes / piece, partial);
        g_string_append(out, ";\n");
    }
}

/* The rounds that move `unit` words or more at a time. */
static void print_wide_rounds(GString *out, const gs_cpu_plan *plan, int lanes, int piece, int unit)
{
    for (; unit < piece; unit *= 2)
        for (int i = 0; i < piece; i++)
            print_zip(out, plan, lanes, 2 * unit, i, i & ~unit, i | unit, unit, 2 * unit, i / unit % 2);
}

/* The loads do the wide part of the transposition. The first rounds stay within 16 bytes, where shuffles are
 * cheapest. */
void gs_cpu_print_turn(GString *out, const gs_cpu_plan *plan, int lanes, bool partial)
{
    const int piece = gs_cpu_piece_of(plan, lanes), span = 16 / plan->word_bytes;
    print_pieces(out, plan, lanes, piece, 1, partial);
    for (int round = 2; round <= span; round *= 2)
        for (int i = 0; i < piece; i++) {
            const int first = i / span * span + i % span / 2;
            print_zip(out, plan, lanes, round, i, first, first + span / 2, 1, span, i % 2);
        }
    print_wide_rounds(out, plan, lanes, piece, span);
}

void gs_cpu_print_twin_turn(GString *out, const gs_cpu_plan *plan, int lanes, int piece, bool partial)
{
    print_pieces(out, plan, lanes, piece, 2, partial);
    print_wide_rounds(out, plan, lanes, piece, 2);
}

static void print_turner(GString *out, const gs_cpu_plan *plan, int lanes)
{
    const int piece = gs_cpu_piece_of(plan, lanes);
    gs_cpu_line(out, 0, "\nATOM PACKER(turn%d)\n{", lanes);
    gs_cpu_print_lines(out, plan, lanes);
    gs_cpu_line(out, 1, "ROLLED for (; k >= %d; k -= %d, from += %d, to += %d * to_stride) {", piece, piece,
                piece * plan->word_bytes, piece);
    gs_cpu_print_turn(out, plan, lanes, false);
    for (int i = 0; i < piece; i++)
        gs_cpu_line(out, 2, "store%d(to + %d * to_stride, x%d_%d);", lanes, i, piece, i);
    gs_cpu_line(out, 2, "KEEP(from);");
    gs_cpu_line(out, 1, "}\n    if (k > 0) {");
    gs_cpu_print_turn(out, plan, lanes, true);
    for (int i = 0; i < piece - 1; i++)
        gs_cpu_line(out, 2, "if (k > %d)\n            store%d(to + %d * to_stride, x%d_%d);", i, lanes, i,
                    piece, i);
    gs_cpu_line(out, 1, "}\n}");
}

void gs_cpu_print_dealing(GString *out, const gs_cpu_plan *plan, int depth, const char *pointer, int length)
{
    gs_cpu_line(out, depth, "typedef number %s_words VECTOR(%d);", pointer,
                length * plan->lanes * plan->parts);
    gs_cpu_line(out, depth, "%s_words %s_lines;", pointer, pointer);
    gs_cpu_line(out, depth, "__builtin_memcpy(&%s_lines, %s, %d);", pointer, pointer,
                length * plan->isa->vector_bytes);
    for (int i = 0; i < length; i++) {
        g_string_append_printf(out, "%*sconst v%d %s%d = __builtin_shufflevector(%s_lines, %s_lines",
                               4 * depth, "", plan->lanes, pointer, i, pointer, pointer);
        for (int lane = 0; lane < plan->lanes; lane++)
            gs_cpu_print_lane(out, plan, lane * length + i);
        g_string_append(out, ");\n");
    }
}

static void print_dealer(GString *out, const gs_cpu_plan *plan, int length)
{
    const int lanes = plan->lanes, bytes = plan->isa->vector_bytes;
    gs_cpu_line(out, 2, "case %d:", length);
    gs_cpu_line(out, 3, "ROLLED for (; width >= %d; width -= %d, from += %d, to += %d) {", lanes, lanes,
                length * bytes, bytes);
    gs_cpu_print_dealing(out, plan, 4, "from", length);
    for (int i = 0; i < length; i++)
        gs_cpu_line(out, 4, "store%d(to + %d * to_stride, from%d);", lanes, i, i);
    gs_cpu_line(out, 3, "}\n            break;");
}

static void print_transpose(GString *out, const gs_cpu_plan *plan)
{
    const int lanes = plan->lanes;
    for (int width = plan->fewest_lanes; width <= lanes; width *= 2)
        print_turner(out, plan, width);
    gs_cpu_line(out, 0, "\nstatic __attribute__((unused)) PACKER(transpose)\n{");
    if (!plan->atom->convert) {
        gs_cpu_line(out, 1, "if (from_stride == %d * k && k <= %d)\n        switch (k) {", plan->word_bytes,
                    lanes / 2);
        for (int length = 1; length <= lanes / 2; length++)
            print_dealer(out, plan, length);
        gs_cpu_line(out, 2, "}");
    }
    gs_cpu_line(out, 1, "for (; width >= %d; width -= %d, from += %d * from_stride, to += %d)", lanes, lanes,
                lanes, plan->isa->vector_bytes);
    gs_cpu_line(out, 2, "turn%d(from, from_stride, to, to_stride, %d, k);", lanes, lanes);
    for (int width = lanes; width >= plan->fewest_lanes; width /= 2) {
        gs_cpu_line(out, 1, "%sif (width > %d)", width < lanes ? "else " : "",
                    width > plan->fewest_lanes ? width / 2 : 0);
        gs_cpu_line(out, 2, "turn%d(from, from_stride, to, to_stride, width, k);", width);
    }
    gs_cpu_line(out, 0, "}");
}

void gs_cpu_print_packers(GString *out, const gs_cpu_plan *plan)
{
    print_copy(out, plan);
    print_transpose(out, plan);
}
