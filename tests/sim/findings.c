/* Each kind of finding, from a few lines of assembly that are clean until one thing in them is changed. */
#include "tests/sim/support.h"

enum { THREADS = 128, BYTES = 4 * THREADS };

typedef struct fault {
    const char *processors, *instructions, *from, *to, *finding;
} fault;

/* The input holds 1, 2, 3 and so on, and the output starts as a copy. */
static const char *run_snippet(const char *processor, const char *instructions, const char *from,
                               const char *to, uint32_t *output)
{
    for (uint32_t i = 0; i < THREADS; i++)
        output[i] = i + 1;
    sim_module *module = load_snippet(processor, instructions, from, to);
    void *a = device_copy(output, BYTES), *d = device_copy(output, BYTES);
    const char *finding =
        launch(kernel_named(module, "sample"), 1, THREADS, (sample_arguments){.a = a, .d = d});
    hipMemcpyDtoHAsync(output, d, BYTES, NULL);
    hipFree(a);
    hipFree(d);
    hipModuleUnload(module);
    return finding;
}

static void check_faults(const fault *faults, size_t count)
{
    uint32_t output[THREADS];
    for (const fault *row = faults; row < faults + count; row++) {
        g_auto(GStrv) processors = g_strsplit(row->processors, " ", 0);
        for (char **processor = processors; *processor; processor++) {
            expect(run_snippet(*processor, row->instructions, NULL, NULL, output), NULL, "%s: %s", *processor,
                   row->instructions);
            expect(run_snippet(*processor, row->instructions, row->from, row->to, output), row->finding,
                   "%s: %s with \"%s\"", *processor, row->instructions, row->to);
        }
    }
}

#define CHECK_FAULTS(...) \
    check_faults((const fault[]){__VA_ARGS__}, G_N_ELEMENTS(((const fault[]){__VA_ARGS__})))

#define LOAD(reg) "global_load_dword " reg ", v1, s[8:9]\n"
#define STORE(reg) "global_store_dword v1, " reg ", s[10:11]\n"
#define EXCHANGE(barrier)                                                                             \
    "v_xor_b32 v2, 256, v1\nds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0) ; write\n" barrier " ; first\n" \
    "ds_read_b32 v3, v2\ns_waitcnt lgkmcnt(0) ; read\n" barrier " ; second\nds_write_b32 v1, v2\n"
#define SPLIT_BARRIER "s_barrier_signal -1\ns_barrier_wait -1"
#define BUFFER(word)                                                   \
    "s_mov_b64 s[4:5], s[8:9]\ns_mov_b32 s6, 256\ns_mov_b32 s7, " word \
    "\nbuffer_load_dword v2, v1, s[4:7], 0 offen\n"

/* clang-format off */
static void use_before_wait_is_found(void)
{
    CHECK_FAULTS(
        {"gfx906 gfx942 gfx1030 gfx1100", LOAD("v2") LOAD("v3") "s_waitcnt vmcnt(1)\nv_mov_b32 v4, v2", "vmcnt(1)", "vmcnt(2)",
         "use before wait: v2 is still being loaded by \"global_load_"},
        {"gfx1201", LOAD("v2") LOAD("v3") "s_wait_loadcnt 1\nv_mov_b32 v4, v2", "loadcnt 1", "loadcnt 2", "at \"v_mov_b32_e32 v4, v2\""},
        {"gfx906", LOAD("v2") "s_waitcnt vmcnt(0)\nv_mov_b32 v2, 0", "s_waitcnt vmcnt(0)", "", "use before wait"},
        {"gfx1201", LOAD("v2") "s_wait_loadcnt 0\n" LOAD("v2"), "s_wait_loadcnt 0", "", "use before wait"},
        /* Stores share the loads' counter on GCN alone. */
        {"gfx906", LOAD("v2") "s_nop 0\n" STORE("v0") "s_waitcnt vmcnt(1)\nv_mov_b32 v4, v2", STORE("v0"), "", "use before wait"},
        {"gfx1030", LOAD("v2") STORE("v0") "s_waitcnt vmcnt(0)\nv_mov_b32 v4, v2", "vmcnt(0)", "vmcnt(1)", "use before wait"},
        {"gfx803 gfx1100", "s_load_dword s4, s[8:9], 0\ns_load_dword s5, s[8:9], 4\ns_waitcnt lgkmcnt(0)\ns_mov_b32 s6, s4",
         "lgkmcnt(0)\ns_mov_b32 s6", "lgkmcnt(1)\ns_mov_b32 s6", "use before wait: s4"},
        {"gfx803 gfx1100", "ds_write_b32 v1, v0\nds_read_b32 v2, v1\nds_read_b32 v3, v1\ns_waitcnt lgkmcnt(1)\nv_mov_b32 v4, v2",
         "ds_read_b32 v3, v1", "s_load_dword s4, s[8:9], 0", "use before wait: v2"});
}

