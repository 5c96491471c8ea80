/* HIP's calls for streams, events and graphs. */
#include "clients/sim/hip.h"

#include <string.h>

enum { CAPTURE_RELAXED = 2 };
enum { NOT_CAPTURING, CAPTURING, CAPTURE_SPOILED };

struct hip_graph {
    GArray *commands;
    GPtrArray *owned, *user_objects;
    unsigned long long id;
};

struct hip_stream {
    hip_graph *capture;
    bool spoiled;
};

/* It holds the host's time, which says nothing about a GPU's. */
struct hip_event {
    int64_t microseconds;
};

struct hip_user_object {
    void *pointer;
    void (*destroy)(void *);
};

static GSList *strict_captures; /* of streams */
static _Thread_local int capture_mode;

static hip_error perform(const sim_command *command)
{
    if (command->launch.kernel)
        return sim_run(&command->launch) ? HIP_SUCCESS : HIP_LAUNCH_FAILURE;
    if (command->bytes)
        memmove(command->to, command->from, command->bytes);
    return HIP_SUCCESS;
}

hip_error sim_enqueue(hip_stream *stream, const sim_command *command)
{
    SIM_LOCKED;
    if (!stream || !stream->capture)
        return perform(command);
    sim_command kept = *command;
    if (kept.launch.kernel) {
        void *arguments = g_memdup2(kept.launch.arguments, kept.launch.kernel->argument_bytes);
        g_ptr_array_add(stream->capture->owned, arguments);
        kept.launch.arguments = arguments;
    }
    g_array_append_val(stream->capture->commands, kept);
    return stream->spoiled ? HIP_CAPTURE_INVALIDATED : HIP_SUCCESS;
}

hip_error sim_refuse_in_capture(void)
{
    SIM_LOCKED;
    if (!strict_captures || capture_mode == CAPTURE_RELAXED)
        return HIP_SUCCESS;
    for (const GSList *link = strict_captures; link; link = link->next)
        ((hip_stream *)link->data)->spoiled = true;
    return HIP_CAPTURE_UNSUPPORTED;
}

hip_error hipStreamCreateWithFlags(hip_stream **stream, unsigned flags G_GNUC_UNUSED)
{
    *stream = g_new0(hip_stream, 1);
    return HIP_SUCCESS;
}

hip_error hipStreamDestroy(hip_stream *stream)
{
    if (!stream || stream->capture)
        return HIP_INVALID_HANDLE;
    g_free(stream);
    return HIP_SUCCESS;
}

hip_error hipStreamSynchronize(hip_stream *stream)
{
    if (!stream || !stream->capture)
        return sim_refuse_in_capture();
    stream->spoiled = true;
    return HIP_CAPTURE_UNSUPPORTED;
}

hip_error hipStreamWaitEvent(hip_stream *stream G_GNUC_UNUSED, hip_event *event, unsigned flags G_GNUC_UNUSED)
{
    return hipEventQuery(event);
}

hip_error hipEventCreateWithFlags(hip_event **event, unsigned flags G_GNUC_UNUSED)
{
    *event = g_new0(hip_event, 1);
    return HIP_SUCCESS;
}

hip_error hipEventDestroy(hip_event *event)
{
    g_free(event);
    return HIP_SUCCESS;
}

hip_error hipEventRecord(hip_event *event, hip_stream *stream G_GNUC_UNUSED)
{
    if (event)
        event->microseconds = g_get_monotonic_time();
    return hipEventQuery(event);
}

hip_error hipEventQuery(hip_event *event)
{
    return event ? HIP_SUCCESS : HIP_INVALID_HANDLE;
}

hip_error hipEventSynchronize(hip_event *event)
{
    return hipEventQuery(event);
}

hip_error hipEventElapsedTime(float *milliseconds, hip_event *start, hip_event *stop)
{
    if (!start || !stop || !start->microseconds || !stop->microseconds)
        return HIP_INVALID_HANDLE;
    *milliseconds = (float)(stop->microseconds - start->microseconds) / 1000;
    return HIP_SUCCESS;
}

static void end_user_object(void *pointer)
{
    const hip_user_object *object = pointer;
    object->destroy(object->pointer);
}

static void release_user_object(void *object)
{
    g_atomic_rc_box_release_full(object, end_user_object);
}

