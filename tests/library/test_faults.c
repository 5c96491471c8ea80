/* What the GPU back end does with odd devices, bad packs and wrong kernels, on a mock. */
#include "tests/library/mock/mock.h"
#include "tests/library/packs.h"
#include "tests/library/story.h"

static const bool is_cuda = PLATFORM[0] == 'c';
static const char *const arch = PLATFORM[0] == 'c' ? "sm_90" : "gfx906";

/* With HIP, one small allocation shows by its absence that the device was reset. */
static const int reset_markers = PLATFORM[0] == 'h';

static bool is_served(gemmsmith_handle handle, const product *work)
{
    product_upload(work, GS_C);
    return gemmsmith_gemm(handle, &work->problem) == GEMMSMITH_SUCCESS && mock_synchronize(NULL) == 0 &&
           product_is_right(work);
}

static bool runs_on(gemmsmith_handle handle, const product *work, const char *kernel)
{
    const char *name;
    return gemmsmith_kernel_name(handle, &work->problem, &name) == GEMMSMITH_SUCCESS &&
           strcmp(name, kernel) == 0;
}

static void write_nothing(int variant)
{
    (void)variant;
    mock.idle_kernel = "";
    g_autoptr(product) work = story_product(64, 64, 64);
    gemmsmith_handle handle = story_handle(PLATFORM);
    for (int call = 0; call < 2; call++)
        EXPECT(gemmsmith_gemm(handle, &work->problem) == GEMMSMITH_DEVICE_ERROR &&
               story_says("wrong numbers"));
}

static void a_silent_runtime_is_an_error(void)
{
    story_tell(arch, write_nothing, 0);
}

static void reduce_nothing(int variant)
{
    (void)variant;
    mock.idle_kernel = "REDUCE";
    g_autoptr(product) work = story_product(8, 8, 8192);
    EXPECT(is_served(story_handle(PLATFORM), work) && story_says("REDUCE"));
}

static void a_wrong_reducer_costs_only_the_split(void)
{
    story_tell(arch, reduce_nothing, 0);
}

typedef enum pack_story {
    SOUND,
    SPLIT,
    PERSISTENT,
    WRONG,
    MISSING,
    BAD_FRAME,
    NOT_CODE,
    FOREIGN_CODE,
    NO_METADATA,
    CUT_SHORT,
    FOREIGN_PACK,
    PACK_STORY_COUNT
} pack_story;

/* Returns what a message must then say, or null if the pack is good. */
static const char *alter(test_pack *pack, pack_story told)
{
    static gs_catalog known;
    known.header = &pack->header;
    mock.extra = told == MISSING ? NULL : &known;
    switch (told) {
    case SPLIT: pack->entry.split = 5; return NULL;
    case PERSISTENT:
        pack->kernel.flags |= GS_KERNEL_PERSISTENT;
        pack->kernel.tile_m = pack->kernel.tile_n = 4;
        pack->kernel.cluster_m = is_cuda ? 2 : 1;
        pack->kernel.lds_bytes = 200 << 10;
        return NULL;
    case WRONG: mock.idle_kernel = PACK_KERNEL; return "wrong numbers";
    case MISSING: return "the kernel " PACK_KERNEL;
    case BAD_FRAME: memset(pack->code, 0, 8); return "is damaged";
    case NOT_CODE: pack_edit_code(pack, "ELF", "FLE"); return "is refused";
    case FOREIGN_CODE: pack_edit_code(pack, "amdhsa--gfx906", "amdhsa--gfx900"); return "another processor";
    case NO_METADATA: pack_edit_code(pack, "amdhsa.kernels", "amdhsa.nothing"); return "no metadata";
    case CUT_SHORT: return "cut short";
    case FOREIGN_PACK: g_strlcpy(pack->header.arch, "gfx803", GS_ARCH_SIZE); return "is for gfx803";
    default: return NULL;
    }
}

