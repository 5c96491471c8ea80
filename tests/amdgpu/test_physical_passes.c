/* Each pass after register allocation, alone. */
#include "tests/amdgpu/snippet.h"

static void load(int to)
{
    PUT(BUFFER_LOAD, .out = V(to, 1), .in = {V(0, 1), S(4, 4)}, .bytes = 4);
}

static void use(int from)
{
    PUT(V_FMA_F32, .out = V(9, 1), .in = {V(from, 1), V(from, 1), V(9, 1)});
}

static void choose(int to)
{
    PUT(AMD_CHOOSE, .test = S_LESS, .out = S(to, 1), .in = {S(2, 1), NUMBER(1), NUMBER(2), NUMBER(3)});
}

/* Leaves only the instructions that the pass under test has added. */
static bool added(const char *expected)
{
    for (int i = 0; i < amd_length(code.instructions); i++) {
        amd_instruction *const instruction = amd_at(code.instructions, i);
        if (!amd_runs_on(instruction, AMD_WAIT) || instruction->op == S_BARRIER)
            instruction->op = AMD_DELETED;
    }
    amd_drop_deleted(&code);
    return reads(expected);
}

static void a_comparison_is_repeated_only_when_lost(void)
{
    start("gfx906");
    choose(3);
    choose(4);
    PUT(S_ADD, .out = S(5, 1), .in = {S(5, 1), NUMBER(1)});
    choose(2);
    choose(3);
    amd_expand(&code);
    CU_ASSERT(has_mnemonics("s_cmp_lt_u32; s_cselect_b32; s_cselect_b32; s_add_u32; s_cmp_lt_u32; "
                            "s_cselect_b32; s_cmp_lt_u32; s_cselect_b32"));
}

static void a_guard_returns_to_the_lanes_of_its_block(void)
{
    start("gfx1030");
    PUT(AMD_IF_LANES, .in = {S(2, 1)}, .immediate = 1);
    for (int i = 0; i < 2; i++)
        PUT(DS_WRITE, .in = {V(0, 1), [2] = V(1, 1), [AMD_GUARD] = S(3, 1)}, .bytes = 4);
    PUT(AMD_END_IF, .immediate = 1);
    use(1);
    amd_expand(&code);
    CU_ASSERT(reads(
        "s_mov_b32 exec_lo, s2; s_cbranch_execz 1f; s_mov_b32 exec_lo, s3; ds_write_b32 v0, v1 offset:0; "
        "ds_write_b32 v0, v1 offset:0; s_mov_b32 exec_lo, s2; 1:; s_mov_b32 exec_lo, -1; v_fmac_f32 v9, v1, "
        "v1"));
}

static void multiplies_pair_only_across_banks(void)
{
    static const struct {
        const char *arch;
        int sum, left, right;
        const char *second_half;
    } cases[] = {
        {"gfx1100", 9, 1, 6, "v9, v1, v6"}, {"gfx1100", 9, 0, 6, "v9, v6, v0"}, {"gfx1100", 10, 1, 6, NULL},
        {"gfx1100", 9, 0, 4, NULL},         {"gfx1100", 9, 8, 6, NULL},         {"gfx1030", 9, 1, 6, NULL},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        start(cases[i].arch);
        PUT(V_FMA_F32, .out = V(8, 1), .in = {V(0, 1), V(5, 1), V(8, 1)});
        PUT(V_FMA_F32, .out = V(cases[i].sum, 1),
            .in = {V(cases[i].left, 1), V(cases[i].right, 1), V(cases[i].sum, 1)});
        amd_pair(&code);
        g_autofree char *pair =
            g_strconcat("v_dual_fmac_f32 v8, v0, v5 :: v_dual_fmac_f32 ", cases[i].second_half, NULL);
        CU_ASSERT(cases[i].second_half ? reads(pair) : has_mnemonics("v_fmac_f32; v_fmac_f32"));
    }
}

static void a_wait_counts_what_each_generation_counts(void)
{
    static const char *const cases[][2] = {
        {"gfx906", "s_waitcnt vmcnt(2)"}, {"gfx1030", "s_waitcnt vmcnt(1)"}, {"gfx1201", "s_wait_loadcnt 1"}};
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        start(cases[i][0]);
        load(1);
        PUT(BUFFER_STORE, .in = {V(0, 1), S(4, 4), V(3, 1)}, .bytes = 4);
        load(2);
        use(1);
        use(1);
        amd_insert_waits(&code);
        CU_ASSERT(added(cases[i][1]));
    }
}

static void scalar_loads_end_in_any_order(void)
{
    start("gfx906");
    for (int i = 0; i < 2; i++)
        PUT(S_LOAD, .out = S(4 + i, 1), .in = {S(0, 2)}, .bytes = 4);
    PUT(S_MOVE, .out = S(8, 1), .in = {S(4, 1)});
    amd_insert_waits(&code);
    CU_ASSERT(added("s_waitcnt lgkmcnt(0)"));
}

