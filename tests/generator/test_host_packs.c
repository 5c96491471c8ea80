/* A user's pack for the CPU that is damaged or wrong is passed over, and `doctor` says why. */
#include <unistd.h>

#include "generator/description.h"
#include "kernels/cpu_kernel.h"
#include "library/device.h"
#include "tests/generator/session.h"

static const gs_device *cpu;
static char *pack_path, *code_path;

static void generate(void)
{
    if (!pack_path) {
        CU_ASSERT_FATAL(gs_device_cpu(&cpu) == GEMMSMITH_SUCCESS);
        pack_path = g_strconcat("tuned/", cpu->arch, ".pack", NULL);
        code_path = g_strconcat("tuned/", cpu->arch, ".so", NULL);
    }
    session_write("k.yaml", "Version: 1\nGroups: [{Family: unpacked, Type: s, Layout: any, Tile: [1, 2]}]\n");
    g_autofree char *command = g_strconcat("gen k.yaml --no-generic --out tuned --arch ", cpu->arch, NULL);
    CU_ASSERT_FATAL(session_run(command, 0, "1 kernel"));
    g_setenv("GEMMSMITH_LOGIC", "tuned", true);
}

static bool is_passed_over(const char *cause)
{
    return session_run("doctor", 1, cause) && session_run("bench --device cpu --time 1 --verify", 0, cause);
}

static void a_sound_one_is_used(void)
{
    generate();
    CU_ASSERT(session_run("doctor", 0, "1 of 1 kernels passed"));
}

static void damaged_code_is_not_loaded(void)
{
    generate();
    g_autofree char *code = NULL;
    size_t bytes;
    CU_ASSERT_FATAL(g_file_get_contents(code_path, &code, &bytes, NULL));
    CU_ASSERT(truncate(code_path, (off_t)bytes / 3) == 0 && is_passed_over(".so is damaged"));
    code[bytes / 2] ^= 1;
    CU_ASSERT(g_file_set_contents(code_path, code, (gssize)bytes, NULL) && is_passed_over(".so is damaged"));
    CU_ASSERT(unlink(code_path) == 0 && is_passed_over(".so: No such file"));
}

static void a_wrong_kernel_is_noticed(void)
{
    generate();
    g_autofree char *pack = NULL;
    size_t bytes;
    CU_ASSERT_FATAL(g_file_get_contents(pack_path, &pack, &bytes, NULL));
    gs_pack_header *const header = (gs_pack_header *)pack;
    gs_kernel *const kernel = (gs_kernel *)(header + 1);
    kernel->type = GEMMSMITH_F64;
    header->checksum = gs_pack_checksum(kernel, sizeof *kernel);
    CU_ASSERT(g_file_set_contents(pack_path, pack, (gssize)bytes, NULL) &&
              is_passed_over("gave wrong numbers"));
}

static bool can_be_packed(const gs_kernel *kernel)
{
    struct {
        gs_pack_header header;
        gs_kernel kernel;
    } pack = {{.version = GS_PACK_VERSION, .bytes = sizeof pack, .kernel_count = 1}, *kernel};
    memcpy(pack.header.magic, GS_PACK_MAGIC, sizeof pack.header.magic);
    pack.header.checksum = gs_pack_checksum(&pack.kernel, sizeof pack.kernel);
    return gs_catalog_open(&(gs_catalog){0}, &pack, sizeof pack, "a test") == GEMMSMITH_SUCCESS;
}

/* Selection divides by them. */
static void sizes_are_checked_but_every_candidate_passes(void)
{
    for (const gs_arch *arch = gs_archs; arch->vendor == GS_VENDOR_CPU; arch++) {
        g_autoptr(GArray) variants = gs_variants_new();
        CU_ASSERT(gs_description_embedded(GS_SEARCH_FOLDER, arch, variants, NULL) &&
                  gs_description_embedded(GS_GENERIC_FOLDER, arch, variants, NULL));
        for (guint i = 0; i < variants->len; i++) {
            gs_kernel kernel = {0};
            if (!gs_variant_plan(&g_array_index(variants, gs_variant, i), arch, &kernel, &(gs_rejection){0}))
                continue;
            CU_ASSERT(can_be_packed(&kernel));
            uint32_t *const sizes[] = {&kernel.tile_m, &kernel.tile_k, &kernel.detail[GS_DETAIL_LANES],
                                       &kernel.detail[GS_DETAIL_WORD_DEPTH],
                                       &kernel.detail[GS_DETAIL_WIDEST]};
            *sizes[i % GS_COUNT(sizes)] = 0;
            CU_ASSERT(!can_be_packed(&kernel));
        }
    }
}

TEST_MAIN(TEST(sizes_are_checked_but_every_candidate_passes), TEST(a_sound_one_is_used),
          TEST(damaged_code_is_not_loaded), TEST(a_wrong_kernel_is_noticed))
