/* Instructions that move data between lanes. */
#include "clients/sim/numbers.h"
#include "clients/sim/syntax.h"
#include "clients/sim/wave.h"

#include <string.h>

static void read_lane(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_part *part = instruction->parts;
    const uint64_t active = sim_exec(wave);
    const uint64_t first = active ? (uint64_t)__builtin_ctzll(active) : 0;
    const uint64_t lane =
        part->sources[1].spelling ? sim_scalar(wave, &part->sources[1]) % wave->lanes : first;
    sim_set_scalar(wave, &part->result, sim_vector(wave, part->sources[0].reg)[lane]);
}

static void write_lane(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_part *part = instruction->parts;
    const uint64_t lane = sim_scalar(wave, &part->sources[1]) % wave->lanes;
    sim_vector(wave, part->result.reg)[lane] = (uint32_t)sim_scalar(wave, &part->sources[0]);
}

/* On RDNA it reaches only within each 32 lanes. */
static void permute_backward(sim_wave *wave, const sim_instruction *instruction)
{
    const sim_part *part = instruction->parts;
    const uint32_t *addresses = sim_vector(wave, part->sources[0].reg),
                   *data = sim_vector(wave, part->sources[1].reg);
    const uint64_t active = sim_exec(wave), reach = sim_is(wave->target, RDNA) ? 32 : 64;
    uint32_t results[SIM_MAX_LANES];
    FOR_EACH_LANE(lane, active)
    {
        const uint64_t from = lane / reach * reach + (addresses[lane] + part->sources[2].value) / 4 % reach;
        results[lane] = active >> from & 1 ? data[from] : 0;
    }
    FOR_EACH_LANE(lane, active)
    sim_vector(wave, part->result.reg)[lane] = results[lane];
}

bool sim_decode_lanes(sim_syntax *syntax, sim_instruction *instruction)
{
    static const struct {
        const char *name;
        void (*run)(sim_wave *, const sim_instruction *);
        uint32_t classes;
        sim_role second_source;
    } rows[] = {{"v_readlane_b32", read_lane, IS_VALU | IS_READ_LANE, READS_LANE},
                {"v_readfirstlane_b32", read_lane, IS_VALU | IS_READ_LANE, READS_LANE},
                {"v_writelane_b32", write_lane, IS_VALU | IS_WRITE_LANE, READS_LANE},
                {"ds_bpermute_b32", permute_backward, IS_LDS, READS_DATA}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (strcmp(syntax->name, rows[i].name) != 0)
            continue;
        const sim_operand *operands = syntax->operands;
        const sim_operand offset = {.value = (uint64_t)sim_modifier_number(syntax, "offset", 0)};
        instruction->parts[0] =
            (sim_part){.result = operands[0], .sources = {sim_typed(operands[1], U32), operands[2], offset}};
        instruction->run = rows[i].run;
        instruction->classes = rows[i].classes;
        instruction->queue = QUEUE_LDS;
        sim_add_use(instruction, operands[0], WRITES);
        sim_add_use(instruction, operands[1], READS_PLAIN);
        sim_add_use(instruction, operands[2], rows[i].second_source);
        return true;
    }
    return false;
}

/* The lane that `lane` reads under the instruction's pattern: -1 for none, -2 if the pattern is unknown. */
static int dpp_source(sim_syntax *syntax, int lane)
{
    const int row = lane & ~15, place = lane & 15;
    const char *quad = sim_modifier_text(syntax, "quad_perm");
    int n;
    if (quad)
        return (lane & ~3) + quad[1 + 2 * (lane & 3)] - '0';
    if ((n = sim_modifier_number(syntax, "row_shl", 0)))
        return place + n < 16 ? lane + n : -1;
    if ((n = sim_modifier_number(syntax, "row_shr", 0)))
        return place >= n ? lane - n : -1;
    if ((n = sim_modifier_number(syntax, "row_ror", 0)))
        return row + ((place - n) & 15);
    if ((n = sim_modifier_number(syntax, "row_xmask", -1)) >= 0)
        return lane ^ n;
    if (sim_modifier_text(syntax, "row_mirror"))
        return lane ^ 15;
    return sim_modifier_text(syntax, "row_half_mirror") ? lane ^ 7 : -2;
}

const sim_dpp *sim_decode_dpp(sim_syntax *syntax)
{
    if (!syntax->modifier_count || dpp_source(syntax, 0) == -2)
        return NULL;
    const int rows = sim_modifier_number(syntax, "row_mask", 15),
              banks = sim_modifier_number(syntax, "bank_mask", 15);
    sim_dpp *dpp = g_new0(sim_dpp, 1);
    g_ptr_array_add(syntax->storage, dpp);
    dpp->zero_fill = sim_modifier_text(syntax, "bound_ctrl");
    for (int lane = 0; lane < SIM_MAX_LANES; lane++) {
        dpp->from[lane] = (int8_t)dpp_source(syntax, lane);
        dpp->enabled |= (uint64_t)(rows >> lane / 16 & banks >> lane / 4 % 4 & 1) << lane;
    }
    return dpp;
}
