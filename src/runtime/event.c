/* Events. The work before a record has already run, so an event is complete once recorded. */
#include <stdlib.h>

#include "acl/acl_rt.h"
#include "base/clock.h"
#include "base/error.h"
#include "checker/checker.h"
#include "runtime/capture.h"
#include "runtime/context.h"
#include "runtime/device.h"
#include "runtime/stream.h"

enum {
    SOLITARY_FLAGS = ACL_EVENT_DEVICE_USE_ONLY | ACL_EVENT_EXTERNAL,
    WAITABLE_FLAGS = ACL_EVENT_SYNC | ACL_EVENT_IPC | SOLITARY_FLAGS,
    KNOWN_FLAGS = WAITABLE_FLAGS | ACL_EVENT_CAPTURE_STREAM_PROGRESS | ACL_EVENT_TIME_LINE,
    NEVER = -1,
};

typedef struct {
    Object object;
    uint32_t flags;
    bool ex;                     /* from aclrtCreateEventExWithFlag */
    _Atomic int64_t recorded_at; /* in nanoseconds, or NEVER */
    Progress progress;           /* the checker's vector clock */
} Event;

static void forget_progress(void *event)
{
    if (checking()) {
        checker_forget_event(&((Event *)event)->progress);
    }
}

static aclError check_flags_suit_creator(const char *function, uint32_t flags, bool ex)
{
    const char *rule = NULL;
    if (flags == 0) {
        rule = "it must have a bit, such as ACL_EVENT_SYNC";
    } else if (!ex && (flags & ACL_EVENT_IPC)) {
        rule = "ACL_EVENT_IPC needs aclrtCreateEventExWithFlag";
    } else if (ex && (flags & SOLITARY_FLAGS)) {
        rule = "ACL_EVENT_DEVICE_USE_ONLY and ACL_EVENT_EXTERNAL need aclrtCreateEventWithFlag";
    } else if ((flags & ACL_EVENT_IPC) && (flags & ACL_EVENT_SYNC)) {
        rule = "ACL_EVENT_IPC and ACL_EVENT_SYNC exclude each other";
    }
    return rule ? fail(ACL_ERROR_RT_PARAM_INVALID, function, "flag is %#x, but %s", flags, rule)
                : ACL_SUCCESS;
}

static aclError check_flags(const char *function, uint32_t flags, bool ex)
{
    if (flags & ~(uint32_t)KNOWN_FLAGS) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function, "flag is %#x, which has unknown bits",
                    flags);
    }
    if ((flags & SOLITARY_FLAGS) && __builtin_popcount(flags) > 1) {
        return fail(
            ACL_ERROR_RT_PARAM_INVALID, function,
            "flag is %#x, but ACL_EVENT_DEVICE_USE_ONLY and ACL_EVENT_EXTERNAL must stand alone",
            flags);
    }
    return device_is_strict() ? check_flags_suit_creator(function, flags, ex) : ACL_SUCCESS;
}

static aclError create(const char *function, aclrtEvent *handle, uint32_t flags, bool ex)
{
    if (!handle) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "event");
    }
    aclError status = context_require(function, NULL);
    if (status) {
        return status;
    }
    status = check_flags(function, flags, ex);
    if (status) {
        return status;
    }
    Event *event = malloc(sizeof *event);
    if (event) {
        *event = (Event){.flags = flags, .ex = ex, .recorded_at = NEVER};
    }
    aclrtEvent opened = handle_open_or_fail(function, HANDLE_EVENT, event, forget_progress);
    if (!opened) {
        return ACL_ERROR_RT_MEMORY_ALLOCATION;
    }
    *handle = opened;
    return ACL_SUCCESS;
}

aclError aclrtCreateEvent(aclrtEvent *event)
{
    return create(__func__, event, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE, false);
}

aclError aclrtCreateEventWithFlag(aclrtEvent *event, uint32_t flag)
{
    return create(__func__, event, flag, false);
}

aclError aclrtCreateEventExWithFlag(aclrtEvent *event, uint32_t flag)
{
    return create(__func__, event, flag, true);
}

static aclError fail_event(const char *function, const char *argument, aclrtEvent handle)
{
    return handle_fail(handle ? ACL_ERROR_RT_INVALID_HANDLE : ACL_ERROR_INVALID_PARAM, function,
                       argument, HANDLE_EVENT, handle);
}

aclError aclrtDestroyEvent(aclrtEvent event)
{
    return handle_close(__func__, HANDLE_EVENT, event) ? ACL_SUCCESS
                                                       : fail_event(__func__, "event", event);
}

typedef aclError Step(const char *function, Event *event, Queue queue);

static aclError enqueue(const char *function, Step *step, aclrtEvent handle, aclrtStream stream)
{
    Event *event = handle_acquire(HANDLE_EVENT, handle);
    if (!event) {
        return fail_event(function, "event", handle);
    }
    Queue queue;
    aclError status = stream_resolve_own(function, stream, &queue);
    if (!status && capturing(stream)) {
        status = fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                      "stream is being captured, and aclnn_lite cannot capture events; keep a "
                      "capture to one stream");
    }
    if (!status) {
        status = step(function, event, queue);
    }
    object_release(event);
    return status;
}

static aclError check_host_may_queue(const char *function, const Event *event)
{
    if ((event->flags & ACL_EVENT_DEVICE_USE_ONLY) && device_is_strict()) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "event has ACL_EVENT_DEVICE_USE_ONLY, so only the device may use it");
    }
    return ACL_SUCCESS;
}

