/* `explain` and `doctor`, as a user runs them. GEMMSMITH_TOOL names the tool. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "clients/doctor/system.h"
#include "tests/harness.h"
#include "tests/library/packs.h"

static bool prints(const char *arguments, int exit_status, const char *pattern)
{
    g_autofree char *tool = g_shell_quote(g_getenv("GEMMSMITH_TOOL"));
    g_autofree char *command = g_strconcat(tool, " ", arguments, NULL);
    g_autofree char *out = NULL, *err = NULL;
    int status;
    if (!g_spawn_command_line_sync(command, &out, &err, &status, NULL))
        return false;
    g_autofree char *all = g_strconcat(out, err, NULL);
    const bool is_right =
        WIFEXITED(status) && WEXITSTATUS(status) == exit_status && g_pattern_match_simple(pattern, all);
    if (!is_right)
        printf("# %s\n", g_strdelimit(all, "\n", '|'));
    return is_right;
}

static void explain_names_a_kernel_or_the_mistake(void)
{
    CU_ASSERT(prints("explain -m 5 -n 3 -k 2 -r s,d", 0, "*f32 NN 5x3x2*Kernel  Cijk*_SB_*Why*f64*_DB_*"));
    CU_ASSERT(prints("explain -m 0 -n 3 -k 2", 0, "*No kernel runs*"));
    CU_ASSERT(prints("explain -m 5 -n 3", 2, "*k has no value*"));
    CU_ASSERT(prints("explain -m 5 -n 3 -k 2 --lda 4", 2, "*lda*"));
    CU_ASSERT(prints("explain -m 5 -n 3 -k 2 --arch gfx9999", 2, "*gfx9999*"));
}

static void both_report_on_a_users_pack(void)
{
    g_autofree test_pack *pack = pack_new("gfx906", 60);
    if (!pack) {
        test_skip("the build leaves gfx906 out");
        return;
    }
    CU_ASSERT(prints("explain --arch gfx906 -m 8 -n 8 -k 999999", 0, "*Split*no entry applies*"));
    CU_ASSERT(prints("doctor --sim gfx906", 0, "*hip:0*kernels for gfx906*kernels passed*0 faults*"));
    CU_ASSERT(
        prints("doctor --sim gfx9999,gfx906", 1, "*FAULT*no kernels for gfx9999*cure*hip:1*passed*1 fault*"));

    pack_install(pack, "gfx906", pack->header.bytes);
    CU_ASSERT(prints("explain --arch gfx906 -m 150 -n 70 -k 200", 0,
                     "*Kernel  " PACK_KERNEL "*GEMMSMITH_LOGIC has an entry*modelled*"));
    CU_ASSERT(
        prints("doctor --sim gfx906", 1, "*FAULT*gfx906.pack*the kernel " PACK_KERNEL "*cure*1 fault*"));
    pack_install(pack, "gfx906", pack->header.bytes / 2);
    CU_ASSERT(prints("explain --arch gfx906 -m 150 -n 70 -k 200", 0, "*Kernel  Cijk*gfx906.pack*cut short*"));
    CU_ASSERT(prints("doctor --sim gfx906", 1, "*FAULT*gfx906.pack*cut short*cure*1 fault*"));
}

static void cards_that_nobody_tuned_for_work(void)
{
    static const char *const archs[] = {"gfx803",  "gfx900",  "gfx906", "gfx1010",
                                        "gfx1031", "gfx1103", "gfx1151"};
    for (size_t i = 0; i < GS_COUNT(archs); i++) {
        g_autofree char *command = g_strconcat("bench -m 67 -n 17 -k 13 --device sim:", archs[i], NULL);
        if (gs_catalog_builtin(&(gs_catalog){0}, archs[i]) != GEMMSMITH_SUCCESS) {
            test_skip("the build leaves some of them out");
            continue;
        }
        CU_ASSERT(prints(command, 0, "*67*ok*"));
    }
}

static void logic_must_be_a_folder(void)
{
    g_setenv("GEMMSMITH_LOGIC", "/dev/null", true);
    CU_ASSERT(prints("doctor", 1, "*FAULT*/dev/null*cure*folder*"));
    CU_ASSERT(prints("bench --device cpu --time 1", 0, "*GEMMSMITH_LOGIC is not used*/dev/null*"));
    g_unsetenv("GEMMSMITH_LOGIC");
}

