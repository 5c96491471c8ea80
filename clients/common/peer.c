/* Other libraries as contenders: any Fortran BLAS, cuBLAS and rocBLAS. */
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <string.h>

#include "clients/common/contender.h"
#include "clients/common/vendor.h"

/* What NVIDIA recommends for its largest devices. */
enum { CUBLAS_WORKSPACE_BYTES = 32 << 20 };

typedef void fortran_gemm(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k,
                          const void *alpha, const void *a, const int *lda, const void *b, const int *ldb,
                          const void *beta, void *c, const int *ldc, size_t a_length, size_t b_length);

typedef struct peer {
    fortran_gemm *fortran[GS_TYPE_COUNT];
    void *handle;
    gs_cublas_gemm *cublas;
    gs_cublas_gemm_strided *cublas_strided;
    gs_rocblas_gemm_strided *rocblas;
} peer;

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

static bool fits_int(const gemmsmith_problem *p, GError **error)
{
    return (p->m | p->n | p->k | p->batch | p->a.ld | p->b.ld | p->d.ld) <= INT_MAX ||
           gs_fail(error, GS_FAULT_UNSUPPORTED, "it takes only 32-bit sizes");
}

static bool run_fortran(const gs_contender *self, const gemmsmith_problem *p, int64_t repeats, GError **error)
{
    fortran_gemm *const gemm = ((const peer *)self->state)->fortran[p->input_type];
    if (!gemm)
        return gs_fail(error, GS_FAULT_UNSUPPORTED, "it has no Fortran GEMM for %s",
                       gs_types[p->input_type].name);
    if (!fits_int(p, error))
        return false;
    const int m = (int)p->m, n = (int)p->n, k = (int)p->k, lda = (int)p->a.ld, ldb = (int)p->b.ld,
              ldc = (int)p->d.ld;
    const int64_t size = gs_types[p->input_type].bytes;
    const char trans_a = "NTC"[p->trans_a], trans_b = "NTC"[p->trans_b];
    if (p->batch == 1) {
        for (int64_t i = 0; i < repeats; i++)
            gemm(&trans_a, &trans_b, &m, &n, &k, p->alpha, p->a.data, &lda, p->b.data, &ldb, p->beta,
                 p->d.data, &ldc, 1, 1);
        return true;
    }
    for (int64_t i = 0; i < repeats; i++)
        for (int64_t at = 0; at < p->batch * size; at += size)
            gemm(&trans_a, &trans_b, &m, &n, &k, p->alpha, (const char *)p->a.data + at * p->a.stride, &lda,
                 (const char *)p->b.data + at * p->b.stride, &ldb, p->beta,
                 (char *)p->d.data + at * p->d.stride, &ldc, 1, 1);
    return true;
}

static int call_cublas(const peer *library, const gemmsmith_problem *p)
{
    const int input = gs_vendor_types[p->input_type].cublas_data,
              output = gs_vendor_types[p->output_type].cublas_data;
    const int compute = gs_vendor_types[p->input_type].cublas_compute;
    if (p->batch == 1)
        return library->cublas(library->handle, (int)p->trans_a, (int)p->trans_b, (int)p->m, (int)p->n,
                               (int)p->k, p->alpha, p->a.data, input, (int)p->a.ld, p->b.data, input,
                               (int)p->b.ld, p->beta, p->d.data, output, (int)p->d.ld, compute,
                               GS_CUBLAS_DEFAULT_ALGORITHM);
    return library->cublas_strided(
        library->handle, (int)p->trans_a, (int)p->trans_b, (int)p->m, (int)p->n, (int)p->k, p->alpha,
        p->a.data, input, (int)p->a.ld, p->a.stride, p->b.data, input, (int)p->b.ld, p->b.stride, p->beta,
        p->d.data, output, (int)p->d.ld, p->d.stride, (int)p->batch, compute, GS_CUBLAS_DEFAULT_ALGORITHM);
}

