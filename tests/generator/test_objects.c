/* The toolchain and the checks of its objects, on kernels written here. */

#include "generator/object.h"
#include "generator/toolchain.h"
#include "tests/generator/session.h"

#define KERNEL(body) \
    "#include \"kernel_args.h\"\nextern \"C\" __attribute__((global)) void k(gs_kernel_args a) {" body "}"
#define PLAIN KERNEL("*(int *)a.d = 1;")
#define STACK KERNEL("volatile int big[500]; big[a.m] = 1; *(int *)a.d = big[a.n];")

static GBytes *compile(const char *arch_name, const char *source)
{
    session_enter();
    const gs_arch *const arch = gs_arch_find(arch_name);
    g_autofree char *path = gs_compile(arch, gs_language_of(arch, &(gs_kernel){0}), source, NULL);
    CU_ASSERT_PTR_NOT_NULL_FATAL(path);
    return gs_read_file(path, 1 << 20, NULL);
}

/* The rule that the object breaks; "none" if it is good. */
static const char *rule_of(GBytes *object, const char *arch, gs_kernel *kernel, gs_usage *usage)
{
    gs_rejection rejection;
    return gs_object_check(object, gs_arch_find(arch), kernel, usage, &rejection) ? "none" : rejection.rule;
}

static const char *rule_for_source(const char *source)
{
    g_autoptr(GBytes) object = compile("gfx906", source);
    return rule_of(object, "gfx906", &(gs_kernel){.name = "k", .threads = 64}, &(gs_usage){0});
}

static void amd_objects_are_held_to_each_rule(void)
{
    g_autoptr(GBytes) object = compile("gfx906", PLAIN);
    gs_usage usage;
    CU_ASSERT_STRING_EQUAL(rule_for_source(PLAIN), "none");
    CU_ASSERT_STRING_EQUAL(rule_of(object, "gfx900", &(gs_kernel){.name = "k"}, &usage), "target");
    CU_ASSERT_STRING_EQUAL(rule_of(object, "gfx906", &(gs_kernel){.name = "other"}, &usage), "symbol");
    CU_ASSERT_STRING_EQUAL(rule_of(object, "gfx906", &(gs_kernel){.name = "k", .threads = 2048}, &usage),
                           "metadata");
    CU_ASSERT_STRING_EQUAL(rule_for_source("extern \"C\" __attribute__((global)) void k(int) {}"),
                           "metadata");
    CU_ASSERT_STRING_EQUAL(rule_for_source(STACK), "scratch");
    CU_ASSERT_STRING_EQUAL(
        rule_for_source(KERNEL("*(gs_u64 *)a.d = ((gs_u64 *)__builtin_amdgcn_implicitarg_ptr())[3];")),
        "hostcall");
}

static void residency_follows_registers_and_lds(void)
{
    g_autoptr(GBytes) registers = compile("gfx906", KERNEL("asm volatile(\"\" ::: \"v84\");"));
    g_autoptr(GBytes) lds =
        compile("gfx906", KERNEL("static __attribute__((shared)) volatile char s[20000]; s[a.m] = 1;"));
    gs_kernel kernel = {.name = "k", .threads = 256, .resident = 8};
    gs_usage usage;
    CU_ASSERT_STRING_EQUAL(rule_of(lds, "gfx906", &kernel, &usage), "none");
    CU_ASSERT(usage.lds_bytes == 20000 && kernel.resident == 3);
    CU_ASSERT_STRING_EQUAL(rule_of(registers, "gfx906", &kernel, &usage), "none");
    CU_ASSERT(usage.registers == 85 && kernel.resident == 2);
    kernel.threads = 1024;
    CU_ASSERT_STRING_EQUAL(rule_of(registers, "gfx906", &kernel, &usage), "registers");
}

static void nvidia_objects_are_read(void)
{
    if (!gs_toolchain_check(gs_arch_find("sm_90"), NULL)) {
        test_skip("no CUDA toolkit");
        return;
    }
    g_autoptr(GBytes) cubin = compile("sm_90", STACK);
    g_autoptr(GBytes) ptx = compile("compute_75", PLAIN);
    gs_kernel kernel = {.name = "k", .threads = 128, .lds_bytes = 76 << 10};
    gs_usage usage;
    CU_ASSERT_STRING_EQUAL(rule_of(cubin, "sm_90", &kernel, &usage), "none");
    CU_ASSERT(usage.registers > 0 && usage.scratch_bytes >= 2000 && kernel.resident == 2);
    CU_ASSERT_STRING_EQUAL(rule_of(cubin, "sm_80", &kernel, &usage), "target");
    CU_ASSERT_STRING_EQUAL(rule_of(ptx, "compute_75", &(gs_kernel){.name = "k"}, &usage), "none");
}

static void damaged_objects_are_refused_without_a_crash(void)
{
    g_autoptr(GBytes) object = compile("gfx906", PLAIN);
    const size_t size = g_bytes_get_size(object);
    gs_usage usage;
    for (size_t length = 0; length < size; length += 37) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(object, 0, length);
        CU_ASSERT_STRING_EQUAL(rule_of(cut, "gfx906", &(gs_kernel){.name = "k"}, &usage), "format");
    }
    size_t refused = 0;
    for (size_t at = 0; at < size; at++) {
        guint8 *const copy = g_memdup2(g_bytes_get_data(object, NULL), size);
        copy[at] ^= 0xdf;
        g_autoptr(GBytes) changed = g_bytes_new_take(copy, size);
        refused += strcmp(rule_of(changed, "gfx906", &(gs_kernel){.name = "k"}, &usage), "none") != 0;
    }
    CU_ASSERT(refused > 100);
}

static void the_cache_goes_by_content(void)
{
    session_enter();
    const gs_arch *const portable = gs_arch_find("portable");
    g_autofree char *first = gs_compile(portable, GS_LANGUAGE_C, "int a;", NULL);
    CU_ASSERT_PTR_NOT_NULL_FATAL(first);
    session_write(first, "mark");
    g_autofree char *again = gs_compile(portable, GS_LANGUAGE_C, "int a;", NULL);
    g_autofree char *other_source = gs_compile(portable, GS_LANGUAGE_C, "int b;", NULL);
    g_autofree char *other_target = gs_compile(gs_arch_find("avx2"), GS_LANGUAGE_C, "int a;", NULL);
    g_autofree char *text = session_read(again);
    CU_ASSERT_STRING_EQUAL(text, "mark");
    CU_ASSERT(other_source && other_target && strcmp(first, other_source) != 0 &&
              strcmp(first, other_target) != 0);

    g_autoptr(GError) error = NULL;
    CU_ASSERT_PTR_NULL_FATAL(gs_compile(portable, GS_LANGUAGE_C, "int a = nothing;", &error));
    CU_ASSERT(session_has(error->message, "undeclared identifier 'nothing'"));
}

static void an_unknown_target_is_named(void)
{
    gs_arch future = *gs_arch_find("gfx1201");
    future.name = future.target = "gfx9999";
    g_autoptr(GError) error = NULL;
    CU_ASSERT(gs_toolchain_check(gs_arch_find("gfx906"), NULL));
    CU_ASSERT_FALSE_FATAL(gs_toolchain_check(&future, &error));
    CU_ASSERT(session_has(error->message, "gfx9999 is unknown to"));
}

TEST_MAIN(TEST(amd_objects_are_held_to_each_rule), TEST(residency_follows_registers_and_lds),
          TEST(nvidia_objects_are_read), TEST(damaged_objects_are_refused_without_a_crash),
          TEST(the_cache_goes_by_content), TEST(an_unknown_target_is_named))
