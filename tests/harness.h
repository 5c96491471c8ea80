/* Each test file is one program with one CUnit suite. */
#ifndef GS_TEST_HARNESS_H
#define GS_TEST_HARNESS_H

#include <CUnit/CUnit.h>
#include <stddef.h>

/* Marks the running test as skipped; the test then returns. */
void test_skip(const char *reason);

/* Runs the tests, or those named on the command line, and reports each in the Test Anything Protocol. */
int test_run(const CU_TestInfo *tests, size_t count, int argc, char **argv);

#define TEST(function) {#function, function}

#define TEST_MAIN(...)                                                    \
    int main(int argc, char **argv)                                       \
    {                                                                     \
        const CU_TestInfo tests[] = {__VA_ARGS__};                        \
        return test_run(tests, sizeof tests / sizeof *tests, argc, argv); \
    }

#endif
