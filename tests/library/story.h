/* The library keeps its devices for good, so a test of how they open tells each story in a process of its
 * own. */
#ifndef GS_TEST_STORY_H
#define GS_TEST_STORY_H

#include "tests/harness.h"
#include "tests/library/product.h"

/* A story's exit status. */
typedef enum story_end { STORY_DONE, STORY_FAILED, STORY_NEVER_FAILED = 100, STORY_SKIPPED } story_end;

typedef void story(int variant);

/* Within a story, in place of CUnit's assertions. */
#define EXPECT(condition) story_expect(condition, #condition, __LINE__)
void story_expect(bool holds, const char *condition, int line);

/* The test fails if the story does, crashes or hangs. It is skipped if the build lacks `arch`. */
story_end story_tell(const char *arch, story *told, int variant);
void story_tell_each(const char *arch, story *told, int variants);

/* On the host's memory, which is also the mocks'. */
product *story_product(int64_t m, int64_t n, int64_t k);

gemmsmith_handle story_handle(const char *device);

/* Whether the latest error has `text` in it. */
bool story_says(const char *text);

#endif
