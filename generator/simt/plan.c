#include "generator/simt/plan.h"

enum { MAX_THREADS = 1024, MAX_STEP_MULTIPLIES = 4096, SPARE_REGISTERS = 16 };

typedef enum lds_order { ORDER_KEEP, ORDER_SIDE, ORDER_DEPTH } lds_order;

static const char *const instructions[] = {"fma", "packed", "dot", "matrix", "wide", NULL};
static const char *const orders[] = {"keep", "side", "depth", NULL};

const gs_parameter gs_simt_parameters[GS_CHOICE_COUNT] = {
    [GS_MACRO_TILE] = {"MacroTile", "MT", .items = 3, .min = 1, .max = 8192, .required = true},
    [GS_WAVES] = {"Waves", "W", .items = 4, .min = 1, .max = 32, .required = true},
    [GS_LANES] = {"Lanes", "L", .items = 3, .max = 64},
    [GS_ASSEMBLY] = {"Assembly", "ASM", .items = 1, .max = 1},
    [GS_OFFSET_BITS] = {"OffsetBits", "OB", .items = 1, .min = 32, .max = 64, .fallback = {32}},
    [GS_EARLY_LAUNCH] = {"EarlyLaunch", "EL", .items = 1, .max = 1},
    [GS_INSTRUCTION] = {"Instruction", "I", .items = 1, .max = GS_ATOM_WIDE, .words = instructions},
    [GS_INSTRUCTION_SHAPE] = {"InstructionShape", "MI", .items = 3, .max = 128},
    [GS_LOAD_BYTES] = {"LoadBytes", "LB", .items = 2, .min = 1, .max = GS_VECTOR_BYTES,
                       .fallback = {GS_VECTOR_BYTES, GS_VECTOR_BYTES}},
    [GS_VECTOR_WIDTH] = {"VectorWidth", "VW", .items = 3, .max = 32},
    [GS_OCCUPANCY] = {"Occupancy", "O", .items = 1, .max = 32},
    [GS_LDS_OUTPUT] = {"LdsOutput", "LD", .items = 1, .max = 1},
    [GS_STAGES] = {"Stages", "S", .items = 1, .min = 1, .max = 8, .fallback = {2}},
    [GS_ASYNC] = {"Async", "AS", .items = 1, .max = 1},
    [GS_PREFETCH_LOCAL] = {"PrefetchLocal", "PL", .items = 1, .max = 1},
    [GS_LDS_ORDER] = {"LdsOrder", "LO", .items = 1, .max = ORDER_DEPTH, .words = orders},
};

static bool is_power_of_two(int value)
{
    return value > 0 && (value & (value - 1)) == 0;
}

static const int *choice(const gs_variant *variant, gs_choice which)
{
    return which < variant->family->parameter_count ? variant->values[which]
                                                    : gs_simt_parameters[which].fallback;
}

/* Gives an axis the next bits of a thread's number. */
static void take_bits(int *mask, int *taken, int count)
{
    *mask |= *taken * (count - 1);
    *taken *= count;
}

static bool spread_lanes(const gs_variant *variant, gs_plan *plan, gs_rejection *rejection)
{
    gs_atom *const atom = &plan->atom;
    const int *const chosen = choice(variant, GS_LANES);
    if (atom->kind == GS_ATOM_MATRIX)
        return (chosen[GS_M] | chosen[GS_N] | chosen[GS_K]) == 0 ||
               gs_reject(rejection, "lanes", "a matrix instruction fixes its own lanes");
    const int n = MAX(chosen[GS_N], 1), k = MAX(chosen[GS_K], 1);
    const int m = chosen[GS_M] != 0 ? chosen[GS_M] : plan->wave / n / k;
    if (!is_power_of_two(m * n * k) || m * n * k > plan->wave)
        return gs_reject(rejection, "lanes", "%dx%dx%d lanes do not divide a wave of %d", m, n, k,
                         plan->wave);

    int taken = 1;
    if (plan->algorithm == GS_TILED && m > 1 && n > 1) {
        /* LDS serves wide reads twice as fast when each four lanes want only two addresses. */
        take_bits(&atom->row_mask, &taken, 2);
        take_bits(&atom->column_mask, &taken, 2);
    }
    if (plan->algorithm == GS_DIRECT && plan->operands[GS_M].along == GS_DEPTH)
        take_bits(&atom->depth_mask, &taken, k);
    take_bits(&atom->row_mask, &taken, m / gs_mask_size(atom->row_mask));
    take_bits(&atom->depth_mask, &taken, k / gs_mask_size(atom->depth_mask));
    take_bits(&atom->column_mask, &taken, n / gs_mask_size(atom->column_mask));
    take_bits(&plan->spread[GS_BATCH].lane_mask, &taken, plan->wave / taken);
    atom->sums.mask = atom->column_mask;
    return true;
}

