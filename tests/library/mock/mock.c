#include "tests/library/mock/mock.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef enum work_kind { WORK_LAUNCH, WORK_COPY, WORK_MARK, WORK_WAIT } work_kind;

typedef struct work {
    work_kind kind;
    mock_launch launch;
    void *to;
    const void *from;
    size_t bytes;
    bool *has_passed; /* counted by g_rc_box */
} work;

typedef struct graph {
    unsigned long long id;
    bool is_invalid;
    GArray *launches;
    void (*destroy)(void *data);
    GPtrArray *owned;
} graph;

typedef struct stream {
    int life;
    GQueue queue;
    graph *capture;
} stream;

typedef struct allocation {
    int life;
    void *memory;
    size_t bytes;
} allocation;

typedef struct event {
    int life;
    bool *has_passed; /* of the latest record; null before the first */
} event;

mock_controls mock;
_Thread_local int mock_device = -1;
mock_context mock_primaries[MOCK_DEVICES] = {{0, 1}, {1, 2}};
_Thread_local mock_context *mock_own_context;

static _Thread_local bool is_thread_relaxed;
static GRecMutex lock;
static stream null_stream;
static GList *streams, *allocations, *events, *modules, *ended_lives;
static graph *open_capture;

#define LOCKED_CALL(failure)                                                         \
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock); \
    if (mock_fails())                                                                \
    return failure

bool mock_fails(void)
{
    const int number = g_atomic_int_add(&mock.calls, 1) + 1;
    if (number != mock.failing_call &&
        !(mock.keeps_failing && mock.failing_call && number > mock.failing_call))
        return false;
    return mock.has_error = true;
}

static int life_now(void)
{
    return mock_own_context ? mock_own_context->life : mock_device < 0 ? 0 : mock_primaries[mock_device].life;
}

static void expect_alive(int life)
{
    g_assert(!g_list_find(ended_lives, GINT_TO_POINTER(life)));
}

void mock_context_start(mock_context *context)
{
    static int latest = MOCK_DEVICES;
    if (!context->life)
        context->life = g_atomic_int_add(&latest, 1) + 1;
}

void mock_context_end(mock_context *context)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    for (GList *link = allocations, *next; link; link = next) {
        next = link->next;
        if (((allocation *)link->data)->life == context->life)
            mock_release(((allocation *)link->data)->memory);
    }
    ended_lives = g_list_prepend(ended_lives, GINT_TO_POINTER(context->life));
    context->life = 0;
}

/* A call that might wait for the device ruins an open capture, unless the thread has said that it is safe. */
static bool ruins_capture(void)
{
    if (open_capture && !is_thread_relaxed)
        open_capture->is_invalid = true;
    return open_capture && !is_thread_relaxed;
}

static stream *stream_of(void *handle)
{
    if (handle)
        expect_alive(((stream *)handle)->life);
    return handle ? handle : &null_stream;
}

static bool advance(stream *self)
{
    work *const next = g_queue_peek_head(&self->queue);
    if (!next || (next->kind == WORK_WAIT && !*next->has_passed))
        return false;
    if (next->kind == WORK_LAUNCH)
        mock_execute(&next->launch);
    else if (next->kind == WORK_COPY)
        memmove(next->to, next->from, next->bytes);
    else
        *next->has_passed = true;
    if (next->has_passed)
        g_rc_box_release(next->has_passed);
    g_free(g_queue_pop_head(&self->queue));
    return true;
}

void mock_finish(void)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    for (bool has_moved = true; has_moved;) {
        has_moved = advance(&null_stream);
        for (const GList *link = streams; link; link = link->next)
            has_moved |= advance(link->data);
    }
}

static int enqueue(void *handle, work item)
{
    stream *const self = stream_of(handle);
    if (self->capture && item.kind != WORK_LAUNCH) {
        self->capture->is_invalid = true;
        return MOCK_CAPTURE_UNSUPPORTED;
    }
    if (self->capture)
        g_array_append_val(self->capture->launches, item.launch);
    else
        g_queue_push_tail(&self->queue, g_memdup2(&item, sizeof item));
    return 0;
}

