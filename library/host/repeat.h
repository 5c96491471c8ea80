/* A thread's latest small call through the C API. Checking a problem and selecting its kernel take three
 * times as long as the smallest products, and programs that make those mostly repeat one shape. */
#ifndef GS_HOST_REPEAT_H
#define GS_HOST_REPEAT_H

#include "library/handle.h"
#include "library/host/matrices.h"
#include "library/host/shortcut.h"

typedef struct gs_repeat {
    const gs_device *device;
    gs_tile *function;
    char kind[offsetof(gemmsmith_problem, alpha)]; /* types, transposes and sizes */
    int64_t lda, ldb, ldc, bytes;
    gs_tile_args args;
} gs_repeat;

/* Whether it is D = C in place, with every operand there and no further form. */
GS_INLINE bool gs_is_bare(const gemmsmith_problem *p)
{
    return p->c.data == p->d.data && p->c.ld == p->d.ld && p->a.data && p->b.data && p->d.data && p->alpha &&
           p->beta && !((uintptr_t)p->bias | p->activation | p->batch_form | p->scalar_location);
}

/* `problem` is valid, and has been given `solution`. */
static inline void gs_repeat_keep(gs_repeat *latest, const gs_device *device,
                                  const gemmsmith_problem *problem, const gs_solution *solution)
{
    const bool is_simple = problem->input_type <= GEMMSMITH_F64 && problem->batch == 1 &&
                           gs_is_bare(problem) && !gs_scalar_is(problem, problem->alpha, 0);
    gs_tile *const function = is_simple ? gs_shortcut_of(problem, solution) : NULL;
    if (!function)
        return;
    latest->device = device;
    latest->function = function;
    memcpy(latest->kind, problem, sizeof latest->kind);
    latest->lda = problem->a.ld, latest->ldb = problem->b.ld, latest->ldc = problem->d.ld;
    latest->bytes = gs_types[problem->input_type].bytes;
    gs_shortcut_args(&latest->args, latest->bytes, problem->k, latest->lda,
                     problem->trans_b != GEMMSMITH_OP_N, latest->ldb, latest->ldc);
}

/* Runs an unchecked problem if it differs from the latest only in addresses and scalars, and is valid. */
GS_INLINE bool gs_repeat_run(gs_repeat *latest, const gs_device *device, const gemmsmith_problem *p)
{
    if (device != latest->device || memcmp(p, latest->kind, sizeof latest->kind) != 0 ||
        p->a.ld != latest->lda || p->b.ld != latest->ldb || p->d.ld != latest->ldc || !gs_is_bare(p) ||
        ((uintptr_t)p->a.data | (uintptr_t)p->b.data | (uintptr_t)p->d.data) & (uintptr_t)(latest->bytes - 1))
        return false;
    gs_tile_args *const args = &latest->args;
    if (p->input_type == GEMMSMITH_F32) {
        args->beta.f32 = *(const float *)p->beta;
        args->alpha.f32 = *(const float *)p->alpha;
    } else {
        args->beta.f64 = *(const double *)p->beta;
        args->alpha.f64 = *(const double *)p->alpha;
    }
    if (p->input_type == GEMMSMITH_F32 ? args->alpha.f32 == 0 : args->alpha.f64 == 0)
        return false;
    latest->function(args, p->a.data, p->b.data, p->d.data, p->m, p->n);
    return true;
}

#endif
