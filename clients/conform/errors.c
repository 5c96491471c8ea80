#include "clients/conform/errors.h"

#include <inttypes.h>
#include <stdio.h>

#include "clients/common/element.h"

/* Emulating kernels are chosen for large results. f64 has no fast reference, and the simulator is slow. */
enum { SIDE = 1024, SMALL_SIDE = 48 };

/* The variant picks the form of the recipe. A seed of 1 gives wide exponents their whole range, and 3 gives
 * them 2^±20. */
typedef struct row {
    const char *data;
    int64_t k;
    gs_recipe recipe;
    unsigned variant, seed;
} row;

static const row rows[] = {
    {"signed", 1, GS_RECIPE_SIGNED, 0, 1},
    {"signed", 4, GS_RECIPE_SIGNED, 0, 1},
    {"signed", 16, GS_RECIPE_SIGNED, 0, 1},
    {"signed", 256, GS_RECIPE_SIGNED, 0, 1},
    {"signed", 4096, GS_RECIPE_SIGNED, 0, 1},
    {"positive", 256, GS_RECIPE_POSITIVE, 0, 1},
    {"positive", 4096, GS_RECIPE_POSITIVE, 0, 1},
    {"positive", 16384, GS_RECIPE_POSITIVE, 0, 1},
    {"exponents by entry, less wide", 512, GS_RECIPE_WIDE, 2, 3},
    {"exponents by entry", 512, GS_RECIPE_WIDE, 2, 1},
    {"exponents by line", 512, GS_RECIPE_WIDE, 0, 1},
    {"exponents along k", 512, GS_RECIPE_WIDE, 1, 1},
    {"cancellation", 512, GS_RECIPE_CANCELLING, 0, 1},
    {"subnormal A", 512, GS_RECIPE_SUBNORMAL, 0, 2},
    {"subnormal products", 512, GS_RECIPE_SUBNORMAL, 2, 1},
    {"Inf and NaN", 512, GS_RECIPE_SPECIAL, 0, 1},
    {"extremes times identity", 512, GS_RECIPE_IDENTITY, 1, 1},
};

/* Narrow types write f32, so that rounding the output hides nothing. */
static gs_case case_of(const gs_target *target, gemmsmith_type type, int64_t side, const row *data)
{
    gs_case made = {.shape = gs_shape_of(type, side, side, data->k),
                    .recipe = data->recipe,
                    .variant = data->variant,
                    .data_seed = data->seed,
                    .compares_rms = true,
                    .at_start = true};
    made.shape.wide_output = true;
    gs_case_select(&made, target);
    return made;
}

static void print_verdict(const gs_verdict *verdict)
{
    printf(" %9.2e %6.3f %7" PRId64, verdict->rms_error, verdict->worst, verdict->wrong);
}

/* Counts the row in `broken` if our result breaks a rule. */
static bool print_row(const gs_rig *rig, const gs_case *of, const row *data, int *broken, GError **error)
{
    gs_verdict ours, usual;
    if (!gs_rig_compare(rig, of, &ours, &usual, error))
        return false;
    const bool is_emulated = of->kernel && of->kernel->flags & GS_KERNEL_EMULATED;
    const bool has_rms_rule = is_emulated && data->k >= GS_RMS_LEAST_K && data->recipe <= GS_RECIPE_POSITIVE;
    const bool is_right =
        !ours.wrong && !(has_rms_rule && ours.rms_error > GS_MAX_RMS_RATIO * usual.rms_error);
    printf("%-29s %5" PRId64, data->data, data->k);
    print_verdict(&ours);
    print_verdict(&usual);
    printf("%s%s\n", is_emulated ? "  emulated" : "", is_right ? "" : "  FAILED");
    fflush(stdout);
    *broken += !is_right;
    return true;
}

bool gs_errors_print(const gs_rig *rig, GError **error)
{
    const gs_target *const target = rig->brief.target;
    int broken = 0;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        if (!(rig->brief.type_mask >> type & 1) || !gs_formats[type].digits)
            continue;
        const int64_t side =
            target->simulated || gs_formats[type].number == GEMMSMITH_F64 ? SMALL_SIDE : SIDE;
        printf("%s, m = n = %" PRId64 ", on %s: gemmsmith, then %s\n", gs_types[type].name, side,
               target->device->traits.name, rig->baseline.name);
        printf("%-29s %5s %9s %6s %7s %9s %6s %7s\n", "data", "k", "RMS", "worst", "wrong", "RMS", "worst",
               "wrong");
        for (size_t i = 0; i < GS_COUNT(rows); i++) {
            const gs_case next = case_of(target, (gemmsmith_type)type, side, &rows[i]);
            if (!print_row(rig, &next, &rows[i], &broken, error))
                return false;
        }
    }
    return !broken || gs_fail(error, GS_FAULT_CHECK, "%d of the results break a rule", broken);
}
