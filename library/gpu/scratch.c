/* Scratch comes in blocks that are kept and reused, because freeing device memory waits for the device.
 *
 * An event marks the end of a block's latest use. The same stream may take the block again at once, and any
 * other once the event has passed. A block taken during a capture belongs to that graph until the runtime
 * reports that the graph and all its executables are gone. */
#include <stdlib.h>

#include "library/gpu/internal.h"

enum { SMALLEST_BLOCK = 2 << 20, GROWTH = 4 };

struct gs_block {
    gs_block *next;
    void *memory, *event, *stream;
    size_t bytes;
    unsigned long long capture;
    atomic_bool is_held;     /* by a call that is still queueing */
    atomic_bool is_in_graph; /* the one that `capture` numbers */
};

/* A caller's workspace that is in use, or was. Its streams take turns. */
struct gs_loan {
    gs_loan *next;
    void *memory, *event;
    atomic_int calls;     /* that hold the lock or wait for it */
    pthread_mutex_t lock; /* held while a call queues work on it */
};

typedef struct request {
    size_t bytes, block_bytes;
    void *stream;
    bool is_captured;
    unsigned long long capture;
    void *graph;
} request;

static size_t block_size(size_t bytes, size_t most_bytes)
{
    size_t size = SMALLEST_BLOCK;
    while (size < bytes && size <= SIZE_MAX / GROWTH)
        size *= GROWTH;
    return size < bytes || size > most_bytes ? most_bytes : size;
}

static int ask_about_capture(const gs_calls *calls, request *wanted)
{
    /* The null stream cannot be captured, and some versions of HIP refuse the question. */
    int status = GS_CAPTURE_STATUS_NONE, code = 0;
    if (wanted->stream && calls->capture_info)
        code = calls->capture_info(wanted->stream, &status, &wanted->capture, &wanted->graph, NULL, NULL);
    wanted->is_captured = status != GS_CAPTURE_STATUS_NONE;
    return code;
}

static bool follows_on(const gs_block *block, const request *wanted)
{
    return !block->is_held && block->stream == wanted->stream && block->bytes >= wanted->bytes &&
           block->is_in_graph == wanted->is_captured &&
           (!wanted->is_captured || block->capture == wanted->capture);
}

static bool has_passed(const gs_calls *calls, void *event)
{
    const int code = calls->event_query(event);
    if (code)
        gs_calls_clear_error(calls);
    return code == 0;
}

static bool is_idle(const gs_calls *calls, const gs_block *block)
{
    return !block->is_held && !block->is_in_graph && has_passed(calls, block->event);
}

static int add_block(gs_gpu *gpu, size_t bytes, gs_block **added)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    gs_block *const block = calloc(1, sizeof *block);
    int code = block ? runtime->event_create(&block->event, GS_EVENT_UNTIMED) : GS_CODE_OUT_OF_MEMORY;
    if (code == 0 && (code = runtime->allocate(&block->memory, bytes)))
        runtime->event_destroy(block->event);
    if (code) {
        free(block);
        return code;
    }
    block->bytes = bytes;
    block->next = gs_residence_now->blocks;
    *added = gs_residence_now->blocks = block;
    return 0;
}

/* Runs on a thread of the runtime, which it must not call. */
static void leave_graph(void *block)
{
    ((gs_block *)block)->is_in_graph = false;
}

/* Where the runtime cannot say when the graph ends, the block stays the graph's for good. */
static void join_graph(const gs_calls *calls, gs_block *block, const request *wanted)
{
    block->capture = wanted->capture;
    block->is_in_graph = true;
    void *object;
    if (calls->object_create &&
        calls->object_create(&object, block, leave_graph, 1, GS_OBJECT_NO_DESTRUCTOR_SYNC) == 0)
        calls->graph_retain(wanted->graph, object, 1, GS_GRAPH_TAKES_REFERENCE);
}

static int find_other_block(gs_gpu *gpu, const request *wanted, gs_block **found)
{
    int mode, code = gs_calls_relax_mode(gpu->calls, &mode);
    if (code)
        return code;
    gs_block *block = gs_residence_now->blocks;
    while (block && !(block->bytes >= wanted->bytes && block->bytes <= wanted->block_bytes &&
                      is_idle(gpu->calls, block)))
        block = block->next;
    code = block ? 0 : add_block(gpu, wanted->block_bytes, &block);
    if (code == 0 && wanted->is_captured)
        join_graph(gpu->calls, block, wanted);
    gs_calls_restore_mode(gpu->calls, mode);
    *found = block;
    return code;
}

