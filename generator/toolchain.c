#include "generator/toolchain.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "generator/embedded.h"
#include "toolchain_paths.h"

enum { QUOTED_OUTPUT_BYTES = 4000 };

/* A program and its options, which have no spaces of their own. */
typedef struct step {
    const char *program;
    char options[320];
} step;

/* Runs `program` with the space-separated `options` and then `paths`, and returns all that it printed. */
static char *run(const char *folder, const char *program, const char *options, const char *const *paths,
                 GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = g_strsplit(options, " ", -1);
    g_strv_builder_add(builder, program);
    for (char **word = words; *word; word++)
        g_strv_builder_add(builder, *word);
    for (; paths && *paths; paths++)
        g_strv_builder_add(builder, *paths);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autofree char *out = NULL, *err = NULL;
    int status;
    if (!g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &status, error))
        return NULL;
    if (status == 0)
        return g_strconcat(out, err, NULL);
    gs_fail(error, GS_FAULT_CHECK, "%s failed:\n%.*s", program, QUOTED_OUTPUT_BYTES, g_strchomp(err));
    return NULL;
}

static bool run_quietly(const char *folder, const char *program, const char *options,
                        const char *const *paths, GError **error)
{
    g_autofree char *output = run(folder, program, options, paths, error);
    return output != NULL;
}

/* What a program prints for some options, asked once; empty when it cannot run. */
static const char *answer_of(const char *program, const char *options)
{
    static GMutex mutex;
    static GHashTable *answers;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (!answers)
        answers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *question = g_strconcat(program, " ", options, NULL);
    char *answer = g_hash_table_lookup(answers, question);
    if (!answer) {
        answer = *program ? run(NULL, program, options, NULL, NULL) : NULL;
        answer = answer ? answer : g_strdup("");
        g_hash_table_insert(answers, g_steal_pointer(&question), answer);
    }
    return answer;
}

static const char *triple_of(const gs_arch *arch)
{
    if (arch->vendor == GS_VENDOR_CPU)
        return arch->generation == GS_CPU_NEON ? "aarch64-linux-gnu" : "x86_64-linux-gnu";
    return arch->vendor == GS_VENDOR_AMD ? "amdgcn-amd-amdhsa" : "nvptx64-nvidia-cuda";
}

bool gs_toolchain_check(const gs_arch *arch, GError **error)
{
    if (!*answer_of(GS_CLANG, "--version"))
        return gs_fail(error, GS_FAULT_INPUT, "compiling kernels needs %s, which is not on this host",
                       GS_CLANG);
    if (arch->vendor == GS_VENDOR_NVIDIA) {
        const char *const known = answer_of(GS_PTXAS, "--help");
        g_autofree char *quoted = g_strdup_printf("'%s'", arch->target);
        if (!*known)
            return gs_fail(error, GS_FAULT_INPUT, "%s needs ptxas, from the CUDA toolkit", arch->name);
        if (!strstr(known, quoted))
            return gs_fail(error, GS_FAULT_INPUT, "%s is unknown to %s", arch->name, GS_PTXAS);
    }
    if (arch->generation == GS_CPU_PORTABLE || arch->generation == GS_CPU_NEON)
        return true;
    g_autofree char *options =
        g_strdup_printf("--target=%s -nogpulib --print-supported-cpus", triple_of(arch));
    g_autofree char *line = g_strdup_printf("\t%s\n", arch->target);
    return strstr(answer_of(GS_CLANG, options), line) ||
           gs_fail(error, GS_FAULT_INPUT, "%s is unknown to %s", arch->name, GS_CLANG);
}

const char *gs_source_suffix(gs_language language)
{
    static const char *const suffixes[] = {[GS_LANGUAGE_C] = ".c",
                                           [GS_LANGUAGE_HIP] = ".hip",
                                           [GS_LANGUAGE_CUDA] = ".cu",
                                           [GS_LANGUAGE_ASSEMBLY] = ".s"};
    return suffixes[language];
}

const char *gs_object_suffix(const gs_arch *arch)
{
    if (arch->vendor == GS_VENDOR_NVIDIA)
        return gs_arch_is_ptx(arch) ? ".ptx" : ".cubin";
    return arch->vendor == GS_VENDOR_AMD ? ".co" : ".o";
}

