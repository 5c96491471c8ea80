/* Random variants of the tiled and direct families, interpreted on random problems. */
#include <complex.h>
#include <math.h>

#include "clients/common/element.h"
#include "generator/simt/builder.h"
#include "generator/variant.h"
#include "tests/harness.h"
#include "tests/simt/interpreter.h"

enum { A, B, C, D, BIAS, SCALARS, OPERANDS, ARRAYS = OPERANDS, REGIONS = ARRAYS + 4 };

typedef struct trial {
    gs_variant variant;
    gs_kernel kernel;
    gs_plan plan;
    gs_program program;
    gs_kernel_args args;
    int64_t k, ld[OPERANDS], stride[OPERANDS];
    gemmsmith_type types[OPERANDS];
    test_region regions[REGIONS];
    bool trans_a, trans_b, has_arrays;
    double complex alpha, beta;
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
    const gemmsmith_type type = (gemmsmith_type)between(0, GS_INPUT_TYPE_COUNT - 1);
    const gs_arch *const arch = gs_arch_find(between(0, 3) ? "sm_90" : "sm_80");
    const bool is_tiled = strcmp(family, "tiled") == 0;
    gs_rejection rejection;
    do {
        test->variant = gs_variant_default(gs_family_find(family), between(0, 999) ? type : GEMMSMITH_F64,
                                           (gs_layout)between(0, 4));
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
    test->ld[which] = gs_round_up(rows + between(0, 2), vector);
    /* An odd stride misaligns some pointers of an array. */
    test->stride[which] =
        test->ld[which] * columns +
        between(0, 1) * (test->has_arrays && (which >= C || test->kernel.tile_batch == 1) ? 1 : vector);
    const int64_t count = (copies - 1) * test->stride[which] + (columns - 1) * test->ld[which] + rows;
    const size_t bytes = (size_t)count * gs_types[test->types[which]].bytes;
    test->regions[which] = (test_region){g_malloc(bytes), bytes};
    for (int64_t i = 0; i < count * test->plan.parts; i++)
        gs_number_store(gs_type_part(test->types[which]), test->regions[which].start, i, between(-2, 2));
}

static double complex draw_scalar(const trial *test, bool is_zero, gs_u64 *field)
{
    const double complex value = is_zero ? 0
                                 : test->plan.parts == 1
                                     ? between(1, 2)
                                     : (double)between(0, 1) + 2 * I * (double)between(-1, 1);
    gs_element_store(test->types[SCALARS], field, 0, value);
    return value;
}

/* Arrays list the matrices backwards. */
static char *matrix_at(const trial *test, int which, int64_t matrix)
{
    const int64_t place = test->has_arrays ? test->args.batch - 1 - matrix : matrix;
    return test->regions[which].start + place * test->stride[which] * gs_types[test->types[which]].bytes;
}

static void use_arrays(trial *test)
{
    gs_kernel_args *const args = &test->args;
    gs_u64 *const arrays[] = {&args->array_a, &args->array_b, &args->array_c, &args->array_d};
    for (int which = args->k_steps ? A : C; which <= D; which++) {
        char **const pointers = g_new(char *, args->batch);
        for (uint32_t i = 0; i < args->batch; i++)
            pointers[i] = matrix_at(test, which, i);
        test->regions[ARRAYS + which] = (test_region){(char *)pointers, args->batch * sizeof *pointers};
        *arrays[which] = (uintptr_t)pointers;
    }
    args->a = args->b = args->c = args->d = 0;
    args->stride_a = args->stride_b = args->stride_c = args->stride_d = 0;
    args->flags |= GS_ARGS_POINTER_BATCH;
    if (test->kernel.tile_batch == 1)
        args->flags |= test->kernel.vector_a * test->kernel.vector_b > 1
                           ? GS_ARGS_SKIP_UNALIGNED
                           : between(0, 1) * GS_ARGS_SKIP_ALIGNED;
}

static void move_scalars_to_device(trial *test)
{
    gs_kernel_args *const args = &test->args;
    const size_t bytes = sizeof args->alpha + sizeof args->beta;
    test->regions[SCALARS] =
        (test_region){g_memdup2((char *)args + offsetof(gs_kernel_args, alpha), bytes), bytes};
    args->alpha[0] = args->k_steps ? (uintptr_t)test->regions[SCALARS].start : 0;
    args->beta[0] = (uintptr_t)test->regions[SCALARS].start + sizeof args->alpha;
    args->alpha[1] = args->beta[1] = 0;
    args->flags |= GS_ARGS_DEVICE_SCALARS;
}

static void draw_forms(trial *test)
{
    gs_kernel_args *const args = &test->args;
    const bool has_device_scalars = between(0, 2) == 0;
    test->alpha =
        draw_scalar(test, args->k_steps == 0 || (has_device_scalars && between(0, 2) == 0), args->alpha);
    test->beta = draw_scalar(test, between(0, 1), args->beta);
    if (test->alpha == 0 && has_device_scalars && test->types[A] != GEMMSMITH_I8)
        gs_number_store(gs_type_part(test->types[A]), test->regions[A].start, 0, NAN);
    if (test->beta == 0)
        args->c = 0;
    if (has_device_scalars)
        move_scalars_to_device(test);
    if (test->has_arrays)
        use_arrays(test);
    if (test->plan.parts == 2) {
        args->flags |= between(0, 1) * GS_ARGS_CONJUGATE_A;
        args->flags |= between(0, 1) * GS_ARGS_CONJUGATE_B;
    } else if (test->types[A] != GEMMSMITH_I8) {
        draw_operand(test, BIAS, args->m, 1, 1, 1);
        args->bias = (uintptr_t)test->regions[BIAS].start;
        args->flags |= between(0, 1) * GS_ARGS_BIAS;
        args->flags |= (uint32_t[]){0, GS_ARGS_RELU, GS_ARGS_GELU}[between(0, 2)];
    }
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
    const int64_t m = gs_round_up(between(1, 2 * kernel->tile_m + 1), unit_m);
    const int64_t n = gs_round_up(between(1, kernel->tile_n + 2), unit_n);
    const int64_t k = test->k = gs_round_up(between(1, 6 * kernel->tile_k), unit_k);
    const int64_t batch = between(1, kernel->tile_batch + 1), steps = gs_ceil_div(k, kernel->tile_k);
    const int64_t per_split = between(0, 2) ? steps : between(1, steps),
                  splits = gs_ceil_div(steps, per_split);
    const int64_t rows = gs_ceil_div(m, kernel->tile_m), columns = gs_ceil_div(n, kernel->tile_n);
    const gemmsmith_type compute = gs_types[kernel->type].compute;
    test->types[A] = test->types[B] = kernel->type;
    test->types[C] = test->types[D] = test->types[BIAS] = is_narrow ? kernel->type : compute;
    test->types[SCALARS] = compute;
    test->has_arrays = splits == 1 && between(0, 1);
    draw_operand(test, A, test->trans_a ? k : m, test->trans_a ? m : k, kernel->vector_a, batch);
    draw_operand(test, B, test->trans_b ? n : k, test->trans_b ? k : n, kernel->vector_b, batch);
    draw_operand(test, C, m, n, vector_d, batch);
    draw_operand(test, D, m, n, vector_d, batch * splits);
    const bool is_empty = between(0, 9) == 0 && splits == 1;
    test->args = (gs_kernel_args){
        .a = is_empty ? 0 : (uintptr_t)test->regions[A].start,
        .b = is_empty ? 0 : (uintptr_t)test->regions[B].start,
        .c = (uintptr_t)test->regions[C].start,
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
        .k_steps = is_empty ? 0 : steps,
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
    draw_forms(test);
}

static double complex element(const trial *test, int which, int64_t matrix, int64_t row, int64_t column)
{
    const bool turned = (which == A && test->trans_a) || (which == B && test->trans_b);
    const int64_t index = turned ? column + row * test->ld[which] : row + column * test->ld[which];
    const char *const start = which == BIAS ? test->regions[BIAS].start : matrix_at(test, which, matrix);
    const double complex value = gs_element_load(test->types[which], start, index);
    return which <= B && test->args.flags & (which == A ? GS_ARGS_CONJUGATE_A : GS_ARGS_CONJUGATE_B)
               ? conj(value)
               : value;
}

static bool is_skipped(const trial *test, int64_t matrix)
{
    const uintptr_t both = (uintptr_t)matrix_at(test, A, matrix) | (uintptr_t)matrix_at(test, B, matrix);
    return test->args.k_steps &&
           test->args.flags & (both % GS_POINTER_ALIGNMENT ? GS_ARGS_SKIP_UNALIGNED : GS_ARGS_SKIP_ALIGNED);
}

/* `x` is what the activation gets. */
static bool is_right(const trial *test, double complex x, double complex found)
{
    const double real = creal(x);
    if (test->args.flags & GS_ARGS_GELU) {
        const double wanted = real / 2 * (1 + tanh(sqrt(2 / M_PI) * (real + 0.044715 * pow(real, 3))));
        return fabs(creal(found) - wanted) <= ldexp(fabs(real), 2 - gs_formats[test->types[D]].digits);
    }
    if (test->args.flags & GS_ARGS_RELU && real < 0)
        return found == 0;
    return found == gs_number_round(gs_type_part(test->types[D]), real) + I * cimag(x);
}

/* `before` is the trial with a copy of D from before the kernel ran. */
static const char *compare(const trial *test, const trial *before)
{
    const gs_kernel_args *const args = &test->args;
    const int64_t depth = (int64_t)args->steps_per_split * test->kernel.tile_k;
    for (int64_t layer = 0; layer < (int64_t)args->batch * args->splits.value; layer++)
        for (int64_t i = 0; i < (int64_t)args->m * args->n; i++) {
            const int64_t row = i % args->m, column = i / args->m, matrix = layer % args->batch;
            const int64_t first = layer / args->batch * depth;
            const double complex found = element(test, D, layer, row, column);
            double complex sum = 0;
            for (int64_t k = first; test->alpha != 0 && k < MIN(first + depth, test->k); k++)
                sum += element(test, A, matrix, row, k) * element(test, B, matrix, k, column);
            const double complex x = test->alpha * sum + test->beta * element(test, C, matrix, row, column) +
                                     (args->flags & GS_ARGS_BIAS ? element(test, BIAS, 0, row, 0) : 0);
            if (is_skipped(test, matrix) ? found != element(before, D, layer, row, column)
                                         : !is_right(test, x, found))
                return "a wrong result";
        }
    return NULL;
}

static const char *run(trial *test)
{
    draw_problem(test);
    trial before = *test;
    g_autofree char *copy = before.regions[D].start =
        g_memdup2(test->regions[D].start, test->regions[D].bytes);
    const char *fault = interpret(&test->program, &test->kernel, &test->args, test->regions, REGIONS);
    fault = fault != NULL ? fault : compare(test, &before);
    for (int i = 0; i < REGIONS; i++)
        g_free(test->regions[i].start);
    memset(test->regions, 0, sizeof test->regions);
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
            printf("# %s, flags %#x: %s\n", test.kernel.name, test.args.flags, fault);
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
