/* The workgroups of a cluster along k each sum a part of it. They take turns at owning the consumer warps,
 * and a warp sends its sums to its namesake in the owner, which adds them in a fixed order. */
#ifndef GS_HOPPER_EXCHANGE_H
#define GS_HOPPER_EXCHANGE_H

#include "hopper_tile.h"

constexpr u32 part_bytes = 32 * sizeof(tile_sums), inbox_bytes = (plan::cluster_k - 1) * part_bytes;

DEVICE u32 inbox_barrier(u32 warp)
{
    return stage_cursor{.slot = plan::stages}.barrier(LANDED) + warp / plan::cluster_k * 8;
}

/* Returns whether this workgroup owns the warp, whose sums are then complete. */
DEVICE bool combine_parts(u32 warp, tile_sums &sums)
{
    constexpr u32 quads = plan::tile_y / 8;
    const u32 owner = warp % plan::cluster_k, distance = (cluster_rank() - owner) % plan::cluster_k;
    const u32 inbox =
        shared_base() + plan::inboxes_at + warp / plan::cluster_k * inbox_bytes + lane_index() * chunk_bytes;
    if (distance > 0) {
        const u32 to = address_in_rank(inbox + (distance - 1) * part_bytes, owner);
        const u32 barrier = address_in_rank(inbox_barrier(warp), owner);
        UNROLLED_FOR (u32 i = 0; i < plan::blocks * quads; i++)
            send_four(to + i * 32 * chunk_bytes, &sums[i / quads][i % quads * 4], barrier);
        return false;
    }
    if (lane_index() == 0)
        barrier_arrive_expecting(inbox_barrier(warp), inbox_bytes);
    barrier_wait(inbox_barrier(warp), 0);
    ROLLED_FOR (u32 from = inbox; from < inbox + inbox_bytes; from += part_bytes) {
        UNROLLED_FOR (u32 i = 0; i < plan::blocks * quads; i++) {
            const numberx4 part = in_shared<numberx4>(from + i * 32 * chunk_bytes);
            UNROLLED_FOR (u32 j = 0; j < 4; j++)
                sums[i / quads][i % quads * 4 + j] += part[j];
        }
    }
    UNROLLED_FOR (block_sums &block : sums)
        pin(block);
    return true;
}

#endif
