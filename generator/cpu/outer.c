/* Outer-product tiles: vectors down a column of A times single elements of B. */
#include "generator/cpu/cpu.h"

enum { NEAR_COLUMNS = 8 };

typedef struct tile {
    GString *out;
    const gs_cpu_plan *plan;
    int lanes, vectors, columns;
    int factors; /* numbers of B in a step; each has sums of its own */
    int vector_bytes;
    bool partial;
    bool paired; /* the last vector is half a one, and two columns share its register */
} tile;

static bool is_masked(const tile *t, int vector)
{
    return t->partial && vector == t->vectors - 1;
}

static bool is_paired(const tile *t, int vector)
{
    return t->paired && vector == t->vectors - 1;
}

static int lanes_of(const tile *t, int vector)
{
    return is_paired(t, vector) ? t->lanes / 2 : t->lanes;
}

/* Columns further on have a pointer of their own, and share the first ones' offsets. */
static void print_factor(const tile *t, int depth, int factor)
{
    const int column = factor / t->plan->parts;
    gs_cpu_line(t->out, depth, "b%d = broadcast%d(%s + column%d + %d * sizeof(number));", factor, t->lanes,
                column < NEAR_COLUMNS ? "b" : "far", column % NEAR_COLUMNS, factor % t->plan->parts);
}

static void print_loads(const tile *t, int depth)
{
    for (int v = 0; v < t->vectors; v++)
        if (is_paired(t, v))
            gs_cpu_line(t->out, depth, "a%d = twice(load_part%d(a + %d, mask));", v, t->lanes / 2,
                        v * t->vector_bytes);
        else if (is_masked(t, v) && t->plan->nest != GS_NEST_PACKED)
            gs_cpu_line(t->out, depth, "a%d = load_part%d(a + %d, mask);", v, t->lanes, v * t->vector_bytes);
        else
            gs_cpu_line(t->out, depth, "a%d = load%d(a + %d);", v, t->lanes, v * t->vector_bytes);
}

static void print_multiplies(const tile *t, int depth)
{
    for (int j = 0; j < t->factors; j++) {
        print_factor(t, depth, j);
        for (int v = 0; v < t->vectors; v++)
            if (is_paired(t, v) && j % 2 == 1)
                gs_cpu_line(t->out, depth, "pair%d = multiply_add%d(a%d, halves_of(b%d, b%d), pair%d);",
                            j / 2, t->lanes, v, j - 1, j, j / 2);
            else if (is_paired(t, v) && j == t->factors - 1)
                gs_cpu_line(t->out, depth, "pair%d = multiply_add%d(a%d, b%d, pair%d);", j / 2, t->lanes, v,
                            j, j / 2);
            else if (!is_paired(t, v))
                gs_cpu_line(t->out, depth, "sum%d_%d = multiply_add%d(a%d, b%d, sum%d_%d);", v, j, t->lanes,
                            v, j, v, j);
    }
    gs_cpu_line(t->out, depth, "b += b_step;");
    gs_cpu_line(t->out, depth, "KEEP(b);");
    if (t->columns > NEAR_COLUMNS)
        gs_cpu_line(t->out, depth, "far += b_step;\n%*sKEEP(far);", 4 * depth, "");
}

static void print_step(const tile *t, int depth)
{
    print_loads(t, depth);
    print_multiplies(t, depth);
    gs_cpu_line(t->out, depth, "a += a_stride;");
}

static void print_declarations(const tile *t)
{
    gs_cpu_line(t->out, 1, "const gs_index a_stride = args->a_stride, b_step = args->b_step;");
    gs_cpu_line(t->out, 1, "gs_index k = args->k;");
    if (t->partial)
        gs_cpu_line(t->out, 1, "const lane_mask mask = first_lanes(rows - %d);", (t->vectors - 1) * t->lanes);
    if (t->columns > NEAR_COLUMNS)
        gs_cpu_line(t->out, 1, "const char *far = b + %d * args->b_column;", NEAR_COLUMNS);
    for (int j = 0; j < MIN(t->columns, NEAR_COLUMNS); j++)
        gs_cpu_line(t->out, 1, "const gs_index column%d = %d * args->b_column;", j, j);
    for (int j = 0; j < t->factors; j++) {
        gs_cpu_line(t->out, 1, "v%d b%d;", t->lanes, j);
        if (t->paired && j % 2 == 0)
            gs_cpu_line(t->out, 1, "v%d pair%d = 0;", t->lanes, j / 2);
    }
    for (int v = 0; v < t->vectors; v++) {
        gs_cpu_line(t->out, 1, "v%d a%d;", t->lanes, v);
        for (int j = 0; j < t->factors; j++)
            gs_cpu_line(t->out, 1, "v%d sum%d_%d = 0;", lanes_of(t, v), v, j);
    }
}

