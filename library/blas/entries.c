/* GEMM under its Fortran and CBLAS names. */
#include "library/blas/answer.h"
#include "library/blas/shortcut.h"

/* NOLINTBEGIN(bugprone-macro-parentheses, readability-function-size) */

#define LIST(...) __VA_ARGS__

/* How CBLAS passes alpha and beta, and how their addresses are had. */
#define SCALAR_F32 float
#define SCALAR_F64 double
#define SCALAR_C32 const void *
#define SCALAR_C64 const void *
#define ADDRESS_F32(scalar) &(float){scalar}
#define ADDRESS_F64(scalar) &(double){scalar}
#define ADDRESS_C32(scalar) scalar
#define ADDRESS_C64(scalar) scalar

#define ROUTINE(name, INT, title, IN, OUT, is_cblas)                              \
    static gs_blas_routine routine = {GS_IMPORT(#name), title,    GEMMSMITH_##IN, \
                                      GEMMSMITH_##OUT,  is_cblas, sizeof(INT)}

/* A Fortran routine also gets the lengths of its two strings. */
#define HAND_ON_FORTRAN(answer, parameters, arguments)             \
    void (*const other)(LIST parameters, size_t, size_t) = answer; \
    if (other)                                                     \
    other(LIST arguments, 1, 1)

#define HAND_ON_CBLAS(answer, parameters, arguments) \
    void(*const other) parameters = answer;          \
    if (other)                                       \
    other arguments

#define FORTRAN_HEAD(INT) \
    const char *trans_a, const char *trans_b, const INT *m, const INT *n, const INT *k, const void *alpha
#define CBLAS_HEAD(INT, OUT) int order, int trans_a, int trans_b, INT m, INT n, INT k, SCALAR_##OUT alpha
#define PASS_HEAD trans_a, trans_b, m, n, k, alpha
#define FORTRAN_CALL GS_CBLAS_COLUMN_MAJOR, *trans_a, *trans_b, *m, *n, *k, alpha
#define CBLAS_CALL(OUT) order, gs_blas_letter(trans_a), gs_blas_letter(trans_b), m, n, k, ADDRESS_##OUT(alpha)

#define FORTRAN_PLAIN(INT, LATE)                                                                          \
    (FORTRAN_HEAD(INT), const void *LATE a, const INT *LATE lda, const void *LATE b, const INT *LATE ldb, \
     const void *LATE beta, void *LATE c, const INT *LATE ldc)
#define PASS_PLAIN PASS_HEAD, a, lda, b, ldb, beta, c, ldc

/* Without volatile, GCC loads every argument from the stack on entry, and saves six registers to hold them.
 */
#define FORTRAN_GEMM(name, INT, title, IN, OUT)                                                           \
    static __attribute__((noinline)) void other_##name FORTRAN_PLAIN(INT, )                               \
    {                                                                                                     \
        ROUTINE(name, INT, title, IN, OUT, false);                                                        \
        if (LIKELY(prepare(GEMMSMITH_##IN, *trans_a, *trans_b, *m, *n, *k, alpha, *lda, *ldb, *ldc)))     \
            return run_latest(GEMMSMITH_##IN, alpha, a, b, beta, c);                                      \
        HAND_ON_FORTRAN(                                                                                  \
            gs_blas_answer(                                                                               \
                &routine,                                                                                 \
                &(gs_blas_call){FORTRAN_CALL, {a, *lda, 0}, {b, *ldb, 0}, beta, {c, *ldc, 0}, 1, false}), \
            FORTRAN_PLAIN(INT, ), (PASS_PLAIN));                                                          \
    }                                                                                                     \
    GEMMSMITH_API void name FORTRAN_PLAIN(INT, );                                                         \
    void name FORTRAN_PLAIN(INT, volatile)                                                                \
    {                                                                                                     \
        if (IS_LATEST(GEMMSMITH_##IN, *trans_a, *trans_b, *m, *n, *k, alpha, *lda, *ldb, *ldc))           \
            run_latest(GEMMSMITH_##IN, alpha, a, b, beta, c);                                             \
        else                                                                                              \
            other_##name(PASS_PLAIN);                                                                     \
    }

#define CBLAS_PLAIN(INT, OUT)                                                                          \
    (CBLAS_HEAD(INT, OUT), const void *a, INT lda, const void *b, INT ldb, SCALAR_##OUT beta, void *c, \
     INT ldc)

/* Runs the call and returns if TEST, which is IS_LATEST or prepare, accepts it in its column-major form. */
#define TRY_SHORTCUT(TEST, IN, OUT)                                                            \
    if (order == GS_CBLAS_COLUMN_MAJOR &&                                                      \
        TEST(GEMMSMITH_##IN, gs_blas_letter(trans_a), gs_blas_letter(trans_b), m, n, k,        \
             ADDRESS_##OUT(alpha), lda, ldb, ldc))                                             \
        return run_latest(GEMMSMITH_##IN, ADDRESS_##OUT(alpha), a, b, ADDRESS_##OUT(beta), c); \
    if (order == GS_CBLAS_ROW_MAJOR &&                                                         \
        TEST(GEMMSMITH_##IN, gs_blas_letter(trans_b), gs_blas_letter(trans_a), n, m, k,        \
             ADDRESS_##OUT(alpha), ldb, lda, ldc))                                             \
    return run_latest(GEMMSMITH_##IN, ADDRESS_##OUT(alpha), b, a, ADDRESS_##OUT(beta), c)

#define CBLAS_GEMM(name, INT, title, IN, OUT)                                                                \
    static __attribute__((noinline)) void other_##name CBLAS_PLAIN(INT, OUT)                                 \
    {                                                                                                        \
        ROUTINE(name, INT, title, IN, OUT, true);                                                            \
        TRY_SHORTCUT(prepare, IN, OUT);                                                                      \
        HAND_ON_CBLAS(                                                                                       \
            gs_blas_answer(                                                                                  \
                &routine,                                                                                    \
                &(gs_blas_call){                                                                             \
                    CBLAS_CALL(OUT), {a, lda, 0}, {b, ldb, 0}, ADDRESS_##OUT(beta), {c, ldc, 0}, 1, false}), \
            CBLAS_PLAIN(INT, OUT), (order, PASS_PLAIN));                                                     \
    }                                                                                                        \
    GEMMSMITH_API void name CBLAS_PLAIN(INT, OUT);                                                           \
    void name CBLAS_PLAIN(INT, OUT)                                                                          \
    {                                                                                                        \
        TRY_SHORTCUT(IS_LATEST, IN, OUT);                                                                    \
        other_##name(order, PASS_PLAIN);                                                                     \
    }

/* A routine that has no shortcut. */
#define ENTRY(name, HAND_ON, parameters, arguments, description, answer) \
    GEMMSMITH_API void name parameters;                                  \
    void name parameters                                                 \
    {                                                                    \
        description;                                                     \
        HAND_ON(answer, parameters, arguments);                          \
    }

#define STRIDED(SIZE, BETA)                                                                             \
    const void *a, SIZE lda, SIZE stride_a, const void *b, SIZE ldb, SIZE stride_b, BETA beta, void *c, \
        SIZE ldc, SIZE stride_c, SIZE batch
#define PASS_STRIDED PASS_HEAD, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, batch

#define FORTRAN_STRIDED(name, INT, title, IN, OUT)                                                        \
    ENTRY(name, HAND_ON_FORTRAN, (FORTRAN_HEAD(INT), STRIDED(const INT *, const void *)), (PASS_STRIDED), \
          ROUTINE(name, INT, title, IN, OUT, false),                                                      \
          (gs_blas_answer(&routine, &(gs_blas_call){FORTRAN_CALL,                                         \
                                                    {a, *lda, *stride_a},                                 \
                                                    {b, *ldb, *stride_b},                                 \
                                                    beta,                                                 \
                                                    {c, *ldc, *stride_c},                                 \
                                                    *batch,                                               \
                                                    true})))

#define CBLAS_STRIDED(name, INT, title, IN, OUT)                                                          \
    ENTRY(name, HAND_ON_CBLAS, (CBLAS_HEAD(INT, OUT), STRIDED(INT, SCALAR_##OUT)), (order, PASS_STRIDED), \
          ROUTINE(name, INT, title, IN, OUT, true),                                                       \
          (gs_blas_answer(&routine, &(gs_blas_call){CBLAS_CALL(OUT),                                      \
                                                    {a, lda, stride_a},                                   \
                                                    {b, ldb, stride_b},                                   \
                                                    ADDRESS_##OUT(beta),                                  \
                                                    {c, ldc, stride_c},                                   \
                                                    batch,                                                \
                                                    true})))

#define GROUPS(TRANS, INT)                                                                                   \
    const TRANS *trans_a, const TRANS *trans_b, const INT *m, const INT *n, const INT *k, const void *alpha, \
        const void *const *a, const INT *lda, const void *const *b, const INT *ldb, const void *beta,        \
        void **c, const INT *ldc

#define FORTRAN_GROUPS(name, INT, title, IN, OUT)                                         \
    ENTRY(name, HAND_ON_FORTRAN, (GROUPS(char, INT), const INT *count, const INT *sizes), \
          (PASS_PLAIN, count, sizes), ROUTINE(name, INT, title, IN, OUT, false),          \
          (gs_blas_answer_groups(&routine,                                                \
                                 &(gs_blas_groups){GS_CBLAS_COLUMN_MAJOR, PASS_PLAIN, *count, sizes})))

#define CBLAS_GROUPS(name, INT, title, IN, OUT)                                            \
    ENTRY(name, HAND_ON_CBLAS, (int order, GROUPS(int, INT), INT count, const INT *sizes), \
          (order, PASS_PLAIN, count, sizes), ROUTINE(name, INT, title, IN, OUT, true),     \
          (gs_blas_answer_groups(&routine, &(gs_blas_groups){order, PASS_PLAIN, count, sizes})))

/* The names that Fortran and CBLAS routines have with 32-bit integers, and with 64-bit ones in OpenBLAS, in
 * MKL and in the reference BLAS. */
#define NAMES(FORM, stem, ...)                                                                           \
    FORTRAN_##FORM(stem##_, int32_t, __VA_ARGS__) FORTRAN_##FORM(stem##_64_, int64_t, __VA_ARGS__)       \
        FORTRAN_##FORM(stem##_64, int64_t, __VA_ARGS__) CBLAS_##FORM(cblas_##stem, int32_t, __VA_ARGS__) \
            CBLAS_##FORM(cblas_##stem##64_, int64_t, __VA_ARGS__)                                        \
                CBLAS_##FORM(cblas_##stem##_64, int64_t, __VA_ARGS__)

/* Those in the wheels of SciPy, and of NumPy 2. */
#define WHEEL_NAMES(stem, ...)                             \
    FORTRAN_GEMM(scipy_##stem##_, int32_t, __VA_ARGS__)    \
    FORTRAN_GEMM(scipy_##stem##_64_, int64_t, __VA_ARGS__) \
    CBLAS_GEMM(scipy_cblas_##stem, int32_t, __VA_ARGS__)   \
    CBLAS_GEMM(scipy_cblas_##stem##64_, int64_t, __VA_ARGS__)

#define ROUTINES(stem, title, TYPE)                          \
    NAMES(GEMM, stem, title " ", TYPE, TYPE)                 \
    WHEEL_NAMES(stem, title " ", TYPE, TYPE)                 \
    NAMES(GROUPS, stem##_batch, title "_BATCH ", TYPE, TYPE) \
    NAMES(STRIDED, stem##_batch_strided, title "_BATCH_STRIDED ", TYPE, TYPE)

/* clang-format off */
ROUTINES(sgemm, "SGEMM", F32)
ROUTINES(dgemm, "DGEMM", F64)
ROUTINES(cgemm, "CGEMM", C32)
ROUTINES(zgemm, "ZGEMM", C64)
NAMES(GEMM, sbgemm, "SBGEMM ", BF16, F32)
NAMES(GEMM, gemm_bf16bf16f32, "GEMM_BF16BF16F32 ", BF16, F32)
NAMES(GEMM, gemm_f16f16f32, "GEMM_F16F16F32 ", F16, F32)
/* clang-format on */

/* NOLINTEND(bugprone-macro-parentheses, readability-function-size) */
