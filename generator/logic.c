#include "generator/logic.h"

#include <inttypes.h>
#include <string.h>

#include "generator/description.h"

enum {
    ENTRY_LAYOUT,
    ENTRY_M,
    ENTRY_N,
    ENTRY_K,
    ENTRY_BATCH,
    ENTRY_SPLIT,
    ENTRY_TIME,
    ENTRY_BASIS,
    ENTRY_ITEMS
};

#define ENTRY_COLUMNS "layout, m, n, k, batch, split, microseconds, basis"

static const char *const bases[] = {
    [GS_BASIS_MODELLED] = "modelled", [GS_BASIS_MEASURED] = "measured", [GS_BASIS_BEATEN] = "beaten", NULL};

static gs_traits read_device(gs_node node)
{
    gs_node_check_keys(node, (const char *const[]){"Name", "Units", "Gigahertz", "GigabytesPerSecond",
                                                   "CacheKilobytes", NULL});
    gs_traits device = {0};
    g_strlcpy(device.name, gs_node_text(gs_node_require(node, "Name")), sizeof device.name);
    device.units = (uint32_t)gs_node_integer(gs_node_require(node, "Units"), 1, UINT16_MAX);
    device.gigahertz = gs_node_positive(gs_node_require(node, "Gigahertz"));
    device.gigabytes_per_second = gs_node_positive(gs_node_require(node, "GigabytesPerSecond"));
    device.cache_kilobytes = (uint32_t)gs_node_integer(gs_node_require(node, "CacheKilobytes"), 0, INT32_MAX);
    return device;
}

static gs_entry read_entry(gs_node node, const gs_variant *variant)
{
    if (gs_node_count(node) != ENTRY_ITEMS)
        gs_node_fail(node, "an entry is a list of " ENTRY_COLUMNS);
    const gs_entry entry = {
        .type = variant->type,
        .layout = gs_node_layout(gs_node_item(node, ENTRY_LAYOUT)),
        .m = gs_node_integer(gs_node_item(node, ENTRY_M), 1, INT64_MAX),
        .n = gs_node_integer(gs_node_item(node, ENTRY_N), 1, INT64_MAX),
        .k = gs_node_integer(gs_node_item(node, ENTRY_K), 1, INT64_MAX),
        .batch = gs_node_integer(gs_node_item(node, ENTRY_BATCH), 1, INT64_MAX),
        .split = (uint32_t)gs_node_integer(gs_node_item(node, ENTRY_SPLIT), 1, INT32_MAX),
        .microseconds = gs_node_positive(gs_node_item(node, ENTRY_TIME)),
        .measured = (uint32_t)gs_node_word(gs_node_item(node, ENTRY_BASIS), bases),
    };
    if (entry.layout == GS_LAYOUT_ANY ||
        (variant->layout != GS_LAYOUT_ANY && variant->layout != entry.layout))
        gs_node_fail(node, "a kernel of layout %s has no entries of layout %s",
                     gs_layout_names[variant->layout], gs_layout_names[entry.layout]);
    return entry;
}

static void read_kernel(gs_node node, unsigned types, bool is_own, gs_kernel_set *set)
{
    g_autoptr(GArray) variants = gs_variants_new();
    gs_group_expand(node, (const char *const[]){"Cost", "Entries", NULL}, variants);
    if (variants->len != 1)
        gs_node_fail(node, "logic gives one value for each key, not a choice");
    if (!gs_node_present(node) || !(types >> g_array_index(variants, gs_variant, 0).type & 1))
        return;
    gs_build *const build = gs_kernel_set_add(set, &g_array_index(variants, gs_variant, 0));
    if (build->state == GS_BUILD_REJECTED && is_own)
        gs_node_fail(node, "%s breaks the rule %s: %s", build->kernel.name, build->rejection.rule,
                     build->rejection.detail);
    build->tuned = true;
    const gs_node cost = gs_node_find(node, "Cost"), entries = gs_node_find(node, "Entries");
    if (gs_node_count(cost) != GS_COST_COUNT)
        gs_node_fail(cost, "expected a list of %d numbers", GS_COST_COUNT);
    for (size_t i = 0; i < gs_node_count(cost); i++)
        build->kernel.cost[i] = gs_node_positive(gs_node_item(cost, i));
    for (size_t i = 0; i < gs_node_count(entries); i++) {
        const gs_entry entry = read_entry(gs_node_item(entries, i), &build->variant);
        g_array_append_val(build->entries, entry);
    }
}

