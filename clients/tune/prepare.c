#include <stdio.h>
#include <string.h>

#include "clients/gen/support.h"
#include "clients/tune/phases.h"
#include "generator/description.h"
#include "generator/logic.h"
#include "generator/pack.h"

static bool is_built_in(const gs_catalog *builtin, const gs_variant *variant)
{
    g_autofree char *name = gs_variant_name(variant);
    for (uint32_t i = 0; i < builtin->header->kernel_count; i++)
        if (strcmp(builtin->kernels[i].name, name) == 0)
            return true;
    return false;
}

/* A user's description competes with the built-in kernels, so that its logic is no worse than theirs. */
static bool add_described(const gs_tuning *tuning, gs_kernel_set *set, GError **error)
{
    g_autoptr(GArray) variants = gs_variants_new();
    if (!gs_description_embedded(GS_SEARCH_FOLDER, tuning->arch, variants, error))
        return false;
    if (tuning->description) {
        gs_catalog builtin;
        const bool competes =
            !tuning->modelled && gs_catalog_builtin(&builtin, tuning->arch->name) == GEMMSMITH_SUCCESS;
        for (guint i = variants->len; i-- > 0;)
            if (!competes || !is_built_in(&builtin, &g_array_index(variants, gs_variant, i)))
                g_array_remove_index_fast(variants, i);
        const guint incumbents = variants->len;
        if (!gs_description_read(tuning->description, tuning->arch, variants, error))
            return false;
        if (variants->len == incumbents)
            return gs_fail(error, GS_FAULT_INPUT, "%s has no group for %s", tuning->description,
                           tuning->arch->name);
    }
    gs_kernel_set_add_all(set, variants, tuning->types);
    return true;
}

/* The kernels of earlier logic, of the types that are not tuned now, go into the new pack too. */
static bool add_kept(const gs_tuning *tuning, gs_kernel_set *set, GError **error)
{
    g_autofree char *path = gs_output_path(tuning, ".yaml");
    g_autoptr(gs_kernel_set) earlier = gs_kernel_set_new(tuning->arch);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !gs_logic_read(path, ~tuning->types, earlier, error))
        return false;
    unsigned types = 0;
    for (guint i = 0; i < earlier->builds->len; i++)
        types |= 1u << gs_kernel_set_add(set, &gs_kernel_set_at(earlier, i)->variant)->variant.type;
    return gs_kernel_set_add_generic(set, types, error);
}

/* Returns the variants that the model chooses among `all`, built. Only they are compiled: but that may reject
 * some or lower their residency, so it chooses until its choice stands. */
static gs_kernel_set *build_model_choice(const gs_tuning *tuning, gs_kernel_set *all, GError **error)
{
    g_autoptr(gs_study) study = gs_study_new(tuning, all);
    for (;;) {
        g_autoptr(gs_kernel_set) choice = gs_kernel_set_new(tuning->arch);
        for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
            gs_contest *const contest = &study->contests[type];
            gs_contest_predict(contest);
            gs_contest_cover(contest, tuning->max_kernels, false);
            for (guint i = 0; i < contest->candidates->len; i++) {
                const gs_candidate *const candidate = contest->candidates->pdata[i];
                if (candidate->chosen)
                    gs_kernel_set_add(choice, &candidate->build->variant);
            }
        }
        if (!gs_kernel_set_build(choice, &(gs_build_options){0}, error))
            return NULL;
        bool stands = true;
        for (guint i = 0; i < choice->builds->len; i++) {
            const gs_build *const built = gs_kernel_set_at(choice, i);
            gs_build *const planned = gs_kernel_set_add(all, &built->variant);
            stands &= built->kernel.resident == planned->kernel.resident &&
                      (built->state == GS_BUILD_DONE || planned->state == GS_BUILD_REJECTED);
            planned->kernel = built->kernel;
            planned->state = built->state;
        }
        if (stands)
            return g_steal_pointer(&choice);
    }
}

static bool write_ids(const gs_tuning *tuning, const gs_kernel_set *set, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state != GS_BUILD_DONE)
            continue;
        struct {
            gs_kernel plan;
            char code[2 * sizeof(uint64_t)];
        } identity = {.plan = build->kernel};
        memset(identity.plan.cost, 0, sizeof identity.plan.cost);
        gs_make_id(identity.code, g_bytes_get_data(build->object, NULL), g_bytes_get_size(build->object));
        char id[GS_ID_SIZE];
        gs_make_id(id, &identity, sizeof identity);
        g_string_append_printf(ids, "%s\n", id);
    }
    g_autofree char *path = gs_search_path(tuning, ".ids");
    return gs_write_file(path, ids->str, ids->len, error);
}

/* The candidates are stored as a pack, and as logic that has their choices. */
static bool write_candidates(const gs_tuning *tuning, gs_kernel_set *set, GError **error)
{
    for (guint i = 0; i < set->builds->len; i++)
        gs_kernel_set_at(set, i)->tuned = gs_kernel_set_at(set, i)->state == GS_BUILD_DONE;
    g_autofree char *path = gs_search_path(tuning, ".yaml");
    g_autofree char *folder = g_path_get_dirname(path);
    return gs_make_folder(folder, error) && gs_pack_write(set, folder, error) &&
           gs_logic_write(path, set, error) && write_ids(tuning, set, error);
}

bool gs_tune_prepare(const gs_tuning *tuning, GError **error)
{
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(tuning->arch);
    if (!gs_make_folder(tuning->folder, error) || !gs_kernel_set_add_generic(set, tuning->types, error) ||
        !add_described(tuning, set, error))
        return false;
    if (tuning->modelled && !(set = build_model_choice(tuning, g_steal_pointer(&set), error)))
        return false;
    if (!gs_kernel_set_add_generic(set, tuning->types, error) || !add_kept(tuning, set, error))
        return false;
    g_autoptr(GError) failure = NULL;
    gs_build_and_report(set, NULL, &failure);
    if (gs_kernel_set_count(set, GS_BUILD_DONE) > 0) {
        if (failure)
            g_printerr("Going on without the kernels that failed. The first was %s\n", failure->message);
        return write_candidates(tuning, set, error);
    }
    if (!failure)
        return gs_fail(error, GS_FAULT_INPUT, "there are no kernels of these types for %s",
                       tuning->arch->name);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
