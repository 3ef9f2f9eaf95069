/* Reading a tensor list. */
#pragma once

#include "descriptors/array.h"

/* The handle at a valid index. */
const void *list_member(const Array *list, size_t index);

/* Reads one member, which may be null. A null list gives ACLNN_ERR_INNER_NULLPTR. */
aclnnStatus tensor_list_member(const char *function, const aclTensorList *list, size_t index,
                               const aclTensor **member);
