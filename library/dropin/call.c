#include "library/dropin/call.h"

#include <math.h>

_Thread_local bool gs_is_handing_on;

gs_sizes gs_call_sizes(const gs_call *call, int op_n)
{
    const int op_c = op_n + GEMMSMITH_OP_C;
    if (call->trans_a < op_n || call->trans_a > op_c || call->trans_b < op_n || call->trans_b > op_c)
        return GS_SIZES_BAD_TRANSPOSE;
    if (call->m < 0 || call->n < 0 || call->k < 0 || call->batch < 0 ||
        call->a.ld < (call->trans_a == op_n ? call->m : call->k) ||
        call->b.ld < (call->trans_b == op_n ? call->k : call->n) || call->c.ld < call->m ||
        call->d.ld < call->m)
        return GS_SIZES_BAD;
    return call->m && call->n && call->batch ? GS_SIZES_VALID : GS_SIZES_EMPTY;
}

gemmsmith_problem gs_call_problem(const gs_call *call, int op_n)
{
    return (gemmsmith_problem){
        .input_type = GS_NO_TYPE,
        .trans_a = (gemmsmith_op)(call->trans_a - op_n),
        .trans_b = (gemmsmith_op)(call->trans_b - op_n),
        .m = call->m,
        .n = call->n,
        .k = call->k,
        .batch = call->batch,
        .alpha = call->alpha,
        .beta = call->beta,
        .a = call->a,
        .b = call->b,
        .c = call->c,
        .d = call->d,
        .batch_form = call->batch_form,
    };
}

gemmsmith_type gs_type_from_code(gs_platform platform, int code)
{
    gemmsmith_type type = 0;
    while (type != GS_NO_TYPE && code != (platform == GS_PLATFORM_CUDA ? gs_vendor_types[type].cublas_data
                                                                       : gs_vendor_types[type].rocblas_data))
        type++;
    return type;
}

bool gs_problem_set_types(gs_offer *offer, const gs_call *call, gemmsmith_type scalar_type)
{
    const gemmsmith_type input = gs_type_from_code(offer->platform, call->a_type);
    const gemmsmith_type output = gs_type_from_code(offer->platform, call->c_type);
    if ((int)input >= GS_INPUT_TYPE_COUNT || call->b_type != call->a_type || call->d_type != call->c_type)
        return false;
    const gs_type_info *const info = &gs_types[input];
    const bool exists = scalar_type == GEMMSMITH_F16
                            ? input == GEMMSMITH_F16 && output == GEMMSMITH_F16
                            : scalar_type == info->compute &&
                                  (output == scalar_type || (output == input && info->bytes == 2));
    if (exists) {
        offer->problem.input_type = input;
        offer->problem.output_type = output;
    }
    return exists;
}

static float from_half(uint16_t bits)
{
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float magnitude = exponent == 31 ? (fraction ? NAN : INFINITY)
                            : exponent     ? ldexpf((float)(1024 + fraction), exponent - 25)
                                           : ldexpf((float)fraction, -24);
    return bits >> 15 ? -magnitude : magnitude;
}

bool gs_problem_widen_scalars(gemmsmith_problem *problem, gs_scalar room[2])
{
    if (problem->scalar_location != GEMMSMITH_SCALARS_ON_HOST)
        return false;
    const void **const scalars[] = {&problem->alpha, &problem->beta};
    for (size_t i = 0; i < GS_COUNT(scalars); i++)
        if (*scalars[i]) {
            room[i].f32 = from_half(*(const uint16_t *)*scalars[i]);
            *scalars[i] = &room[i];
        }
    return true;
}
