#include "tests/sim/support.h"

#include "clients/sim/numbers.h"
#include "generator/toolchain.h"

#include <stdio.h>
#include <sys/wait.h>

const sample_build sample_builds[] = {SAMPLE_BUILDS{NULL, 0}};

static void ignore(const char *text G_GNUC_UNUSED)
{
}

static char *read_file(const char *path)
{
    char *contents = NULL;
    CU_ASSERT_FATAL(g_file_get_contents(path, &contents, NULL, NULL));
    return contents;
}

char *read_samples(const sample_build *build)
{
    g_autofree char *path = g_strdup_printf(SAMPLE_FOLDER "/%s-%u.co", build->processor, build->lanes);
    return read_file(path);
}

sim_module *load_object(const char *processor, const void *object)
{
    sim_module *module = NULL;
    g_set_printerr_handler(ignore);
    g_setenv("GEMMSMITH_SIM", processor, TRUE);
    CU_ASSERT_FATAL(hipModuleLoadData(&module, object) == HIP_SUCCESS);
    return module;
}

sim_module *load_samples(const sample_build *build)
{
    g_autofree char *object = read_samples(build);
    return load_object(build->processor, object);
}

sim_module *load_assembly(const char *processor, const char *source)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = gs_compile(gs_arch_find(processor), GS_LANGUAGE_ASSEMBLY, source, &error);
    if (!path)
        fprintf(stderr, "%s\n", error->message);
    CU_ASSERT_FATAL(path != NULL);
    g_autofree char *object = read_file(path);
    return load_object(processor, object);
}

static const char snippet_frame[] =
    ".text\n.globl sample\n.p2align 8\n.type sample,@function\nsample:\n"
    "s_load_dwordx2 s[8:9], s[0:1], 0\ns_load_dwordx2 s[10:11], s[0:1], 16\ns_mov_b32 m0, -1\n"
    "v_lshlrev_b32 v1, 2, v0\ns_waitcnt lgkmcnt(0)\n"
    "BODY\ns_endpgm\n.size sample, .-sample\n"
    ".rodata\n.p2align 6\n.amdhsa_kernel sample\n"
    ".amdhsa_group_segment_fixed_size 1024\n.amdhsa_kernarg_size 40\n.amdhsa_user_sgpr_count 15\n"
    ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_next_free_vgpr 64\n.amdhsa_next_free_sgpr 32\n"
    ".amdhsa_float_denorm_mode_32 3\nEXTRA\n.end_amdhsa_kernel\n"
    ".amdgpu_metadata\n{amdhsa.version: [1, 1], amdhsa.kernels: [{.name: sample, .symbol: sample.kd,\n"
    " .args: [{.offset: 0, .size: 40, .value_kind: by_value}], .kernarg_segment_size: 40,\n"
    " .kernarg_segment_align: 8, .group_segment_fixed_size: 1024, .private_segment_fixed_size: 0,\n"
    " .wavefront_size: LANES, .sgpr_count: 32, .vgpr_count: 64, .max_flat_workgroup_size: 128}]}\n"
    ".end_amdgpu_metadata\n";

sim_module *load_snippet(const char *processor, const char *instructions, const char *from, const char *to)
{
    const sim_target *target = sim_target_find(processor);
    g_autoptr(GString) source = g_string_new(snippet_frame);
    g_string_replace(source, "BODY", instructions, 1);
    g_string_replace(source, "LANES", sim_is(target, RDNA) ? "32" : "64", 1);
    g_string_replace(source, "EXTRA",
                     sim_is(target, RDNA)       ? ".amdhsa_wavefront_size32 1"
                     : sim_is(target, CDNA2_ON) ? ".amdhsa_accum_offset 64"
                                                : "",
                     1);
    if (sim_is(target, RDNA4))
        g_string_replace(source, "s_waitcnt lgkmcnt(0)", "s_wait_kmcnt 0", 1);
    if (from)
        CU_ASSERT(g_string_replace(source, from, to, 1) == 1);
    return load_assembly(processor, source->str);
}

sim_kernel *kernel_named(sim_module *module, const char *name)
{
    sim_kernel *kernel;
    hipModuleGetFunction(&kernel, module, name);
    return kernel;
}

void *device_copy(const void *host, size_t bytes)
{
    void *device = NULL;
    CU_ASSERT_FATAL(!hipMalloc(&device, bytes) && !hipMemcpyHtoDAsync(device, host, bytes, NULL));
    return device;
}

const char *launch(sim_kernel *kernel, unsigned groups, unsigned threads, sample_arguments arguments)
{
    void *extra[] = {HIP_BUFFER_POINTER, &arguments, HIP_BUFFER_SIZE, &(size_t){sizeof arguments}, HIP_END};

    const hip_error error = hipModuleLaunchKernel(kernel, groups, 1, 1, threads, 1, 1, 0, NULL, NULL, extra);

    return error ? hipGetErrorString(error) : NULL;
}