bool gs_logic_parse(const char *origin, GBytes *text, unsigned types, gs_kernel_set *set, GError **error)
{
    gs_document document;
    const gs_node root = gs_document_parse(&document, origin, text);
    gs_node_check_version(root, GS_LOGIC_VERSION);
    gs_node_check_keys(
        root, (const char *const[]){"Version", "Arch", "Device", "Costs", "Modelled", "Kernels", NULL});
    const gs_node arch = gs_node_require(root, "Arch");
    const bool is_own = g_ascii_strcasecmp(gs_node_text(arch), set->arch->name) == 0;
    if (!is_own && g_ascii_strcasecmp(gs_node_text(arch), set->arch->logic) != 0)
        gs_node_fail(arch, "this logic is for %.60s, not %s", gs_node_text(arch), set->arch->name);
    set->tuned_on = read_device(gs_node_require(root, "Device"));
    set->measured =
        gs_node_word(gs_node_require(root, "Costs"), (const char *const[]){bases[false], bases[true], NULL});
    const gs_node modelled = gs_node_find(root, "Modelled");
    for (size_t i = 0; gs_node_present(modelled) && i < gs_node_count(modelled); i++)
        set->modelled_types |= 1u << gs_node_type(gs_node_item(modelled, i));
    const gs_node kernels = gs_node_require(root, "Kernels");
    for (size_t i = 0; i < gs_node_count(kernels); i++)
        read_kernel(gs_node_item(kernels, i), types, is_own, set);
    return gs_document_close(&document, error);
}

bool gs_logic_read(const char *path, unsigned types, gs_kernel_set *set, GError **error)
{
    g_autoptr(GBytes) text = gs_read_file(path, GS_MAX_YAML_BYTES, error);
    return text && gs_logic_parse(path, text, types, set, error);
}

static void print_device(GString *text, const gs_traits *device)
{
    g_string_append(text, "Device:\n  Name: \"");
    for (const char *letter = device->name; *letter; letter++) {
        if (g_ascii_isprint(*letter) && !strchr("\"\\", *letter))
            g_string_append_c(text, *letter);
        else
            g_string_append_printf(text, "\\x%02x", (unsigned char)*letter);
    }
    g_string_append_printf(text,
                           "\"\n  Units: %u\n  Gigahertz: %.7g\n  GigabytesPerSecond: %.7g\n"
                           "  CacheKilobytes: %u\n",
                           device->units, device->gigahertz, device->gigabytes_per_second,
                           device->cache_kilobytes);
}

static void print_kernel(GString *text, const gs_build *build)
{
    g_string_append(text, "  - ");
    gs_variant_print(text, &build->variant, "\n    ");
    for (size_t i = 0; i < GS_COST_COUNT; i++)
        g_string_append_printf(text, "%s%.4g", i == 0 ? "\n    Cost: [" : ", ", build->kernel.cost[i]);
    g_string_append(text, build->entries->len > 0 ? "]\n    Entries:\n" : "]\n");
    for (guint i = 0; i < build->entries->len; i++) {
        const gs_entry *const entry = &g_array_index(build->entries, gs_entry, i);
        g_string_append_printf(
            text, "      - [%s, %" PRId64 ", %" PRId64 ", %" PRId64 ", %" PRId64 ", %u, %.4g, %s]\n",
            gs_layout_names[entry->layout], entry->m, entry->n, entry->k, entry->batch, entry->split,
            entry->microseconds, bases[entry->measured]);
    }
}

bool gs_logic_write(const char *path, const gs_kernel_set *set, GError **error)
{
    g_autoptr(GString) kernels = g_string_new(NULL);
    for (guint i = 0; i < set->builds->len; i++)
        if (gs_kernel_set_at(set, i)->tuned && gs_kernel_set_at(set, i)->state != GS_BUILD_REJECTED)
            print_kernel(kernels, gs_kernel_set_at(set, i));
    g_autoptr(GString) text = g_string_new("# Written by gemmsmith tune. Entries: " ENTRY_COLUMNS ".\n");
    g_string_append_printf(text, "Version: %d\nArch: %s\n", GS_LOGIC_VERSION, set->arch->name);
    print_device(text, &set->tuned_on);
    g_string_append_printf(text, "Costs: %s\n", bases[set->measured]);
    for (unsigned types = set->modelled_types; types != 0; types &= types - 1)
        g_string_append_printf(text, "%s%s%s", types == set->modelled_types ? "Modelled: [" : "",
                               gs_types[__builtin_ctz(types)].letter,
                               (types & (types - 1)) != 0 ? ", " : "]\n");
    g_string_append_printf(text, "Kernels:%s\n%s", kernels->len ? "" : " []", kernels->str);
    return gs_write_file(path, text->str, text->len, error);
}
