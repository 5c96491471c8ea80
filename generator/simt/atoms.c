#include "generator/simt/atoms.h"

#define ONE_LANE .rows = 1, .sums = {.lane_stride = 1, .columns = 1, .run = 1}
#define FMA(element, since, until, rate) \
    {.name = "fma",                      \
     .kind = GS_ATOM_FMA,                \
     .type = (element),                  \
     .first = (since),                   \
     .last = (until),                    \
     .depth = 1,                         \
     .flops_per_clock = (rate),          \
     ONE_LANE}

#define DOT(mnemonic, call, element, since, until, lane_depth, rate) \
    {.name = (mnemonic),                                             \
     .builtin = "__builtin_amdgcn_" call,                            \
     .kind = GS_ATOM_DOT,                                            \
     .type = (element),                                              \
     .first = (since),                                               \
     .last = (until),                                                \
     .depth = (lane_depth),                                          \
     .flops_per_clock = (rate),                                      \
     ONE_LANE}
#define DOT_HALVES "fdot2(as<halves<2>>(a), as<halves<2>>(b), d[0], false)"

/* AMD's matrix instruction calculator: lane % side picks the row of A and the column of both B and the sums,
 * and the lane's higher bits pick k. So our A is the instruction's B. */
#define AMD_MATRIX(mnemonic, call, element, since, until, side, lanes, lane_depth, rate)                \
    .name = (mnemonic), .builtin = "__builtin_amdgcn_" call, .kind = GS_ATOM_MATRIX, .type = (element), \
    .first = (since), .last = (until), .row_mask = (side) - 1, .column_mask = (side) - 1,               \
    .depth_mask = (lanes) - (side), .rows = 1, .depth = (lane_depth), .flops_per_clock = (rate)

/* `name` is the builtin's, which the assembler also takes, and `operand` is the C type of a lane's factors.
 */
#define MFMA_CALL(name, operand) name "(as<" operand ">(b), as<" operand ">(a), d, 0, 0, 0)"
#define MFMA(name, operand, element, since, until, side, lane_depth, rate)                               \
    {AMD_MATRIX("v_" name, MFMA_CALL(name, operand), element, since, until, side, 64, lane_depth, rate), \
     .sums = {                                                                                           \
         .mask = 64 - (side), .lane_stride = 4, .columns = (side) * (side) / 64, .run = 4, .run_stride = 8}}
#define MFMA_F64(since, until, rate)                                                                    \
    {AMD_MATRIX("v_mfma_f64_16x16x4f64", MFMA_CALL("mfma_f64_16x16x4f64", "f64"), GEMMSMITH_F64, since, \
                until, 16, 64, 1, rate),                                                                \
     .sums = {.mask = 48, .lane_stride = 1, .columns = 4, .run = 1, .run_stride = 4}}

/* On RDNA 3 both halves of a wave hold the same factors. */
#define WMMA_3(name, arguments, element, flags)                                                   \
    {AMD_MATRIX("v_" name, name "_w32" arguments, element, GS_RDNA3, GS_RDNA3, 16, 16, 16, 1024), \
     .sums = {.mask = 16, .lane_stride = 1, .columns = 8, .run = 1, .run_stride = 2},             \
     .kernel_flags = (flags)}
#define WMMA_4(name, arguments, element, rate)                                                         \
    {AMD_MATRIX("v_" name, name "_w32_gfx12" arguments, element, GS_RDNA4, GS_RDNA4, 16, 32, 8, rate), \
     .sums = {.mask = 16, .lane_stride = 8, .columns = 8, .run = 8}}
#define WMMA_FLOATS(operand) "(as<" operand ">(b), as<" operand ">(a), d)"
#define WMMA_BYTES "(true, b, true, a, d, false)"

/* PTX ISA, "Matrix multiply-accumulate operation using mma instruction": lane / 4 picks the row of A and the
 * column of B, and lane % 4 picks k and a pair of columns of the sums. */
