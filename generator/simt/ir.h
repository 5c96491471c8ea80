/* The typed instructions that SIMT kernels are built from, whether they become source or assembly.
 *
 * Registers are virtual, may be written many times, and hold a vector of one type. Elements of 8 and 16 bits
 * are packed in GS_U32. Control flow is structured. */
#ifndef GS_SIMT_IR_H
#define GS_SIMT_IR_H

#include "generator/simt/atoms.h"

typedef enum gs_scalar { GS_BOOL, GS_U32, GS_U64, GS_F32, GS_F64 } gs_scalar;

typedef enum gs_ref_kind { GS_REF_NONE, GS_REF_REGISTER, GS_REF_CONSTANT } gs_ref_kind;

/* Some consecutive components of a register, or a constant. */
typedef struct gs_ref {
    gs_ref_kind kind;
    gs_scalar type;
    int index, first, count;
    uint64_t bits;
} gs_ref;

#define GS_NONE ((gs_ref){0})
#define GS_SIGN_BIT 0x80000000U

typedef struct gs_register {
    gs_scalar type;
    int count;
    bool uniform; /* the same in every thread of a workgroup */
} gs_register;

typedef enum gs_op {
    GS_OP_ARGUMENT, /* the field of gs_kernel_args at byte `immediate` */
    GS_OP_THREAD,
    GS_OP_GROUP,
    GS_OP_MOVE,
    GS_OP_ADD,
    GS_OP_SUBTRACT,
    GS_OP_MULTIPLY,
    GS_OP_MULTIPLY_HIGH,
    GS_OP_MULTIPLY_ADD, /* fused */
    GS_OP_MINIMUM,
    GS_OP_AND,
    GS_OP_XOR,
    GS_OP_SHIFT_LEFT,
    GS_OP_SHIFT_RIGHT,
    GS_OP_LESS,
    GS_OP_EQUAL,
    GS_OP_NOT_EQUAL,
    GS_OP_SELECT,  /* in[0] ? in[1] : in[2] */
    GS_OP_CONVERT, /* between GS_U32 and GS_U64, or GS_F32 and GS_F64 */
    GS_OP_BITS,    /* in[0] as another type of its size */
    GS_OP_FLIP,    /* the real in[0], negated if in[1] is GS_SIGN_BIT and not if it is 0 */
    GS_OP_EXP2, /* these two are for GS_F32, good to about a unit in the last place, and flush subnormals */
    GS_OP_RECIPROCAL,
    GS_OP_UNPACK,       /* the input-type element at byte `immediate` of in[0], in the compute type */
    GS_OP_PACK,         /* in[0] and in[1] rounded to the 16-bit input type, in[0] in the low half */
    GS_OP_PERMUTE,      /* byte i is byte (immediate >> 4 i & 7) of in[1]:in[0] */
    GS_OP_SHUFFLE,      /* in[0] of the lane whose number differs by the bits of `immediate` */
    GS_OP_ATOM,         /* out = in[2] + in[0] in[1] by the program's atom; out is in[2] */
    GS_OP_LOAD_UNIFORM, /* the scalar at the uniform address in[0] + immediate */
    /* Global memory is at in[BASE] + in[OFFSET] + in[SKIP] + immediate, and LDS at in[LDS] + immediate. A
     * load of under 4 bytes is zero-extended. */
    GS_OP_LOAD,
    GS_OP_STORE,
    GS_OP_LDS_READ,
    GS_OP_LDS_WRITE,
    GS_OP_COPY,        /* global memory to in[LDS], in the background; zeros where in[DATA] is false */
    GS_OP_COPY_COMMIT, /* closes a group of copies */
    GS_OP_COPY_WAIT,   /* until at most `immediate` groups are under way */
    GS_OP_BARRIER,     /* alone orders LDS accesses, even those of one thread */
    GS_OP_AWAIT_GRID,  /* until the stream's previous kernel has ended, where kernels may overlap */
    GS_OP_ADMIT_GRID,  /* lets the stream's next kernel start */
    GS_OP_EXIT,        /* of the whole workgroup */
    GS_OP_IF,
    GS_OP_END_IF,
    GS_OP_LOOP,
    GS_OP_END_LOOP, /* repeats while the uniform in[0] holds */
    GS_OP_COUNT
} gs_op;

