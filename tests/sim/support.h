/* Loads kernels into the simulator and runs them, through HIP's calls. */
#ifndef GS_TEST_SIM_SUPPORT_H
#define GS_TEST_SIM_SUPPORT_H

#include "clients/sim/hip.h"
#include "tests/harness.h"
#include "tests/sim/samples.h"

typedef struct sample_build {
    const char *processor;
    unsigned lanes;
} sample_build;

/* One for each generation and wave size, ended by a null processor. */
extern const sample_build sample_builds[];

char *read_samples(const sample_build *build);

/* Each makes the processor the only device, and keeps findings off stderr from then on. */
sim_module *load_object(const char *processor, const void *object);
sim_module *load_samples(const sample_build *build);
sim_module *load_assembly(const char *processor, const char *source);

/* Wraps instructions as the kernel "sample", with 1024 bytes of LDS. They find sample_arguments' a in s[8:9]
 * and d in s[10:11], and four times the thread's number in v1. `from`, if not null, becomes `to` in the whole
 * source. */
sim_module *load_snippet(const char *processor, const char *instructions, const char *from, const char *to);

/* Null if the module has none of that name. */
sim_kernel *kernel_named(sim_module *module, const char *name);

void *device_copy(const void *host, size_t bytes);

/* Returns the finding or null. */
const char *launch(sim_kernel *kernel, unsigned groups, unsigned threads, sample_arguments arguments);

/* Runs a sample product, whose name ends in its type, on small integers. Returns the finding, "wrong result"
 * or null. */
const char *run_product(sim_kernel *kernel, unsigned m, unsigned n, unsigned k);

/* Likewise, for the kernels that evaluate expressions. */
const char *run_arithmetic(sim_kernel *kernel, unsigned groups, unsigned items);

/* Fails the test unless `finding` holds `expected`, or both are null. */
void expect(const char *finding, const char *expected, const char *context, ...) G_GNUC_PRINTF(3, 4);

/* Runs gemmsmith and returns its exit status. */
int run_tool(char **output, const char *words, ...) G_GNUC_PRINTF(2, 3);

#endif
