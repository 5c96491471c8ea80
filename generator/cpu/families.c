/* The CPU's families: their choices, their rules, and how a kernel's source is put together. */
#include "generator/cpu/cpu.h"
#include "library/host/plan.h"

/* Families take the first few of these. */
enum { TILE, PAIRS, INTERLEAVE = PAIRS, DEPTH, PREFETCH, LEAD };

/* Each column of a tile takes a general register, and x86 has few. */
enum { MOST_COLUMNS = 8, MOST_COMPLEX_COLUMNS = 6 };

static const char *const levels[] = {"none", "L1", "L2", NULL};

/* A tile counts vectors of A (in a sweep, its columns) and columns of B. Depth is the most of k between
 * updates of C. */
#define SHARED_PARAMETERS                                                                               \
    [TILE] = {.key = "Tile", .tag = "TT", .items = 2, .min = 1, .max = MOST_COLUMNS, .required = true}, \
    [DEPTH] = {.key = "Depth", .tag = "DU", .items = 1, .min = 8, .max = 4096, .required = true},       \
    [PREFETCH] = {.key = "Prefetch", .tag = "PF", .items = 1, .max = 2, .words = levels},               \
    [LEAD] = {.key = "Lead", .tag = "LD", .items = 1, .max = 64}

static const gs_parameter outer_parameters[] = {
    SHARED_PARAMETERS,
    [PAIRS] = {.key = "Pairs", .tag = "PR", .items = 1, .max = 1},
};

static const gs_parameter dot_parameters[] = {
    SHARED_PARAMETERS,
    [INTERLEAVE] = {.key = "Interleave", .tag = "IL", .items = 1, .max = 2},
};

static const gs_family families[GS_NEST_SWEEP + 1];

static int registers_needed(const gs_cpu_plan *plan, int vectors, int columns)
{
    return vectors * columns * plan->parts + vectors + 1;
}

/* A single vector needs many columns to hide the multiplier's latency, however the last ones are shared out.
 */
static int most_columns(const gs_cpu_plan *plan, int vectors)
{
    if (plan->parts == 2)
        return MOST_COMPLEX_COLUMNS;
    return plan->has_low_tiles && vectors == 1 ? GS_MOST_LOW_COLUMNS : MOST_COLUMNS;
}

static void add_height(gs_cpu_plan *plan, int lanes, int vectors, bool partial)
{
    const int rows = lanes * vectors / plan->run;
    int widest = plan->columns;
    while (widest < most_columns(plan, vectors) && rows < plan->rows &&
           registers_needed(plan, vectors, widest + 1) < plan->isa->registers)
        widest++;
    plan->heights[plan->height_count++] = (gs_cpu_height){
        .rows = rows, .lanes = lanes, .vectors = vectors, .partial = partial, .widest = widest};
}

static void list_heights(gs_cpu_plan *plan)
{
    if (plan->nest == GS_NEST_SWEEP) {
        for (int depth = 1; depth <= plan->rows; depth++)
            plan->heights[plan->height_count++] = (gs_cpu_height){.rows = depth, .widest = plan->columns};
        return;
    }
    if (plan->nest == GS_NEST_DOT) {
        for (int vectors = 1; vectors * plan->lanes <= plan->rows * plan->run; vectors++)
            add_height(plan, plan->lanes, vectors, plan->run < plan->lanes);
        return;
    }
    /* A narrow vector crosses fewer cache lines, and does not overlap the next column's stores. */
    if (plan->nest == GS_NEST_DIRECT)
        for (int lanes = plan->fewest_lanes; lanes < plan->lanes; lanes *= 2)
            add_height(plan, lanes, 1, true);
    for (int vectors = 1; vectors * plan->lanes <= plan->rows; vectors++) {
        if (plan->pairs && vectors > 1) {
            add_height(plan, plan->lanes, vectors, true);
            plan->heights[plan->height_count - 1].paired = true;
            plan->heights[plan->height_count - 1].rows -= plan->lanes / 2;
        }
        if (vectors * plan->lanes == plan->rows || (plan->nest == GS_NEST_DIRECT && !plan->isa->free_masks))
            add_height(plan, plan->lanes, vectors, false);
        add_height(plan, plan->lanes, vectors, true);
    }
}

bool gs_cpu_check_layout(const gs_variant *variant, gs_rejection *rejection)
{
    return variant->layout == GS_LAYOUT_ANY ||
           gs_reject(rejection, "layout", "a CPU kernel serves every layout: write Layout: any");
}

static bool takes_narrow_inputs(const gs_cpu_plan *plan)
{
    if (plan->nest == GS_NEST_DOT)
        return gs_cpu_is_raw(plan->atom) && plan->isa->load_inputs;
    return !gs_nest_streams(plan->nest);
}

