#include "library/catalog.h"

#include <dlfcn.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include "kernels/cpu_kernel.h"
#include "library/status.h"

enum { MAX_TILE = 1 << 20, MAX_CLUSTER = 16 };

uint32_t gs_pack_checksum(const void *tables, size_t bytes)
{
    uint64_t sum = bytes;
    for (size_t at = 0; at + sizeof(uint64_t) <= bytes; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)tables + at, sizeof word);
        sum = (sum ^ word) * GS_HASH_MULTIPLIER;
        sum ^= sum >> 32;
    }
    return (uint32_t)sum;
}

int gs_entry_compare(const void *left, const void *right)
{
    const gs_entry *const a = left, *const b = right;
    const int64_t keys[][2] = {{a->type, b->type}, {a->layout, b->layout}, {a->m, b->m},
                               {a->n, b->n},       {a->k, b->k},           {a->batch, b->batch}};
    for (size_t i = 0; i < GS_COUNT(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static bool is_within(uint32_t value, uint32_t most)
{
    return value >= 1 && value <= most;
}

static bool is_positive(float value)
{
    return value > 0 && isfinite(value);
}

/* Each gives the name of a field that the library could not work with, or null. */
static const char *bad_host_field(const gs_kernel *kernel)
{
    const uint32_t *const detail = kernel->detail;
    const uint32_t word_depth = detail[GS_DETAIL_WORD_DEPTH], nest = detail[GS_DETAIL_NEST];
    if (nest > GS_NEST_SWEEP || !is_within(word_depth, MAX_TILE) ||
        !is_within(detail[GS_DETAIL_WIDEST], MAX_TILE) || (nest == GS_NEST_STREAMING && kernel->tile_m < 2))
        return "loop nest";
    const uint32_t rows = detail[GS_DETAIL_LANES] / (nest == GS_NEST_DOT ? word_depth : 1);
    return is_within(detail[GS_DETAIL_PAIRS] ? rows / 2 : rows, MAX_TILE) ? NULL : "vector width";
}

static const char *bad_gpu_field(const gs_kernel *kernel, uint64_t pack_bytes)
{
    if (kernel->code_offset > pack_bytes || kernel->code_bytes > pack_bytes - kernel->code_offset ||
        kernel->object_bytes > GS_MAX_OBJECT_BYTES)
        return "code range";
    return NULL;
}

static const char *bad_field(const gs_kernel *kernel, uint64_t pack_bytes)
{
    if (!memchr(kernel->name, 0, sizeof kernel->name))
        return "name";
    if (kernel->driver > GS_DRIVER_HOST || kernel->type >= GS_INPUT_TYPE_COUNT ||
        kernel->layout > GS_LAYOUT_ANY)
        return "driver, type or layout";
    for (size_t i = 0; i < GS_COST_COUNT; i++)
        if (kernel->cost[i] != 0 && !is_positive(kernel->cost[i]))
            return "cost";
    if (!is_within(kernel->tile_m, MAX_TILE) || !is_within(kernel->tile_n, MAX_TILE) ||
        !is_within(kernel->tile_k, MAX_TILE) || !is_within(kernel->tile_batch, MAX_TILE))
        return "tile";
    if (!kernel->vector_a || !kernel->vector_b || !kernel->vector_d)
        return "vector width";
    if (!is_within(kernel->cluster_m, MAX_CLUSTER) || !is_within(kernel->cluster_n, MAX_CLUSTER))
        return "cluster";
    if (!is_within(kernel->threads, 1024) || !is_within(kernel->resident, 1024))
        return "thread or workgroup count";
    return kernel->driver == GS_DRIVER_HOST ? bad_host_field(kernel) : bad_gpu_field(kernel, pack_bytes);
}

static bool is_for_host(const gs_catalog *catalog)
{
    return catalog->header->kernel_count > 0 && catalog->kernels[0].driver == GS_DRIVER_HOST;
}

static gemmsmith_status check_tables(const gs_catalog *catalog, const char *origin)
{
    const gs_pack_header *const header = catalog->header;
    for (uint32_t i = 0; i < header->kernel_count; i++) {
        const char *field = bad_field(&catalog->kernels[i], header->bytes);
        if (!field && (catalog->kernels[i].driver == GS_DRIVER_HOST) != is_for_host(catalog))
            field = "driver";
        if (field)
            return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: kernel %u has a bad %s", origin, i, field);
    }
    for (uint32_t i = 0; i < header->entry_count; i++) {
        const gs_entry *const entry = &catalog->entries[i];
        if (entry->kernel >= header->kernel_count || entry->split == 0)
            return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: entry %u has a bad kernel or split", origin, i);
        if (i > 0 && gs_entry_compare(entry - 1, entry) > 0)
            return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: entry %u is out of order", origin, i);
    }
    return GEMMSMITH_SUCCESS;
}

void gs_catalog_index(gs_catalog *catalog)
{
    memset(catalog->spans, 0, sizeof catalog->spans);
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        gs_span *const span = &catalog->spans[catalog->kernels[i].type][catalog->kernels[i].layout];
        *span = (gs_span){span->end ? span->first : i, i + 1};
    }
    memset(catalog->entry_spans, 0, sizeof catalog->entry_spans);
    for (uint32_t i = 0; i < catalog->header->entry_count; i++) {
        gs_span *const span = &catalog->entry_spans[catalog->entries[i].type];
        *span = (gs_span){span->end ? span->first : i, i + 1};
    }
}

static size_t count_table_bytes(const gs_pack_header *header)
{
    const size_t networks = (size_t)__builtin_popcount(header->corrected_types);
    return header->kernel_count * (sizeof(gs_kernel) + (networks ? sizeof(gs_correction) : 0)) +
           header->entry_count * sizeof(gs_entry) + networks * sizeof(gs_network);
}

static gs_catalog find_tables(const gs_pack_header *header)
{
    gs_catalog catalog = {.header = header, .kernels = (const gs_kernel *)(header + 1)};
    catalog.entries = (const gs_entry *)(catalog.kernels + header->kernel_count);
    const gs_network *network = (const gs_network *)(catalog.entries + header->entry_count);
    for (int type = 0; type < GS_INPUT_TYPE_COUNT; type++)
        catalog.networks[type] = header->corrected_types >> type & 1 ? network++ : NULL;
    catalog.corrections = header->corrected_types ? (const gs_correction *)network : NULL;
    return catalog;
}

gemmsmith_status gs_catalog_open(gs_catalog *catalog, const void *pack, size_t bytes, const char *origin)
{
    const gs_pack_header *const header = pack;
    if (bytes < sizeof *header || memcmp(header->magic, GS_PACK_MAGIC, sizeof header->magic) != 0)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: not a kernel pack", origin);
    if (header->version != GS_PACK_VERSION)
        return gs_report(GEMMSMITH_NOT_SUPPORTED, "%s: the pack has format version %u; this library reads %d",
                         origin, header->version, GS_PACK_VERSION);
    if (header->bytes > bytes)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: the pack is cut short: %zu of %zu bytes", origin,
                         bytes, (size_t)header->bytes);
    const size_t table_bytes = count_table_bytes(header);
    if (sizeof *header + table_bytes > header->bytes || !memchr(header->arch, 0, sizeof header->arch) ||
        !memchr(header->tuned_on.name, 0, sizeof header->tuned_on.name))
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: the pack's header is damaged", origin);
    if (gs_pack_checksum(header + 1, table_bytes) != header->checksum)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: the pack is damaged: its checksum is wrong",
                         origin);

    gs_catalog opened = find_tables(header);
    const gemmsmith_status status = check_tables(&opened, origin);
    if (status == GEMMSMITH_SUCCESS) {
        gs_catalog_index(&opened);
        *catalog = opened;
    }
    return status;
}

