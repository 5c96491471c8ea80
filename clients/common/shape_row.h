#ifndef GS_SHAPE_ROW_H
#define GS_SHAPE_ROW_H

enum { GS_REQUIRED_COLUMNS = 3, GS_MAX_COLUMNS = 32 };

/* The same number for each spelling of a column, 0 to 2 for m, n and k; -1 when there is no such column. */
int gs_shape_column(const char *name);

/* Refuses more than GS_MAX_SHAPES. */
bool gs_shapes_check_count(double count, GError **error);

bool gs_is_rocblas_log(const char *text);

/* Whether rocBLAS's function is a GEMM. It gives the type's letter or 0, and the batch_form cell. */
bool gs_rocblas_function(const char *function, char *type, const char **batch_form);

/* Counts one more call of a shape, if `places` maps the text of `call` to its index plus 1. */
bool gs_shapes_count_repeat(GArray *shapes, GHashTable *places, const char *call);

/* Enters the last shape into `places`. False when the log has too many. */
bool gs_shapes_note_call(const GArray *shapes, GHashTable *places, const char *call, GError **error);

/* The GEMM calls of a rocBLAS log, as gs_shapes_read() returns them. It writes into `text`. */
GArray *gs_shapes_from_log(const char *path, char *text, GError **error);

#endif