static bool derive(const gs_variant *variant, const gs_arch *arch, gs_cpu_plan *plan, gs_rejection *rejection)
{
    const int vectors = variant->values[TILE][0];
    *plan = (gs_cpu_plan){.nest = (gs_nest)(variant->family - families),
                          .word_bytes = (int)gs_types[gs_types[variant->type].compute].bytes,
                          .parts = gs_type_parts(variant->type),
                          .columns = variant->values[TILE][1],
                          .run = 1,
                          .prefetch = variant->values[PREFETCH][0],
                          .lead = variant->values[LEAD][0]};

    if (!gs_cpu_check_layout(variant, rejection))
        return false;
    plan->isa = gs_cpu_isa_of(arch);
    plan->atom = gs_cpu_atom_of(arch, variant->type);
    if (!plan->atom || (plan->atom->convert && !takes_narrow_inputs(plan)))
        return gs_reject(rejection, "type", "this family has no %s kernels", gs_types[variant->type].name);
    plan->lanes = plan->isa->vector_bytes / plan->word_bytes;
    plan->fewest_lanes = MIN(plan->word_bytes > 8 ? 2 : 4, plan->lanes);
    if (plan->nest == GS_NEST_DOT) {
        /* Runs of a whole vector, of 16 bytes or of 32. */
        const int run_bytes = 16 * variant->values[INTERLEAVE][0];
        if (run_bytes >= plan->isa->vector_bytes)
            return gs_reject(rejection, "interleave", "a vector holds only one run");
        plan->run = run_bytes ? run_bytes / plan->word_bytes : plan->lanes;
    }
    plan->rows = plan->nest == GS_NEST_SWEEP ? vectors : vectors * plan->lanes / plan->run;
    plan->deals =
        plan->nest == GS_NEST_DOT && !plan->atom->convert && plan->run == plan->lanes && !plan->prefetch;
    plan->pairs = plan->nest != GS_NEST_DOT && variant->values[PAIRS][0];
    if (plan->pairs && !plan->isa->halves)
        return gs_reject(rejection, "pairs", "Pairs needs AVX-512");
    if (plan->lead && !plan->prefetch)
        return gs_reject(rejection, "lead", "Lead needs Prefetch");
    const int registers = plan->nest == GS_NEST_SWEEP ? vectors + plan->columns * plan->parts
                                                      : registers_needed(plan, vectors, plan->columns);
    if (registers > plan->isa->registers)
        return gs_reject(rejection, "registers", "the tile needs %d of %d", registers, plan->isa->registers);
    plan->has_low_tiles =
        plan->nest == GS_NEST_DIRECT && plan->isa->free_masks && plan->parts == 1 && !plan->atom->convert;
    list_heights(plan);
    return true;
}

void gs_cpu_describe(const gs_cpu_plan *plan, const gs_arch *arch, int depth, gs_kernel *kernel)
{
    kernel->driver = GS_DRIVER_HOST;
    kernel->flags = gs_nest_streams(plan->nest) || plan->is_matrix ? 0 : GS_KERNEL_GENERIC;
    kernel->tile_m = (uint32_t)plan->rows;
    kernel->tile_n = (uint32_t)plan->columns;
    kernel->tile_k = (uint32_t)depth;
    kernel->tile_batch = kernel->vector_a = kernel->vector_b = kernel->vector_d = 1;
    kernel->threads = kernel->cluster_m = kernel->cluster_n = kernel->resident = 1;
    kernel->detail[GS_DETAIL_NEST] = plan->nest;
    kernel->detail[GS_DETAIL_LANES] =
        (uint32_t)(plan->lanes * (plan->nest == GS_NEST_DOT ? plan->atom->word_depth : 1));
    kernel->detail[GS_DETAIL_WORD_DEPTH] = (uint32_t)(plan->atom->word_depth * plan->run);
    kernel->detail[GS_DETAIL_PREFETCH] = (uint32_t)plan->prefetch;
    kernel->detail[GS_DETAIL_LOW_TILES] = plan->has_low_tiles;
    kernel->detail[GS_DETAIL_PAIRS] = plan->pairs;
    kernel->detail[GS_DETAIL_WIDEST] = (uint32_t)plan->heights[0].widest;
    /* The host's model counts cycles, so every coefficient starts as the length of one. */
    for (int i = 0; i < GS_COST_COUNT; i++)
        kernel->cost[i] = 1 / arch->typical.gigahertz;
}

static bool plan_kernel(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                        gs_rejection *rejection)
{
    gs_cpu_plan plan;
    if (!derive(variant, arch, &plan, rejection))
        return false;
    gs_cpu_describe(&plan, arch, MAX(1, variant->values[DEPTH][0]), kernel);
    if (plan.nest == GS_NEST_SWEEP) {
        kernel->tile_m = (uint32_t)plan.lanes;
        kernel->tile_k = (uint32_t)plan.rows;
    }
    return true;
}

