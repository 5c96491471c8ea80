#include "generator/tree.h"

#include <string.h>
#include <yaml.h>

/* How much a value stands for, with its aliases written out. */
typedef struct weight {
    size_t values, bytes;
} weight;

typedef struct anchor {
    gs_value value;
    weight weight;
} anchor;

/* A list or mapping that has not ended yet. */
typedef struct level {
    gs_value value;
    guint first; /* in `pending` */
    weight before;
    char *anchor;
} level;

typedef struct builder {
    gs_tree *tree;
    GArray *pending; /* the items of all open levels */
    GHashTable *anchors;
    level levels[GS_MAX_YAML_DEPTH];
    int depth;
    weight total;
    GError *error;
} builder;

static void add_value(builder *self, gs_value value, weight before, const char *name)
{
    g_array_append_val(self->pending, value);
    const anchor named = {value, {self->total.values - before.values, self->total.bytes - before.bytes}};
    if (name)
        g_hash_table_insert(self->anchors, g_strdup(name), g_memdup2(&named, sizeof named));
}

static void add_text(builder *self, const yaml_event_t *event, uint32_t line)
{
    const char *const text = (const char *)event->data.scalar.value;
    const size_t length = event->data.scalar.length;
    if (length > GS_MAX_YAML_TEXT) {
        gs_fail(&self->error, GS_FAULT_INPUT, "a value is longer than the limit of %d bytes",
                GS_MAX_YAML_TEXT);
        return;
    }
    const gs_value value = {GS_VALUE_TEXT, line, (uint32_t)self->tree->texts->len, 0};
    const weight before = self->total;
    g_string_append_len(self->tree->texts, text, (gssize)length + 1);
    self->total = (weight){before.values + 1, before.bytes + length};
    add_value(self, value, before, (const char *)event->data.scalar.anchor);
}

static void add_alias(builder *self, const char *name)
{
    const anchor *const named = g_hash_table_lookup(self->anchors, name);
    if (!named) {
        gs_fail(&self->error, GS_FAULT_INPUT, "no value with the anchor &%.60s ends before this alias", name);
        return;
    }
    self->total.values += named->weight.values;
    self->total.bytes += named->weight.bytes;
    g_array_append_val(self->pending, named->value);
}

static void open_level(builder *self, gs_value_kind kind, uint32_t line, const yaml_char_t *name)
{
    if (self->depth == GS_MAX_YAML_DEPTH) {
        gs_fail(&self->error, GS_FAULT_INPUT, "nested deeper than the limit of %d levels", GS_MAX_YAML_DEPTH);
        return;
    }
    self->levels[self->depth++] =
        (level){{kind, line, 0, 0}, self->pending->len, self->total, g_strdup((const char *)name)};
    self->total.values++;
}

static void close_level(builder *self)
{
    level *const ended = &self->levels[--self->depth];
    ended->value.start = self->tree->items->len;
    ended->value.count = self->pending->len - ended->first;
    if (ended->value.count > 0)
        g_array_append_vals(self->tree->items, &g_array_index(self->pending, gs_value, ended->first),
                            ended->value.count);
    g_array_set_size(self->pending, ended->first);
    add_value(self, ended->value, ended->before, ended->anchor);
    g_free(ended->anchor);
}

static void check_totals(builder *self)
{
    if (self->total.values > GS_MAX_YAML_VALUES)
        gs_fail(&self->error, GS_FAULT_INPUT,
                "the file has more than the limit of %d values, counting what aliases stand for",
                GS_MAX_YAML_VALUES);
    else if (self->total.bytes > GS_MAX_YAML_BYTES)
        gs_fail(&self->error, GS_FAULT_INPUT, "aliases bring the file beyond the limit of %d MiB",
                GS_MAX_YAML_BYTES >> 20);
    else if (g_hash_table_size(self->anchors) > GS_MAX_YAML_ANCHORS)
        gs_fail(&self->error, GS_FAULT_INPUT, "the file has more than the limit of %d anchors",
                GS_MAX_YAML_ANCHORS);
}

static void take_event(builder *self, const yaml_event_t *event)
{
    const uint32_t line = (uint32_t)event->start_mark.line + 1;
    const bool follows_root = self->depth == 0 && self->pending->len > 0;
    const bool is_blank = event->type == YAML_SCALAR_EVENT && event->data.scalar.length == 0;
    if (event->type < YAML_ALIAS_EVENT || (follows_root && is_blank))
        return;
    if (follows_root)
        gs_fail(&self->error, GS_FAULT_INPUT, "a file may hold only one YAML document");
    else if (event->type == YAML_ALIAS_EVENT)
        add_alias(self, (const char *)event->data.alias.anchor);
    else if (event->type == YAML_SCALAR_EVENT)
        add_text(self, event, line);
    else if (event->type == YAML_SEQUENCE_START_EVENT)
        open_level(self, GS_VALUE_LIST, line, event->data.sequence_start.anchor);
    else if (event->type == YAML_MAPPING_START_EVENT)
        open_level(self, GS_VALUE_MAPPING, line, event->data.mapping_start.anchor);
    else
        close_level(self);
    if (!self->error)
        check_totals(self);
}

/* Returns the line, from 0. */
static size_t fail_syntax(builder *self, const yaml_parser_t *parser, const char *data, size_t bytes)
{
    size_t line = parser->problem_mark.line;
    if (parser->error == YAML_READER_ERROR)
        for (size_t i = 0; i < MIN(parser->problem_offset, bytes); i++)
            line += data[i] == '\n';
    const size_t at = parser->problem_mark.index;
    gs_fail(&self->error, GS_FAULT_INPUT, "not valid YAML: %s%s%s%s",
            parser->problem ? parser->problem : "out of memory", parser->context ? " " : "",
            parser->context ? parser->context : "",
            at < bytes && data[at] == '\t' ? "; indent with spaces, not tabs" : "");
    return line;
}

/* Returns the line of the error, from 0. */
static size_t build(builder *self, const char *data, size_t bytes)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)data, bytes);
    size_t line = 0;
    for (yaml_event_t event; !self->error && !parser.stream_end_produced; yaml_event_delete(&event)) {
        if (yaml_parser_parse(&parser, &event)) {
            line = event.start_mark.line;
            take_event(self, &event);
        } else {
            line = fail_syntax(self, &parser, data, bytes);
        }
    }
    yaml_parser_delete(&parser);
    if (self->error || self->pending->len > 0)
        return line;
    gs_fail(&self->error, GS_FAULT_INPUT, "the file is empty");
    return 0;
}

const gs_value *gs_tree_parse(gs_tree *tree, const char *origin, GBytes *text, GError **error)
{
    *tree = (gs_tree){g_array_new(false, false, sizeof(gs_value)), g_string_new(NULL)};
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(gs_value));
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    builder self = {.tree = tree, .pending = pending, .anchors = anchors};
    size_t bytes;
    const char *const data = g_bytes_get_data(text, &bytes);
    const size_t line = build(&self, data ? data : "", bytes);
    while (self.depth > 0)
        g_free(self.levels[--self.depth].anchor);
    if (self.error) {
        g_propagate_prefixed_error(error, self.error, "%s:%zu: ", origin, line + 1);
        return NULL;
    }
    g_array_append_vals(tree->items, pending->data, 1);
    return &g_array_index(tree->items, gs_value, tree->items->len - 1);
}

void gs_tree_clear(gs_tree *tree)
{
    g_array_unref(tree->items);
    g_string_free(tree->texts, true);
}
