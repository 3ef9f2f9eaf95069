/* Phase 2 of every operator: it is checked, and then run or captured for replay. */
#include <inttypes.h>

#include "base/error.h"
#include "base/sanitizer.h"
#include "executor/execute.h"
#include "executor/launch_check.h"
#include "executor/launch_indices.h"
#include "executor/launch_nan.h"
#include "runtime/capture.h"
#include "runtime/context.h"
#include "runtime/stream.h"

static aclnnStatus check_arguments(const Operator *op, Frame *frame)
{
    const Executor *executor = frame->executor;
    if (executor->op != op) {
        return fail(ACLNN_ERR_PARAM_INVALID, op->name,
                    "executor comes from %sGetWorkspaceSize, so it must be launched with %s",
                    executor->op->name, executor->op->name);
    }
    if (asks_for_token_workspace(executor)) {
        return check_token_workspace(frame);
    }
    if (!frame->workspace && frame->workspace_size > 0) {
        return fail(ACLNN_ERR_PARAM_NULLPTR, op->name,
                    "workspace is null, but workspaceSize is %" PRIu64, frame->workspace_size);
    }
    if (frame->workspace_size < (uint64_t)executor->workspace_size) {
        return fail(ACLNN_ERR_PARAM_INVALID, op->name,
                    "workspaceSize is %" PRIu64 ", but phase 1 asked for %" PRId64 " bytes",
                    frame->workspace_size, executor->workspace_size);
    }
    return ACLNN_SUCCESS;
}

/* The kernels are not instrumented, so AddressSanitizer would see nothing of them. */
static void show_to_sanitizer(const Frame *frame)
{
    const Executor *executor = frame->executor;
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand_is_used(operand)) {
            sanitizer_access(frame_region(frame, operand), operand->usage.access & WRITTEN);
        }
    }
    if (frame->workspace && !frame->under_workspace) {
        sanitizer_access(region_at(frame->workspace, (size_t)executor->workspace_size), true);
    }
}

/* The rest of what can fail once the addresses are known, before anything is written. */
static aclnnStatus prepare(Frame *frame)
{
    if (checking()) {
        const aclnnStatus status = launch_check_begin(frame);
        if (status) {
            return status;
        }
        nan_check_begin(frame);
    } else if (sanitizer_wants_accesses()) {
        show_to_sanitizer(frame);
    }
    return frame_place(frame);
}

/* Runs a frame, unless preparing it has given a `status`. Returns that. */
static aclnnStatus complete(Frame *frame, aclnnStatus status)
{
    if (!status) {
        frame_execute(frame);
    }
    if (checking()) {
        if (!status) {
            nan_check_end(frame);
        }
        launch_check_end(frame, !status);
    }
    return status;
}

/* A launch on a stream that is being captured. It keeps the executor alive, but has addresses of
 * its own, since a repeatable executor may be given others. */
typedef struct {
    Captured captured;
    Executor *executor;
    char *workspace;
    uint64_t workspace_size;
    const Operand *under_workspace;
    char *bases[];
} CapturedLaunch;

static aclError replay(const Captured *captured, Queue queue)
{
    const CapturedLaunch *launch = (const CapturedLaunch *)captured;
    Frame frame;
    frame_init(&frame, launch->executor, launch->workspace, launch->workspace_size);
    frame.queue = queue;
    frame.under_workspace = launch->under_workspace;
    frame.captured_at = &captured->trace;
    aclnnStatus status = frame_set_operands(&frame, launch->bases);
    if (!status) {
        status = complete(&frame, prepare(&frame));
    }
    frame_release(&frame);
    return status ? ACL_ERROR_RT_FAILURE : ACL_SUCCESS;
}

/* Null if memory runs out. */
static Captured *record(const Frame *frame)
{
    Executor *executor = frame->executor;
    const size_t bases_size = (size_t)executor->operand_count * sizeof *frame->bases;
    CapturedLaunch *launch =
        captured_create(sizeof *launch + bases_size, 2 + executor->operand_count);
    if (!launch) {
        return NULL;
    }
    launch->executor = executor;
    launch->workspace = frame->workspace;
    launch->workspace_size = frame->workspace_size;
    launch->under_workspace = frame->under_workspace;

    Captured *work = &launch->captured;
    work->replay = replay;
    captured_hold(work, object_retain(executor));
    captured_hold_memory(work, frame->workspace);
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand_is_used(operand)) {
            launch->bases[operand->index] = frame->bases[operand->index];
            captured_hold_memory(work, (void *)frame_region(frame, operand).begin);
        }
    }
    return work;
}

