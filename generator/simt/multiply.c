#include "generator/simt/builder.h"

enum { MAX_ATOM_ELEMENTS = 64 };

int gs_fragment_size(const gs_plan *plan, gs_axis side)
{
    return plan->spread[side].repeats * plan->chunk_depth / plan->operands[side].read_vector;
}

/* Elements are numbered as they lie in memory, so a piece holds consecutive numbers. */
static int element_number(const gs_plan *plan, gs_axis side, int repeat, int depth)
{
    return plan->operands[side].lds.along == GS_SIDE ? depth * plan->spread[side].repeats + repeat
                                                     : repeat * plan->chunk_depth + depth;
}

gs_piece *gs_fragments_new(const gs_builder *builder, gs_axis side, int count)
{
    const gs_plan *const plan = builder->plan;
    const int size = gs_fragment_size(plan, side), vector = plan->operands[side].read_vector;
    const int run = plan->chunk_depth;
    gs_piece *const pieces = gs_builder_allocate(builder, count * size, sizeof *pieces);
    for (int depth = 0; depth < count * run; depth++)
        for (int repeat = 0; repeat < plan->spread[side].repeats; repeat++) {
            const int number = element_number(plan, side, repeat, depth % run);
            if (number % vector == 0)
                pieces[depth / run * size + number / vector] = (gs_piece){
                    .at = {gs_spread_place(&plan->spread[side], repeat),
                           gs_spread_place(&plan->spread[GS_K], depth)},
                    .data = gs_element_variable(builder, plan->type, vector),
                };
        }
    return pieces;
}

void gs_fragment_origin(const gs_builder *builder, gs_axis side, gs_ref origin[GS_DIRECTION_COUNT])
{
    const gs_axis axes[GS_DIRECTION_COUNT] = {side, GS_K, GS_BATCH};
    for (int i = 0; i < GS_DIRECTION_COUNT; i++)
        origin[i] = gs_thread_origin(builder, &builder->plan->spread[axes[i]]);
}

gs_ref *gs_sums_new(const gs_builder *builder)
{
    const gs_plan *const plan = builder->plan;
    const gs_atom *const atom = &plan->atom;
    const int rows = plan->spread[GS_M].repeats, columns = gs_sum_columns(plan);
    const int size = atom->rows * atom->sums.columns;
    const gs_scalar type = gs_scalar_of(gs_types[atom->type].compute);
    gs_ref *const sums = gs_builder_allocate(builder, rows * columns * plan->parts, sizeof *sums);
    for (int column = 0; column < columns; column += atom->sums.columns)
        for (int row = 0; row < rows; row += atom->rows)
            for (int part = 0; part < plan->parts; part++) {
                const gs_ref vector = gs_variable(builder->program, type, size);
                gs_zero(builder->program, vector);
                for (int i = 0; i < size; i++) {
                    const int element =
                        (column + i % atom->sums.columns) * rows + row + i / atom->sums.columns;
                    sums[element * plan->parts + part] = gs_part(vector, i, 1);
                }
            }
    return sums;
}

static gs_ref atom_operand(const gs_builder *builder, gs_axis side, const gs_piece *fragment, int repeat,
                           int depth, int part)
{
    const gs_plan *const plan = builder->plan;
    const gs_atom *const atom = &plan->atom;
    const int rows = side == GS_M ? atom->rows : 1, vector = plan->operands[side].read_vector;
    const int packed = MAX(4 / (int)gs_types[atom->type].bytes, 1);
    gs_element elements[MAX_ATOM_ELEMENTS];
    for (int i = 0; i < rows * atom->depth; i++) {
        const int word = i / packed;
        const int number =
            element_number(plan, side, repeat + word % rows, depth + word / rows * packed + i % packed);
        elements[i] = gs_element_at(fragment[number / vector].data, plan->type, number % vector);
        elements[i].word = gs_part(elements[i].word, part, 1);
    }
    return gs_gather(builder, atom->type, elements, rows * atom->depth);
}

static gs_ref flipped(gs_program *program, gs_ref vector, gs_ref sign)
{
    gs_ref scalars[MAX_ATOM_ELEMENTS];
    for (int i = 0; i < vector.count; i++)
        scalars[i] = gs_binary(program, GS_OP_FLIP, gs_part(vector, i, 1), sign);
    return gs_vector(program, scalars, vector.count);
}

/* Adds to one part of the sums in B's `column`. `left` has an operand for each atom along m. */
static void multiply_column(const gs_builder *builder, const gs_ref *left, gs_ref right, const gs_ref *sums,
                            int column)
{
    const gs_plan *const plan = builder->plan;
    const gs_atom *const atom = &plan->atom;
    const int rows = plan->spread[GS_M].repeats, atoms = rows / atom->rows;
    for (int turn = 0; turn < atoms; turn++) {
        /* Back and forth, so that each multiply shares an operand with the one before. */
        const int i = column % 2 == 0 ? turn : atoms - 1 - turn;
        gs_ref sum = sums[(column * atom->sums.columns * rows + i * atom->rows) * plan->parts];
        sum.count = atom->rows * atom->sums.columns;
        const gs_op op = atom->kind == GS_ATOM_FMA ? GS_OP_MULTIPLY_ADD : GS_OP_ATOM;
        gs_emit(builder->program, (gs_instruction){.op = op, .out = sum, .in = {left[i], right, sum}});
    }
}

void gs_multiply_fragments(const gs_builder *builder, const gs_piece *a, const gs_piece *b,
                           const gs_ref *sums)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    const int atoms = plan->spread[GS_M].repeats / plan->atom.rows;
    gs_ref *const left = gs_builder_allocate(builder, atoms * plan->parts, sizeof *left);
    for (int depth = 0; depth < plan->chunk_depth; depth += plan->atom.depth) {
        for (int i = 0; i < atoms * plan->parts; i++)
            left[i] = atom_operand(builder, GS_M, a, i % atoms * plan->atom.rows, depth, i / atoms);
        for (int j = 0; j < plan->spread[GS_N].repeats; j++) {
            const gs_ref real = atom_operand(builder, GS_N, b, j, depth, 0);
            multiply_column(builder, left, real, sums, j);
            if (plan->parts == 1)
                continue;
            const gs_ref imaginary =
                flipped(program, atom_operand(builder, GS_N, b, j, depth, 1), builder->sign_of_b);
            const gs_ref negated = flipped(program, imaginary, gs_constant(GS_U32, GS_SIGN_BIT));
            multiply_column(builder, left + atoms, real, sums + 1, j);
            multiply_column(builder, left + atoms, negated, sums, j);
            multiply_column(builder, left, imaginary, sums + 1, j);
        }
    }
}
