/* The aclGet* functions that read an aclTensor's shape, strides, dtype, format and address. */
#include <stdlib.h>
#include <string.h>

#include "aclnn_lite.h"
#include "base/error.h"
#include "descriptors/tensor.h"

/* Callers free these arrays with delete[], so they must come from the process's own new[]. The
 * references are weak: a process without a C++ runtime has neither, and gets malloc. */
__attribute__((weak, visibility("default"))) void *
cxx_new_array(size_t size, const void *nothrow) __asm__("_ZnamRKSt9nothrow_t");
__attribute__((weak, visibility("default"))) void cxx_delete_array(void *array) __asm__("_ZdaPv");

static bool has_cxx_runtime(void)
{
    return cxx_new_array && cxx_delete_array;
}

static int64_t *new_array(size_t count)
{
    static const char nothrow = 0;
    size_t size = (count ? count : 1) * sizeof(int64_t);
    return has_cxx_runtime() ? cxx_new_array(size, &nothrow) : malloc(size);
}

void aclnnLiteFreeArray(int64_t *array)
{
    if (has_cxx_runtime()) {
        cxx_delete_array(array);
    } else {
        free(array);
    }
}

/* Copies the descriptor. `has_results` says that none of the caller's result pointers is null. */
static aclnnStatus read_tensor(const char *function, const aclTensor *handle, bool has_results,
                               Tensor *copy)
{
    if (!has_results) {
        return fail_null(ACLNN_ERR_PARAM_NULLPTR, function, "a result pointer");
    }
    aclnnStatus status = ACLNN_SUCCESS;
    Tensor *tensor = tensor_acquire(function, handle, &status);
    if (tensor) {
        atomic_init(&copy->data, tensor->data);
        view_copy(&copy->view, &tensor->view);
        copy->storage_rank = tensor->storage_rank;
        memcpy(copy->storage_dims, tensor->storage_dims, sizeof copy->storage_dims);
    }
    object_release(tensor);
    return status;
}

static aclnnStatus hand_out(const char *function, const int64_t *values, int count, int64_t **array,
                            uint64_t *array_count)
{
    int64_t *copy = new_array((size_t)count);
    if (!copy) {
        return fail(ACLNN_ERR_INNER_NULLPTR, function, "out of memory");
    }
    *array = memcpy(copy, values, (size_t)count * sizeof *values);
    *array_count = (uint64_t)count;
    return ACLNN_SUCCESS;
}

aclnnStatus aclGetViewShape(const aclTensor *tensor, int64_t **viewDims, uint64_t *viewDimsNum)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, viewDims && viewDimsNum, &copy);
    if (status) {
        return status;
    }
    return hand_out(__func__, copy.view.dims, copy.view.rank, viewDims, viewDimsNum);
}

aclnnStatus aclGetViewStrides(const aclTensor *tensor, int64_t **stridesValue, uint64_t *stridesNum)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, stridesValue && stridesNum, &copy);
    if (status) {
        return status;
    }
    return hand_out(__func__, copy.view.strides, copy.view.rank, stridesValue, stridesNum);
}

aclnnStatus aclGetStorageShape(const aclTensor *tensor, int64_t **storageDims,
                               uint64_t *storageDimsNum)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, storageDims && storageDimsNum, &copy);
    if (status) {
        return status;
    }
    return hand_out(__func__, copy.storage_dims, copy.storage_rank, storageDims, storageDimsNum);
}

aclnnStatus aclGetViewOffset(const aclTensor *tensor, int64_t *offset)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, offset, &copy);
    if (!status) {
        *offset = copy.view.offset;
    }
    return status;
}

aclnnStatus aclGetFormat(const aclTensor *tensor, aclFormat *format)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, format, &copy);
    if (!status) {
        *format = format_name(copy.view.format) ? copy.view.format : ACL_FORMAT_UNDEFINED;
    }
    return status;
}

aclnnStatus aclGetDataType(const aclTensor *tensor, aclDataType *dataType)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, dataType, &copy);
    if (!status) {
        *dataType = dtype_name(copy.view.dtype) ? copy.view.dtype : ACL_DT_UNDEFINED;
    }
    return status;
}

aclnnStatus aclGetRawTensorAddr(const aclTensor *tensor, void **addr)
{
    Tensor copy = {0};
    aclnnStatus status = read_tensor(__func__, tensor, addr, &copy);
    if (!status) {
        *addr = copy.data;
    }
    return status;
}
