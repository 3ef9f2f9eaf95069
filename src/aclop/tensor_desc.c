/* aclTensorDesc: the dtype, format and shape of a dense tensor, for operators called by name. */
#include "aclop/tensor_desc.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/arith.h"
#include "base/error.h"
#include "base/handle.h"

typedef struct {
    Object object;
    TensorDesc desc;
} Holder;

aclTensorDesc *aclCreateTensorDesc(aclDataType dataType, int numDims, const int64_t *dims,
                                   aclFormat format)
{
    if (numDims < 0 || numDims > MAX_RANK) {
        fail(ACL_ERROR_INVALID_PARAM, __func__, "numDims is %d, but must be from 0 to %d", numDims,
             MAX_RANK);
        return NULL;
    }
    if (!dims && numDims > 0) {
        fail(ACL_ERROR_INVALID_PARAM, __func__, "dims is null, but numDims is %d", numDims);
        return NULL;
    }
    Holder *holder = malloc(sizeof *holder);
    if (holder) {
        holder->desc = (TensorDesc){.view = {.dtype = dataType, .format = format, .rank = numDims}};
        for (int axis = 0; axis < numDims; axis++) {
            holder->desc.view.dims[axis] = dims[axis];
        }
    }
    return handle_open_or_fail(__func__, HANDLE_TENSOR_DESC, holder, NULL);
}

void aclDestroyTensorDesc(const aclTensorDesc *desc)
{
    handle_destroy(ACL_ERROR_INVALID_PARAM, __func__, "desc", HANDLE_TENSOR_DESC, desc);
}

void aclSetTensorDescName(aclTensorDesc *desc, const char *name)
{
    Holder *holder = handle_acquire(HANDLE_TENSOR_DESC, desc);
    if (!holder) {
        handle_fail(ACL_ERROR_INVALID_PARAM, __func__, "desc", HANDLE_TENSOR_DESC, desc);
    } else if (!name) {
        fail_null(ACL_ERROR_INVALID_PARAM, __func__, "name");
    } else {
        snprintf(holder->desc.name, sizeof holder->desc.name, "%s", name);
    }
    object_release(holder);
}

aclError tensor_desc_read(const char *function, const char *argument, const aclTensorDesc *handle,
                          TensorDesc *desc)
{
    Holder *holder = handle_acquire(HANDLE_TENSOR_DESC, handle);
    if (!holder) {
        *desc = (TensorDesc){.view = {.dtype = ACL_DT_UNDEFINED, .format = ACL_FORMAT_UNDEFINED}};
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, argument, HANDLE_TENSOR_DESC, handle);
    }
    *desc = holder->desc;
    object_release(holder);
    return ACL_SUCCESS;
}

size_t tensor_desc_size(const TensorDesc *desc)
{
    int64_t count = max64(view_count(&desc->view), 0);
    /* A quirk of CANN's: of the dtypes under a byte, only INT4 counts as packed here. */
    const aclDataType dtype = desc->view.dtype;
    const int64_t size = dtype == ACL_INT4 ? dtype_bytes(dtype, count)
                                           : saturating_mul(count, (int64_t)aclDataTypeSize(dtype));
    return size < INT64_MAX ? (size_t)size : 0;
}

static TensorDesc read_or_undefined(const char *function, const aclTensorDesc *handle)
{
    TensorDesc desc;
    tensor_desc_read(function, "desc", handle, &desc);
    return desc;
}

aclDataType aclGetTensorDescType(const aclTensorDesc *desc)
{
    return read_or_undefined(__func__, desc).view.dtype;
}

aclFormat aclGetTensorDescFormat(const aclTensorDesc *desc)
{
    return read_or_undefined(__func__, desc).view.format;
}

size_t aclGetTensorDescNumDims(const aclTensorDesc *desc)
{
    return (size_t)read_or_undefined(__func__, desc).view.rank;
}

size_t aclGetTensorDescSize(const aclTensorDesc *desc)
{
    TensorDesc copy = read_or_undefined(__func__, desc);
    return tensor_desc_size(&copy);
}

size_t aclGetTensorDescElementCount(const aclTensorDesc *desc)
{
    TensorDesc copy;
    return tensor_desc_read(__func__, "desc", desc, &copy)
               ? 0
               : (size_t)max64(view_count(&copy.view), 0);
}

aclError aclGetTensorDescDimV2(const aclTensorDesc *desc, size_t index, int64_t *dimSize)
{
    if (!dimSize) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "dimSize");
    }
    TensorDesc copy;
    aclError status = tensor_desc_read(__func__, "desc", desc, &copy);
    if (status) {
        return status;
    }
    if (index >= (size_t)copy.view.rank) {
        return fail(ACL_ERROR_INVALID_PARAM, __func__, "index is %zu, but the rank is %d", index,
                    copy.view.rank);
    }
    *dimSize = copy.view.dims[index];
    return ACL_SUCCESS;
}
