#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "clients/common/element.h"
#include "tests/cases/cases.h"
#include "tests/cases/device.h"

typedef double element_rule(gs_operand operand, int64_t index);

static gs_buffer buffers[GS_OPERAND_COUNT];

/* The operand ends `gap` elements before its buffer does, where the CPU has an unmapped page. */
static char *place(const gs_shape *shape, gs_operand operand, element_rule *rule, int64_t gap)
{
    const int64_t span = gs_shape_extent(shape, operand).span;
    const gemmsmith_type type = gs_shape_type(shape, operand);
    const size_t bytes = (size_t)span * gs_types[type].bytes,
                 room = bytes + (size_t)gap * gs_types[type].bytes;
    g_autofree void *host = g_malloc(bytes + 1);
    for (int64_t i = 0; i < span; i++)
        gs_number_store(type, host, i, rule(operand, i));
    CU_ASSERT_FATAL(gs_buffer_reserve(&buffers[operand], target, room, NULL));
    char *const start = buffers[operand].data + buffers[operand].bytes - room;
    CU_ASSERT(gs_target_upload(target, start, host, bytes, NULL));
    return start;
}

/* Returns all that C spans, padding included, widened to double. */
static double *multiply_placed(const gs_shape *shape, const void *a, const void *b, void *c)
{
    gs_scalars scalars;
    const gemmsmith_problem problem = gs_shape_problem(shape, a, b, c, &scalars);
    CU_ASSERT_EQUAL(gemmsmith_gemm(target->handle, &problem), GEMMSMITH_SUCCESS);
    const size_t span = (size_t)gs_shape_extent(shape, GS_C).span, size = gs_types[problem.output_type].bytes;
    g_autofree void *host = g_malloc_n(span, size);
    CU_ASSERT(gs_target_download(target, host, c, span * size, NULL));
    double *const values = g_new(double, span);
    for (size_t i = 0; i < span; i++)
        values[i] = gs_number_load(problem.output_type, host, (int64_t)i);
    return values;
}

static double *multiply(const gs_shape *shape, element_rule *rule)
{
    return multiply_placed(shape, place(shape, GS_A, rule, 0), place(shape, GS_B, rule, 0),
                           place(shape, GS_C, rule, 0));
}

/* A step of 0 compares every value with the first of `wanted`. */
static bool matches(const double *values, int64_t count, const double *wanted, int64_t step)
{
    int64_t i = 0;
    while (i < count && values[i] == wanted[i * step])
        i++;
    if (i < count)
        printf("# element %d is %g, not %g\n", (int)i, values[i], wanted[i * step]);
    return i == count;
}

static bool are_all(const double *values, int64_t count, double wanted)
{
    return matches(values, count, &wanted, 0);
}

static void expect_all(gs_shape shape, element_rule *rule, double wanted)
{
    g_autofree double *result = multiply(&shape, rule);
    CU_ASSERT(are_all(result, shape.m * shape.n * shape.batch, wanted));
}

static double ones_over_nan(gs_operand operand, int64_t index)
{
    (void)index;
    return operand == GS_C ? NAN : 1;
}

static double nan_over_three(gs_operand operand, int64_t index)
{
    (void)index;
    return operand == GS_C ? 3 : NAN;
}

static double random_values(gs_operand operand, int64_t index)
{
    uint64_t state = (uint64_t)index * GS_OPERAND_COUNT + operand;
    return gs_random_unit(&state) - 0.5;
}

static double small_integers(gs_operand operand, int64_t index)
{
    return round(8 * random_values(operand, index));
}

void small_odd_shapes(void)
{
    if (!has_device())
        return;
    for (gs_layout layout = GS_LAYOUT_NN; layout <= GS_LAYOUT_TT; layout++) {
        gs_shape shapes[] = {gs_shape_of(GEMMSMITH_F32, 67, 17, 13), gs_shape_of(GEMMSMITH_F32, 127, 17, 31)};
        for (size_t i = 0; i < GS_COUNT(shapes); i++) {
            shapes[i].trans_a = gs_layout_trans_a(layout);
            shapes[i].trans_b = gs_layout_trans_b(layout);
            expect_reference(shapes[i], GS_EFFORT_FULL);
        }
    }
    expect_reference(gs_shape_of(GEMMSMITH_F32, 32, 676, 4800), GS_EFFORT_FULL);
}

static double ones_over_seven(gs_operand operand, int64_t index)
{
    (void)index;
    return operand == GS_C ? 7 : 1;
}

void edge_tiles_stay_inside(void)
{
    if (!has_device())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 1024, 2, 7680);
    shape.trans_b = GEMMSMITH_OP_T;
    shape.ld[GS_C] = 1027;
    g_autofree double *result = multiply(&shape, ones_over_seven);
    CU_ASSERT(are_all(result, 1024, (double)shape.k) && are_all(result + 1024, 3, 7) &&
              are_all(result + 1027, 1024, (double)shape.k));
}

