/* A repeated small call skips the checks, and must behave as if it had not. */
#include <math.h>

#include "gemmsmith.h"
#include "tests/harness.h"

static const float a[] = {1, 2, 3, 4, 5, 6}, b[] = {1, 0, 1, 1}, unread[] = {NAN, NAN, NAN, NAN};

/* Makes a first call twice, and then one that differs as given. */
static gemmsmith_status after_repeats(gemmsmith_op trans_a, float alpha, const float *other_a, int64_t lda,
                                      float beta, float c[4])
{
    gemmsmith_handle handle;
    CU_ASSERT_EQUAL_FATAL(gemmsmith_create(&handle, "cpu"), GEMMSMITH_SUCCESS);
    for (int i = 0; i < 2; i++)
        gemmsmith_sgemm(handle, GEMMSMITH_OP_N, GEMMSMITH_OP_N, 2, 2, 2, 1, a, 2, b, 2, 0, c, 2);
    const gemmsmith_status status =
        gemmsmith_sgemm(handle, trans_a, GEMMSMITH_OP_N, 2, 2, 2, alpha, other_a, lda, b, 2, beta, c, 2);
    gemmsmith_destroy(handle);
    return status;
}

static void it_follows_its_arguments(void)
{
    float c[4];
    CU_ASSERT(!after_repeats(GEMMSMITH_OP_N, 2, a + 2, 2, 1, c) && c[0] == 7 && c[3] == 26);
    CU_ASSERT(!after_repeats(GEMMSMITH_OP_T, 1, a, 2, 0, c) && c[1] == 3 && c[3] == 7);
    CU_ASSERT(!after_repeats(GEMMSMITH_OP_N, 1, a, 3, 0, c) && c[2] == 5 && c[3] == 7);
    CU_ASSERT(!after_repeats(GEMMSMITH_OP_N, 0, unread, 2, 2, c) && c[0] == 2 && c[3] == 12);
}

static void bad_arguments_are_still_refused(void)
{
    float c[4];
    CU_ASSERT_EQUAL(after_repeats(GEMMSMITH_OP_N, 1, NULL, 2, 0, c), GEMMSMITH_INVALID_ARGUMENT);
    CU_ASSERT_EQUAL(after_repeats(GEMMSMITH_OP_N, 1, a, 1, 0, c), GEMMSMITH_INVALID_ARGUMENT);
    const void *const unaligned = (const char *)a + 1;
    CU_ASSERT_EQUAL(after_repeats(GEMMSMITH_OP_N, 1, unaligned, 2, 0, c), GEMMSMITH_INVALID_ARGUMENT);
}

TEST_MAIN(TEST(it_follows_its_arguments), TEST(bad_arguments_are_still_refused))