/* Whole periods of k, each with its prefetches. A streaming tile fetches a later tile's A, and a packed one
 * single lines. */
static void print_periods(const tile *t)
{
    const bool packed = t->plan->nest == GS_NEST_PACKED;
    const int tile_bytes = t->vectors * t->vector_bytes;
    /* A shallow tile ends before its own C could arrive, so it fetches that of a later one. A deep one
     * fetches a column at a time, which leaves room for the misses of A. */
    if (packed) {
        gs_cpu_line(t->out, 1, "gs_index fetched = k < 64 ? %d : 0;", t->columns);
        gs_cpu_line(t->out, 1, "prefetch(c + %d, fetched, args->c_column, %d);", 2 * tile_bytes,
                    tile_bytes + 1);
    }
    gs_cpu_line(t->out, 1, "for (const char *ahead = args->ahead.start; k >= GS_AHEAD_PERIOD;");
    gs_cpu_line(t->out, 1, "     k -= GS_AHEAD_PERIOD, ahead += args->ahead.step) {");
    gs_cpu_line(t->out, 2, "prefetch(ahead, args->ahead.count, args->ahead.gap, %d);",
                packed ? 1 : tile_bytes);
    if (packed)
        gs_cpu_line(t->out, 2,
                    "if (fetched < %d)\n            prefetch(c + fetched++ * args->c_column, 1, 0, %d);",
                    t->columns, tile_bytes + 1);
    gs_cpu_line(t->out, 2, "ROLLED for (int i = 0; i < GS_AHEAD_PERIOD; i++) {");
    for (int offset = 0; t->plan->lead && offset < tile_bytes; offset += GS_LINE_BYTES)
        gs_cpu_line(t->out, 3, "__builtin_prefetch(a + %d);", t->plan->lead * tile_bytes + offset);
    print_step(t, 3);
    gs_cpu_line(t->out, 2, "}");
    gs_cpu_line(t->out, 1, "}");
}

static void print_scaling(const tile *t)
{
    for (int j = 0; t->paired && j < t->factors; j++)
        gs_cpu_line(t->out, 1, "sum%d_%d = pair%d.%s;", t->vectors - 1, j, j / 2, j % 2 ? "hi" : "lo");
    for (int v = 0; v < t->vectors; v++)
        gs_cpu_print_joining(t->out, t->plan, lanes_of(t, v), v, t->columns);
    gs_cpu_line(t->out, 1, "if (__builtin_expect(IS_SCALED(args), 0)) {");
    for (int j = 0; j < t->columns; j++)
        for (int v = 0; v < t->vectors; v++)
            gs_cpu_line(t->out, 2, "sum%d_%d = scale%d(args, sum%d_%d);", v, j, lanes_of(t, v), v, j);
    gs_cpu_line(t->out, 1, "}");
}

static void print_adding_c(const tile *t, int part)
{
    gs_cpu_line(t->out, 1, "if (IS_NONZERO(PART(args->beta, %d))) {", part);
    gs_cpu_line(t->out, 2, "const number beta = PART(args->beta, %d);", part);
    for (int j = 0; j < t->columns; j++)
        for (int v = 0; v < t->vectors; v++)
            gs_cpu_line(t->out, 2, "sum%d_%d = %s_add%d(beta, load%s%d(c + %d * c_column + %d%s), sum%d_%d);",
                        v, j, part ? "turn" : "scale", lanes_of(t, v), is_masked(t, v) ? "_part" : "",
                        lanes_of(t, v), j, v * t->vector_bytes, is_masked(t, v) ? ", mask" : "", v, j);
    gs_cpu_line(t->out, 1, "}");
}

static void print_stores(const tile *t)
{
    for (int j = 0; j < t->columns; j++) {
        for (int v = 0; v < t->vectors; v++)
            gs_cpu_line(t->out, 1, "store%s%d(c + %d, sum%d_%d%s);", is_masked(t, v) ? "_part" : "",
                        lanes_of(t, v), v * t->vector_bytes, v, j, is_masked(t, v) ? ", mask" : "");
        gs_cpu_line(t->out, 1, "c += c_column;");
    }
}

