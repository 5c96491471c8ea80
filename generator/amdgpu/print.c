#include <inttypes.h>

#include "generator/amdgpu/passes.h"
#include "kernels/kernel_args.h"

/* VCC, and before RDNA also FLAT_SCRATCH and XNACK_MASK. */
enum { RDNA_SPECIAL_SCALARS = 2, GCN_SPECIAL_SCALARS = 6 };

/* Kernels have tens of thousands of numbers, and printf would take most of the generator's time. */
static void print_number(GString *text, int64_t value)
{
    if (value < 0)
        g_string_append_c(text, '-');
    if (ABS(value) >= 10)
        print_number(text, ABS(value) / 10);
    g_string_append_c(text, (char)('0' + ABS(value) % 10));
}

static const char *special_name(amd_operand operand)
{
    switch (operand.word) {
    case AMD_VCC: return operand.count == 1 ? "vcc_lo" : "vcc";
    case AMD_EXEC: return operand.count == 1 ? "exec_lo" : "exec";
    case AMD_M0: return "m0";
    case AMD_TTMP9: return "ttmp9";
    default: return NULL;
    }
}

static void print_operand(GString *text, amd_operand operand)
{
    if (operand.file == AMD_CONSTANT) {
        if (amd_is_literal(operand))
            g_string_append_printf(text, "%#" PRIx64, operand.bits);
        else
            print_number(text, (int32_t)operand.bits);
        return;
    }
    if (special_name(operand) != NULL) {
        g_string_append(text, special_name(operand));
        return;
    }
    const bool is_virtual = operand.word >= AMD_PHYSICAL_WORDS;
    const int first = is_virtual ? operand.word - AMD_PHYSICAL_WORDS : operand.word % AMD_FILE_WORDS;
    g_string_append_c(text, (is_virtual ? "SVA" : "sva")[operand.file - AMD_SCALAR]);
    if (operand.count > 1)
        g_string_append_c(text, '[');
    print_number(text, first);
    if (operand.count > 1) {
        g_string_append_c(text, ':');
        print_number(text, first + operand.count - 1);
        g_string_append_c(text, ']');
    }
}

/* A packed operand is an even pair of registers, of which op_sel picks one. */
static void print_broadcast(GString *text, const amd_instruction *instruction)
{
    const int half = instruction->in[1].word % 2;
    print_operand(text, amd_part(instruction->in[1], -half, 2));
    g_string_append(text, ", ");
    print_operand(text, instruction->in[2]);
    g_string_append(text, half == 0 ? " op_sel_hi:[1,0,1]" : " op_sel:[0,1,0]");
}

static void print_field(const amd_code *code, const amd_instruction *instruction, char field, GString *text)
{
    static const char *const loads[] = {"ubyte", "ushort", "dword", "dwordx2", "dwordx4"};
    static const char *const stores[] = {"byte", "short", "dword", "dwordx2", "dwordx4"};
    const bool has_output = instruction->out.file != AMD_NOTHING;
    switch (field) {
    case 'd': print_operand(text, instruction->out); break;
    case 'i': print_number(text, instruction->immediate); break;
    case 'c': print_operand(text, amd_physical(AMD_VCC, (int)code->arch->wave / 32)); break;
    case 'w': print_number(text, 32 * (has_output ? instruction->out : instruction->in[0]).count); break;
    case 'm':
        g_string_append(text, (has_output ? loads : stores)[__builtin_ctz((unsigned)instruction->bytes)]);
        break;
    case 'l':
        g_string_append_c(text, has_output && instruction->bytes < 4 ? 'u' : 'b');
        print_number(text, 8 * instruction->bytes);
        break;
    case 'o':
        if (instruction->in[3].file != AMD_NOTHING)
            print_operand(text, instruction->in[3]);
        else
            g_string_append(text, code->arch->generation == GS_RDNA4 ? "null" : "0");
        break;
    case 'a': g_string_append(text, code->atom->name); break;
    case 's':
        if (code->atom->type == GEMMSMITH_I8 && code->arch->generation >= GS_RDNA3)
            g_string_append(text, " neg_lo:[1,1,0]");
        break;
    case 'p': print_broadcast(text, instruction); break;
    default: print_operand(text, instruction->in[field - '0']);
    }
}

void amd_print_instructions(const amd_code *code, GString *text)
{
    for (int i = 0; i < amd_length(code->instructions); i++) {
        const amd_instruction *const instruction = amd_at(code->instructions, i);
        const char *const *pattern = &amd_opcodes[instruction->op].text[code->arch->generation];
        while (*pattern == NULL)
            pattern--;
        if (amd_runs_on(instruction, AMD_ANY_UNIT))
            g_string_append_c(text, '\t');
        for (const char *at = *pattern; *at != '\0'; at++)
            if (*at == '$')
                print_field(code, instruction, *++at, text);
            else
                g_string_append_c(text, *at);
        g_string_append_c(text, '\n');
    }
}

