#include "tests/clients/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

static char *scratch_folder;

bool contains(const char *text, const char *part)
{
    if (text && strstr(text, part))
        return true;
    g_autofree char *shown = g_strescape(text ? text : "(null)", NULL);
    printf("# no '%s' in: %s\n", part, shown);
    return false;
}

static void remove_scratch(void)
{
    g_autoptr(GDir) folder = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        remove(scratch_path(name));
    remove(scratch_folder);
}

const char *scratch_path(const char *name)
{
    if (!scratch_folder) {
        scratch_folder = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
        atexit(remove_scratch);
    }
    g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
    return g_intern_string(path);
}

const char *scratch_file(const char *name, const char *bytes, gssize length)
{
    CU_ASSERT(g_file_set_contents(scratch_path(name), bytes, length, NULL));
    return scratch_path(name);
}

char *file_text(const char *path)
{
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

tool_run run_program(const char *program, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *tool = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", tool, words, NULL);
    tool_run run = {0};
    CU_ASSERT(g_spawn_command_line_sync(line, &run.out, &run.err, &run.status, NULL));
    run.status = WIFEXITED(run.status) ? WEXITSTATUS(run.status) : -1;
    return run;
}

void tool_run_clear(tool_run *run)
{
    g_free(run->out);
    g_free(run->err);
}

const char *tool_beside_wrong_blas(void)
{
    const char *const copies[][2] = {{TOOL_PATH, "gemmsmith"},
                                     {g_getenv("WRONG_BLAS"), "libgemmsmith_blas.so.0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        g_autoptr(GMappedFile) file = g_mapped_file_new(copies[i][0], false, NULL);
        chmod(scratch_file(copies[i][1], g_mapped_file_get_contents(file),
                           (gssize)g_mapped_file_get_length(file)),
              0700);
    }
    return scratch_path("gemmsmith");
}