static int take_block(gs_gpu *gpu, const request *wanted, gs_lease *lease)
{
    pthread_mutex_lock(&gpu->scratch_lock);
    gs_block *block = gs_residence_now->blocks;
    while (block && !follows_on(block, wanted))
        block = block->next;
    int code = 0;
    if (!block)
        code = find_other_block(gpu, wanted, &block);
    else if (!wanted->is_captured) /* An equal handle may be a new stream, or another thread's default. */
        code = gpu->calls->stream_wait(wanted->stream, block->event, 0);
    if (code == 0) {
        block->is_held = true;
        block->stream = wanted->stream;
        lease->block = block;
        lease->memory = block->memory;
    }
    pthread_mutex_unlock(&gpu->scratch_lock);
    return code;
}

static int add_loan(const gs_calls *calls, gs_loan **added)
{
    gs_loan *const loan = calloc(1, sizeof *loan);
    const int code =
        loan ? calls->runtime.event_create(&loan->event, GS_EVENT_UNTIMED) : GS_CODE_OUT_OF_MEMORY;
    if (code) {
        free(loan);
        return code;
    }
    pthread_mutex_init(&loan->lock, NULL);
    loan->next = gs_residence_now->loans;
    *added = gs_residence_now->loans = loan;
    return 0;
}

static int find_other_loan(const gs_gpu *gpu, gs_loan **found)
{
    int mode, code = gs_calls_relax_mode(gpu->calls, &mode);
    if (code)
        return code;
    gs_loan *loan = gs_residence_now->loans;
    while (loan && (loan->calls > 0 || !has_passed(gpu->calls, loan->event)))
        loan = loan->next;
    code = loan ? 0 : add_loan(gpu->calls, &loan);
    gs_calls_restore_mode(gpu->calls, mode);
    *found = loan;
    return code;
}

static void end_turn(gs_loan *loan)
{
    pthread_mutex_unlock(&loan->lock);
    loan->calls--;
}

static int take_lent(gs_gpu *gpu, void *memory, gs_lease *lease)
{
    pthread_mutex_lock(&gpu->scratch_lock);
    gs_loan *loan = gs_residence_now->loans;
    while (loan && loan->memory != memory)
        loan = loan->next;
    int code = loan ? 0 : find_other_loan(gpu, &loan);
    if (code == 0) {
        loan->memory = lease->memory = memory;
        loan->calls++;
        lease->loan = loan;
    }
    pthread_mutex_unlock(&gpu->scratch_lock);
    if (code)
        return code;
    pthread_mutex_lock(&loan->lock);
    if (!lease->is_captured && (code = gpu->calls->stream_wait(lease->stream, loan->event, 0)))
        end_turn(loan);
    return code;
}

gemmsmith_status gs_scratch_take(gs_gpu *gpu, void *lent, size_t bytes, size_t most_bytes, void *stream,
                                 gs_lease *lease)
{
    request wanted = {.bytes = bytes, .block_bytes = block_size(bytes, most_bytes), .stream = stream};
    int code = ask_about_capture(gpu->calls, &wanted);
    *lease = (gs_lease){.stream = stream, .is_captured = wanted.is_captured};
    if (code == 0)
        code = lent ? take_lent(gpu, lent, lease) : take_block(gpu, &wanted, lease);
    return gs_gpu_status(gpu, code, "get", "scratch memory");
}

void gs_scratch_give_back(gs_gpu *gpu, const gs_lease *lease)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    void *const event = lease->loan ? lease->loan->event : lease->block->event;
    /* With no event to mark the end of the work, only waiting for it makes reuse safe. */
    if (!lease->is_captured && runtime->event_record(event, lease->stream) != 0) {
        runtime->stream_synchronize(lease->stream);
        gs_calls_clear_error(gpu->calls);
    }
    if (lease->loan)
        end_turn(lease->loan);
    else
        lease->block->is_held = false;
}

void gs_scratch_forget(gs_residence *residence)
{
    for (gs_block *block; (block = residence->blocks);) {
        residence->blocks = block->next;
        /* A graph may outlive its context, and would then still call leave_graph(). */
        if (!block->is_in_graph)
            free(block);
    }
    for (gs_loan *loan; (loan = residence->loans);) {
        residence->loans = loan->next;
        free(loan);
    }
}
