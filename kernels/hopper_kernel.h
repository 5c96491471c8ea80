/* The Hopper pipeline. Producer warps fill a ring of stages and run on into the next tile; consumer
 * warpgroups multiply, and store the result. Generated source defines `plan` and includes, before this file,
 * the header that gives the `preparer` and `multiplier` of its type. */
#ifndef GS_HOPPER_KERNEL_H
#define GS_HOPPER_KERNEL_H

#include "hopper_exchange.h"
#include "hopper_repack.h"
#include "hopper_store.h"

DEVICE void init_barriers()
{
    const stage_cursor stage = {.slot = thread_index()};
    if (stage.slot < plan::stages) {
        barrier_init(stage.barrier(LANDED), plan::is_aligned ? 1 : producer_threads);
        barrier_init(stage.barrier(VACANT), consumer_warps * arrivals_of_warp * sharing_ranks);
        barrier_init(stage.barrier(READY), producer_threads / 32 * arrivals_of_warp);
        barrier_init(stage.barrier(SPENT), consumer_warps * arrivals_of_warp);
    }
    if (plan::cluster_k > 1 && thread_index() * plan::cluster_k < consumer_warps)
        barrier_init(inbox_barrier(thread_index() * plan::cluster_k), 1);
    if (cluster_size > 1)
        asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
    sync_threads<consumer_warps * 32 + producer_threads>(EVERYONE);
    if (cluster_size > 1)
        cluster_arrive_relaxed();
    if (sharing_ranks > 1)
        cluster_wait();
}

/* Must precede any read or write of global memory. Naming a value has it computed during the wait. Only then
 * may the next kernel start: more waiting kernels would crowd onto some multiprocessors. */
DEVICE void wait_for_earlier_kernels(u32 ready_by_then)
{
    asm volatile("griddepcontrol.wait;" ::"r"(ready_by_then) : "memory");
    asm volatile("griddepcontrol.launch_dependents;");
}

/* Stages are prepared plan::lookahead steps after their loads start, perhaps while another matrix loads. */
struct backlog {
    preparer worker;
    u32 count = 0;
    u64 origins = 0; /* a byte for each stage, the newest lowest: the low bits of both addresses */

    DEVICE void add(u32 origin_x, u32 origin_y)
    {
        origins = origins << 8 | origin_y % 16 << 4 | origin_x % 16;
        count++;
    }

    DEVICE void prepare_oldest(const gs_kernel_args &args)
    {
        const u32 bits = origins >> 8 * --count;
        worker.prepare(args, bits % 16, bits / 16 % 16);
    }
};

/* One operand of a tile, on its way through k. */
template <typename Operand> struct feed : boxes<Operand> {
    u64 origin;

    DEVICE feed(const gs_kernel_args &args, const tensor_map *map, const work &tile)
        : boxes<Operand>(args, map, tile),
          origin(matrix_of<Operand>(args, tile.batch) +
                 Operand::offset(args, this->row, (u64)tile.first_step * tile_k))
    {
    }

    DEVICE void fetch_or_copy(const gs_kernel_args &args, stage_cursor stage, u32 step, u32 warp)
    {
        if (!Operand::is_mapped(args)) {
            copy_lines<Operand>(stage.slot,
                                window_of<Operand>(args, origin, this->row, depth_of_step(args, step)));
        } else if (warp == 0 && is_elected()) {
            barrier_expect(stage.barrier(LANDED), Operand::lines * line_bytes);
            this->fetch(stage, step);
        }
        origin += Operand::offset(args, 0, tile_k);
    }
};

/* The cache is coherent, so a tile's first steps can be brought there while earlier kernels still run. That
 * holds up the copy engine as long as a copy would, so the workgroups that need the same rows take one each.
 */
template <typename Operand, typename Other>
DEVICE void prefetch_start(const gs_kernel_args &args, const tensor_map *map, const work &tile, u32 other_row)
{
    const u32 step = other_row / Other::rows % plan::stages;
    if (!Operand::is_mapped(args) || Operand::array(args))
        return;
    if (step < tile.steps)
        boxes<Operand>(args, map, tile).prefetch(tile.first_step + step);
}

