/* Input beyond a limit is refused by name, in little memory. Each refusal's cost is printed. */
#include <elf.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/generator/session.h"

enum { MOST_KILOBYTES = 200 * 1000 };

#define GEN "gen input --arch gfx906 --out out"
#define IMPORT "import input --out out"
#define SHAPES "explain --shapes input"

/* Writes `head`, `count` times `body` with its number for any %d, and `tail`. */
static void write_input(const char *head, const char *body, int count, const char *tail)
{
    session_enter();
    FILE *const file = fopen("input", "w");
    CU_ASSERT_FATAL(file != NULL);
    fputs(head, file);
    for (int i = 0; i < count; i++)
        fprintf(file, body, i);
    fputs(tail, file);
    fclose(file);
}

/* In a process of its own, whose only child is the tool. */
static bool is_refused(const char *arguments, int status, const char *message)
{
    fflush(stdout);
    if (fork() == 0) {
        const bool is_named = session_run(arguments, status, message);
        struct rusage usage;
        getrusage(RUSAGE_CHILDREN, &usage);
        printf("# %4ld ms of CPU, %3ld MB: %s: %s\n",
               (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
                   (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000,
               usage.ru_maxrss / 1000, arguments, message);
        fflush(stdout);
        _exit(!is_named || usage.ru_maxrss > MOST_KILOBYTES);
    }
    int ending;
    return wait(&ending) > 0 && ending == 0;
}

static void huge_and_endless_files_are_refused(void)
{
    session_write("input", "");
    CU_ASSERT_FATAL(truncate("input", 2LL << 30) == 0);
    for (int is_endless = 0; is_endless < 2; is_endless++) {
        CU_ASSERT(is_refused(GEN, 2, "larger than the limit"));
        CU_ASSERT(is_refused(IMPORT, 2, "larger than the limit"));
        CU_ASSERT(is_refused(SHAPES, 2, "larger than the limit"));
        CU_ASSERT(is_refused("chart input --out page.html", 2, "larger than the limit"));
        CU_ASSERT(is_refused("inspect input", 2, "larger than the limit"));
        CU_ASSERT(is_refused("bench --device cpu --pack input", 2, "a plain file of at most 1 GiB"));
        CU_ASSERT_FATAL(g_remove("input") == 0 && (is_endless || symlink("/dev/zero", "input") == 0));
    }
    session_write("input", "a film");
    CU_ASSERT_FATAL(truncate("input", 1000 << 20) == 0);
    CU_ASSERT(is_refused("bench --device cpu --pack input", 2, "not a kernel pack"));
    CU_ASSERT(is_refused("inspect input", 2, "larger than the limit of 64 MiB"));
    CU_ASSERT_FATAL(g_rename("input", "input.pack") == 0);
    CU_ASSERT(is_refused("inspect input.pack", 1, "not a kernel pack"));
}

/* Each byte of this metadata is one more kernel. */
static void write_crowded_code_object(void)
{
    enum { KERNELS = 60 << 20 };
    static const uint8_t start[] = {0x81, 0xa1, 'k', 0xdd, KERNELS >> 24, KERNELS >> 16 & 0xff, 0, 0};
    struct {
        Elf64_Ehdr file;
        Elf64_Shdr sections[2];
        Elf64_Nhdr note;
        char owner[12];
    } head = {{ELFMAG "\2\1\1", .e_machine = EM_AMDGPU, .e_shoff = sizeof head.file,
               .e_shentsize = sizeof(Elf64_Shdr), .e_shnum = 2},
              .note = {sizeof head.owner, sizeof start + KERNELS, 32}};
    head.sections[1] = (Elf64_Shdr){.sh_type = SHT_NOTE,
                                    .sh_offset = sizeof head.file + sizeof head.sections,
                                    .sh_size = sizeof head.note + sizeof head.owner + head.note.n_descsz,
                                    .sh_addralign = 4};
    FILE *const file = fopen("input", "w");
    CU_ASSERT_FATAL(file != NULL);
    fwrite(&head, sizeof head, 1, file);
    fwrite(start, sizeof start, 1, file);
    for (int i = 0; i < KERNELS; i++)
        putc_unlocked(0x80, file);
    fclose(file);
}

static void code_objects_have_limits(void)
{
    write_input("\n.target sm_90\n", ".entry k%d\n", 3000000, "");
    CU_ASSERT(is_refused("inspect input", 2, "limit of 50000 kernels"));
    write_crowded_code_object();
    CU_ASSERT(is_refused("inspect input", 2, "limit of 50000 kernels"));
}

static void yaml_has_limits(void)
{
    write_input("", "[", 10000000, "");
    CU_ASSERT(is_refused(GEN, 2, "input:1: nested deeper than the limit of 32"));
    write_input("[", "1,", 15000000, "1]");
    CU_ASSERT(is_refused(GEN, 2, "limit of 2000000 values"));
    write_input("", "- {a: [%d]}\n", 2000000, "");
    CU_ASSERT(is_refused(IMPORT, 2, "limit of 2000000 values"));
    write_input("", "- &a%d 1\n", 1000000, "");
    CU_ASSERT(is_refused(GEN, 2, "input:100001: the file has more than the limit of 100000 anchors"));
    write_input("Version: ", "0123456789", 3000000, "");
    CU_ASSERT(is_refused(GEN, 2, "longer than the limit of 4096 bytes"));
}

static void aliases_count_as_what_they_stand_for(void)
{
    write_input("- &a [1, 2]\n", "- &a [*a, *a, *a, *a, *a, *a, *a, *a]\n", 30, "");
    CU_ASSERT(is_refused(IMPORT, 2, "counting what aliases stand for"));
    g_autofree char *head = g_strdup_printf("- &a %04000d\n", 0);
    write_input(head, "- *a\n", 10000, "");
    CU_ASSERT(is_refused(GEN, 2, "aliases bring the file beyond the limit of 32 MiB"));
    write_input("Groups: &a [*a]\n", "", 0, "");
    CU_ASSERT(is_refused(GEN, 2, "no value with the anchor &a ends before this alias"));
}

#define GROUP \
    "- {Family: tiled, Type: [s, d], Layout: [NN, NT], MacroTile: [64, 64, 16], Waves: [2, 2, 1, 1]}\n"
#define BENCHMARK "ProblemType: {DataType: s}\nForkParameters:\n"

static void products_have_limits(void)
{
    write_input("Version: 1\nGroups:\n", GROUP, 50000, "");
    CU_ASSERT(is_refused(GEN, 2, "variants; the limit is 100000"));
    write_input(BENCHMARK "- ProblemSizes:\n  - Range: [[1, 99999], [1, 99999], [1]]\n", "", 0, "");
    CU_ASSERT(is_refused(IMPORT, 2, "more than 1000000 sizes"));
    write_input(BENCHMARK "- DepthU: &a [", "%d, ", 1000, "1]\n- PrefetchLocalRead: *a\n");
    CU_ASSERT(is_refused(IMPORT, 2, "solutions; the limit is 100000"));
    write_input(BENCHMARK
                "- WorkGroup: [[1, 1, 1]]\n- DepthU: [1, 2, 3, 4, 5, 6, 7, 8]\n- PrefetchLocalRead: [0, 1]\n"
                "- PrefetchGlobalRead: [0, 1]\n- KernelLanguage: [Source, Assembly]\n- "
                "GlobalReadVectorWidth: [1, 2, 4]\n- ThreadTile: [",
                "[%d, 1], ", 500, "[1, 2]]\n");
    CU_ASSERT(is_refused(IMPORT, 2, "more than 50000 different solutions"));
    write_input("m,n,k\n1:99999,1:99999,1\n", "", 0, "");
    CU_ASSERT(is_refused(SHAPES, 2, "more than 1000000 shapes"));
    write_input("m,n,k\n", "%d,2,3\n", 2000000, "");
    CU_ASSERT(is_refused(SHAPES, 2, "more than 1000000 shapes"));
}

static void lines_of_shapes_have_limits(void)
{
    write_input("m,n,k\n", ",,,,,,,,,,", 1000000, "");
    CU_ASSERT(is_refused(SHAPES, 2, ":2: the line is longer than 1 MiB"));
    write_input("m,n,k\n", ",,\n", 5000000, "");
    CU_ASSERT(is_refused(SHAPES, 2, "more than 4000000 lines"));
    write_input("m,n,k\n\"", "an open quotation, which never ends\n", 3000000, "");
    CU_ASSERT(is_refused(SHAPES, 2, "never closed"));
    write_input("\xff\xfe", "....................................", 1000000, "");
    CU_ASSERT(is_refused(SHAPES, 2, "must then be UTF-8"));
}

TEST_MAIN(TEST(lines_of_shapes_have_limits), TEST(huge_and_endless_files_are_refused),
          TEST(code_objects_have_limits), TEST(yaml_has_limits), TEST(aliases_count_as_what_they_stand_for),
          TEST(products_have_limits))
