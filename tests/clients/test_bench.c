#include <math.h>
#include <stdlib.h>

#include "library/catalog.h"
#include "tests/clients/support.h"

#define BENCH "bench --device cpu --time 0.1 "

/* A cell of a CSV file without quotes. Row 0 follows the header. */
static const char *cell(const char *path, guint row, const char *column)
{
    g_autofree char *text = file_text(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    CU_ASSERT_FATAL(row + 2 < g_strv_length(lines));
    g_auto(GStrv) names = g_strsplit(lines[0], ",", 0);
    g_auto(GStrv) cells = g_strsplit(lines[row + 1], ",", 0);
    CU_ASSERT_FATAL(g_strv_length(names) == g_strv_length(cells));
    for (size_t i = 0; names[i]; i++)
        if (strcmp(names[i], column) == 0)
            return g_intern_string(cells[i]);
    return "no such column";
}

static double number(const char *path, guint row, const char *column)
{
    return strtod(cell(path, row, column), NULL);
}

static void a_race_gives_ratios_means_and_a_csv_that_reads_back(void)
{
    const char *const shapes =
        scratch_file("in.csv", "class,transB,m,n,k,beta\n=one,T,9,8,7,1\ntwo,N,16:32:x2,5,6,0\n", -1);
    const char *const csv = scratch_file("out.csv", "stale\n", -1);
    g_auto(tool_run) run =
        run_tool(BENCH "--shapes %s --type s,d --against openblas --verify --csv %s", shapes, csv);
    CU_ASSERT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.out, "6 shapes: 6 verified in full");
    g_autofree char *text = file_text(csv);
    CU_ASSERT(g_str_has_prefix(text, "class,transA,transB,m,n,k,batch,type,"));
    ASSERT_CONTAINS(text, "\n'=one,N,T,9,8,7,1,s,");
    CU_ASSERT_STRING_EQUAL(cell(csv, 5, "check"), "ok");
    CU_ASSERT_DOUBLE_EQUAL(number(csv, 5, "gflops") * number(csv, 5, "us"), 2e-3 * 32 * 5 * 6, 1e-3);
    CU_ASSERT_DOUBLE_EQUAL(
        number(csv, 5, "openblas_ratio") * number(csv, 5, "us") / number(csv, 5, "openblas_us"), 1, 1e-3);
    CU_ASSERT(number(csv, 5, "rms_error") > 1e-17 && number(csv, 5, "openblas_rms_error") < 1e-15);

    const char *const means = strstr(run.out, "\nd    all ");
    CU_ASSERT_PTR_NOT_NULL_FATAL(means);
    const double ratios[] = {number(csv, 3, "openblas_ratio"), number(csv, 4, "openblas_ratio"),
                             number(csv, 5, "openblas_ratio")};
    CU_ASSERT_DOUBLE_EQUAL(strtod(means + 38, NULL), cbrt(ratios[0] * ratios[1] * ratios[2]), 0.006);
    CU_ASSERT_DOUBLE_EQUAL(strtod(strstr(means, "worst:") + 6, NULL),
                           fmin(ratios[0], fmin(ratios[1], ratios[2])), 0.006);

    g_auto(tool_run) again =
        run_tool(BENCH "--shapes %s --class =one --csv %s", csv, scratch_path("again.csv"));
    ASSERT_CONTAINS(again.out, "2 shapes: 2 not verified");
    CU_ASSERT_STRING_EQUAL(cell(scratch_path("again.csv"), 1, "type"), "d");
    CU_ASSERT_STRING_EQUAL(cell(scratch_path("again.csv"), 1, "beta"), "1");
}

static void a_command_line_of_rocblas_bench_runs(void)
{
    const char *const csv = scratch_path("rocblas.csv");
    g_auto(tool_run) run = run_tool(
        BENCH
        "-f gemm_strided_batched_ex --transposeA T --transposeB N -m 8 -n 9 -k 10 --alpha -2 --a_type f16_r "
        "--lda 12 --stride_a 100 "
        "--b_type f16_r --ldb 10 --stride_b 0 --beta 0.5 --c_type f32_r --ldc 8 --stride_c 80 --d_type f32_r "
        "--ldd 8 --stride_d 80 --batch_count 3 "
        "--compute_type f32_r --algo 0 --solution_index 0 --flags 0 --atomics_not_allowed -v 1 --csv %s",
        csv);
    CU_ASSERT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.err, "--algo has no effect");
    g_autofree char *text = file_text(csv);
    ASSERT_CONTAINS(text, "\n,T,N,8,9,10,3,h,");
    ASSERT_CONTAINS(text, ",f32,-2,0,0.5,0,12,100,10,0,8,80,");
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "check"), "ok");
}