/* The inputs of memory instructions. The base is a uniform GS_U64. The offset and the uniform skip are both
 * GS_U64, or both GS_U32 with a sum under 2^31; either may be a constant. */
typedef enum gs_input { GS_IN_BASE, GS_IN_OFFSET, GS_IN_SKIP, GS_IN_LDS, GS_IN_DATA, GS_IN_COUNT } gs_input;

typedef struct gs_instruction {
    gs_op op;
    gs_ref out;
    gs_ref in[GS_IN_COUNT];
    /* Memory instructions only: where it is false nothing is accessed, and `out` is kept or zeroed. */
    gs_ref guard;
    int immediate;
    int bytes; /* that each lane moves */
} gs_instruction;

typedef struct gs_program {
    GArray *registers;    /* gs_register */
    GArray *instructions; /* gs_instruction */
    const gs_atom *atom;
    gemmsmith_type input_type;
    int occupancy; /* workgroups that must fit on one compute unit; 0 for no wish */
} gs_program;

void gs_program_init(gs_program *program, gemmsmith_type input_type, const gs_atom *atom);
void gs_program_clear(gs_program *program);

/* How registers hold an element type. A complex element is two neighbouring components. */
gs_scalar gs_scalar_of(gemmsmith_type type);
int gs_scalar_bytes(gs_scalar type);

gs_ref gs_constant(gs_scalar type, uint64_t bits);
gs_ref gs_int(int value);
gs_ref gs_real(gs_scalar type, double value);
gs_ref gs_part(gs_ref vector, int first, int count);
bool gs_is_uniform(const gs_program *program, gs_ref value);

/* A register with no value yet. */
gs_ref gs_variable(gs_program *program, gs_scalar type, int count);
/* A register that starts as `value`, for a loop to change. */
gs_ref gs_counter(gs_program *program, gs_ref value);
/* The same, where threads may come to differ. */
gs_ref gs_own_copy(gs_program *program, gs_ref value);
/* The scalars as one vector, moved only if they are not one already. */
gs_ref gs_vector(gs_program *program, const gs_ref *scalars, int count);

void gs_emit(gs_program *program, gs_instruction instruction);
void gs_mark(gs_program *program, gs_op op, gs_ref condition);
void gs_assign(gs_program *program, gs_ref to, gs_ref from);
void gs_zero(gs_program *program, gs_ref vector);
/* to = to op value. */
void gs_update(gs_program *program, gs_op op, gs_ref to, gs_ref value);

/* These return a new register, or what the operation folds to. */
gs_ref gs_compute(gs_program *program, gs_scalar type, gs_instruction instruction);
gs_ref gs_unary(gs_program *program, gs_op op, gs_scalar type, gs_ref value);
gs_ref gs_binary(gs_program *program, gs_op op, gs_ref left, gs_ref right);
gs_ref gs_multiply_add(gs_program *program, gs_ref left, gs_ref right, gs_ref addend);
gs_ref gs_negate(gs_program *program, gs_ref real);
gs_ref gs_is_nonzero(gs_program *program, gs_ref value);
gs_ref gs_add(gs_program *program, gs_ref left, gs_ref right);
gs_ref gs_multiply(gs_program *program, gs_ref left, gs_ref right);
gs_ref gs_scale(gs_program *program, gs_ref value, int factor);
gs_ref gs_select_value(gs_program *program, gs_ref condition, gs_ref if_true, gs_ref if_false);
gs_ref gs_convert(gs_program *program, gs_scalar type, gs_ref value);
/* Both conditions; GS_NONE stands for true. */
gs_ref gs_both(gs_program *program, gs_ref left, gs_ref right);

/* Writes the program as HIP or CUDA source. */
void gs_print_source(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel,
                     GString *source);

/* Writes the program as AMDGPU assembly. */
bool gs_print_assembly(const gs_program *program, const gs_arch *arch, const gs_kernel *kernel,
                       GString *source, gs_rejection *rejection);

#endif
