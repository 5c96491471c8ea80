/* tune as a user runs it, on the CPU's portable kernels. */
#include <signal.h>
#include <sys/wait.h>

#include "generator/logic.h"
#include "generator/pack.h"
#include "generator/toolchain.h"
#include "library/select.h"
#include "tests/generator/session.h"

#define TUNE "tune k.yaml --shapes s.csv --arch portable --neighbours 8 "

static void write_inputs(void)
{
    session_write("k.yaml", "Version: 1\nGroups:\n  - {Family: unpacked, Type: [s, d], Layout: any,"
                            " Tile: [[2, 2], [2, 3], [2, 4], [2, 5]]}\n");
    session_write("s.csv", "m,n,k,transA\n24,24,24,N\n5,40,9,T\n0,3,3,N\n");
}

static bool file_has(const char *path, const char *part)
{
    g_autofree char *text = session_read(path);
    return session_has(text, part);
}

static void tuned_logic_is_what_the_library_runs(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out a", 0, "2 given shapes"));
    CU_ASSERT(file_has("a/portable.yaml", "- [TN, 5, 40, 9, 1, 1, "));
    CU_ASSERT(file_has("a/portable.yaml", "Costs: measured"));
    CU_ASSERT(file_has("a/portable.txt", "f32 NN 24x24x24"));
    CU_ASSERT(file_has("a/portable.html", "<title>f32 NN 24x24x24\nCijk_"));
    CU_ASSERT(session_run("inspect a/portable.pack", 0, " 2 tuned sizes"));
    CU_ASSERT(session_run("conform --device cpu --pack a/portable.pack --kernel DIRECT", 0, ""));

    CU_ASSERT(session_run(TUNE "--out a --type d", 0, "f64: "));
    CU_ASSERT(session_run("inspect a/portable.pack", 0, " 4 tuned sizes"));
}

static void a_killed_run_resumes(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out b --phase prepare", 0, "kernels built"));
    CU_ASSERT(session_run(TUNE "--out b --phase finish", 1, "nothing has been measured"));
    const GPid child = session_start(TUNE "--out b --phase measure --neighbours 5000");
    g_autofree char *before = g_strdup("");
    while (!strstr(before, "\nt\t") && waitpid(child, NULL, WNOHANG) == 0) {
        g_usleep(5000);
        g_free(before);
        before = session_read("b/search/portable.progress");
    }
    CU_ASSERT_FATAL(strstr(before, "\nt\t") && kill(child, SIGKILL) == 0);
    waitpid(child, NULL, 0);
    CU_ASSERT(session_run(TUNE "--out b --phase measure", 0, "the search is complete"));
    CU_ASSERT(file_has("b/search/portable.progress", before));

    /* A further run finds next to nothing left to time. */
    g_autofree char *complete = session_read("b/search/portable.progress");
    CU_ASSERT(session_run(TUNE "--out b --phase measure,finish --neighbours 0", 0, "2 given shapes"));
    g_autofree char *after = session_read("b/search/portable.progress");
    CU_ASSERT(g_str_has_prefix(after, complete) && strlen(after) < strlen(complete) + 2000);
}

/* Replaces the code of a prepared kernel by `body`. */
static void sabotage(gs_kernel_set *set, const char *name, const char *body)
{
    gs_build *const build = g_hash_table_lookup(set->by_name, name);
    CU_ASSERT_PTR_NOT_NULL_FATAL(build);
    g_autofree char *source = g_strdup_printf("#include \"cpu_kernel.h\"\n"
                                              "static void run(const gs_tile_args *, const char *, const "
                                              "char *, char *, gs_index, gs_index) { %s }\n"
                                              "const gs_host_kernel %s = {.whole = {run, run}};",
                                              body, name);
    g_free(build->object_path);
    build->object_path = gs_compile(set->arch, GS_LANGUAGE_C, source, NULL);
}

static void faulty_kernels_are_barred_and_the_run_goes_on(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out c --phase prepare", 0, "kernels built"));
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(gs_arch_find("portable"));
    CU_ASSERT_FATAL(gs_logic_read("c/search/portable.yaml", GS_ALL_TYPES, set, NULL) &&
                    gs_kernel_set_build(set, &(gs_build_options){0}, NULL));
    sabotage(set, "Cijk_Aany_Bany_SB_TT2x3_DIRECT", "*(volatile int *)8 = 0;");
    sabotage(set, "Cijk_Aany_Bany_SB_TT2x4_DIRECT", "for (;;) __asm__ volatile(\"\");");
    sabotage(set, "Cijk_Aany_Bany_SB_TT2x5_DIRECT", "");
    CU_ASSERT_FATAL(gs_pack_write(set, "c/search", NULL));

    CU_ASSERT_FATAL(session_run(TUNE "--out c --phase measure,finish", 0, "3 barred"));
    CU_ASSERT(file_has("c/portable.txt", "Segmentation fault"));
    CU_ASSERT(file_has("c/portable.txt", "no end after 4 s"));
    CU_ASSERT(file_has("c/portable.txt", "wrong with split 1"));
    g_autofree char *logic = session_read("c/portable.yaml");
    CU_ASSERT_PTR_NULL(strstr(logic, "Tile: [2, 5]\n    Cost"));
}

