#include "library/blas/answer.h"

#include <stdio.h>
#include <string.h>

#include "library/blas/shortcut.h"

/* The program's, or that of the BLAS behind this library. */
extern void xerbla_(const char *routine, const int *argument, size_t length) __attribute__((weak));

/* The positions of the arguments in a plain Fortran call. Those of batches follow. */
enum { NO_FAULT = -1, ORDER, TRANS_A, TRANS_B, M, N, K, LDA = 8, LDB = 10, LDC = 13, COUNT, SIZE };

_Atomic uint64_t gs_shortcuts[SHORTCUT_TYPES][1 << SLOT_BITS];
__thread prepared gs_latest[SHORTCUT_TYPES] = {[0 ... SHORTCUT_TYPES - 1] = {.letter_a = -1}};

atomic_bool gs_counts_calls;

static void count_and_run(const gs_tile_args *args, const char *a, const char *b, char *c, gs_index rows,
                          gs_index columns)
{
    const prepared *const p = (const prepared *)((const char *)args - offsetof(prepared, args));
    ++*p->counter;
    p->counted(args, a, b, c, rows, columns);
}

bool gs_count_latest(gemmsmith_type type)
{
    prepared *const p = &LATEST(type);
    p->counter = gemmsmith_private_counter(&(gemmsmith_problem){type, type, transpose_of((char)p->letter_a),
                                                                transpose_of((char)p->letter_b), p->m, p->n,
                                                                p->k, .batch = 1});
    p->counted = p->function;
    p->function = count_and_run;
    if (!p->counter)
        p->letter_a = -1;
    return p->counter;
}

/* A row-major call is the column-major one of the transposes, and its faults are numbered as that one's. */
GS_INLINE gemmsmith_problem problem_of(const gs_blas_routine *routine, const gs_blas_call *call)
{
    const bool swaps = call->order == GS_CBLAS_ROW_MAJOR;
    return (gemmsmith_problem){.input_type = routine->input_type,
                               .output_type = routine->output_type,
                               .trans_a = transpose_of(swaps ? call->trans_b : call->trans_a),
                               .trans_b = transpose_of(swaps ? call->trans_a : call->trans_b),
                               .m = swaps ? call->n : call->m,
                               .n = swaps ? call->m : call->n,
                               .k = call->k,
                               .batch = call->batch,
                               .alpha = call->alpha,
                               .beta = call->beta,
                               .a = swaps ? call->b : call->a,
                               .b = swaps ? call->a : call->b,
                               .c = {call->c.data, call->c.ld, call->c.stride},
                               .d = call->c};
}

GS_INLINE int first_fault(int order, const gemmsmith_problem *p)
{
    if (order != GS_CBLAS_COLUMN_MAJOR && order != GS_CBLAS_ROW_MAJOR)
        return ORDER;
    if (p->trans_a > GEMMSMITH_OP_C || p->trans_b > GEMMSMITH_OP_C)
        return p->trans_a > GEMMSMITH_OP_C ? TRANS_A : TRANS_B;
    if ((p->m | p->n | p->k) < 0)
        return p->m < 0 ? M : p->n < 0 ? N : K;
    if (p->a.ld < gs_max(1, p->trans_a ? p->k : p->m))
        return LDA;
    if (p->b.ld < gs_max(1, p->trans_b ? p->n : p->k))
        return LDB;
    if (p->c.ld < gs_max(1, p->m))
        return LDC;
    return p->batch < 0 ? SIZE : NO_FAULT;
}

/* Some libraries let the results of a batch interleave. MKL refuses such strides even for one matrix. */
static bool has_usual_strides(const gemmsmith_problem *p)
{
    return (p->a.stride | p->b.stride | p->c.stride) >= 0 && p->c.stride / p->c.ld >= p->n;
}

static __attribute__((cold, noinline)) void *decline(gs_blas_routine *routine,
                                                     const gemmsmith_problem *problem, int fault)
{
    void *const replaced = gs_import_address(&routine->replaced);
    if (fault == NO_FAULT)
        gemmsmith_private_decline(&(gs_offer){*problem, .has_vendor = replaced}, gemmsmith_last_error());
    else
        gs_decline_untyped(&(gs_offer){.has_vendor = replaced}, &routine->replaced,
                           "an argument is bad or unusual");
    if (replaced)
        return replaced;
    const int argument = fault == NO_FAULT ? 0 : fault;
    if (xerbla_)
        xerbla_(routine->title, &argument, strlen(routine->title));
    else
        fprintf(stderr, " ** On entry to %s parameter number %2d had an illegal value\n", routine->title,
                argument);
    return NULL;
}