static void a_wrong_or_partial_peer_is_named(void)
{
    g_auto(tool_run) run =
        run_tool(BENCH "-m 4 -n 4 -k 4 --type s,d --verify --against '%s'", g_getenv("WRONG_BLAS"));
    CU_ASSERT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.out, "wrong_blas: 16 of 16 elements are wrong");
    ASSERT_CONTAINS(run.out, "no GEMM for these types");
}

static void a_wrong_result_of_ours_exits_with_1(void)
{
    g_auto(tool_run) run =
        run_program(tool_beside_wrong_blas(), BENCH "--through blas --verify --against openblas");
    CU_ASSERT_EQUAL(run.status, 1);
    ASSERT_CONTAINS(run.out, "1 shape: 1 WRONG");
    g_auto(tool_run) right = run_tool(BENCH "--through blas --verify --type s,d --batch_count 2");
    ASSERT_CONTAINS(right.out, "2 verified in full");
}

static void a_call_that_is_passed_on_is_not_ours(void)
{
    const char *const csv = scratch_path("passed.csv");
    g_auto(tool_run) run = run_program(tool_beside_wrong_blas(),
                                       BENCH "--through blas --type c --against openblas --csv %s", csv);
    CU_ASSERT_NOT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.out, "did not serve the call itself");
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "check"), "skipped");
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "us"), "");
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "openblas_ratio"), "");
}

static void every_form_runs_and_reads_back(void)
{
    const char *const first = scratch_path("forms.csv"), *const second = scratch_path("forms-again.csv");
    g_auto(tool_run) run =
        run_tool(BENCH "-m 9 -n 5 -k 7 --batch_count 3 -f gemm_batched --scalars device --bias "
                       "--activation gelu --outofplace --ldd 11 --beta 2 --type s,b,c -v --csv %s",
                 first);
    ASSERT_CONTAINS(run.out, "2 shapes: 2 verified in full");
    g_auto(tool_run) again = run_tool(BENCH "--shapes %s --against openblas -v --csv %s", first, second);
    ASSERT_CONTAINS(again.out, "pointers device scalars D apart bias gelu");
    ASSERT_CONTAINS(again.out, "BLAS has no separate D");
    CU_ASSERT_STRING_EQUAL(cell(second, 1, "ldd"), "11");
    CU_ASSERT_STRING_EQUAL(cell(second, 1, "check"), "ok");
    g_auto(tool_run) batches =
        run_tool(BENCH "-m 9 -n 5 -k 7 --batch_count 3 --batch_form pointers --transposeA C "
                       "--alphai 2 --type d,z --through blas --against openblas -v");
    ASSERT_CONTAINS(batches.out, "2 shapes: 2 verified in full");
    CU_ASSERT_PTR_NULL(strstr(batches.out, "wrong"));
}

static void kernels_race_each_other(void)
{
    const char *const csv = scratch_path("ranking.csv");
    g_auto(tool_run) run = run_tool(
        BENCH "-m 20 -n 20 -k 20 --pack portable  --split 1,2 --top 1 --verify --ranking-csv %s", csv);
    CU_ASSERT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.out, cell(csv, 0, "kernel"));
    CU_ASSERT(number(csv, 0, "us") <= number(csv, 1, "us"));
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "check"), "ok");
    CU_ASSERT_STRING_EQUAL(cell(csv, 1, "check"), "");
}

static void samples_and_seeds_are_declared(void)
{
    g_auto(tool_run) run =
        run_tool(BENCH "-m 4000 -n 4000 -k 2 --verify-sample --unseen 1 --seed 5 --data positive");
    ASSERT_CONTAINS(run.out, "1 unseen shapes, --seed 5");
    ASSERT_CONTAINS(run.out, "1 verified on a sample");
}

static void the_simulator_verifies_and_gives_no_times(void)
{
    gs_catalog catalog;
    if (gs_catalog_builtin(&catalog, "gfx906") != GEMMSMITH_SUCCESS) {
        test_skip("gfx906 was not built");
        return;
    }
    const char *const csv = scratch_path("sim.csv");
    g_auto(tool_run) run =
        run_tool("bench --device sim:gfx906 -m 33 -n 20 -k 9 --batch_count 2 --stride_c -700 --csv %s", csv);
    CU_ASSERT_EQUAL(run.status, 0);
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "check"), "ok");
    CU_ASSERT_STRING_EQUAL(cell(csv, 0, "us"), "");
}

static bool is_well_formed(const char *markup)
{
    static const GMarkupParser parser;
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    return g_markup_parse_context_parse(context, markup, -1, NULL) &&
           g_markup_parse_context_end_parse(context, NULL);
}