static void ranks_share_the_shapes_and_merge(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out d --phase prepare", 0, ""));
    g_setenv("PMI_SIZE", "2", true);
    g_setenv("PMI_RANK", "0", true);
    CU_ASSERT(session_run(TUNE "--out d", 2, "only --phase measure runs on several ranks"));
    CU_ASSERT(session_run(TUNE "--out d --phase measure", 0, ""));
    g_setenv("PMI_SIZE", "1", true);
    CU_ASSERT(session_run(TUNE "--out d --phase finish", 0, "1 more have no entry"));
    g_setenv("PMI_SIZE", "2", true);
    g_setenv("PMI_RANK", "1", true);
    CU_ASSERT(session_run(TUNE "--out d --phase measure", 0, ""));
    g_unsetenv("PMI_SIZE");
    CU_ASSERT(session_run(TUNE "--out d --phase finish", 0, "2 given shapes"));
}

static void foreign_progress_is_refused(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out e --phase prepare", 0, ""));
    session_write("e/search/portable.progress", "gemmsmith progress 1\ndevice\t1\t1\t1\t1\tAbacus ;\n");
    CU_ASSERT(session_run(TUNE "--out e --phase measure", 2, "it was measured on Abacus"));
    session_write("e/search/portable.progress", "gemmsmith progress 2\n");
    CU_ASSERT(session_run(TUNE "--out e --phase measure", 2, "it has another format"));
    CU_ASSERT(session_run(TUNE "--out e --phase measure --restart", 0, "timings"));
}

static void modelled_logic_says_so(void)
{
    write_inputs();
    session_write("gpu.yaml",
                  "Version: 1\nGroups:\n  - {Family: tiled, Type: s, Layout: NN, Waves: [2, 2, 1, 1],"
                  " Lanes: [0, 4, 1], MacroTile: [32, 32, 8]}\n");
    CU_ASSERT_FATAL(session_run("tune gpu.yaml --shapes s.csv --arch gfx906 --modelled --out f", 0,
                                "modelled, not measured"));
    CU_ASSERT(file_has("f/gfx906.yaml", "Costs: modelled"));
    CU_ASSERT(file_has("f/gfx906.yaml", ", modelled]"));
    CU_ASSERT(session_run("inspect f/gfx906.pack", 0, "modelled for Instinct MI50"));
}

static void modelling_one_type_keeps_the_others_measured(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--type s --out m", 0, "measured on"));
    CU_ASSERT_FATAL(session_run(TUNE "--type d --modelled --out m", 0, "modelled"));
    CU_ASSERT(file_has("m/portable.yaml", "Costs: measured\nModelled: [d]\n"));
    CU_ASSERT(file_has("m/portable.yaml", ", measured]"));
}

static void rocblas_logs_are_shape_files(void)
{
    write_inputs();
    session_write(
        "bench.log",
        "epoch 1\r./rocblas-bench -f gemm -r f32_r --transposeA T --transposeB N -m 7 -n 8 -k 9 --alpha -1 "
        "--lda 9 --ldb 12 --beta nan --ldc 7\r\n"
        "./rocblas-bench -f gemv -r f32_r -m 5 -n 5\n"
        "./rocblas-bench -f gemm_strided_batched_ex -m 2 -n 3 -k 4 --a_type f64_r --batch_count 5 # -m 1\n"
        "- { rocblas_function: \"rocblas_dgemm_64\", transA: 'N', transB: 'T', M: 6, N: 5, K: 4, alpha: 1.0, "
        "lda: 6, beta: 0.0, call_count: 900 }\n");
    CU_ASSERT_FATAL(session_run(TUNE "--shapes bench.log --out h", 0, "2 given shapes"));
    CU_ASSERT(file_has("h/portable.yaml", "[TN, 7, 8, 9, 1, "));
    g_autofree char *report = session_read("h/portable.txt");
    const char *const often = strstr(report, "f64 NT 6x5x4"), *const once =
                                                                  strstr(report, "f64 NN 2x3x4 batch 5");
    CU_ASSERT(often && once && often < once);
    session_write("bad.log", "\n./rocblas-bench -f gemm -m 7 -n x -k 9\n");
    CU_ASSERT(session_run(TUNE "--shapes bad.log --out h", 2, "bad.log:2: -n is 'x'"));
}