/* The oldest PTX that has the target and the instructions we use, so that older toolkits serve. */
static int ptx_version(const gs_arch *arch)
{
    if (arch->generation == GS_BLACKWELL)
        return strcmp(arch->target, "sm_110") == 0 ? 90 : 87;
    return arch->generation == GS_HOPPER ? 86 : 78;
}

#define OPTIMIZE "-O3 -ffp-contract=off -fno-math-errno"

static G_GNUC_PRINTF(2, 3) step step_of(const char *program, const char *format, ...)
{
    step made = {.program = program};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(made.options, sizeof made.options, format, arguments);
    va_end(arguments);
    return made;
}

static step c_step(const gs_arch *arch)
{
    const char *const common = "-x c -std=gnu17 -c -fPIC -ffreestanding -fbuiltin -fno-addrsig "
                               "-fno-strict-aliasing " OPTIMIZE;
    if (arch->generation == GS_CPU_PORTABLE)
        return step_of(GS_CLANG, "%s", common);
    return step_of(GS_CLANG, "%s --target=%s -march=%s%s", common, triple_of(arch), arch->target,
                   arch->generation == GS_CPU_AVX512 ? " -mprefer-vector-width=512" : "");
}

/* Each step reads the output of the one before. An unused step has no program. */
static void list_steps(const gs_arch *arch, gs_language language, step steps[2])
{
    switch (language) {
    case GS_LANGUAGE_C: steps[0] = c_step(arch); break;
    case GS_LANGUAGE_HIP:
        steps[0] = step_of(GS_CLANG,
                           "-x hip --cuda-device-only --no-gpu-bundle-output -nogpuinc -nogpulib "
                           "-fno-gpu-flush-denormals-to-zero "
                           "-fuse-cuid=none -mcode-object-version=%d --offload-arch=%s " OPTIMIZE,
                           gs_arch_object_version(arch), arch->target);
        break;
    case GS_LANGUAGE_ASSEMBLY:
        steps[0] = step_of(GS_LLVM_MC, "-triple=%s -mcpu=%s --amdhsa-code-object-version=%d -filetype=obj",
                           triple_of(arch), arch->target, gs_arch_object_version(arch));
        steps[1] = step_of(GS_LLD, "-shared --no-undefined --threads=1");
        break;
    case GS_LANGUAGE_CUDA:
        steps[0] = step_of(GS_CLANG,
                           "-x cuda --cuda-device-only -nocudainc -nocudalib --cuda-path=/none -S "
                           "-fcuda-short-ptr --cuda-feature=+ptx%d --cuda-gpu-arch=%s " OPTIMIZE,
                           ptx_version(arch), arch->target);
        if (!gs_arch_is_ptx(arch))
            steps[1] = step_of(GS_PTXAS, "-O3 -arch=%s", arch->target);
        break;
    }
}

/* Adds the embedded headers that `text` names, directly or not, to the list. */
static GSList *included_by(const char *text, GSList *headers)
{
    for (const gs_embedded_file *file = gs_embedded_files; file->path; file++) {
        g_autofree char *quoted = g_strdup_printf("\"%s\"", file->path);
        void *const index = GINT_TO_POINTER((int)(file - gs_embedded_files));
        if (g_str_has_suffix(file->path, ".h") && !g_slist_find(headers, index) && strstr(text, quoted))
            headers = included_by(file->text, g_slist_prepend(headers, index));
    }
    return headers;
}

static bool write_text(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return gs_write_file(path, text, strlen(text), error);
}

bool gs_write_headers(const char *source, const char *folder, GError **error)
{
    g_autoptr(GSList) headers = included_by(source, NULL);
    for (const GSList *link = headers; link; link = link->next) {
        const gs_embedded_file *const file = &gs_embedded_files[GPOINTER_TO_INT(link->data)];
        if (!write_text(folder, file->path, file->text, error))
            return false;
    }
    return true;
}

