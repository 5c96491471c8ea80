#include "clients/bench/oracle.h"

#include "clients/common/element.h"

enum { WINDOW = 32 };

typedef struct answer {
    const gs_shape *shape;
    gs_judges judges;
    GError *error;
    bool is_ready;
} answer;

struct gs_oracle {
    gs_pool *pool;
    const GArray *shapes;
    gs_effort effort;
    bool gives_rms;
    guint asked, taken;
    GThreadPool *threads;
    GMutex lock;
    GCond readied;
    answer answers[WINDOW]; /* by the shape's index, round and round */
};

void gs_judges_clear(gs_judges *judges)
{
    g_clear_pointer(&judges->check, gs_reference_free);
    g_clear_pointer(&judges->precise, gs_reference_free);
}

static void compute(gpointer task, gpointer data)
{
    gs_oracle *const self = data;
    answer *const to = task;
    const gs_effort brief = self->effort == GS_EFFORT_SAMPLE ? GS_EFFORT_GLANCE : GS_EFFORT_SAMPLE;
    to->judges.check = gs_pool_reference(self->pool, to->shape, self->effort, false, &to->error);
    if (self->gives_rms && gs_formats[to->shape->type].number == GEMMSMITH_F64)
        to->judges.precise = gs_pool_reference(self->pool, to->shape, brief, true, NULL);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    to->is_ready = true;
    g_cond_signal(&self->readied);
}

gs_oracle *gs_oracle_new(gs_pool *pool, const GArray *shapes, gs_effort effort, bool gives_rms, int threads)
{
    gs_oracle *const made = g_new(gs_oracle, 1);
    *made = (gs_oracle){.pool = pool, .shapes = shapes, .effort = effort, .gives_rms = gives_rms};
    made->threads = threads ? g_thread_pool_new(compute, made, threads, false, NULL) : NULL;
    return made;
}

void gs_oracle_free(gs_oracle *oracle)
{
    if (oracle->threads)
        g_thread_pool_free(oracle->threads, true, true);
    for (size_t i = 0; i < WINDOW; i++) {
        gs_judges_clear(&oracle->answers[i].judges);
        g_clear_error(&oracle->answers[i].error);
    }
    g_free(oracle);
}

static void ask(gs_oracle *self)
{
    answer *const next = &self->answers[self->asked % WINDOW];
    next->shape = &g_array_index(self->shapes, gs_shape, self->asked++);
    if (self->threads)
        g_thread_pool_push(self->threads, next, NULL);
    else
        compute(next, self);
}

bool gs_oracle_take(gs_oracle *oracle, gs_judges *judges, GError **error)
{
    while (oracle->asked < MIN(oracle->taken + (oracle->threads ? WINDOW : 1), oracle->shapes->len))
        ask(oracle);
    answer *const next = &oracle->answers[oracle->taken++ % WINDOW];
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&oracle->lock);
    while (!next->is_ready)
        g_cond_wait(&oracle->readied, &oracle->lock);
    *judges = next->judges;
    if (next->error)
        g_propagate_error(error, next->error);
    *next = (answer){0};
    return judges->check;
}