static void *call_on_this_thread(void *problem)
{
    return GINT_TO_POINTER(gemmsmith_gemm(target->handle, problem));
}

void scratch_does_not_grow_on_the_stack(void)
{
    if (!has_device())
        return;
    const gs_shape shape = gs_shape_of(GEMMSMITH_BF16, 50265, 43, target->simulated ? 8 : 768);
    g_autoptr(job) work = job_new(target, shape, GS_EFFORT_SAMPLE);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 128 << 10);
    pthread_t thread;
    void *status = NULL;
    CU_ASSERT_FATAL(pthread_create(&thread, &attributes, call_on_this_thread, &work->problem) == 0);
    CU_ASSERT(pthread_join(thread, &status) == 0 && !status && job_is_right(work));
    pthread_attr_destroy(&attributes);
}

/* On the CPU, gigabytes of ones that take 16 MiB of memory. */
static char *map_ones(size_t bytes)
{
    enum { PIECE = 16 << 20 };
    const int file = memfd_create("ones", 0);
    CU_ASSERT_FATAL(ftruncate(file, PIECE) == 0);
    char *const start = mmap(NULL, bytes + PIECE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t at = 0; at < bytes; at += PIECE)
        CU_ASSERT_FATAL(mmap(start + at, PIECE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) !=
                        MAP_FAILED);
    close(file);
    for (size_t i = 0; i < PIECE / sizeof(float); i++)
        gs_number_store(GEMMSMITH_F32, start, (int64_t)i, 1);
    return start;
}

/* The simulator gets the same reach from fewer rows with a longer leading dimension. */
void offsets_pass_32_bits(void)
{
    if (!has_device())
        return;
    gs_shape shape =
        gs_shape_of(GEMMSMITH_F32, target->simulated ? 3 : 35783, 1, target->simulated ? 133 : 65133);
    shape.trans_a = GEMMSMITH_OP_T;
    shape.ld[GS_A] = target->simulated ? ((int64_t)1 << 30) + 4 : shape.k;
    const size_t bytes = (size_t)gs_shape_extent(&shape, GS_A).span * sizeof(float);
    gs_buffer large = {0};
    if (target->runtime && !gs_buffer_reserve(&large, target, bytes, NULL)) {
        test_skip("the device has no room for 9 GB");
        return;
    }
    char *const a = target->runtime ? large.data : map_ones(bytes);
    const float one = 1;
    for (int64_t row = 0; target->runtime && row < (target->simulated ? shape.m : 1); row++)
        CU_ASSERT(gs_target_fill(target, a + row * shape.ld[GS_A] * 4,
                                 target->simulated ? (size_t)shape.k * 4 : bytes, &one, sizeof one, NULL));
    g_autofree double *result = multiply_placed(&shape, a, place(&shape, GS_B, ones_over_nan, 0),
                                                place(&shape, GS_C, ones_over_nan, 0));
    CU_ASSERT(are_all(result, shape.m, (double)shape.k));
    gs_buffer_release(&large);
    if (!target->runtime)
        munmap(a, bytes);
}

void a_batch_passes_the_grid_limit(void)
{
    if (!has_device())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F16, 8, 8, target->simulated ? 4 : 64);
    shape.batch = 65536;
    expect_reference(shape, GS_EFFORT_SAMPLE);
}

void zero_scalars_and_sizes_read_nothing(void)
{
    if (!has_device())
        return;
    gs_shape no_beta = gs_shape_of(GEMMSMITH_F32, 2, 2, 2);
    no_beta.batch = 3;
    expect_all(no_beta, ones_over_nan, 2);
    gs_shape no_alpha = gs_shape_of(GEMMSMITH_F32, 4, 1, 4);
    no_alpha.alpha[0] = 0;
    no_alpha.beta[0] = 1;
    expect_all(no_alpha, nan_over_three, 3);
    gs_shape no_k = gs_shape_of(GEMMSMITH_F32, 1, 1, 0);
    no_k.beta[0] = 0.5;
    expect_all(no_k, nan_over_three, 1.5);
}

void stride_0_shares_an_input_but_not_the_output(void)
{
    if (!has_device())
        return;
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 32, 32, 32);
    shape.batch = 32;
    shape.stride[GS_A] = 0;
    expect_reference(shape, GS_EFFORT_FULL);
    shape = gs_shape_of(GEMMSMITH_F32, 4, 4, 4);
    shape.batch = 2;
    shape.beta[0] = 1;
    shape.stride[GS_C] = 0;
    gs_scalars scalars;
    const gemmsmith_problem problem =
        gs_shape_problem(&shape, place(&shape, GS_A, ones_over_nan, 0), place(&shape, GS_B, ones_over_nan, 0),
                         place(&shape, GS_C, ones_over_nan, 0), &scalars);
    CU_ASSERT_EQUAL(gemmsmith_gemm(target->handle, &problem), GEMMSMITH_INVALID_ARGUMENT);
}

