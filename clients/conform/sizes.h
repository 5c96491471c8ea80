/* Draws the sizes of cases. */
#ifndef GS_SIZES_H
#define GS_SIZES_H

#include "clients/common/element.h"
#include "clients/common/target.h"

typedef enum axis { AXIS_M, AXIS_N, AXIS_K, AXIS_BATCH, AXIS_COUNT } axis;

/* What a case's sizes are after. The first four stretch that axis. */
typedef enum aim { LONG_M, LONG_N, LONG_K, LONG_BATCH, EDGES, WHOLE_TILES, TINY_K, SPLIT, RMS } aim;

typedef struct drawing {
    const gs_target *target;
    const gs_kernel *kernel;
    aim aim;
    int64_t tile[AXIS_COUNT], size[AXIS_COUNT];
    uint64_t random;
} drawing;

static inline int64_t between(drawing *self, int64_t low, int64_t high)
{
    return gs_random_between(&self->random, low, high);
}

static inline bool one_in(drawing *self, int64_t odds)
{
    return between(self, 1, odds) == 1;
}

/* On and beside the edges of the kernel's tiles. */
void gs_sizes_for_tiles(drawing *self, unsigned variant);

/* Of any proportions, mostly small and now and then large, for a call that goes through selection. */
void gs_sizes_at_large(drawing *self);

#endif
