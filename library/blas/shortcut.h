/* The way of a small call: straight from the entry point to one kernel function.
 * Arguments stay apart throughout, since a structure of them would be built in memory. */
#ifndef GS_BLAS_SHORTCUT_H
#define GS_BLAS_SHORTCUT_H

#include <limits.h>
#include <stdatomic.h>

#include "library/host/matrices.h"
#include "library/host/shortcut.h"

#define LIKELY(condition) __builtin_expect(condition, true)
#define HIDDEN __attribute__((visibility("hidden")))

enum { SHORTCUT_TYPES = 4, BAD_TRANSPOSE = GEMMSMITH_OP_C + 1 };

/* Shortcuts by shape. A slot is one word, so it needs no lock: a function's address or 0, and above that the
 * bits of the shape's hash that the slot's index does not give. An empty slot's tag is no shape's. */
enum {
    SHAPE_BITS = 3 * GS_SHORTCUT_SIZE_BITS + 2,
    SLOT_BITS = 11,
    TAG_BITS = SHAPE_BITS - SLOT_BITS + 1,
    ADDRESS_BITS = 64 - TAG_BITS
};

extern HIDDEN _Atomic uint64_t gs_shortcuts[SHORTCUT_TYPES][1 << SLOT_BITS];

/* A thread's latest small call, checked and ready. Programs that make tiny calls mostly repeat one shape, and
 * comparing with it costs half as much as checking a shape and looking it up. */
typedef struct prepared {
    gs_tile *function;
    int letter_a, letter_b; /* at first what no char equals */
    int m, n, k, lda, ldb, ldc;
    gs_tile_args args;
    /* Under `gemmsmith run`, `function` counts the call and then runs `counted`. */
    gs_tile *counted;
    _Atomic uint64_t *counter;
} prepared;

extern HIDDEN __thread prepared gs_latest[SHORTCUT_TYPES] __attribute__((tls_model("initial-exec")));

extern HIDDEN atomic_bool gs_counts_calls;

/* Makes a newly prepared call count. Without room for its shape, it forgets the call and returns false. */
HIDDEN bool gs_count_latest(gemmsmith_type type);

GS_INLINE bool has_shortcuts(gemmsmith_type type)
{
    return type <= GEMMSMITH_F64 || gs_type_is_complex(type);
}

GS_INLINE int index_of(gemmsmith_type type)
{
    return 2 * gs_type_is_complex(type) + (gs_type_part(type) == GEMMSMITH_F64);
}

/* Unlike gs_types, this is known at compile time. */
GS_INLINE int64_t bytes_of(gemmsmith_type type)
{
    return (int64_t)(gs_type_part(type) == GEMMSMITH_F64 ? sizeof(double) : sizeof(float))
           << gs_type_is_complex(type);
}

/* An odd multiplier keeps shapes distinct. */
GS_INLINE uint32_t hash_of(bool trans_a, bool trans_b, int64_t m, int64_t n, int64_t k)
{
    uint32_t shape = trans_a * 2U + trans_b;
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(m - 1);
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(n - 1);
    shape = (shape << GS_SHORTCUT_SIZE_BITS) + (uint32_t)(k - 1);
    return shape * (0x278dde7U << (32 - SHAPE_BITS));
}

GS_INLINE _Atomic uint64_t *slot_of(gemmsmith_type type, uint32_t hash)
{
    return &gs_shortcuts[index_of(type)][hash >> (32 - SLOT_BITS)];
}

GS_INLINE uint64_t tag_of(uint32_t hash)
{
    return (uint64_t)(hash >> (32 - SHAPE_BITS) | 1U << (TAG_BITS - 1)) << ADDRESS_BITS;
}

GS_INLINE gemmsmith_op transpose_of(char letter)
{
    /* Stored so that any other letter's 0 comes out as BAD_TRANSPOSE. */
    enum { N = 0 ^ BAD_TRANSPOSE, T = 1 ^ BAD_TRANSPOSE, C = 2 ^ BAD_TRANSPOSE };
    static const uint8_t codes[256] = {['N'] = N, ['n'] = N, ['T'] = T, ['t'] = T, ['C'] = C, ['c'] = C};
    return (gemmsmith_op)(codes[(uint8_t)letter] ^ BAD_TRANSPOSE);
}

GS_INLINE bool has_product(gemmsmith_type type, const void *alpha)
{
    for (int part = 0; part <= gs_type_is_complex(type); part++)
        if (gs_type_part(type) == GEMMSMITH_F64 ? __builtin_islessgreater(((const double *)alpha)[part], 0)
                                                : __builtin_islessgreater(((const float *)alpha)[part], 0))
            return true;
    return false;
}

/* A macro, so that each argument is loaded only when its turn comes. */
#define IS_LATEST(type, trans_a, trans_b, rows, columns, depth, alpha, ld_a, ld_b, ld_c)                     \
    LIKELY(has_shortcuts(type) && LIKELY((rows) == LATEST(type).m) && LIKELY((columns) == LATEST(type).n) && \
           (depth) == LATEST(type).k && (uint8_t)(trans_a) == LATEST(type).letter_a &&                       \
           (uint8_t)(trans_b) == LATEST(type).letter_b && (ld_a) == LATEST(type).lda &&                      \
           (ld_b) == LATEST(type).ldb && (ld_c) == LATEST(type).ldc && has_product(type, alpha))
#define LATEST(type) gs_latest[index_of(type)]

/* Makes the call this thread's latest. False for one that is bad, large or new. */
GS_INLINE bool prepare(gemmsmith_type type, char letter_a, char letter_b, int64_t m, int64_t n, int64_t k,
                       const void *alpha, int64_t lda, int64_t ldb, int64_t ldc)
{
    const int op_a = transpose_of(letter_a), op_b = transpose_of(letter_b);
    if (!has_shortcuts(type) || !has_product(type, alpha) || op_a == BAD_TRANSPOSE || op_b == BAD_TRANSPOSE ||
        !gs_shortcut_fits(m, n, k) || ldc < m || lda < (op_a ? k : m) || ldb < (op_b ? n : k) ||
        (lda | ldb | ldc) > INT_MAX)
        return false;
    const uint32_t hash = hash_of(op_a, op_b, m, n, k);
    const uint64_t address = atomic_load_explicit(slot_of(type, hash), memory_order_acquire) ^ tag_of(hash);
    if ((address - 1) >> ADDRESS_BITS != 0)
        return false;
    prepared *const p = &LATEST(type);
    p->function = (gs_tile *)address;
    p->letter_a = (uint8_t)letter_a, p->letter_b = (uint8_t)letter_b;
    p->m = (int)m, p->n = (int)n, p->k = (int)k, p->lda = (int)lda, p->ldb = (int)ldb, p->ldc = (int)ldc;
    gs_shortcut_args(&p->args, bytes_of(type), k, lda, op_b, ldb, ldc);
    if (gs_type_is_complex(type))
        p->args.conjugates = gs_conjugates_of(op_a, op_b);
    return LIKELY(!atomic_load_explicit(&gs_counts_calls, memory_order_relaxed)) || gs_count_latest(type);
}

GS_INLINE void run_latest(gemmsmith_type type, const void *alpha, const void *a, const void *b,
                          const void *beta, void *c)
{
    prepared *const p = &LATEST(type);
    gs_scalar_set(&p->args.alpha, alpha, bytes_of(type));
    gs_scalar_set(&p->args.beta, beta, bytes_of(type));
    p->function(&p->args, a, b, c, p->m, p->n);
}

#endif
