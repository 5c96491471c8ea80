#include "generator/document.h"

#include <float.h>
#include <inttypes.h>
#include <string.h>

enum { LISTED_WORDS = 12 };

static void start_parser(yaml_parser_t *parser, GBytes *text)
{
    size_t bytes;
    const unsigned char *const data = g_bytes_get_data(text, &bytes);
    yaml_parser_initialize(parser);
    yaml_parser_set_input_string(parser, data ? data : (const unsigned char *)"", bytes);
}

static void fail_syntax(gs_document *document, const yaml_parser_t *parser, GBytes *text)
{
    size_t line = parser->problem_mark.line;
    const char *const data = g_bytes_get_data(text, NULL);
    if (parser->error == YAML_READER_ERROR)
        for (size_t i = 0; i < MIN(parser->problem_offset, g_bytes_get_size(text)); i++)
            line += data[i] == '\n';
    const size_t at = parser->problem_mark.index;
    const bool has_tab = at < g_bytes_get_size(text) && data[at] == '\t';
    gs_fail(&document->error, GS_FAULT_INPUT, "%s:%zu: not valid YAML: %s%s%s%s", document->origin, line + 1,
            parser->problem ? parser->problem : "out of memory", parser->context ? " " : "",
            parser->context ? parser->context : "", has_tab ? "; indent with spaces, not tabs" : "");
}

/* libyaml takes quadratic time over deep nesting, and would load only the first of several documents. */
static void check_structure(gs_document *document, GBytes *text)
{
    yaml_parser_t parser;
    start_parser(&parser, text);
    int depth = 0, documents = 0;
    for (yaml_event_type_t type = YAML_NO_EVENT; type != YAML_STREAM_END_EVENT && !document->error;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            fail_syntax(document, &parser, text);
            break;
        }
        type = event.type;
        depth += type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        documents += depth == 1 && (type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT);
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        if (depth > GS_MAX_YAML_DEPTH)
            gs_fail(&document->error, GS_FAULT_INPUT, "%s:%zu: nested deeper than the limit of %d levels",
                    document->origin, event.start_mark.line + 1, GS_MAX_YAML_DEPTH);
        else if (documents > 0 && depth > 0)
            gs_fail(&document->error, GS_FAULT_INPUT, "%s:%zu: a file may hold only one YAML document",
                    document->origin, event.start_mark.line + 1);
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
}

gs_node gs_document_parse(gs_document *document, const char *origin, GBytes *text)
{
    *document = (gs_document){.origin = origin};
    gs_node root = {.document = document};
    check_structure(document, text);
    if (document->error)
        return root;
    yaml_parser_t parser;
    start_parser(&parser, text);
    if (!yaml_parser_load(&parser, &document->yaml))
        fail_syntax(document, &parser, text);
    else if (!(root.yaml = yaml_document_get_root_node(&document->yaml)))
        gs_fail(&document->error, GS_FAULT_INPUT, "%s:1: the file is empty", origin);
    yaml_parser_delete(&parser);
    return root;
}

bool gs_document_close(gs_document *document, GError **error)
{
    yaml_document_delete(&document->yaml);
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
    gs_fail(&node.document->error, GS_FAULT_INPUT, "%s:%zu: %s%s", node.document->origin,
            node.yaml->start_mark.line + 1, where, rule);
}

bool gs_node_is_list(gs_node node)
{
    return gs_node_present(node) && node.yaml->type == YAML_SEQUENCE_NODE;
}

bool gs_node_is_mapping(gs_node node)
{
    return gs_node_present(node) && node.yaml->type == YAML_MAPPING_NODE;
}

static gs_node child(gs_node parent, int index, const char *key)
{
    return (gs_node){parent.document, yaml_document_get_node(&parent.document->yaml, index), key};
}

size_t gs_node_count(gs_node node)
{
    if (!gs_node_is_list(node))
        return gs_node_present(node);
    return (size_t)(node.yaml->data.sequence.items.top - node.yaml->data.sequence.items.start);
}

gs_node gs_node_item(gs_node node, size_t index)
{
    if (index >= gs_node_count(node))
        return (gs_node){node.document, NULL, node.key};
    return gs_node_is_list(node) ? child(node, node.yaml->data.sequence.items.start[index], node.key) : node;
}

size_t gs_node_pair_count(gs_node node)
{
    if (gs_node_is_mapping(node))
        return (size_t)(node.yaml->data.mapping.pairs.top - node.yaml->data.mapping.pairs.start);
    gs_node_fail(node, "expected lines of the form 'Key: value'");
    return 0;
}

static gs_node key_at(gs_node mapping, size_t index)
{
    return child(mapping, mapping.yaml->data.mapping.pairs.start[index].key, mapping.key);
}

gs_node gs_node_pair(gs_node mapping, size_t index)
{
    if (index >= gs_node_pair_count(mapping))
        return (gs_node){mapping.document, NULL, ""};
    return child(mapping, mapping.yaml->data.mapping.pairs.start[index].value,
                 gs_node_text(key_at(mapping, index)));
}

gs_node gs_node_find(gs_node mapping, const char *key)
{
    for (size_t i = 0; i < gs_node_pair_count(mapping); i++)
        if (g_ascii_strcasecmp(gs_node_text(key_at(mapping, i)), key) == 0)
            return child(mapping, mapping.yaml->data.mapping.pairs.start[i].value, key);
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
    if (gs_node_present(node) && node.yaml->type == YAML_SCALAR_NODE)
        return (const char *)node.yaml->data.scalar.value;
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