static void lds_faults_are_found(void)
{
    CHECK_FAULTS(
        {"gfx803 gfx942 gfx1100", EXCHANGE("s_barrier"), "s_waitcnt lgkmcnt(0) ; write", "", "wrote address"},
        {"gfx906", EXCHANGE("s_barrier"), "s_barrier ; first", "", "unwritten LDS"},
        {"gfx906", EXCHANGE("s_barrier"), "s_waitcnt lgkmcnt(0) ; read", "", "LDS race: wave 1 read"},
        {"gfx906", EXCHANGE("s_barrier"), "s_barrier ; second", "", "LDS race"},
        {"gfx1201", EXCHANGE(SPLIT_BARRIER), "s_waitcnt lgkmcnt(0) ; write\ns_barrier_signal -1", "s_barrier_signal -1\ns_wait_dscnt 0", "LDS race"},
        {"gfx906", "ds_write_b8 v0, v0", "v0, v0", "v3, v0", "outside the LDS"},
        {"gfx906", "ds_write_b16 v1, v0\nds_read_u16 v2, v1", "ds_read_u16", "ds_read_b32", "unwritten LDS"},
        {"gfx906", "ds_write_b32 v1, v0 offset:512", "offset:512", "offset:516", "outside the LDS"},
        {"gfx803", "ds_write_b32 v1, v0", "s_mov_b32 m0, -1", "", "m0 must hold a limit"},
        {"gfx803 gfx1010", "v_lshlrev_b32 v2, 3, v0\nds_write_b64 v2, v[0:1]", "v[0:1]", "v[0:1] offset:4", "unaligned LDS"});
}

static void stray_accesses_are_found(void)
{
    CHECK_FAULTS(
        {"gfx906 gfx1201", LOAD("v2"), "v1, s[8:9]", "v1, s[8:9] offset:1", "outside an allocation"},
        {"gfx906", STORE("v0"), "v0, s[10:11]", "v0, s[10:11] offset:-4", "outside an allocation"},
        {"gfx906", "s_load_dword s4, s[0:1], 36", "36", "48", "outside an allocation"},
        {"gfx906", "s_load_dword s4, s[8:9], 8", "], 8", "], 6", "unaligned"},
        {"gfx803 gfx942", BUFFER("0x20000"), "0x20000", "0", "does not describe a raw buffer"},
        {"gfx1030 gfx1100", BUFFER("0x31014000"), "0x31014000", "0x20000", "does not describe a raw buffer"},
        {"gfx906", BUFFER("0x20000"), "s6, 256", "s6, 254", "doubtful range check"},
        {"gfx906", BUFFER("0x20000"), "0 offen", "4 offen", "doubtful range check"});
}

/* llvm_hazards.c has the hazards between two or three instructions in a row. */
static void hazards_across_branches_are_found(void)
{
    CHECK_FAULTS(
        {"gfx906", "s_mov_b32 s4, 2\nloop:\n" LOAD("v2") "v_mov_b32 v3, s8\nv_readfirstlane_b32 s8, v3\ns_nop 1\ns_sub_u32 s4, s4, 1\n"
         "s_cmp_eq_u32 s4, 0\ns_cbranch_scc0 loop", "s_nop 1", "s_nop 0", "needs 5 wait states after \"v_readfirstlane_b32 s8, v3\""},
        {"gfx1010", "ds_write_b32 v1, v0\ns_branch next\nnext:\ns_waitcnt_vscnt null, 0\n" LOAD("v2"), "s_waitcnt_vscnt null, 0", "", "either side of a branch"},
        {"gfx1100", "v_mad_u64_u32 v[2:3], null, v1, v1, 0", "null, v1", "null, v3", "overlaps a source"},
        {"gfx1100", "v_wmma_f32_16x16x16_f16 v[8:15], v[16:23], v[16:23], 0", "v_wmma", "v_mov_b32 v17, v0\nv_wmma", "differ in v17"});
}

static void wrong_descriptions_are_found(void)
{
    CHECK_FAULTS(
        {"gfx906", "", ".size: 40", ".size: 32", "more bytes than the metadata"},
        {"gfx906", "", ".offset: 0", ".offset: 8", "overrun their segment"},
        {"gfx906", "", "kernarg_size 40", "kernarg_size 48", "size of the arguments"},
        {"gfx906", "", "fixed_size: 1024", "fixed_size: 512", "size of the LDS"},
        {"gfx906", "", "size: 128", "size: 64", "larger than the metadata allows"},
        {"gfx1030", "", "size32 1", "size32 0", "size of a wave"},
        {"gfx1100", "", "sgpr_count 15", "sgpr_count 2", "needs 16"},
        {"gfx906 gfx942 gfx1100", "v_mov_b32 v63, 0", "v63", "v64", "register beyond"},
        {"gfx906", "v_mov_b32 v2, 0", "v_mov_b32 v2, 0", "v_cubeid_f32 v2, v0, v0, v0", "unknown instruction\n  at \"v_cubeid_f32"},
        {"gfx906", "v_add_f64 v[2:3], v[0:1], 1.0", "1.0", "1.0 mul:2", "unknown instruction"},
        {"gfx906", "s_nop 0", "s_endpgm", "", "past its last instruction"});
}
/* clang-format on */

