/* All that follows from the choices of a SIMT variant. */
#ifndef GS_SIMT_PLAN_H
#define GS_SIMT_PLAN_H

#include "generator/simt/atoms.h"

/* The widest access by a lane, to global memory or LDS. */
enum { GS_VECTOR_BYTES = 16 };

/* The reducing family has only the first ones, and the direct family none from GS_STAGES on. */
typedef enum gs_choice {
    GS_MACRO_TILE,
    GS_WAVES,
    GS_LANES,
    GS_ASSEMBLY,
    GS_OFFSET_BITS,
    GS_EARLY_LAUNCH,
    GS_INSTRUCTION,
    GS_INSTRUCTION_SHAPE,
    GS_LOAD_BYTES,
    GS_VECTOR_WIDTH,
    GS_OCCUPANCY,
    GS_LDS_OUTPUT,
    GS_STAGES,
    GS_ASYNC,
    GS_PREFETCH_LOCAL,
    GS_LDS_ORDER,
    GS_CHOICE_COUNT
} gs_choice;

extern const gs_parameter gs_simt_parameters[GS_CHOICE_COUNT];

typedef enum gs_algorithm { GS_TILED, GS_DIRECT, GS_REDUCE } gs_algorithm;

/* The first two also number the operands, A and B. */
typedef enum gs_axis { GS_M, GS_N, GS_K, GS_BATCH, GS_AXIS_COUNT } gs_axis;

/* The axes of one operand: its side is m for A and n for B. */
typedef enum gs_direction { GS_SIDE, GS_DEPTH, GS_MATRIX, GS_DIRECTION_COUNT } gs_direction;

/* How threads share an axis of the tile. Masks are over a thread's number. Each wave has one stretch, in
 * which a lane holds `repeats` elements, in runs of `run` that alternate with the other lanes'. */
typedef struct gs_spread {
    int lane_mask, wave_mask;
    int repeats, run;
} gs_spread;

/* How threads share the copy of a tile to or from LDS. A thread moves blocks, in passes. */
typedef struct gs_copy_plan {
    int masks[GS_DIRECTION_COUNT], block[GS_DIRECTION_COUNT], passes[GS_DIRECTION_COUNT];
    int threads; /* that take part */
} gs_copy_plan;

/* A tile in LDS: lines of elements, each group of which is moved `shift` bytes further round the banks than
 * the one before. That is by padding, or where `swizzle` names some address bits, by flipping those. */
typedef struct gs_lds_plan {
    gs_direction along;
    int element_bytes, line_bytes, lines; /* of one matrix */
    int group_lines, shift, swizzle;
    int start, bytes;
} gs_lds_plan;

typedef struct gs_operand_plan {
    gs_direction along; /* in global memory; for GS_LAYOUT_ANY, when it is not transposed */
    int vector;         /* elements in a global load */
    int read_vector;    /* elements in a load of a fragment, from LDS or global memory */
    gs_copy_plan copy;
    gs_lds_plan lds;
} gs_operand_plan;

typedef struct gs_plan {
    gs_algorithm algorithm;
    gemmsmith_type type;
    bool any_layout;
    int bytes;    /* of an input element */
    int parts;    /* 2 for complex types, whose atom multiplies the parts; else 1 */
    gs_atom atom; /* for a per-lane atom, with the masks that the variant chose */
    int tile[GS_AXIS_COUNT];
    gs_spread spread[GS_AXIS_COUNT];
    gs_operand_plan operands[2];
    gs_lds_plan output;
    int threads, wave;
    int chunks, chunk_depth; /* a lane takes its part of a step's k in chunks of so many elements */
    int stages, stage_bytes, lds_bytes;
    int output_vector, occupancy;
    bool lds_output, async, prefetch_local, wide_offsets, early_launch, assembly;
} gs_plan;

bool gs_plan_derive(gs_algorithm algorithm, const gs_variant *variant, const gs_arch *arch, gs_plan *plan,
                    gs_rejection *rejection);

/* Completes a tiled plan with its copies and the LDS layout that has the fewest bank conflicts. */
bool gs_plan_lds(gs_plan *plan, const gs_arch *arch, gs_rejection *rejection);

/* Lays out the sums in LDS: a matrix for each of the batch, for each wave that shares k. Its depth is n. */
void gs_plan_lds_output(gs_plan *plan);
gs_copy_plan gs_plan_output_copy(const gs_plan *plan, int vector);

/* Fills in the cost of a kernel that is otherwise complete. */
void gs_plan_estimate(const gs_plan *plan, const gs_arch *arch, gs_kernel *kernel);

int gs_copy_passes(const gs_copy_plan *copy);
void gs_copy_place(const gs_copy_plan *copy, gs_direction along, int pass, int at[GS_DIRECTION_COUNT]);

/* How much of the axis one wave covers. */
static inline int gs_spread_stretch(const gs_spread *spread)
{
    return spread->repeats * gs_mask_size(spread->lane_mask);
}

/* Where in the tile thread 0's element `repeat` lies, and how far from it another thread's. */
int gs_spread_place(const gs_spread *spread, int repeat);
int gs_spread_origin(const gs_spread *spread, int thread);

/* The same for columns of sums, which an atom may leave in other lanes than those that held B. */
int gs_column_place(const gs_plan *plan, int column);

static inline int gs_sum_columns(const gs_plan *plan)
{
    return plan->spread[GS_N].repeats * plan->atom.sums.columns;
}

/* Of a thread, in elements. */
static inline int gs_sum_count(const gs_plan *plan)
{
    return plan->spread[GS_M].repeats * gs_sum_columns(plan);
}

/* The byte in a tile. That of a thread's origin plus a place is the sum of their two, without carries in the
 * swizzled bits. */
int gs_lds_offset(const gs_lds_plan *lds, const int at[GS_DIRECTION_COUNT]);

static inline gs_direction gs_across(gs_direction along)
{
    return along == GS_SIDE ? GS_DEPTH : GS_SIDE;
}

/* The largest power of two that divides `value` and is at most `limit`, itself a power of two. */
static inline int gs_power_dividing(int value, int limit)
{
    return (value | limit) & -(value | limit);
}

#endif
