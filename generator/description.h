/* A description is a list of groups, each standing for the product of its choices. */
#ifndef GS_DESCRIPTION_H
#define GS_DESCRIPTION_H

#include "generator/document.h"
#include "generator/variant.h"

enum { GS_DESCRIPTION_VERSION = 1, GS_MAX_VARIANTS = 100000 };

/* Checks a whole description, and appends those of its variants that are meant for `arch` to the array. */
bool gs_description_parse(const char *origin, GBytes *text, const gs_arch *arch, GArray *variants,
                          GError **error);
bool gs_description_read(const char *path, const gs_arch *arch, GArray *variants, GError **error);

/* The same for the embedded descriptions in a folder: GS_GENERIC_FOLDER or GS_SEARCH_FOLDER. */
#define GS_GENERIC_FOLDER "generic"
#define GS_SEARCH_FOLDER "."
bool gs_description_embedded(const char *folder, const gs_arch *arch, GArray *variants, GError **error);

GArray *gs_variants_new(void);

/* Appends the variants of one group, which may also have the null-ended `other_keys`. */
void gs_group_expand(gs_node group, const char *const *other_keys, GArray *variants);

gemmsmith_type gs_node_type(gs_node node);
gs_layout gs_node_layout(gs_node node);

/* Writes a variant as a group's keys and values, with `separator` between them. */
void gs_variant_print(GString *text, const gs_variant *variant, const char *separator);

#endif
