/* Random variants of the tiled and direct families, interpreted on random problems. */
#include "clients/common/element.h"
#include "generator/simt/builder.h"
#include "generator/variant.h"
#include "tests/harness.h"
#include "tests/simt/interpreter.h"

enum { A, B, C, D, OPERANDS };

typedef struct trial {
    gs_variant variant;
    gs_kernel kernel;
    gs_plan plan;
    gs_program program;
    gs_kernel_args args;
    int64_t k, ld[OPERANDS], stride[OPERANDS];
    gemmsmith_type types[OPERANDS];
    test_region regions[OPERANDS];
    bool trans_a, trans_b;
    double alpha, beta;
} trial;

static uint64_t seed = 1;

static int between(int64_t low, int64_t high)
{
    return (int)gs_random_between(&seed, low, high);
}

static void draw_choices(gs_variant *variant, bool is_tiled)
{
    int (*const values)[GS_MAX_ITEMS] = variant->values;
    values[GS_INSTRUCTION][0] = between(GS_ATOM_FMA, GS_ATOM_WIDE);
    for (int i = 0; i < 3; i++) {
        values[GS_MACRO_TILE][i] = (between(0, 3) ? 1 : 3) << between(0, 6);
        values[GS_LANES][i] = values[GS_INSTRUCTION][0] == GS_ATOM_FMA ? 1 << between(0, 3) : 0;
        values[GS_VECTOR_WIDTH][i] = between(0, 5) ? 0 : 1 << between(0, 3);
    }
    for (int i = 0; i < 4; i++)
        values[GS_WAVES][i] = between(0, 2) ? 1 : 2;
    values[GS_INSTRUCTION_SHAPE][GS_K] = values[GS_LANES][0] || between(0, 1) ? 0 : 4 << between(0, 2);
    values[GS_LOAD_BYTES][0] = between(0, 1) ? 16 : 1 << between(0, 3);
    values[GS_LOAD_BYTES][1] = between(0, 1) ? 16 : 1 << between(0, 3);
    values[GS_OFFSET_BITS][0] = 32 << between(0, 1);
    values[GS_LDS_OUTPUT][0] = between(0, 1);
    if (is_tiled) {
        values[GS_STAGES][0] = between(1, 4);
        values[GS_ASYNC][0] = between(0, 1);
        values[GS_PREFETCH_LOCAL][0] = between(0, 1);
        values[GS_LDS_ORDER][0] = between(0, 1) ? 0 : between(1, 2);
    }
}

static void draw_kernel(trial *test, const char *family, bool (*wanted)(const gs_plan *))
{
    static const gemmsmith_type types[] = {GEMMSMITH_F32, GEMMSMITH_F64, GEMMSMITH_F16, GEMMSMITH_BF16,
                                           GEMMSMITH_I8};
    const gs_arch *const arch = gs_arch_find(between(0, 3) ? "sm_90" : "sm_80");
    const bool is_tiled = strcmp(family, "tiled") == 0;
    gs_rejection rejection;
    do {
        test->variant =
            gs_variant_default(gs_family_find(family), types[between(0, 4)], (gs_layout)between(0, 4));
        draw_choices(&test->variant, is_tiled);
    } while (
        !gs_plan_derive(is_tiled ? GS_TILED : GS_DIRECT, &test->variant, arch, &test->plan, &rejection) ||
        !wanted(&test->plan));
    CU_ASSERT_TRUE(gs_variant_plan(&test->variant, arch, &test->kernel, &rejection));
    gs_build_program(&test->plan, &test->program);
}

static gs_divisor divisor_of(uint32_t value)
{
    const uint32_t shift = g_bit_storage(value - 1) - (value == 1);
    return (gs_divisor){value, (uint32_t)((((1ULL << shift) - value) << 32) / value + 1), shift};
}

static void draw_operand(trial *test, int which, int64_t rows, int64_t columns, int64_t vector,
                         int64_t copies)
{
    test->ld[which] = gs_ceil_div(rows + between(0, 2), vector) * vector;
    test->stride[which] = test->ld[which] * columns + between(0, 1) * vector;
    const int64_t count = (copies - 1) * test->stride[which] + (columns - 1) * test->ld[which] + rows;
    const size_t bytes = (size_t)count * gs_types[test->types[which]].bytes;
    test->regions[which] = (test_region){g_malloc(bytes), bytes};
    for (int64_t i = 0; i < count; i++)
        gs_number_store(test->types[which], test->regions[which].start, i, between(-2, 2));
}