static void use_a_pack(int told)
{
    if (is_cuda && (told == FOREIGN_CODE || told == NO_METADATA))
        return;
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    const char *const fault = alter(pack, told);
    pack_seal(pack);
    pack_install(pack, arch, pack->header.bytes - (told == CUT_SHORT));
    g_autoptr(product) work = story_product(PACK_M, PACK_N, PACK_K);
    g_autoptr(product) other = story_product(PACK_M, PACK_N, PACK_K + 1);
    gemmsmith_handle handle = story_handle(PLATFORM);
    EXPECT(is_served(handle, work) && (!fault || story_says(fault)));
    EXPECT(runs_on(handle, work, PACK_KERNEL) == !fault && !runs_on(handle, other, PACK_KERNEL));
}

static void a_users_pack_runs_or_gives_way(void)
{
    story_tell_each(arch, use_a_pack, PACK_STORY_COUNT);
}

static void ask_for_compiled_kernels(int variant)
{
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    pack->kernel.flags |= GS_KERNEL_ASSEMBLY | GS_KERNEL_EMULATED;
    pack_seal(pack);
    pack_install(pack, arch, pack->header.bytes);
    gemmsmith_handle handle;
    g_setenv("GEMMSMITH_KERNELS", "fast", true);
    EXPECT(gemmsmith_create(&handle, "auto") == GEMMSMITH_INVALID_ARGUMENT &&
           story_says("GEMMSMITH_KERNELS"));
    g_setenv("GEMMSMITH_KERNELS", variant ? "Compiled" : "", true);
    handle = story_handle(PLATFORM);
    g_autoptr(product) work = story_product(PACK_M, PACK_N, PACK_K);
    EXPECT(runs_on(handle, work, PACK_KERNEL) == !variant);
    gemmsmith_set_math_mode(handle, GEMMSMITH_MATH_PEDANTIC);
    EXPECT(!runs_on(handle, work, PACK_KERNEL));
}

static void kernels_can_be_left_out(void)
{
    story_tell_each(arch, ask_for_compiled_kernels, 2);
}

static mock_launch latest;

static void remember(const mock_launch *launch)
{
    latest = *launch;
}

static void open_beside_an_unknown_gpu(int variant)
{
    (void)variant;
    mock.archs[0] = is_cuda ? "sm_35" : "gfx701";
    mock.archs[1] = arch;
    gemmsmith_handle handle;
    EXPECT(gemmsmith_create(&handle, PLATFORM ":0") == GEMMSMITH_NO_DEVICE && story_says(mock.archs[0]) &&
           story_says("mock 0"));
    EXPECT(gemmsmith_create(&handle, PLATFORM ":2") == GEMMSMITH_NO_DEVICE && story_says("2 devices"));
    handle = story_handle("auto");
    EXPECT(strcmp(handle->device->spelling, PLATFORM ":1") == 0);
    EXPECT(handle->device->traits.units == MOCK_UNITS && handle->device->traits.gigahertz == 1.5F);
    EXPECT(mock.modules == 0);
    mock_device = 0;
    g_autoptr(product) work = story_product(9, 9, 9);
    EXPECT(is_served(handle, work) && mock_device == 0 && mock.modules == 1);
    mock.observer = remember;
    gemmsmith_gemm(handle, &work->problem);
    EXPECT(latest.device == 1 && latest.is_overlapped == is_cuda);
}

static void an_unknown_gpu_does_not_hide_a_good_one(void)
{
    story_tell(arch, open_beside_an_unknown_gpu, 0);
}

/* The mock has the kind of name that a Python wheel gives its own copy. */
static void open_beside_the_systems_runtime(int variant)
{
    (void)variant;
    g_autofree char *maps = NULL;
    EXPECT(strcmp(story_handle(PLATFORM)->device->traits.name, "mock 0") == 0);
    EXPECT(g_file_get_contents("/proc/self/maps", &maps, NULL, NULL));
    EXPECT(!strstr(maps, is_cuda ? "libcuda.so" : "libamdhip64.so"));
}

