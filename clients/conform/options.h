#ifndef GS_CONFORM_OPTIONS_H
#define GS_CONFORM_OPTIONS_H

#include "clients/common/error.h"

enum { GS_NO_CASE = -1 };

typedef struct gs_conform_options {
    char *device, *pack, *kernel, *types, *against, *form_names, *way; /* as they were typed */
    const char *through;                                               /* the drop-in's name, or null */
    uint32_t type_mask, forms;
    double share;
    int seed, cases, only_case, timeout;
    int calls; /* 0 when kernels are forced */
    gboolean verbose, errors;
} gs_conform_options;

/* Whether or not it succeeds, the options must be cleared. */
bool gs_conform_options_parse(gs_conform_options *given, int argc, char **argv, GError **error);
void gs_conform_options_clear(gs_conform_options *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gs_conform_options, gs_conform_options_clear)

/* The command that runs one case again. `kernel` is null for a call through selection. The caller frees it.
 */
char *gs_conform_command_for(const gs_conform_options *given, const char *device, const char *kernel,
                             int number);

#endif
