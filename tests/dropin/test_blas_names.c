/* Every routine of the BLAS drop-in, under every name. Integers are passed as 64-bit ones, whose low halves
 * are the 32-bit ones. */
#include <complex.h>
#include <dlfcn.h>
#include <glib.h>
#include <stdio.h>

#include "clients/common/element.h"
#include "tests/harness.h"

enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102, FORTRAN = 0, NO_TRANS = 111 };
enum { LD = 9, STRIDE = LD * LD, MATRICES = 3, ELEMENTS = STRIDE * MATRICES };

typedef enum form { PLAIN, STRIDED, GROUPS } form;
typedef int64_t word;
typedef void routine();

typedef struct call {
    routine *function;
    form form;
    int order;
    bool is_wide;
    gemmsmith_type input, output;
    word trans_a, trans_b, m, n, k, lda, ldb, ldc, stride_c, batch;
} call;

typedef struct matrices {
    double complex values[ELEMENTS], stored[ELEMENTS];
} matrices;

static matrices a, b, c;
static char complaint[64];
static void *ours, *openblas;

void xerbla_(const char *title, const int *argument, size_t length);

void xerbla_(const char *title, const int *argument, size_t length)
{
    snprintf(complaint, sizeof complaint, "%.*s/%d/%d", (int)length, title, (int)length, *argument);
}

static double complex number(gemmsmith_type type, int real, int imaginary)
{
    return __builtin_complex((double)real, (double)(gs_type_is_complex(type) ? imaginary : 0));
}

static void fill(matrices *all, gemmsmith_type type, GRand *random)
{
    for (int i = 0; i < ELEMENTS; i++) {
        all->values[i] = number(type, g_rand_int_range(random, 0, 3), g_rand_int_range(random, -2, 3));
        gs_element_store(type, all->stored, i, all->values[i]);
    }
}

/* The second group holds all matrices but the first, and has half of its alpha. */
static void call_groups(const call *x, const void *alpha, const void *beta)
{
    const word values[][2] = {{x->m, x->m},     {x->n, x->n},     {x->k, x->k},     {x->lda, x->lda},
                              {x->ldb, x->ldb}, {x->ldc, x->ldc}, {1, x->batch - 1}};
    word sizes[GS_COUNT(values)][2];
    for (size_t i = 0; i < GS_COUNT(values); i++) {
        sizes[i][0] =
            x->is_wide ? values[i][0] : (word)((uint64_t)values[i][1] << 32 | (uint32_t)values[i][0]);
        sizes[i][1] = values[i][1];
    }
    void *at[3][MATRICES];
    for (int i = 0; i < MATRICES; i++)
        for (int j = 0; j < 3; j++)
            at[j][i] = (char *)(matrices *[]){&a, &b, &c}[j]->stored + i * STRIDE * gs_types[x->input].bytes;
    const char left = "NTC?"[x->trans_a], right = "ntc?"[x->trans_b];
    const int first = NO_TRANS + (int)x->trans_a, second = NO_TRANS + (int)x->trans_b;
#define ARRAYS sizes[0], sizes[1], sizes[2], alpha, at[0], sizes[3], at[1], sizes[4], beta, at[2], sizes[5]
    if (x->order == FORTRAN)
        x->function((char[]){left, left}, (char[]){right, right}, ARRAYS, &(word){2}, sizes[6]);
    else
        x->function(x->order, (int[]){first, first}, (int[]){second, second}, ARRAYS, (word)2, sizes[6]);
}

#define CALL_CBLAS(TYPE, alpha, beta)                                                                        \
    (x->form == PLAIN                                                                                        \
         ? ((void (*)(int, word, word, word, word, word, TYPE, void *, word, void *, word, TYPE, void *,     \
                      word))x->function)(x->order, NO_TRANS + x->trans_a, NO_TRANS + x->trans_b, x->m, x->n, \
                                         x->k, alpha, a.stored, x->lda, b.stored, x->ldb, beta, c.stored,    \
                                         x->ldc)                                                             \
         : ((void (*)(int, word, word, word, word, word, TYPE, void *, word, word, void *, word, word, TYPE, \
                      void *, word, word, word))x->function)(                                                \
               x->order, NO_TRANS + x->trans_a, NO_TRANS + x->trans_b, x->m, x->n, x->k, alpha, a.stored,    \
               x->lda, STRIDE, b.stored, x->ldb, STRIDE, beta, c.stored, x->ldc, x->stride_c, x->batch))

