#include "generator/description.h"

#include <string.h>

#include "generator/embedded.h"

/* A group's choices lie along axes: the family's parameters, and then these. */
enum { AXIS_LAYOUT = GS_MAX_PARAMETERS, AXIS_TYPE, AXIS_COUNT };

GArray *gs_variants_new(void)
{
    return g_array_new(false, false, sizeof(gs_variant));
}

static void add_word(GPtrArray *words, const char *word)
{
    g_ptr_array_add(words, g_strdup(word));
}

static const char *const *end_words(GPtrArray *words)
{
    g_ptr_array_add(words, NULL);
    return (const char *const *)words->pdata;
}

static const gs_family *read_family(gs_node node)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; gs_family_at(i); i++)
        add_word(names, gs_family_at(i)->name);
    const int index = gs_node_word(node, end_words(names));
    return gs_node_present(node) ? gs_family_at((size_t)index) : NULL;
}

gemmsmith_type gs_node_type(gs_node node)
{
    gemmsmith_type type = GEMMSMITH_F32;
    if (!gs_type_parse(gs_node_text(node), &type))
        gs_node_fail(node, "'%.60s' is not one of s, d, h, b, c, z, i8", gs_node_text(node));
    return type;
}

gs_layout gs_node_layout(gs_node node)
{
    const char *names[GS_COUNT(gs_layout_names) + 1] = {0};
    memcpy(names, gs_layout_names, sizeof gs_layout_names);
    return (gs_layout)gs_node_word(node, names);
}

/* A flat list is one choice for a parameter of several items. */
static bool is_one_choice(gs_node node, const gs_parameter *parameter)
{
    return parameter && parameter->items > 1 && gs_node_count(node) > 0 &&
           !gs_node_is_list(gs_node_item(node, 0));
}

static void read_value(gs_node node, const gs_parameter *parameter, int *values)
{
    if (parameter->items > 1 && gs_node_count(node) != (size_t)parameter->items)
        gs_node_fail(node, "a value is a list of %d items, not %zu", parameter->items, gs_node_count(node));
    for (int i = 0; i < parameter->items; i++) {
        const gs_node item = parameter->items > 1 ? gs_node_item(node, (size_t)i) : node;
        values[i] = parameter->words ? gs_node_word(item, parameter->words)
                                     : (int)gs_node_integer(item, parameter->min, parameter->max);
    }
}

static const gs_parameter *parameter_on(const gs_family *family, size_t axis)
{
    return axis < family->parameter_count ? &family->parameters[axis] : NULL;
}

static void choose(gs_variant *variant, size_t axis, gs_node choices, size_t index)
{
    const gs_parameter *const parameter = parameter_on(variant->family, axis);
    const gs_node choice = is_one_choice(choices, parameter) ? choices : gs_node_item(choices, index);
    if (parameter)
        read_value(choice, parameter, variant->values[axis]);
    else if (axis == AXIS_LAYOUT)
        variant->layout = gs_node_layout(choice);
    else
        variant->type = gs_node_type(choice);
}

static void check_group_keys(gs_node group, const gs_family *family, const char *const *other_keys)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    add_word(keys, "Family");
    add_word(keys, "Type");
    add_word(keys, "Layout");
    for (size_t i = 0; i < family->parameter_count; i++)
        add_word(keys, family->parameters[i].key);
    for (; *other_keys; other_keys++)
        add_word(keys, *other_keys);
    gs_node_check_keys(group, end_words(keys));
}

void gs_group_expand(gs_node group, const char *const *other_keys, GArray *variants)
{
    const gs_family *const family = read_family(gs_node_require(group, "Family"));
    if (!family)
        return;
    check_group_keys(group, family, other_keys);
    gs_node axes[AXIS_COUNT] = {0};
    axes[AXIS_TYPE] = gs_node_require(group, "Type");
    axes[AXIS_LAYOUT] = gs_node_require(group, "Layout");
    for (size_t i = 0; i < family->parameter_count; i++)
        axes[i] = (family->parameters[i].required ? gs_node_require
                                                  : gs_node_find)(group, family->parameters[i].key);
    size_t counts[AXIS_COUNT];
    double product = 1;
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        counts[i] = is_one_choice(axes[i], parameter_on(family, i)) ? 1 : gs_node_count(axes[i]);
        if (counts[i] == 0)
            gs_node_fail(axes[i], "the list of choices is empty");
        product *= (double)MAX(counts[i], 1);
    }
    if (product + variants->len > GS_MAX_VARIANTS)
        gs_node_fail(group, "this group brings the file to %.0f variants; the limit is %d",
                     product + variants->len, GS_MAX_VARIANTS);
    for (size_t number = 0; gs_node_present(group) && number < (size_t)product; number++) {
        gs_variant variant = gs_variant_default(family, GEMMSMITH_F32, GS_LAYOUT_NN);
        for (size_t i = 0, rest = number; i < AXIS_COUNT; i++) {
            if (counts[i] == 0)
                continue;
            choose(&variant, i, axes[i], rest % counts[i]);
            rest /= counts[i];
        }
        g_array_append_val(variants, variant);
    }
}

