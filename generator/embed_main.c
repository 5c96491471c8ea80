/* A build step: writes the definition of gs_embedded_files, and its dependencies for the build system. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "generator/support.h"

static bool embed(const char *path, const char *name, GString *source, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return false;
    g_autofree char *escaped = g_strescape(text, NULL);
    g_string_append_printf(source, "    {\"%s\", \"%s\"},\n", name, escaped);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        g_printerr("Usage: %s KERNELS-FOLDER OUTPUT DEPFILE\n", argv[0]);
        return EXIT_FAILURE;
    }
    g_autoptr(GString) source =
        g_string_new("#include \"generator/embedded.h\"\n\nconst gs_embedded_file gs_embedded_files[] = {\n");
    g_autoptr(GString) dependencies = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_string_printf(dependencies, "%s:", argv[2]);

    /* A folder changes when a file is added to it. */
    g_autofree char *pattern = g_strconcat(argv[1], "/{,*/,*.h,*.yaml,*/*.yaml}", NULL);
    glob_t found = {0};
    glob(pattern, GLOB_BRACE, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && !error; i++) {
        const char *const path = found.gl_pathv[i];
        gs_append_dependency(dependencies, path);
        if (!g_str_has_suffix(path, "/"))
            embed(path, path + strlen(argv[1]) + 1, source, &error);
    }
    globfree(&found);
    g_string_append(source, "    {0, 0},\n};\n");
    if (!error && gs_write_file(argv[3], dependencies->str, dependencies->len, &error) &&
        gs_write_file(argv[2], source->str, source->len, &error))
        return EXIT_SUCCESS;
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
}
