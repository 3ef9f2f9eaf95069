/* Physical memory. Its contents lie in a reservation while it is mapped, and otherwise in pages of
 * its own. Moving them, rather than sharing pages, keeps them private after a fork and needs no
 * file. */
#include "runtime/physical_memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/arith.h"
#include "base/error.h"
#include "checker/checker.h"
#include "runtime/device.h"
#include "runtime/memory.h"

enum { GIGABYTE_PAGE = 1 << 30 };

void *map_pages(size_t size, int protection)
{
    void *pages = mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

/* Comparing first lets memory that was never written go on costing nothing. */
static void move_contents(char *to, char *from, size_t size)
{
    for (size_t at = 0; at < size; at += HUGE_PAGE) {
        if (memcmp(to + at, from + at, HUGE_PAGE) != 0) {
            memcpy(to + at, from + at, HUGE_PAGE);
        }
        madvise(from + at, HUGE_PAGE, MADV_DONTNEED);
    }
}

void physical_move_in(Physical *physical, char *pages)
{
    if (physical->has_contents) {
        move_contents(pages, physical->home, physical->size);
    }
}

void physical_move_out(Physical *physical, char *pages)
{
    if (physical->object.references == 1) { /* the mapping's: the handle was freed */
        madvise(pages, physical->size, MADV_DONTNEED);
        return;
    }
    move_contents(physical->home, pages, physical->size);
    physical->has_contents = true;
}

static aclError find_granularity(const char *function, const aclrtPhysicalMemProp *prop,
                                 size_t *granularity)
{
    if ((unsigned)prop->memAttr > ACL_MEM_P2P_HUGE1G) {
        return memory_fail_value(function, "prop->memAttr", prop->memAttr, "an aclrtMemAttr");
    }
    *granularity = HUGE_PAGE;
    switch (prop->memAttr) {
    case ACL_DDR_MEM:
    case ACL_DDR_MEM_HUGE:
    case ACL_DDR_MEM_NORMAL:
    case ACL_DDR_MEM_P2P_HUGE:
    case ACL_DDR_MEM_P2P_NORMAL:
        if (prop->location.type == ACL_MEM_LOCATION_TYPE_DEVICE) {
            return memory_fail_value(function, "prop->memAttr", prop->memAttr,
                                     "other than DDR on a device");
        }
        break;
    case ACL_HBM_MEM_HUGE1G:
    case ACL_HBM_MEM_P2P_HUGE1G:
    case ACL_MEM_HUGE1G:
    case ACL_MEM_P2P_HUGE1G:
        *granularity = GIGABYTE_PAGE;
        break;
    default:
        break;
    }
    return ACL_SUCCESS;
}

aclError aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp *prop,
                                          aclrtMemGranularityOptions option, size_t *granularity)
{
    if (!prop || !granularity) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, prop ? "granularity" : "prop");
    }
    if ((unsigned)option > ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED) {
        return memory_fail_value(__func__, "option", option, "0 or 1");
    }
    size_t found = 0;
    const aclError status = find_granularity(__func__, prop, &found);
    if (!status) {
        *granularity = found;
    }
    return status;
}

static aclError check_properties(const char *function, const aclrtPhysicalMemProp *prop)
{
    if (prop->handleType != ACL_MEM_HANDLE_TYPE_NONE) {
        return memory_fail_value(function, "prop->handleType", prop->handleType,
                                 "ACL_MEM_HANDLE_TYPE_NONE");
    }
    if (prop->allocationType != ACL_MEM_ALLOCATION_TYPE_PINNED) {
        return memory_fail_value(function, "prop->allocationType", prop->allocationType,
                                 "ACL_MEM_ALLOCATION_TYPE_PINNED");
    }
    const aclrtMemLocationType type = prop->location.type;
    if (type == ACL_MEM_LOCATION_TYPE_HOST || type == ACL_MEM_LOCATION_TYPE_HOST_NUMA) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "prop->location is on the host, but aclnn_lite maps only device memory; use "
                    "aclrtMallocHost");
    }
    if (type != ACL_MEM_LOCATION_TYPE_DEVICE) {
        return memory_fail_value(function, "prop->location.type", type,
                                 "ACL_MEM_LOCATION_TYPE_DEVICE");
    }
    return device_check_id(function, (int32_t)prop->location.id);
}

static void free_contents(void *object)
{
    Physical *physical = object;
    munmap(physical->home, physical->size);
    memory_count_device_bytes(-(ptrdiff_t)physical->size);
}

/* Null if memory runs out. */
static aclrtDrvMemHandle open_physical(size_t size, int32_t device)
{
    Physical *physical = malloc(sizeof *physical);
    char *home = physical ? map_pages(size, PROT_READ | PROT_WRITE) : NULL;
    if (!home) {
        free(physical);
        return NULL;
    }
    *physical = (Physical){.size = size, .device = device, .home = home};
    memory_count_device_bytes((ptrdiff_t)size);
    return handle_open(HANDLE_PHYSICAL_MEMORY, &physical->object, free_contents);
}

aclError aclrtMallocPhysical(aclrtDrvMemHandle *handle, size_t size,
                             const aclrtPhysicalMemProp *prop, uint64_t flags)
{
    if (!handle || !prop) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, handle ? "prop" : "handle");
    }
    if (size == 0) {
        return memory_fail_value(__func__, "size", size, "positive");
    }
    if (flags != 0) {
        return memory_fail_value(__func__, "flags", flags, "0");
    }
    size_t granularity = HUGE_PAGE;
    aclError status = check_properties(__func__, prop);
    if (!status) {
        status = find_granularity(__func__, prop, &granularity);
    }
    if (status) {
        return status;
    }
    if (size > memory_total()) {
        return memory_fail_size(__func__, size);
    }
    const size_t rounded = (size_t)round_up((int64_t)size, (int64_t)granularity);
    aclrtDrvMemHandle opened = open_physical(rounded, (int32_t)prop->location.id);
    if (!opened) {
        return memory_fail_size(__func__, size);
    }
    *handle = opened;
    return ACL_SUCCESS;
}

aclError physical_fail_handle(const char *function, aclrtDrvMemHandle handle)
{
    return handle_fail(handle ? ACL_ERROR_RT_INVALID_HANDLE : ACL_ERROR_INVALID_PARAM, function,
                       "handle", HANDLE_PHYSICAL_MEMORY, handle);
}

aclError aclrtFreePhysical(aclrtDrvMemHandle handle)
{
    return handle_close(__func__, HANDLE_PHYSICAL_MEMORY, handle)
               ? ACL_SUCCESS
               : physical_fail_handle(__func__, handle);
}
