/* The steps of virtual memory, for tests in which they must succeed. */
#pragma once

#include "acl/acl.h"
#include "expect.h"

#define PIECE ((size_t)2 << 20) /* the granularity */

static inline aclrtPhysicalMemProp on_device(uint32_t device)
{
    return (aclrtPhysicalMemProp){.memAttr = ACL_HBM_MEM_HUGE,
                                  .location = {device, ACL_MEM_LOCATION_TYPE_DEVICE}};
}

static inline aclrtDrvMemHandle physical_memory(size_t size, uint32_t device)
{
    aclrtDrvMemHandle handle = NULL;
    const aclrtPhysicalMemProp prop = on_device(device);
    EXPECT_OK(aclrtMallocPhysical(&handle, size, &prop, 0));
    return handle;
}

static inline char *reservation(size_t size)
{
    void *start = NULL;
    EXPECT_OK(aclrtReserveMemAddress(&start, size, 0, NULL, 1));
    return start;
}

/* One piece of new memory, which goes when it is unmapped. */
static inline void map_piece(char *address, uint32_t device)
{
    aclrtDrvMemHandle handle = physical_memory(PIECE, device);
    EXPECT_OK(aclrtMapMem(address, PIECE, 0, handle, 0));
    EXPECT_OK(aclrtFreePhysical(handle));
}
