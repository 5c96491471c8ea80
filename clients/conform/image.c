#include "clients/conform/image.h"

#include <inttypes.h>
#include <string.h>

enum {
    INPUT_GUARD = 0xff, /* NaN, which spoils any result that it reaches */
    OUTPUT_GUARD = 0x5b /* finite, so that scaling it shows */
};

static gs_image image_of(const gs_case *of, int operand)
{
    const gs_extent extent = gs_case_extent(of, operand);
    const int64_t guard = extent.ld + GS_GUARD_ELEMENTS;
    gs_image made = {.element_bytes = gs_types[gs_case_type(of, operand)].bytes,
                     .first = (of->at_start ? of->margin[operand] : guard) + extent.first};
    made.bytes = (size_t)(guard + extent.span + of->margin[operand]) * made.element_bytes;
    made.before = g_malloc(made.bytes);
    made.after = g_malloc(made.bytes);
    memset(made.before, operand == GS_C || operand == GS_D ? OUTPUT_GUARD : INPUT_GUARD, made.bytes);
    gs_case_fill(of, operand, made.before + (size_t)made.first * made.element_bytes);
    return made;
}

gs_images gs_images_make(const gs_case *of)
{
    gs_images made = {0};
    for (int i = 0; i < GS_CASE_OPERANDS; i++)
        if (gs_case_has(of, i))
            made.of[i] = image_of(of, i);
    return made;
}

void gs_images_clear(gs_images *images)
{
    for (int i = 0; i < GS_CASE_OPERANDS; i++) {
        g_free(images->of[i].before);
        g_free(images->of[i].after);
    }
}

static gs_view view_of(const gs_image *image)
{
    return (gs_view){image->before, image->first,
                     image->before ? (int64_t)(image->bytes / image->element_bytes) : 0};
}

gs_reference *gs_images_reference(const gs_images *images, const gs_case *of, GError **error)
{
    const gs_inputs inputs = {view_of(&images->of[GS_A]), view_of(&images->of[GS_B]),
                              view_of(&images->of[GS_C]), view_of(&images->of[GS_BIAS])};
    const gs_rules rules = {.effort = GS_EFFORT_FULL,
                            .exact = of->exact,
                            .random_signs = of->recipe == GS_RECIPE_SIGNED,
                            .extended = of->compares_rms};
    return gs_reference_new(&of->shape, &inputs, rules, error);
}

static int output_of(const gs_shape *shape)
{
    return shape->out_of_place ? GS_D : GS_C;
}

gs_verdict gs_images_judge(const gs_images *images, const gs_reference *reference)
{
    const gs_image *const output = &images->of[output_of(&reference->shape)];
    return gs_reference_judge(reference, output->after + (size_t)output->first * output->element_bytes);
}

static void undo_result(const gs_image *output, const gs_shape *shape)
{
    const gs_extent extent = gs_shape_extent(shape, GS_D);
    for (int64_t b = 0; b < shape->batch; b++) {
        for (int64_t j = 0; j < extent.columns; j++) {
            const size_t column =
                (size_t)(output->first + b * extent.stride + j * extent.ld) * output->element_bytes;
            memcpy(output->after + column, output->before + column,
                   (size_t)extent.rows * output->element_bytes);
        }
    }
}

bool gs_images_check_untouched(const gs_images *images, const gs_case *of, GError **error)
{
    static const char *const names[GS_CASE_OPERANDS] = {"A", "B", "C", "D", "the bias"};
    undo_result(&images->of[output_of(&of->shape)], &of->shape);
    for (int i = 0; i < GS_CASE_OPERANDS; i++) {
        const gs_image *const held = &images->of[i];
        if (!held->before || memcmp(held->before, held->after, held->bytes) == 0)
            continue;
        size_t at = 0;
        while (held->before[at] == held->after[at])
            at++;
        return gs_fail(error, GS_FAULT_CHECK,
                       "wrote outside the result, at element %" PRId64 " of %s (ld %" PRId64 ")",
                       (int64_t)(at / held->element_bytes) - held->first, names[i], gs_case_extent(of, i).ld);
    }
    return true;
}
