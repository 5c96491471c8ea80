/* Holds the simulator's hazards against LLVM's. llc gets every short sequence of the instructions below,
 * which share registers in all ways. What it returns must be clean, and not so with one wait state or wait
 * less. */
#include "clients/sim/wave.h"
#include "tests/sim/support.h"

#include <stdio.h>
#include <unistd.h>

typedef struct row {
    unsigned generations;
    const char *text; /* machine IR, but that v0:4 stands for four registers from $vgpr0 */
} row;

#define EXEC ", implicit $exec"
#define MODE ", implicit $mode, implicit $exec"

/* clang-format off */
static const row ordinary[] = {
    {GCN | RDNA, "v0:1 = V_MOV_B32_e32 v40:1" EXEC},
    {GCN | RDNA, "v41:1 = V_MOV_B32_e32 v0:1" EXEC},
    {GCN | RDNA, "v41:1 = V_MOV_B32_e32 s0:1" EXEC},
    {GCN | RDNA, "v0:1 = V_RCP_F32_e32 v0:1" MODE},
    {GCN | RDNA, "s0:1 = V_READFIRSTLANE_B32 v0:1" EXEC},
    {GCN | RDNA, "V_CMP_EQ_U32_e32 0, v40:1, implicit-def $vcc" EXEC},
    {GCN | RDNA, "v41:1 = V_CNDMASK_B32_e32 0, v40:1, implicit $vcc" EXEC},
    {GCN | RDNA, "s0:1 = S_MOV_B32 0"},
    {GCN | RDNA, "s9:1 = S_MOV_B32 s0:1"},
    {GCN | RDNA, "s8:1 = S_LOAD_DWORD_IMM s0:2, 0, 0"},
    {GFX9 | RDNA, "v0:1 = DS_READ_B32_gfx9 v40:1, 0, 0" EXEC},
    {GCN | GFX10 | GFX11, "v0:1 = BUFFER_LOAD_DWORD_OFFEN v40:1, s0:4, 0, 0, 0, 0" EXEC},
    {GFX9 | RDNA4, "v42:1 = GLOBAL_LOAD_DWORD_SADDR s0:2, v0:1, 0, 0" EXEC},
    {GCN, "BUFFER_STORE_DWORDX4_OFFEN v0:4, v40:1, s4:4, 0, 0, 0, 0" EXEC},
    {GCN, "BUFFER_STORE_DWORDX4_OFFEN v0:4, v40:1, s4:4, s0:1, 0, 0, 0" EXEC},
    {GFX9, "DS_WRITE_B32_gfx9 v40:1, v0:1, 0, 0" EXEC},
    {GCN, "s0:1 = S_LOAD_DWORD_IMM s4:2, 0, 0"},
    {GCN, "s8:1 = V_READLANE_B32 v40:1, s0:1"},
    {GCN, "V_CMPX_EQ_U32_e32 0, v40:1, implicit-def $vcc, implicit-def $exec" EXEC},
    {GCN, "v41:1 = V_DIV_FMAS_F32_e64 0, v40:1, 0, v40:1, 0, v40:1, 0, 0, implicit $vcc" MODE},
    {GCN, "v43:1 = V_MOV_B32_dpp v43:1, v0:1, 1, 15, 15, 0" EXEC},
    {GCN, "v0:1 = V_MOV_B32_sdwa 0, v40:1, 0, 5, 0, 6" EXEC},
    {GCN, "v44:2 = V_FMA_F64_e64 0, v46:2, 0, v46:2, 0, v46:2, 0, 0" MODE},
    {CDNA, "v0:1 = V_DOT4C_I32_I8_e32 v40:1, v40:1, v0:1" EXEC},
    {CDNA, "v41:1 = V_DOT4C_I32_I8_e32 v0:1, v40:1, v41:1" EXEC},
    {CDNA, "v0:1 = V_DOT2C_F32_F16_e32 v40:1, v40:1, v0:1" MODE},
    {CDNA1, "a0:1 = V_ACCVGPR_WRITE_B32_e64 v0:1" EXEC},
    {CDNA1, "v0:1 = V_ACCVGPR_READ_B32_e64 a0:1" EXEC},
    {RDNA1, "V_CMPX_EQ_U32_nosdst_e32 0, v40:1, implicit-def $exec" EXEC},
    {RDNA1, "s9:1 = S_MOV_B32 $exec_lo"},
    {RDNA1, "$exec_lo = S_MOV_B32 s9:1"},
    {GFX11, "early-clobber v0:8 = V_WMMA_F32_16X16X16_F16_twoaddr_w32 8, v16:8, 8, v16:8, 8, v0:8, 0, 0" EXEC},
    {GFX11, "early-clobber v24:8 = V_WMMA_F32_16X16X16_F16_twoaddr_w32 8, v0:8, 8, v16:8, 8, v24:8, 0, 0" EXEC},
    {RDNA4, "early-clobber v0:8 = V_WMMA_F32_16X16X16_F16_w32_twoaddr 8, v16:4, 8, v16:4, 8, v0:8, 0, 0" EXEC},
    {RDNA4, "early-clobber v24:8 = V_WMMA_F32_16X16X16_F16_w32_twoaddr 8, v0:4, 8, v16:4, 8, v24:8, 0, 0" EXEC},
};

