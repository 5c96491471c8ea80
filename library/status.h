#ifndef GS_STATUS_H
#define GS_STATUS_H

#include "gemmsmith.h"

enum { GS_MESSAGE_SIZE = 512 };

/* Sets the text of gemmsmith_last_error() and returns `status`. */
gemmsmith_status gs_report(gemmsmith_status status, const char *format, ...)
    __attribute__((format(printf, 2, 3), cold));

#endif
