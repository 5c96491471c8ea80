/* Turns a kernel's code into instructions, by way of LLVM's disassembly. */
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

static void unknown(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    sim_fault(wave, "unknown instruction");
}

static void past_the_end(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    sim_fault(wave, "the kernel runs past its last instruction");
}

static void beyond_registers(sim_wave *wave, const sim_instruction *instruction G_GNUC_UNUSED)
{
    const sim_kernel *kernel = wave->group->kernel;
    sim_fault(wave,
              "register beyond the %u scalar, %u vector and %u accumulator ones that the descriptor asks for",
              kernel->scalar_registers, kernel->vector_registers, kernel->accumulators);
}

static bool has_registers(const sim_kernel *kernel, const sim_instruction *instruction)
{
    for (unsigned i = 0; i < instruction->use_count; i++) {
        const sim_use *use = &instruction->uses[i];
        const unsigned end = use->reg % REG_VECTOR + use->count;
        /* flat_scratch, which GCN keeps above the others, takes the numbers from 102 on. */
        if ((use->reg < 102 && end > kernel->scalar_registers) ||
            (use->role & IN_VGPR && end > kernel->vector_registers) ||
            (use->role & IN_AGPR && end > kernel->accumulators))
            return false;
    }
    return true;
}

static bool decode_single(sim_syntax *syntax, const char *line, sim_instruction *instruction)
{
    if (!sim_parse(syntax, line))
        return false;
    if (instruction->part_count)
        return sim_decode_alu(syntax, instruction) && sim_understood(syntax);
    bool (*const decoders[])(sim_syntax *, sim_instruction *) = {
        sim_decode_alu, sim_decode_lanes, sim_decode_memory, sim_decode_matrix, sim_decode_control};
    const sim_instruction blank = *instruction;
    for (size_t i = 0; i < G_N_ELEMENTS(decoders); i++) {
        if (decoders[i](syntax, instruction))
            return sim_understood(syntax);
        *instruction = blank;
    }
    return false;
}

static sim_instruction decode_line(const sim_kernel *kernel, char *line, uint32_t offset, uint32_t size)
{
    char *text = g_strdup(g_strstrip(line));
    g_ptr_array_add(kernel->storage, text);
    const sim_instruction blank = {
        .run = unknown, .offset = offset, .size = size, .wait_states = 1, .text = text};
    sim_instruction instruction = blank;
    sim_syntax syntax = {.target = kernel->target, .lanes = kernel->lanes, .storage = kernel->storage};
    memcpy(&syntax.word, kernel->code + offset, sizeof syntax.word);
    char *second = strstr(line, " :: ");
    if (second)
        *second = 0;
    if (!decode_single(&syntax, line, &instruction) ||
        (second && !decode_single(&syntax, second + strlen(" :: "), &instruction)))
        return blank;
    if (instruction.classes & (IS_VALU | IS_VMEM | IS_LDS))
        sim_add_use(&instruction, sim_register(REG_EXEC, kernel->lanes / 32), READS_EXEC);
    if (!has_registers(kernel, &instruction))
        instruction.run = beyond_registers;
    sim_mark_hazards(kernel->target, &instruction);
    return instruction;
}

static LLVMDisasmContextRef open_disassembler(const sim_kernel *kernel)
{
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    return LLVMCreateDisasmCPUFeatures("amdgcn-amd-amdhsa", kernel->target->name,
                                       kernel->lanes == 32 ? "+wavefrontsize32" : "+wavefrontsize64", NULL, 0,
                                       NULL, NULL);
}

static void index_instructions(sim_kernel *kernel)
{
    kernel->by_word = g_new0(const sim_instruction *, kernel->code_bytes / 4 + 1);
    kernel->lds_grain = 4;
    for (unsigned i = 0; i < kernel->instructions->len; i++) {
        const sim_instruction *instruction = &g_array_index(kernel->instructions, sim_instruction, i);
        kernel->by_word[instruction->offset / 4] = instruction;
        if (instruction->run == sim_run_lds && instruction->classes & IS_STORE)
            kernel->lds_grain =
                MIN(kernel->lds_grain, MIN(2U, (unsigned)__builtin_ctz(instruction->access.bytes)));
    }
}

void sim_decode(sim_kernel *kernel)
{
    if (kernel->instructions)
        return;
    kernel->instructions = g_array_new(FALSE, FALSE, sizeof(sim_instruction));
    kernel->storage = g_ptr_array_new_with_free_func(g_free);
    LLVMDisasmContextRef disassembler = open_disassembler(kernel);
    uint32_t offset = 0;
    while (offset + 4 <= kernel->code_bytes) {
        char line[256];
        uint8_t bytes[20];
        const size_t available = MIN(sizeof bytes, kernel->code_bytes - offset);
        memcpy(bytes, kernel->code + offset, available);
        const size_t size = LLVMDisasmInstruction(disassembler, bytes, available, offset, line, sizeof line);
        if (!size)
            g_snprintf(line, sizeof line, ".long 0x%02x%02x%02x%02x", bytes[3], bytes[2], bytes[1], bytes[0]);
        const sim_instruction instruction = decode_line(kernel, line, offset, size ? (uint32_t)size : 4);
        g_array_append_val(kernel->instructions, instruction);
        offset += instruction.size;
    }
    LLVMDisasmDispose(disassembler);
    const sim_instruction end = {.run = past_the_end, .offset = offset, .text = ""};
    g_array_append_val(kernel->instructions, end);
    index_instructions(kernel);
}
