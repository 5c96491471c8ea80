/* OPCODE(name, unit, traits, text, later texts by generation).
 *
 * In a text $d is the output, $0 to $5 the inputs, $i the immediate, $c VCC, $w the first operand's bits, $m
 * and $l the size of a global and an LDS access, $o a buffer's scalar offset, $a the atom's mnemonic, $s what
 * makes its operands signed, and $p in[1] for both halves of a packed operation. LLVM takes the older names
 * of memory instructions on every generation. */
// clang-format off
OPCODE(AMD_DELETED, AMD_LABEL, 0, "")

/* Compound instructions, which expansion replaces. No other instruction sees SCC or VCC before that. */
OPCODE(AMD_MOVE, AMD_SALU, 0, "move $d, $0")
OPCODE(AMD_CHOOSE, AMD_SALU, 0, "choose $d, $0, $1, $2, $3")
OPCODE(AMD_SCALAR_ADD_64, AMD_SALU, AMD_EARLY_OUTPUT, "add $d, $0, $1, $2, $3")
OPCODE(AMD_VECTOR_ADD_64, AMD_VALU, AMD_EARLY_OUTPUT, "add $d, $0, $1, $2, $3")

/* The immediate numbers the label. AMD_IF_LANES runs its block in the lanes of in[0]. */
OPCODE(AMD_IF, AMD_BRANCH, AMD_OPENS, "s_cbranch_scc0 $if")
OPCODE(AMD_IF_LANES, AMD_BRANCH, AMD_OPENS, "s_cbranch_execz $if")
OPCODE(AMD_END_IF, AMD_LABEL, AMD_CLOSES, "$i:")
OPCODE(AMD_LOOP, AMD_LABEL, AMD_OPENS, "$i:")
OPCODE(AMD_END_LOOP, AMD_BRANCH, AMD_CLOSES, "s_cbranch_scc1 $ib")
OPCODE(S_END, AMD_WAIT, 0, "s_endpgm")
OPCODE(S_BARRIER, AMD_WAIT, 0, "s_barrier", [GS_RDNA4] = "s_barrier_signal -1\n\ts_barrier_wait -1")

OPCODE(S_NOP, AMD_WAIT, 0, "s_nop $i")
OPCODE(S_WAIT_LOADS, AMD_WAIT, 0, "s_waitcnt vmcnt($0)", [GS_RDNA4] = "s_wait_loadcnt $0")
OPCODE(S_WAIT_LDS, AMD_WAIT, 0, "s_waitcnt lgkmcnt($1)", [GS_RDNA4] = "s_wait_dscnt $1")
OPCODE(S_WAIT_BOTH, AMD_WAIT, 0, "s_waitcnt vmcnt($0) lgkmcnt($1)",
       [GS_RDNA4] = "s_wait_loadcnt_dscnt $0 << 8 | $1")
OPCODE(S_WAIT_ARGUMENTS, AMD_WAIT, 0, "s_wait_kmcnt 0")
OPCODE(S_WAIT_SCALAR_LOADS, AMD_WAIT, 0, "s_waitcnt lgkmcnt(0)")
OPCODE(S_WAIT_STORES, AMD_WAIT, 0, "s_waitcnt_vscnt null, 0")
OPCODE(S_WAIT_VECTOR_RESULTS, AMD_WAIT, 0, "s_waitcnt_depctr 0xfff")
OPCODE(S_WAIT_MEMORY_SOURCES, AMD_WAIT, 0, "s_waitcnt_depctr 0xffe3")
OPCODE(S_WAIT_SCALAR_RESULTS, AMD_WAIT, 0, "s_wait_alu 0xfffe")
OPCODE(S_WAIT_MASK_RESULTS, AMD_WAIT, 0, "s_wait_alu 0xf1fd")