static bool spread_tile(const gs_variant *variant, gs_plan *plan, gs_rejection *rejection)
{
    const int *const waves = choice(variant, GS_WAVES);
    const int count = waves[GS_M] * waves[GS_N] * waves[GS_K] * waves[GS_BATCH];
    if (!is_power_of_two(count) || count * plan->wave > MAX_THREADS)
        return gs_reject(rejection, "waves", "%d waves are not a power of two of at most %d threads", count,
                         MAX_THREADS);
    const gs_axis order[] = {GS_M, GS_N, GS_BATCH, GS_K};
    plan->threads = plan->wave;
    for (size_t i = 0; i < GS_COUNT(order); i++)
        take_bits(&plan->spread[order[i]].wave_mask, &plan->threads, waves[order[i]]);

    plan->spread[GS_M].lane_mask = plan->atom.row_mask;
    plan->spread[GS_N].lane_mask = plan->atom.column_mask;
    plan->spread[GS_K].lane_mask = plan->atom.depth_mask;
    const int least[GS_AXIS_COUNT] = {plan->atom.rows, 1, plan->atom.depth, 1};
    for (int axis = 0; axis < GS_AXIS_COUNT; axis++) {
        gs_spread *const spread = &plan->spread[axis];
        const int sharers = gs_mask_size(spread->lane_mask | spread->wave_mask);
        plan->tile[axis] = axis == GS_BATCH ? sharers : choice(variant, GS_MACRO_TILE)[axis];
        if (plan->tile[axis] % (sharers * least[axis]) != 0)
            return gs_reject(rejection, "tile-multiple", "the tile's %c of %d is not a multiple of %d",
                             "mnk"[axis], plan->tile[axis], sharers * least[axis]);
        spread->repeats = plan->tile[axis] / sharers;
        spread->run = 1;
    }
    return true;
}

static void orient_operands(const gs_variant *variant, gs_plan *plan)
{
    plan->operands[GS_M].along = gs_layout_trans_a(variant->layout) ? GS_DEPTH : GS_SIDE;
    plan->operands[GS_N].along = gs_layout_trans_b(variant->layout) ? GS_SIDE : GS_DEPTH;
    const lds_order order = (lds_order)*choice(variant, GS_LDS_ORDER);
    for (int side = GS_M; side <= GS_N; side++) {
        gs_operand_plan *const operand = &plan->operands[side];
        const int bytes = gs_power_dividing(choice(variant, GS_LOAD_BYTES)[side], GS_VECTOR_BYTES);
        operand->vector = plan->any_layout || plan->algorithm == GS_REDUCE ? 1 : MAX(bytes / plan->bytes, 1);
        operand->lds.along = order == ORDER_KEEP ? operand->along : (gs_direction)(order - ORDER_SIDE);
    }
}

/* Such an operand goes to LDS in blocks of lines, and avoids bank conflicts only if a lane reads at least
 * half as many. */
static bool turns_narrow(const gs_plan *plan, int side)
{
    const gs_operand_plan *const operand = &plan->operands[side];
    return plan->bytes < 4 && operand->along == GS_SIDE && operand->lds.along == GS_DEPTH;
}

