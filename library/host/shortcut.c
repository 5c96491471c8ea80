#include "library/host/shortcut.h"

#include "library/device.h"
#include "library/host/host.h"
#include "library/log.h"

/* BLAS cannot report a failure, so a call that finds no memory falls back on a kernel that needs none. */
static gemmsmith_status run_without_scratch(const gs_catalog *catalog, const gemmsmith_problem *problem)
{
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        if (kernel->type != problem->input_type || kernel->detail[GS_DETAIL_NEST] != GS_NEST_DIRECT ||
            problem->output_type != gs_types[kernel->type].compute)
            continue;
        gs_run_direct(
            problem,
            gs_host_code(&(gs_solution){catalog, kernel, 1})->whole[problem->trans_a != GEMMSMITH_OP_N]);
        return GEMMSMITH_SUCCESS;
    }
    return GEMMSMITH_OUT_OF_MEMORY;
}

gemmsmith_status gemmsmith_private_blas_gemm(const gemmsmith_problem *problem, gs_tile **shortcut)
{
    const gemmsmith_status status = gs_cpu_gemm(problem);
    const gs_device *cpu;
    if ((status == GEMMSMITH_SUCCESS && !shortcut) || gs_device_cpu(&cpu) != GEMMSMITH_SUCCESS)
        return status;
    if (status != GEMMSMITH_SUCCESS)
        return run_without_scratch(&cpu->builtin, problem);
    const gs_query query = gs_query_of(&(struct gemmsmith_context){.device = cpu}, problem);
    gs_solution solution;
    gs_reason reason;
    if (!gs_log_has_file && gs_device_select(cpu, &query, &solution, &reason) == GEMMSMITH_SUCCESS)
        *shortcut = gs_shortcut_of(problem, &solution);
    return status;
}
