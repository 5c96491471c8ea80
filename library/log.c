#include "library/log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

bool gs_log_is_open;
static int file;

static void open_once(void)
{
    static const char header[] = "transA,transB,m,n,k,batch,type,lda,ldb,ldc,beta\n";
    const char *const path = secure_getenv("GEMMSMITH_LOG");
    if (!path || (file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666)) < 0)
        return;
    /* Of processes that start together, only the first writes the header. */
    flock(file, LOCK_EX);
    gs_log_is_open = lseek(file, 0, SEEK_END) > 0 || write(file, header, sizeof header - 1) > 0;
    flock(file, LOCK_UN);
}

void gs_log_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
}

void gs_log_call(const gemmsmith_problem *problem)
{
    static const char letters[] = "NTC";
    char row[192];
    const int length = snprintf(
        row, sizeof row,
        "%c,%c,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%s,%" PRId64 ",%" PRId64 ",%" PRId64 ",%d\n",
        letters[problem->trans_a], letters[problem->trans_b], problem->m, problem->n, problem->k,
        problem->batch, gs_types[problem->input_type].letter, problem->a.ld, problem->b.ld, problem->d.ld,
        !gs_scalar_is(problem, problem->beta, 0));
    /* One write appends a whole row, whoever else is writing. A full disk must not fail the call. */
    (void)!write(file, row, (size_t)length);
}
