/* Phase 2 of every operator. */
#include "executor/launch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/arith.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/region.h"
#include "checker/checker.h"
#include "cpu/float_mode.h"
#include "cpu/thread_pool.h"
#include "executor/copy.h"
#include "executor/executor.h"
#include "executor/launch_accesses.h"
#include "executor/launch_log.h"
#include "runtime/stream.h"

/* Below this cost, the work ends before a sleeping worker could join it. */
enum { BRIEF_COST = 1024 * 1024 };

typedef struct {
    const Launch *launch;
    ItemFunction *run;
    const void *context;
} Loop;

static void run_item(const void *context, int64_t item, int task)
{
    const Loop *loop = context;
    const Launch *launch = loop->launch;
    loop->run(loop->context, item,
              launch->task_bytes ? launch->task_scratch + task * launch->task_bytes : NULL);
}

void launch_for(const Launch *launch, int64_t items, ItemFunction *run, const void *context)
{
    Loop loop = {launch, run, context};
    thread_pool_run(&(ThreadJob){run_item, &loop, items, launch->tasks, launch->brief});
}

/* Where everything is during one launch. */
typedef struct {
    const Executor *executor;
    Bindings bound;
    /* Whether kernels work on a copy: in the workspace, or in `detours` for an overlapping output.
     */
    bool copied[MAX_OPERANDS];
    void *detours[MAX_OPERANDS];
    Launch launch;
} Frame;

static Region region_of(const Frame *frame, int index)
{
    ByteRange bytes = frame->executor->operands[index].bytes;
    uintptr_t base = (uintptr_t)frame->bound.bases[index];
    return (Region){base + (uintptr_t)bytes.begin, base + (uintptr_t)bytes.end};
}

/* Staged inputs are read before the kernels start and staged outputs written after they end, so
 * only operands that kernels use directly can be in each other's way. */
static bool needs_detour(const Frame *frame, int output)
{
    const Executor *executor = frame->executor;
    Region written = region_of(frame, output);
    for (int i = 0; i < executor->operand_count; i++) {
        const Operand *input = &executor->operands[i];
        if (i == output || !operand_is_used(input) || !(input->access & READ) ||
            input->staging_offset >= 0) {
            continue;
        }
        Region read = region_of(frame, i);
        bool in_place = i == 0 && executor->work.in_place == &executor->operands[output] &&
                        read.begin == written.begin && read.end == written.end;
        if (regions_overlap(read, written) && !in_place) {
            return true;
        }
    }
    return regions_overlap(region_at(frame->bound.workspace, (size_t)executor->workspace_size),
                           written);
}

static aclnnStatus find_operands(Frame *frame)
{
    const Executor *executor = frame->executor;
    for (int i = 0; i < executor->operand_count; i++) {
        const Operand *operand = &executor->operands[i];
        if (operand_is_used(operand)) {
            frame->bound.bases[i] = operand_data(operand);
            if (!frame->bound.bases[i]) {
                return fail(ACLNN_ERR_PARAM_NULLPTR, executor->op->name,
                            "the data of %s is null; give its address to aclCreateTensor or "
                            "aclSetRawTensorAddr before the launch",
                            operand->name);
            }
        }
    }
    return ACLNN_SUCCESS;
}

static aclnnStatus place_operands(Frame *frame)
{
    const Executor *executor = frame->executor;
    uintptr_t aligned =
        ((uintptr_t)frame->bound.workspace + CACHE_LINE - 1) & -(uintptr_t)CACHE_LINE;
    Launch *launch = &frame->launch;
    launch->shared = (void *)(aligned + (uintptr_t)executor->shared_offset);
    launch->task_scratch = (char *)(aligned + (uintptr_t)executor->task_offset);
    launch->task_bytes = executor->work.task_bytes;
    launch->tasks = executor->tasks;
    launch->brief = executor->work.cost < BRIEF_COST;

    for (int i = 0; i < executor->operand_count; i++) {
        const Operand *operand = &executor->operands[i];
        if (!operand_is_used(operand)) {
            continue;
        }
        if (operand->staging_offset >= 0) {
            launch->data[i] = (void *)(aligned + (uintptr_t)operand->staging_offset);
            frame->copied[i] = true;
        } else if ((operand->access & WRITTEN) && needs_detour(frame, i)) {
            launch->data[i] = frame->detours[i] = malloc((size_t)operand_dense_bytes(operand));
            frame->copied[i] = true;
            if (!launch->data[i]) {
                return fail(ACLNN_ERR_RUNTIME_ERROR, executor->op->name,
                            "%s overlaps an input or the workspace, and there is no memory for a "
                            "copy of its %" PRId64 " bytes",
                            operand->name, operand_dense_bytes(operand));
            }
        } else {
            launch->data[i] = (void *)region_of(frame, i).begin;
        }
    }
    return ACLNN_SUCCESS;
}

