#include "generator/variant.h"

#include <string.h>

static const gs_family *const *const pipelines[] = {gs_simt_families, gs_hopper_families, gs_cpu_families};

/* Tensile's index notation: i and j are free, k is the batch and l is summed. */
static const char *const operand_names[] = {
    [GS_LAYOUT_NN] = "Ailk_Bljk", [GS_LAYOUT_NT] = "Ailk_Bjlk",  [GS_LAYOUT_TN] = "Alik_Bljk",
    [GS_LAYOUT_TT] = "Alik_Bjlk", [GS_LAYOUT_ANY] = "Aany_Bany",
};

bool gs_reject(gs_rejection *rejection, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rejection->rule = rule;
    g_vsnprintf(rejection->detail, sizeof rejection->detail, format, arguments);
    va_end(arguments);
    return false;
}

const gs_family *gs_family_at(size_t index)
{
    for (size_t i = 0; i < GS_COUNT(pipelines); i++)
        for (const gs_family *const *family = pipelines[i]; *family; family++)
            if (index-- == 0)
                return *family;
    return NULL;
}

const gs_family *gs_family_find(const char *name)
{
    const gs_family *family;
    for (size_t i = 0; (family = gs_family_at(i)); i++)
        if (g_ascii_strcasecmp(name, family->name) == 0)
            break;
    return family;
}

static bool lists(const gs_family *const *pipeline, const gs_family *family)
{
    while (*pipeline && *pipeline != family)
        pipeline++;
    return *pipeline;
}

bool gs_family_serves(const gs_family *family, const gs_arch *arch)
{
    if (lists(gs_hopper_families, family))
        return arch->generation == GS_HOPPER;
    return lists(gs_cpu_families, family) == (arch->vendor == GS_VENDOR_CPU);
}

gs_variant gs_variant_default(const gs_family *family, gemmsmith_type type, gs_layout layout)
{
    gs_variant variant = {.family = family, .type = type, .layout = layout};
    for (size_t i = 0; i < family->parameter_count; i++)
        memcpy(variant.values[i], family->parameters[i].fallback, sizeof variant.values[i]);
    return variant;
}

bool gs_variant_omits(const gs_variant *variant, size_t parameter)
{
    const gs_parameter *const rule = &variant->family->parameters[parameter];
    return !rule->required && memcmp(variant->values[parameter], rule->fallback, sizeof rule->fallback) == 0;
}

static void append_item(GString *name, const gs_parameter *parameter, int value)
{
    if (!parameter->words) {
        g_string_append_printf(name, "%s%d", value < 0 ? "n" : "", ABS(value));
        return;
    }
    for (const char *letter = parameter->words[value]; *letter; letter++)
        if (g_ascii_isalnum(*letter))
            g_string_append_c(name, g_ascii_toupper(*letter));
}

char *gs_variant_name(const gs_variant *variant)
{
    const gs_family *const family = variant->family;
    GString *const name = g_string_new(NULL);
    g_string_printf(name, "Cijk_%s_%s", operand_names[variant->layout], gs_types[variant->type].kernel_tag);
    for (size_t i = 0; i < family->parameter_count; i++) {
        const gs_parameter *const parameter = &family->parameters[i];
        if (gs_variant_omits(variant, i))
            continue;
        g_string_append_printf(name, "_%s", parameter->tag);
        for (int item = 0; item < parameter->items; item++) {
            if (item > 0)
                g_string_append_c(name, 'x');
            append_item(name, parameter, variant->values[i][item]);
        }
    }
    if (family->tag)
        g_string_append_printf(name, "_%s", family->tag);
    return g_string_free(name, false);
}

bool gs_variant_plan(const gs_variant *variant, const gs_arch *arch, gs_kernel *kernel,
                     gs_rejection *rejection)
{
    g_autofree char *name = gs_variant_name(variant);
    memset(kernel, 0, sizeof *kernel);
    kernel->type = variant->type;
    kernel->layout = variant->layout;
    if (g_strlcpy(kernel->name, name, sizeof kernel->name) >= sizeof kernel->name)
        return gs_reject(rejection, "name-length", "its name has over %d letters", GS_NAME_SIZE - 1);
    if (!gs_family_serves(variant->family, arch))
        return gs_reject(rejection, "architecture", "the family %s is not for %s", variant->family->name,
                         arch->name);
    return variant->family->plan(variant, arch, kernel, rejection);
}
