#include "tests/simt/interpreter.h"

#include <math.h>

#include "clients/common/element.h"

enum { WARP = 32, MAX_THREADS = 1024, MAX_DEPTH = 8, SEVERAL = -1, POISON = 0xff };

/* Who has touched a byte of LDS since the last barrier: 0, a thread's number plus 1, or SEVERAL. */
typedef struct lds_byte {
    int writer, reader;
    bool in_flight;
} lds_byte;

typedef struct pending_copy {
    int thread, address, bytes, group;
    char data[16];
} pending_copy;

typedef struct machine {
    const gs_program *program;
    const gs_kernel *kernel;
    const gs_kernel_args *args;
    const test_region *regions;
    int region_count, threads, group, depth, copy_group;
    uint64_t **registers;
    bool active[MAX_DEPTH][MAX_THREADS];
    char *lds;
    lds_byte *touches;
    GArray *copies;
    const char *fault;
} machine;

static double element_value(gemmsmith_type type, const void *element)
{
    return gs_number_load(type, element, 0);
}

static uint64_t *slot(const machine *gpu, gs_ref ref, int component, int thread)
{
    return &gpu->registers[ref.index][(ref.first + component) * gpu->threads + thread];
}

static uint64_t bits_of(const machine *gpu, gs_ref ref, int thread)
{
    return ref.kind == GS_REF_REGISTER ? *slot(gpu, ref, 0, thread) : ref.bits;
}

static bool holds(const machine *gpu, gs_ref condition, int thread)
{
    return condition.kind == GS_REF_NONE || bits_of(gpu, condition, thread);
}

static gemmsmith_type type_of(gs_scalar type)
{
    return type == GS_F64 ? GEMMSMITH_F64 : type == GS_F32 ? GEMMSMITH_F32 : GEMMSMITH_I32;
}

static uint64_t encode(gemmsmith_type type, double value)
{
    uint64_t bits = 0;
    gs_number_store(type, &bits, 0, value);
    return bits;
}

static uint64_t evaluate_real(const gs_instruction *instruction, const uint64_t in[3])
{
    double x[3];
    for (int i = 0; i < 3; i++)
        x[i] = element_value(type_of(instruction->in[i].type), &in[i]);
    const gemmsmith_type type = type_of(instruction->out.type);
    switch (instruction->op) {
    case GS_OP_ADD: return encode(type, x[0] + x[1]);
    case GS_OP_MULTIPLY: return encode(type, x[0] * x[1]);
    case GS_OP_MULTIPLY_ADD: return encode(type, fma(x[0], x[1], x[2]));
    case GS_OP_FLIP: return encode(type, in[1] == GS_SIGN_BIT ? -x[0] : x[0]);
    case GS_OP_EXP2: return encode(type, exp2(x[0]));
    case GS_OP_RECIPROCAL: return encode(type, 1 / x[0]);
    case GS_OP_LESS: return x[0] < x[1];
    case GS_OP_NOT_EQUAL: return x[0] != x[1];
    case GS_OP_CONVERT: return encode(type, x[0]);
    default: return in[0];
    }
}

static uint64_t evaluate(const machine *gpu, const gs_instruction *instruction, int thread)
{
    const gemmsmith_type input = gpu->program->input_type;
    const int immediate = instruction->immediate;
    uint64_t in[3], result = 0;
    for (int i = 0; i < 3; i++)
        in[i] = bits_of(gpu, instruction->in[i], thread);
    if (instruction->op == GS_OP_SHUFFLE)
        return bits_of(gpu, instruction->in[0], thread ^ immediate);
    if (instruction->op == GS_OP_PACK)
        return encode(input, element_value(GEMMSMITH_F32, &in[0])) |
               encode(input, element_value(GEMMSMITH_F32, &in[1])) << 16;
    if (instruction->in[0].type >= GS_F32)
        return evaluate_real(instruction, in);
    switch (instruction->op) {
    case GS_OP_ARGUMENT:
        memcpy(&result, (const char *)gpu->args + immediate, gs_scalar_bytes(instruction->out.type));
        return result;
    case GS_OP_THREAD: return thread;
    case GS_OP_GROUP: return gpu->group;
    case GS_OP_ADD: return in[0] + in[1];
    case GS_OP_SUBTRACT: return in[0] - in[1];
    case GS_OP_MULTIPLY: return in[0] * in[1];
    case GS_OP_MULTIPLY_HIGH: return in[0] * in[1] >> 32;
    case GS_OP_MULTIPLY_ADD: return in[0] * in[1] + in[2];
    case GS_OP_MINIMUM: return MIN(in[0], in[1]);
    case GS_OP_AND: return in[0] & in[1];
    case GS_OP_XOR: return in[0] ^ in[1];
    case GS_OP_SHIFT_LEFT: return in[0] << in[1];
    case GS_OP_SHIFT_RIGHT: return in[0] >> in[1];
    case GS_OP_LESS: return in[0] < in[1];
    case GS_OP_EQUAL: return in[0] == in[1];
    case GS_OP_NOT_EQUAL: return in[0] != in[1];
    case GS_OP_SELECT: return in[0] ? in[1] : in[2];
    case GS_OP_UNPACK: return encode(gs_types[input].compute, element_value(input, (char *)in + immediate));
    case GS_OP_PERMUTE:
        for (int i = 0; i < 4; i++)
            result |= ((in[1] << 32 | in[0]) >> 8 * (immediate >> 4 * i & 7) & 255) << 8 * i;
        return result;
    default: return in[0];
    }
}

