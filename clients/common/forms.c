#include "clients/common/forms.h"

#include <string.h>

enum { ALIGNMENT = 256 };

typedef struct forms_image {
    gs_scalars scalars;
    const char *pointers[]; /* by operand and matrix */
} forms_image;

static size_t pointer_count(const gs_shape *shape)
{
    return shape->batch_form == GEMMSMITH_BATCH_POINTERS ? (size_t)shape->batch * GS_MATRIX_COUNT : 0;
}

size_t gs_forms_bytes(const gs_shape *shape)
{
    if (shape->batch_form == GEMMSMITH_BATCH_STRIDED && shape->scalar_location == GEMMSMITH_SCALARS_ON_HOST)
        return 0;
    const size_t bytes = sizeof(forms_image) + pointer_count(shape) * sizeof(char *);
    return (size_t)gs_round_up((int64_t)bytes, ALIGNMENT);
}

void gs_forms_write(const gs_shape *shape, const gemmsmith_problem *problem, void *image)
{
    forms_image *const to = image;
    const size_t scalar_bytes = gs_types[gs_types[shape->type].compute].bytes;
    memcpy(to->scalars.alpha, problem->alpha, scalar_bytes);
    memcpy(to->scalars.beta, problem->beta, scalar_bytes);
    const gemmsmith_input matrices[] = {
        problem->a, problem->b, problem->c, {problem->d.data, problem->d.ld, problem->d.stride}};
    for (gs_operand operand = GS_A; pointer_count(shape) && operand < GS_MATRIX_COUNT; operand++) {
        const int64_t step = matrices[operand].stride * gs_types[gs_shape_type(shape, operand)].bytes;
        for (int64_t i = 0; i < shape->batch; i++)
            to->pointers[operand * shape->batch + i] = (const char *)matrices[operand].data + i * step;
    }
}

void gs_forms_attach(const gs_shape *shape, gemmsmith_problem *problem, char *memory, const void *bias)
{
    problem->bias = shape->has_bias ? bias : NULL;
    if (shape->scalar_location == GEMMSMITH_SCALARS_ON_DEVICE) {
        problem->alpha = memory + offsetof(forms_image, scalars.alpha);
        problem->beta = memory + offsetof(forms_image, scalars.beta);
    }
    if (shape->batch_form != GEMMSMITH_BATCH_POINTERS)
        return;
    char *const arrays = memory + offsetof(forms_image, pointers);
    const size_t bytes = (size_t)shape->batch * sizeof(char *);
    /* Strides mean nothing here, and turning them round shows up a kernel that uses them. */
    problem->a = (gemmsmith_input){arrays + GS_A * bytes, problem->a.ld, -problem->a.stride};
    problem->b = (gemmsmith_input){arrays + GS_B * bytes, problem->b.ld, -problem->b.stride};
    problem->c = (gemmsmith_input){arrays + GS_C * bytes, problem->c.ld, -problem->c.stride};
    problem->d = (gemmsmith_output){arrays + (shape->out_of_place ? GS_D : GS_C) * bytes, problem->d.ld,
                                    -problem->d.stride};
}
