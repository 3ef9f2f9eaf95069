/* Makes a descriptor for each tensor, list and scalar, and checks the kinds of attributes. */
#include "graph/binding.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "descriptors/list.h"
#include "executor/validate.h"

#define fail_invalid(binding, ...) fail(ACL_ERROR_INVALID_PARAM, (binding)->label.text, __VA_ARGS__)

static aclError fail_memory(const Binding *binding)
{
    return fail(ACL_ERROR_BAD_ALLOC, binding->label.text, "out of memory");
}

static aclError keep(Argument *argument, const void *handle)
{
    argument->handle = handle;
    return handle ? ACL_SUCCESS : ACL_ERROR_BAD_ALLOC;
}

static aclError set_default(ParameterKind kind, const Origin *origin, Argument *argument)
{
    *argument = origin->value;
    if (kind == KIND_INTS) {
        return keep(argument, aclCreateIntArray(origin->entries, origin->entry_count));
    }
    return kind == KIND_SCALAR ? keep(argument, aclCreateScalar(&argument->integer, ACL_INT64))
                               : ACL_SUCCESS;
}

static int attr_kind_for(ParameterKind kind)
{
    switch (kind) {
    case KIND_INTS:
        return ATTR_LIST + ATTR_INT;
    case KIND_STRING:
        return ATTR_STRING;
    case KIND_BOOL:
        return ATTR_BOOL;
    case KIND_DOUBLE:
        return ATTR_FLOAT;
    default:
        return ATTR_INT;
    }
}

static aclError set_value(ParameterKind kind, const Attr *attr, Argument *argument)
{
    const void *bytes = attr->value;
    switch (attr->kind) {
    case ATTR_LIST + ATTR_INT:
        return keep(argument, aclCreateIntArray(bytes, attr->size / sizeof(int64_t)));
    case ATTR_STRING:
        argument->string = bytes;
        break;
    case ATTR_FLOAT:
        argument->real = *(const float *)bytes;
        break;
    case ATTR_BOOL:
        argument->integer = attr->value[0] != 0;
        break;
    case ATTR_TYPE:
        argument->integer = *(const int32_t *)bytes;
        break;
    default:
        argument->integer = *(const int64_t *)bytes;
    }
    if (kind == KIND_DTYPE) {
        argument->integer = clamp64(argument->integer, INT32_MIN, INT32_MAX);
    }
    return ACL_SUCCESS;
}

static aclError set_attribute(Binding *binding, int index, const Attr *list,
                              const char *kind_prefix)
{
    const Parameter *parameter = &binding->type->op->parameters[index];
    const Origin *origin = &binding->type->origins[index];
    const Attr *attr = origin->role == ROLE_ATTRIBUTE ? attr_find(list, parameter->name) : NULL;
    if (!attr) {
        return origin->has_default
                   ? set_default(parameter->kind, origin, &binding->arguments[index])
                   : fail_invalid(binding, "attribute %s is required", parameter->name);
    }
    const int kind = attr_kind_for(parameter->kind);
    if (attr->kind != kind && !(attr->kind == ATTR_TYPE && parameter->kind == KIND_DTYPE)) {
        return fail_invalid(binding, "attribute %s was set with %s%s, but needs %s%s", attr->name,
                            kind_prefix, phrase_attr_kind(attr->kind).text, kind_prefix,
                            phrase_attr_kind(kind).text);
    }
    return set_value(parameter->kind, attr, &binding->arguments[index]);
}

aclError binding_set_attributes(Binding *binding, const Attr *list, const char *kind_prefix)
{
    aclError status = ACL_SUCCESS;
    for (int i = 0; i < binding->type->op->parameter_count && !status; i++) {
        const Role role = binding->type->origins[i].role;
        if (role == ROLE_ATTRIBUTE || role == ROLE_FIXED) {
            status = set_attribute(binding, i, list, kind_prefix);
        }
    }
    return status;
}

