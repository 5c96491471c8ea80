/* AMDGPU instructions as the passes see them.
 *
 * Every 32 bits of register, physical or virtual, is a numbered word, so a pass finds dependences in the same
 * way before and after allocation. Control flow stays structured, and loops do not nest. */
#ifndef GS_AMDGPU_MACHINE_H
#define GS_AMDGPU_MACHINE_H

#include "generator/simt/atoms.h"

/* The physical words. Virtual ones follow them. */
enum {
    AMD_VCC = 106,
    AMD_TTMP9 = 117,
    AMD_M0 = 124,
    AMD_EXEC = 126,
    AMD_ANY_WORD = 255, /* no register: it stands for the instruction itself */
    AMD_V0 = 256,       /* the accumulators follow the vector registers */
    AMD_PHYSICAL_WORDS = 768
};

enum { AMD_FILE_WORDS = 256, AMD_BANKS = 4, AMD_MAX_NESTING = 16 };

typedef enum amd_file { AMD_NOTHING, AMD_CONSTANT, AMD_SCALAR, AMD_VECTOR, AMD_ACCUMULATOR } amd_file;

typedef struct amd_operand {
    amd_file file;
    int count;
    union {
        int word;
        uint64_t bits; /* of a constant */
    };
} amd_operand;

/* Where an instruction runs. Hazard rules name sets of these. */
typedef enum amd_unit {
    AMD_LABEL = 0,
    AMD_SALU = 1 << 0,
    AMD_VALU = 1 << 1,
    AMD_DOT = 1 << 2,
    AMD_MATRIX = 1 << 3,
    AMD_FROM_ACCUMULATOR = 1 << 4,
    AMD_TO_ACCUMULATOR = 1 << 5,
    AMD_SMEM = 1 << 6,
    AMD_LDS = 1 << 7,
    AMD_LOAD = 1 << 8,
    AMD_STORE = 1 << 9,
    AMD_BRANCH = 1 << 10,
    AMD_WAIT = 1 << 11,
    AMD_PACKED = 1 << 12, /* these two come besides AMD_VALU */
    AMD_TRANSCENDENTAL = 1 << 13,
    AMD_VMEM = AMD_LOAD | AMD_STORE,
    AMD_PLAIN_VALU = AMD_VALU | AMD_FROM_ACCUMULATOR | AMD_TO_ACCUMULATOR,
    AMD_ANY_VALU = AMD_PLAIN_VALU | AMD_DOT | AMD_MATRIX,
    AMD_ANY_UNIT = 2 * AMD_WAIT - 1
} amd_unit;

typedef enum amd_trait {
    AMD_COMMUTES = 1 << 0,     /* in[0] and in[1] */
    AMD_SHORT = 1 << 1,        /* has a 32-bit encoding, whose in[0] may be a literal */
    AMD_TIED = 1 << 2,         /* in[2] is out */
    AMD_EARLY_OUTPUT = 1 << 3, /* out may be written before the inputs have been read */
    AMD_MATH = 1 << 4,         /* a multiply-add */
    AMD_KEEPS_SCC = 1 << 5,    /* every other scalar operation overwrites it */
    AMD_WRITES_VCC = 1 << 6,
    AMD_FLAT = 1 << 7, /* on gfx8 it also counts as an LDS access */
    AMD_OPENS = 1 << 8,
    AMD_CLOSES = 1 << 9
} amd_trait;

typedef enum amd_opcode {
#define OPCODE(name, ...) name,
#include "generator/amdgpu/opcodes.h"
#undef OPCODE
} amd_opcode;

typedef struct amd_opcode_row {
    int unit, traits;
    const char *text[GS_RDNA4 + 1]; /* a generation with none has that of the one before */
} amd_opcode_row;

extern const amd_opcode_row amd_opcodes[];

/* Until expansion, in[AMD_GUARD] of a memory instruction may name the lanes that it runs in. */
enum { AMD_GUARD = 5, AMD_INPUTS };

