/* The tools declare cuBLAS's functions themselves. This calls a mock that is built from the real headers. */
#include <dlfcn.h>

#include "clients/common/contender.h"
#include "tests/clients/support.h"

static void calls_arrive_as_the_headers_declare_them(void)
{
    const char *const mock = g_getenv("MOCK_CUBLAS");
    if (!mock) {
        test_skip("the CUDA toolkit is not installed");
        return;
    }
    static const gs_runtime runtime;
    char name[] = "cuda:0", stream[] = "ours", scratch[] = "scratch", c[] = "c";
    const gs_target target = {
        .name = name, .runtime = &runtime, .stream = stream, .workspace = {.data = scratch}};
    gs_contender cublas;
    CU_ASSERT_FATAL(gs_contender_peer(&cublas, &target, mock, NULL));
    const char *const seen = dlsym(dlopen(mock, RTLD_NOW), "mock_cublas_call");
    ASSERT_CONTAINS(seen, "stream ours, then scratch of 32 MiB");

    gemmsmith_problem problem = {.input_type = GEMMSMITH_BF16,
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
                                 .d = {c, 8, 10}};
    CU_ASSERT(cublas.run(&cublas, &problem, 1, NULL));
    ASSERT_CONTAINS(seen, "TC 2x3x4 alpha a:bf16,6,5000000000 b:bf16,7,9 beta c:f32,8,10 x5 in f32");

    static const char *const sums[] = {"f32", "f64", "f32", "f32", "f32", "f64", "int32"};
    problem.batch = 1;
    problem.trans_b = GEMMSMITH_OP_N;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        problem.input_type = type;
        problem.output_type = gs_types[type].compute;
        CU_ASSERT(cublas.run(&cublas, &problem, 1, NULL));
        g_autofree char *wanted =
            g_strdup_printf("TN 2x3x4 alpha a:%s,6,0 b:%s,7,0 beta c:%s,8,0 x1 in %s", gs_types[type].name,
                            gs_types[type].name, gs_types[problem.output_type].name, sums[type]);
        ASSERT_CONTAINS(seen, wanted);
    }
    problem.k = 0;
    CU_ASSERT_FALSE(cublas.run(&cublas, &problem, 1, NULL));
    problem.k = (int64_t)1 << 32 | 1;
    CU_ASSERT_FALSE(cublas.run(&cublas, &problem, 1, NULL));
}

TEST_MAIN(TEST(calls_arrive_as_the_headers_declare_them))
