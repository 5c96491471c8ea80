/* Dot-product tiles: vectors along k in both operands, summed across their lanes at the end. */
#include "generator/cpu/cpu.h"

/* fold_N(x, y) takes two vectors whose sums each span N lanes. It adds each sum's halves, and so holds twice
 * as many sums. Every sum sees the same order of additions, wherever it sits. */
static void print_fold(GString *out, int lanes, int span)
{
    gs_cpu_line(out, 0, "\nATOM v%d fold_%d(v%d x, v%d y)\n{", lanes, span, lanes, lanes);
    for (int half = 0; half < 2; half++) {
        g_string_append(out, half ? " +\n           __builtin_shufflevector(x, y"
                                  : "    return __builtin_shufflevector(x, y");
        for (int i = 0; i < lanes; i++)
            g_string_append_printf(out, ", %d", i / (span / 2) * span + i % (span / 2) + half * span / 2);
        g_string_append_c(out, ')');
    }
    gs_cpu_line(out, 0, ";\n}");
}

void gs_cpu_print_dot_helpers(GString *out, const gs_cpu_plan *plan)
{
    for (int span = plan->lanes; span > 1; span /= 2)
        print_fold(out, plan->lanes, span);
    gs_cpu_line(out, 0, "\n#define ROWS %d\n#include \"cpu_dot.h\"", plan->rows);
}

static void print_step(GString *out, int lanes, int rows, int columns, bool partial)
{
    const char *part = partial ? "_part" : "", *mask = partial ? ", mask" : "";
    for (int i = 0; i < rows; i++)
        gs_cpu_line(out, 2, "const v%d a%d = load%s%d(a + %d * a_stride%s);", lanes, i, part, lanes, i, mask);
    for (int j = 0; j < columns; j++) {
        gs_cpu_line(out, 2, "const v%d b%d = load%s%d(b + %d * b_column%s);", lanes, j, part, lanes, j, mask);
        for (int i = 0; i < rows; i++)
            gs_cpu_line(out, 2, "sum%d_%d = multiply_add%d(a%d, b%d, sum%d_%d);", i, j, lanes, i, j, i, j);
    }
}

/* Prints the vector that holds `count` sums from slot `first` on. Slots run down the columns of a whole tile.
 */
static void print_folded(GString *out, const gs_cpu_plan *plan, int rows, int columns, int first, int count)
{
    const int i = first % plan->rows, j = first / plan->rows;
    if (j >= columns || (i >= rows && i + count <= plan->rows)) {
        g_string_append_c(out, '0');
    } else if (count == 1) {
        g_string_append_printf(out, "sum%d_%d", i, j);
    } else {
        g_string_append_printf(out, "fold_%d(", 2 * plan->lanes / count);
        print_folded(out, plan, rows, columns, first, count / 2);
        g_string_append(out, ", ");
        print_folded(out, plan, rows, columns, first + count / 2, count / 2);
        g_string_append_c(out, ')');
    }
}

void gs_cpu_print_dot_tile(GString *out, const gs_cpu_plan *plan, int rows, int columns)
{
    const int lanes = plan->lanes, bytes = plan->isa->vector_bytes;
    gs_cpu_line(out, 1, "const gs_index a_stride = args->a_stride, b_column = args->b_column;");
    gs_cpu_line(out, 1, "const char *ahead = args->ahead.start;");
    gs_cpu_line(out, 1, "gs_index k = args->k;");
    for (int j = 0; j < columns; j++)
        for (int i = 0; i < rows; i++)
            gs_cpu_line(out, 1, "v%d sum%d_%d = 0;", lanes, i, j);
    gs_cpu_line(out, 1, "ROLLED for (; k >= %d; k -= %d) {", lanes, lanes);
    gs_cpu_line(out, 2, "prefetch_runs(ahead, args->ahead.count, args->ahead.gap, 1);");
    print_step(out, lanes, rows, columns, false);
    gs_cpu_line(out, 2, "a += %d, b += %d, ahead += args->ahead.step;", bytes, bytes);
    gs_cpu_line(out, 2, "KEEP(a);");
    gs_cpu_line(out, 2, "KEEP(b);");
    gs_cpu_line(out, 1, "}");
    gs_cpu_line(out, 1, "if (k > 0) {");
    gs_cpu_line(out, 2, "const lane_mask mask = first_lanes(k);");
    print_step(out, lanes, rows, columns, true);
    gs_cpu_line(out, 1, "}");

    gs_cpu_line(out, 1, "const v%d sums[] = {", lanes);
    for (int first = 0; first < plan->rows * columns; first += lanes) {
        g_string_append(out, "        ");
        print_folded(out, plan, rows, columns, first, lanes);
        g_string_append(out, ",\n");
    }
    gs_cpu_line(out, 1, "};");
    gs_cpu_line(out, 1, "update(args, (const word *)sums, c, %d, %d);", rows, columns);
}
