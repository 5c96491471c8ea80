/* The rocBLAS drop-in on the simulator. It runs alone, beside a mock of rocBLAS, and beside one that has no
 * kernels for the GPU and so would abort. */
#include <complex.h>
#include <glib.h>
#include <string.h>

#include "clients/sim/load.h"
#include "tests/dropin/mock_vendor.h"
#include "tests/dropin/rocblas_api.h"
#include "tests/harness.h"
#include "tests/library/packs.h"
#include "tests/library/product.h"

#pragma weak mock_vendor_call

#define N rocblas_operation_none
#define T rocblas_operation_transpose
#define F32 rocblas_datatype_f32_r
#define PLAIN rocblas_gemm_algo_standard, 0, 0

static const float zero = 0, one = 1;
static gs_target *target;
static rocblas_handle handle;

static bool has_rocblas(void)
{
    return (void *volatile){mock_vendor_call} != NULL;
}

static bool can_pass_on(void)
{
    return has_rocblas() && !g_getenv("MOCK_ROCBLAS");
}

/* The user's logic says that rocBLAS won one shape. */
static bool start(void)
{
    if (!target) {
        g_autofree test_pack *pack = pack_new("gfx906", 60);
        if (!pack) {
            test_skip("this build has no kernels for gfx906");
            return false;
        }
        pack->entry.measured = GS_BASIS_BEATEN;
        pack_seal(pack);
        pack_install(pack, "gfx906", pack->header.bytes);
        target = gs_target_open("sim:gfx906", NULL);
        CU_ASSERT_FATAL(target && target->device->traits.units == 60);
    }
    if (handle)
        CU_ASSERT(rocblas_destroy_handle(handle) == rocblas_status_success);
    CU_ASSERT_FATAL(rocblas_create_handle(&handle) == rocblas_status_success);
    rocblas_set_stream(handle, target->stream);
    return true;
}

static rocblas_status sgemm(const gemmsmith_problem *p)
{
    return rocblas_sgemm(handle, N + p->trans_a, N + p->trans_b, (int)p->m, (int)p->n, (int)p->k, p->alpha,
                         p->a.data, (int)p->a.ld, p->b.data, (int)p->b.ld, p->beta, p->d.data, (int)p->d.ld);
}

static void the_handle_is_rocblas_s_if_it_is_there(void)
{
    if (!start())
        return;
    CU_ASSERT(!has_rocblas() || strcmp(mock_vendor_call, "rocblas_create_handle") == 0);
    hipStream_t stream;
    CU_ASSERT(rocblas_get_stream(handle, &stream) == rocblas_status_success && stream == target->stream);
    CU_ASSERT_STRING_EQUAL(rocblas_status_to_string(rocblas_status_invalid_value),
                           "rocblas_status_invalid_value");
    size_t bytes = 1;
    CU_ASSERT(has_rocblas() ||
              rocblas_stop_device_memory_size_query(handle, &bytes) == rocblas_status_size_query_mismatch);
    rocblas_start_device_memory_size_query(handle);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 9, 9, 9, NULL, NULL, 9, NULL, 9, NULL, NULL, 9) ==
              rocblas_status_size_unchanged);
    CU_ASSERT(rocblas_stop_device_memory_size_query(handle, &bytes) == rocblas_status_success && bytes == 0);
}

