#ifndef SIM_REPORT_H
#define SIM_REPORT_H

#include "clients/sim/sim.h"

#include <glib.h>

void sim_report_finding(const char *format, ...) G_GNUC_PRINTF(1, 2);
void sim_report_counts(const char *kernel, const sim_counts *counts);

#endif
