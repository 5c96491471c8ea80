/* A row is a name, further names, the types of the result and of the sources a, b and c, traits and the
 * result. The decoder has removed "_co", "_nc", "_num", "pk_", "dual_" and "rev" from the mnemonic, and
 * passes the destination for a source that the instruction does not spell out. */
#ifndef SIM_OPERATION_TABLE_H
#define SIM_OPERATION_TABLE_H

/* clang-format off */
#define MOVES(X) \
    X(mov_b16, "", U16, U16, NONE, NONE, 0, a) \
    X(mov_b32, "movk_i32 accvgpr_read_b32 accvgpr_write_b32 accvgpr_mov_b32", U32, U32, NONE, NONE, 0, a) \
    X(mov_b64, "", U64, U64, NONE, NONE, 0, a) \
    X(cndmask_b16, "", U16, U16, U16, NONE, FLAG_IN, *flag ? b : a) \
    X(cndmask_b32, "", U32, U32, U32, NONE, FLAG_IN, *flag ? b : a) \
    X(cselect_b32, "cmov_b32 cmovk_i32", U32, U32, U32, NONE, FLAG_IN, *flag ? a : b) \
    X(cselect_b64, "cmov_b64", U64, U64, U64, NONE, FLAG_IN, *flag ? a : b) \
    X(sext_i32_i8, "", I32, U32, NONE, NONE, 0, sign_extend(a, 8)) \
    X(sext_i32_i16, "cvt_i32_i16", I32, I16, NONE, NONE, 0, a) \
    X(cvt_u32_u16, "", U32, U16, NONE, NONE, 0, a) \
    X(pack_ll_b32_b16, "", U32, U32, U32, NONE, 0, (a & 0xffff) | b << 16) \
    X(pack_lh_b32_b16, "", U32, U32, U32, NONE, 0, (a & 0xffff) | (b & 0xffff0000)) \
    X(pack_hl_b32_b16, "", U32, U32, U32, NONE, 0, a >> 16 | b << 16) \
    X(pack_hh_b32_b16, "", U32, U32, U32, NONE, 0, a >> 16 | (b & 0xffff0000)) \
    X(pack_b32_f16, "", U32, F16, F16, NONE, 0, f16_bits(a) | f16_bits(b) << 16) \
    X(perm_b32, "", U32, U32, U32, U32, 0, permute_bytes((uint64_t)a << 32 | b, c)) \
    X(alignbit_b32, "", U32, U32, U32, U32, 0, ((uint64_t)a << 32 | b) >> (c & 31)) \
    X(alignbyte_b32, "", U32, U32, U32, U32, 0, ((uint64_t)a << 32 | b) >> 8 * (c & 3))

