/* The parts that SIMT kernels are put together from. */
#ifndef GS_SIMT_BUILDER_H
#define GS_SIMT_BUILDER_H

#include <stddef.h>

#include "generator/simt/ir.h"
#include "generator/simt/plan.h"
#include "kernels/kernel_args.h"

/* work.c: the workgroup's tile. */

typedef struct gs_builder {
    gs_program *program;
    const gs_plan *plan;
    gs_scalar offset_type;
    gs_ref thread;
    gs_ref start[GS_AXIS_COUNT]; /* of the tile; along k, in steps */
    gs_ref left[GS_AXIS_COUNT];  /* from there to the matrix's edge; along k, in the last step */
    gs_ref split, steps;
    gs_ref sign_of_b; /* GS_SIGN_BIT if just one operand is conjugated */
    GPtrArray *memory;
} gs_builder;

void gs_builder_init(gs_builder *builder, gs_program *program, const gs_plan *plan);
void gs_builder_clear(gs_builder *builder);

/* Zeroed memory that lasts as long as the builder. */
void *gs_builder_allocate(const gs_builder *builder, int count, size_t size);

gs_ref gs_argument(const gs_builder *builder, gs_scalar type, size_t offset);
#define GS_ARGUMENT(builder, type, field) gs_argument(builder, type, offsetof(gs_kernel_args, field))

/* Whether the flag is set. */
gs_ref gs_test_flag(const gs_builder *builder, gs_args_flag flag);

/* Opens a block that runs if any of the flags is set. */
void gs_if_flags(const gs_builder *builder, int flags);

/* The flag moved to GS_SIGN_BIT. */
gs_ref gs_flag_as_sign(const gs_builder *builder, gs_args_flag flag);

/* The pointer to a matrix of the tile, from the array that is the argument at `offset`. It is uniform if the
 * tile has one matrix. */
gs_ref gs_array_entry(const gs_builder *builder, size_t offset, gs_ref origin, int place);

/* Whether either pointer is off a multiple of GS_POINTER_ALIGNMENT. */
gs_ref gs_is_unaligned(const gs_builder *builder, const gs_ref pointers[2]);

/* gs_mask_extract() and gs_spread_origin() of the running thread. */
gs_ref gs_thread_bits(const gs_builder *builder, int mask);
gs_ref gs_thread_origin(const gs_builder *builder, const gs_spread *spread);

/* Fills in where the thread starts, and returns whether it takes part. */
gs_ref gs_copy_origin(const gs_builder *builder, const gs_copy_plan *copy, gs_ref origin[GS_DIRECTION_COUNT]);

/* Whether origin + place lies inside the matrix. */
gs_ref gs_is_inside(const gs_builder *builder, gs_axis axis, gs_ref origin, int place);

/* origin + place, moved back so that `vector` elements from there lie inside the matrix. */
gs_ref gs_clamp(const gs_builder *builder, gs_axis axis, gs_ref origin, int place, int vector);

/* The sum of each coordinate times its stride, in `type`. */
gs_ref gs_offset_of(const gs_builder *builder, gs_scalar type, const gs_ref *at, const gs_ref *strides,
                    int count);

/* gs_lds_offset() of a thread's origin, and an access at a place from there. */
gs_ref gs_lds_origin(const gs_builder *builder, const gs_lds_plan *lds, const gs_ref at[GS_DIRECTION_COUNT]);
gs_instruction gs_lds_access(const gs_builder *builder, const gs_lds_plan *lds, gs_op op, gs_ref origin,
                             const int at[GS_DIRECTION_COUNT]);

/* Comes before the first access to global memory. */
void gs_await_inputs(const gs_builder *builder);

/* elements.c: input elements in registers. */

typedef struct gs_element {
    gs_ref word;
    int byte;
} gs_element;

/* A register for `count` elements of `type`. */
gs_ref gs_element_variable(const gs_builder *builder, gemmsmith_type type, int count);
gs_element gs_element_at(gs_ref vector, gemmsmith_type type, int index);

/* The input elements as one vector of `type`: the input type, packed, or a wider one. */
gs_ref gs_gather(const gs_builder *builder, gemmsmith_type type, const gs_element *elements, int count);

/* stream.c: an operand in global memory, step after step.
 *
 * A stream starts at the split's last step, the only one that k may cut short, and then goes through the
 * others in order. So only the first load checks k. Rows and columns past the edge only reach sums that are
 * not written, so they repeat the last ones, or with background copies are left out. */