static void a_bundled_runtime_is_the_only_one(void)
{
    story_tell(arch, open_beside_the_systems_runtime, 0);
}

static void open_an_unlisted_gpu(int variant)
{
    static const char *const cases[][2] = {{"sm_89", "sm_80"},
                                           {"sm_150", "compute_75"},
                                           {"gfx1159", "gfx11-generic"},
                                           {"gfx906:xnack+", "gfx906"}};
    const char *const *const names = cases[variant + (is_cuda ? 0 : 2)];
    gs_catalog catalog;
    gemmsmith_handle handle;
    mock.archs[0] = names[0];
    if (gs_catalog_builtin(&catalog, names[1]) != GEMMSMITH_SUCCESS) {
        EXPECT(gemmsmith_create(&handle, PLATFORM) == GEMMSMITH_NO_DEVICE);
        return;
    }
    handle = story_handle(PLATFORM);
    mock.extra = &catalog;
    g_autoptr(product) work = story_product(9, 9, 9);
    EXPECT(strcmp(handle->device->arch, names[1]) == 0 && is_served(handle, work));
}

static void an_unlisted_gpu_borrows_kernels(void)
{
    story_tell_each(arch, open_an_unlisted_gpu, 2);
}

static void call_with_many_shapes(int variant)
{
    (void)variant;
    g_autoptr(product) work = story_product(8, 8, 8192);
    gemmsmith_handle handle = story_handle(PLATFORM);
    const gs_runtime *const runtime = gs_gpu_runtime(handle->device->gpu);
    for (int round = 0; round < 200; round++) {
        void *stream, *graph;
        const bool is_captured = is_cuda && round % 2;
        mock_stream_create(&stream);
        gemmsmith_set_stream(handle, stream);
        work->problem.k = 8192 - 4 * round;
        EXPECT(!is_captured || runtime->capture_begin(stream, 0) == 0);
        EXPECT(gemmsmith_gemm(handle, &work->problem) == GEMMSMITH_SUCCESS);
        EXPECT(!is_captured ||
               (runtime->capture_end(stream, &graph) == 0 && runtime->graph_destroy(graph) == 0));
        mock_finish();
    }
    EXPECT(mock.modules <= 10 && mock.allocations <= 3 + reset_markers);
}

static void memory_and_modules_level_off(void)
{
    story_tell(arch, call_with_many_shapes, 0);
}

static gemmsmith_handle interrupted;
static const product *interrupting;

/* Stands for another thread that calls between a product and its reduction. */
static void interrupt(const mock_launch *launch)
{
    mock.observer = remember;
    EXPECT(gemmsmith_gemm(interrupted, &interrupting->problem) == GEMMSMITH_SUCCESS);
    EXPECT(latest.kernel->driver == GS_DRIVER_REDUCE && latest.args.a != launch->args.d);
}

static void call_within_a_call(int variant)
{
    (void)variant;
    g_autoptr(product) work = story_product(8, 8, 8192);
    interrupted = story_handle(PLATFORM);
    interrupting = work;
    EXPECT(is_served(interrupted, work));
    mock.observer = interrupt;
    EXPECT(gemmsmith_gemm(interrupted, &work->problem) == GEMMSMITH_SUCCESS && mock.observer == remember);
}

static void calls_on_one_stream_do_not_mix_their_scratch(void)
{
    story_tell(arch, call_within_a_call, 0);
}

static gemmsmith_problem huge;
static uint64_t covered, launches;

