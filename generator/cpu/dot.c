/* Dot-product tiles: consecutive steps of k lie side by side in a vector, and are summed at the end. A vector
 * holds one row's steps, or in an interleaved kernel a short run of each of several rows. */
#include "generator/cpu/cpu.h"

void gs_cpu_print_fold(GString *out, const gs_cpu_plan *plan, const char *name, int number, int lanes,
                       int span)
{
    gs_cpu_line(out, 0, "\nATOM v%d %s%d(v%d x, v%d y)\n{", lanes, name, number, lanes, lanes);
    for (int half = 0; half < 2; half++) {
        g_string_append_printf(out, "%s __builtin_shufflevector(x, y",
                               half ? " +\n          " : "    return");
        for (int i = 0; i < lanes; i++)
            gs_cpu_print_lane(out, plan, i / (span / 2) * span + i % (span / 2) + half * span / 2);
        g_string_append_c(out, ')');
    }
    gs_cpu_line(out, 0, ";\n}");
}

void gs_cpu_print_dot_helpers(GString *out, const gs_cpu_plan *plan)
{
    for (int span = plan->run; span > 1; span /= 2)
        gs_cpu_print_fold(out, plan, "fold_", span, plan->lanes, span);
    gs_cpu_line(out, 0, "\nATOM v%d repeat(v%d x)\n{", plan->lanes, plan->run);
    g_string_append(out, "    return __builtin_shufflevector(x, x");
    for (int i = 0; i < plan->lanes; i++)
        gs_cpu_print_lane(out, plan, i % plan->run);
    gs_cpu_line(out, 0, ");\n}\n\n#include \"cpu_dot.h\"");
}

static void print_column(GString *out, const gs_cpu_plan *plan, int vectors, int column)
{
    for (int part = 0; part < plan->parts; part++) {
        const int j = column * plan->parts + part;
        g_autofree char *factor = plan->parts == 2
                                      ? g_strdup_printf("part%d(b%d, %d)", plan->lanes, column, part)
                                      : g_strdup_printf("b%d", column);
        for (int v = 0; v < vectors; v++)
            gs_cpu_line(out, 2, "sum%d_%d = multiply_add%d(a%d, %s, sum%d_%d);", v, j, plan->lanes, v, factor,
                        v, j);
    }
}

/* An interleaved A is packed, with zeros past the end of k. */
static void print_step(GString *out, const gs_cpu_plan *plan, int vectors, int columns, bool partial)
{
    const int lanes = plan->lanes;
    const char *part = !partial              ? ""
                       : plan->atom->convert ? "_inputs"
                                             : "_part",
               *mask = partial ? ", mask" : "";
    for (int v = 0; v < vectors; v++)
        if (plan->run < lanes)
            gs_cpu_line(out, 2, "const v%d a%d = load%d(a + %d);", lanes, v, lanes,
                        v * plan->isa->vector_bytes);
        else
            gs_cpu_line(out, 2, "const v%d a%d = load%s%d(a + %d * a_stride%s);", lanes, v, part, lanes, v,
                        mask);
    for (int j = 0; j < columns; j++) {
        gs_cpu_line(out, 2, "const v%d b%d = repeat(load%s%d(b + %d * b_column%s));", lanes, j, part,
                    plan->run, j, mask);
        print_column(out, plan, vectors, j);
    }
}

/* Prints the fold of `count` accumulators from number `first` on, counting down the columns. */
static void print_folded(GString *out, const gs_cpu_plan *plan, int vectors, int columns, int first,
                         int count)
{
    if (first >= vectors * columns) {
        g_string_append_c(out, '0');
    } else if (count == 1) {
        g_string_append_printf(out, "sum%d_%d", first % vectors, first / vectors);
    } else {
        g_string_append_printf(out, "fold_%d(", 2 * plan->run / count);
        print_folded(out, plan, vectors, columns, first, count / 2);
        g_string_append(out, ", ");
        print_folded(out, plan, vectors, columns, first + count / 2, count / 2);
        g_string_append_c(out, ')');
    }
}

/* Once for each line of k. A tile with a lead stays ahead of its own columns, and runs on into those of the
 * next tile; any other fetches what it is given. */
static void print_fetching(GString *out, const gs_cpu_plan *plan, int columns)
{
    if (!plan->lead) {
        gs_cpu_line(out, 3, "prefetch(ahead, args->ahead.count, args->ahead.gap, 1);");
        gs_cpu_line(out, 3, "ahead += args->ahead.step;");
    }
    for (int j = 0; plan->lead && j < columns; j++)
        gs_cpu_line(out, 3, "prefetch(b + %d * b_column + %d, 1, 0, 1);", j, plan->lead * GS_LINE_BYTES);
}

