/* The library's side of the wgmma kernels: which problems they take, their tensor maps and their copies. */
#include "kernels/hopper_maps.h"
#include "library/cuda/hopper.h"
#include "library/model.h"
#include "tests/hopper/variants.h"

#define HALF "Type: b, Layout: NN, MacroTile: [256, 128, 64]"
#define SINGLE "Type: s, Layout: NN, MacroTile: [128, 128, 32]"

enum { A = 1 << 20, B = 1 << 24, SCRATCH = 1 << 28, REFUSED = 7 };

/* What the encoder was asked for, kept in the map. */
typedef struct request {
    uint64_t address, sizes[4], strides[3];
    uint32_t box[3];
} request;

static int record(gs_tensor_map *map, int type, uint32_t rank, void *address, const uint64_t *sizes,
                  const uint64_t *strides, const uint32_t *box, const uint32_t *element_strides,
                  int interleave, int swizzle, int promotion, int fill)
{
    (void)type, (void)element_strides, (void)interleave, (void)swizzle, (void)promotion, (void)fill;
    const request asked = {(uintptr_t)address,
                           {sizes[0], sizes[1], sizes[2], sizes[3]},
                           {strides[0], strides[1], sizes[3] > 1 ? strides[2] : 0},
                           {box[0], box[1], box[2]}};
    memcpy(map, &asked, sizeof asked);
    return rank == 4 && (asked.address | strides[0] | strides[1] | strides[2]) % 16 == 0 &&
                   (strides[1] | strides[2]) < 1ULL << 40
               ? 0
               : REFUSED;
}

static request request_for(const gs_kernel *kernel, gs_kernel_args args, int operand)
{
    gs_tensor_map maps[GS_MAX_TENSOR_MAPS] = {0};
    CU_ASSERT(gs_hopper_encode(record, kernel, &args, maps) == 0);
    request asked;
    memcpy(&asked, &maps[operand], sizeof asked);
    return asked;
}

static bool equals(request left, request right)
{
    return left.address == right.address && memcmp(left.sizes, right.sizes, sizeof left.sizes) == 0 &&
           memcmp(left.strides, right.strides, sizeof left.strides) == 0 &&
           memcmp(left.box, right.box, sizeof left.box) == 0;
}

/* 300 by 200 by 130, three times. */
static const gs_kernel_args aligned = {.a = A,
                                       .b = B,
                                       .lda = 304,
                                       .ldb = 136,
                                       .stride_a = 40000,
                                       .stride_b = 28000,
                                       .m = 300,
                                       .n = 200,
                                       .batch = 3,
                                       .k_steps = 3,
                                       .k_last = 2};

static void maps_end_where_the_matrices_do(void)
{
    const gs_kernel kernel = kernel_of(HALF);
    CU_ASSERT(
        equals(request_for(&kernel, aligned, 0), (request){A, {300, 130, 3, 1}, {608, 80000}, {64, 64, 1}}));
    CU_ASSERT(
        equals(request_for(&kernel, aligned, 1), (request){B, {130, 200, 3, 1}, {272, 56000}, {64, 128, 1}}));
}

static void workgroups_of_a_cluster_fetch_shares(void)
{
    const gs_kernel wide = kernel_of(HALF ", Cluster: [1, 2, 1]"),
                    tall = kernel_of(HALF ", Cluster: [2, 1, 1]");
    CU_ASSERT(request_for(&wide, aligned, 0).box[1] == 32 && request_for(&wide, aligned, 1).box[1] == 128);
    CU_ASSERT(request_for(&tall, aligned, 0).box[1] == 64 && request_for(&tall, aligned, 1).box[1] == 64);
}

static void strides_may_be_zero_or_negative(void)
{
    const gs_kernel kernel = kernel_of(HALF);
    gs_kernel_args args = aligned;
    args.stride_a = 0;
    args.stride_b = -args.stride_b;
    CU_ASSERT(request_for(&kernel, args, 0).sizes[2] == 1);
    CU_ASSERT(equals(request_for(&kernel, args, 1),
                     (request){B - 2 * 56000, {130, 200, 3, 1}, {272, 56000}, {64, 128, 1}}));
}

