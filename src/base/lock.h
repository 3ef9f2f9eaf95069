/* The locks on process-wide state. Fork takes them all, so a child never inherits one held. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* A thread that holds one may only take those further down. */
typedef enum {
    LOCK_SESSIONS,
    LOCK_GRAPH,
    LOCK_RUNTIME,
    LOCK_CAPTURE,
    LOCK_MEMORY,
    LOCK_CHECKER,
    LOCK_ERROR_TEXT,
    LOCK_COUNT,
} Lock;

void lock(Lock which);
void unlock(Lock which);

/* The handle table's lock, under which no other is taken. A launch takes it a dozen times for a few
 * instructions each, so it is a spin lock: one atomic update, where a mutex has two. */
extern atomic_bool handles_locked;

void wait_for_handles(void);

static inline void lock_handles(void)
{
    while (atomic_exchange_explicit(&handles_locked, true, memory_order_acquire)) {
        wait_for_handles();
    }
}

static inline void unlock_handles(void)
{
    atomic_store_explicit(&handles_locked, false, memory_order_release);
}