/* Copies the file, because a mapping would fault if the file were later cut short. One that does not start
 * with `magic` is read no further. */
static gemmsmith_status read_open(int file, const char *path, const char *magic, void **data, size_t *bytes)
{
    struct stat facts;
    char start[sizeof GS_PACK_MAGIC];
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size > GS_MAX_PACK_BYTES)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: a pack is a plain file of at most 1 GiB", path);
    const bool is_other =
        pread(file, start, sizeof start, 0) == sizeof start && memcmp(start, magic, strlen(magic)) != 0;
    const size_t wanted = is_other ? 0 : (size_t)facts.st_size;
    if (!(*data = malloc(wanted + 1)))
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "%s: no memory for the pack", path);
    const ssize_t count = read(file, *data, wanted);
    if (count < 0)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: %s", path, strerror(errno));
    *bytes = (size_t)count;
    return GEMMSMITH_SUCCESS;
}

static gemmsmith_status read_file(const char *path, const char *magic, void **data, size_t *bytes)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s: %s", path, strerror(errno));
    const gemmsmith_status status = read_open(file, path, magic, data, bytes);
    close(file);
    return status;
}

/* The loader would end the process over a file that is cut short, and damaged code might. */
static gemmsmith_status check_library(const gs_kernel *kernel, const char *path)
{
    void *data = NULL;
    size_t bytes = 0;
    gemmsmith_status status = read_file(path, ELFMAG, &data, &bytes);
    if (status == GEMMSMITH_SUCCESS &&
        (bytes != kernel->code_bytes || gs_pack_checksum(data, bytes) != kernel->code_offset))
        status = gs_report(GEMMSMITH_INVALID_ARGUMENT,
                           "%s is damaged, or was not written together with its pack", path);
    free(data);
    return status;
}