static void the_page_keeps_the_users_text_as_text(void)
{
    const char *const shapes = scratch_file("page.csv", "class,m,n,k\n<b>&,3,4,5\n", -1);
    g_auto(tool_run) run =
        run_tool(BENCH "--shapes %s --against openblas --html %s", shapes, scratch_path("page.html"));
    CU_ASSERT_EQUAL(run.status, 0);
    g_autofree char *page = file_text(scratch_path("page.html"));
    CU_ASSERT(is_well_formed(page));
    ASSERT_CONTAINS(page, "<td>&lt;b&gt;&amp;</td><td>f32 NN 3x4x5</td>");
    ASSERT_CONTAINS(page, "<svg ");
}

static void the_chart_shows_the_ratio_to_the_best_peer(void)
{
    const char *const csv = scratch_file("chart.csv",
                                         "m,n,k,type,device,blis_ratio,mkl_ratio\n1,2,3,s,Chip,8,9\n4,5,6,s,"
                                         "Chip,3,0.5\n1,2,3,d,Chip,,7\n7,8,9,d,Chip,,\n",
                                         -1);
    g_auto(tool_run) run = run_tool("chart %s --out %s", csv, scratch_path("chart.svg"));
    ASSERT_CONTAINS(run.err, "left out: 1");
    g_autofree char *svg = file_text(scratch_path("chart.svg"));
    CU_ASSERT(is_well_formed(svg));
    static const char *const parts[] = {"the best of BLIS and MKL on Chip", ">8.00<", ">0.50<", ">7.00<",
                                        "'bold'>2.00<"};
    for (size_t i = 0; i < GS_COUNT(parts); i++)
        ASSERT_CONTAINS(svg, parts[i]);
    CU_ASSERT(strstr(svg, ">NN 1") == g_strrstr(svg, ">NN 1"));
    g_auto(tool_run) bare = run_tool("chart %s --out %s", scratch_file("bare.csv", "m,n,k\n1,1,1\n", -1),
                                     scratch_path("chart.svg"));
    CU_ASSERT_EQUAL(bare.status, 2);
}

static void bad_usage_exits_with_2_and_loses_nothing(void)
{
    static const char *const cases[][2] = {
        {"-m x", "m is 'x'"},
        {"--type s,q", "no type 'q'"},
        {"--against nothing", "'nothing' is none of"},
        {"--against libm.so.6", "neither sgemm_"},
        {"--device tpu", "tpu"},
        {"--threads -1", "--threads"},
        {"--through air", "api, blas, cublas or rocblas"},
        {"--through cublas", "cublas"},
        {"--activation tanh", "none, relu or gelu"},
        {"--bias --type z", "bias or activation"},
        {"--split 0", "--split"},
        {"--kernel no_such", "no kernel"},
        {"--class none", "class 'none'"},
        {"-f trsm", "form of gemm"},
        {"--shapes /no/such.csv", "No such file"},
        {"--shapes /no/such.csv -m 4", "does not go with"},
        {"-m 1000000 -n 1000000", "no room"},
        {"--frobnicate", "--frobnicate"},
    };
    const char *const csv = scratch_file("kept.csv", "m,n,k\n1,1,1\n", -1);
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        g_auto(tool_run) run = run_tool(BENCH "--csv %s %s", csv, cases[i][0]);
        CU_ASSERT_EQUAL(run.status, 2);
        ASSERT_CONTAINS(run.err, cases[i][1]);
    }
    g_auto(tool_run) same = run_tool(BENCH "--shapes %s --csv %s", csv, csv);
    ASSERT_CONTAINS(same.err, "the same file");
    g_autofree char *text = file_text(csv);
    CU_ASSERT_STRING_EQUAL(text, "m,n,k\n1,1,1\n");
    g_auto(tool_run) full = run_tool(BENCH "--csv /dev/full");
    CU_ASSERT_EQUAL(full.status, 2);
}

TEST_MAIN(TEST(a_race_gives_ratios_means_and_a_csv_that_reads_back),
          TEST(a_command_line_of_rocblas_bench_runs), TEST(a_wrong_or_partial_peer_is_named),
          TEST(a_wrong_result_of_ours_exits_with_1), TEST(a_call_that_is_passed_on_is_not_ours),
          TEST(every_form_runs_and_reads_back), TEST(kernels_race_each_other),
          TEST(samples_and_seeds_are_declared), TEST(the_simulator_verifies_and_gives_no_times),
          TEST(the_page_keeps_the_users_text_as_text), TEST(the_chart_shows_the_ratio_to_the_best_peer),
          TEST(bad_usage_exits_with_2_and_loses_nothing))