/* Runs are as long as the loads of fragments can use, and along m also the stores. */
static bool choose_runs(const gs_variant *variant, gs_plan *plan, gs_rejection *rejection)
{
    int wanted[3] = {1, 1, plan->atom.depth};
    for (int side = GS_M; side <= GS_N; side++) {
        gs_operand_plan *const operand = &plan->operands[side];
        operand->read_vector = plan->algorithm == GS_TILED ? GS_VECTOR_BYTES / plan->bytes : operand->vector;
        const int axis = operand->lds.along == GS_SIDE ? side : GS_K;
        wanted[axis] = MAX(wanted[axis], operand->read_vector);
    }
    if (plan->operands[GS_M].lds.along == GS_DEPTH)
        wanted[GS_M] = plan->operands[GS_M].vector;
    if (turns_narrow(plan, GS_N))
        wanted[GS_N] = plan->operands[GS_N].vector;

    for (int axis = GS_M; axis <= GS_K; axis++) {
        gs_spread *const spread = &plan->spread[axis];
        const int chosen = choice(variant, GS_VECTOR_WIDTH)[axis];
        spread->run = chosen != 0 ? chosen : gs_power_dividing(spread->repeats, wanted[axis]);
        if (!is_power_of_two(spread->run) || spread->repeats % spread->run != 0 ||
            (axis == GS_K && spread->run < plan->atom.depth))
            return gs_reject(rejection, "vector-width", "a width of %d does not suit a lane's %d along %c",
                             spread->run, spread->repeats, "mnk"[axis]);
    }
    for (int side = GS_M; side <= GS_N; side++) {
        gs_operand_plan *const operand = &plan->operands[side];
        const int run = plan->spread[operand->lds.along == GS_SIDE ? side : GS_K].run;
        operand->read_vector = MIN(operand->read_vector, run);
        if (plan->algorithm != GS_TILED)
            operand->vector = operand->read_vector;
        else if (turns_narrow(plan, side) && 2 * plan->spread[side].run < operand->vector)
            operand->vector = MIN(operand->vector, GS_VECTOR_BYTES / 2 / plan->bytes);
    }
    plan->chunk_depth = plan->spread[GS_K].run;
    plan->chunks = plan->spread[GS_K].repeats / plan->chunk_depth;
    /* Neighbouring lanes that read along k leave gaps for the next row, which then needs less padding. */
    if (plan->algorithm == GS_TILED && (plan->atom.depth_mask & 1) != 0 && plan->chunks % 2 == 0 &&
        plan->chunk_depth * plan->bytes == GS_VECTOR_BYTES)
        plan->spread[GS_K].run *= 2;
    plan->lds_output = *choice(variant, GS_LDS_OUTPUT) || plan->spread[GS_K].wave_mask != 0;
    plan->output_vector = gs_power_dividing(plan->lds_output ? plan->tile[GS_M] : plan->spread[GS_M].run,
                                            GS_VECTOR_BYTES / (plan->bytes == 1 ? 4 : plan->bytes));
    return true;
}

static bool check_pipeline(const gs_plan *plan, const gs_arch *arch, gs_rejection *rejection)
{
    if (plan->assembly && arch->vendor != GS_VENDOR_AMD)
        return gs_reject(rejection, "assembly", "only AMD GPUs have assembly kernels");
    if (plan->any_layout && plan->algorithm == GS_DIRECT)
        return gs_reject(rejection, "layout", "a direct kernel needs a fixed layout");
    if (plan->async && (arch->generation < GS_AMPERE || plan->stages < 2))
        return gs_reject(rejection, "async", "background copies need two stages, and sm_80 or later");
    if (!plan->async && plan->stages > 2)
        return gs_reject(rejection, "stages", "over two stages need background copies");
    if (plan->prefetch_local && plan->chunks % 2 != 0)
        return gs_reject(rejection, "prefetch-local", "it needs an even count of chunks of k");
    return true;
}

