/* Makes good and bad calls on the real cuBLAS and on the drop-in. Statuses and results must be equal. */
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "tests/dropin/real.h"
#include "tests/harness.h"

typedef struct arguments {
    int trans_a, trans_b, m, n, k, batch, lda, ldb, ldc, ldd, stride_a, stride_b, stride_c;
    int offset_a, offset_b, offset_c; /* real numbers, so that 1 splits a complex element */
    int a_type, b_type, c_type, compute, algorithm, math_mode, alpha, beta, lacks_handle;
    int is_lt, order_a, order_b, order_c, scale_type, epilogue, extra_k, extra_batch, in_place;
    int has_pointers, has_device_scalars, toggles_bias;
} arguments;

static const int data_types[] = {CUDA_R_32F, CUDA_R_64F, CUDA_R_16F, CUDA_R_16BF,
                                 CUDA_R_8I,  CUDA_R_32I, CUDA_C_32F, CUDA_C_64F};
static size_t compared, accepted, served;

/* Stores 0, 1 or 2, and returns the size of one real number. */
static size_t store(void *to, int type, int value)
{
    switch (type) {
    case CUDA_R_64F:
    case CUDA_C_64F: *(double *)to = value; return 8;
    case CUDA_R_16F: *(uint16_t *)to = (uint16_t[]){0, 0x3c00, 0x4000}[value]; return 2;
    case CUDA_R_16BF: *(uint16_t *)to = (uint16_t[]){0, 0x3f80, 0x4000}[value]; return 2;
    case CUDA_R_8I: *(int8_t *)to = (int8_t)value; return 1;
    case CUDA_R_32I: *(int32_t *)to = value; return 4;
    default: *(float *)to = (float)value; return 4;
    }
}

static char *moved(char *matrix, int type, int numbers)
{
    return matrix + (size_t)numbers * store(&(double){0}, type, 0);
}

static void fill(char *middle, int type)
{
    static char *made[CUDA_R_16BF + 1];
    if (!made[type]) {
        made[type] = g_malloc(BUFFER_BYTES);
        for (size_t at = 0; at < BUFFER_BYTES;)
            at += store(made[type] + at, type, g_random_boolean());
    }
    cudaMemcpy(middle - BUFFER_BYTES / 2, made[type], BUFFER_BYTES, cudaMemcpyHostToDevice);
}

static int scalar_type(const arguments *call)
{
    const bool is_complex = call->c_type == CUDA_C_32F || call->c_type == CUDA_C_64F;
    switch (call->compute) {
    case CUDA_R_16F:
    case CUBLAS_COMPUTE_16F:
    case CUBLAS_COMPUTE_16F_PEDANTIC: return CUDA_R_16F;
    case CUBLAS_COMPUTE_32I:
    case CUBLAS_COMPUTE_32I_PEDANTIC: return CUDA_R_32I;
    case CUBLAS_COMPUTE_64F:
    case CUBLAS_COMPUTE_64F_PEDANTIC:
    case CUBLAS_COMPUTE_64F_PEDANTIC + 8: return is_complex ? CUDA_C_64F : CUDA_R_64F;
    default: return is_complex ? CUDA_C_32F : CUDA_R_32F;
    }
}

static cublasLtMatrixLayout_t layout(int type, int order, bool is_transposed, int rows, int columns, int ld,
                                     int64_t stride, int batch)
{
    cublasLtMatrixLayout_t made = NULL;
    cublasLtMatrixLayoutCreate(&made, type, is_transposed ? columns : rows, is_transposed ? rows : columns,
                               ld);
    cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
    cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch);
    cublasLtMatrixLayoutSetAttribute(made, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride,
                                     sizeof stride);
    return made;
}

static int call_lt(const bench *on, const side *with, const arguments *x, const void *alpha, const void *beta)
{
    cublasLtMatmulDesc_t matmul = NULL;
    cublasLtMatmulDescCreate(&matmul, x->compute, x->scale_type < 0 ? scalar_type(x) : x->scale_type);
    cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_TRANSA, &x->trans_a, sizeof(int));
    cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_TRANSB, &x->trans_b, sizeof(int));
    cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_EPILOGUE, &x->epilogue, sizeof(int));
    cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_POINTER_MODE, &x->has_device_scalars,
                                   sizeof(int));
    if (((x->epilogue & CUBLASLT_EPILOGUE_BIAS) != 0) != x->toggles_bias)
        cublasLtMatmulDescSetAttribute(matmul, CUBLASLT_MATMUL_DESC_BIAS_POINTER, (const void *)&on->c,
                                       sizeof on->c);
    cublasLtMatrixLayout_t layouts[] = {
        layout(x->a_type, x->order_a, x->trans_a, x->m, x->k + x->extra_k, x->lda, x->stride_a,
               x->batch + x->extra_batch),
        layout(x->b_type, x->order_b, x->trans_b, x->k, x->n, x->ldb, x->stride_b, x->batch),
        layout(x->c_type, x->order_c, false, x->m, x->n, x->ldc, x->stride_c, x->batch),
        layout(x->c_type, x->order_c, false, x->m, x->n, x->ldd, x->stride_c, x->batch)};
    const int status =
        with->matmul(x->lacks_handle ? NULL : (cublasLtHandle_t)on->handle, matmul, alpha,
                     moved(on->a, x->a_type, x->offset_a), layouts[0], moved(on->b, x->b_type, x->offset_b),
                     layouts[1], beta, moved(x->in_place ? on->d : on->c, x->c_type, x->offset_c), layouts[2],
                     moved(on->d, x->c_type, x->offset_c), layouts[3], NULL, NULL, 0, on->stream);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        cublasLtMatrixLayoutDestroy(layouts[i]);
    cublasLtMatmulDescDestroy(matmul);
    return status;
}

