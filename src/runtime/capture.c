/* Stream capture: a model is a list of work, recorded from one stream and replayed in order. */
#include "runtime/capture.h"

#include <pthread.h>
#include <stdlib.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/lock.h"
#include "base/soc.h"
#include "checker/checker.h"
#include "runtime/device.h"
#include "runtime/memory.h"
#include "runtime/stream.h"

/* What an aclmdlRI stands for. It changes under LOCK_CAPTURE, and only until it is complete. */
typedef struct Model {
    Object object;
    aclmdlRI handle;
    atomic_bool complete;
    Captured *first;
    Captured **end;

    /* Of the capture. */
    struct Model *next;
    Queue queue;
    aclmdlRICaptureMode mode;
    pthread_t thread;
    const char *invalidated_by; /* a function, or null */
} Model;

/* The models that are being captured, under LOCK_CAPTURE. The count spares other work the lock. */
static Model *captures;
static atomic_int capture_count;

/* The link to the stream's capture, which holds null if there is none. */
static Model **link_to(aclrtStream stream)
{
    Model **link = &captures;
    while (*link && (*link)->queue.stream != stream) {
        link = &(*link)->next;
    }
    return link;
}

static void unlink_capture(Model **link)
{
    *link = (*link)->next;
    capture_count--;
}

bool capturing(aclrtStream stream)
{
    if (capture_count == 0) {
        return false;
    }
    lock(LOCK_CAPTURE);
    const bool found = *link_to(stream) != NULL;
    unlock(LOCK_CAPTURE);
    return found;
}

void *captured_create(size_t size, int most_held)
{
    Captured *work = calloc(1, size + (size_t)most_held * sizeof(Object *));
    if (work) {
        work->held = (Object **)((char *)work + size);
    }
    return work;
}

void captured_hold(Captured *work, Object *object)
{
    work->held[work->held_count++] = object;
}

void captured_hold_memory(Captured *work, const void *address)
{
    captured_hold(work, memory_retain(address));
}

static void free_work(Captured *work)
{
    for (int i = 0; i < work->held_count; i++) {
        object_release(work->held[i]);
    }
    free(work);
}

static void free_all_work(void *object)
{
    Model *model = object;
    while (model->first) {
        Captured *work = model->first;
        model->first = work->next;
        free_work(work);
    }
}

static aclError check_active(const char *function, const Model *model)
{
    if (!model) {
        return fail(ACL_ERROR_RT_STREAM_NOT_CAPTURED, function, "stream is not being captured");
    }
    if (model->invalidated_by) {
        return fail(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED, function,
                    "the capture of stream was invalidated by %s", model->invalidated_by);
    }
    return ACL_SUCCESS;
}

aclError capture_append(const char *function, aclrtStream stream, Captured *work)
{
    if (!work) {
        return fail(ACL_ERROR_RT_MEMORY_ALLOCATION, function, "out of memory");
    }
    work->function = function;
    if (checking()) {
        work->trace = trace_here();
    }
    lock(LOCK_CAPTURE);
    Model *model = *link_to(stream);
    const aclError status = check_active(function, model);
    if (!status) {
        *model->end = work;
        model->end = &work->next;
    }
    unlock(LOCK_CAPTURE);
    if (status) {
        free_work(work);
    }
    return status;
}

typedef bool Forbids(const Model *model, Queue queue);

/* Invalidates each capture that forbids the call, and returns whether there was any. */
static bool invalidate(const char *function, Forbids *forbids, Queue queue)
{
    if (capture_count == 0) {
        return false;
    }
    bool any = false;
    lock(LOCK_CAPTURE);
    for (Model *model = captures; model; model = model->next) {
        if (forbids(model, queue)) {
            model->invalidated_by = model->invalidated_by ? model->invalidated_by : function;
            any = true;
        }
    }
    unlock(LOCK_CAPTURE);
    return any;
}

static bool forbids_synchronize(const Model *model, Queue queue)
{
    return queue.stream ? model->queue.stream == queue.stream
                        : model->queue.context == queue.context;
}

aclError capture_check_synchronize(const char *function, aclrtContext context, aclrtStream stream)
{
    if (!invalidate(function, forbids_synchronize, (Queue){.context = context, .stream = stream})) {
        return ACL_SUCCESS;
    }
    return fail(ACL_ERROR_RT_STREAM_CAPTURED, function,
                "%s is being captured, so its work has not run; this invalidates the capture",
                stream ? "stream" : "a stream of this context");
}

static bool forbids_blocking(const Model *model, Queue queue)
{
    (void)queue;
    return model->mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL ||
           (model->mode == ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL &&
            pthread_equal(model->thread, pthread_self()));
}

aclError capture_check_blocking(const char *function, bool queued)
{
    if (!invalidate(function, forbids_blocking, (Queue){0})) {
        return ACL_SUCCESS;
    }
    return fail(queued ? ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC
                       : ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT,
                function,
                "a stream is being captured in a mode that forbids this call, which invalidates "
                "the capture; use %s, or ACL_MODEL_RI_CAPTURE_MODE_RELAXED",
                queued ? "host memory from aclrtMallocHost" : "the Async form");
}

void capture_abandon(const char *function, aclrtStream stream)
{
    lock(LOCK_CAPTURE);
    Model **link = link_to(stream);
    aclmdlRI handle = *link ? (*link)->handle : NULL;
    if (handle) {
        unlink_capture(link);
    }
    unlock(LOCK_CAPTURE);
    if (handle) {
        handle_close(function, HANDLE_MODEL, handle);
    }
}