static const struct {
    unsigned generations;
    const char *name;
    unsigned sum_registers, factor_registers;
} products[] = {
    {CDNA, "F32_4X4X1F32", 4, 1},      {CDNA, "F32_16X16X4F32", 4, 1},      {CDNA, "F32_32X32X2F32", 16, 1},
    {CDNA, "F32_4X4X4F16", 4, 2},      {CDNA, "F32_16X16X16F16", 4, 2},     {CDNA, "F32_32X32X8F16", 16, 2},
    {CDNA, "F32_16X16X4F16", 16, 2},   {CDNA1 | CDNA2, "I32_16X16X16I8", 4, 1}, {GFX94, "I32_32X32X16I8", 16, 2},
    {CDNA2_ON, "F64_16X16X4F64", 8, 2}, {CDNA2_ON, "F64_4X4X4F64", 2, 2},   {CDNA2_ON, "F32_16X16X16BF16_1K", 4, 2},
    {CDNA4, "F32_16X16X32_F16", 4, 4}, {CDNA4, "F32_32X32X16_BF16", 16, 4},
};
/* clang-format on */

/* Longer sequences take only one of the MFMAs, to keep their number down. */
static GPtrArray *instructions_of(const sim_target *target, unsigned length)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(ordinary); i++)
        if (sim_is(target, ordinary[i].generations))
            g_ptr_array_add(texts, g_strdup(ordinary[i].text));
    const char file = sim_is(target, CDNA1) ? 'a' : 'v';
    for (size_t i = 0; i < G_N_ELEMENTS(products); i++) {
        if (length > 2 && strcmp(products[i].name, "F64_4X4X4F64") != 0)
            continue;
        const unsigned sums = products[i].sum_registers, factors = products[i].factor_registers;
        /* Accumulating in place; taking the shared registers as a factor; and as the addend alone. */
        const unsigned places[][3] = {{0, 48, 0}, {64, 0, 64}, {80, 48, 0}};
        for (size_t j = 0; sim_is(target, products[i].generations) && j < G_N_ELEMENTS(places); j++)
            g_ptr_array_add(
                texts,
                g_strdup_printf("%c%u:%u = V_MFMA_%s%s_e64 %c%u:%u, v52:%u, %c%u:%u, 0, 0, 0" MODE, file,
                                places[j][0], sums, products[i].name, file == 'v' ? "_vgprcd" : "", file,
                                places[j][1], factors, factors, file, places[j][2], sums));
    }
    return texts;
}

static gboolean spell_registers(const GMatchInfo *match, GString *out, void *unused G_GNUC_UNUSED)
{
    g_autofree char *text = g_match_info_fetch(match, 0);
    char *colon;
    const unsigned long first = strtoul(text + 1, &colon, 10), count = strtoul(colon + 1, NULL, 10);
    for (unsigned long i = 0; i < count; i++)
        g_string_append_printf(out, "%c%cgpr%lu", i ? '_' : '$', *text, first + i);
    return FALSE;
}

/* Each sequence is a block that no other leads to. */
static char *all_sequences(const sim_target *target, unsigned length, unsigned *count)
{
    g_autoptr(GPtrArray) texts = instructions_of(target, length);
    g_autoptr(GRegex) registers = g_regex_new("[vsa]\\d+:\\d+", 0, 0, NULL);
    GString *module = g_string_new(
        "--- |\n  define amdgpu_kernel void @sample() { ret void }\n"
        "  !llvm.module.flags = !{!0}\n  !0 = !{i32 1, !\"amdhsa_code_object_version\", i32 400}\n"
        "...\n---\nname: sample\nmachineFunctionInfo: {isEntryFunction: true}\nbody: |\n");
    *count = length == 2 ? texts->len * texts->len : texts->len * texts->len * texts->len;
    for (unsigned sequence = 0; sequence < *count; sequence++) {
        g_string_append_printf(module, "  bb.%u:\n", sequence);
        for (unsigned i = 0, rest = sequence; i < length; i++, rest /= texts->len) {
            g_autofree char *line = g_regex_replace_eval(registers, texts->pdata[rest % texts->len], -1, 0, 0,
                                                         spell_registers, NULL, NULL);
            g_string_append_printf(module, "    %s\n", line);
        }
        g_string_append(module, "    S_ENDPGM 0\n");
    }
    return g_string_free(module, FALSE);
}

