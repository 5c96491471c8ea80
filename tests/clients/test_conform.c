#include <stdio.h>

#include "clients/conform/trial.h"
#include "tests/clients/faulty.h"
#include "tests/clients/support.h"

static gs_kernel made_up_kernel(gemmsmith_type type, uint32_t flags)
{
    return (gs_kernel){.name = "made_up",
                       .driver = GS_DRIVER_GRID,
                       .type = type,
                       .layout = GS_LAYOUT_ANY,
                       .flags = flags,
                       .tile_m = 4,
                       .tile_n = 4,
                       .tile_k = 8,
                       .tile_batch = 1,
                       .vector_a = 1,
                       .vector_b = 1,
                       .vector_d = 1,
                       .threads = 64,
                       .cluster_m = 1,
                       .cluster_n = 1,
                       .resident = 1};
}

/* Why conform fails the plain loop with this fault, or null. */
static char *verdict_on(gemmsmith_type type, uint32_t flags, fault planted, int rounds)
{
    g_autoptr(gs_target) target = gs_target_open("cpu", NULL);
    const gs_kernel kernel = made_up_kernel(type, flags);
    const gs_rig rig = {.brief = {target, .seed = 1, .forms = UINT32_MAX},
                        .baseline = faulty_contender(NO_FAULT)};
    gs_trial trial = {.subject = faulty_contender(planted), .case_count = rounds * GS_CASES_IN_ROUND};
    trial.subject.solution.kernel = &kernel;
    gs_rig_run(&rig, &trial, 1);
    g_autoptr(GError) error = trial.error;
    return error ? g_strdup(error->message) : NULL;
}

static void a_plain_loop_passes_in_every_type(void)
{
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        g_autofree char *verdict = verdict_on(type, 0, NO_FAULT, 1);
        ASSERT_CONTAINS(verdict ? verdict : "passed", "passed");
    }
}

static void planted_faults_are_caught(void)
{
    static const struct {
        fault planted;
        gemmsmith_type type;
        const char *symptom;
    } cases[] = {
        {DROPS_ODD_LAST_STEP, GEMMSMITH_F64, "elements are wrong"},
        {SKIPS_LAST_ELEMENT, GEMMSMITH_I8, "\n  1 of "},
        {ASSUMES_TIGHT_STRIDE, GEMMSMITH_F32, "stride_a"},
        {USES_LDD_FOR_C, GEMMSMITH_F32, "D apart"},
        {IGNORES_CONJUGATION, GEMMSMITH_C32, "elements are wrong"},
        {LOSES_LAST_BIT_OF_A, GEMMSMITH_F32, "identity"},
        {LOSES_LAST_BIT_OF_A, GEMMSMITH_F64, "identity"},
        {SUMS_NARROWLY, GEMMSMITH_F16, "elements are wrong"},
        {TRUNCATES_OUTPUT, GEMMSMITH_BF16, "elements are wrong"},
        {FLUSHES_INPUTS, GEMMSMITH_F16, "elements are wrong"},
        {FLUSHES_INPUTS, GEMMSMITH_F32, "elements are wrong"},
        {FLUSHES_OUTPUT, GEMMSMITH_F64, "elements are wrong"},
        {DROPS_SMALL_ENTRIES, GEMMSMITH_F32, "elements are wrong"},
        {SATURATES_LARGE_VALUES, GEMMSMITH_F32, "identity"},
        {SKIPS_ZEROS, GEMMSMITH_F32, "Inf and NaN"},
        {READS_C_AT_BETA_0, GEMMSMITH_F32, "nan, not"},
        {READS_A_AT_ALPHA_0, GEMMSMITH_F32, "no product"},
        {READS_PAST_K, GEMMSMITH_F32, "nan, not"},
        {WRITES_INTO_PADDING, GEMMSMITH_F32, "wrote outside"},
        {WRITES_BEFORE_D, GEMMSMITH_F32, "at element -1"},
        {WRITES_INTO_B, GEMMSMITH_F32, " of B (ld"},
        {REUSES_FIRST_POINTER, GEMMSMITH_F32, "pointers"},
        {ALIGNS_POINTERS, GEMMSMITH_F32, "pointers"},
        {DROPS_BIAS_WITHOUT_PRODUCT, GEMMSMITH_F32, "bias"},
        {ADDS_BIAS_BY_COLUMN, GEMMSMITH_BF16, "bias"},
        {RELU_LOSES_NAN, GEMMSMITH_F32, "relu"},
        {GELU_BY_ERF, GEMMSMITH_F32, "gelu"},
        {GELU_IN_SINGLE, GEMMSMITH_F64, "gelu"},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        g_autofree char *verdict =
            verdict_on(cases[i].type, 0, cases[i].planted, cases[i].planted > WRITES_INTO_B ? 40 : 3);
        if (!verdict)
            printf("# fault %d went unseen\n", cases[i].planted);
        ASSERT_CONTAINS(verdict, cases[i].symptom);
    }
}

