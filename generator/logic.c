#include "generator/logic.h"

#include <inttypes.h>
#include <math.h>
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

enum { LARGEST_WEIGHT = 1000 * GS_WEIGHT_UNITS };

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

static void read_weights(gs_node node, gs_weights *rows, size_t count)
{
    bool fits = gs_node_count(node) == count;
    for (size_t i = 0; i < count && fits; i++) {
        const gs_node row = gs_node_item(node, i);
        fits = gs_node_count(row) == GS_HIDDEN;
        for (size_t j = 0; j < GS_HIDDEN && fits; j++)
            rows[i].of[j] = (float)gs_node_integer(gs_node_item(row, j), -LARGEST_WEIGHT, LARGEST_WEIGHT) /
                            GS_WEIGHT_UNITS;
    }
    if (!fits)
        gs_node_fail(node, "expected %zu lists of %d whole numbers", count, GS_HIDDEN);
}

static void read_networks(gs_node list, unsigned types, gs_kernel_set *set)
{
    for (size_t i = 0; i < gs_node_count(list); i++) {
        const gs_node node = gs_node_item(list, i);
        gs_node_check_keys(node, (const char *const[]){"Type", "Weights", NULL});
        const gemmsmith_type type = gs_node_type(gs_node_require(node, "Type"));
        if (!(types >> type & 1))
            continue;
        read_weights(gs_node_require(node, "Weights"), set->networks[type].rows,
                     GS_COUNT(set->networks->rows));
        set->corrected_types |= 1u << type;
    }
}

static unsigned read_types(gs_node list)
{
    unsigned types = 0;
    for (size_t i = 0; i < gs_node_count(list); i++)
        types |= 1u << gs_node_type(gs_node_item(list, i));
    return types;
}

static void read_kernel(gs_node node, unsigned types, bool is_own, gs_kernel_set *set)
{
    g_autoptr(GArray) variants = gs_variants_new();
    gs_group_expand(node, (const char *const[]){"Cost", "Correction", "Entries", NULL}, variants);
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
    const gs_node correction = gs_node_find(node, "Correction");
    gs_weights rows[2] = {0};
    if (gs_node_present(correction))
        read_weights(correction, rows, GS_COUNT(rows));
    build->correction = (gs_correction){rows[0], rows[1]};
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
    gs_node_check_keys(root, (const char *const[]){"Version", "Arch", "Device", "Costs", "Modelled",
                                                   "Borrowed", "Kernels", "Networks", NULL});
    const gs_node arch = gs_node_require(root, "Arch");
    const bool is_own = g_ascii_strcasecmp(gs_node_text(arch), set->arch->name) == 0;
    if (!is_own && g_ascii_strcasecmp(gs_node_text(arch), set->arch->logic) != 0)
        gs_node_fail(arch, "this logic is for %.60s, not %s", gs_node_text(arch), set->arch->name);
    set->tuned_on = read_device(gs_node_require(root, "Device"));
    set->measured =
        gs_node_word(gs_node_require(root, "Costs"), (const char *const[]){bases[false], bases[true], NULL});
    set->modelled_types = read_types(gs_node_find(root, "Modelled"));
    set->borrowed_types |= read_types(gs_node_find(root, "Borrowed")) & types;
    read_networks(gs_node_find(root, "Networks"), types, set);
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

static void print_weights(GString *text, const char *key, const gs_weights *rows, size_t count)
{
    g_string_append_printf(text, "    %s:\n", key);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < GS_HIDDEN; j++)
            g_string_append_printf(text, "%s%ld", j == 0 ? "      - [" : ",",
                                   lrintf(rows[i].of[j] * GS_WEIGHT_UNITS));
        g_string_append(text, "]\n");
    }
}

static void print_types(GString *text, const char *key, unsigned types)
{
    for (unsigned left = types; left != 0; left &= left - 1)
        g_string_append_printf(text, "%s%s%s", left == types ? key : "", gs_types[__builtin_ctz(left)].letter,
                               (left & (left - 1)) != 0 ? ", " : "]\n");
}

static void print_kernel(GString *text, const gs_kernel_set *set, const gs_build *build)
{
    g_string_append(text, "  - ");
    gs_variant_print(text, &build->variant, "\n    ");
    for (size_t i = 0; i < GS_COST_COUNT; i++)
        g_string_append_printf(text, "%s%.4g", i == 0 ? "\n    Cost: [" : ", ", build->kernel.cost[i]);
    g_string_append(text, "]\n");
    if (set->corrected_types >> build->variant.type & 1)
        print_weights(text, "Correction",
                      (const gs_weights[]){build->correction.bias, build->correction.output}, 2);
    g_string_append(text, build->entries->len > 0 ? "    Entries:\n" : "");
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
            print_kernel(kernels, set, gs_kernel_set_at(set, i));
    g_autoptr(GString) text = g_string_new("# Written by gemmsmith tune. Entries: " ENTRY_COLUMNS ".\n");
    g_string_append_printf(text, "Version: %d\nArch: %s\n", GS_LOGIC_VERSION, set->arch->name);
    print_device(text, &set->tuned_on);
    g_string_append_printf(text, "Costs: %s\n", bases[set->measured]);
    print_types(text, "Modelled: [", set->modelled_types);
    print_types(text, "Borrowed: [", set->borrowed_types);
    g_string_append_printf(text, "Kernels:%s\n%s", kernels->len ? "" : " []", kernels->str);
    g_string_append(text, set->corrected_types ? "Networks:\n" : "");
    for (unsigned left = set->corrected_types; left != 0; left &= left - 1) {
        const int type = __builtin_ctz(left);
        g_string_append_printf(text, "  - Type: %s\n", gs_types[type].letter);
        print_weights(text, "Weights", set->networks[type].rows, GS_COUNT(set->networks->rows));
    }
    return gs_write_file(path, text->str, text->len, error);
}
