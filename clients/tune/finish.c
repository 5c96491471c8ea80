#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bench/report.h"
#include "clients/tune/journal.h"
#include "clients/tune/phases.h"
#include "generator/logic.h"
#include "generator/pack.h"

enum { MAX_CODE_BYTES = 1 << 30 };

/* A generic kernel is in all logic, even when barred. Its costs then make it the last resort. */
static void add_kernel(const gs_candidate *candidate, gs_kernel_set *logic)
{
    gs_build *const build = gs_kernel_set_add(logic, &candidate->build->variant);
    for (size_t i = 0; i < GS_COST_COUNT; i++)
        build->kernel.cost[i] = candidate->build->kernel.cost[i] * (candidate->fault ? 1000.0F : 1);
    build->correction = candidate->correction;
    build->tuned = true;
}

static void add_results(const gs_contest *contest, bool measured, gs_kernel_set *logic)
{
    for (guint i = 0; i < contest->candidates->len; i++) {
        const gs_candidate *const candidate = contest->candidates->pdata[i];
        if (candidate->chosen || candidate->build->standard)
            add_kernel(candidate, logic);
    }
    logic->networks[contest->type] = contest->network;
    logic->corrected_types |= (unsigned)contest->is_trained << contest->type;
    logic->borrowed_types |= (unsigned)contest->borrows << contest->type;
    /* Shapes that differ only in beta or leading dimensions share an entry, which the heaviest gets. */
    g_autoptr(GHashTable) sizes =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < contest->cases->len; i++) {
        const gs_case *const item = contest->cases->pdata[i];
        const gs_query *const query = &item->query;
        const gs_sample *const winner = item->given ? gs_case_winner(item) : NULL;
        gs_entry entry = {
            query->m, query->n, query->k, query->batch, .type = query->type, .layout = query->layout};
        if (!winner || !g_hash_table_add(sizes, g_bytes_new(&entry, sizeof entry)))
            continue;
        entry.split = winner->split;
        entry.microseconds = winner->microseconds;
        entry.measured = !measured || winner->borrowed ? GS_BASIS_MODELLED
                         : gs_case_is_lost(item)       ? GS_BASIS_BEATEN
                                                       : GS_BASIS_MEASURED;
        g_array_append_val(gs_kernel_set_add(logic, &winner->candidate->build->variant)->entries, entry);
    }
}

static bool has_samples(const gs_contest *contest)
{
    for (guint i = 0; i < contest->cases->len; i++)
        if (gs_case_best(contest->cases->pdata[i], false))
            return true;
    return false;
}

static bool has_verified(const gs_contest *contest)
{
    for (guint i = 0; i < contest->candidates->len; i++)
        if (((const gs_candidate *)contest->candidates->pdata[i])->verified)
            return true;
    return false;
}

/* A logic file names one device. Measuring on another turns the kept types into a model; modelling more types
 * leaves the measured ones as they are. */
static bool keep_other_types(const gs_study *study, unsigned tuned_types, gs_kernel_set *logic,
                             GError **error)
{
    g_autofree char *path = gs_output_path(study->tuning, ".yaml");
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !gs_logic_read(path, ~tuned_types, logic, error))
        return false;
    unsigned kept = 0;
    for (guint i = 0; i < logic->builds->len; i++)
        kept |= 1u << gs_kernel_set_at(logic, i)->variant.type & ~tuned_types;
    const gs_traits *const device = &study->set->tuned_on;
    const bool same =
        strcmp(logic->tuned_on.name, device->name) == 0 && logic->tuned_on.units == device->units;
    if (study->tuning->modelled && logic->measured && (kept & ~logic->modelled_types) != 0) {
        logic->modelled_types |= tuned_types;
    } else {
        const unsigned unmeasured = same && logic->measured ? logic->modelled_types & kept : kept;
        for (guint i = 0; i < logic->builds->len; i++) {
            const gs_build *const build = gs_kernel_set_at(logic, i);
            for (guint j = 0; j < build->entries->len && unmeasured >> build->variant.type & 1; j++)
                g_array_index(build->entries, gs_entry, j).measured = GS_BASIS_MODELLED;
        }
        logic->tuned_on = *device;
        logic->measured = !study->tuning->modelled;
        logic->modelled_types = logic->measured ? unmeasured : 0;
    }
    return gs_kernel_set_add_generic(logic, tuned_types | kept, error);
}

/* The code comes from the candidates' pack, so that this phase needs no compiler. */
static bool adopt_code(const gs_study *study, gs_kernel_set *logic, GError **error)
{
    for (guint i = 0; i < logic->builds->len; i++) {
        gs_build *const build = gs_kernel_set_at(logic, i);
        const gs_kernel *const prepared = gs_study_kernel(study, build->kernel.name);
        if (build->state == GS_BUILD_REJECTED || (!prepared && !build->tuned))
            continue;
        if (!prepared)
            return gs_fail(error, GS_FAULT_INPUT, "%s was not prepared; run --phase prepare again",
                           build->kernel.name);
        gs_kernel adopted = *prepared;
        memcpy(adopted.cost, build->kernel.cost, sizeof adopted.cost);
        build->kernel = adopted;
        build->state = GS_BUILD_DONE;
        void *object;
        if (logic->arch->vendor == GS_VENDOR_CPU)
            continue;
        if (gs_catalog_object(&study->catalog, prepared, &object) != GEMMSMITH_SUCCESS)
            return gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
        build->object = g_bytes_new_with_free_func(object, prepared->object_bytes, free, object);
    }
    return true;
}

