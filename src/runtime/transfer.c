/* Copying and filling memory, from the host or on a stream. */
#include <string.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "checker/checker.h"
#include "runtime/context.h"
#include "runtime/memory.h"
#include "runtime/stream.h"

/* CANN leaves this to the driver. Here an overrun would corrupt the heap. */
static aclError check_within_block(const char *function, const Access *access)
{
    Region block = memory_find(access->base).region;
    if (!region_covers(block, access->claimed)) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "count is %zu, but the block of %s ends after %zu bytes, padding included",
                    region_size(access->claimed), access->argument,
                    (size_t)(block.end - access->claimed.begin));
    }
    return ACL_SUCCESS;
}

static aclError check_count(const char *function, size_t count, const char *limit_name,
                            size_t limit)
{
    if (count > limit) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function, "count is %zu, but %s is %zu", count,
                    limit_name, limit);
    }
    return ACL_SUCCESS;
}

static aclError check_copy(const char *function, const void *dst, size_t dest_max, const void *src,
                           size_t count, int kind)
{
    if (!dst || !src) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, dst ? "src" : "dst");
    }
    if (kind < 0 || kind > ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "kind is %d, but must be from 0 to %d", kind,
                    ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE);
    }
    return check_count(function, count, "destMax", dest_max);
}

static Access access_of(const char *argument, const void *address, size_t count, bool writes)
{
    Region bytes = region_at(address, count);
    return (Access){
        .argument = argument,
        .base = (void *)address,
        .claimed = bytes,
        .used = footprint_dense(bytes),
        .reads = !writes,
        .writes = writes,
    };
}

static aclError accept_operation(const Operation *operation)
{
    if (checking()) {
        return checker_check_accesses(ACL_ERROR_RT_PARAM_INVALID, operation);
    }
    aclError status = ACL_SUCCESS;
    for (int i = 0; i < operation->access_count && !status; i++) {
        status = check_within_block(operation->function, &operation->accesses[i]);
    }
    return status;
}

static aclError copy(const char *function, void *dst, const void *src, size_t count,
                     const Queue *queue, bool waits)
{
    Access ends[] = {access_of("dst", dst, count, true), access_of("src", src, count, false)};
    Operation operation = {
        .function = function,
        .kind = OPERATION_COPY,
        .queue = queue,
        .waits = waits,
        .accesses = ends,
        .access_count = 2,
    };
    aclError status = accept_operation(&operation);
    if (!status) {
        memmove(ends[0].base, ends[1].base, count);
    }
    return status;
}

aclError aclrtMemcpy(void *dst, size_t destMax, const void *src, size_t count, aclrtMemcpyKind kind)
{
    if (count == 0) {
        return ACL_SUCCESS;
    }
    aclError status = check_copy(__func__, dst, destMax, src, count, kind);
    if (status || dst == src) {
        return status;
    }
    status = context_require(__func__, NULL);
    if (status) {
        return status;
    }
    return copy(__func__, dst, src, count, NULL, false);
}

aclError aclrtMemcpyAsync(void *dst, size_t destMax, const void *src, size_t count,
                          aclrtMemcpyKind kind, aclrtStream stream)
{
    if (count == 0) {
        return ACL_SUCCESS;
    }
    aclError status = check_copy(__func__, dst, destMax, src, count, kind);
    if (status || dst == src) {
        return status;
    }
    Queue queue;
    status = stream_resolve(__func__, stream, &queue);
    if (status) {
        return status;
    }
    if (!memory_is_device(dst) && !memory_is_device(src)) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, __func__,
                    "dst and src are both host memory, which only aclrtMemcpy copies");
    }
    /* As in CANN, a copy to or from ordinary host memory is finished when the call returns. */
    bool waits =
        memory_find(dst).kind == MEMORY_ORDINARY || memory_find(src).kind == MEMORY_ORDINARY;
    return copy(__func__, dst, src, count, &queue, waits);
}

static aclError fill(const char *function, void *address, size_t max_count, int32_t value,
                     size_t count, aclrtStream stream, bool queued)
{
    if (count == 0) {
        return ACL_SUCCESS;
    }
    if (!address) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, "devPtr");
    }
    Queue queue;
    aclError status = stream_resolve(function, stream, &queue);
    if (status) {
        return status;
    }
    status = check_count(function, count, "maxCount", max_count);
    if (status) {
        return status;
    }
    Access target = access_of("devPtr", address, count, true);
    Operation operation = {
        .function = function,
        .kind = OPERATION_FILL,
        .queue = queued ? &queue : NULL,
        .accesses = &target,
        .access_count = 1,
    };
    status = accept_operation(&operation);
    if (!status) {
        memset(target.base, value, count);
    }
    return status;
}

aclError aclrtMemset(void *devPtr, size_t maxCount, int32_t value, size_t count)
{
    return fill(__func__, devPtr, maxCount, value, count, NULL, false);
}

aclError aclrtMemsetAsync(void *devPtr, size_t maxCount, int32_t value, size_t count,
                          aclrtStream stream)
{
    return fill(__func__, devPtr, maxCount, value, count, stream, true);
}
