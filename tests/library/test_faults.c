/* What the GPU back end does when things go wrong, on a mock. The library keeps its devices for good, so each
 * story is told in a process of its own. The mock's memory is the host's. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "library/cuda/hopper.h"
#include "tests/harness.h"
#include "tests/library/mock/mock.h"
#include "tests/library/packs.h"
#include "tests/library/product.h"

enum { STORY_DONE, STORY_FAILED, STORY_NEVER_FAILED, STORY_SKIPPED };

static const bool is_cuda = PLATFORM[0] == 'c';
static const char *const arch = PLATFORM[0] == 'c' ? "sm_90" : "gfx906";

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void expect(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("# line %d: %s (last error: %s)\n", line, condition, gemmsmith_last_error());
        exit(STORY_FAILED);
    }
}

static int tell(void (*story)(int), int variant)
{
    gs_catalog catalog;
    if (gs_catalog_builtin(&catalog, arch) != GEMMSMITH_SUCCESS) {
        test_skip("the build leaves the mock's architecture out");
        return STORY_SKIPPED;
    }
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        story(variant);
        exit(STORY_DONE);
    }
    int status;
    waitpid(child, &status, 0);
    const int outcome = WIFEXITED(status) ? WEXITSTATUS(status) : STORY_FAILED;
    if (outcome == STORY_FAILED)
        printf("# variant %d\n", variant);
    CU_ASSERT(outcome != STORY_FAILED);
    return outcome;
}

static void tell_each(void (*story)(int), int variants)
{
    for (int variant = 0; variant < variants; variant++)
        tell(story, variant);
}

/* The linker sends the library's allocations here. */
static int failing_allocation, allocations;

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t bytes), *__real_calloc(size_t count, size_t bytes),
    *__real_aligned_alloc(size_t alignment, size_t bytes);