/* What a call may keep on the device, besides its matrices. */
typedef struct notes {
    double scalars[2][2];
    char *matrices[3][2];
} notes;

static int call_classic(const bench *on, const side *with, const arguments *x, const void *alpha,
                        const void *beta)
{
    cublasHandle_t handle = x->lacks_handle ? NULL : on->handle;
    notes *const kept = (notes *)on->notes;
    if (x->has_pointers)
        return with->pointers(handle, x->trans_a, x->trans_b, x->m, x->n, x->k, alpha,
                              (void *)kept->matrices[0], x->a_type, x->lda, (void *)kept->matrices[1],
                              x->b_type, x->ldb, beta, (void *)kept->matrices[2], x->c_type, x->ldc, x->batch,
                              x->compute, x->algorithm);
    return with->strided(handle, x->trans_a, x->trans_b, x->m, x->n, x->k, alpha,
                         moved(on->a, x->a_type, x->offset_a), x->a_type, x->lda, x->stride_a,
                         moved(on->b, x->b_type, x->offset_b), x->b_type, x->ldb, x->stride_b, beta,
                         moved(on->d, x->c_type, x->offset_c), x->c_type, x->ldc, x->stride_c, x->batch,
                         x->compute, x->algorithm);
}

static int make_call(const bench *on, const side *with, const arguments *x, char *result)
{
    enum { APART = BUFFER_BYTES / 4 };
    notes own = {.matrices = {{on->a, on->a - APART}, {on->b + APART, on->b}, {on->d, on->d - APART}}};
    store(own.scalars[0], scalar_type(x), x->alpha);
    store(own.scalars[1], scalar_type(x), x->beta);
    const notes *const from = x->has_device_scalars ? (notes *)on->notes : &own;
    cudaMemcpy(on->notes, &own, sizeof own, cudaMemcpyHostToDevice);
    cudaMemcpy(on->d - BUFFER_BYTES / 2, on->c - BUFFER_BYTES / 2, BUFFER_BYTES, cudaMemcpyDeviceToDevice);
    cublasSetMathMode(on->handle, x->math_mode);
    cublasSetPointerMode(on->handle, x->has_device_scalars);
    const int status = (x->is_lt ? call_lt : call_classic)(on, with, x, from->scalars[0], from->scalars[1]);
    return cudaMemcpy(result, on->d - BUFFER_BYTES / 2, BUFFER_BYTES, cudaMemcpyDeviceToHost) == cudaSuccess
               ? status
               : -1;
}

static void compare(const bench *on, const arguments *x, const char *change, int value)
{
    static char results[SIDES][BUFFER_BYTES];
    fill(on->a, x->a_type);
    fill(on->b, x->b_type);
    fill(on->c, x->c_type);
    const uint64_t declined = on->declined();
    const int theirs = make_call(on, &on->sides[THEIRS], x, results[THEIRS]);
    const int ours = make_call(on, &on->sides[OURS], x, results[OURS]);
    /* Which transposes cuBLAS has int8 kernels for depends on the GPU and the sizes. */
    const bool is_beyond_cublas =
        x->a_type == CUDA_R_8I && theirs == CUBLAS_STATUS_NOT_SUPPORTED && ours == 0;
    const bool agree =
        is_beyond_cublas || (ours == theirs && memcmp(results[OURS], results[THEIRS], BUFFER_BYTES) == 0);
    if (!agree || ours < 0)
        printf("# lt %d, pointers %d, types %d %d %d, batch %d, %s %d: status %d, cuBLAS's %d\n", x->is_lt,
               x->has_pointers, x->a_type, x->c_type, x->compute, x->batch, change, value, ours, theirs);
    CU_ASSERT_FATAL(ours >= 0);
    CU_ASSERT(agree);
    compared++;
    accepted += theirs == CUBLAS_STATUS_SUCCESS;
    served += theirs == CUBLAS_STATUS_SUCCESS && on->declined() == declined;
}

