/* A call's way from the caller to a back end. */
#include "library/cache.h"
#include "library/device.h"
#include "library/gpu/gpu.h"
#include "library/host/host.h"
#include "library/host/repeat.h"
#include "library/log.h"

static const float STAND_IN_MICROSECONDS = 2;

static uint32_t alignment_of(const gemmsmith_problem *problem, const gemmsmith_input *input)
{
    if (problem->batch_form == GEMMSMITH_BATCH_POINTERS)
        return gs_alignment_of((uint64_t)input->ld);
    const uint64_t address = (uintptr_t)input->data >> __builtin_ctz(gs_types[problem->input_type].bytes);
    return gs_alignment_of(address | (uint64_t)input->ld |
                           (problem->batch > 1 ? (uint64_t)input->stride : 0));
}

GS_INLINE gs_query host_query(const gemmsmith_problem *problem, uint32_t excluded_flags)
{
    return (gs_query){
        .m = problem->m,
        .n = problem->n,
        .k = problem->k,
        .batch = problem->batch,
        .type = problem->input_type,
        .layout = gs_layout_of(problem->trans_a, problem->trans_b),
        .align_a = 1,
        .align_b = 1,
        .reads_c =
            gs_host_heeds_beta(problem->m, problem->n) && !gs_scalar_is_known(problem, problem->beta, 0),
        .largest_ld = gs_max(gs_max(problem->a.ld, problem->b.ld), gs_max(problem->c.ld, problem->d.ld)),
        .excluded_flags = excluded_flags,
        .workspace_bytes = GS_DEFAULT_WORKSPACE_BYTES,
    };
}

static uint32_t excluded_flags(gemmsmith_handle handle)
{
    return handle->device->excluded_flags |
           (handle->math_mode == GEMMSMITH_MATH_PEDANTIC ? GS_KERNEL_EMULATED : 0);
}

GS_INLINE gs_query query_of(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    gs_query query = host_query(problem, excluded_flags(handle));
    if (!handle->device->builtin.host_symbols) {
        query.align_a = alignment_of(problem, &problem->a);
        query.align_b = alignment_of(problem, &problem->b);
        query.workspace_bytes = handle->workspace_bytes;
        query.forms = gs_forms_of(problem);
        query.reads_c = !gs_scalar_is_known(problem, problem->beta, 0);
        if (gs_scalar_is_known(problem, problem->alpha, 0))
            query.k = 0;
    }
    return query;
}

gs_query gs_query_of(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    return query_of(handle, problem);
}

static __attribute__((noinline)) gemmsmith_status select_anew(const gs_device *device, const gs_query *query,
                                                              gs_solution *solution)
{
    gs_reason reason;
    const gemmsmith_status status = gs_device_select(device, query, solution, &reason);
    const gs_cache_key key = gs_cache_key_of(query);
    if (status == GEMMSMITH_SUCCESS)
        gs_cache_add(device, &key, solution);
    return status;
}

GS_INLINE gemmsmith_status choose(const gs_device *device, gs_query query, gs_solution *solution)
{
    const gs_cache_key key = gs_cache_key_of(&query);
    if (__builtin_expect(gs_cache_find(device, &key, solution), true))
        return GEMMSMITH_SUCCESS;
    /* Only this copy has to be in memory. */
    const gs_query missed = query;
    return select_anew(device, &missed, solution);
}

static gs_query unaligned(gs_query query)
{
    query.align_a = query.align_b = 1;
    return query;
}

