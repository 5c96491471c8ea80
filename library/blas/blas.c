/* GEMM under its Fortran and CBLAS names. */
#include "library/blas/blas.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "library/host/shortcut.h"

#define INLINE static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(condition, true)

/* The program's, or that of the BLAS behind this library. */
extern void xerbla_(const char *routine, const int *argument, size_t length) __attribute__((weak));

/* Transposes are 0, 1 or this. */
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
INLINE uint32_t hash_of(unsigned trans_a, unsigned trans_b, int64_t m, int64_t n, int64_t k)
{
    uint32_t shape = trans_a * 2 + trans_b;
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(m - 1);
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(n - 1);
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(k - 1);
    return shape * (0x278dde7U << (32 - SHAPE_BITS));
}

INLINE _Atomic uint64_t *slot_of(gemmsmith_type type, uint32_t hash)
{
    return &shortcuts[type][hash >> (32 - SLOT_BITS)];
}

INLINE uint64_t tag_of(uint32_t hash)
{
    return (uint64_t)(hash >> (32 - SHAPE_BITS) | 1U << (TAG_BITS - 1)) << ADDRESS_BITS;
}

/* The position of the first bad argument in the Fortran call, or 0. */
static int first_fault(const gemmsmith_problem *p)
{
    if (p->trans_a > GEMMSMITH_OP_T)
        return 1;
    if (p->trans_b > GEMMSMITH_OP_T)
        return 2;
    if (p->m < 0 || p->n < 0 || p->k < 0)
        return p->m < 0 ? 3 : p->n < 0 ? 4 : 5;
    if (p->a.ld < gs_max(1, p->trans_a ? p->k : p->m))
        return 8;
    if (p->b.ld < gs_max(1, p->trans_b ? p->n : p->k))
        return 10;
    return p->c.ld < gs_max(1, p->m) ? 13 : 0;
}

static __attribute__((cold)) void refuse(gemmsmith_type type, int argument)
{
    const char *const routine = type == GEMMSMITH_F64 ? "DGEMM " : "SGEMM ";
    if (xerbla_)
        xerbla_(routine, &argument, strlen(routine));
    else
        fprintf(stderr, " ** On entry to %s parameter number %2d had an illegal value\n", routine, argument);
}

static gs_scalar scalar_of(gemmsmith_type type, double value)
{
    return type == GEMMSMITH_F64 ? (gs_scalar){.f64 = value} : (gs_scalar){.f32 = (float)value};
}

static __attribute__((noinline)) void run_in_full(gemmsmith_type type, unsigned trans_a, unsigned trans_b,
                                                  int64_t m, int64_t n, int64_t k, double alpha,
                                                  const void *a, int64_t lda, const void *b, int64_t ldb,
                                                  double beta, void *c, int64_t ldc)
{
    const gs_scalar scalars[] = {scalar_of(type, alpha), scalar_of(type, beta)};
    const gemmsmith_problem problem = {.input_type = type,
                                       .output_type = type,
                                       .trans_a = (gemmsmith_op)trans_a,
                                       .trans_b = (gemmsmith_op)trans_b,
                                       .m = m,
                                       .n = n,
                                       .k = k,
                                       .batch = 1,
                                       .alpha = &scalars[0],
                                       .beta = &scalars[1],
                                       .a = {a, lda, 0},
                                       .b = {b, ldb, 0},
                                       .c = {c, ldc, 0},
                                       .d = {c, ldc, 0}};
    const int fault = first_fault(&problem);
    if (fault) {
        refuse(type, fault);
        return;
    }
    const uint32_t hash = hash_of(trans_a, trans_b, m, n, k);
    const bool is_new =
        gs_shortcut_fits(m, n, k) && (*slot_of(type, hash) ^ tag_of(hash)) >> ADDRESS_BITS != 0;
    gs_tile *shortcut = NULL;
    if (gemmsmith_private_blas_gemm(&problem, is_new ? &shortcut : NULL) != GEMMSMITH_SUCCESS) {
        fprintf(stderr, "gemmsmith: %s\n", gemmsmith_last_error());
        refuse(type, 0);
    } else if (is_new && (uintptr_t)shortcut >> ADDRESS_BITS == 0) {
        *slot_of(type, hash) = tag_of(hash) | (uintptr_t)shortcut;
    }
}