static char *run_llc(const char *processor, const char *module)
{
    g_autofree char *path = NULL, *assembly = NULL;
    close(g_file_open_tmp("hazards-XXXXXX.mir", &path, NULL));
    g_file_set_contents(path, module, -1, NULL);
    g_autofree char *command =
        g_strdup_printf("'%s' -mtriple=amdgcn-amd-amdhsa -mcpu=%s -verify-machineinstrs "
                        "-start-before=post-RA-hazard-rec -o - '%s'",
                        LLC, processor, path);
    int status = 1;
    g_spawn_command_line_sync(command, &assembly, NULL, &status, NULL);
    unlink(path);
    CU_ASSERT_FATAL(status == 0);
    GString *text = g_string_new(assembly);
    g_string_replace(text, "user_sgpr_count 0", "user_sgpr_count 15",
                     1); /* an earlier pass would have set it */
    return g_string_free(text, FALSE);
}

/* Checks without running, with a wait state less in `weakened`. */
static const char *finding_in(sim_kernel *kernel, const sim_instruction *first, const sim_instruction *end,
                              const sim_instruction *weakened)
{
    static sim_wave wave;
    static sim_group group;
    static sim_instruction shorter;
    group.kernel = kernel;
    wave.group = &group;
    wave.target = kernel->target;
    wave.history = (sim_history){0};
    if (setjmp(group.stop))
        return sim_last_finding();
    for (const sim_instruction *next = first; next < end; next++) {
        wave.current = next;
        if (next == weakened) {
            shorter = *next;
            wave.current = &shorter;
            if (!--shorter.wait_states)
                continue;
        }
        sim_check_hazards(&wave, wave.current);
    }
    return NULL;
}

static bool is_inserted(const sim_instruction *instruction)
{
    return (instruction->classes & IS_WAIT && !g_str_has_prefix(instruction->text, "s_delay_alu")) ||
           !strcmp(instruction->text, "v_nop") || g_str_has_prefix(instruction->text, "s_mov_b32 null");
}

/* Returns whether LLVM found a hazard. */
static bool check_sequence(sim_kernel *kernel, const sim_instruction *first, const sim_instruction *end)
{
    g_autoptr(GString) text = g_string_new(kernel->target->name);
    bool has_hazard = false;
    for (const sim_instruction *next = first; next < end; next++)
        g_string_append_printf(text, "; %s", next->text);
    expect(finding_in(kernel, first, end, NULL), NULL, "%s", text->str);
    for (const sim_instruction *next = first; next < end; next++) {
        CU_ASSERT(next->classes != 0);
        if (is_inserted(next)) {
            expect(finding_in(kernel, first, end, next), "missed hazard", "%s, without \"%s\"", text->str,
                   next->text);
            has_hazard = true;
        }
    }
    return has_hazard;
}

static void check_processor(const char *processor, unsigned length)
{
    unsigned count, checked = 0, hazards = 0;
    g_autofree char *sequences = all_sequences(sim_target_find(processor), length, &count);
    g_autofree char *assembly = run_llc(processor, sequences);
    sim_module *module = load_assembly(processor, assembly);
    sim_kernel *kernel = kernel_named(module, "sample");
    CU_ASSERT_FATAL(kernel != NULL);
    sim_decode(kernel); /* even though its descriptor is not fit to launch */
    const sim_instruction *first = kernel->by_word[0];
    for (const sim_instruction *next = first; next->size; next++)
        if (!strcmp(next->text, "s_endpgm")) {
            hazards += check_sequence(kernel, first, next);
            checked++;
            first = next + 1;
        }
    printf("# %s: %u sequences, %u with a hazard\n", processor, checked, hazards);
    CU_ASSERT_EQUAL(checked, count);
    hipModuleUnload(module);
}

static void wait_states_agree_with_llvm(void)
{
    static const char *const processors[] = {"gfx803", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"};
    for (size_t i = 0; i < G_N_ELEMENTS(processors); i++)
        check_processor(processors[i], 2);
    check_processor("gfx908", 3);
    check_processor("gfx90a", 3);
}

static void rdna_hazards_agree_with_llvm(void)
{
    static const char *const processors[] = {"gfx1010", "gfx1030", "gfx1100", "gfx1151", "gfx1201"};
    for (size_t i = 0; i < G_N_ELEMENTS(processors); i++)
        check_processor(processors[i], 3);
}

TEST_MAIN(TEST(wait_states_agree_with_llvm), TEST(rdna_hazards_agree_with_llvm))
