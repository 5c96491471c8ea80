/* cuBLAS as a contender. A separate D, a bias and an activation need cuBLASLt, which is called as PyTorch
 * calls it: with the first algorithm that its heuristic offers. */
#include <dlfcn.h>

#include "clients/common/peer.h"
#include "clients/common/vendor.h"

/* What NVIDIA recommends for its largest devices. */
enum { WORKSPACE_BYTES = 32 << 20 };

typedef struct lt_calls {
    gs_lt_create_operation *create_operation;
    gs_lt_create_layout *create_layout;
    gs_vendor_create *create_preference;
    gs_lt_set *set_operation, *set_layout, *set_preference;
    gs_vendor_destroy *destroy_operation, *destroy_layout, *destroy_preference;
    gs_lt_heuristic *heuristic;
    gs_lt_matmul *matmul;
} lt_calls;

/* Descriptors are kept from call to call, so that making them is not timed. */
typedef struct lt_plan {
    gemmsmith_problem problem;
    void *operation, *layouts[4];
    gs_lt_choice choice;
    int status;
} lt_plan;

typedef struct cublas {
    gs_peer peer;
    const gs_target *target;
    void *handle; /* also serves as cuBLASLt's */
    gemmsmith_scalar_location scalar_location;
    gs_vendor_destroy *destroy;
    gs_vendor_set_mode *set_pointer_mode;
    gs_cublas_gemm *plain;
    gs_cublas_gemm_strided *strided;
    gs_cublas_gemm_pointers *pointers;
    lt_calls lt;
    lt_plan plan;
} cublas;

static bool needs_lt(const gemmsmith_problem *problem)
{
    return gs_is_out_of_place(problem) || gs_has_epilogue(problem);
}

static const char *refusal(const gs_peer *self, const gemmsmith_problem *problem)
{
    if ((problem->a.stride | problem->b.stride | problem->c.stride | problem->d.stride) < 0)
        return "a negative stride can make cuBLAS fault";
    return needs_lt(problem) && !((const cublas *)self)->lt.matmul ? "it has no cuBLASLt" : NULL;
}

static int call_classic(const cublas *library, const gemmsmith_problem *p)
{
    const int input = gs_vendor_types[p->input_type].cublas_data;
    const int output = gs_vendor_types[p->output_type].cublas_data;
    const int compute = gs_vendor_types[p->input_type].cublas_compute;
    const int trans_a = (int)p->trans_a, trans_b = (int)p->trans_b, m = (int)p->m, n = (int)p->n,
              k = (int)p->k;
    if (p->batch_form == GEMMSMITH_BATCH_POINTERS)
        return library->pointers(library->handle, trans_a, trans_b, m, n, k, p->alpha, p->a.data, input,
                                 (int)p->a.ld, p->b.data, input, (int)p->b.ld, p->beta, p->d.data, output,
                                 (int)p->d.ld, (int)p->batch, compute, GS_CUBLAS_DEFAULT_ALGORITHM);
    if (p->batch == 1)
        return library->plain(library->handle, trans_a, trans_b, m, n, k, p->alpha, p->a.data, input,
                              (int)p->a.ld, p->b.data, input, (int)p->b.ld, p->beta, p->d.data, output,
                              (int)p->d.ld, compute, GS_CUBLAS_DEFAULT_ALGORITHM);
    return library->strided(library->handle, trans_a, trans_b, m, n, k, p->alpha, p->a.data, input,
                            (int)p->a.ld, p->a.stride, p->b.data, input, (int)p->b.ld, p->b.stride, p->beta,
                            p->d.data, output, (int)p->d.ld, p->d.stride, (int)p->batch, compute,
                            GS_CUBLAS_DEFAULT_ALGORITHM);
}

static int set_32(gs_lt_set *set, void *descriptor, int attribute, int32_t value)
{
    return set(descriptor, attribute, &value, sizeof value);
}

