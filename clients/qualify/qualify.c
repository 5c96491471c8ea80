/* gemmsmith qualify. Each step is another command in a process of its own, because rocBLAS aborts on cards
 * that it does not support. The report reaches the disk line by line, in case the machine hangs. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clients/common/error.h"
#include "clients/common/shape.h"

enum { REPORT_VERSION = 1, SHAPES_DESCRIPTOR = 3, ENDED_BY_SIGNAL = 128, MOST_WORDS = 16 };

/* Two of each class, small enough for a card of 2 GB. */
static const char usual_shapes[] = "class,transA,transB,m,n,k,batch\n"
                                   "large,N,N,4096,4096,4096,1\n"
                                   "large,T,N,4096,4096,4096,1\n"
                                   "mid,N,N,512,512,512,1\n"
                                   "mid,N,T,1760,128,1760,1\n"
                                   "odd,N,T,2047,511,3001,1\n"
                                   "odd,T,T,1001,999,1003,1\n"
                                   "skinny,T,N,4096,8,4096,1\n"
                                   "skinny,N,N,35,8457,4096,1\n"
                                   "deep,N,N,512,8,50000,1\n"
                                   "deep,T,N,64,64,100000,1\n"
                                   "flat,N,N,1000000,16,16,1\n"
                                   "flat,N,T,4096,4096,32,1\n"
                                   "batched,N,N,9,9,9,200000\n"
                                   "batched,T,N,197,197,64,384\n"
                                   "tiny,N,N,128,128,128,1\n"
                                   "tiny,T,N,32,32,32,1\n";

typedef struct session {
    char *device, *peer, *types, *kernels, *shapes, *path;
    char *program;
    FILE *report;
    int shapes_file; /* in memory */
    GString *summary;
    bool failed;
} session;

static void session_clear(session *self)
{
    char *const texts[] = {self->device, self->peer, self->types,  self->kernels,
                           self->shapes, self->path, self->program};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    if (self->report)
        fclose(self->report);
    close(self->shapes_file);
    g_string_free(self->summary, true);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(session, session_clear)

static G_GNUC_PRINTF(2, 3) void say(const session *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fputs(text, stdout);
    fputs(text, self->report);
    fflush(NULL);
    fdatasync(fileno(self->report));
}

static void copy_output(const session *self, int descriptor)
{
    FILE *const output = fdopen(descriptor, "r");
    char line[4096];
    while (fgets(line, sizeof line, output))
        say(self, "%s", line);
    fclose(output);
}

static void join_errors_to_output(void *unused G_GNUC_UNUSED)
{
    dup2(STDOUT_FILENO, STDERR_FILENO);
}

/* Returns the command's exit status, as a shell would give it. */
static int run_step(const session *self, const char *const *words)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(argv, g_strdup(self->program));
    say(self, "\n$ gemmsmith");
    for (; *words; words++) {
        g_ptr_array_add(argv, g_strdup(*words));
        say(self, " %s", *words);
    }
    g_ptr_array_add(argv, NULL);
    say(self, "\n");

    g_autoptr(GError) error = NULL;
    GPid child;
    int output, status = 0;
    if (!g_spawn_async_with_pipes_and_fds(NULL, (const char *const *)argv->pdata, NULL,
                                          G_SPAWN_DO_NOT_REAP_CHILD, join_errors_to_output, NULL, -1, -1, -1,
                                          &self->shapes_file, &(int){SHAPES_DESCRIPTOR}, 1, &child, NULL,
                                          &output, NULL, &error)) {
        say(self, "%s\n", error->message);
        return GS_EXIT_FAILED;
    }
    copy_output(self, output);
    waitpid(child, &status, 0);
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    say(self, "ended by a signal: %s\n", g_strsignal(WTERMSIG(status)));
    return ENDED_BY_SIGNAL + WTERMSIG(status);
}

static void record(session *self, const char *step, bool passed, const char *remark)
{
    g_string_append_printf(self->summary, "%-7s %s%s\n", passed ? "passed" : "FAILED", step, remark);
    self->failed |= !passed;
}

static const char *simulated_processor(const session *self)
{
    return g_str_has_prefix(self->device, "sim:") ? self->device + strlen("sim:") : NULL;
}

static void add_option(const char **words, const char *name, const char *value)
{
    while (*words)
        words++;
    words[0] = value ? name : NULL;
    words[1] = value;
}

static int run_bench(const session *self, const char *type, const char *peer)
{
    const char *words[MOST_WORDS] = {"bench", "--device",        self->device, "--type",
                                     type,    "--verify-sample", "--names"};
    add_option(words, "--shapes", self->shapes ? self->shapes : "/dev/fd/3");
    add_option(words, "--class", !self->shapes && simulated_processor(self) ? "tiny" : NULL);
    add_option(words, "--against", peer);
    return run_step(self, words);
}

/* A peer that is missing, or that aborts, is no fault of ours; a wrong result beside it is. */
static void race(session *self, const char *type)
{
    g_autofree char *step = g_strdup_printf("shapes of type %s", type);
    g_autofree char *beside = g_strdup_printf(", beside %s", self->peer);
    g_autofree char *alone = g_strdup_printf(", alone: the race with %s did not finish", self->peer);
    const int status = run_bench(self, type, self->peer);
    if (status == GS_EXIT_DONE)
        record(self, step, true, beside);
    else
        record(self, step, run_bench(self, type, NULL) == GS_EXIT_DONE && status != GS_EXIT_FAILED, alone);
}

