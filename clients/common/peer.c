/* Other libraries, and our drop-ins for them, as contenders. */
#include "clients/common/peer.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <string.h>

typedef struct interface {
    const char *name, *symbol, *device;
    gs_peer *(*start)(gs_peer_files files, const gs_target *target, int *status);
} interface;

static const interface interfaces[] = {
    {"cublas", "cublasGemmEx", "cuda", gs_peer_cublas},
    {"rocblas", "rocblas_gemm_strided_batched_ex", "hip", gs_peer_rocblas},
    {"blas", "sgemm_", "cpu", gs_peer_blas},
    {"blas", "dgemm_", "cpu", gs_peer_blas},
};

static const struct {
    const char *name;
    const char *files[6];
} known_peers[] = {
    {"openblas", {"libopenblas.so.0"}},
    {"blis", {"libblis.so.4", "libblis.so"}},
    {"mkl", {"libmkl_rt.so", "libmkl_rt.so.3", "libmkl_rt.so.2"}},
    {"cublas", {"libcublas.so.13", "libcublas.so.12", "libcublas.so", "/usr/local/cuda/lib64/libcublas.so"}},
    {"rocblas",
     {"librocblas.so", "librocblas.so.5", "librocblas.so.4", "librocblas.so.0",
      "/opt/rocm/lib/librocblas.so"}},
};

static const char *refusal_of(const gs_contender *self, const gemmsmith_problem *p)
{
    const gs_peer *const peer = self->state;
    return (p->m | p->n | p->k | p->batch | p->a.ld | p->b.ld | p->c.ld | p->d.ld) > INT_MAX
               ? "it takes only 32-bit sizes"
               : peer->refusal(peer, p);
}

static bool run_peer(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                     GError **error)
{
    gs_peer *const peer = self->state;
    const char *const refusal = refusal_of(self, problem);
    if (refusal)
        return gs_fail(error, GS_FAULT_UNSUPPORTED, "%s", refusal);
    const uint64_t declined = peer->declined ? peer->declined() : 0;
    const int status = peer->call(peer, problem, repeats);
    if (peer->declined && peer->declined() != declined)
        return gs_fail(error, GS_FAULT_UNSUPPORTED, "the drop-in did not serve the call itself");
    return !status || gs_fail(error, peer->declined ? GS_FAULT_CHECK : GS_FAULT_UNSUPPORTED,
                              "the library returned status %d", status);
}

/* BLIS runs ten times slower on a CPU that it does not know, and a race must not hide that. */
static char *describe_blis(void *library)
{
    void (*const start)(void) = dlsym(library, "bli_init");
    const char *(*const version)(void) = dlsym(library, "bli_info_get_version_str");
    int (*const arch)(void) = dlsym(library, "bli_arch_query_id");
    const char *(*const arch_name)(int) = dlsym(library, "bli_arch_string");
    if (!start || !version || !arch || !arch_name)
        return NULL;
    start();
    const char *const kernels = arch_name(arch());
    return g_strdup_printf("BLIS %s %s%s", version(), kernels,
                           strcmp(kernels, "generic") == 0 ? " (slow: set BLIS_ARCH_TYPE for a fair race)"
                                                           : "");
}

/* Its own account of its version, or else its file, whose name usually holds the version. */
static char *describe_library(void *library)
{
    const char *(*const openblas_config)(void) = dlsym(library, "openblas_get_config");
    void (*const mkl_version)(char *text, int size) = dlsym(library, "MKL_Get_Version_String");
    char text[200] = "";
    if (mkl_version)
        mkl_version(text, sizeof text - 1);
    char *const own = openblas_config ? g_strdup(openblas_config())
                      : *text         ? g_strchomp(g_strdup(text))
                                      : describe_blis(library);
    if (own)
        return own;
    const struct link_map *map = NULL;
    dlinfo(library, RTLD_DI_LINKMAP, &map);
    g_autofree char *file = realpath(map->l_name, NULL);
    return g_path_get_basename(file ? file : map->l_name);
}

static void *open_peer(const char *name, GError **error)
{
    /* These override what OpenBLAS finds out itself, and a slowed peer would flatter us. */
    g_unsetenv("OPENBLAS_CORETYPE");
    g_unsetenv("OPENBLAS_L2_SIZE");
    /* Idle workers spin for 1 or 2 ms, which bridges the calls of a turn, and then leave the cores to others.
     */
    g_setenv("KMP_BLOCKTIME", "1", false);
    g_setenv("OPENBLAS_THREAD_TIMEOUT", "22", false);
    for (size_t i = 0; i < GS_COUNT(known_peers); i++) {
        if (g_ascii_strcasecmp(name, known_peers[i].name) != 0)
            continue;
        void *library = NULL;
        for (const char *const *file = known_peers[i].files; *file && !library; file++)
            library = dlopen(*file, RTLD_NOW | RTLD_LOCAL);
        if (!library)
            gs_fail(error, GS_FAULT_INPUT,
                    "%s was not found: give its path, or add its folder to LD_LIBRARY_PATH",
                    known_peers[i].files[0]);
        return library;
    }
    g_autofree char *path =
        g_file_test(name, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(name, NULL) : g_strdup(name);
    void *const library = *name ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!library)
        gs_fail(error, GS_FAULT_INPUT,
                "'%s' is none of openblas, blis, mkl, cublas and rocblas, nor a library: %s", name,
                *name ? dlerror() : "it is empty");
    return library;
}

