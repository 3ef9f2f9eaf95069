/* Phase 1 of every operator. */
#include "executor/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "checker/checker.h"
#include "cpu/isa.h"
#include "executor/workspace.h"

void call_set_refusal(Call *call, aclnnStatus status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call->message, sizeof call->message, format, arguments);
    va_end(arguments);
    call->status = status;
}

bool call_refuse_handle(Call *call, const char *argument, HandleKind kind, const void *handle)
{
    if (!handle) {
        return call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR, "%s is null, but is required",
                                argument);
    }
    call->status = handle_fail(ACLNN_ERR_PARAM_INVALID, call->op->name, argument, kind, handle);
    call->reported = true;
    return false;
}

void call_note_array(Call *call, const char *name, HandleKind kind, const void *handle)
{
    Executor *executor = call->executor;
    if (checking() && executor->array_count < MAX_ARRAYS) {
        executor->arrays[executor->array_count++] = (ArrayArgument){name, kind, handle};
    }
}

bool call_schedule(Call *call, Work work, const void *plan, size_t plan_size)
{
    call->executor->work = work;
    memcpy(call->executor->plan, plan, plan_size);
    return true;
}

void operand_ignore(Operand *operand)
{
    object_release(operand->tensor);
    operand->tensor = NULL;
    operand->access = 0;
    operand->count = 0;
    operand->blank = false;
}

aclDataType operator_usual_dtype(const Operator *op, int parameter, aclDataType data, Family family)
{
    unsigned flags = op->parameters[parameter].flags;
    if (flags & LIKE_DATA) {
        return data;
    }
    if (flags & ANY_INDEX) {
        return set_has(op->support[family].index_dtypes, ACL_INT64) ? ACL_INT64 : ACL_INT32;
    }
    return ACL_FLOAT;
}

static void release_operands(void *object)
{
    Executor *executor = object;
    for (int i = 0; i < executor->operand_count; i++) {
        object_release(executor->operands[i].tensor);
    }
    executor->operand_count = 0;
}

static bool add_operand(Call *call, const Parameter *parameter, const aclTensor *handle)
{
    Tensor *tensor = handle ? handle_acquire(HANDLE_TENSOR, handle) : NULL;
    if (!tensor && (handle || !(parameter->flags & OPTIONAL))) {
        return call_refuse_handle(call, parameter->name, HANDLE_TENSOR, handle);
    }
    Operand *operand = &call->operands[call->executor->operand_count++];
    operand->name = parameter->name;
    operand->handle = handle;
    operand->tensor = tensor;
    operand->blank = tensor && tensor->blank;
    operand->access = tensor ? parameter->flags & (READ | WRITTEN) : 0;
    operand->order = (AxisOrder){0};
    operand->kernel_dtype = ACL_DT_UNDEFINED;
    operand->rebound = false;
    operand->view.rank = 0;
    operand->count = 0;
    if (tensor) {
        view_copy(&operand->view, &tensor->view);
        operand->count = view_count(&operand->view);
    }
    return true;
}

/* Leaves the operands in the executor, whatever the outcome. */
static bool try_family(Call *call, Family family, const aclTensor *const *tensors,
                       const void *attributes)
{
    release_operands(call->executor);
    atomic_init(&call->executor->array_count, 0);
    call->executor->work = (Work){0};
    call->family = family;
    call->support = &call->op->support[family];
    call->reported = false;
    for (int i = 0, count = operator_parameter_count(call->op); i < count; i++) {
        if (!add_operand(call, &call->op->parameters[i], tensors[i])) {
            return false;
        }
    }
    return call->op->plan(call, attributes) && workspace_lay_out(call);
}

/* What a refusal under one product adds: who would accept the call. Empty if nobody would. */
static Phrase phrase_alternatives(const Call *refused, const Soc *soc,
                                  const aclTensor *const *tensors, const void *attributes)
{
    Call trial = *refused;
    const char *names[FAMILY_COUNT];
    size_t count = 0;
    for (Family family = FAMILY_950; family < FAMILY_COUNT; family++) {
        if (try_family(&trial, family, tensors, attributes)) {
            names[count++] = family_name(family);
        }
    }
    if (count == 0 && !try_family(&trial, FAMILY_ANY, tensors, attributes)) {
        return phrase("%s", "");
    }
    return phrase(" (%s is selected, of the %s family; %s would accept this call)", soc->name,
                  family_name(soc->family),
                  count ? phrase_list(names, count, "and").text : "no family");
}

static void describe_blank_outputs(Executor *executor)
{
    for (int i = 0; i < executor->operand_count; i++) {
        const Operand *operand = &executor->operands[i];
        if (operand->blank) {
            view_copy(&operand->tensor->view, &operand->view);
            operand->tensor->blank = false;
        }
    }
}

aclnnStatus operator_plan(const Operator *op, const aclTensor *const *tensors,
                          const void *attributes, uint64_t *workspace_size,
                          aclOpExecutor **executor)
{
    if (!workspace_size || !executor) {
        return fail(ACLNN_ERR_PARAM_NULLPTR, op->name, "%s is null, but is required",
                    workspace_size ? "executor" : "workspaceSize");
    }
    const Soc *soc = soc_current();
    if (!soc->known) {
        return soc_fail_unknown(ACLNN_ERR_PARAM_INVALID, op->name, soc->name);
    }
    Executor *planned = malloc(sizeof *planned);
    if (!planned) {
        return fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, op->name, "out of memory");
    }
    planned->op = op;
    planned->isa = isa_current();
    planned->operand_count = 0;
    atomic_init(&planned->repeatable, false);

    Call call; /* not zeroed: the message is most of it */
    call.op = op;
    call.executor = planned;
    call.operands = planned->operands;
    if (!try_family(&call, soc->family, tensors, attributes)) {
        if (!call.reported) {
            fail(call.status, op->name, "%s%s", call.message,
                 soc->family == FAMILY_ANY
                     ? ""
                     : phrase_alternatives(&call, soc, tensors, attributes).text);
        }
        release_operands(planned);
        free(planned);
        return call.status;
    }

    describe_blank_outputs(planned);
    uint64_t size = (uint64_t)planned->workspace_size;
    aclOpExecutor *handle = handle_open(HANDLE_EXECUTOR, &planned->object, release_operands);
    if (!handle) {
        return fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, op->name, "out of memory");
    }
    *workspace_size = size;
    *executor = handle;
    return ACLNN_SUCCESS;
}
