/* Creating, filling and checking the tensors of graphs. */
#include "graph/host_tensor.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)ACLNN_LITE_STORED_AXES > (int)MAX_RANK, "a shape that was cut must be refused");

static void free_data(void *object)
{
    free(((HostTensor *)object)->data);
}

static HostTensor *create(const char *function, const Desc *desc)
{
    HostTensor *tensor = object_create(function, sizeof *tensor, free_data);
    if (tensor) {
        tensor->desc = *desc;
    }
    return tensor;
}

static bool allocate_data(const char *function, size_t size, uint8_t **data)
{
    *data = size ? malloc(size) : NULL;
    return *data || !size || refuse(function, "out of memory for a tensor of %zu bytes", size);
}

HostTensor *host_tensor_create(const char *function, const View *view)
{
    Desc desc = {.shape.rank = (size_t)view->rank,
                 .dtype = view->dtype,
                 .format = view->format,
                 .origin_format = view->format,
                 .real_dim_count = view->rank,
                 .size = dtype_bytes(view->dtype, view_count(view))};
    memcpy(desc.shape.dims, view->dims, desc.shape.rank * sizeof *view->dims);
    desc.origin_shape = desc.shape;
    HostTensor *tensor = create(function, &desc);
    if (!tensor || !allocate_data(function, (size_t)desc.size, &tensor->data)) {
        object_release(tensor);
        return NULL;
    }
    tensor->size = (size_t)desc.size;
    return tensor;
}

HostTensor *host_tensor_clone(const HostTensor *tensor)
{
    HostTensor *clone = tensor ? create("Tensor", &tensor->desc) : NULL;
    if (clone && !aclnnLitePrivateTensorSetData(clone, tensor->data, tensor->size)) {
        object_release(clone);
        return NULL;
    }
    return clone;
}

void host_tensor_view(const HostTensor *tensor, View *view)
{
    const Desc *desc = &tensor->desc;
    view_init(view, (aclDataType)desc->dtype, (int)desc->shape.rank, desc->shape.dims);
    view->format = (aclFormat)desc->format;
}

Phrase phrase_desc(const Desc *desc)
{
    return phrase("%s%s", phrase_dtype((aclDataType)desc->dtype).text,
                  phrase_ints(desc->shape.dims, desc->shape.rank).text);
}

bool host_tensor_check(const char *function, const char *noun, const HostTensor *tensor,
                       bool exactly)
{
    if (!tensor) {
        return refuse(function, "%s could not be made for lack of memory", noun);
    }
    if (tensor->desc.shape.rank > MAX_RANK) {
        return refuse(function, "%s has more than %d axes", noun, MAX_RANK);
    }
    View view;
    host_tensor_view(tensor, &view);
    if (dtype_size(view.dtype) == 0) {
        return refuse(function, "%s has dtype %s, which no operator takes", noun,
                      phrase_dtype(view.dtype).text);
    }
    const int64_t count = view_count(&view);
    if (count < 0) {
        return refuse(function, "%s is %s, but its extents must be known, and its size fit 64 bits",
                      noun, phrase_desc(&tensor->desc).text);
    }
    const size_t size = (size_t)dtype_bytes(view.dtype, count);
    return (exactly ? tensor->size == size : tensor->size >= size) ||
           refuse(function, "%s is %s, which takes %zu bytes, but its buffer has %zu", noun,
                  phrase_desc(&tensor->desc).text, size, tensor->size);
}

HostTensor *aclnnLitePrivateTensorCreate(const Desc *desc)
{
    return create("Tensor", desc);
}

Desc *aclnnLitePrivateTensorDesc(HostTensor *tensor)
{
    return tensor ? &tensor->desc : NULL;
}

uint8_t *aclnnLitePrivateTensorData(const HostTensor *tensor)
{
    /* Samples take a null pointer for a failure, even at size 0. */
    static alignas(max_align_t) uint8_t nothing[sizeof(max_align_t)];
    return tensor && tensor->data ? tensor->data : nothing;
}

size_t aclnnLitePrivateTensorSize(const HostTensor *tensor)
{
    return tensor ? tensor->size : 0;
}

bool aclnnLitePrivateTensorSetData(HostTensor *tensor, const uint8_t *data, size_t size)
{
    if (!tensor) {
        return refuse("SetData", "the tensor could not be made for lack of memory");
    }
    if (!data && size > 0) {
        return true; /* a quirk of CANN's */
    }
    /* The new bytes may be a part of the old ones. */
    uint8_t *copy = NULL;
    if (!allocate_data("SetData", size, &copy)) {
        return false;
    }
    if (copy) {
        memcpy(copy, data, size);
    }
    free(tensor->data);
    tensor->data = copy;
    tensor->size = size;
    return true;
}
