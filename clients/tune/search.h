/* Decides what to time next. */
#ifndef GS_SEARCH_H
#define GS_SEARCH_H

#include "clients/tune/trial.h"

typedef struct gs_search {
    const gs_tuning *tuning;
    gs_contest *contest;
    gs_trials *trials;
    double deadline;         /* of this contest, in gs_seconds() */
    double run_deadline;     /* of all contests, for the progress bar */
    double reach;            /* how far behind a leader a hope may be */
    double learning_seconds; /* that the latest fit took */
    bool exhausted;          /* set when nothing was left that is worth timing */
} gs_search;

/* Whether this rank has the contest's case `index` in its share. */
static inline bool gs_is_own_case(const gs_tuning *tuning, guint index)
{
    return (int)(index % (guint)tuning->ranks) == tuning->rank;
}

/* Starts from the model as it was last fitted. Times candidates until the deadline, or until the search is
 * exhausted. */
bool gs_search_run(gs_search *search, GError **error);

#endif
