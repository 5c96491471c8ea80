/* Code objects, and the kernels in them. */
#ifndef SIM_KERNEL_H
#define SIM_KERNEL_H

#include "clients/sim/instruction.h"

#include <glib.h>

/* As in the code object. */
typedef struct sim_descriptor {
    uint32_t lds_bytes, scratch_bytes, argument_bytes, reserved0;
    int64_t entry_offset;
    uint32_t reserved1[5], rsrc3, rsrc1, rsrc2;
    uint16_t properties, preload;
    uint32_t reserved2;
} sim_descriptor;

/* The sizes of what a descriptor's properties may ask to find in the first scalar registers: scratch
 * resource, dispatch packet, queue, arguments, dispatch number, scratch base and scratch size. */
enum { SIM_USER_VALUES = 7 };
static const uint8_t sim_user_words[SIM_USER_VALUES] = {4, 2, 2, 2, 2, 2, 1};

typedef struct sim_argument {
    uint32_t offset, bytes;
} sim_argument;

typedef struct sim_kernel {
    const sim_target *target;
    char *name;
    const char *defect; /* why it cannot be launched, or null */
    sim_descriptor descriptor;
    unsigned lanes, max_threads, argument_bytes;
    unsigned vector_registers, accumulators, scalar_registers; /* that the descriptor grants */
    bool replays;                                              /* it may run with xnack on */
    GArray *arguments;                                         /* the caller's, without hidden ones */
    const uint8_t *code;
    size_t code_bytes;

    /* Filled by sim_decode. */
    GArray *instructions;
    const sim_instruction **by_word;
    GPtrArray *storage;
    unsigned lds_grain; /* log2 of the bytes in its narrowest LDS store */
} sim_kernel;

typedef struct sim_module {
    uint8_t *image; /* in device memory */
    GPtrArray *kernels;
} sim_module;

/* `device` is a processor's name, with features if any. Null, with a message, if it cannot load the object.
 */
sim_module *sim_module_load(const void *bytes, const char *device, const char **error);
void sim_module_free(sim_module *module);

bool sim_registers_fit(const sim_kernel *kernel, unsigned threads);

void sim_decode(sim_kernel *kernel);

typedef struct sim_launch {
    sim_kernel *kernel;
    uint32_t groups[3], threads[3], dynamic_lds;
    const void *arguments; /* the kernel's argument_bytes */
} sim_launch;

/* False after a finding. */
bool sim_run(const sim_launch *launch);

static inline uint32_t sim_field(uint32_t word, unsigned first, unsigned bits)
{
    return word >> first & ((1U << bits) - 1);
}

#endif
