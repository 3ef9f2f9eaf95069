/* The global mutexes, and the fork handlers that keep them usable in a child. */
#include "base/lock.h"

#include <pthread.h>
#include <stdalign.h>

#include "base/arith.h"

static struct {
    alignas(CACHE_LINE) pthread_mutex_t mutex;
} locks[LOCK_COUNT] = {
    [LOCK_SESSIONS] = {PTHREAD_MUTEX_INITIALIZER},   [LOCK_GRAPH] = {PTHREAD_MUTEX_INITIALIZER},
    [LOCK_RUNTIME] = {PTHREAD_MUTEX_INITIALIZER},    [LOCK_MEMORY] = {PTHREAD_MUTEX_INITIALIZER},
    [LOCK_CHECKER] = {PTHREAD_MUTEX_INITIALIZER},    [LOCK_HANDLES] = {PTHREAD_MUTEX_INITIALIZER},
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

static void lock_all(void)
{
    for (Lock which = 0; which < LOCK_COUNT; which++) {
        lock(which);
    }
}

static void unlock_all(void)
{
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
