/* Variants: finding their family, naming them and planning them. */
#ifndef GS_VARIANT_H
#define GS_VARIANT_H

#include "generator/family.h"

/* The families of all pipelines in turn; null after the last. */
const gs_family *gs_family_at(size_t index);

/* Finds a family by its name, in any letter case. */
const gs_family *gs_family_find(const char *name);

/* Whether the family's pipeline makes code for such a processor at all. */
bool gs_family_serves(const gs_family *family, const gs_arch *arch);

/* A variant with every fallback value. */
gs_variant gs_variant_default(const gs_family *family, gemmsmith_type type, gs_layout layout);

/* Whether a parameter has its fallback value, and so is left out of names and logic. */
bool gs_variant_omits(const gs_variant *variant, size_t parameter);

/* The caller frees it. */
char *gs_variant_name(const gs_variant *variant);

/* Names `kernel`, and then fills it in or names the rule that rejects the variant. */
bool gs_variant_plan(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                     gs_rejection *rejection);

#endif