static uint64_t encode(sim_type type, int value)
{
    switch (type) {
    case F16: return f16_bits(value);
    case BF16: return f32_bits((float)value) >> 16;
    case F32: return f32_bits((float)value);
    case F64: return f64_bits(value);
    default: return (uint64_t)value;
    }
}

static uint8_t *encode_all(sim_type type, const int *values, size_t count)
{
    const size_t size = sim_type_bits(type) / 8;
    uint8_t *bytes = g_malloc(count * size);
    for (size_t i = 0; i < count; i++)
        memcpy(bytes + i * size, &(uint64_t){encode(type, values[i])}, size);
    return bytes;
}

static void *random_operand(GRand *random, sim_type type, int *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = g_rand_int_range(random, -9, 10);
    g_autofree uint8_t *bytes = encode_all(type, values, count);
    return device_copy(bytes, count * sim_type_bits(type) / 8);
}

static sim_type input_type(const char *name)
{
    static const char *const suffixes[] = {[F16] = "_f16", [BF16] = "_bf16", [F32] = "_f32", [F64] = "_f64"};
    for (size_t type = 0; type < G_N_ELEMENTS(suffixes); type++)
        if (suffixes[type] && g_str_has_suffix(name, suffixes[type]))
            return (sim_type)type;
    return I8;
}

const char *run_product(sim_kernel *kernel, unsigned m, unsigned n, unsigned k)
{
    const sim_type input = input_type(kernel->name), output = input == I8 ? I32 : input == F64 ? F64 : F32;
    const size_t count = (size_t)m * n;
    g_autoptr(GRand) random = g_rand_new_with_seed(m + n + k);
    g_autofree int *a = g_new(int, m *k), *b = g_new(int, n *k), *d = g_new(int, count);
    void *operands[] = {random_operand(random, input, a, (size_t)m * k),
                        random_operand(random, input, b, (size_t)n * k),
                        random_operand(random, output, d, count)};
    const char *finding = launch(kernel, (m + 63) / 64 * ((n + 63) / 64), 256,
                                 (sample_arguments){operands[0], operands[1], operands[2], m, n, k});
    for (size_t i = 0; i < count && !finding; i++)
        for (size_t l = 0; l < k; l++)
            d[i] += 2 * a[i % m * k + l] * b[i / m * k + l];
    g_autofree uint8_t *expected = encode_all(output, d, count);
    if (!finding && memcmp(expected, operands[2], count * sim_type_bits(output) / 8) != 0)
        finding = "wrong result";
    for (size_t i = 0; i < G_N_ELEMENTS(operands); i++)
        hipFree(operands[i]);
    return finding;
}

static uint64_t awkward_number(GRand *random)
{
    const uint64_t bits = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
    const int shift = g_rand_boolean(random) ? 0 : g_rand_int_range(random, 0, 64);
    return (uint64_t)((int64_t)bits >> shift);
}

const char *run_arithmetic(sim_kernel *kernel, unsigned groups, unsigned items)
{
    static char message[256];
    g_autoptr(GRand) random = g_rand_new_with_seed(items);
    u64 *inputs, *results, expected[EXPRESSION_COUNT];
    hipMalloc((void **)&inputs, sizeof *inputs * 3 * items);
    hipMalloc((void **)&results, sizeof expected * items);
    for (unsigned i = 0; i < 3 * items; i++)
        inputs[i] = awkward_number(random);
    const char *finding = launch(kernel, groups, 256, (sample_arguments){.a = inputs, .d = results});
    for (size_t item = 0; item < items && !finding; item++) {
        evaluate(inputs + 3 * item, expected);
        for (size_t i = 0; i < EXPRESSION_COUNT; i++)
            if (results[item * EXPRESSION_COUNT + i] != expected[i]) {
                g_snprintf(message, sizeof message, "wrong result: %s is %llx, not %llx", expression_texts[i],
                           results[item * EXPRESSION_COUNT + i], expected[i]);
                finding = message;
            }
    }
    hipFree(inputs);
    hipFree(results);
    return finding;
}

void expect(const char *finding, const char *expected, const char *context, ...)
{
    const bool as_expected = expected ? finding && strstr(finding, expected) : !finding;
    CU_ASSERT(as_expected);
    if (as_expected)
        return;
    va_list arguments;
    va_start(arguments, context);
    g_autofree char *where = g_strdup_vprintf(context, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: expected %s, got %s\n", where, expected ? expected : "no finding",
            finding ? finding : "none");
}

int run_tool(char **output, const char *words, ...)
{
    va_list arguments;
    va_start(arguments, words);
    g_autofree char *line = g_strdup_vprintf(words, arguments),
                    *command = g_strconcat("'" TOOL "' ", line, NULL);
    va_end(arguments);
    int status = 0;
    CU_ASSERT_FATAL(g_spawn_command_line_sync(command, output, NULL, &status, NULL) && WIFEXITED(status));
    return WEXITSTATUS(status);
}
