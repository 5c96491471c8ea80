/* Something that runs GEMM calls: the library, one forced kernel, or another library. */
#ifndef GS_CONTENDER_H
#define GS_CONTENDER_H

#include "clients/common/target.h"

typedef struct gs_contender gs_contender;

struct gs_contender {
    const char *name;
    const char *origin; /* for another library, its version or file */
    /* Starts the call `repeats` times on the target's stream. The loop is inside so that it costs nothing. */
    bool (*run)(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats, GError **error);
    /* Why another library's interface has no way to make the call, or null. Null for our own. */
    const char *(*refusal)(const gs_contender *self, const gemmsmith_problem *problem);
    gemmsmith_handle handle;
    gs_solution solution; /* its kernel is null unless one is forced */
    void *state;          /* of another library */
};

gs_contender gs_contender_selected(const gs_target *target);
gs_contender gs_contender_forced(const gs_target *target, gs_solution solution);

#define GS_THROUGH_HELP "Call the C API (api, the default) or a drop-in: blas, cublas or rocblas"

/* Gives the drop-in's name, or null for the C API. */
bool gs_through_parse(const char *word, const char **dropin, GError **error);

/* A call that the drop-in does not serve itself fails as GS_FAULT_UNSUPPORTED, even if the vendor ran it. */
bool gs_contender_dropin(gs_contender *contender, const gs_target *target, const char *dropin,
                         GError **error);

/* `name` is openblas, blis, mkl, cublas, rocblas or a library's path. Libraries stay loaded. */
bool gs_contender_peer(gs_contender *contender, const gs_target *target, const char *name, GError **error);

/* Gives back another library's handle. The target must still be open. */
void gs_contender_clear(gs_contender *contender);

#define GS_KERNEL_HELP "Only kernels whose name contains TEXT (or is, with =TEXT); * and ? match, commas list"

/* The uint32_t indices of the kernels that can be forced, among those named and of a type in the mask.
 * A null filter names all. */
GArray *gs_kernels_named(const gs_catalog *catalog, const char *filter, uint32_t type_mask);

/* Sets the CPU threads of this library, and of every BLAS that is opened later. */
void gs_contenders_set_threads(int count);

#endif