/* The element of an mma.sync operand in row or column `side`, by the figures in the PTX ISA. */
static double mma_element(const machine *gpu, gs_ref operand, int rows, int warp, int side, int k)
{
    const gemmsmith_type type = gpu->program->atom->type;
    const int bytes = (int)gs_types[type].bytes, packed = MAX(4 / bytes, 1);
    const uint64_t *const word =
        slot(gpu, operand, k / packed / 4 * rows + side / 8, warp + side % 8 * 4 + k / packed % 4);
    return element_value(type, (const char *)word + k % packed * bytes);
}

static void mma(const machine *gpu, const gs_instruction *instruction, int thread)
{
    const char *const shape = strstr(gpu->program->atom->name, ".m");
    const int rows = (int)strtol(shape + 2, NULL, 10) / 8,
              depth = (int)strtol(strchr(shape, 'k') + 1, NULL, 10);
    const int lane = thread % WARP;
    const gemmsmith_type type = type_of(instruction->out.type);
    for (int i = 0; i < 2 * rows; i++) {
        uint64_t *const sum = slot(gpu, instruction->out, i, thread);
        double value = element_value(type, sum);
        for (int k = 0; k < depth; k++)
            value += mma_element(gpu, instruction->in[0], rows, thread - lane, lane / 4 + i / 2 * 8, k) *
                     mma_element(gpu, instruction->in[1], 1, thread - lane, lane % 4 * 2 + i % 2, k);
        *sum = encode(type, value);
    }
}

static char *global_memory(machine *gpu, const gs_instruction *instruction, int thread)
{
    const uint64_t bytes = instruction->bytes ? instruction->bytes : gs_scalar_bytes(instruction->out.type);
    uint64_t address = (uint64_t)instruction->immediate;
    for (int i = GS_IN_BASE; i <= GS_IN_SKIP; i++)
        address += bits_of(gpu, instruction->in[i], thread);
    for (int i = 0; i < gpu->region_count && address % bytes == 0; i++) {
        const uint64_t offset = address - (uintptr_t)gpu->regions[i].start;
        if (offset < gpu->regions[i].bytes && offset + bytes <= gpu->regions[i].bytes)
            return gpu->regions[i].start + offset;
    }
    gpu->fault = "a global access is misaligned or out of bounds";
    return gpu->lds;
}

static char *lds_memory(machine *gpu, int address, int bytes, int thread, bool writes)
{
    if (address < 0 || address % bytes != 0 || address + bytes > (int)gpu->kernel->lds_bytes) {
        gpu->fault = "an LDS access is misaligned or out of bounds";
        return gpu->lds;
    }
    for (lds_byte *byte = gpu->touches + address; byte < gpu->touches + address + bytes; byte++) {
        if (byte->in_flight || (byte->writer != 0 && byte->writer != thread + 1) ||
            (writes && byte->reader != 0 && byte->reader != thread + 1))
            gpu->fault = "an LDS race";
        if (writes)
            byte->writer = thread + 1;
        else
            byte->reader = byte->reader == 0 || byte->reader == thread + 1 ? thread + 1 : SEVERAL;
    }
    return gpu->lds + address;
}

static void mark_in_flight(const machine *gpu, const pending_copy *copy, bool in_flight)
{
    for (int i = 0; i < copy->bytes && gpu->fault == NULL; i++)
        gpu->touches[copy->address + i].in_flight = in_flight;
}

static void start_copy(machine *gpu, const gs_instruction *instruction, int thread)
{
    pending_copy copy = {thread,
                         (int)bits_of(gpu, instruction->in[GS_IN_LDS], thread),
                         instruction->bytes,
                         gpu->copy_group,
                         {0}};
    if (holds(gpu, instruction->in[GS_IN_DATA], thread))
        memcpy(copy.data, global_memory(gpu, instruction, thread), copy.bytes);
    lds_memory(gpu, copy.address, copy.bytes, thread, true);
    mark_in_flight(gpu, &copy, true);
    g_array_append_val(gpu->copies, copy);
}

/* Copies arrive as late as they may. */
static void finish_copies(machine *gpu, int open_groups)
{
    guint done = 0;
    for (; done < gpu->copies->len; done++) {
        const pending_copy *const copy = &g_array_index(gpu->copies, pending_copy, done);
        if (copy->group >= gpu->copy_group - open_groups)
            break;
        mark_in_flight(gpu, copy, false);
        memcpy(lds_memory(gpu, copy->address, copy->bytes, copy->thread, true), copy->data, copy->bytes);
    }
    g_array_remove_range(gpu->copies, 0, done);
}

