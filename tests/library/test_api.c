/* The public calls on the CPU: refusals, other types, and the log. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/common/element.h"
#include "tests/harness.h"
#include "tests/library/product.h"

static const gs_target host;

static gemmsmith_handle cpu(void)
{
    static gemmsmith_handle handle;
    CU_ASSERT_FATAL(handle || gemmsmith_create(&handle, "cpu") == GEMMSMITH_SUCCESS);
    return handle;
}

static bool is_refused(gemmsmith_status status, gemmsmith_status expected, const char *start)
{
    const bool is_right = status == expected && g_str_has_prefix(gemmsmith_last_error(), start);
    if (!is_right)
        printf("# %s: %s\n", gemmsmith_status_name(status), gemmsmith_last_error());
    return is_right;
}

static void log_calls(void)
{
    const double a[6] = {0};
    double c[6] = {0};
    for (int call = 0; call < 100; call++)
        gemmsmith_dgemm(cpu(), GEMMSMITH_OP_T, GEMMSMITH_OP_N, 2, 1, 3, 1, a, 3, a, 4, 0.5, c, 5);
}

/* First, because a process reads the variable once. */
static void processes_share_a_log(void)
{
    enum { WRITERS = 4 };
    g_autofree char *path = NULL;
    close(g_file_open_tmp(NULL, &path, NULL));
    for (int writer = 0; writer < WRITERS; writer++)
        if (fork() == 0) {
            g_setenv("GEMMSMITH_LOG", path, true);
            log_calls();
            _exit(0);
        }
    while (wait(NULL) > 0) {
    }
    g_autofree char *text = NULL;
    CU_ASSERT_FATAL(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    CU_ASSERT(g_strv_length(lines) == 1 + WRITERS * 100 + 1);
    g_autoptr(GArray) shapes = gs_shapes_read(path, NULL);
    g_remove(path);
    CU_ASSERT_FATAL(shapes != NULL);
    const gs_shape *const shape = &g_array_index(shapes, gs_shape, 0);
    CU_ASSERT(shapes->len == 1 && shape->calls == (int64_t)WRITERS * 100);
    CU_ASSERT(shape->type == GEMMSMITH_F64 && shape->trans_a == GEMMSMITH_OP_T &&
              shape->trans_b == GEMMSMITH_OP_N);
    CU_ASSERT(shape->m == 2 && shape->n == 1 && shape->k == 3 && shape->batch == 1 && shape->beta[0] != 0);
    CU_ASSERT(shape->ld[GS_A] == 3 && shape->ld[GS_B] == 4 && shape->ld[GS_C] == 5);
}

static void handles_check_their_arguments(void)
{
    static const char *const misspelled[] = {"",     "gpu", "cuda:", "cuda:-1", "hip:0x", "hip:99999999999",
                                             "cpu:0"};
    gemmsmith_handle handle = cpu();
    for (size_t i = 0; i < GS_COUNT(misspelled); i++)
        CU_ASSERT(
            is_refused(gemmsmith_create(&handle, misspelled[i]), GEMMSMITH_INVALID_ARGUMENT, "device is"));
    CU_ASSERT(!handle && gemmsmith_destroy(handle) == GEMMSMITH_SUCCESS);
    CU_ASSERT(gemmsmith_create(&handle, "cuda:999") == GEMMSMITH_NO_DEVICE &&
              strstr(gemmsmith_last_error(), "CUDA"));
    CU_ASSERT(gemmsmith_create(&handle, "hip:999") == GEMMSMITH_NO_DEVICE &&
              strstr(gemmsmith_last_error(), "HIP"));
    CU_ASSERT(is_refused(gemmsmith_create(NULL, "cpu"), GEMMSMITH_INVALID_ARGUMENT, "handle"));
    CU_ASSERT(is_refused(gemmsmith_create(&handle, NULL), GEMMSMITH_INVALID_ARGUMENT, "device"));
    CU_ASSERT(is_refused(gemmsmith_set_stream(NULL, NULL), GEMMSMITH_INVALID_ARGUMENT, "handle"));
    CU_ASSERT(is_refused(gemmsmith_get_stream(cpu(), NULL), GEMMSMITH_INVALID_ARGUMENT, "stream"));
    CU_ASSERT(is_refused(gemmsmith_set_workspace(NULL, NULL, 0), GEMMSMITH_INVALID_ARGUMENT, "handle"));
    CU_ASSERT(is_refused(gemmsmith_set_math_mode(cpu(), 2), GEMMSMITH_INVALID_ARGUMENT, "mode"));
    CU_ASSERT(is_refused(gemmsmith_gemm(NULL, NULL), GEMMSMITH_INVALID_ARGUMENT, "handle"));
    CU_ASSERT(is_refused(gemmsmith_gemm(cpu(), NULL), GEMMSMITH_INVALID_ARGUMENT, "problem"));

    const char *device;
    CU_ASSERT_FATAL(gemmsmith_create(&handle, "CPU") == GEMMSMITH_SUCCESS);
    CU_ASSERT(gemmsmith_get_device(handle, &device) == GEMMSMITH_SUCCESS && strcmp(device, "cpu") == 0);
    gemmsmith_destroy(handle);
}

/* Makes `change` to a valid call p, which must then fail with a message that starts so, and leave C alone. */
#define CHECK_REFUSAL(status, start, change)                                         \
    do {                                                                             \
        gemmsmith_problem p = work->problem;                                         \
        change;                                                                      \
        CU_ASSERT(is_refused(gemmsmith_gemm(cpu(), &p), GEMMSMITH_##status, start)); \
        CU_ASSERT(product_is_untouched(work));                                       \
    } while (0)

static product *new_batch(int64_t batch)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 4, 3, 5);
    shape.batch = batch;
    shape.beta[0] = 1;
    return product_new(&host, shape, 0);
}

static void bad_calls_name_their_argument(void)
{
    g_autoptr(product) work = new_batch(1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "input_type", p.input_type = GEMMSMITH_I32);
    CHECK_REFUSAL(INVALID_ARGUMENT, "output_type", p.output_type = GEMMSMITH_F64);
    CHECK_REFUSAL(INVALID_ARGUMENT, "output_type", p.input_type = p.output_type = GEMMSMITH_I8);
    CHECK_REFUSAL(INVALID_ARGUMENT, "trans_a", p.trans_a = 'T');
    CHECK_REFUSAL(INVALID_ARGUMENT, "trans_b is -1", p.trans_b = -1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "activation", p.activation = 3);
    CHECK_REFUSAL(INVALID_ARGUMENT, "m is -1", p.m = -1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "n is", p.n = INT64_MIN);
    CHECK_REFUSAL(INVALID_ARGUMENT, "k is", p.k = -1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "batch is", p.batch = -1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "alpha", p.alpha = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "beta", p.beta = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "lda is 3; it must be at least 4", p.a.ld = 3);
    CHECK_REFUSAL(INVALID_ARGUMENT, "lda is 4; it must be at least 5", p.trans_a = GEMMSMITH_OP_T);
    CHECK_REFUSAL(INVALID_ARGUMENT, "ldb", p.b.ld = 4);
    CHECK_REFUSAL(INVALID_ARGUMENT, "ldb is 0", (p.b.ld = 0, p.k = 0));
    CHECK_REFUSAL(INVALID_ARGUMENT, "ldc", p.c.ld = p.d.ld = 3);
    CHECK_REFUSAL(INVALID_ARGUMENT, "ldd", p.d.ld = 3);
    CHECK_REFUSAL(INVALID_ARGUMENT, "a is null", p.a.data = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "b is null", p.b.data = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "c is null", p.c.data = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "d is null", p.d.data = NULL);
    CHECK_REFUSAL(INVALID_ARGUMENT, "a is 0x", p.a.data = (const char *)p.a.data + 1);
    CHECK_REFUSAL(INVALID_ARGUMENT, "d has the address of c", p.c.ld = 5);
    CHECK_REFUSAL(INVALID_ARGUMENT, "a spans", p.a.ld = INT64_MAX / 8);
    CHECK_REFUSAL(INVALID_ARGUMENT, "b spans", p.n = INT64_MAX);
}

static void bad_batches_name_their_stride(void)
{
    g_autoptr(product) work = new_batch(2);
    CHECK_REFUSAL(INVALID_ARGUMENT, "a spans", p.a.stride = INT64_MIN);
    CHECK_REFUSAL(INVALID_ARGUMENT, "a spans", p.batch = INT64_MAX);
    CHECK_REFUSAL(INVALID_ARGUMENT, "stride_c is 0", p.c.stride = p.d.stride = 0);
    CHECK_REFUSAL(INVALID_ARGUMENT, "stride_c is -11", p.c.stride = p.d.stride = -11);
    CHECK_REFUSAL(INVALID_ARGUMENT, "stride_c is 5", (p.c.stride = p.d.stride = 5, p.c.ld = p.d.ld = 8));
}

static bool share_an_element(int m, int n, int ld, int stride, int batch)
{
    bool is_taken[128] = {false}, shares = false;
    for (int element = 0; element < m * n * batch; element++) {
        bool *const place = &is_taken[element % m + element / m % n * ld + element / m / n * stride];
        shares |= *place;
        *place = true;
    }
    return shares;
}

static void any_overlap_in_a_batch_is_refused(void)
{
    float c[128] = {0};
    for (int m = 1; m <= 3; m++)
        for (int n = 1; n <= 4; n++)
            for (int ld = m; ld <= 11; ld++)
                for (int stride = 0; stride <= 14; stride++)
                    for (int batch = 2; batch <= 6; batch++)
                        CU_ASSERT_FATAL(share_an_element(m, n, ld, stride, batch) ==
                                        (gemmsmith_sgemm_strided_batched(
                                             cpu(), GEMMSMITH_OP_N, GEMMSMITH_OP_N, m, n, 0, 1, NULL, m, 0,
                                             NULL, 1, 0, 0, c, ld, stride, batch) != GEMMSMITH_SUCCESS));
}

static void bad_forms_name_their_argument(void)
{
    g_autoptr(product) work = new_batch(1);
    const char *const odd = (const char *)work->problem.a.data + 2;
    CHECK_REFUSAL(NOT_SUPPORTED, "bias", (p.input_type = p.output_type = GEMMSMITH_C32, p.bias = p.a.data));
    CHECK_REFUSAL(NOT_SUPPORTED, "activation",
                  (p.input_type = GEMMSMITH_I8, p.output_type = GEMMSMITH_I32, p.activation = 1));
    CHECK_REFUSAL(INVALID_ARGUMENT, "bias is 0x", p.bias = odd);
    CHECK_REFUSAL(INVALID_ARGUMENT, "beta is 0x", (p.scalar_location = 1, p.beta = odd));
    CHECK_REFUSAL(INVALID_ARGUMENT, "c is null",
                  (p.scalar_location = 1, p.beta = &(float){0}, p.c.data = NULL));
    CHECK_REFUSAL(INVALID_ARGUMENT, "a is 0x", (p.batch_form = GEMMSMITH_BATCH_POINTERS, p.a.data = odd + 2));
}

static void edge_cases_are_served(void)
{
    const float a[] = {1, 2}, b[] = {3, 4};
    float c[4] = {0};
    /* Two results whose columns interleave. */
    CU_ASSERT(!gemmsmith_sgemm_strided_batched(cpu(), GEMMSMITH_OP_N, GEMMSMITH_OP_N, 1, 2, 1, 1, a, 1, 1, b,
                                               1, 0, 0, c, 2, 1, 2));
    CU_ASSERT(c[0] == 3 && c[1] == 6 && c[2] == 4 && c[3] == 8);
    CU_ASSERT(!gemmsmith_sgemm(cpu(), GEMMSMITH_OP_N, GEMMSMITH_OP_N, 0, INT64_MAX, 1, 1, NULL, 1, NULL, 1, 1,
                               NULL, 1));

    g_autoptr(product) work = product_new(&host, gs_shape_of(GEMMSMITH_F32, 4, 3, 5), 0);
    work->problem.c = (gemmsmith_input){NULL, 4, 0};
    CU_ASSERT(product_runs_right(work, cpu()));
}

static void every_type_is_served(void)
{
    static const gemmsmith_type pairs[][2] = {
        {GEMMSMITH_F32, GEMMSMITH_F32}, {GEMMSMITH_F64, GEMMSMITH_F64},   {GEMMSMITH_F16, GEMMSMITH_F16},
        {GEMMSMITH_F16, GEMMSMITH_F32}, {GEMMSMITH_BF16, GEMMSMITH_BF16}, {GEMMSMITH_BF16, GEMMSMITH_F32},
        {GEMMSMITH_I8, GEMMSMITH_I32},
    };
    for (size_t i = 0; i < GS_COUNT(pairs); i++) {
        const gemmsmith_type input = pairs[i][0], output = pairs[i][1], compute = gs_types[input].compute;
        g_autofree double *cells = g_new0(double, 6);
        gs_number_store(input, &cells[0], 0, 3);
        gs_number_store(input, &cells[1], 0, -4);
        gs_number_store(output, &cells[2], 0, 5);
        gs_number_store(compute, &cells[4], 0, 2);
        gs_number_store(compute, &cells[5], 0, 3);
        const gemmsmith_problem problem = {input,
                                           output,
                                           .m = 1,
                                           .n = 1,
                                           .k = 1,
                                           .batch = 1,
                                           .alpha = &cells[4],
                                           .beta = &cells[5],
                                           .a = {&cells[0], 1, 0},
                                           .b = {&cells[1], 1, 0},
                                           .c = {&cells[2], 1, 0},
                                           .d = {&cells[3], 1, 0}};
        const char *name = "";
        CU_ASSERT(gemmsmith_gemm(cpu(), &problem) == GEMMSMITH_SUCCESS);
        CU_ASSERT(gs_number_load(output, &cells[3], 0) == -9 && gs_number_load(output, &cells[2], 0) == 5);
        CU_ASSERT(!gemmsmith_kernel_name(cpu(), &problem, &name) && strstr(name, gs_types[input].kernel_tag));
    }
}

TEST_MAIN(TEST(processes_share_a_log), TEST(handles_check_their_arguments),
          TEST(bad_calls_name_their_argument), TEST(bad_batches_name_their_stride),
          TEST(any_overlap_in_a_batch_is_refused), TEST(bad_forms_name_their_argument),
          TEST(edge_cases_are_served), TEST(every_type_is_served))