OPCODE(S_MOVE, AMD_SALU, AMD_KEEPS_SCC, "s_mov_b$w $d, $0")
OPCODE(S_SELECT, AMD_SALU, AMD_KEEPS_SCC, "s_cselect_b$w $d, $0, $1")
OPCODE(S_ADD, AMD_SALU, 0, "s_add_u32 $d, $0, $1")
OPCODE(S_ADD_CARRY, AMD_SALU, 0, "s_addc_u32 $d, $0, $1")
OPCODE(S_SUBTRACT, AMD_SALU, 0, "s_sub_u32 $d, $0, $1")
OPCODE(S_MULTIPLY, AMD_SALU, AMD_KEEPS_SCC, "s_mul_i32 $d, $0, $1")
OPCODE(S_MULTIPLY_HIGH, AMD_SALU, AMD_KEEPS_SCC, "s_mul_hi_u32 $d, $0, $1")
OPCODE(S_MINIMUM, AMD_SALU, 0, "s_min_u32 $d, $0, $1")
OPCODE(S_AND, AMD_SALU, 0, "s_and_b$w $d, $0, $1")
OPCODE(S_XOR, AMD_SALU, 0, "s_xor_b$w $d, $0, $1")
OPCODE(S_SHIFT_LEFT, AMD_SALU, 0, "s_lshl_b$w $d, $0, $1")
OPCODE(S_SHIFT_RIGHT, AMD_SALU, 0, "s_lshr_b$w $d, $0, $1")
OPCODE(S_LESS, AMD_SALU, 0, "s_cmp_lt_u32 $0, $1")
OPCODE(S_EQUAL, AMD_SALU, 0, "s_cmp_eq_u$w $0, $1")
OPCODE(S_NOT_EQUAL, AMD_SALU, 0, "s_cmp_lg_u$w $0, $1")

OPCODE(V_MOVE, AMD_VALU, AMD_SHORT, "v_mov_b32 $d, $0")
OPCODE(V_FROM_ACCUMULATOR, AMD_FROM_ACCUMULATOR, 0, "v_accvgpr_read_b32 $d, $0")
OPCODE(V_TO_ACCUMULATOR, AMD_TO_ACCUMULATOR, 0, "v_accvgpr_write_b32 $d, $0")
OPCODE(V_FIRST_LANE, AMD_VALU, 0, "v_readfirstlane_b32 $d, $0")
OPCODE(V_SELECT, AMD_VALU, 0, "v_cndmask_b32 $d, $2, $1, $0")
OPCODE(V_ADD, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_add_u32 $d, vcc, $0, $1",
       [GS_GCN5] = "v_add_u32 $d, $0, $1", [GS_RDNA1] = "v_add_nc_u32 $d, $0, $1")
OPCODE(V_ADD_LOW, AMD_VALU, AMD_WRITES_VCC, "v_add_u32 $d, $c, $0, $1", [GS_GCN5] = "v_add_co_u32 $d, $c, $0, $1")
OPCODE(V_ADD_CARRY, AMD_VALU, AMD_WRITES_VCC, "v_addc_u32 $d, $c, $0, $1, $2",
       [GS_GCN5] = "v_addc_co_u32 $d, $c, $0, $1, $2", [GS_RDNA1] = "v_add_co_ci_u32 $d, $c, $0, $1, $2")
OPCODE(V_ADD_64, AMD_VALU, 0, "v_lshl_add_u64 $d, $0, 0, $1")
OPCODE(V_SUBTRACT, AMD_VALU, AMD_SHORT, "v_sub_u32 $d, vcc, $0, $1", [GS_GCN5] = "v_sub_u32 $d, $0, $1",
       [GS_RDNA1] = "v_sub_nc_u32 $d, $0, $1")
