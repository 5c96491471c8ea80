/* Any BLAS as a contender: its Fortran GEMM, and the extensions for batches and 16-bit inputs where it has
 * them. */
#include <dlfcn.h>
#include <limits.h>

#include "clients/common/peer.h"

enum { COLUMN_MAJOR = 102, NO_TRANSPOSE = 111 };

typedef void fortran_gemm(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
                          const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
                          const void *beta, void *c, const int *ldc, size_t a_length, size_t b_length);

/* A float, a double or a pointer to a complex number. */
#define STRIDED_GEMM(scalar)                                                                                 \
    void (*)(int order, int trans_a, int trans_b, int m, int n, int k, scalar alpha, const void *a, int lda, \
             int stride_a, const void *b, int ldb, int stride_b, scalar beta, void *c, int ldc,              \
             int stride_c, int batch)

typedef void grouped_gemm(int order, const int *trans_a, const int *trans_b, const int *m, const int *n,
                          const int *k, const void *alpha, const void *a, const int *lda, const void *b,
                          const int *ldb, const void *beta, void *c, const int *ldc, int groups,
                          const int *group_sizes);

typedef void mixed_gemm(int order, int trans_a, int trans_b, int m, int n, int k, float alpha, const void *a,
                        int lda, const void *b, int ldb, float beta, void *c, int ldc);

typedef struct routines {
    fortran_gemm *fortran;
    mixed_gemm *mixed;
    grouped_gemm *grouped;
    void *strided;
} routines;

typedef struct blas {
    gs_peer peer;
    routines of_type[GS_INPUT_TYPE_COUNT];
} blas;

/* A problem's numbers, as the routines take them. */
typedef struct arguments {
    char letter_a, letter_b;
    int trans_a, trans_b, m, n, k, batch, lda, ldb, ldc;
} arguments;

static const char *refusal(const gs_peer *self, const gemmsmith_problem *p)
{
    const routines *const have = &((const blas *)self)->of_type[p->input_type];
    if (!have->fortran && !(have->mixed && p->output_type == GEMMSMITH_F32))
        return "it has no GEMM for these types";
    return gs_is_out_of_place(p) || gs_has_epilogue(p) ? "BLAS has no separate D, bias or activation" : NULL;
}

/* MKL refuses inputs that overlap. */
static bool is_apart(int64_t stride, int64_t ld, int64_t columns)
{
    return stride >= ld * columns && stride <= INT_MAX;
}

static bool strides_suit(const gemmsmith_problem *p)
{
    return is_apart(p->a.stride, p->a.ld, p->trans_a == GEMMSMITH_OP_N ? p->k : p->m) &&
           is_apart(p->b.stride, p->b.ld, p->trans_b == GEMMSMITH_OP_N ? p->n : p->k) &&
           is_apart(p->d.stride, p->d.ld, p->n);
}

static void call_strided(void *gemm, const gemmsmith_problem *p, const arguments *x)
{
#define CALL(scalar, alpha, beta)                                                                          \
    ((STRIDED_GEMM(scalar))gemm)(COLUMN_MAJOR, x->trans_a, x->trans_b, x->m, x->n, x->k, alpha, p->a.data, \
                                 x->lda, (int)p->a.stride, p->b.data, x->ldb, (int)p->b.stride, beta,      \
                                 p->d.data, x->ldc, (int)p->d.stride, x->batch)
    if (p->input_type == GEMMSMITH_F32)
        CALL(float, *(const float *)p->alpha, *(const float *)p->beta);
    else if (p->input_type == GEMMSMITH_F64)
        CALL(double, *(const double *)p->alpha, *(const double *)p->beta);
    else
        CALL(const void *, p->alpha, p->beta);
#undef CALL
}

static void *matrix_of(const gemmsmith_problem *p, const void *data, int64_t step_bytes, int64_t index)
{
    return p->batch_form == GEMMSMITH_BATCH_POINTERS ? ((void *const *)data)[index]
                                                     : (void *)((intptr_t)data + index * step_bytes);
}

