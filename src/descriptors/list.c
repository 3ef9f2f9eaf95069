/* Lists of tensors and of scalars. A list is an array of handles that it destroys with itself. */
#include "descriptors/list.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"

const void *list_member(const Array *list, size_t index)
{
    const void *member = NULL;
    memcpy(&member, list->values + index * sizeof member, sizeof member);
    return member;
}

static aclnnStatus check_members(const char *function, const Array *list, HandleKind kind)
{
    for (size_t i = 0; i < list->size; i++) {
        const void *member = list_member(list, i);
        if (member && !handle_is_open(kind, member)) {
            return handle_fail(ACLNN_ERR_PARAM_INVALID, function, phrase("member %zu", i).text,
                               kind, member);
        }
        for (size_t earlier = 0; member && earlier < i; earlier++) {
            if (list_member(list, earlier) == member) {
                return handle_fail_stale(
                    ACLNN_ERR_PARAM_INVALID, function,
                    phrase("members %zu and %zu are one %s, which would be destroyed twice",
                           earlier, i, handle_kind_name(kind)));
            }
        }
    }
    return ACLNN_SUCCESS;
}

/* Destroys everything or nothing. */
static aclnnStatus destroy(const char *function, HandleKind kind, const void *handle,
                           HandleKind member_kind)
{
    Array *list = handle_acquire(kind, handle);
    aclnnStatus status = list ? check_members(function, list, member_kind) : ACLNN_SUCCESS;
    if (!status) {
        status = handle_destroy(ACLNN_ERR_PARAM_INVALID, function, "array", kind, handle);
    }
    for (size_t i = 0; list && !status && i < list->size; i++) {
        handle_close(function, member_kind, list_member(list, i));
    }
    object_release(list);
    return status;
}

aclnnStatus tensor_list_member(const char *function, const aclTensorList *list, size_t index,
                               const aclTensor **member)
{
    Array *array = handle_acquire(HANDLE_TENSOR_LIST, list);
    if (!array) {
        return handle_fail(list ? ACLNN_ERR_PARAM_INVALID : ACLNN_ERR_INNER_NULLPTR, function,
                           "tensors", HANDLE_TENSOR_LIST, list);
    }
    aclnnStatus status = ACLNN_SUCCESS;
    if (index < array->size) {
        *member = list_member(array, index);
    } else {
        status =
            fail(ACLNN_ERR_PARAM_INVALID, function,
                 "relativeIndex is %zu, but the list has %" PRIu64 " tensors", index, array->size);
    }
    object_release(array);
    return status;
}

aclTensorList *aclCreateTensorList(const aclTensor *const *value, uint64_t size)
{
    return array_create(__func__, HANDLE_TENSOR_LIST, value, size, sizeof(void *));
}

aclnnStatus aclGetTensorListSize(const aclTensorList *array, uint64_t *size)
{
    return array_get_size(__func__, HANDLE_TENSOR_LIST, array, size);
}

aclnnStatus aclDestroyTensorList(const aclTensorList *array)
{
    return destroy(__func__, HANDLE_TENSOR_LIST, array, HANDLE_TENSOR);
}

aclScalarList *aclCreateScalarList(const aclScalar *const *value, uint64_t size)
{
    return array_create(__func__, HANDLE_SCALAR_LIST, value, size, sizeof(void *));
}

aclnnStatus aclGetScalarListSize(const aclScalarList *array, uint64_t *size)
{
    return array_get_size(__func__, HANDLE_SCALAR_LIST, array, size);
}

aclnnStatus aclDestroyScalarList(const aclScalarList *array)
{
    return destroy(__func__, HANDLE_SCALAR_LIST, array, HANDLE_SCALAR);
}