static aclError resolve(const char *function, aclrtStream stream, Queue *queue)
{
    const Family family = soc_current()->family;
    if (family == FAMILY_200I || family == FAMILY_TRAINING) {
        return device_fail_feature(function, "stream capture");
    }
    if (!stream) {
        return fail(
            ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
            "stream is null, but the default stream cannot be captured; use aclrtCreateStream");
    }
    return stream_resolve_own(function, stream, queue);
}

static aclError begin(const char *function, Queue queue, aclmdlRICaptureMode mode)
{
    /* Another thread may have destroyed it since it was resolved. */
    if (!handle_is_open(HANDLE_STREAM, queue.stream)) {
        return fail(ACL_ERROR_RT_INVALID_HANDLE, function, "stream was destroyed");
    }
    Model **link = link_to(queue.stream);
    if (*link) {
        return fail(ACL_ERROR_RT_STREAM_CAPTURED, function, "stream is already being captured");
    }
    Model *model = malloc(sizeof *model);
    if (model) {
        *model =
            (Model){.end = &model->first, .queue = queue, .mode = mode, .thread = pthread_self()};
    }
    aclmdlRI handle = handle_open_or_fail(function, HANDLE_MODEL, model, free_all_work);
    if (!model || !handle) {
        return ACL_ERROR_RT_MEMORY_ALLOCATION;
    }
    model->handle = handle;
    *link = model;
    capture_count++;
    return ACL_SUCCESS;
}

aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode)
{
    Queue queue = {0};
    aclError status = resolve(__func__, stream, &queue);
    if (status) {
        return status;
    }
    if ((unsigned)mode > ACL_MODEL_RI_CAPTURE_MODE_RELAXED) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, __func__, "mode is %d, but must be 0, 1 or 2",
                    mode);
    }
    lock(LOCK_CAPTURE);
    status = begin(__func__, queue, mode);
    unlock(LOCK_CAPTURE);
    return status;
}

static aclError end(const char *function, aclrtStream stream, aclmdlRI *handle)
{
    Model **link = link_to(stream);
    Model *model = *link;
    if (model && model->mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED &&
        !pthread_equal(model->thread, pthread_self())) {
        return fail(ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD, function,
                    "another thread began the capture, and must end it unless the mode is "
                    "ACL_MODEL_RI_CAPTURE_MODE_RELAXED");
    }
    const aclError status = check_active(function, model);
    if (!model) {
        return status;
    }
    unlink_capture(link);
    if (status) {
        handle_close(function, HANDLE_MODEL, model->handle);
    } else {
        *handle = model->handle;
        model->complete = true;
    }
    return status;
}

aclError aclmdlRICaptureEnd(aclrtStream stream, aclmdlRI *modelRI)
{
    if (!modelRI) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "modelRI");
    }
    aclError status = resolve(__func__, stream, &(Queue){0});
    if (status) {
        return status;
    }
    aclmdlRI handle = NULL;
    lock(LOCK_CAPTURE);
    status = end(__func__, stream, &handle);
    unlock(LOCK_CAPTURE);
    if (!status) {
        *modelRI = handle;
    }
    return status;
}

aclError aclmdlRICaptureGetInfo(aclrtStream stream, aclmdlRICaptureStatus *status,
                                aclmdlRI *modelRI)
{
    if (!status || !modelRI) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, status ? "modelRI" : "status");
    }
    const aclError error = resolve(__func__, stream, &(Queue){0});
    if (error) {
        return error;
    }
    *status = ACL_MODEL_RI_CAPTURE_STATUS_NONE;
    *modelRI = NULL;
    lock(LOCK_CAPTURE);
    const Model *model = *link_to(stream);
    if (model) {
        *status = model->invalidated_by ? ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED
                                        : ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE;
        *modelRI = model->handle;
    }
    unlock(LOCK_CAPTURE);
    return ACL_SUCCESS;
}

static aclError fail_model(const char *function, aclmdlRI handle)
{
    return handle_fail(handle ? ACL_ERROR_RT_INVALID_HANDLE : ACL_ERROR_INVALID_PARAM, function,
                       "modelRI", HANDLE_MODEL, handle);
}

static aclError check_complete(const char *function, aclmdlRI handle, const Model *model)
{
    if (!model) {
        return fail_model(function, handle);
    }
    if (!model->complete) {
        return fail(ACL_ERROR_RT_STREAM_CAPTURED, function,
                    "modelRI is still being captured; call aclmdlRICaptureEnd first");
    }
    return ACL_SUCCESS;
}

static aclError replay(const char *function, const Model *model, aclrtStream stream)
{
    Queue queue;
    aclError status = stream_resolve_own(function, stream, &queue);
    if (status) {
        return status;
    }
    if (capturing(stream)) {
        return fail(ACL_ERROR_RT_STREAM_CAPTURED, function,
                    "stream is being captured, and a replay cannot be part of a capture");
    }
    size_t done = 0;
    for (const Captured *work = model->first; work; work = work->next, done++) {
        status = work->replay(work, queue);
        if (status) {
            return fail(status, function, "the replay stopped at %s, which is captured call %zu",
                        work->function, done + 1);
        }
    }
    return ACL_SUCCESS;
}

aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream)
{
    Model *model = handle_acquire(HANDLE_MODEL, modelRI);
    aclError status = check_complete(__func__, modelRI, model);
    if (model && !status) {
        status = replay(__func__, model, stream);
    }
    object_release(model);
    return status;
}

aclError aclmdlRIDestroy(aclmdlRI modelRI)
{
    Model *model = handle_acquire(HANDLE_MODEL, modelRI);
    aclError status = check_complete(__func__, modelRI, model);
    if (!status && !handle_close(__func__, HANDLE_MODEL, modelRI)) {
        status = fail_model(__func__, modelRI);
    }
    object_release(model);
    return status;
}
