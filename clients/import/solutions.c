/* Turns Tensile's solutions into variants of the family "tiled". */
#include <string.h>

#include "clients/import/tensile.h"
#include "generator/simt/plan.h"

typedef enum setting {
    THREAD_TILE,
    WORK_GROUP,
    DEPTH_U,
    MATRIX_INSTRUCTION,
    KERNEL_LANGUAGE,
    WAVEFRONT_SIZE,
    PREFETCH_GLOBAL,
    PREFETCH_LOCAL,
    ONE_LDS_BUFFER,
    READ_WIDTH,
    READ_WIDTH_A,
    READ_WIDTH_B,
    LOCAL_DOT_LAYOUT,
    /* Logic files also record these results of the ones above. */
    MACRO_TILE_0,
    MACRO_TILE_1,
    WAVE_GROUP,
    SETTING_COUNT
} setting;

static const char *const setting_keys[SETTING_COUNT] = {
    "ThreadTile",
    "WorkGroup",
    "DepthU",
    "MatrixInstruction",
    "KernelLanguage",
    "WavefrontSize",
    "PrefetchGlobalRead",
    "PrefetchLocalRead",
    "1LDSBuffer",
    "GlobalReadVectorWidth",
    "GlobalLoadVectorWidthA",
    "GlobalLoadVectorWidthB",
    "LocalDotLayout",
    "MacroTile0",
    "MacroTile1",
    "MIWaveGroup",
};

/* An absent setting has Tensile's default. */
typedef struct solution {
    gs_node settings[SETTING_COUNT];
} solution;

enum { MAX_SETTING = 1024, MAX_AXES = 64, LONG_INSTRUCTION = 9 };

/* Values below 1 ask Tensile to choose. */
static int size_of(const solution *self, setting which, size_t item, int fallback)
{
    const int64_t value = gs_tensile_number(gs_node_item(self->settings[which], item));
    return value < 1 ? fallback : (int)MIN(value, MAX_SETTING);
}

static bool is_on(const solution *self, setting which, bool fallback)
{
    return gs_node_present(self->settings[which]) ? gs_tensile_number(self->settings[which]) > 0 : fallback;
}

static void set_values(gs_variant *variant, gs_choice choice, const int values[GS_MAX_ITEMS])
{
    const gs_parameter *const parameter = &variant->family->parameters[choice];
    for (int i = 0; i < parameter->items; i++)
        variant->values[choice][i] = CLAMP(values[i], parameter->min, parameter->max);
}

#define SET(variant, choice, ...) set_values(variant, choice, (const int[GS_MAX_ITEMS]){__VA_ARGS__})

/* Tensile lays out a workgroup's threads; here a wave's lanes are laid out, and then the waves. */
static void lay_out_threads(const solution *self, int wave, int depth, gs_variant *variant)
{
    const int rows = size_of(self, WORK_GROUP, 0, 16), columns = size_of(self, WORK_GROUP, 1, 16);
    const int splits = size_of(self, WORK_GROUP, 2, 1);
    const int m = MIN(rows, MAX(wave / MIN(columns, wave / 8), 1)), n = MIN(columns, wave / m);
    const int k = MIN(splits, wave / m / n);
    SET(variant, GS_MACRO_TILE, rows * size_of(self, THREAD_TILE, 0, 4),
        columns * size_of(self, THREAD_TILE, 1, 4), depth);
    SET(variant, GS_WAVES, rows / m, columns / n, splits / k, 1);
    SET(variant, GS_LANES, 0, n, k);
    if (size_of(self, LOCAL_DOT_LAYOUT, 0, 1) > 1)
        SET(variant, GS_INSTRUCTION, GS_ATOM_DOT);
}

/* A MatrixInstruction is m, n, k and blocks. Its long form adds the blocks along m, a wave's instructions
 * along m and n, and the waves along m and n; the short form takes those from WorkGroup and ThreadTile. */
static void lay_out_matrices(const solution *self, int wave, int depth, gs_variant *variant)
{
    int mi[LONG_INSTRUCTION];
    for (size_t i = 0; i < LONG_INSTRUCTION; i++)
        mi[i] = MIN(size_of(self, MATRIX_INSTRUCTION, i, 1), 64);
    if (gs_node_count(self->settings[MATRIX_INSTRUCTION]) < LONG_INSTRUCTION) {
        const int rows = size_of(self, WORK_GROUP, 0, 16);
        const int waves = CLAMP(rows * size_of(self, WORK_GROUP, 1, 16) / wave, 1, 64);
        mi[4] = CLAMP(rows / mi[0], 1, mi[3]);
        mi[5] = size_of(self, THREAD_TILE, 0, 4);
        mi[6] = size_of(self, THREAD_TILE, 1, 4) / mi[1];
        mi[7] = size_of(self, WAVE_GROUP, 0, CLAMP(rows / mi[0] / mi[4], 1, waves));
        mi[8] = size_of(self, WAVE_GROUP, 1, waves / mi[7]);
    }
    SET(variant, GS_MACRO_TILE, size_of(self, MACRO_TILE_0, 0, mi[0] * mi[4] * mi[5] * MIN(mi[7], 64)),
        size_of(self, MACRO_TILE_1, 0, mi[1] * mi[3] / mi[4] * mi[6] * MIN(mi[8], 64)), depth);
    SET(variant, GS_WAVES, mi[7], mi[8], size_of(self, WORK_GROUP, 2, 1), 1);
    SET(variant, GS_INSTRUCTION, GS_ATOM_MATRIX);
    SET(variant, GS_INSTRUCTION_SHAPE, mi[0], mi[1], mi[2]);
}

