#include "generator/kernel_set.h"

#include <sched.h>
#include <string.h>

#include "generator/description.h"
#include "generator/toolchain.h"

static void free_build(void *pointer)
{
    gs_build *const build = pointer;
    g_clear_error(&build->error);
    g_free(build->object_path);
    g_bytes_unref(build->object);
    g_array_unref(build->entries);
    g_free(build);
}

gs_kernel_set *gs_kernel_set_new(const gs_arch *arch)
{
    gs_kernel_set *const set = g_new0(gs_kernel_set, 1);
    set->arch = arch;
    set->tuned_on = arch->typical;
    set->builds = g_ptr_array_new_with_free_func(free_build);
    set->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return set;
}

void gs_kernel_set_free(gs_kernel_set *set)
{
    g_hash_table_unref(set->by_name);
    g_ptr_array_unref(set->builds);
    g_free(set);
}

size_t gs_kernel_set_count(const gs_kernel_set *set, gs_build_state state)
{
    size_t count = 0;
    for (guint i = 0; i < set->builds->len; i++)
        count += gs_kernel_set_at(set, i)->state == state;
    return count;
}

gs_build *gs_kernel_set_add(gs_kernel_set *set, const gs_variant *variant)
{
    g_autofree char *name = gs_variant_name(variant);
    gs_build *build = g_hash_table_lookup(set->by_name, name);
    if (build)
        return build;
    build = g_new0(gs_build, 1);
    build->variant = *variant;
    build->entries = g_array_new(false, false, sizeof(gs_entry));
    if (!gs_variant_plan(variant, set->arch, &build->kernel, &build->rejection))
        build->state = GS_BUILD_REJECTED;
    g_ptr_array_add(set->builds, build);
    g_hash_table_insert(set->by_name, g_steal_pointer(&name), build);
    return build;
}

void gs_kernel_set_add_all(gs_kernel_set *set, const GArray *variants, unsigned types)
{
    for (guint i = 0; i < variants->len; i++)
        if (types >> g_array_index(variants, gs_variant, i).type & 1)
            gs_kernel_set_add(set, &g_array_index(variants, gs_variant, i));
}

bool gs_kernel_set_add_generic(gs_kernel_set *set, unsigned types, GError **error)
{
    g_autoptr(GArray) variants = gs_variants_new();
    if (!gs_description_embedded(GS_GENERIC_FOLDER, set->arch, variants, error))
        return false;
    for (guint i = 0; i < variants->len; i++)
        if (types >> g_array_index(variants, gs_variant, i).type & 1)
            gs_kernel_set_add(set, &g_array_index(variants, gs_variant, i))->standard = true;
    return true;
}

typedef struct workshop {
    const gs_arch *arch;
    const gs_build_options *options;
    GMutex mutex;
    size_t done, total;
} workshop;

static bool write_beside(const workshop *shop, const gs_build *build, const char *suffix, const void *data,
                         size_t bytes, GError **error)
{
    g_autofree char *path = g_strconcat(shop->options->folder, "/", build->kernel.name, suffix, NULL);
    return gs_write_file(path, data, bytes, error);
}

static gs_build_state build_kernel(const workshop *shop, gs_build *build)
{
    const gs_arch *const arch = shop->arch;
    const char *const folder = shop->options->folder;
    const gs_language language = gs_language_of(arch, &build->kernel);
    GError **const error = &build->error;
    g_autoptr(GString) source = g_string_new(NULL);
    if (!build->variant.family->emit(&build->variant, arch, &build->kernel, source, &build->rejection))
        return GS_BUILD_REJECTED;
    if (folder && !(write_beside(shop, build, gs_source_suffix(language), source->str, source->len, error) &&
                    gs_write_headers(source->str, folder, error)))
        return GS_BUILD_FAILED;
    if (!(build->object_path = gs_compile(arch, language, source->str, error)) ||
        !(build->object = gs_read_file(build->object_path, GS_MAX_OBJECT_BYTES, error)))
        return GS_BUILD_FAILED;
    if (folder && !write_beside(shop, build, gs_object_suffix(arch), g_bytes_get_data(build->object, NULL),
                                g_bytes_get_size(build->object), error))
        return GS_BUILD_FAILED;
    return gs_object_check(build->object, arch, &build->kernel, &build->usage, &build->rejection)
               ? GS_BUILD_DONE
               : GS_BUILD_REJECTED;
}

static void work(void *job, void *context)
{
    gs_build *const build = job;
    workshop *const shop = context;
    build->state = build_kernel(shop, build);
    g_prefix_error(&build->error, "%s for %s: ", build->kernel.name, shop->arch->name);
    g_mutex_lock(&shop->mutex);
    shop->done++;
    if (shop->options->progress)
        shop->options->progress(shop->options->context, shop->done, shop->total);
    g_mutex_unlock(&shop->mutex);
}

static int usable_cpus(void)
{
    cpu_set_t cpus;
    return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : (int)g_get_num_processors();
}

bool gs_kernel_set_build(gs_kernel_set *set, const gs_build_options *options, GError **error)
{
    workshop shop = {.arch = set->arch, .options = options};
    shop.total = gs_kernel_set_count(set, GS_BUILD_PLANNED);
    if (shop.total > 0 && !gs_toolchain_check(set->arch, error))
        return false;
    GThreadPool *const pool = g_thread_pool_new(work, &shop, usable_cpus(), true, NULL);
    for (guint i = 0; i < set->builds->len; i++)
        if (gs_kernel_set_at(set, i)->state == GS_BUILD_PLANNED)
            g_thread_pool_push(pool, gs_kernel_set_at(set, i), NULL);
    g_thread_pool_free(pool, false, true);
    for (guint i = 0; i < set->builds->len; i++) {
        if (gs_kernel_set_at(set, i)->state == GS_BUILD_FAILED) {
            g_propagate_error(error, g_error_copy(gs_kernel_set_at(set, i)->error));
            return false;
        }
    }
    return true;
}

static size_t count_rejected_by(const gs_kernel_set *set, const char *rule)
{
    size_t count = 0;
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        count += build->state == GS_BUILD_REJECTED && strcmp(build->rejection.rule, rule) == 0;
    }
    return count;
}

void gs_kernel_set_print_rejections(const gs_kernel_set *set, GString *text)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state == GS_BUILD_REJECTED && g_hash_table_add(seen, g_strdup(build->rejection.rule)))
            g_string_append_printf(text, "%6zu rejected by %s, such as %s: %s\n",
                                   count_rejected_by(set, build->rejection.rule), build->rejection.rule,
                                   build->kernel.name, build->rejection.detail);
    }
}
