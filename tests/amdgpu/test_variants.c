/* Variants that nobody ships, in the simulator. GEMMSMITH_TEST_SEED draws others. */
#include "generator/simt/plan.h"
#include "generator/variant.h"
#include "tests/generator/session.h"

enum { VARIANTS = 16, TRIES = 1000 };

static const char *const processors[] = {"gfx803", "gfx900",  "gfx906",  "gfx908",  "gfx90a", "gfx942",
                                         "gfx950", "gfx1010", "gfx1030", "gfx1100", "gfx1201"};

static int between(GRand *random, int low, int high)
{
    return g_rand_int_range(random, low, high + 1);
}

static gs_variant draw(GRand *random, gs_atom_kind kind)
{
    static const char *const families[] = {"tiled", "tiled", "tiled", "direct", "direct"};
    const gs_family *const family = gs_family_find(families[between(random, 0, 4)]);
    const gemmsmith_type type = (gemmsmith_type)between(random, 0, GS_INPUT_TYPE_COUNT - 1);
    gs_variant variant = gs_variant_default(family, type, (gs_layout)between(random, 0, GS_LAYOUT_ANY));
    int (*const values)[GS_MAX_ITEMS] = variant.values;
    values[GS_ASSEMBLY][0] = 1;
    values[GS_INSTRUCTION][0] = (int)kind;
    for (int i = 0; i < 3; i++) {
        values[GS_MACRO_TILE][i] = between(random, 0, 3) ? 1 : 3;
        values[GS_MACRO_TILE][i] <<= between(random, 0, 6);
        values[GS_LANES][i] = kind < GS_ATOM_MATRIX ? 1 << between(random, 0, 3) : 0;
        values[GS_VECTOR_WIDTH][i] = between(random, 0, 5) ? 0 : 1 << between(random, 0, 3);
    }
    for (int i = 0; i < 4; i++)
        values[GS_WAVES][i] = between(random, 0, 2) ? 1 : 2;
    for (int i = 0; i < 2; i++)
        values[GS_LOAD_BYTES][i] = between(random, 0, 1) ? 16 : 1 << between(random, 0, 3);
    values[GS_INSTRUCTION_SHAPE][GS_M] = kind < GS_ATOM_MATRIX ? 0 : 16 << between(random, 0, 1);
    values[GS_OFFSET_BITS][0] = between(random, 0, 3) ? 32 : 64;
    values[GS_LDS_OUTPUT][0] = between(random, 0, 3) == 0;
    if (family->parameter_count > GS_STAGES) {
        values[GS_STAGES][0] = between(random, 1, 2);
        values[GS_PREFETCH_LOCAL][0] = between(random, 0, 1);
        values[GS_LDS_ORDER][0] = between(random, 0, 2);
    }
    return variant;
}

static void describe(const gs_variant *variant, GString *text)
{
    g_string_append_printf(text, "  - {Family: %s, Type: %s, Layout: %s", variant->family->name,
                           gs_types[variant->type].letter, gs_layout_names[variant->layout]);
    for (size_t i = 0; i < variant->family->parameter_count; i++) {
        const gs_parameter *const parameter = &variant->family->parameters[i];
        g_string_append_printf(text, ", %s: [", parameter->key);
        if (parameter->words != NULL)
            g_string_append(text, parameter->words[variant->values[i][0]]);
        for (int j = 0; parameter->words == NULL && j < parameter->items; j++)
            g_string_append_printf(text, "%s%d", j > 0 ? ", " : "", variant->values[i][j]);
        g_string_append_c(text, ']');
    }
    g_string_append(text, "}\n");
}

/* False if the processor seems to have no such atom. */
static bool add_variant(GRand *random, const gs_arch *arch, gs_atom_kind kind, GString *text)
{
    for (int i = 0; i < TRIES; i++) {
        const gs_variant variant = draw(random, kind);
        gs_kernel kernel;
        gs_rejection rejection;
        if (gs_variant_plan(&variant, arch, &kernel, &rejection)) {
            describe(&variant, text);
            return true;
        }
    }
    return false;
}

/* False if the build lacks the processor. */
static bool conform(const char *arch, const char *description)
{
    gs_catalog builtin;
    if (gs_catalog_builtin(&builtin, arch) != GEMMSMITH_SUCCESS)
        return false;
    session_enter();
    session_write("k.yaml", description);
    g_autofree char *gen = g_strdup_printf("gen k.yaml --arch %s --out out --no-generic", arch);
    g_autofree char *check =
        g_strdup_printf("conform --device sim:%s --pack out/%s.pack --cases 6", arch, arch);
    CU_ASSERT(session_run(gen, 0, "built") && session_run(check, 0, " 0 failed"));
    return true;
}

static void random_variants_conform(void)
{
    const char *const seed = g_getenv("GEMMSMITH_TEST_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(seed ? (guint32)g_ascii_strtoull(seed, NULL, 10) : 1);
    bool any = false;
    for (size_t i = 0; i < GS_COUNT(processors); i++) {
        g_autoptr(GString) text = g_string_new("Version: 1\nGroups:\n");
        for (int kind = 0, found = 0; found < VARIANTS; kind = (kind + 1) % (GS_ATOM_WIDE + 1))
            found += add_variant(random, gs_arch_find(processors[i]), (gs_atom_kind)kind, text);
        any |= conform(processors[i], text->str);
    }
    if (!any)
        test_skip("no AMD kernels were built");
}

static void every_kind_of_atom_conforms_as_hip_source(void)
{
    static const char description[] =
        "Version: 1\nGroups:\n"
        "  - {Family: direct, Type: [s, d, h, b, i8], Layout: TN, MacroTile: [16, 16, 32], Waves: [1, 1, 1, "
        "1],\n"
        "     Instruction: matrix}\n"
        "  - {Family: direct, Type: [s, h, b, i8], Layout: TN, MacroTile: [16, 8, 8], Waves: [1, 1, 1, 1],\n"
        "     Lanes: [0, 8, 1], Instruction: [dot, packed]}\n";
    const int checked =
        conform("gfx942", description) + conform("gfx1100", description) + conform("gfx1201", description);
    if (checked == 0)
        test_skip("no kernels were built for gfx942, gfx1100 or gfx1201");
}

TEST_MAIN(TEST(random_variants_conform), TEST(every_kind_of_atom_conforms_as_hip_source))
