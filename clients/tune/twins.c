#include <string.h>

#include "clients/tune/study.h"

static bool same_call(const gs_case *a, const gs_case *b)
{
    gs_shape shape = b->shape;
    shape.type = a->shape.type;
    g_autofree char *one = gs_shape_describe(&a->shape), *other = gs_shape_describe(&shape);
    return strcmp(one, other) == 0 && a->query.excluded_flags == b->query.excluded_flags;
}

/* The f16 candidate for each bf16 one; null where it has none, or where the plans differ. */
static gs_candidate **match_candidates(const gs_contest *lender, const gs_contest *contest, guint *matches)
{
    const size_t plan_bytes = offsetof(gs_kernel, cost) - offsetof(gs_kernel, layout);
    gs_candidate **const twins = g_new0(gs_candidate *, lender->candidates->len);
    *matches = 0;
    for (guint i = 0; i < lender->candidates->len; i++) {
        const gs_build *const lent = ((const gs_candidate *)lender->candidates->pdata[i])->build;
        for (guint j = 0; j < contest->candidates->len && !twins[i]; j++) {
            gs_candidate *const candidate = contest->candidates->pdata[j];
            const gs_build *const own = candidate->build;
            if (own->variant.family == lent->variant.family &&
                memcmp(own->variant.values, lent->variant.values, sizeof own->variant.values) == 0 &&
                memcmp(&own->kernel.layout, &lent->kernel.layout, plan_bytes) == 0)
                twins[i] = candidate;
        }
        *matches += twins[i] != NULL;
    }
    return twins;
}

bool gs_contest_has_twin(const gs_study *study, const gs_contest *contest)
{
    const gs_contest *const lender = &study->contests[GEMMSMITH_BF16];
    if (contest->type != GEMMSMITH_F16 || study->tuning->arch->vendor != GS_VENDOR_NVIDIA ||
        study->tuning->modelled || contest->cases->len != lender->cases->len || contest->cases->len == 0)
        return false;
    for (guint i = 0; i < contest->cases->len; i++)
        if (!same_call(contest->cases->pdata[i], lender->cases->pdata[i]))
            return false;
    guint matches;
    g_free(match_candidates(lender, contest, &matches));
    return 4 * matches >= 3 * contest->candidates->len;
}

void gs_contest_borrow(const gs_study *study, gs_contest *contest)
{
    const gs_contest *const lender = &study->contests[GEMMSMITH_BF16];
    guint matches;
    g_autofree gs_candidate **twins = match_candidates(lender, contest, &matches);
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        const gs_case *const lent = lender->cases->pdata[i];
        for (guint j = 0; j < lent->samples->len; j++) {
            const gs_sample *const sample = gs_sample_at(lent, j);
            gs_candidate *const twin = twins[sample->candidate->index];
            if (!twin || sample->candidate->fault || gs_case_find(item, twin, sample->split))
                continue;
            gs_case_add_turn(item, twin, sample->split, sample->microseconds);
            gs_case_find(item, twin, sample->split)->borrowed = true;
        }
    }
    contest->borrows = true;
}
