#include "tests/fuzz/fuzz.h"

#include <sys/mman.h>
#include <unistd.h>

char *fuzz_file(const void *data, size_t bytes)
{
    static int file;
    static char path[32];
    if (!*path)
        g_snprintf(path, sizeof path, "/proc/self/fd/%d", file = memfd_create("input", 0));
    g_assert(ftruncate(file, 0) == 0 && pwrite(file, data, bytes, 0) == (ssize_t)bytes);
    return path;
}

bool fuzz_outcome(bool has_succeeded, GError **error)
{
    g_assert(has_succeeded ? !*error : *error && *(*error)->message);
    g_clear_error(error);
    return has_succeeded;
}
