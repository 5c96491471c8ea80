/* One call on a GPU: its kernels, its scratch, and what stands in when either cannot be had. */
#include "library/cuda/hopper.h"
#include "library/device.h"
#include "library/gpu/internal.h"
#include "library/model.h"

/* A call, and how far it has got. */
typedef struct call {
    gemmsmith_handle handle;
    const gemmsmith_problem *problem;
    gs_query query;
    gs_solution solution;
    bool is_forced;
    gs_route route;
    gs_lease lease;
} call;

/* In rounds of loads, of which the rest of a workgroup costs about four. A deep tile_k shortens the chain of
 * sums, but takes more workgroups. */
static float reducing_time(const gs_kernel *kernel, const gs_traits *device, const gs_query *query,
                           uint32_t split)
{
    const int64_t groups = gs_ceil_div(query->m, kernel->tile_m) * gs_ceil_div(query->n, kernel->tile_n) *
                           gs_ceil_div(query->batch, kernel->tile_batch);
    const float waves = (float)groups / (float)(device->units * kernel->resident);
    const float rounds = (float)gs_ceil_div(split, kernel->tile_k);
    return (waves > 1 ? waves : 1) * (rounds + 4);
}

static const gs_kernel *choose_reducer(const gs_gpu *gpu, const gs_query *query, uint32_t split)
{
    const gs_kernel *best = NULL;
    float least = 0;
    for (const gs_kernel *const *kernel = gpu->reducers[query->type]; *kernel; kernel++) {
        if (query->m % (*kernel)->vector_a != 0)
            continue;
        const float time = reducing_time(*kernel, &gpu->device.traits, query, split);
        if (!best || time < least) {
            best = *kernel;
            least = time;
        }
    }
    return best;
}

static gemmsmith_status get_kernel(const call *work, const gs_catalog *catalog, const gs_kernel *kernel,
                                   const gs_function *product, const gs_function **function)
{
    gs_gpu *const gpu = work->handle->device->gpu;
    return work->is_forced ? gs_gpu_load(gpu, catalog, kernel, function)
                           : gs_gpu_load_tested(gpu, catalog, kernel, product, function);
}

static bool needs_scratch(const gs_route *route)
{
    return route->split > 1 || route->repack_bytes > 0;
}

static gemmsmith_status get_reducer(call *work)
{
    const gs_device *const device = work->handle->device;
    const gs_query *const query = &work->query;
    const gs_kernel *const reducer = choose_reducer(device->gpu, query, work->route.split);
    if (!reducer)
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s has no reducing kernel for %s", device->arch,
                         gs_types[query->type].name);
    return get_kernel(work, &device->builtin, reducer, work->route.product, &work->route.reducer);
}

static gemmsmith_status prepare_scratch(call *work)
{
    const gs_device *const device = work->handle->device;
    const gs_query *const query = &work->query;
    const uint32_t parts = work->route.split > 1 ? work->route.split : 0;
    const gemmsmith_status status = parts ? get_reducer(work) : GEMMSMITH_SUCCESS;
    const size_t bytes = work->route.repack_bytes + (size_t)(query->m * query->n * query->batch) * parts *
                                                        gs_types[gs_types[query->type].compute].bytes;
    return status != GEMMSMITH_SUCCESS
               ? status
               : gs_scratch_take(device->gpu, work->handle->workspace, bytes, query->workspace_bytes,
                                 work->handle->stream, &work->lease);
}

/* From a user's kernel to the built-in choice, and from that to the generic kernel. False at the end. */
static bool step_down(const gs_device *device, const gs_query *query, gs_solution *solution)
{
    const gs_kernel *const failed = solution->kernel;
    const uint32_t split = solution->split;
    gs_reason reason;
    if (solution->catalog != &device->builtin) {
        if (!gs_select(&device->builtin, &device->traits, query, solution, &reason))
            return false;
    } else if (gs_select_generic(&device->builtin, query, solution)) {
        solution->split = split;
    }
    solution->split = gs_model_fit_split(solution->kernel, query, solution->split);
    return solution->kernel != failed;
}

void gs_gpu_avoid_faults(const gs_device *device, const gs_query *query, gs_solution *solution)
{
    while (gs_gpu_is_faulty(device->gpu, solution->catalog, solution->kernel))
        if (!step_down(device, query, solution))
            return;
}

static gemmsmith_status get_product(const call *work, const gs_query *query, gs_solution *solution,
                                    const gs_function **function)
{
    gemmsmith_status status;
    do
        status = get_kernel(work, solution->catalog, solution->kernel, NULL, function);
    while (status != GEMMSMITH_SUCCESS && !work->is_forced &&
           step_down(work->handle->device, query, solution));
    return status;
}

