/* What a ge::Tensor shares: a descriptor and a buffer, which need not agree before a run. */
#pragma once

#include "descriptors/view.h"
#include "graph/object.h"

typedef aclnnLitePrivateDesc Desc;

typedef struct aclnnLitePrivateTensor {
    Object object;
    Desc desc;
    uint8_t *data; /* null if the size is 0 */
    size_t size;
} HostTensor;

#define DEFAULT_DESC \
    ((Desc){.dtype = ACL_FLOAT, .format = ACL_FORMAT_ND, .origin_format = ACL_FORMAT_ND})

/* New, with exactly the bytes of this dense view, which are not initialized. Null after a failure.
 */
HostTensor *host_tensor_create(const char *function, const View *view);

/* Null if `tensor` is, or after a failure. */
HostTensor *host_tensor_clone(const HostTensor *tensor);

/* The dense view of a tensor whose rank is at most MAX_RANK. */
void host_tensor_view(const HostTensor *tensor, View *view);

/* A tensor that comes from the program describes an array, and holds that array's bytes: exactly
 * those, or else at least those. `noun` names it in the message. */
bool host_tensor_check(const char *function, const char *noun, const HostTensor *tensor,
                       bool exactly);

/* "FLOAT[2, 3]" */
Phrase phrase_desc(const Desc *desc);