static bool write_output(const gs_tuning *tuning, const char *suffix, GBytes *bytes, GError **error)
{
    g_autofree char *path = gs_output_path(tuning, suffix);
    return bytes && gs_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static bool write_outputs(const gs_tuning *tuning, const gs_kernel_set *logic, const GString *report,
                          GError **error)
{
    if (tuning->arch->vendor == GS_VENDOR_CPU) {
        g_autofree char *path = gs_search_path(tuning, ".so");
        g_autoptr(GBytes) code = gs_read_file(path, MAX_CODE_BYTES, error);
        if (!write_output(tuning, ".so", code, error))
            return false;
    }
    g_autoptr(GBytes) pack = gs_pack_make(logic);
    g_autoptr(GBytes) text = g_bytes_new_static(report->str, report->len);
    g_autofree char *path = gs_output_path(tuning, ".yaml");
    return write_output(tuning, ".pack", pack, error) && gs_logic_write(path, logic, error) &&
           write_output(tuning, ".txt", text, error);
}

/* The page would pass predictions off as timings, so modelled logic has none. */
static bool write_page(const gs_tuning *tuning, const GArray *records, GError **error)
{
    g_autofree char *path = gs_output_path(tuning, ".html");
    if (tuning->modelled) {
        remove(path);
        return true;
    }
    g_autofree char *page = gs_report_page(records);
    return gs_write_file(path, page, strlen(page), error);
}

typedef struct verdict {
    const gs_tuning *tuning;
    gs_contest *contest;
    gs_forecast forecast;
    GThread *thread; /* null when there is no result */
} verdict;

static void *deliberate(void *context)
{
    verdict *const self = context;
    if (self->tuning->modelled) {
        gs_contest_cover(self->contest, self->tuning->max_kernels, false);
        return NULL;
    }
    if (!self->contest->borrows)
        self->forecast = gs_contest_forecast(self->contest, self->tuning->max_kernels);
    gs_contest_conclude(self->contest, self->tuning->max_kernels, true);
    return NULL;
}

/* Returns the types that have results. */
static unsigned conclude(gs_study *study, gs_kernel_set *logic, const gs_tune_report *report)
{
    const gs_tuning *const tuning = study->tuning;
    verdict verdicts[GS_INPUT_TYPE_COUNT] = {0};
    if (gs_contest_has_twin(study, &study->contests[GEMMSMITH_F16]))
        gs_contest_borrow(study, &study->contests[GEMMSMITH_F16]);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        gs_contest *const contest = &study->contests[type];
        verdicts[type] = (verdict){.tuning = tuning, .contest = contest};
        if (tuning->modelled)
            gs_contest_predict(contest);
        if (has_samples(contest) && (tuning->modelled || has_verified(contest)))
            verdicts[type].thread = g_thread_new("finish", deliberate, &verdicts[type]);
    }
    unsigned types = 0;
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++) {
        const gs_contest *const contest = &study->contests[type];
        if (verdicts[type].thread) {
            g_thread_join(verdicts[type].thread);
            add_results(contest, !tuning->modelled, logic);
            gs_contest_report(contest, &verdicts[type].forecast, report);
            types |= 1u << type;
        } else if (tuning->types >> type & 1) {
            g_string_append_printf(report->summary, "%s: not tuned: %s\n", gs_types[type].name,
                                   contest->candidates->len == 0 ? "there are no kernels of this type"
                                                                 : "nothing has been measured and verified");
        }
    }
    return types;
}

bool gs_tune_finish(const gs_tuning *tuning, GError **error)
{
    g_autoptr(gs_study) study = gs_study_load(tuning, error);
    if (!study || !gs_journal_read(study, false, error))
        return false;
    g_autoptr(gs_kernel_set) logic = gs_kernel_set_new(tuning->arch);
    g_autoptr(GString) summary = g_string_new(NULL);
    g_autoptr(GString) details = g_string_new(NULL);
    g_autoptr(GArray) records = g_array_new(false, false, sizeof(gs_record));
    const unsigned types = conclude(study, logic, &(gs_tune_report){summary, details, records});
    if (types == 0)
        return gs_fail(error, GS_FAULT_CHECK, "there is no result to write\n%s", g_strchomp(summary->str));
    g_autoptr(GString) report = g_string_new(NULL);
    g_string_printf(report, "%s, %s %s\n%s", tuning->arch->name,
                    tuning->modelled ? "modelled, not measured, for" : "measured on",
                    study->set->tuned_on.name, summary->str);
    const size_t summary_bytes = report->len;
    g_string_append(report, details->str);
    if (!keep_other_types(study, types, logic, error) || !adopt_code(study, logic, error) ||
        !write_outputs(tuning, logic, report, error) || !write_page(tuning, records, error))
        return false;
    g_autofree char *path = gs_output_path(tuning, "");
    printf("%.*sWrote the logic, pack and reports to %s.*; GEMMSMITH_LOGIC=%s runs with them.\n",
           (int)summary_bytes, report->str, path, tuning->folder);
    return true;
}
