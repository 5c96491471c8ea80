/* rocBLAS as a contender. */
#include <dlfcn.h>

#include "clients/common/peer.h"
#include "clients/common/vendor.h"

typedef struct rocblas {
    gs_peer peer;
    void *handle;
    gs_vendor_destroy *destroy;
    gs_vendor_set_mode *set_pointer_mode;
    gs_rocblas_gemm_strided *strided;
    gs_rocblas_gemm_pointers *pointers;
} rocblas;

static const char *refusal(const gs_peer *self, const gemmsmith_problem *problem)
{
    (void)self;
    return gs_has_epilogue(problem) ? "rocBLAS has no bias or activation" : NULL;
}

static int call_once(const rocblas *library, const gemmsmith_problem *p)
{
    const int input = gs_vendor_types[p->input_type].rocblas_data;
    const int output = gs_vendor_types[p->output_type].rocblas_data;
    const int compute = gs_vendor_types[gs_types[p->input_type].compute].rocblas_data;
    const int trans_a = GS_ROCBLAS_OP_N + (int)p->trans_a, trans_b = GS_ROCBLAS_OP_N + (int)p->trans_b;
    if (p->batch_form == GEMMSMITH_BATCH_POINTERS)
        return library->pointers(library->handle, trans_a, trans_b, (int)p->m, (int)p->n, (int)p->k, p->alpha,
                                 p->a.data, input, (int)p->a.ld, p->b.data, input, (int)p->b.ld, p->beta,
                                 p->c.data, output, (int)p->c.ld, p->d.data, output, (int)p->d.ld,
                                 (int)p->batch, compute, 0, 0, 0);
    return library->strided(library->handle, trans_a, trans_b, (int)p->m, (int)p->n, (int)p->k, p->alpha,
                            p->a.data, input, (int)p->a.ld, p->a.stride, p->b.data, input, (int)p->b.ld,
                            p->b.stride, p->beta, p->c.data, output, (int)p->c.ld, p->c.stride, p->d.data,
                            output, (int)p->d.ld, p->d.stride, (int)p->batch, compute, 0, 0, 0);
}

static int call(gs_peer *self, const gemmsmith_problem *problem, int64_t repeats)
{
    const rocblas *const library = (const rocblas *)self;
    int status = library->set_pointer_mode(library->handle, (int)problem->scalar_location);
    for (int64_t i = 0; i < repeats && !status; i++)
        status = call_once(library, problem);
    return status;
}

static void stop(gs_peer *self)
{
    const rocblas *const library = (const rocblas *)self;
    if (library->destroy)
        library->destroy(library->handle);
}

gs_peer *gs_peer_rocblas(gs_peer_files files, const gs_target *target, int *status)
{
    rocblas made = {.peer = {.call = call, .refusal = refusal, .stop = stop},
                    .destroy = dlsym(files.handles, "rocblas_destroy_handle"),
                    .set_pointer_mode = dlsym(files.handles, "rocblas_set_pointer_mode"),
                    .strided = dlsym(files.gemm, "rocblas_gemm_strided_batched_ex"),
                    .pointers = dlsym(files.gemm, "rocblas_gemm_batched_ex")};
    gs_vendor_create *const create = dlsym(files.handles, "rocblas_create_handle");
    gs_vendor_set_stream *const set_stream = dlsym(files.handles, "rocblas_set_stream");
    *status = create && set_stream && made.set_pointer_mode && made.pointers ? create(&made.handle) : -1;
    if (!*status)
        *status = set_stream(made.handle, target->stream);
    return *status ? NULL : g_memdup2(&made, sizeof made);
}
