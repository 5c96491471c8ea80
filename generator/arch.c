#include "generator/arch.h"

#include <string.h>
#include <strings.h>

enum { KIB = 1024 };

#define CPU(age) .vendor = GS_VENDOR_CPU, .generation = (age), .wave = 1, .thread_registers = 0

#define AMD(age, lanes, lds, unit_lds, registers, threads, thread_limit)                                \
    .vendor = GS_VENDOR_AMD, .generation = (age), .wave = (lanes), .lds_bytes = (lds) * KIB,            \
    .unit_lds_bytes = (unit_lds) * KIB, .unit_registers = (registers) * KIB, .unit_threads = (threads), \
    .thread_registers = (thread_limit)

#define GCN(age) AMD(age, 64, 64, 64, 64, 2560, 256)
#define CDNA(age, lds) AMD(age, 64, lds, lds, 128, 2048, 512)
/* HIP counts an RDNA workgroup processor, which is two compute units, as one unit. */
#define RDNA(age, registers) AMD(age, 32, 64, 128, registers, (age) == GS_RDNA1 ? 2560 : 2048, 256)

#define NVIDIA(age, lds, unit_lds, threads)                                                    \
    .vendor = GS_VENDOR_NVIDIA, .generation = (age), .wave = 32, .lds_bytes = (lds) * KIB,     \
    .unit_lds_bytes = (unit_lds) * KIB, .unit_registers = 64 * KIB, .unit_threads = (threads), \
    .thread_registers = 255

