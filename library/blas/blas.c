/* GEMM under its Fortran and CBLAS names. */
#include "library/blas/blas.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "library/host/shortcut.h"

#define INLINE static inline __attribute__((always_inline))

/* The program's, or that of the BLAS behind this library. */
extern void xerbla_(const char *routine, const int *argument, size_t length) __attribute__((weak));

/* A column-major call. Transposes are 0 or 1, or BAD_TRANSPOSE. */
typedef struct call {
    gemmsmith_type type;
    unsigned trans_a, trans_b;
    int m, n, k, lda, ldb, ldc;
    gs_scalar alpha, beta;
    const void *a, *b;
    void *c;
} call;

enum { BAD_TRANSPOSE = 2 };

/* Shortcuts by shape. A slot is one word, so it needs no lock: a function's address or 0, and above that the
 * bits of the shape's hash that the slot's index does not give. An empty slot's tag is no shape's. */
enum {
    SHAPE_BITS = 3 * GS_SHORTCUT_SIZE_BITS + 2,
    SLOT_BITS = 11,
    TAG_BITS = SHAPE_BITS - SLOT_BITS + 1,
    ADDRESS_BITS = 64 - TAG_BITS
};

static _Atomic uint64_t shortcuts[GEMMSMITH_F64 + 1][1 << SLOT_BITS];

/* An odd multiplier keeps shapes distinct. */
INLINE uint32_t hash_of(const call *x)
{
    uint32_t shape = x->trans_a * 2 + x->trans_b;
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)x->m - 1;
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)x->n - 1;
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)x->k - 1;
    return shape * (0x278dde7U << (32 - SHAPE_BITS));
}

INLINE _Atomic uint64_t *slot_of(const call *x)
{
    return &shortcuts[x->type][hash_of(x) >> (32 - SLOT_BITS)];
}

INLINE uint64_t tag_of(const call *x)
{
    return (uint16_t)(hash_of(x) >> (32 - SHAPE_BITS) | 1U << (TAG_BITS - 1));
}

_Static_assert(TAG_BITS == 16, "tag_of() cuts to 16 bits");

/* The position of the first bad argument in the Fortran call, or 0. */
static int first_fault(const call *x)
{
    if (x->trans_a == BAD_TRANSPOSE)
        return 1;
    if (x->trans_b == BAD_TRANSPOSE)
        return 2;
    if (x->m < 0 || x->n < 0 || x->k < 0)
        return x->m < 0 ? 3 : x->n < 0 ? 4 : 5;
    if (x->lda < gs_max(1, x->trans_a ? x->k : x->m))
        return 8;
    if (x->ldb < gs_max(1, x->trans_b ? x->n : x->k))
        return 10;
    return x->ldc < gs_max(1, x->m) ? 13 : 0;
}

static __attribute__((cold)) void refuse(gemmsmith_type type, int argument)
{
    const char *const routine = type == GEMMSMITH_F64 ? "DGEMM " : "SGEMM ";
    if (xerbla_)
        xerbla_(routine, &argument, strlen(routine));
    else
        fprintf(stderr, " ** On entry to %s parameter number %2d had an illegal value\n", routine, argument);
}

static __attribute__((noinline)) void run_in_full(const call *x)
{
    const int fault = first_fault(x);
    if (fault) {
        refuse(x->type, fault);
        return;
    }
    const gemmsmith_problem problem = {.input_type = x->type,
                                       .output_type = x->type,
                                       .trans_a = (gemmsmith_op)x->trans_a,
                                       .trans_b = (gemmsmith_op)x->trans_b,
                                       .m = x->m,
                                       .n = x->n,
                                       .k = x->k,
                                       .batch = 1,
                                       .alpha = &x->alpha,
                                       .beta = &x->beta,
                                       .a = {x->a, x->lda, 0},
                                       .b = {x->b, x->ldb, 0},
                                       .c = {x->c, x->ldc, 0},
                                       .d = {x->c, x->ldc, 0}};
    const bool is_new = gs_shortcut_fits(x->m, x->n, x->k) && *slot_of(x) >> ADDRESS_BITS != tag_of(x);
    gs_tile *shortcut = NULL;
    if (gemmsmith_private_blas_gemm(&problem, is_new ? &shortcut : NULL) != GEMMSMITH_SUCCESS) {
        fprintf(stderr, "gemmsmith: %s\n", gemmsmith_last_error());
        refuse(x->type, 0);
    } else if (is_new && (uintptr_t)shortcut >> ADDRESS_BITS == 0) {
        *slot_of(x) = tag_of(x) << ADDRESS_BITS | (uintptr_t)shortcut;
    }
}

