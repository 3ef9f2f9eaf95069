/* Reading a tensor list. */
#pragma once

#include "aclnn/acl_meta.h"

/* Reads one member, which may be null. A null list gives ACLNN_ERR_INNER_NULLPTR. */
aclnnStatus tensor_list_member(const char *function, const aclTensorList *list, size_t index,
                               const aclTensor **member);
