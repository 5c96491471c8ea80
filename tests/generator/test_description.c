#include "generator/description.h"
#include "generator/kernel_set.h"
#include "tests/generator/session.h"

#define HEAD "Version: 1\nGroups:\n  - Family: packed\n    Type: s\n    Layout: any\n"

static GArray *expand(const char *text, const char *arch, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GArray) variants = gs_variants_new();
    return gs_description_parse("f.yaml", bytes, gs_arch_find(arch), variants, error)
               ? g_steal_pointer(&variants)
               : NULL;
}

static bool is_refused(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) variants = expand(text, "avx2", &error);
    return !variants && session_has(error->message, message);
}

static int count_for(const char *text, const char *arch)
{
    g_autoptr(GArray) variants = expand(text, arch, NULL);
    return variants ? (int)variants->len : -1;
}

static void a_group_is_the_product_of_its_choices(void)
{
    g_autoptr(GArray) variants =
        expand("Version: 1\nGroups:\n  - {Family: packed, Type: [s, d], Layout: [NN, TN, any],"
               " Tile: [[2, 6], [3, 4]], Depth: [64, 128]}",
               "avx2", NULL);
    CU_ASSERT_FATAL(variants && variants->len == 24);
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(gs_arch_find("avx2"));
    gs_kernel_set_add_all(set, variants, GS_ALL_TYPES);
    gs_kernel_set_add_all(set, variants, GS_ALL_TYPES);
    CU_ASSERT_EQUAL(set->builds->len, 24);
    CU_ASSERT(g_hash_table_contains(set->by_name, "Cijk_Alik_Bljk_DB_TT3x4_DU64_PACKED"));
    CU_ASSERT(g_hash_table_contains(set->by_name, "Cijk_Aany_Bany_SB_TT2x6_DU128_PACKED"));
    CU_ASSERT_EQUAL(count_for(HEAD "    Tile: [2, 6]\n    Depth: 64\n", "avx2"), 1);
}

static void groups_reach_only_their_architectures(void)
{
    const char *const text = HEAD "    Tile: [2, 6]\n    Depth: 64\n    Archs: [zen5, amd]\n";
    CU_ASSERT_EQUAL(count_for(text, "zen5"), 1);
    CU_ASSERT_EQUAL(count_for(text, "avx2"), 0);
    CU_ASSERT_EQUAL(count_for(text, "gfx906"), 0);
}

static void files_are_read_as_people_save_them(void)
{
    CU_ASSERT_EQUAL(
        count_for("\xef\xbb\xbf# mine\r\n---\r\nversion: 1\r\n\r\nGROUPS:\r\n- family: Packed\r\n"
                  "  type: [F32, 'D']\r\n  layout: ANY\r\n  tile: [\"2\", 6]\r\n  depth: 64\r\n...\r\n",
                  "avx2"),
        2);
}

static void errors_give_file_line_key_and_rule(void)
{
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6]\n    Dept: 64\n",
                         "f.yaml:7: Dept: unknown key; the nearest valid one is Depth"));
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6]\n    Depth: 6.5\n",
                         "f.yaml:7: Depth: '6.5' is not a whole number from"));
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6, 1]\n    Depth: 64\n",
                         "f.yaml:6: Tile: a value is a list of 2 items, not 3"));
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6]\n    Depth: []\n",
                         "f.yaml:7: Depth: the list of choices is empty"));
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6]\n", "f.yaml:3: Depth: this key is required"));
    CU_ASSERT(is_refused(HEAD "    type: d\n", "f.yaml:6: type: this key is given twice"));
    CU_ASSERT(is_refused(HEAD "    Tile: [2, 6]\n    Depth: 64\n    Archs: gxf906\n",
                         "nearest valid value is gfx906"));
    CU_ASSERT(
        is_refused("Version: 2\nFuture: 1\n", "f.yaml:1: Version: this gemmsmith reads version 1, not 2"));
    CU_ASSERT(is_refused("Version: 1\nGroups:\n\t- a\n", "f.yaml:3: not valid YAML"));
    CU_ASSERT(is_refused("Version: 1\nGroups: []\n---\nVersion: 1\n", "f.yaml:4: a file may hold only one"));
    CU_ASSERT(is_refused("Version: 1\nGroups: &a [[1]]\n", "Groups: expected lines of the form"));
    CU_ASSERT(is_refused("", "f.yaml:1: the file is empty"));
}