void *__wrap_malloc(size_t bytes)
{
    return ++allocations == failing_allocation ? NULL : __real_malloc(bytes);
}
void *__wrap_calloc(size_t count, size_t bytes)
{
    return ++allocations == failing_allocation ? NULL : __real_calloc(count, bytes);
}
void *__wrap_aligned_alloc(size_t alignment, size_t bytes)
{
    return ++allocations == failing_allocation ? NULL : __real_aligned_alloc(alignment, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)

static product *new_product(int64_t m, int64_t n, int64_t k)
{
    static const gs_target host;
    return product_new(&host, gs_shape_of(GEMMSMITH_F32, m, n, k), 0);
}

static gemmsmith_handle new_handle(const char *device)
{
    gemmsmith_handle handle;
    EXPECT(gemmsmith_create(&handle, device) == GEMMSMITH_SUCCESS);
    return handle;
}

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

static bool says(const char *text)
{
    return strstr(gemmsmith_last_error(), text);
}

/* Two split calls, with the library's scratch and then the caller's. */
static void survive_one_failure(void)
{
    static char workspace[1 << 20];
    g_autoptr(product) work = new_product(8, 8, 8192);
    void *stream;
    const int failing_call = mock.failing_call, failing = failing_allocation;
    mock.failing_call = 0;
    mock_stream_create(&stream);
    mock.calls = allocations = 0;
    mock.failing_call = failing_call;
    for (int round = 0; round < 2; round++) {
        product_upload(work, GS_C);
        gemmsmith_handle handle;
        const bool has_run = !gemmsmith_create(&handle, PLATFORM) && !gemmsmith_set_stream(handle, stream) &&
                             !gemmsmith_set_workspace(handle, round ? workspace : NULL, sizeof workspace) &&
                             !gemmsmith_gemm(handle, &work->problem);
        gemmsmith_destroy(handle);
        mock_finish();
        EXPECT(has_run ? product_is_right(work) : *gemmsmith_last_error() && product_is_untouched(work));
    }
    if (mock.calls < failing_call || allocations < failing)
        exit(STORY_NEVER_FAILED);
    EXPECT(is_served(new_handle(PLATFORM), work));
    EXPECT(mock.modules <= 5 && mock.allocations <= 3);
}

static void fail_runtime_call(int number)
{
    mock.failing_call = number;
    survive_one_failure();
}

static void fail_allocation(int number)
{
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    pack_install(pack, arch, pack->header.bytes);
    allocations = -1000;
    failing_allocation = number;
    survive_one_failure();
}

static void fail_in_turn(void (*story)(int), int least)
{
    int number = 1, outcome;
    while ((outcome = tell(story, number)) == STORY_DONE)
        number++;
    CU_ASSERT(outcome == STORY_SKIPPED || number > least);
}

static void each_runtime_call_may_fail(void)
{
    fail_in_turn(fail_runtime_call, 25);
}
static void each_allocation_may_fail(void)
{
    fail_in_turn(fail_allocation, 8);
}

static void write_nothing(int variant)
{
    (void)variant;
    mock.idle_kernel = "";
    g_autoptr(product) work = new_product(64, 64, 64);
    gemmsmith_handle handle = new_handle(PLATFORM);
    for (int call = 0; call < 2; call++)
        EXPECT(gemmsmith_gemm(handle, &work->problem) == GEMMSMITH_DEVICE_ERROR && says("wrong numbers"));
}

static void a_silent_runtime_is_an_error(void)
{
    tell(write_nothing, 0);
}

static void reduce_nothing(int variant)
{
    (void)variant;
    mock.idle_kernel = "REDUCE";
    g_autoptr(product) work = new_product(8, 8, 8192);
    EXPECT(is_served(new_handle(PLATFORM), work) && says("REDUCE"));
}

static void a_wrong_reducer_costs_only_the_split(void)
{
    tell(reduce_nothing, 0);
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
static const char *alter(test_pack *pack, pack_story story)
{
    static gs_catalog known;
    known.header = &pack->header;
    mock.extra = story == MISSING ? NULL : &known;
    switch (story) {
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

static void use_a_pack(int story)
{
    if (is_cuda && (story == FOREIGN_CODE || story == NO_METADATA))
        return;
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    const char *const fault = alter(pack, story);
    pack_seal(pack);
    pack_install(pack, arch, pack->header.bytes - (story == CUT_SHORT));
    g_autoptr(product) work = new_product(PACK_M, PACK_N, PACK_K);
    g_autoptr(product) other = new_product(PACK_M, PACK_N, PACK_K + 1);
    gemmsmith_handle handle = new_handle(PLATFORM);
    EXPECT(is_served(handle, work) && (!fault || says(fault)));
    EXPECT(runs_on(handle, work, PACK_KERNEL) == !fault && !runs_on(handle, other, PACK_KERNEL));
}

static void a_users_pack_runs_or_gives_way(void)
{
    tell_each(use_a_pack, PACK_STORY_COUNT);
}

static void ask_for_compiled_kernels(int variant)
{
    g_autofree test_pack *pack = pack_new(arch, MOCK_UNITS);
    pack->kernel.flags |= GS_KERNEL_ASSEMBLY | GS_KERNEL_EMULATED;
    pack_seal(pack);
    pack_install(pack, arch, pack->header.bytes);
    gemmsmith_handle handle;
    g_setenv("GEMMSMITH_KERNELS", "fast", true);
    EXPECT(gemmsmith_create(&handle, "auto") == GEMMSMITH_INVALID_ARGUMENT && says("GEMMSMITH_KERNELS"));
    g_setenv("GEMMSMITH_KERNELS", variant ? "Compiled" : "", true);
    handle = new_handle(PLATFORM);
    g_autoptr(product) work = new_product(PACK_M, PACK_N, PACK_K);
    EXPECT(runs_on(handle, work, PACK_KERNEL) == !variant);
    gemmsmith_set_math_mode(handle, GEMMSMITH_MATH_PEDANTIC);
    EXPECT(!runs_on(handle, work, PACK_KERNEL));
}

static void kernels_can_be_left_out(void)
{
    tell_each(ask_for_compiled_kernels, 2);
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
    EXPECT(gemmsmith_create(&handle, PLATFORM ":0") == GEMMSMITH_NO_DEVICE && says(mock.archs[0]) &&
           says("mock 0"));
    EXPECT(gemmsmith_create(&handle, PLATFORM ":2") == GEMMSMITH_NO_DEVICE && says("2 devices"));
    handle = new_handle("auto");
    EXPECT(strcmp(handle->device->spelling, PLATFORM ":1") == 0);
    EXPECT(handle->device->traits.units == MOCK_UNITS && handle->device->traits.gigahertz == 1.5F);
    EXPECT(mock.modules == 0);
    mock_device = 0;
    g_autoptr(product) work = new_product(9, 9, 9);
    EXPECT(is_served(handle, work) && mock_device == 0 && mock.modules == 1);
    mock.observer = remember;
    gemmsmith_gemm(handle, &work->problem);
    EXPECT(latest.device == 1 && latest.is_overlapped == is_cuda);
}

static void an_unknown_gpu_does_not_hide_a_good_one(void)
{
    tell(open_beside_an_unknown_gpu, 0);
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
    handle = new_handle(PLATFORM);
    mock.extra = &catalog;
    g_autoptr(product) work = new_product(9, 9, 9);
    EXPECT(strcmp(handle->device->arch, names[1]) == 0 && is_served(handle, work));
}

static void an_unlisted_gpu_borrows_kernels(void)
{
    tell_each(open_an_unlisted_gpu, 2);
}

static void call_with_many_shapes(int variant)
{
    (void)variant;
    g_autoptr(product) work = new_product(8, 8, 8192);
    gemmsmith_handle handle = new_handle(PLATFORM);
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
    EXPECT(mock.modules <= 10 && mock.allocations <= 3);
}

static void memory_and_modules_level_off(void)
{
    tell(call_with_many_shapes, 0);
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
    g_autoptr(product) work = new_product(8, 8, 8192);
    interrupted = new_handle(PLATFORM);
    interrupting = work;
    EXPECT(is_served(interrupted, work));
    mock.observer = interrupt;
    EXPECT(gemmsmith_gemm(interrupted, &work->problem) == GEMMSMITH_SUCCESS && mock.observer == remember);
}

static void calls_on_one_stream_do_not_mix_their_scratch(void)
{
    tell(call_within_a_call, 0);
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
    gemmsmith_handle handle = new_handle(PLATFORM);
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
    test_pack *const pack = pack_new(arch, MOCK_UNITS);
    pack->kernel.driver = GS_DRIVER_HOPPER;
    pack->kernel.layout = GS_LAYOUT_NN;
    pack->kernel.flags = GS_KERNEL_REPACKS;
    pack->kernel.detail[GS_HOPPER_BOX_LINES_A] = pack->kernel.detail[GS_HOPPER_BOX_LINES_B] = 8;
    pack_seal(pack);
    gs_catalog catalog;
    EXPECT(!gs_catalog_open(&catalog, pack, pack->header.bytes, "a test"));
    mock.extra = &catalog;
    const gs_solution solution = {&catalog, catalog.kernels, variant % 2 ? 3 : 1};
    g_autoptr(product) work = new_product(151, 70, variant / 2 ? 200 : 203);
    gemmsmith_handle handle = new_handle(PLATFORM);
    EXPECT(!gs_gemm_forced(handle, &work->problem, &solution));
    EXPECT(mock_synchronize(NULL) == 0 && product_is_right(work));
    mock.observer = count_repacking;
    EXPECT(!gs_gemm_forced(handle, &work->problem, &solution) && repacking_launches == 1);
}

static void unaligned_operands_are_repacked(void)
{
    if (is_cuda)
        tell_each(repack_operands, 4);
    else
        test_skip("only sm_90 kernels repack");
}

static void huge_calls_are_cut_to_the_grid(void)
{
    tell_each(cut_a_huge_call, 4);
}

TEST_MAIN(TEST(each_runtime_call_may_fail), TEST(each_allocation_may_fail),
          TEST(a_silent_runtime_is_an_error), TEST(a_wrong_reducer_costs_only_the_split),
          TEST(a_users_pack_runs_or_gives_way), TEST(kernels_can_be_left_out),
          TEST(an_unknown_gpu_does_not_hide_a_good_one), TEST(an_unlisted_gpu_borrows_kernels),
          TEST(memory_and_modules_level_off), TEST(calls_on_one_stream_do_not_mix_their_scratch),
          TEST(unaligned_operands_are_repacked), TEST(huge_calls_are_cut_to_the_grid))
