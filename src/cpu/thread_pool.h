/* The thread pool. It starts on first use, and the calling thread takes part in its own job. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    /* Runs once for each item. Concurrent calls have different values of `task`. */
    void (*run)(const void *context, int64_t item, int task);
    const void *context;
    int64_t items;
    int max_tasks;
    /* The job is too short to be worth waking a sleeping worker. */
    bool brief;
} ThreadJob;

/* Never fails: without workers, or while they serve another caller, the caller does it all. */
void thread_pool_run(const ThreadJob *job);

int thread_pool_size(void);
