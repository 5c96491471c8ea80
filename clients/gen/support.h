/* What the commands that drive the generator share. */
#ifndef GS_GEN_SUPPORT_H
#define GS_GEN_SUPPORT_H

#include "clients/common/error.h"
#include "generator/kernel_set.h"

/* Parses a command's options and at most one FILE, which stays null when there is none. */
bool gs_options_with_file(int argc, char **argv, const char *summary, const GOptionEntry *entries,
                          char **file, GError **error);

/* The architecture that --arch names. */
const gs_arch *gs_arch_option(const char *name, GError **error);

/* gs_kernel_set_build() with a progress bar, and then a count of what was built and rejected. */
bool gs_build_and_report(gs_kernel_set *set, const char *folder, GError **error);

#endif
