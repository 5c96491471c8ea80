/* sweep PACK LIBRARY: checks each kernel of a CPU pack, and reports in the Test Anything Protocol. It is for
 * other processors under emulation, where neither CUnit nor zstd is at hand. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "library/host/host.h"
#include "tests/host/sweep.h"

enum { MOST_KERNELS = 256 };

static bool is_detected(const char *arch)
{
    const char *const *found = gs_host_archs();
    while (*found && strcmp(*found, arch) != 0)
        found++;
    return *found;
}

int main(int argc, char **argv)
{
    static gs_pack_header header;
    static gs_kernel kernels[MOST_KERNELS];
    static const void *symbols[MOST_KERNELS];
    FILE *const pack = argc == 3 ? fopen(argv[1], "rb") : NULL;
    void *const library = pack ? dlopen(argv[2], RTLD_NOW) : NULL;
    if (!library || fread(&header, sizeof header, 1, pack) != 1 || header.kernel_count > MOST_KERNELS ||
        fread(kernels, sizeof *kernels, header.kernel_count, pack) != header.kernel_count) {
        puts("Bail out! cannot read the pack or its library");
        return 1;
    }
    if (!is_detected(header.arch)) {
        printf("Bail out! the library would not choose %s on this processor\n", header.arch);
        return 1;
    }
    const gs_catalog catalog = {.header = &header, .kernels = kernels, .host_symbols = symbols};
    setlinebuf(stdout);
    printf("1..%u\n", header.kernel_count);
    for (uint32_t i = 0; i < header.kernel_count; i++) {
        symbols[i] = dlsym(library, kernels[i].name);
        const gs_solution solution = {&catalog, &kernels[i], 1};
        const bool passed = symbols[i] && sweep_is_exact(&solution) && sweep_is_reproducible(&solution);
        printf("%s %u %s\n", passed ? "ok" : "not ok", i + 1, kernels[i].name);
    }
    return 0;
}
