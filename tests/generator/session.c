#include "tests/generator/session.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *folder;

static int remove_one(const char *path, const struct stat *status G_GNUC_UNUSED, int kind G_GNUC_UNUSED,
                      struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

void session_enter(void)
{
    if (folder)
        return;
    folder = g_dir_make_tmp("gemmsmith test XXXXXX", NULL);
    CU_ASSERT_FATAL(folder && chdir(folder) == 0);
    g_setenv("GEMMSMITH_CACHE", "cache", true);
    atexit(remove_folder);
}

void session_write(const char *path, const char *text)
{
    session_enter();
    CU_ASSERT_FATAL(g_file_set_contents(path, text, -1, NULL));
}

char *session_read(const char *path)
{
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

bool session_has(const char *text, const char *part)
{
    if (strstr(text, part))
        return true;
    fprintf(stderr, "expected \"%s\" in:\n%s\n", part, text);
    return false;
}

static char **command_of(const char *arguments)
{
    session_enter();
    g_autofree char *words = g_strconcat("tool ", arguments, NULL);
    char **const argv = g_strsplit(words, " ", -1);
    g_free(argv[0]);
    argv[0] = g_strdup(GS_TOOL);
    return argv;
}

bool session_run(const char *arguments, int status, const char *expected)
{
    g_auto(GStrv) argv = command_of(arguments);
    g_autofree char *out = NULL, *err = NULL;
    int ending;
    CU_ASSERT_FATAL(g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &ending, NULL));
    g_autofree char *printed = g_strconcat(out, err, NULL);
    if (WIFEXITED(ending) && WEXITSTATUS(ending) == status)
        return session_has(printed, expected);
    fprintf(stderr, "'%s' ended with %#x, not status %d:\n%s\n", arguments, ending, status, printed);
    return false;
}

GPid session_start(const char *arguments)
{
    g_auto(GStrv) argv = command_of(arguments);
    GPid child = 0;
    CU_ASSERT_FATAL(g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL,
                                  NULL, NULL, &child, NULL));
    return child;
}