/* What one instruction loads, and its place relative to the thread's origin. */
typedef struct gs_piece {
    int at[GS_DIRECTION_COUNT];
    gs_ref data;
    gs_ref offset, skip, exists; /* in global memory; set by gs_stream_open() */
    int immediate;
} gs_piece;

typedef struct gs_stream {
    gs_ref base, first_base, step_bytes;
    gs_ref depth, matrix; /* the thread's origin */
    const gs_piece *pieces;
    int count, bytes; /* of the pieces, and of one */
} gs_stream;

gs_stream gs_stream_open(const gs_builder *builder, gs_axis side, const gs_ref origin[GS_DIRECTION_COUNT],
                         gs_piece *pieces, int count);

/* Waits for the inputs, and moves both streams to their matrices if the batch is in arrays of pointers. */
void gs_streams_start(const gs_builder *builder, const gs_stream *a, const gs_stream *b);

/* A GS_OP_LOAD of the piece, in the stream's current step. */
gs_instruction gs_stream_load(const gs_builder *builder, const gs_stream *stream, const gs_piece *piece,
                              gs_ref guard);

/* Whether the piece lies inside k, in the first load. */
gs_ref gs_stream_holds(const gs_builder *builder, const gs_stream *stream, const gs_piece *piece);

/* The first load of the pieces, with zeros past k. */
void gs_stream_load_first(const gs_builder *builder, const gs_stream *stream, gs_ref guard);

void gs_stream_rewind(const gs_builder *builder, const gs_stream *stream);
void gs_stream_advance(const gs_builder *builder, const gs_stream *stream);

/* multiply.c: fragments and sums. A fragment is a thread's part of an operand for one chunk of k. */

int gs_fragment_size(const gs_plan *plan, gs_axis side);

/* The pieces of `count` fragments of consecutive chunks, each with its own registers. */
gs_piece *gs_fragments_new(const gs_builder *builder, gs_axis side, int count);
void gs_fragment_origin(const gs_builder *builder, gs_axis side, gs_ref origin[GS_DIRECTION_COUNT]);

/* Zeroed sums: a scalar for each part of each of the thread's rows, column after column. Complex sums are
 * left conjugated under GS_ARGS_CONJUGATE_A, so that only B's signs depend on the call. */
gs_ref *gs_sums_new(const gs_builder *builder);
void gs_multiply_fragments(const gs_builder *builder, const gs_piece *a, const gs_piece *b,
                           const gs_ref *sums);

/* handover.c: from the threads that made the sums to those that write them. */

/* The elements of the tile that a thread writes, in runs of `vector` rows. */
typedef struct gs_share {
    gs_ref origin[GS_AXIS_COUNT];
    gs_ref exists; /* whether the thread has any */
    int count, vector;
    int (*places)[GS_AXIS_COUNT];
    gs_ref lds_address;
} gs_share;

/* Adds up the lanes that shared k, and leaves the sums in LDS if the plan says so. */
void gs_hand_over(const gs_builder *builder, gs_ref *sums);
gs_share gs_share_of(const gs_builder *builder, int vector);

/* The whole sums of the run that starts at element `first`, part by part. */
void gs_share_take(const gs_builder *builder, const gs_share *share, const gs_ref *sums, int first,
                   gs_ref *values);

/* activation.c: applies the call's activation, if it has one, to registers in place. */

void gs_activate(const gs_builder *builder, const gs_ref *values, int count);

/* settings.c: what the output needs that may have to be fetched. All of it is uniform. */

typedef struct gs_settings {
    gs_ref alpha[2], beta[2];
    gs_ref matrices[2]; /* C and D; a tile of several matrices has yet to add their pointers */
    gs_ref flags;       /* without GS_ARGS_VECTOR_OUTPUT where pointers rule that out */
} gs_settings;

/* Also zeroes the sums under a device alpha of 0. */
gs_settings gs_fetch_settings(const gs_builder *builder, const gs_ref *sums);
gs_ref gs_scalar_is_nonzero(const gs_builder *builder, const gs_ref scalar[2]);

/* output.c: writes activation(alpha * sums + beta * C + bias). */

void gs_write_output(const gs_builder *builder, gs_ref *sums);

/* The algorithms. */

void gs_build_tiled(const gs_builder *builder);
void gs_build_direct(const gs_builder *builder);
void gs_build_reduce(const gs_builder *builder);

/* The whole kernel. The plan must outlive the program. */
void gs_build_program(const gs_plan *plan, gs_program *program);

#endif