DEVICE void produce(const gs_kernel_args &args, const tensor_map *map_x, const tensor_map *map_y, u32 warp)
{
    stage_cursor stage;
    backlog pending;
    const work first = work_of(args, first_item());
    if (warp == 0 && is_elected()) {
        prefetch_start<X, Y>(args, map_x, first, first.own_y);
        prefetch_start<Y, X>(args, map_y, first, first.own_x);
    }
    if (args.flags & GS_ARGS_POINTER_BATCH)
        wait_for_earlier_kernels(0);
    for_each_tile(args, first, [&](const work &tile) ALWAYS_INLINE {
        feed<X> x(args, map_x, tile);
        feed<Y> y(args, map_y, tile);
        if (tile.item == first.item)
            wait_for_earlier_kernels(x.row + x.low + y.row + y.low + tile.steps);
        ROLLED_FOR (u32 step = tile.first_step; step < tile.first_step + tile.steps; step++) {
            if (!plan::is_aligned) {
                stage.wait_for(VACANT);
                x.fetch_or_copy(args, stage, step, warp);
                y.fetch_or_copy(args, stage, step, warp);
                barrier_arrive_after_copies(stage.barrier(LANDED));
            } else if (warp == 0) {
                stage.wait_for(VACANT);
                if (is_elected()) {
                    barrier_arrive_expecting(stage.barrier(LANDED), stage_lines * line_bytes);
                    x.fetch(stage, step);
                    y.fetch(stage, step);
                }
            }
            stage.advance();
            if (preparer::is_needed) {
                pending.add(x.origin, y.origin);
                if (pending.count > plan::lookahead)
                    pending.prepare_oldest(args);
            }
        }
        if (cluster_rank() < sharing_ranks &&
            !(plan::holds_tile && suits_runs(args, output_of(args, tile, 0))))
            prefetch_c(args, tile, warp, preparer::is_needed ? producer_threads / 32 : 1);
    });
    while (preparer::is_needed && pending.count > 0)
        pending.prepare_oldest(args);
}

/* Small tiles serve short calls, which gain from preparing the epilogue while the first stage loads. */
constexpr bool has_spare_registers = !is_split && sizeof(tile_sums) <= 32 * sizeof(number);

DEVICE void consume(const gs_kernel_args &args, u32 warp)
{
    multiplier worker;
    run_epilogue runs;
    const work first = work_of(args, first_item());
    if (plan::cluster_k > 1)
        cluster_wait();
    wait_for_earlier_kernels(first.x + first.y + first.steps);
    for_each_tile(args, first, [&](const work &tile) ALWAYS_INLINE {
        tile_sums sums = {};
        prefetch_bias(args, tile);
        const output early = has_spare_registers ? opaque(output_of(args, tile, warp)) : output{};
        worker.multiply(args, tile, warp, sums, [&](auto start_before) ALWAYS_INLINE {
            if (plan::holds_tile)
                runs.exchange(args, has_spare_registers ? early : output_of(args, tile, warp), warp,
                              tile.steps, start_before);
            start_before(tile.steps);
            stage_bias(args, tile, warp);
        });
        if (plan::cluster_k == 1 || combine_parts(warp, sums))
            store_tile(args, has_spare_registers ? early : output_of(args, tile, warp), tile, warp, sums,
                       runs);
    });
    /* Shared memory must outlast what the cluster does to it. */
    if (sharing_ranks > 1) {
        cluster_arrive_relaxed();
        cluster_wait();
    }
}

DEVICE void run_pipeline(const gs_kernel_args &args, const tensor_map *map_a, const tensor_map *map_b)
{
    if (plan::is_aligned && args.flags & GS_ARGS_REPACK) {
        wait_for_earlier_kernels(0);
        repack(*(const gs_repack_job *)map_a, *(const gs_repack_job *)map_b);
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
    if (warp >= consumer_warps) {
        if constexpr (plan::producer_registers > 0)
            asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(plan::producer_registers));
        if (args.k_steps > 0 && (preparer::is_needed || warp == consumer_warps))
            produce(args, map_x, map_y, warp - consumer_warps);
        if (plan::cluster_k > 1)
            cluster_wait();
    } else {
        if constexpr (plan::consumer_registers > 0)
            asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(plan::consumer_registers));
        consume(args, warp);
    }
}

#endif
