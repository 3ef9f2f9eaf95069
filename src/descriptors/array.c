/* aclIntArray, aclFloatArray and aclBoolArray, each of which holds a copy of the caller's
 * values. */
#include "descriptors/array.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

void *array_create(const char *function, HandleKind kind, const void *values, uint64_t size,
                   size_t value_size)
{
    size = values ? size : 0;
    Array *array = size < (PTRDIFF_MAX - sizeof *array) / value_size
                       ? malloc(sizeof *array + size * value_size)
                       : NULL;
    if (array) {
        array->size = size;
        if (size > 0) {
            memcpy(array->values, values, size * value_size);
        }
    }
    return handle_open_or_fail(function, kind, array, NULL);
}

aclnnStatus array_get_size(const char *function, HandleKind kind, const void *handle,
                           uint64_t *size)
{
    if (!handle || !size) {
        return fail_null(ACLNN_ERR_PARAM_NULLPTR, function, handle ? "size" : "array");
    }
    Array *array = handle_acquire(kind, handle);
    if (!array) {
        return handle_fail(ACLNN_ERR_PARAM_INVALID, function, "array", kind, handle);
    }
    *size = array->size;
    object_release(array);
    return ACLNN_SUCCESS;
}

aclIntArray *aclCreateIntArray(const int64_t *value, uint64_t size)
{
    return array_create(__func__, HANDLE_INT_ARRAY, value, size, sizeof *value);
}

aclnnStatus aclGetIntArraySize(const aclIntArray *array, uint64_t *size)
{
    return array_get_size(__func__, HANDLE_INT_ARRAY, array, size);
}

aclnnStatus aclDestroyIntArray(const aclIntArray *array)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "array", HANDLE_INT_ARRAY, array);
}

aclFloatArray *aclCreateFloatArray(const float *value, uint64_t size)
{
    return array_create(__func__, HANDLE_FLOAT_ARRAY, value, size, sizeof *value);
}

aclnnStatus aclGetFloatArraySize(const aclFloatArray *array, uint64_t *size)
{
    return array_get_size(__func__, HANDLE_FLOAT_ARRAY, array, size);
}

aclnnStatus aclDestroyFloatArray(const aclFloatArray *array)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "array", HANDLE_FLOAT_ARRAY, array);
}

aclBoolArray *aclCreateBoolArray(const bool *value, uint64_t size)
{
    return array_create(__func__, HANDLE_BOOL_ARRAY, value, size, sizeof *value);
}

aclnnStatus aclGetBoolArraySize(const aclBoolArray *array, uint64_t *size)
{
    return array_get_size(__func__, HANDLE_BOOL_ARRAY, array, size);
}

aclnnStatus aclDestroyBoolArray(const aclBoolArray *array)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "array", HANDLE_BOOL_ARRAY, array);
}
