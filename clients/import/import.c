/* gemmsmith import: a Tensile config or logic file becomes a shape file and a description. */
#include <stdio.h>
#include <string.h>

#include "clients/gen/support.h"
#include "clients/import/tensile.h"

/* The items of a logic file's top list, and of an entry of its table. */
enum { LOGIC_ARCH = 2, LOGIC_PROBLEM = 4, LOGIC_SOLUTIONS = 5, LOGIC_TABLE = 7, ENTRY_SIZES = 0 };

enum { LINE_WIDTH = 100 };

bool gs_lines_add(gs_lines *lines, char *line)
{
    if (g_hash_table_contains(lines->seen, line)) {
        g_free(line);
        return false;
    }
    g_string_append(lines->text, line);
    return g_hash_table_add(lines->seen, line);
}

static guint count_of(const gs_lines *lines)
{
    return g_hash_table_size(lines->seen);
}

int64_t gs_tensile_number(gs_node node)
{
    const bool is_switch = g_ascii_isalpha(*gs_node_text(node));
    return is_switch ? gs_node_integer(node, 0, 1) : gs_node_integer(node, INT32_MIN, INT64_C(1) << 40);
}

static bool flag_of(gs_node mapping, const char *key, bool fallback)
{
    const gs_node value = gs_node_find(mapping, key);
    return gs_node_present(value) ? gs_tensile_number(value) != 0 : fallback;
}

/* Configs give a type by its letter or name, and logic files by its number. */
static bool parse_type(gs_node node, gemmsmith_type *type)
{
    static const char *const spellings[GS_INPUT_TYPE_COUNT] = {
        [GEMMSMITH_F32] = " 0 s single ",        [GEMMSMITH_F64] = " 1 d double ",
        [GEMMSMITH_C32] = " 2 c complexsingle ", [GEMMSMITH_C64] = " 3 z complexdouble ",
        [GEMMSMITH_F16] = " 4 h half ",          [GEMMSMITH_BF16] = " 7 b bfloat16 ",
        [GEMMSMITH_I8] = " 8 i8 int8 ",
    };
    g_autofree char *lower = g_ascii_strdown(gs_node_present(node) ? gs_node_text(node) : "s", -1);
    g_autofree char *word = g_strconcat(" ", lower, " ", NULL);
    for (int i = 0; i < GS_INPUT_TYPE_COUNT; i++) {
        *type = (gemmsmith_type)i;
        if (strstr(spellings[i], word))
            return true;
    }
    return false;
}

static bool read_problem(gs_import *import, gs_node node, gs_tensile_problem *problem)
{
    const gs_node operation = gs_node_find(node, "OperationType"), input = gs_node_find(node, "DataType");
    const gs_node output = gs_node_find(node, "DestDataType");
    const gs_node refused = gs_node_present(operation) && strcmp(gs_node_text(operation), "GEMM") != 0
                                ? operation
                            : !parse_type(input, &problem->type) ? input
                                                                 : (gs_node){0};
    if (gs_node_present(refused)) {
        gs_lines_add(&import->skipped, g_strdup_printf("%s=%.60s\n", refused.key, gs_node_text(refused)));
        return false;
    }
    gemmsmith_type output_type;
    problem->wide_output = gs_types[problem->type].bytes == 2 && gs_node_present(output) &&
                           parse_type(output, &output_type) && output_type == GEMMSMITH_F32;
    problem->layout = gs_layout_of((gemmsmith_op)flag_of(node, "TransposeA", false),
                                   (gemmsmith_op)flag_of(node, "TransposeB", true));
    problem->batched = flag_of(node, "Batched", false);
    return gs_node_present(node);
}

static const gs_arch *find_gpu(gs_node name)
{
    if (gs_node_is_mapping(name))
        name = gs_node_find(name, "Architecture");
    const gs_arch *const arch = gs_node_is_list(name) ? NULL : gs_arch_find(gs_node_text(name));
    return arch && arch->vendor == GS_VENDOR_AMD ? arch : NULL;
}

static void read_logic(gs_import *import, gs_node root)
{
    gs_tensile_problem problem;
    import->arch = find_gpu(gs_node_item(root, LOGIC_ARCH));
    if (!read_problem(import, gs_node_item(root, LOGIC_PROBLEM), &problem))
        return;
    const gs_node solutions = gs_node_item(root, LOGIC_SOLUTIONS), table = gs_node_item(root, LOGIC_TABLE);
    for (size_t i = 0; gs_node_is_list(solutions) && i < gs_node_count(solutions); i++)
        gs_import_solution(import, &problem, gs_node_item(solutions, i));
    for (size_t i = 0; gs_node_is_list(table) && i < gs_node_count(table); i++)
        gs_import_exact(import, &problem, gs_node_item(gs_node_item(table, i), ENTRY_SIZES));
}