#define LOGIC(X, n) \
    X(not_b##n, "", U##n, U##n, NONE, NONE, NONZERO, ~a) \
    X(and_b##n, "", U##n, U##n, U##n, NONE, NONZERO, a & b) \
    X(or_b##n, "", U##n, U##n, U##n, NONE, NONZERO, a | b) \
    X(xor_b##n, "", U##n, U##n, U##n, NONE, NONZERO, a ^ b) \
    X(lshl_b##n, "", U##n, U##n, U16, NONE, NONZERO, a << b % (n)) \
    X(lshr_b##n, "", U##n, U##n, U16, NONE, NONZERO, a >> b % (n)) \
    X(ashr_i##n, "", I##n, I##n, U16, NONE, NONZERO, a >> b % (n)) \
    X(cmp_u##n, "", NONE, U##n, U##n, NONE, FLAG_OUT, COMPARE) \
    X(cmp_i##n, "", NONE, I##n, I##n, NONE, FLAG_OUT, COMPARE)

#define MASKS(X, n) \
    X(nand_b##n, "", U##n, U##n, U##n, NONE, NONZERO, ~(a & b)) \
    X(nor_b##n, "", U##n, U##n, U##n, NONE, NONZERO, ~(a | b)) \
    X(xnor_b##n, "", U##n, U##n, U##n, NONE, NONZERO, ~(a ^ b)) \
    X(andn1_b##n, "and_not0_b" #n, U##n, U##n, U##n, NONE, NONZERO, ~a & b) \
    X(andn2_b##n, "and_not1_b" #n, U##n, U##n, U##n, NONE, NONZERO, a & ~b) \
    X(orn2_b##n, "or_not1_b" #n, U##n, U##n, U##n, NONE, NONZERO, a | ~b) \
    X(bfm_b##n, "", U##n, U32, U32, NONE, 0, low_bits(a % (n)) << b % (n)) \
    X(bitset0_b##n, "", U##n, U32, U##n, NONE, 0, b & ~(UINT64_C(1) << a % (n))) \
    X(bitset1_b##n, "", U##n, U32, U##n, NONE, 0, b | UINT64_C(1) << a % (n)) \
    X(bitcmp0_b##n, "", NONE, U##n, U32, NONE, FLAG_OUT, *flag = !(a >> b % (n) & 1)) \
    X(bitcmp1_b##n, "", NONE, U##n, U32, NONE, FLAG_OUT, *flag = a >> b % (n) & 1) \
    X(s_bfe_u##n, "", U##n, U##n, U32, NONE, NONZERO, a >> b % (n) & low_bits(b >> 16 & 127)) \
    X(s_bfe_i##n, "", I##n, I##n, U32, NONE, NONZERO, signed_field(a, b % (n), b >> 16 & 127)) \
    X(bcnt1_i32_b##n, "", U32, U##n, NONE, NONE, NONZERO, __builtin_popcountll(a)) \
    X(ff1_i32_b##n, "ctz_i32_b" #n " ffbl_b" #n, I32, U##n, NONE, NONE, 0, a ? __builtin_ctzll(a) : -1) \
    X(flbit_i32_b##n, "clz_i32_u" #n " ffbh_u" #n, I32, U##n, NONE, NONE, 0, \
      a ? __builtin_clzll(a) - 64 + (n) : -1)

#define BITS(X) \
    LOGIC(X, 16) LOGIC(X, 32) LOGIC(X, 64) MASKS(X, 32) MASKS(X, 64) \
    X(brev_b32, "bfrev_b32", U32, U32, NONE, NONE, 0, reverse_bits(a)) \
    X(flbit_i32, "ffbh_i32 cls_i32", I32, I32, NONE, NONE, 0, a && ~a ? __builtin_clrsb(a) + 1 : -1) \
    X(v_bfe_u32, "", U32, U32, U32, U32, 0, a >> b % 32 & low_bits(c % 32)) \
    X(v_bfe_i32, "", I32, I32, U32, U32, 0, signed_field(a, b % 32, c % 32)) \
    X(bfi_b32, "", U32, U32, U32, U32, 0, (a & b) | (~a & c)) \
    X(or3_b32, "", U32, U32, U32, U32, 0, a | b | c) \
    X(xor3_b32, "", U32, U32, U32, U32, 0, a ^ b ^ c) \
    X(and_or_b32, "", U32, U32, U32, U32, 0, (a & b) | c) \
    X(lshl_or_b32, "", U32, U32, U32, U32, 0, a << b % 32 | c) \
    X(bitop3_b16, "", U16, U16, U16, U16, KEEPS_HIGH, truth_table(a, b, c, x->parameter)) \
    X(bitop3_b32, "", U32, U32, U32, U32, 0, truth_table(a, b, c, x->parameter)) \
    X(bcnt_u32_b32, "", U32, U32, U32, NONE, 0, (uint32_t)__builtin_popcount(a) + b) \
    X(mbcnt_lo_u32_b32, "", U32, U32, U32, NONE, 0, \
      (uint32_t)__builtin_popcountll(a & low_bits((unsigned)lane)) + b) \
    X(mbcnt_hi_u32_b32, "", U32, U32, U32, NONE, 0, \
      (uint32_t)__builtin_popcountll((uint64_t)a << 32 & low_bits((unsigned)lane)) + b)

#define ORDER(X, t, T) \
    X(v_min_##t, "", T, T, T, NONE, 0, MIN(a, b)) \
    X(v_max_##t, "", T, T, T, NONE, 0, MAX(a, b)) \
    X(min3_##t, "", T, T, T, T, KEEPS_HIGH, MIN(MIN(a, b), c)) \
    X(max3_##t, "", T, T, T, T, KEEPS_HIGH, MAX(MAX(a, b), c)) \
    X(med3_##t, "", T, T, T, T, KEEPS_HIGH, MEDIAN)

#define ORDER32(X, t, T) \
    ORDER(X, t, T) \
    X(s_min_##t, "", T, T, T, NONE, FLAG_OUT, (*flag = a < b) ? a : b) \
    X(s_max_##t, "", T, T, T, NONE, FLAG_OUT, (*flag = a > b) ? a : b) \
    X(minmax_##t, "", T, T, T, T, 0, MAX(MIN(a, b), c)) \
    X(maxmin_##t, "", T, T, T, T, 0, MIN(MAX(a, b), c))

#define SHIFTED_ADD(X, n) \
    X(lshl##n##_add_u32, "", U32, U32, U32, NONE, FLAG_OUT, add_with_carry(((uint64_t)a << (n)) + b, flag))

#define INTEGERS(X) \
    ORDER(X, u16, U16) ORDER(X, i16, I16) ORDER32(X, u32, U32) ORDER32(X, i32, I32) \
    SHIFTED_ADD(X, 1) SHIFTED_ADD(X, 2) SHIFTED_ADD(X, 3) SHIFTED_ADD(X, 4) \
    X(add_u16, "add_i16", U16, U16, U16, NONE, 0, a + b) \
    X(sub_u16, "sub_i16", U16, U16, U16, NONE, 0, a - b) \
    X(mul_lo_u16, "", U16, U16, U16, NONE, 0, a * b) \
    X(mad_u16, "mad_i16", U16, U16, U16, U16, KEEPS_HIGH, a * b + c) \
    X(mad_legacy_u16, "mad_legacy_i16", U16, U16, U16, U16, 0, a * b + c) \
    X(mad_u32_u16, "", U32, U16, U16, U32, FMA, a * b + c) \
    X(mad_i32_i16, "", I32, I16, I16, I32, FMA, (int64_t)a * b + c) \
    X(add_u32, "", U32, U32, U32, NONE, FLAG_OUT, add_with_carry((uint64_t)a + b, flag)) \
    X(sub_u32, "", U32, U32, U32, NONE, FLAG_OUT, add_with_carry((uint64_t)a - b, flag)) \
    X(add_u32_clamp, "", U32, U32, U32, NONE, FLAG_OUT, (*flag = a + b < a) ? UINT32_MAX : a + b) \
    X(sub_u32_clamp, "", U32, U32, U32, NONE, FLAG_OUT, (*flag = a < b) ? 0 : a - b) \
    X(addc_u32, "add_ci_u32", U32, U32, U32, NONE, FLAG_IN | FLAG_OUT, \
      add_with_carry((uint64_t)a + b + *flag, flag)) \
    X(subb_u32, "sub_ci_u32", U32, U32, U32, NONE, FLAG_IN | FLAG_OUT, \
      add_with_carry((uint64_t)a - b - *flag, flag)) \
    X(add_i32, "addk_i32", I32, I32, I32, NONE, FLAG_OUT, add_with_overflow((int64_t)a + b, flag)) \
    X(sub_i32, "", I32, I32, I32, NONE, FLAG_OUT, add_with_overflow((int64_t)a - b, flag)) \
    X(abs_i32, "", U32, I32, NONE, NONE, NONZERO, ABS((int64_t)a)) \
    X(add3_u32, "", U32, U32, U32, U32, 0, a + b + c) \
    X(xad_u32, "", U32, U32, U32, U32, 0, (a ^ b) + c) \
    X(lshl_add_u32, "", U32, U32, U32, U32, 0, (a << b % 32) + c) \
    X(add_lshl_u32, "", U32, U32, U32, U32, 0, (a + b) << c % 32) \
    X(add_u64, "", U64, U64, U64, NONE, 0, a + b) \
    X(sub_u64, "", U64, U64, U64, NONE, 0, a - b) \
    X(mul_u64, "", U64, U64, U64, NONE, 0, a * b) \
    X(lshl_add_u64, "", U64, U64, U32, U64, 0, (a << b % 8) + c) \
    X(mul_lo_u32, "mul_i32 mulk_i32", U32, U32, U32, NONE, 0, a * b) \
    X(mul_hi_u32, "", U32, U32, U32, NONE, 0, (uint64_t)a * b >> 32) \
    X(mul_hi_i32, "", I32, I32, I32, NONE, 0, (int64_t)a * b >> 32) \
    X(mul_u32_u24, "", U32, U32, U32, NONE, 0, u24(a) * u24(b)) \
    X(mul_i32_i24, "", I32, U32, U32, NONE, 0, i24(a) * i24(b)) \
    X(mul_hi_u32_u24, "", U32, U32, U32, NONE, 0, u24(a) * u24(b) >> 32) \
    X(mul_hi_i32_i24, "", I32, U32, U32, NONE, 0, i24(a) * i24(b) >> 32) \
    X(mad_u32_u24, "", U32, U32, U32, U32, 0, u24(a) * u24(b) + c) \
    X(mad_i32_i24, "", I32, U32, U32, I32, FMA, i24(a) * i24(b) + c) \
    X(mad_u64_u32, "", U64, U32, U32, U64, FLAG_OUT, add_wide((uint64_t)a * b, c, flag)) \
    X(mad_i64_i32, "", U64, I32, I32, I64, FLAG_OUT, add_wide((uint64_t)((int64_t)a * b), (uint64_t)c, flag))

/* The steps of a division pass their operands on, and the last one divides. */
#define REALS(X, t, T, least_normal, quiet_bit) \
    X(add_##t, "", T, T, T, NONE, 0, a + b) \
    X(sub_##t, "", T, T, T, NONE, 0, a - b) \
    X(mul_##t, "", T, T, T, NONE, 0, a * b) \
    X(min_##t, "", T, T, T, NONE, 0, smaller(a, b)) \
    X(max_##t, "", T, T, T, NONE, 0, larger(a, b)) \
    X(minimum_##t, "", T, T, T, NONE, 0, isunordered(a, b) ? NAN : smaller(a, b)) \
    X(maximum_##t, "", T, T, T, NONE, 0, isunordered(a, b) ? NAN : larger(a, b)) \
    X(trunc_##t, "", T, T, NONE, NONE, 0, trunc(a)) \
    X(floor_##t, "", T, T, NONE, NONE, 0, floor(a)) \
    X(ceil_##t, "", T, T, NONE, NONE, 0, ceil(a)) \
    X(rndne_##t, "", T, T, NONE, NONE, 0, nearbyint(a)) \
    X(ldexp_##t, "", T, T, I32, NONE, 0, ldexp(a, b)) \
    X(rcp_##t, "rcp_iflag_" #t, T, T, NONE, NONE, TRANS, 1 / a) \
    X(rsq_##t, "", T, T, NONE, NONE, TRANS, 1 / sqrt(a)) \
    X(sqrt_##t, "", T, T, NONE, NONE, TRANS, sqrt(a)) \
    X(div_scale_##t, "", T, T, T, T, FLAG_OUT, (*flag = 0, a)) \
    X(div_fmas_##t, "", T, T, T, T, FLAG_IN, fma(a, b, c)) \
    X(div_fixup_##t, "", T, T, T, T, KEEPS_HIGH, c / b) \
    X(cmp_##t, "", NONE, T, T, NONE, FLAG_OUT, COMPARE) \
    X(cmp_class_##t, "", NONE, T, U32, NONE, FLAG_OUT, \
      *flag = in_class(a, least_normal, x->sources[0][lane] >> (quiet_bit) & 1, b))

#define FLOATS(X) \
    REALS(X, f16, F16, 0x1p-14, 9) REALS(X, f32, F32, FLT_MIN, 22) REALS(X, f64, F64, DBL_MIN, 51) \
    X(min3_f32, "", F32, F32, F32, F32, 0, smaller(smaller(a, b), c)) \
    X(max3_f32, "", F32, F32, F32, F32, 0, larger(larger(a, b), c)) \
    X(med3_f32, "", F32, F32, F32, F32, 0, \
      isnan(a + b + c) ? smaller(smaller(a, b), c) : larger(smaller(a, b), smaller(larger(a, b), c))) \
    X(minmax_f32, "", F32, F32, F32, F32, 0, larger(smaller(a, b), c)) \
    X(maxmin_f32, "", F32, F32, F32, F32, 0, smaller(larger(a, b), c)) \
    X(exp_f32, "", F32, F32, NONE, NONE, TRANS, flush_below(exp2f(a), FLT_MIN)) \
    X(fract_f32, "", F32, F32, NONE, NONE, 0, isinf(a) ? NAN : MIN(1 - FLT_EPSILON / 2, a - floorf(a))) \
    X(log_f32, "", F32, F32, NONE, NONE, TRANS, log2f(flush_below(a, FLT_MIN))) \
    X(mad_f32, "mac_f32 madak_f32 madmk_f32 mad_mix_f32", F32, F32, F32, F32, FMA, unfused(a, b, c)) \
    X(mad_mixlo_f16, "mad_mixhi_f16", F16, F32, F32, F32, KEEPS_HIGH | FMA, unfused(a, b, c)) \
    X(fma_mixlo_f16, "fma_mixhi_f16", F16, F32, F32, F32, KEEPS_HIGH | FMA, fmaf(a, b, c)) \
    X(fma_f16, "fmac_f16 fmaak_f16 fmamk_f16", F16, F16, F16, F16, KEEPS_HIGH | FMA, a * b + c) \
    X(dot2_f32_f16, "dot2c_f32_f16 dot2acc_f32_f16", F32, U32, U32, F32, DOT | FMA, \
      dot_f16(a, b, c, x->flush_halves)) \
    X(dot2_f32_bf16, "dot2c_f32_bf16 dot2acc_f32_bf16", F32, U32, U32, F32, DOT | FMA, dot_bf16(a, b, c)) \
    X(dot2_i32_i16, "dot2c_i32_i16", U32, U32, U32, U32, DOT | FMA, dot_integer(a, b, c, 16, 3)) \
    X(dot4_i32_i8, "dot4c_i32_i8", U32, U32, U32, U32, DOT | FMA, dot_integer(a, b, c, 8, 3)) \
    X(dot4_i32_iu8, "dot4_u32_u8", U32, U32, U32, U32, DOT | FMA, dot_integer(a, b, c, 8, x->parameter))

#define CONVERSIONS(X) \
    X(cvt_f32_f16, "", F32, F16, NONE, NONE, 0, a) \
    X(cvt_hi_f32_f16, "", F32, U32, NONE, NONE, 0, f16_value(a >> 16)) \
    X(cvt_f32_bf16, "", F32, U16, NONE, NONE, 0, bf16_value(a)) \
    X(cvt_f16_f32, "", F16, F32, NONE, NONE, 0, a) \
    X(cvt_f64_f32, "", F64, F32, NONE, NONE, 0, a) \
    X(cvt_f32_f64, "", F32, F64, NONE, NONE, 0, a) \
    X(cvt_f32_u32, "", F32, U32, NONE, NONE, 0, a) \
    X(cvt_f32_i32, "", F32, I32, NONE, NONE, 0, a) \
    X(cvt_f64_u32, "", F64, U32, NONE, NONE, 0, a) \
    X(cvt_f64_i32, "", F64, I32, NONE, NONE, 0, a) \
    X(cvt_f32_ubyte0, "", F32, U32, NONE, NONE, 0, a & 255) \
    X(cvt_f32_ubyte1, "", F32, U32, NONE, NONE, 0, a >> 8 & 255) \
    X(cvt_f32_ubyte2, "", F32, U32, NONE, NONE, 0, a >> 16 & 255) \
    X(cvt_f32_ubyte3, "", F32, U32, NONE, NONE, 0, a >> 24) \
    X(cvt_u32_f32, "", U32, F32, NONE, NONE, 0, saturate(a, 0, UINT32_MAX)) \
    X(cvt_i32_f32, "", I32, F32, NONE, NONE, 0, saturate(a, INT32_MIN, INT32_MAX)) \
    X(cvt_u32_f64, "", U32, F64, NONE, NONE, 0, saturate(a, 0, UINT32_MAX)) \
    X(cvt_i32_f64, "", I32, F64, NONE, NONE, 0, saturate(a, INT32_MIN, INT32_MAX)) \
    X(cvt_pk_f16_f32, "", U32, F32, F32, NONE, 0, f16_bits(a) | f16_bits(b) << 16) \
    X(cvt_pk_bf16_f32, "", U32, F32, F32, NONE, 0, bf16_bits(a) | bf16_bits(b) << 16)

#define OPERATIONS(X) MOVES(X) BITS(X) INTEGERS(X) FLOATS(X) CONVERSIONS(X)

#define FUSED_OPERATIONS(X) \
    X(fma_f32, "fmac_f32 fmaak_f32 fmamk_f32 fma_mix_f32", F32, F32, F32, F32, FMA, fmaf(a, b, c)) \
    X(fma_f64, "fmac_f64", F64, F64, F64, F64, FMA, fma(a, b, c))
/* clang-format on */

#endif
