/* Refusals, and the memory and operands of a call. */
#include "executor/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *parameter_name(const Call *call, const char *member)
{
    for (int i = 0; i < call->op->parameter_count; i++) {
        if (strcmp(call->op->parameters[i].member, member) == 0) {
            return call->op->parameters[i].name;
        }
    }
    return member;
}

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

void call_set_out_of_memory(Call *call)
{
    call->status = fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, call->op->name, "out of memory");
    call->reported = true;
}

bool call_keep(Call *call, const void *value, size_t size)
{
    void *copy = call_allocate(call, size);
    REQUIRE(copy);
    call->kept = memcpy(copy, value, size);
    return true;
}

void call_add_operand(Call *call, Operand *operand, const char *name)
{
    /* Field by field: clearing the whole struct would be a large part of a small call. */
    operand->next = operand->stands_for = NULL;
    operand->name = name;
    operand->present = operand->row_major = operand->staged = operand->rebound = false;
    operand->count = 0;
    operand->inferred = NULL;
    operand->parameter = NULL;
    operand->tensor = NULL;
    operand->constant = NULL;
    operand->owner = operand;
    operand->index = call->executor->operand_count++;
    operand->usage = (Usage){.elementwise_step = -1};
    operand->bytes = (ByteRange){0, 0};
    view_init(&operand->view, ACL_DT_UNDEFINED, 0, NULL);
    *call->operand_end = operand;
    call->operand_end = &operand->next;
}

void operand_ignore(Operand *operand)
{
    operand->present = false;
    operand->count = 0;
}
