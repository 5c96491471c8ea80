#include "tests/library/packs.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "library/cuda/hopper.h"

static void store_code(test_pack *pack, const void *object)
{
    const size_t bytes = ZSTD_compress(pack->code, sizeof pack->code, object, pack->kernel.object_bytes, 1);
    g_assert(!ZSTD_isError(bytes));
    pack->kernel.code_offset = offsetof(test_pack, code);
    pack->kernel.code_bytes = (uint32_t)bytes;
    pack->header.bytes = pack->kernel.code_offset + bytes;
    pack_seal(pack);
}

test_pack *pack_new(const char *arch, uint32_t units)
{
    gs_catalog builtin;
    gs_solution generic;
    const gs_query query = gs_query_tight(GEMMSMITH_F32, GS_LAYOUT_NN, PACK_M, PACK_N, PACK_K, 1);
    g_autofree void *object = NULL;
    if (gs_catalog_builtin(&builtin, arch) || !gs_select_generic(&builtin, &query, &generic) ||
        gs_catalog_object(&builtin, generic.kernel, &object))
        return NULL;
    test_pack *const pack = g_new0(test_pack, 1);
    pack->header = *builtin.header;
    pack->header.kernel_count = pack->header.entry_count = 1;
    pack->header.measured = pack->header.corrected_types = 0;
    pack->header.tuned_on.units = units;
    pack->kernel = *generic.kernel;
    pack->kernel.flags &= ~(uint32_t)GS_KERNEL_GENERIC;
    g_strlcpy(pack->kernel.name, PACK_KERNEL, sizeof pack->kernel.name);
    pack->entry =
        (gs_entry){PACK_M, PACK_N, PACK_K, 1, GEMMSMITH_F32, GS_LAYOUT_NN, .split = 1, .microseconds = 1};
    store_code(pack, object);
    return pack;
}

void pack_make_repacking(test_pack *pack)
{
    pack->kernel.driver = GS_DRIVER_HOPPER;
    pack->kernel.layout = GS_LAYOUT_NN;
    pack->kernel.flags = GS_KERNEL_REPACKS;
    pack->kernel.detail[GS_HOPPER_BOX_LINES_A] = pack->kernel.detail[GS_HOPPER_BOX_LINES_B] = 8;
    pack_seal(pack);
}

void pack_edit_code(test_pack *pack, const char *from, const char *to)
{
    const gs_catalog catalog = {.header = &pack->header};
    const size_t length = strlen(from);
    g_autofree void *object = NULL;
    g_assert(gs_catalog_object(&catalog, &pack->kernel, &object) == GEMMSMITH_SUCCESS);
    void *const place = memmem(object, pack->kernel.object_bytes, from, length);
    g_assert(place);
    memcpy(place, (const void *)to, length);
    store_code(pack, object);
}

void pack_seal(test_pack *pack)
{
    pack->header.checksum = gs_pack_checksum(&pack->kernel, sizeof pack->kernel + sizeof pack->entry);
}

static char *folder, *path;

static void uninstall(void)
{
    g_remove(path);
    g_rmdir(folder);
}

void pack_install(const test_pack *pack, const char *arch, size_t bytes)
{
    if (!folder) {
        folder = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
        path = g_strdup_printf("%s/%s.pack", folder, arch);
        atexit(uninstall);
    }
    g_assert(g_file_set_contents(path, (const char *)pack, (gssize)bytes, NULL));
    g_setenv("GEMMSMITH_LOGIC", folder, true);
}
