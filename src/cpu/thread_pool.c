/* A work-stealing pool that runs one job at a time. The caller opens a job, works on it itself,
 * closes it, and waits for the workers that joined. Idle workers spin briefly, and then sleep. */
#include "cpu/thread_pool.h"

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <stdalign.h>
#include <stdatomic.h>

#include "aclnn_lite.h"
#include "base/arith.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/settings.h"
#include "cpu/cores.h"
#include "cpu/float_mode.h"

/* An idle worker polls for the next job for one spin, and then sleeps. It spins again, a few times,
 * while the program is busy with jobs too small to share, as between the products of a network. */
enum { SPIN_NANOSECONDS = 100000, MOST_SPINS = 8 };
enum { PAUSES_PER_POLL = 2, POLLS_PER_YIELD = 32 };

/* One thread's state; task 0 is the caller. Each starts on its own range of items, which keeps its
 * data in its own cache from one job to the next, and then steals from the others. */
typedef struct {
    alignas(CACHE_LINE) _Atomic int64_t next;
    int64_t end;
    alignas(CACHE_LINE) atomic_bool asleep;
    sem_t wakeup;
} Task;

/* The job's state, in one atomic word so that joining cannot race with closing. The caller then
 * waits only for workers that joined in time. */
typedef struct {
    uint32_t serial;
    uint16_t open_tasks; /* 0 once the job is closed */
    uint16_t joined;
} Gate;

static struct {
    alignas(CACHE_LINE) _Atomic Gate gate;
    ThreadJob job;
    /* Changes with each job that its caller does alone. Racing callers may count as one. */
    alignas(CACHE_LINE) atomic_uint solo_jobs;
    /* The rest belongs to the caller that holds `busy`. */
    alignas(CACHE_LINE) atomic_bool busy;
    int workers;
    int64_t last_job_end;
    Task tasks[MAX_THREADS];
} pool;

static atomic_int thread_count;

/* Spins for a moment, and returns the time since `start`. */
static int64_t spin(int64_t start)
{
    for (int i = 0; i < PAUSES_PER_POLL; i++) {
        cpu_relax();
    }
    return clock_nanoseconds() - start;
}

static void work(int task)
{
    const ThreadJob job = pool.job;
    for (int turn = 0; turn < job.max_tasks; turn++) {
        Task *owner = &pool.tasks[(task + turn) % job.max_tasks];
        while (atomic_load_explicit(&owner->next, memory_order_relaxed) < owner->end) {
            int64_t item = atomic_fetch_add_explicit(&owner->next, 1, memory_order_relaxed);
            if (item < owner->end) {
                job.run(job.context, item, task);
            }
        }
    }
}

static bool can_join(Gate gate, int task, uint32_t served)
{
    return task < gate.open_tasks && gate.serial != served;
}

static bool try_to_serve(int task, uint32_t *served)
{
    Gate gate = pool.gate;
    do {
        if (!can_join(gate, task, *served)) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(
        &pool.gate, &gate, ((Gate){gate.serial, gate.open_tasks, gate.joined + 1})));

    *served = gate.serial;
    work(task);

    gate = pool.gate;
    while (!atomic_compare_exchange_weak(&pool.gate, &gate,
                                         ((Gate){gate.serial, gate.open_tasks, gate.joined - 1}))) {
    }
    return true;
}

static void sleep_until_woken(int task, uint32_t served)
{
    Task *self = &pool.tasks[task];
    self->asleep = true;
    /* A job may have opened meanwhile. If the caller cleared `asleep` first, it also posts the
     * semaphore, and that post must be consumed. */
    if (can_join(pool.gate, task, served) && atomic_exchange(&self->asleep, false)) {
        return;
    }
    while (sem_wait(&self->wakeup) != 0) {
    }
}

/* Whether a job was served within one spin. */
static bool poll_for_job(int task, uint32_t *served)
{
    const int64_t start = clock_nanoseconds();
    for (unsigned polls = 1; !try_to_serve(task, served); polls++) {
        if (spin(start) > SPIN_NANOSECONDS) {
            return false;
        }
        if (polls % POLLS_PER_YIELD == 0) {
            sched_yield(); /* the caller may need this core */
        }
    }
    return true;
}

static unsigned solo_jobs(void)
{
    return atomic_load_explicit(&pool.solo_jobs, memory_order_relaxed);
}

