/* A line of LLVM's disassembly, taken apart, and the decoders that give it a meaning. */
#ifndef SIM_SYNTAX_H
#define SIM_SYNTAX_H

#include "clients/sim/instruction.h"

#include <glib.h>

typedef struct sim_modifier {
    const char *name, *value;
    bool understood;
} sim_modifier;

typedef struct sim_syntax {
    const sim_target *target;
    unsigned lanes;
    uint32_t word;      /* the encoding's first */
    GPtrArray *storage; /* for what the instruction points at */
    char line[256];
    char *name; /* without the encoding's suffix */
    sim_operand operands[6];
    sim_modifier modifiers[12];
    unsigned operand_count, modifier_count;
} sim_syntax;

bool sim_parse(sim_syntax *syntax, const char *line);

/* An instruction is unknown unless each of its modifiers has been asked for. */
const char *sim_modifier_text(sim_syntax *syntax, const char *name);
int sim_modifier_number(sim_syntax *syntax, const char *name, int otherwise);
unsigned sim_modifier_bits(sim_syntax *syntax, const char *name, unsigned otherwise);
bool sim_understood(const sim_syntax *syntax);

/* Removes the first `piece` from `text`, if there is one. */
bool sim_cut(char *text, const char *piece);

sim_operand sim_register(unsigned reg, unsigned count);

/* Gives a constant the bits that it has as a source of this type. */
sim_operand sim_typed(sim_operand operand, sim_type type);

void sim_add_use(sim_instruction *instruction, sim_operand operand, sim_role role);

/* Each returns whether it knows the instruction. */
bool sim_decode_alu(sim_syntax *syntax, sim_instruction *instruction);
bool sim_decode_lanes(sim_syntax *syntax, sim_instruction *instruction);
bool sim_decode_matrix(sim_syntax *syntax, sim_instruction *instruction);
bool sim_decode_memory(sim_syntax *syntax, sim_instruction *instruction);
bool sim_decode_control(sim_syntax *syntax, sim_instruction *instruction);

const sim_dpp *sim_decode_dpp(sim_syntax *syntax);

#endif