static void copy_operands(const Frame *frame, unsigned access)
{
    for (int i = 0; i < frame->executor->operand_count; i++) {
        const Operand *operand = &frame->executor->operands[i];
        if (!frame->copied[i] || !(operand->access & access)) {
            continue;
        }
        View dense;
        operand_dense_view(operand, &dense);
        if (access == READ) {
            copy_view(&dense, frame->launch.data[i], &operand->view, frame->bound.bases[i]);
        } else {
            copy_view(&operand->view, frame->bound.bases[i], &dense, frame->launch.data[i]);
        }
    }
}

static void execute(const Frame *frame)
{
    const Executor *executor = frame->executor;
    if (executor->work.run) {
        FloatMode callers_mode = float_mode_exchange(FLOAT_MODE_DEFAULT);
        copy_operands(frame, READ);
        executor->work.run(executor->plan, &frame->launch);
        copy_operands(frame, WRITTEN);
        float_mode_exchange(callers_mode);
    }
}

static void execute_and_log(const Frame *frame)
{
    bool logged = settings()->log >= LOG_LEVEL_TRACE;
    int64_t start = logged ? clock_nanoseconds() : 0;
    execute(frame);
    if (logged) {
        launch_log(frame->executor, clock_nanoseconds() - start);
    }
}

static aclnnStatus check_launch(const Operator *op, const Executor *executor, const void *workspace,
                                uint64_t workspace_size)
{
    if (executor->op != op) {
        return fail(ACLNN_ERR_PARAM_INVALID, op->name,
                    "executor comes from %sGetWorkspaceSize, so it must be launched with %s",
                    executor->op->name, executor->op->name);
    }
    if (!workspace && workspace_size > 0) {
        return fail(ACLNN_ERR_PARAM_NULLPTR, op->name,
                    "workspace is null, but workspaceSize is %" PRIu64, workspace_size);
    }
    if (workspace_size < (uint64_t)executor->workspace_size) {
        return fail(ACLNN_ERR_PARAM_INVALID, op->name,
                    "workspaceSize is %" PRIu64 ", but phase 1 asked for %" PRId64 " bytes",
                    workspace_size, executor->workspace_size);
    }
    return ACLNN_SUCCESS;
}

aclnnStatus operator_launch(const Operator *op, void *workspace, uint64_t workspace_size,
                            aclOpExecutor *executor, aclrtStream stream)
{
    Executor *planned = handle_acquire(HANDLE_EXECUTOR, executor);
    if (!planned) {
        return handle_fail(executor ? ACLNN_ERR_INNER : ACLNN_ERR_PARAM_NULLPTR, op->name,
                           "executor", HANDLE_EXECUTOR, executor);
    }
    Frame frame = {.executor = planned,
                   .bound = {.workspace = workspace, .workspace_size = workspace_size}};
    aclnnStatus status = check_launch(op, planned, workspace, workspace_size);
    status = status
                 ? status
                 : stream_for_launch(ACLNN_ERR_RUNTIME_ERROR, op->name, stream, &frame.bound.queue);
    status = status ? status : find_operands(&frame);
    if (!status && checking()) {
        status = check_launch_accesses(planned, &frame.bound);
    }
    status = status ? status : place_operands(&frame);
    /* Closing comes last, as a refused launch keeps its executor. Only a racing call makes it fail.
     */
    if (!status && !planned->repeatable && !handle_close(op->name, HANDLE_EXECUTOR, executor)) {
        status = handle_fail(ACLNN_ERR_INNER, op->name, "executor", HANDLE_EXECUTOR, executor);
    }
    if (!status) {
        execute_and_log(&frame);
    }
    for (int i = 0; i < MAX_OPERANDS; i++) {
        if (frame.detours[i]) { /* rare, and the calls would add up in a tiny launch */
            free(frame.detours[i]);
        }
    }
    object_release(planned);
    return status;
}
