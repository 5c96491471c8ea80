/* Runs scalar and vector arithmetic: gathers the sources, applies the operation, writes the active lanes. */
#include "clients/sim/numbers.h"
#include "clients/sim/operations.h"
#include "clients/sim/wave.h"

#include <float.h>
#include <string.h>

static bool is_modified(const sim_operand *source)
{
    return source->shift | source->bits | source->negate | source->absolute | source->from_half;
}

static uint64_t modify(uint64_t value, const sim_operand *source, sim_type type)
{
    const uint64_t sign = UINT64_C(1) << (sim_type_bits(type) - 1);
    value >>= source->shift;
    if (source->bits)
        value =
            source->sign_extend ? (uint64_t)sign_extend(value, source->bits) : value & low_bits(source->bits);
    if (source->from_half)
        value = f32_bits(f16_value(value));
    if (source->absolute)
        value &= ~sign;
    return source->negate ? value ^ sign : value;
}

static void flush_subnormals(const sim_wave *wave, sim_type type, uint64_t *values, unsigned count)
{
    if (!sim_flushes(wave, type))
        return;
    const uint64_t exponent = type == F16 ? 0x7c00 : type == F32 ? 0x7f800000 : UINT64_C(0x7ff) << 52;
    for (size_t lane = 0; lane < count; lane++)
        if (!(values[lane] & exponent))
            values[lane] &= UINT64_C(1) << (sim_type_bits(type) - 1);
}

static inline void gather(sim_wave *wave, const sim_operand *source, sim_type type, uint64_t *restrict values,
                          unsigned count)
{
    if (source->reg < REG_VECTOR) {
        const uint64_t value = modify(sim_scalar(wave, source), source, type);
        for (size_t lane = 0; lane < count; lane++)
            values[lane] = value;
    } else {
        const uint32_t *low = sim_vector(wave, source->reg);
        for (size_t lane = 0; lane < count; lane++)
            values[lane] = low[lane];
        if (source->count > 1) {
            const uint32_t *high = sim_vector(wave, source->reg + 1U);
            for (size_t lane = 0; lane < count; lane++)
                values[lane] |= (uint64_t)high[lane] << 32;
        }
        if (is_modified(source))
            for (size_t lane = 0; lane < count; lane++)
                values[lane] = modify(values[lane], source, type);
    }
    flush_subnormals(wave, type, values, count);
}

static inline void gather_part(sim_wave *wave, const sim_part *part, sim_lanes *lanes, unsigned count)
{
    for (unsigned i = 0; i < 3 && part->operation->sources[i]; i++)
        gather(wave, &part->sources[i], part->operation->sources[i], lanes->sources[i], count);
    if (part->operation->traits & FLAG_IN) {
        const uint64_t mask = sim_scalar(wave, &part->flag_in);
        for (size_t lane = 0; lane < count; lane++)
            lanes->flags[lane] = mask >> lane & 1;
    }
    lanes->parameter = part->parameter;
    lanes->flush_halves = sim_is(wave->target, FLUSHES_MATRIX_HALVES);
}

static void apply_part(const sim_wave *wave, const sim_part *part, sim_lanes *lanes, unsigned count)
{
    part->operation->apply(lanes, count);
    if (part->clamp || part->scale != 0)
        for (size_t lane = 0; lane < count; lane++) {
            const float value = f32_value(lanes->results[lane]) * (part->scale != 0 ? part->scale : 1);
            lanes->results[lane] = f32_bits(part->clamp ? fminf(fmaxf(value, 0), 1) : value);
        }
    flush_subnormals(wave, part->operation->result, lanes->results, count);
}

void sim_run_scalar(sim_wave *wave, const sim_instruction *instruction)
{
    sim_lanes lanes[2];
    for (unsigned i = 0; i < instruction->part_count; i++) {
        gather_part(wave, &instruction->parts[i], &lanes[i], 1);
        apply_part(wave, &instruction->parts[i], &lanes[i], 1);
    }
    for (unsigned i = 0; i < instruction->part_count; i++) {
        const sim_part *part = &instruction->parts[i];
        sim_set_scalar(wave, &part->result, lanes[i].results[0]);
        if (part->flag_out.count)
            wave->scalars[REG_SCC] =
                part->operation->traits & NONZERO ? lanes[i].results[0] != 0 : lanes[i].flags[0];
    }
}

static void scatter_field(uint32_t *target, const sim_operand *result, const uint64_t *values,
                          uint64_t active)
{
    const uint32_t field = (uint32_t)low_bits(result->bits) << result->shift;
    FOR_EACH_LANE(lane, active)
    {
        const uint32_t extended = (uint32_t)sign_extend(values[lane], result->bits) << result->shift;
        target[lane] = result->sign_extend
                           ? extended
                           : (extended & field) | (result->keep_rest ? target[lane] & ~field : 0);
    }
}

static inline void scatter(sim_wave *wave, const sim_operand *result, const uint64_t *restrict values,
                           uint64_t active)
{
    const unsigned count = wave->lanes;
    for (unsigned word = 0; word < result->count; word++) {
        uint32_t *target = sim_vector(wave, result->reg + word);
        if (result->bits)
            scatter_field(target, result, values, active);
        else if (active == low_bits(count))
            for (size_t lane = 0; lane < count; lane++)
                target[lane] = (uint32_t)(values[lane] >> 32 * word);
        else
            FOR_EACH_LANE(lane, active)
        target[lane] = (uint32_t)(values[lane] >> 32 * word);
    }
}

static void scatter_flags(sim_wave *wave, const sim_part *part, const uint8_t *flags, uint64_t active)
{
    uint64_t mask = 0;
    FOR_EACH_LANE(lane, active)
    mask |= (uint64_t)flags[lane] << lane;
    sim_set_scalar(wave, &part->flag_out, mask);
    if (part->sets_exec)
        sim_set_scalar(wave, &(sim_operand){.reg = REG_EXEC, .count = (uint8_t)(wave->lanes / 32)}, mask);
}

/* Returns the lanes that still write. */
static uint64_t exchange_lanes(const sim_dpp *dpp, uint64_t *values, uint64_t active)
{
    uint64_t before[SIM_MAX_LANES], writing = active & dpp->enabled;
    memcpy(before, values, sizeof before);
    FOR_EACH_LANE(lane, writing)
    {
        const bool valid = dpp->from[lane] >= 0 && active >> dpp->from[lane] & 1;
        values[lane] = valid ? before[dpp->from[lane]] : 0;
        if (!valid && !dpp->zero_fill)
            writing &= ~(UINT64_C(1) << lane);
    }
    return writing;
}

WITH_HOST_FMA void sim_run_vector(sim_wave *wave, const sim_instruction *instruction)
{
    sim_lanes lanes[2];
    uint64_t active = sim_exec(wave);
    for (unsigned i = 0; i < instruction->part_count; i++) {
        gather_part(wave, &instruction->parts[i], &lanes[i], wave->lanes);
        if (instruction->dpp)
            active = exchange_lanes(instruction->dpp, lanes[i].sources[0], active);
        apply_part(wave, &instruction->parts[i], &lanes[i], wave->lanes);
    }
    for (unsigned i = 0; i < instruction->part_count; i++) {
        const sim_part *part = &instruction->parts[i];
        scatter(wave, &part->result, lanes[i].results, active);
        if (part->flag_out.count || part->sets_exec)
            scatter_flags(wave, part, lanes[i].flags, active);
    }
}