int mock_allocate(void **memory, size_t bytes)
{
    LOCKED_CALL(MOCK_OUT_OF_MEMORY);
    if (ruins_capture())
        return MOCK_CAPTURE_UNSUPPORTED;
    if (!life_now() || posix_memalign(memory, 256, bytes) != 0)
        return MOCK_INVALID_VALUE;
    allocations =
        g_list_prepend(allocations, g_memdup2(&(allocation){life_now(), *memory, bytes}, sizeof(allocation)));
    mock.allocations++;
    return 0;
}

static allocation *allocation_at(const void *address)
{
    for (const GList *link = allocations; link; link = link->next) {
        allocation *const found = link->data;
        if ((uintptr_t)address - (uintptr_t)found->memory < found->bytes)
            return found;
    }
    return NULL;
}

int mock_address_range(void **start, size_t *bytes, void *address)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    const allocation *const found = allocation_at(address);
    if (!found)
        return MOCK_NOT_FOUND;
    *start = found->memory;
    *bytes = found->bytes;
    return 0;
}

int mock_release(void *memory)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    mock_finish();
    allocation *const found = allocation_at(memory);
    g_assert(found && found->memory == memory);
    allocations = g_list_remove(allocations, found);
    mock.allocations--;
    g_free(found);
    free(memory);
    return ruins_capture() ? MOCK_CAPTURE_UNSUPPORTED : 0;
}

int mock_copy(void *to, const void *from, size_t bytes, void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    return enqueue(handle, (work){WORK_COPY, .to = to, .from = from, .bytes = bytes});
}

int mock_stream_create(void **handle)
{
    LOCKED_CALL(MOCK_OUT_OF_MEMORY);
    streams = g_list_prepend(streams, *handle = g_new0(stream, 1));
    ((stream *)*handle)->life = life_now();
    return 0;
}

int mock_stream_destroy(void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    mock_finish();
    streams = g_list_remove(streams, stream_of(handle));
    g_free(handle);
    return 0;
}

int mock_synchronize(void *handle)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    if (ruins_capture() || stream_of(handle)->capture)
        return MOCK_CAPTURE_UNSUPPORTED;
    mock_finish();
    return mock_fails() ? MOCK_UNKNOWN : 0;
}

static event *event_of(void *handle)
{
    expect_alive(((event *)handle)->life);
    return handle;
}

int mock_wait(void *handle, void *awaited)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    bool *const has_passed = event_of(awaited)->has_passed;
    return has_passed ? enqueue(handle, (work){WORK_WAIT, .has_passed = g_rc_box_acquire(has_passed)}) : 0;
}

int mock_event_create(void **handle)
{
    LOCKED_CALL(MOCK_OUT_OF_MEMORY);
    events = g_list_prepend(events, *handle = g_memdup2(&(event){.life = life_now()}, sizeof(event)));
    mock.events++;
    return 0;
}

int mock_event_destroy(void *handle)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    g_clear_pointer(&event_of(handle)->has_passed, g_rc_box_release);
    events = g_list_remove(events, handle);
    mock.events--;
    g_free(handle);
    return mock_fails() ? MOCK_UNKNOWN : 0;
}

int mock_event_record(void *handle, void *on)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    event *const self = event_of(handle);
    g_assert(self->life == life_now());
    g_clear_pointer(&self->has_passed, g_rc_box_release);
    self->has_passed = g_rc_box_new0(bool);
    return enqueue(on, (work){WORK_MARK, .has_passed = g_rc_box_acquire(self->has_passed)});
}

int mock_event_query(void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    const bool *const has_passed = event_of(handle)->has_passed;
    if (ruins_capture())
        return MOCK_CAPTURE_UNSUPPORTED;
    return !has_passed || *has_passed ? 0 : MOCK_NOT_READY;
}

