/* What the handles of arrays and lists stand for. */
#pragma once

#include <stdalign.h>
#include <stdint.h>

#include "aclnn/acl_meta.h"
#include "base/handle.h"

typedef struct {
    Object object;
    uint64_t size;
    alignas(int64_t) unsigned char values[];
} Array;

/* The public creator and size getter of every such kind. */
void *array_create(const char *function, HandleKind kind, const void *values, uint64_t size,
                   size_t value_size);
aclnnStatus array_get_size(const char *function, HandleKind kind, const void *handle,
                           uint64_t *size);
