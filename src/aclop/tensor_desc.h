/* What an aclTensorDesc handle stands for. */
#pragma once

#include "acl/acl_base.h"
#include "descriptors/view.h"

typedef struct {
    View view; /* without strides: it is dense */
    char name[64];
} TensorDesc;

/* After a failure, `desc` is undefined in dtype and format, and of rank 0. */
aclError tensor_desc_read(const char *function, const char *argument, const aclTensorDesc *handle,
                          TensorDesc *desc);

/* In bytes. 0 if an extent is negative, or the size overflows. */
size_t tensor_desc_size(const TensorDesc *desc);
