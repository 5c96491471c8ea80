/* The last step of the calls whose tiles cannot write D themselves. */
#ifndef GS_HOST_FINISH_H
#define GS_HOST_FINISH_H

#include "library/types.h"

/* Sums of the compute type. Strides count elements. */
typedef struct gs_sums {
    const void *data;
    int64_t row_stride, column_stride;
    int64_t parts, part_stride; /* no parts: there is no product to add */
} gs_sums;

typedef struct gs_region {
    int64_t matrix, row, column, m, n;
} gs_region;

/* D = alpha (the parts added in order) + beta C + the bias, activated and rounded to the output type. */
void gs_finish(const gemmsmith_problem *problem, const gs_sums *sums, const gs_region *region);

#endif