/* A column-major call. Its arguments stay apart, since a structure of them would be built in memory. */
INLINE void run(gemmsmith_type type, unsigned trans_a, unsigned trans_b, int64_t m, int64_t n, int64_t k,
                double alpha, const void *a, int64_t lda, const void *b, int64_t ldb, double beta, void *c,
                int64_t ldc)
{
    if (LIKELY(!((trans_a | trans_b) & BAD_TRANSPOSE) && gs_shortcut_fits(m, n, k) && ldc >= m &&
               lda >= (trans_a ? k : m) && ldb >= (trans_b ? n : k) && __builtin_islessgreater(alpha, 0))) {
        const uint32_t hash = hash_of(trans_a, trans_b, m, n, k);
        const uint64_t address =
            atomic_load_explicit(slot_of(type, hash), memory_order_acquire) ^ tag_of(hash);
        if (LIKELY((address - 1) >> ADDRESS_BITS == 0)) {
            gs_tile_args args;
            gs_shortcut_args(&args, type == GEMMSMITH_F64 ? sizeof(double) : sizeof(float), k, lda, trans_b,
                             ldb, ldc);
            if (type == GEMMSMITH_F64)
                args.alpha.f64 = alpha, args.beta.f64 = beta;
            else
                args.alpha.f32 = (float)alpha, args.beta.f32 = (float)beta;
            ((gs_tile *)address)(&args, a, b, c, m, n);
            return;
        }
    }
    run_in_full(type, trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

INLINE unsigned fortran_transpose(const char *letter)
{
    /* Stored so that any other letter's 0 comes out as BAD_TRANSPOSE. */
    enum { N = 0 ^ BAD_TRANSPOSE, T = 1 ^ BAD_TRANSPOSE };
    static const uint8_t codes[256] = {['N'] = N, ['n'] = N, ['T'] = T, ['t'] = T, ['C'] = T, ['c'] = T};
    return codes[(uint8_t)*letter] ^ BAD_TRANSPOSE;
}

INLINE unsigned cblas_transpose(gs_cblas_transpose code)
{
    if (code == GS_CBLAS_NO_TRANS || code == GS_CBLAS_CONJ_NO_TRANS)
        return 0;
    return code == GS_CBLAS_TRANS || code == GS_CBLAS_CONJ_TRANS ? 1 : BAD_TRANSPOSE;
}

/* A row-major call is the column-major one of the transposes, and its faults are numbered as that one's. */
INLINE void run_cblas(gemmsmith_type type, gs_cblas_order order, unsigned trans_a, unsigned trans_b, int m,
                      int n, int k, double alpha, const void *a, int lda, const void *b, int ldb, double beta,
                      void *c, int ldc)
{
    if (order == GS_CBLAS_COLUMN_MAJOR)
        run(type, trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
    else if (order == GS_CBLAS_ROW_MAJOR)
        run(type, trans_b, trans_a, n, m, k, alpha, b, ldb, a, lda, beta, c, ldc);
    else
        refuse(type, 0);
}

void sgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
            const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
            const float *beta, float *c, const int *ldc)
{
    run(GEMMSMITH_F32, fortran_transpose(trans_a), fortran_transpose(trans_b), *m, *n, *k, *alpha, a, *lda, b,
        *ldb, *beta, c, *ldc);
}

void dgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
            const double *alpha, const double *a, const int *lda, const double *b, const int *ldb,
            const double *beta, double *c, const int *ldc)
{
    run(GEMMSMITH_F64, fortran_transpose(trans_a), fortran_transpose(trans_b), *m, *n, *k, *alpha, a, *lda, b,
        *ldb, *beta, c, *ldc);
}

void cblas_sgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b, int m, int n,
                 int k, float alpha, const float *a, int lda, const float *b, int ldb, float beta, float *c,
                 int ldc)
{
    run_cblas(GEMMSMITH_F32, order, cblas_transpose(trans_a), cblas_transpose(trans_b), m, n, k, alpha, a,
              lda, b, ldb, beta, c, ldc);
}

void cblas_dgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b, int m, int n,
                 int k, double alpha, const double *a, int lda, const double *b, int ldb, double beta,
                 double *c, int ldc)
{
    run_cblas(GEMMSMITH_F64, order, cblas_transpose(trans_a), cblas_transpose(trans_b), m, n, k, alpha, a,
              lda, b, ldb, beta, c, ldc);
}
