#include "clients/tune/study.h"

#include <math.h>
#include <string.h>

#include "generator/logic.h"
#include "library/model.h"

enum { MAX_ID_FILE_BYTES = 16 << 20 };

char *gs_search_path(const gs_tuning *tuning, const char *suffix)
{
    return g_strconcat(tuning->folder, "/search/", tuning->arch->name, suffix, NULL);
}

char *gs_output_path(const gs_tuning *tuning, const char *suffix)
{
    return g_strconcat(tuning->folder, "/", tuning->arch->name, suffix, NULL);
}

void gs_make_id(char id[GS_ID_SIZE], const void *data, size_t bytes)
{
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA1, data, bytes);
    g_strlcpy(id, digest, GS_ID_SIZE);
}

static void free_candidate(void *pointer)
{
    gs_candidate *const candidate = pointer;
    g_free(candidate->fault);
    g_free(candidate);
}

static void free_case(void *pointer)
{
    gs_case *const item = pointer;
    g_array_unref(item->samples);
    g_free(item);
}

static void add_candidates(gs_contest *contest, const gs_kernel_set *set)
{
    for (guint i = 0; i < set->builds->len; i++) {
        gs_build *const build = gs_kernel_set_at(set, i);
        if (build->variant.type != contest->type || build->state == GS_BUILD_REJECTED ||
            build->kernel.driver == GS_DRIVER_REDUCE)
            continue;
        gs_candidate *const candidate = g_new0(gs_candidate, 1);
        candidate->index = contest->candidates->len;
        candidate->build = build;
        gs_kernel planned;
        gs_variant_plan(&build->variant, set->arch, &planned, &build->rejection);
        memcpy(candidate->estimate, planned.cost, sizeof candidate->estimate);
        g_ptr_array_add(contest->candidates, candidate);
    }
}

gs_study *gs_study_new(const gs_tuning *tuning, gs_kernel_set *set)
{
    gs_study *const study = g_new0(gs_study, 1);
    study->tuning = tuning;
    study->set = set;
    study->candidates_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    study->cases_by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        gs_contest *const contest = &study->contests[type];
        *contest = (gs_contest){
            .type = (gemmsmith_type)type,
            .device = &set->tuned_on,
            .on_host = set->arch->vendor == GS_VENDOR_CPU,
            .candidates = g_ptr_array_new_with_free_func(free_candidate),
            .cases = g_ptr_array_new_with_free_func(free_case),
        };
        add_candidates(contest, set);
        if (contest->candidates->len > 0)
            gs_contest_add_cases(contest, tuning);
        for (guint i = 0; i < contest->cases->len; i++) {
            gs_case *const item = contest->cases->pdata[i];
            g_hash_table_insert(study->cases_by_id, item->id, item);
        }
    }
    return study;
}

const gs_kernel *gs_study_kernel(const gs_study *study, const char *name)
{
    for (uint32_t i = 0; i < study->catalog.header->kernel_count; i++)
        if (strcmp(study->catalog.kernels[i].name, name) == 0)
            return &study->catalog.kernels[i];
    return NULL;
}

/* `ids` has a line for each kernel of the catalog. */
static bool identify_candidates(gs_study *study, gs_contest *contest, char **ids)
{
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        if (!(candidate->loaded = gs_study_kernel(study, candidate->build->kernel.name)))
            return false;
        candidate->build->kernel = *candidate->loaded;
        memcpy(candidate->build->kernel.cost, candidate->estimate, sizeof candidate->estimate);
        g_strlcpy(candidate->id, ids[candidate->loaded - study->catalog.kernels], GS_ID_SIZE);
        g_hash_table_insert(study->candidates_by_id, candidate->id, candidate);
    }
    return true;
}

static void find_incumbents(const gs_contest *contest, const gs_catalog *builtin)
{
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        gs_solution solution;
        gs_reason reason;
        if (!item->given || !gs_select(builtin, &builtin->header->tuned_on, &item->query, &solution, &reason))
            continue;
        for (guint j = 0; j < contest->candidates->len && !item->incumbent; j++) {
            const gs_candidate *const candidate = contest->candidates->pdata[j];
            if (strcmp(candidate->loaded->name, solution.kernel->name) == 0)
                item->incumbent = candidate;
        }
        item->incumbent_split = solution.split;
    }
}

static bool mark_standard(const gs_kernel_set *set, GError **error)
{
    g_autoptr(gs_kernel_set) generic = gs_kernel_set_new(set->arch);
    if (!gs_kernel_set_add_generic(generic, GS_ALL_TYPES, error))
        return false;
    for (guint i = 0; i < set->builds->len; i++) {
        gs_build *const build = gs_kernel_set_at(set, i);
        build->standard = g_hash_table_contains(generic->by_name, build->kernel.name);
    }
    return true;
}

