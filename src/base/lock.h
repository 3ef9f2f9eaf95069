/* The locks on process-wide state. Fork takes them all, so a child never inherits one held. */
#pragma once

/* A thread that holds one may only take those further down. */
typedef enum {
    LOCK_SESSIONS,
    LOCK_GRAPH,
    LOCK_RUNTIME,
    LOCK_MEMORY,
    LOCK_CHECKER,
    LOCK_HANDLES,
    LOCK_ERROR_TEXT,
    LOCK_COUNT,
} Lock;

void lock(Lock which);
void unlock(Lock which);
