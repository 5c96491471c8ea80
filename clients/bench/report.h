/* Results as a chart of speed-ups, and as a page that holds the chart and every figure. */
#ifndef GS_BENCH_REPORT_H
#define GS_BENCH_REPORT_H

#include "clients/common/shape.h"

/* One shape's result. The texts are interned, and what was not measured is NaN. */
typedef struct gs_record {
    gs_shape shape;
    const char *setting; /* from gs_report_setting(): records that share it share a part of the chart */
    const char *check, *kernel;
    double microseconds, ratio, rms_error; /* the ratio is to the best peer */
    bool only_mapped;                      /* it is left out of the table */
} gs_record;

/* `threads` is 0 on a GPU; `peers` is a list that ends with null. */
const char *gs_report_setting(const char *device, int threads, const char *const *peers, bool unseen);

/* Appends an <svg> element for the gs_record that have a ratio, and returns their count. */
size_t gs_report_chart(GString *svg, const GArray *records);

/* Appends, as HTML, a roofline and a map of the kernels for each setting and type. */
void gs_report_maps(GString *page, const GArray *records);

char *gs_report_page(const GArray *records);

/* Formats as printf does, with each argument escaped. */
void gs_markup_append(GString *markup, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