static void an_emulating_kernel_is_held_to_the_rms_rule(void)
{
    g_autofree char *plain = verdict_on(GEMMSMITH_F32, GS_KERNEL_EMULATED, NO_FAULT, 1);
    CU_ASSERT_PTR_NULL(plain);
    g_autofree char *truncating = verdict_on(GEMMSMITH_F32, GS_KERNEL_EMULATED, TRUNCATES_SUMS, 1);
    ASSERT_CONTAINS(truncating, "the RMS error is");
}

static void cases_fit_a_kernels_rules_and_reach_its_edges(void)
{
    /* Only on a GPU does alignment decide what a kernel accepts. */
    gs_device device = {.traits = {.units = 8, .gigahertz = 1, .gigabytes_per_second = 100},
                        .gpu = (gs_gpu *)&device};
    struct gemmsmith_context context = {.device = &device, .workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES};
    const gs_target target = {.handle = &context, .device = &device};
    gs_kernel kernel = made_up_kernel(GEMMSMITH_F16, 0);
    kernel.layout = GS_LAYOUT_NT;
    kernel.tile_m = kernel.tile_n = 32;
    kernel.vector_a = 8;
    kernel.vector_b = 2;
    int whole = 0, ragged = 0, split = 0, wide = 0, flush = 0, batched = 0;
    for (int number = 0; number < 48; number++) {
        gs_case drawn;
        CU_ASSERT_FATAL(gs_case_draw(&drawn, &(gs_brief){&target, .seed = 5},
                                     &(gs_contender){.solution.kernel = &kernel}, number));
        const gs_shape *const shape = &drawn.shape;
        CU_ASSERT(shape->trans_a == GEMMSMITH_OP_N && shape->trans_b != GEMMSMITH_OP_N);
        CU_ASSERT(shape->m % 8 == 0 && shape->ld[GS_A] % 8 == 0 && shape->stride[GS_A] % 8 == 0 &&
                  shape->n % 2 == 0);
        whole += shape->m % 32 == 0 && shape->n % 32 == 0 && shape->k % 8 == 0;
        ragged += shape->m % 32 && shape->n % 32 && shape->k % 8;
        split += drawn.split > 1;
        wide += shape->wide_output;
        flush += drawn.margin[GS_A] == 0;
        batched += shape->batch > 1;
    }
    CU_ASSERT(whole >= 3 && ragged >= 3 && split >= 3 && wide >= 3 && flush >= 3 && batched >= 3);
}

static void the_built_in_kernels_pass(void)
{
    g_auto(tool_run) own = run_tool("conform --device cpu --cases 16");
    CU_ASSERT_EQUAL(own.status, 0);
    ASSERT_CONTAINS(own.out, " passed and 0 failed");
    g_auto(tool_run) share = run_tool("conform --device cpu --pack portable --type s --share 0.001 -v");
    CU_ASSERT_EQUAL(share.status, 0);
    ASSERT_CONTAINS(share.out, "1 kernel passed");
}