static int describe_operation(const lt_calls *lt, const gemmsmith_problem *p, void **operation)
{
    static const int activations[] = {0, GS_LT_EPILOGUE_RELU, GS_LT_EPILOGUE_GELU};
    const int epilogue = activations[p->activation] | (p->bias ? GS_LT_EPILOGUE_BIAS : 0);
    int status = lt->create_operation(operation, gs_vendor_types[p->input_type].cublas_compute,
                                      gs_vendor_types[gs_types[p->input_type].compute].cublas_data);
    const int32_t settings[][2] = {{GS_LT_TRANS_A, (int32_t)p->trans_a},
                                   {GS_LT_TRANS_B, (int32_t)p->trans_b},
                                   {GS_LT_POINTER_MODE, (int32_t)p->scalar_location},
                                   {GS_LT_EPILOGUE, epilogue ? epilogue : GS_LT_EPILOGUE_NONE}};
    for (size_t i = 0; i < GS_COUNT(settings) && !status; i++)
        status = set_32(lt->set_operation, *operation, settings[i][0], settings[i][1]);
    return status || !p->bias ? status : lt->set_operation(*operation, GS_LT_BIAS, &p->bias, sizeof p->bias);
}

static int describe_layouts(const lt_calls *lt, const gemmsmith_problem *p, void *layouts[4])
{
    const bool plain_a = p->trans_a == GEMMSMITH_OP_N, plain_b = p->trans_b == GEMMSMITH_OP_N;
    const struct {
        gemmsmith_type type;
        int64_t rows, columns, ld, stride;
    } matrices[] = {{p->input_type, plain_a ? p->m : p->k, plain_a ? p->k : p->m, p->a.ld, p->a.stride},
                    {p->input_type, plain_b ? p->k : p->n, plain_b ? p->n : p->k, p->b.ld, p->b.stride},
                    {p->output_type, p->m, p->n, p->c.ld, p->c.stride},
                    {p->output_type, p->m, p->n, p->d.ld, p->d.stride}};
    int status = 0;
    for (size_t i = 0; i < GS_COUNT(matrices) && !status; i++) {
        status = lt->create_layout(&layouts[i], gs_vendor_types[matrices[i].type].cublas_data,
                                   (uint64_t)matrices[i].rows, (uint64_t)matrices[i].columns, matrices[i].ld);
        if (!status)
            status = set_32(lt->set_layout, layouts[i], GS_LT_BATCH_COUNT, (int32_t)p->batch);
        if (!status && p->batch_form == GEMMSMITH_BATCH_POINTERS)
            status = set_32(lt->set_layout, layouts[i], GS_LT_BATCH_MODE, GEMMSMITH_BATCH_POINTERS);
        else if (!status && p->batch > 1)
            status = lt->set_layout(layouts[i], GS_LT_BATCH_STRIDE, &matrices[i].stride, sizeof(int64_t));
    }
    return status;
}

static int choose_algorithm(const lt_calls *lt, void *handle, lt_plan *plan)
{
    const uint64_t bytes = WORKSPACE_BYTES;
    void *preference, *const *const layouts = plan->layouts;
    int found = 0, status = lt->create_preference(&preference);
    if (status)
        return status;
    status = lt->set_preference(preference, GS_LT_MAX_WORKSPACE, &bytes, sizeof bytes);
    if (!status)
        status = lt->heuristic(handle, plan->operation, layouts[0], layouts[1], layouts[2], layouts[3],
                               preference, 1, &plan->choice, &found);
    lt->destroy_preference(preference);
    return status || found ? status : GS_CUBLAS_NOT_SUPPORTED;
}

static bool lie_alike(gemmsmith_input x, gemmsmith_input y)
{
    return x.ld == y.ld && x.stride == y.stride;
}

static bool share_a_plan(const gemmsmith_problem *x, const gemmsmith_problem *y)
{
    return x->input_type == y->input_type && x->output_type == y->output_type && x->trans_a == y->trans_a &&
           x->trans_b == y->trans_b && x->m == y->m && x->n == y->n && x->k == y->k && x->batch == y->batch &&
           lie_alike(x->a, y->a) && lie_alike(x->b, y->b) && lie_alike(x->c, y->c) && x->d.ld == y->d.ld &&
           x->d.stride == y->d.stride && x->bias == y->bias && x->activation == y->activation &&
           x->batch_form == y->batch_form && x->scalar_location == y->scalar_location;
}

static void destroy_plan(const lt_calls *lt, const lt_plan *plan)
{
    if (plan->operation)
        lt->destroy_operation(plan->operation);
    for (size_t i = 0; i < GS_COUNT(plan->layouts) && plan->layouts[i]; i++)
        lt->destroy_layout(plan->layouts[i]);
}

