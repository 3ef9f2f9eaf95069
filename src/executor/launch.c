/* Phase 2 of every operator. */
#include "executor/launch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/error.h"
#include "checker/checker.h"
#include "cpu/float_mode.h"
#include "cpu/thread_pool.h"
#include "executor/launch_accesses.h"
#include "executor/launch_indices.h"
#include "executor/launch_log.h"
#include "iterator/copy.h"
#include "runtime/stream.h"

/* Below this cost, the work ends before a sleeping worker could join it. */
enum { BRIEF_COST = 1024 * 1024 };

enum { PAGE_BYTES = 4096, MOST_BUFFER_BYTES = 512 * 1024 };

typedef struct {
    const Launch *launch;
    ItemFunction *run;
    const void *context;
} Loop;

static void run_item(const void *context, int64_t item, int task)
{
    const Loop *loop = context;
    const Launch *launch = loop->launch;
    char *scratch = launch->task_bytes ? launch->task_scratch + task * launch->task_bytes : NULL;
    /* Kernels prefetch past the ends of buffers, which is slow on a page that was never touched. */
    for (int64_t at = 0; scratch && at < launch->buffer_bytes; at += PAGE_BYTES) {
        scratch[at] = 0;
    }
    loop->run(loop->context, item, scratch);
}

void launch_for(const Launch *launch, int64_t items, ItemFunction *run, const void *context)
{
    const Loop loop = {launch, run, context};
    thread_pool_run(&(ThreadJob){.run = run_item,
                                 .context = &loop,
                                 .items = items,
                                 .max_tasks = launch->tasks,
                                 .brief = launch->brief});
}

static void run_step(const Frame *frame, const Step *step)
{
    const Work *work = &step->work;
    char *scratch = work->streams ? frame->streaming_scratch : frame->scratch;
    const Launch launch = {
        .bases = frame->bases,
        .shared = scratch,
        .task_scratch = work->task_bytes ? scratch + work->shared_bytes : NULL,
        .task_bytes = work->task_bytes,
        .buffer_bytes =
            work->streams && work->task_bytes <= MOST_BUFFER_BYTES ? work->task_bytes : 0,
        .tasks = step->tasks,
        .brief = work->cost < BRIEF_COST,
    };
    work->run(step->plan, &launch);
}

/* Copies the elements to the stand-in if `inward`, and else from it. */
static void copy_detour(const Frame *frame, const Detour *detour, bool inward)
{
    const Operand *operand = detour->operand;
    const Launch launch = {.bases = frame->bases, .tasks = frame->executor->tasks, .brief = true};
    char *stand_in = launch_data(&launch, operand);
    char *callers = (char *)((uintptr_t)stand_in - (uintptr_t)frame->bases[operand->index] +
                             (uintptr_t)detour->callers_base);
    Copy copy;
    copy_init(&copy, &operand->view, &operand->view, frame->executor->isa);
    const CopyJob job = {&copy, inward ? stand_in : callers, inward ? callers : stand_in};
    launch_for(&launch, copy.iterator.items, copy_item, &job);
}

static void execute(const Frame *frame)
{
    const FloatMode callers_mode = float_mode_exchange(FLOAT_MODE_DEFAULT);
    for (const Detour *detour = frame->detours; detour; detour = detour->next) {
        if (detour->operand->usage.access & READ) {
            copy_detour(frame, detour, true);
        }
    }
    for (const Step *step = frame->executor->steps; step; step = step->next) {
        run_step(frame, step);
    }
    for (const Detour *detour = frame->detours; detour; detour = detour->next) {
        copy_detour(frame, detour, false);
    }
    float_mode_exchange(callers_mode);
}

static void execute_and_log(const Frame *frame)
{
    const bool logged = settings()->log >= LOG_LEVEL_TRACE;
    const int64_t start = logged ? clock_nanoseconds() : 0;
    execute(frame);
    if (logged) {
        launch_log(frame->executor, clock_nanoseconds() - start);
    }
}

static aclnnStatus check_arguments(const Operator *op, const Frame *frame)
{
    const Executor *executor = frame->executor;
    if (executor->op != op) {
        return fail(ACLNN_ERR_PARAM_INVALID, op->name,
                    "executor comes from %sGetWorkspaceSize, so it must be launched with %s",
                    executor->op->name, executor->op->name);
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

/* Everything that can fail, before anything is written. */
static aclnnStatus prepare(const Operator *op, Frame *frame, aclrtStream stream)
{
    aclnnStatus status = check_arguments(op, frame);
    if (!status) {
        status = stream_for_launch(ACLNN_ERR_RUNTIME_ERROR, op->name, stream, &frame->queue);
    }
    if (!status) {
        status = frame_find_operands(frame);
    }
    if (!status && checking()) {
        status = check_launch_accesses(frame);
    }
    if (!status && checking()) {
        status = check_launch_indices(frame);
        if (status) {
            /* Its accesses are on record, but must not count as work that is still queued. */
            checker_finish_queue(frame->queue);
        }
    }
    return status ? status : frame_place(frame);
}

aclnnStatus operator_launch(const Operator *op, void *workspace, uint64_t workspace_size,
                            aclOpExecutor *executor, aclrtStream stream)
{
    Executor *planned = handle_acquire(HANDLE_EXECUTOR, executor);
    if (!planned) {
        return handle_fail(executor ? ACLNN_ERR_INNER : ACLNN_ERR_PARAM_NULLPTR, op->name,
                           "executor", HANDLE_EXECUTOR, executor);
    }
    Frame frame;
    frame_init(&frame, planned, workspace, workspace_size);
    aclnnStatus status = prepare(op, &frame, stream);
    /* A refused launch keeps its executor. Closing fails only if another thread got there first. */
    if (!status && !planned->repeatable && !handle_close(op->name, HANDLE_EXECUTOR, executor)) {
        status = handle_fail(ACLNN_ERR_INNER, op->name, "executor", HANDLE_EXECUTOR, executor);
    }
    if (!status) {
        execute_and_log(&frame);
    }
    frame_release(&frame);
    object_release(planned);
    return status;
}

static aclnnStatus run_in_workspace(Executor *executor, void *workspace)
{
    Frame frame;
    frame_init(&frame, executor, workspace, (uint64_t)executor->workspace_size);
    aclnnStatus status = frame_find_operands(&frame);
    if (!status && checking()) {
        status = check_launch_indices(&frame);
    }
    if (!status) {
        status = frame_place(&frame);
    }
    if (!status) {
        execute_and_log(&frame);
    }
    frame_release(&frame);
    return status;
}

aclnnStatus operator_run(const Operator *op, const Argument *arguments)
{
    uint64_t size = 0;
    aclOpExecutor *executor = NULL;
    aclnnStatus status = operator_plan(op, arguments, &size, &executor);
    if (status) {
        return status;
    }
    Executor *planned = handle_acquire(HANDLE_EXECUTOR, executor);
    void *workspace = malloc(size + 1);
    status = workspace ? run_in_workspace(planned, workspace)
                       : fail(ACLNN_ERR_RUNTIME_ERROR, op->name,
                              "out of memory for a workspace of %" PRIu64 " bytes", size);
    free(workspace);
    object_release(planned);
    aclDestroyAclOpExecutor(executor);
    return status;
}
