#include "clients/sim/syntax.h"

#include "clients/sim/numbers.h"

#include <stdlib.h>
#include <string.h>

sim_operand sim_register(unsigned reg, unsigned count)
{
    return (sim_operand){.spelling = REGISTER, .reg = (uint16_t)reg, .count = (uint8_t)count};
}

bool sim_cut(char *text, const char *piece)
{
    char *at = strstr(text, piece);
    if (at)
        memmove(at, at + strlen(piece), strlen(at + strlen(piece)) + 1);
    return at;
}

static bool parse_numbered_register(const char *text, sim_operand *operand)
{
    static const struct {
        const char *prefix;
        unsigned first;
    } files[] = {{"v", REG_VECTOR}, {"s", 0}, {"a", REG_ACCUMULATOR}, {"ttmp", REG_TTMP}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (!g_str_has_prefix(text, files[i].prefix))
            continue;
        const char *number = text + strlen(files[i].prefix);
        number += *number == '[';
        if (!g_ascii_isdigit(*number))
            return false;
        char *end;
        const unsigned first = (unsigned)strtoul(number, &end, 10);
        const unsigned last = *end == ':' ? (unsigned)strtoul(end + 1, &end, 10) : first;
        *operand = sim_register(files[i].first + first, last - first + 1);
        operand->shift = g_str_has_prefix(end, ".h") ? 16 : 0;
        return true;
    }
    return false;
}

static bool parse_register(const char *text, sim_operand *operand)
{
    static const struct {
        const char *name;
        unsigned reg, count;
    } named[] = {{"vcc", REG_VCC, 2},        {"vcc_lo", REG_VCC, 1},   {"vcc_hi", REG_VCC + 1, 1},
                 {"exec", REG_EXEC, 2},      {"exec_lo", REG_EXEC, 1}, {"exec_hi", REG_EXEC + 1, 1},
                 {"m0", REG_M0, 1},          {"src_scc", REG_SCC, 1},  {"flat_scratch_lo", 102, 1},
                 {"flat_scratch_hi", 103, 1}};
    if (parse_numbered_register(text, operand))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (!strcmp(text, named[i].name)) {
            *operand = sim_register(named[i].reg, named[i].count);
            return true;
        }
    *operand = (sim_operand){.spelling = ABSENT};
    return !strcmp(text, "off") || !strcmp(text, "null");
}

static bool parse_constant(const char *text, sim_operand *operand)
{
    if (!g_ascii_isdigit(text[*text == '-']))
        return false;
    if (strchr(text, '.'))
        *operand = (sim_operand){.spelling = REAL, .value = f64_bits(g_ascii_strtod(text, NULL))};
    else
        *operand = (sim_operand){.spelling = strchr(text, 'x') ? HEXADECIMAL : INTEGER,
                                 .value = strtoull(text, NULL, 0)};
    return true;
}

static bool parse_operand(const char *token, sim_operand *operand)
{
    char text[40];
    g_strlcpy(text, token, sizeof text);
    const bool minus = *text == '-' && !g_ascii_isdigit(text[1]);
    const bool negate = sim_cut(text, minus ? "-" : "neg(");
    const bool absolute = sim_cut(text, "|"), extend = sim_cut(text, "sext(");
    sim_cut(text, "lit(");
    text[strcspn(text, "|)")] = 0;
    if (!parse_constant(text, operand) && !parse_register(text, operand))
        return false;
    operand->negate = negate;
    operand->absolute = absolute;
    operand->sign_extend = extend;
    return true;
}

static sim_modifier parse_modifier(char *token)
{
    char *value = token + strcspn(token, ":(");
    if (*value)
        *value++ = 0;
    return (sim_modifier){.name = token, .value = value};
}

