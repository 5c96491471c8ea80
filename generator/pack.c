#include "generator/pack.h"

#include <string.h>
#include <zstd.h>

#include "generator/toolchain.h"

enum { COMPRESSION_LEVEL = 12 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZSTD_CCtx, ZSTD_freeCCtx)

/* Sets the kernel's code_offset relative to the first frame. */
static void append_frame(GByteArray *frames, ZSTD_CCtx *context, GBytes *object, gs_kernel *kernel,
                         const gs_pack_header *base)
{
    const gs_kernel *const twin = gs_pack_twin(base, kernel);
    g_autofree void *dictionary = NULL;
    if (twin && gs_catalog_object(&(gs_catalog){.header = base}, twin, &dictionary) == GEMMSMITH_SUCCESS)
        ZSTD_CCtx_refPrefix(context, dictionary, twin->object_bytes);
    const size_t bytes = g_bytes_get_size(object);
    const size_t room = ZSTD_compressBound(bytes);
    g_autofree guint8 *frame = g_malloc(room);
    kernel->code_offset = frames->len;
    kernel->object_bytes = (uint32_t)bytes;
    kernel->code_bytes =
        (uint32_t)ZSTD_compress2(context, frame, room, g_bytes_get_data(object, NULL), bytes);
    g_byte_array_append(frames, frame, kernel->code_bytes);
}

/* Of several entries for one size, the first stays. */
static void sort_entries(GArray *entries)
{
    g_array_sort(entries, gs_entry_compare);
    gs_entry *const entry = (gs_entry *)entries->data;
    guint kept = 0;
    for (guint i = 0; i < entries->len; i++)
        if (kept == 0 || gs_entry_compare(&entry[kept - 1], &entry[i]) != 0)
            entry[kept++] = entry[i];
    g_array_set_size(entries, kept);
}

static void append_corrections(GByteArray *tables, const gs_kernel_set *set)
{
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++)
        if (set->corrected_types >> type & 1)
            g_byte_array_append(tables, (const guint8 *)&set->networks[type], sizeof(gs_network));
    for (guint i = 0; i < set->builds->len && set->corrected_types; i++)
        if (gs_kernel_set_at(set, i)->state == GS_BUILD_DONE)
            g_byte_array_append(tables, (const guint8 *)&gs_kernel_set_at(set, i)->correction,
                                sizeof(gs_correction));
}

static GBytes *join(const gs_kernel_set *set, GArray *kernels, const GArray *entries,
                    const GByteArray *frames)
{
    GByteArray *const pack = g_byte_array_new();
    g_byte_array_append(pack, (const guint8 *)entries->data, entries->len * (guint)sizeof(gs_entry));
    append_corrections(pack, set);
    const guint kernel_bytes = kernels->len * (guint)sizeof(gs_kernel),
                table_bytes = kernel_bytes + pack->len;
    gs_pack_header header = {
        .version = GS_PACK_VERSION,
        .bytes = sizeof header + table_bytes + frames->len,
        .kernel_count = kernels->len,
        .entry_count = entries->len,
        .tuned_on = set->tuned_on,
        .measured = set->measured,
        .modelled_types = (uint8_t)set->modelled_types,
        .borrowed_types = (uint8_t)set->borrowed_types,
        .corrected_types = (uint8_t)set->corrected_types,
    };
    memcpy(header.magic, GS_PACK_MAGIC, sizeof header.magic);
    g_strlcpy(header.arch, set->arch->name, sizeof header.arch);
    for (guint i = 0; i < kernels->len && frames->len > 0; i++)
        g_array_index(kernels, gs_kernel, i).code_offset += sizeof header + table_bytes;
    g_byte_array_prepend(pack, (const guint8 *)kernels->data, kernel_bytes);
    header.checksum = gs_pack_checksum(pack->data, table_bytes);
    g_byte_array_prepend(pack, (const guint8 *)&header, sizeof header);
    g_byte_array_append(pack, frames->data, frames->len);
    return g_byte_array_free_to_bytes(pack);
}

static int by_type_and_layout(const void *left, const void *right)
{
    const gs_variant *const a = &(*(gs_build *const *)left)->variant;
    const gs_variant *const b = &(*(gs_build *const *)right)->variant;
    return a->type != b->type ? (int)a->type - (int)b->type : (int)a->layout - (int)b->layout;
}

/* `library` is the shared object of a CPU's kernels, or null. */
static GBytes *make(const gs_kernel_set *set, GBytes *library, const gs_pack_header *base)
{
    const size_t library_bytes = library ? g_bytes_get_size(library) : 0;
    const uint32_t library_sum =
        library ? gs_pack_checksum(g_bytes_get_data(library, NULL), library_bytes) : 0;
    g_ptr_array_sort(set->builds, by_type_and_layout);
    g_autoptr(GArray) kernels = g_array_new(false, false, sizeof(gs_kernel));
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(gs_entry));
    g_autoptr(GByteArray) frames = g_byte_array_new();
    g_autoptr(ZSTD_CCtx) context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    for (guint i = 0; i < set->builds->len; i++) {
        const gs_build *const build = gs_kernel_set_at(set, i);
        if (build->state != GS_BUILD_DONE)
            continue;
        for (guint j = 0; j < build->entries->len; j++) {
            gs_entry entry = g_array_index(build->entries, gs_entry, j);
            entry.kernel = kernels->len;
            g_array_append_val(entries, entry);
        }
        gs_kernel kernel = build->kernel;
        if (set->arch->vendor != GS_VENDOR_CPU)
            append_frame(frames, context, build->object, &kernel, base);
        if (library) {
            kernel.code_offset = library_sum;
            kernel.code_bytes = (uint32_t)library_bytes;
        }
        g_array_append_val(kernels, kernel);
    }
    sort_entries(entries);
    return join(set, kernels, entries, frames);
}

GBytes *gs_pack_make(const gs_kernel_set *set)
{
    return make(set, NULL, NULL);
}

GBytes *gs_pack_make_against(const gs_kernel_set *set, const gs_pack_header *base)
{
    return make(set, NULL, base);
}

GPtrArray *gs_pack_objects(const gs_kernel_set *set)
{
    GPtrArray *const paths = g_ptr_array_new();
    for (guint i = 0; i < set->builds->len; i++)
        if (gs_kernel_set_at(set, i)->state == GS_BUILD_DONE)
            g_ptr_array_add(paths, gs_kernel_set_at(set, i)->object_path);
    return paths;
}

bool gs_pack_write(const gs_kernel_set *set, const char *folder, GError **error)
{
    g_autofree char *pack_path = g_strconcat(folder, "/", set->arch->name, ".pack", NULL);
    g_autofree char *code_path = g_strconcat(folder, "/", set->arch->name, ".so", NULL);
    g_autoptr(GPtrArray) objects = gs_pack_objects(set);
    g_autoptr(GBytes) library = NULL;
    if (set->arch->vendor == GS_VENDOR_CPU &&
        !(gs_link_shared(objects, code_path, error) &&
          (library = gs_read_file(code_path, GS_MAX_PACK_BYTES, error))))
        return false;
    g_autoptr(GBytes) pack = make(set, library, NULL);
    return gs_write_file(pack_path, g_bytes_get_data(pack, NULL), g_bytes_get_size(pack), error);
}