/* A module is its one function. */
int mock_module_load(void **module)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    if (ruins_capture())
        return MOCK_CAPTURE_UNSUPPORTED;
    *module = g_memdup2(&(mock_function){.life = life_now(), .lds_limit = 48 << 10}, sizeof(mock_function));
    modules = g_list_prepend(modules, *module);
    mock.modules++;
    return 0;
}

int mock_module_unload(void *module)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    modules = g_list_remove(modules, module);
    mock.modules--;
    g_free(module);
    return mock_fails() ? MOCK_UNKNOWN : 0;
}

static const gs_kernel *kernel_in(const gs_pack_header *pack, const char *name)
{
    const gs_kernel *const kernels = (const gs_kernel *)(pack + 1);
    for (uint32_t i = 0; i < pack->kernel_count; i++)
        if (strcmp(kernels[i].name, name) == 0)
            return &kernels[i];
    return NULL;
}

int mock_module_function(void **function, void *module, const char *name)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    const char *const arch = mock.archs[mock_device];
    const gs_kernel *kernel = mock.extra ? kernel_in(mock.extra->header, name) : NULL;
    /* A name may mean other things to another processor, so the device's own pack comes first. */
    for (int is_own = 1; is_own >= 0; is_own--)
        for (size_t i = 0; gemmsmith_internal_pack(i) && !kernel; i++) {
            const gs_pack_header *const pack = gemmsmith_internal_pack(i)->start;
            if (g_str_has_prefix(arch, pack->arch) == is_own)
                kernel = kernel_in(pack, name);
        }
    ((mock_function *)module)->kernel = kernel;
    *function = module;
    return kernel ? 0 : MOCK_NOT_FOUND;
}

int mock_start(const mock_function *function, mock_launch launch, void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    expect_alive(function->life);
    if (function->life != life_now() || launch.groups == 0 || launch.groups > INT32_MAX)
        return MOCK_INVALID_VALUE;
    launch.kernel = function->kernel;
    launch.device = mock_device;
    if (mock.observer)
        mock.observer(&launch);
    return mock.observer ? 0 : enqueue(handle, (work){WORK_LAUNCH, .launch = launch});
}

int mock_capture_begin(void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    static unsigned long long count;
    open_capture = stream_of(handle)->capture = g_rc_box_new0(graph);
    *open_capture = (graph){.id = ++count,
                            .launches = g_array_new(false, false, sizeof(mock_launch)),
                            .owned = g_ptr_array_new()};
    return 0;
}

int mock_capture_end(void *handle, void **made)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    const graph *const captured = *made = stream_of(handle)->capture;
    open_capture = stream_of(handle)->capture = NULL;
    return captured->is_invalid ? MOCK_CAPTURE_INVALIDATED : 0;
}

void *mock_capture_of(void *handle, unsigned long long *id)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    graph *const capture = stream_of(handle)->capture;
    if (capture)
        *id = capture->id;
    return capture;
}

bool mock_exchange_relaxed(bool is_relaxed)
{
    const bool was_relaxed = is_thread_relaxed;
    is_thread_relaxed = is_relaxed;
    return was_relaxed;
}

/* An executable is another reference to its graph. */
int mock_graph_retain(void **executable, void *handle)
{
    *executable = g_rc_box_acquire(handle);
    return 0;
}

static void clear_graph(void *handle)
{
    graph *const self = handle;
    mock_finish();
    g_ptr_array_set_free_func(self->owned, self->destroy);
    g_ptr_array_unref(self->owned);
    g_array_unref(self->launches);
}

int mock_graph_release(void *handle)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    g_rc_box_release_full(handle, clear_graph);
    return 0;
}

int mock_graph_launch(void *handle, void *on)
{
    LOCKED_CALL(MOCK_UNKNOWN);
    const GArray *const launches = ((graph *)handle)->launches;
    for (guint i = 0; i < launches->len; i++)
        enqueue(on, (work){WORK_LAUNCH, .launch = g_array_index(launches, mock_launch, i)});
    return 0;
}

void mock_graph_own(void *handle, void (*destroy)(void *), void *data)
{
    ((graph *)handle)->destroy = destroy;
    g_ptr_array_add(((graph *)handle)->owned, data);
}