gs_study *gs_study_load(const gs_tuning *tuning, GError **error)
{
    g_autofree char *logic_path = gs_search_path(tuning, ".yaml");
    g_autofree char *pack_path = gs_search_path(tuning, ".pack");
    g_autofree char *id_path = gs_search_path(tuning, ".ids");
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(tuning->arch);
    g_autoptr(GBytes) id_text = gs_read_file(id_path, MAX_ID_FILE_BYTES, error);
    if (!id_text || !gs_logic_read(logic_path, tuning->types, set, error)) {
        g_prefix_error(error, "run --phase prepare first: ");
        return NULL;
    }
    if (!mark_standard(set, error))
        return NULL;
    g_autoptr(gs_study) study = gs_study_new(tuning, g_steal_pointer(&set));
    /* A catalog's memory stays for the life of the process. */
    static gs_catalog catalog;
    if (gs_catalog_load(&catalog, pack_path) != GEMMSMITH_SUCCESS) {
        gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
        return NULL;
    }
    study->catalog = catalog;
    g_auto(GStrv) ids = g_strsplit(g_bytes_get_data(id_text, NULL), "\n", -1);
    bool consistent = g_strv_length(ids) == study->catalog.header->kernel_count + 1;
    gs_catalog builtin;
    const bool has_builtin = gs_catalog_builtin(&builtin, tuning->arch->name) == GEMMSMITH_SUCCESS;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT && consistent; type++) {
        consistent = identify_candidates(study, &study->contests[type], ids);
        if (consistent && has_builtin && !tuning->modelled)
            find_incumbents(&study->contests[type], &builtin);
    }
    if (consistent)
        return g_steal_pointer(&study);
    gs_fail(error, GS_FAULT_INPUT, "%s does not match %s; run --phase prepare again", pack_path, logic_path);
    return NULL;
}

void gs_study_free(gs_study *study)
{
    g_hash_table_unref(study->candidates_by_id);
    g_hash_table_unref(study->cases_by_id);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        g_ptr_array_unref(study->contests[type].candidates);
        g_ptr_array_unref(study->contests[type].cases);
    }
    gs_kernel_set_free(study->set);
    g_free(study);
}

typedef struct errand {
    gs_contest_work *work;
    gs_contest *contest;
    const gs_tuning *tuning;
} errand;

static void *run_errand(void *context)
{
    const errand *const self = context;
    self->work(self->contest, self->tuning);
    return NULL;
}

/* GLib's thread pools do not survive a fork. */
void gs_study_for_each(gs_study *study, gs_contest_work *work)
{
    errand errands[GS_INPUT_TYPE_COUNT];
    GThread *threads[GS_INPUT_TYPE_COUNT];
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        errands[type] = (errand){work, &study->contests[type], study->tuning};
        threads[type] = g_thread_new("contest", run_errand, &errands[type]);
    }
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++)
        g_thread_join(threads[type]);
}

void gs_contest_predict(gs_contest *contest)
{
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        g_array_set_size(item->samples, 0);
        for (guint j = 0; j < contest->candidates->len; j++) {
            gs_sample sample = {.candidate = contest->candidates->pdata[j], .microseconds = INFINITY};
            const gs_build *const build = sample.candidate->build;
            if (build->state != GS_BUILD_REJECTED && gs_kernel_accepts(&build->kernel, &item->query))
                sample.split =
                    gs_model_best_split(&build->kernel, contest->device, &item->query, &sample.microseconds);
            if (sample.split > 0)
                g_array_append_val(item->samples, sample);
        }
    }
}

gs_sample *gs_case_find(const gs_case *item, const gs_candidate *candidate, uint32_t split)
{
    for (guint i = 0; i < item->samples->len; i++)
        if (gs_sample_at(item, i)->candidate == candidate && gs_sample_at(item, i)->split == split)
            return gs_sample_at(item, i);
    return NULL;
}

void gs_case_add_turn(gs_case *item, gs_candidate *candidate, uint32_t split, float microseconds)
{
    gs_sample *sample = gs_case_find(item, candidate, split);
    if (!sample) {
        g_array_append_vals(item->samples, &(gs_sample){.candidate = candidate, .split = split}, 1);
        sample = gs_sample_at(item, item->samples->len - 1);
        candidate->sample_count++;
    }
    if (sample->borrowed)
        *sample = (gs_sample){.candidate = candidate, .split = split};
    if (sample->turn_count == GS_MAX_TURNS)
        return;
    uint32_t place = sample->turn_count++;
    for (; place > 0 && sample->turns[place - 1] > microseconds; place--)
        sample->turns[place] = sample->turns[place - 1];
    sample->turns[place] = microseconds;
    sample->microseconds = sample->turns[(sample->turn_count - 1) / 2];
}

typedef enum demand { CHOSEN = 1, CHECKED = 2 } demand;

static gs_sample *fastest(const gs_case *item, unsigned demands, const gs_sample *favourite)
{
    gs_sample *best = NULL;
    float least = INFINITY;
    for (guint i = 0; i < item->samples->len; i++) {
        gs_sample *const sample = gs_sample_at(item, i);
        const gs_candidate *const candidate = sample->candidate;
        const unsigned met =
            (candidate->chosen ? CHOSEN : 0) | (sample->checked && candidate->verified ? CHECKED : 0);
        const float time = sample->microseconds / (sample == favourite ? GS_NOISE : 1);
        if (!candidate->fault && (demands & ~met) == 0 && time < least) {
            least = time;
            best = sample;
        }
    }
    return best;
}

gs_sample *gs_case_best(const gs_case *item, bool among_chosen)
{
    return fastest(item, among_chosen ? CHOSEN : 0, NULL);
}

gs_sample *gs_case_winner(const gs_case *item)
{
    return fastest(item, CHOSEN | (item->needs_check ? CHECKED : 0), gs_case_incumbent(item));
}

const gs_sample *gs_case_best_checked(const gs_case *item)
{
    return fastest(item, CHECKED, gs_case_incumbent(item));
}

const gs_sample *gs_case_incumbent(const gs_case *item)
{
    return gs_case_find(item, item->incumbent, item->incumbent_split);
}

bool gs_case_is_lost(const gs_case *item)
{
    const gs_sample *const winner = gs_case_winner(item);
    return winner && item->vendor_microseconds > 0 &&
           winner->microseconds > GS_NOISE * GS_NOISE * item->vendor_microseconds;
}