static void print_update(const tile *t)
{
    gs_cpu_line(t->out, 1, "const gs_index c_column = args->c_column;");
    print_scaling(t);
    for (int part = 0; part < t->plan->parts; part++)
        print_adding_c(t, part);
    print_stores(t);
}

static void print_product(const tile *t)
{
    print_declarations(t);
    if (t->plan->prefetch)
        print_periods(t);
    else
        gs_cpu_line(t->out, 1, "__builtin_assume(k > 0);");
    gs_cpu_line(t->out, 1, "ROLLED for (; k > 0; k--) {");
    print_step(t, 2);
    gs_cpu_line(t->out, 1, "}");
    print_update(t);
}

/* The widest tiles of a direct kernel go on along their strip, and so set up their addresses only once. The
 * copy of the arguments tells the compiler that C cannot overwrite them. */
static void print_repeating(const tile *t)
{
    gs_cpu_line(t->out, 1, "const gs_tile_args *const given = args, unaliased = *args;");
    gs_cpu_line(t->out, 1, "const char *const strip = a, *next_b = b;");
    gs_cpu_line(t->out, 1, "args = &unaliased;");
    gs_cpu_line(t->out, 0, "next_tile:;");
    print_product(t);
    gs_cpu_line(t->out, 1, "a = strip, b = next_b += %d * args->b_column, columns -= %d;", t->columns,
                t->columns);
    gs_cpu_line(t->out, 1, "if (columns == 0)\n        return;");
    gs_cpu_line(t->out, 1, "if (columns == %d || columns >= %d)\n        goto next_tile;", t->columns,
                2 * t->columns);
    gs_cpu_line(t->out, 1, "finish_strip(given, a, b, c, rows, columns);");
}

void gs_cpu_print_outer_tile(GString *out, const gs_cpu_plan *plan, const gs_cpu_height *height, int columns)
{
    const tile t = {.out = out,
                    .plan = plan,
                    .lanes = height->lanes,
                    .vectors = height->vectors,
                    .columns = columns,
                    .factors = columns * plan->parts,
                    .vector_bytes = height->lanes * plan->word_bytes,
                    .partial = height->partial,
                    .paired = height->paired};
    if (plan->nest == GS_NEST_DIRECT && columns == height->widest && height->lanes == plan->lanes)
        print_repeating(&t);
    else
        print_product(&t);
}

void gs_cpu_print_turning_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns)
{
    const tile t = {out,
                    plan,
                    lanes,
                    .vectors = 1,
                    .columns = columns,
                    .factors = columns * plan->parts,
                    .partial = true};
    const int piece = gs_cpu_piece_of(plan, lanes);
    print_declarations(&t);
    gs_cpu_line(out, 1, "const char *from = a;\n    const gs_index from_stride = a_stride, width = rows;");
    gs_cpu_print_lines(out, plan, lanes);
    gs_cpu_line(out, 1, "ROLLED for (; k >= %d; k -= %d, from += %d) {", piece, piece,
                piece * plan->word_bytes);
    gs_cpu_print_turn(out, plan, lanes, false);
    for (int i = 0; i < piece; i++) {
        gs_cpu_line(out, 2, "a0 = x%d_%d;", piece, i);
        print_multiplies(&t, 2);
    }
    gs_cpu_line(out, 2, "KEEP(from);\n    }\n    if (k > 0) {");
    gs_cpu_print_turn(out, plan, lanes, true);
    for (int i = 0; i < piece - 1; i++) {
        gs_cpu_line(out, 2, "if (k == %d)\n            goto summed;\n        a0 = x%d_%d;", i, piece, i);
        print_multiplies(&t, 2);
    }
    gs_cpu_line(out, 1, "}\nsummed:;");
    print_update(&t);
}

/* Rows that fill half a vector leave the loads of B as the limit. Two steps of k share each load, and a row's
 * two sums lie side by side until the end. */