static int call_rocblas(const peer *library, const gemmsmith_problem *p)
{
    const int input = gs_vendor_types[p->input_type].rocblas_data,
              output = gs_vendor_types[p->output_type].rocblas_data;
    const int compute = gs_vendor_types[gs_types[p->input_type].compute].rocblas_data;
    return library->rocblas(library->handle, GS_ROCBLAS_OP_N + (int)p->trans_a,
                            GS_ROCBLAS_OP_N + (int)p->trans_b, (int)p->m, (int)p->n, (int)p->k, p->alpha,
                            p->a.data, input, (int)p->a.ld, p->a.stride, p->b.data, input, (int)p->b.ld,
                            p->b.stride, p->beta, p->c.data, output, (int)p->c.ld, p->c.stride, p->d.data,
                            output, (int)p->d.ld, p->d.stride, (int)p->batch, compute, 0, 0, 0);
}

static bool run_vendor(const gs_contender *self, const gemmsmith_problem *problem, int64_t repeats,
                       GError **error)
{
    const peer *const library = self->state;
    if (!fits_int(problem, error))
        return false;
    int status = 0;
    for (int64_t i = 0; i < repeats && !status; i++)
        status = library->cublas ? call_cublas(library, problem) : call_rocblas(library, problem);
    return !status || gs_fail(error, GS_FAULT_UNSUPPORTED, "the library returned status %d", status);
}

static bool start_vendor(peer *state, void *library, const gs_target *target, const char *name,
                         GError **error)
{
    gs_vendor_create *const create =
        dlsym(library, state->cublas ? "cublasCreate_v2" : "rocblas_create_handle");
    gs_vendor_set_stream *const set_stream =
        dlsym(library, state->cublas ? "cublasSetStream_v2" : "rocblas_set_stream");
    gs_vendor_set_workspace *const set_workspace = dlsym(library, "cublasSetWorkspace_v2");
    int status = create && set_stream ? create(&state->handle) : -1;
    if (!status)
        status = set_stream(state->handle, target->stream);
    /* Calls on one stream never overlap, so they can share scratch. */
    if (!status && set_workspace)
        status = set_workspace(state->handle, target->workspace.data, CUBLAS_WORKSPACE_BYTES);
    return !status || gs_fail(error, GS_FAULT_CHECK, "%s did not start: status %d", name, status);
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

static peer find_symbols(void *library)
{
    return (peer){
        .fortran = {[GEMMSMITH_F32] = dlsym(library, "sgemm_"),
                    [GEMMSMITH_F64] = dlsym(library, "dgemm_"),
                    [GEMMSMITH_C32] = dlsym(library, "cgemm_"),
                    [GEMMSMITH_C64] = dlsym(library, "zgemm_")},
        .cublas = dlsym(library, "cublasGemmEx"),
        .cublas_strided = dlsym(library, "cublasGemmStridedBatchedEx"),
        .rocblas = dlsym(library, "rocblas_gemm_strided_batched_ex"),
    };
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

bool gs_contender_peer(gs_contender *contender, const gs_target *target, const char *name, GError **error)
{
    void *const library = open_peer(name, error);
    if (!library)
        return false;
    peer state = find_symbols(library);
    const bool is_blas = state.fortran[GEMMSMITH_F32] || state.fortran[GEMMSMITH_F64];
    const char *const device = state.cublas ? "cuda" : state.rocblas ? "hip" : is_blas ? "cpu" : NULL;
    if (!device)
        return gs_fail(error, GS_FAULT_INPUT, "%s has neither sgemm_ nor the GEMM of cuBLAS or rocBLAS",
                       name);
    if (!g_str_has_prefix(target->name, device))
        return gs_fail(error, GS_FAULT_INPUT, "%s runs on %s, but the device is %s: see --device", name,
                       device, target->name);
    if (target->runtime && !start_vendor(&state, library, target, name, error))
        return false;
    g_autofree char *origin = describe_library(library);
    *contender = (gs_contender){.name = short_name(name),
                                .origin = g_intern_string(origin),
                                .run = target->runtime ? run_vendor : run_fortran,
                                .state = g_memdup2(&state, sizeof state)};
    return true;
}

bool gs_contender_own_blas(gs_contender *contender, const gs_target *target, GError **error)
{
    /* From the tool in an installation, and in a build folder. */
    static const char *const folders[] = {"../lib", "../library/blas", "."};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = g_path_get_dirname(program ? program : ".");
    for (size_t i = 0; i < GS_COUNT(folders); i++) {
        g_autofree char *path = g_build_filename(home, folders[i], "libgemmsmith_blas.so", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return gs_contender_peer(contender, target, path, error);
    }
    return gs_contender_peer(contender, target, "libgemmsmith_blas.so", error);
}
