#include <math.h>

#include "clients/common/element.h"
#include "clients/common/workload.h"
#include "tests/clients/faulty.h"
#include "tests/clients/support.h"

/* Whether `got` passes as the 1 by 1 product a b, where a and b are k copies of one value. */
static bool passes(gemmsmith_type type, int64_t k, double a, double b, double got)
{
    const gs_shape shape = gs_shape_of(type, 1, 1, k);
    g_autofree void *inputs = g_malloc(2 * sizeof(double));
    g_autofree void *result = g_malloc(sizeof(double));
    gs_number_store(type, inputs, 0, a);
    gs_number_store(type, inputs, 1, b);
    gs_number_store(type, result, 0, got);
    const gs_inputs views = {.a = {inputs, 0, 1}, .b = {(char *)inputs + gs_types[type].bytes, 0, 1}};
    g_autoptr(gs_reference) reference =
        gs_reference_new(&shape, &views, (gs_rules){.effort = GS_EFFORT_FULL}, NULL);
    return !gs_reference_judge(reference, result).wrong;
}

static void the_bound_is_k_plus_4_roundoffs(void)
{
    CU_ASSERT(passes(GEMMSMITH_F32, 4, 0.5, 0.5, 1 + 8 * 0x1p-24));
    CU_ASSERT(!passes(GEMMSMITH_F32, 4, 0.5, 0.5, 1 + 10 * 0x1p-24));
    CU_ASSERT(passes(GEMMSMITH_F64, 4, 0.5, 0.5, 1 - 8 * 0x1p-53));
    CU_ASSERT(!passes(GEMMSMITH_F64, 4, 0.5, 0.5, 1 - 9 * 0x1p-53));
    CU_ASSERT(passes(GEMMSMITH_F32, 4096, 1, 0x1p-12, 1 + 4100 * 0x1p-24));
    CU_ASSERT(!passes(GEMMSMITH_F32, 4096, 1, 0x1p-12, 1 + 4102 * 0x1p-24));
}

static void a_narrow_output_adds_its_own_rounding(void)
{
    CU_ASSERT(passes(GEMMSMITH_F16, 2049, 1, 1, 2048) && passes(GEMMSMITH_F16, 2049, 1, 1, 2050));
    CU_ASSERT(!passes(GEMMSMITH_F16, 2049, 1, 1, 2052));
    CU_ASSERT(passes(GEMMSMITH_F16, 2, 256, 256, INFINITY));
    CU_ASSERT(!passes(GEMMSMITH_F16, 2, 256, 256, -INFINITY) && !passes(GEMMSMITH_F16, 2, 256, 256, 65504));
    CU_ASSERT(!passes(GEMMSMITH_F16, 2, 128, 128, INFINITY));
}

static void inf_and_nan_must_be_where_ieee_puts_them(void)
{
    CU_ASSERT(passes(GEMMSMITH_F32, 2, INFINITY, -1, -INFINITY));
    CU_ASSERT(!passes(GEMMSMITH_F32, 2, INFINITY, -1, NAN) &&
              !passes(GEMMSMITH_F32, 2, INFINITY, -1, INFINITY));
    CU_ASSERT(passes(GEMMSMITH_F64, 2, INFINITY, 0, NAN) && !passes(GEMMSMITH_F64, 2, INFINITY, 0, 0));
    CU_ASSERT(!passes(GEMMSMITH_F32, 2, 1, 1, NAN) && !passes(GEMMSMITH_F32, 2, 1, 1, INFINITY));
    CU_ASSERT(passes(GEMMSMITH_F32, 2, 0x1p100, 0x1p100, INFINITY));
}

static gs_verdict verdict_on(const gs_shape *shape, gs_effort effort, fault planted)
{
    g_autoptr(gs_target) target = gs_target_open("cpu", NULL);
    g_autoptr(gs_pool) pool = gs_pool_new(target, GS_DATA_SIGNED);
    gs_workload workload;
    CU_ASSERT_FATAL(gs_workload_place(&workload, pool, shape, NULL));
    g_autoptr(gs_reference) reference = gs_workload_reference(&workload, effort, true, NULL);
    const gs_contender contender = faulty_contender(planted);
    gs_verdict verdict;
    CU_ASSERT_FATAL(gs_workload_verify(&workload, &contender, reference, &verdict, NULL));
    return verdict;
}

static void a_sample_holds_the_last_element_and_says_what_it_is(void)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 1100, 300, 1);
    shape.batch = 3;
    shape.beta[0] = 0.5;
    const gs_verdict sample = verdict_on(&shape, GS_EFFORT_GLANCE, SKIPS_LAST_ELEMENT);
    CU_ASSERT(sample.sampled && sample.wrong == 1);
    ASSERT_CONTAINS(sample.fault, "D(1099, 299) of matrix 2");
    const gs_verdict full = verdict_on(&shape, GS_EFFORT_FULL, NO_FAULT);
    CU_ASSERT(!full.sampled && full.checked == 1100 * 300 * 3 && !full.wrong);
}

/* Rule 1 alone would allow an error of 6 here, and a term is at most 1. */
static void a_long_sum_of_signed_data_hides_less(void)
{
    const gs_shape shape = gs_shape_of(GEMMSMITH_F32, 6, 6, 20001);
    CU_ASSERT(verdict_on(&shape, GS_EFFORT_FULL, DROPS_ODD_LAST_STEP).wrong > 18);
    CU_ASSERT_EQUAL(verdict_on(&shape, GS_EFFORT_FULL, NO_FAULT).wrong, 0);
}

static void the_rms_error_of_one_rounding_is_as_theory_says(void)
{
    /* A rounding errs by a unit in the last place over the root of 12, which is about 0.4 u of the value. */
    const gs_shape single = gs_shape_of(GEMMSMITH_F32, 100, 100, 1),
                   twice = gs_shape_of(GEMMSMITH_F64, 100, 100, 1);
    CU_ASSERT_DOUBLE_EQUAL(verdict_on(&single, GS_EFFORT_FULL, NO_FAULT).rms_error * 0x1p24, 0.42, 0.05);
    CU_ASSERT_DOUBLE_EQUAL(verdict_on(&twice, GS_EFFORT_FULL, NO_FAULT).rms_error * 0x1p53, 0.42, 0.05);
}

TEST_MAIN(TEST(the_bound_is_k_plus_4_roundoffs), TEST(a_narrow_output_adds_its_own_rounding),
          TEST(inf_and_nan_must_be_where_ieee_puts_them),
          TEST(a_sample_holds_the_last_element_and_says_what_it_is),
          TEST(a_long_sum_of_signed_data_hides_less), TEST(the_rms_error_of_one_rounding_is_as_theory_says))