void gs_cpu_print_twin_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns)
{
    const tile t = {out, plan, lanes, .vectors = 1, .columns = columns, .factors = columns, .partial = true};
    const int wide = 2 * lanes;
    print_declarations(&t);
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 1, "v%d twin%d = 0;", wide, j);
    gs_cpu_line(out, 1, "ROLLED do {\n        v%d zipped;", wide);
    gs_cpu_line(out, 2, "zipped.even = load_part%d(a, mask), zipped.odd = load_part%d(a + a_stride, mask);",
                lanes, lanes);
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 2, "twin%d = multiply_add%d(zipped, broadcast_two%d(b + column%d), twin%d);", j,
                    wide, wide, j, j);
    gs_cpu_line(out, 2, "a += 2 * a_stride, b += 2 * sizeof(word);\n        KEEP(b);");
    gs_cpu_line(out, 1, "} while ((k -= 2) > 1);");
    for (int j = 0; j < columns; j += 2) {
        const int next = MIN(j + 1, columns - 1);
        gs_cpu_line(out, 1, "const v%d folded%d = fold_twins%d(twin%d, twin%d);", wide, j, wide, j, next);
        gs_cpu_line(out, 1, "sum0_%d = folded%d.hi;\n    sum0_%d = folded%d.lo;", next, j, j, j);
    }
    gs_cpu_line(out, 1, "if (k > 0) {");
    print_step(&t, 2);
    gs_cpu_line(out, 1, "}");
    print_update(&t);
}

/* For steps `step` and the next. A lone last step gets zeros for its twin, as it has in A. */
static void print_twin_multiplies(const tile *t, int piece, int step, bool is_lone)
{
    for (int j = 0; j < t->columns; j++) {
        gs_cpu_line(t->out, 2, "b%d = broadcast%s%d(%s + column%d + %d);", j, is_lone ? "" : "_two", t->lanes,
                    j < NEAR_COLUMNS ? "b" : "far", j % NEAR_COLUMNS, step * t->plan->word_bytes);
        if (is_lone)
            gs_cpu_line(t->out, 2, "b%d.odd = 0;", j);
        for (int odd = 0; odd < 2; odd++)
            gs_cpu_line(t->out, 2, "twin%d_%d = multiply_add%d(x%d_%d, b%d, twin%d_%d);", odd, j, t->lanes,
                        piece, step + odd, j, odd, j);
    }
}

/* Even rows and odd ones have a vector each, in which two steps of k lie side by side. That saves a round of
 * the turn, and half the loads of B. */
void gs_cpu_print_turned_twin_tile(GString *out, const gs_cpu_plan *plan, int lanes, int columns)
{
    const tile t = {out, plan, lanes, .vectors = 1, .columns = columns, .factors = columns, .partial = true};
    const int piece = MAX(4, lanes / 2), piece_bytes = piece * plan->word_bytes;
    print_declarations(&t);
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 1, "v%d twin0_%d = 0, twin1_%d = 0;", lanes, j, j);
    gs_cpu_line(out, 1, "const char *from = a;\n    const gs_index from_stride = a_stride, width = rows;");
    gs_cpu_print_lines(out, plan, lanes);
    gs_cpu_line(out, 1, "ROLLED for (; k >= %d; k -= %d) {", piece, piece);
    gs_cpu_print_twin_turn(out, plan, lanes, piece, false);
    for (int step = 0; step < piece; step += 2)
        print_twin_multiplies(&t, piece, step, false);
    gs_cpu_line(out, 2, "from += %d, b += %d;\n        KEEP(from);\n        KEEP(b);", piece_bytes,
                piece_bytes);
    if (columns > NEAR_COLUMNS)
        gs_cpu_line(out, 2, "far += %d;\n        KEEP(far);", piece_bytes);
    gs_cpu_line(out, 1, "}\n    if (k > 0) {");
    gs_cpu_print_twin_turn(out, plan, lanes, piece, true);
    for (int step = 0; step < piece; step += 2) {
        gs_cpu_line(out, 2, "if (k == %d) {", step + 1);
        print_twin_multiplies(&t, piece, step, true);
        gs_cpu_line(out, 2, "}\n        if (k <= %d)\n            goto summed;", step + 1);
        if (step + 2 < piece)
            print_twin_multiplies(&t, piece, step, false);
    }
    gs_cpu_line(out, 1, "}\nsummed:;");
    for (int j = 0; j < columns; j++)
        gs_cpu_line(out, 1, "sum0_%d = merge_twins%d(twin0_%d, twin1_%d);", j, lanes, j, j);
    print_update(&t);
}