static double complex alpha_of(const call *x, int matrix)
{
    return x->form == GROUPS && matrix > 0 ? number(x->output, 1, 2) : number(x->output, 2, 4);
}

static void make(const call *x)
{
    double complex alpha[2], beta[2];
    for (int i = 0; i < 2; i++) {
        gs_element_store(x->output, alpha, i, alpha_of(x, i));
        gs_element_store(x->output, beta, i, number(x->output, -1, 1));
    }
    const char *const left = &"NTC?"[x->trans_a], *const right = &"ntc?"[x->trans_b];
    const word stride = STRIDE;
    *complaint = '\0';
    if (x->form == GROUPS)
        call_groups(x, alpha, beta);
    else if (x->order == FORTRAN && x->form == PLAIN)
        x->function(left, right, &x->m, &x->n, &x->k, alpha, a.stored, &x->lda, b.stored, &x->ldb, beta,
                    c.stored, &x->ldc);
    else if (x->order == FORTRAN)
        x->function(left, right, &x->m, &x->n, &x->k, alpha, a.stored, &x->lda, &stride, b.stored, &x->ldb,
                    &stride, beta, c.stored, &x->ldc, &x->stride_c, &x->batch);
    else if (x->output == GEMMSMITH_F32)
        CALL_CBLAS(float, 2, -1);
    else if (x->output == GEMMSMITH_F64)
        CALL_CBLAS(double, 2, -1);
    else
        CALL_CBLAS(void *, alpha, beta);
}

static double complex element(const call *x, const matrices *all, int matrix, word trans, word row,
                              word column)
{
    const bool is_across = (trans != 0) != (x->order == ROW_MAJOR);
    const double complex value =
        all->values[matrix * STRIDE + (is_across ? row * LD + column : row + column * LD)];
    return trans == 2 ? conj(value) : value;
}

static bool is_right(const call *x, GRand *random)
{
    static double complex expected[ELEMENTS];
    fill(&a, x->input, random);
    fill(&b, x->input, random);
    fill(&c, x->output, random);
    memcpy(expected, c.stored, sizeof expected);
    for (int matrix = 0; matrix < (x->form == PLAIN ? 1 : MATRICES); matrix++)
        for (int i = 0; i < x->m * x->n; i++) {
            const int row = i % (int)x->m, column = i / (int)x->m;
            const int at = matrix * STRIDE + (x->order == ROW_MAJOR ? row * LD + column : row + column * LD);
            double complex sum = 0;
            for (int step = 0; step < x->k; step++)
                sum += element(x, &a, matrix, x->trans_a, row, step) *
                       element(x, &b, matrix, x->trans_b, step, column);
            gs_element_store(x->output, expected, at,
                             alpha_of(x, matrix) * sum + number(x->output, -1, 1) * c.values[at]);
        }
    make(x);
    const bool is_single = gs_type_part(x->output) == GEMMSMITH_F32;
    for (size_t i = 0; i < sizeof expected / (is_single ? sizeof(float) : sizeof(double)); i++)
        if (is_single ? ((float *)expected)[i] != ((float *)c.stored)[i]
                      : ((double *)expected)[i] != ((double *)c.stored)[i])
            return false;
    return !*complaint;
}

static const struct {
    const char *stem;
    gemmsmith_type input, output;
    form last_form;
} stems[] = {{"sgemm", GEMMSMITH_F32, GEMMSMITH_F32, GROUPS},
             {"dgemm", GEMMSMITH_F64, GEMMSMITH_F64, GROUPS},
             {"cgemm", GEMMSMITH_C32, GEMMSMITH_C32, GROUPS},
             {"zgemm", GEMMSMITH_C64, GEMMSMITH_C64, GROUPS},
             {"sbgemm", GEMMSMITH_BF16, GEMMSMITH_F32, PLAIN},
             {"gemm_bf16bf16f32", GEMMSMITH_BF16, GEMMSMITH_F32, PLAIN},
             {"gemm_f16f16f32", GEMMSMITH_F16, GEMMSMITH_F32, PLAIN}};

static const char *const affixes[][2] = {
    {"", "_"},         {"cblas_", ""},  {"", "_64_"},         {"cblas_", "64_"},  {"", "_64"},
    {"cblas_", "_64"}, {"scipy_", "_"}, {"scipy_cblas_", ""}, {"scipy_", "_64_"}, {"scipy_cblas_", "64_"}};

