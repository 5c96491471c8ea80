/* The Hopper pipeline. Producer warps fill a ring of stages and run on into the next tile; consumer
 * warpgroups multiply, and store the result. Generated source defines `plan` and includes, before this file,
 * the header that gives the `preparer` and `multiplier` of its type. */
#ifndef GS_HOPPER_KERNEL_H
#define GS_HOPPER_KERNEL_H

#include "hopper_repack.h"
#include "hopper_store.h"

DEVICE void init_barriers()
{
    const stage_cursor stage = {.slot = thread_index()};
    if (stage.slot < plan::stages) {
        barrier_init(stage.barrier(LANDED), plan::is_aligned ? 1 : producer_threads / 32);
        barrier_init(stage.barrier(VACANT), consumer_warps * sharing_ranks);
        barrier_init(stage.barrier(READY), producer_threads / 32);
        barrier_init(stage.barrier(SPENT), consumer_warps);
        asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
    }
    sync_threads<consumer_warps * 32 + producer_threads>(EVERYONE);
    if (sharing_ranks > 1) {
        cluster_arrive_relaxed();
        cluster_wait();
    }
}

/* Must precede any access to global memory. Naming a value has it computed during the wait. */
DEVICE void wait_for_earlier_kernels(u32 ready_by_then)
{
    asm volatile("griddepcontrol.wait;" ::"r"(ready_by_then) : "memory");
}

/* Stages are prepared plan::lookahead steps after their loads start, perhaps while another matrix loads. */
struct backlog {
    preparer worker;
    u32 count = 0;
    u64 origins = 0; /* a byte for each stage, the newest lowest: the low bits of both addresses */

    DEVICE void add(u32 origin_x, u32 origin_y)
    {
        origins = origins << 8 | origin_y / 2 % 16 << 4 | origin_x / 2 % 16;
        count++;
    }

    DEVICE void prepare_oldest(const gs_kernel_args &args)
    {
        const u32 bits = origins >> 8 * --count;
        if (!plan::is_aligned)
            worker.stage.announce(LANDED);
        worker.prepare(args, bits % 16 * 2, bits / 16 % 16 * 2);
    }

    DEVICE void keep_up(const gs_kernel_args &args)
    {
        if (count <= plan::lookahead)
            return;
        if (!plan::is_aligned)
            wait_for_copies<plan::lookahead>();
        prepare_oldest(args);
    }

    DEVICE void finish(const gs_kernel_args &args)
    {
        /* Empty groups of copies stand in for further steps, because a wait needs a fixed distance. */
        ROLLED_FOR (u32 groups = count; groups < plan::lookahead && !plan::is_aligned; groups++)
            commit_copies();
        while (count > 0) {
            if (!plan::is_aligned) {
                commit_copies();
                wait_for_copies<plan::lookahead>();
            }
            prepare_oldest(args);
        }
    }
};

/* One operand of a tile, on its way through k. */
template <typename Operand> struct feed {
    const tensor_map *map;
    u32 row, batch;
    u64 origin;

    DEVICE feed(const gs_kernel_args &args, const tensor_map *map, const work &tile, u32 row)
        : map(map), row(row), batch(tile.batch),
          origin(matrix_of<Operand>(args, batch) + Operand::offset(args, row, (u64)tile.first_step * tile_k))
    {
    }

    DEVICE void fetch(const gs_kernel_args &args, stage_cursor stage, u32 step) const
    {
        fetch_boxes<Operand>(args, map, stage, row, step * tile_k, batch);
    }

    DEVICE void fetch_or_copy(const gs_kernel_args &args, stage_cursor stage, u32 step, u32 warp)
    {
        if (!Operand::is_mapped(args)) {
            copy_lines<Operand>(stage.slot, window_of<Operand>(args, origin, row, depth_of_step(args, step)));
        } else if (warp == 0 && is_elected()) {
            barrier_expect(stage.barrier(LANDED), Operand::lines * line_bytes);
            fetch(args, stage, step);
        }
        origin += Operand::offset(args, 0, tile_k);
    }
};