static aclnnStatus capture(const Frame *frame)
{
    const aclError status =
        capture_append(frame->executor->op->name, frame->queue.stream, record(frame));
    return status ? ACLNN_ERR_RUNTIME_ERROR : ACLNN_SUCCESS;
}

/* Closing fails only if another thread got there first. */
static aclnnStatus consume(Executor *executor, aclOpExecutor *handle)
{
    const char *function = executor->op->name;
    if (!executor->repeatable && !handle_close(function, HANDLE_EXECUTOR, handle)) {
        return handle_fail(ACLNN_ERR_INNER, function, "executor", HANDLE_EXECUTOR, handle);
    }
    atomic_store_explicit(&executor->launched, true, memory_order_relaxed);
    return ACLNN_SUCCESS;
}

static aclnnStatus find_queue(Frame *frame, aclrtStream stream)
{
    if (checking() && frame->on_host && !stream && !context_current()) {
        frame->queue = (Queue){0};
        return ACLNN_SUCCESS;
    }
    return stream_for_launch(ACLNN_ERR_RUNTIME_ERROR, frame->executor->op->name, stream,
                             &frame->queue);
}

/* Runs the launch or captures it. If it is refused, it keeps its executor. */
static aclnnStatus submit(Frame *frame, aclOpExecutor *handle, aclrtStream stream)
{
    aclnnStatus status = find_queue(frame, stream);
    if (!status) {
        status = frame_find_operands(frame);
    }
    if (!status && checking()) {
        status = check_launch_descriptors(frame->executor);
    }
    const bool captured = capturing(stream);
    if (!status) {
        status = captured ? capture(frame) : prepare(frame);
    }
    if (!status) {
        status = consume(frame->executor, handle);
    }
    return captured ? status : complete(frame, status);
}

static aclnnStatus launch(const Operator *op, void *workspace, uint64_t workspace_size,
                          aclOpExecutor *executor, aclrtStream stream, bool on_host)
{
    Executor *planned = handle_acquire(HANDLE_EXECUTOR, executor);
    if (!planned) {
        return handle_fail(executor ? ACLNN_ERR_INNER : ACLNN_ERR_PARAM_NULLPTR, op->name,
                           "executor", HANDLE_EXECUTOR, executor);
    }
    Frame frame;
    frame_init(&frame, planned, workspace, workspace_size);
    frame.on_host = on_host;
    aclnnStatus status = check_arguments(op, &frame);
    if (!status) {
        status = submit(&frame, executor, stream);
    }
    frame_release(&frame);
    object_release(planned);
    return status;
}

aclnnStatus operator_launch(const Operator *op, void *workspace, uint64_t workspace_size,
                            aclOpExecutor *executor, aclrtStream stream)
{
    return launch(op, workspace, workspace_size, executor, stream, false);
}

aclnnStatus operator_launch_on_host(const Operator *op, void *workspace, uint64_t workspace_size,
                                    aclOpExecutor *executor, aclrtStream stream)
{
    return launch(op, workspace, workspace_size, executor, stream, true);
}

aclnnStatus operator_submit(const Operator *op, const Argument *arguments, aclrtStream stream)
{
    aclOpExecutor *executor = NULL;
    aclnnStatus status = operator_plan(op, arguments, &(uint64_t){0}, &executor);
    if (status) {
        return status;
    }
    Frame frame;
    frame_init(&frame, handle_acquire(HANDLE_EXECUTOR, executor), NULL, 0);
    status = submit(&frame, executor, stream);
    if (status) {
        aclDestroyAclOpExecutor(executor);
    }
    frame_release(&frame);
    object_release(frame.executor);
    return status;
}

aclnnStatus operator_run(const Operator *op, const Argument *arguments)
{
    aclOpExecutor *executor = NULL;
    aclnnStatus status = operator_plan(op, arguments, &(uint64_t){0}, &executor);
    if (status) {
        return status;
    }
    Frame frame;
    frame_init(&frame, handle_acquire(HANDLE_EXECUTOR, executor), NULL, 0);
    status = frame_find_operands(&frame);
    if (!status && checking()) {
        status = check_launch_indices(&frame);
    }
    if (!status) {
        nan_check_begin(&frame);
        status = complete(&frame, frame_place(&frame));
    }
    frame_release(&frame);
    object_release(frame.executor);
    aclDestroyAclOpExecutor(executor);
    return status;
}