/* Name, target, logic, limits, and a typical device: name, units, GHz, GB/s, last cache in KiB. */
const gs_arch gs_archs[] = {
    {"portable", "", "portable", CPU(GS_CPU_PORTABLE), {"any CPU", 1, 3, 15, 8192}},
    {"avx2", "x86-64-v3", "avx2", CPU(GS_CPU_AVX2), {"x86-64 with AVX2", 1, 3.5f, 20, 16384}},
    {"avx512", "x86-64-v4", "avx512", CPU(GS_CPU_AVX512), {"x86-64 with AVX-512", 1, 3, 15, 32768}},
    {"zen5", "znver5", "zen5", CPU(GS_CPU_AVX512), {"AMD Zen 5", 1, 4, 40, 32768}},
    {"sapphirerapids", "sapphirerapids", "avx512", CPU(GS_CPU_AVX512), {"Xeon", 1, 3, 12, 107520}},
    {"neon", "armv8-a", "neon", CPU(GS_CPU_NEON), {"Arm with NEON", 1, 3, 20, 32768}},
    {"neondot", "armv8.2-a+dotprod", "neon", CPU(GS_CPU_NEON), {"Arm with SDOT", 1, 3, 20, 32768}},
    {"neonbf16", "armv8.2-a+dotprod+bf16", "neon", CPU(GS_CPU_NEON), {"Arm with BFDOT", 1, 3, 20, 32768}},

    {"gfx803", "gfx803", "gfx803", GCN(GS_GCN3), {"Radeon RX 580", 36, 1.34f, 256, 2048}},
    {"gfx805", "gfx805", "gfx803", GCN(GS_GCN3), {"FirePro S7150", 32, 0.92f, 160, 512}},
    {"gfx810", "gfx810", "gfx803", GCN(GS_GCN3), {"Stoney Ridge", 3, 0.8f, 17, 128}},
    {"gfx900", "gfx900", "gfx900", GCN(GS_GCN5), {"Radeon RX Vega 64", 64, 1.55f, 484, 4096}},
    {"gfx902", "gfx902", "gfx900", GCN(GS_GCN5), {"Radeon Vega 11", 11, 1.25f, 47, 1024}},
    {"gfx904", "gfx904", "gfx900", GCN(GS_GCN5), {"Radeon Pro Vega 20", 20, 1.28f, 189, 1024}},
    {"gfx906", "gfx906", "gfx906", GCN(GS_GCN5_DOT), {"Instinct MI50", 60, 1.725f, 1024, 4096}},
    {"gfx908", "gfx908", "gfx908", GCN(GS_CDNA1), {"Instinct MI100", 120, 1.5f, 1229, 8192}},
    {"gfx909", "gfx909", "gfx900", GCN(GS_GCN5), {"Radeon Vega 3", 3, 1.1f, 38, 512}},
    {"gfx90a", "gfx90a", "gfx90a", CDNA(GS_CDNA2, 64), {"Instinct MI210", 104, 1.7f, 1638, 8192}},
    {"gfx90c", "gfx90c", "gfx900", GCN(GS_GCN5), {"Radeon Vega 8", 8, 2, 51, 1024}},
    {"gfx942", "gfx942", "gfx942", CDNA(GS_CDNA3, 64), {"Instinct MI300X", 304, 2.1f, 5300, 262144}},
    {"gfx950", "gfx950", "gfx950", CDNA(GS_CDNA4, 160), {"Instinct MI355X", 256, 2.4f, 8000, 262144}},
    {"gfx1010", "gfx1010", "gfx1010", RDNA(GS_RDNA1, 128), {"Radeon RX 5700 XT", 20, 1.9f, 448, 4096}},
    {"gfx1011", "gfx1011", "gfx1010", RDNA(GS_RDNA1, 128), {"Radeon Pro V520", 18, 1.6f, 512, 4096}},
    {"gfx1012", "gfx1012", "gfx1010", RDNA(GS_RDNA1, 128), {"Radeon RX 5500 XT", 11, 1.85f, 224, 2048}},
    {"gfx1013", "gfx1013", "gfx1010", RDNA(GS_RDNA1, 128), {"BC-250", 12, 2, 448, 4096}},
    {"gfx1030", "gfx1030", "gfx1030", RDNA(GS_RDNA2, 128), {"Radeon RX 6900 XT", 40, 2.25f, 512, 131072}},
    {"gfx1031", "gfx1031", "gfx1030", RDNA(GS_RDNA2, 128), {"Radeon RX 6700 XT", 20, 2.58f, 384, 98304}},
    {"gfx1032", "gfx1032", "gfx1030", RDNA(GS_RDNA2, 128), {"Radeon RX 6600 XT", 16, 2.59f, 256, 32768}},
    {"gfx1033", "gfx1033", "gfx1030", RDNA(GS_RDNA2, 128), {"Van Gogh", 4, 1.6f, 88, 1024}},
    {"gfx1034", "gfx1034", "gfx1030", RDNA(GS_RDNA2, 128), {"Radeon RX 6500 XT", 8, 2.8f, 144, 16384}},
    {"gfx1035", "gfx1035", "gfx1030", RDNA(GS_RDNA2, 128), {"Radeon 680M", 6, 2.2f, 77, 2048}},
    {"gfx1036", "gfx1036", "gfx1030", RDNA(GS_RDNA2, 128), {"Raphael", 1, 2.2f, 83, 256}},
    {"gfx1100", "gfx1100", "gfx1100", RDNA(GS_RDNA3, 192), {"Radeon RX 7900 XTX", 48, 2.5f, 960, 98304}},
    {"gfx1101", "gfx1101", "gfx1100", RDNA(GS_RDNA3, 192), {"Radeon RX 7800 XT", 30, 2.43f, 624, 65536}},
    {"gfx1102", "gfx1102", "gfx1100", RDNA(GS_RDNA3, 128), {"Radeon RX 7600", 16, 2.66f, 288, 32768}},
    {"gfx1103", "gfx1103", "gfx1100", RDNA(GS_RDNA3, 128), {"Radeon 780M", 6, 2.7f, 90, 2048}},
    {"gfx1150", "gfx1150", "gfx1100", RDNA(GS_RDNA3, 128), {"Radeon 890M", 8, 2.9f, 120, 2048}},
    {"gfx1151", "gfx1151", "gfx1100", RDNA(GS_RDNA3, 192), {"Radeon 8060S", 20, 2.9f, 256, 32768}},
    {"gfx1152", "gfx1152", "gfx1100", RDNA(GS_RDNA3, 128), {"Radeon 860M", 4, 3, 120, 1024}},
    {"gfx1153", "gfx1153", "gfx1100", RDNA(GS_RDNA3, 128), {"Radeon 820M", 1, 2.8f, 90, 1024}},
    {"gfx1200", "gfx1200", "gfx1201", RDNA(GS_RDNA4, 192), {"Radeon RX 9060 XT", 16, 3.13f, 320, 32768}},
    {"gfx1201", "gfx1201", "gfx1201", RDNA(GS_RDNA4, 192), {"Radeon RX 9070 XT", 32, 2.97f, 640, 65536}},

    /* For AMD processors newer than this table. Their code objects need ROCm 6.3. */
    {"gfx9-4-generic", "gfx9-4-generic", "gfx9-4-generic", CDNA(GS_CDNA3, 64), {"any", 256, 2, 5000, 262144}},
    {"gfx10-3-generic", "gfx10-3-generic", "gfx10-3-generic", RDNA(GS_RDNA2, 128), {"any", 8, 2, 100, 2048}},
    {"gfx11-generic", "gfx11-generic", "gfx11-generic", RDNA(GS_RDNA3, 128), {"any", 8, 2.5f, 100, 2048}},
    {"gfx12-generic", "gfx12-generic", "gfx12-generic", RDNA(GS_RDNA4, 128), {"any", 16, 3, 300, 32768}},

    {"sm_75", "sm_75", "sm_75", NVIDIA(GS_TURING, 64, 64, 1024), {"Tesla T4", 40, 1.59f, 320, 4096}},
    /* Its code also runs on sm_86 and sm_89, so it has their smaller limits. */
    {"sm_80", "sm_80", "sm_80", NVIDIA(GS_AMPERE, 99, 100, 1536), {"A100", 108, 1.41f, 1555, 40960}},
    {"sm_90", "sm_90a", "sm_90", NVIDIA(GS_HOPPER, 227, 228, 2048), {"H200", 132, 1.98f, 4800, 61440}},
    {"sm_100", "sm_100", "sm_80", NVIDIA(GS_BLACKWELL, 227, 228, 2048), {"B200", 148, 1.96f, 8000, 129024}},
    {"sm_110", "sm_110", "sm_80", NVIDIA(GS_BLACKWELL, 227, 228, 1536), {"Thor", 20, 1.57f, 273, 32768}},
    {"sm_120", "sm_120", "sm_80", NVIDIA(GS_BLACKWELL, 99, 100, 1536), {"RTX 5090", 170, 2.4f, 1792, 98304}},
    {"compute_75", "sm_75", "compute_75", NVIDIA(GS_TURING, 64, 64, 1024), {"any", 80, 1.5f, 900, 32768}},
};

