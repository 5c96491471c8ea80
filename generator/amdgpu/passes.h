/* The passes from a SIMT program to assembly, in the order that they run. */
#ifndef GS_AMDGPU_PASSES_H
#define GS_AMDGPU_PASSES_H

#include "generator/amdgpu/machine.h"
#include "generator/simt/ir.h"

/* How many registers of each file a kernel has, or may have. */
typedef struct amd_registers {
    int scalar, vector, accumulator;
} amd_registers;

/* Chooses instructions on virtual registers, with operands that their encodings allow. */
bool amd_select(amd_code *code, const gs_program *program, gs_rejection *rejection);

/* Reuses a result that was last wanted at most `reach` instructions ago, and reads through moves. */
void amd_number_values(amd_code *code, int reach);

void amd_remove_dead(amd_code *code);

/* Moves what a loop does not change to before it. */
void amd_hoist(amd_code *code);

/* Joins narrow LDS writes in twos. */
void amd_merge_writes(amd_code *code);

/* Spreads a loop's memory instructions among its multiply-adds. */
void amd_schedule(amd_code *code);

/* Gives each virtual register a physical one, or rejects the kernel: nothing is ever spilled. */
bool amd_allocate(amd_code *code, amd_registers *used, gs_rejection *rejection);

/* Replaces compound instructions and guards with what the hardware has. */
void amd_expand(amd_code *code);

/* Joins multiply-adds into dual-issue pairs, where the processor has them. */
void amd_pair(amd_code *code);

void amd_insert_waits(amd_code *code);
void amd_avoid_hazards(amd_code *code);

/* One instruction on each line. */
void amd_print_instructions(const amd_code *code, GString *text);

/* What a thread takes of the vector file. */
int amd_thread_registers(const gs_arch *arch, const amd_registers *used);

/* The whole source of a code object. */
void amd_print_kernel(const amd_code *code, const amd_registers *used, const gs_kernel *kernel,
                      GString *text);

#endif
