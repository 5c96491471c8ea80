/* import, on small files in Tensile's formats. */
#include "tests/generator/session.h"

#define PROBLEM                                                                                        \
    "BenchmarkProblems:\n- - {OperationType: GEMM, DataType: d, TransposeA: True, TransposeB: False, " \
    "Batched: True}\n"

static bool holds(const char *path, const char *part)
{
    g_autofree char *text = session_read(path);
    return session_has(text, part);
}

static void a_config_gives_its_product_and_its_ranges(void)
{
    session_write("c.yaml",
                  PROBLEM "  - BenchmarkCommonParameters:\n    - DepthU: [4]\n    - EdgeType: [ShiftPtr]\n"
                          "    JoinParameters:\n    ForkParameters:\n    - DepthU: [8]\n"
                          "    - PrefetchLocalRead: [False]\n    - ThreadTile: [[4, 2], [2, 2]]\n"
                          "    BenchmarkFinalParameters:\n    - ProblemSizes:\n"
                          "      - Exact: [10, 20, 3, 40, 16, 12, 48, 0]\n"
                          "      - Range: [[2, 2, 4, 30], 0, [1], [8, 16]]\n");
    CU_ASSERT_FATAL(session_run("import c.yaml --out a", 0, "no counterpart:\n  EdgeType\n"));
    CU_ASSERT(
        holds("a/shapes.csv",
              "ldc\nd,,T,N,10,20,40,3,48,,12\nd,,T,N,2,2,8,1,,,\nd,,T,N,2,2,16,1,,,\nd,,T,N,4,4,8,1,,,\n"));
    CU_ASSERT(holds("a/shapes.csv", "10,10,16,1,,,\nd,,T,N,20,20,8,1,,,\n"));
    CU_ASSERT(holds("a/kernels.yaml",
                    "Layout: TN, MacroTile: [64, 32, 8], Waves: [2, 2, 1, 1], Lanes: [0, 8, 1]}"));
    CU_ASSERT(session_run("gen a/kernels.yaml --arch gfx906 --out a --no-generic", 0, "2 kernels built"));
    CU_ASSERT(session_run("bench --device cpu --shapes a/shapes.csv --verify", 0, "9 shapes"));
}

static void matrix_instructions_set_the_tile(void)
{
    session_write("m.yaml",
                  "ProblemType: {DataType: s}\nForkParameters:\n- KernelLanguage: [Assembly]\n- Groups:\n"
                  "  - - MatrixInstruction: [16, 16, 4, 1, 1, 4, 2, 2, 1]\n"
                  "    - {MatrixInstruction: [32, 32, 1, 2], WorkGroup: [64, 4, 1], ThreadTile: [1, 32]}\n");
    CU_ASSERT_FATAL(session_run("import m.yaml --out b", 0, "2 groups"));
    CU_ASSERT(holds("b/kernels.yaml", "Layout: NT, MacroTile: [128, 32, 16], Waves: [2, 1, 1, 1], "
                                      "Instruction: matrix, InstructionShape: [16, 16, 4]"));
    CU_ASSERT(holds(
        "b/kernels.yaml",
        "MacroTile: [64, 128, 16], Waves: [1, 4, 1, 1], Instruction: matrix, InstructionShape: [32, 32, 0]"));
    CU_ASSERT(holds("b/kernels.yaml", "Assembly: [0, 1]"));
}

static void an_instruction_that_flushes_subnormals_is_replaced(void)
{
    session_write("f.yaml",
                  "LibraryLogic: {ArchitectureName: gfx90a}\nProblemType: {DataType: h}\nForkParameters:\n"
                  "- MatrixInstruction: [[16, 16, 16, 1, 1, 2, 2, 2, 2]]\n");
    CU_ASSERT_FATAL(session_run("import f.yaml --out f", 0, "0 still break a rule"));
    g_autofree char *kernels = session_read("f/kernels.yaml");
    CU_ASSERT(session_has(kernels, "Instruction: wide"));
}

static void a_logic_file_gives_its_solutions_and_its_table(void)
{
    session_write("l.yaml",
                  "- {MinimumRequiredVersion: 4.7.2}\n- navi21\n- gfx1030\n- [Device 73a2]\n"
                  "- {DataType: 4, DestDataType: 0, TransposeA: false, TransposeB: false, Batched: true}\n"
                  "- - {WorkGroup: [16, 8, 2], ThreadTile: [4, 4], DepthU: 32, StaggerU: 32}\n"
                  "- [2, 3, 0, 1]\n- - - [64, 1, 2, 128]\n    - [0, 1.5]\n- null\n");
    CU_ASSERT_FATAL(session_run("import l.yaml --out c", 0, "StaggerU"));
    CU_ASSERT(holds("c/shapes.csv", "\nh,s,N,N,64,1,128,2,,,\n"));
    CU_ASSERT(holds("c/kernels.yaml", "MacroTile: [64, 32, 32], Waves: [2, 2, 2, 1], Lanes: [0, 4, 1]"));
}

static bool is_refused(const char *text, const char *message)
{
    session_write("bad.yaml", text);
    return session_run("import bad.yaml --out d", 2, message) && !g_file_test("d", G_FILE_TEST_EXISTS);
}

#define SIZES PROBLEM "  - BenchmarkFinalParameters:\n    - ProblemSizes:\n      - "

static void bad_files_are_refused_by_name(void)
{
    CU_ASSERT(is_refused("- 1\n", "neither a Tensile config nor"));
    CU_ASSERT(is_refused("ProblemType: {DataType: 4xi8}\n", "DataType=4xi8"));
    CU_ASSERT(is_refused(SIZES "Exact: [1, 2]\n", "bad.yaml:5: Exact: this problem type takes 4 sizes"));
    CU_ASSERT(is_refused(SIZES "Range: [[1, 0, 9], 0, [1], 0]\n", "must rise"));
    CU_ASSERT(is_refused(SIZES "Range: [[1], 3, [1], 0]\n", "'3' is not a whole number"));
    CU_ASSERT(is_refused(SIZES "Range: [[1, 99999], [1, 99999], [1], 0]\n", "more than 1000000 sizes"));
}

TEST_MAIN(TEST(a_config_gives_its_product_and_its_ranges), TEST(matrix_instructions_set_the_tile),
          TEST(an_instruction_that_flushes_subnormals_is_replaced),
          TEST(a_logic_file_gives_its_solutions_and_its_table), TEST(bad_files_are_refused_by_name))
