/* A launch as a list of accesses: one for each tensor in use, and one for the workspace. */
#include "executor/launch_check.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "executor/launch_indices.h"
#include "executor/launch_unwritten.h"

aclnnStatus check_token_workspace(Frame *frame)
{
    const void *workspace = frame->workspace;
    const uint64_t size = frame->workspace_size;
    if (!workspace || size <= TOKEN_WORKSPACE) {
        frame->workspace = NULL;
        frame->workspace_size = 0;
    }
    if (workspace && size >= TOKEN_WORKSPACE) {
        return ACLNN_SUCCESS;
    }
    const Phrase given =
        workspace ? phrase("workspaceSize is %" PRIu64, size) : phrase("workspace is null");
    return checker_report(
        ACLNN_ERR_PARAM_INVALID, frame->executor->op->name, FINDING_MISSING_WORKSPACE,
        phrase("%s, but phase 1 asked for %d bytes", given.text, TOKEN_WORKSPACE));
}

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
    const Region bytes = frame_region(frame, operand);
    return (Access){
        .argument = operand->name,
        .base = frame->bases[operand->index],
        .claimed = region_at((void *)bytes.begin, region_size(bytes)),
        .used = frame_footprint(frame, operand),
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

/* Null if memory runs out. */
static LaunchCheck *list_accesses(const Frame *frame)
{
    const Executor *executor = frame->executor;
    const size_t most = (size_t)executor->operand_count + 1;
    LaunchCheck *check = malloc(sizeof *check + most * (sizeof(Access) + sizeof(CheckedTensor)));
    if (!check) {
        return NULL;
    }
    Access *accesses = (Access *)(check + 1);
    CheckedTensor *tensors = (CheckedTensor *)(accesses + most);
    int count = 0;
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand_is_used(operand)) {
            accesses[count] = operand_access(frame, operand);
            tensors[count] = (CheckedTensor){.operand = operand, .access = &accesses[count]};
            count++;
        }
    }
    accesses[count] = workspace_access(frame);
    *check = (LaunchCheck){.operation = {.function = executor->op->name,
                                         .kind = OPERATION_LAUNCH,
                                         .queue = &frame->queue,
                                         .waits = frame->on_host,
                                         .takes_host_memory = frame->on_host,
                                         .captured_at = frame->captured_at,
                                         .accesses = accesses,
                                         .access_count = count + (frame->workspace_size > 0)},
                           .tensors = tensors,
                           .tensor_count = count};
    return check;
}

static aclnnStatus begin_accesses(Frame *frame)
{
    LaunchCheck *check = list_accesses(frame);
    if (!check) {
        return fail(ACLNN_ERR_RUNTIME_ERROR, frame->executor->op->name, "out of memory");
    }
    const aclnnStatus status = checker_begin(ACLNN_ERR_RUNTIME_ERROR, &check->operation);
    if (status) {
        free(check);
        return status;
    }
    for (int i = 0; i < check->tensor_count; i++) {
        frame->bases[check->tensors[i].operand->index] = check->tensors[i].access->base;
    }
    frame->workspace = check->operation.accesses[check->tensor_count].base;
    frame->check = check;
    return ACLNN_SUCCESS;
}

aclnnStatus launch_check_begin(Frame *frame)
{
    aclnnStatus status = begin_accesses(frame);
    if (!status && frame->under_workspace) {
        status = checker_report(ACLNN_ERR_RUNTIME_ERROR, frame->executor->op->name,
                                FINDING_WORKSPACE_OVERLAP,
                                phrase("workspace overlaps %s", frame->under_workspace->name));
    }
    if (!status) {
        status = check_launch_inputs(frame);
    }
    return status ? status : check_launch_indices(frame);
}

void launch_check_end(Frame *frame, bool has_run)
{
    LaunchCheck *check = frame->check;
    if (!check) {
        return;
    }
    if (has_run) {
        mark_launch_outputs(frame);
    }
    checker_end(&check->operation, has_run);
    for (int i = 0; i < check->tensor_count; i++) {
        free(check->tensors[i].unwritten_after);
    }
    free(check);
    frame->check = NULL;
}
