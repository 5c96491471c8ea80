/* A progress bar on standard error, drawn only when that is a terminal. */
#ifndef GS_PROGRESS_H
#define GS_PROGRESS_H

#include <stddef.h>

void gs_progress_show(size_t done, size_t total, const char *label);

/* Call before printing anything, and at the end. */
void gs_progress_clear(void);

#endif
