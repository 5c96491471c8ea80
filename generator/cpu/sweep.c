/* Sweeping tiles: a few elements of B stay put while the same few columns of A pass by from top to bottom.
 * Each column has a load instruction of its own, which is what prefetchers that go by the instruction need.
 */
#include "generator/cpu/cpu.h"

/* Those prefetchers stop at the end of each page, and fall behind when A is not in a cache. */
enum { LEAD_BYTES = 768 };

static void print_vector(GString *out, const gs_cpu_plan *plan, int depth, int columns, bool partial)
{
    const int lanes = plan->lanes;
    const char *suffix = partial ? "_part" : "", *mask = partial ? ", mask" : "";
    for (int step = 0; step < depth; step++)
        gs_cpu_line(out, 2, "const v%d a%d = load%s%d(a + %d * a_stride%s);", lanes, step, suffix, lanes,
                    step, mask);
    for (int j = 0; j < columns * plan->parts; j++) {
        gs_cpu_line(out, 2, "v%d sum0_%d = a0 * b0_%d;", lanes, j, j);
        for (int step = 1; step < depth; step++)
            gs_cpu_line(out, 2, "sum0_%d = multiply_add%d(a%d, b%d_%d, sum0_%d);", j, lanes, step, step, j,
                        j);
    }
    gs_cpu_print_joining(out, plan, lanes, 0, columns);
    gs_cpu_line(out, 2, "if (scales) {");
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 3, "sum0_%d = scale%d(args, sum0_%d);", j, lanes, j);
    for (int part = 0; part < plan->parts; part++) {
        gs_cpu_line(out, 2, "}\n        if (PART(args->beta, %d) != 0) {", part);
        for (int j = 0; j < columns; j++)
            gs_cpu_line(out, 3,
                        "sum0_%d = %s_add%d(PART(args->beta, %d), load%s%d(c + %d * c_column%s), sum0_%d);",
                        j, part ? "turn" : "scale", lanes, part, suffix, lanes, j, mask, j);
    }
    gs_cpu_line(out, 2, "}");
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 2, "store%s%d(c + %d * c_column, sum0_%d%s);", suffix, lanes, j, j, mask);
}

void gs_cpu_print_sweep_tile(GString *out, const gs_cpu_plan *plan, int depth, int columns)
{
    const int lanes = plan->lanes, bytes = plan->isa->vector_bytes;
    gs_cpu_line(out, 1, "const gs_tile_args unaliased = *args;\n    args = &unaliased;");
    gs_cpu_line(out, 1, "const gs_index a_stride = args->a_stride, c_column = args->c_column;");
    gs_cpu_line(out, 1, "const _Bool scales = IS_SCALED(args);");
    for (int j = 0; j < columns * plan->parts; j++)
        for (int step = 0; step < depth; step++)
            gs_cpu_line(out, 1,
                        "const v%d b%d_%d = broadcast%d(b + %d * args->b_step + %d * args->b_column + %d * "
                        "sizeof(number));",
                        lanes, step, j, lanes, step, j / plan->parts, j % plan->parts);
    gs_cpu_line(out, 1, "ROLLED for (; rows >= %d; rows -= %d, a += %d, c += %d) {", lanes, lanes, bytes,
                bytes);
    for (int step = 0; step < depth; step++)
        gs_cpu_line(out, 2, "prefetch(a + %d * a_stride + %d, 1, 0, 1);", step, LEAD_BYTES);
    print_vector(out, plan, depth, columns, false);
    gs_cpu_line(out, 2, "KEEP(a);\n        KEEP(c);");
    gs_cpu_line(out, 1, "}\n    if (rows > 0) {");
    gs_cpu_line(out, 2, "const lane_mask mask = first_lanes(rows);");
    print_vector(out, plan, depth, columns, true);
    gs_cpu_line(out, 1, "}");
}
