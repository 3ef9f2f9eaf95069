/* Streams. Work runs as it is submitted, so synchronizing only validates its arguments and informs
 * the checker. */
#include "runtime/stream.h"

#include <inttypes.h>
#include <stdlib.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/lock.h"
#include "checker/checker.h"
#include "runtime/capture.h"
#include "runtime/context.h"
#include "runtime/device.h"

/* Leaves `queue->context` null for the default stream. */
static int find_queue(int status, const char *function, aclrtStream handle, Queue *queue)
{
    *queue = (Queue){.stream = handle};
    if (!handle) {
        return 0;
    }
    Stream *stream = handle_acquire(HANDLE_STREAM, handle);
    if (!stream) {
        return handle_fail(status, function, "stream", HANDLE_STREAM, handle);
    }
    queue->context = stream->context;
    object_release(stream);
    return 0;
}

aclError stream_resolve(const char *function, aclrtStream stream, Queue *queue)
{
    aclError status = find_queue(ACL_ERROR_RT_INVALID_HANDLE, function, stream, queue);
    if (status) {
        return status;
    }
    status = context_require(function, stream ? NULL : &queue->context);
    if (!status && checking()) {
        queue->device = context_device(queue->context);
    }
    return status;
}

aclError stream_resolve_own(const char *function, aclrtStream stream, Queue *queue)
{
    aclError status = stream_resolve(function, stream, queue);
    if (!status && queue->context != context_current()) {
        return fail(ACL_ERROR_RT_STREAM_CONTEXT, function,
                    "stream belongs to another context than this thread's current one");
    }
    return status;
}

int stream_for_launch(int status, const char *function, aclrtStream stream, Queue *queue)
{
    if (!checking()) { /* only the checker asks whose stream it is */
        *queue = (Queue){.stream = stream};
        return !stream || handle_is_open(HANDLE_STREAM, stream)
                   ? 0
                   : handle_fail(status, function, "stream", HANDLE_STREAM, stream);
    }
    const int result = find_queue(status, function, stream, queue);
    if (result) {
        return result;
    }
    aclrtContext current = context_current();
    queue->context = stream ? queue->context : current;
    queue->device = context_device(queue->context);
    return checker_check_context(status, function, current, *queue);
}

/* Null if memory runs out, or if another thread has just destroyed the context. */
static aclrtStream open_stream(aclrtContext context)
{
    lock(LOCK_RUNTIME);
    Stream *stream = handle_is_open(HANDLE_CONTEXT, context) ? malloc(sizeof *stream) : NULL;
    aclrtStream handle = NULL;
    if (stream) {
        *stream = (Stream){.context = context};
        handle = handle_open(HANDLE_STREAM, &stream->object, NULL);
    }
    unlock(LOCK_RUNTIME);
    return handle;
}

static aclError create(const char *function, aclrtStream *stream)
{
    if (!stream) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "stream");
    }
    aclrtStream handle = open_stream(context_current());
    if (!handle) {
        aclError status = context_require(function, NULL);
        if (status) {
            return status;
        }
        return fail(ACL_ERROR_RT_MEMORY_ALLOCATION, function, "out of memory");
    }
    *stream = handle;
    return ACL_SUCCESS;
}

aclError aclrtCreateStream(aclrtStream *stream)
{
    return create(__func__, stream);
}

aclError aclrtCreateStreamWithConfig(aclrtStream *stream, uint32_t priority, uint32_t flag)
{
    (void)priority;
    const uint32_t exclusive = ACL_STREAM_DEVICE_USE_ONLY | ACL_STREAM_FAST_SYNC;
    if (stream && (flag & exclusive) == exclusive && device_is_strict()) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, __func__,
                    "flag is %#x, but ACL_STREAM_DEVICE_USE_ONLY and ACL_STREAM_FAST_SYNC exclude "
                    "each other",
                    flag);
    }
    return create(__func__, stream);
}

/* Whether the queue had no failure mode yet. It has one afterwards. */
static bool take_failure_mode(Queue queue)
{
    Stream *stream = handle_acquire(HANDLE_STREAM, queue.stream);
    Context *context = stream ? NULL : handle_acquire(HANDLE_CONTEXT, queue.context);
    const bool had = stream ? atomic_exchange(&stream->has_failure_mode, true)
                            : context && atomic_exchange(&context->has_failure_mode, true);
    object_release(stream);
    object_release(context);
    return !had;
}

/* No queued work fails here, so the mode itself has no effect. */
aclError aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode)
{
    Queue queue;
    const aclError status = stream_resolve(__func__, stream, &queue);
    if (status) {
        return status;
    }
    if (mode > ACL_STOP_ON_FAILURE) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__,
                    "mode is %" PRIu64
                    ", but must be ACL_CONTINUE_ON_FAILURE or ACL_STOP_ON_FAILURE",
                    mode);
    }
    if (!take_failure_mode(queue)) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__, "a stream's mode can be set only once");
    }
    return ACL_SUCCESS;
}

static aclError destroy(const char *function, aclrtStream stream, bool waits)
{
    if (!stream) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "stream");
    }
    Queue queue;
    aclError status = stream_resolve_own(function, stream, &queue);
    if (status) {
        return status;
    }
    if (!handle_close(function, HANDLE_STREAM, stream)) {
        return handle_fail(ACL_ERROR_RT_INVALID_HANDLE, function, "stream", HANDLE_STREAM, stream);
    }
    capture_abandon(function, stream);
    if (checking() && waits) {
        checker_finish_queue(queue);
    }
    if (checking()) {
        checker_close_queue(queue);
    }
    return ACL_SUCCESS;
}

aclError aclrtDestroyStream(aclrtStream stream)
{
    return destroy(__func__, stream, true);
}

aclError aclrtDestroyStreamForce(aclrtStream stream)
{
    return destroy(__func__, stream, false);
}

aclError check_timeout(const char *function, int32_t timeout)
{
    if (timeout == 0 || timeout < UNLIMITED) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "timeout is %d, but must be positive, or -1 for no limit", timeout);
    }
    return ACL_SUCCESS;
}

static aclError synchronize(const char *function, aclrtStream stream, int32_t timeout)
{
    Queue queue;
    aclError status = stream_resolve(function, stream, &queue);
    if (status) {
        return status;
    }
    status = check_timeout(function, timeout);
    if (!status && stream) {
        status = capture_check_synchronize(function, queue.context, stream);
    }
    if (!status && checking()) {
        checker_finish_queue(queue);
    }
    return status;
}

aclError aclrtSynchronizeStream(aclrtStream stream)
{
    return synchronize(__func__, stream, UNLIMITED);
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout)
{
    return synchronize(__func__, stream, timeout);
}

aclError aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus *status)
{
    if (!status) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "status");
    }
    aclError error = synchronize(__func__, stream, UNLIMITED);
    if (!error) {
        *status = ACL_STREAM_STATUS_COMPLETE;
    }
    return error;
}

static aclError synchronize_device(const char *function, int32_t timeout)
{
    aclrtContext context = NULL;
    aclError status = context_require(function, &context);
    if (!status && (timeout != 0 || device_is_strict())) {
        status = check_timeout(function, timeout);
    }
    if (!status) {
        status = capture_check_synchronize(function, context, NULL);
    }
    if (!status && checking()) {
        checker_finish_context(context);
    }
    return status;
}

aclError aclrtSynchronizeDevice(void)
{
    return synchronize_device(__func__, UNLIMITED);
}

aclError aclrtSynchronizeDeviceWithTimeout(int32_t timeout)
{
    return synchronize_device(__func__, timeout);
}
