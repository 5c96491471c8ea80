#include "clients/common/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, LABEL_WIDTH = 40 };

void gs_progress_show(size_t done, size_t total, const char *label)
{
    if (!isatty(STDERR_FILENO))
        return;
    const int filled = total ? (int)(done * BAR_WIDTH / total) : 0;
    fflush(stdout);
    fprintf(stderr, "\r\033[K[%-*.*s] %zu/%zu %.*s", BAR_WIDTH, filled, "####################", done, total,
            LABEL_WIDTH, label);
}

void gs_progress_clear(void)
{
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