static void call_each(const routines *have, const gemmsmith_problem *p, const arguments *x)
{
    const int64_t input = gs_types[p->input_type].bytes, output = gs_types[p->output_type].bytes;
    for (int64_t i = 0; i < p->batch; i++) {
        const void *const a = matrix_of(p, p->a.data, p->a.stride * input, i);
        const void *const b = matrix_of(p, p->b.data, p->b.stride * input, i);
        void *const c = matrix_of(p, p->d.data, p->d.stride * output, i);
        if (have->fortran)
            have->fortran(&x->letter_a, &x->letter_b, &x->m, &x->n, &x->k, p->alpha, a, &x->lda, b, &x->ldb,
                          p->beta, c, &x->ldc, 1, 1);
        else
            have->mixed(COLUMN_MAJOR, x->trans_a, x->trans_b, x->m, x->n, x->k, *(const float *)p->alpha, a,
                        x->lda, b, x->ldb, *(const float *)p->beta, c, x->ldc);
    }
}

static void call_batch(const routines *have, const gemmsmith_problem *p, const arguments *x)
{
    const bool has_pointers = p->batch_form == GEMMSMITH_BATCH_POINTERS;
    if (has_pointers && have->grouped)
        have->grouped(COLUMN_MAJOR, &x->trans_a, &x->trans_b, &x->m, &x->n, &x->k, p->alpha, p->a.data,
                      &x->lda, p->b.data, &x->ldb, p->beta, p->d.data, &x->ldc, 1, &x->batch);
    else if (!has_pointers && have->strided && strides_suit(p))
        call_strided(have->strided, p, x);
    else
        call_each(have, p, x);
}

static int call(gs_peer *self, const gemmsmith_problem *p, int64_t repeats)
{
    const routines *const have = &((const blas *)self)->of_type[p->input_type];
    const arguments x = {.letter_a = "NTC"[p->trans_a],
                         .letter_b = "NTC"[p->trans_b],
                         .trans_a = NO_TRANSPOSE + (int)p->trans_a,
                         .trans_b = NO_TRANSPOSE + (int)p->trans_b,
                         .m = (int)p->m,
                         .n = (int)p->n,
                         .k = (int)p->k,
                         .batch = (int)p->batch,
                         .lda = (int)p->a.ld,
                         .ldb = (int)p->b.ld,
                         .ldc = (int)p->d.ld};
    /* A tiny call takes nanoseconds, so the usual one has a loop with nothing else in it. */
    fortran_gemm *const gemm = have->fortran;
    if (gemm && p->batch == 1 && p->batch_form == GEMMSMITH_BATCH_STRIDED)
        for (int64_t i = 0; i < repeats; i++)
            gemm(&x.letter_a, &x.letter_b, &x.m, &x.n, &x.k, p->alpha, p->a.data, &x.lda, p->b.data, &x.ldb,
                 p->beta, p->d.data, &x.ldc, 1, 1);
    else
        for (int64_t i = 0; i < repeats; i++)
            call_batch(have, p, &x);
    return 0;
}

static void *typed_symbol(void *library, const char *prefix, gemmsmith_type type, const char *suffix)
{
    g_autofree char *name = g_strconcat(prefix, gs_types[type].letter, suffix, NULL);
    return dlsym(library, name);
}

static void *either_symbol(void *library, const char *openblas_name, const char *mkl_name)
{
    void *const address = dlsym(library, openblas_name);
    return address ? address : dlsym(library, mkl_name);
}

gs_peer *gs_peer_blas(gs_peer_files files, const gs_target *target, int *status)
{
    static const gemmsmith_type types[] = {GEMMSMITH_F32, GEMMSMITH_F64, GEMMSMITH_C32, GEMMSMITH_C64};
    (void)target;
    /* OpenBLAS 0.3.34 refuses valid strided batches and crashes on small grouped ones, so it gets a loop. */
    const bool takes_batches = !dlsym(files.gemm, "openblas_get_config");
    blas *const made = g_new0(blas, 1);
    made->peer = (gs_peer){.call = call, .refusal = refusal};
    for (size_t i = 0; i < GS_COUNT(types); i++) {
        routines *const have = &made->of_type[types[i]];
        have->fortran = typed_symbol(files.gemm, "", types[i], "gemm_");
        have->grouped = takes_batches ? typed_symbol(files.gemm, "cblas_", types[i], "gemm_batch") : NULL;
        have->strided =
            takes_batches ? typed_symbol(files.gemm, "cblas_", types[i], "gemm_batch_strided") : NULL;
    }
    made->of_type[GEMMSMITH_BF16].mixed = either_symbol(files.gemm, "cblas_sbgemm", "cblas_gemm_bf16bf16f32");
    made->of_type[GEMMSMITH_F16].mixed = either_symbol(files.gemm, "cblas_shgemm", "cblas_gemm_f16f16f32");
    *status = 0;
    return &made->peer;
}
