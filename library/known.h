/* The problem of a self-test, on any device: small integers, whose product is known exactly. */
#ifndef GS_KNOWN_H
#define GS_KNOWN_H

#include "library/select.h"

/* A, B and C lie in one piece of memory. */
typedef struct gs_known {
    gs_query query;
    gemmsmith_type compute;
    int parts; /* of an element. Numbers are counted in parts, and so is the depth of the patterns */
    size_t b_offset, c_offset, bytes;
    union {
        double f64[2];
        float f32;
        int32_t i32;
    } alpha, beta;
    char *host;
} gs_known;

/* False for lack of memory. Otherwise the caller frees `host`, which holds the operands. */
bool gs_known_make(gs_known *test, const gs_query *query);

/* The call on `memory`, which is `host` or a copy of it. */
gemmsmith_problem gs_known_problem(const gs_known *test, char *memory);

/* Whether `host` holds the result of that call. */
bool gs_known_is_right(const gs_known *test, double tolerance);

#endif
