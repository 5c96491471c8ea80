/* What libgemmsmith_blas.so exports. Programs use their own BLAS's headers. */
#ifndef GS_BLAS_H
#define GS_BLAS_H

#include "gemmsmith.h"

typedef enum gs_cblas_order { GS_CBLAS_ROW_MAJOR = 101, GS_CBLAS_COLUMN_MAJOR = 102 } gs_cblas_order;

typedef enum gs_cblas_transpose {
    GS_CBLAS_NO_TRANS = 111,
    GS_CBLAS_TRANS = 112,
    GS_CBLAS_CONJ_TRANS = 113,
    GS_CBLAS_CONJ_NO_TRANS = 114 /* OpenBLAS's addition */
} gs_cblas_transpose;

GEMMSMITH_API void sgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
                          const float *alpha, const float *a, const int *lda, const float *b, const int *ldb,
                          const float *beta, float *c, const int *ldc);
GEMMSMITH_API void dgemm_(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
                          const double *alpha, const double *a, const int *lda, const double *b,
                          const int *ldb, const double *beta, double *c, const int *ldc);
GEMMSMITH_API void cblas_sgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b,
                               int m, int n, int k, float alpha, const float *a, int lda, const float *b,
                               int ldb, float beta, float *c, int ldc);
GEMMSMITH_API void cblas_dgemm(gs_cblas_order order, gs_cblas_transpose trans_a, gs_cblas_transpose trans_b,
                               int m, int n, int k, double alpha, const double *a, int lda, const double *b,
                               int ldb, double beta, double *c, int ldc);

#endif
