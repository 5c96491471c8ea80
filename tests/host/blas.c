/* The BLAS library's shortcuts and its faults. The netlib testers check the rest. */
#include <dlfcn.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <sys/resource.h>

#include "tests/harness.h"

enum { MOST = 40, ROW_MAJOR = 101, COLUMN_MAJOR = 102, NO_TRANS = 111, TRANS = 112 };

void dgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
            const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
            const double *beta, double *c, const int *ldc);
void cblas_sgemm(int order, int trans_a, int trans_b, int m, int n, int k, float alpha, const float *a,
                 int lda, const float *b, int ldb, float beta, float *c, int ldc);

static int refused_argument;

void xerbla_(const char *routine, const int *argument, size_t length);

void xerbla_(const char *routine, const int *argument, size_t length)
{
    refused_argument = length == 6 && strncmp(routine + 1, "GEMM ", 5) == 0 ? *argument : -1;
}

static bool is_right(const char *transposes, int m, int n, int k, int ld)
{
    static double a[MOST * MOST], b[MOST * MOST], c[MOST * MOST];

    const double alpha = 2, beta = -1;
    for (int i = 0; i < MOST * MOST; i++)
        a[i] = i % 7, b[i] = i % 11, c[i] = i;
    dgemm_(transposes, transposes + 1, &m, &n, &k, &alpha, a, &ld, b, &ld, &beta, c, &ld);
    const bool trans_a = g_ascii_tolower(transposes[0]) != 'n',
               trans_b = g_ascii_tolower(transposes[1]) != 'n';
    for (int j = 0; j < MOST; j++)
        for (int i = 0; i < ld; i++) {
            double sum = 0;
            for (int step = 0; i < m && j < n && step < k; step++)
                sum +=
                    a[trans_a ? step + i * ld : i + step * ld] * b[trans_b ? j + step * ld : step + j * ld];
            if (c[i + j * ld] != (i < m && j < n ? 2 * sum - (i + j * ld) : i + j * ld))
                return false;
        }
    return true;
}

/* More shapes than there are slots, each met as new, as known and as the latest, and then followed by near
 * twins. */
static void shortcuts_never_serve_another_shape(void)
{
    static const char *const layouts[] = {"NN", "nt", "Tn", "cC"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        const int m = g_rand_int_range(random, 1, MOST), n = g_rand_int_range(random, 1, 12);
        const int k = g_rand_int_range(random, 1, 12);
        for (int time = 0; time < 4; time++)
            wrong += !is_right(layouts[i % 4], m, n, k, time < 3 ? MOST : MOST - 1);
        wrong += !is_right(layouts[(i + 1) % 4], m, n, k, MOST - 1) +
                 !is_right(layouts[(i + 1) % 4], m, n, k + 1, MOST - 1);
    }
    CU_ASSERT_EQUAL(wrong, 0);
}

static void a_known_shape_is_still_checked(void)
{
    const float a[4] = {1, 2, 3, 4}, poison[4] = {NAN, NAN, NAN, NAN};
    float c[4];
    for (int time = 0; time < 3; time++)
        cblas_sgemm(COLUMN_MAJOR, NO_TRANS, NO_TRANS, 2, 2, 2, 1, a, 2, a, 2, 0, c, 2);
    static const int faults[][4] = {{1, 2, 2, 8}, {2, 1, 2, 10}, {2, 2, 1, 13}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        cblas_sgemm(COLUMN_MAJOR, NO_TRANS, NO_TRANS, 2, 2, 2, 5, a, faults[i][0], a, faults[i][1], 0, c,
                    faults[i][2]);
        CU_ASSERT_EQUAL(refused_argument, faults[i][3]);
    }
    cblas_sgemm(COLUMN_MAJOR, NO_TRANS, NO_TRANS, 2, 2, 2, 0, poison, 2, poison, 2, 2, c, 2);
    CU_ASSERT(c[0] == 14 && c[1] == 20 && c[2] == 30 && c[3] == 44);
}

/* A new thread has no scratch memory yet, and under this limit it can get none. */
static void *multiply_without_memory(void *data)
{
    enum { SIZE = 700 };
    float *const a = data, *const c = a + SIZE * SIZE;
    struct rlimit before;
    getrlimit(RLIMIT_AS, &before);
    setrlimit(RLIMIT_AS, &(struct rlimit){0, before.rlim_max});
    cblas_sgemm(ROW_MAJOR, NO_TRANS, TRANS, SIZE, 2, SIZE, 1, a, SIZE, a, SIZE, 0, c, 2);
    setrlimit(RLIMIT_AS, &before);
    return GINT_TO_POINTER(c[0] == SIZE && c[2 * SIZE - 1] == SIZE);
}

static void a_call_without_memory_is_right(void)
{
    enum { COUNT = 1 << 20 };
    if (dlsym(RTLD_DEFAULT, "__asan_init")) {
        test_skip("the address sanitizer cannot run without memory");
        return;
    }
    g_autofree float *ones = g_new(float, COUNT);
    for (int i = 0; i < COUNT; i++)
        ones[i] = 1;
    CU_ASSERT(is_right("NN", 1, 1, 1, 1));
    CU_ASSERT_PTR_NOT_NULL(g_thread_join(g_thread_new("starved", multiply_without_memory, ones)));
}

TEST_MAIN(TEST(shortcuts_never_serve_another_shape), TEST(a_known_shape_is_still_checked),
          TEST(a_call_without_memory_is_right))