OPCODE(V_MULTIPLY, AMD_VALU, 0, "v_mul_lo_u32 $d, $0, $1")
OPCODE(V_MULTIPLY_HIGH, AMD_VALU, 0, "v_mul_hi_u32 $d, $0, $1")
OPCODE(V_MINIMUM, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_min_u32 $d, $0, $1")
OPCODE(V_AND, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_and_b32 $d, $0, $1")
OPCODE(V_OR, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_or_b32 $d, $0, $1")
OPCODE(V_XOR, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_xor_b32 $d, $0, $1")
OPCODE(V_SHIFT_LEFT, AMD_VALU, 0, "v_lshlrev_b$w $d, $1, $0")
OPCODE(V_SHIFT_RIGHT, AMD_VALU, 0, "v_lshrrev_b$w $d, $1, $0")
OPCODE(V_FIELD, AMD_VALU, 0, "v_bfe_u32 $d, $0, $1, $2")
OPCODE(V_SIGNED_FIELD, AMD_VALU, 0, "v_bfe_i32 $d, $0, $1, $2")
OPCODE(V_PERMUTE, AMD_VALU, 0, "v_perm_b32 $d, $1, $0, $2")
OPCODE(V_LESS, AMD_VALU, 0, "v_cmp_lt_u32 $d, $0, $1")
OPCODE(V_EQUAL, AMD_VALU, 0, "v_cmp_eq_u32 $d, $0, $1")
OPCODE(V_NOT_EQUAL, AMD_VALU, 0, "v_cmp_ne_u32 $d, $0, $1")
OPCODE(V_LESS_F32, AMD_VALU, 0, "v_cmp_lt_f32 $d, $0, $1")
OPCODE(V_LESS_F64, AMD_VALU, 0, "v_cmp_lt_f64 $d, $0, $1")
OPCODE(V_NOT_EQUAL_F32, AMD_VALU, 0, "v_cmp_neq_f32 $d, $0, $1")
OPCODE(V_NOT_EQUAL_F64, AMD_VALU, 0, "v_cmp_neq_f64 $d, $0, $1")
OPCODE(V_ADD_F32, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_add_f32 $d, $0, $1")
OPCODE(V_ADD_F64, AMD_VALU, 0, "v_add_f64 $d, $0, $1")
OPCODE(V_MULTIPLY_F32, AMD_VALU, AMD_SHORT | AMD_COMMUTES, "v_mul_f32 $d, $0, $1")
OPCODE(V_MULTIPLY_F64, AMD_VALU, 0, "v_mul_f64 $d, $0, $1")
OPCODE(V_EXP2, AMD_VALU | AMD_TRANSCENDENTAL, 0, "v_exp_f32 $d, $0")
OPCODE(V_RECIPROCAL, AMD_VALU | AMD_TRANSCENDENTAL, 0, "v_rcp_f32 $d, $0")
OPCODE(V_F32_TO_F64, AMD_VALU, 0, "v_cvt_f64_f32 $d, $0")
OPCODE(V_F64_TO_F32, AMD_VALU, 0, "v_cvt_f32_f64 $d, $0")
OPCODE(V_F16_TO_F32, AMD_VALU, 0, "v_cvt_f32_f16 $d, $0")
OPCODE(V_F32_TO_F16, AMD_VALU, 0, "v_cvt_f16_f32 $d, $0")
OPCODE(V_PACK_BF16, AMD_VALU, 0, "v_cvt_pk_bf16_f32 $d, $0, $1")

OPCODE(V_FMA_F32, AMD_VALU, AMD_MATH | AMD_TIED, "v_fma_f32 $d, $0, $1, $2", [GS_GCN5_DOT] = "v_fmac_f32 $d, $0, $1")
OPCODE(V_FMA_F64, AMD_VALU, AMD_MATH | AMD_TIED, "v_fma_f64 $d, $0, $1, $2")
OPCODE(V_FMA_I24, AMD_VALU, AMD_MATH | AMD_TIED, "v_mad_i32_i24 $d, $0, $1, $2")
OPCODE(V_FMA_PACKED, AMD_VALU | AMD_PACKED, AMD_MATH | AMD_TIED, "$a $d, $0, $p")
/* The second half also writes in[5]. */
OPCODE(V_FMA_DUAL, AMD_VALU, AMD_MATH | AMD_TIED, "v_dual_fmac_f32 $d, $0, $1 :: v_dual_fmac_f32 $5, $3, $4")
OPCODE(V_DOT, AMD_DOT, AMD_MATH | AMD_TIED, "$a $d, $0, $1, $2$s")
/* A lane's sums are in its own column of the instruction's B, so that is our A. */
OPCODE(V_MATRIX, AMD_MATRIX, AMD_MATH | AMD_TIED, "$a $d, $1, $0, $2$s")

/* With XNACK a load may be replayed, so it must not overwrite its address. */
OPCODE(S_LOAD, AMD_SMEM, AMD_EARLY_OUTPUT, "s_load_$m $d, $0, $i")
OPCODE(BUFFER_LOAD, AMD_LOAD, AMD_EARLY_OUTPUT, "buffer_load_$m $d, $0, $1, $o offen offset:$i")
OPCODE(BUFFER_STORE, AMD_STORE, 0, "buffer_store_$m $2, $0, $1, $o offen offset:$i")
OPCODE(GLOBAL_LOAD, AMD_LOAD, AMD_EARLY_OUTPUT | AMD_TIED | AMD_FLAT, "flat_load_$m $d, $0",
       [GS_GCN5] = "global_load_$m $d, $0, off offset:$i")
OPCODE(GLOBAL_STORE, AMD_STORE, AMD_FLAT, "flat_store_$m $0, $2",
       [GS_GCN5] = "global_store_$m $0, $2, off offset:$i")
OPCODE(DS_READ, AMD_LDS, 0, "ds_read_$l $d, $0 offset:$i")
OPCODE(DS_WRITE, AMD_LDS, 0, "ds_write_$l $0, $2 offset:$i")
OPCODE(DS_WRITE_TWO, AMD_LDS, 0, "ds_write2_$l $0, $1, $2 offset0:$3 offset1:$i")
OPCODE(DS_WRITE_TWO_FAR, AMD_LDS, 0, "ds_write2st64_$l $0, $1, $2 offset0:$3 offset1:$i")
OPCODE(DS_FROM_LANE, AMD_LDS, 0, "ds_bpermute_b32 $d, $0, $1")
// clang-format on
