#include "library/host/arena.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, MAPPED_BYTES = sizeof(gs_arena) + HUGE_PAGE };

_Static_assert(MAPPED_BYTES <= 32 << 20, "the documented limit");

static pthread_key_t key;
static bool has_key;

static void release(void *mapping)
{
    munmap(mapping, MAPPED_BYTES);
}

static void create_key(void)
{
    has_key = pthread_key_create(&key, release) == 0;
}

static char *map(void)
{
    char *const mapping =
        mmap(NULL, MAPPED_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    /* A huge page is contiguous, so a packed block spreads evenly over the cache's sets. */
    madvise(mapping, MAPPED_BYTES, MADV_HUGEPAGE);
    if (pthread_setspecific(key, mapping) == 0)
        return mapping;
    release(mapping);
    return NULL;
}

gs_arena *gs_arena_of_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    if (!has_key)
        return NULL;
    char *mapping = pthread_getspecific(key);
    if (!mapping && !(mapping = map()))
        return NULL;
    return (gs_arena *)(mapping + -(uintptr_t)mapping % HUGE_PAGE);
}