bool sim_parse(sim_syntax *syntax, const char *line)
{
    static const char *const encodings[] = {"_e32", "_e64", "_sdwa", "_dpp"};
    char *rest, *token;
    g_strlcpy(syntax->line, line, sizeof syntax->line);
    syntax->operand_count = syntax->modifier_count = 0;
    if (!(syntax->name = strtok_r(syntax->line, " \t", &rest)))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        sim_cut(syntax->name, encodings[i]);
    while ((token = strtok_r(NULL, " ", &rest))) {
        if (syntax->operand_count == G_N_ELEMENTS(syntax->operands) ||
            syntax->modifier_count == G_N_ELEMENTS(syntax->modifiers))
            return false;
        if (g_str_has_suffix(token, ","))
            token[strlen(token) - 1] = 0;
        if (parse_operand(token, &syntax->operands[syntax->operand_count]))
            syntax->operand_count++;
        else
            syntax->modifiers[syntax->modifier_count++] = parse_modifier(token);
    }
    for (size_t i = syntax->operand_count; i < G_N_ELEMENTS(syntax->operands); i++)
        syntax->operands[i] = (sim_operand){.spelling = ABSENT};
    return true;
}

const char *sim_modifier_text(sim_syntax *syntax, const char *name)
{
    for (unsigned i = 0; i < syntax->modifier_count; i++)
        if (!strcmp(syntax->modifiers[i].name, name)) {
            syntax->modifiers[i].understood = true;
            return syntax->modifiers[i].value;
        }
    return NULL;
}

int sim_modifier_number(sim_syntax *syntax, const char *name, int otherwise)
{
    const char *text = sim_modifier_text(syntax, name);
    return text ? (int)strtol(text, NULL, 0) : otherwise;
}

unsigned sim_modifier_bits(sim_syntax *syntax, const char *name, unsigned otherwise)
{
    const char *list = sim_modifier_text(syntax, name);
    if (!list)
        return otherwise;
    unsigned bits = 0;
    for (size_t i = 0; 2 * i + 1 < strlen(list); i++)
        bits |= (unsigned)(list[2 * i + 1] == '1') << i;
    return bits;
}

bool sim_understood(const sim_syntax *syntax)
{
    for (unsigned i = 0; i < syntax->modifier_count; i++)
        if (!syntax->modifiers[i].understood)
            return false;
    return true;
}

sim_operand sim_typed(sim_operand operand, sim_type type)
{
    const unsigned bits = sim_type_bits(type);
    if (operand.spelling == REAL) {
        const double real = f64_value(operand.value);
        if (type == F16)
            operand.value = f16_bits(real);
        else if (type == BF16)
            operand.value = bf16_bits((float)real);
        else if (bits < 64)
            operand.value = f32_bits((float)real);
    } else if (operand.spelling == HEXADECIMAL && operand.value <= UINT32_MAX) {
        if (type == F64)
            operand.value <<= 32;
        else if (type == I64)
            operand.value = (uint64_t)sign_extend(operand.value, 32);
    }
    if (bits < 64)
        operand.value &= UINT32_MAX;
    return operand;
}

static sim_role file_of(unsigned reg)
{
    if (reg >= REG_VECTOR)
        return reg >= REG_ACCUMULATOR ? IN_AGPR : IN_VGPR;
    return reg == REG_M0             ? IN_M0
           : (reg & ~1U) == REG_EXEC ? IN_EXEC
           : (reg & ~1U) == REG_VCC  ? IN_VCC
                                     : IN_SGPR;
}

void sim_add_use(sim_instruction *instruction, sim_operand operand, sim_role role)
{
    if (!operand.count || operand.reg == REG_SCC)
        return;
    const sim_use use = {operand.reg, operand.count, (uint16_t)(role | file_of(operand.reg))};
    for (unsigned i = 0; i < instruction->use_count; i++)
        if (!memcmp(&instruction->uses[i], &use, sizeof use))
            return;
    g_assert(instruction->use_count < G_N_ELEMENTS(instruction->uses));
    instruction->uses[instruction->use_count++] = use;
}
