/* Packs, selection and its cache, on an imagined GPU. */
#include <glib.h>
#include <math.h>
#include <string.h>

#include "clients/common/element.h"
#include "library/cache.h"
#include "library/device.h"
#include "library/model.h"
#include "tests/harness.h"

enum { GENERIC, LARGE, SKINNY, KERNEL_COUNT, UNITS = 100 };

typedef struct pack {
    gs_pack_header header;
    gs_kernel kernels[KERNEL_COUNT];
    gs_entry entry;
} pack;

static const gs_traits traits = {"imagined", UNITS, 1.5F, 2000, 4096};

static void seal(pack *made)
{
    made->header.checksum = gs_pack_checksum(made->kernels, sizeof *made - sizeof made->header);
}

static pack make_pack(void)
{
    static const uint32_t tiles[KERNEL_COUNT][4] = {{32, 32, 16, 1}, {128, 128, 16, 4}, {64, 2, 64, 1}};
    pack made = {
        .header = {.version = GS_PACK_VERSION, .bytes = sizeof made, KERNEL_COUNT, 1, "gfx000", traits},
        .entry = {512, 512, 512, 1, GEMMSMITH_F32, GS_LAYOUT_NN, .kernel = SKINNY, .split = 4},
    };
    memcpy(made.header.magic, GS_PACK_MAGIC, sizeof made.header.magic);
    for (int i = 0; i < KERNEL_COUNT; i++) {
        made.kernels[i] = (gs_kernel){.layout = GS_LAYOUT_ANY,
                                      .flags = i == GENERIC ? GS_KERNEL_GENERIC : GS_KERNEL_OFFSETS_32,
                                      .tile_m = tiles[i][0],
                                      .tile_n = tiles[i][1],
                                      .tile_k = tiles[i][2],
                                      .tile_batch = 1,
                                      .vector_a = tiles[i][3],
                                      .vector_b = tiles[i][3],
                                      .vector_d = 1,
                                      .threads = 256,
                                      .cluster_m = 1,
                                      .cluster_n = 1,
                                      .resident = 2};
        gs_model_estimate(&made.kernels[i], &traits, i == GENERIC ? 64 : 128);
    }
    seal(&made);
    return made;
}

static gs_device *new_device(void)
{
    static pack builtin;
    static gs_cache cache;
    static gs_device device;
    builtin = make_pack();
    device = (gs_device){.traits = traits, .cache = &cache};
    CU_ASSERT_FATAL(gs_catalog_open(&device.builtin, &builtin, sizeof builtin, "pack") == GEMMSMITH_SUCCESS);
    return &device;
}

static gs_query query_of(int64_t m, int64_t n, int64_t k)
{
    return gs_query_tight(GEMMSMITH_F32, GS_LAYOUT_NN, m, n, k, 1);
}

static gs_solution solution;

static bool selects(const gs_device *device, gs_query query, int kernel, gs_reason expected)
{
    gs_reason reason;
    return gs_device_select(device, &query, &solution, &reason) == GEMMSMITH_SUCCESS &&
           solution.kernel == &solution.catalog->kernels[kernel] && reason == expected;
}

static void entry_then_model_then_generic(void)
{
    gs_device *const device = new_device();
    CU_ASSERT(selects(device, query_of(512, 512, 512), SKINNY, GS_REASON_ENTRY) && solution.split == 4);
    CU_ASSERT(selects(device, query_of(8192, 8192, 8192), LARGE, GS_REASON_MODEL) && solution.split == 1);
    CU_ASSERT(selects(device, query_of(8192, 2, 8192), SKINNY, GS_REASON_MODEL));
    CU_ASSERT(selects(device, query_of(8191, 8192, 8192), GENERIC, GS_REASON_GENERIC));
    gs_query wide = query_of(8192, 8192, 8192);
    wide.largest_ld = 1 << 24;
    CU_ASSERT(selects(device, wide, GENERIC, GS_REASON_GENERIC));
    wide.type = GEMMSMITH_F64;
    CU_ASSERT(!selects(device, wide, GENERIC, GS_REASON_GENERIC) && strstr(gemmsmith_last_error(), "f64"));
    device->traits.units = UNITS + 1;
    CU_ASSERT(!selects(device, query_of(512, 512, 512), SKINNY, GS_REASON_ENTRY));
}

