#include "generator/document.h"

#include <float.h>
#include <inttypes.h>
#include <string.h>

enum { LISTED_WORDS = 12 };

gs_node gs_document_parse(gs_document *document, const char *origin, GBytes *text)
{
    *document = (gs_document){.origin = origin};
    return (gs_node){document, gs_tree_parse(&document->tree, origin, text, &document->error), NULL};
}

bool gs_document_close(gs_document *document, GError **error)
{
    gs_tree_clear(&document->tree);
    if (!document->error)
        return true;
    g_propagate_error(error, document->error);
    return false;
}

bool gs_node_present(gs_node node)
{
    return node.yaml && !node.document->error;
}

void gs_node_fail(gs_node node, const char *format, ...)
{
    if (!gs_node_present(node))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *rule = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *where = node.key ? g_strdup_printf("%.60s: ", node.key) : g_strdup("");
    gs_fail(&node.document->error, GS_FAULT_INPUT, "%s:%u: %s%s", node.document->origin, node.yaml->line,
            where, rule);
}

bool gs_node_is_list(gs_node node)
{
    return gs_node_present(node) && node.yaml->kind == GS_VALUE_LIST;
}

bool gs_node_is_mapping(gs_node node)
{
    return gs_node_present(node) && node.yaml->kind == GS_VALUE_MAPPING;
}

static gs_node child(gs_node parent, size_t index, const char *key)
{
    return (gs_node){parent.document,
                     &g_array_index(parent.document->tree.items, gs_value, parent.yaml->start + index), key};
}

size_t gs_node_count(gs_node node)
{
    if (!gs_node_is_list(node))
        return gs_node_present(node);
    return node.yaml->count;
}

gs_node gs_node_item(gs_node node, size_t index)
{
    if (index >= gs_node_count(node))
        return (gs_node){node.document, NULL, node.key};
    return gs_node_is_list(node) ? child(node, index, node.key) : node;
}

size_t gs_node_pair_count(gs_node node)
{
    if (gs_node_is_mapping(node))
        return node.yaml->count / 2;
    gs_node_fail(node, "expected lines of the form 'Key: value'");
    return 0;
}

static gs_node key_at(gs_node mapping, size_t index)
{
    return child(mapping, 2 * index, mapping.key);
}

gs_node gs_node_pair(gs_node mapping, size_t index)
{
    if (index >= gs_node_pair_count(mapping))
        return (gs_node){mapping.document, NULL, ""};
    return child(mapping, 2 * index + 1, gs_node_text(key_at(mapping, index)));
}

gs_node gs_node_find(gs_node mapping, const char *key)
{
    for (size_t i = 0; i < gs_node_pair_count(mapping); i++)
        if (g_ascii_strcasecmp(gs_node_text(key_at(mapping, i)), key) == 0)
            return child(mapping, 2 * i + 1, key);
    return (gs_node){mapping.document, NULL, key};
}

gs_node gs_node_require(gs_node mapping, const char *key)
{
    const gs_node value = gs_node_find(mapping, key);
    mapping.key = key;
    if (!value.yaml)
        gs_node_fail(mapping, "this key is required");
    return value;
}

static int index_of(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return i;
    return -1;
}

void gs_node_check_keys(gs_node mapping, const char *const *keys)
{
    uint64_t seen = 0;
    for (size_t i = 0; i < gs_node_pair_count(mapping); i++) {
        gs_node key = key_at(mapping, i);
        key.key = gs_node_text(key);
        const int index = index_of(key.key, keys);
        if (index < 0)
            gs_node_fail(key, "unknown key; the nearest valid one is %s", gs_nearest_word(key.key, keys));
        else if (seen >> index & 1)
            gs_node_fail(key, "this key is given twice");
        else
            seen |= UINT64_C(1) << index;
    }
}

void gs_node_check_version(gs_node mapping, int version)
{
    const gs_node node = gs_node_require(mapping, "Version");
    const int64_t found = gs_node_integer(node, 1, INT32_MAX);
    if (found != version)
        gs_node_fail(node, "this gemmsmith reads version %d, not %" PRId64, version, found);
}

const char *gs_node_text(gs_node node)
{
    if (gs_node_present(node) && node.yaml->kind == GS_VALUE_TEXT)
        return node.document->tree.texts->str + node.yaml->start;
    gs_node_fail(node, "expected a single value");
    return "";
}

int64_t gs_node_integer(gs_node node, int64_t min, int64_t max)
{
    const char *const text = gs_node_text(node);
    gint64 value = 0;
    if (min == 0 && max == 1 && index_of(text, (const char *const[]){"false", "true", NULL}) >= 0)
        return g_ascii_tolower(*text) == 't';
    if (!g_ascii_string_to_signed(text, 10, min, max, &value, NULL))
        gs_node_fail(node, "'%.60s' is not a whole number from %" PRId64 " to %" PRId64, text, min, max);
    return value;
}

float gs_node_positive(gs_node node)
{
    const char *const text = gs_node_text(node);
    char *end;
    const double value = g_ascii_strtod(text, &end);
    if (!*end && value >= FLT_MIN && value <= FLT_MAX)
        return (float)value;
    gs_node_fail(node, "'%.60s' is not a positive number", text);
    return 0;
}

int gs_node_word(gs_node node, const char *const *words)
{
    const char *const text = gs_node_text(node);
    const int index = index_of(text, words);
    if (index >= 0 || !gs_node_present(node))
        return MAX(index, 0);
    g_autoptr(GString) listed = g_string_new(NULL);
    size_t count = 0;
    for (; words[count]; count++)
        g_string_append_printf(listed, "%s%s", count ? ", " : "", words[count]);
    if (count <= LISTED_WORDS)
        gs_node_fail(node, "'%.60s' is not one of %s", text, listed->str);
    else
        gs_node_fail(node, "'%.60s' is unknown; the nearest valid value is %s", text,
                     gs_nearest_word(text, words));
    return 0;
}
