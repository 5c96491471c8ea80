/* Every form of call, complex and pointer arrays included, must arrive as the right problem. This program
 * takes the library's place by defining the drop-ins' way in. The descriptors are the real cuBLASLt's. */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <glib.h>
#include <inttypes.h>

#include "library/dropin/seam.h"
#include "tests/dropin/mock_vendor.h"
#include "tests/harness.h"

#define A ((void *)0xa000)
#define B ((void *)0xb000)
#define C ((void *)0xc000)
#define D ((void *)0xd000)
#define STREAM ((void *)0x5000)
#define SIZES CUBLAS_OP_C, CUBLAS_OP_N, 2, 3, 4
#define LARGE CUBLAS_OP_N, CUBLAS_OP_N, 512, 512, 512

static gs_offer seen;
static float seen_alpha;
static gemmsmith_status verdict;
static char outcome[256];

gemmsmith_status gemmsmith_private_serve(const gs_offer *offer)
{
    const gemmsmith_problem *const p = &offer->problem;
    seen = *offer;
    seen_alpha = p->scalar_location == GEMMSMITH_SCALARS_ON_HOST ? *(const float *)p->alpha : 0;
    int at = sprintf(outcome, "%d>%d %c%c %" PRId64 "x%" PRId64 "x%" PRId64 " %" PRId64 "%s", p->input_type,
                     p->output_type, "NTC"[p->trans_a], "NTC"[p->trans_b], p->m, p->n, p->k, p->batch,
                     p->batch_form == GEMMSMITH_BATCH_POINTERS ? "*" : "");
    const gemmsmith_input operands[] = {p->a, p->b, p->c, {p->d.data, p->d.ld, p->d.stride}};
    for (size_t i = 0; i < GS_COUNT(operands); i++)
        at += sprintf(outcome + at, " %" PRIxPTR ":%" PRId64 ":%" PRId64, (uintptr_t)operands[i].data >> 12,
                      operands[i].ld, operands[i].stride);
    return verdict;
}

void gemmsmith_private_decline(const gs_offer *offer G_GNUC_UNUSED, const char *reason)
{
    g_strlcpy(outcome, reason, sizeof outcome);
}

static bool came_as(int status, int wanted_status, const char *wanted)
{
    const bool is_right = status == wanted_status && strstr(outcome, wanted);
    if (!is_right)
        printf("# status %d: %s\n", status, outcome);
    *outcome = 0;
    return is_right;
}

#define SERVED(call, text) CU_ASSERT(came_as(call, CUBLAS_STATUS_SUCCESS, text))
#define PASSED(call, text) CU_ASSERT(came_as(call, MOCK_CUBLAS_STATUS, text))
#define DECLINED(call, text) CU_ASSERT(came_as(call, CUBLAS_STATUS_NOT_SUPPORTED, text))

static const union {
    float f32[4];
    cuDoubleComplex aligned;
} scalars[2] = {{{2}}, {{3}}};
static const void *const alpha = &scalars[0], *const beta = &scalars[1];

static cublasHandle_t new_handle(void)
{
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSetStream(handle, STREAM);
    verdict = GEMMSMITH_SUCCESS;
    return handle;
}

static void typed_calls(void)
{
    cublasHandle_t handle = new_handle();
    SERVED(cublasSgemm(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7),
           "0>0 CN 2x3x4 1 a:5:0 b:6:0 c:7:0 c:7:0");
    CU_ASSERT(seen.stream == STREAM && seen.problem.alpha == alpha && seen.problem.beta == beta);
    SERVED(cublasDgemm_64(handle, SIZES, alpha, A, 1LL << 32, B, 6, beta, C, 7),
           "1>1 CN 2x3x4 1 a:4294967296:0 b:6");
    SERVED(cublasCgemmBatched(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7, 8),
           "4>4 CN 2x3x4 8* a:5:0 b:6:0 c:7:0");
    SERVED(cublasZgemmStridedBatched(handle, SIZES, alpha, A, 5, 50, B, 6, 60, beta, C, 7, 1LL << 32, 8),
           "5>5 CN 2x3x4 8 a:5:50 b:6:60 c:7:4294967296 c:7:4294967296");
    SERVED(cublasZgemm3m(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7), "5>5 CN 2x3x4 1 a:5:0");
}

static int mixed(cublasHandle_t handle, const void *scalar, cudaDataType input, cudaDataType output,
                 cublasComputeType_t compute)
{
    return cublasGemmEx(handle, SIZES, scalar, A, input, 5, B, input, 6, beta, C, output, 7, compute,
                        CUBLAS_GEMM_DEFAULT_TENSOR_OP);
}

