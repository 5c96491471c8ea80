/* Plants faults in what the generator makes, and expects conform to catch each. The linker sends the
 * generator's own calls to its printers and its compiler through here, so the product holds no such code. */
#include <stdio.h>

#include "generator/description.h"
#include "generator/pack.h"
#include "generator/simt/ir.h"
#include "generator/toolchain.h"
#include "kernels/kernel_args.h"
#include "tests/cases/device.h"
#include "tests/clients/support.h"

typedef enum fault {
    NO_FAULT,
    EDGE_OFF_BY_ONE,
    DROPPED_BETA,
    NARROW_OFFSET,
    MISSING_BARRIER,
    CRASH,
    FAULT_COUNT
} fault;

static fault planted;
static int plantings;

static bool reads_argument(const gs_instruction *instruction, size_t offset)
{
    return instruction->op == GS_OP_ARGUMENT && instruction->immediate == (int)offset;
}

/* As if it had been computed in an int. Negative strides survive that, and only far ones do not. */
static gs_ref narrowed(gs_program *program, gs_ref wide)
{
    const gs_ref low = gs_convert(program, GS_U32, wide);
    const gs_ref sign = gs_binary(program, GS_OP_SHIFT_RIGHT, low, gs_int(31));
    const gs_ref high = gs_convert(program, GS_U64, gs_binary(program, GS_OP_SUBTRACT, gs_int(0), sign));
    return gs_add(program, gs_convert(program, GS_U64, low),
                  gs_binary(program, GS_OP_SHIFT_LEFT, high, gs_int(32)));
}

/* Emits the instruction, or what the fault makes of it. Returns whether it changed anything. */
static bool emit_spoilt(gs_program *program, gs_instruction next, bool is_first_in_loop)
{
    gs_ref value;
    if (planted == MISSING_BARRIER && next.op == GS_OP_BARRIER && is_first_in_loop)
        return true;
    if (planted == EDGE_OFF_BY_ONE && reads_argument(&next, offsetof(gs_kernel_args, n))) {
        value = gs_add(program, gs_compute(program, GS_U32, next), gs_int(1));
    } else if (planted == DROPPED_BETA && reads_argument(&next, offsetof(gs_kernel_args, beta))) {
        value = gs_constant(next.out.type, 0);
    } else if (planted == NARROW_OFFSET && next.op == GS_OP_MULTIPLY && next.out.type == GS_U64) {
        value = narrowed(program, gs_compute(program, GS_U64, next));
    } else {
        gs_emit(program, next);
        return false;
    }
    gs_assign(program, next.out, value);
    return true;
}

static gs_program spoil_program(const gs_program *original)
{
    gs_program spoilt = *original;
    spoilt.registers = g_array_copy(original->registers);
    spoilt.instructions = g_array_new(false, false, sizeof(gs_instruction));
    bool is_first_in_loop = false;
    for (guint i = 0; i < original->instructions->len; i++) {
        const gs_instruction next = g_array_index(original->instructions, gs_instruction, i);
        g_atomic_int_add(&plantings, emit_spoilt(&spoilt, next, is_first_in_loop));
        is_first_in_loop = next.op == GS_OP_LOOP || (is_first_in_loop && next.op != GS_OP_BARRIER);
    }
    return spoilt;
}

/* NOLINTBEGIN(readability-redundant-parentheses, bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
 */
__typeof__(gs_print_source) __real_gs_print_source, __wrap_gs_print_source;
__typeof__(gs_print_assembly) __real_gs_print_assembly, __wrap_gs_print_assembly;
__typeof__(gs_compile) __real_gs_compile, __wrap_gs_compile;

void __wrap_gs_print_source(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel,
                            GString *source)
{
    gs_program spoilt = spoil_program(program);
    __real_gs_print_source(&spoilt, arch, kernel, source);
    gs_program_clear(&spoilt);
}

bool __wrap_gs_print_assembly(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel,
                              GString *source, gs_rejection *rejection)
{
    gs_program spoilt = spoil_program(program);
    const bool is_printed = __real_gs_print_assembly(&spoilt, arch, kernel, source, rejection);
    gs_program_clear(&spoilt);
    return is_printed;
}

