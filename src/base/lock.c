/* The global locks, and the fork handlers that keep them usable in a child. */
#include "base/lock.h"

#include <pthread.h>
#include <stdalign.h>
#include <time.h>

#include "base/arith.h"
#include "base/clock.h"

enum { POLLS_BEFORE_SLEEP = 200 };

static struct {
    alignas(CACHE_LINE) pthread_mutex_t mutex;
} locks[LOCK_COUNT] = {
    [LOCK_SESSIONS] = {PTHREAD_MUTEX_INITIALIZER},   [LOCK_GRAPH] = {PTHREAD_MUTEX_INITIALIZER},
    [LOCK_RUNTIME] = {PTHREAD_MUTEX_INITIALIZER},    [LOCK_MEMORY] = {PTHREAD_MUTEX_INITIALIZER},
    [LOCK_CHECKER] = {PTHREAD_MUTEX_INITIALIZER},    [LOCK_CAPTURE] = {PTHREAD_MUTEX_INITIALIZER},
    [LOCK_ERROR_TEXT] = {PTHREAD_MUTEX_INITIALIZER},
};

void lock(Lock which)
{
    pthread_mutex_lock(&locks[which].mutex);
}

void unlock(Lock which)
{
    pthread_mutex_unlock(&locks[which].mutex);
}

alignas(CACHE_LINE) atomic_bool handles_locked;

void wait_for_handles(void)
{
    for (int polls = 0; atomic_load_explicit(&handles_locked, memory_order_relaxed); polls++) {
        if (polls < POLLS_BEFORE_SLEEP) {
            cpu_relax();
        } else {
            /* The holder was preempted. Unlike a yield, a sleep lets it run at any priority. */
            nanosleep(&(struct timespec){.tv_nsec = 1000}, NULL);
        }
    }
}

static void lock_all(void)
{
    for (Lock which = 0; which < LOCK_COUNT; which++) {
        lock(which);
    }
    lock_handles();
}

static void unlock_all(void)
{
    unlock_handles();
    for (Lock which = 0; which < LOCK_COUNT; which++) {
        unlock(which);
    }
}

/* These are the innermost locks. Fork handlers prepare in reverse order of registration, so this
 * one registers before all others. */
__attribute__((constructor(101))) static void guard_forks(void)
{
    pthread_atfork(lock_all, unlock_all, unlock_all);
}
