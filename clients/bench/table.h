/* What bench prints: a row for each shape as it is measured, then a summary. */
#ifndef GS_BENCH_TABLE_H
#define GS_BENCH_TABLE_H

#include "clients/bench/measure.h"

void gs_table_print_heading(const gs_bench *bench);
void gs_table_print_row(const gs_bench *bench, const gs_result *result);

/* `results` is an array of gs_result, with each type's together. */
void gs_table_print_summary(const gs_bench *bench, const GArray *results);

#endif