/* False for a call that is bad, large, new or without a product. */
INLINE bool try_shortcut(const call *x)
{
    if ((x->trans_a | x->trans_b) & BAD_TRANSPOSE || !gs_shortcut_fits(x->m, x->n, x->k) || x->ldc < x->m ||
        x->lda < (x->trans_a ? x->k : x->m) || x->ldb < (x->trans_b ? x->n : x->k) ||
        (x->type == GEMMSMITH_F64 ? x->alpha.f64 == 0 : x->alpha.f32 == 0))
        return false;
    const uint64_t address = atomic_load_explicit(slot_of(x), memory_order_acquire) ^ tag_of(x)
                                                                                          << ADDRESS_BITS;
    if ((address - 1) >> ADDRESS_BITS != 0)
        return false;
    gs_tile_args args;
    gs_shortcut_args(&args, x->type == GEMMSMITH_F64 ? sizeof(double) : sizeof(float), x->k, x->lda,
                     x->trans_b, x->ldb, x->ldc);
    args.alpha = x->alpha;
    args.beta = x->beta;
    ((gs_tile *)address)(&args, x->a, x->b, x->c, x->m, x->n);
    return true;
}

INLINE void run(call x)
{
    if (__builtin_expect(!try_shortcut(&x), false)) {
        /* Only this copy has to be in memory. */
        const call missed = x;
        run_in_full(&missed);
    }
}

INLINE unsigned fortran_transpose(const char *letter)
{
    const int lower = *letter | 0x20;
    return lower == 'n' ? 0 : lower == 't' || lower == 'c' ? 1 : BAD_TRANSPOSE;
}

INLINE unsigned cblas_transpose(gs_cblas_transpose code)
{
    if (code == GS_CBLAS_NO_TRANS || code == GS_CBLAS_CONJ_NO_TRANS)
        return 0;
    return code == GS_CBLAS_TRANS || code == GS_CBLAS_CONJ_TRANS ? 1 : BAD_TRANSPOSE;
}

/* A row-major call is the column-major one of the transposes, and its faults are numbered as that one's. */
INLINE void run_cblas(gs_cblas_order order, call x)
{
    if (order == GS_CBLAS_ROW_MAJOR) {
        x = (call){x.type, x.trans_b, x.trans_a, x.n,    x.m, x.k, x.ldb,
                   x.lda,  x.ldc,     x.alpha,   x.beta, x.b, x.a, x.c};
    } else if (order != GS_CBLAS_COLUMN_MAJOR) {
        refuse(x.type, 0);
        return;
    }
    run(x);
}

void sgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
            const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
            const float *beta, float *c, const int *ldc)
{
    run((call){GEMMSMITH_F32,
               fortran_transpose(trans_a),
               fortran_transpose(trans_b),
               *m,
               *n,
               *k,
               *lda,
               *ldb,
               *ldc,
               {.f32 = *alpha},
               {.f32 = *beta},
               a,
               b,
               c});
}

void dgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
            const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
            const double *beta, double *c, const int *ldc)
{
    run((call){GEMMSMITH_F64,
               fortran_transpose(trans_a),
               fortran_transpose(trans_b),
               *m,
               *n,
               *k,
               *lda,
               *ldb,
               *ldc,
               {.f64 = *alpha},
               {.f64 = *beta},
               a,
               b,
               c});
}

void cblas_sgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b, int m, int n,
                 int k, float alpha, const float *a, int lda, const float *b, int ldb, float beta, float *c,
                 int ldc)
{
    run_cblas(order, (call){GEMMSMITH_F32,
                            cblas_transpose(trans_a),
                            cblas_transpose(trans_b),
                            m,
                            n,
                            k,
                            lda,
                            ldb,
                            ldc,
                            {.f32 = alpha},
                            {.f32 = beta},
                            a,
                            b,
                            c});
}

void cblas_dgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b, int m, int n,
                 int k, double alpha, const double *a, int lda, const double *b, int ldb, double beta,
                 double *c, int ldc)
{
    run_cblas(order, (call){GEMMSMITH_F64,
                            cblas_transpose(trans_a),
                            cblas_transpose(trans_b),
                            m,
                            n,
                            k,
                            lda,
                            ldb,
                            ldc,
                            {.f64 = alpha},
                            {.f64 = beta},
                            a,
                            b,
                            c});
}
