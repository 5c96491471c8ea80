/* An instruction, decoded once into the form that the simulator runs and checks. */
#ifndef SIM_INSTRUCTION_H
#define SIM_INSTRUCTION_H

#include "clients/sim/target.h"

#include <stddef.h>

enum { SIM_MAX_LANES = 64, SIM_MAX_WAVES = 32 };

/* All register files share one numbering. */
enum {
    REG_VCC = 106,
    REG_TTMP = 108,
    REG_M0 = 124,
    REG_NULL = 125,
    REG_EXEC = 126,
    REG_SCC = 128,
    REG_SCALAR_END = 130,
    REG_VECTOR = 256,
    REG_ACCUMULATOR = 512,
    REG_END = 768
};

typedef enum sim_type { NONE, U16, I16, F16, BF16, U32, I32, F32, U64, I64, F64, I8 } sim_type;

typedef enum sim_spelling { ABSENT, REGISTER, INTEGER, HEXADECIMAL, REAL } sim_spelling;

typedef struct sim_operand {
    uint64_t value; /* of a constant */
    uint16_t reg;
    uint8_t count; /* of registers; 0 for a constant */
    uint8_t spelling;
    uint8_t shift, bits; /* the field that is read or written; 0 bits for all */
    bool negate, absolute, sign_extend;
    bool from_half; /* a source that is widened to f32 */
    bool keep_rest; /* a destination whose other bits stay */
} sim_operand;

typedef enum sim_class {
    IS_SALU = 1 << 0,
    IS_VALU = 1 << 1, /* matrix instructions too */
    IS_SMEM = 1 << 2,
    IS_VMEM = 1 << 3,
    IS_LDS = 1 << 4,
    IS_CONTROL = 1 << 5,
    IS_WAIT = 1 << 6,
    IS_BRANCH = 1 << 7,
    IS_STORE = 1 << 8,
    IS_WIDE_STORE = 1 << 9, /* goes on reading its data after it has issued */
    IS_BUFFER = 1 << 10,
    IS_XDL = 1 << 11,   /* an MFMA on the matrix unit proper */
    IS_SGEMM = 1 << 12, /* an f32 MFMA from gfx942 on */
    IS_DGEMM16 = 1 << 13,
    IS_WMMA = 1 << 14,
    IS_DOT = 1 << 15,
    IS_TRANSCENDENTAL = 1 << 16,
    IS_DPP = 1 << 17,
    IS_READ_LANE = 1 << 18,
    IS_WRITE_LANE = 1 << 19,
    IS_DIV_FMAS = 1 << 20,
    IS_ACC_READ = 1 << 21,
    IS_ACC_WRITE = 1 << 22,
    IS_PARTIAL_WRITE = 1 << 23,
    IS_MULTIPLY_ADD = 1 << 24,
    IS_ALU_WAIT = 1 << 25,
    IS_DGEMM4 = 1 << 26,
    IS_TWO_PASS = 1 << 27,
    IS_FMA_F64 = 1 << 28,
    IS_MAD_64 = 1 << 29,
    IS_CACHE_CONTROL = 1 << 30,
    IS_DGEMM = IS_DGEMM16 | IS_DGEMM4,
    IS_MFMA = IS_XDL | IS_SGEMM | IS_DGEMM
} sim_class;

/* How an instruction touches a register, and in which file it lies. */
typedef enum sim_role {
    WRITES = 1 << 0,
    READS_PLAIN = 1 << 1,
    READS_FACTOR = 1 << 2, /* A or B of a matrix or dot instruction */
    READS_ADDEND = 1 << 3,
    READS_LANE = 1 << 4,
    READS_DATA = 1 << 5, /* of a store */
    READS_MASK = 1 << 6,
    READS_EXEC = 1 << 7, /* the implied read by every vector instruction */
    READS = READS_PLAIN | READS_FACTOR | READS_ADDEND | READS_LANE | READS_DATA | READS_MASK,

    IN_SGPR = 1 << 8,
    IN_VCC = 1 << 9,
    IN_EXEC = 1 << 10,
    IN_M0 = 1 << 11,
    IN_VGPR = 1 << 12,
    IN_AGPR = 1 << 13,
    IN_SCALAR = IN_SGPR | IN_VCC | IN_EXEC | IN_M0,
    IN_VECTOR = IN_VGPR | IN_AGPR,
    IN_ANY = IN_SCALAR | IN_VECTOR
} sim_role;

typedef struct sim_use {
    uint16_t reg, count, role;
} sim_use;

/* Memory instructions finish in order within a queue, except scalar loads. */
typedef enum sim_queue { QUEUE_LOAD, QUEUE_STORE, QUEUE_LDS, QUEUE_SCALAR, QUEUE_COUNT } sim_queue;

typedef struct sim_operation sim_operation;

/* Packed, dual and exec-saving instructions have two parts, which both read before either writes. */
typedef struct sim_part {
    const sim_operation *operation;
    sim_operand result, sources[3], flag_in, flag_out;
    uint8_t parameter; /* a comparison's relations, a dot product's signs or a truth table */
    bool sets_exec, clamp;
    float scale; /* of the result; 0 for none */
} sim_part;

typedef struct sim_dpp {
    int8_t from[SIM_MAX_LANES]; /* negative: no such lane */
    uint64_t enabled;
    bool zero_fill;
} sim_dpp;

typedef struct sim_access {
    sim_operand data[2], address, base, scalar_offset;
    int32_t offsets[2];
    uint8_t bytes, pieces; /* an LDS instruction may move two pieces */
    bool is_signed, is_d16, is_high;
} sim_access;

typedef struct sim_matrix {
    sim_operand d, a, b, c;
    uint8_t m, n, k, blocks, passes;
    sim_type input, output;
    bool unsigned_a, unsigned_b;
} sim_matrix;

enum { SIM_NO_WAIT = 255 };

typedef struct sim_control {
    sim_operand operand;
    int32_t jump;                /* bytes from the next instruction */
    bool if_zero;                /* a branch's condition on its operand */
    uint8_t limits[QUEUE_COUNT]; /* how many may still be under way */
    uint16_t immediate;
} sim_control;

typedef struct sim_wave sim_wave;
typedef struct sim_instruction sim_instruction;

struct sim_instruction {
    void (*run)(sim_wave *wave, const sim_instruction *instruction);
    uint32_t classes;
    uint32_t offset, size;
    uint8_t wait_states, use_count, queue;
    sim_use uses[12];
    uint64_t starts_hazards, ends_hazards; /* one bit for each rule */
    const char *text;
    union {
        struct {
            sim_part parts[2];
            uint8_t part_count;
            const sim_dpp *dpp;
        };
        sim_access access;
        sim_matrix matrix;
        sim_control control;
    };
};

static inline unsigned sim_type_bits(sim_type type)
{
    return type == I8 ? 8 : type >= U64 ? 64 : type >= U32 ? 32 : 16;
}

static inline bool sim_overlap(const sim_use *a, const sim_use *b)
{
    return a->reg < b->reg + b->count && b->reg < a->reg + a->count;
}

#endif
