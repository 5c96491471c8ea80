/* Runs a grid, one workgroup after another. Each wave runs until it ends or reaches a barrier. */
#include "clients/sim/heap.h"
#include "clients/sim/numbers.h"
#include "clients/sim/report.h"

enum { MOST_INSTRUCTIONS = 1 << 28 }; /* of one wave between barriers */

/* The start of HSA's dispatch packet. */
typedef struct dispatch_packet {
    uint16_t header, setup, threads[3], reserved;
    uint32_t grid[3], scratch_bytes, lds_bytes;
    uint64_t rest[4];
} dispatch_packet;

typedef struct launch_memory {
    dispatch_packet packet;
    uint32_t arguments[];
} launch_memory;

void sim_fault(const sim_wave *wave, const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    sim_report_finding("%s\n  at \"%s\", %s+0x%x on %s, workgroup %u, wave %u", message, wave->current->text,
                       wave->group->kernel->name, wave->current->offset, wave->target->name,
                       wave->group->id[0], wave->index);
    longjmp(wave->group->stop, 1);
}

static void set_user_scalars(sim_wave *wave, const launch_memory *memory)
{
    const sim_descriptor *descriptor = &wave->group->kernel->descriptor;
    const uintptr_t values[SIM_USER_VALUES] = {[1] = (uintptr_t)&memory->packet,
                                               [3] = (uintptr_t)memory->arguments};
    unsigned next = 0;
    for (unsigned i = 0; i < SIM_USER_VALUES; i++)
        if (descriptor->properties >> i & 1) {
            sim_set_scalar(wave, &(sim_operand){.reg = (uint16_t)next, .count = sim_user_words[i]},
                           values[i]);
            next += sim_user_words[i];
        }
    memcpy(&wave->scalars[next], memory->arguments + sim_field(descriptor->preload, 7, 9),
           4 * sim_field(descriptor->preload, 0, 7));
}

static void set_group_ids(sim_wave *wave)
{
    const uint32_t *id = wave->group->id, rsrc2 = wave->group->kernel->descriptor.rsrc2;
    if (sim_is(wave->target, HAS_GROUP_IDS_IN_TTMP)) {
        wave->scalars[REG_TTMP + 7] = id[1] | id[2] << 16;
        wave->scalars[REG_TTMP + 8] = wave->index << 25;
        wave->scalars[REG_TTMP + 9] = id[0];
        return;
    }
    for (unsigned axis = 0, next = sim_field(rsrc2, 1, 5); axis < 3; axis++)
        if (sim_field(rsrc2, 7 + axis, 1))
            wave->scalars[next++] = id[axis];
}

static void set_thread_ids(sim_wave *wave, const uint32_t *threads)
{
    const unsigned axes = MIN(sim_field(wave->group->kernel->descriptor.rsrc2, 11, 2) + 1, 3);
    const unsigned first = wave->index * wave->lanes;
    const uint64_t active = low_bits(MIN(wave->lanes, threads[0] * threads[1] * threads[2] - first));
    sim_set_scalar(wave, &(sim_operand){.reg = REG_EXEC, .count = 2}, active);
    FOR_EACH_LANE(lane, active)
    {
        const uint32_t thread = first + (uint32_t)lane;
        const uint32_t id[] = {thread % threads[0], thread / threads[0] % threads[1],
                               thread / threads[0] / threads[1]};
        if (sim_is(wave->target, HAS_PACKED_THREAD_IDS))
            wave->vectors[0][lane] = id[0] | (axes > 1 ? id[1] << 10 : 0) | (axes > 2 ? id[2] << 20 : 0);
        else
            for (unsigned axis = 0; axis < axes; axis++)
                wave->vectors[axis][lane] = id[axis];
    }
}

static void poison(uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        words[i] = SIM_POISON;
}

static void start_wave(sim_group *group, unsigned index, const sim_launch *launch,
                       const launch_memory *memory)
{
    const sim_kernel *kernel = group->kernel;
    sim_wave *wave = &group->waves[index];
    memset(wave, 0, offsetof(sim_wave, vectors));
    wave->group = group;
    wave->target = kernel->target;
    wave->next = kernel->by_word[0];
    wave->index = index;
    wave->mode = sim_field(kernel->descriptor.rsrc1, 12, 8);
    wave->lanes = kernel->lanes;
    poison(wave->scalars, REG_SCC);
    for (unsigned i = 0; i < kernel->vector_registers; i++)
        poison(sim_vector(wave, REG_VECTOR + i), SIM_MAX_LANES);
    for (unsigned i = 0; i < kernel->accumulators; i++)
        poison(sim_vector(wave, REG_ACCUMULATOR + i), SIM_MAX_LANES);
    set_user_scalars(wave, memory);
    set_group_ids(wave);
    set_thread_ids(wave, launch->threads);
}