static uint32_t last_output(const char *processor, const char *instructions, const char *from, const char *to)
{
    uint32_t output[THREADS];
    g_autofree char *stored = g_strconcat(instructions, "\ns_waitcnt vmcnt(0)\n" STORE("v2"), NULL);
    expect(run_snippet(processor, stored, from, to, output), NULL, "%s: %s", processor, instructions);
    return output[THREADS - 1];
}

static void processors_keep_their_quirks(void)
{
    const char *const half_load = "v_mov_b32 v2, -1\nglobal_load_short_d16 v2, v1, s[8:9]";
    CU_ASSERT_EQUAL(last_output("gfx900", half_load, NULL, NULL), 0xffff0000 + THREADS);
    CU_ASSERT_EQUAL(last_output("gfx906", half_load, NULL, NULL), THREADS);

    const char *const subnormal = "v_fma_f32 v2, v1, 1.0, 0";
    CU_ASSERT_EQUAL(last_output("gfx906", subnormal, NULL, NULL), BYTES - 4);
    CU_ASSERT_EQUAL(last_output("gfx906", subnormal, "v_fma", "v_mad"), 0);
    CU_ASSERT_EQUAL(last_output("gfx906", subnormal, "mode_32 3", "mode_32 0"), 0);

    const char *const subnormal_halves = "v_mov_b32 v4, 1\nv_mov_b32 v5, 1\ns_nop 1\nv_mfma_f32_16x16x16f16 "
                                         "v[2:5], v[4:5], v[4:5], 0\ns_nop 10";
    CU_ASSERT_EQUAL(last_output("gfx90a", subnormal_halves, NULL, NULL), 0);
    CU_ASSERT_EQUAL(last_output("gfx942", subnormal_halves, NULL, NULL), 0x29000000); /* 8 * 2^-48 */

    CU_ASSERT_EQUAL(last_output("gfx906", BUFFER("0x20000"), NULL, NULL), 0);
    CU_ASSERT_EQUAL(last_output("gfx906", BUFFER("0x20000"), "s6, 256", "s6, 512"), THREADS);
}

static void lanes_exchange_values(void)
{
    const char *const permute = "v_xor_b32 v3, 132, v1\nds_bpermute_b32 v2, v3, v0\ns_waitcnt lgkmcnt(0)";
    CU_ASSERT_EQUAL(last_output("gfx906", permute, NULL, NULL), 127 ^ 33);
    CU_ASSERT_EQUAL(last_output("gfx1030", permute, NULL, NULL), 127 ^ 1);
    CU_ASSERT_EQUAL(last_output("gfx906", "v_mov_b32 v2, v0 row_shr:3", NULL, NULL), 124);
    CU_ASSERT_EQUAL(last_output("gfx906", "v_mov_b32 v2, v0 quad_perm:[3,2,1,1]", NULL, NULL), 125);
    CU_ASSERT_EQUAL(last_output("gfx906", "v_mov_b32 v2, v0 row_shl:1 bound_ctrl:1", NULL, NULL), 0);
    CU_ASSERT_EQUAL(
        last_output("gfx1030", "v_readlane_b32 s4, v0, 5\nv_writelane_b32 v2, s4, 31", NULL, NULL), 101);
}

static void bank_conflicts_are_counted(void)
{
    const char *const spread = "v_lshlrev_b32 v2, 3, v0\nds_write_b32 v2, v0";
    last_output("gfx906", spread, NULL, NULL);
    CU_ASSERT_EQUAL(sim_last_counts().lds_conflicts, THREADS / 32);
    CU_ASSERT_EQUAL(sim_last_counts().lds_bytes, BYTES);
    CU_ASSERT_EQUAL(sim_last_counts().issue_slots, 10 * THREADS / 64);
    last_output("gfx906", spread, "b32 v2, v0", "b64 v2, v[0:1]");
    CU_ASSERT_EQUAL(sim_last_counts().lds_conflicts, 0);

    /* Lanes 0 and 20 meet in a bank, which only counts where they share a phase. */
    const char *const pair =
        "v_mul_u32_u24 v2, 32, v0\nv_cmp_gt_u32 vcc, 32, v0\ns_and_b32 exec_lo, vcc_lo, 0x100001\n"
        "s_mov_b32 exec_hi, 0\nds_write_b128 v2, v[4:7]\nds_read_b128 v[4:7], v2";
    last_output("gfx942", pair, NULL, NULL);
    CU_ASSERT_EQUAL(sim_last_counts().lds_conflicts, 1);
    last_output("gfx950", pair, NULL, NULL);
    CU_ASSERT_EQUAL(sim_last_counts().lds_conflicts, 0);
}

TEST_MAIN(TEST(use_before_wait_is_found), TEST(lds_faults_are_found), TEST(stray_accesses_are_found),
          TEST(hazards_across_branches_are_found), TEST(wrong_descriptions_are_found),
          TEST(processors_keep_their_quirks), TEST(lanes_exchange_values), TEST(bank_conflicts_are_counted))