static void a_barrier_waits_for_lds_alone(void)
{
    start("gfx906");
    load(1);
    PUT(DS_WRITE, .in = {V(0, 1), [2] = V(2, 1)}, .bytes = 4);
    PUT(S_BARRIER, .immediate = 0);
    amd_insert_waits(&code);
    CU_ASSERT(added("s_waitcnt lgkmcnt(0)"));
}

static void waits_hold_on_every_path(void)
{
    start("gfx906");
    load(1);
    PUT(AMD_IF, .immediate = 1);
    load(2);
    PUT(AMD_END_IF, .immediate = 1);
    use(1);
    amd_insert_waits(&code);
    CU_ASSERT(added("s_waitcnt vmcnt(0)"));

    start("gfx906");
    PUT(AMD_LOOP, .immediate = 1);
    use(1);
    load(1);
    use(2);
    load(2);
    PUT(AMD_END_LOOP, .immediate = 1);
    amd_insert_waits(&code);
    CU_ASSERT(added("s_waitcnt vmcnt(1); s_waitcnt vmcnt(1)"));
}

static void a_wait_takes_in_loads_that_are_long_past(void)
{
    start("gfx906");
    load(1);
    load(2);
    for (int i = 0; i < 300; i++)
        use(3);
    use(1);
    use(2);
    amd_insert_waits(&code);
    CU_ASSERT(added("s_waitcnt vmcnt(0)"));
}

/* The distances are those that llc's hazard recognizer gives. */
static void sums_are_read_after_the_matrix_instruction_has_ended(void)
{
    static const struct {
        const char *arch;
        gemmsmith_type type;
        int side;
        const char *expected;
    } cases[] = {
        {"gfx90a", GEMMSMITH_BF16, 16, "s_nop 7; s_nop 2"},
        {"gfx90a", GEMMSMITH_BF16, 32, "s_nop 7; s_nop 7; s_nop 2"},
        {"gfx942", GEMMSMITH_F16, 16, "s_nop 6"},
        {"gfx942", GEMMSMITH_F16, 32, "s_nop 7; s_nop 2"},
        {"gfx950", GEMMSMITH_F16, 16, "s_nop 7"},
        {"gfx950", GEMMSMITH_F16, 32, "s_nop 7; s_nop 3"},
        {"gfx1100", GEMMSMITH_F16, 16, ""},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        start_with(cases[i].arch, cases[i].type, cases[i].side);
        for (int again = 0; again < 2; again++)
            PUT(V_MATRIX, .out = V(16, 4), .in = {V(0, 2), V(2, 2), V(16, 4)});
        use(16);
        amd_avoid_hazards(&code);
        CU_ASSERT(added(cases[i].expected));
    }
}

static void a_hazard_carries_over_to_the_next_trip(void)
{
    start("gfx906");
    PUT(AMD_LOOP, .immediate = 1);
    load(1);
    PUT(V_FIRST_LANE, .out = S(4, 1), .in = {V(2, 1)});
    PUT(AMD_END_LOOP, .immediate = 1);
    amd_avoid_hazards(&code);
    CU_ASSERT(added("s_nop 3"));
}

static void scalar_hazards_have_each_generations_cure(void)
{
    static const char *const cases[][2] = {
        {"gfx1010", "s_waitcnt_depctr 0xffe3"}, {"gfx1030", ""}, {"gfx1201", "s_wait_alu 0xfffe"}};
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        start(cases[i][0]);
        PUT(V_MOVE, .out = V(2, 1), .in = {S(5, 1)});
        load(1);
        PUT(S_MOVE, .out = S(4, 1), .in = {NUMBER(0)});
        PUT(S_MOVE, .out = S(8, 1), .in = {S(4, 1)});
        amd_avoid_hazards(&code);
        CU_ASSERT(added(cases[i][1]));
    }
}

static void a_run_of_loads_keeps_its_addresses(void)
{
    start("gfx942");
    load(1);
    load(2);
    PUT(BUFFER_LOAD, .out = V(0, 1), .in = {V(3, 1), S(4, 4)}, .bytes = 4);
    amd_avoid_hazards(&code);
    CU_ASSERT(has_mnemonics("buffer_load_dword; buffer_load_dword; s_nop; buffer_load_dword"));
}

TEST_MAIN(TEST(a_comparison_is_repeated_only_when_lost), TEST(a_guard_returns_to_the_lanes_of_its_block),
          TEST(multiplies_pair_only_across_banks), TEST(a_wait_counts_what_each_generation_counts),
          TEST(scalar_loads_end_in_any_order), TEST(a_barrier_waits_for_lds_alone),
          TEST(waits_hold_on_every_path), TEST(a_wait_takes_in_loads_that_are_long_past),
          TEST(sums_are_read_after_the_matrix_instruction_has_ended),
          TEST(a_hazard_carries_over_to_the_next_trip), TEST(scalar_hazards_have_each_generations_cure),
          TEST(a_run_of_loads_keeps_its_addresses))
