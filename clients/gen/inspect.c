/* gemmsmith inspect: lists and checks a code object, a pack or the built-in packs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/gen/support.h"
#include "generator/amdgpu/loop_counts.h"
#include "generator/toolchain.h"

typedef struct inspection {
    char *file, *arch_name, *folder;
    const gs_arch *arch; /* null for any */
    size_t faults;
} inspection;

static void note_fault(inspection *job, const char *kernel, const gs_rejection *rejection)
{
    printf("FAULT %s: %s: %s\n", kernel, rejection->rule, rejection->detail);
    job->faults++;
}

static void print_usage_header(gs_vendor vendor)
{
    printf("  %9s %7s %7s %7s", "registers", "LDS", "scratch", "code");
    if (vendor == GS_VENDOR_AMD)
        printf(" %5s %5s %5s %5s %8s %4s", "waves", "math", "other", "floor", "overhead", "dual");
    printf("  kernel\n");
}

static void print_main_loop(GBytes *object, const char *name)
{
    g_autofree char *text = gs_disassemble(object, name);
    gs_loop_counts loop;
    if (text && gs_count_main_loop(text, &loop))
        printf(" %5d %5d %5d %8.4f %3d%%", loop.math, loop.other, loop.floor, gs_loop_overhead(&loop),
               100 * loop.dual / loop.math);
    else
        printf(" %5s %5s %5s %8s %4s", "-", "-", "-", "-", "-");
}

/* `arch` is null for a processor that has no row. */
static void print_usage(GBytes *object, gs_vendor vendor, const gs_arch *arch, const gs_kernel *kernel,
                        const gs_usage *usage)
{
    printf("  %9u %7u %7u %7u", usage->registers, kernel->lds_bytes, usage->scratch_bytes, usage->code_bytes);
    if (vendor == GS_VENDOR_AMD) {
        if (arch && usage->wave == arch->wave)
            printf(" %5u", gs_resident_workgroups(arch, kernel, usage) *
                               (uint32_t)gs_ceil_div(kernel->threads, arch->wave));
        else
            printf(" %5s", "-");
        print_main_loop(object, usage->name);
    }
    printf("  %s\n", usage->name);
}

static bool inspect_object(inspection *job, GBytes *bytes, GError **error)
{
    g_auto(gs_object) object = {0};
    if (!gs_object_read(&object, bytes, error))
        return false;
    if (job->arch && !gs_object_is_for(&object, job->arch))
        return gs_fail(error, GS_FAULT_CHECK, "it is for %s, not %s", object.target, job->arch->name);
    if (object.kernels->len == 0)
        return gs_fail(error, GS_FAULT_CHECK, "it has no kernels");
    printf("%s: for %s", job->file, object.target);
    if (object.version)
        printf(", code object version %d", object.version);
    putchar('\n');
    print_usage_header(object.vendor);
    for (guint i = 0; i < object.kernels->len; i++) {
        const gs_usage *const usage = &g_array_index(object.kernels, gs_usage, i);
        gs_rejection rejection;
        const gs_kernel launch = {.threads = usage->max_threads, .lds_bytes = usage->lds_bytes};
        print_usage(bytes, object.vendor, gs_arch_find(object.target), &launch, usage);
        if (!gs_usage_check(usage, object.vendor, &rejection))
            note_fault(job, usage->name, &rejection);
    }
    return true;
}

