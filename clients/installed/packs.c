#include <dlfcn.h>
#include <glib.h>

#include "clients/commands.h"
#include "library/catalog.h"

typedef const gs_builtin_pack *pack_finder(size_t index);
static pack_finder *library_pack;

__attribute__((constructor)) static void open_library(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *path = g_build_filename(folder, "..", GS_LIBDIR, "libgemmsmith.so." GS_VERSION, NULL);
    void *const library = dlopen(path, RTLD_LAZY);
    library_pack = library ? (pack_finder *)dlsym(library, "gemmsmith_internal_pack") : NULL;
    if (!library_pack) {
        g_printerr("gemmsmith: cannot load its kernels; install gemmsmith again: %s\n", dlerror());
        exit(GS_EXIT_FAILED);
    }
}

const gs_builtin_pack *gemmsmith_internal_pack(size_t index)
{
    return library_pack(index);
}
