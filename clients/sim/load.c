#include "clients/sim/load.h"

#include <dlfcn.h>
#include <glib.h>

static unsigned (*finding_count)(void);

static char *simulator_path(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    /* Only a program that lies in the build folder trusts what else is there. */
    if (g_str_has_prefix(folder, GS_BUILD_FOLDER "/"))
        return g_strdup(GS_BUILD_FOLDER "/clients/sim/libamdhip64.so");
    return g_build_filename(folder, "..", GS_SIM_INSTALLED, "libamdhip64.so", NULL);
}

const char *gs_sim_load(const char *devices)
{
    g_autofree char *path = simulator_path();
    g_setenv("GEMMSMITH_SIM", devices, TRUE);
    void *simulator = dlopen(path, RTLD_NOW);
    if (!simulator)
        return g_strdup_printf("cannot load the simulator, which needs LLVM 22: %s", dlerror());
    finding_count = (unsigned (*)(void))dlsym(simulator, "sim_finding_count");
    return NULL;
}

unsigned gs_sim_findings(void)
{
    return finding_count ? finding_count() : 0;
}