static void splits_fit_k_and_the_workspace(void)
{
    const gs_device *const device = new_device();
    uint64_t seed = 1;
    int split_count = 0;
    for (int round = 0; round < 5000; round++) {
        gs_query query = query_of(gs_random_between(&seed, 1, 100), gs_random_between(&seed, 1, 100),
                                  gs_random_between(&seed, 0, 1LL << round % 30));
        query.workspace_bytes = (size_t)gs_random_between(&seed, 0, 1 << 20);
        gs_reason reason;
        CU_ASSERT_FATAL(gs_device_select(device, &query, &solution, &reason) == GEMMSMITH_SUCCESS);
        if (solution.split == 1)
            continue;
        const int64_t steps = gs_ceil_div(query.k, solution.kernel->tile_k);
        CU_ASSERT_FATAL(gs_ceil_div(steps, solution.split) * (solution.split - 1) < steps);
        CU_ASSERT_FATAL((size_t)(query.m * query.n) * solution.split * sizeof(float) <=
                        query.workspace_bytes);
        split_count++;
    }
    CU_ASSERT(split_count > 1000);
}

static float least_time(const gs_catalog *catalog, const gs_query *query)
{
    float least = INFINITY;
    for (uint32_t i = 0; i < catalog->header->kernel_count; i++) {
        const gs_kernel *const kernel = &catalog->kernels[i];
        gs_run runs[GS_MAX_SPLIT_CHOICES];
        for (size_t j = gs_kernel_accepts(kernel, query) ? gs_model_runs(kernel, &traits, query, runs) : 0;
             j-- > 0;)
            least = fminf(least, gs_model_microseconds(kernel, &traits, query, runs[j].split));
    }
    return least;
}

/* The shortlist takes kernels in batches and lanes, and tries most splits only on the leaders. About once in
 * 10,000 shapes that misses the best, by a few percent. */
static void the_shortlist_starts_with_the_best_run(void)
{
    enum { MANY = 150 };
    static gs_kernel kernels[MANY];
    static const gs_correction corrections[MANY];
    static const gs_network neutral;
    const pack made = make_pack();
    uint64_t seed = 2;
    for (size_t i = 0; i < MANY; i++) {
        kernels[i] = made.kernels[i % KERNEL_COUNT];
        kernels[i].tile_n <<= gs_random_between(&seed, 0, 2);
        for (size_t j = 0; j < GS_COST_COUNT; j++)
            kernels[i].cost[j] *= (float)(0.5 + gs_random_unit(&seed));
    }
    int misses = 0;
    for (int round = 0; round < 6000; round++) {
        const gs_pack_header header = {.kernel_count = (uint32_t)gs_random_between(&seed, 1, MANY)};
        gs_catalog catalog = {.header = &header, .kernels = kernels, .corrections = corrections};
        catalog.networks[GEMMSMITH_F32] = round % 2 ? &neutral : NULL;
        gs_catalog_index(&catalog);
        const int64_t m = gs_random_between(&seed, 1, 1 << round % 13);
        const int64_t n = gs_random_between(&seed, 1, 1 << round % 11);
        const gs_query query = query_of(m, n, gs_random_between(&seed, 0, 1 << round % 23));
        const gs_shortlist list = gs_select_shortlist(&catalog, &traits, &query);
        CU_ASSERT_FATAL(list.count > 0);
        const float loss = list.runs->microseconds / least_time(&catalog, &query);
        CU_ASSERT_FATAL(loss < 1.1F);
        misses += loss > 1.0001F;
        for (const gs_run *run = list.runs; run < list.runs + list.count; run++) {
            const float own = gs_model_microseconds(run->kernel, &traits, &query, run->split);
            CU_ASSERT_FATAL(fabsf(run->microseconds / own - 1) < 1e-4F);
            CU_ASSERT_FATAL(run == list.runs || run[-1].kernel != run->kernel || run[-1].split != run->split);
        }
    }
    CU_ASSERT(misses <= 3);
}

static void a_users_costs_only_replace_estimates(void)
{
    gs_device *const device = new_device();
    pack user = make_pack(), measured = make_pack();
    user.header.measured = measured.header.measured = 1;
    user.kernels[LARGE].cost[GS_COST_STEP_SHARED] /= 2;
    seal(&user);
    CU_ASSERT_FATAL(!gs_catalog_open(&device->user, &user, sizeof user, "user"));
    CU_ASSERT(selects(device, query_of(8192, 8192, 8192), LARGE, GS_REASON_MODEL) &&
              solution.catalog == &device->user);
    CU_ASSERT_FATAL(!gs_catalog_open(&device->builtin, &measured, sizeof measured, "built in"));
    CU_ASSERT(selects(device, query_of(8192, 8192, 8192), LARGE, GS_REASON_MODEL) &&
              solution.catalog == &device->builtin);
    CU_ASSERT(selects(device, query_of(512, 512, 512), SKINNY, GS_REASON_ENTRY) &&
              solution.catalog == &device->user);
}