static void transfer(machine *gpu, const gs_instruction *instruction, int thread)
{
    const bool writes = instruction->out.kind == GS_REF_NONE;
    const gs_ref data = writes ? instruction->in[GS_IN_DATA] : instruction->out;
    const int lds_address = (int)bits_of(gpu, instruction->in[GS_IN_LDS], thread) + instruction->immediate;
    char *const memory = instruction->op <= GS_OP_STORE
                             ? global_memory(gpu, instruction, thread)
                             : lds_memory(gpu, lds_address, instruction->bytes, thread, writes);
    const int bytes = instruction->bytes / data.count;
    for (int i = 0; i < data.count; i++) {
        uint64_t *const value = slot(gpu, data, i, thread);
        if (!writes)
            *value = 0;
        memcpy(writes ? memory + i * bytes : (char *)value, writes ? (char *)value : memory + i * bytes,
               bytes);
    }
}

static void execute(machine *gpu, const gs_instruction *instruction)
{
    for (int thread = 0; thread < gpu->threads; thread++) {
        if (!gpu->active[gpu->depth][thread] || !holds(gpu, instruction->guard, thread))
            continue;
        if (instruction->op == GS_OP_ATOM)
            mma(gpu, instruction, thread);
        else if (instruction->op == GS_OP_COPY)
            start_copy(gpu, instruction, thread);
        else if (instruction->op == GS_OP_LOAD_UNIFORM)
            memcpy(slot(gpu, instruction->out, 0, thread), global_memory(gpu, instruction, thread),
                   gs_scalar_bytes(instruction->out.type));
        else if (instruction->bytes > 0)
            transfer(gpu, instruction, thread);
        else if (instruction->out.kind != GS_REF_NONE)
            *slot(gpu, instruction->out, 0, thread) =
                evaluate(gpu, instruction, thread) &
                (gs_scalar_bytes(instruction->out.type) == 8 ? ~0ULL : ~0U);
    }
}

static void run_group(machine *gpu)
{
    const gs_instruction *const first = (const gs_instruction *)gpu->program->instructions->data,
                                *loop = NULL;
    for (const gs_instruction *at = first; at < first + gpu->program->instructions->len && !gpu->fault; at++)
        switch (at->op) {
        case GS_OP_IF:
            for (int thread = 0; thread < gpu->threads; thread++)
                gpu->active[gpu->depth + 1][thread] =
                    gpu->active[gpu->depth][thread] && holds(gpu, at->in[0], thread);
            gpu->depth++;
            break;
        case GS_OP_END_IF: gpu->depth--; break;
        case GS_OP_LOOP: loop = at; break;
        case GS_OP_END_LOOP: at = gpu->active[gpu->depth][0] && holds(gpu, at->in[0], 0) ? loop : at; break;
        case GS_OP_EXIT:
            if (gpu->active[gpu->depth][0])
                return;
            break;
        case GS_OP_COPY_COMMIT: gpu->copy_group++; break;
        case GS_OP_COPY_WAIT: finish_copies(gpu, at->immediate); break;
        case GS_OP_BARRIER:
            for (uint32_t i = 0; i < gpu->kernel->lds_bytes; i++)
                gpu->touches[i].writer = gpu->touches[i].reader = 0;
            break;
        default: execute(gpu, at);
        }
}

const char *interpret(const gs_program *program, const gs_kernel *kernel, const gs_kernel_args *args,
                      const test_region *regions, int region_count)
{
    machine gpu = {.program = program,
                   .kernel = kernel,
                   .args = args,
                   .regions = regions,
                   .region_count = region_count,
                   .threads = (int)kernel->threads};
    g_autoptr(GPtrArray) registers = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < program->registers->len; i++)
        g_ptr_array_add(
            registers,
            g_new0(uint64_t, g_array_index(program->registers, gs_register, i).count *gpu.threads));
    gpu.registers = (uint64_t **)registers->pdata;
    g_autofree char *lds = gpu.lds = g_malloc(kernel->lds_bytes + 16);
    g_autofree lds_byte *touches = gpu.touches = g_new(lds_byte, kernel->lds_bytes + 1);
    g_autoptr(GArray) copies = gpu.copies = g_array_new(FALSE, FALSE, sizeof(pending_copy));
    memset(gpu.active[0], true, sizeof gpu.active[0]);
    for (; gpu.group < (int)args->work_items && gpu.fault == NULL; gpu.group++) {
        memset(lds, POISON, kernel->lds_bytes);
        memset(touches, 0, kernel->lds_bytes * sizeof *touches);
        gpu.depth = 0;
        run_group(&gpu);
        if (copies->len > 0 && gpu.fault == NULL)
            gpu.fault = "a copy outlives its workgroup";
    }
    return gpu.fault;
}
