/* Counts the main loop of any AMD kernel, ours or not, from LLVM's disassembly of it. */
#ifndef GS_AMDGPU_LOOP_COUNTS_H
#define GS_AMDGPU_LOOP_COUNTS_H

#include <stdbool.h>

/* A dual-issue pair counts as two. */
typedef struct gs_loop_counts {
    int math;  /* multiply-add instructions */
    int dual;  /* those of them that are issued in pairs */
    int other; /* every other instruction */
    int floor; /* how many of those it would take to move the loop's bytes, 16 at a time */
} gs_loop_counts;

/* The main loop is the innermost one with the most math. False if no loop has any. */
bool gs_count_main_loop(const char *disassembly, gs_loop_counts *counts);

/* The instructions above the floor, for each one of math. */
static inline double gs_loop_overhead(const gs_loop_counts *counts)
{
    return (double)(counts->other - counts->floor) / counts->math;
}

#endif