/* "blis" for /opt/lib/libblis.so.4. */
static const char *short_name(const char *name)
{
    g_autofree char *file = g_path_get_basename(name);
    file[strcspn(file, ".")] = '\0';
    g_autofree char *lower = g_ascii_strdown(file + (g_str_has_prefix(file, "lib") ? strlen("lib") : 0), -1);
    return g_intern_string(lower);
}

static const interface *interface_of(void *library)
{
    for (size_t i = 0; i < GS_COUNT(interfaces); i++)
        if (dlsym(library, interfaces[i].symbol))
            return &interfaces[i];
    return NULL;
}

static bool start(gs_contender *contender, const gs_target *target, const char *name, gs_peer_files files,
                  GError **error)
{
    const interface *const kind = interface_of(files.gemm);
    if (!kind)
        return gs_fail(error, GS_FAULT_INPUT, "%s has neither sgemm_ nor the GEMM of cuBLAS or rocBLAS",
                       name);
    if (!g_str_has_prefix(target->simulated ? "hip" : target->name, kind->device))
        return gs_fail(error, GS_FAULT_INPUT, "%s runs on %s, but the device is %s: see --device", name,
                       kind->device, target->name);
    int status;
    gs_peer *const peer = kind->start(files, target, &status);
    if (!peer)
        return gs_fail(error, GS_FAULT_CHECK, "%s did not start: status %d", name, status);
    /* A drop-in finds this in the library that it depends on. */
    peer->declined = dlsym(files.gemm, "gemmsmith_private_declined");
    g_autofree char *origin = describe_library(files.gemm);
    *contender = (gs_contender){.name = short_name(name),
                                .origin = g_intern_string(origin),
                                .run = run_peer,
                                .refusal = refusal_of,
                                .state = peer};
    return true;
}

bool gs_contender_peer(gs_contender *contender, const gs_target *target, const char *name, GError **error)
{
    void *const library = open_peer(name, error);
    return library && start(contender, target, name, (gs_peer_files){library, library}, error);
}

bool gs_through_parse(const char *word, const char **dropin, GError **error)
{
    *dropin = NULL;
    for (size_t i = 0; word && i < GS_COUNT(interfaces); i++)
        if (g_ascii_strcasecmp(word, interfaces[i].name) == 0)
            *dropin = interfaces[i].name;
    return *dropin || !word || g_ascii_strcasecmp(word, "api") == 0 ||
           gs_fail(error, GS_FAULT_INPUT, "--through is api, blas, cublas or rocblas, not '%s'", word);
}

/* From the tool in an installation, in a build folder, or beside it; else from the loader's path. */
static char *dropin_path(const char *dropin)
{
    g_autofree char *file = g_strdup_printf("libgemmsmith_%s.so.0", dropin);
    g_autofree char *built = g_strconcat("../library/", dropin, NULL);
    const char *const folders[] = {"../" GS_LIBDIR, built, "."};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = g_path_get_dirname(program ? program : ".");
    for (size_t i = 0; i < GS_COUNT(folders); i++) {
        g_autofree char *path = g_build_filename(home, folders[i], file, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return g_steal_pointer(&file);
}

bool gs_contender_dropin(gs_contender *contender, const gs_target *target, const char *dropin, GError **error)
{
    g_autofree char *path = dropin_path(dropin);
    gs_peer_files files = {.gemm = dlopen(path, RTLD_NOW | RTLD_LOCAL)};
    if (!files.gemm)
        return gs_fail(error, GS_FAULT_INPUT, "cannot load the drop-in: %s", dlerror());
    if (!dlsym(files.gemm, "gemmsmith_private_declined"))
        return gs_fail(error, GS_FAULT_INPUT, "%s is of another version of gemmsmith", path);
    files.handles = strcmp(dropin, "cublas") == 0 ? open_peer(dropin, error) : files.gemm;
    return files.handles && start(contender, target, path, files, error);
}

void gs_contender_clear(gs_contender *contender)
{
    g_autofree gs_peer *peer = g_steal_pointer(&contender->state);
    if (peer && peer->stop)
        peer->stop(peer);
}