static void count(sim_counts *counts, uint32_t classes)
{
    counts->issue_slots++;
    ++*(classes & IS_MULTIPLY_ADD       ? &counts->multiply_add
        : classes & IS_VALU             ? &counts->other_vector
        : classes & IS_LDS              ? &counts->lds
        : classes & (IS_VMEM | IS_SMEM) ? &counts->memory
        : classes & IS_WAIT             ? &counts->waits
                                        : &counts->scalar);
}

static void run_wave(sim_wave *wave)
{
    for (unsigned steps = 0; wave->next && !wave->blocked; steps++) {
        const sim_instruction *instruction = wave->current = wave->next++;
        if (steps == MOST_INSTRUCTIONS)
            sim_fault(wave, "endless loop: the wave has run %u instructions", steps);
        sim_check_waits(wave, instruction);
        sim_check_hazards(wave, instruction);
        instruction->run(wave, instruction);
        count(&wave->group->counts, instruction->classes);
    }
}

/* Every other wave has ended or is waiting at the same barrier. */
static void pass_barrier(sim_wave *wave)
{
    const uint32_t barrier = ++wave->barriers;
    wave->blocked = false;
    for (unsigned i = 0; i < wave->group->wave_count; i++) {
        const sim_wave *other = &wave->group->waves[i];
        wave->lds_seen[i] =
            other->signals >= barrier ? other->lds_at_signal[barrier % 2] : other->issued[QUEUE_LDS];
    }
}

static void run_group(sim_group *group, const sim_launch *launch, const launch_memory *memory)
{
    memset(group->lds_cells, 0,
           ((group->lds_bytes >> group->kernel->lds_grain) + 1) * sizeof *group->lds_cells);
    for (unsigned i = 0; i < group->wave_count; i++)
        start_wave(group, i, launch, memory);
    for (bool running = true; running;) {
        running = false;
        for (unsigned i = 0; i < group->wave_count; i++)
            run_wave(&group->waves[i]);
        for (unsigned i = 0; i < group->wave_count; i++)
            if (group->waves[i].blocked) {
                pass_barrier(&group->waves[i]);
                running = true;
            }
    }
}

static bool run_grid(sim_group *group, const sim_launch *launch, const launch_memory *memory)
{
    if (setjmp(group->stop))
        return false;
    for (group->id[2] = 0; group->id[2] < launch->groups[2]; group->id[2]++)
        for (group->id[1] = 0; group->id[1] < launch->groups[1]; group->id[1]++)
            for (group->id[0] = 0; group->id[0] < launch->groups[0]; group->id[0]++)
                run_group(group, launch, memory);
    return true;
}

/* The argument segment is aligned to 16 bytes, and compilers read up to there. */
static launch_memory *place_arguments(const sim_launch *launch, uint32_t lds_bytes)
{
    const size_t bytes = launch->kernel->argument_bytes;
    launch_memory *memory = sim_allocate(sizeof *memory + (bytes + 15) / 16 * 16);
    if (!memory)
        return NULL;
    memcpy(memory->arguments, launch->arguments, bytes);
    memory->packet = (dispatch_packet){.lds_bytes = lds_bytes};
    for (unsigned axis = 0; axis < 3; axis++) {
        memory->packet.threads[axis] = (uint16_t)launch->threads[axis];
        memory->packet.grid[axis] = launch->threads[axis] * launch->groups[axis];
    }
    return memory;
}

bool sim_run(const sim_launch *launch)
{
    const sim_kernel *kernel = launch->kernel;
    const unsigned threads = launch->threads[0] * launch->threads[1] * launch->threads[2];
    sim_group group = {.kernel = kernel,
                       .wave_count = (threads + kernel->lanes - 1) / kernel->lanes,
                       .lds_bytes = kernel->descriptor.lds_bytes + launch->dynamic_lds};
    g_autofree sim_wave *waves = group.waves = g_new(sim_wave, group.wave_count);
    g_autofree uint8_t *lds = group.lds = g_malloc(group.lds_bytes);
    g_autofree sim_lds_cell *cells = group.lds_cells = g_new(sim_lds_cell, group.lds_bytes + 1);
    launch_memory *memory = place_arguments(launch, group.lds_bytes);
    const bool clean = memory && run_grid(&group, launch, memory);
    sim_release(memory);
    sim_report_counts(kernel->name, &group.counts);
    return clean;
}
