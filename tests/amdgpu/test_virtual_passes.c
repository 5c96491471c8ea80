/* Each pass up to register allocation, alone. Virtual registers print in capitals. */
#include "tests/amdgpu/snippet.h"

static amd_operand vector(int count)
{
    return amd_virtual(&code, AMD_VECTOR, count);
}

static amd_operand add(amd_operand left, amd_operand right)
{
    const amd_operand sum = vector(1);
    PUT(V_ADD, .out = sum, .in = {left, right});
    return sum;
}

static void keep(amd_operand value)
{
    PUT(DS_WRITE, .in = {V(0, 1), [2] = value}, .bytes = 4 * value.count);
}

static amd_operand read_lds(int count)
{
    const amd_operand value = vector(count);
    PUT(DS_READ, .out = value, .in = {V(0, 1)}, .bytes = 4 * count);
    return value;
}

static void multiply(amd_operand sum, amd_operand left, amd_operand right)
{
    PUT(V_FMA_F32, .out = sum, .in = {left, right, sum});
}

static void select_scaled_sum(const char *arch)
{
    gs_program program;
    gs_rejection rejection;
    start(arch);
    gs_program_init(&program, GEMMSMITH_F32, code.atom);
    const gs_ref group = gs_compute(&program, GS_U32, (gs_instruction){.op = GS_OP_GROUP});
    const gs_ref thread = gs_compute(&program, GS_U32, (gs_instruction){.op = GS_OP_THREAD});
    const gs_ref high = gs_binary(&program, GS_OP_MULTIPLY_HIGH, group, gs_int(3));
    const gs_ref sum = gs_add(&program, gs_scale(&program, thread, 1000), high);
    gs_emit(&program, (gs_instruction){.op = GS_OP_LDS_WRITE, .in = {[GS_IN_LDS] = sum, sum}, .bytes = 4});
    CU_ASSERT(amd_select(&code, &program, &rejection));
    amd_number_values(&code, 100);
    amd_remove_dead(&code);
    gs_program_clear(&program);
}

static void selection_keeps_to_what_each_generation_encodes(void)
{
    select_scaled_sum("gfx906");
    CU_ASSERT(has_mnemonics("s_mul_hi_u32; move; v_mul_lo_u32; v_add_u32; ds_write_b32; s_endpgm"));
    select_scaled_sum("gfx803");
    CU_ASSERT(has_mnemonics(
        "move; v_mul_hi_u32; v_readfirstlane_b32; move; v_mul_lo_u32; v_add_u32; ds_write_b32; s_endpgm"));
}

static void selection_rejects_what_has_no_form(void)
{
    gs_program program;
    gs_rejection rejection;
    start("gfx906");
    gs_program_init(&program, GEMMSMITH_F32, code.atom);
    gs_mark(&program, GS_OP_COPY_COMMIT, GS_NONE);
    CU_ASSERT(!amd_select(&code, &program, &rejection) && strcmp(rejection.rule, "assembly") == 0);
    gs_program_clear(&program);
}

static void a_result_is_reused_only_within_reach(void)
{
    for (int reach = 1; reach <= 2; reach++) {
        start("gfx906");
        keep(add(NUMBER(1), V(0, 1)));
        keep(add(NUMBER(1), V(0, 1)));
        amd_number_values(&code, reach);
        amd_remove_dead(&code);
        CU_ASSERT(has_mnemonics(reach == 1 ? "v_add_u32; ds_write_b32; v_add_u32; ds_write_b32"
                                           : "v_add_u32; ds_write_b32; ds_write_b32"));
    }
}

static void results_do_not_outlive_their_block_or_their_inputs(void)
{
    start("gfx906");
    PUT(AMD_IF, .immediate = 1);
    add(NUMBER(1), V(0, 1));
    PUT(AMD_END_IF, .immediate = 1);
    const amd_operand counter = add(NUMBER(1), V(0, 1));
    add(NUMBER(2), counter);
    PUT(AMD_LOOP, .immediate = 2);
    add(NUMBER(2), counter);
    PUT(V_ADD, .out = counter, .in = {NUMBER(3), counter});
    PUT(AMD_END_LOOP, .immediate = 2);
    amd_number_values(&code, 100);
    CU_ASSERT(has_mnemonics(
        "s_cbranch_scc0; v_add_u32; 1:; v_add_u32; v_add_u32; 2:; v_add_u32; v_add_u32; s_cbranch_scc1"));
}