static void draw_problem(trial *test)
{
    const gs_kernel *const kernel = &test->kernel;
    const gs_layout layout = kernel->layout == GS_LAYOUT_ANY ? (gs_layout)between(0, 3) : kernel->layout;
    test->trans_a = gs_layout_trans_a(layout);
    test->trans_b = gs_layout_trans_b(layout);
    const bool is_vector = between(0, 1), is_narrow = gs_types[kernel->type].bytes == 2 && between(0, 1);
    const int64_t vector_d = is_vector ? kernel->vector_d : 1;
    const int64_t unit_m = MAX(test->trans_a ? 1 : kernel->vector_a, vector_d);
    const int64_t unit_n = test->trans_b ? kernel->vector_b : 1;
    const int64_t unit_k = MAX(test->trans_a ? kernel->vector_a : 1, test->trans_b ? 1 : kernel->vector_b);
    const int64_t m = gs_ceil_div(between(1, 2 * kernel->tile_m + 1), unit_m) * unit_m;
    const int64_t n = gs_ceil_div(between(1, kernel->tile_n + 2), unit_n) * unit_n;
    const int64_t k = test->k = gs_ceil_div(between(1, 6 * kernel->tile_k), unit_k) * unit_k;
    const int64_t batch = between(1, kernel->tile_batch + 1), steps = gs_ceil_div(k, kernel->tile_k);
    const int64_t per_split = between(0, 2) ? steps : between(1, steps),
                  splits = gs_ceil_div(steps, per_split);
    const int64_t rows = gs_ceil_div(m, kernel->tile_m), columns = gs_ceil_div(n, kernel->tile_n);
    const gemmsmith_type compute = gs_types[kernel->type].compute;
    test->types[A] = test->types[B] = kernel->type;
    test->types[C] = test->types[D] = is_narrow ? kernel->type : compute;
    draw_operand(test, A, test->trans_a ? k : m, test->trans_a ? m : k, kernel->vector_a, batch);
    draw_operand(test, B, test->trans_b ? n : k, test->trans_b ? k : n, kernel->vector_b, batch);
    draw_operand(test, C, m, n, vector_d, batch);
    draw_operand(test, D, m, n, vector_d, batch * splits);
    test->alpha = between(0, 9) == 0 && splits == 1 ? 0 : between(1, 2);
    test->beta = -between(0, 1);
    test->args = (gs_kernel_args){
        .a = test->alpha == 0 ? 0 : (uintptr_t)test->regions[A].start,
        .b = test->alpha == 0 ? 0 : (uintptr_t)test->regions[B].start,
        .c = test->beta == 0 ? 0 : (uintptr_t)test->regions[C].start,
        .d = (uintptr_t)test->regions[D].start,
        .lda = test->ld[A],
        .ldb = test->ld[B],
        .ldc = test->ld[C],
        .ldd = test->ld[D],
        .stride_a = test->stride[A],
        .stride_b = test->stride[B],
        .stride_c = test->stride[C],
        .stride_d = test->stride[D],
        .stride_split = test->stride[D] * batch,
        .m = m,
        .n = n,
        .batch = batch,
        .k_steps = test->alpha == 0 ? 0 : steps,
        .k_last = k - (steps - 1) * kernel->tile_k,
        .steps_per_split = per_split,
        .flags = (test->trans_a ? GS_ARGS_TRANS_A : 0) | (test->trans_b ? GS_ARGS_TRANS_B : 0) |
                 (is_narrow ? GS_ARGS_NARROW_OUTPUT : 0) | (is_vector ? GS_ARGS_VECTOR_OUTPUT : 0),
        .work_items = rows * columns * splits * gs_ceil_div(batch, kernel->tile_batch),
        .tiles = divisor_of(rows * columns),
        .splits = divisor_of(splits),
        .band_tiles = divisor_of(2 * columns),
        .band_rows = divisor_of(2),
        .last_band_rows = divisor_of(2 - rows % 2),
        .last_band = (rows - 1) / 2,
    };
    gs_number_store(compute, test->args.alpha, 0, test->alpha);
    gs_number_store(compute, test->args.beta, 0, test->beta);
}