/* Each piece must have the rows of A and the columns of B that go with its part of D. */
static void check_piece(const mock_launch *launch)
{
    const gs_kernel_args *const args = &launch->args;
    const uint64_t m = (uint64_t)huge.m, n = (uint64_t)huge.n;
    const uint64_t index = (args->d - (uintptr_t)huge.d.data) / sizeof(float);
    const uint64_t row = index % m, column = index / m % n, matrix = index / m / n;
    EXPECT(args->a - (uintptr_t)huge.a.data == (row * args->lda + matrix * args->stride_a) * sizeof(float));
    EXPECT(args->b - (uintptr_t)huge.b.data ==
           (column * args->ldb + matrix * args->stride_b) * sizeof(float));
    EXPECT(row + args->m <= m && column + args->n <= n && matrix + args->batch <= (uint64_t)huge.batch);
    EXPECT(MAX(args->m, MAX(args->n, args->batch)) <= 1U << 30 && args->work_items < 1U << 31 &&
           args->c == args->d);
    covered += (uint64_t)args->m * args->n * args->batch;
    launches++;
}

static void cut_a_huge_call(int variant)
{
    static const int64_t sizes[][3] = {
        {(1LL << 32) + 5, 3, 1}, {3, (1LL << 31) + 1, 2}, {5, 3, 1LL << 33}, {1 << 24, 1 << 24, 1}};
    gs_shape shape = gs_shape_of(GEMMSMITH_F32, sizes[variant][0], sizes[variant][1], 2);
    shape.trans_a = GEMMSMITH_OP_T;
    shape.batch = sizes[variant][2];
    gs_scalars scalars;
    huge = gs_shape_problem(&shape, (void *)0x1000, (void *)0x2000, (void *)0x3000, &scalars);
    gemmsmith_handle handle = story_handle(PLATFORM);
    const gs_query query = gs_query_of(handle, &huge);
    gs_solution generic;
    mock.observer = check_piece;
    EXPECT(gs_select_generic(&handle->device->builtin, &query, &generic) &&
           !gs_gemm_forced(handle, &huge, &generic));
    EXPECT(covered == (uint64_t)(huge.m * huge.n * huge.batch) && launches > 1);
}

static int repacking_launches;

static void count_repacking(const mock_launch *launch)
{
    repacking_launches += (launch->args.flags & GS_ARGS_REPACK) != 0;
}

/* One operand or both are unaligned, and the copies share scratch with a split or not. */
static void repack_operands(int variant)
{
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    pack_make_repacking(pack);
    gs_catalog catalog;
    EXPECT(!gs_catalog_open(&catalog, pack, pack->header.bytes, "a test"));
    mock.extra = &catalog;
    const gs_solution solution = {&catalog, catalog.kernels, variant % 2 ? 3 : 1};
    g_autoptr(product) work = story_product(151, 70, variant / 2 ? 200 : 203);
    gemmsmith_handle handle = story_handle(PLATFORM);
    EXPECT(!gs_gemm_forced(handle, &work->problem, &solution));
    EXPECT(mock_synchronize(NULL) == 0 && product_is_right(work));
    mock.observer = count_repacking;
    EXPECT(!gs_gemm_forced(handle, &work->problem, &solution) && repacking_launches == 1);
}

static void unaligned_operands_are_repacked(void)
{
    if (is_cuda)
        story_tell_each(arch, repack_operands, 4);
    else
        test_skip("only sm_90 kernels repack");
}

static void huge_calls_are_cut_to_the_grid(void)
{
    story_tell_each(arch, cut_a_huge_call, 4);
}

TEST_MAIN(TEST(a_silent_runtime_is_an_error), TEST(a_wrong_reducer_costs_only_the_split),
          TEST(a_users_pack_runs_or_gives_way), TEST(kernels_can_be_left_out),
          TEST(an_unknown_gpu_does_not_hide_a_good_one), TEST(a_bundled_runtime_is_the_only_one),
          TEST(an_unlisted_gpu_borrows_kernels), TEST(memory_and_modules_level_off),
          TEST(calls_on_one_stream_do_not_mix_their_scratch), TEST(unaligned_operands_are_repacked),
          TEST(huge_calls_are_cut_to_the_grid))
