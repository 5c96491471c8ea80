/* An operand on its way from global memory through LDS to fragments. `stage` is a stage's first byte. */
#ifndef GS_SIMT_STAGING_H
#define GS_SIMT_STAGING_H

#include "generator/simt/builder.h"

typedef struct gs_staging {
    const gs_builder *builder;
    const gs_operand_plan *plan;
    gs_axis side;
    gs_stream stream;
    gs_piece *pieces; /* block after block */
    int piece_count;
    gs_ref takes_part;
    gs_ref write_address, read_address;
} gs_staging;

gs_staging gs_staging_open(const gs_builder *builder, gs_axis side);

/* Loads the stream's first step, and then each next one where `more` holds. Background copies go to `stage`,
 * and other loads to registers. */
void gs_staging_fetch_first(const gs_staging *staging);
void gs_staging_fetch(const gs_staging *staging, gs_ref stage, gs_ref more);

/* Writes the registers to LDS. */
void gs_staging_store(const gs_staging *staging, gs_ref stage);

/* Reads a chunk of k into the first chunk's pieces. `address` is read_address plus the stage. */
void gs_staging_read(const gs_staging *staging, gs_ref address, const gs_piece *fragment, int chunk);

#endif
