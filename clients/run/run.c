/* gemmsmith run: starts a program with the drop-ins preloaded, and says afterwards what they did. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/common/error.h"
#include "clients/run/summary.h"

/* As shells report them. */
enum { EXIT_CANNOT_START = 126, EXIT_NOT_FOUND = 127, EXIT_BY_SIGNAL = 128 };

typedef enum dropin { BLAS, CUBLAS, ROCBLAS, DROPIN_COUNT } dropin;

static const char *const dropin_names[DROPIN_COUNT] = {"blas", "cublas", "rocblas"};

static bool parse_dropins(const char *list, bool wanted[DROPIN_COUNT], GError **error)
{
    g_auto(GStrv) words = g_strsplit(*list ? list : " ", ",", 0);
    for (char **word = words; *word; word++) {
        dropin found = 0;
        while (found < DROPIN_COUNT && g_ascii_strcasecmp(g_strstrip(*word), dropin_names[found]) != 0)
            found++;
        if (found == DROPIN_COUNT)
            return gs_fail(error, GS_FAULT_INPUT,
                           "there is no drop-in '%s': they are blas, cublas and rocblas", *word);
        wanted[found] = true;
    }
    return true;
}

/* A space ends a path in LD_PRELOAD, but not in LD_LIBRARY_PATH. */
static void add_to_search_path(const char *library)
{
    const char *const before = g_getenv("LD_LIBRARY_PATH");
    g_autofree char *folder = g_path_get_dirname(library);
    g_autofree char *after = before && *before ? g_strjoin(":", before, folder, NULL) : g_strdup(folder);
    g_setenv("LD_LIBRARY_PATH", after, true);
}

/* Both places are relative to the folder above the tool's, so a moved installation works too. */
static bool add_library(GString *preload, const char *installed, const char *built, GError **error)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *root = g_path_get_dirname(folder);
    g_autofree char *first = g_build_filename(root, GS_LIBDIR, installed, NULL);
    g_autofree char *second = g_build_filename(root, "library", built, basename(installed), NULL);
    const char *const path = access(first, R_OK) == 0 ? first : second;
    if (access(path, R_OK) != 0)
        return gs_fail(error, GS_FAULT_CHECK, "%s is missing; install gemmsmith again", first);
    const bool has_space = strchr(path, ' ');
    if (strpbrk(path, has_space ? ":;" : ":"))
        return gs_fail(error, GS_FAULT_CHECK,
                       "the loader cannot preload %s; install gemmsmith in a path with no colon or semicolon",
                       path);
    if (has_space)
        add_to_search_path(path);
    g_string_append_printf(preload, "%s%s", preload->len ? ":" : "", has_space ? basename(path) : path);
    return true;
}

static bool set_preload(const bool wanted[DROPIN_COUNT], GError **error)
{
    /* The user's own stay first, as a sanitizer must. */
    g_autoptr(GString) preload = g_string_new(g_getenv("LD_PRELOAD"));
    for (dropin which = 0; which < DROPIN_COUNT; which++) {
        g_autofree char *file = g_strdup_printf("libgemmsmith_%s.so.0", dropin_names[which]);
        if (wanted[which] && !add_library(preload, file, dropin_names[which], error))
            return false;
    }
    if ((wanted[CUBLAS] || wanted[ROCBLAS]) &&
        !add_library(preload, "gemmsmith/libgemmsmith_dlsym.so", "dropin", error))
        return false;
    return g_setenv("LD_PRELOAD", preload->str, true);
}

/* On ROCm, PyTorch also reads the variable that is named for CUDA. A user's own settings stand. */
static void steer_to_rocblas(void)
{
    g_setenv("TORCH_BLAS_PREFER_HIPBLASLT", "0", false);
    g_setenv("DISABLE_ADDMM_HIP_LT", "1", false);
    g_setenv("DISABLE_ADDMM_CUDA_LT", "1", false);
}

