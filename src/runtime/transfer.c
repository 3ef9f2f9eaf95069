/* Copying and filling memory, from the host or on a stream. */
#include <string.h>

#include "acl/acl_rt.h"
#include "base/error.h"
#include "base/soc.h"
#include "checker/checker.h"
#include "runtime/capture.h"
#include "runtime/context.h"
#include "runtime/device.h"
#include "runtime/direction.h"
#include "runtime/memory.h"
#include "runtime/stream.h"

enum { MAX_QUEUED_WIDTH = 5000000, MAX_QUEUED_HEIGHT = 5242880 };

/* Where the rows of a transfer lie. */
typedef struct {
    const void *address;
    size_t pitch;
} Rows;

/* A copy of rows of bytes, or without `src` a fill. One dimension is one row. */
typedef struct {
    const char *function;
    Rows dst;
    Rows src;
    size_t width;
    size_t height;
    aclrtMemcpyKind kind; /* of a copy */
    int32_t value;        /* of a fill */
    bool waits;           /* for its stream */
} Transfer;

typedef struct {
    Captured captured;
    Transfer transfer;
} CapturedTransfer;

static Access access_of(const Transfer *transfer, const char *argument, Rows rows, bool writes)
{
    const Region span =
        region_at(rows.address, (transfer->height - 1) * rows.pitch + transfer->width);
    Access access = {
        .argument = argument,
        .base = (void *)rows.address,
        .claimed = span,
        .used = footprint_dense(span),
        .reads = !writes,
        .writes = writes,
    };
    if (transfer->height > 1) {
        access.used = footprint_strided(
            span.begin, 1, 2, (int64_t[]){(int64_t)transfer->height, (int64_t)transfer->width},
            (int64_t[]){(int64_t)rows.pitch, 1});
    }
    return access;
}

/* CANN leaves this to the driver. Here an overrun would corrupt the heap. */
static aclError check_within_block(const char *function, const Access *access)
{
    const Region wanted = access->claimed;
    const uintptr_t end = memory_find(wanted).end;
    if (end < wanted.end) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "%s spans %zu bytes, but the memory that is allocated or mapped there ends "
                    "after %zu, padding included",
                    access->argument, region_size(wanted), (size_t)(end - wanted.begin));
    }
    return ACL_SUCCESS;
}

static aclError accept_operation(Operation *operation)
{
    if (checking()) {
        return checker_begin(ACL_ERROR_RT_PARAM_INVALID, operation);
    }
    aclError status = ACL_SUCCESS;
    for (int i = 0; i < operation->access_count && !status; i++) {
        status = check_within_block(operation->function, &operation->accesses[i]);
    }
    return status;
}

static aclError run(const Transfer *transfer, const Queue *queue, const Trace *captured_at)
{
    const bool copies = transfer->src.address != NULL;
    Access ends[] = {access_of(transfer, copies ? "dst" : "devPtr", transfer->dst, true),
                     access_of(transfer, "src", transfer->src, false)};
    Operation operation = {
        .function = transfer->function,
        .kind = copies ? OPERATION_COPY : OPERATION_FILL,
        .queue = queue,
        .waits = transfer->waits,
        .takes_host_memory = copies,
        .captured_at = captured_at,
        .accesses = ends,
        .access_count = copies ? 2 : 1,
    };
    const aclError status = accept_operation(&operation);
    if (status) {
        return status;
    }
    for (size_t row = 0; row < transfer->height; row++) {
        char *to = (char *)ends[0].base + row * transfer->dst.pitch;
        if (copies) {
            memmove(to, (char *)ends[1].base + row * transfer->src.pitch, transfer->width);
        } else {
            memset(to, transfer->value, transfer->width);
        }
    }
    if (checking()) {
        checker_end(&operation, true);
    }
    return ACL_SUCCESS;
}

static aclError replay(const Captured *captured, Queue queue)
{
    return run(&((const CapturedTransfer *)captured)->transfer, &queue, &captured->trace);
}

static aclError check_direction(const Transfer *copy, bool queued)
{
    return direction_check(copy->function, copy->dst.address, copy->src.address, copy->kind,
                           queued);
}

static aclError run_on_host(const Transfer *transfer)
{
    aclError status = context_require(transfer->function, NULL);
    if (!status) {
        status = capture_check_blocking(transfer->function, false);
    }
    if (!status && transfer->src.address && checking()) {
        status = check_direction(transfer, false);
    }
    return status ? status : run(transfer, NULL, NULL);
}

static aclError submit(const Transfer *transfer, Queue queue)
{
    if (!capturing(queue.stream)) {
        return run(transfer, &queue, NULL);
    }
    CapturedTransfer *work = captured_create(sizeof *work, 2);
    if (work) {
        work->captured.replay = replay;
        captured_hold_memory(&work->captured, transfer->dst.address);
        captured_hold_memory(&work->captured, transfer->src.address);
        work->transfer = *transfer;
        work->transfer.waits = false; /* a replay is only queued */
    }
    return capture_append(transfer->function, queue.stream, (Captured *)work);
}

static aclError resolve(const char *function, aclrtStream stream, Queue *queue)
{
    return device_is_strict() ? stream_resolve_own(function, stream, queue)
                              : stream_resolve(function, stream, queue);
}

static Extent extent_at(const void *address)
{
    return memory_find(region_at(address, 1));
}

/* The checker knows of more device addresses than are in use, and reports those. */
static bool reaches_device(const void *address, Extent memory)
{
    return memory.kind == MEMORY_DEVICE || memory.mapped ||
           (checking() && checker_is_device_address(address));
}