/* Vector loads through pointers take a second launch, which has to pay. It rules out a split. */
static gemmsmith_status choose_call(const gs_device *device, gs_query *query, gs_solution *solution)
{
    gemmsmith_status status = choose(device, *query, solution);
    if (status != GEMMSMITH_SUCCESS || !gs_kernel_needs_stand_in(solution->kernel, query))
        return status;
    const gs_query careful = unaligned(*query);
    gs_solution alone;
    query->workspace_bytes = 0;
    if ((status = choose(device, *query, solution)) || (status = choose(device, careful, &alone)))
        return status;
    if (gs_model_microseconds(alone.kernel, &device->traits, &careful, alone.split) <
        gs_model_microseconds(solution->kernel, &device->traits, query, 1) + STAND_IN_MICROSECONDS) {
        *query = careful;
        *solution = alone;
    }
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gs_choose_stand_in(const gs_device *device, gs_query *query, gs_solution *solution)
{
    *query = unaligned(*query);
    query->workspace_bytes = 0;
    const gemmsmith_status status = choose(device, *query, solution);
    if (status == GEMMSMITH_SUCCESS && solution->kernel->tile_batch > 1 &&
        !gs_select_generic(&device->builtin, query, solution))
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s has no kernel for unaligned pointers", device->arch);
    return status;
}

static bool is_empty(const gemmsmith_problem *problem)
{
    return problem->m == 0 || problem->n == 0 || problem->batch == 0;
}

gemmsmith_status gs_cpu_gemm(const gemmsmith_problem *problem)
{
    const gs_device *cpu;
    gemmsmith_status status = gs_device_cpu(&cpu);
    if (status != GEMMSMITH_SUCCESS || is_empty(problem))
        return status;
    if (gs_log_is_open)
        gs_log_call(problem);
    gs_solution solution;
    status = choose(cpu, host_query(problem, 0), &solution);
    return status == GEMMSMITH_SUCCESS ? gs_host_run(problem, &solution) : status;
}

static gemmsmith_status check_call(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    return handle ? gs_validate(problem) : gs_report(GEMMSMITH_INVALID_ARGUMENT, "handle is null");
}

gemmsmith_status gs_gpu_gemm(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    gs_query query = query_of(handle, problem);
    if (query.k == 0 && problem->c.data == problem->d.data && !problem->bias && !problem->activation &&
        gs_scalar_is_known(problem, problem->beta, 1))
        return GEMMSMITH_SUCCESS;
    gs_solution solution;
    const gemmsmith_status status = choose_call(handle->device, &query, &solution);
    return status == GEMMSMITH_SUCCESS ? gs_gpu_run(handle, problem, &query, &solution) : status;
}

static __thread gs_repeat latest __attribute__((tls_model("initial-exec")));

static __attribute__((noinline)) gemmsmith_status run_in_full(gemmsmith_handle handle,
                                                              const gemmsmith_problem *problem)
{
    gemmsmith_status status = check_call(handle, problem);
    if (status != GEMMSMITH_SUCCESS || is_empty(problem))
        return status;
    if (gs_log_is_open)
        gs_log_call(problem);
    if (handle->device->gpu)
        return gs_gpu_gemm(handle, problem);
    gs_solution solution;
    status = choose(handle->device, host_query(problem, excluded_flags(handle)), &solution);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    if (!gs_log_is_open)
        gs_repeat_keep(&latest, handle->device, problem, &solution);
    return gs_host_run(problem, &solution);
}

gemmsmith_status gemmsmith_gemm(gemmsmith_handle handle, const gemmsmith_problem *problem)
{
    if (handle && problem && !gs_log_is_open && gs_repeat_run(&latest, handle->device, problem))
        return GEMMSMITH_SUCCESS;
    return run_in_full(handle, problem);
}

gemmsmith_status gs_gemm_forced(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                const gs_solution *solution)
{
    const gemmsmith_status status = check_call(handle, problem);
    if (status != GEMMSMITH_SUCCESS || is_empty(problem))
        return status;
    const gs_query query = query_of(handle, problem);
    const bool is_gpu = handle->device->gpu;
    const char *const refusal = (solution->kernel->driver == GS_DRIVER_HOST) == is_gpu
                                    ? "it is for another kind of device"
                                    : gs_kernel_refusal(solution->kernel, &query);
    if (refusal)
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s does not accept this problem: %s",
                         solution->kernel->name, refusal);
    return is_gpu ? gs_gpu_run_forced(handle, problem, &query, solution) : gs_host_run(problem, solution);
}

gemmsmith_status gemmsmith_kernel_name(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                       const char **name)
{
    if (!name)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "name is null");
    gemmsmith_status status = check_call(handle, problem);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    if (is_empty(problem)) {
        *name = "";
        return GEMMSMITH_SUCCESS;
    }
    gs_query query = query_of(handle, problem);
    gs_solution solution;
    status = choose_call(handle->device, &query, &solution);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    if (handle->device->gpu)
        gs_gpu_avoid_faults(handle->device, &query, &solution);
    *name = solution.kernel->name;
    return GEMMSMITH_SUCCESS;
}