/* The file is in memory and has no name, so nothing is left behind however this process ends. */
static const gs_tally *make_tally(GError **error)
{
    const int file = memfd_create("gemmsmith-tally", MFD_CLOEXEC);
    void *const mapping = file >= 0 && ftruncate(file, sizeof(gs_tally)) == 0
                              ? mmap(NULL, sizeof(gs_tally), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                              : MAP_FAILED;
    if (mapping == MAP_FAILED) {
        gs_fail(error, GS_FAULT_CHECK, "cannot count calls: %s; --quiet does without", g_strerror(errno));
        return NULL;
    }
    gs_tally *const tally = mapping;
    memcpy(tally->magic, GS_TALLY_MAGIC, sizeof tally->magic);
    g_autofree char *path = g_strdup_printf("/proc/%d/fd/%d", getpid(), file);
    g_setenv(GS_TALLY_VARIABLE, path, true);
    return tally;
}

static G_NORETURN void become(char **command)
{
    execvp(command[0], command);
    const int cause = errno;
    fprintf(stderr, "gemmsmith run: cannot start %s: %s\n", command[0], g_strerror(cause));
    _exit(cause == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_START);
}

/* A signal from a process is meant for the program. One from the terminal has reached it already. */
static int supervise(char **command)
{
    static const int relayed[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGCHLD};
    sigset_t signals, before;
    sigemptyset(&signals);
    for (size_t i = 0; i < GS_COUNT(relayed); i++)
        sigaddset(&signals, relayed[i]);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, &before);
    const pid_t child = fork();
    if (child <= 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        become(command);
    }
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t event;
        if (sigwaitinfo(&signals, &event) > 0 && event.si_signo != SIGCHLD && event.si_code <= SI_USER)
            kill(child, event.si_signo);
    }
    return status;
}

/* A shell stops a script only if its command died of the signal. */
static G_NORETURN void end_like(int status)
{
    if (WIFEXITED(status))
        exit(WEXITSTATUS(status));
    sigset_t none;
    sigemptyset(&none);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    raise(WTERMSIG(status));
    exit(EXIT_BY_SIGNAL + WTERMSIG(status));
}

static bool prepare(const char *only, GError **error)
{
    bool wanted[DROPIN_COUNT] = {!only, !only, !only};
    if ((only && !parse_dropins(only, wanted, error)) || !set_preload(wanted, error))
        return false;
    /* OpenBLAS's idle workers otherwise spin for many milliseconds, on the cores that ours then need. */
    if (wanted[BLAS])
        g_setenv("OPENBLAS_THREAD_TIMEOUT", "18", false);
    if (wanted[ROCBLAS] && (!wanted[CUBLAS] || access("/dev/kfd", F_OK) == 0))
        steer_to_rocblas();
    return true;
}

gs_exit gs_run_command(int argc, char **argv)
{
    g_autofree char *only = NULL;
    gboolean is_quiet = false;
    const GOptionEntry entries[] = {
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Only these of blas, cublas and rocblas", "LIST"},
        {"quiet", 'q', 0, G_OPTION_ARG_NONE, &is_quiet, "Count no calls, and print no summary", NULL},
        {0},
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(GOptionContext) context = g_option_context_new("-- PROGRAM [ARGUMENT...]");
    g_set_prgname("gemmsmith run");
    g_option_context_set_summary(context,
                                 "Runs a program with its GEMM calls served by gemmsmith, and then prints a "
                                 "summary\nto standard error. The exit status is the program's.");
    g_option_context_set_strict_posix(context, true);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return gs_tool_exit("run", error);
    argv[argc] = NULL;
    char **const command = argv + 1 + (argc > 1 && strcmp(argv[1], "--") == 0);
    if (!*command)
        gs_fail(&error, GS_FAULT_INPUT, "name a program: gemmsmith run -- PROGRAM [ARGUMENT...]");
    if (error || !prepare(only, &error))
        return gs_tool_exit("run", error);
    if (is_quiet)
        become(command);
    const gs_tally *const tally = make_tally(&error);
    if (!tally)
        return gs_tool_exit("run", error);
    const int status = supervise(command);
    if (!WIFEXITED(status) ||
        (WEXITSTATUS(status) != EXIT_NOT_FOUND && WEXITSTATUS(status) != EXIT_CANNOT_START))
        gs_summary_print(stderr, tally);
    end_like(status);
}