static void doctor_reports_a_log_that_cannot_be_written(void)
{
    g_setenv("GEMMSMITH_LOG", "/dev/null/calls.csv", true);
    CU_ASSERT(prints("doctor", 1, "*FAULT*GEMMSMITH_LOG*/dev/null/calls.csv*cure*"));
    g_unsetenv("GEMMSMITH_LOG");
}

static void the_tool_keeps_out_of_the_log(void)
{
    g_autofree char *folder = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "calls.csv", NULL);
    g_setenv("GEMMSMITH_LOG", path, true);
    CU_ASSERT(prints("bench --device cpu -m 2 -n 2 -k 2 --time 1", 0, "*1 shape*"));
    CU_ASSERT(prints("doctor --sim gfx9999", 1, "*cpu: *kernels passed*"));
    g_unsetenv("GEMMSMITH_LOG");
    CU_ASSERT(g_remove(path) != 0);
    g_rmdir(folder);
}

static GPtrArray *made_paths;

static void make_file(const char *root, const char *name, const char *text)
{
    char *const path = g_build_filename(root, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    CU_ASSERT(g_file_set_contents(path, text, -1, NULL));
    g_ptr_array_add(made_paths, path);
}

static void remove_files(const char *root)
{
    for (guint i = 0; i < made_paths->len; i++) {
        char *const path = made_paths->pdata[i];
        while (g_str_has_prefix(path, root) && g_remove(path) == 0)
            *strrchr(path, '/') = '\0';
    }
    g_ptr_array_unref(made_paths);
}

static bool blames(const char *root, const char *cause)
{
    const gs_system system = gs_system_read(root);
    const char *const found = gs_diagnose_hip(&system, 0).cause;
    return cause ? found && strstr(found, cause) : !found;
}

static void doctor_finds_why_a_card_is_hidden(void)
{
    g_autofree char *root = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
    g_unsetenv("HIP_VISIBLE_DEVICES");
    g_unsetenv("ROCR_VISIBLE_DEVICES");
    g_unsetenv("CUDA_VISIBLE_DEVICES");
    made_paths = g_ptr_array_new_with_free_func(g_free);
    make_file(root, "sys/bus/pci/devices/1/vendor", "0x1002\n");
    make_file(root, "sys/bus/pci/devices/1/class", "0x040300\n");
    CU_ASSERT(blames(root, NULL));
    make_file(root, "sys/bus/pci/devices/0/vendor", "0x1002\n");
    make_file(root, "sys/bus/pci/devices/0/class", "0x030000\n");
    CU_ASSERT(blames(root, "/dev/kfd is missing"));
    make_file(root, "dev/kfd", "");
    make_file(root, "sys/class/kfd/kfd/topology/nodes/0/properties", "cpu_cores_count 8\nsimd_count 0\n");
    CU_ASSERT(blames(root, "PCIe atomics"));
    make_file(root, "sys/class/kfd/kfd/topology/nodes/1/properties",
              "simd_count 240\ngfx_target_version 90006\n");
    CU_ASSERT(blames(root, "/dev/dri/renderD"));
    make_file(root, "dev/dri/renderD128", "");
    CU_ASSERT(blames(root, "HIP offers none"));
    make_file(root, "sys/class/kfd/kfd/topology/nodes/2/properties",
              "simd_count 144\ngfx_target_version 80003\n");
    CU_ASSERT(blames(root, "Polaris"));
    gs_system system = gs_system_read(root);
    CU_ASSERT(strstr(gs_diagnose_hip(&system, 1).cause, "Polaris") != NULL);
    CU_ASSERT(!gs_diagnose_hip(&system, 2).cause && !gs_diagnose_cuda(&system, 0).cause);
    system.may_use_kfd = false;
    CU_ASSERT(strstr(gs_diagnose_hip(&system, 0).cure, "usermod") != NULL);
    remove_files(root);
}

TEST_MAIN(TEST(explain_names_a_kernel_or_the_mistake), TEST(cards_that_nobody_tuned_for_work),
          TEST(both_report_on_a_users_pack), TEST(logic_must_be_a_folder),
          TEST(doctor_reports_a_log_that_cannot_be_written), TEST(the_tool_keeps_out_of_the_log),
          TEST(doctor_finds_why_a_card_is_hidden))