static void products_are_right(void)
{
    if (!start())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 21, 10, 13);
    shape.trans_b = GEMMSMITH_OP_T;
    shape.alpha[0] = 2;
    shape.beta[0] = -1;
    g_autoptr(product) single = product_new(target, shape, 1);
    CU_ASSERT(sgemm(&single->problem) == rocblas_status_success && product_is_right(single));
    shape.batch = 3;
    g_autoptr(product) batch = product_new(target, shape, 0);
    const gemmsmith_problem *const p = &batch->problem;
    CU_ASSERT(rocblas_gemm_strided_batched_ex(
                  handle, N, T, 21, 10, 13, p->alpha, p->a.data, F32, (int)p->a.ld, p->a.stride, p->b.data,
                  F32, (int)p->b.ld, p->b.stride, p->beta, p->c.data, F32, (int)p->c.ld, p->c.stride,
                  p->d.data, F32, (int)p->d.ld, p->d.stride, 3, F32, PLAIN) == rocblas_status_success);
    CU_ASSERT(product_is_right(batch));
    shape.batch = 1;
    shape.k = 0;
    g_autoptr(product) scaled = product_new(target, shape, 0);
    CU_ASSERT(rocblas_sgemm(handle, T, N, 21, 10, 0, NULL, NULL, 0, NULL, 0, scaled->problem.beta,
                            scaled->problem.d.data, 21) == rocblas_status_success);
    CU_ASSERT(product_is_right(scaled) && gs_sim_findings() == 0);
}

static void a_call_joins_the_capture_of_its_stream(void)
{
    if (!start())
        return;
    const gs_runtime *const hip = target->runtime;
    g_autoptr(product) later = product_new(target, gs_shape_of(GEMMSMITH_F32, 5, 6, 7), 0);
    void *graph, *executable;
    CU_ASSERT_FATAL(hip->capture_begin(target->stream, 0) == 0);
    CU_ASSERT(sgemm(&later->problem) == rocblas_status_success);
    CU_ASSERT_FATAL(hip->capture_end(target->stream, &graph) == 0 &&
                    hip->graph_instantiate(&executable, graph, 0) == 0);
    CU_ASSERT(product_is_untouched(later));
    CU_ASSERT(hip->graph_launch(executable, target->stream) == 0 && product_is_right(later));
    hip->executable_destroy(executable);
    hip->graph_destroy(graph);
}

/* 2 times 3 times 3, plus 5 times 3, from operands that all hold 3. */
static void halves_go_to_a_separate_d(void)
{
    if (!start())
        return;
    g_autoptr(product) room = product_new(target, gs_shape_of(GEMMSMITH_F32, 1, 1, 1), 0);
    const uint16_t threes[] = {0x4200, 0x4200}, two = 0x4000, five = 0x4500;
    memcpy(room->host[GS_A], threes, sizeof threes);
    product_upload(room, GS_A);
    const void *const three = room->problem.a.data;
    const rocblas_datatype half = rocblas_datatype_f16_r;
    CU_ASSERT(rocblas_gemm_ex(handle, N, N, 1, 1, 1, &two, three, half, 1, three, half, 1, &five, three, half,
                              1, room->problem.d.data, half, 1, half, PLAIN) == rocblas_status_success);
    g_autofree uint16_t *result = (void *)product_download(room);
    CU_ASSERT(*result == 0x5020);
}

typedef struct on_device {
    double complex alpha, beta, a[2], b[2], c[2];
    void *a_at[2], *b_at[2], *c_at[2];
    uint16_t halves[4];
} on_device;

static void scalars_and_pointers_may_be_on_the_device(void)
{
    if (!start())
        return;
    const gs_runtime *const hip = target->runtime;
    on_device *x;
    CU_ASSERT_FATAL(hip->allocate((void **)&x, sizeof *x) == 0);
    on_device host = {2 * I,
                      -1,
                      {1 + 2 * I, 3},
                      {4 - I, 5 * I},
                      {10, 20},
                      {x->a + 1, x->a},
                      {x->b, x->b + 1},
                      {x->c, x->c + 1},
                      {0x4000, 0x4500, 0x4200, 0x4200}};
    hip->upload(x, &host, sizeof host, target->stream);
    rocblas_set_pointer_mode(handle, rocblas_pointer_mode_device);
    const rocblas_datatype z = rocblas_datatype_f64_c, half = rocblas_datatype_f16_r;
    CU_ASSERT(rocblas_gemm_batched_ex(handle, rocblas_operation_conjugate_transpose, N, 1, 1, 1, &x->alpha,
                                      x->a_at, z, 1, x->b_at, z, 1, &x->beta, x->c_at, z, 1, x->c_at, z, 1, 2,
                                      z, PLAIN) == rocblas_status_success);
    uint16_t *const h = x->halves;
    CU_ASSERT(rocblas_gemm_ex(handle, N, N, 1, 1, 1, h, h + 2, half, 1, h + 2, half, 1, h + 1, h + 3, half, 1,
                              h + 3, half, 1, half, PLAIN) == rocblas_status_success);
    hip->download(&host, x, sizeof host, target->stream);
    CU_ASSERT(hip->stream_synchronize(target->stream) == 0 && hip->release(x) == 0);
    CU_ASSERT(host.c[0] == -4 + 24 * I && host.c[1] == -30 + 20 * I && host.halves[3] == 0x5020);
}

