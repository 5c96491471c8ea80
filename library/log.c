#include "library/log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "library/dropin/tally.h"

const char *const gs_fate_names[GS_FATE_COUNT] = {"served", "passed on", "refused"};

bool gs_log_is_open;
static bool has_file;
static int file;

static void open_file(void)
{
    static const char header[] = "transA,transB,m,n,k,batch,type,lda,ldb,ldc,beta,fate,reason\n";
    const char *const path = secure_getenv("GEMMSMITH_LOG");
    if (!path || (file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666)) < 0)
        return;
    /* Of processes that start together, only the first writes the header. */
    flock(file, LOCK_EX);
    has_file = lseek(file, 0, SEEK_END) > 0 || write(file, header, sizeof header - 1) > 0;
    flock(file, LOCK_UN);
}

static void open_once(void)
{
    open_file();
    gs_log_is_open = gs_tally_open() || has_file;
}

void gs_log_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
}

static void write_row(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    static const char letters[] = "NTC";
    const bool has_type = (int)problem->input_type < GS_INPUT_TYPE_COUNT;
    const bool may_read_c = !has_type || problem->scalar_location != GEMMSMITH_SCALARS_ON_HOST ||
                            !problem->beta || !gs_scalar_is(problem, problem->beta, 0);
    char row[384];
    const int start =
        snprintf(row, sizeof row,
                 "%s%c,%c,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%" PRId64 ",%" PRId64 ",%" PRId64
                 ",%d,%s,",
                 has_type ? "" : "# ", letters[problem->trans_a], letters[problem->trans_b], problem->m,
                 problem->n, problem->k, problem->batch, has_type ? gs_types[problem->input_type].letter : "",
                 problem->a.ld, problem->b.ld, problem->d.ld, may_read_c, gs_fate_names[fate]);
    size_t length = (size_t)start;
    for (; *reason && length < sizeof row - 1; reason++)
        if (!strchr(",\"\n", *reason))
            row[length++] = *reason;
    row[length++] = '\n';
    /* One write appends a whole row, whoever else is writing. A full disk must not fail the call. */
    (void)!write(file, row, length);
}

void gs_log_fate(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    gs_tally_call(problem, fate, reason);
    if (has_file)
        write_row(problem, fate, reason);
}
