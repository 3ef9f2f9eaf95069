/* What an aclDataBuffer handle stands for. */
#pragma once

#include "acl/acl_base.h"

typedef struct {
    void *data;
    size_t size;
} DataBuffer;

/* After a failure, `buffer` is empty. */
aclError data_buffer_read(const char *function, const char *argument, const aclDataBuffer *handle,
                          DataBuffer *buffer);