static void typed_checks_come_in_order(void)
{
    if (!start())
        return;
    float *const x = (float *)0x1000;
    CU_ASSERT(rocblas_sgemm(NULL, 0, N, -1, 2, 2, &one, x, 2, x, 2, &one, x, 2) ==
              rocblas_status_invalid_handle);
    CU_ASSERT(rocblas_sgemm(handle, N, 114, -1, 2, 2, &one, x, 2, x, 2, &one, x, 2) ==
              rocblas_status_invalid_value);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 0, 2, -1, &one, x, 2, x, 2, &one, x, 2) ==
              rocblas_status_invalid_size);
    CU_ASSERT(rocblas_sgemm(handle, T, N, 0, 2, 3, &one, x, 2, x, 3, &one, x, 2) ==
              rocblas_status_invalid_size);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 0, 2, 2, NULL, NULL, 0, NULL, 2, NULL, NULL, 0) ==
              rocblas_status_success);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 0, &one, x, 2, x, 2, NULL, x, 2) ==
              rocblas_status_invalid_pointer);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 0, NULL, NULL, 2, NULL, 2, &one, NULL, 2) ==
              rocblas_status_success);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 2, &zero, NULL, 2, NULL, 2, &one, NULL, 2) ==
              rocblas_status_success);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 2, NULL, x, 2, x, 2, &one, x, 2) ==
              rocblas_status_invalid_pointer);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 2, &one, x, 2, NULL, 2, &one, x, 2) ==
              rocblas_status_invalid_pointer);
    CU_ASSERT(rocblas_sgemm(handle, N, N, 2, 2, 2, &zero, x, 2, x, 2, &zero, NULL, 2) ==
              rocblas_status_invalid_pointer);
    CU_ASSERT(rocblas_dgemm_batched_64(handle, N, N, 1LL << 32, 2, 2, NULL, NULL, 2, NULL, 2, NULL, NULL, 2,
                                       1) == rocblas_status_invalid_size);
}

static rocblas_status mixed(const float *beta, const void *c, void *d, rocblas_datatype d_type, int ldd)
{
    return rocblas_gemm_ex(handle, N, N, 2, 2, 2, &zero, NULL, F32, 2, NULL, F32, 2, beta, c, F32, 2, d,
                           d_type, ldd, F32, rocblas_gemm_algo_standard, 0,
                           rocblas_gemm_flags_check_solution_index);
}

static void mixed_checks_come_in_order(void)
{
    if (!start())
        return;
    char *const x = (char *)0x1000;
    CU_ASSERT(mixed(&one, NULL, NULL, F32, 1) == rocblas_status_invalid_size);
    CU_ASSERT(mixed(&one, x, NULL, F32, 2) == rocblas_status_invalid_pointer);
    CU_ASSERT(mixed(&one, NULL, x, F32, 2) == rocblas_status_invalid_pointer);
    CU_ASSERT(mixed(&zero, NULL, x, F32, 2) == rocblas_status_success);
    CU_ASSERT(mixed(&one, x, x, rocblas_datatype_f16_r, 3) == rocblas_status_invalid_size);
    CU_ASSERT(mixed(&one, x, x, rocblas_datatype_f16_r, 2) == rocblas_status_invalid_value);
    CU_ASSERT((int)mixed(&one, x, x + 64, rocblas_datatype_f16_r, 2) ==
              (can_pass_on() ? MOCK_ROCBLAS_STATUS : rocblas_status_not_implemented));
    CU_ASSERT(rocblas_gemm_strided_batched_ex(handle, N, N, 2, 2, 2, &one, x, F32, 2, 4, x, F32, 2, 4, &one,
                                              x, F32, 2, 4, x, F32, 2, 8, 1, F32,
                                              PLAIN) == rocblas_status_invalid_size);
    CU_ASSERT(rocblas_gemm_batched_ex(handle, N, N, 2, 2, 2, &one, x, F32, 2, x, F32, 2, &one, x, F32, 2, x,
                                      F32, 2, -1, F32, PLAIN) == rocblas_status_invalid_size);
}