DEVICE void produce(const gs_kernel_args &args, const tensor_map *map_x, const tensor_map *map_y, u32 warp)
{
    stage_cursor stage;
    backlog pending;
    ROLLED_FOR (u32 item = first_item(); item < args.work_items && args.k_steps > 0; item += item_stride()) {
        const work tile = work_of(args, item);
        feed<X> x(args, map_x, tile, tile.x);
        feed<Y> y(args, map_y, tile, tile.y);
        if (item == first_item())
            wait_for_earlier_kernels(tile.x + tile.y + tile.steps);
        ROLLED_FOR (u32 step = tile.first_step; step < tile.first_step + tile.steps; step++) {
            if (!plan::is_aligned) {
                stage.wait_for(VACANT);
                x.fetch_or_copy(args, stage, step, warp);
                y.fetch_or_copy(args, stage, step, warp);
                commit_copies();
            } else if (warp == 0) {
                stage.wait_for(VACANT);
                if (is_elected()) {
                    barrier_arrive_expecting(stage.barrier(LANDED), stage_lines * line_bytes);
                    x.fetch(args, stage, step);
                    y.fetch(args, stage, step);
                }
            }
            stage.advance();
            if (preparer::is_needed) {
                pending.add(x.origin, y.origin);
                pending.keep_up(args);
            }
        }
        if (cluster_rank() < sharing_ranks)
            prefetch_c(args, tile, warp, preparer::is_needed ? producer_threads / 32 : 1);
    }
    if (preparer::is_needed)
        pending.finish(args);
}

/* The workgroups of a cluster have each summed a part of k. Each warp's rows are finished by one of them,
 * which reads the others' sums from their idle stages. Returns whether that is this one. */
DEVICE bool combine_parts(u32 warp, tile_sums &sums)
{
    constexpr u32 quads = plan::tile_y / 8;
    const u32 rank = cluster_rank(), start = shared_base() + warp * 32 * sizeof sums + lane_index() * 16;
    const bool is_owner = warp % plan::cluster_k == rank;
    sync_threads<consumer_warps * 32>(CONSUMERS);
    UNROLLED_FOR (u32 i = 0; i < plan::blocks * quads && !is_owner; i++) {
        const float *const four = &sums[i / quads][i % quads * 4];
        in_shared<floatx4>(start + i * 32 * 16) = floatx4{four[0], four[1], four[2], four[3]};
    }
    cluster_arrive();
    cluster_wait();
    ROLLED_FOR (u32 other = 1; other < plan::cluster_k && is_owner; other++) {
        const u32 from = address_in_rank(start, (rank + other) % plan::cluster_k);
        UNROLLED_FOR (u32 i = 0; i < plan::blocks * quads; i++) {
            const floatx4 part = load_from_cluster(from + i * 32 * 16);
            UNROLLED_FOR (u32 j = 0; j < 4; j++)
                sums[i / quads][i % quads * 4 + j] += part[j];
        }
    }
    UNROLLED_FOR (block_sums &block : sums)
        pin(block);
    return is_owner;
}

DEVICE void consume(const gs_kernel_args &args, u32 warp)
{
    multiplier worker;
    ROLLED_FOR (u32 item = first_item(); item < args.work_items; item += item_stride()) {
        const work tile = work_of(args, item);
        tile_sums sums = {};
        if (item == first_item())
            wait_for_earlier_kernels(tile.x + tile.y + tile.steps);
        worker.multiply(args, tile, warp, sums);
        if (plan::cluster_k == 1 || combine_parts(warp, sums))
            store_tile(args, tile, warp, sums);
        if (plan::cluster_k > 1)
            break;
    }
    /* Shared memory must outlast what the cluster does to it. */
    if (cluster_size > 1) {
        cluster_arrive_relaxed();
        cluster_wait();
    }
}

DEVICE void run_pipeline(const gs_kernel_args &args, const tensor_map *map_a, const tensor_map *map_b)
{
    if (plan::is_aligned && args.flags & GS_ARGS_REPACK) {
        asm volatile("griddepcontrol.launch_dependents;");
        wait_for_earlier_kernels(0);
        ROLLED_FOR (u32 i = 0; i < 2; i++)
            repack(*(const gs_repack_job *)(i == 0 ? map_a : map_b));
        return;
    }
    const u32 warp = warp_index();
    const tensor_map *const map_x = plan::x_is_a ? map_a : map_b, *const map_y = plan::x_is_a ? map_b : map_a;
    if (thread_index() == consumer_warps * 32 && args.k_steps > 0) {
        if (X::is_mapped(args))
            prefetch_map(map_x);
        if (Y::is_mapped(args))
            prefetch_map(map_y);
    }
    init_barriers();
    asm volatile("griddepcontrol.launch_dependents;");
    if (warp >= consumer_warps) {
        if constexpr (plan::producer_registers > 0)
            asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(plan::producer_registers));
        if (preparer::is_needed || warp == consumer_warps)
            produce(args, map_x, map_y, warp - consumer_warps);
    } else {
        if constexpr (plan::consumer_registers > 0)
            asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(plan::consumer_registers));
        consume(args, warp);
    }
}

#endif
