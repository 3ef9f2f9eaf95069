#include "executor/launch_accesses.h"

#include "base/error.h"
#include "checker/checker.h"

/* CANN's executors point at the caller's descriptors: at tensors for every launch, and perhaps at
 * arrays until the first. */
static aclnnStatus check_descriptors(const Executor *executor)
{
    const char *function = executor->op->name;
    aclnnStatus status = ACLNN_SUCCESS;
    for (int i = 0; i < executor->operand_count && !status; i++) {
        const Operand *operand = &executor->operands[i];
        if (operand->tensor && !operand->rebound) {
            status = checker_check_descriptor(ACLNN_ERR_PARAM_INVALID, function, operand->name,
                                              HANDLE_TENSOR, operand->handle);
        }
    }
    for (int i = 0; i < executor->array_count && !status; i++) {
        const ArrayArgument *array = &executor->arrays[i];
        status = checker_check_descriptor(ACLNN_ERR_PARAM_INVALID, function, array->name,
                                          array->kind, array->handle);
    }
    return status;
}

static Access operand_access(const Operand *operand, void *base)
{
    const View *view = &operand->view;
    Region span = region_at((void *)((uintptr_t)base + (uintptr_t)operand->bytes.begin),
                            (size_t)operand->bytes.end - (size_t)operand->bytes.begin);
    return (Access){
        .argument = operand->name,
        .base = base,
        .claimed = span,
        .used = footprint_strided(span.begin, (int64_t)dtype_size(view->dtype), view->rank,
                                  view->dims, view->strides),
        .reads = operand->access & READ,
        .writes = operand->access & WRITTEN,
    };
}

/* The caller vouches for all of workspaceSize, but the work only uses what phase 1 asked for. */
static Access workspace_access(const Executor *executor, const Bindings *bindings)
{
    return (Access){
        .argument = "workspace",
        .base = bindings->workspace,
        .claimed = region_at(bindings->workspace, bindings->workspace_size),
        .used = footprint_dense(region_at(bindings->workspace, (size_t)executor->workspace_size)),
        .writes = true,
    };
}

aclnnStatus check_launch_accesses(Executor *executor, Bindings *bindings)
{
    Access accesses[MAX_OPERANDS + 1];
    void **addresses[MAX_OPERANDS + 1];
    int count = 0;
    for (int i = 0; i < executor->operand_count; i++) {
        if (operand_is_used(&executor->operands[i])) {
            addresses[count] = &bindings->bases[i];
            accesses[count++] = operand_access(&executor->operands[i], bindings->bases[i]);
        }
    }
    if (bindings->workspace_size > 0) {
        addresses[count] = &bindings->workspace;
        accesses[count++] = workspace_access(executor, bindings);
    }
    Operation launch = {
        executor->op->name, OPERATION_LAUNCH, &bindings->queue, false, accesses, count};
    aclnnStatus status = check_descriptors(executor);
    status = status ? status : checker_check_accesses(ACLNN_ERR_RUNTIME_ERROR, &launch);
    if (status) {
        return status;
    }
    for (int i = 0; i < count; i++) {
        *addresses[i] = accesses[i].base;
    }
    executor->array_count = 0;
    return ACLNN_SUCCESS;
}