static gemmsmith_status find_host_symbols(gs_catalog *catalog, const char *path)
{
    const char *const suffix = strrchr(path, '.');
    char library_path[PATH_MAX];
    /* Without a slash dlopen() would search the system's folders. */
    snprintf(library_path, sizeof library_path, "%s%.*s.so", strchr(path, '/') ? "" : "./",
             (int)(suffix ? (size_t)(suffix - path) : strlen(path)), path);
    gemmsmith_status status = check_library(catalog->kernels, library_path);
    if (status != GEMMSMITH_SUCCESS)
        return status;
    void *const library = dlopen(library_path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s", dlerror());
    const void **const symbols = calloc(catalog->header->kernel_count, sizeof *symbols);
    if (!symbols)
        status = gs_report(GEMMSMITH_OUT_OF_MEMORY, "%s: no memory for the pack", path);
    for (uint32_t i = 0; status == GEMMSMITH_SUCCESS && i < catalog->header->kernel_count; i++)
        if (!(symbols[i] = dlsym(library, catalog->kernels[i].name)))
            status = gs_report(GEMMSMITH_INVALID_ARGUMENT, "%s lacks the kernel %s", library_path,
                               catalog->kernels[i].name);
    if (status == GEMMSMITH_SUCCESS) {
        catalog->host_symbols = symbols;
    } else {
        free(symbols);
        dlclose(library);
    }
    return status;
}

gemmsmith_status gs_catalog_load(gs_catalog *catalog, const char *path)
{
    void *pack = NULL;
    size_t bytes = 0;
    gemmsmith_status status = read_file(path, GS_PACK_MAGIC, &pack, &bytes);
    gs_catalog loaded = {0};
    if (status == GEMMSMITH_SUCCESS)
        status = gs_catalog_open(&loaded, pack, bytes, path);
    if (status == GEMMSMITH_SUCCESS && is_for_host(&loaded))
        status = find_host_symbols(&loaded, path);
    if (status == GEMMSMITH_SUCCESS)
        *catalog = loaded;
    else
        free(pack);
    return status;
}

void gs_catalog_unload(const gs_catalog *catalog)
{
    free((void *)(uintptr_t)catalog->header);
    free((void *)(uintptr_t)catalog->host_symbols);
}

const gs_kernel *gs_pack_twin(const gs_pack_header *base, const gs_kernel *kernel)
{
    for (uint32_t i = 0; base && i < base->kernel_count; i++) {
        const gs_kernel *const other = (const gs_kernel *)(base + 1) + i;
        if (strcmp(other->name, kernel->name) == 0)
            return other;
    }
    return NULL;
}

static gemmsmith_status unpack(const gs_pack_header *pack, const gs_kernel *kernel, const void *dictionary,
                               size_t dictionary_bytes, void **object)
{
    /* The zero after it ends PTX, which the driver reads as a string. */
    char *const bytes = calloc((size_t)kernel->object_bytes + 1, 1);
    ZSTD_DCtx *const context = bytes ? ZSTD_createDCtx() : NULL;
    if (!context) {
        free(bytes);
        return gs_report(GEMMSMITH_OUT_OF_MEMORY, "no memory for the code of %s", kernel->name);
    }
    const size_t count = ZSTD_decompress_usingDict(context, bytes, kernel->object_bytes,
                                                   (const char *)pack + kernel->code_offset,
                                                   kernel->code_bytes, dictionary, dictionary_bytes);
    ZSTD_freeDCtx(context);
    if (count != kernel->object_bytes) {
        free(bytes);
        return gs_report(GEMMSMITH_INVALID_ARGUMENT, "the code of %s is damaged: %s", kernel->name,
                         ZSTD_isError(count) ? ZSTD_getErrorName(count) : "it is too short");
    }
    *object = bytes;
    return GEMMSMITH_SUCCESS;
}

gemmsmith_status gs_catalog_object(const gs_catalog *catalog, const gs_kernel *kernel, void **object)
{
    const gs_kernel *const twin = gs_pack_twin(catalog->base, kernel);
    void *dictionary = NULL;
    gemmsmith_status status = twin ? unpack(catalog->base, twin, NULL, 0, &dictionary) : GEMMSMITH_SUCCESS;
    if (status == GEMMSMITH_SUCCESS)
        status = unpack(catalog->header, kernel, dictionary, twin ? twin->object_bytes : 0, object);
    free(dictionary);
    return status;
}
