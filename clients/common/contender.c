#include "clients/common/contender.h"

#include "library/host/host.h"

static bool run_selected(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                         GError **error)
{
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = gemmsmith_gemm(self->handle, problem);
    return gs_tool_status(status, error);
}

static bool run_forced(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                       GError **error)
{
    gemmsmith_status status = GEMMSMITH_SUCCESS;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = gs_gemm_forced(self->handle, problem, &self->solution);
    return gs_tool_status(status, error);
}

gs_contender gs_contender_selected(const gs_target *target)
{
    return (gs_contender){.name = "gemmsmith", .run = run_selected, .handle = target->handle};
}

gs_contender gs_contender_forced(const gs_target *target, gs_solution solution)
{
    return (gs_contender){
        .name = solution.kernel->name, .run = run_forced, .handle = target->handle, .solution = solution};
}

void gs_contenders_set_threads(int count)
{
    static const char *const variables[] = {"GEMMSMITH_NUM_THREADS", "OPENBLAS_NUM_THREADS",
                                            "BLIS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"};
    g_autofree char *text = g_strdup_printf("%d", count);
    for (size_t i = 0; i < GS_COUNT(variables); i++)
        g_setenv(variables[i], text, true);
    gs_host_set_threads(count);
}

static bool is_named(const gs_kernel *kernel, const char *filter)
{
    if (!filter)
        return true;
    g_auto(GStrv) patterns = g_strsplit(filter, ",", 0);
    for (char **pattern = patterns; *pattern; pattern++) {
        /* A whole name must not also match the longer names that start with it. */
        const bool is_whole = **pattern == '=';
        g_autofree char *anywhere = g_strconcat("*", *pattern, "*", NULL);
        if (g_pattern_match_simple(is_whole ? *pattern + 1 : anywhere, kernel->name))
            return true;
    }
    return false;
}

GArray *gs_kernels_named(const gs_catalog *catalog, const char *filter, uint32_t type_mask)
{
    GArray *indices = g_array_new(false, false, sizeof(uint32_t));
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        if (kernel->driver != GS_DRIVER_REDUCE && type_mask >> kernel->type & 1 && is_named(kernel, filter))
            g_array_append_val(indices, i);
    }
    return indices;
}