static bool is_meant_for(gs_node archs, const gs_arch *arch)
{
    if (!gs_node_present(archs))
        return true;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < gs_arch_count; i++)
        add_word(names, gs_archs[i].name);
    for (size_t i = 0; i < GS_COUNT(gs_vendor_names); i++)
        add_word(names, gs_vendor_names[i]);
    const char *const *const words = end_words(names);
    if (gs_node_count(archs) == 0)
        gs_node_fail(archs, "the list is empty");
    /* A group for an architecture is also for the siblings that share its logic. */
    const gs_arch *const sibling = gs_arch_find(arch->logic);
    bool meant = false;
    for (size_t i = 0; i < gs_node_count(archs); i++) {
        const char *const word = words[gs_node_word(gs_node_item(archs, i), words)];
        meant |= gs_arch_matches(arch, word) || (sibling && gs_arch_matches(sibling, word));
    }
    return meant;
}

bool gs_description_parse(const char *origin, GBytes *text, const gs_arch *arch, GArray *variants,
                          GError **error)
{
    gs_document document;
    const gs_node root = gs_document_parse(&document, origin, text);
    gs_node_check_version(root, GS_DESCRIPTION_VERSION);
    gs_node_check_keys(root, (const char *const[]){"Version", "Groups", NULL});
    const gs_node groups = gs_node_require(root, "Groups");
    g_autoptr(GArray) all = gs_variants_new();
    for (size_t i = 0; i < gs_node_count(groups); i++) {
        const gs_node group = gs_node_item(groups, i);
        const guint first = all->len;
        gs_group_expand(group, (const char *const[]){"Archs", NULL}, all);
        if (!is_meant_for(gs_node_find(group, "Archs"), arch) || all->len == first)
            continue;
        const gs_variant *const added = &g_array_index(all, gs_variant, first);
        if (gs_family_serves(added->family, arch))
            g_array_append_vals(variants, added, all->len - first);
    }
    return gs_document_close(&document, error);
}

bool gs_description_read(const char *path, const gs_arch *arch, GArray *variants, GError **error)
{
    g_autoptr(GBytes) text = gs_read_file(path, GS_MAX_YAML_BYTES, error);
    return text && gs_description_parse(path, text, arch, variants, error);
}

bool gs_description_embedded(const char *folder, const gs_arch *arch, GArray *variants, GError **error)
{
    for (const gs_embedded_file *file = gs_embedded_files; file->path; file++) {
        g_autofree char *its_folder = g_path_get_dirname(file->path);
        if (strcmp(its_folder, folder) != 0 || !g_str_has_suffix(file->path, ".yaml"))
            continue;
        g_autofree char *origin = g_build_filename("kernels", file->path, NULL);
        g_autoptr(GBytes) text = g_bytes_new_static(file->text, strlen(file->text));
        if (!gs_description_parse(origin, text, arch, variants, error))
            return false;
    }
    return true;
}

void gs_variant_print(GString *text, const gs_variant *variant, const char *separator)
{
    const gs_family *const family = variant->family;
    g_string_append_printf(text, "Family: %s%sType: %s%sLayout: %s", family->name, separator,
                           gs_types[variant->type].letter, separator, gs_layout_names[variant->layout]);
    for (size_t i = 0; i < family->parameter_count; i++) {
        const gs_parameter *const parameter = &family->parameters[i];
        if (gs_variant_omits(variant, i))
            continue;
        g_string_append_printf(text, "%s%s: %s", separator, parameter->key, parameter->items > 1 ? "[" : "");
        for (int item = 0; item < parameter->items; item++) {
            const int value = variant->values[i][item];
            g_string_append(text, item > 0 ? ", " : "");
            if (parameter->words)
                g_string_append(text, parameter->words[value]);
            else
                g_string_append_printf(text, "%d", value);
        }
        g_string_append(text, parameter->items > 1 ? "]" : "");
    }
}