/* The CPU's generator writes text. */
char *__wrap_gs_compile(const gs_arch *arch, gs_language language, const char *source, GError **error)
{
    static const char *const edits[FAULT_COUNT][2] = {
        [EDGE_OFF_BY_ONE] = {"first_lanes(rows - ", "first_lanes(rows + 1 - "},
        [DROPPED_BETA] = {"args->beta", "(gs_scalar){0}"},
        [NARROW_OFFSET] = {"const gs_index column", "const int column"},
        [CRASH] = {"KEEP(b);", "__builtin_trap();"},
    };
    g_autoptr(GString) text = g_string_new(source);
    if (language == GS_LANGUAGE_C && edits[planted][0])
        g_atomic_int_add(&plantings, (int)g_string_replace(text, edits[planted][0], edits[planted][1], 0));
    return __real_gs_compile(arch, language, text->str, error);
}
/* NOLINTEND(readability-redundant-parentheses, bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static const char cpu_choices[] = "Family: unpacked, Layout: any, Tile: [[2, 3]]";

/* Builds kernels with the fault, and returns their pack. */
static const char *build_pack(const gs_arch *arch, const char *types, const char *choices)
{
    g_autofree char *text = g_strdup_printf("Version: 1\nGroups:\n  - {Type: [%s], %s}\n", types, choices);
    g_autofree char *folder = g_path_get_dirname(scratch_path("planted.yaml"));
    g_autofree char *pack = g_strconcat(arch->name, ".pack", NULL);
    g_autoptr(GArray) variants = gs_variants_new();
    g_autoptr(gs_kernel_set) set = gs_kernel_set_new(arch);
    g_autoptr(GError) error = NULL;
    plantings = 0;
    if (gs_description_read(scratch_file("planted.yaml", text, -1), arch, variants, &error)) {
        gs_kernel_set_add_all(set, variants, GS_ALL_TYPES);
        if (gs_kernel_set_build(set, &(gs_build_options){0}, &error))
            gs_pack_write(set, folder, &error);
    }
    ASSERT_CONTAINS(error ? error->message : "built", "built");
    CU_ASSERT_EQUAL(plantings > 0, planted != NO_FAULT);
    return scratch_path(pack);
}

static void expect_status(fault which, int status)
{
    static const char tiled[] = "Family: tiled, Layout: NN, MacroTile: [64, 64, 8], Waves: [2, 2, 1, 1], "
                                "Lanes: [0, 4, 1], Assembly: ";
    if (!has_device())
        return;
    if (!target->runtime && which == MISSING_BARRIER) {
        test_skip("CPU kernels have no barriers");
        return;
    }
    const gs_arch *const arch =
        gs_arch_find(target->runtime ? target->device->builtin.header->arch : "portable");
    const char *const languages[] = {"0", arch->vendor == GS_VENDOR_AMD ? "1" : NULL, NULL};
    planted = which;
    for (const char *const *language = languages; *language; language++) {
        g_autofree char *choices =
            target->runtime ? g_strconcat(tiled, *language, NULL) : g_strdup(cpu_choices);
        g_auto(tool_run) run = run_tool("conform --device %s --forms none --pack %s", device_name(),
                                        build_pack(arch, "s", choices));
        g_auto(GStrv) lines = g_strsplit(run.out, "\n", 4);
        for (char **line = lines; which && *line && line < lines + 3; line++)
            printf("# %s\n", *line);
        CU_ASSERT_EQUAL(run.status, status);
        ASSERT_CONTAINS(run.out, status ? "0 kernels passed and 1 failed" : "1 kernel passed and 0 failed");
    }
}

static void the_kernel_passes_as_it_is(void)
{
    expect_status(NO_FAULT, 0);
}

static void an_edge_off_by_one_is_caught(void)
{
    expect_status(EDGE_OFF_BY_ONE, 1);
}

static void a_dropped_beta_is_caught(void)
{
    expect_status(DROPPED_BETA, 1);
}

static void a_32_bit_offset_is_caught(void)
{
    expect_status(NARROW_OFFSET, 1);
}

static void a_missing_barrier_is_caught(void)
{
    expect_status(MISSING_BARRIER, 1);
}

static void a_crash_is_reported_with_a_command_that_repeats_it(void)
{
    if (strcmp(device_name(), "cpu") != 0) {
        test_skip("only CPU kernels crash their caller");
        return;
    }
    planted = CRASH;
    g_auto(tool_run) run = run_tool("conform --device cpu --seed 9 --pack %s",
                                    build_pack(gs_arch_find("portable"), "s, d", cpu_choices));
    CU_ASSERT_EQUAL(run.status, 1);
    ASSERT_CONTAINS(run.out, "0 kernels passed and 2 failed");
    const char *const last = g_strrstr(run.out, "gemmsmith conform ");
    CU_ASSERT_PTR_NOT_NULL_FATAL(last);
    g_autofree char *command = g_strndup(last, strcspn(last, "\n"));
    ASSERT_CONTAINS(command, "--seed 9 --case ");
    g_auto(tool_run) again = run_tool("%s", command + strlen("gemmsmith "));
    CU_ASSERT_EQUAL(again.status, -1);
}

TEST_MAIN(TEST(the_kernel_passes_as_it_is), TEST(an_edge_off_by_one_is_caught),
          TEST(a_dropped_beta_is_caught), TEST(a_32_bit_offset_is_caught), TEST(a_missing_barrier_is_caught),
          TEST(a_crash_is_reported_with_a_command_that_repeats_it))
