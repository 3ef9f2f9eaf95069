/* Finds the dtype in a DLPack capsule. */
#include "python/dlpack.h"

#include <stdint.h>

enum { CODE_UINT = 1, CODE_BFLOAT = 4 };

/* The leading members of DLPack's DLTensor, with which a DLManagedTensor starts. */
typedef struct {
    void *data;
    int32_t device[2];
    int32_t rank;
    uint8_t code;
    uint8_t bits;
} TensorHead;

/* Those of DLManagedTensorVersioned, in major version 1. */
typedef struct {
    uint32_t major;
    uint32_t minor;
    void *manager;
    void (*deleter)(void *);
    uint64_t flags;
    TensorHead tensor;
} VersionedHead;

static TensorHead *find_tensor(PyObject *capsule)
{
    if (PyCapsule_IsValid(capsule, "dltensor_versioned")) {
        VersionedHead *head = PyCapsule_GetPointer(capsule, "dltensor_versioned");
        return head->major == 1 ? &head->tensor : NULL;
    }
    return PyCapsule_IsValid(capsule, "dltensor") ? PyCapsule_GetPointer(capsule, "dltensor")
                                                  : NULL;
}

bool dlpack_relabel_bfloat16(PyObject *capsule)
{
    TensorHead *tensor = find_tensor(capsule);
    if (!tensor || tensor->code != CODE_BFLOAT || tensor->bits != 16) {
        return false;
    }
    tensor->code = CODE_UINT;
    return true;
}
