/* Reads YAML files, with errors that give the file, line, key and rule.
 *
 * A document keeps its first error. After it, or when given a null node, the readers return zero or null, so
 * callers need only check once, on closing. */
#ifndef GS_DOCUMENT_H
#define GS_DOCUMENT_H

#include "generator/tree.h"

typedef struct gs_document {
    const char *origin;
    gs_tree tree;
    GError *error;
} gs_document;

/* A value, with the key that it stands under. `yaml` is null when the value is absent. */
typedef struct gs_node {
    gs_document *document;
    const gs_value *yaml;
    const char *key;
} gs_node;

/* Returns the root. */
gs_node gs_document_parse(gs_document *document, const char *origin, GBytes *text);
bool gs_document_close(gs_document *document, GError **error);

void gs_node_fail(gs_node node, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool gs_node_present(gs_node node);
bool gs_node_is_list(gs_node node);
bool gs_node_is_mapping(gs_node node);

/* A value that is not a list counts as a list of itself. */
size_t gs_node_count(gs_node node);
gs_node gs_node_item(gs_node node, size_t index);

/* A mapping's values in turn, each with its key. */
size_t gs_node_pair_count(gs_node node);
gs_node gs_node_pair(gs_node mapping, size_t index);

/* Keys match in any letter case. */
gs_node gs_node_find(gs_node mapping, const char *key);
gs_node gs_node_require(gs_node mapping, const char *key);

/* Fails on a key that is repeated, or not among the null-ended `keys`. */
void gs_node_check_keys(gs_node mapping, const char *const *keys);

/* Fails unless the mapping's Version is `version`. */
void gs_node_check_version(gs_node mapping, int version);

const char *gs_node_text(gs_node node); /* never null */
int64_t gs_node_integer(gs_node node, int64_t min, int64_t max);
float gs_node_positive(gs_node node);
int gs_node_word(gs_node node, const char *const *words); /* an index into the null-ended `words` */

#endif
