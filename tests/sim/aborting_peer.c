/* Does what rocBLAS does on a card that it has no kernels for, and leaves no core file. */
#include <stdlib.h>
#include <sys/resource.h>

__attribute__((constructor)) static void give_up(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    abort();
}
