/* Reads Tensile's problem types, sizes and solutions, as its configs and logic files hold them. */
#ifndef GS_TENSILE_H
#define GS_TENSILE_H

#include "generator/description.h"

typedef struct gs_tensile_problem {
    gemmsmith_type type;
    gs_layout layout;
    bool batched, wide_output;
} gs_tensile_problem;

/* Lines of text, each kept once, in the order in which they came. */
typedef struct gs_lines {
    GString *text;
    GHashTable *seen;
} gs_lines;

/* Takes over `line`. True if it is new. */
bool gs_lines_add(gs_lines *lines, char *line);

typedef struct gs_import {
    const gs_arch *arch; /* the one that the file is for; or null */
    GPtrArray *drafts;   /* of GBytes: the different solutions */
    GHashTable *known_drafts;
    gs_lines shapes, groups;
    gs_lines unmatched; /* parameters with no counterpart */
    gs_lines skipped;   /* problems that gemmsmith does not solve */
    size_t sizes, solutions, relaxed, rejected;
} gs_import;

enum { GS_MAX_TENSILE_SOLUTIONS = 100000, GS_MAX_TENSILE_GROUPS = GS_MAX_VARIANTS / 2 };

#define GS_IMPORTED_COLUMNS "type,output,transA,transB,m,n,k,batch,lda,ldb,ldc\n"

/* Tensile writes switches as numbers or as True and False. */
int64_t gs_tensile_number(gs_node node);

/* A list of sizes, or a mapping that has one. */
void gs_import_exact(gs_import *import, const gs_tensile_problem *problem, gs_node sizes);

/* A config's ProblemSizes, with their Exact and Range. */
void gs_import_sizes(gs_import *import, const gs_tensile_problem *problem, gs_node list);

/* One solution of a logic file. */
void gs_import_solution(gs_import *import, const gs_tensile_problem *problem, gs_node mapping);

/* The product of a config's parameters, and its sizes. */
void gs_import_benchmark(gs_import *import, const gs_tensile_problem *problem, gs_node steps);

/* Turns the solutions into groups. That is slow, so it waits until the whole file is known to be within the
 * limits. */
void gs_import_groups(gs_import *import);

#endif
