#include "clients/tune/journal.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "gemmsmith progress 1\n"

/* Ends every line, so that one that was cut short is known. */
#define END " ;\n"

enum { MAX_FIELDS = 7, LINE_BYTES = 1024 };

struct gs_journal {
    char *path;
    FILE *file;
    int failure; /* errno */
};

static GPtrArray *list_files(const gs_tuning *tuning)
{
    GPtrArray *const paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *first = gs_search_path(tuning, ".progress");
    g_autofree char *folder = g_path_get_dirname(first);
    g_autofree char *prefix = g_path_get_basename(first);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, prefix) &&
            !name[strlen(prefix) + strspn(name + strlen(prefix), ".0123456789")])
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return paths;
}

void gs_journal_remove(const gs_tuning *tuning)
{
    g_autoptr(GPtrArray) paths = list_files(tuning);
    for (guint i = 0; i < paths->len; i++)
        g_remove(paths->pdata[i]);
}

static bool read_device(gs_study *study, char **fields, bool same_device, GError **error)
{
    gs_traits device = {
        .units = (uint32_t)strtoul(fields[1], NULL, 10),
        .gigahertz = strtof(fields[2], NULL),
        .gigabytes_per_second = strtof(fields[3], NULL),
        .cache_kilobytes = (uint32_t)strtoul(fields[4], NULL, 10),
    };
    g_strlcpy(device.name, fields[5], sizeof device.name);
    gs_traits *const known = &study->set->tuned_on;
    if (!same_device && !study->set->measured)
        *known = device;
    study->set->measured = true;
    return (strcmp(known->name, device.name) == 0 && known->units == device.units) ||
           gs_fail(error, GS_FAULT_INPUT, "it was measured on %s, not %s; use --restart, or another --out",
                   device.name, known->name);
}

static void settle(gs_sample *sample, float microseconds)
{
    sample->microseconds = microseconds;
    sample->turn_count = GS_MAX_TURNS;
    sample->settled = true;
    sample->borrowed = false;
}

static void read_sample(gs_case *item, gs_candidate *candidate, char **fields)
{
    const guint count = g_strv_length(fields);
    const uint32_t split = (uint32_t)strtoul(fields[3], NULL, 10);
    const float microseconds = count > 4 ? strtof(fields[4], NULL) : 0;
    const bool is_time = split > 0 && microseconds > 0 && isfinite(microseconds);
    if (is_time)
        gs_case_add_turn(item, candidate, split, microseconds);
    gs_sample *const sample = gs_case_find(item, candidate, split);
    if (is_time && count == 6)
        item->spent += CLAMP(strtod(fields[5], NULL), 0, 1e6);
    else if (is_time)
        settle(sample, microseconds);
    else if (sample && count == 4)
        sample->checked = true;
}

/* A line's second field is a candidate, but for those of the device, software and vendor. Tabs part the
 * fields. */
static bool read_line(gs_study *study, const char *line, bool same_device, GError **error)
{
    g_auto(GStrv) fields = g_strsplit(line, "\t", MAX_FIELDS);
    const guint count = g_strv_length(fields);
    if (count == 6 && strcmp(fields[0], "device") == 0)
        return read_device(study, fields, same_device, error);
    if (count == 2 && strcmp(fields[0], "software") == 0)
        return !same_device || strcmp(fields[1], study->software) == 0 ||
               gs_fail(error, GS_FAULT_INPUT,
                       "it was measured with %s, not %s; use --restart, or another --out", fields[1],
                       study->software);
    gs_case *const raced = count == 3 && strcmp(fields[0], "vendor") == 0
                               ? g_hash_table_lookup(study->cases_by_id, fields[1])
                               : NULL;
    if (raced && !study->tuning->modelled && study->tuning->vendor)
        raced->vendor_microseconds = strtof(fields[2], NULL);
    gs_candidate *const candidate =
        count > 1 ? g_hash_table_lookup(study->candidates_by_id, fields[1]) : NULL;
    if (!candidate)
        return true;
    gs_case *const item = count > 3 ? g_hash_table_lookup(study->cases_by_id, fields[2]) : NULL;
    if (item && !study->tuning->modelled) {
        read_sample(item, candidate, fields);
    } else if (count == 3 && !candidate->fault) {
        candidate->fault = g_strdup(fields[2]);
        candidate->crashed = strcmp(fields[0], "crash") == 0;
    } else if (count == 2) {
        candidate->verified = true;
    }
    return true;
}

