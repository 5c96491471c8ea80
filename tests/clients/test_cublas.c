/* The tools declare cuBLAS's functions themselves. This calls a mock that is built from the real headers. */
#include <dlfcn.h>

#include "clients/common/contender.h"
#include "tests/clients/support.h"

static gs_contender cublas;
static const char *seen;
static char c[] = "c", d[] = "d";

static const gemmsmith_problem usual = {.input_type = GEMMSMITH_BF16,
                                        .output_type = GEMMSMITH_F32,
                                        .trans_a = GEMMSMITH_OP_T,
                                        .trans_b = GEMMSMITH_OP_C,
                                        .m = 2,
                                        .n = 3,
                                        .k = 4,
                                        .batch = 5,
                                        .alpha = "alpha",
                                        .beta = "beta",
                                        .a = {"a", 6, 5000000000},
                                        .b = {"b", 7, 9},
                                        .c = {c, 8, 10},
                                        .d = {c, 8, 10}};

static bool has_mock(void)
{
    static const gs_runtime runtime;
    static char name[] = "cuda:0", stream[] = "ours", scratch[] = "scratch";
    static const gs_target target = {
        .name = name, .runtime = &runtime, .stream = stream, .workspace = {.data = scratch}};
    const char *const mock = g_getenv("MOCK_CUBLAS");
    if (!mock) {
        test_skip("the CUDA toolkit is not installed");
    } else if (!seen) {
        CU_ASSERT_FATAL(gs_contender_peer(&cublas, &target, mock, NULL));
        seen = dlsym(dlopen(mock, RTLD_NOW), "mock_cublas_call");
        ASSERT_CONTAINS(seen, "stream ours, then scratch of 32 MiB");
    }
    return mock;
}

static void expect_call(const gemmsmith_problem *problem, const char *text)
{
    CU_ASSERT(cublas.run(&cublas, problem, 1, NULL));
    ASSERT_CONTAINS(seen, text);
}

static void calls_arrive_as_the_headers_declare_them(void)
{
    static const char *const sums[] = {"f32", "f64", "f32", "f32", "f32", "f64", "int32"};
    if (!has_mock())
        return;
    expect_call(&usual, "TC 2x3x4 alpha a:bf16,6,5000000000 b:bf16,7,9 beta c:f32,8,10 x5 in f32");
    gemmsmith_problem problem = usual;
    problem.batch = 1;
    problem.trans_b = GEMMSMITH_OP_N;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        problem.input_type = type;
        problem.output_type = gs_types[type].compute;
        g_autofree char *wanted =
            g_strdup_printf("TN 2x3x4 alpha a:%s,6,0 b:%s,7,0 beta c:%s,8,0 x1 in %s", gs_types[type].name,
                            gs_types[type].name, gs_types[problem.output_type].name, sums[type]);
        expect_call(&problem, wanted);
    }
    problem.k = 0;
    CU_ASSERT_FALSE(cublas.run(&cublas, &problem, 1, NULL));
    problem.k = (int64_t)1 << 32 | 1;
    CU_ASSERT_FALSE(cublas.run(&cublas, &problem, 1, NULL));
}

static void pointers_and_device_scalars_have_their_own_calls(void)
{
    if (!has_mock())
        return;
    gemmsmith_problem problem = usual;
    problem.batch_form = GEMMSMITH_BATCH_POINTERS;
    problem.scalar_location = GEMMSMITH_SCALARS_ON_DEVICE;
    expect_call(&problem, "alpha a:bf16,6,-1 b:bf16,7,-1 beta c:f32,8,-1 x5 in f32 on device");
    expect_call(&usual, "x5 in f32");
    CU_ASSERT_PTR_NULL(strstr(seen, "device"));
}

static void epilogues_and_a_separate_d_go_to_cublaslt(void)
{
    if (!has_mock())
        return;
    gemmsmith_problem problem = usual;
    problem.d = (gemmsmith_output){d, 11, 40};
    expect_call(&problem, "in f32 by f32 AT BC host plain within 32 MiB alpha a bf16,4x2,6,x5,5000000000 b "
                          "bf16,3x4,7,x5,9 beta c f32,2x3,8,x5,10 d f32,2x3,11,x5,40 scratch ours");
    problem.activation = GEMMSMITH_ACTIVATION_RELU;
    problem.batch_form = GEMMSMITH_BATCH_POINTERS;
    expect_call(&problem, "host relu within 32 MiB alpha a bf16,4x2,6,x5,pointers");
    problem = usual;
    problem.activation = GEMMSMITH_ACTIVATION_GELU;
    problem.bias = "bias";
    problem.scalar_location = GEMMSMITH_SCALARS_ON_DEVICE;
    expect_call(&problem, "device gelu+bias of bias");
}

TEST_MAIN(TEST(calls_arrive_as_the_headers_declare_them),
          TEST(pointers_and_device_scalars_have_their_own_calls),
          TEST(epilogues_and_a_separate_d_go_to_cublaslt))
