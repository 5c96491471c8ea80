#ifndef GS_BENCH_OPTIONS_H
#define GS_BENCH_OPTIONS_H

#include "clients/common/workload.h"

enum { GS_MAX_PEERS = 8, GS_HOPELESS_RATIO = 4 };

typedef struct gs_bench_options {
    GArray *shapes; /* each with its type */
    char *device;
    char **peers;        /* never null */
    const char *through; /* the drop-in's name, or null */
    bool verifies;
    gs_effort effort;
    gs_data data;
    gboolean pedantic, names_kernels, every_kernel;
    int threads;         /* 0: each library's own default */
    double milliseconds; /* 0: the default */
    int unseen;
    gint64 seed;
    /* Any of pack, kernel and splits makes the kernels race each other. */
    bool races_kernels, tries_all_splits;
    char *pack, *kernel;
    GArray *splits; /* of uint32_t; empty for the model's */
    int top;
    char *csv, *ranking_csv, *html;
} gs_bench_options;

/* Whether or not it succeeds, the options must be cleared. */
bool gs_bench_options_parse(gs_bench_options *options, int argc, char **argv, GError **error);
void gs_bench_options_clear(gs_bench_options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_bench_options, gs_bench_options_clear)

#endif
