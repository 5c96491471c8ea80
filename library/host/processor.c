/* What this CPU can run. */
#include "library/host/processor.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "library/host/host.h"

#ifdef __x86_64__
#include <cpuid.h>

static bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
}

static bool has_avx512(void)
{
    return has_avx2() && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq");
}

static bool has_avx512_fp16(void)
{
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && edx >> 23 & 1;
}

static bool has_dot_products(void)
{
    return __builtin_cpu_supports("avx512bf16") && __builtin_cpu_supports("avx512vnni") &&
           __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("gfni") &&
           (__builtin_cpu_is("amd") || has_avx512_fp16());
}

const char *const *gs_host_archs(void)
{
    static const char *const amd[] = {"zen5", "avx512", "avx2", "portable", NULL};
    static const char *const intel[] = {"sapphirerapids", "avx512", "avx2", "portable", NULL};
    __builtin_cpu_init();
    if (!has_avx512())
        return amd + (has_avx2() ? 2 : 3);
    if (!has_dot_products())
        return amd + 1;
    /* Zen 4 has every instruction that Zen 5's kernels use. */
    return __builtin_cpu_is("amd") ? amd : intel;
}

bool gs_amx_is_allowed(void)
{
    enum { REQUEST_PERMISSION = 0x1023, TILE_DATA = 18 };
    static _Atomic int answer;
    if (answer == 0)
        answer = syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) == 0 ? 1 : -1;
    return answer > 0;
}

static void read_name(char *name, size_t size)
{
    unsigned words[13] = {0};
    for (unsigned i = 0; i < 3; i++)
        __cpuid(0x80000002 + i, words[4 * i], words[4 * i + 1], words[4 * i + 2], words[4 * i + 3]);
    const char *const text = (const char *)words + strspn((const char *)words, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    snprintf(name, size, "%.*s", length, text);
}
#else
bool gs_amx_is_allowed(void)
{
    return false;
}

const char *const *gs_host_archs(void)
{
    static const char *const archs[] = {"neonbf16", "neondot", "neon", "portable", NULL};
#ifdef __aarch64__
    if (!(getauxval(AT_HWCAP) & HWCAP_ASIMDDP))
        return archs + 2;
    return getauxval(AT_HWCAP2) & HWCAP2_BF16 ? archs : archs + 1;
#else
    return archs + 3;
#endif
}

static void read_name(char *name, size_t size)
{
    snprintf(name, size, "%s CPU", gs_host_archs()[0]);
}
#endif

int64_t gs_l2_bytes(void)
{
    static _Atomic int64_t known;
    if (!known) {
        const long bytes = sysconf(_SC_LEVEL2_CACHE_SIZE);
        known = bytes > 0 ? gs_max(bytes, 256 << 10) : 1 << 20;
    }
    return known;
}

void gs_host_traits(gs_traits *traits)
{
    /* The host's model reads none of the figures. */
    *traits =
        (gs_traits){.units = 1, .gigahertz = 3, .gigabytes_per_second = 20, .cache_kilobytes = 32 << 10};
    read_name(traits->name, sizeof traits->name);
}
