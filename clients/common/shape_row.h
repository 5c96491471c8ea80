#ifndef GS_SHAPE_ROW_H
#define GS_SHAPE_ROW_H

enum { GS_REQUIRED_COLUMNS = 3 };

/* The same number for each spelling of a column, 0 to 2 for m, n and k; -1 when there is no such column. */
int gs_shape_column(const char *name);

#endif
