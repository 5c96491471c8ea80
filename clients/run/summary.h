#ifndef GS_RUN_SUMMARY_H
#define GS_RUN_SUMMARY_H

#include <stdio.h>

#include "library/dropin/tally.h"

void gs_summary_print(FILE *stream, const gs_tally *tally);

#endif
