/* The hooks for events and for synchronizing. */
#include <stdlib.h>

#include "base/error.h"
#include "base/lock.h"
#include "checker/vector_clock.h"
#include "checker/watch.h"

int checker_record_event(int status, const char *function, Progress *event, Queue queue)
{
    lock(LOCK_CHECKER);
    const bool fits = vector_clock_record(event, queue);
    unlock(LOCK_CHECKER);
    return fits ? 0 : fail(status, function, "out of memory");
}

int checker_wait_event(int status, const char *function, const Progress *event, Queue queue)
{
    lock(LOCK_CHECKER);
    const bool fits = vector_clock_wait(event, queue);
    unlock(LOCK_CHECKER);
    return fits ? 0 : fail(status, function, "out of memory");
}

void checker_forget_event(Progress *event)
{
    lock(LOCK_CHECKER);
    free(event->latest);
    *event = (Progress){0};
    unlock(LOCK_CHECKER);
}

static void begin_finishing(void)
{
    lock(LOCK_CHECKER);
    watch_notice_failed_call();
}

/* Page-locked memory that the finished work used is the host's again. */
static void end_finishing(void)
{
    watch_settle();
    unlock(LOCK_CHECKER);
    watch_report();
}

void checker_finish_event(const Progress *event)
{
    begin_finishing();
    vector_clock_finish(event);
    end_finishing();
}

void checker_finish_queue(Queue queue)
{
    begin_finishing();
    vector_clock_finish_queue(queue);
    end_finishing();
}

void checker_finish_context(aclrtContext context)
{
    begin_finishing();
    vector_clock_finish_context(context);
    end_finishing();
}

void checker_finish_all(void)
{
    begin_finishing();
    vector_clock_finish_all();
    end_finishing();
}

void checker_close_queue(Queue queue)
{
    lock(LOCK_CHECKER);
    vector_clock_close(queue);
    unlock(LOCK_CHECKER);
}