static int load_bytes(const solution *self, setting own, gemmsmith_type type)
{
    return size_of(self, own, 0, size_of(self, READ_WIDTH, 0, 16)) * (int)gs_types[type].bytes;
}

/* Gives up the next of the choices that only concern speed. False when none is left. */
static bool relax(gs_variant *variant, int step)
{
    switch (step) {
    case 0: SET(variant, GS_PREFETCH_LOCAL, 0); return true;
    case 1: variant->values[GS_INSTRUCTION_SHAPE][GS_K] = 0; return true;
    case 2:
        SET(variant, GS_LOAD_BYTES, (int)gs_types[variant->type].bytes, (int)gs_types[variant->type].bytes);
        return true;
    case 3: SET(variant, GS_INSTRUCTION_SHAPE, 0); return true;
    case 4: SET(variant, GS_STAGES, 1); return true;
    default: return false;
    }
}

/* Returns how many steps of relaxing the rules needed; or -1, with the variant as it was. */
static int relax_until_planned(gs_variant *variant, const gs_arch *arch)
{
    gs_variant trial = *variant;
    gs_kernel kernel;
    gs_rejection rejection;
    int steps = 0;
    while (!gs_variant_plan(&trial, arch, &kernel, &rejection))
        if (!relax(&trial, steps++))
            return -1;
    *variant = trial;
    return steps;
}

/* The same, but falls back on other instructions, since gemmsmith shuns those that flush subnormals. */
static int conform(gs_variant *variant, const gs_arch *arch)
{
    static const gs_atom_kind substitutes[] = {GS_ATOM_WIDE, GS_ATOM_FMA};
    const int own = variant->values[GS_INSTRUCTION][0];
    int steps = relax_until_planned(variant, arch);
    for (size_t i = 0; i < GS_COUNT(substitutes) && steps < 0 && own != GS_ATOM_FMA; i++) {
        gs_variant other = *variant;
        SET(&other, GS_INSTRUCTION, (int)substitutes[i]);
        SET(&other, GS_INSTRUCTION_SHAPE, 0);
        if (relax_until_planned(&other, arch) >= 0) {
            *variant = other;
            steps = 1;
        }
    }
    return steps;
}

/* A solution in gemmsmith's terms, before the rules have seen it. It has no padding, so its bytes name it. */
typedef struct draft {
    gs_variant variant;
    const gs_arch *arch;
    size_t is_assembly;
} draft;

static void add_solution(gs_import *import, const gs_tensile_problem *problem, const solution *self,
                         gs_node origin)
{
    const bool has_matrices = gs_node_count(self->settings[MATRIX_INSTRUCTION]) >= 4;
    const gs_arch *const arch =
        import->arch ? import->arch : gs_arch_find(has_matrices ? "gfx942" : "gfx906");
    const int wave = has_matrices ? size_of(self, WAVEFRONT_SIZE, 0, 64) : (int)arch->wave;
    gs_variant variant = gs_variant_default(gs_family_find("tiled"), problem->type, problem->layout);
    (has_matrices ? lay_out_matrices : lay_out_threads)(self, wave, size_of(self, DEPTH_U, 0, 16), &variant);
    SET(&variant, GS_STAGES,
        is_on(self, PREFETCH_GLOBAL, true) && !is_on(self, ONE_LDS_BUFFER, false) ? 2 : 1);
    SET(&variant, GS_PREFETCH_LOCAL, is_on(self, PREFETCH_LOCAL, true));
    SET(&variant, GS_LOAD_BYTES, load_bytes(self, READ_WIDTH_A, problem->type),
        load_bytes(self, READ_WIDTH_B, problem->type));
    const draft made = {variant, arch,
                        g_ascii_strcasecmp(gs_node_text(self->settings[KERNEL_LANGUAGE]), "Assembly") == 0};
    g_autoptr(GBytes) bytes = g_bytes_new(&made, sizeof made);
    if (!g_hash_table_contains(import->known_drafts, bytes)) {
        g_hash_table_add(import->known_drafts, bytes);
        g_ptr_array_add(import->drafts, g_steal_pointer(&bytes));
    }
    if (import->drafts->len > GS_MAX_TENSILE_GROUPS)
        gs_node_fail(origin,
                     "the file has more than %d different solutions, which is all that a description holds",
                     GS_MAX_TENSILE_GROUPS);
    import->solutions++;
}

