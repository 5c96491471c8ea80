#include "generator/simt/atoms.h"

#define ONE_LANE .rows = 1, .sums = {.lane_stride = 1, .columns = 1, .run = 1}
#define FMA(element, rate)      \
    {.name = "fma",             \
     .kind = GS_ATOM_FMA,       \
     .type = (element),         \
     .first = GS_GCN3,          \
     .last = GS_BLACKWELL,      \
     .depth = 1,                \
     .flops_per_clock = (rate), \
     ONE_LANE}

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
    FMA(GEMMSMITH_F32, 128),
    FMA(GEMMSMITH_F64, 32),
    FMA(GEMMSMITH_I32, 64),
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
    if (kind == GS_ATOM_WIDE)
        return input == GEMMSMITH_F32 ? gs_atom_find(arch, GS_ATOM_MATRIX, GEMMSMITH_F64, shape) : NULL;
    const gemmsmith_type type = kind == GS_ATOM_FMA ? gs_types[input].compute : input;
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