/* Replaces what matches `pattern` in the journal. */
static void edit_journal(const char *path, const char *pattern, const char *replacement)
{
    g_autofree char *journal = session_read(path);
    g_autoptr(GRegex) line = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *changed = g_regex_replace(line, journal, -1, 0, replacement, 0, NULL);
    session_write(path, changed);
}

static void shapes_that_another_library_wins_are_marked(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out i --against ./absent.so", 0, "Going on without ./absent.so"));
    CU_ASSERT_FATAL(session_run(TUNE "--out i --against openblas", 0, "2 raced shapes"));
    edit_journal("i/search/portable.progress", "^(vendor\t\\w+\t)\\S+", "\\g<1>1e9");
    CU_ASSERT(session_run(TUNE "--out i --against openblas --phase finish", 0, "which wins 0"));
    edit_journal("i/search/portable.progress", "^(vendor\t\\w+\t)\\S+", "\\g<1>1e-9");
    CU_ASSERT(session_run(TUNE "--out i --against openblas --phase finish", 0, "which wins 2"));
    CU_ASSERT(file_has("i/portable.yaml", ", beaten]"));
    CU_ASSERT(session_run("inspect i/portable.pack", 0, " 2 tuned sizes"));
}

static void a_spent_budget_leaves_checks_to_the_next_run(void)
{
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out j", 0, "2 given shapes"));
    edit_journal("j/search/portable.progress", "^checked.*$", "");
    CU_ASSERT(session_run(TUNE "--out j --budget 1e-6", 0, "no time to check the winners of 2 shapes"));
    CU_ASSERT(file_has("j/portable.txt", "2 more have no entry"));
    CU_ASSERT(session_run(TUNE "--out j", 0, "2 given shapes"));
}

static const gs_kernel *generic_of(gs_catalog *catalog, const char *path)
{
    gs_solution solution = {0};
    const gs_query query = gs_query_tight(GEMMSMITH_F32, GS_LAYOUT_NN, 9, 9, 9, 1);
    CU_ASSERT_FATAL(gs_catalog_load(catalog, path) == GEMMSMITH_SUCCESS &&
                    gs_select_generic(catalog, &query, &solution));
    return solution.kernel;
}

static void a_barred_generic_kernel_is_the_last_resort(void)
{
    static gs_catalog candidates, result;
    write_inputs();
    CU_ASSERT_FATAL(session_run(TUNE "--out l --phase prepare", 0, ""));
    const gs_kernel *const generic = generic_of(&candidates, "l/search/portable.pack");
    g_autofree char *text = session_read("l/search/portable.ids");
    g_auto(GStrv) ids = g_strsplit(text, "\n", -1);
    g_autofree char *journal =
        g_strdup_printf("gemmsmith progress 1\nfault\t%s\tplanted ;\n", ids[generic - candidates.kernels]);
    session_write("l/search/portable.progress", journal);
    CU_ASSERT_FATAL(session_run(TUNE "--out l --phase measure,finish", 0, "1 barred"));
    CU_ASSERT(generic_of(&result, "l/portable.pack")->cost[0] > 50 * generic->cost[0]);
}

static void bad_usage_is_named(void)
{
    write_inputs();
    CU_ASSERT(session_run("tune --out g", 2, "usage: "));
    CU_ASSERT(session_run(TUNE "--out g --phase mesure", 2, "--phase takes"));
    CU_ASSERT(session_run(TUNE "--out g --budget nan", 2, "--budget must be"));
    CU_ASSERT(session_run(TUNE "--out g --max-kernels 0", 2, "--max-kernels must be"));
    CU_ASSERT(session_run(TUNE "--out g --phase measure", 2, "run --phase prepare first"));
    CU_ASSERT(session_run(TUNE "--out g --phase measure --device cpu --arch gfx906", 2, "not gfx906"));
}

TEST_MAIN(TEST(tuned_logic_is_what_the_library_runs), TEST(a_killed_run_resumes),
          TEST(faulty_kernels_are_barred_and_the_run_goes_on), TEST(ranks_share_the_shapes_and_merge),
          TEST(foreign_progress_is_refused), TEST(modelled_logic_says_so),
          TEST(modelling_one_type_keeps_the_others_measured), TEST(rocblas_logs_are_shape_files),
          TEST(shapes_that_another_library_wins_are_marked),
          TEST(a_spent_budget_leaves_checks_to_the_next_run),
          TEST(a_barred_generic_kernel_is_the_last_resort), TEST(bad_usage_is_named))
