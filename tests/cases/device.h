/* The device in GEMMSMITH_TEST_DEVICE, by default the CPU, and calls on it that can be checked later. */
#ifndef GS_TEST_CASES_DEVICE_H
#define GS_TEST_CASES_DEVICE_H

#include "clients/common/workload.h"
#include "tests/harness.h"

/* Set by has_device(). */
extern gs_target *target;

const char *device_name(void);

/* Skips the test when the device is a GPU that is not there, or a processor that was not built. */
bool has_device(void);

/* A call on random data in memory of its own, with C reset. */
typedef struct job {
    gs_workload workload;
    gs_reference *reference;
    gemmsmith_problem problem;
} job;

job *job_new(const gs_target *on, gs_shape shape, gs_effort effort);
void job_free(job *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(job, job_free)

/* Judges the result and resets C. It asserts nothing, so any thread may call it. */
bool job_is_right(const job *self);

/* Makes the call through the target's handle and judges it. */
void expect_reference(gs_shape shape, gs_effort effort);

#endif
