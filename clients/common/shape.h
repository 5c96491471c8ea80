/* A shape is a GEMM call without its data. Shapes come from CSV files and from flags. */
#ifndef GS_SHAPE_H
#define GS_SHAPE_H

#include "clients/common/error.h"
#include "library/types.h"

/* For a leading dimension or stride: the least that fits. */
#define GS_TIGHT INT64_MIN

#define GS_TYPE_LETTERS "s, d, h, b, c, z and i8"

enum { GS_MAX_SHAPES = 1000000 };

/* Every call has three operands. D is a fourth matrix, which lies as C does unless it is out of place. */
typedef enum gs_operand {
    GS_A,
    GS_B,
    GS_C,
    GS_OPERAND_COUNT,
    GS_D = GS_OPERAND_COUNT,
    GS_MATRIX_COUNT
} gs_operand;

/* As shape files spell them. Each list ends with null. */
extern const char *const gs_batch_form_names[], *const gs_scalar_location_names[],
                                                    *const gs_activation_names[];

typedef struct gs_shape {
    const char *class_name; /* interned; empty when there is none */
    gemmsmith_type type;
    gemmsmith_op trans_a, trans_b;
    gemmsmith_batch_form batch_form; /* pointers lead to matrices that lie by the strides */
    gemmsmith_scalar_location scalar_location;
    gemmsmith_activation activation;
    /* Together they need no padding, and a file may hold a million shapes. */
    bool has_type;    /* else the command's --type decides */
    bool wide_output; /* F16 and BF16 write F32, not their own type */
    bool has_bias, out_of_place;
    int64_t m, n, k, batch;
    int64_t ld[GS_MATRIX_COUNT], stride[GS_MATRIX_COUNT];
    double alpha[2], beta[2]; /* real and imaginary */
    int64_t calls;            /* how often a program made the call */
} gs_shape;

/* Where an operand's elements are stored. */
typedef struct gs_extent {
    int64_t rows, columns, ld, stride;
    int64_t first; /* of the batch's first matrix, from the lowest element: 0 unless the stride is negative */
    int64_t span;  /* from the lowest element to past the highest */
} gs_extent;

/* Room for alpha and beta of any compute type. */
typedef struct gs_scalars {
    double alpha[2], beta[2];
} gs_scalars;

/* NN, batch 1, tight, alpha 1, beta 0. */
gs_shape gs_shape_of(gemmsmith_type type, int64_t m, int64_t n, int64_t k);

/* Strided and in place, with scalars on the host and no bias or activation. */
gs_shape gs_shape_plain(const gs_shape *shape);

static inline bool gs_shape_has_epilogue(const gs_shape *shape)
{
    return shape->has_bias || shape->activation != GEMMSMITH_ACTIVATION_NONE;
}

/* Only the real floating types do. */
bool gs_type_takes_epilogue(gemmsmith_type type);

gemmsmith_type gs_shape_output_type(const gs_shape *shape);
gemmsmith_type gs_shape_type(const gs_shape *shape, gs_operand operand);
gs_extent gs_shape_extent(const gs_shape *shape, gs_operand operand);
double gs_shape_flops(const gs_shape *shape);

/* Refuses leading dimensions that are too small, outputs that overlap, and operands beyond 2^40 elements. */
bool gs_shape_validate(const gs_shape *shape, GError **error);

/* The call on the given first matrices, with D in C's place. It points into `scalars`. It names the
 * shape's forms, which is enough for selection; to run them it needs gs_forms_attach(). */
gemmsmith_problem gs_shape_problem(const gs_shape *shape, const void *a, const void *b, void *c,
                                   gs_scalars *scalars);

/* "f32 NT 64x32x16", with the batch and whatever else is not the default. The caller frees it. */
char *gs_shape_describe(const gs_shape *shape);

/* Appends only its forms, each after a space. */
void gs_shape_describe_forms(GString *text, const gs_shape *shape);

/* Appends the gs_shape of one row, given as column names and cells. Ranges give their product. Empty or null
 * cells and unknown columns are passed over. */
bool gs_shapes_add_row(GArray *shapes, const char *const *names, const char *const *cells, size_t count,
                       GError **error);

/* Whether a spreadsheet would take a cell for a formula. Such text is stored behind an apostrophe. */
bool gs_starts_formula(const char *text);

/* An array of gs_shape, never empty. */
GArray *gs_shapes_read(const char *path, GError **error);

/* The same, and shows each CSV row, unknown columns included, to `observer` along with its last shape. */
typedef void gs_row_observer(const gs_shape *shape, const char *const *names, const char *const *cells,
                             size_t count, void *data);
GArray *gs_shapes_read_rows(const char *path, gs_row_observer *observer, void *data, GError **error);

/* For each type of a list such as "s,d", the shapes that have that type, or none and suit it. A null list
 * keeps each shape's own type, and gives F32 to the rest. */
GArray *gs_shapes_with_types(const GArray *shapes, const char *list, GError **error);

/* A bit for each gemmsmith_type in a list such as "s,d". */
bool gs_types_parse(const char *list, uint32_t *mask, GError **error);

/* Draws `count` shapes evenly from `shapes`, with each size scaled by 1/2 to 2, random transposes, and a
 * beta of 0 or 1. The classes "large" and "mid" keep multiples of 8. */
GArray *gs_shapes_unseen(const GArray *shapes, size_t count, uint32_t seed);

#endif