static bool read_file(gs_study *study, const char *path, bool same_device, GError **error)
{
    FILE *const file = fopen(path, "re");
    if (!file)
        return gs_fail(error, GS_FAULT_INPUT, "%s", g_strerror(errno));
    char line[LINE_BYTES];
    bool good = !fgets(line, sizeof line, file) || strcmp(line, HEADING) == 0 ||
                gs_fail(error, GS_FAULT_INPUT, "it has another format than this gemmsmith's; use --restart");
    while (good && fgets(line, sizeof line, file)) {
        if (g_str_has_suffix(line, END)) {
            line[strlen(line) - strlen(END)] = '\0';
            good = read_line(study, line, same_device, error);
        }
    }
    fclose(file);
    return good;
}

bool gs_journal_read(gs_study *study, bool same_device, GError **error)
{
    g_autoptr(GPtrArray) paths = list_files(study->tuning);
    for (guint i = 0; i < paths->len; i++) {
        if (!read_file(study, paths->pdata[i], same_device, error)) {
            g_prefix_error(error, "%s: ", (const char *)paths->pdata[i]);
            return false;
        }
    }
    return true;
}

static G_GNUC_PRINTF(2, 3) void write_line(gs_journal *journal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (vfprintf(journal->file, format, arguments) < 0 || fflush(journal->file) != 0)
        journal->failure = errno;
    va_end(arguments);
}

gs_journal *gs_journal_open(const gs_tuning *tuning, GError **error)
{
    g_autofree char *suffix = tuning->ranks > 1 ? g_strdup_printf(".progress.%d", tuning->rank) : NULL;
    g_autofree char *path = gs_search_path(tuning, suffix ? suffix : ".progress");
    FILE *const file = fopen(path, "ae");
    if (!file) {
        gs_fail(error, GS_FAULT_INPUT, "cannot write %s: %s", path, g_strerror(errno));
        return NULL;
    }
    gs_journal *const journal = g_new(gs_journal, 1);
    *journal = (gs_journal){.path = g_steal_pointer(&path), .file = file};
    fseek(file, 0, SEEK_END);
    write_line(journal, "%s", ftell(file) == 0 ? HEADING : "\n");
    return journal;
}

void gs_journal_close(gs_journal *journal)
{
    fclose(journal->file);
    g_free(journal->path);
    g_free(journal);
}

bool gs_journal_check(const gs_journal *journal, GError **error)
{
    return !journal->failure ||
           gs_fail(error, GS_FAULT_INPUT, "cannot write %s: %s", journal->path, g_strerror(journal->failure));
}

void gs_journal_device(gs_journal *journal, const gs_study *study)
{
    const gs_traits *const device = &study->set->tuned_on;
    write_line(journal, "software\t%s" END, study->software);
    write_line(journal, "device\t%u\t%.7g\t%.7g\t%u\t%s" END, device->units, device->gigahertz,
               device->gigabytes_per_second, device->cache_kilobytes, device->name);
}

void gs_journal_turn(gs_journal *journal, gs_case *item, gs_candidate *candidate, uint32_t split,
                     float microseconds, double seconds_spent)
{
    write_line(journal, "t\t%s\t%s\t%u\t%.5g\t%.2g" END, candidate->id, item->id, split, microseconds,
               seconds_spent);
    gs_case_add_turn(item, candidate, split, microseconds);
    item->spent += seconds_spent;
}

void gs_journal_settled(gs_journal *journal, const gs_case *item, gs_sample *sample, float microseconds)
{
    write_line(journal, "settled\t%s\t%s\t%u\t%.5g" END, sample->candidate->id, item->id, sample->split,
               microseconds);
    settle(sample, microseconds);
}

void gs_journal_checked(gs_journal *journal, const gs_case *item, gs_sample *sample)
{
    write_line(journal, "checked\t%s\t%s\t%u" END, sample->candidate->id, item->id, sample->split);
    sample->checked = true;
}

void gs_journal_vendor(gs_journal *journal, gs_case *item, float microseconds)
{
    write_line(journal, "vendor\t%s\t%.5g" END, item->id, microseconds);
    item->vendor_microseconds = microseconds;
}

void gs_journal_verified(gs_journal *journal, gs_candidate *candidate)
{
    write_line(journal, "verified\t%s" END, candidate->id);
    candidate->verified = true;
}

static char *write_reason(gs_journal *journal, const char *kind, const char *id, const char *reason)
{
    char *const plain = g_strdelimit(g_strndup(reason, LINE_BYTES / 2), "\t\r\n", ' ');
    write_line(journal, "%s\t%s\t%s" END, kind, id, plain);
    return plain;
}

void gs_journal_fault(gs_journal *journal, gs_candidate *candidate, const char *reason)
{
    candidate->fault = write_reason(journal, "fault", candidate->id, reason);
}

void gs_journal_crash(gs_journal *journal, const char *candidate_id, const char *reason)
{
    g_free(write_reason(journal, "crash", candidate_id, reason));
}
