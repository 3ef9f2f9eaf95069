/* The hooks before and after a copy, fill or launch. All its accesses are checked before any is
 * recorded, so a refused operation changes nothing. */
#include <string.h>

#include "base/error.h"
#include "base/lock.h"
#include "checker/access.h"
#include "checker/written.h"

static bool stays_unfinished(const Operation *operation)
{
    return operation->queue && !operation->waits;
}

/* Makes room in each list for the accesses that will go there. False if memory runs out. */
static bool reserve_uses(const Operation *operation)
{
    for (int i = 0; i < operation->access_count; i++) {
        access_pending_uses(access_allocation(&operation->accesses[i]))->coming = 0;
    }
    for (int i = 0; i < operation->access_count; i++) {
        PendingUses *pending = access_pending_uses(access_allocation(&operation->accesses[i]));
        if (!pending_uses_reserve(pending, ++pending->coming)) {
            return false;
        }
    }
    return true;
}

static void record_written(const Operation *operation)
{
    const Access *to = &operation->accesses[0];
    if (operation->kind == OPERATION_COPY) {
        const Access *from = &operation->accesses[1];
        written_copy(access_allocation(to), &to->used, access_allocation(from), &from->used);
    } else if (operation->kind == OPERATION_FILL) {
        written_mark(access_allocation(to), &to->used);
    }
}

/* Notes the access, and makes its memory ready to be touched. */
static void record(const Operation *operation, Stamp stamp, const Trace *trace, Access *access)
{
    Allocation *allocation = access_allocation(access);
    access->on_device = allocation_on_device(allocation);
    access->watched = allocation && !access->on_device;
    if (access->on_device) {
        access->base = allocation_translate(allocation, (uintptr_t)access->base);
    } else if (access->watched) {
        watch_suspend(allocation, access);
    }
    if (!allocation || allocation->kind == BLOCK_REGISTERED) {
        watch_give_way(allocation, access->claimed);
    }
    if (access->used.run > 0 && stays_unfinished(operation)) {
        Use use = {.stamp = stamp,
                   .writes = access->writes,
                   .footprint = access->used,
                   .function = operation->function,
                   .trace = *trace};
        memcpy(use.argument, access->argument, strnlen(access->argument, sizeof use.argument - 1));
        pending_uses_add(access_pending_uses(allocation), &use);
    }
}

/* False after a finding, or if memory runs out. */
static bool try_begin(Finding *finding, Operation *operation)
{
    Stamp stamp = {0};
    if (operation->queue && !vector_clock_next(*operation->queue, &stamp)) {
        return false;
    }
    for (int i = 0; i < operation->access_count; i++) {
        if (!access_check(finding, operation, operation->queue ? &stamp : NULL,
                          &operation->accesses[i])) {
            return false;
        }
    }
    if (stays_unfinished(operation) && !reserve_uses(operation)) {
        return false;
    }
    record_written(operation);
    for (int i = 0; i < operation->access_count; i++) {
        record(operation, stamp, &finding->notes[0].trace, &operation->accesses[i]);
    }
    operation->tick = stamp.tick;
    if (operation->queue) {
        vector_clock_submit(stamp);
    }
    if (operation->queue && operation->waits) {
        vector_clock_finish_queue(*operation->queue);
        watch_settle();
    }
    return true;
}

int checker_begin(int status, Operation *operation)
{
    /* Without a context there is nothing to synchronize with, so the host does the work. */
    if (operation->queue && !operation->queue->context) {
        operation->queue = NULL;
    }
    Finding finding;
    /* A backtrace costs more than all the rest, and finished work needs one only for a report. */
    finding_init(&finding, stays_unfinished(operation) ? trace_here() : (Trace){0});
    for (;;) {
        lock(LOCK_CHECKER);
        watch_notice_failed_call();
        const bool begun = try_begin(&finding, operation);
        unlock(LOCK_CHECKER);
        watch_report();
        if (begun) {
            return 0;
        }
        if (finding.kind == FINDING_NONE) {
            return fail(status, operation->function, "out of memory");
        }
        finding.notes[0].trace = trace_here();
        if (finding_raise(status, operation->function, &finding)) {
            return status;
        }
    }
}

static bool has_tick(const Use *use, const void *tick)
{
    return use->stamp.tick == *(const uint64_t *)tick;
}

void checker_end(const Operation *operation, bool has_run)
{
    for (int i = 0; i < operation->access_count; i++) {
        const Access *access = &operation->accesses[i];
        if (has_run && !access->watched) {
            continue;
        }
        lock(LOCK_CHECKER);
        /* Another thread may have freed it since. */
        Allocation *allocation = allocation_find(access->claimed.begin);
        if (!has_run) {
            pending_uses_drop(access_pending_uses(allocation), has_tick, &operation->tick);
        }
        if (allocation && access->watched) {
            watch_resume(allocation, operation->tick);
        }
        unlock(LOCK_CHECKER);
    }
}