static void print_loop(GString *out, const gs_cpu_plan *plan, int vectors, int columns)
{
    const int run_bytes = plan->run * plan->word_bytes, steps = plan->run * plan->atom->word_depth;
    if (plan->prefetch && !plan->lead)
        gs_cpu_line(out, 1, "const char *ahead = args->ahead.start;");
    gs_cpu_line(out, 1, "ROLLED for (; k >= %d; k -= %d) {", steps, steps);
    if (plan->prefetch) {
        gs_cpu_line(out, 2, "if ((k & %d) == 0) {", (GS_LINE_BYTES / run_bytes - 1) * steps);
        print_fetching(out, plan, columns);
        gs_cpu_line(out, 2, "}");
    }
    print_step(out, plan, vectors, columns, false);
    if (plan->run < plan->lanes)
        gs_cpu_line(out, 2, "a += a_stride, b += %d;", run_bytes);
    else
        gs_cpu_line(out, 2, "a += %d, b += %d;", run_bytes, run_bytes);
    gs_cpu_line(out, 2, "KEEP(a);");
    gs_cpu_line(out, 2, "KEEP(b);");
    gs_cpu_line(out, 1, "}");
}

static void print_start(GString *out, const gs_cpu_plan *plan, int vectors, int columns)
{
    gs_cpu_line(out, 1, "const gs_index a_stride = args->a_stride, b_column = args->b_column;");
    gs_cpu_line(out, 1, "gs_index k = args->k;");
    for (int j = 0; j < columns * plan->parts; j++)
        for (int v = 0; v < vectors; v++)
            gs_cpu_line(out, 1, "v%d sum%d_%d = 0;", plan->lanes, v, j);
}

static void print_end(GString *out, const gs_cpu_plan *plan, int vectors, int columns)
{
    for (int v = 0; v < vectors; v++)
        gs_cpu_print_joining(out, plan, plan->lanes, v, columns);
    gs_cpu_line(out, 1, "v%d sums[] = {", plan->lanes);
    for (int first = 0; first < vectors * columns; first += plan->run) {
        g_string_append(out, "        ");
        print_folded(out, plan, vectors, columns, first, plan->run);
        g_string_append(out, ",\n");
    }
    gs_cpu_line(out, 1, "};");
    if (plan->parts == 2) {
        gs_cpu_line(out, 1,
                    "if (IS_SCALED(args))\n        for (int i = 0; i < sizeof sums / sizeof *sums; i++)");
        gs_cpu_line(out, 3, "sums[i] = scale%d(args, sums[i]);", plan->lanes);
    }
    gs_cpu_line(out, 1, "update(args, (const word *)sums, %d, c, rows, %d);",
                vectors * plan->lanes / plan->run, columns);
}

void gs_cpu_print_dot_tile(GString *out, const gs_cpu_plan *plan, const gs_cpu_height *height, int columns)
{
    print_start(out, plan, height->vectors, columns);
    print_loop(out, plan, height->vectors, columns);
    gs_cpu_line(out, 1, "if (k > 0) {");
    gs_cpu_line(out, 2, "const lane_mask mask = first_lanes(k);");
    print_step(out, plan, height->vectors, columns, true);
    gs_cpu_line(out, 1, "}");
    print_end(out, plan, height->vectors, columns);
}

static void print_side(GString *out, const gs_cpu_plan *plan, const char *pointer, const char *stride,
                       int count, bool dealt)
{
    if (dealt) {
        /* A single stream keeps too few lines in flight by itself. */
        gs_cpu_line(out, 2, "prefetch(%s + 2048, 1, 0, %d);", pointer, count * plan->isa->vector_bytes);
        gs_cpu_print_dealing(out, plan, 2, pointer, count);
    }
    for (int i = 0; !dealt && i < count; i++)
        gs_cpu_line(out, 2, "const v%d %s%d = load%d(%s + %d * %s);", plan->lanes, pointer, i, plan->lanes,
                    pointer, i, stride);
    gs_cpu_line(out, 2, "%s += %d;", pointer, (dealt ? count : 1) * plan->isa->vector_bytes);
}

static void print_dealing_tile(GString *out, const gs_cpu_plan *plan, int dealt, int rows, int columns)
{
    gs_cpu_line(out, 0, "\nTILE(dealing%d_%dx%d)\n{", dealt, rows, columns);
    print_start(out, plan, rows, columns);
    gs_cpu_line(out, 1, "ROLLED for (; k > 0; k -= %d) {", plan->lanes);
    print_side(out, plan, "a", "a_stride", rows, dealt & GS_DEALS_A);
    print_side(out, plan, "b", "b_column", columns, dealt & GS_DEALS_B);
    for (int j = 0; j < columns; j++)
        print_column(out, plan, rows, j);
    gs_cpu_line(out, 1, "}");
    print_end(out, plan, rows, columns);
    gs_cpu_line(out, 0, "}");
}

void gs_cpu_print_dealing_tiles(GString *out, const gs_cpu_plan *plan)
{
    g_autoptr(GString) table = g_string_new(NULL);
    for (int dealt = GS_DEALS_A; dealt <= (GS_DEALS_A | GS_DEALS_B); dealt++)
        /* A is the thinner operand, and a single line is contiguous along k already. */
        for (int columns = 2; columns <= MIN(plan->columns, GS_MOST_DEALT); columns++)
            for (int rows = dealt & GS_DEALS_A ? 2 : 1; rows <= MIN(plan->rows, columns); rows++) {
                print_dealing_tile(out, plan, dealt, rows, columns);
                gs_cpu_line(table, 1, "[%d][%d][%d] = dealing%d_%dx%d,", dealt, rows - 1, columns - 1, dealt,
                            rows, columns);
            }
    gs_cpu_line(out, 0, "\nstatic const gs_dealing_tiles dealing = {\n%s};", table->str);
}
