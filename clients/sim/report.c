/* Findings always go to stderr, since a caller that falls back to another kernel would hide them. */
#include "clients/sim/report.h"

#include <inttypes.h>

static unsigned finding_count;
static char last_finding[1024];
static sim_counts last_counts;

void sim_report_finding(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(last_finding, sizeof last_finding, format, arguments);
    va_end(arguments);
    finding_count++;
    g_printerr("simulator: %s\n", last_finding);
}

void sim_report_counts(const char *kernel, const sim_counts *counts)
{
    last_counts = *counts;
    if (!g_getenv("GEMMSMITH_SIM_COUNTS"))
        return;
    g_printerr("simulator: %s: %" PRIu64 " issue slots (%" PRIu64 " multiply-add, %" PRIu64
               " other vector, %" PRIu64 " scalar, %" PRIu64 " LDS, %" PRIu64 " memory, %" PRIu64
               " wait); %" PRIu64 " LDS bank conflicts; bytes: %" PRIu64 " LDS, %" PRIu64 " read, %" PRIu64
               " written\n",
               kernel, counts->issue_slots, counts->multiply_add, counts->other_vector, counts->scalar,
               counts->lds, counts->memory, counts->waits, counts->lds_conflicts, counts->lds_bytes,
               counts->bytes_read, counts->bytes_written);
}

unsigned sim_finding_count(void)
{
    return finding_count;
}

const char *sim_last_finding(void)
{
    return last_finding;
}

sim_counts sim_last_counts(void)
{
    return last_counts;
}
