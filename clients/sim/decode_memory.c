/* Decodes loads and stores: scalar, flat, global, buffer and LDS. */
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <string.h>

static bool decode_width(char *suffix, sim_access *access)
{
    static const struct {
        const char *older, *newer;
        uint8_t bytes;
    } rows[] = {{"_byte", "_b8", 1},       {"_ubyte", "_u8", 1},      {"_sbyte", "_i8", 1},
                {"_short", "_b16", 2},     {"_ushort", "_u16", 2},    {"_sshort", "_i16", 2},
                {"_dword", "_b32", 4},     {"_dwordx2", "_b64", 8},   {"_dwordx3", "_b96", 12},
                {"_dwordx4", "_b128", 16}, {"_dwordx8", "_b256", 32}, {"_dwordx16", "_b512", 64}};
    access->is_d16 = sim_cut(suffix, "_d16");
    access->is_high = sim_cut(suffix, "_hi");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (!strcmp(suffix, rows[i].older) || !strcmp(suffix, rows[i].newer)) {
            access->bytes = rows[i].bytes;
            access->is_signed = rows[i].newer[1] == 'i';
            return true;
        }
    return false;
}

static bool decode_scalar(const sim_syntax *syntax, sim_instruction *instruction)
{
    sim_access *access = &instruction->access;
    access->data[0] = syntax->operands[0];
    access->base = syntax->operands[1];
    if (syntax->operands[2].count)
        access->scalar_offset = syntax->operands[2];
    else
        access->offsets[0] += (int32_t)syntax->operands[2].value;
    instruction->run = sim_run_scalar_load;
    instruction->classes |= IS_SMEM;
    instruction->queue = QUEUE_SCALAR;
    return !(instruction->classes & IS_STORE);
}

static void set_vector_queue(const sim_syntax *syntax, sim_instruction *instruction)
{
    const bool store = instruction->classes & IS_STORE;
    instruction->classes |= IS_VMEM;
    instruction->queue = store && sim_is(syntax->target, HAS_STORE_COUNTER) ? QUEUE_STORE : QUEUE_LOAD;
    if (store && instruction->access.bytes > 8 && !instruction->access.scalar_offset.count)
        instruction->classes |= IS_WIDE_STORE;
}

static bool decode_global(const sim_syntax *syntax, sim_instruction *instruction)
{
    sim_access *access = &instruction->access;
    const bool store = instruction->classes & IS_STORE;
    access->data[0] = syntax->operands[store];
    access->address = syntax->operands[!store];
    access->base = syntax->operands[2];
    instruction->run = sim_run_global;
    set_vector_queue(syntax, instruction);
    return access->address.reg >= REG_VECTOR;
}

static bool decode_buffer(sim_syntax *syntax, sim_instruction *instruction)
{
    sim_access *access = &instruction->access;
    access->data[0] = syntax->operands[0];
    access->address = syntax->operands[1];
    access->base = syntax->operands[2];
    access->scalar_offset = sim_typed(syntax->operands[3], U32);
    sim_modifier_text(syntax, "offen");
    instruction->run = sim_run_buffer;
    instruction->classes |= IS_BUFFER;
    set_vector_queue(syntax, instruction);
    return true;
}

static bool decode_lds(sim_syntax *syntax, sim_instruction *instruction, unsigned pair_stride)
{
    sim_access *access = &instruction->access;
    const bool store = instruction->classes & IS_STORE;
    access->address = syntax->operands[!store];
    access->data[0] = syntax->operands[store];
    if (pair_stride) {
        access->pieces = 2;
        access->offsets[0] = sim_modifier_number(syntax, "offset0", 0) * (int)pair_stride * access->bytes;
        access->offsets[1] = sim_modifier_number(syntax, "offset1", 0) * (int)pair_stride * access->bytes;
        access->data[0].count = access->bytes / 4;
        access->data[1] = store ? syntax->operands[2]
                                : sim_register(access->data[0].reg + access->bytes / 4U, access->bytes / 4U);
    }
    if (sim_is(syntax->target, HAS_LDS_LIMIT_IN_M0))
        sim_add_use(instruction, sim_register(REG_M0, 1), READS_PLAIN);
    instruction->run = sim_run_lds;
    instruction->classes |= IS_LDS;
    instruction->queue = QUEUE_LDS;
    return true;
}

/* For an LDS instruction with two pieces, the unit of its offsets in pieces; else 0. */
static unsigned cut_pair(char *name)
{
    if (!g_str_has_prefix(name, "ds"))
        return 0;
    if (sim_cut(name, "_2addr_stride64") || sim_cut(name, "2st64"))
        return 64;
    return sim_cut(name, "_2addr") || (name[2] == '2' && sim_cut(name, "2"));
}

static bool decode_space(sim_syntax *syntax, sim_instruction *instruction, const char *space,
                         unsigned pair_stride)
{
    if (!strcmp(space, "s"))
        return decode_scalar(syntax, instruction);
    if (!strcmp(space, "global") || !strcmp(space, "flat"))
        return decode_global(syntax, instruction);
    if (!strcmp(space, "buffer"))
        return decode_buffer(syntax, instruction);
    return !strcmp(space, "ds") && decode_lds(syntax, instruction, pair_stride);
}

bool sim_decode_memory(sim_syntax *syntax, sim_instruction *instruction)
{
    static const char *const cache_policies[] = {"glc", "slc", "dlc", "sc0", "sc1", "nt", "th", "scope"};
    char name[64];
    g_strlcpy(name, syntax->name, sizeof name);
    const bool store = sim_cut(name, "_store") || sim_cut(name, "_write");
    if (!store && !sim_cut(name, "_load") && !sim_cut(name, "_read"))
        return false;
    const unsigned pair_stride = cut_pair(name);
    char *suffix = strchr(name, '_');
    sim_access *access = &instruction->access;
    *access = (sim_access){.pieces = 1, .offsets = {sim_modifier_number(syntax, "offset", 0)}};
    if (!suffix || !decode_width(suffix, access))
        return false;
    *suffix = 0;
    instruction->classes = store ? IS_STORE : 0;
    if (!decode_space(syntax, instruction, name, pair_stride))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(cache_policies); i++)
        sim_modifier_text(syntax, cache_policies[i]);
    for (unsigned i = 0; i < access->pieces; i++)
        sim_add_use(instruction, access->data[i], store ? READS_DATA : WRITES);
    sim_add_use(instruction, access->address, READS_PLAIN);
    sim_add_use(instruction, access->base, READS_PLAIN);
    sim_add_use(instruction, access->scalar_offset, READS_PLAIN);
    return true;
}
