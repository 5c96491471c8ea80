/* What each of a CPU kernel's cost coefficients is the price of. */
#ifndef GS_HOST_MODEL_H
#define GS_HOST_MODEL_H

typedef enum gs_host_cost {
    GS_HOST_COST_CALL,
    GS_HOST_COST_MULTIPLY,
    GS_HOST_COST_TILE, /* starting tiles and updating C */
    GS_HOST_COST_PACK,
    GS_HOST_COST_CACHE,  /* reading each operand once, from beyond L1 */
    GS_HOST_COST_MEMORY, /* the same from beyond the caches */
    GS_HOST_COST_REREAD,
    GS_HOST_COST_SCATTER /* moving data in an order that neither vectors nor prefetchers suit */
} gs_host_cost;

#endif