static int accumulator_offset(const amd_registers *used)
{
    return (int)gs_round_up(used->vector, 4);
}

int amd_thread_registers(const gs_arch *arch, const amd_registers *used)
{
    if (amd_has_unified_file(arch) && used->accumulator > 0)
        return accumulator_offset(used) + used->accumulator;
    return MAX(used->vector, used->accumulator);
}

static void print_descriptor(const gs_arch *arch, const amd_registers *used, const gs_kernel *kernel,
                             GString *text)
{
    g_string_append_printf(text,
                           ".rodata\n.p2align 6\n.amdhsa_kernel %s\n"
                           "\t.amdhsa_group_segment_fixed_size %u\n"
                           "\t.amdhsa_kernarg_size %zu\n"
                           "\t.amdhsa_user_sgpr_count %d\n"
                           "\t.amdhsa_user_sgpr_kernarg_segment_ptr 1\n"
                           "\t.amdhsa_system_sgpr_workgroup_id_x 1\n"
                           "\t.amdhsa_next_free_vgpr %d\n"
                           "\t.amdhsa_next_free_sgpr %d\n"
                           "\t.amdhsa_float_denorm_mode_32 3\n"
                           "\t.amdhsa_float_denorm_mode_16_64 3\n",
                           kernel->name, kernel->lds_bytes, sizeof(gs_kernel_args), amd_user_scalars(arch),
                           amd_thread_registers(arch, used), used->scalar);
    if (amd_has_unified_file(arch))
        g_string_append_printf(text, "\t.amdhsa_accum_offset %d\n", accumulator_offset(used));
    if (amd_is_rdna(arch))
        g_string_append(text, "\t.amdhsa_wavefront_size32 1\n"
                              "\t.amdhsa_workgroup_processor_mode 1\n"
                              "\t.amdhsa_memory_ordered 1\n");
    g_string_append(text, ".end_amdhsa_kernel\n\n");
}

static void print_metadata(const gs_arch *arch, const amd_registers *used, const gs_kernel *kernel,
                           GString *text)
{
    g_string_append_printf(text,
                           ".amdgpu_metadata\n---\n"
                           "amdhsa.version: [1, 1]\n"
                           "amdhsa.target: amdgcn-amd-amdhsa--%s\n"
                           "amdhsa.kernels:\n"
                           "  - .name: %s\n"
                           "    .symbol: %s.kd\n"
                           "    .args: [{.offset: 0, .size: %zu, .value_kind: by_value}]\n"
                           "    .kernarg_segment_size: %zu\n"
                           "    .kernarg_segment_align: %zu\n"
                           "    .group_segment_fixed_size: %u\n"
                           "    .private_segment_fixed_size: 0\n"
                           "    .max_flat_workgroup_size: %u\n"
                           "    .wavefront_size: %u\n"
                           "    .sgpr_count: %d\n"
                           "    .vgpr_count: %d\n"
                           "    .agpr_count: %d\n"
                           "    .sgpr_spill_count: 0\n"
                           "    .vgpr_spill_count: 0\n"
                           "...\n.end_amdgpu_metadata\n",
                           arch->target, kernel->name, kernel->name, sizeof(gs_kernel_args),
                           sizeof(gs_kernel_args), _Alignof(gs_kernel_args), kernel->lds_bytes,
                           kernel->threads, arch->wave,
                           used->scalar + (amd_is_rdna(arch) ? RDNA_SPECIAL_SCALARS : GCN_SPECIAL_SCALARS),
                           amd_thread_registers(arch, used), used->accumulator);
}

/* The instruction cache reads ahead of the last instruction, and must find code there. */
static const char *padding_of(const gs_arch *arch)
{
    if (amd_is_rdna(arch))
        return ".p2alignl 7, 0xbf9f0000 ; s_code_end\n.fill 96, 4, 0xbf9f0000\n";
    return amd_has_unified_file(arch) ? ".p2alignl 6, 0xbf800000 ; s_nop\n.fill 256, 4, 0xbf800000\n" : "";
}

void amd_print_kernel(const amd_code *code, const amd_registers *used, const gs_kernel *kernel, GString *text)
{
    const char *const name = kernel->name;
    g_string_append_printf(text,
                           ".amdgcn_target \"amdgcn-amd-amdhsa--%s\"\n.amdhsa_code_object_version 4\n"
                           ".text\n.protected %s\n.globl %s\n.type %s, @function\n.p2align 8\n%s:\n",
                           code->arch->target, name, name, name, name);
    amd_print_instructions(code, text);
    g_string_append_printf(text, ".size %s, . - %s\n%s\n", name, name, padding_of(code->arch));
    print_descriptor(code->arch, used, kernel, text);
    print_metadata(code->arch, used, kernel, text);
}
