/* A user's pack for the CPU that is damaged or wrong is passed over, and `doctor` says why. */
#include <unistd.h>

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

TEST_MAIN(TEST(a_sound_one_is_used), TEST(damaged_code_is_not_loaded), TEST(a_wrong_kernel_is_noticed))
