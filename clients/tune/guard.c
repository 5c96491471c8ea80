#include "clients/tune/guard.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/common/progress.h"

enum { POLL_MICROSECONDS = 20000 };

static _Noreturn void run_child(gs_guarded_work *work, const void *context, gs_watch *watch)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    GError *error = NULL;
    if (!work(context, watch, &error)) {
        g_strlcpy(watch->answer, error->message, sizeof watch->answer);
        watch->fault = g_error_matches(error, GS_ERROR, GS_FAULT_CHECK) ? GS_FAULT_CHECK : GS_FAULT_INPUT;
    }
    gs_progress_clear();
    fflush(NULL);
    _exit(error ? EXIT_FAILURE : EXIT_SUCCESS);
}

/* Counts polls, not the clock, so that a job that was suspended does not seem to hang. False after a hang. */
static bool await(pid_t child, const gs_watch *watch, int *status)
{
    unsigned launches = 0;
    double waited = 0;
    while (waitpid(child, status, WNOHANG) == 0) {
        const double patience = watch->patience;
        waited = watch->launches == launches ? waited + POLL_MICROSECONDS * 1e-6 : 0;
        launches = watch->launches;
        if (patience > 0 && waited > patience) {
            kill(child, SIGKILL);
            waitpid(child, status, 0);
            return false;
        }
        g_usleep(POLL_MICROSECONDS);
    }
    return true;
}

static gs_ending explain(gs_watch *watch, bool hung, int status, GError **error)
{
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (hung)
        g_snprintf(watch->answer, sizeof watch->answer, "no end after %.0f s", watch->patience);
    else if (signal)
        g_strlcpy(watch->answer, g_strsignal(signal), sizeof watch->answer);
    else if (WEXITSTATUS(status) == EXIT_SUCCESS)
        return GS_ENDING_DONE;
    const bool from_outside = !hung && (signal == SIGKILL || signal == SIGTERM || signal == SIGINT ||
                                        signal == SIGHUP || signal == SIGPIPE);
    if (hung || (watch->patience > 0 && !from_outside))
        return GS_ENDING_CRASHED;
    if (signal)
        gs_fail(error, GS_FAULT_CHECK, "the measuring process ended: %s", watch->answer);
    else
        gs_fail(error, (gs_fault)watch->fault, "%s", watch->answer);
    return GS_ENDING_FAILED;
}

gs_ending gs_guard(gs_guarded_work *work, const void *context, gs_watch *outcome, GError **error)
{
    gs_watch *const watch =
        mmap(NULL, sizeof *watch, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    fflush(NULL);
    const pid_t child = watch == MAP_FAILED ? -1 : fork();
    if (child < 0) {
        gs_fail(error, GS_FAULT_INPUT, "cannot start a process: %s", g_strerror(errno));
        return GS_ENDING_FAILED;
    }
    if (child == 0)
        run_child(work, context, watch);
    int status = 0;
    const bool hung = !await(child, watch, &status);
    *outcome = *watch;
    munmap(watch, sizeof *watch);
    return explain(outcome, hung, status, error);
}
