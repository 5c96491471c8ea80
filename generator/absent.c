/* Empty lists for pipelines that have no families yet. */
#include "generator/family.h"

__attribute__((weak)) const gs_family *const gs_simt_families[] = {NULL};
__attribute__((weak)) const gs_family *const gs_hopper_families[] = {NULL};
__attribute__((weak)) const gs_family *const gs_cpu_families[] = {NULL};
