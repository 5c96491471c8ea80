/* The product of one block of C over one part of k, on one thread. */
#ifndef GS_HOST_BLOCK_H
#define GS_HOST_BLOCK_H

#include "library/host/arena.h"
#include "library/host/plan.h"

/* Strides in bytes: along m or n, and along k. */
typedef struct gs_operand {
    const char *data;
    int64_t across, along;
} gs_operand;

typedef struct gs_block {
    const gs_host_plan *plan;
    const gs_host_kernel *code;
    gs_arena *arena; /* may be null for direct and streaming kernels */
    gs_operand a, b;
    char *c; /* of the compute type */
    int64_t c_row, c_column;
    int64_t m, n, k;
    gs_scalar alpha, beta, one;
    gs_index conjugates;
} gs_block;

void gs_multiply_packed(const gs_block *block);
void gs_multiply_streaming(const gs_block *block);
void gs_multiply_sweep(const gs_block *block);
void gs_multiply_dot(const gs_block *block);

static inline const char *gs_operand_at(const gs_operand *operand, int64_t index, int64_t step)
{
    return operand->data + index * operand->across + step * operand->along;
}

static inline char *gs_block_at(const gs_block *block, int64_t row, int64_t column)
{
    return block->c + row * block->c_row + column * block->c_column;
}

/* For the operands in place, from step `step` of k on. */
static inline gs_tile_args gs_tile_args_at(const gs_block *block, int64_t step)
{
    return (gs_tile_args){.k = gs_min(block->plan->depth, block->k - step),
                          .a_stride = block->plan->a_along_k ? block->a.across : block->a.along,
                          .b_step = block->b.along,
                          .b_column = block->b.across,
                          .c_column = block->c_column,
                          .c_row = block->c_row,
                          .conjugates = block->conjugates,
                          .alpha = block->alpha,
                          .beta = step == 0 ? block->beta : block->one};
}

#endif
