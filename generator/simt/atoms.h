/* An atom is the instruction that multiplies.
 *
 * Rows, columns and k may be renumbered freely as long as all operands agree, so an atom need not say which
 * row a lane holds, only which lanes hold the same one. A mask names the bits of a lane's number that make up
 * its slot. */
#ifndef GS_SIMT_ATOMS_H
#define GS_SIMT_ATOMS_H

#include "generator/family.h"

typedef enum gs_atom_kind {
    GS_ATOM_FMA,    /* one element a lane, in the compute type */
    GS_ATOM_PACKED, /* two rows a lane, in the compute type */
    GS_ATOM_DOT,    /* one packed word a lane */
    GS_ATOM_MATRIX, /* the wave's lanes work together */
    GS_ATOM_WIDE    /* the matrix instruction of the next wider type */
} gs_atom_kind;

/* Where a matrix instruction leaves its sums. Its rows are those of the lane's own A. Its i-th column is in
 * slot (lane's part) * lane_stride + i % run + i / run * run_stride. */
typedef struct gs_atom_sums {
    int mask, lane_stride;
    int columns, run, run_stride;
} gs_atom_sums;

typedef struct gs_atom {
    const char *name; /* the mnemonic */
    /* For HIP, an expression in the vectors a, b and d. For CUDA the mnemonic is enough. */
    const char *builtin;
    gs_atom_kind kind;
    gemmsmith_type type; /* of its operands */
    gs_generation first, last;
    int row_mask, column_mask, depth_mask; /* matrix instructions only */
    int rows, depth;                       /* that a lane holds. A's words go row by row, then along k. */
    gs_atom_sums sums;
    int flops_per_clock; /* of a compute unit */
    uint32_t kernel_flags;
} gs_atom;

/* The first atom that fits. `shape` is m, n and k of the whole instruction, where 0 matches any. */
const gs_atom *gs_atom_find(const gs_arch *arch, gs_atom_kind kind, gemmsmith_type input, const int shape[3]);

static inline int gs_mask_size(int mask)
{
    return 1 << __builtin_popcount((unsigned)mask);
}

/* The bits of `value` under `mask`, pushed together. */
int gs_mask_extract(int mask, int value);

#endif
