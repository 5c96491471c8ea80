/* A BLAS call is served, or else given to the BLAS behind this library. So a bad call gets that library's own
 * xerbla call, and its private extensions keep working. */
#ifndef GS_BLAS_ANSWER_H
#define GS_BLAS_ANSWER_H

#include "library/dropin/seam.h"

enum { GS_CBLAS_ROW_MAJOR = 101, GS_CBLAS_COLUMN_MAJOR = 102, GS_CBLAS_NO_TRANS = 111 };

typedef struct gs_blas_routine {
    gs_import replaced;
    const char *title; /* as xerbla gets it */
    gemmsmith_type input_type, output_type;
    bool is_cblas;
    uint32_t integer_bytes;
} gs_blas_routine;

/* Transposes are letters. */
typedef struct gs_blas_call {
    int order;
    char trans_a, trans_b;
    int64_t m, n, k;
    const void *alpha;
    gemmsmith_input a, b;
    const void *beta;
    gemmsmith_output c;
    int64_t batch;
    bool has_strides;
} gs_blas_call;

/* Each array has an item for each group, except that a, b and c have one for each matrix. */
typedef struct gs_blas_groups {
    int order;
    const void *trans_a, *trans_b, *m, *n, *k, *alpha;
    const void *const *a;
    const void *lda;
    const void *const *b;
    const void *ldb, *beta;
    void **c;
    const void *ldc;
    int64_t count;
    const void *sizes;
} gs_blas_groups;

/* Both return the function that is to take the call instead, or null. */
void *gs_blas_answer(gs_blas_routine *routine, const gs_blas_call *call);
void *gs_blas_answer_groups(gs_blas_routine *routine, const gs_blas_groups *groups);

GS_INLINE char gs_blas_letter(int transpose)
{
    static const char letters[] = {'N', 'T', 'C', '?'};
    return letters[gs_min((unsigned)transpose - GS_CBLAS_NO_TRANS, sizeof letters - 1)];
}

#endif
