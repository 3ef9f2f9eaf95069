/* Identifies a stream, including a context's default stream, which has no handle. */
#pragma once

#include "acl/acl_base.h"

typedef struct {
    aclrtContext context; /* the owner */
    aclrtStream stream;   /* null for the context's default stream */
    int32_t device;       /* the context's; known in checking mode alone */
} Queue;
