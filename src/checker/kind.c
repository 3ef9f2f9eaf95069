/* What reports call each kind, and the fix that they suggest. */
#include "checker/kind.h"

const KindText kind_texts[FINDING_KIND_COUNT] = {
    [FINDING_UNSYNCHRONIZED_READ] =
        {"unsynchronized-read",
         "call aclrtSynchronizeStream first, or copy with aclrtMemcpyAsync on that stream"},
    [FINDING_UNSYNCHRONIZED_WRITE] =
        {"unsynchronized-write",
         "call aclrtSynchronizeStream first, or use the Async form on that stream"},
    [FINDING_FREED_WHILE_QUEUED] = {"freed-while-queued",
                                    "call aclrtSynchronizeStream before freeing or unmapping"},
    [FINDING_STREAM_RACE] =
        {"stream-race",
         "call aclrtRecordEvent after the earlier work and aclrtStreamWaitEvent before the later"},
    [FINDING_OUT_OF_BOUNDS] =
        {"out-of-bounds",
         "allocate enough; sizes count bytes, but shapes, strides and offsets count elements"},
    [FINDING_INDEX_OUT_OF_RANGE] = {"index-out-of-range",
                                    "keep each index within the axis that it selects from"},
    [FINDING_HOST_POINTER] = {"host-pointer",
                              "allocate with aclrtMalloc, and copy with aclrtMemcpy"},
    [FINDING_DEVICE_POINTER_ACCESS] = {"device-pointer-access",
                                       "move data to and from the device with aclrtMemcpy"},
    [FINDING_USE_AFTER_FREE] = {"use-after-free", "free or unmap memory once, after its last use"},
    [FINDING_UNINITIALIZED_READ] = {"uninitialized-read",
                                    "write it first, with a copy, a memset or the phase 2 that "
                                    "produces it; sizes count bytes"},
    [FINDING_STALE_HANDLE] =
        {"stale-handle",
         "destroy a handle once, after its last use; a list destroys its members, and a launch its "
         "executor"},
    [FINDING_WRONG_CONTEXT] =
        {"wrong-context",
         "make the stream's context current on this thread, with aclrtSetDevice or "
         "aclrtSetCurrentContext"},
    [FINDING_FIRST_NAN] =
        {"first-nan",
         "look in this launch for an overflow, a division by zero or an input outside the domain"},
    [FINDING_LEAK] = {"leak", "match each allocation with a free, and each Create with a Destroy"},
    [FINDING_COPY_KIND] =
        {"copy-kind", "pass dst before src, and the kind that they have, or ACL_MEMCPY_DEFAULT"},
    [FINDING_MISSING_WORKSPACE] =
        {"missing-workspace",
         "allocate what phase 1 asks for; this launch needs none here, but may on a device"},
    [FINDING_WORKSPACE_OVERLAP] = {"workspace-overlap",
                                   "give the workspace memory of its own; this library leaves it "
                                   "alone, but a device may overwrite it"},
    [FINDING_USE_AFTER_RESET] =
        {"use-after-reset",
         "finish with a device's memory, and free it, before the last aclrtResetDevice"},
    [FINDING_USE_AFTER_FORK] = {"use-after-fork",
                                "fork before the first aclrtSetDevice, or start workers with exec"},
    [FINDING_PEER_ACCESS] =
        {"peer-access",
         "call aclrtDeviceEnablePeerAccess first, with the device that does the work current"},
    [FINDING_TENSOR_INDEX] =
        {"tensor-index",
         "pass the tensor's position among the inputs or outputs, from 0; some operators go by it"},
};