static void print_tiles(GString *out, const gs_cpu_plan *plan, int index)
{
    const gs_cpu_height *height = &plan->heights[index];
    const char *prefix = height->partial ? "edge" : "tile";
    for (int columns = 1; columns <= height->widest; columns++) {
        gs_cpu_line(out, 0, "\nTILE(%s_%dx%d)\n{", prefix, height->rows, columns);
        if (plan->nest == GS_NEST_DOT)
            gs_cpu_print_dot_tile(out, plan, height, columns);
        else if (plan->nest == GS_NEST_SWEEP)
            gs_cpu_print_sweep_tile(out, plan, height->rows, columns);
        else
            gs_cpu_print_outer_tile(out, plan, height, columns);
        gs_cpu_line(out, 0, "}");
    }
    gs_cpu_line(out, 0, "\nstatic gs_tile *const set%d[] = {", index);
    for (int columns = 1; columns <= height->widest; columns++)
        gs_cpu_line(out, 1, "%s_%dx%d,", prefix, height->rows, columns);
    gs_cpu_line(out, 0, "};");
}

static bool serves(const gs_cpu_height *height, int rows)
{
    return height->partial ? rows <= height->rows : rows == height->rows;
}

static void print_table(GString *out, const gs_cpu_plan *plan)
{
    const char *packers = !plan->atom->convert        ? "copy, transpose"
                          : plan->nest == GS_NEST_DOT ? "0, transpose_inputs"
                                                      : "interleave, convert_and_transpose";
    gs_cpu_line(out, 0, "\nconst gs_host_kernel KERNEL = {");
    if (plan->nest == GS_NEST_DIRECT)
        gs_cpu_print_direct_fields(out, plan);
    else if (!gs_nest_streams(plan->nest))
        gs_cpu_line(out, 1, ".pack_a = {%s},\n    .pack_b = {%s},", packers, packers);
    if (plan->deals)
        gs_cpu_line(out, 1, ".dealing = &dealing,");
    g_string_append(out, "    .set_of = {0");
    for (int rows = 1; rows <= plan->rows; rows++) {
        int index = 0;
        while (!serves(&plan->heights[index], rows))
            index++;
        g_string_append_printf(out, ", %d", index);
    }
    gs_cpu_line(out, 0, "},\n    .sets = {");
    for (int i = 0; i < plan->height_count; i++)
        gs_cpu_line(out, 2, "{%d, set%d},", plan->heights[i].widest, i);
    gs_cpu_line(out, 1, "},\n};");
}

static bool emit_kernel(const gs_variant *variant, const gs_arch *arch, const gs_kernel *kernel, GString *out,
                        gs_rejection *rejection)
{
    gs_cpu_plan plan;
    if (!derive(variant, arch, &plan, rejection))
        return false;
    gs_cpu_print_atoms(out, &plan);
    gs_cpu_line(out, 0, "\n#define KERNEL %s\nextern const gs_host_kernel KERNEL;", kernel->name);
    if (!gs_nest_streams(plan.nest))
        gs_cpu_print_packers(out, &plan);
    if (plan.atom->convert)
        gs_cpu_line(out, 0, "\n#include \"cpu_narrow.h\"");
    if (plan.nest == GS_NEST_DIRECT)
        gs_cpu_line(out, 0, "\nTILE(finish_strip);");
    if (plan.nest == GS_NEST_DOT)
        gs_cpu_print_dot_helpers(out, &plan);
    for (int i = 0; i < plan.height_count; i++)
        print_tiles(out, &plan, i);
    if (plan.nest == GS_NEST_DIRECT)
        gs_cpu_print_direct(out, &plan);
    if (plan.deals)
        gs_cpu_print_dealing_tiles(out, &plan);
    print_table(out, &plan);
    return true;
}

static const gs_family families[] = {
    [GS_NEST_DIRECT] = {"unpacked", "DIRECT", outer_parameters, PAIRS + 1, plan_kernel, emit_kernel},
    [GS_NEST_PACKED] = {"packed", "PACKED", outer_parameters, LEAD + 1, plan_kernel, emit_kernel},
    [GS_NEST_STREAMING] = {"streaming", "STREAM", outer_parameters, PREFETCH + 1, plan_kernel, emit_kernel},
    [GS_NEST_SWEEP] = {"sweep", "SWEEP", outer_parameters, TILE + 1, plan_kernel, emit_kernel},
    [GS_NEST_DOT] = {"dot", "DOT", dot_parameters, LEAD + 1, plan_kernel, emit_kernel},
};

const gs_family *const gs_cpu_families[] = {&families[GS_NEST_DIRECT],
                                            &families[GS_NEST_PACKED],
                                            &families[GS_NEST_STREAMING],
                                            &families[GS_NEST_DOT],
                                            &families[GS_NEST_SWEEP],
                                            &gs_cpu_amx_family,
                                            NULL};