static aclFormat tag_for(const Binding *binding, const View *view)
{
    if (binding->type->tags != TAGS_BY_RANK) {
        return view->format;
    }
    const EnumSet kept = CHANNELS_LAST_FORMATS & binding->type->op->support[FAMILY_ANY].formats;
    const bool like_data = view->rank == binding->data_rank && set_has(kept, binding->data_format);
    return like_data ? binding->data_format : format_for_rank(view->rank);
}

static aclTensor *describe(Binding *binding, const DenseTensor *tensor)
{
    const View *view = &tensor->view;
    if (!binding->has_data) {
        binding->has_data = true;
        binding->data_rank = view->rank;
        binding->data_format = view->format;
    }
    const uint64_t rank = (uint64_t)view->rank;
    return aclCreateTensor(view->dims, rank, view->dtype, NULL, 0, tag_for(binding, view),
                           view->dims, rank, tensor->data);
}

static aclError set_list(Binding *binding, Argument *argument, const DenseTensor *tensors,
                         size_t count)
{
    const aclTensor **members = calloc(count, sizeof(aclTensor *));
    if (!members) {
        return fail_memory(binding);
    }
    bool made = true;
    for (size_t i = 0; i < count && made; i++) {
        members[i] = describe(binding, &tensors[i]);
        made = members[i] != NULL;
    }
    const aclError status = keep(argument, made ? aclCreateTensorList(members, count) : NULL);
    for (size_t i = 0; i < count && status; i++) {
        aclDestroyTensor(members[i]);
    }
    free(members);
    return status;
}

static aclError set_integers(const Binding *binding, const Parameter *parameter, Argument *argument,
                             const DenseTensor *tensor)
{
    const View *view = &tensor->view;
    const int64_t count = view_count(view);
    const bool is_list = parameter->kind == KIND_INTS;
    if (is_list && count == 0) {
        return keep(argument, aclCreateIntArray(NULL, 0)); /* samples give it any dtype */
    }
    if (!set_has(INDEX_DTYPES, view->dtype) || (is_list ? count < 0 : count != 1)) {
        return fail_invalid(binding, "%s is %s%s, but must be %s INT32 or INT64", parameter->name,
                            phrase_dtype(view->dtype).text, phrase_shape(view).text,
                            is_list ? "a list of" : "a single");
    }
    if (!tensor->data) {
        return fail_invalid(binding, "the data of %s is null", parameter->name);
    }
    int64_t *values = calloc((size_t)count, sizeof *values);
    if (!values) {
        return fail_memory(binding);
    }
    dtype_convert(values, ACL_INT64, tensor->data, view->dtype, count, values);
    argument->integer = values[0];
    const aclError status =
        is_list ? keep(argument, aclCreateIntArray(values, (uint64_t)count)) : ACL_SUCCESS;
    free(values);
    return status;
}

aclError binding_set_port(Binding *binding, int parameter, const DenseTensor *tensors, size_t count)
{
    const Parameter *port = &binding->type->op->parameters[parameter];
    Argument *argument = &binding->arguments[parameter];
    switch (port->kind) {
    case KIND_TENSOR:
        return keep(argument, describe(binding, tensors));
    case KIND_TENSOR_LIST:
        return set_list(binding, argument, tensors, count);
    default:
        return set_integers(binding, port, argument, tensors);
    }
}

/* aclDestroyTensorList would first compare every member with every other. */
static void destroy_list(const void *handle)
{
    Array *list = handle_acquire(HANDLE_TENSOR_LIST, handle);
    for (size_t i = 0; list && i < list->size; i++) {
        aclDestroyTensor(list_member(list, i));
    }
    handle_close(__func__, HANDLE_TENSOR_LIST, handle);
    object_release(list);
}

void binding_release(const Binding *binding)
{
    for (int i = 0; i < binding->type->op->parameter_count; i++) {
        const void *handle = binding->arguments[i].handle;
        switch (binding->type->op->parameters[i].kind) {
        case KIND_TENSOR:
            aclDestroyTensor(handle);
            break;
        case KIND_TENSOR_LIST:
            destroy_list(handle);
            break;
        case KIND_SCALAR:
            aclDestroyScalar(handle);
            break;
        case KIND_INTS:
            aclDestroyIntArray(handle);
            break;
        default:
            break;
        }
    }
}
