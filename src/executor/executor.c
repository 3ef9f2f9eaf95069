/* What callers can do with an executor between the phases. */
#include "executor/executor.h"

#include "base/error.h"
#include "checker/checker.h"
#include "descriptors/list.h"

typedef enum { AMONG_INPUTS, AMONG_OUTPUTS, AMONG_ALL } Among;

/* Which tensor an address setter means. Without `by_parameter`, `index` counts tensors, and so each
 * member of a list. With it, a list counts once, and `member` is the position in it. */
typedef struct {
    Among among;
    size_t index;
    bool by_parameter;
    size_t member;
} Slot;

static const char *const nouns[] = {"input", "output", "input and output"};

void *operand_data(const Operand *operand)
{
    if (operand->rebound && operand->rebound_version == operand->tensor->data_version) {
        return operand->rebound_data;
    }
    return operand->tensor->data;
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
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand->tensor == tensor) {
            return true;
        }
    }
    return false;
}

/* Null if there is none, and `*count` is then the number of indices. */
static Operand *find_operand(const Executor *executor, Slot slot, size_t *count)
{
    const Parameter *previous = NULL;
    size_t index = 0;
    size_t member = 0;
    *count = 0;
    for (Operand *operand = executor->operands; operand && operand->parameter;
         operand = operand->next) {
        const Parameter *parameter = operand->parameter;
        const Among role = parameter_is_output(parameter) ? AMONG_OUTPUTS : AMONG_INPUTS;
        if (slot.among != AMONG_ALL && slot.among != role) {
            continue;
        }
        if (slot.by_parameter && parameter == previous) {
            member++;
        } else {
            index = (*count)++;
            member = 0;
        }
        previous = parameter;
        if (index == slot.index && (member == slot.member || parameter->kind != KIND_TENSOR_LIST)) {
            return operand;
        }
    }
    return NULL;
}

static aclnnStatus rebind(const char *function, Executor *executor, Slot slot, void *data)
{
    size_t count = 0;
    Operand *operand = find_operand(executor, slot, &count);
    if (!operand && slot.index < count) {
        return fail(ACLNN_ERR_PARAM_INVALID, function,
                    "relativeIndex is %zu, but list %zu of %s was shorter in phase 1", slot.member,
                    slot.index, executor->op->name);
    }
    if (!operand) {
        return fail(ACLNN_ERR_PARAM_INVALID, function, "index is %zu, but %s has %zu %s tensors",
                    slot.index, executor->op->name, count, nouns[slot.among]);
    }
    if (!operand->tensor) {
        return fail(ACLNN_ERR_PARAM_INVALID, function,
                    "index %zu is %s of %s, which was null in phase 1", slot.index, operand->name,
                    executor->op->name);
    }
    operand->rebound = true;
    operand->rebound_data = data;
    operand->rebound_version = operand->tensor->data_version;
    return ACLNN_SUCCESS;
}

/* Here the descriptor decides, but some of CANN's operators go by the index. Whether null tensors
 * count there, and how those that are updated in place do, is not confirmed. */
static aclnnStatus check_index(const char *function, const Executor *executor, Slot slot,
                               const Tensor *descriptor)
{
    size_t in_place = 0;
    bool has_null = false;
    for (const Operand *operand = executor->operands; operand && operand->parameter;
         operand = operand->next) {
        in_place += (operand->parameter->flags & (READ | WRITTEN)) == (READ | WRITTEN);
        has_null |= !operand->tensor;
    }
    size_t count = 0;
    const Operand *named = find_operand(executor, slot, &count);
    const char *op = executor->op->name;
    Phrase reason = {""};
    if (!named && slot.index >= count + (slot.among == AMONG_INPUTS ? 0 : in_place)) {
        reason = phrase("index is %zu, but %s has %zu %s tensor%s", slot.index, op, count,
                        nouns[slot.among], count == 1 ? "" : "s");
    } else if (named && named->tensor != descriptor && !has_null && in_place == 0) {
        reason = phrase("index %zu is %s of %s, but tensor is another of its arguments", slot.index,
                        named->name, op);
    }
    return *reason.text
               ? checker_report(ACLNN_ERR_PARAM_INVALID, function, FINDING_TENSOR_INDEX, reason)
               : ACLNN_SUCCESS;
}

static aclnnStatus set_address(const char *function, aclOpExecutor *executor, Slot slot,
                               const aclTensor *tensor, void *data)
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
        status = rebind(function, target, slot, data);
    } else if (checking()) {
        status = check_index(function, target, slot, descriptor);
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
    return set_address(__func__, executor, (Slot){.among = AMONG_INPUTS, .index = index}, tensor,
                       addr);
}

aclnnStatus aclSetOutputTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor,
                                   void *addr)
{
    return set_address(__func__, executor, (Slot){.among = AMONG_OUTPUTS, .index = index}, tensor,
                       addr);
}

aclnnStatus aclSetTensorAddr(aclOpExecutor *executor, size_t index, aclTensor *tensor, void *addr)
{
    return set_address(__func__, executor, (Slot){.among = AMONG_ALL, .index = index}, tensor,
                       addr);
}

static aclnnStatus set_member_address(const char *function, aclOpExecutor *executor, Among among,
                                      size_t ir_index, size_t relative_index,
                                      const aclTensorList *list, void *data)
{
    const aclTensor *member = NULL;
    aclnnStatus status = tensor_list_member(function, list, relative_index, &member);
    if (status) {
        return status;
    }
    const Slot slot = {
        .among = among, .index = ir_index, .by_parameter = true, .member = relative_index};
    return set_address(function, executor, slot, member, data);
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
