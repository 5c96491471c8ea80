/* Results as CSV, which --shapes reads back. Rows are written at once, so an interrupted run keeps them. */
#ifndef GS_BENCH_SHEET_H
#define GS_BENCH_SHEET_H

#include <stdio.h>

#include "clients/bench/measure.h"

typedef struct gs_sheet {
    const char *path; /* null: nothing is written */
    FILE *file;
    bool is_started;
} gs_sheet;

/* Checks that the file can be written. What it holds stays until the first write. */
bool gs_sheet_open(gs_sheet *sheet, const char *path, GError **error);
bool gs_sheet_write(gs_sheet *sheet, const char *text, GError **error);
bool gs_sheet_add(gs_sheet *sheet, const gs_bench *bench, const gs_result *result, const gs_score *score,
                  GError **error);
void gs_sheet_close(gs_sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_sheet, gs_sheet_close)

#endif
