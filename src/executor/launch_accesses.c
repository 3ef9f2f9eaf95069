/* A launch as a list of accesses: one for each tensor in use, and one for the workspace. */
#include "executor/launch_accesses.h"

#include <stdlib.h>

#include "base/error.h"
#include "checker/checker.h"

/* CANN's executors point at the caller's descriptors: at tensors for every launch, and perhaps at
 * scalars and arrays until the first. */
aclnnStatus check_launch_descriptors(const Executor *executor)
{
    const char *function = executor->op->name;
    aclnnStatus status = ACLNN_SUCCESS;
    for (const Operand *operand = executor->operands; operand && !status; operand = operand->next) {
        if (operand->tensor && operand->present && !operand->rebound) {
            status = checker_check_descriptor(ACLNN_ERR_PARAM_INVALID, function, operand->name,
                                              HANDLE_TENSOR, operand->handle);
        }
    }
    const Copied *copied = executor->launched ? NULL : executor->copied;
    for (; copied && !status; copied = copied->next) {
        status = checker_check_descriptor(ACLNN_ERR_PARAM_INVALID, function, copied->name,
                                          copied->kind, copied->handle);
    }
    return status;
}

static Access operand_access(const Frame *frame, const Operand *operand)
{
    const View *view = &operand->view;
    const Region bytes = frame_region(frame, operand);
    const Region span = region_at((void *)bytes.begin, region_size(bytes));
    return (Access){
        .argument = operand->name,
        .base = frame->bases[operand->index],
        .claimed = span,
        .used = footprint_strided(span.begin, dtype_size(view->dtype), view->rank, view->dims,
                                  view->strides),
        .reads = operand->usage.access & READ,
        .writes = operand->usage.access & WRITTEN,
    };
}

/* The caller vouches for all of workspaceSize, but the work only uses what phase 1 asked for. */
static Access workspace_access(const Frame *frame)
{
    const size_t used = frame->under_workspace ? 0 : (size_t)frame->executor->workspace_size;
    return (Access){
        .argument = "workspace",
        .base = frame->workspace,
        .claimed = region_at(frame->workspace, frame->workspace_size),
        .used = footprint_dense(region_at(frame->workspace, used)),
        .writes = true,
    };
}

static aclnnStatus check_accesses(Frame *frame, Access *accesses)
{
    const Executor *executor = frame->executor;
    Operation launch = {.function = executor->op->name,
                        .kind = OPERATION_LAUNCH,
                        .queue = &frame->queue,
                        .captured_at = frame->captured_at,
                        .accesses = accesses};
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand_is_used(operand)) {
            accesses[launch.access_count++] = operand_access(frame, operand);
        }
    }
    if (frame->workspace_size > 0) {
        accesses[launch.access_count++] = workspace_access(frame);
    }
    const aclnnStatus status = checker_check_accesses(ACLNN_ERR_RUNTIME_ERROR, &launch);
    if (status) {
        return status;
    }
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand_is_used(operand)) {
            frame->bases[operand->index] = accesses++->base;
        }
    }
    if (frame->workspace_size > 0) {
        frame->workspace = accesses->base;
    }
    return ACLNN_SUCCESS;
}

aclnnStatus check_launch_accesses(Frame *frame)
{
    const Executor *executor = frame->executor;
    Access *accesses = malloc(((size_t)executor->operand_count + 1) * sizeof *accesses);
    if (!accesses) {
        return fail(ACLNN_ERR_RUNTIME_ERROR, executor->op->name, "out of memory");
    }
    const aclnnStatus status = check_accesses(frame, accesses);
    free(accesses);
    if (status) {
        return status;
    }
    if (frame->under_workspace) {
        checker_warn_of_workspace(executor->op->name, frame->under_workspace->name);
    }
    return ACLNN_SUCCESS;
}