typedef struct amd_instruction {
    amd_opcode op;
    amd_opcode test; /* of a compound instruction: the comparison of in[0] with in[1] */
    int immediate;
    int bytes; /* that each lane moves */
    amd_operand out, in[AMD_INPUTS];
} amd_instruction;

typedef struct amd_code {
    const gs_arch *arch;
    const gs_atom *atom;
    GArray *instructions; /* amd_instruction */
    GArray *owners;       /* amd_operand: for each word, the whole virtual register that it is part of */
} amd_code;

void amd_code_init(amd_code *code, const gs_arch *arch, const gs_atom *atom);
void amd_code_clear(amd_code *code);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amd_code, amd_code_clear)

amd_operand amd_virtual(amd_code *code, amd_file file, int count);
amd_operand amd_physical(int word, int count);
amd_operand amd_constant(uint64_t bits, int count);
amd_operand amd_part(amd_operand whole, int first, int count);
bool amd_is_literal(amd_operand operand);

void amd_append(amd_code *code, amd_instruction instruction);
/* Empties the code, for a pass to refill from the instructions returned. */
GArray *amd_take_instructions(amd_code *code);
void amd_drop_deleted(amd_code *code);

/* The index of the instruction that closes the block opened at `index`, or the other way round. */
int amd_other_end(const GArray *instructions, int index);

/* Roughly how long a wave takes to issue the instruction. */
int amd_cycles(const amd_code *code, const amd_instruction *instruction);

static inline amd_instruction *amd_at(const GArray *instructions, int index)
{
    return &g_array_index(instructions, amd_instruction, index);
}

static inline int amd_length(const GArray *array)
{
    return (int)array->len;
}

static inline amd_operand amd_owner(const amd_code *code, int word)
{
    return g_array_index(code->owners, amd_operand, word);
}

static inline bool amd_runs_on(const amd_instruction *instruction, int units)
{
    return (amd_opcodes[instruction->op].unit & units) != 0;
}

static inline bool amd_has(const amd_instruction *instruction, int traits)
{
    return (amd_opcodes[instruction->op].traits & traits) != 0;
}

static inline int amd_words(amd_operand operand)
{
    return operand.file > AMD_CONSTANT ? operand.count : 0;
}

static inline bool amd_same(amd_operand left, amd_operand right)
{
    return left.file == right.file && left.count == right.count &&
           (left.file == AMD_CONSTANT ? left.bits == right.bits : left.word == right.word);
}

static inline bool amd_overlap(amd_operand left, amd_operand right)
{
    return amd_words(left) > 0 && amd_words(right) > 0 && left.word < right.word + right.count &&
           right.word < left.word + left.count;
}

static inline bool amd_reads(const amd_instruction *instruction, amd_operand operand)
{
    for (int i = 0; i < AMD_INPUTS; i++)
        if (amd_overlap(instruction->in[i], operand))
            return true;
    return false;
}

static inline bool amd_is_rdna(const gs_arch *arch)
{
    return arch->generation >= GS_RDNA1;
}

/* Accumulators share the vector file, and vectors start at even registers. */
static inline bool amd_has_unified_file(const gs_arch *arch)
{
    return arch->generation >= GS_CDNA2 && arch->generation <= GS_CDNA4;
}

/* The scalar registers that come before the workgroup's number; the arguments' address is in the first two.
 * Some RDNA 3 chips start a wave of 32 wrongly unless these and the number make 16. */
static inline int amd_user_scalars(const gs_arch *arch)
{
    return arch->generation == GS_RDNA3 ? 15 : 2;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that the macro declares
#define AMD_EACH_WORD(each, operand) \
    for (int each = (operand).word, each##_end = each + amd_words(operand); each < each##_end; each++)

#define AMD_EACH_READ(each, instruction)                                  \
    for (int each##_input = 0; each##_input < AMD_INPUTS; each##_input++) \
        AMD_EACH_WORD (each, (instruction)->in[each##_input])
// NOLINTEND(bugprone-macro-parentheses)

#endif
