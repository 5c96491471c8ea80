#include "tests/cases/device.h"

#include <stdio.h>
#include <string.h>

gs_target *target;

const char *device_name(void)
{
    const char *const name = g_getenv("GEMMSMITH_TEST_DEVICE");
    return name && *name ? name : "cpu";
}

bool has_device(void)
{
    static GError *error;
    const char *const name = device_name();
    if (!target && !error)
        target = gs_target_open(name, &error);
    gs_catalog catalog;
    const bool is_owed = strcmp(name, "cpu") == 0 ||
                         (g_str_has_prefix(name, "sim:") &&
                          gs_catalog_builtin(&catalog, name + strlen("sim:")) == GEMMSMITH_SUCCESS);
    CU_ASSERT(target || !is_owed);
    if (!target)
        test_skip(error->message);
    return target;
}

job *job_new(const gs_target *on, gs_shape shape, gs_effort effort)
{
    job *const made = g_new0(job, 1);
    CU_ASSERT_FATAL(gs_workload_place(&made->workload, gs_pool_new(on, GS_DATA_SIGNED), &shape, NULL) &&
                    gs_workload_reset(&made->workload, 1, NULL));
    made->reference = gs_workload_reference(&made->workload, effort, false, NULL);
    CU_ASSERT_PTR_NOT_NULL_FATAL(made->reference);
    made->problem = gs_workload_problem(&made->workload, 0);
    return made;
}

void job_free(job *self)
{
    gs_reference_free(self->reference);
    gs_pool_free(self->workload.pool);
    g_free(self);
}

bool job_is_right(const job *self)
{
    g_autoptr(GError) error = NULL;
    gs_verdict verdict = {0};
    if (gs_workload_judge(&self->workload, self->reference, &verdict, &error) && !verdict.wrong &&
        gs_workload_reset(&self->workload, 1, &error))
        return true;
    g_autofree char *call = gs_shape_describe(&self->workload.shape);
    printf("# %s: %s\n", call, error ? error->message : verdict.fault);
    return false;
}

void expect_reference(gs_shape shape, gs_effort effort)
{
    g_autoptr(job) work = job_new(target, shape, effort);
    CU_ASSERT_EQUAL(gemmsmith_gemm(target->handle, &work->problem), GEMMSMITH_SUCCESS);
    CU_ASSERT(job_is_right(work));
}
