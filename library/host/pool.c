/* Each worker has a mailbox. The caller offers it a job, and takes the offer back if it gets through the
 * other tasks first; so a call never waits for a thread that is asleep or has no CPU. */
#include "library/host/pool.h"

#include <fenv.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "library/host/arena.h"
#include "library/host/thread_count.h"
#include "library/types.h"

enum { AWAKE_NANOSECONDS = 1000000, SPINS_BETWEEN_YIELDS = 256 };

typedef enum state { IDLE, ASLEEP, OFFERED, WORKING } state;

typedef struct job {
    gs_task *task;
    const void *context;
    int64_t count;
    femode_t mode; /* the caller's rounding and flushing, on which the bits depend */
    _Alignas(128) _Atomic int64_t next;
} job;

typedef struct worker {
    _Alignas(128) _Atomic uint32_t state;
    job *job;
} worker;

/* Worker i starts with task i, so a repeated call finds its data in the same caches. The caller is number 0.
 */
static worker workers[GS_MAX_THREADS];
static int started;
static atomic_flag claimed = ATOMIC_FLAG_INIT;

/* Present when the program uses OpenMP. */
extern int omp_in_parallel(void) __attribute__((weak));

static void relax(unsigned spins)
{
    if (spins % SPINS_BETWEEN_YIELDS == 0)
        sched_yield();
#if defined __x86_64__
    __builtin_ia32_pause();
#elif defined __aarch64__
    __asm__ volatile("yield");
#endif
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool change(worker *self, uint32_t from, state to)
{
    return atomic_compare_exchange_strong(&self->state, &from, to);
}

static void await_offer(worker *self)
{
    int64_t deadline = 0;
    for (unsigned spins = 1; self->state != OFFERED || !change(self, OFFERED, WORKING); spins++) {
        relax(spins);
        if (spins % SPINS_BETWEEN_YIELDS != 0)
            continue;
        if (deadline == 0) {
            deadline = nanoseconds() + AWAKE_NANOSECONDS;
        } else if (nanoseconds() > deadline && change(self, IDLE, ASLEEP)) {
            while (self->state == ASLEEP)
                syscall(SYS_futex, &self->state, FUTEX_WAIT_PRIVATE, ASLEEP, NULL, NULL, 0);
            deadline = 0;
        }
    }
}

static void run_tasks(job *j, int64_t first)
{
    j->task(j->context, first);
    /* Looking first keeps the counter's cache line shared when there are no more tasks than threads. */
    while (j->next < j->count) {
        const int64_t index = j->next++;
        if (index < j->count)
            j->task(j->context, index);
    }
}

static void *work(void *argument)
{
    worker *const self = argument;
    /* Without memory it takes no offer, and callers do its share. */
    if (!gs_arena_of_thread())
        return NULL;
    for (;;) {
        await_offer(self);
        fesetmode(&self->job->mode);
        run_tasks(self->job, self - workers);
        atomic_store_explicit(&self->state, IDLE, memory_order_release);
    }
}

/* A forked child has none of the workers. */
static void forget_workers(void)
{
    memset(workers, 0, sizeof workers);
    started = 0;
    atomic_flag_clear(&claimed);
}

static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, forget_workers);
}

static void start_workers(int wanted)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    /* The program's signal handlers are not to run on our threads. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    for (pthread_t thread;
         started < wanted && pthread_create(&thread, &attributes, work, &workers[started + 1]) == 0;
         started++)
        pthread_setname_np(thread, "gemmsmith");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

int gs_pool_claim(int wanted)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (wanted < 2 || (omp_in_parallel && omp_in_parallel()))
        return 1;
    pthread_once(&once, watch_forks);
    if (atomic_flag_test_and_set(&claimed))
        return 1;
    if (started < wanted - 1)
        start_workers(wanted - 1);
    const int threads = (int)gs_min(wanted, started + 1);
    if (threads == 1)
        atomic_flag_clear(&claimed);
    return threads;
}

void gs_pool_run(int threads, gs_task *task, const void *context, int64_t count)
{
    const int used = (int)gs_min(threads, count);
    job j = {.task = task, .context = context, .count = count, .next = used};
    fegetmode(&j.mode);
    for (int i = 1; i < used; i++)
        workers[i].job = &j;
    for (int i = 1; i < used; i++)
        if (atomic_exchange(&workers[i].state, OFFERED) == ASLEEP)
            syscall(SYS_futex, &workers[i].state, FUTEX_WAKE_PRIVATE, 1, NULL, NULL, 0);
    run_tasks(&j, 0);
    for (int i = used - 1; i > 0; i--)
        if (workers[i].state == OFFERED && change(&workers[i], OFFERED, IDLE))
            task(context, i);
    for (int i = 1; i < used; i++)
        for (unsigned spins = 1; workers[i].state == WORKING; spins++)
            relax(spins);
    atomic_flag_clear_explicit(&claimed, memory_order_release);
}