hip_error hipStreamBeginCapture(hip_stream *stream, int mode)
{
    static unsigned long long captures;
    SIM_LOCKED;
    if (!stream || stream->capture)
        return stream ? HIP_ILLEGAL_STATE : HIP_CAPTURE_UNSUPPORTED;
    *stream = (hip_stream){.capture = g_atomic_rc_box_new(hip_graph)};
    *stream->capture =
        (hip_graph){g_array_new(FALSE, FALSE, sizeof(sim_command)), g_ptr_array_new_with_free_func(g_free),
                    g_ptr_array_new_with_free_func(release_user_object), ++captures};
    if (mode != CAPTURE_RELAXED)
        strict_captures = g_slist_prepend(strict_captures, stream);
    return HIP_SUCCESS;
}

hip_error hipStreamEndCapture(hip_stream *stream, hip_graph **graph)
{
    SIM_LOCKED;
    if (!stream || !stream->capture)
        return HIP_ILLEGAL_STATE;
    strict_captures = g_slist_remove(strict_captures, stream);
    *graph = g_steal_pointer(&stream->capture);
    if (!stream->spoiled)
        return HIP_SUCCESS;
    hipGraphDestroy(g_steal_pointer(graph));
    return HIP_CAPTURE_INVALIDATED;
}

hip_error hipStreamGetCaptureInfo_v2(hip_stream *stream, int *status, unsigned long long *id,
                                     hip_graph **graph, const void **dependencies G_GNUC_UNUSED,
                                     size_t *dependency_count)
{
    hip_graph *capture = stream ? stream->capture : NULL;
    *status = !capture ? NOT_CAPTURING : stream->spoiled ? CAPTURE_SPOILED : CAPTURING;
    if (capture && id)
        *id = capture->id;
    if (capture && graph)
        *graph = capture;
    if (dependency_count)
        *dependency_count = 0;
    return HIP_SUCCESS;
}

hip_error hipThreadExchangeStreamCaptureMode(int *mode)
{
    const int before = capture_mode;
    capture_mode = *mode;
    *mode = before;
    return HIP_SUCCESS;
}

hip_error hipGraphInstantiateWithFlags(hip_graph **executable, hip_graph *graph,
                                       unsigned long long flags G_GNUC_UNUSED)
{
    *executable = g_atomic_rc_box_acquire(graph);
    return HIP_SUCCESS;
}

hip_error hipGraphLaunch(hip_graph *executable, hip_stream *stream)
{
    hip_error error = HIP_SUCCESS;
    for (unsigned i = 0; !error && i < executable->commands->len; i++)
        error = sim_enqueue(stream, &g_array_index(executable->commands, sim_command, i));
    return error;
}

static void end_graph(void *pointer)
{
    hip_graph *graph = pointer;
    g_array_unref(graph->commands);
    g_ptr_array_unref(graph->owned);
    g_ptr_array_unref(graph->user_objects);
}

hip_error hipGraphDestroy(hip_graph *graph)
{
    if (!graph)
        return HIP_INVALID_VALUE;
    g_atomic_rc_box_release_full(graph, end_graph);
    return HIP_SUCCESS;
}

hip_error hipGraphExecDestroy(hip_graph *executable)
{
    return hipGraphDestroy(executable);
}

hip_error hipUserObjectCreate(hip_user_object **object, void *pointer, void (*destroy)(void *),
                              unsigned count, unsigned flags)
{
    if (!destroy || !count || flags != 1)
        return HIP_INVALID_VALUE;
    *object = g_atomic_rc_box_new(hip_user_object);
    **object = (hip_user_object){pointer, destroy};
    while (--count)
        g_atomic_rc_box_acquire(*object);
    return HIP_SUCCESS;
}

hip_error hipUserObjectRelease(hip_user_object *object, unsigned count)
{
    while (count--)
        release_user_object(object);
    return HIP_SUCCESS;
}

/* With a flag, the caller's references move to the graph. */
hip_error hipGraphRetainUserObject(hip_graph *graph, hip_user_object *object, unsigned count, unsigned flags)
{
    while (count--)
        g_ptr_array_add(graph->user_objects, flags ? object : g_atomic_rc_box_acquire(object));
    return HIP_SUCCESS;
}
