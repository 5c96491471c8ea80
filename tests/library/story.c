#include "tests/library/story.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SECONDS = 120 };

void story_expect(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("# line %d: %s (last error: %s)\n", line, condition, gemmsmith_last_error());
        exit(STORY_FAILED);
    }
}

story_end story_tell(const char *arch, story *told, int variant)
{
    gs_catalog catalog;
    if (gs_catalog_builtin(&catalog, arch) != GEMMSMITH_SUCCESS) {
        test_skip("the build leaves the mock's architecture out");
        return STORY_SKIPPED;
    }
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(MOST_SECONDS);
        told(variant);
        exit(STORY_DONE);
    }
    int status;
    waitpid(child, &status, 0);
    const int end = WIFEXITED(status) ? WEXITSTATUS(status) : STORY_FAILED;
    const bool has_failed = end != STORY_DONE && end != STORY_NEVER_FAILED;
    if (has_failed)
        printf("# variant %d ended with status %#x\n", variant, status);
    CU_ASSERT(!has_failed);
    return has_failed ? STORY_FAILED : (story_end)end;
}

void story_tell_each(const char *arch, story *told, int variants)
{
    for (int variant = 0; variant < variants; variant++)
        story_tell(arch, told, variant);
}

product *story_product(int64_t m, int64_t n, int64_t k)
{
    static const gs_target host;
    return product_new(&host, gs_shape_of(GEMMSMITH_F32, m, n, k), 0);
}

gemmsmith_handle story_handle(const char *device)
{
    /* Held here, they are no leak when the story ends. */
    static gemmsmith_handle volatile handles[16];
    static size_t count;
    gemmsmith_handle handle;
    EXPECT(gemmsmith_create(&handle, device) == GEMMSMITH_SUCCESS && count < GS_COUNT(handles));
    return handles[count++] = handle;
}

bool story_says(const char *text)
{
    return strstr(gemmsmith_last_error(), text);
}
