/* A line of work that runs in order. */
#pragma once

#include "acl/acl_base.h"

typedef struct {
    aclrtContext context; /* the owner */
    aclrtStream stream;   /* null for the context's default stream */
} Queue;
