/* What the parts of instruction selection share. */
#ifndef GS_AMDGPU_SELECT_H
#define GS_AMDGPU_SELECT_H

#include "generator/amdgpu/passes.h"

/* A condition holds where a scalar comparison and a mask of lanes both do. Either may be missing. */
typedef struct amd_condition {
    amd_opcode test;
    amd_operand left, right, lanes;
    amd_operand mask; /* the whole condition */
} amd_condition;

/* What is known of one register of the program. */
typedef struct amd_value {
    amd_operand place;
    amd_condition condition;
    const gs_instruction *definition; /* if it has only one */
    int writes;
    bool is_buffer; /* an address that starts a buffer descriptor */
    bool is_matrix_sum;
} amd_value;

typedef struct amd_selector {
    amd_code *code;
    const gs_program *program;
    amd_value *values;
    amd_operand active; /* the lanes of the innermost block */
    bool uses_accumulators;
} amd_selector;

/* select_operands.c */

amd_operand amd_operand_of(const amd_selector *selector, gs_ref ref);
amd_operand amd_int(uint32_t value);
int amd_mask_words(const amd_selector *selector);

/* Emits the instruction, after moving the inputs that it cannot read to where it can. */
void amd_emit(const amd_selector *selector, amd_instruction instruction);
void amd_move(const amd_selector *selector, amd_operand to, amd_operand from);
amd_operand amd_in_file(const amd_selector *selector, amd_file file, amd_operand value);

/* These write a new register: of one word in the opcode's own file, and a mask of lanes. */
amd_operand amd_compute(const amd_selector *selector, amd_opcode op, amd_operand left, amd_operand right);
amd_operand amd_compute_mask(const amd_selector *selector, amd_opcode op, amd_operand left,
                             amd_operand right);

/* The lanes of both masks, of which either may be missing. */
amd_operand amd_both(const amd_selector *selector, amd_operand left, amd_operand right);

/* select_arithmetic.c */

void amd_add_64(const amd_selector *selector, amd_operand out, amd_operand left, amd_operand right);
/* False if the hardware has no way to do it. */
bool amd_select_arithmetic(const amd_selector *selector, const gs_instruction *instruction);

/* select_memory.c */

/* Completes the descriptor that starts with this address. */
void amd_describe_buffer(const amd_selector *selector, amd_operand address);
bool amd_is_buffer_access(const gs_instruction *instruction);
void amd_select_memory(const amd_selector *selector, const gs_instruction *instruction);

#endif