static void unread_and_unaligned_operands_get_no_map(void)
{
    const gs_kernel kernel = kernel_of(HALF ", Load: any");
    gs_kernel_args args = aligned;
    args.stride_a++;
    CU_ASSERT(request_for(&kernel, args, 0).address == 0 && request_for(&kernel, args, 1).address == B);
    args.k_steps = 0;
    CU_ASSERT(request_for(&kernel, args, 1).address == 0);
}

/* Returns where the copy ends. */
static uint64_t check_copy(const gs_tensor_map *map, uint64_t from, request copy)
{
    gs_repack_job job;
    memcpy(&job, map, sizeof job);
    CU_ASSERT(job.from == from && job.to == copy.address && job.length == 2 * copy.sizes[0]);
    CU_ASSERT(job.column_chunks.value * 16 == copy.strides[0] && copy.strides[0] >= job.length);
    CU_ASSERT(job.columns.value == copy.sizes[1] && copy.strides[1] == copy.strides[0] * copy.sizes[1]);
    CU_ASSERT(job.chunks * 16 == copy.strides[1] * copy.sizes[2]);
    return job.to + job.chunks * 16;
}

static void copies_fit_their_scratch_and_are_mapped(void)
{
    const gs_kernel kernel = kernel_of(HALF);
    const gemmsmith_problem problem = {.m = 300, .n = 200, .k = 130, .batch = 3};
    gs_kernel_args args = aligned;
    args.a += 2;
    args.ldb = 131;
    gs_kernel_args copying = gs_hopper_repack(&kernel, &problem, (void *)SCRATCH, &args);
    gs_tensor_map jobs[GS_MAX_TENSOR_MAPS];
    CU_ASSERT_FATAL(gs_hopper_encode(record, &kernel, &copying, jobs) == 0);
    const request a = request_for(&kernel, args, 0), b = request_for(&kernel, args, 1);
    const gs_query query = gs_query_tight(GEMMSMITH_BF16, GS_LAYOUT_NN, 300, 200, 130, 3);
    CU_ASSERT(a.address == SCRATCH && check_copy(&jobs[0], A + 2, a) <= b.address);
    CU_ASSERT(check_copy(&jobs[1], B, b) <= SCRATCH + gs_repack_bytes(&kernel, &query));
}

static void copies_and_splits_share_the_workspace(void)
{
    const gs_kernel kernel = kernel_of(HALF), any = kernel_of(HALF ", Load: any");
    gs_query query = gs_query_tight(GEMMSMITH_BF16, GS_LAYOUT_NN, 301, 200, 1024, 1);
    const size_t copies = gs_repack_bytes(&kernel, &query), sums = sizeof(float) * 301 * 200;
    query.workspace_bytes = copies + 3 * sums - 1;
    CU_ASSERT(copies > 0 && gs_model_fit_split(&kernel, &query, 16) == 2);
    query.workspace_bytes = copies - 1;
    CU_ASSERT(!gs_kernel_accepts(&kernel, &query) && gs_kernel_accepts(&any, &query));
    query.align_a = 8;
    query.workspace_bytes = 0;
    CU_ASSERT(gs_kernel_accepts(&kernel, &query));
}

static void a_map_reaches_any_aligned_pointer(void)
{
    const gs_kernel kernel = kernel_of(HALF);
    gs_kernel_args args = aligned;
    args.array_a = args.a;
    args.a = args.stride_a = 0;
    const request map = request_for(&kernel, args, 0);
    CU_ASSERT(map.address == args.array_a);
    const uint64_t pointers[] = {0x00ff7f123456789aULL * 16 % (1ULL << 57), args.array_a - 16};
    for (size_t i = 0; i < GS_COUNT(pointers); i++) {
        const uint64_t units = (pointers[i] - map.address) / 16;
        const uint64_t low = units % (1 << GS_HOPPER_LOW_BITS), high = units >> GS_HOPPER_LOW_BITS;
        CU_ASSERT(low < map.sizes[2] && high < map.sizes[3]);
        CU_ASSERT(map.address + low * map.strides[1] + high * map.strides[2] == pointers[i]);
    }
}

