/* A case is one call that tests a kernel, or selection. Its subject, brief and number decide everything about
 * it. */
#ifndef GS_CASE_H
#define GS_CASE_H

#include "clients/common/contender.h"
#include "clients/common/shape.h"

/* A case's operands are the four matrices and this. */
enum { GS_BIAS = GS_MATRIX_COUNT, GS_CASE_OPERANDS };

typedef enum gs_recipe {
    GS_RECIPE_SIGNED,
    GS_RECIPE_POSITIVE,
    GS_RECIPE_INTEGERS,
    GS_RECIPE_WIDE,
    GS_RECIPE_CANCELLING,
    GS_RECIPE_SUBNORMAL,
    GS_RECIPE_SPECIAL,
    GS_RECIPE_IDENTITY,
    GS_RECIPE_NO_PRODUCT, /* alpha or k is 0 */
    GS_RECIPE_COUNT
} gs_recipe;

extern const char *const gs_recipe_names[GS_RECIPE_COUNT];

/* To reach past 32-bit offsets, a case may spread out its columns or matrices on the device. */
typedef enum gs_spacing { GS_SPREAD_NONE, GS_SPREAD_COLUMNS, GS_SPREAD_MATRICES } gs_spacing;

/* How far: past 2^32 bytes in any type, and past 2^31 elements of 4 bytes. */
#define GS_SPREAD_BYTES ((size_t)9 << 30)

typedef struct gs_case {
    gs_shape shape;
    const gs_kernel *kernel; /* the one that is forced, or that selection chooses; null if it has none */
    gs_recipe recipe;
    unsigned variant; /* which form of the recipe: counts the recipe's cases */
    uint64_t data_seed;
    uint32_t split;
    bool exact;        /* rule 3 applies */
    bool compares_rms; /* rule 2 applies */
    /* Each operand lies `margin` elements from the start or the end of its buffer. */
    bool at_start;
    int64_t margin[GS_CASE_OPERANDS];
    /* Each column or matrix lies `gap` bytes further on than `shape` says. All four matrices then share one
     * buffer, side by side in lanes of `lane` bytes. */
    gs_spacing spread;
    size_t gap, lane;
} gs_case;

/* One round has every recipe. */
enum { GS_CASES_IN_ROUND = 16 };

/* Beside an operand, a column and this much more are watched. */
enum { GS_GUARD_ELEMENTS = 256 };

typedef struct gs_brief {
    const gs_target *target;
    uint32_t seed;
    uint32_t type_mask; /* for calls through selection */
    uint32_t forms;     /* the gs_form bits that cases may have */
    bool has_room;      /* for cases that are spread out */
} gs_brief;

/* False when the subject takes no such case. */
bool gs_case_draw(gs_case *drawn, const gs_brief *brief, const gs_contender *subject, int number);

/* Settles the kernel and split of a case whose shape and data are given, as the library chooses them. */
void gs_case_select(gs_case *given, const gs_target *target);

static inline bool gs_case_has(const gs_case *of, int operand)
{
    return operand == GS_D ? of->shape.out_of_place : operand != GS_BIAS || of->shape.has_bias;
}

gs_extent gs_case_extent(const gs_case *of, int operand);
gemmsmith_type gs_case_type(const gs_case *of, int operand);

/* The caller frees it. */
char *gs_case_describe(const gs_case *of);

/* How many columns or matrices of an operand are spread out: 1 for none. */
int64_t gs_case_pieces(const gs_case *of, int operand);

/* The call, on buffers that start and end on page boundaries. Its forms have yet to be attached. */
gemmsmith_problem gs_case_problem(const gs_case *of, const gs_buffer buffers[GS_CASE_OPERANDS],
                                  gs_scalars *scalars);

/* Writes the elements of an operand, given its first matrix, and leaves the gaps between them alone. */
void gs_case_fill(const gs_case *of, int operand, void *matrix);

#endif