static bool is_refused(const pack *damaged, size_t bytes, const char *cause)
{
    gs_catalog catalog;
    g_autofree void *exact = g_memdup2(damaged, bytes);
    return gs_catalog_open(&catalog, exact, bytes, "FILE") != GEMMSMITH_SUCCESS &&
           g_str_has_prefix(gemmsmith_last_error(), "FILE: ") && strstr(gemmsmith_last_error(), cause);
}

#define CHECK_DAMAGE(cause, change)                 \
    do {                                            \
        pack p = make_pack();                       \
        change;                                     \
        seal(&p);                                   \
        CU_ASSERT(is_refused(&p, sizeof p, cause)); \
    } while (0)

static void damaged_packs_are_refused(void)
{
    pack whole = make_pack();
    for (size_t bytes = 0; bytes < sizeof whole; bytes++)
        CU_ASSERT_FATAL(
            is_refused(&whole, bytes, bytes < sizeof whole.header ? "not a kernel pack" : "cut short"));
    for (size_t at = sizeof whole.header; at < sizeof whole; at++) {
        ((char *)&whole)[at] ^= 0x10;
        CU_ASSERT_FATAL(is_refused(&whole, sizeof whole, "checksum"));
        ((char *)&whole)[at] ^= 0x10;
    }
    CHECK_DAMAGE("version", p.header.version++);
    CHECK_DAMAGE("header", p.header.kernel_count = UINT32_MAX);
    CHECK_DAMAGE("name", memset(p.kernels[1].name, 'x', GS_NAME_SIZE));
    CHECK_DAMAGE("tile", p.kernels[1].tile_k = 0);
    CHECK_DAMAGE("type", p.kernels[1].type = 99);
    CHECK_DAMAGE("cost", p.kernels[1].cost[0] = -1);
    CHECK_DAMAGE("code range", p.kernels[1].code_offset = UINT64_MAX);
    CHECK_DAMAGE("entry 0", p.entry.kernel = KERNEL_COUNT);
}

/* The split stands for the key, so a torn or mistaken slot shows. Returns the device if none did. */
static void *hammer_cache(void *shared)
{
    const gs_device *const device = shared;
    uint64_t seed = (uintptr_t)&seed;
    int hits = 0;
    for (int round = 0; round < 1000000; round++) {
        const uint32_t number = (uint32_t)gs_random_between(&seed, 0, 8191);
        gs_query query = query_of(1 + number % 4, 1 + number / 4 % 4, 1 + number / 16 % 4);
        query.batch = 1 + number / 64 % 2;
        query.largest_ld += number / 128 % 2;
        query.workspace_bytes = number / 256 % 2;
        query.align_a = 1 + number / 512 % 2;
        query.align_b = 16 >> number / 1024 % 2;
        query.layout = number / 2048 % 2;
        query.excluded_flags = number / 4096 * GS_KERNEL_EMULATED;
        const gs_cache_key key = gs_cache_key_of(&query);
        const gs_solution own = {&device->builtin, &device->builtin.kernels[number % KERNEL_COUNT], number};
        gs_solution found;
        if (!gs_cache_find(device, &key, &found))
            gs_cache_add(device, &key, &own);
        else if (found.kernel == own.kernel && found.split == number)
            hits++;
        else
            return NULL;
    }
    return hits > 100000 ? shared : NULL;
}

static void the_cache_never_confuses_queries(void)
{
    gs_device *const device = new_device();
    GThread *threads[4];
    for (size_t i = 0; i < GS_COUNT(threads); i++)
        threads[i] = g_thread_new("caller", hammer_cache, device);
    for (size_t i = 0; i < GS_COUNT(threads); i++)
        CU_ASSERT(g_thread_join(threads[i]) == device);
}

TEST_MAIN(TEST(entry_then_model_then_generic), TEST(splits_fit_k_and_the_workspace),
          TEST(the_shortlist_starts_with_the_best_run), TEST(a_users_costs_only_replace_estimates),
          TEST(damaged_packs_are_refused), TEST(the_cache_never_confuses_queries))
