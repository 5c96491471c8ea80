/* GEMM under its Fortran and CBLAS names. */
#include "library/blas/blas.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "library/host/shortcut.h"

#define INLINE static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(condition, true)
#define HAS_PRODUCT(alpha) __builtin_islessgreater(alpha, 0)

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

/* A thread's latest small call, checked and ready. Programs that make tiny calls mostly repeat one shape, and
 * comparing with it costs half as much as checking a shape and looking it up. */
typedef struct prepared {
    gs_tile *function;
    int letter_a, letter_b; /* at first what no char equals */
    int m, n, k, lda, ldb, ldc;
    gs_tile_args args;
} prepared;

static __thread prepared latest[] __attribute__((tls_model("initial-exec"))) = {
    [GEMMSMITH_F32] = {.letter_a = -1}, [GEMMSMITH_F64] = {.letter_a = -1}};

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

static __attribute__((noinline)) void run_in_full(const gemmsmith_problem *p)
{
    const int fault = first_fault(p);
    if (fault) {
        refuse(p->input_type, fault);
        return;
    }
    const uint32_t hash = hash_of(p->trans_a, p->trans_b, p->m, p->n, p->k);
    _Atomic uint64_t *const slot = slot_of(p->input_type, hash);
    const bool is_new = gs_shortcut_fits(p->m, p->n, p->k) && (*slot ^ tag_of(hash)) >> ADDRESS_BITS != 0;
    gs_tile *shortcut = NULL;
    if (gemmsmith_private_blas_gemm(p, is_new ? &shortcut : NULL) != GEMMSMITH_SUCCESS) {
        fprintf(stderr, "gemmsmith: %s\n", gemmsmith_last_error());
        refuse(p->input_type, 0);
    } else if (is_new && (uintptr_t)shortcut >> ADDRESS_BITS == 0) {
        *slot = tag_of(hash) | (uintptr_t)shortcut;
    }
}

INLINE unsigned transpose_of(char letter)
{
    /* Stored so that any other letter's 0 comes out as BAD_TRANSPOSE. */
    enum { N = 0 ^ BAD_TRANSPOSE, T = 1 ^ BAD_TRANSPOSE };
    static const uint8_t codes[256] = {['N'] = N, ['n'] = N, ['T'] = T, ['t'] = T, ['C'] = T, ['c'] = T};
    return codes[(uint8_t)letter] ^ BAD_TRANSPOSE;
}

INLINE char letter_of(gs_cblas_transpose code)
{
    static const char letters[] = {'N', 'T', 'C', 'N', '?'};
    return letters[gs_min((unsigned)code - GS_CBLAS_NO_TRANS, sizeof letters - 1)];
}

/* A macro, so that each argument is loaded only when its turn comes. */
#define IS_LATEST(p, trans_a, trans_b, rows, columns, depth, ld_a, ld_b, ld_c)                           \
    (LIKELY((rows) == (p)->m) && LIKELY((columns) == (p)->n) && (depth) == (p)->k &&                     \
     (uint8_t)(trans_a) == (p)->letter_a && (uint8_t)(trans_b) == (p)->letter_b && (ld_a) == (p)->lda && \
     (ld_b) == (p)->ldb && (ld_c) == (p)->ldc)

/* Makes the call this thread's latest. False for one that is bad, large or new. */
INLINE bool prepare(gemmsmith_type type, char letter_a, char letter_b, int m, int n, int k, int lda, int ldb,
                    int ldc)
{
    const unsigned trans_a = transpose_of(letter_a), trans_b = transpose_of(letter_b);
    if ((trans_a | trans_b) & BAD_TRANSPOSE || !gs_shortcut_fits(m, n, k) || ldc < m ||
        lda < (trans_a ? k : m) || ldb < (trans_b ? n : k))
        return false;
    const uint32_t hash = hash_of(trans_a, trans_b, m, n, k);
    const uint64_t address = atomic_load_explicit(slot_of(type, hash), memory_order_acquire) ^ tag_of(hash);
    if ((address - 1) >> ADDRESS_BITS != 0)
        return false;
    prepared *const p = &latest[type];
    p->function = (gs_tile *)address;
    p->letter_a = (uint8_t)letter_a, p->letter_b = (uint8_t)letter_b;
    p->m = m, p->n = n, p->k = k, p->lda = lda, p->ldb = ldb, p->ldc = ldc;
    gs_shortcut_args(&p->args, type == GEMMSMITH_F64 ? sizeof(double) : sizeof(float), k, lda, trans_b, ldb,
                     ldc);
    return true;
}

#define REAL float
#define TYPE GEMMSMITH_F32
#define SCALAR f32
#define NAME(prefix, suffix) prefix##s##suffix
#include "library/blas/gemm.h"

#define REAL double
#define TYPE GEMMSMITH_F64
#define SCALAR f64
#define NAME(prefix, suffix) prefix##d##suffix
#include "library/blas/gemm.h" // NOLINT(readability-duplicate-include)
