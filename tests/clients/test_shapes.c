#include "clients/common/shape.h"
#include "tests/clients/support.h"

/* The shapes of a file as one line of text, or its error. */
static char *describe_file(const char *bytes, gssize length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) shapes = gs_shapes_read(scratch_file("shapes.csv", bytes, length), &error);
    if (!shapes)
        return g_strdup(error->message);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < shapes->len; i++) {
        g_autofree char *call = gs_shape_describe(&g_array_index(shapes, gs_shape, i));
        g_string_append_printf(text, "[%s|%s]", g_array_index(shapes, gs_shape, i).class_name, call);
    }
    return g_string_free(text, false);
}

static void expect(const char *file, const char *wanted)
{
    g_autofree char *text = describe_file(file, -1);
    ASSERT_CONTAINS(text, wanted);
    CU_ASSERT(*wanted != '[' || strlen(text) == strlen(wanted));
}

static void files_as_people_save_them(void)
{
    static const char *const files[] = {
        "class,transA,m,n,k\nbig,T,1,2,3\n",
        "class,transA,m,n,k\r\nbig,T,1,2,3",
        "class,transA,m,n,k\rbig,T,1,2,3\r",
        "\xef\xbb\xbf\"Class\",\"TRANS A\",M,N,K\n\"big\", t ,1,2,3,,\n",
        "sep=;\nclass;transA;m;n;k\n;;;;\nbig;T;1;2;3\n",
        "class\ttransA\tm\tn\tk\nbig\tT\t1.0\t2\t3E+00\n",
        "Sizes, as \"measured\"\n\nk,n,m,note,transA,set\n\n3,2,1,\"two\nlines\",TRUE,big\n# 4,5,6\n",
    };
    for (size_t i = 0; i < GS_COUNT(files); i++)
        expect(files[i], "[big|f32 TN 1x2x3]");
    gsize length;
    g_autofree char *wide = g_convert(files[0], -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    g_autofree char *text = describe_file(wide, (gssize)length);
    ASSERT_CONTAINS(text, "[big|f32 TN 1x2x3]");
    expect("class,m,n,k\ngro\xdf,1,2,3\n", "[gro\xef\xbf\xbd|f32 NN 1x2x3]");
    expect("50%\rrocblas-bench -f gemm -m 1 -n 2 -k 3\rrocblas-bench -f gemm -m 4 -n 5 -k 6\r\n",
           "[|f32 NN 1x2x3][|f32 NN 4x5x6]");
    expect("m,n,k\n1,2,3\nk,n,m\n1,2,3\n", "[|f32 NN 1x2x3][|f32 NN 3x2x1]");
    expect("class,m,n,k\n\"#1\",1,2,3\n#2,1,2,4\n'=x,1,2,5\n",
           "[#1|f32 NN 1x2x3][#2|f32 NN 1x2x4][=x|f32 NN 1x2x5]");
}

static void every_column_counts(void)
{
    expect("trans,m,n,k\nnT,1,2,3\n", "[|f32 NT 1x2x3]");
    expect("dtype,op(A),op(B),m,n,k,batches\nf64,T,C,1,2,3,4\n", "[|f64 TC 1x2x3 batch 4]");
    expect("m,n,k,a_t,b_t,Data type\n1,2,3,true,false,h\n", "[|f16 TN 1x2x3]");
    expect("type,output,transA,transB,m,n,k,batch,lda,ldb,ldc,stride_a,stride_b,stride_c,alpha,beta\n"
           "bf16_r,f32,C,T,2,3,4,5,6,7,8,0,-28,30,0.5,-1\n",
           "[|bf16 CT 2x3x4 batch 5 lda 6 stride_a 0 ldb 7 stride_b -28 ldc 8 stride_c 30 alpha 0.5 beta -1 "
           "to f32]");
}

static void only_a_log_merges_equal_rows(void)
{
    expect("m,n,k\n1,2,3\n1,2,3\n", "[|f32 NN 1x2x3][|f32 NN 1x2x3]");
    expect("m,n,k,fate\n1,2,3,served\n12,3,4,served\n1,2,3,served\n1,23,4,served\n",
           "[|f32 NN 1x2x3][|f32 NN 12x3x4][|f32 NN 1x23x4]");
}

static void ranges_multiply_out(void)
{
    expect("m,n,k\n2:7:2,1,3:13:x2\n",
           "[|f32 NN 2x1x3][|f32 NN 2x1x6][|f32 NN 2x1x12][|f32 NN 4x1x3][|f32 NN 4x1x6]"
           "[|f32 NN 4x1x12][|f32 NN 6x1x3][|f32 NN 6x1x6][|f32 NN 6x1x12]");
    expect("m,n,k,batch\n1,1,1,1:2\n", "[|f32 NN 1x1x1][|f32 NN 1x1x1 batch 2]");
}

static void bad_files_name_the_line_and_cause(void)
{
    static const char *const cases[][2] = {
        {"", "no header line"},
        {"1,2,3\n", "no header line"},
        {"m,n,k\n", "no shapes"},
        {"m,n,k\n1,2,3\n\n1,-2,3\n", "shapes.csv:4: n is '-2'"},
        {"m,n,k\n1,2,3.5\n", ":2: k is '3.5'"},
        {"m;n;k\n1;2;4.000\n", "k is '4.000'"},
        {"m,n,k\n1,2\n", "k has no value"},
        {"m,n,k\n1,024,2,3\n", "4 cells"},
        {"m,n,k\n1,2,3\n#DIV/0!,2,3\n", ":3: m is '#DIV/0!'"},
        {"m;n;k\n1;2;3\n#WERT!;2;3\n", ":3: m is '#WERT!'"},
        {"m,n,k\n1,2,3\n#N/A,2,3\n", ":3: m is '#N/A'"},
        {"m,n,k\n1,2,nan\n", "k is 'nan'"},
        {"m,n,k\n1,2,\"3\n", "quotation mark"},
        {"m,n,k,M\n1,2,3,4\n", "twice"},
        {"m,n,k\n8:4,1,1\n", "rising range"},
        {"m,n,k\n1:4:0,1,1\n", "rising range"},
        {"m,n,k\n0:4:x2,1,1\n", "rising range"},
        {"m,n,k\n1:1000,1:1000,1:1000\n", "more than 1000000 shapes"},
        {"m,n,k\n1e9,1e9,1\n", "2^40 elements"},
        {"m,n,k,lda\n4,4,4,3\n", "lda is 3"},
        {"m,n,k,batch,stride_c\n4,4,4,2,0\n", "stride_c is 0"},
        {"m,n,k,transA\n1,2,3,X\n", "N, T or C"},
        {"class,m,n,k\na,1,2,3\nb,1,2,3\nTotal,2,4,6\n", ":4: the row 'Total'"},
        {"id,name,m,n,k\n1,a,1,2,3\n,GRAND TOTAL:,1,2,3\n", "'GRAND TOTAL:'"},
        {"m,n,k,type\n1,2,3,q\n", "type is 'q'"},
        {"m;n;k;beta\n1;2;3;0,5\n", "decimal point"},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++)
        expect(cases[i][0], cases[i][1]);
    g_autofree char *text = describe_file("PK\3\4\0\0", 6);
    ASSERT_CONTAINS(text, "is not text");
}

static void expect_repeated(const char *head, const char *row, int count, const char *wanted)
{
    g_autoptr(GString) file = g_string_new(head);
    for (int i = 0; i < count; i++)
        g_string_append_printf(file, row, i);
    expect(file->str, wanted);
}

/* The line in a message shows that nothing past it was stored. */
static void only_shapes_count_towards_the_limits(void)
{
    expect_repeated("m,n,k\n", "%d,2,3\n", GS_MAX_SHAPES + 1, ":1: there are more than 1000000 shapes");
    expect_repeated("m,n,k\n1,2,3\n", ",,\r\n#%d\n", GS_MAX_SHAPES + 1, "[|f32 NN 1x2x3]");
    expect_repeated("m,n,k,fate\n", "1,2,3,\n", GS_MAX_SHAPES + 1, "[|f32 NN 1x2x3]");
    expect_repeated("m,n,k,fate\n", "%d,2,3,\n", 200000, ":100002: the log has more than 100000 different");
    expect_repeated("", "rocblas-bench -f gemm -m %d -n 2 -k 3\n", 200000, ":100001: the log has more");
}

static void types_fill_in_and_filter(void)
{
    g_autoptr(GArray) shapes =
        gs_shapes_read(scratch_file("t.csv", "m,n,k,type\n1,1,1\n2,2,2,d\n3,3,3,h\n", -1), NULL);
    g_autoptr(GArray) own = gs_shapes_with_types(shapes, NULL, NULL);
    CU_ASSERT_FATAL(own->len == 3);
    CU_ASSERT(g_array_index(own, gs_shape, 0).type == GEMMSMITH_F32 &&
              g_array_index(own, gs_shape, 2).type == GEMMSMITH_F16);
    g_autoptr(GArray) listed = gs_shapes_with_types(shapes, "S, f64", NULL);
    CU_ASSERT_FATAL(listed->len == 3);
    CU_ASSERT(g_array_index(listed, gs_shape, 1).m == 1 &&
              g_array_index(listed, gs_shape, 1).type == GEMMSMITH_F64);
    CU_ASSERT_PTR_NULL(gs_shapes_with_types(shapes, "s,,d", NULL));
}

static void unseen_shapes_are_spread_evenly_near_their_rows(void)
{
    g_autoptr(GArray) rows =
        gs_shapes_read(scratch_file("u.csv", "class,m,n,k\nlarge,512,1001,64\nodd,512,1,64\n", -1), NULL);
    g_autoptr(GArray) drawn = gs_shapes_unseen(rows, 400, 7);
    int large = 0, smaller = 0, unaligned = 0, transposed = 0, accumulating = 0;
    for (guint i = 0; i < drawn->len; i++) {
        const gs_shape *const shape = &g_array_index(drawn, gs_shape, i);
        const bool is_large = strcmp(shape->class_name, "large") == 0;
        CU_ASSERT(shape->m >= 256 && shape->m <= 1024 && shape->n >= 1);
        CU_ASSERT(!is_large || (shape->m % 8 == 0 && shape->k % 8 == 0));
        large += is_large;
        smaller += shape->m < 512;
        unaligned += shape->m % 8 != 0;
        transposed += shape->trans_a == GEMMSMITH_OP_T && shape->trans_b == GEMMSMITH_OP_N;
        accumulating += shape->beta[0] == 1;
    }
    CU_ASSERT_EQUAL(large, 200);
    CU_ASSERT(ABS(smaller - 200) < 35 && ABS(accumulating - 200) < 35 && ABS(transposed - 100) < 30 &&
              unaligned > 150);
    g_autoptr(GArray) again = gs_shapes_unseen(rows, 400, 7);
    g_autoptr(GArray) other = gs_shapes_unseen(rows, 400, 8);
    CU_ASSERT_EQUAL(g_array_index(again, gs_shape, 9).n, g_array_index(drawn, gs_shape, 9).n);
    CU_ASSERT_NOT_EQUAL(g_array_index(other, gs_shape, 9).n, g_array_index(drawn, gs_shape, 9).n);
}

TEST_MAIN(TEST(files_as_people_save_them), TEST(every_column_counts), TEST(only_a_log_merges_equal_rows),
          TEST(ranges_multiply_out), TEST(bad_files_name_the_line_and_cause),
          TEST(only_shapes_count_towards_the_limits), TEST(types_fill_in_and_filter),
          TEST(unseen_shapes_are_spread_evenly_near_their_rows))
