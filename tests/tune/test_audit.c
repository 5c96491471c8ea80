/* audit on the CPU's built-in kernels, with timings and failures that the test dictates. */
#include <stdio.h>
#include <unistd.h>

#include "clients/commands.h"
#include "clients/common/timing.h"
#include "clients/tune/stopwatch.h"
#include "tests/generator/session.h"

typedef enum failure { NOBODY, IN_A_HEAT, IN_THE_FINAL } failure;

static failure failing;
static double rivals_time; /* the selected run takes 10 */

// NOLINTBEGIN(bugprone-reserved-identifier): the linker names these
bool __wrap_gs_stopwatch_heat(gs_stopwatch *stopwatch G_GNUC_UNUSED, gs_workload *workload G_GNUC_UNUSED,
                              gs_runner *runners, size_t count, GError **error G_GNUC_UNUSED)
{
    for (size_t i = 0; i < count; i++)
        runners[i].microseconds = 10;
    return failing != IN_A_HEAT || !gs_fail(&runners[count - 1].problem, GS_FAULT_CHECK, "it broke");
}

bool __wrap_gs_race(gs_workload *workload G_GNUC_UNUSED, gs_lane *lanes, size_t count,
                    double milliseconds G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    for (size_t i = 0; i < count; i++)
        lanes[i].microseconds = i == 0 ? 10 : rivals_time;
    return failing != IN_THE_FINAL || !gs_fail(&lanes[count - 1].error, GS_FAULT_CHECK, "it broke");
}
// NOLINTEND(bugprone-reserved-identifier)

static bool audit_ends(gs_exit status, const char *expected)
{
    session_write("s.csv", "m,n,k\n64,64,64\n");
    char *arguments[] = {"audit",    "--shapes", "s.csv",  "--device", "cpu",
                         "--unseen", "3",        "--seed", "1",        NULL};
    fflush(stdout);
    const int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    FILE *const log = fopen("audit.txt", "we");
    CU_ASSERT_PTR_NOT_NULL_FATAL(log);
    dup2(fileno(log), STDOUT_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    const gs_exit ending = gs_audit_command(GS_COUNT(arguments) - 1, arguments);
    fflush(stdout);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
    fclose(log);
    g_autofree char *text = session_read("audit.txt");
    return session_has(text, expected) && ending == status;
}

static void it_reports_the_share_of_the_best(void)
{
    failing = NOBODY;
    rivals_time = 11;
    CU_ASSERT(audit_ends(GS_EXIT_DONE, "100.0% of the best kernel (0 under 80%, at worst 100%)"));
    rivals_time = 7;
    CU_ASSERT(audit_ends(GS_EXIT_DONE, "70.0% of the best kernel (3 under 80%, at worst 70%)"));
}

static void it_fails_when_a_kernel_does(void)
{
    rivals_time = 11;
    for (failing = IN_A_HEAT; failing <= IN_THE_FINAL; failing++)
        CU_ASSERT(audit_ends(GS_EXIT_FAILED, "it broke"));
}

TEST_MAIN(TEST(it_reports_the_share_of_the_best), TEST(it_fails_when_a_kernel_does))