static void what_is_not_served_is_passed_on_if_rocblas_can_take_it(void)
{
    if (!start())
        return;
    const int status = can_pass_on() ? MOCK_ROCBLAS_STATUS : rocblas_status_not_implemented;
    rocblas_initialize();
    CU_ASSERT(!can_pass_on() || strcmp(mock_vendor_call, "rocblas_initialize") == 0);
    CU_ASSERT((int)rocblas_strsm(handle, rocblas_side_left, rocblas_fill_upper, T, rocblas_diagonal_unit, 2,
                                 3, &one, (float *)0xa0, 4, (float *)0xb0, 5) == status);
    CU_ASSERT(!can_pass_on() ||
              strcmp(mock_vendor_call, "rocblas_strsm 141 121 112 132 2 3 1 0xa0 4 0xb0 5") == 0);
    g_autoptr(product) small = product_new(target, gs_shape_of(GEMMSMITH_F32, 2, 3, 4), 0);
    small->problem.a.data = (const char *)small->problem.a.data + 1;
    CU_ASSERT((int)sgemm(&small->problem) == (can_pass_on() ? status : rocblas_status_invalid_value));
    CU_ASSERT(product_is_untouched(small));
    CU_ASSERT(!can_pass_on() || strcmp(mock_vendor_call, "rocblas_sgemm 111 111 2 3 4 2 4 2") == 0);
}

static void complex_matrices_that_split_an_element_are_passed_on(void)
{
    if (!start())
        return;
    g_autoptr(product) room = product_new(target, gs_shape_of(GEMMSMITH_C64, 2, 3, 4), 0);
    const gemmsmith_problem *const p = &room->problem;
    const rocblas_datatype type = rocblas_datatype_f64_c;
    const int status =
        rocblas_gemm_ex(handle, N, N, 1, 1, 1, p->alpha, (const double *)p->a.data + 1, type, 1, p->b.data,
                        type, 1, p->beta, p->d.data, type, 1, p->d.data, type, 1, type, PLAIN);
    CU_ASSERT(status == (can_pass_on() ? MOCK_ROCBLAS_STATUS : rocblas_status_invalid_value));
    CU_ASSERT(product_is_untouched(room));
}

static void a_shape_that_rocblas_won_goes_to_it(void)
{
    if (!start())
        return;
    g_autoptr(product) beaten = product_new(target, gs_shape_of(GEMMSMITH_F32, PACK_M, PACK_N, PACK_K), 0);
    const int status = sgemm(&beaten->problem);
    CU_ASSERT(can_pass_on() ? status == MOCK_ROCBLAS_STATUS && product_is_untouched(beaten)
                            : status == rocblas_status_success && product_is_right(beaten));
}

TEST_MAIN(TEST(the_handle_is_rocblas_s_if_it_is_there), TEST(products_are_right),
          TEST(a_call_joins_the_capture_of_its_stream), TEST(halves_go_to_a_separate_d),
          TEST(scalars_and_pointers_may_be_on_the_device), TEST(typed_checks_come_in_order),
          TEST(mixed_checks_come_in_order), TEST(what_is_not_served_is_passed_on_if_rocblas_can_take_it),
          TEST(complex_matrices_that_split_an_element_are_passed_on),
          TEST(a_shape_that_rocblas_won_goes_to_it))