static void digest(GChecksum *checksum, const char *text)
{
    g_checksum_update(checksum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static char *cache_key(const step steps[2], const char *source)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    for (int i = 0; i < 2 && steps[i].program; i++) {
        digest(checksum, answer_of(steps[i].program, "--version"));
        digest(checksum, steps[i].options);
    }
    digest(checksum, source);
    g_autoptr(GSList) headers = included_by(source, NULL);
    for (const GSList *link = headers; link; link = link->next)
        digest(checksum, gs_embedded_files[GPOINTER_TO_INT(link->data)].text);
    return g_strdup(g_checksum_get_string(checksum));
}

static char *cache_folder(void)
{
    const char *const chosen = g_getenv("GEMMSMITH_CACHE");
    if (chosen && *chosen)
        return g_canonicalize_filename(chosen, NULL);
    return g_build_filename(g_get_user_cache_dir(), "gemmsmith", NULL);
}

static void remove_flat_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

static bool move_file(const char *from, const char *to, GError **error)
{
    return g_rename(from, to) == 0 ||
           gs_fail(error, GS_FAULT_INPUT, "cannot write %s: %s", to, g_strerror(errno));
}

static bool compile_in(const char *folder, const step steps[2], gs_language language, const char *source,
                       const char *object, GError **error)
{
    g_autofree char *source_name = g_strconcat("kernel", gs_source_suffix(language), NULL);
    const char *const names[] = {source_name, "first", "second"};
    if (!write_text(folder, source_name, source, error) || !gs_write_headers(source, folder, error))
        return false;
    int done = 0;
    for (; done < 2 && steps[done].program; done++)
        if (!run_quietly(folder, steps[done].program, steps[done].options,
                         (const char *const[]){names[done], "-o", names[done + 1], NULL}, error))
            return false;
    g_autofree char *result = g_build_filename(folder, names[done], NULL);
    return move_file(result, object, error);
}

bool gs_compile_to(const gs_arch *arch, gs_language language, const char *source, const char *object,
                   GError **error)
{
    g_autofree char *folder = g_strconcat(object, ".XXXXXX", NULL);
    if (!g_mkdtemp(folder))
        return gs_fail(error, GS_FAULT_INPUT, "cannot write %s: %s", object, g_strerror(errno));
    step steps[2] = {0};
    list_steps(arch, language, steps);
    const bool built = compile_in(folder, steps, language, source, object, error);
    remove_flat_folder(folder);
    return built;
}

char *gs_compile(const gs_arch *arch, gs_language language, const char *source, GError **error)
{
    step steps[2] = {0};
    list_steps(arch, language, steps);
    g_autofree char *cache = cache_folder();
    g_autofree char *key = cache_key(steps, source);
    g_autofree char *object = g_strconcat(cache, "/", key, gs_object_suffix(arch), NULL);
    GStatBuf status;
    if (g_stat(object, &status) == 0 && status.st_size > 0)
        return g_steal_pointer(&object);
    if (g_mkdir_with_parents(cache, 0777) != 0 || g_access(cache, W_OK) != 0) {
        gs_fail(error, GS_FAULT_INPUT,
                "cannot write to the cache %s: %s; set GEMMSMITH_CACHE to another folder", cache,
                g_strerror(errno));
        return NULL;
    }
    return gs_compile_to(arch, language, source, object, error) ? g_steal_pointer(&object) : NULL;
}

static bool link_objects(const char *options, const GPtrArray *objects, const char *output, GError **error)
{
    g_autofree char *partial = g_strdup_printf("%s.%d", output, getpid());
    g_autofree const char **paths = g_new0(const char *, objects->len + 3);
    paths[0] = "-o";
    paths[1] = partial;
    for (guint i = 0; i < objects->len; i++)
        paths[i + 2] = objects->pdata[i];
    return run_quietly(NULL, GS_LLD, options, paths, error) && move_file(partial, output, error);
}

bool gs_link_shared(const GPtrArray *objects, const char *output, GError **error)
{
    return link_objects("-shared -Bsymbolic", objects, output, error);
}

bool gs_link_relocatable(const GPtrArray *objects, const char *output, GError **error)
{
    return link_objects("-r", objects, output, error);
}

bool gs_keep_one_symbol(const char *object, const char *symbol, GError **error)
{
    return run_quietly(NULL, GS_OBJCOPY, "--keep-global-symbol", (const char *const[]){symbol, object, NULL},
                       error);
}

char *gs_disassemble(GBytes *object, const char *symbol)
{
    g_autofree char *folder = g_dir_make_tmp("gemmsmith-XXXXXX", NULL);
    if (!folder)
        return NULL;
    g_autofree char *path = g_build_filename(folder, "kernel.co", NULL);
    g_autofree char *which = g_strconcat("--disassemble-symbols=", symbol, NULL);
    char *const text = gs_write_file(path, g_bytes_get_data(object, NULL), g_bytes_get_size(object), NULL)
                           ? run(NULL, GS_OBJDUMP, "-d", (const char *const[]){which, path, NULL}, NULL)
                           : NULL;
    remove_flat_folder(folder);
    return text;
}
