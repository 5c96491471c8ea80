/* The journal, DIR/search/ARCH.progress, gets a line for each finding as it is made, so a run that is killed
 * loses nothing. Lines name cases and candidates by their ids, and so outlive changes to both lists. Each
 * rank of a parallel job has a file of its own. */
#ifndef GS_JOURNAL_H
#define GS_JOURNAL_H

#include <stdio.h>

#include "clients/tune/study.h"

typedef struct gs_journal gs_journal;

/* Adds what all ranks have found to the study. If `same_device`, its device and software must have made the
 * measurements; otherwise the study takes their device. */
bool gs_journal_read(gs_study *study, bool same_device, GError **error);

void gs_journal_remove(const gs_tuning *tuning);

gs_journal *gs_journal_open(const gs_tuning *tuning, GError **error);
void gs_journal_close(gs_journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gs_journal, gs_journal_close)

/* Fails if any line could not be written. */
bool gs_journal_check(const gs_journal *journal, GError **error);

/* Each writes a line and changes the study to match. */
void gs_journal_device(gs_journal *journal, const gs_study *study);
void gs_journal_turn(gs_journal *journal, gs_case *item, gs_candidate *candidate, uint32_t split,
                     float microseconds, double seconds_spent);
void gs_journal_settled(gs_journal *journal, const gs_case *item, gs_sample *sample, float microseconds);
void gs_journal_checked(gs_journal *journal, const gs_case *item, gs_sample *sample);
void gs_journal_vendor(gs_journal *journal, gs_case *item, float microseconds);
void gs_journal_verified(gs_journal *journal, gs_candidate *candidate);
void gs_journal_fault(gs_journal *journal, gs_candidate *candidate, const char *reason);

/* For the process that outlives the one that held the study. */
void gs_journal_crash(gs_journal *journal, const char *candidate_id, const char *reason);

#endif