void gs_import_groups(gs_import *import)
{
    for (guint i = 0; i < import->drafts->len; i++) {
        draft next = *(const draft *)g_bytes_get_data(import->drafts->pdata[i], NULL);
        const int steps = conform(&next.variant, next.arch);
        /* The compiled form goes with the assembly, so that the description serves any GPU. */
        GString *const group = g_string_new("  - {");
        gs_variant_print(group, &next.variant, ", ");
        g_string_append(group, next.is_assembly ? ", Assembly: [0, 1]}\n" : "}\n");
        if (gs_lines_add(&import->groups, g_string_free(group, false))) {
            import->relaxed += steps > 0;
            import->rejected += steps < 0;
        }
    }
}

/* The setting that a key names; else notes it as unmatched, and returns -1. */
static int match(gs_import *import, const char *key)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcmp(key, setting_keys[i]) == 0)
            return i;
    if (strcmp(key, "ProblemType") != 0)
        gs_lines_add(&import->unmatched, g_strdup_printf("%.60s\n", key));
    return -1;
}

static void take_settings(gs_import *import, gs_node mapping, solution *self)
{
    for (size_t i = 0; i < gs_node_pair_count(mapping); i++) {
        const gs_node value = gs_node_pair(mapping, i);
        const int which = match(import, value.key);
        if (which >= 0)
            self->settings[which] = value;
    }
}

void gs_import_solution(gs_import *import, const gs_tensile_problem *problem, gs_node mapping)
{
    solution self = {0};
    take_settings(import, mapping, &self);
    add_solution(import, problem, &self, mapping);
}

/* A benchmark's choices: for each setting, and for each group, whose choices set several settings at once. */
typedef struct forks {
    gs_node axes[SETTING_COUNT + MAX_AXES];
    size_t count;
    gs_node origin;
} forks;

static void take_parameter(gs_import *import, const gs_tensile_problem *problem, gs_node value, forks *all)
{
    if (strcmp(value.key, "ProblemSizes") == 0) {
        gs_import_sizes(import, problem, value);
    } else if (strcmp(value.key, "Groups") == 0) {
        if (all->count + gs_node_count(value) > GS_COUNT(all->axes))
            gs_node_fail(value, "a benchmark may have at most %d groups", MAX_AXES);
        for (size_t i = 0; i < gs_node_count(value); i++)
            all->axes[all->count++] = gs_node_item(value, i);
    } else {
        const int which = match(import, value.key);
        if (which >= 0 && gs_node_is_list(value))
            all->axes[which] = value;
    }
}

static void fork_solutions(gs_import *import, const gs_tensile_problem *problem, const forks *all,
                           size_t axis, solution self)
{
    if (axis == all->count) {
        add_solution(import, problem, &self, all->origin);
        return;
    }
    for (size_t i = 0; i < MAX(gs_node_count(all->axes[axis]), 1); i++) {
        if (axis < SETTING_COUNT)
            self.settings[axis] = gs_node_item(all->axes[axis], i);
        solution chosen = self;
        if (axis >= SETTING_COUNT)
            take_settings(import, gs_node_item(all->axes[axis], i), &chosen);
        fork_solutions(import, problem, all, axis + 1, chosen);
    }
}

void gs_import_benchmark(gs_import *import, const gs_tensile_problem *problem, gs_node steps)
{
    static const char *const step_keys[] = {
        "InitialSolutionParameters", "BenchmarkCommonParameters", "ForkParameters",
        "BenchmarkForkParameters",   "BenchmarkJoinParameters",   "BenchmarkFinalParameters"};
    forks all = {.count = SETTING_COUNT, .origin = steps};
    for (size_t i = 0; i < GS_COUNT(step_keys); i++) {
        const gs_node step = gs_node_find(steps, step_keys[i]);
        for (size_t j = 0; j < gs_node_count(step); j++) {
            const gs_node item = gs_node_item(step, j);
            for (size_t l = 0; gs_node_is_mapping(item) && l < gs_node_pair_count(item); l++)
                take_parameter(import, problem, gs_node_pair(item, l), &all);
        }
    }
    double product = 1;
    for (size_t i = 0; i < all.count; i++)
        product *= (double)MAX(gs_node_count(all.axes[i]), 1);
    if (product + (double)import->solutions > (double)GS_MAX_TENSILE_SOLUTIONS)
        gs_node_fail(steps, "this benchmark brings the file to %.0f solutions; the limit is %d",
                     product + (double)import->solutions, GS_MAX_TENSILE_SOLUTIONS);
    if (gs_node_present(steps))
        fork_solutions(import, problem, &all, 0, (solution){0});
}