static void a_copy_outlives_a_change_of_its_source(void)
{
    start("gfx906");
    const amd_operand source = read_lds(1), copy = vector(1);
    PUT(AMD_MOVE, .out = copy, .in = {source});
    keep(copy);
    PUT(V_ADD, .out = source, .in = {NUMBER(1), source});
    keep(copy);
    amd_number_values(&code, 100);
    CU_ASSERT(amd_same(amd_at(code.instructions, 2)->in[2], source));
    CU_ASSERT(amd_same(amd_at(code.instructions, 4)->in[2], copy));
}

static void dead_code_goes_but_not_what_a_skipped_block_or_the_next_trip_needs(void)
{
    start("gfx906");
    add(NUMBER(1), add(NUMBER(2), V(0, 1)));
    const amd_operand value = read_lds(1);
    PUT(AMD_IF, .immediate = 1);
    PUT(V_MOVE, .out = value, .in = {NUMBER(0)});
    PUT(AMD_END_IF, .immediate = 1);
    PUT(AMD_LOOP, .immediate = 2);
    keep(value);
    PUT(V_MOVE, .out = value, .in = {NUMBER(1)});
    PUT(AMD_END_LOOP, .immediate = 2);
    amd_remove_dead(&code);
    CU_ASSERT(has_mnemonics(
        "ds_read_b32; s_cbranch_scc0; v_mov_b32; 1:; 2:; ds_write_b32; v_mov_b32; s_cbranch_scc1"));
}

static void only_invariants_leave_a_loop(void)
{
    start("gfx906");
    PUT(AMD_LOOP, .immediate = 1);
    const amd_operand fixed = add(NUMBER(2), add(NUMBER(1), V(0, 1)));
    add(fixed, read_lds(1));
    PUT(AMD_END_LOOP, .immediate = 1);
    amd_hoist(&code);
    CU_ASSERT(has_mnemonics("v_add_u32; v_add_u32; 1:; ds_read_b32; v_add_u32; s_cbranch_scc1"));
}

static void writes_merge_when_their_offsets_fit(void)
{
    static const struct {
        int first, second;
        const char *expected;
    } cases[] = {
        {4, 1020, "ds_write2_b32 v0, v1, v2 offset0:1 offset1:255"},
        {512, 1024, "ds_write2st64_b32 v0, v1, v2 offset0:2 offset1:4"},
        {4, 1024, "ds_write_b32 v0, v1 offset:4; ds_write_b32 v0, v2 offset:1024"},
    };
    for (size_t i = 0; i < GS_COUNT(cases); i++) {
        start("gfx906");
        PUT(DS_WRITE, .in = {V(0, 1), [2] = V(1, 1)}, .immediate = cases[i].first, .bytes = 4);
        PUT(DS_WRITE, .in = {V(0, 1), [2] = V(2, 1)}, .immediate = cases[i].second, .bytes = 4);
        amd_merge_writes(&code);
        CU_ASSERT(reads(cases[i].expected));
    }
}

static void a_refill_hides_among_the_multiplies(void)
{
    start("gfx906");
    const amd_operand staged[] = {vector(1), vector(1)}, factor = vector(1), sum = vector(1);
    PUT(AMD_LOOP, .immediate = 1);
    for (int i = 0; i < 2; i++)
        keep(staged[i]);
    for (int i = 0; i < 2; i++)
        PUT(BUFFER_LOAD, .out = staged[i], .in = {V(0, 1), S(4, 4)}, .bytes = 4);
    PUT(S_BARRIER, .immediate = 0);
    for (int i = 0; i < 8; i++)
        multiply(sum, factor, factor);
    PUT(AMD_END_LOOP, .immediate = 1);
    amd_schedule(&code);
    CU_ASSERT(has_mnemonics(
        "1:; ds_write_b32; buffer_load_dword; v_fmac_f32; ds_write_b32; v_fmac_f32; buffer_load_dword; "
        "v_fmac_f32; v_fmac_f32; s_barrier; v_fmac_f32; v_fmac_f32; v_fmac_f32; v_fmac_f32; s_cbranch_scc1"));
}

