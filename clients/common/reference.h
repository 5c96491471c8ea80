/* What a call's result should be, and the accuracy rules that hold a result to it (docs/accuracy.md). */
#ifndef GS_REFERENCE_H
#define GS_REFERENCE_H

#include "clients/common/shape.h"

/* Rule 2: how the RMS error of an emulating kernel may compare with the vendor's, from this k on. */
#define GS_MAX_RMS_RATIO 1.25
enum { GS_RMS_LEAST_K = 256 };

/* An operand as the host sees it: element i of its first matrix is data[(first + i) % period]. */
typedef struct gs_view {
    const void *data;
    int64_t first, period;
} gs_view;

/* What a call reads. */
typedef struct gs_inputs {
    gs_view a, b, c, bias;
} gs_inputs;

/* How much of a result is checked. A result too large for the effort gets a sample of its rows, columns and
 * matrices, evenly spread, with the first and last of each. */
typedef enum gs_effort {
    GS_EFFORT_GLANCE, /* milliseconds: for each of many kernels */
    GS_EFFORT_SAMPLE, /* tens of milliseconds */
    GS_EFFORT_NORMAL, /* seconds */
    GS_EFFORT_FULL
} gs_effort;

typedef struct gs_rules {
    gs_effort effort;
    bool exact;        /* every element must be the exact value, rounded once */
    bool random_signs; /* errors cancel, so the bound grows with the root of k and long sums hide nothing */
    bool extended;     /* sum F64 and C64 in long double whatever it costs, so that the RMS error is true */
} gs_rules;

typedef struct gs_verdict {
    int64_t checked, wrong;
    bool sampled;
    double rms_error; /* over the RMS of the exact values */
    double worst;     /* the largest error, as a share of what its element is allowed */
    char fault[200];  /* describes the first wrong element */
} gs_verdict;

typedef struct gs_indices {
    int64_t *at; /* ascending */
    int64_t count;
} gs_indices;

typedef struct gs_reference {
    gs_shape shape;
    gs_rules rules;
    gs_indices rows, columns, matrices;
    long double *values; /* by matrix, column, row and complex part */
    double *bounds;      /* the error allowed before rounding to the output; infinite if a sum can overflow */
} gs_reference;

/* Opens OpenBLAS, for a command that would rather learn at once that it is missing. */
bool gs_reference_start(GError **error);

/* Fails when OpenBLAS or memory is missing. Safe to call from several threads. */
gs_reference *gs_reference_new(const gs_shape *shape, const gs_inputs *inputs, gs_rules rules,
                               GError **error);
void gs_reference_free(gs_reference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_reference, gs_reference_free)

/* `result` is the first matrix of D in host memory. Only the sampled elements are read. */
gs_verdict gs_reference_judge(const gs_reference *reference, const void *result);

#endif