static void oversized_input_is_refused_with_its_size(void)
{
    g_autoptr(GString) text = g_string_new(HEAD "    Depth: [8");
    for (int i = 1; i < 1000; i++)
        g_string_append(text, ", 8");
    g_string_append(text, "]\n    Tile: [[2, 6]");
    for (int i = 1; i < 1000; i++)
        g_string_append(text, ", [2, 6]");
    g_string_append(text, "]\n");
    CU_ASSERT(is_refused(text->str, "1000000 variants; the limit is 100000"));
    g_autofree char *nested = g_strnfill(1 << 20, '[');
    CU_ASSERT(is_refused(nested, "nested deeper than the limit of 32"));
}

static bool is_capitals(const char *tag)
{
    return *tag && !tag[strspn(tag, G_CSET_A_2_Z)];
}

/* Whether the name of `variant` is new to the table, or was last given to the same choices. */
static bool is_sole_owner(GHashTable *owners, const gs_variant *variant)
{
    char *const name = gs_variant_name(variant);
    const gs_variant *const owner = g_hash_table_lookup(owners, name);
    const bool sole = !owner || (owner->family == variant->family &&
                                 memcmp(owner->values, variant->values, sizeof owner->values) == 0);
    g_hash_table_insert(owners, name, g_memdup2(variant, sizeof *variant));
    return sole;
}

static void names_tell_all_choices_apart(void)
{
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const gs_family *family;
    for (size_t i = 0; (family = gs_family_at(i)); i++) {
        CU_ASSERT_PTR_EQUAL(gs_family_find(family->name), family);
        CU_ASSERT(family->parameter_count <= GS_MAX_PARAMETERS);
        for (size_t j = 0; j < family->parameter_count; j++) {
            const gs_parameter *const parameter = &family->parameters[j];
            const int values = parameter->words ? (int)g_strv_length((char **)parameter->words) : 3;
            CU_ASSERT(is_capitals(parameter->tag));
            for (int value = 0; value < values; value++) {
                gs_variant variant = gs_variant_default(family, GEMMSMITH_F32, GS_LAYOUT_NN);
                variant.values[j][0] = value;
                CU_ASSERT(is_sole_owner(owners, &variant));
            }
        }
    }
}

static void every_architecture_has_generic_kernels(void)
{
    for (size_t i = 0; i < gs_arch_count; i++) {
        const gs_arch *const arch = &gs_archs[i], *const sibling = gs_arch_find(arch->logic);
        CU_ASSERT(gs_arch_find(arch->name) == arch && sibling && sibling->vendor == arch->vendor);
        g_autoptr(gs_kernel_set) set = gs_kernel_set_new(arch);
        g_autoptr(GArray) searched = gs_variants_new();
        CU_ASSERT(gs_description_embedded(GS_SEARCH_FOLDER, arch, searched, NULL));
        CU_ASSERT(gs_kernel_set_add_generic(set, GS_ALL_TYPES, NULL));
        unsigned types = 0;
        for (guint j = 0; j < set->builds->len; j++) {
            const gs_build *const build = gs_kernel_set_at(set, j);
            if (build->state == GS_BUILD_PLANNED && build->kernel.flags & GS_KERNEL_GENERIC)
                types |= 1u << build->variant.type;
        }
        CU_ASSERT(types >> GEMMSMITH_F32 & types >> GEMMSMITH_F64 & 1);
    }
}

TEST_MAIN(TEST(a_group_is_the_product_of_its_choices), TEST(groups_reach_only_their_architectures),
          TEST(files_are_read_as_people_save_them), TEST(errors_give_file_line_key_and_rule),
          TEST(oversized_input_is_refused_with_its_size), TEST(names_tell_all_choices_apart),
          TEST(every_architecture_has_generic_kernels))