#define MMA(suffix, element, since, lane_rows, lane_depth, rate)    \
    {.name = "mma.sync.aligned." suffix,                            \
     .kind = GS_ATOM_MATRIX,                                        \
     .type = (element),                                             \
     .first = (since),                                              \
     .last = GS_BLACKWELL,                                          \
     .row_mask = 0x1c,                                              \
     .column_mask = 0x1c,                                           \
     .depth_mask = 3,                                               \
     .rows = (lane_rows),                                           \
     .depth = (lane_depth),                                         \
     .sums = {.mask = 3, .lane_stride = 2, .columns = 2, .run = 2}, \
     .flops_per_clock = (rate)}

static const gs_atom atoms[] = {
    FMA(GEMMSMITH_F32, GS_GCN3, GS_GCN3, 32),
    FMA(GEMMSMITH_F32, GS_RDNA1, GS_RDNA2, 256),
    FMA(GEMMSMITH_F32, GS_RDNA3, GS_RDNA4, 512),
    FMA(GEMMSMITH_F32, GS_GCN3, GS_BLACKWELL, 128),
    FMA(GEMMSMITH_F64, GS_GCN3, GS_GCN5, 8),
    FMA(GEMMSMITH_F64, GS_GCN5_DOT, GS_CDNA1, 64),
    FMA(GEMMSMITH_F64, GS_CDNA2, GS_CDNA4, 128),
    FMA(GEMMSMITH_F64, GS_RDNA1, GS_RDNA2, 16),
    FMA(GEMMSMITH_F64, GS_RDNA3, GS_RDNA4, 8),
    FMA(GEMMSMITH_F64, GS_GCN3, GS_BLACKWELL, 32),
    FMA(GEMMSMITH_I32, GS_GCN3, GS_CDNA4, 128),
    FMA(GEMMSMITH_I32, GS_RDNA1, GS_RDNA4, 256),
    FMA(GEMMSMITH_I32, GS_GCN3, GS_BLACKWELL, 64),

    {.name = "v_pk_fma_f32",
     .builtin = "multiply_add(a, b.xx, d)",
     .kind = GS_ATOM_PACKED,
     .type = GEMMSMITH_F32,
     .first = GS_CDNA2,
     .last = GS_CDNA4,
     .rows = 2,
     .depth = 1,
     .sums = {.lane_stride = 1, .columns = 1, .run = 1},
     .flops_per_clock = 256},

    /* CDNA 2's dot and matrix instructions flush f16 subnormals, so it has no rows for f16. */
    DOT("v_dot2_f32_f16", DOT_HALVES, GEMMSMITH_F16, GS_GCN5_DOT, GS_CDNA1, 2, 256),
    DOT("v_dot2_f32_f16", DOT_HALVES, GEMMSMITH_F16, GS_CDNA3, GS_CDNA4, 2, 256),
    DOT("v_dot2_f32_f16", DOT_HALVES, GEMMSMITH_F16, GS_RDNA2, GS_RDNA4, 2, 512),
    DOT("v_dot2_f32_bf16", "fdot2_f32_bf16(as<shorts<2>>(a), as<shorts<2>>(b), d[0], false)", GEMMSMITH_BF16,
        GS_RDNA3, GS_RDNA4, 2, 512),
    DOT("v_dot4_i32_i8", "sdot4(a[0], b[0], d[0], false)", GEMMSMITH_I8, GS_GCN5_DOT, GS_CDNA4, 4, 512),
    DOT("v_dot4_i32_i8", "sdot4(a[0], b[0], d[0], false)", GEMMSMITH_I8, GS_RDNA2, GS_RDNA2, 4, 1024),
    DOT("v_dot4_i32_iu8", "sudot4(true, a[0], true, b[0], d[0], false)", GEMMSMITH_I8, GS_RDNA3, GS_RDNA4, 4,
        1024),

    MFMA("mfma_f32_16x16x4f32", "f32", GEMMSMITH_F32, GS_CDNA1, GS_CDNA4, 16, 1, 256),
    MFMA("mfma_f32_32x32x2f32", "f32", GEMMSMITH_F32, GS_CDNA1, GS_CDNA4, 32, 1, 256),
    MFMA_F64(GS_CDNA2, GS_CDNA3, 256),
    MFMA_F64(GS_CDNA4, GS_CDNA4, 128),
    MFMA("mfma_f32_16x16x32_f16", "halves<8>", GEMMSMITH_F16, GS_CDNA4, GS_CDNA4, 16, 8, 4096),
    MFMA("mfma_f32_32x32x16_f16", "halves<8>", GEMMSMITH_F16, GS_CDNA4, GS_CDNA4, 32, 8, 4096),
    MFMA("mfma_f32_16x16x16f16", "halves<4>", GEMMSMITH_F16, GS_CDNA3, GS_CDNA4, 16, 4, 2048),
    MFMA("mfma_f32_32x32x8f16", "halves<4>", GEMMSMITH_F16, GS_CDNA3, GS_CDNA4, 32, 4, 2048),
    MFMA("mfma_f32_16x16x16f16", "halves<4>", GEMMSMITH_F16, GS_CDNA1, GS_CDNA1, 16, 4, 1024),
    MFMA("mfma_f32_32x32x8f16", "halves<4>", GEMMSMITH_F16, GS_CDNA1, GS_CDNA1, 32, 4, 1024),
    MFMA("mfma_f32_16x16x32_bf16", "brains<8>", GEMMSMITH_BF16, GS_CDNA4, GS_CDNA4, 16, 8, 4096),
    MFMA("mfma_f32_32x32x16_bf16", "brains<8>", GEMMSMITH_BF16, GS_CDNA4, GS_CDNA4, 32, 8, 4096),
    MFMA("mfma_f32_16x16x16bf16_1k", "shorts<4>", GEMMSMITH_BF16, GS_CDNA3, GS_CDNA4, 16, 4, 2048),
    MFMA("mfma_f32_32x32x8bf16_1k", "shorts<4>", GEMMSMITH_BF16, GS_CDNA3, GS_CDNA4, 32, 4, 2048),
    MFMA("mfma_f32_16x16x16bf16_1k", "shorts<4>", GEMMSMITH_BF16, GS_CDNA2, GS_CDNA2, 16, 4, 1024),
    MFMA("mfma_f32_32x32x8bf16_1k", "shorts<4>", GEMMSMITH_BF16, GS_CDNA2, GS_CDNA2, 32, 4, 1024),
    MFMA("mfma_f32_16x16x8bf16", "shorts<2>", GEMMSMITH_BF16, GS_CDNA1, GS_CDNA1, 16, 2, 512),
    MFMA("mfma_f32_32x32x4bf16", "shorts<2>", GEMMSMITH_BF16, GS_CDNA1, GS_CDNA1, 32, 2, 512),
    MFMA("mfma_i32_16x16x64_i8", "vector<int, 4>", GEMMSMITH_I8, GS_CDNA4, GS_CDNA4, 16, 16, 8192),
    MFMA("mfma_i32_32x32x32_i8", "vector<int, 4>", GEMMSMITH_I8, GS_CDNA4, GS_CDNA4, 32, 16, 8192),
    MFMA("mfma_i32_16x16x32_i8", "long", GEMMSMITH_I8, GS_CDNA3, GS_CDNA4, 16, 8, 4096),
    MFMA("mfma_i32_32x32x16_i8", "long", GEMMSMITH_I8, GS_CDNA3, GS_CDNA4, 32, 8, 4096),
    MFMA("mfma_i32_16x16x16i8", "int", GEMMSMITH_I8, GS_CDNA1, GS_CDNA2, 16, 4, 1024),
    MFMA("mfma_i32_32x32x8i8", "int", GEMMSMITH_I8, GS_CDNA1, GS_CDNA2, 32, 4, 1024),

    WMMA_3("wmma_f32_16x16x16_f16", WMMA_FLOATS("halves<16>"), GEMMSMITH_F16, GS_KERNEL_INEXACT),
    WMMA_3("wmma_f32_16x16x16_bf16", WMMA_FLOATS("shorts<16>"), GEMMSMITH_BF16, GS_KERNEL_INEXACT),
    WMMA_3("wmma_i32_16x16x16_iu8", WMMA_BYTES, GEMMSMITH_I8, 0),
    WMMA_4("wmma_f32_16x16x16_f16", WMMA_FLOATS("halves<8>"), GEMMSMITH_F16, 2048),
    WMMA_4("wmma_f32_16x16x16_bf16", WMMA_FLOATS("shorts<8>"), GEMMSMITH_BF16, 2048),
    WMMA_4("wmma_i32_16x16x16_iu8", WMMA_BYTES, GEMMSMITH_I8, 4096),

    MMA("m16n8k8.row.col.f64.f64.f64.f64", GEMMSMITH_F64, GS_HOPPER, 2, 2, 256),
    MMA("m16n8k4.row.col.f64.f64.f64.f64", GEMMSMITH_F64, GS_HOPPER, 2, 1, 256),
    MMA("m16n8k16.row.col.f64.f64.f64.f64", GEMMSMITH_F64, GS_HOPPER, 2, 4, 256),
    MMA("m8n8k4.row.col.f64.f64.f64.f64", GEMMSMITH_F64, GS_AMPERE, 1, 1, 128),
    MMA("m16n8k16.row.col.f32.f16.f16.f32", GEMMSMITH_F16, GS_AMPERE, 2, 4, 2048),
    MMA("m16n8k8.row.col.f32.f16.f16.f32", GEMMSMITH_F16, GS_TURING, 2, 2, 1024),
    MMA("m16n8k16.row.col.f32.bf16.bf16.f32", GEMMSMITH_BF16, GS_AMPERE, 2, 4, 2048),
    MMA("m16n8k8.row.col.f32.bf16.bf16.f32", GEMMSMITH_BF16, GS_AMPERE, 2, 2, 1024),
    MMA("m16n8k32.row.col.s32.s8.s8.s32", GEMMSMITH_I8, GS_AMPERE, 2, 8, 4096),
    MMA("m8n8k16.row.col.s32.s8.s8.s32", GEMMSMITH_I8, GS_TURING, 1, 4, 2048),
};