static void pointers_are_copied_together_or_get_a_stand_in(void)
{
    const gs_kernel kernel = kernel_of(HALF), any = kernel_of(HALF ", Load: any");
    gs_query query = gs_query_tight(GEMMSMITH_BF16, GS_LAYOUT_NN, 304, 200, 136, 3);
    query.forms = GS_FORM_POINTERS;
    CU_ASSERT(gs_repack_bytes(&kernel, &query) == 0 && gs_kernel_needs_stand_in(&kernel, &query));
    query.align_b = 1;
    CU_ASSERT(!gs_kernel_needs_stand_in(&kernel, &query) && !gs_kernel_needs_stand_in(&any, &query));

    const gemmsmith_problem problem = {.m = 304, .n = 200, .k = 136, .batch = 3};
    gs_kernel_args args = {.array_a = A,
                           .array_b = B,
                           .lda = 304,
                           .ldb = 137,
                           .m = 304,
                           .n = 200,
                           .batch = 3,
                           .k_steps = 3,
                           .k_last = 8};
    gs_kernel_args copying = gs_hopper_repack(&kernel, &problem, (void *)SCRATCH, &args);
    gs_tensor_map jobs[GS_MAX_TENSOR_MAPS];
    CU_ASSERT_FATAL(gs_hopper_encode(record, &kernel, &copying, jobs) == 0);
    gs_repack_job job;
    memcpy(&job, &jobs[0], sizeof job);
    CU_ASSERT(job.array == A && args.array_a == 0 && args.array_b == 0);
    const request a = request_for(&kernel, args, 0), b = request_for(&kernel, args, 1);
    CU_ASSERT(a.address == SCRATCH && check_copy(&jobs[0], 0, a) <= b.address);
    CU_ASSERT(check_copy(&jobs[1], 0, b) <= SCRATCH + gs_repack_bytes(&kernel, &query));
}

static bool takes(const char *keys, int64_t m, int64_t n, int64_t k)
{
    const gs_kernel kernel = kernel_of(keys);
    const gs_query query = gs_query_tight(kernel.type, GS_LAYOUT_NN, m, n, k, 1);
    return gs_kernel_accepts(&kernel, &query);
}

static void long_sums_need_accurate_kernels(void)
{
    CU_ASSERT(takes(SINGLE, 8, 1, 252) && takes(SINGLE, 1024, 1024, 1024));
    CU_ASSERT(!takes(SINGLE, 4096, 4096, 4096) && !takes(SINGLE, 512, 512, 256) &&
              !takes(SINGLE, 100000, 16, 256));
    CU_ASSERT(takes(SINGLE ", Sums: carried", 512, 512, 100000));
    CU_ASSERT(!takes(SINGLE ", Sums: carried", 64, 64, 256) &&
              !takes(SINGLE ", Sums: carried", 4096, 16, 256));
    CU_ASSERT(takes(SINGLE ", Sums: kahan", 4, 2, 100000) && !takes(SINGLE ", Sums: kahan", 4096, 1, 256));
    CU_ASSERT(takes(HALF, 4096, 1, 4096));
}

static void sizes_beyond_the_copy_engine_are_refused(void)
{
    CU_ASSERT(takes(HALF, 8, 8, 1 << 30) && !takes(HALF, 8, 8, INT64_C(1) << 31));
    CU_ASSERT(!takes(HALF, INT64_C(1) << 39, 8, 8));
    const gs_kernel kernel = kernel_of(HALF);
    gs_query tall = gs_query_tight(GEMMSMITH_BF16, GS_LAYOUT_NN, GS_MAX_LAUNCH_SIZE + 8, 8, 8, 1);
    CU_ASSERT(gs_kernel_accepts(&kernel, &tall));
    tall.forms = GS_FORM_POINTERS;
    CU_ASSERT(!gs_kernel_accepts(&kernel, &tall));
}

TEST_MAIN(TEST(maps_end_where_the_matrices_do), TEST(workgroups_of_a_cluster_fetch_shares),
          TEST(strides_may_be_zero_or_negative), TEST(unread_and_unaligned_operands_get_no_map),
          TEST(copies_fit_their_scratch_and_are_mapped), TEST(copies_and_splits_share_the_workspace),
          TEST(a_map_reaches_any_aligned_pointer), TEST(pointers_are_copied_together_or_get_a_stand_in),
          TEST(long_sums_need_accurate_kernels), TEST(sizes_beyond_the_copy_engine_are_refused))
