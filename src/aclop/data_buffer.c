/* aclDataBuffer: the address and size of memory that the caller owns. */
#include "aclop/data_buffer.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/handle.h"

typedef struct {
    Object object;
    DataBuffer buffer;
} Holder;

aclError data_buffer_read(const char *function, const char *argument, const aclDataBuffer *handle,
                          DataBuffer *buffer)
{
    Holder *holder = handle_acquire(HANDLE_DATA_BUFFER, handle);
    if (!holder) {
        *buffer = (DataBuffer){0};
        return handle_fail(ACL_ERROR_INVALID_PARAM, function, argument, HANDLE_DATA_BUFFER, handle);
    }
    *buffer = holder->buffer;
    object_release(holder);
    return ACL_SUCCESS;
}

aclDataBuffer *aclCreateDataBuffer(void *data, size_t size)
{
    Holder *holder = malloc(sizeof *holder);
    if (holder) {
        holder->buffer = (DataBuffer){data, size};
    }
    return handle_open_or_fail(__func__, HANDLE_DATA_BUFFER, holder, NULL);
}

aclError aclDestroyDataBuffer(const aclDataBuffer *dataBuffer)
{
    if (!dataBuffer) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "dataBuffer");
    }
    return handle_destroy(ACL_ERROR_INVALID_PARAM, __func__, "dataBuffer", HANDLE_DATA_BUFFER,
                          dataBuffer);
}

aclError aclUpdateDataBuffer(aclDataBuffer *dataBuffer, void *data, size_t size)
{
    Holder *holder = handle_acquire(HANDLE_DATA_BUFFER, dataBuffer);
    if (!holder) {
        return handle_fail(ACL_ERROR_INVALID_PARAM, __func__, "dataBuffer", HANDLE_DATA_BUFFER,
                           dataBuffer);
    }
    holder->buffer = (DataBuffer){data, size};
    object_release(holder);
    return ACL_SUCCESS;
}

void *aclGetDataBufferAddr(const aclDataBuffer *dataBuffer)
{
    DataBuffer buffer;
    data_buffer_read(__func__, "dataBuffer", dataBuffer, &buffer);
    return buffer.data;
}

size_t aclGetDataBufferSizeV2(const aclDataBuffer *dataBuffer)
{
    DataBuffer buffer;
    data_buffer_read(__func__, "dataBuffer", dataBuffer, &buffer);
    return buffer.size;
}
