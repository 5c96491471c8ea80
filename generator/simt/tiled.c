/* Kernels whose waves share tiles through LDS.
 *
 * The stages form a ring. A step begins by refilling the stage that the step before it read, and has one
 * barrier, once it has read its own. With local prefetch that is before its last multiplies, which then hide
 * the reads of the next step's first fragments. A lone stage is then refilled there, between two barriers. */
#include "generator/simt/staging.h"

typedef struct pipeline {
    const gs_builder *builder;
    gs_staging operands[2];
    gs_piece *fragments[2][2]; /* two sets, of A and B */
    gs_ref read_addresses[2];
    gs_ref read_stage, write_stage;
    gs_ref steps; /* left, the current one included */
    gs_ref *sums;
} pipeline;

/* Starts loading the step that is `ahead` of the current one, if there is such a step. */
static void fetch(const pipeline *pipe, gs_ref stage, int ahead)
{
    gs_program *const program = pipe->builder->program;
    const gs_ref more = gs_binary(program, GS_OP_LESS, gs_int(ahead), pipe->steps);
    for (int side = GS_M; side <= GS_N; side++)
        gs_staging_fetch(&pipe->operands[side], stage, more);
    if (pipe->builder->plan->async)
        gs_mark(program, GS_OP_COPY_COMMIT, GS_NONE);
}

static void store(const pipeline *pipe, gs_ref stage)
{
    for (int side = GS_M; side <= GS_N; side++)
        gs_staging_store(&pipe->operands[side], stage);
}

static void read_fragments(const pipeline *pipe, int set, int chunk)
{
    for (int side = GS_M; side <= GS_N; side++)
        gs_staging_read(&pipe->operands[side], pipe->read_addresses[side], pipe->fragments[set][side], chunk);
}

static void await_stage(const pipeline *pipe)
{
    const gs_plan *const plan = pipe->builder->plan;
    if (plan->async)
        gs_emit(pipe->builder->program,
                (gs_instruction){.op = GS_OP_COPY_WAIT, .immediate = plan->stages - 2});
    gs_mark(pipe->builder->program, GS_OP_BARRIER, GS_NONE);
}

static bool refills_late(const gs_plan *plan)
{
    return plan->stages == 1 && plan->prefetch_local;
}

static void refill(const pipeline *pipe)
{
    const gs_plan *const plan = pipe->builder->plan;
    if (!plan->async)
        store(pipe, pipe->write_stage);
    fetch(pipe, pipe->write_stage, plan->async ? plan->stages - 1 : plan->stages + refills_late(plan));
    if (plan->stages == 1)
        await_stage(pipe);
}

static void turn_ring(const pipeline *pipe)
{
    gs_program *const program = pipe->builder->program;
    const gs_plan *const plan = pipe->builder->plan;
    await_stage(pipe);
    if (refills_late(plan))
        refill(pipe);
    if (plan->stages == 1)
        return;
    gs_assign(program, pipe->write_stage, pipe->read_stage);
    if (plan->stages == 2) {
        gs_emit(program, (gs_instruction){.op = GS_OP_SUBTRACT,
                                          .out = pipe->read_stage,
                                          .in = {gs_int(plan->stage_bytes), pipe->read_stage}});
    } else {
        const gs_ref next = gs_add(program, pipe->read_stage, gs_int(plan->stage_bytes));
        const gs_ref wraps = gs_binary(program, GS_OP_EQUAL, next, gs_int(plan->stages * plan->stage_bytes));
        gs_assign(program, pipe->read_stage, gs_select_value(program, wraps, gs_int(0), next));
    }
    for (int side = GS_M; side <= GS_N; side++)
        gs_emit(program, (gs_instruction){.op = GS_OP_ADD,
                                          .out = pipe->read_addresses[side],
                                          .in = {pipe->operands[side].read_address, pipe->read_stage}});
}

static void fill(const pipeline *pipe)
{
    const gs_plan *const plan = pipe->builder->plan;
    for (int side = GS_M; side <= GS_N; side++)
        gs_staging_fetch_first(&pipe->operands[side]);
    if (plan->stages == 1 && !refills_late(plan))
        return;
    if (plan->async) {
        gs_mark(pipe->builder->program, GS_OP_COPY_COMMIT, GS_NONE);
        for (int stage = 1; stage < plan->stages - 1; stage++)
            fetch(pipe, gs_int(stage * plan->stage_bytes), stage);
    } else {
        store(pipe, gs_int(0));
        fetch(pipe, GS_NONE, 1);
    }
    await_stage(pipe);
    if (plan->prefetch_local)
        read_fragments(pipe, 0, 0);
}

static void step(const pipeline *pipe)
{
    const gs_plan *const plan = pipe->builder->plan;
    if (!refills_late(plan))
        refill(pipe);
    for (int chunk = 0; chunk < plan->chunks; chunk++) {
        const int set = plan->prefetch_local ? chunk % 2 : 0;
        if (plan->prefetch_local && chunk == plan->chunks - 1)
            turn_ring(pipe);
        if (plan->prefetch_local)
            read_fragments(pipe, 1 - set, (chunk + 1) % plan->chunks);
        else
            read_fragments(pipe, set, chunk);
        gs_multiply_fragments(pipe->builder, pipe->fragments[set][GS_M], pipe->fragments[set][GS_N],
                              pipe->sums);
    }
    if (!plan->prefetch_local)
        turn_ring(pipe);
}

void gs_build_tiled(const gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    pipeline pipe = {.builder = builder, .steps = gs_counter(program, builder->steps)};
    pipe.read_stage = gs_counter(program, gs_int(0));
    pipe.write_stage =
        plan->stages == 1 ? gs_int(0) : gs_counter(program, gs_int((plan->stages - 1) * plan->stage_bytes));
    for (gs_axis side = GS_M; side <= GS_N; side++) {
        pipe.operands[side] = gs_staging_open(builder, side);
        pipe.read_addresses[side] = gs_variable(program, GS_U32, 1);
        gs_assign(program, pipe.read_addresses[side], pipe.operands[side].read_address);
        for (int set = 0; set <= plan->prefetch_local; set++)
            pipe.fragments[set][side] = gs_fragments_new(builder, side, 1);
    }
    gs_streams_start(builder, &pipe.operands[GS_M].stream, &pipe.operands[GS_N].stream);
    fill(&pipe);
    pipe.sums = gs_sums_new(builder);

    gs_mark(program, GS_OP_LOOP, GS_NONE);
    step(&pipe);
    gs_update(program, GS_OP_SUBTRACT, pipe.steps, gs_int(1));
    gs_mark(program, GS_OP_END_LOOP, gs_binary(program, GS_OP_LESS, gs_int(0), pipe.steps));

    /* The output reuses the LDS that the last prefetch may still be reading. */
    if (plan->prefetch_local && plan->lds_output)
        gs_mark(program, GS_OP_BARRIER, GS_NONE);
    gs_write_output(builder, pipe.sums);
}
