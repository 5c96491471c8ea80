#include "generator/amdgpu/passes.h"

enum { SIMDS_PER_UNIT = 4 };

static int register_budget(const gs_arch *arch, const gs_kernel *kernel, int occupancy)
{
    const int waves =
        (int)gs_ceil_div(MAX(occupancy, 1) * (int)(kernel->threads / arch->wave), SIMDS_PER_UNIT);
    return MIN((int)arch->thread_registers,
               (int)(arch->unit_registers / arch->wave) / SIMDS_PER_UNIT / waves);
}

static bool assemble(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel, int reach,
                     GString *source, gs_rejection *rejection)
{
    g_auto(amd_code) code;
    amd_code_init(&code, arch, program->atom);
    if (!amd_select(&code, program, rejection))
        return false;
    amd_number_values(&code, reach);
    amd_remove_dead(&code);
    amd_hoist(&code);
    amd_merge_writes(&code);
    amd_schedule(&code);

    amd_registers used;
    if (!amd_allocate(&code, &used, rejection))
        return false;
    const int needed = amd_thread_registers(arch, &used),
              budget = register_budget(arch, kernel, program->occupancy);
    if (needed > budget)
        return gs_reject(rejection, "registers", "a thread needs %d registers and has %d", needed, budget);

    amd_expand(&code);
    amd_pair(&code);
    amd_insert_waits(&code);
    amd_avoid_hazards(&code);
    amd_print_kernel(&code, &used, kernel, source);
    return true;
}

bool gs_print_assembly(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel,
                       GString *source, gs_rejection *rejection)
{
    /* Results that are kept for reuse take registers, so a kernel that does not fit tries again with fewer.
     */
    static const int reaches[] = {400, 40};
    for (size_t i = 0; i < GS_COUNT(reaches); i++)
        if (assemble(program, arch, kernel, reaches[i], source, rejection))
            return true;
    return false;
}
