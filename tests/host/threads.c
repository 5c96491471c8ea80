/* The workers, and how many there are. */
#include <fenv.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <sys/wait.h>

#include "library/handle.h"
#include "library/host/host.h"
#include "library/host/thread_count.h"
#include "tests/harness.h"

enum { SIZE = 256, ELEMENTS = SIZE * SIZE };

static float *square(const float *a, int64_t size)
{
    static const float one = 1, zero = 0;
    float *const c = g_new0(float, (size_t)(size * size));
    const gemmsmith_problem problem = {.m = size,
                                       .n = size,
                                       .k = size,
                                       .batch = 1,
                                       .alpha = &one,
                                       .beta = &zero,
                                       .a = {a, size, 0},
                                       .b = {a, size, 0},
                                       .c = {c, size, 0},
                                       .d = {c, size, 0}};
    g_assert_true(gs_cpu_gemm(&problem) == GEMMSMITH_SUCCESS);
    return c;
}

static float *input, *expected;

/* Makes the input, and its square by one thread. */
static void prepare(int threads)
{
    g_free(input);
    g_free(expected);
    input = g_new(float, ELEMENTS);
    g_random_set_seed(1);
    for (int i = 0; i < ELEMENTS; i++)
        input[i] = (float)g_random_double_range(-1, 1);
    gs_host_set_threads(1);
    expected = square(input, SIZE);
    gs_host_set_threads(threads);
}

static bool squares_right(int times)
{
    bool right = true;
    for (int i = 0; i < times; i++) {
        g_autofree void *result = square(input, SIZE);
        right &= memcmp(result, (const void *)expected, ELEMENTS * sizeof(float)) == 0;
    }
    return right;
}

/* Three threads share out twelve blocks of this size, and sixteen get one each. */
static void spare_blocks_leave_the_bits_alone(void)
{
    enum { LARGE = 840, LARGE_ELEMENTS = LARGE * LARGE };
    static const int thread_counts[] = {2, 3, 16};
    g_autofree float *a = g_new(float, LARGE_ELEMENTS);
    g_random_set_seed(1);
    for (int i = 0; i < LARGE_ELEMENTS; i++)
        a[i] = (float)g_random_double_range(-1, 1);
    gs_host_set_threads(1);
    g_autofree void *alone = square(a, LARGE);
    for (size_t i = 0; i < GS_COUNT(thread_counts); i++) {
        gs_host_set_threads(thread_counts[i]);
        g_autofree void *shared = square(a, LARGE);
        CU_ASSERT(memcmp(shared, alone, LARGE_ELEMENTS * sizeof(float)) == 0);
    }
}

static int worker_count(void)
{
    g_autoptr(GDir) tasks = g_dir_open("/proc/self/task", 0, NULL);
    int count = 0;
    for (const char *task; (task = g_dir_read_name(tasks));) {
        g_autofree char *path = g_build_filename("/proc/self/task", task, "comm", NULL), *name = NULL;
        count += g_file_get_contents(path, &name, NULL, NULL) && g_str_equal(name, "gemmsmith\n");
    }
    return count;
}

/* A child starts with no workers, and its environment and affinity are its own. */
static bool holds_in_child(bool (*check)(void))
{
    const pid_t child = fork();
    if (child == 0) {
        alarm(20);
        _exit(!check());
    }
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}

static bool starts_workers_on_demand(void)
{
    g_free(square(input, 32));
    return worker_count() == 0 && squares_right(1) && worker_count() == 2;
}

static void only_a_large_call_starts_workers(void)
{
    prepare(3);
    CU_ASSERT(holds_in_child(starts_workers_on_demand));
}

static double process_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void idle_workers_sleep_and_wake(void)
{
    prepare(3);
    CU_ASSERT(squares_right(1));
    double used = 1;
    for (int attempt = 0; attempt < 20 && used > 0.002; attempt++) {
        const double before = process_seconds();
        g_usleep(50000);
        used = process_seconds() - before;
    }
    CU_ASSERT(used <= 0.002);
    CU_ASSERT(squares_right(1));
}

static void *call_repeatedly(void *unused G_GNUC_UNUSED)
{
    return GINT_TO_POINTER(squares_right(300));
}

static void concurrent_callers_are_right(void)
{
    prepare(4);
    GThread *callers[8];
    for (size_t i = 0; i < GS_COUNT(callers); i++)
        callers[i] = g_thread_new("caller", call_repeatedly, NULL);
    for (size_t i = 0; i < GS_COUNT(callers); i++)
        CU_ASSERT_PTR_NOT_NULL(g_thread_join(callers[i]));
}

