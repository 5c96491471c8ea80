/* Loads and stores in device memory, each checked against the allocations. */
#include "clients/sim/heap.h"
#include "clients/sim/numbers.h"

#include <inttypes.h>
#include <string.h>

static uint8_t *reach(sim_wave *wave, uint64_t address, unsigned bytes)
{
    sim_group *group = wave->group;
    *(wave->current->classes & IS_STORE ? &group->counts.bytes_written : &group->counts.bytes_read) += bytes;
    if (sim_within(group->recent, address, bytes))
        return (uint8_t *)address;
    const sim_range near = group->recent = sim_allocation_near(address);
    if (!sim_within(near, address, bytes))
        sim_fault(wave,
                  "access outside an allocation: %u bytes at 0x%" PRIx64 "; the nearest below has %" PRIuPTR
                  " bytes at 0x%" PRIxPTR,
                  bytes, address, near.end - near.start, near.start);
    return (uint8_t *)address;
}

static uint32_t load_narrow(const sim_access *access, const uint8_t *memory)
{
    const uint32_t value = access->bytes == 1 ? memory[0] : memory[0] | (uint32_t)memory[1] << 8;
    return access->is_signed ? (uint32_t)sign_extend(value, 8U * access->bytes) : value;
}

void sim_transfer_narrow(sim_wave *wave, const sim_instruction *instruction, uint32_t *word, uint8_t *memory)
{
    const sim_access *access = &instruction->access;
    const unsigned shift = access->is_high ? 16 : 0;
    if (instruction->classes & IS_STORE) {
        for (unsigned i = 0; i < access->bytes; i++)
            memory[i] = (uint8_t)(*word >> (shift + 8 * i));
    } else if (access->is_d16) {
        const uint32_t kept = wave->target->quirks & SIM_ECC ? 0 : *word & ~(0xffffU << shift);
        *word = kept | (load_narrow(access, memory) & 0xffff) << shift;
    } else {
        *word = load_narrow(access, memory);
    }
}

void sim_run_scalar_load(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_access *access = &instruction->access;
    const uint64_t address = sim_scalar(wave, &access->base) + sim_scalar(wave, &access->scalar_offset) +
                             (uint64_t)access->offsets[0];
    if (address % MIN(access->bytes, 4U))
        sim_fault(wave, "scalar load from an unaligned address, whose low bits the hardware drops");
    const uint8_t *memory = reach(wave, address, access->bytes);
    if (access->bytes < 4)
        wave->scalars[access->data[0].reg] = load_narrow(access, memory);
    else
        memcpy(&wave->scalars[access->data[0].reg], memory, access->bytes);
}

void sim_run_global(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_access *access = &instruction->access;
    const uint64_t base = sim_scalar(wave, &access->base) + (uint64_t)access->offsets[0];
    FOR_EACH_LANE(lane, sim_exec(wave))
    {
        uint64_t address = base + sim_vector(wave, access->address.reg)[lane];
        if (access->address.count > 1)
            address += (uint64_t)sim_vector(wave, access->address.reg + 1U)[lane] << 32;
        sim_transfer(wave, instruction, access->data[0].reg, lane, reach(wave, address, access->bytes),
                     access->bytes);
    }
}

/* Only raw buffers are simulated: no stride, swizzle or added thread index. */
static void check_resource(const sim_wave *wave, const uint32_t *resource)
{
    static const struct {
        unsigned generations;
        uint32_t format, fixed,
            value; /* in the last word: a field that must not be 0, and others that are fixed */
    } rows[] = {{GCN, 0x00078000, 0xc0800000, 0},
                {GFX10, 0x0007f000, 0xf1800000, 0x31000000},
                {GFX11 | RDNA4, 0x0003f000, 0xf0800000, 0x30000000}};
    if (resource[1] >> 16)
        sim_fault(wave, "the buffer resource has a stride or swizzle: its second word is 0x%08x",
                  resource[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (sim_is(wave->target, rows[i].generations) &&
            (!(resource[3] & rows[i].format) || (resource[3] & rows[i].fixed) != rows[i].value))
            sim_fault(wave, "the resource's last word, 0x%08x, does not describe a raw buffer", resource[3]);
}

/* The manuals disagree on whether the scalar offset and the end of a word count, so no kernel may depend on
 * it. */
static bool in_buffer(const sim_wave *wave, uint64_t offset, uint64_t scalar_offset, unsigned bytes,
                      uint32_t records)
{
    if ((uint32_t)offset >= records)
        return false;
    if (offset + scalar_offset + bytes > records)
        sim_fault(wave,
                  "doubtful range check: %u bytes at offset %" PRIu64 " with scalar offset %" PRIu64
                  " in a buffer of %u bytes are inside on some processors only",
                  bytes, offset, scalar_offset, records);
    return true;
}

void sim_run_buffer(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_access *access = &instruction->access;
    const uint32_t *resource = &wave->scalars[access->base.reg];
    const uint64_t scalar_offset = sim_scalar(wave, &access->scalar_offset);
    const uint64_t base = sim_scalar(wave, &access->base) + scalar_offset;
    const unsigned piece = MIN(access->bytes, 4U);
    check_resource(wave, resource);
    FOR_EACH_LANE(lane, sim_exec(wave))
    {
        const uint64_t start = (uint64_t)access->offsets[0] +
                               (access->address.count ? sim_vector(wave, access->address.reg)[lane] : 0);
        for (unsigned i = 0; i < access->bytes; i += piece) {
            uint8_t nowhere[4] = {0};
            const bool inside = in_buffer(wave, start + i, scalar_offset, piece, resource[2]);
            uint8_t *memory = inside ? reach(wave, base + start + i, piece) : nowhere;
            sim_transfer(wave, instruction, access->data[0].reg + i / 4, lane, memory, piece);
        }
    }
}