static void make_plan(cublas *library, const gemmsmith_problem *problem)
{
    const lt_calls *const lt = &library->lt;
    lt_plan *const plan = &library->plan;
    destroy_plan(lt, plan);
    *plan = (lt_plan){.problem = *problem};
    plan->status = describe_operation(lt, problem, &plan->operation);
    if (!plan->status)
        plan->status = describe_layouts(lt, problem, plan->layouts);
    /* The drop-in has no use for an algorithm, and serves calls for which there is none. */
    if (!plan->status && !library->peer.declined)
        plan->status = choose_algorithm(lt, library->handle, plan);
}

static int call_lt(cublas *library, const gemmsmith_problem *p)
{
    const lt_plan *const plan = &library->plan;
    if (!plan->operation || !share_a_plan(&plan->problem, p))
        make_plan(library, p);
    if (plan->status)
        return plan->status;
    return library->lt.matmul(library->handle, plan->operation, p->alpha, p->a.data, plan->layouts[0],
                              p->b.data, plan->layouts[1], p->beta, p->c.data, plan->layouts[2], p->d.data,
                              plan->layouts[3], library->peer.declined ? NULL : plan->choice.algorithm,
                              library->target->workspace.data, WORKSPACE_BYTES, library->target->stream);
}

static int call(gs_peer *self, const gemmsmith_problem *problem, int64_t repeats)
{
    cublas *const library = (cublas *)self;
    int status = 0;
    if (library->scalar_location != problem->scalar_location)
        status = library->set_pointer_mode(library->handle, (int)problem->scalar_location);
    library->scalar_location = problem->scalar_location;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = needs_lt(problem) ? call_lt(library, problem) : call_classic(library, problem);
    return status;
}

/* cuBLAS depends on cuBLASLt, so its handle finds these. */
static lt_calls find_lt(gs_peer_files files)
{
    return (lt_calls){.create_operation = dlsym(files.handles, "cublasLtMatmulDescCreate"),
                      .create_layout = dlsym(files.handles, "cublasLtMatrixLayoutCreate"),
                      .create_preference = dlsym(files.handles, "cublasLtMatmulPreferenceCreate"),
                      .set_operation = dlsym(files.handles, "cublasLtMatmulDescSetAttribute"),
                      .set_layout = dlsym(files.handles, "cublasLtMatrixLayoutSetAttribute"),
                      .set_preference = dlsym(files.handles, "cublasLtMatmulPreferenceSetAttribute"),
                      .destroy_operation = dlsym(files.handles, "cublasLtMatmulDescDestroy"),
                      .destroy_layout = dlsym(files.handles, "cublasLtMatrixLayoutDestroy"),
                      .destroy_preference = dlsym(files.handles, "cublasLtMatmulPreferenceDestroy"),
                      .heuristic = dlsym(files.handles, "cublasLtMatmulAlgoGetHeuristic"),
                      .matmul = dlsym(files.gemm, "cublasLtMatmul")};
}

static void stop(gs_peer *self)
{
    const cublas *const library = (const cublas *)self;
    destroy_plan(&library->lt, &library->plan);
    if (library->destroy)
        library->destroy(library->handle);
}

gs_peer *gs_peer_cublas(gs_peer_files files, const gs_target *target, int *status)
{
    cublas made = {.peer = {.call = call, .refusal = refusal, .stop = stop},
                   .destroy = dlsym(files.handles, "cublasDestroy_v2"),
                   .target = target,
                   .set_pointer_mode = dlsym(files.handles, "cublasSetPointerMode_v2"),
                   .plain = dlsym(files.gemm, "cublasGemmEx"),
                   .strided = dlsym(files.gemm, "cublasGemmStridedBatchedEx"),
                   .pointers = dlsym(files.gemm, "cublasGemmBatchedEx"),
                   .lt = find_lt(files)};
    gs_vendor_create *const create = dlsym(files.handles, "cublasCreate_v2");
    gs_vendor_set_stream *const set_stream = dlsym(files.handles, "cublasSetStream_v2");
    gs_vendor_set_workspace *const set_workspace = dlsym(files.handles, "cublasSetWorkspace_v2");
    *status = create && set_stream && set_workspace ? create(&made.handle) : -1;
    if (!*status)
        *status = set_stream(made.handle, target->stream);
    /* Calls on one stream never overlap, so they can share scratch. */
    if (!*status)
        *status = set_workspace(made.handle, target->workspace.data, WORKSPACE_BYTES);
    return *status ? NULL : g_memdup2(&made, sizeof made);
}