static bool has_shape(const gs_atom *atom, const int shape[3])
{
    const int own[3] = {gs_mask_size(atom->row_mask) * atom->rows, gs_mask_size(atom->column_mask),
                        gs_mask_size(atom->depth_mask) * atom->depth};
    for (int i = 0; i < 3; i++)
        if (shape[i] != 0 && shape[i] != own[i])
            return false;
    return true;
}

const gs_atom *gs_atom_find(const gs_arch *arch, gs_atom_kind kind, gemmsmith_type input, const int shape[3])
{
    if (kind == GS_ATOM_WIDE && input != GEMMSMITH_F64)
        return gs_atom_find(arch, GS_ATOM_MATRIX,
                            input == GEMMSMITH_F32 ? GEMMSMITH_F64 : gs_types[input].compute, shape);
    const gemmsmith_type type =
        kind == GS_ATOM_FMA || kind == GS_ATOM_PACKED ? gs_types[input].compute : input;
    for (const gs_atom *atom = atoms; atom < atoms + GS_COUNT(atoms); atom++)
        if (atom->kind == kind && atom->type == type && atom->first <= arch->generation &&
            arch->generation <= atom->last && has_shape(atom, shape))
            return atom;
    return NULL;
}

int gs_mask_extract(int mask, int value)
{
    int result = 0, place = 0;
    for (; mask != 0; mask &= mask - 1)
        result |= ((value & mask & -mask) != 0) << place++;
    return result;
}
