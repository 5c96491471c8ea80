#include "tests/harness.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *skip_reason;

void test_skip(const char *reason)
{
    skip_reason = reason;
}

static bool is_wanted(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc == 1;
}

static bool run_one(CU_pSuite suite, const CU_TestInfo *test, size_t number)
{
    skip_reason = NULL;
    CU_run_test(suite, CU_add_test(suite, test->pName, test->pTestFunc));
    for (const CU_FailureRecord *failure = CU_get_failure_list(); failure; failure = failure->pNext)
        printf("# %s:%u: %s\n", failure->strFileName, failure->uiLineNumber, failure->strCondition);
    const bool is_empty = CU_get_number_of_asserts() == 0 && !skip_reason;
    if (is_empty)
        puts("# the test asserted nothing");
    const bool passed = CU_get_number_of_failures() == 0 && !is_empty;
    printf("%s %zu - %s", passed ? "ok" : "not ok", number, test->pName);
    if (passed && skip_reason)
        printf(" # SKIP %s", skip_reason);
    putchar('\n');
    fflush(stdout);
    return passed;
}

int test_run(const CU_TestInfo *tests, size_t count, int argc, char **argv)
{
    if (CU_initialize_registry() != CUE_SUCCESS)
        return 1;
    CU_pSuite suite = CU_add_suite(argv[0], NULL, NULL);
    size_t ran = 0;
    bool passed = true;
    for (size_t i = 0; i < count; i++)
        if (is_wanted(tests[i].pName, argc, argv))
            passed &= run_one(suite, &tests[i], ++ran);
    printf("1..%zu\n", ran);
    CU_cleanup_registry();
    return passed && ran > 0 ? 0 : 1;
}
