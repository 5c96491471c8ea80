#include "tests/library/product.h"

#include <math.h>
#include <stdio.h>

#include "clients/common/element.h"

static uint64_t seed = 1;

void product_upload(const product *self, gs_operand operand)
{
    g_autoptr(GError) error = NULL;
    if (!gs_target_upload(self->target, self->device[operand].data, self->host[operand], self->bytes[operand],
                          &error))
        g_error("%s", error->message);
}

void product_randomize(product *self, gs_operand operand)
{
    for (size_t i = 0; i < self->bytes[operand] / sizeof(float); i++)
        self->host[operand][i] = (float)gs_random_between(&seed, -2, 2);
    product_upload(self, operand);
}

void product_fill(product *self, gs_operand operand, float value)
{
    for (size_t i = 0; i < self->bytes[operand] / sizeof(float); i++)
        self->host[operand][i] = value;
    product_upload(self, operand);
}

product *product_new(const gs_target *target, gs_shape shape, int64_t offset)
{
    product *const self = g_new0(product, 1);
    *self = (product){.target = target, .shape = shape, .offset = offset};
    float *first[GS_OPERAND_COUNT];
    for (gs_operand operand = 0; operand < GS_OPERAND_COUNT; operand++) {
        const gs_extent extent = gs_shape_extent(&shape, operand);
        self->bytes[operand] = (size_t)(extent.span + 2 * offset + 1) * sizeof(float);
        self->host[operand] = g_malloc(self->bytes[operand]);
        g_autoptr(GError) error = NULL;
        if (!gs_buffer_reserve(&self->device[operand], target, self->bytes[operand], &error))
            g_error("%s", error->message);
        first[operand] = (float *)self->device[operand].data + offset + extent.first;
        product_randomize(self, operand);
    }
    self->problem = gs_shape_problem(&shape, first[GS_A], first[GS_B], first[GS_C], &self->scalars);
    return self;
}

void product_free(product *self)
{
    for (gs_operand operand = 0; operand < GS_OPERAND_COUNT; operand++) {
        gs_buffer_release(&self->device[operand]);
        g_free(self->host[operand]);
    }
    g_free(self);
}

float *product_download(const product *self)
{
    float *const c = g_malloc(self->bytes[GS_C]);
    g_autoptr(GError) error = NULL;
    if (!gs_target_download(self->target, c, self->device[GS_C].data, self->bytes[GS_C], &error))
        g_error("%s", error->message);
    return c;
}

static int64_t start_of(const product *self, gs_operand operand, int64_t matrix)
{
    const gs_extent extent = gs_shape_extent(&self->shape, operand);
    return self->offset + extent.first + matrix * extent.stride;
}

static void multiply(const product *self, int64_t matrix, float *restrict c)
{
    const gemmsmith_problem *const call = &self->problem;
    const float *const a = self->host[GS_A] + start_of(self, GS_A, matrix);
    const float *const b = self->host[GS_B] + start_of(self, GS_B, matrix);
    const float alpha = (float)self->shape.alpha[0], beta = (float)self->shape.beta[0];
    const int64_t a_row = call->trans_a ? call->a.ld : 1, a_step = call->trans_a ? 1 : call->a.ld;
    const int64_t b_column = call->trans_b ? 1 : call->b.ld, b_step = call->trans_b ? call->b.ld : 1;
    for (int64_t j = 0; j < call->n; j++)
        for (int64_t i = 0; i < call->m; i++)
            c[i + j * call->c.ld] = beta == 0 ? 0 : beta * c[i + j * call->c.ld];
    for (int64_t p = 0; alpha != 0 && p < call->k; p++)
        for (int64_t j = 0; j < call->n; j++) {
            const float factor = alpha * b[p * b_step + j * b_column];
            for (int64_t i = 0; i < call->m; i++)
                c[i + j * call->c.ld] += a[i * a_row + p * a_step] * factor;
        }
}

static bool device_holds(const product *self, const float *expected)
{
    g_autofree float *found = product_download(self);
    for (size_t i = 0; i < self->bytes[GS_C] / sizeof(float); i++)
        if (found[i] != expected[i] && !(isnan(found[i]) && isnan(expected[i]))) {
            g_autofree char *shape = gs_shape_describe(&self->shape);
            printf("# %s: element %zu is %g, not %g\n", shape, i, found[i], expected[i]);
            return false;
        }
    return true;
}

bool product_is_right(const product *self)
{
    g_autofree float *expected = g_memdup2(self->host[GS_C], self->bytes[GS_C]);
    for (int64_t matrix = 0; matrix < self->shape.batch; matrix++)
        multiply(self, matrix, expected + start_of(self, GS_C, matrix));
    return device_holds(self, expected);
}

bool product_is_untouched(const product *self)
{
    return device_holds(self, self->host[GS_C]);
}

bool product_runs_right(const product *self, gemmsmith_handle handle)
{
    product_upload(self, GS_C);
    if (gemmsmith_gemm(handle, &self->problem) != GEMMSMITH_SUCCESS) {
        printf("# %s\n", gemmsmith_last_error());
        return false;
    }
    const gs_runtime *const runtime = self->target->runtime;
    return (!runtime || runtime->stream_synchronize(handle->stream) == 0) && product_is_right(self);
}
