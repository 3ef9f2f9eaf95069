/* Setting and resetting devices, and creating, destroying and selecting contexts. */
#include "runtime/context.h"

#include <stdlib.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/lock.h"
#include "base/settings.h"
#include "checker/checker.h"
#include "runtime/capture.h"
#include "runtime/device.h"

/* Each device's default context, under LOCK_RUNTIME. */
static struct {
    aclrtContext context;
    uint64_t references;
} defaults[MAX_DEVICES];

static _Atomic int32_t implicit_device = -1;

/* Only a handle, so a context that another thread destroys is simply no longer found. */
static _Thread_local aclrtContext current;

static aclError create(const char *function, int32_t device, bool is_default, aclrtContext *handle)
{
    Context *context = malloc(sizeof *context);
    if (context) {
        *context = (Context){.device = device};
        for (int option = 0; option < CONTEXT_OPTION_COUNT; option++) {
            atomic_init(&context->options[option], OPTION_UNSET);
        }
    }
    aclrtContext opened = handle_open_or_fail(function, HANDLE_CONTEXT, context, NULL);
    if (!opened) {
        return ACL_ERROR_RT_MEMORY_ALLOCATION;
    }
    if (checking()) {
        checker_open_context(device, is_default);
    }
    *handle = opened;
    return ACL_SUCCESS;
}

/* Under LOCK_RUNTIME, which keeps new streams out. False if the context was not open. */
static bool destroy(const char *function, aclrtContext context, bool is_default)
{
    const int32_t device = context_device(context);
    if (!handle_close(function, HANDLE_CONTEXT, context)) {
        return false;
    }
    for (void *handle = NULL; (handle = handle_next(HANDLE_STREAM, handle));) {
        Stream *stream = handle_acquire(HANDLE_STREAM, handle);
        if (stream && stream->context == context) {
            handle_close(function, HANDLE_STREAM, handle);
            capture_abandon(function, handle);
            if (checking()) {
                checker_close_queue((Queue){.context = context, .stream = handle});
            }
        }
        object_release(stream);
    }
    if (checking()) {
        checker_close_queue((Queue){.context = context});
        checker_finish_context(context);
        checker_close_context(device, is_default);
    }
    return true;
}

aclError aclrtSetDevice(int32_t deviceId)
{
    aclError status = device_check_id(__func__, deviceId);
    if (status) {
        return status;
    }
    lock(LOCK_RUNTIME);
    if (defaults[deviceId].references == 0) {
        status = create(__func__, deviceId, true, &defaults[deviceId].context);
    }
    if (!status) {
        defaults[deviceId].references++;
        current = defaults[deviceId].context;
    }
    unlock(LOCK_RUNTIME);
    return status;
}

static aclError reset_device(const char *function, int32_t device, bool force)
{
    aclError status = device_check_id(function, device);
    if (status) {
        return status;
    }
    lock(LOCK_RUNTIME);
    uint64_t *references = &defaults[device].references;
    if (*references == 0) {
        status =
            fail(ACL_ERROR_RT_CONTEXT_RELEASE_ERROR, function,
                 "device %d is not set; each reset needs an aclrtSetDevice of its own", device);
    } else if (force || --*references == 0) {
        *references = 0;
        destroy(function, defaults[device].context, true);
    }
    unlock(LOCK_RUNTIME);
    return status;
}

aclError aclrtResetDevice(int32_t deviceId)
{
    return reset_device(__func__, deviceId, false);
}

aclError aclrtResetDeviceForce(int32_t deviceId)
{
    return reset_device(__func__, deviceId, true);
}

aclError aclrtCreateContext(aclrtContext *context, int32_t deviceId)
{
    if (!context) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "context");
    }
    aclError status = device_check_id(__func__, deviceId);
    if (status) {
        return status;
    }
    status = create(__func__, deviceId, false, &current);
    if (!status) {
        *context = current;
    }
    return status;
}

static aclError fail_context(aclError status, const char *function, aclrtContext context)
{
    return handle_fail(context ? status : ACL_ERROR_INVALID_PARAM, function, "context",
                       HANDLE_CONTEXT, context);
}

static bool is_default(aclrtContext context)
{
    for (int device = 0; device < MAX_DEVICES; device++) {
        if (defaults[device].references > 0 && defaults[device].context == context) {
            return true;
        }
    }
    return false;
}

aclError aclrtDestroyContext(aclrtContext context)
{
    aclError status = ACL_SUCCESS;
    lock(LOCK_RUNTIME);
    if (is_default(context)) {
        status = fail(ACL_ERROR_RT_CONTEXT_NULL, __func__,
                      "context is a device's default one, which only aclrtResetDevice destroys");
    } else if (!destroy(__func__, context, false)) {
        status = fail_context(ACL_ERROR_RT_CONTEXT_NULL, __func__, context);
    }
    unlock(LOCK_RUNTIME);
    return status;
}

aclError aclrtSetCurrentContext(aclrtContext context)
{
    if (!handle_is_open(HANDLE_CONTEXT, context)) {
        return fail_context(device_is_strict() ? ACL_ERROR_RT_PARAM_INVALID
                                               : ACL_ERROR_RT_CONTEXT_NULL,
                            __func__, context);
    }
    current = context;
    return ACL_SUCCESS;
}

aclError aclrtGetCurrentContext(aclrtContext *context)
{
    return context ? context_require(__func__, context)
                   : fail_null(ACL_ERROR_INVALID_PARAM, __func__, "context");
}

aclError aclrtGetDevice(int32_t *deviceId)
{
    if (!deviceId) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "deviceId");
    }
    Context *context = context_acquire_current(__func__);
    if (!context) {
        return ACL_ERROR_RT_CONTEXT_NULL;
    }
    *deviceId = context->device;
    object_release(context);
    return ACL_SUCCESS;
}

aclrtContext context_current(void)
{
    if (handle_is_open(HANDLE_CONTEXT, current)) {
        return current;
    }
    int32_t device = implicit_device;
    return device >= 0 && aclrtSetDevice(device) == ACL_SUCCESS ? current : NULL;
}

static aclError fail_without_context(const char *function)
{
    return fail(ACL_ERROR_RT_CONTEXT_NULL, function,
                "this thread has no current context%s; call aclrtSetDevice or "
                "aclrtSetCurrentContext first",
                current ? " any more" : "");
}

aclError context_require(const char *function, aclrtContext *context)
{
    aclrtContext found = context_current();
    if (found && context) {
        *context = found;
    }
    return found ? ACL_SUCCESS : fail_without_context(function);
}

Context *context_acquire_current(const char *function)
{
    Context *context = handle_acquire(HANDLE_CONTEXT, context_current());
    if (!context) {
        fail_without_context(function);
    }
    return context;
}

int32_t context_device(aclrtContext context)
{
    Context *found = handle_acquire(HANDLE_CONTEXT, context);
    const int32_t device = found ? found->device : 0;
    object_release(found);
    return device;
}

void context_set_implicit_device(int32_t device)
{
    implicit_device = device;
}
