#include "generator/amdgpu/passes.h"

enum { SIMDS_PER_UNIT = 4, BRANCH_REACH = 128 * 1024, LONG_BYTES = 8, MEMORY_BYTES = 12 };

/* Counts every instruction at its longest encoding. */
static bool check_branches(const amd_code *code, gs_rejection *rejection)
{
    for (int i = 0; i < amd_length(code->instructions); i++) {
        if (!amd_has(amd_at(code->instructions, i), AMD_OPENS))
            continue;
        int bytes = 0;
        for (const int end = amd_other_end(code->instructions, i); i < end; i++)
            bytes += amd_runs_on(amd_at(code->instructions, i), AMD_VMEM) ? MEMORY_BYTES : LONG_BYTES;
        if (bytes >= BRANCH_REACH)
            return gs_reject(rejection, "code-size", "a branch would cross up to %d bytes", bytes);
    }
    return true;
}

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
    if (!check_branches(&code, rejection))
        return false;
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
