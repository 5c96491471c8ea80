/* How many threads a call may use. */
#include "library/host/thread_count.h"

#include <limits.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "library/host/host.h"

static _Atomic int thread_count;

/* The `index`th word of a file as a number; 0 for "max" and for a missing file. */
static long read_number(const char *folder, const char *name, int index)
{
    char path[2 * PATH_MAX], words[2][32] = {"", ""};
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *const file = fopen(path, "re");
    if (!file)
        return 0;
    const int count = fscanf(file, "%31s %31s", words[0], words[1]);
    fclose(file);
    return index < count ? strtol(words[index], NULL, 10) : 0;
}

/* Each ancestor's limit binds too, and inside a container only the root may exist. */
static int64_t least_quota(const char *root, const char *group, bool is_unified)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s%s", root, is_unified ? "" : "/cpu", group);
    int64_t cpus = GS_MAX_THREADS;
    for (char *end = strchr(folder, '\0'); end && end >= folder + strlen(root); end = strrchr(folder, '/')) {
        *end = '\0';
        const long quota = read_number(folder, is_unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
        const long period = read_number(folder, is_unified ? "cpu.max" : "cpu.cfs_period_us", is_unified);
        if (quota > 0 && period > 0)
            cpus = gs_min(cpus, gs_ceil_div(quota, period));
    }
    return cpus;
}

int gs_cgroup_cpus(const char *membership, const char *root)
{
    int64_t cpus = GS_MAX_THREADS;
    FILE *const file = fopen(membership, "re");
    if (!file)
        return (int)cpus;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":");
        const char *const group = strsep(&rest, "\n");
        for (const char *name; group && (name = strsep(&controllers, ","));)
            if (!*name || strcmp(name, "cpu") == 0)
                cpus = gs_min(cpus, least_quota(root, group, !*name));
    }
    fclose(file);
    return (int)cpus;
}

static int64_t usable_cpus(void)
{
    cpu_set_t sets[8];
    const int allowed = sched_getaffinity(0, sizeof sets, sets) == 0 ? CPU_COUNT_S(sizeof sets, sets) : 1;
    return gs_min(allowed, gs_cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup"));
}

static long requested(const char *variable)
{
    const char *const text = getenv(variable);
    return text ? strtol(text, NULL, 10) : 0;
}

/* Our own variable is obeyed. Those of other libraries are often set for a whole machine, so they only lower
 * the count. */
static int64_t default_count(void)
{
    static const char *const borrowed[] = {"OPENBLAS_NUM_THREADS", "GOTO_NUM_THREADS", "OMP_NUM_THREADS"};
    const long own = requested("GEMMSMITH_NUM_THREADS");
    if (own > 0)
        return own;
    for (size_t i = 0; i < GS_COUNT(borrowed); i++)
        if (requested(borrowed[i]) > 0)
            return gs_min(requested(borrowed[i]), usable_cpus());
    return usable_cpus();
}

int gs_host_threads(void)
{
    if (thread_count == 0)
        thread_count = (int)gs_min(default_count(), GS_MAX_THREADS);
    return thread_count;
}

void gs_host_set_threads(int count)
{
    thread_count = (int)gs_min(gs_max(count, 0), GS_MAX_THREADS);
}