const size_t gs_arch_count = GS_COUNT(gs_archs);

const char *const gs_vendor_names[GS_VENDOR_NVIDIA + 1] = {"cpu", "amd", "nvidia"};

const gs_arch *gs_arch_find(const char *name)
{
    for (size_t i = 0; i < gs_arch_count; i++)
        if (strcasecmp(name, gs_archs[i].name) == 0)
            return &gs_archs[i];
    return NULL;
}

bool gs_arch_matches(const gs_arch *arch, const char *word)
{
    return strcasecmp(word, arch->name) == 0 || strcasecmp(word, gs_vendor_names[arch->vendor]) == 0 ||
           strcasecmp(word, "all") == 0;
}

bool gs_arch_is_ptx(const gs_arch *arch)
{
    return strncasecmp(arch->name, "compute_", sizeof "compute_" - 1) == 0;
}

int gs_arch_object_version(const gs_arch *arch)
{
    return strstr(arch->target, "-generic") ? 6 : 4;
}

bool gs_arch_is_foreign(const gs_arch *arch)
{
    if (arch->vendor != GS_VENDOR_CPU || arch->generation == GS_CPU_PORTABLE)
        return false;
#if defined(__x86_64__)
    return arch->generation == GS_CPU_NEON;
#elif defined(__aarch64__)
    return arch->generation != GS_CPU_NEON;
#else
    return true;
#endif
}
