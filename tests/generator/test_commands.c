/* gen and inspect, as a user runs them. */
#include <unistd.h>

#include "tests/generator/session.h"

#define NAME "Cijk_Ailk_Bjlk_SB_MT32x32x8_W2x2x1x1_L0x4x1"

static void generate(void)
{
    session_write("k.yaml",
                  "Version: 1\nGroups:\n  - {Family: tiled, Type: s, Layout: NT, Waves: [2, 2, 1, 1],"
                  " Lanes: [0, 4, 1], MacroTile: [[32, 32, 8], [256, 256, 128]]}\n");
    CU_ASSERT_FATAL(session_run("gen k.yaml --arch GFX906 --out out --no-generic", 0,
                                "1 kernels built for gfx906\n     1 rejected by "));
}

static void gen_writes_source_object_and_pack(void)
{
    generate();
    g_autofree char *source = session_read("out/" NAME ".hip");
    CU_ASSERT(session_has(source, NAME));
    g_autofree char *header = session_read("out/kernel_args.h");
    g_autofree char *longer = g_strconcat(header, "stale", NULL);
    session_write("out/kernel_args.h", longer);
    generate();
    g_autofree char *renewed = session_read("out/kernel_args.h");
    CU_ASSERT(*header && strcmp(header, renewed) == 0);
    CU_ASSERT(session_run("inspect out/" NAME ".co", 0, "for gfx906, code object version 4"));
    CU_ASSERT(session_run("inspect out/gfx906.pack --extract again", 0, NAME));
    CU_ASSERT(session_run("inspect again/" NAME ".co --arch gfx906", 0, NAME));
    CU_ASSERT(session_run("inspect again/" NAME ".co --arch gfx900", 1, "it is for gfx906, not gfx900"));
}

static void inspect_names_damage(void)
{
    generate();
    g_autofree char *pack = NULL;
    size_t bytes;
    CU_ASSERT_FATAL(g_file_get_contents("out/gfx906.pack", &pack, &bytes, NULL));
    pack[bytes - 100] ^= 1;
    CU_ASSERT_FATAL(g_file_set_contents("changed.pack", pack, (gssize)bytes, NULL));
    CU_ASSERT(session_run("inspect changed.pack", 1, "FAULT " NAME));
    CU_ASSERT_FATAL(truncate("changed.pack", 200) == 0);
    CU_ASSERT(session_run("inspect changed.pack", 1, "changed.pack"));
    CU_ASSERT(session_run("inspect k.yaml", 1, "k.yaml: it is neither an ELF object nor PTX"));
}

static void the_built_in_packs_pass_inspection(void)
{
    CU_ASSERT(session_run("inspect", 0, "portable"));
}

static void bad_usage_is_named(void)
{
    generate();
    CU_ASSERT(session_run("gen k.yaml --out out", 2, "--arch is needed"));
    CU_ASSERT(session_run("gen k.yaml --arch gfx1 --out out", 2, "there is no architecture 'gfx1'"));
    CU_ASSERT(session_run("gen k.yaml --arch avx2 --out out", 2, "k.yaml has no group for avx2"));
    CU_ASSERT(session_run("gen none.yaml --arch avx2 --out out", 2, "none.yaml: No such file"));
    CU_ASSERT(session_run("gen k.yaml k.yaml --arch avx2 --out out", 2, "it takes one FILE"));
    CU_ASSERT(session_run("gen k.yaml --arch gfx906 --out k.yaml", 2, "cannot make the folder k.yaml"));
    CU_ASSERT(session_run("gen /dev/zero --arch gfx906 --out out", 2, "larger than the limit of 32 MiB"));
    CU_ASSERT(session_run("inspect --extract out", 2, "--extract needs --arch"));
}

TEST_MAIN(TEST(gen_writes_source_object_and_pack), TEST(inspect_names_damage),
          TEST(the_built_in_packs_pass_inspection), TEST(bad_usage_is_named))