static void *serve(void *own_task)
{
    int task = (int)((Task *)own_task - pool.tasks);
    float_mode_exchange(FLOAT_MODE_DEFAULT);
    pthread_setname_np(pthread_self(), "aclnn_lite");

    uint32_t served = 0;
    for (int spins = 0;;) {
        const unsigned solo_jobs_before = solo_jobs();
        if (poll_for_job(task, &served)) {
            spins = 0;
        } else if (++spins == MOST_SPINS || solo_jobs() == solo_jobs_before) {
            sleep_until_woken(task, served);
            spins = 0;
        }
    }
    return NULL;
}

static bool start_worker(Task *task)
{
    task->asleep = false;
    sem_init(&task->wakeup, 0, 0);

    /* Workers block signals other than faults, so that those go to the program's own threads. */
    sigset_t blocked;
    sigset_t previous;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_SETMASK, &blocked, &previous);
    pthread_t thread;
    bool started = pthread_create(&thread, NULL, serve, task) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (started) {
        pthread_detach(thread);
    }
    return started;
}

static void forget_workers(void)
{
    pool.gate = (Gate){0};
    pool.workers = 0;
    pool.busy = false;
}

__attribute__((constructor)) static void guard_forks(void)
{
    pthread_atfork(NULL, NULL, forget_workers);
}

static void wake_workers(int tasks)
{
    for (int task = 1; task < tasks && task <= pool.workers; task++) {
        if (pool.tasks[task].asleep && atomic_exchange(&pool.tasks[task].asleep, false)) {
            sem_post(&pool.tasks[task].wakeup);
        }
    }
    while (pool.workers + 1 < tasks && start_worker(&pool.tasks[pool.workers + 1])) {
        pool.workers++;
    }
}

static void run_in_parallel(const ThreadJob *job, int tasks)
{
    pool.job = *job;
    pool.job.max_tasks = tasks;
    int64_t start = 0;
    for (int task = 0; task < tasks; task++) {
        atomic_store_explicit(&pool.tasks[task].next, start, memory_order_relaxed);
        start += job->items / tasks + (task < job->items % tasks);
        pool.tasks[task].end = start;
    }
    Gate gate = pool.gate;
    pool.gate = (Gate){gate.serial + 1, (uint16_t)tasks, 0};
    /* Brief jobs wake workers only if they come often enough to keep them awake, so that the jobs
     * that follow repay the cost. */
    if (!job->brief || clock_nanoseconds() - pool.last_job_end < SPIN_NANOSECONDS * 3 / 4) {
        wake_workers(tasks);
    }

    work(0);

    gate = pool.gate;
    while (
        !atomic_compare_exchange_weak(&pool.gate, &gate, ((Gate){gate.serial, 0, gate.joined}))) {
    }
    /* Yielding can cost a whole time slice, so spin until a worker seems to have been preempted. */
    for (const int64_t closed = clock_nanoseconds(); gate.joined > 0; gate = pool.gate) {
        if (spin(closed) > 2 * SPIN_NANOSECONDS) {
            sched_yield();
        }
    }
    pool.last_job_end = clock_nanoseconds();
}

void thread_pool_run(const ThreadJob *job)
{
    int tasks = (int)min64(min64(job->max_tasks, thread_pool_size()), job->items);
    if (tasks > 1 && !atomic_exchange(&pool.busy, true)) {
        run_in_parallel(job, tasks);
        atomic_store_explicit(&pool.busy, false, memory_order_release);
        return;
    }
    atomic_store_explicit(&pool.solo_jobs, solo_jobs() + 1, memory_order_relaxed);
    for (int64_t item = 0; item < job->items; item++) {
        job->run(job->context, item, 0);
    }
}

int thread_pool_size(void)
{
    if (thread_count == 0) {
        int unset = 0;
        atomic_compare_exchange_strong(
            &thread_count, &unset, settings()->threads ? settings()->threads : cores_available());
    }
    return thread_count;
}

aclnnStatus aclnnLiteSetNumThreads(int32_t count)
{
    if (count < 1 || count > MAX_THREADS) {
        return fail(ACLNN_ERR_PARAM_INVALID, __func__, "count is %d, but must be from 1 to %d",
                    count, MAX_THREADS);
    }
    thread_count = count;
    return ACLNN_SUCCESS;
}

int32_t aclnnLiteGetNumThreads(void)
{
    return thread_pool_size();
}