static void a_read_stays_before_its_first_use(void)
{
    start("gfx906");
    const amd_operand sum = vector(1);
    PUT(AMD_LOOP, .immediate = 1);
    const amd_operand late = read_lds(1), early = read_lds(1);
    for (int i = 0; i < 4; i++)
        multiply(sum, early, i < 3 ? early : late);
    PUT(AMD_END_LOOP, .immediate = 1);
    amd_schedule(&code);
    CU_ASSERT(has_mnemonics(
        "1:; ds_read_b32; v_fmac_f32; ds_read_b32; v_fmac_f32; v_fmac_f32; v_fmac_f32; s_cbranch_scc1"));
    CU_ASSERT(amd_same(amd_at(code.instructions, 1)->out, early));
}

static amd_registers allocate(void)
{
    amd_registers used = {0};
    gs_rejection rejection;
    CU_ASSERT(amd_allocate(&code, &used, &rejection));
    return used;
}

static void pieces_are_loaded_straight_into_their_vector(void)
{
    for (int aligned = 0; aligned <= 1; aligned++) {
        start(aligned ? "gfx942" : "gfx906");
        /* `later` leaves a gap that the pieces would take by themselves. */
        const amd_operand later = vector(4), whole = vector(4), pieces[] = {read_lds(2), read_lds(2)};
        for (int i = 0; i < 4; i++)
            PUT(AMD_MOVE, .out = amd_part(whole, i, 1), .in = {amd_part(pieces[1 - i / 2], i % 2, 1)});
        PUT(DS_READ, .out = later, .in = {V(0, 1)}, .bytes = 16);
        keep(later);
        keep(whole);
        CU_ASSERT_EQUAL(allocate().vector, 9 + aligned);
        amd_expand(&code);
        CU_ASSERT(has_mnemonics("ds_read_b64; ds_read_b64; ds_read_b128; ds_write_b128; ds_write_b128"));
    }
}

static void a_register_is_free_once_dead_but_not_in_the_middle_of_a_loop(void)
{
    for (int loops = 0; loops <= 1; loops++) {
        start("gfx906");
        const amd_operand first = read_lds(1);
        PUT(loops ? AMD_LOOP : S_NOP, .immediate = 1);
        keep(first);
        keep(read_lds(1));
        PUT(loops ? AMD_END_LOOP : S_NOP, .immediate = 1);
        CU_ASSERT_EQUAL(allocate().vector, 2 + loops);
    }
}

static void a_sum_avoids_the_banks_of_its_factors_on_rdna(void)
{
    for (int rdna = 0; rdna <= 1; rdna++) {
        start(rdna ? "gfx1030" : "gfx906");
        const amd_operand factors = read_lds(4), sum = read_lds(1);
        multiply(sum, amd_part(factors, 0, 1), amd_part(factors, 1, 1));
        keep(factors);
        keep(sum);
        allocate();
        CU_ASSERT(amd_same(amd_at(code.instructions, 2)->out, V(rdna ? 7 : 5, 1)));
    }
}

static void a_kernel_that_would_spill_is_rejected(void)
{
    amd_operand values[AMD_FILE_WORDS];
    amd_registers used;
    gs_rejection rejection;
    start("gfx906");
    for (size_t i = 0; i < GS_COUNT(values); i++)
        values[i] = read_lds(1);
    for (size_t i = 0; i < GS_COUNT(values); i++)
        keep(values[i]);
    CU_ASSERT(!amd_allocate(&code, &used, &rejection) && strcmp(rejection.rule, "registers") == 0);
}

TEST_MAIN(TEST(selection_keeps_to_what_each_generation_encodes), TEST(selection_rejects_what_has_no_form),
          TEST(a_result_is_reused_only_within_reach),
          TEST(results_do_not_outlive_their_block_or_their_inputs),
          TEST(a_copy_outlives_a_change_of_its_source),
          TEST(dead_code_goes_but_not_what_a_skipped_block_or_the_next_trip_needs),
          TEST(only_invariants_leave_a_loop), TEST(writes_merge_when_their_offsets_fit),
          TEST(a_refill_hides_among_the_multiplies), TEST(a_read_stays_before_its_first_use),
          TEST(pieces_are_loaded_straight_into_their_vector),
          TEST(a_register_is_free_once_dead_but_not_in_the_middle_of_a_loop),
          TEST(a_sum_avoids_the_banks_of_its_factors_on_rdna), TEST(a_kernel_that_would_spill_is_rejected))