static void a_fork_during_a_call_leaves_both_working(void)
{
    prepare(3);
    GThread *const caller = g_thread_new("caller", call_repeatedly, NULL);
    for (int i = 0; i < 5; i++)
        CU_ASSERT(holds_in_child(starts_workers_on_demand));
    CU_ASSERT_PTR_NOT_NULL(g_thread_join(caller));
}

#ifdef _OPENMP
static bool stays_alone_in_openmp(void)
{
    bool right = true;
#pragma omp parallel num_threads(3) reduction(&& : right)
    right = squares_right(2);
    return right && worker_count() == 0;
}
#endif

static void an_openmp_region_gets_no_more_threads(void)
{
#ifdef _OPENMP
    prepare(3);
    CU_ASSERT(holds_in_child(stays_alone_in_openmp));
#else
    test_skip("the compiler has no OpenMP");
#endif
}

static void workers_round_as_their_caller_does(void)
{
    prepare(2);
    CU_ASSERT(squares_right(1));
    fesetround(FE_UPWARD);
    prepare(2);
    CU_ASSERT(squares_right(200));
    fesetround(FE_TONEAREST);
}

static int count_with(const char *own, const char *openmp)
{
    g_unsetenv("OPENBLAS_NUM_THREADS");
    g_unsetenv("GOTO_NUM_THREADS");
    g_setenv("GEMMSMITH_NUM_THREADS", own, true);
    g_setenv("OMP_NUM_THREADS", openmp, true);
    gs_host_set_threads(0);
    return gs_host_threads();
}

static bool follows_environment_and_affinity(void)
{
    bool right = count_with("5", "1") == 5 && count_with("", "1,4") == 1 &&
                 count_with("9999999999", "") == GS_MAX_THREADS;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    right &= sched_setaffinity(0, sizeof one, &one) == 0;
    return right && count_with("", "") == 1 && count_with("many", "8") == 1 && count_with("-2", "") == 1;
}

static void the_count_follows_environment_and_affinity(void)
{
    CU_ASSERT(holds_in_child(follows_environment_and_affinity));
}

/* `files` alternates paths and contents. */
static int cpus_with(const char *const *files)
{
    g_autofree char *root = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (; *files; files += 2) {
        char *const path = g_build_filename(root, files[0], NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        g_mkdir_with_parents(folder, 0700);
        g_file_set_contents(path, files[1], -1, NULL);
        g_ptr_array_add(paths, path);
    }
    const int cpus = gs_cgroup_cpus(paths->pdata[0], root);
    for (guint i = 0; i < paths->len; i++)
        for (char *path = paths->pdata[i]; strlen(path) >= strlen(root) && g_remove(path) == 0;)
            *strrchr(path, '/') = '\0';
    return cpus;
}

#define CPUS_WITH(...) cpus_with((const char *const[]){"membership", __VA_ARGS__, NULL})

static void the_count_follows_control_groups(void)
{
    CU_ASSERT_EQUAL(CPUS_WITH("0::/a/b\n", "a/b/cpu.max", "max 100000\n", "a/cpu.max", "250000 100000\n"), 3);
    CU_ASSERT_EQUAL(CPUS_WITH("0::/hidden\n", "cpu.max", "50000 100000\n"), 1);
    CU_ASSERT_EQUAL(CPUS_WITH("0::/\n", "cpu.max", "max 100000\n"), GS_MAX_THREADS);
    CU_ASSERT_EQUAL(CPUS_WITH("3:cpuset:/\n2:cpuacct,cpu:/job\n", "cpu/job/cpu.cfs_quota_us", "400000\n",
                              "cpu/job/cpu.cfs_period_us", "100000\n"),
                    4);
    CU_ASSERT_EQUAL(
        CPUS_WITH("1:cpu:/\n", "cpu/cpu.cfs_quota_us", "-1\n", "cpu/cpu.cfs_period_us", "100000\n"),
        GS_MAX_THREADS);
}

TEST_MAIN(TEST(only_a_large_call_starts_workers), TEST(idle_workers_sleep_and_wake),
          TEST(concurrent_callers_are_right), TEST(a_fork_during_a_call_leaves_both_working),
          TEST(an_openmp_region_gets_no_more_threads), TEST(workers_round_as_their_caller_does),
          TEST(spare_blocks_leave_the_bits_alone), TEST(the_count_follows_environment_and_affinity),
          TEST(the_count_follows_control_groups))
