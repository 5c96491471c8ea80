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

struct gs_lent_scratch {
    void *memory, *event;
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

static bool is_idle(const gs_calls *calls, const gs_block *block)
{
    if (block->is_held || block->is_in_graph)
        return false;
    const int code = calls->event_query(block->event);
    if (code && calls->clear_error)
        calls->clear_error();
    return code == 0;
}

static int add_block(gs_gpu *gpu, size_t bytes, gs_block **added)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    gs_block *const block = calloc(1, sizeof *block);
    int code = block ? runtime->event_create(&block->event, GS_EVENT_UNTIMED) : GS_CODE_OUT_OF_MEMORY;
    if (code == 0 && (code = runtime->allocate(&block->memory, bytes)))
        runtime->event_destroy(block->event);
    if (code) {
        if (gpu->calls->clear_error)
            gpu->calls->clear_error();
        free(block);
        return code;
    }
    block->bytes = bytes;
    block->next = gpu->blocks;
    *added = gpu->blocks = block;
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
    const int mode = gs_gpu_relax_mode(gpu);
    gs_block *block = gpu->blocks;
    while (block && !(block->bytes >= wanted->bytes && block->bytes <= wanted->block_bytes &&
                      is_idle(gpu->calls, block)))
        block = block->next;
    const int code = block ? 0 : add_block(gpu, wanted->block_bytes, &block);
    if (code == 0 && wanted->is_captured)
        join_graph(gpu->calls, block, wanted);
    gs_gpu_restore_mode(gpu, mode);
    *found = block;
    return code;
}

static int take_block(gs_gpu *gpu, const request *wanted, gs_lease *lease)
{
    pthread_mutex_lock(&gpu->scratch_lock);
    gs_block *block = gpu->blocks;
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

static int take_lent(const gs_gpu *gpu, gs_lent_scratch *lent, gs_lease *lease)
{
    pthread_mutex_lock(&lent->lock);
    const int code = lease->is_captured ? 0 : gpu->calls->stream_wait(lease->stream, lent->event, 0);
    if (code)
        pthread_mutex_unlock(&lent->lock);
    lease->memory = lent->memory;
    return code;
}

gemmsmith_status gs_scratch_take(gs_gpu *gpu, gs_lent_scratch *lent, size_t bytes, size_t most_bytes,
                                 void *stream, gs_lease *lease)
{
    request wanted = {.bytes = bytes, .block_bytes = block_size(bytes, most_bytes), .stream = stream};
    int code = ask_about_capture(gpu->calls, &wanted);
    *lease = (gs_lease){.stream = stream, .lent = lent, .is_captured = wanted.is_captured};
    if (code == 0)
        code = lent ? take_lent(gpu, lent, lease) : take_block(gpu, &wanted, lease);
    return gs_gpu_status(gpu, code, "get", "scratch memory");
}

void gs_scratch_give_back(gs_gpu *gpu, const gs_lease *lease)
{
    const gs_runtime *const runtime = &gpu->calls->runtime;
    void *const event = lease->lent ? lease->lent->event : lease->block->event;
    /* With no event to mark the end of the work, only waiting for it makes reuse safe. */
    if (!lease->is_captured && runtime->event_record(event, lease->stream) != 0)
        runtime->stream_synchronize(lease->stream);
    if (lease->lent)
        pthread_mutex_unlock(&lease->lent->lock);
    else
        lease->block->is_held = false;
}

static int make_event(const gs_gpu *gpu, void **event)
{
    gs_visit visit;
    int code = gpu->adaptor->enter(&gpu->place, &visit);
    if (code)
        return code;
    code = gpu->calls->runtime.event_create(event, GS_EVENT_UNTIMED);
    gpu->adaptor->leave(&visit);
    return code;
}

gemmsmith_status gs_gpu_lend_scratch(gs_gpu *gpu, void *memory, gs_lent_scratch **scratch)
{
    if (*scratch && (*scratch)->memory == memory)
        return GEMMSMITH_SUCCESS;
    /* Other memory gets another event, lest streams with a workspace each wait for one another. */
    gs_lent_scratch *const lent = malloc(sizeof *lent);
    const int code = lent ? make_event(gpu, &lent->event) : GS_CODE_OUT_OF_MEMORY;
    if (code) {
        free(lent);
        return gs_gpu_status(gpu, code, "take", "the workspace");
    }
    lent->memory = memory;
    pthread_mutex_init(&lent->lock, NULL);
    if (*scratch)
        gs_gpu_return_scratch(gpu, *scratch);
    *scratch = lent;
    return GEMMSMITH_SUCCESS;
}

void gs_gpu_return_scratch(gs_gpu *gpu, gs_lent_scratch *scratch)
{
    gpu->calls->runtime.event_destroy(scratch->event);
    pthread_mutex_destroy(&scratch->lock);
    free(scratch);
}
