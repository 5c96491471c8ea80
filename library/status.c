#include "library/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static _Thread_local char last_error[GS_MESSAGE_SIZE];

gemmsmith_status gs_report(gemmsmith_status status, const char *format, ...)
{
    /* An argument may be the previous message. */
    char message[GS_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(last_error, message, strlen(message) + 1);
    return status;
}

const char *gemmsmith_last_error(void)
{
    return last_error;
}

const char *gemmsmith_status_name(gemmsmith_status status)
{
    switch (status) {
    case GEMMSMITH_SUCCESS: return "success";
    case GEMMSMITH_INVALID_ARGUMENT: return "invalid argument";
    case GEMMSMITH_NOT_SUPPORTED: return "not supported";
    case GEMMSMITH_NO_DEVICE: return "no device";
    case GEMMSMITH_OUT_OF_MEMORY: return "out of memory";
    case GEMMSMITH_DEVICE_ERROR: return "device error";
    }
    return "unknown status";
}