static gemmsmith_status get_stand_in(call *work)
{
    gs_query query = work->query;
    gs_solution solution;
    const gemmsmith_status status = gs_choose_stand_in(work->handle->device, &query, &solution);
    return status == GEMMSMITH_SUCCESS ? get_product(work, &query, &solution, &work->route.stand_in) : status;
}

static gemmsmith_status prepare(call *work)
{
    const gs_device *const device = work->handle->device;
    gs_solution *const solution = &work->solution;
    gemmsmith_status status = get_product(work, &work->query, solution, &work->route.product);
    if (status == GEMMSMITH_SUCCESS && gs_kernel_needs_stand_in(solution->kernel, &work->query)) {
        solution->split = 1;
        status = get_stand_in(work);
    }
    work->route.split = solution->split;
    work->route.repack_bytes = gs_repack_bytes(solution->kernel, &work->query);
    if (status != GEMMSMITH_SUCCESS || !needs_scratch(&work->route))
        return status;
    status = prepare_scratch(work);
    if (status == GEMMSMITH_SUCCESS || work->is_forced)
        return status;
    gs_reason reason;
    work->query.workspace_bytes = 0;
    status = gs_device_select(device, &work->query, solution, &reason);
    return status == GEMMSMITH_SUCCESS ? prepare(work) : status;
}

/* Kernels move a complex number in one access. */
static bool splits_an_element(const gemmsmith_problem *problem, const gs_query *query)
{
    const uintptr_t inputs = query->k > 0 ? (uintptr_t)problem->a.data | (uintptr_t)problem->b.data : 0;
    const uintptr_t c = gs_scalar_is_known(problem, problem->beta, 0) ? 0 : (uintptr_t)problem->c.data;
    return (inputs | c | (uintptr_t)problem->d.data) % gs_types[query->type].bytes != 0;
}

static gemmsmith_status run(call *work)
{
    const gs_query *const query = &work->query;
    if (gs_type_is_complex(query->type) && !(query->forms & GS_FORM_POINTERS) &&
        splits_an_element(work->problem, query))
        return gs_report(GEMMSMITH_INVALID_ARGUMENT,
                         "on a GPU, %s matrices must start at multiples of %u bytes",
                         gs_types[query->type].name, gs_types[query->type].bytes);
    gs_gpu *const gpu = work->handle->device->gpu;
    gs_visit visit;
    const int code = gs_gpu_enter(gpu, &visit);
    if (code)
        return gs_gpu_status(gpu, code, "use", "the device");
    gemmsmith_status status = prepare(work);
    if (status == GEMMSMITH_SUCCESS) {
        status = gs_gpu_launch(gpu, &work->route, work->problem, work->lease.memory, work->handle->stream);
        if (needs_scratch(&work->route))
            gs_scratch_give_back(gpu, &work->lease);
    }
    gpu->adaptor->leave(&visit);
    return status;
}

gemmsmith_status gs_gpu_run(gemmsmith_handle handle, const gemmsmith_problem *problem, const gs_query *query,
                            const gs_solution *solution)
{
    return run(&(call){.handle = handle, .problem = problem, .query = *query, .solution = *solution});
}

gemmsmith_status gs_gpu_run_forced(gemmsmith_handle handle, const gemmsmith_problem *problem,
                                   const gs_query *query, const gs_solution *solution)
{
    call work = {
        .handle = handle, .problem = problem, .query = *query, .solution = *solution, .is_forced = true};
    work.solution.split = gs_model_fit_split(solution->kernel, query, solution->split);
    return run(&work);
}

gemmsmith_status gs_gpu_check(const gs_device *device, const gs_catalog *catalog, const gs_kernel *kernel)
{
    gs_gpu *const gpu = device->gpu;
    gemmsmith_status status = gs_gpu_make_current(gpu);
    const gs_query query = gs_query_tight(kernel->type, GS_LAYOUT_NN, 1, 1, 1, 1);
    const gs_function *product = NULL, *function;
    gs_solution generic;
    if (status == GEMMSMITH_SUCCESS && kernel->driver == GS_DRIVER_REDUCE)
        status = gs_select_generic(&device->builtin, &query, &generic)
                     ? gs_gpu_load_tested(gpu, generic.catalog, generic.kernel, NULL, &product)
                     : gs_report(GEMMSMITH_NOT_SUPPORTED, "no generic kernel can test %s", kernel->name);
    return status == GEMMSMITH_SUCCESS ? gs_gpu_load_tested(gpu, catalog, kernel, product, &function)
                                       : status;
}
