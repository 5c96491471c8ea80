/* The flags that give a command its shapes: a file, or rocblas-bench's spelling of a file's columns. */
#ifndef GS_SHAPE_FLAGS_H
#define GS_SHAPE_FLAGS_H

#include "clients/common/shape.h"

enum { GS_SHAPE_FLAG_COUNT = 24 };

/* As they were typed. It starts as {0}. */
typedef struct gs_shape_flags {
    char *file, *types, *function;
    char *cells[GS_SHAPE_FLAG_COUNT];
    gboolean switches[GS_SHAPE_FLAG_COUNT];
} gs_shape_flags;

/* Appends the GOptionEntry of each flag. */
void gs_shape_flags_add(gs_shape_flags *flags, GArray *entries);

/* The shapes, to which gs_shapes_with_types() has yet to apply `flags->types`. With a null `usual_size`, m, n
 * and k must be given. */
GArray *gs_shape_flags_read(const gs_shape_flags *flags, const char *usual_size, GError **error);

void gs_shape_flags_clear(gs_shape_flags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_shape_flags, gs_shape_flags_clear)

#endif
