/* What callers can do with an executor between the phases. */
#include "executor/executor.h"

#include "base/arith.h"
#include "base/error.h"
#include "descriptors/list.h"

typedef enum { AMONG_INPUTS, AMONG_OUTPUTS, AMONG_ALL } Among;

void *operand_data(const Operand *operand)
{
    if (operand->rebound && operand->rebound_version == operand->tensor->data_version) {
        return operand->rebound_data;
    }
    return operand->tensor->data;
}

aclDataType operand_dense_dtype(const Operand *operand)
{
    return operand->kernel_dtype == ACL_DT_UNDEFINED ? operand->view.dtype : operand->kernel_dtype;
}

void operand_dense_view(const Operand *operand, View *dense)
{
    view_copy(dense, &operand->view);
    dense->dtype = operand_dense_dtype(operand);
    dense->offset = 0;
    view_make_dense(dense, operand->order);
}

int64_t operand_dense_bytes(const Operand *operand)
{
    return saturating_mul(operand->count, (int64_t)dtype_size(operand_dense_dtype(operand)));
}

static aclnnStatus fail_executor(const char *function, const aclOpExecutor *executor)
{
    return handle_fail(executor ? ACLNN_ERR_INNER : ACLNN_ERR_INNER_NULLPTR, function, "executor",
                       HANDLE_EXECUTOR, executor);
}

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor *executor)
{
    Executor *target = handle_acquire(HANDLE_EXECUTOR, executor);
    if (!target) {
        return fail_executor(__func__, executor);
    }
    target->repeatable = true;
    object_release(target);
    return ACLNN_SUCCESS;
}

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor *executor)
{
    return handle_close(__func__, HANDLE_EXECUTOR, executor) ? ACLNN_SUCCESS
                                                             : fail_executor(__func__, executor);
}

static bool has_operand(const Executor *executor, const Tensor *tensor)
{
    for (int i = 0; i < executor->operand_count; i++) {
        if (executor->operands[i].tensor == tensor) {
            return true;
        }
    }
    return false;
}

static aclnnStatus rebind(const char *function, Executor *executor, Among among, size_t index,
                          void *data)
{
    static const char *const nouns[] = {"input", "output", "input and output"};
    size_t inputs = 0;
    while (inputs < (size_t)executor->operand_count &&
           !parameter_is_output(&executor->op->parameters[inputs])) {
        inputs++;
    }
    size_t first = among == AMONG_OUTPUTS ? inputs : 0;
    size_t count = (among == AMONG_INPUTS ? inputs : (size_t)executor->operand_count) - first;
    if (index >= count) {
        return fail(ACLNN_ERR_PARAM_INVALID, function, "index is %zu, but %s has %zu %s tensors",
                    index, executor->op->name, count, nouns[among]);
    }
    Operand *operand = &executor->operands[first + index];
    if (!operand->tensor) {
        return fail(ACLNN_ERR_PARAM_INVALID, function,
                    "index %zu is %s of %s, which was null in phase 1", index, operand->name,
                    executor->op->name);
    }
    operand->rebound = true;
    operand->rebound_data = data;
    operand->rebound_version = operand->tensor->data_version;
    return ACLNN_SUCCESS;
}

static aclnnStatus set_address(const char *function, aclOpExecutor *executor, Among among,
                               size_t index, const aclTensor *tensor, void *data)
{
    Tensor *descriptor = handle_acquire(HANDLE_TENSOR, tensor);
    if (!descriptor) {
        return handle_fail(tensor ? ACLNN_ERR_PARAM_INVALID : ACLNN_ERR_INNER_NULLPTR, function,
                           "tensor", HANDLE_TENSOR, tensor);
    }
    Executor *target = handle_acquire(HANDLE_EXECUTOR, executor);
    aclnnStatus status = ACLNN_SUCCESS;
    if (!target) {
        status = fail_executor(function, executor);
    } else if (!has_operand(target, descriptor)) {
        status = rebind(function, target, among, index, data);
    }
    /* CANN changes the descriptor before it notices a null executor. */
    if (status == ACLNN_SUCCESS || !executor) {
        tensor_set_data(descriptor, data);
    }
    object_release(target);
    object_release(descriptor);
    return status;
}

aclnnStatus aclSetInputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor,
                                  void *addr)
{
    return set_address(__func__, executor, AMONG_INPUTS, index, tensor, addr);
}

aclnnStatus aclSetOutputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor,
                                   void *addr)
{
    return set_address(__func__, executor, AMONG_OUTPUTS, index, tensor, addr);
}

aclnnStatus aclSetTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *addr)
{
    return set_address(__func__, executor, AMONG_ALL, index, tensor, addr);
}

/* No operator takes a list yet, so `ir_index` is already an index among tensors. */
static aclnnStatus set_member_address(const char *function, aclOpExecutor *executor, Among among,
                                      size_t ir_index, size_t relative_index,
                                      const aclTensorList *list, void *data)
{
    const aclTensor *member = NULL;
    aclnnStatus status = tensor_list_member(function, list, relative_index, &member);
    return status ? status : set_address(function, executor, among, ir_index, member, data);
}

aclnnStatus aclSetDynamicInputTensorAddr(aclOpExecutor *executor, size_t irIndex,
                                         size_t relativeIndex, aclTensorList *tensors, void *addr)
{
    return set_member_address(__func__, executor, AMONG_INPUTS, irIndex, relativeIndex, tensors,
                              addr);
}

aclnnStatus aclSetDynamicOutputTensorAddr(aclOpExecutor *executor, size_t irIndex,
                                          size_t relativeIndex, aclTensorList *tensors, void *addr)
{
    return set_member_address(__func__, executor, AMONG_OUTPUTS, irIndex, relativeIndex, tensors,
                              addr);
}

aclnnStatus aclSetDynamicTensorAddr(aclOpExecutor *executor, size_t irIndex, size_t relativeIndex,
                                    aclTensorList *tensors, void *addr)
{
    return set_member_address(__func__, executor, AMONG_ALL, irIndex, relativeIndex, tensors, addr);
}

#define CAPITAL_ALIAS(name) __typeof__(acl##name) Acl##name __attribute__((alias("acl" #name)))
CAPITAL_ALIAS(SetInputTensorAddr);
CAPITAL_ALIAS(SetOutputTensorAddr);
CAPITAL_ALIAS(SetTensorAddr);
CAPITAL_ALIAS(SetDynamicInputTensorAddr);
CAPITAL_ALIAS(SetDynamicOutputTensorAddr);
CAPITAL_ALIAS(SetDynamicTensorAddr);
