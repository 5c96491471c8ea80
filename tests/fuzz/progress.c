/* The tuner's progress, read into a study whose candidates are k0, k1, ... and whose cases are c0, c1, ... */
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "clients/tune/journal.h"
#include "tests/fuzz/fuzz.h"

static gs_tuning tuning = {
    .vendor = "openblas", .types = 1U << GEMMSMITH_F32, .neighbours = 2, .max_kernels = 2, .ranks = 1};
static char *path;

static void remove_folder(void)
{
    for (int level = 0; level < 3 && g_remove(path) == 0; level++)
        *strrchr(path, '/') = '\0';
}

static void set_up(const char *input)
{
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, 64, 48, 512);
    shape.calls = 1;
    tuning.shapes = g_array_append_val(g_array_new(false, false, sizeof shape), shape);
    tuning.arch = gs_arch_find("portable");
    tuning.folder = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
    path = gs_search_path(&tuning, ".progress");
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert(gs_make_folder(folder, NULL) && symlink(input, path) == 0);
    atexit(remove_folder);
}

static gs_study *new_study(void)
{
    gs_kernel_set *const set = gs_kernel_set_new(tuning.arch);
    gs_kernel_set_add_generic(set, tuning.types, NULL);
    gs_study *const study = gs_study_new(&tuning, set);
    const gs_contest *const contest = &study->contests[GEMMSMITH_F32];
    g_hash_table_remove_all(study->cases_by_id);
    for (guint i = 0; i < contest->cases->len; i++) {
        gs_case *const item = contest->cases->pdata[i];
        g_snprintf(item->id, GS_ID_SIZE, "c%u", i);
        g_hash_table_insert(study->cases_by_id, item->id, item);
    }
    for (guint i = 0; i < contest->candidates->len; i++) {
        gs_candidate *const candidate = contest->candidates->pdata[i];
        candidate->loaded = &candidate->build->kernel;
        g_snprintf(candidate->id, GS_ID_SIZE, "k%u", i);
        g_hash_table_insert(study->candidates_by_id, candidate->id, candidate);
    }
    return study;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t bytes)
{
    const char *const input = fuzz_file(data, bytes);
    if (!path)
        set_up(input);
    g_autoptr(gs_study) study = new_study();
    GError *error = NULL;
    if (fuzz_outcome(gs_journal_read(study, bytes % 4 == 0, &error), &error))
        gs_contest_fit(&study->contests[GEMMSMITH_F32], 3);
    return 0;
}
