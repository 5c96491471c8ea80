/* The routines of one type. The including source defines REAL, TYPE, SCALAR and NAME, which this undefines.
 * Arguments stay apart throughout, since a structure of them would be built in memory. */

INLINE void NAME(run_latest_, )(int m, int n, REAL alpha, const void *a, const void *b, REAL beta, void *c)
{
    latest[TYPE].args.alpha.SCALAR = alpha;
    latest[TYPE].args.beta.SCALAR = beta;
    latest[TYPE].function(&latest[TYPE].args, a, b, c, m, n);
}

static __attribute__((noinline)) void NAME(run_other_, )(const char *trans_a, const char *trans_b,
                                                         const int *m, const int *n, const int *k,
                                                         const REAL *alpha, const REAL *a, const int *lda,
                                                         const REAL *b, const int *ldb, const REAL *beta,
                                                         REAL *c, const int *ldc)
{
    if (LIKELY(HAS_PRODUCT(*alpha) && prepare(TYPE, *trans_a, *trans_b, *m, *n, *k, *lda, *ldb, *ldc)))
        NAME(run_latest_, )(*m, *n, *alpha, a, b, *beta, c);
    else
        run_in_full(&(gemmsmith_problem){.input_type = TYPE,
                                         .output_type = TYPE,
                                         .trans_a = (gemmsmith_op)transpose_of(*trans_a),
                                         .trans_b = (gemmsmith_op)transpose_of(*trans_b),
                                         .m = *m,
                                         .n = *n,
                                         .k = *k,
                                         .batch = 1,
                                         .alpha = alpha,
                                         .beta = beta,
                                         .a = {a, *lda, 0},
                                         .b = {b, *ldb, 0},
                                         .c = {c, *ldc, 0},
                                         .d = {c, *ldc, 0}});
}

/* Without volatile, GCC loads every argument from the stack on entry, and saves six registers to hold them.
 */
void NAME(, gemm_)(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
                   const REAL *alpha, const REAL *volatile a, const int *volatile lda, const REAL *volatile b,
                   const int *volatile ldb, const REAL *volatile beta, REAL *volatile c,
                   const int *volatile ldc)
{
    const prepared *const p = &latest[TYPE];
    if (LIKELY(IS_LATEST(p, *trans_a, *trans_b, *m, *n, *k, *lda, *ldb, *ldc) && HAS_PRODUCT(*alpha)))
        NAME(run_latest_, )(p->m, p->n, *alpha, a, b, *beta, c);
    else
        NAME(run_other_, )(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

INLINE void NAME(run_column_major_, )(char trans_a, char trans_b, int m, int n, int k, REAL alpha,
                                      const REAL *a, int lda, const REAL *b, int ldb, REAL beta, REAL *c,
                                      int ldc)
{
    if (LIKELY(IS_LATEST(&latest[TYPE], trans_a, trans_b, m, n, k, lda, ldb, ldc) && HAS_PRODUCT(alpha)))
        NAME(run_latest_, )(m, n, alpha, a, b, beta, c);
    else
        NAME(run_other_, )(&(char){trans_a}, &(char){trans_b}, &(int){m}, &(int){n}, &(int){k},
                           &(REAL){alpha}, a, &(int){lda}, b, &(int){ldb}, &(REAL){beta}, c, &(int){ldc});
}

/* A row-major call is the column-major one of the transposes, and its faults are numbered as that one's. */
void NAME(cblas_, gemm)(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b, int m,
                        int n, int k, REAL alpha, const REAL *a, int lda, const REAL *b, int ldb, REAL beta,
                        REAL *c, int ldc)
{
    if (order == GS_CBLAS_COLUMN_MAJOR)
        NAME(run_column_major_, )(letter_of(trans_a), letter_of(trans_b), m, n, k, alpha, a, lda, b, ldb,
                                  beta, c, ldc);
    else if (order == GS_CBLAS_ROW_MAJOR)
        NAME(run_column_major_, )(letter_of(trans_b), letter_of(trans_a), n, m, k, alpha, b, ldb, a, lda,
                                  beta, c, ldc);
    else
        refuse(TYPE, 0);
}

#undef REAL
#undef TYPE
#undef SCALAR
#undef NAME
