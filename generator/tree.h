/* A YAML file as a tree of values. libyaml's own loader is not used: it takes 200 bytes a value and quadratic
 * time over anchors, and lets aliases form cycles or stand for billions of values. */
#ifndef GS_TREE_H
#define GS_TREE_H

#include <stdint.h>

#include "generator/support.h"

/* An alias counts towards the bytes and the values as what it stands for. */
enum {
    GS_MAX_YAML_BYTES = 32 << 20,
    GS_MAX_YAML_VALUES = 2000000,
    GS_MAX_YAML_ANCHORS = 100000,
    GS_MAX_YAML_DEPTH = 32,
    GS_MAX_YAML_TEXT = 4096
};

typedef enum gs_value_kind { GS_VALUE_TEXT, GS_VALUE_LIST, GS_VALUE_MAPPING } gs_value_kind;

typedef struct gs_value {
    gs_value_kind kind;
    uint32_t line;  /* from 1 */
    uint32_t start; /* in the tree's texts, or else its items */
    uint32_t count; /* of items; a mapping has each key and then its value */
} gs_value;

typedef struct gs_tree {
    GArray *items; /* of gs_value; the last is the root */
    GString *texts;
} gs_tree;

/* Returns the root, or null. Either way the tree must be cleared. */
const gs_value *gs_tree_parse(gs_tree *tree, const char *origin, GBytes *text, GError **error);
void gs_tree_clear(gs_tree *tree);

#endif
