/* Creating, changing and destroying tensor descriptors. */
#include "descriptors/tensor.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/arith.h"
#include "base/error.h"

static bool check_rank(const char *function, const char *argument, uint64_t rank)
{
    if (rank > MAX_RANK) {
        fail(ACLNN_ERR_PARAM_INVALID, function,
             "%s is %" PRIu64 ", but a descriptor holds at most %d axes", argument, rank, MAX_RANK);
    }
    return rank <= MAX_RANK;
}

static void set_dims(int64_t *dims, int *rank, const int64_t *values, uint64_t count)
{
    if (!values || count == 0) {
        return;
    }
    *rank = (int)count;
    for (uint64_t axis = 0; axis < count; axis++) {
        dims[axis] = values[axis];
    }
}

static void set_layout(Tensor *tensor, aclDataType dtype, const int64_t *strides, int64_t offset,
                       aclFormat format)
{
    View *view = &tensor->view;
    view->dtype = dtype;
    view->format = format;
    view->offset = offset;
    if (strides) {
        for (int axis = 0; axis < view->rank; axis++) {
            view->strides[axis] = strides[axis];
        }
    } else {
        view_make_dense(view, ROW_MAJOR);
    }
    tensor->retagged = false;
    tensor->count = view_count(view);
    tensor->row_major = view_is_dense(view, ROW_MAJOR);
}

static Tensor *new_tensor(void *data)
{
    Tensor *tensor = malloc(sizeof *tensor);
    if (tensor) {
        atomic_init(&tensor->data, data);
        atomic_init(&tensor->data_version, 0);
        tensor->view.rank = 0;
        tensor->storage_rank = 0;
    }
    return tensor;
}

aclTensor *aclCreateTensor(const int64_t *viewDims, uint64_t viewDimsNum, aclDataType dataType,
                           const int64_t *stride, int64_t offset, aclFormat format,
                           const int64_t *storageDims, uint64_t storageDimsNum, void *tensorData)
{
    if (!viewDims && viewDimsNum > 0) {
        fail(ACLNN_ERR_PARAM_NULLPTR, __func__, "viewDims is null, but viewDimsNum is %" PRIu64,
             viewDimsNum);
        return NULL;
    }
    if (!storageDims && storageDimsNum > 0) {
        fail(ACLNN_ERR_PARAM_NULLPTR, __func__,
             "storageDims is null, but storageDimsNum is %" PRIu64, storageDimsNum);
        return NULL;
    }
    if (!check_rank(__func__, "viewDimsNum", viewDimsNum) ||
        !check_rank(__func__, "storageDimsNum", storageDimsNum)) {
        return NULL;
    }
    Tensor *tensor = new_tensor(tensorData);
    if (tensor) {
        set_dims(tensor->view.dims, &tensor->view.rank, viewDims, viewDimsNum);
        set_dims(tensor->storage_dims, &tensor->storage_rank, storageDims, storageDimsNum);
        set_layout(tensor, dataType, stride, offset, format);
    }
    return handle_open_or_fail(__func__, HANDLE_TENSOR, tensor, NULL);
}

Tensor *tensor_acquire(const char *function, const aclTensor *handle, aclnnStatus *status)
{
    Tensor *tensor = handle_acquire(HANDLE_TENSOR, handle);
    *status = tensor ? ACLNN_SUCCESS
                     : handle_fail(handle ? ACLNN_ERR_PARAM_INVALID : ACLNN_ERR_PARAM_NULLPTR,
                                   function, "tensor", HANDLE_TENSOR, handle);
    return tensor;
}

aclnnStatus aclInitTensor(aclTensor *tensor, const int64_t *viewDims, uint64_t viewDimsNum,
                          aclDataType dataType, const int64_t *stride, int64_t offset,
                          aclFormat format, const int64_t *storageDims, uint64_t storageDimsNum,
                          void *tensorData)
{
    aclnnStatus status = ACLNN_SUCCESS;
    Tensor *target = tensor_acquire(__func__, tensor, &status);
    if (!target) {
        return status;
    }
    if (check_rank(__func__, "viewDimsNum", viewDims ? viewDimsNum : 0) &&
        check_rank(__func__, "storageDimsNum", storageDims ? storageDimsNum : 0)) {
        set_dims(target->view.dims, &target->view.rank, viewDims, viewDimsNum);
        set_dims(target->storage_dims, &target->storage_rank, storageDims, storageDimsNum);
        set_layout(target, dataType, stride, offset, format);
        if (tensorData) {
            tensor_set_data(target, tensorData);
        }
    } else {
        status = ACLNN_ERR_PARAM_INVALID;
    }
    object_release(target);
    return status;
}

aclnnStatus aclDestroyTensor(const aclTensor *tensor)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "tensor", HANDLE_TENSOR, tensor);
}

void tensor_set_data(Tensor *tensor, void *data)
{
    atomic_store_explicit(&tensor->data, data, memory_order_relaxed);
    tensor->data_version++;
}

aclnnStatus aclSetRawTensorAddr(aclTensor *tensor, void *addr)
{
    aclnnStatus status = ACLNN_SUCCESS;
    Tensor *target = tensor_acquire(__func__, tensor, &status);
    if (target) {
        tensor_set_data(target, addr);
    }
    object_release(target);
    return status;
}

int64_t tensor_storage_count(const Tensor *tensor)
{
    int64_t count = 1;
    for (int axis = 0; axis < tensor->storage_rank; axis++) {
        count = saturating_mul(count, max64(tensor->storage_dims[axis], 0));
    }
    return count;
}