static bool check_resources(const gs_plan *plan, const gs_arch *arch, gs_rejection *rejection)
{
    const int groups = MAX(plan->occupancy, 1);
    if (plan->lds_bytes > (int)arch->lds_bytes || plan->lds_bytes * groups > (int)arch->unit_lds_bytes)
        return gs_reject(rejection, "lds-capacity", "%d bytes of LDS do not fit", plan->lds_bytes);
    if (plan->threads * groups > (int)arch->unit_threads)
        return gs_reject(rejection, "occupancy", "%d workgroups have too many threads", groups);

    const gs_spread *const spread = plan->spread;
    const int depth =
        plan->algorithm == GS_TILED ? plan->chunk_depth << plan->prefetch_local : spread[GS_K].repeats;
    const int sum_bytes = plan->parts * (int)gs_types[gs_types[plan->atom.type].compute].bytes;
    const int needed = gs_sum_count(plan) * sum_bytes / 4 +
                       (spread[GS_M].repeats + spread[GS_N].repeats) * depth * plan->bytes / 4 +
                       SPARE_REGISTERS;
    const int available =
        MIN((int)arch->thread_registers, (int)arch->unit_registers / plan->threads / groups);
    if (needed > available)
        return gs_reject(rejection, "registers", "a thread needs over %d registers and has %d", needed,
                         available);
    const int multiplies = spread[GS_M].repeats * spread[GS_N].repeats * spread[GS_K].repeats /
                           (plan->atom.rows * plan->atom.depth) * plan->parts * plan->parts;
    return multiplies <= MAX_STEP_MULTIPLIES ||
           gs_reject(rejection, "code-size", "a step has %d multiplies, over %d", multiplies,
                     MAX_STEP_MULTIPLIES);
}

bool gs_plan_derive(gs_algorithm algorithm, const gs_variant *variant, const gs_arch *arch, gs_plan *plan,
                    gs_rejection *rejection)
{
    const gs_atom_kind kind = (gs_atom_kind)*choice(variant, GS_INSTRUCTION);
    const gemmsmith_type part = gs_type_part(variant->type);
    const gs_atom *const atom = gs_atom_find(arch, kind, part, choice(variant, GS_INSTRUCTION_SHAPE));
    if (atom == NULL)
        return gs_reject(rejection, "instruction", "%s has no such %s instruction for %s", arch->name,
                         instructions[kind], gs_types[variant->type].name);
    *plan = (gs_plan){
        .algorithm = algorithm,
        .type = variant->type,
        .any_layout = variant->layout == GS_LAYOUT_ANY,
        .bytes = (int)gs_types[variant->type].bytes,
        .parts = gs_type_parts(variant->type),
        .atom = *atom,
        .wave = (int)arch->wave,
        .stages = *choice(variant, GS_STAGES),
        .occupancy = *choice(variant, GS_OCCUPANCY),
        .async = *choice(variant, GS_ASYNC),
        .prefetch_local = *choice(variant, GS_PREFETCH_LOCAL),
        .early_launch = *choice(variant, GS_EARLY_LAUNCH),
        .assembly = *choice(variant, GS_ASSEMBLY),
    };
    /* Narrow inputs widened to their compute type are plain FMA. */
    if (kind == GS_ATOM_WIDE && plan->atom.type != gs_types[part].compute)
        plan->atom.kernel_flags |= GS_KERNEL_EMULATED;
    orient_operands(variant, plan);
    if (!spread_lanes(variant, plan, rejection) || !spread_tile(variant, plan, rejection) ||
        !choose_runs(variant, plan, rejection) || !check_pipeline(plan, arch, rejection) ||
        !check_resources(plan, arch, rejection) ||
        (algorithm == GS_TILED && !gs_plan_lds(plan, arch, rejection)))
        return false;

    /* Batch strides have no bound, and generic kernels take any leading dimension. */
    plan->wide_offsets = *choice(variant, GS_OFFSET_BITS) > 32 || plan->tile[GS_BATCH] > 1 ||
                         plan->any_layout || algorithm == GS_REDUCE;
    if (plan->lds_output)
        gs_plan_lds_output(plan);
    plan->lds_bytes = MAX(plan->stages * plan->stage_bytes, plan->output.bytes);
    return check_resources(plan, arch, rejection);
}

int gs_spread_place(const gs_spread *spread, int repeat)
{
    return repeat / spread->run * spread->run * gs_mask_size(spread->lane_mask) + repeat % spread->run;
}

int gs_spread_origin(const gs_spread *spread, int thread)
{
    return gs_mask_extract(spread->wave_mask, thread) * gs_spread_stretch(spread) +
           gs_mask_extract(spread->lane_mask, thread) * spread->run;
}

int gs_column_place(const gs_plan *plan, int column)
{
    const gs_atom_sums *const sums = &plan->atom.sums;
    const int within = column % sums->columns;
    const int slot = within % sums->run + within / sums->run * sums->run_stride;
    return gs_spread_place(&plan->spread[GS_N], column / sums->columns) + slot * plan->spread[GS_N].run;
}
