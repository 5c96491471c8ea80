/* Kernels that load fragments straight from global memory, for shapes that use an element only a few times.
 * Each chunk of k is loaded again as soon as it has been multiplied, so a whole step is always under way. */
#include "generator/simt/builder.h"

void gs_build_direct(const gs_builder *builder)
{
    gs_program *const program = builder->program;
    const gs_plan *const plan = builder->plan;
    gs_piece *fragments[2];
    gs_stream streams[2];
    int sizes[2];
    for (gs_axis side = GS_M; side <= GS_N; side++) {
        gs_ref origin[GS_DIRECTION_COUNT];
        gs_fragment_origin(builder, side, origin);
        sizes[side] = gs_fragment_size(plan, side);
        fragments[side] = gs_fragments_new(builder, side, plan->chunks);
        streams[side] = gs_stream_open(builder, side, origin, fragments[side], sizes[side] * plan->chunks);
    }
    gs_streams_start(builder, &streams[GS_M], &streams[GS_N]);
    for (int side = GS_M; side <= GS_N; side++) {
        gs_stream_load_first(builder, &streams[side], GS_NONE);
        gs_stream_rewind(builder, &streams[side]);
    }
    gs_ref *const sums = gs_sums_new(builder);
    const gs_ref steps = gs_counter(program, builder->steps);

    gs_mark(program, GS_OP_LOOP, GS_NONE);
    gs_update(program, GS_OP_SUBTRACT, steps, gs_int(1));
    const gs_ref more = gs_binary(program, GS_OP_LESS, gs_int(0), steps);
    for (int chunk = 0; chunk < plan->chunks; chunk++) {
        const gs_piece *const now[2] = {fragments[GS_M] + chunk * sizes[GS_M],
                                        fragments[GS_N] + chunk * sizes[GS_N]};
        gs_multiply_fragments(builder, now[GS_M], now[GS_N], sums);
        for (int side = GS_M; side <= GS_N; side++)
            for (int i = 0; i < sizes[side]; i++)
                gs_emit(program, gs_stream_load(builder, &streams[side], &now[side][i], more));
    }
    for (int side = GS_M; side <= GS_N; side++)
        gs_stream_advance(builder, &streams[side]);
    gs_mark(program, GS_OP_END_LOOP, more);

    gs_write_output(builder, sums);
}