/* Gives `check` a good call of each routine whose name has one of the first so many affixes. */
static void for_each_name(size_t affix_count, bool (*check)(call x, const char *name))
{
    ours = dlopen(g_getenv("GEMMSMITH_DROPIN"), RTLD_NOW);
    CU_ASSERT_FATAL(ours != NULL);
    for (size_t i = 0; i < GS_COUNT(stems) * affix_count; i++)
        for (form kind = PLAIN; kind <= stems[i / affix_count].last_form; kind++) {
            const size_t stem = i / affix_count;
            const char *const *const affix = affixes[i % affix_count];
            if (strstr(affix[0], "scipy") && (kind != PLAIN || stems[stem].last_form == PLAIN))
                continue;
            g_autofree char *name =
                g_strconcat(affix[0], stems[stem].stem,
                            (const char *[]){"", "_batch_strided", "_batch"}[kind], affix[1], NULL);
            const call x = {dlsym(ours, name),
                            kind,
                            strstr(name, "cblas") ? COLUMN_MAJOR : FORTRAN,
                            strstr(affix[1], "64"),
                            stems[stem].input,
                            stems[stem].output,
                            .m = 5,
                            .n = 4,
                            .k = 7,
                            LD,
                            LD,
                            LD,
                            STRIDE,
                            MATRICES};
            const bool passes = x.function && check(x, name);
            if (!passes)
                printf("# %s\n", name);
            CU_ASSERT(passes);
        }
}

/* Each call is made as a new shape, a known one and the latest. */
static bool multiplies(call x, const char *name)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(name));
    for (int i = 0; i < 2 * 9 * 3; i++) {
        x.trans_a = i / 3 % 3, x.trans_b = i / 9 % 3;
        x.order = x.order == FORTRAN ? FORTRAN : i / 27 ? ROW_MAJOR : COLUMN_MAJOR;
        if (!is_right(&x, random))
            return false;
    }
    return true;
}

static void every_name_multiplies(void)
{
    for_each_name(GS_COUNT(affixes), multiplies);
}

static bool reads_its_width(call x, const char *name)
{
    (void)name;
    x.k = 1, x.lda = 1LL << 32;
    make(&x);
    return x.is_wide ? !*complaint : g_str_has_suffix(complaint, "/8");
}

static void only_the_64_bit_names_read_64_bits(void)
{
    for_each_name(GS_COUNT(affixes), reads_its_width);
}

static bool checks_the_stride_of_one_matrix(call x, const char *name)
{
    (void)name;
    x.batch = 1, x.stride_c = x.ldc * x.n - 1;
    make(&x);
    return (*complaint != '\0') == (x.form == STRIDED);
}

static void a_short_stride_is_not_served_even_for_one_matrix(void)
{
    for_each_name(GS_COUNT(affixes), checks_the_stride_of_one_matrix);
}

static bool complains_like_openblas(call good, const char *name)
{
    routine *const theirs = dlsym(openblas, name);
    for (int i = 0; theirs && i < 2 * 11; i++) {
        call x = good;
        x.order = x.order == FORTRAN ? FORTRAN : i % 2 ? ROW_MAJOR : COLUMN_MAJOR;
        word *const fields[] = {&x.trans_a, &x.trans_b, &x.m, &x.n, &x.k, &x.lda, &x.ldb, &x.ldc};
        if (i / 2 < (int)GS_COUNT(fields))
            *fields[i / 2] = (word[]){3, 3, -1, -1, -1, 2, 2, 2}[i / 2];
        else
            x.m = x.n = x.k = 0, *fields[i / 2 - 3] = 0;
        make(&x);
        g_autofree char *first = g_strdup(complaint);
        x.function = theirs;
        make(&x);
        if (strcmp(first, complaint) != 0)
            return false;
    }
    return true;
}

/* It loads OpenBLAS, so it comes last. */
static void bad_calls_get_the_xerbla_call_of_the_replaced_library(void)
{
    if ((openblas = dlopen("libopenblas.so.0", RTLD_NOW)))
        for_each_name(2, complains_like_openblas);
    else
        test_skip("there is no OpenBLAS");
}

TEST_MAIN(TEST(every_name_multiplies), TEST(only_the_64_bit_names_read_64_bits),
          TEST(a_short_stride_is_not_served_even_for_one_matrix),
          TEST(bad_calls_get_the_xerbla_call_of_the_replaced_library))
