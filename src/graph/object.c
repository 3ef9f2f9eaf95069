/* Creating the engine's objects, and counting references to them. */
#include "graph/object.h"

#include <stdlib.h>

void *allocate_zeros(const char *function, size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fail(GE_FAILED, function, "out of memory");
    }
    return memory;
}

void *object_create(const char *function, size_t size, void (*finalize)(void *object))
{
    Object *object = allocate_zeros(function, 1, size);
    if (object) {
        atomic_init(&object->references, 1);
        object->finalize = finalize;
    }
    return object;
}

void aclnnLitePrivateRetain(void *object)
{
    object_retain(object);
}

void aclnnLitePrivateRelease(void *object)
{
    object_release(object);
}

const char *aclnnLitePrivateTakeErrors(void)
{
    return error_take();
}