static gemmsmith_status serve(const gemmsmith_problem *p)
{
    if (!has_shortcuts(p->input_type) || p->batch != 1 || !gs_shortcut_fits(p->m, p->n, p->k))
        return gemmsmith_private_blas_gemm(p, NULL);
    const uint32_t hash = hash_of(p->trans_a, p->trans_b, p->m, p->n, p->k);
    _Atomic uint64_t *const slot = slot_of(p->input_type, hash);
    const bool is_new = (*slot ^ tag_of(hash)) >> ADDRESS_BITS != 0;
    gs_tile *shortcut = NULL;
    const gemmsmith_status status = gemmsmith_private_blas_gemm(p, is_new ? &shortcut : NULL);
    if (shortcut && gemmsmith_private_counter(p))
        gs_counts_calls = true;
    if (status == GEMMSMITH_SUCCESS && is_new && (uintptr_t)shortcut >> ADDRESS_BITS == 0)
        *slot = tag_of(hash) | (uintptr_t)shortcut;
    return status;
}

void *gs_blas_answer(gs_blas_routine *routine, const gs_blas_call *call)
{
    const gemmsmith_problem problem = problem_of(routine, call);
    int fault = first_fault(call->order, &problem);
    if (fault == NO_FAULT && call->has_strides && !has_usual_strides(&problem))
        fault = COUNT;
    return fault == NO_FAULT && serve(&problem) == GEMMSMITH_SUCCESS ? NULL
                                                                     : decline(routine, &problem, fault);
}

static int64_t integer_at(const gs_blas_routine *routine, const void *array, int64_t index)
{
    return routine->integer_bytes == sizeof(int64_t) ? ((const int64_t *)array)[index]
                                                     : ((const int32_t *)array)[index];
}

static char letter_at(const gs_blas_routine *routine, const void *array, int64_t index)
{
    return routine->is_cblas ? gs_blas_letter(((const int *)array)[index]) : ((const char *)array)[index];
}

/* `first` is the index of the group's first matrix. */
static gemmsmith_problem group_at(const gs_blas_routine *routine, const gs_blas_groups *groups, int64_t index,
                                  int64_t first)
{
    const int64_t scalar = index * gs_types[routine->output_type].bytes;
    const gs_blas_call call = {
        groups->order,
        letter_at(routine, groups->trans_a, index),
        letter_at(routine, groups->trans_b, index),
        integer_at(routine, groups->m, index),
        integer_at(routine, groups->n, index),
        integer_at(routine, groups->k, index),
        (const char *)groups->alpha + scalar,
        {(const void *)(groups->a + first), integer_at(routine, groups->lda, index), 0},
        {(const void *)(groups->b + first), integer_at(routine, groups->ldb, index), 0},
        (const char *)groups->beta + scalar,
        {(void *)(groups->c + first), integer_at(routine, groups->ldc, index), 0},
        .batch = integer_at(routine, groups->sizes, index)};
    gemmsmith_problem problem = problem_of(routine, &call);
    problem.batch_form = GEMMSMITH_BATCH_POINTERS;
    return problem;
}

/* Every group is checked before any is run. That also passes on the calls of a program whose BLAS has 64-bit
 * integers under the plain names: read as 32-bit ones, its second leading dimension is 0. */
void *gs_blas_answer_groups(gs_blas_routine *routine, const gs_blas_groups *groups)
{
    int fault = groups->count < 0 ? COUNT : NO_FAULT;
    for (int64_t i = 0; fault == NO_FAULT && i < groups->count; i++) {
        const gemmsmith_problem problem = group_at(routine, groups, i, 0);
        fault = first_fault(groups->order, &problem);
    }
    if (fault != NO_FAULT)
        return decline(routine, NULL, fault);
    for (int64_t i = 0, first = 0; i < groups->count; i++) {
        const gemmsmith_problem problem = group_at(routine, groups, i, first);
        /* Only a missing kernel fails a call, and then it fails the first group that has any work. */
        if (gemmsmith_private_blas_gemm(&problem, NULL) != GEMMSMITH_SUCCESS)
            return decline(routine, &problem, NO_FAULT);
        first += problem.batch;
    }
    return NULL;
}