/* Each benchmark problem is a problem type and then its benchmarks. The flat form has one of each. */
static void read_config(gs_import *import, gs_node root)
{
    gs_tensile_problem problem;
    const gs_node logic = gs_node_find(root, "LibraryLogic"), flat = gs_node_find(root, "ProblemType");
    if (gs_node_is_mapping(logic))
        import->arch = find_gpu(gs_node_find(logic, "ArchitectureName"));
    if (gs_node_present(flat)) {
        if (read_problem(import, flat, &problem))
            gs_import_benchmark(import, &problem, root);
        return;
    }
    const gs_node problems = gs_node_require(root, "BenchmarkProblems");
    for (size_t i = 0; gs_node_is_list(problems) && i < gs_node_count(problems); i++) {
        const gs_node items = gs_node_item(problems, i);
        const bool is_solved = read_problem(import, gs_node_item(items, 0), &problem);
        for (size_t j = 1; is_solved && j < gs_node_count(items); j++)
            gs_import_benchmark(import, &problem, gs_node_item(items, j));
    }
}

static bool read_file(gs_import *import, const char *path, GError **error)
{
    g_autoptr(GBytes) text = gs_read_file(path, GS_MAX_YAML_BYTES, error);
    if (!text)
        return false;
    gs_document document;
    const gs_node root = gs_document_parse(&document, path, text);
    if (gs_node_is_mapping(root))
        read_config(import, root);
    else if (gs_node_count(root) > LOGIC_TABLE && gs_node_is_mapping(gs_node_item(root, LOGIC_PROBLEM)) &&
             !gs_node_is_mapping(gs_node_item(root, 1)))
        read_logic(import, root);
    else
        gs_node_fail(root, "this is neither a Tensile config nor a Tensile logic file");
    return gs_document_close(&document, error);
}

static bool write_lines(const char *folder, const char *name, const char *heading, const gs_lines *lines,
                        const char *noun, const char *source, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = g_strconcat(heading, lines->text->str, NULL);
    if (!gs_check_files_differ(source, path, error) || !gs_write_file(path, text, strlen(text), error))
        return false;
    printf("%s: %u %s\n", path, count_of(lines), noun);
    return true;
}

static void print_words(const char *heading, const gs_lines *lines)
{
    if (count_of(lines) == 0)
        return;
    g_auto(GStrv) words = g_strsplit(lines->text->str, "\n", -1);
    size_t column = LINE_WIDTH;
    fputs(heading, stdout);
    for (char **word = words; *word; word++) {
        g_autofree char *shown = g_strescape(*word, NULL);
        const bool wraps = *shown && column + strlen(shown) >= LINE_WIDTH;
        column = (wraps ? 1 : column) + 1 + strlen(shown);
        printf("%s%s%s", wraps ? "\n " : "", *shown ? " " : "", shown);
    }
    putchar('\n');
}

static bool run_import(gs_import *import, const char *path, const char *folder, GError **error)
{
    if (!path || !folder)
        return gs_fail(error, GS_FAULT_INPUT, "usage: gemmsmith import FILE --out DIR");
    if (!read_file(import, path, error))
        return false;
    gs_import_groups(import);
    print_words("Problems left out, which gemmsmith does not solve:", &import->skipped);
    if (count_of(&import->groups) == 0 && count_of(&import->shapes) == 0)
        return gs_fail(error, GS_FAULT_INPUT, "%s has %s", path,
                       count_of(&import->skipped) > 0 ? "no GEMM problem of a type that gemmsmith has"
                                                      : "neither sizes nor solutions");
    g_autofree char *heading = g_strdup_printf("Version: %d\nGroups:%s\n", GS_DESCRIPTION_VERSION,
                                               count_of(&import->groups) ? "" : " []");
    if (!gs_make_folder(folder, error) ||
        !write_lines(folder, "shapes.csv", GS_IMPORTED_COLUMNS, &import->shapes, "shapes", path, error) ||
        !write_lines(folder, "kernels.yaml", heading, &import->groups, "groups", path, error))
        return false;
    printf("The groups stand for %zu solutions. To keep gemmsmith's rules%s%s, %zu were given plainer "
           "prefetching, loads or instructions; %zu still break a rule.\n",
           import->solutions, import->arch ? " on " : "", import->arch ? import->arch->name : "",
           import->relaxed, import->rejected);
    print_words("Parameters with no counterpart:", &import->unmatched);
    return true;
}

gs_exit gs_import_command(int argc, char **argv)
{
    g_autofree char *path = NULL, *folder = NULL;
    const GOptionEntry entries[] = {{"out", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Where to write", "DIR"},
                                    {0}};
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) known_drafts = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    gs_import import = {.drafts = drafts, .known_drafts = known_drafts};
    gs_lines *const lists[] = {&import.shapes, &import.groups, &import.unmatched, &import.skipped};
    for (size_t i = 0; i < GS_COUNT(lists); i++)
        *lists[i] =
            (gs_lines){g_string_new(NULL), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(GError) error = NULL;
    if (gs_options_with_file(
            argc, argv,
            "Turns a Tensile config or logic file into DIR/shapes.csv and DIR/kernels.yaml, for "
            "gen and tune.",
            entries, &path, &error))
        run_import(&import, path, folder, &error);
    for (size_t i = 0; i < GS_COUNT(lists); i++) {
        g_string_free(lists[i]->text, true);
        g_hash_table_unref(lists[i]->seen);
    }
    return gs_tool_exit(argv[0], error);
}
