/* What a direct kernel has beyond its ordinary tiles: those for a single vector of rows, and its loops. */
#include "generator/cpu/cpu.h"

typedef void tile_printer(GString *out, const gs_cpu_plan *plan, int lanes, int columns);

/* The tiles, and their table NAME_LANES by columns less one. */
static void print_low_tiles(GString *out, const gs_cpu_plan *plan, const char *name, tile_printer *print,
                            int lanes, int widest)
{
    for (int columns = 1; columns <= widest; columns++) {
        gs_cpu_line(out, 0, "\nTILE(%s_%dx%d)\n{", name, lanes, columns);
        print(out, plan, lanes, columns);
        gs_cpu_line(out, 0, "}");
    }
    gs_cpu_line(out, 0, "\nstatic gs_tile *const %s_%d[] = {", name, lanes);
    for (int columns = 1; columns <= widest; columns++)
        gs_cpu_line(out, 1, "%s_%dx%d,", name, lanes, columns);
    gs_cpu_line(out, 1, "0\n};");
}

static void print_twin_helpers(GString *out, const gs_cpu_plan *plan, int lanes)
{
    gs_cpu_line(out, 0, "\nATOM v%d broadcast_two%d(const char *p)\n{", lanes, lanes);
    if (plan->word_bytes == sizeof(float)) {
        gs_cpu_line(out, 1, "typedef double twos VECTOR(%d);", lanes / 2);
        gs_cpu_line(out, 1, "return AS(v%d, (twos)*(const double __attribute__((aligned(1))) *)p);\n}",
                    lanes);
    } else {
        g_string_append(out, "    return __builtin_shufflevector(load2(p), load2(p)");
        for (int i = 0; i < lanes; i++)
            gs_cpu_print_lane(out, plan, i % 2);
        gs_cpu_line(out, 0, ");\n}");
    }
    gs_cpu_print_fold(out, plan, "fold_twins", lanes, lanes, 2);
    gs_cpu_line(out, 0, "\nDEFINE_MERGING(%d)", lanes);
}

void gs_cpu_print_direct(GString *out, const gs_cpu_plan *plan)
{
    gs_cpu_line(out, 0, "\n#define ROWS %d\n#include \"cpu_direct%s.h\"\n", plan->rows,
                plan->atom->convert ? "_narrow" : "");
    for (int lanes = plan->fewest_lanes; plan->has_low_tiles && lanes <= plan->lanes; lanes *= 2)
        print_twin_helpers(out, plan, lanes);
    for (int lanes = plan->fewest_lanes; !plan->atom->convert && lanes <= plan->lanes; lanes *= 2) {
        const bool has_twins = plan->has_low_tiles && lanes < plan->lanes;
        gs_cpu_line(out, 0, "DEFINE_LOW_TRANSPOSED(%d)", lanes);
        print_low_tiles(out, plan, "turning", gs_cpu_print_turning_tile, lanes,
                        plan->has_low_tiles ? GS_MOST_LOW_COLUMNS : 0);
        print_low_tiles(out, plan, "twin", gs_cpu_print_twin_tile, lanes,
                        has_twins ? GS_MOST_TWIN_COLUMNS : 0);
        print_low_tiles(out, plan, "turned_twin", gs_cpu_print_turned_twin_tile, lanes,
                        plan->has_low_tiles ? gs_most_turned_twins(plan->lanes) : 0);
    }
}

void gs_cpu_print_direct_fields(GString *out, const gs_cpu_plan *plan)
{
    if (plan->atom->convert) {
        gs_cpu_line(out, 1, ".whole = {multiply_plain, multiply_transposed},");
        return;
    }
    gs_cpu_line(out, 1,
                ".whole = {multiply_plain, multiply_transposed, multiply_turning, multiply_twins, "
                "multiply_turned_twins},\n    .low = {");
    for (int lanes = plan->fewest_lanes; lanes <= plan->lanes; lanes *= 2)
        gs_cpu_line(out, 2, "{%d, low_transposed%d, turning_%d, twin_%d, turned_twin_%d},", lanes, lanes,
                    lanes, lanes, lanes);
    gs_cpu_line(out, 1, "},");
}