static void describe_system(const session *self)
{
    static const char *const prefixes[] = {"GEMMSMITH_", "HSA_", "HIP_VISIBLE_", "ROCR_VISIBLE_",
                                           "CUDA_VISIBLE_"};
    struct utsname kernel = {0};
    uname(&kernel);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%F");
    say(self, "gemmsmith qualification report, version %d\n%s, %s, Linux %s on %s\n", REPORT_VERSION, date,
        system ? system : "unknown system", kernel.release, kernel.machine);
    for (char **variable = environ; *variable; variable++)
        for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
            if (g_str_has_prefix(*variable, prefixes[i]))
                say(self, "%s\n", *variable);
}

static int verify(session *self)
{
    const char *words[MOST_WORDS] = {"conform", "--device", self->device, "--verbose"};
    add_option(words, "--type", self->types);
    add_option(words, "--kernel", self->kernels);
    const int status = run_step(self, words);
    record(self, self->types || self->kernels ? "the chosen kernels" : "every kernel", status == GS_EXIT_DONE,
           status == GS_EXIT_USAGE ? ": none could be run" : "");
    return status;
}

static void run_steps(session *self)
{
    const char *const simulated = simulated_processor(self);
    describe_system(self);
    record(self, "devices and runtimes",
           !run_step(self, (const char *[]){"doctor", simulated ? "--sim" : NULL, simulated, NULL}), "");
    const int status = verify(self);
    g_auto(GStrv) types = g_strsplit(self->types ? self->types : "s,d,h,b,i8", ",", 0);
    for (char **type = types; *type && status != GS_EXIT_USAGE; type++)
        race(self, *type);
    say(self, "\nSummary for %s%s\n%s", self->device, simulated ? " (simulated: nothing was timed)" : "",
        self->summary->str);
}

static void set_default(char **option, const char *value)
{
    if (!*option)
        *option = g_strdup(value);
}

static bool prepare(session *self, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"device", 0, 0, G_OPTION_ARG_STRING, &self->device, "hip:N (default hip:0), cuda:N or sim:gfxNNN",
         "DEVICE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &self->path,
         "A new file (default: gemmsmith-report-DATE-TIME.txt)", "FILE"},
        {"type", 0, 0, G_OPTION_ARG_STRING, &self->types,
         "Only these types (default: verify all, race s,d,h,b,i8)", "LIST"},
        {"kernel", 0, 0, G_OPTION_ARG_STRING, &self->kernels, "Verify only kernels whose name contains TEXT",
         "TEXT"},
        {"shapes", 0, 0, G_OPTION_ARG_FILENAME, &self->shapes, "Race on these shapes, not the usual sixteen",
         "FILE"},
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &self->peer,
         "The vendor's library (default rocblas or cublas)", "LIBRARY"},
        {0},
    };
    if (!gs_tool_options(
            argc, argv,
            "Verifies every kernel on a GPU, races the vendor's library, and writes a report to send in.",
            entries, error))
        return false;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *dated = g_date_time_format(now, "gemmsmith-report-%Y%m%d-%H%M%S.txt");
    set_default(&self->path, dated);
    set_default(&self->device, "hip:0");

    for (char *letter = self->device; *letter; letter++)
        *letter = g_ascii_tolower(*letter);
    set_default(&self->peer, g_str_has_prefix(self->device, "cuda") ? "cublas" : "rocblas");
    if (!g_regex_match_simple("^((hip|cuda)(:\\d+)?|sim:gfx[\\w:+-]+)$", self->device, 0, 0))
        return gs_fail(error, GS_FAULT_INPUT, "--device must be hip:N, cuda:N or sim:gfxNNN");
    if (self->shapes && access(self->shapes, R_OK) != 0)
        return gs_fail(error, GS_FAULT_INPUT, "cannot read %s: %s", self->shapes, g_strerror(errno));
    if ((self->types && !gs_types_parse(self->types, &(uint32_t){0}, error)) ||
        !(self->program = g_file_read_link("/proc/self/exe", error)))
        return false;
    if (write(self->shapes_file, usual_shapes, strlen(usual_shapes)) < 0 ||
        !(self->report = fopen(self->path, "wxe")))
        return gs_fail(error, GS_FAULT_INPUT, "cannot create %s: %s", self->path, g_strerror(errno));
    return true;
}

gs_exit gs_qualify_command(int argc, char **argv)
{
    g_auto(session)
        self = {.shapes_file = memfd_create("shapes", MFD_CLOEXEC), .summary = g_string_new(NULL)};
    g_autoptr(GError) error = NULL;
    if (!prepare(&self, argc, argv, &error))
        return gs_tool_exit("qualify", error);
    run_steps(&self);
    if (ferror(self.report)) {
        gs_fail(&error, GS_FAULT_CHECK, "cannot write all of %s", self.path);
        return gs_tool_exit("qualify", error);
    }
    printf("\nThe report is %s. Whatever it says, please attach it to an issue of the project.\n", self.path);
    return self.failed ? GS_EXIT_FAILED : GS_EXIT_DONE;
}
