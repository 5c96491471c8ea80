/* F32 products of small integers on any device, whose results are known exactly. */
#ifndef GS_TEST_PRODUCT_H
#define GS_TEST_PRODUCT_H

#include "clients/common/shape.h"
#include "clients/common/target.h"

typedef struct product {
    const gs_target *target;
    gs_shape shape;
    gs_scalars scalars;
    gemmsmith_problem problem; /* on the device's memory */
    int64_t offset;            /* elements before each operand, and after it */
    float *host[GS_OPERAND_COUNT];
    size_t bytes[GS_OPERAND_COUNT];
    gs_buffer device[GS_OPERAND_COUNT];
} product;

/* The operands are random and already on the device. */
product *product_new(const gs_target *target, gs_shape shape, int64_t offset);
void product_free(product *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(product, product_free)

void product_randomize(product *self, gs_operand operand);
void product_fill(product *self, gs_operand operand, float value);
void product_upload(const product *self, gs_operand operand);

/* All of C's memory as it is on the device now. The caller frees it. */
float *product_download(const product *self);

/* Whether C's memory holds the result of one call, with everything around it unchanged. */
bool product_is_right(const product *self);
bool product_is_untouched(const product *self);

/* Restores C, makes the call on `handle` and waits for it. */
bool product_runs_right(const product *self, gemmsmith_handle handle);

#endif
