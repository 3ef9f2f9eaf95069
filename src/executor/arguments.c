/* Resolves a call's handles. Descriptors are copied into the executor, so they may be destroyed
 * between the phases. */
#include "executor/arguments.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "checker/checker.h"
#include "descriptors/array.h"
#include "descriptors/list.h"
#include "executor/launch_nan.h"

/* CANN may read a scalar or an array again in phase 2, so checking mode wants it to stay open. */
static bool note_copied(Call *call, const char *name, HandleKind kind, const void *handle)
{
    if (!checking()) {
        return true;
    }
    Copied *copied = call_allocate(call, sizeof *copied);
    REQUIRE(copied);
    *copied = (Copied){.name = name, .kind = kind, .handle = handle};
    *call->copied_end = copied;
    call->copied_end = &copied->next;
    return true;
}

static bool resolve_tensor(Call *call, const Parameter *parameter, const char *name,
                           const aclTensor *handle, Operand *operand)
{
    call_add_operand(call, operand, name);
    operand->parameter = parameter;
    if (parameter_is_output(parameter)) {
        operand->inferred = call_allocate(call, sizeof *operand->inferred);
        REQUIRE(operand->inferred);
        view_init(operand->inferred, ACL_DT_UNDEFINED, 0, NULL);
    }
    if (!handle && ((parameter->flags & OPTIONAL) || (call->infers_only && operand->inferred))) {
        return true;
    }
    operand->tensor = handle_acquire(HANDLE_TENSOR, handle);
    if (!operand->tensor) {
        return call_refuse_handle(call, name, HANDLE_TENSOR, handle);
    }
    operand->handle = handle;
    operand->present = true;
    view_copy(&operand->view, &operand->tensor->view);
    operand->count = operand->tensor->count;
    operand->row_major = operand->tensor->row_major;
    return true;
}

static bool resolve_members(Call *call, const Parameter *parameter, const Array *handles,
                            Value *value)
{
    OperandList *list = call_allocate(call, sizeof *list);
    REQUIRE(list);
    Operand *members = call_allocate(call, handles->size * sizeof *members);
    REQUIRE(members);
    *list = (OperandList){parameter->name, members, (int64_t)handles->size};
    value->list = list;

    const size_t name_size = strlen(parameter->name) + sizeof "[18446744073709551615]";
    for (uint64_t i = 0; i < handles->size; i++) {
        char *name = call_allocate(call, name_size);
        REQUIRE(name);
        snprintf(name, name_size, "%s[%" PRIu64 "]", parameter->name, i);
        REQUIRE(resolve_tensor(call, parameter, name, list_member(handles, i), &members[i]));
    }
    return true;
}

static bool resolve_list(Call *call, const Parameter *parameter, const void *handle, Value *value)
{
    Array *handles = handle_acquire(HANDLE_TENSOR_LIST, handle);
    if (!handles) {
        return call_refuse_handle(call, parameter->name, HANDLE_TENSOR_LIST, handle);
    }
    const bool resolved = resolve_members(call, parameter, handles, value);
    object_release(handles);
    return resolved;
}

static bool resolve_scalar(Call *call, const Parameter *parameter, const void *handle, Value *value)
{
    ScalarArgument *scalar = call_allocate(call, sizeof *scalar);
    REQUIRE(scalar);
    scalar->name = parameter->name;
    scalar->present = handle != NULL;
    value->scalar = scalar;
    if (!handle && (parameter->flags & OPTIONAL)) {
        return true;
    }
    if (!scalar_read(handle, &scalar->number)) {
        return call_refuse_handle(call, parameter->name, HANDLE_SCALAR, handle);
    }
    if (checking() && set_has(FLOAT_DTYPES, scalar->number.dtype)) {
        call->executor->non_finite |= non_finite_class(number_as_double(scalar->number));
    }
    return note_copied(call, parameter->name, HANDLE_SCALAR, handle);
}

static bool copy_entries(Call *call, const Array *array, Ints *ints)
{
    int64_t *values = call_allocate(call, array->size * sizeof *values);
    REQUIRE(values);
    for (size_t i = 0; i < array->size; i++) {
        if (ints->kind == HANDLE_INT_ARRAY) {
            memcpy(&values[i], array->values + i * sizeof *values, sizeof *values);
        } else {
            values[i] = array->values[i] != 0;
        }
    }
    ints->values = values;
    ints->size = array->size;
    return true;
}

bool check_array_given(Call *call, const Ints *ints)
{
    if (!ints->values) {
        return call_refuse_handle(call, ints->name, ints->kind, ints->handle);
    }
    return note_copied(call, ints->name, ints->kind, ints->handle);
}

static bool resolve_array(Call *call, const Parameter *parameter, const void *handle, Value *value)
{
    Ints *ints = call_allocate(call, sizeof *ints);
    REQUIRE(ints);
    const HandleKind kind = parameter->kind == KIND_INTS ? HANDLE_INT_ARRAY : HANDLE_BOOL_ARRAY;
    *ints = (Ints){.name = parameter->name, .kind = kind, .handle = handle};
    value->ints = ints;

    Array *array = handle_acquire(kind, handle);
    const bool copied = !array || copy_entries(call, array, ints);
    object_release(array);
    REQUIRE(copied);
    return (parameter->flags & OPTIONAL) || check_array_given(call, ints);
}

static bool resolve(Call *call, const Parameter *parameter, Argument argument, Value *value)
{
    switch (parameter->kind) {
    case KIND_TENSOR:
        value->operand = call_allocate(call, sizeof *value->operand);
        REQUIRE(value->operand);
        return resolve_tensor(call, parameter, parameter->name, argument.handle, value->operand);
    case KIND_TENSOR_LIST:
        return resolve_list(call, parameter, argument.handle, value);
    case KIND_SCALAR:
        return resolve_scalar(call, parameter, argument.handle, value);
    case KIND_INTS:
    case KIND_BOOLS:
        return resolve_array(call, parameter, argument.handle, value);
    case KIND_STRING:
        value->string = argument.string;
        return argument.string || call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                                                   "%s is null, but is required", parameter->name);
    case KIND_DOUBLE:
        value->real = argument.real;
        call->executor->non_finite |= non_finite_class(argument.real);
        return true;
    default:
        value->integer = argument.integer;
        return true;
    }
}

bool resolve_arguments(Call *call, const Argument *arguments)
{
    const Operator *op = call->op;
    call->values = call_allocate(call, (size_t)op->parameter_count * sizeof *call->values);
    REQUIRE(call->values);
    for (int i = 0; i < op->parameter_count; i++) {
        if (!resolve(call, &op->parameters[i], arguments[i], &call->values[i])) {
            const bool late = op->reports_null_late && call->status == ACLNN_ERR_PARAM_NULLPTR &&
                              !arguments[i].handle;
            return late && call_restate(call, ACLNN_ERR_INNER_NULLPTR);
        }
    }
    return true;
}
