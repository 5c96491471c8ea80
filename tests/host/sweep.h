/* Checks of one CPU kernel that need nothing but libc, so that they also run cross-compiled. Each prints its
 * first failure. */
#ifndef GS_TEST_SWEEP_H
#define GS_TEST_SWEEP_H

#include "library/select.h"

/* Every size of edge tile and every way of blocking gives exact results on small integers, and touches
 * nothing outside its operands, which end at an unmapped page. */
bool sweep_is_exact(const gs_solution *solution);

/* On inexact data, 1, 2, 3 and 16 threads give the same bits, at different alignments. */
bool sweep_is_reproducible(const gs_solution *solution);

#endif
