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

bool gs_log_is_open, gs_log_has_file;
static int file;

static void open_file(void)
{
    static const char header[] =
        "transA,transB,m,n,k,batch,type,output,lda,ldb,ldc,ldd,stride_a,stride_b,"
        "stride_c,stride_d,beta,outofplace,batch_form,scalars,bias,activation,fate,reason\n";
    const char *const path = secure_getenv("GEMMSMITH_LOG");
    if (!path || (file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666)) < 0)
        return;
    /* Of processes that start together, only the first writes the header. */
    flock(file, LOCK_EX);
    gs_log_has_file = lseek(file, 0, SEEK_END) > 0 || write(file, header, sizeof header - 1) > 0;
    flock(file, LOCK_UN);
}

static void open_once(void)
{
    open_file();
    gs_log_is_open = gs_tally_open() || gs_log_has_file;
}

void gs_log_open(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_once);
}

typedef struct row {
    char text[512];
    size_t length;
} row;

static void add_word(row *to, const char *word)
{
    for (; *word && to->length < sizeof to->text - 1; word++)
        if (!strchr(",\"\n", *word))
            to->text[to->length++] = *word;
    to->text[to->length++] = ',';
}

/* An empty cell stands for the default. */
static void add_number(row *to, bool is_wanted, int64_t number)
{
    if (is_wanted)
        to->length += (size_t)sprintf(to->text + to->length, "%" PRId64, number);
    add_word(to, "");
}

static void add_shape(row *to, const gemmsmith_problem *problem, bool has_type)
{
    static const char *const letters[] = {"N", "T", "C"};
    add_word(to, letters[problem->trans_a]);
    add_word(to, letters[problem->trans_b]);
    const int64_t sizes[] = {problem->m, problem->n, problem->k, problem->batch};
    for (size_t i = 0; i < GS_COUNT(sizes); i++)
        add_number(to, true, sizes[i]);
    add_word(to, has_type ? gs_types[problem->input_type].letter : "");
    const bool is_wide =
        has_type && problem->output_type == GEMMSMITH_F32 && problem->input_type != GEMMSMITH_F32;
    add_word(to, is_wide ? "f32" : "");
}

static void add_storage(row *to, const gemmsmith_problem *problem, bool may_read_c)
{
    const bool is_apart = may_read_c && problem->c.data != problem->d.data;
    const bool is_strided = problem->batch > 1 && problem->batch_form == GEMMSMITH_BATCH_STRIDED;
    add_number(to, true, problem->a.ld);
    add_number(to, true, problem->b.ld);
    add_number(to, true, is_apart ? problem->c.ld : problem->d.ld);
    add_number(to, is_apart, problem->d.ld);
    add_number(to, is_strided, problem->a.stride);
    add_number(to, is_strided, problem->b.stride);
    add_number(to, is_strided, is_apart ? problem->c.stride : problem->d.stride);
    add_number(to, is_strided && is_apart, problem->d.stride);
    add_word(to, may_read_c ? "1" : "0");
    add_number(to, is_apart, 1);
}

static void add_form(row *to, const gemmsmith_problem *problem)
{
    static const char *const activations[] = {"", "relu", "gelu"};
    add_word(to, problem->batch_form == GEMMSMITH_BATCH_POINTERS ? "pointers" : "");
    add_word(to, problem->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE ? "device" : "");
    add_number(to, problem->bias != NULL, 1);
    add_word(to, activations[problem->activation]);
}

static void write_row(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    const bool has_type = (int)problem->input_type < GS_INPUT_TYPE_COUNT;
    const bool may_read_c = !has_type || !problem->beta || !gs_scalar_is_known(problem, problem->beta, 0);
    row line = {"# ", has_type ? 0 : 2};
    add_shape(&line, problem, has_type);
    add_storage(&line, problem, may_read_c);
    add_form(&line, problem);
    add_word(&line, gs_fate_names[fate]);
    add_word(&line, reason);
    line.text[line.length - 1] = '\n';
    /* One write appends a whole row, whoever else is writing. A full disk must not fail the call. */
    (void)!write(file, line.text, line.length);
}

void gs_log_fate(const gemmsmith_problem *problem, gs_fate fate, const char *reason)
{
    gs_tally_call(problem, fate, reason);
    if (gs_log_has_file)
        write_row(problem, fate, reason);
}
