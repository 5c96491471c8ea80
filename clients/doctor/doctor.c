#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "clients/common/error.h"
#include "clients/doctor/system.h"
#include "clients/sim/load.h"
#include "library/device.h"
#include "library/gpu/gpu.h"
#include "library/host/host.h"
#include "library/host_check.h"

typedef struct visit {
    gboolean tests_all;
    int faults;
} visit;

static void report_fault(visit *state, const char *cause, const char *cure)
{
    printf("  FAULT  %s\n  cure   %s\n", cause, cure);
    state->faults++;
}

static void print_pack(const char *label, const gs_catalog *catalog)
{
    const gs_pack_header *const pack = catalog->header;
    printf("  %s: %u kernels for %s, %u tuned sizes, %s %s\n", label, pack->kernel_count, pack->arch,
           pack->entry_count, pack->measured ? "measured on" : "modelled for", pack->tuned_on.name);
}

static const char *cure_for(const gs_device *device, const gs_catalog *catalog, const gs_kernel *kernel,
                            gemmsmith_status status)
{
    if (status == GEMMSMITH_OUT_OF_MEMORY)
        return "end the programs that fill the device's memory";
    if (catalog == &device->user)
        return "run 'gemmsmith tune' again; until then built-in kernels stand in";
    if (!device->gpu)
        return "undo any overclocking, or else report this output";
    return kernel->flags & GS_KERNEL_GENERIC
               ? "update the driver and the runtime, and undo any overclocking or HSA_OVERRIDE_GFX_VERSION"
               : "report this output; results stay right, since the library avoids that kernel";
}

static void test_kernels(visit *state, const gs_device *device, const gs_catalog *catalog)
{
    const bool is_user = catalog == &device->user;
    g_autofree char *file =
        is_user ? g_strdup_printf("%s/%s.pack: ", g_getenv("GEMMSMITH_LOGIC"), device->arch) : g_strdup("");
    unsigned tested = 0, passed = 0;
    for (const gs_kernel *kernel = catalog->kernels;
         kernel < catalog->kernels + catalog->header->kernel_count; kernel++) {
        const bool is_basic = kernel->flags & GS_KERNEL_GENERIC || kernel->driver == GS_DRIVER_REDUCE;
        if (device->gpu && !is_user && !state->tests_all && !is_basic)
            continue;
        tested++;
        const gemmsmith_status status =
            device->gpu ? gs_gpu_check(device, catalog, kernel) : gs_host_check(catalog, kernel);
        g_autofree char *cause = g_strconcat(file, gemmsmith_last_error(), NULL);
        if (status == GEMMSMITH_SUCCESS)
            passed++;
        else
            report_fault(state, cause, cure_for(device, catalog, kernel, status));
    }
    printf("  self-test: %u of %u kernels passed%s\n", passed, tested,
           tested < catalog->header->kernel_count ? "; --all also tests the tuned ones" : "");
}

static void examine(visit *state, const gs_device *device)
{
    printf("%s: %s", device->spelling, device->traits.name);
    if (device->gpu)
        printf(", %u compute units at %.2f GHz", device->traits.units, device->traits.gigahertz);
    else
        printf(", %d thread%s", gs_host_threads(), gs_host_threads() == 1 ? "" : "s");
    putchar('\n');
    print_pack("built in", &device->builtin);
    test_kernels(state, device, &device->builtin);
    if (device->user.header) {
        print_pack("GEMMSMITH_LOGIC", &device->user);
        test_kernels(state, device, &device->user);
    } else if (device->lacks_user_pack) {
        printf("  GEMMSMITH_LOGIC: nothing for this device (%s)\n", device->user_fault);
    } else if (*device->user_fault) {
        report_fault(state, device->user_fault,
                     "set GEMMSMITH_LOGIC to the folder that 'gemmsmith tune' wrote, or tune again; until "
                     "then the built-in kernels run");
    }
}

/* The library cannot say that it failed to open the log. */
static void examine_log(visit *state)
{
    const char *const path = g_getenv("GEMMSMITH_LOG");
    if (!path || !*path)
        return;
    g_autofree char *folder = g_path_get_dirname(path);
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (is_folder || (access(path, W_OK) != 0 && (errno != ENOENT || access(folder, W_OK) != 0))) {
        g_autofree char *cause = g_strdup_printf("GEMMSMITH_LOG: cannot write %s: %s", path,
                                                 g_strerror(is_folder ? EISDIR : errno));
        report_fault(state, cause, "name a file that can be written; until then no call is logged");
    }
    /* The self-tests are no calls of the user's. */
    g_unsetenv("GEMMSMITH_LOG");
}

static void examine_platform(visit *state, gs_platform platform, const gs_system *system)
{
    int count;
    const bool has_answer = gs_gpu_count(platform, &count) == GEMMSMITH_SUCCESS;
    if (count == 0)
        printf("%s: %s\n", gs_platform_names[platform], has_answer ? "no devices" : gemmsmith_last_error());
    const gs_diagnosis diagnosis =
        (platform == GS_PLATFORM_CUDA ? gs_diagnose_cuda : gs_diagnose_hip)(system, count);
    if (diagnosis.cause)
        report_fault(state, diagnosis.cause, diagnosis.cure);
    for (int index = 0; index < count; index++) {
        const gs_device *device;
        const gemmsmith_status status = gs_gpu_open(platform, index, &device);
        if (status == GEMMSMITH_SUCCESS) {
            examine(state, device);
            continue;
        }
        printf("%s:%d\n", gs_platform_names[platform], index);
        report_fault(
            state, gemmsmith_last_error(),
            status == GEMMSMITH_NO_DEVICE
                ? "build the newest gemmsmith with -Darchs=all; NVIDIA's kernels need the CUDA toolkit"
            : status == GEMMSMITH_INVALID_ARGUMENT
                ? "correct or unset the variable"
                : "check that no other program holds the device, and update its driver");
    }
}

gs_exit gs_doctor_command(int argc, char **argv)
{
    visit state = {0};
    g_autofree char *simulated = NULL;
    const GOptionEntry entries[] = {
        {"all", 0, 0, G_OPTION_ARG_NONE, &state.tests_all,
         "Test every built-in GPU kernel, not only the generic ones", NULL},
        {"sim", 0, 0, G_OPTION_ARG_STRING, &simulated, "Take these simulated processors for HIP's devices",
         "gfxNNN,..."},
        {0},
    };
    g_autoptr(GError) error = NULL;
    const char *refusal;
    if (gs_tool_options(
            argc, argv,
            "Reports the devices and their kernels, tests them, and gives the cure for each fault.", entries,
            &error) &&
        simulated && (refusal = gs_sim_load(simulated)))
        gs_fail(&error, GS_FAULT_INPUT, "%s", refusal);
    if (error)
        return gs_tool_exit("doctor", error);

    puts("gemmsmith " GS_VERSION);
    examine_log(&state);
    const gs_device *device;
    if (gs_device_cpu(&device) == GEMMSMITH_SUCCESS)
        examine(&state, device);
    else
        report_fault(&state, gemmsmith_last_error(), "build gemmsmith again");
    const gs_system system = gs_system_read("/");
    for (gs_platform platform = 0; platform < GS_PLATFORM_COUNT; platform++)
        examine_platform(&state, platform, &system);
    if (gs_device_find("auto", &device) == GEMMSMITH_SUCCESS)
        printf("auto: %s\n", device->spelling);
    printf("%d fault%s\n", state.faults, state.faults == 1 ? "" : "s");
    return state.faults ? GS_EXIT_FAILED : GS_EXIT_DONE;
}
