/* What an aclTensor handle stands for. */
#pragma once

#include "aclnn/acl_meta.h"
#include "base/handle.h"
#include "descriptors/view.h"

typedef struct {
    Object object;
    _Atomic(void *) data;
    /* Counts the changes of `data`, so that an executor can tell which address is newer. */
    _Atomic uint64_t data_version;
    View view;
    /* Worked out once, as every call needs them. */
    int64_t count; /* as view_count */
    bool row_major;
    bool retagged; /* TransMatmulWeight set the tag and the storage shape, and moved no data */
    int storage_rank;
    int64_t storage_dims[MAX_RANK];
} Tensor;

/* The tensor, to be released, or null after a failure whose status is then in `*status`. */
Tensor *tensor_acquire(const char *function, const aclTensor *handle, aclnnStatus *status);

void tensor_set_data(Tensor *tensor, void *data);

/* The number of elements in the storage shape, or INT64_MAX if that overflows. */
int64_t tensor_storage_count(const Tensor *tensor);
