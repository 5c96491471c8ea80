/* gemmsmith qualify, on a simulated card. */
#include "library/catalog.h"
#include "tests/sim/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct outcome {
    int status;
    char *report;
} outcome;

static bool is_skipped(void)
{
    const bool absent = gs_catalog_builtin(&(gs_catalog){0}, "gfx906") != GEMMSMITH_SUCCESS;
    if (absent)
        test_skip("the kernels of gfx906 were not built");
    return absent;
}

/* `existing`, if not null, is in the report's file beforehand. */
static outcome qualify(const char *options, const char *existing)
{
    g_autofree char *folder = g_dir_make_tmp("qualify-XXXXXX", NULL), *output = NULL;
    g_autofree char *path = g_build_filename(folder, "my report.txt", NULL);
    if (existing)
        g_file_set_contents(path, existing, -1, NULL);
    outcome result = {.status =
                          run_tool(&output, "qualify --type s --kernel _Aany_ --out '%s' %s", path, options)};
    g_file_get_contents(path, &result.report, NULL, NULL);
    g_remove(path);
    g_rmdir(folder);
    return result;
}

static void check(const char *options, int status, const char *text)
{
    const outcome result = qualify(options, NULL);
    CU_ASSERT_EQUAL(result.status, status);
    expect(result.report, text, "%s", options);
    g_free(result.report);
}

static void a_good_card_passes_without_rocblas(void)
{
    if (!is_skipped())
        check("--device SIM:gfx906", 0,
              "(simulated: nothing was timed)\npassed  devices and runtimes\npassed  the chosen kernels\n"
              "passed  shapes of type s, alone: the race with rocblas did not finish\n");
}

/* With the simulator preloaded, the tool takes the road that it takes on a card: graphs, events and the peer.
 */
static void check_race(const char *behaviour, const char *text)
{
    g_autofree char *shapes = NULL;
    close(g_file_open_tmp("shapes-XXXXXX.csv", &shapes, NULL));
    g_file_set_contents(shapes, "m,n,k\n33,20,9\n", -1, NULL);
    g_autofree char *options = g_strdup_printf("--shapes '%s' --against '" MOCK_ROCBLAS "'", shapes);
    g_setenv("LD_PRELOAD", SIMULATOR, TRUE);
    g_setenv("GEMMSMITH_SIM", "gfx906", TRUE);
    g_setenv("MOCK_ROCBLAS", behaviour, TRUE);
    check(options, 0, text);
    g_unsetenv("LD_PRELOAD");
    g_remove(shapes);
}

static void rocblas_is_raced(void)
{
    if (!is_skipped())
        check_race("works", "passed  shapes of type s, beside ");
}

static void a_rocblas_that_aborts_is_survived(void)
{
    if (!is_skipped())
        check_race("aborts", "ended by a signal: Aborted");
}

static void a_device_may_name_its_modes(void)
{
    if (!is_skipped())
        check("--device sim:gfx906:sramecc+:xnack-", 0, "passed  the chosen kernels");
}

static void an_unusable_card_fails_with_a_report(void)
{
    check("--device sim:gfx600", 1, "FAILED  the chosen kernels: none could be run");
}

static void bad_options_write_nothing(void)
{
    check("--device cpu", 2, NULL);
    check("--type q", 2, NULL);
    check("--shapes absent.csv", 2, NULL);
}

static void an_earlier_report_is_kept(void)
{
    const outcome result = qualify("--device sim:gfx906", "earlier");
    CU_ASSERT_EQUAL(result.status, 2);
    CU_ASSERT_STRING_EQUAL(result.report, "earlier");
    g_free(result.report);
}

TEST_MAIN(TEST(a_good_card_passes_without_rocblas), TEST(rocblas_is_raced),
          TEST(a_rocblas_that_aborts_is_survived), TEST(a_device_may_name_its_modes),
          TEST(an_unusable_card_fails_with_a_report), TEST(bad_options_write_nothing),
          TEST(an_earlier_report_is_kept))