static bool extract(const inspection *job, const gs_arch *arch, const gs_kernel *kernel, GBytes *object,
                    GError **error)
{
    g_autofree char *name = g_strcanon(g_strdup(kernel->name), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    g_autofree char *path = g_strconcat(job->folder, "/", name, gs_object_suffix(arch), NULL);
    return gs_make_folder(job->folder, error) &&
           gs_write_file(path, g_bytes_get_data(object, NULL), g_bytes_get_size(object), error);
}

static bool inspect_gpu_kernel(inspection *job, const gs_catalog *catalog, const gs_arch *arch, size_t index,
                               GError **error)
{
    gs_kernel kernel = catalog->kernels[index];
    gs_usage usage;
    gs_rejection rejection;
    void *data;
    if (gs_catalog_object(catalog, &catalog->kernels[index], &data) != GEMMSMITH_SUCCESS) {
        gs_reject(&rejection, "format", "%s", gemmsmith_last_error());
        note_fault(job, kernel.name, &rejection);
        return true;
    }
    g_autoptr(GBytes) object = g_bytes_new_with_free_func(data, kernel.object_bytes, free, data);
    if (!gs_object_check(object, arch, &kernel, &usage, &rejection))
        note_fault(job, kernel.name, &rejection);
    else if (job->file || job->arch)
        print_usage(object, arch->vendor, arch, &kernel, &usage);
    return !job->folder || extract(job, arch, &kernel, object, error);
}

static bool inspect_catalog(inspection *job, const gs_catalog *catalog, GError **error)
{
    const gs_pack_header *const header = catalog->header;
    const gs_arch *const arch = gs_arch_find(header->arch);
    if (!arch || (job->arch && arch != job->arch))
        return gs_fail(error, GS_FAULT_CHECK, "it is for %s, %s%s", header->arch,
                       arch ? "not " : "which this gemmsmith does not know", arch ? job->arch->name : "");
    if (job->folder && arch->vendor == GS_VENDOR_CPU)
        return gs_fail(error, GS_FAULT_INPUT, "a CPU's pack holds no code objects to extract");
    const bool listed = job->file || job->arch;
    printf("%-14s %4u kernels %6u tuned sizes %6.0f kB  %s %s\n", header->arch, header->kernel_count,
           header->entry_count, (double)header->bytes / 1000,
           header->measured ? "measured on" : "modelled for", header->tuned_on.name);
    if (listed && arch->vendor != GS_VENDOR_CPU)
        print_usage_header(arch->vendor);
    for (uint32_t i = 0; i < header->kernel_count; i++) {
        if (arch->vendor != GS_VENDOR_CPU && !inspect_gpu_kernel(job, catalog, arch, i, error))
            return false;
        if (arch->vendor == GS_VENDOR_CPU && listed)
            printf("  %s\n", catalog->kernels[i].name);
    }
    return true;
}

static bool open_catalog(gs_catalog *catalog, const void *pack, size_t bytes, const char *origin,
                         GError **error)
{
    return gs_catalog_open(catalog, pack, bytes, origin) == GEMMSMITH_SUCCESS ||
           gs_fail(error, GS_FAULT_CHECK, "%s", gemmsmith_last_error());
}

/* A pack can be large, and a false one shows in its first page. */
static GBytes *map_pack(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, false, NULL) : NULL;
    return file && g_mapped_file_get_length(file) <= GS_MAX_PACK_BYTES
               ? g_mapped_file_get_bytes(file)
               : gs_read_file(path, GS_MAX_PACK_BYTES, error);
}

static bool inspect_file(inspection *job, GError **error)
{
    const bool is_named_pack = g_str_has_suffix(job->file, ".pack");
    g_autoptr(GBytes) bytes =
        is_named_pack ? map_pack(job->file, error) : gs_read_file(job->file, GS_MAX_OBJECT_BYTES, error);
    if (!bytes)
        return false;
    const char *const data = g_bytes_get_data(bytes, NULL);
    const bool is_pack = is_named_pack || g_str_has_prefix(data, GS_PACK_MAGIC);
    gs_catalog catalog;
    if (is_pack && !open_catalog(&catalog, data, g_bytes_get_size(bytes), job->file, error))
        return false;
    if (is_pack ? inspect_catalog(job, &catalog, error) : inspect_object(job, bytes, error))
        return true;
    g_prefix_error(error, "%s: ", job->file);
    return false;
}

static bool inspect_named(inspection *job, const char *arch, GError **error)
{
    gs_catalog catalog;
    return gs_catalog_builtin(&catalog, arch) == GEMMSMITH_SUCCESS
               ? inspect_catalog(job, &catalog, error)
               : gs_fail(error, GS_FAULT_INPUT, "%s", gemmsmith_last_error());
}

static bool inspect_builtin(inspection *job, GError **error)
{
    if (job->arch)
        return inspect_named(job, job->arch->name, error);
    if (job->folder)
        return gs_fail(error, GS_FAULT_INPUT, "--extract needs --arch, or a pack as FILE");
    const gs_builtin_pack *pack;
    for (size_t i = 0; (pack = gemmsmith_internal_pack(i)); i++)
        if (!inspect_named(job, ((const gs_pack_header *)pack->start)->arch, error))
            return false;
    return true;
}

gs_exit gs_inspect_command(int argc, char **argv)
{
    inspection job = {0};
    const GOptionEntry entries[] = {
        {"arch", 0, 0, G_OPTION_ARG_STRING, &job.arch_name,
         "The built-in pack to list, or what FILE must be for", "ARCH"},
        {"extract", 0, 0, G_OPTION_ARG_FILENAME, &job.folder, "Write out the pack's code objects", "DIR"},
        {0},
    };
    g_autoptr(GError) error = NULL;
    if (gs_options_with_file(argc, argv,
                             "Lists and checks a code object or a pack; with no FILE, the built-in packs.",
                             entries, &job.file, &error) &&
        (!job.arch_name || (job.arch = gs_arch_option(job.arch_name, &error))) &&
        (job.file ? inspect_file : inspect_builtin)(&job, &error) && job.faults > 0)
        gs_fail(&error, GS_FAULT_CHECK, "%zu of the kernels failed a check", job.faults);
    g_free(job.file);
    g_free(job.arch_name);
    g_free(job.folder);
    return gs_tool_exit(argv[0], error);
}