static void mixed_calls(void)
{
    cublasHandle_t handle = new_handle();
    SERVED(mixed(handle, alpha, CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F),
           "3>0 CN 2x3x4 1 a:5:0 b:6:0 c:7:0");
    SERVED(mixed(handle, alpha, CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I), "6>7");
    SERVED(mixed(handle, alpha, CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F), "5>5");
    SERVED(mixed(handle, &(uint16_t){0xbe00}, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F), "2>2");
    CU_ASSERT(seen_alpha == -1.5F);
    SERVED(mixed(handle, &(uint16_t){3}, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F), "2>2");
    CU_ASSERT(seen_alpha == 0x3p-24F);
    DECLINED(mixed(handle, alpha, CUDA_R_8I, CUDA_R_32F, CUBLAS_COMPUTE_32F), "cublasGemmEx: these types");
    DECLINED(mixed(handle, alpha, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_64F), "these types");
    SERVED(cublasSgemmEx(handle, SIZES, alpha, A, CUDA_R_16F, 5, B, CUDA_R_16F, 6, beta, C, CUDA_R_16F, 7),
           "2>2");
    SERVED(cublasGemmBatchedEx(handle, SIZES, alpha, A, CUDA_R_32F, 5, B, CUDA_R_32F, 6, beta, C, CUDA_R_32F,
                               7, 8, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
           "0>0 CN 2x3x4 8* a:5:0 b:6:0 c:7:0");
    SERVED(cublasGemmStridedBatchedEx_64(handle, SIZES, alpha, A, CUDA_R_16F, 5, 50, B, CUDA_R_16F, 6, 60,
                                         beta, C, CUDA_R_32F, 7, 70, 8, CUBLAS_COMPUTE_32F,
                                         CUBLAS_GEMM_DEFAULT),
           "2>0 CN 2x3x4 8 a:5:50 b:6:60 c:7:70 c:7:70");
}

static void modes_are_honoured(void)
{
    cublasHandle_t handle = new_handle();
    SERVED(mixed(handle, alpha, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_PEDANTIC), "0>0");
    CU_ASSERT(seen.math_mode == GEMMSMITH_MATH_PEDANTIC);
    DECLINED(cublasGemmEx(handle, LARGE, alpha, A, CUDA_R_32F, 512, B, CUDA_R_32F, 512, beta, C, CUDA_R_32F,
                          512, CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_GEMM_DEFAULT),
             "TF32");
    SERVED(cublasSgemm(handle, LARGE, alpha, A, 512, B, 512, beta, C, 512), "0>0");
    cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
    PASSED(cublasSgemm(handle, LARGE, alpha, A, 512, B, 512, beta, C, 512), "TF32");
    SERVED(cublasSgemm(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7), "0>0");
    SERVED(mixed(handle, alpha, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F), "2>2");
    CU_ASSERT(seen.math_mode == GEMMSMITH_MATH_DEFAULT);
    cublasSetMathMode(handle, CUBLAS_PEDANTIC_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
    SERVED(cublasSgemm(handle, SIZES, D, A, 5, B, 6, D, C, 7), "0>0");
    CU_ASSERT(seen.math_mode == GEMMSMITH_MATH_PEDANTIC &&
              seen.problem.scalar_location == GEMMSMITH_SCALARS_ON_DEVICE);
    DECLINED(mixed(handle, D, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F), "these types");
}

static void the_rest_reaches_cublas_untouched(void)
{
    cublasHandle_t handle = new_handle();
    PASSED(cublasSgemm(NULL, SIZES, alpha, A, 5, B, 6, beta, C, 7), "bad");
    PASSED(cublasSgemm(handle, SIZES, alpha, A, 3, B, 6, beta, C, 7), "bad");
    PASSED(cublasSgemm(handle, CUBLAS_OP_CONJG, CUBLAS_OP_N, 2, 3, 4, alpha, A, 5, B, 6, beta, C, 7), "bad");
    PASSED(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 3, 0, alpha, A, 5, B, 6, beta, C, 7),
           "k is zero");
    verdict = GEMMSMITH_NOT_SUPPORTED;
    PASSED(cublasSgemm(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7), "0>0");
    CU_ASSERT_STRING_EQUAL(mock_vendor_call, "cublasSgemm_v2 2 0 2 3 4 0xa000 5 0xb000 6 0xc000 7");
    CU_ASSERT(seen.has_vendor);
    DECLINED(cublasDgemm(handle, SIZES, alpha, A, 5, B, 6, beta, C, 7), "1>1");
    CU_ASSERT(!seen.has_vendor);
}

static cublasLtMatmulDescOpaque_t matmul;
static cublasLtMatrixLayoutOpaque_t layouts[4];

#define SET(name, type, value) \
    cublasLtMatmulDescSetAttribute(&matmul, CUBLASLT_MATMUL_DESC_##name, &(type){value}, sizeof(type))
#define LAY(i, name, type, value) \
    cublasLtMatrixLayoutSetAttribute(&layouts[i], CUBLASLT_MATRIX_LAYOUT_##name, &(type){value}, sizeof(type))

static void describe_linear(void)
{
    verdict = GEMMSMITH_SUCCESS;
    cublasLtMatmulDescInit(&matmul, CUBLAS_COMPUTE_32F, CUDA_R_32F);
    SET(TRANSA, int, CUBLAS_OP_T);
    cublasLtMatrixLayoutInit(&layouts[0], CUDA_R_16BF, 4, 2, 5);
    cublasLtMatrixLayoutInit(&layouts[1], CUDA_R_16BF, 4, 3, 6);
    cublasLtMatrixLayoutInit(&layouts[2], CUDA_R_16BF, 2, 3, 7);
    cublasLtMatrixLayoutInit(&layouts[3], CUDA_R_16BF, 2, 3, 9);
}

static int multiply(void)
{
    return cublasLtMatmul(A, &matmul, alpha, A, &layouts[0], B, &layouts[1], beta, C, &layouts[2], D,
                          &layouts[3], NULL, NULL, 0, STREAM);
}

static void lt_layouts(void)
{
    describe_linear();
    SERVED(multiply(), "3>3 TN 2x3x4 1 a:5:0 b:6:0 c:7:0 d:9:0");
    CU_ASSERT(seen.stream == STREAM && !seen.problem.bias);
    LAY(0, ORDER, int, CUBLASLT_ORDER_ROW);
    SERVED(multiply(), "3>3 NN 2x3x4 1 a:5:0 b:6:0");
    LAY(2, ORDER, int, CUBLASLT_ORDER_ROW);
    PASSED(multiply(), "layouts");
    LAY(3, ORDER, int, CUBLASLT_ORDER_ROW);
    SERVED(multiply(), "3>3 TT 3x2x4 1 b:6:0 a:5:0 c:7:0 d:9:0");
    describe_linear();
    for (int i = 0; i < 4; i++) {
        LAY(i, BATCH_COUNT, int, 8);
        LAY(i, STRIDED_BATCH_OFFSET, int64_t, 100 + i);
    }
    SERVED(multiply(), "3>3 TN 2x3x4 8 a:5:100 b:6:101 c:7:102 d:9:103");
    LAY(0, STRIDED_BATCH_OFFSET, int64_t, -100);
    PASSED(multiply(), "negative");
    LAY(1, ROWS, uint64_t, 5);
    PASSED(multiply(), "layouts");
    CU_ASSERT_STRING_EQUAL(mock_vendor_call, "cublasLtMatmul 0xa000 0xb000 0xc000 0xd000 0x5000");
}

static void lt_epilogues(void)
{
    describe_linear();
    SET(EPILOGUE, int, CUBLASLT_EPILOGUE_GELU_BIAS);
    PASSED(multiply(), "epilogue");
    SET(BIAS_POINTER, void *, B);
    SERVED(multiply(), "3>3");
    CU_ASSERT(seen.problem.bias == B && seen.problem.activation == GEMMSMITH_ACTIVATION_GELU);
    SET(BIAS_DATA_TYPE, int, CUDA_R_32F);
    PASSED(multiply(), "epilogue");
    SET(EPILOGUE, int, CUBLASLT_EPILOGUE_RELU_AUX);
    PASSED(multiply(), "epilogue");
    SET(EPILOGUE, int, CUBLASLT_EPILOGUE_RELU);
    PASSED(multiply(), "epilogue");
    SET(BIAS_POINTER, void *, NULL);
    SET(POINTER_MODE, int, CUBLASLT_POINTER_MODE_DEVICE);
    SERVED(multiply(), "3>3");
    CU_ASSERT(!seen.problem.bias && seen.problem.activation == GEMMSMITH_ACTIVATION_RELU &&
              seen.problem.scalar_location == GEMMSMITH_SCALARS_ON_DEVICE);
    SET(AMAX_D_POINTER, void *, D);
    PASSED(multiply(), "scaling");
    describe_linear();
    SET(POINTER_MODE, int, CUBLASLT_POINTER_MODE_DEVICE_VECTOR);
    PASSED(multiply(), "scaling");
}

TEST_MAIN(TEST(typed_calls), TEST(mixed_calls), TEST(modes_are_honoured),
          TEST(the_rest_reaches_cublas_untouched), TEST(lt_layouts), TEST(lt_epilogues))