void any_element_offset_works(void)
{
    if (!has_device())
        return;
    static const gemmsmith_type types[] = {GEMMSMITH_F32, GEMMSMITH_F64, GEMMSMITH_F16, GEMMSMITH_BF16,
                                           GEMMSMITH_I8};
    for (size_t i = 0; i < GS_COUNT(types); i++) {
        gs_shape shape = gs_shape_of(types[i], 32, 16, 32);
        shape.beta[0] = 1;
        shape.wide_output = types[i] == GEMMSMITH_BF16;
        double wanted[32 * 16];
        for (int64_t at = 0; at < shape.m * shape.n; at++) {
            wanted[at] = small_integers(GS_C, at);
            for (int64_t l = 0; l < shape.k; l++)
                wanted[at] += small_integers(GS_A, at % shape.m + l * shape.m) *
                              small_integers(GS_B, l + at / shape.m * shape.k);
        }
        for (int64_t gap = 0; gap < 16; gap++) {
            g_autofree double *result = multiply_placed(&shape, place(&shape, GS_A, small_integers, gap),
                                                        place(&shape, GS_B, small_integers, gap * 3 % 5),
                                                        place(&shape, GS_C, small_integers, gap % 3));
            CU_ASSERT(matches(result, GS_COUNT(wanted), wanted, 1));
        }
    }
}

static double rising_then_falling(gs_operand operand, int64_t index)
{
    return operand == GS_A && index >= 64 * 2048 ? -16 : 16;
}

static double half_over_1024_by_identity(gs_operand operand, int64_t index)
{
    return operand == GS_B ? index % 129 == 0 : 1024.5;
}

void sums_and_inputs_keep_their_width(void)
{
    if (!has_device())
        return;
    expect_all(gs_shape_of(GEMMSMITH_F16, 64, 64, 4096), rising_then_falling, 0);
    expect_all(gs_shape_of(GEMMSMITH_F32, 128, 128, 128), half_over_1024_by_identity, 1024.5);
}

static double tiniest;

static double subnormals_by_ones(gs_operand operand, int64_t index)
{
    (void)index;
    return operand == GS_A ? 3 * tiniest : 1;
}

void subnormals_count(void)
{
    if (!has_device())
        return;
    static const gemmsmith_type types[] = {GEMMSMITH_F32, GEMMSMITH_F64, GEMMSMITH_F16};
    for (size_t i = 0; i < GS_COUNT(types); i++) {
        tiniest = gs_format_tiniest(&gs_formats[types[i]]);
        expect_all(gs_shape_of(types[i], 128, 128, 64), subnormals_by_ones, 192 * tiniest);
    }
}

void the_same_call_gives_the_same_bits(void)
{
    if (!has_device())
        return;
    const gs_shape shape = gs_shape_of(GEMMSMITH_F32, 32, 32, 65536);
    char *const a = place(&shape, GS_A, random_values, 0), *const b = place(&shape, GS_B, random_values, 0);
    g_autofree double *first = multiply_placed(&shape, a, b, place(&shape, GS_C, ones_over_nan, 0));
    for (int run = 1; run < (target->simulated ? 3 : 20); run++) {
        g_autofree double *next = multiply_placed(&shape, a, b, place(&shape, GS_C, ones_over_nan, 0));
        CU_ASSERT(matches(next, 32 * 32, first, 1));
    }
}

/* benchmarks/shapes-cliffs.csv times these. Only a real GPU has room for the deepest. */
void shapes_at_speed_cliffs_are_right(void)
{
    if (!has_device())
        return;
    const int64_t side = target->simulated ? 128 : target->runtime ? 4096 : 1024;
    const int64_t depth = target->simulated ? 1750 : target->runtime ? 7000000 : 70000;
    gs_shape shapes[] = {
        gs_shape_of(GEMMSMITH_F64, 10, 1, 10000), gs_shape_of(GEMMSMITH_F32, side, side, side),
        gs_shape_of(GEMMSMITH_F32, side + 1, side - 1, side - 3), gs_shape_of(GEMMSMITH_F32, 144, 16, depth)};
    shapes[0].trans_a = GEMMSMITH_OP_T;
    for (gs_operand operand = GS_A; operand < GS_OPERAND_COUNT; operand++)
        shapes[1].ld[operand] = side + 1;
    for (size_t i = 0; i < GS_COUNT(shapes); i++)
        expect_reference(shapes[i], GS_EFFORT_SAMPLE);
}