static aclError record(const char *function, Event *event, Queue queue)
{
    aclError status = check_host_may_queue(function, event);
    if (!status && checking()) {
        status =
            checker_record_event(ACL_ERROR_RT_MEMORY_ALLOCATION, function, &event->progress, queue);
    }
    if (!status) {
        event->recorded_at = clock_nanoseconds();
    }
    return status;
}

static aclError reset(const char *function, Event *event, Queue queue)
{
    (void)queue;
    if (event->ex) {
        return fail(
            ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
            "event comes from aclrtCreateEventExWithFlag, and is recorded again without a reset");
    }
    if (!(event->flags & WAITABLE_FLAGS) && device_is_strict()) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "event has flags %#x, but resetting needs ACL_EVENT_SYNC", event->flags);
    }
    event->recorded_at = NEVER;
    return ACL_SUCCESS;
}

static aclError wait_for(const char *function, Event *event, Queue queue)
{
    if (!(event->flags & WAITABLE_FLAGS)) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "event has flags %#x, but waiting needs ACL_EVENT_SYNC", event->flags);
    }
    const aclError status = check_host_may_queue(function, event);
    if (status || !checking()) {
        return status;
    }
    return checker_wait_event(ACL_ERROR_RT_MEMORY_ALLOCATION, function, &event->progress, queue);
}

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream)
{
    return enqueue(__func__, record, event, stream);
}

aclError aclrtResetEvent(aclrtEvent event, aclrtStream stream)
{
    return enqueue(__func__, reset, event, stream);
}

aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event)
{
    return enqueue(__func__, wait_for, event, stream);
}

/* OLD_QUERY is the deprecated aclrtQueryEvent. */
typedef enum { SYNCHRONIZE, QUERY, OLD_QUERY } Observation;

static aclError check_observable(const char *function, const Event *event, Observation how)
{
    if (event->flags & ACL_EVENT_EXTERNAL) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "event has ACL_EVENT_EXTERNAL, so only a stream can wait for it");
    }
    if (event->ex && how == OLD_QUERY) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "event comes from aclrtCreateEventExWithFlag; use aclrtQueryEventStatus");
    }
    return ACL_SUCCESS;
}

/* A query that answers "complete" counts as synchronizing too. */
static aclError observe(const char *function, aclrtEvent handle, Observation how, int32_t timeout,
                        bool *complete)
{
    Event *event = handle_acquire(HANDLE_EVENT, handle);
    if (!event) {
        return fail_event(function, "event", handle);
    }
    const bool strict = device_is_strict();
    aclError status = check_timeout(function, timeout);
    if (!status && strict) {
        status = check_observable(function, event, how);
    }
    /* Quirks of CANN's: an event that was never recorded is complete if it is an Ex event, and to
     * the old query. */
    *complete = how == SYNCHRONIZE || event->recorded_at != NEVER || event->ex ||
                (how == OLD_QUERY && strict);
    if (!status && *complete && checking()) {
        checker_finish_event(&event->progress);
    }
    object_release(event);
    return status;
}

aclError aclrtSynchronizeEvent(aclrtEvent event)
{
    return observe(__func__, event, SYNCHRONIZE, UNLIMITED, &(bool){false});
}

aclError aclrtSynchronizeEventWithTimeout(aclrtEvent event, int32_t timeout)
{
    return observe(__func__, event, SYNCHRONIZE, timeout, &(bool){false});
}

aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus *status)
{
    if (!status) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "status");
    }
    bool complete = false;
    aclError error = observe(__func__, event, QUERY, UNLIMITED, &complete);
    if (!error) {
        *status =
            complete ? ACL_EVENT_RECORDED_STATUS_COMPLETE : ACL_EVENT_RECORDED_STATUS_NOT_READY;
    }
    return error;
}

aclError aclrtQueryEvent(aclrtEvent event, aclrtEventStatus *status)
{
    if (!status) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "status");
    }
    bool complete = false;
    aclError error = observe(__func__, event, OLD_QUERY, UNLIMITED, &complete);
    if (!error) {
        *status = complete ? ACL_EVENT_STATUS_COMPLETE : ACL_EVENT_STATUS_NOT_READY;
    }
    return error;
}

static aclError check_timed(const char *function, const Event *start, const Event *end)
{
    if (start->recorded_at == NEVER || end->recorded_at == NEVER) {
        return fail(ACL_ERROR_RT_INTERNAL_ERROR, function, "%s was never recorded",
                    start->recorded_at == NEVER ? "startEvent" : "endEvent");
    }
    if (!(start->flags & end->flags & ACL_EVENT_TIME_LINE)) {
        return fail(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, function,
                    "%s has no timestamp, as its flags lack ACL_EVENT_TIME_LINE",
                    start->flags & ACL_EVENT_TIME_LINE ? "endEvent" : "startEvent");
    }
    return ACL_SUCCESS;
}

aclError aclrtEventElapsedTime(float *ms, aclrtEvent startEvent, aclrtEvent endEvent)
{
    if (!ms || !endEvent) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, ms ? "endEvent" : "ms");
    }
    Event *start = handle_acquire(HANDLE_EVENT, startEvent);
    Event *end = handle_acquire(HANDLE_EVENT, endEvent);
    aclError status = ACL_SUCCESS;
    if (!start) {
        status = fail_event(__func__, "startEvent", startEvent);
    } else if (!end) {
        status = fail_event(__func__, "endEvent", endEvent);
    } else {
        status = check_timed(__func__, start, end);
        if (!status) {
            *ms = (float)((double)(end->recorded_at - start->recorded_at) / 1e6);
        }
    }
    object_release(start);
    object_release(end);
    return status;
}