static arguments usual(int input, int output, int compute, bool is_lt)
{
    return (arguments){CUBLAS_OP_T,
                       CUBLAS_OP_N,
                       32,
                       16,
                       24,
                       2,
                       48,
                       48,
                       48,
                       48,
                       2048,
                       2048,
                       2048,
                       .a_type = input,
                       .b_type = input,
                       .c_type = output,
                       .compute = compute,
                       .algorithm = CUBLAS_GEMM_DEFAULT,
                       .alpha = 2,
                       .beta = 1,
                       .is_lt = is_lt,
                       .scale_type = -1,
                       .epilogue = CUBLASLT_EPILOGUE_DEFAULT};
}

static void every_combination_of_types(void)
{
    const bench *const on = real_bench();
    if (!on) {
        test_skip("there is no NVIDIA GPU");
        return;
    }
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(data_types); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(data_types); j++)
            for (int compute = CUBLAS_COMPUTE_16F - 1; compute <= CUBLAS_COMPUTE_16F + 16; compute++) {
                const arguments call = usual(data_types[i / 2], data_types[j], compute, i % 2);
                compare(on, &call, "unchanged", 0);
            }
}

#define CHANGE(field, ...) \
    {#field, offsetof(arguments, field), {__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int)}

static const struct {
    const char *name;
    size_t offset;
    int values[8];
    size_t count;
} changes[] = {
    CHANGE(trans_a, -1, 0, 2, 3, 4),
    CHANGE(trans_b, -1, 1, 2, 3),
    CHANGE(m, -1, 0, 1, 31, 49),
    CHANGE(n, -1, 0, 1),
    CHANGE(k, -1, 0, 1, 23, 49),
    CHANGE(batch, -1, 0),
    CHANGE(lda, -48, 0, 23, 24, 25),
    CHANGE(ldb, 0, 23, 25),
    CHANGE(ldc, 0, 31, 33),
    CHANGE(ldd, 0, 31, 33),
    CHANGE(stride_a, -2048, 0, 2049),
    CHANGE(stride_b, -2048, 0, 2049),
    CHANGE(stride_c, -2048, 2049),
    CHANGE(offset_a, 1, 2, 16),
    CHANGE(offset_b, 1, 2, 16),
    CHANGE(offset_c, 1, 2, 16),
    CHANGE(b_type, CUDA_R_16F),
    CHANGE(algorithm, -2, 0, 23, 24, 98, 99, 115, 116),
    CHANGE(math_mode, 1, 2, 3, 4, 16, 18),
    CHANGE(alpha, 0),
    CHANGE(beta, 0),
    CHANGE(lacks_handle, 1),
    CHANGE(order_a, 1),
    CHANGE(order_b, 1),
    CHANGE(order_c, 1),
    CHANGE(scale_type, CUDA_R_32F, CUDA_R_8I),
    CHANGE(epilogue, 0, 2, 3, 4, 6),
    CHANGE(extra_k, 1),
    CHANGE(extra_batch, -1, 1),
    CHANGE(in_place, 1),
    CHANGE(toggles_bias, 1),
    CHANGE(has_device_scalars, 1),
};

/* cuBLAS 13.1 ends the process or faults on the GPU with these, as it does with a null alpha. */
static bool crashes_cublas(const arguments *x)
{
    const bool steps_back = x->batch > 1 && (x->stride_a | x->stride_b | x->stride_c) < 0;
    const bool splits_element = x->c_type == CUDA_C_64F && (x->offset_a | x->offset_b | x->offset_c) % 2;
    const bool has_odd_halves = x->compute == CUBLAS_COMPUTE_16F && x->ldd % 2;
    return (steps_back && (x->a_type == CUDA_R_16F || x->a_type == CUDA_R_16BF)) ||
           (x->is_lt && (x->n < 0 || splits_element || has_odd_halves));
}

static void one_argument_changed(void)
{
    enum { FORMS = 5 }; /* single and strided, each also through cuBLASLt; and arrays of pointers */
    static const int types[][3] = {
        {CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F},   {CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F},
        {CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F},   {CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F},
        {CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F}, {CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I},
        {CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F},   {CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F}};
    const bench *const on = real_bench();
    if (!on) {
        test_skip("there is no NVIDIA GPU");
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        for (size_t j = 0; j < changes[i].count; j++)
            for (size_t form = 0; form < FORMS * G_N_ELEMENTS(types); form++) {
                const int *const type = types[form / FORMS];
                arguments call = usual(type[0], type[1], type[2], form % FORMS % 2);
                call.batch = form % FORMS < 2 ? 1 : 2;
                call.has_pointers = form % FORMS == FORMS - 1;
                *(int *)((char *)&call + changes[i].offset) = changes[i].values[j];
                if (!crashes_cublas(&call))
                    compare(on, &call, changes[i].name, changes[i].values[j]);
            }
    printf("# %zu calls compared, of which cuBLAS accepted %zu and we served %zu\n", compared, accepted,
           served);
    CU_ASSERT(served > accepted / 2);
}

TEST_MAIN(TEST(every_combination_of_types), TEST(one_argument_changed))
