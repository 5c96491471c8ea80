/* Deletes the waits, nops and barriers of clang's products, one at a time, from the decoded kernel. */
#include "clients/sim/wave.h"
#include "tests/sim/support.h"

#include <stdio.h>

static void nothing(sim_wave *wave G_GNUC_UNUSED, const sim_instruction *instruction G_GNUC_UNUSED)
{
}

/* RDNA's nops are padding, its other hazard waits cover paths that a run need not take, and a fence waits for
 * memory even when nothing is under way. */
static bool is_needed(const sim_target *target, const sim_instruction *instruction)
{
    if (instruction->run == sim_run_wait)
        return !g_str_has_prefix(instruction->text, "s_waitcnt_vscnt") &&
               !(g_str_has_prefix(instruction->text, "s_wait_loadcnt ") &&
                 g_str_has_prefix(instruction[1].text, "s_barrier"));
    return g_str_has_prefix(instruction->text, "s_barrier") ||
           (sim_is(target, GCN) && instruction->classes & IS_WAIT);
}

static unsigned delete_each(sim_kernel *kernel)
{
    unsigned deleted = 0;
    for (sim_instruction *next = &g_array_index(kernel->instructions, sim_instruction, 0); next->size;
         next++) {
        if (!is_needed(kernel->target, next))
            continue;
        const sim_instruction kept = *next;
        *next = (sim_instruction){.run = nothing, .text = "", .offset = kept.offset, .size = kept.size};
        expect(run_product(kernel, 64, 64, 64), "\n  at \"", "%s on %s without \"%s\" at 0x%x", kernel->name,
               kernel->target->name, kept.text, kept.offset);
        *next = kept;
        deleted++;
    }
    return deleted;
}

static void each_deletion_is_caught(void)
{
    unsigned deleted = 0;
    for (const sample_build *build = sample_builds; build->processor; build++) {
        sim_module *module = load_samples(build);
        for (unsigned i = 0; i < module->kernels->len; i++) {
            const sim_kernel *kernel = module->kernels->pdata[i];
            if (!g_str_has_suffix(kernel->name, "_arithmetic"))
                deleted += delete_each(kernel_named(module, kernel->name));
        }
        hipModuleUnload(module);
    }
    printf("# %u deletions\n", deleted);
    CU_ASSERT(deleted > 0);
}

TEST_MAIN(TEST(each_deletion_is_caught))