static void random_calls_pass_through_the_api_and_the_drop_ins(void)
{
    static const char *const runs[][2] = {
        {"--device cpu --calls 1500", "1500 random calls through the C API"},
        {"--through blas --calls 500", "500 random calls through blas"},
        {"--device sim:gfx906 --through rocblas --calls 100", "100 random calls through rocblas"}};
    gs_catalog catalog;
    const bool has_amd = gs_catalog_builtin(&catalog, "gfx906") == GEMMSMITH_SUCCESS;
    for (size_t i = 0; i < GS_COUNT(runs) - !has_amd; i++) {
        g_auto(tool_run) run = run_tool("conform %s", runs[i][0]);
        CU_ASSERT_EQUAL(run.status, 0);
        ASSERT_CONTAINS(run.out, runs[i][1]);
    }
}

static void a_drop_in_is_caught_out_and_gets_no_credit_for_passing_on(void)
{
    g_auto(tool_run) wrong =
        run_program(tool_beside_wrong_blas(), "conform --through blas --type s --calls 20");
    CU_ASSERT_EQUAL(wrong.status, 1);
    const char *const line = strstr(wrong.out, "gemmsmith conform ");
    CU_ASSERT_PTR_NOT_NULL_FATAL(line);
    g_autofree char *command = g_strndup(line, strcspn(line, "\n"));
    g_auto(tool_run) again = run_program(tool_beside_wrong_blas(), "%s", command + strlen("gemmsmith "));
    g_autofree char *failure = g_strndup(wrong.out, (size_t)(line - wrong.out));
    ASSERT_CONTAINS(again.out, failure);
    g_auto(tool_run) passed =
        run_program(tool_beside_wrong_blas(), "conform --through blas --type c --calls 20");
    CU_ASSERT_EQUAL(passed.status, 1);
    ASSERT_CONTAINS(passed.out, " 0 random calls");
    ASSERT_CONTAINS(passed.out, "did not serve 20 more");
}

static void errors_are_listed_beside_a_baselines(void)
{
    g_auto(tool_run) run =
        run_tool("conform --device cpu --errors --type s --against %s", g_getenv("WRONG_BLAS"));
    CU_ASSERT_EQUAL(run.status, 0);
    ASSERT_CONTAINS(run.out, "  0.00e+00  0.000       0  0.00e+00  0.000 1048576\n");
}

static void bad_usage_exits_with_2(void)
{
    static const char *const cases[][2] = {
        {"--kernel no_such", "no kernel"},
        {"--share 0", "--share"},
        {"--type q", "no type 'q'"},
        {"--pack /no/such.pack", "such.pack"},
        {"--device tpu", "tpu"},
        {"stray", "stray"},
        {"--forms odd", "no form 'odd'"},
        {"--calls 5 --kernel x", "do not go with"},
        {"--errors --calls 5", "goes only with"},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        g_auto(tool_run) run = run_tool("conform --device cpu %s", cases[i][0]);
        CU_ASSERT_EQUAL(run.status, 2);
        ASSERT_CONTAINS(run.err, cases[i][1]);
    }
}

TEST_MAIN(TEST(a_plain_loop_passes_in_every_type), TEST(planted_faults_are_caught),
          TEST(an_emulating_kernel_is_held_to_the_rms_rule),
          TEST(cases_fit_a_kernels_rules_and_reach_its_edges), TEST(the_built_in_kernels_pass),
          TEST(random_calls_pass_through_the_api_and_the_drop_ins),
          TEST(a_drop_in_is_caught_out_and_gets_no_credit_for_passing_on),
          TEST(errors_are_listed_beside_a_baselines), TEST(bad_usage_exits_with_2))