static double element(const trial *test, int which, int64_t matrix, int64_t row, int64_t column)
{
    const bool turned = (which == A && test->trans_a) || (which == B && test->trans_b);
    const int64_t index = turned ? column + row * test->ld[which] : row + column * test->ld[which];
    return gs_number_load(test->types[which], test->regions[which].start,
                          matrix * test->stride[which] + index);
}

static const char *compare(const trial *test)
{
    const gs_kernel_args *const args = &test->args;
    const int64_t depth = (int64_t)args->steps_per_split * test->kernel.tile_k;
    for (int64_t layer = 0; layer < (int64_t)args->batch * args->splits.value; layer++)
        for (int64_t i = 0; i < (int64_t)args->m * args->n; i++) {
            const int64_t row = i % args->m, column = i / args->m, matrix = layer % args->batch;
            const int64_t first = layer / args->batch * depth;
            double sum = 0;
            for (int64_t k = first; k < MIN(first + depth, test->k); k++)
                sum += element(test, A, matrix, row, k) * element(test, B, matrix, k, column);
            const double wanted = test->alpha * sum + test->beta * element(test, C, matrix, row, column);
            if (element(test, D, layer, row, column) != gs_number_round(test->types[D], wanted))
                return "a wrong result";
        }
    return NULL;
}

static const char *run(trial *test)
{
    draw_problem(test);
    const char *fault = interpret(&test->program, &test->kernel, &test->args, test->regions, OPERANDS);
    fault = fault != NULL ? fault : compare(test);
    for (int i = 0; i < OPERANDS; i++)
        g_free(test->regions[i].start);
    return fault;
}

static void check(const char *family, bool (*wanted)(const gs_plan *))
{
    const char *const rounds = g_getenv("GEMMSMITH_TEST_ROUNDS");
    for (int64_t i = rounds != NULL ? g_ascii_strtoll(rounds, NULL, 10) : 100; i > 0; i--) {
        trial test = {0};
        draw_kernel(&test, family, wanted);
        const char *const fault = run(&test);
        if (fault != NULL)
            printf("# %s: %s\n", test.kernel.name, fault);
        CU_ASSERT_PTR_NULL(fault);
        gs_program_clear(&test.program);
    }
}

static bool is_per_lane(const gs_plan *plan)
{
    return plan->atom.kind == GS_ATOM_FMA;
}

static bool is_matrix(const gs_plan *plan)
{
    return plan->atom.kind == GS_ATOM_MATRIX;
}

static bool is_async(const gs_plan *plan)
{
    return plan->async && is_matrix(plan) && plan->threads > plan->wave;
}

static void tiled_fma_kernels_are_right(void)
{
    check("tiled", is_per_lane);
}

static void tiled_matrix_kernels_are_right(void)
{
    check("tiled", is_matrix);
}

static void background_copies_are_right(void)
{
    check("tiled", is_async);
}

static void direct_fma_kernels_are_right(void)
{
    check("direct", is_per_lane);
}

static void direct_matrix_kernels_are_right(void)
{
    check("direct", is_matrix);
}

static void missing_instructions_are_noticed(void)
{
    const gs_op needed[] = {GS_OP_BARRIER, GS_OP_COPY_WAIT, GS_OP_MINIMUM, GS_OP_ATOM};
    for (size_t i = 0; i < GS_COUNT(needed); i++) {
        trial test = {0};
        draw_kernel(&test, "tiled", is_async);
        for (guint j = 0; j < test.program.instructions->len; j++) {
            gs_instruction *const instruction = &g_array_index(test.program.instructions, gs_instruction, j);
            if (instruction->op == needed[i])
                instruction->op = GS_OP_MOVE;
        }
        bool is_noticed = false;
        for (int round = 0; round < 10 && !is_noticed; round++)
            is_noticed = run(&test) != NULL;
        CU_ASSERT_TRUE(is_noticed);
        gs_program_clear(&test.program);
    }
}

TEST_MAIN(TEST(tiled_fma_kernels_are_right), TEST(tiled_matrix_kernels_are_right),
          TEST(background_copies_are_right), TEST(direct_fma_kernels_are_right),
          TEST(direct_matrix_kernels_are_right), TEST(missing_instructions_are_noticed))