static aclError submit_copy(Transfer *copy, aclrtStream stream)
{
    Queue queue;
    aclError status = resolve(copy->function, stream, &queue);
    if (status) {
        return status;
    }
    const Extent dst = extent_at(copy->dst.address);
    const Extent src = extent_at(copy->src.address);
    if (!reaches_device(copy->dst.address, dst) && !reaches_device(copy->src.address, src)) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, copy->function,
                    "dst and src are both host memory, which only aclrtMemcpy copies");
    }
    status = device_is_strict() ? check_direction(copy, true) : ACL_SUCCESS;
    if (status) {
        return status;
    }
    /* As in CANN, a copy to or from ordinary host memory is finished when the call returns. */
    copy->waits = dst.kind == MEMORY_ORDINARY || src.kind == MEMORY_ORDINARY;
    if (copy->waits) {
        status = capture_check_blocking(copy->function, true);
    }
    return status ? status : submit(copy, queue);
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

static Transfer row_copy(const char *function, void *dst, const void *src, size_t count,
                         aclrtMemcpyKind kind)
{
    return (Transfer){.function = function,
                      .dst.address = dst,
                      .src.address = src,
                      .width = count,
                      .height = 1,
                      .kind = kind};
}

aclError aclrtMemcpy(void *dst, size_t destMax, const void *src, size_t count, aclrtMemcpyKind kind)
{
    if (count == 0) {
        return ACL_SUCCESS;
    }
    const aclError status = check_copy(__func__, dst, destMax, src, count, kind);
    if (status || dst == src) {
        return status;
    }
    const Transfer copy = row_copy(__func__, dst, src, count, kind);
    return run_on_host(&copy);
}

aclError aclrtMemcpyAsync(void *dst, size_t destMax, const void *src, size_t count,
                          aclrtMemcpyKind kind, aclrtStream stream)
{
    if (count == 0) {
        return ACL_SUCCESS;
    }
    const aclError status = check_copy(__func__, dst, destMax, src, count, kind);
    if (status) {
        return status;
    }
    /* A quirk of CANN's: page-locked memory onto itself is refused as a copy within the host. */
    if (dst == src && !(device_is_strict() && extent_at(dst).kind == MEMORY_PAGE_LOCKED)) {
        return ACL_SUCCESS;
    }
    Transfer copy = row_copy(__func__, dst, src, count, kind);
    return submit_copy(&copy, stream);
}

static aclError check_rows(const Transfer *copy, Rows rows, const char *argument,
                           const char *pitch_name)
{
    if (!rows.address) {
        return fail_null(ACL_ERROR_INVALID_PARAM, copy->function, argument);
    }
    if (copy->width > rows.pitch) {
        return fail(ACL_ERROR_INVALID_PARAM, copy->function, "width is %zu, but %s is only %zu",
                    copy->width, pitch_name, rows.pitch);
    }
    if (copy->height > 1 && rows.pitch > INT64_MAX / copy->height) {
        return fail(ACL_ERROR_INVALID_PARAM, copy->function,
                    "height is %zu and %s is %zu, whose product overflows", copy->height,
                    pitch_name, rows.pitch);
    }
    return ACL_SUCCESS;
}

static aclError check_2d(const Transfer *copy, bool within_device)
{
    const int kind = copy->kind;
    aclError status = check_rows(copy, copy->dst, "dst", "dpitch");
    if (!status) {
        status = check_rows(copy, copy->src, "src", "spitch");
    }
    const int last = within_device ? ACL_MEMCPY_DEVICE_TO_DEVICE : ACL_MEMCPY_DEVICE_TO_HOST;
    if (!status && (kind < ACL_MEMCPY_HOST_TO_DEVICE || kind > last)) {
        return fail(
            ACL_ERROR_INVALID_PARAM, copy->function,
            "kind is %d, but must be ACL_MEMCPY_HOST_TO_DEVICE or ACL_MEMCPY_DEVICE_TO_HOST; "
            "aclrtMemcpy2dAsync also takes ACL_MEMCPY_DEVICE_TO_DEVICE, from Atlas A2 on",
            kind);
    }
    return status;
}

aclError aclrtMemcpy2d(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
                       size_t height, aclrtMemcpyKind kind)
{
    if (width == 0 || height == 0) {
        return ACL_SUCCESS;
    }
    const Transfer copy = {.function = __func__,
                           .dst = {dst, dpitch},
                           .src = {src, spitch},
                           .width = width,
                           .height = height,
                           .kind = kind};
    const aclError status = check_2d(&copy, false);
    return status ? status : run_on_host(&copy);
}

aclError aclrtMemcpy2dAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
                            size_t height, aclrtMemcpyKind kind, aclrtStream stream)
{
    if (width == 0 || height == 0) {
        return ACL_SUCCESS;
    }
    Transfer copy = {.function = __func__,
                     .dst = {dst, dpitch},
                     .src = {src, spitch},
                     .width = width,
                     .height = height,
                     .kind = kind};
    const Family family = soc_current()->family;
    const aclError status = check_2d(&copy, family_like_950(family) || family_is_a2_or_a3(family));
    if (status) {
        return status;
    }
    if (width > MAX_QUEUED_WIDTH || height > MAX_QUEUED_HEIGHT) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__,
                    "width is %zu and height is %zu, but their limits are %d and %d", width, height,
                    MAX_QUEUED_WIDTH, MAX_QUEUED_HEIGHT);
    }
    return submit_copy(&copy, stream);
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
    aclError status = resolve(function, stream, &queue);
    if (!status) {
        status = check_count(function, count, "maxCount", max_count);
    }
    if (status) {
        return status;
    }
    const Transfer transfer = {
        .function = function, .dst.address = address, .width = count, .height = 1, .value = value};
    return queued ? submit(&transfer, queue) : run_on_host(&transfer);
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
