/* The phases of tuning, which meet only through the files in DIR/search. */
#ifndef GS_PHASES_H
#define GS_PHASES_H

#include "clients/tune/study.h"

/* Compiles the candidates. Only this phase needs a compiler. */
bool gs_tune_prepare(const gs_tuning *tuning, GError **error);

/* Times the candidates and verifies the winners. Only this phase needs the device. */
bool gs_tune_measure(const gs_tuning *tuning, GError **error);

/* Chooses kernels, fits their costs, and writes the logic, the pack and the report. */
bool gs_tune_finish(const gs_tuning *tuning, GError **error);

/* The architecture of tuning->device, found without opening it in this process. */
const gs_arch *gs_tune_probe(const gs_tuning *tuning, GError **error);

/* Chooses up to `limit` kernels, fits their costs and trains their correction. */
void gs_contest_conclude(gs_contest *contest, int limit, bool only_verified);

#define GS_POOR_SELECTION 0.8

/* How near selection came to the best chosen kernel, and to the best of all candidates, on neighbours that
 * took no part in the conclusion. */
typedef struct gs_forecast {
    size_t cases, poor, untimed;
    double of_chosen, worst, of_all;
} gs_forecast;

gs_forecast gs_contest_forecast(gs_contest *contest, int limit);

typedef struct gs_tune_report {
    GString *summary, *details;
    GArray *records; /* of gs_record, for the page */
} gs_tune_report;

/* Appends a contest's part to each. */
void gs_contest_report(const gs_contest *contest, const gs_forecast *forecast, const gs_tune_report *report);

#endif
