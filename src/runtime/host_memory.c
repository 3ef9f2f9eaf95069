/* Lending the host's memory to a device, in CANN's way and in this library's. A device is the host,
 * so such memory keeps its address. */
#include "runtime/host_memory.h"

#include <stdlib.h>

#include "acl/acl_rt.h"
#include "aclnn_lite.h"
#include "base/error.h"
#include "base/lock.h"
#include "checker/checker.h"
#include "runtime/context.h"
#include "runtime/memory.h"

enum { REGISTER_ALIGNMENT = 4096 };

static RegionTree mapped; /* under LOCK_MEMORY; each entry is a bare Region */

bool host_memory_is_mapped(Region region)
{
    return region_tree_find_overlap(&mapped, region) != NULL;
}

void host_memory_forget(Region region)
{
    for (Region *entry = NULL; (entry = region_tree_find_overlap(&mapped, region));) {
        if (checking()) {
            checker_unregister((void *)entry->begin);
        }
        region_tree_remove(&mapped, entry);
        free(entry);
    }
}

static aclError check_range(const char *function, void *ptr, uint64_t size,
                            aclrtHostRegisterType type)
{
    if ((uintptr_t)ptr % REGISTER_ALIGNMENT != 0) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "ptr is %p, but must be a multiple of %d",
                    ptr, REGISTER_ALIGNMENT);
    }
    if (size == 0 || size > INT64_MAX / 2) {
        return memory_fail_value(function, "size", size, "positive, and fit in memory");
    }
    if (type & ~(ACL_HOST_REGISTER_IOMEMORY | ACL_HOST_REGISTER_READONLY)) {
        return memory_fail_value(function, "type", type, "an aclrtHostRegisterType");
    }
    if (memory_is_device(ptr)) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "ptr is %p, which is device memory", ptr);
    }
    return ACL_SUCCESS;
}

/* `block_end` is that of the page-locked block in which the range starts, or else UINTPTR_MAX. */
static aclError check_place(const char *function, Region range, uintptr_t block_end)
{
    if (host_memory_is_mapped(range)) {
        return fail(ACL_ERROR_INVALID_PARAM, function,
                    "the range overlaps one that is already registered");
    }
    if (block_end == UINTPTR_MAX ? memory_overlaps_block(range) : range.end > block_end) {
        return fail(ACL_ERROR_INVALID_PARAM, function,
                    "size is %zu, with which the range crosses the edge of a block",
                    region_size(range));
    }
    return ACL_SUCCESS;
}

/* This and tell_checker are false if memory runs out. */
static bool add_range(Region range)
{
    Region *entry = malloc(sizeof *entry);
    if (!entry) {
        return false;
    }
    *entry = range;
    const bool added = region_tree_insert(&mapped, entry);
    if (!added) {
        free(entry);
    }
    return added;
}

/* A range that is in no block yet becomes one, so that its pages are watched. */
static bool tell_checker(const char *function, Region range, int32_t device, bool as_block)
{
    return checker_register((void *)range.begin, region_size(range)) &&
           (!as_block ||
            checker_allocate(function, BLOCK_REGISTERED, device, range, region_size(range)));
}

aclError aclrtHostRegister(void *ptr, uint64_t size, aclrtHostRegisterType type, void **devPtr)
{
    if (!ptr || !devPtr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, ptr ? "devPtr" : "ptr");
    }
    aclrtContext context = NULL;
    aclError status = check_range(__func__, ptr, size, type);
    if (!status) {
        status = context_require(__func__, &context);
    }
    if (status) {
        return status;
    }
    const Region range = region_at(ptr, size);
    const uintptr_t block_end = memory_find(range).end;
    const bool as_block = block_end == UINTPTR_MAX;
    const int32_t device = context_device(context);
    lock(LOCK_MEMORY);
    status = check_place(__func__, range, block_end);
    if (!status &&
        !(add_range(range) && (!checking() || tell_checker(__func__, range, device, as_block)))) {
        host_memory_forget(range);
        status = fail(ACL_ERROR_RT_MEMORY_ALLOCATION, __func__, "out of memory");
    }
    unlock(LOCK_MEMORY);
    if (!status) {
        *devPtr = ptr;
    }
    return status;
}

aclError aclrtHostUnregister(void *ptr)
{
    if (!ptr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "ptr");
    }
    if (checking() &&
        checker_free(ACL_ERROR_RT_PARAM_INVALID, __func__, "ptr", ptr, BLOCK_REGISTERED)) {
        return ACL_ERROR_RT_PARAM_INVALID;
    }
    lock(LOCK_MEMORY);
    const Region *entry = region_tree_find(&mapped, ptr);
    const bool found = entry && entry->begin == (uintptr_t)ptr;
    if (found) {
        host_memory_forget(*entry);
    }
    unlock(LOCK_MEMORY);
    return found ? ACL_SUCCESS
                 : fail(ACL_ERROR_INVALID_PARAM, __func__,
                        "ptr is %p, where no range of aclrtHostRegister starts", ptr);
}

aclnnStatus aclnnLiteRegisterHostMemory(void *data, size_t size)
{
    if (!data) {
        return fail_null(ACLNN_ERR_PARAM_NULLPTR, __func__, "data");
    }
    if (checking() && !checker_register(data, size)) {
        return fail(ACLNN_ERR_INNER_NULLPTR, __func__, "out of memory");
    }
    return ACLNN_SUCCESS;
}

aclnnStatus aclnnLiteUnregisterHostMemory(void *data)
{
    if (!data) {
        return fail_null(ACLNN_ERR_PARAM_NULLPTR, __func__, "data");
    }
    if (checking() && !checker_unregister(data)) {
        return fail(ACLNN_ERR_PARAM_INVALID, __func__,
                    "data is %p, where no registered range starts", data);
    }
    return ACLNN_SUCCESS;
}
